language: de
kind: listing
template: |
  <html lang="de"><head><title>Karriere | Brauerei Lindach</title></head><body>
  <nav><a href="/">Start</a> <a href="/biere">Biere</a> <a href="/karriere">Karriere</a></nav>
  <main><h1>Offene Stellen</h1>{% for row in rows %}<article><h3><a href="{{ row.url }}">{{ row.title }}</a></h3>
  <p>{{ row.location }} · {{ row.employment_type }}</p></article>{% endfor %}</main>
  <footer><a href="/impressum">Impressum</a></footer></body></html>
pages:
  - rows: [{title: Lagerist (m/w/d), location: Bamberg, employment_type: Vollzeit, url: /stellen/lagerist, labels: {company: null}}]
  - rows:
      - {title: Buchhalter (m/w/d), location: Bamberg, employment_type: Teilzeit, url: /stellen/buchhalter, labels: {company: null}}
      - {title: Kraftfahrer (m/w/d), location: Coburg, employment_type: Vollzeit, url: /stellen/fahrer, labels: {company: null}}
