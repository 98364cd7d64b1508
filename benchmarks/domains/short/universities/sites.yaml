sections: [Public Colleges, Private Colleges, Online Degrees, Scholarships, Rankings]
values:
  name: pick(['Alder State University', 'University of Tamarack - Eastfield', 'St. Brendan College', 'Copper Valley Community College', 'Institute of Design, Lowell', 'Marlow College', 'Northgate Technical Institute', 'Pell University', 'Redfern School of Nursing'])
  town: pick(['Salem, OR', 'Dover, DE', 'Tulsa, OK'])
  phone: "'(%d) %d-%d' % (pick([503, 302, 918]), n(220, 899), n(1000, 9999))"
  web: "'www.' ~ (name|slug)[:n(5, 9)].strip('-') ~ '.edu'"
  kind: pick(['Public', 'Private not-for-profit', 'Private for-profit', 'Public'])
  teaser: "kind ~ ', ' ~ town"
right: {name: [name], phone: [phone], website: [web, "'http://' ~ web"], type: [kind]}
sites:
  register:
    frame: tables
    title: '{{ site }} - {{ name }}'
    main: |
      <span class="headerlg">{{ name }}</span><br>{{ n(1, 900) }} College Way, {{ town }}<table><tr><td class="srb">General information:</td><td>{{ phone }}</td></tr><tr><td class="srb">Website:</td><td><a href="http://{{ web }}">{{ web }}</a></td></tr><tr><td class="srb">Type:</td><td>{{ kind }}</td></tr><tr><td class="srb">Campus setting:</td><td>Suburb</td></tr></table>
      <table><tr><th>Type of aid</th><th>Number</th><th>Average</th></tr>{% for a in ['Grants', 'Federal loans', 'Private loans', 'State grants'] %}<tr><td>{{ a }}</td><td>{{ n(10, 900) }}</td><td>${{ n(1, 9) }},{{ n(100, 999) }}</td></tr>{% endfor %}</table>
  at a glance:
    frame: portal
    title: 'College Search - {{ name }} - At a Glance'
    main: |
      <h1>{{ name }}</h1><p>{{ n(1, 900) }} Campus Drive<br>{{ town }}<br>{{ phone }}<br><a href="http://{{ web }}">{{ web }}</a></p><h3>Type of School</h3><ul><li>{{ kind }}</li><li>Coed</li></ul><h3>Calendar</h3><ul><li>Semester</li></ul><h3>Majors</h3>{{ items(['Biology', 'Nursing', 'History', 'Accounting', 'Welding', 'Music']) }}
  many contacts:
    frame: guide
    title: '{{ name }} ({{ town }}) - Admissions, Tuition | {{ site }}'
    main: |
      <h1>{{ name }}</h1><p>{{ prose(4) }}</p><table class="d"><tr><th>Institution Type</th><td>{{ kind }}</td></tr><tr><th>Calendar Type</th><td>Semester</td></tr><tr><th>Phone</th><td>{{ phone }}</td></tr><tr><th>Fax</th><td>(503) 555-0{{ n(100, 199) }}</td></tr><tr><th>Financial Aid Phone</th><td>(503) 554-0{{ n(100, 199) }}</td></tr><tr><th>Web Site</th><td><a href="http://{{ web }}">http://{{ web }}</a></td></tr><tr><th>Admissions Web Site</th><td><a href="http://{{ web }}/apply">http://{{ web }}/apply</a></td></tr></table>
  sponsored first:
    frame: tables
    title: '{{ name }} Information, Profile and Reviews'
    main: |
      <div class="sp"><b>Featured Schools</b>{% for o in others[:3] %}<div><h3>{{ link(o.name) }}</h3>{{ prose(1) }}<br>Type: {{ o.kind }}</div>{% endfor %}</div><h2>{{ name }}</h2><div class="g"><div><label>Telephone</label> {{ phone }}</div><div><label>Control</label> {{ kind }}</div><div><label>URL</label> {{ web }}</div></div><p>{{ prose(3) }}</p>
  paragraph:
    frame: guide
    title: '{{ name }} | {{ site }}'
    main: |
      <h1>{{ name }}</h1><p><b>Location:</b> {{ town }}<br><b>School Type:</b> {{ kind }}<br><b>Students:</b> {{ n(1, 30) }},{{ n(100, 999) }}<br>Phone: {{ phone }} Fax: (503) 555-0{{ n(100, 199) }}<br><b>Website:</b> <a href="http://{{ web }}">{{ web }}</a></p><h2>About {{ name }}</h2><p>{{ prose(6) }}</p>
  link by its words:
    frame: portal
    title: '{{ name }} - Best Colleges - Education - {{ site }}'
    main: |
      <h1>{{ name }}</h1><div class="q"><h3>Quick Facts</h3><ul><li>{{ kind }}</li><li>Founded {{ n(1850, 1990) }}</li><li>Urban setting</li></ul></div><div class="ct"><h3>Contact</h3><p>{{ n(1, 900) }} Hall Road, {{ town }}</p><p><em>Main phone</em> {{ phone }}</p><p><em>Web site</em> <a href="http://{{ web }}">{{ web }}</a></p><p><em>E-mail</em> admit@{{ web[4:] }}</p></div>
  many pairs:
    frame: tables
    title: '{{ name }}, {{ town }} - tuition, programs, students'
    main: |
      <h1>{{ name }} in {{ town }}</h1><p>{{ prose(9) }}</p><p>{{ prose(9) }}</p><p>{{ prose(9) }}</p><table>{% for k in ['Students', 'Faculty', 'Dorm capacity', 'Library volumes'] %}<tr><td align="right">{{ k }}:</td><td>{{ n(100, 9000) }}</td></tr>{% endfor %}<tr><td align="right">Control of institution:</td><td>{{ kind }}</td></tr><tr><td align="right">Housing type:</td><td>{{ pick(['Dormitory', 'None']) }}</td></tr><tr><td align="right">General telephone number:</td><td>{{ phone }}</td></tr><tr><td align="right">Internet website address:</td><td>{{ web }}</td></tr></table>
    right: {name: [name, "name ~ ' in ' ~ town"]}
  two boxes:
    frame: guide
    title: 'College Profile: {{ name }}'
    main: |
      <div class="nm"><strong>{{ name }}</strong></div><table><tr><td valign="top"><b>Address</b><br>{{ n(1, 900) }} Elm Street<br>{{ town }}<br><b>Phone</b><br>{{ phone }}<br><b>Website</b><br><a href="http://{{ web }}">{{ web }}</a></td><td valign="top"><b>School type</b><br>{{ kind }}<br><b>Degrees</b><br>Associate, Bachelor</td></tr></table>
