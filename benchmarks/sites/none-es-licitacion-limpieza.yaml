language: es
kind: none
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Servicio de limpieza y conserjería de colegios – Ayuntamiento de Valdeserna</title><link rel="icon" href="/favicon.ico"><link rel="canonical" href="https://valdeserna.example/licitacion-limpieza"><link rel="stylesheet" href="https://valdeserna.example/assets/main.css"></head>
  <body><a class="skip" href="#content">Ir al contenido</a><nav class="navbar navbar-expand-lg"><a href="/" class="site-name"><img src="/assets/logo.svg" alt="" width="40" height="40">Ayuntamiento de Valdeserna</a><ul class="navbar-nav"><li class="nav-item"><a href="/ayuntamiento">Ayuntamiento</a></li><li class="nav-item"><a href="/tramites">Trámites</a></li><li class="nav-item"><a href="/perfil-del-contratante">Perfil del contratante</a></li><li class="nav-item"><a href="/empleo-publico">Empleo público</a></li><li class="nav-item"><a href="/noticias">Noticias</a></li></ul></nav>
  <div class="container"><div class="row"><div class="col-lg-8" id="content"><h1>Servicio de limpieza y conserjería de colegios</h1><table class="ficha"><tr><th>Expediente</th><td>CS-2027/004</td></tr>
  <tr><th>Tipo de contrato</th><td>Servicios, procedimiento abierto</td></tr>
  <tr><th>Lugar de ejecución</th><td>Valdeserna, Soria</td></tr>
  <tr><th>Presupuesto base</th><td>186.000 € anuales</td></tr>
  <tr><th>Duración</th><td>Dos años prorrogables</td></tr>
  <tr><th>Fecha de publicación</th><td>28/12/2026</td></tr>
  <tr><th>Fin de plazo</th><td>27/01/2027</td></tr></table><h2>Objeto</h2><p>Se convoca la contratación de una empresa para la limpieza diaria, apertura y cierre de tres centros de educación primaria.</p><h2>Requisitos de los licitadores</h2><ul><li>Experiencia en contratos similares durante tres años</li><li>Seguro de responsabilidad civil</li><li>Estar al corriente de las obligaciones tributarias</li></ul><h2>Criterios de valoración</h2><p>Precio, 60 puntos; plan de trabajo, 40 puntos.</p><a href="/sede/licitar">Presentar oferta</a></div>
  <div class="col-lg-4"><div class="card"><div class="card-body"><h5 class="card-title">Documentos</h5><p>Las ofertas se presentan únicamente por vía electrónica.</p><ul class="list-unstyled"><li><a href="/pliego-administrativo">Pliego administrativo</a></li><li><a href="/pliego-tecnico">Pliego técnico</a></li></ul></div></div></div></div></div>
  <footer class="py-4"><a href="/politica-de-privacidad">Política de privacidad</a> <a href="/aviso-legal">Aviso legal</a> <a href="/accesibilidad">Accesibilidad</a> <a href="/contacto">Contacto</a> <small>© 2027 Ayuntamiento de Valdeserna. Todos los derechos reservados.</small></footer>
  <div class="notice-bottom"><p>Usamos cookies propias para recordar tus preferencias y medir las visitas. Puedes cambiar tu elección cuando quieras.</p><button type="button">Aceptar</button></div><script src="/assets/site.js" defer></script></body></html>
pages: [{}]
