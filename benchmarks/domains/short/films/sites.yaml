sections: [Action, Comedy, Drama, Horror, Family]
values:
  name: >-
    pick(['The Long Thaw', 'Harbor Lights', 'Nine', 'Iron Orchard 2', "Marlowe's Last Stand", 'Ember: The Return', 'A Quiet Year', 'Up the Creek, Again', 'Glass', 'Who Took the Moon?', 'Night Ferry', 'Salt and Smoke'])
  year: n(1985, 2010)
  director: person()
  genres: some(['Action', 'Comedy', 'Drama', 'Romance', 'Science Fiction', 'Thriller'], 1, 3)
  rating: pick(['PG', 'PG-13', 'R', 'R', 'G'])
  dated: "'%s (%d)' % (name, year)"
  teaser: "'Directed by ' ~ director"
right: {title: [name, dated], director: [director], genre: genres, mpaa_rating: [rating]}
sites:
  inline headings:
    frame: portal
    title: '{{ dated }} - {{ site }}'
    main: |
      <h1 class="header">{{ name }} <span>({{ link(year) }})</span></h1><p>{{ prose(1) }}</p><div class="b"><h4>Director:</h4> {{ link(director) }}</div><div class="b"><h4>Writers:</h4> {{ link(person()) }}, {{ link(person()) }}</div>
      <h2>Cast</h2><table class="cast">{% for i in range(12) %}<tr><td class="name">{{ link(person()) }}</td><td>...</td><td>{{ link(person()) }}</td></tr>{% endfor %}</table><h2>Storyline</h2><p>{{ prose(4) }}</p>
      <div class="b"><h4>Genres:</h4> {{ links(genres, ' <span>|</span> ') }}</div><div class="b"><h4>Motion Picture Rating (<a href="/m">MPAA</a>)</h4> Rated {{ rating }} for some language</div>
  bold values:
    frame: tables
    title: '{{ dated }} - {{ site }}'
    main: |
      <font face="Verdana" size="6"><b>{{ name }}</b></font><table><tr><td>Distributor: <b>{{ link('Lantern Pictures') }}</b></td><td>Release Date: <b>May {{ n(1, 28) }}, {{ year }}</b></td></tr><tr><td>Genre: <b>{{ genres|join(' / ') }}</b></td><td>Runtime: <b>1 hrs. {{ n(10, 59) }} min.</b></td></tr><tr><td>MPAA Rating: <b>{{ rating }}</b></td><td>Budget: <b>${{ n(5, 90) }} million</b></td></tr></table>
      <b>The Players</b><table><tr><td><a href="/people/d">Director:</a></td><td>{{ link(director) }}</td></tr><tr><td><a href="/people/a">Actors:</a></td><td>{% for i in range(5) %}{{ link(person()) }}<br>{% endfor %}</td></tr></table>
  label spans:
    frame: guide
    title: '{{ name }} Reviews, Ratings, Credits, and More at {{ site }}'
    main: |
      <div class="product_title"><h1>{{ link(name) }}</h1></div><ul class="d"><li><span class="label">User Rating:</span> <span class="data">{{ n(1, 9) }}.{{ n(0, 9) }}</span></li><li><span class="label">Summary:</span> <span class="data">{{ prose(3) }}</span></li><li><span class="label">Director(s):</span> <span class="data">{{ director }}</span></li><li><span class="label">Genre(s):</span> <span class="data">{{ genres|join(', ') }}</span></li><li><span class="label">Rating:</span> <span class="data">{{ rating }}</span></li></ul>
  labels above:
    frame: tables
    title: '{{ name }} > Overview - {{ site }}'
    main: |
      <span class="title">{{ name }}</span><table><tr><td class="sub">Director</td></tr><tr><td>{{ link(director) }}</td></tr></table><table><tr><td class="sub">Year</td><td class="sub">Run Time</td><td class="sub">MPAA Rating</td></tr><tr><td>{{ year }}</td><td>{{ n(80, 140) }} min.</td><td>{{ rating }}</td></tr></table>
      <table><tr><td class="sub">Genres</td></tr><tr><td>{{ items(genres) }}</td></tr></table><b>Plot Synopsis</b> by {{ person() }}<p>{{ prose(6) }}</p>
  bare text:
    frame: guide
    title: '{{ site }} - Movies - {{ name }}'
    main: |
      <h2>{{ dated }}</h2><p><strong>Starring</strong> {{ person() }}, {{ person() }}<br><strong>Directed by</strong> {{ director }}<br>{% if n(0, 1) %}<strong>Art Director</strong> {{ person() }}<br>{% endif %}<strong>Genre</strong> {{ genres|join(', ') }}<br><strong>Rated</strong> {{ rating }} (for violence)<br></p><p>{{ prose(5) }}</p>
  font table:
    frame: portal
    title: '{{ dated }} - Movie Info - {{ site }} Movies'
    main: |
      <h1><strong>{{ dated }}</strong></h1><font>{{ prose(3) }}</font><table><tr><td><font><b>Production Status:</b></font></td><td><font>Released</font></td></tr><tr><td><font><b>Genres:</b></font></td><td><font>{{ links(genres, ', ') }}</font></td></tr><tr><td><font><b>MPAA Rating:</b></font></td><td><font>{{ rating }} for thematic material and brief language.</font></td></tr></table>
      <table><tr><td><font><b>Starring:</b></font></td><td><font>{{ links([person(), person(), person()], ', ') }}</font></td></tr><tr><td><font><b>Directed by:</b></font></td><td><font>{{ link(director) }}</font></td></tr></table>
  one line:
    frame: guide
    title: '{{ name }} Movie Reviews, Pictures - {{ site }}'
    main: |
      <h1>{{ name }}</h1><p class="meta">{{ year }} | {{ rating }} | {{ n(80, 140) }} min</p><p class="genre">{{ links(genres, ', ') }}</p><p>Directed by {{ link(director) }}. With {{ link(person()) }}.</p><p>{{ prose(4) }}</p>
  credits table:
    frame: portal
    title: '{{ dated }} Movie | {{ site }}'
    main: |
      <div id="mh"><span class="mt">{{ name }}</span> <span class="y">{{ year }}</span></div><div class="i"><img src="/r/{{ rating }}.gif" alt=""><span class="k">Rated:</span><span>{{ rating }}</span><span class="k">Genre:</span>{% for g in genres %}<span>{{ link(g) }}</span>{% endfor %}<span class="k">Theatrical Release:</span><span>May 4, {{ year }}</span></div><p>{{ prose(5) }}</p>
      <table>{% for job in ['Director', 'Producer', 'Screenwriter', 'Director of Photography', 'Casting Director'] %}<tr><td>{{ job }}</td><td>{{ link(director if loop.first else person()) }}</td></tr>{% endfor %}</table>
  terms:
    frame: tables
    title: 'Watch {{ name }} online, trailers and showtimes'
    main: |
      <h2>{{ name }} <small>({{ year }})</small></h2><dl><dt>Your Rating</dt><dd><a href="/in">Sign in to rate</a></dd><dt>Average Rating</dt><dd>{{ n(1, 4) }}.5 stars</dd><dt>Genres</dt>{% for g in genres %}<dd>{{ link(g) }}</dd>{% endfor %}<dt>Directors</dt><dd>{{ link(director) }}</dd><dt>MPAA</dt><dd>{{ rating }}</dd></dl>{{ reviews() }}
  capitals:
    frame: guide
    title: '{{ name|upper }} - review, cast and crew - {{ site }}'
    main: |
      <h1>{{ name }}: Overview</h1><div class="f"><span class="g">GENRE/TYPE:</span> {{ genres|join(', ') }}<br><span class="g">DIRECTOR:</span> {{ link(director) }}<br><span class="g">MPAA RATING:</span> {{ rating }}<br><span class="g">RUN TIME:</span> {{ n(80, 140) }} minutes</div><h3>Also by this director</h3>{{ items([others[0].name, others[1].name]) }}
