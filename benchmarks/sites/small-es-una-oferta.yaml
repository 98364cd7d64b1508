language: es
kind: listing
template: |
  <html lang="es"><head><title>Empleo - Conservas Ardora</title></head><body>
  <div id="menu"><a href="/">Inicio</a> <a href="/tienda">Tienda</a> <a href="/contacto">Contacto</a></div>
  <h1>Ofertas de empleo</h1><table>{% for row in rows %}<tr><td><a href="{{ row.url }}">{{ row.title }}</a></td>
  <td>{{ row.location }}</td></tr>{% endfor %}</table></body></html>
pages:
  - rows: [{title: Técnico de calidad, location: Vigo, url: /ofertas/tecnico-de-calidad, labels: {company: null}}]
  - rows: [{title: Operario de envasado, location: Pontevedra, url: /ofertas/operario, labels: {company: null}}]
