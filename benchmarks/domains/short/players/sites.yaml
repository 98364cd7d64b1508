sections: [Scores, Standings, Salem Herons, Dover Foxes, Tulsa Comets, Butte Miners, Fort Wayne Pilots, Erie Otters]
values:
  name: person()
  team: pick(['Salem Herons', 'Dover Foxes', 'Tulsa Comets', 'Butte Miners', 'Fort Wayne Pilots', 'Erie Otters'])
  inches: n(0, 11)
  height: "'6-%d' % inches"
  weight: n(170, 280)
  pounds: "weight ~ ' lbs.'"
  role: pick(['Guard', 'Forward', 'Center'])
  teaser: "'%s, %d.%d points' % (team, n(9, 30), n(0, 9))"
  games: "others_of(['Salem', 'Dover', 'Tulsa', 'Butte', 'Erie'], 10)"
right: {name: [name], team: [team], height: [height], weight: [weight, pounds]}
sites:
  label in span:
    frame: portal
    title: '{{ name }} Stats, News, Photos - {{ team }} - {{ site }}'
    main: |
      <h1>{{ name }}</h1><ul class="gen"><li>#{{ n(1, 50) }} {{ role }}</li><li>{{ link(team) }}</li></ul><ul class="meta"><li><span>Born</span>May {{ n(1, 28) }}, 198{{ n(0, 9) }}</li><li><span>Height</span>{{ height }}</li><li><span>Weight</span>{{ pounds }}</li></ul>
      <table><tr><th>Date</th><th>Opp</th><th>Min</th><th>Pts</th></tr>{% for g in games %}<tr><td>11/{{ loop.index + 12 }}</td><td>{{ link(g) }}</td><td>{{ n(5, 40) }}</td><td>{{ n(0, 30) }}</td></tr>{% endfor %}</table>
  one text:
    frame: tables
    title: '{{ site }} - Basketball - {{ name }}'
    main: |
      <table><tr><td class="n"><b>{{ name }}</b></td></tr><tr><td>Team: {{ team }}<br>Height: {{ height }} &nbsp; Weight: {{ weight }}<br>College: {{ pick(['Dover State', 'None']) }}</td></tr></table>
      <table><tr><td>Year</td><td>Team</td><td>G</td><td>Pts</td></tr>{% for g in games %}<tr><td>200{{ loop.index0 }}</td><td>{{ link(g) }}</td><td>{{ n(5, 82) }}</td><td>{{ n(0, 30) }}</td></tr>{% endfor %}</table>
  info box:
    frame: tables
    title: '{{ name }} - {{ site }}, the open encyclopedia'
    right: {height: ["'6 ft %d in (2.%02d m)' % (inches, inches)", "'6 ft %d in' % inches"], weight: ["'%d lb (%d kg)' % (weight, weight * 0.45)", "weight ~ ' lb'"]}
    main: |
      <h1 class="firstHeading">{{ name }}</h1><table class="infobox"><tr><th colspan="2">No. {{ n(1, 50) }} &nbsp; {{ link(team) }}</th></tr><tr><th>Born</th><td>May {{ n(1, 28) }}, 1984</td></tr><tr><th>Listed height</th><td>6 ft {{ inches }} in (2.{{ '%02d' % inches }} m)</td></tr><tr><th>Listed weight</th><td>{{ weight }} lb ({{ (weight * 0.45)|int }} kg)</td></tr><tr><th>Pro career</th><td>2005–present</td></tr></table>
      <p><b>{{ name }}</b> is a professional basketball player for the {{ link(team) }}. {{ prose(5) }}</p><h2>Career</h2><p>{{ prose(8) }}</p><h2>References</h2>{{ news() }}
  number in heading:
    frame: guide
    title: '{{ name }} - {{ team }} - Profile - {{ site }}'
    main: |
      <div class="ph"><h1><span class="no">#{{ n(1, 50) }}</span> <span class="nm">{{ name }}</span> <span class="pos">{{ role }}</span></h1><div>{{ team }}</div></div><p><strong>Ht:</strong> {{ height }} <strong>Wt:</strong> {{ weight }} <strong>Age:</strong> {{ n(19, 36) }}</p>
  roster beside:
    frame: portal
    title: '{{ name }} | {{ team }} | {{ site }}'
    main: |
      <h2>{{ name }}</h2><table class="bio"><tr><td class="l">Team</td><td>{{ link(team) }}</td><td class="l">Position</td><td>{{ role }}</td></tr><tr><td class="l">Height</td><td>{{ height }}</td><td class="l">Weight</td><td>{{ weight }}</td></tr></table>
      <h3>Roster</h3><table class="r"><tr><th>Player</th><th>Pos</th><th>Ht</th><th>Wt</th></tr>{% for o in others %}<tr><td>{{ link(o.name) }}</td><td>{{ o.role }}</td><td>{{ o.height }}</td><td>{{ o.weight }}</td></tr>{% endfor %}</table>
  bars:
    frame: guide
    title: '{{ site }}: {{ name }} Info Page'
    main: |
      <div class="pn">{{ name }}</div><div class="pt">{{ role }} | {{ link(team) }}</div><div class="v">Born: Jun {{ n(1, 28) }}, 1983 | Height: {{ height }} | Weight: {{ pounds }} | Years Pro: {{ n(1, 12) }}</div><p>{{ prose(3) }}</p>
  joined:
    frame: portal
    title: '{{ name }} - Basketball - {{ site }}'
    main: |
      <div class="pl"><h2>{{ name }} | #{{ n(1, 50) }} | {{ role }}</h2><h3>{{ link(team) }}</h3><ul><li>Height: <strong>{{ height }}</strong></li><li>Weight: <strong>{{ weight }}</strong> lbs.</li><li>Drafted by: <strong>{{ others[0].team }}</strong></li></ul></div>
      <table><tr><th>Season</th><th>Team</th><th>G</th></tr>{% for o in others[:n(1, 6)] %}<tr><td>200{{ loop.index }}</td><td>{{ link(o.team[:3]|upper) }}</td><td>{{ n(5, 82) }}</td></tr>{% endfor %}</table>
  score strip:
    frame: guide
    title: '{{ name }} Profile - {{ site }}'
    main: |
      <div class="sc">{% for o in others[:4] %}<div class="gm"><span>{{ o.team.split()[-1] }}</span> {{ n(80, 120) }}</div>{% endfor %}</div><h1>{{ name }}</h1><table><tr><td><b>Position:</b> {{ role }}</td><td><b>Current Team:</b> {{ team }}</td></tr><tr><td><b>Height:</b>&nbsp;{{ height }}</td><td><b>Weight:</b>&nbsp;{{ pounds }}</td></tr></table><h3>Latest</h3><p><b>Nov {{ n(1, 28) }}:</b> {{ name }} scored {{ n(9, 30) }} against the {{ others[0].team }}.</p>
  bold header:
    frame: tables
    title: '{{ site }} Players'
    main: |
      <table><tr><td><font size="5"><b>{{ name }}</b></font><br><a href="/t/{{ team|slug }}">{{ team }}</a></td></tr></table><table><tr><td><b>Pos</b></td><td><b>Ht</b></td><td><b>Wt</b></td><td><b>Born</b></td></tr><tr><td>{{ role }}</td><td>{{ height }}</td><td>{{ weight }}</td><td>198{{ n(0, 9) }}</td></tr></table>
