# What invented sites put around a record. `main` is the record's own markup, and `others` are other records.
macros: |
  {% macro links(texts, between=' | ') %}{% for t in texts %}<a href="/{{ t|slug }}/">{{ t }}</a>{{ between if not loop.last }}{% endfor %}{% endmacro %}
  {% macro items(texts) %}<ul>{% for t in texts %}<li><a href="/{{ t|slug }}/">{{ t }}</a></li>{% endfor %}</ul>{% endmacro %}
  {% macro link(text) %}<a href="/p/{{ text|slug }}-{{ n(1000, 99999) }}.html">{{ text }}</a>{% endmacro %}
  {% macro reviews() %}{% for i in range(n(2, 5)) %}<div class="rev"><h4>{{ link(pick(['Better than I had hoped', 'Not for me at all', 'Worth a second look', 'A mixed bag this year', 'Simply the best around'])) }}</h4>
    <p><b>By:</b> {{ link(person()) }} on {{ n(1, 12) }}/{{ n(13, 28) }}/2010 <b>Rating:</b> {{ n(1, 5) }} out of 5</p><p>{{ prose(2) }}</p></div>{% endfor %}{% endmacro %}
  {% macro news() %}<ul class="hl">{% for o in others[:6] %}<li>{{ link(o.name ~ pick([' back in the headlines again', ' surprises the critics', ': what we know so far'])) }} <span>Nov {{ n(1, 28) }}, 2010</span></li>{% endfor %}</ul>{% endmacro %}
frames:
  tables: |
    <table width="980"><tr><td colspan="2"><a href="/"><img src="/l.gif" alt="{{ site }}"></a> <form>Search: <input name="q"> <select><option>All<option>News</select></form></td></tr>
    <tr><td colspan="2" bgcolor="#003366">{{ links(['Home', 'News', 'Reviews', 'Photos', 'Forums', 'Help']) }}</td></tr>
    <tr><td width="160" valign="top"><font size="2"><b>Browse</b><br>{{ links(sections, '<br>') }}<br><br><b>Most Viewed</b><br>{% for o in others %}{{ loop.index }}. {{ link(o.name) }}<br>{% endfor %}</font></td>
    <td valign="top">{{ main }}</td></tr>
    <tr><td colspan="2"><font size="1">{{ links(['About', 'Advertise', 'Privacy Policy']) }}<br>Copyright 2010 {{ site }}, 410 Harbor Blvd, Salem, OR 97301. Call (800) 555-0199</font></td></tr></table>
  portal: |
    <div id="hd"><h1 id="logo"><a href="/">{{ site }}</a></h1><p>Hi, Guest <a href="/in">Sign In</a></p><div id="topnav">{{ items(['Home', 'News', 'Reviews', 'Photos', 'Video', 'Blogs']) }}</div></div>
    <div id="bd"><div class="col1">{{ main }}<h3>Latest Headlines</h3>{{ news() }}</div>
    <div class="col2"><div class="mod"><h3>Popular This Week</h3>{% for o in others[:5] %}<div class="it"><h4>{{ link(o.name) }}</h4><p>{{ o.teaser }}</p></div>{% endfor %}</div>
    <div class="mod"><h3>Browse</h3>{{ items(sections) }}</div></div></div>
    <div id="ft">{{ links(['About Us', 'Jobs', 'Terms of Service', 'Privacy']) }} &copy; 2010 {{ site }} Inc. All rights reserved.</div>
  guide: |
    <div class="top"><a href="/"><img src="/logo.png" alt="{{ site }}"></a> <span>Questions? 1-888-555-0142</span>{{ items(['Home', 'Search', 'Top Lists', 'Articles', 'Join']) }}</div>
    <div class="path">{{ links(['Home', sections[0]], ' &gt; ') }} &gt; {{ name }}</div>
    <div class="wrap"><div class="left">{{ main }}<h2>Member Reviews</h2>{{ reviews() }}
    <h2>People also looked at</h2><table class="cmp">{% for o in others %}<tr><td>{{ link(o.name) }}</td><td>{{ o.teaser }}</td></tr>{% endfor %}</table></div>
    <div class="right"><h3>Get our newsletter</h3><form><label>Name:</label><input><label>Phone:</label><input><label>Email Address:</label><input><button>Go</button></form>{{ items(sections) }}</div></div>
    <div class="footer">{{ links(['Contact', 'Site Map', 'Privacy']) }} &copy; 2010 {{ site }}</div>
