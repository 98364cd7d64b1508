language: en
kind: listing
template: |
  <html><head><title>Work with us - Tarn Cycles</title></head><body>
  <ul class="top"><li><a href="/">Home</a></li><li><a href="/bikes">Bikes</a></li><li><a href="/contact">Contact</a></li></ul>
  <h1>Work with us</h1><h2>Current vacancies</h2>
  <ul>{% for row in rows %}<li><a href="{{ row.url }}">{{ row.title }}</a> <em>{{ row.location }}</em></li>{% endfor %}</ul>
  <p>© 2024 Tarn Cycles</p></body></html>
pages:
  - rows: [{title: Cycle Mechanic, location: Kendal, url: /careers/cycle-mechanic, labels: {company: null}}]
  - rows: [{title: Shop Assistant, location: Keswick, url: /careers/shop-assistant, labels: {company: null}}]
