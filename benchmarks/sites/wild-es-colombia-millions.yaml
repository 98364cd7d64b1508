language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es-CO"><head><meta charset="utf-8"><title>Oferta de empleo {{title}} en {{location}} | mivacante.com</title><script type="application/ld+json">{"@context":"http://schema.org","@type":"JobPosting","title":{{title|tojson}},"datePosted":"{{iso}}","description":{{body|tojson}},"hiringOrganization":{"@type":"Organization","name":"{{company}}"},"jobLocation":{"@type":"Place","address":{"addressLocality":"{{location}}","addressCountry":"CO"}}}</script></head><body><header class="mv-header"><div class="container"><a href="/co/">mivacante</a><ul class="nav navbar-nav">{% for m in ['Buscar ofertas','Registrar hoja de vida','Cursos','Noticias laborales','Iniciar sesión','Soy empresa'] %}<li><a href="/co/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></div></header><div class="modal fade" id="login"><div class="modal-dialog"><div class="modal-content"><h2>Inicia sesión para aplicar</h2><input placeholder="Correo electrónico"><input type="password"><a href="/o">¿Olvidaste tu contraseña?</a></div></div></div><div class="mv-wrapper"><div class="container"><a href="/co/ofertas-empleo">Volver a resultados</a><div class="mvoferta-datos"><div class="row"><div class="col-xs-12 col-sm-8"><h1 class="mv-mod"><span class="js-of-t">{{title}}</span></h1><div class="row"><div class="col-sm-6"><p><i class="fa fa-usd"></i><span class="js-of-s">{{pay}}</span></p><p><i class="fa fa-map-marker"></i><span><span class="js-of-c">{{location}}</span></span></p><p><i class="fa fa-calendar"></i><span class="js-of-f">Publicado {{date_posted}}</span></p></div><div class="col-sm-6"><p><i class="fa fa-cubes"></i>{{area}}</p><p><i class="fa fa-users"></i>1 Vacante</p></div></div></div><div class="col-sm-4"><div class="mv-emp"><h2 class="mv-mod"><strong>{{company}}</strong></h2><p>Sector: {{sector}}</p></div><button class="btn">Aplicar a oferta</button></div></div></div><div class="row"><div class="col-md-8"><div class="bloque-desc"><h2>Descripción general</h2><p><span><!--[-->{{body}}<!--]--></span></p></div><div class="mvoferta-extra"><h2>Datos complementarios</h2><div class="row">{% for i,t in [('level-up','Profesional'),('graduation-cap','Universitaria'),('briefcase','2 años de experiencia'),('file-text',employment_type),('barcode','1885320417')] %}<div class="col-sm-4"><p><i class="fa fa-{{i}}"></i><span>{{t}}</span></p></div>{% endfor %}</div></div><h2>Cargos relacionados</h2><a href="/c1">Analista</a>, <a href="/c2">Coordinador</a></div><div class="col-md-4"><h3>Ofertas similares</h3>{% for a in ['Auxiliar de cartera','Jefe de bodega','Asesor comercial externo','Analista de compras'] %}<div class="res-item"><a href="/co/ofertas-trabajo/{{loop.index}}">{{a}}</a><span>Temporales Andinos S.A.S.</span><span>$1,5 a $2 millones</span><span>Cali</span><span>Publicado {{loop.index}} Oct 2021</span></div>{% endfor %}</div></div></div></div><footer>{% for c in ['Bogotá','Medellín','Cali','Barranquilla','Pereira','Cartagena'] %}<a href="/co/{{c}}">Empleos en {{c}}</a>{% endfor %}<p>Vinculado a la red de prestadores del Servicio Público de Empleo. Prohibida su reproducción total o parcial.</p></footer></body></html>
pages:
- title: Coordinador de seguridad y salud en el trabajo
  company: CONSTRUCTORA GUADUALES S.A.S.
  location: Bogotá
  pay: $3 a $3,5 millones
  area: Recursos Humanos
  sector: Construcción
  date_posted: 12 Oct 2021
  iso: "2021-10-12"
  employment_type: Contrato Por obra o labor
  body: "Reconocida constructora requiere profesional en salud ocupacional con licencia vigente y curso de 50 horas del SG-SST.<br><br>Funciones: implementar el sistema de gestión en obra, investigar accidentes, expedir permisos de trabajo en alturas, liderar el COPASST y atender las auditorías de la ARL.<br><br>Salario: $3.200.000 + prestaciones de ley<br>Horario: lunes a viernes de 7 am a 5 pm y sábados medio día<br>Lugar de trabajo: Fontibón<br><br>Si cumples con el perfil, aplica con tu hoja de vida actualizada."
  labels: {date_posted: [12 Oct 2021, "2021-10-12"], salary: [{min: 3000000, max: 3500000}, {min: 3000000, max: 3500000, period: month}, {min: 3200000, max: 3200000}], employment_type: [Contrato Por obra o labor, Por obra o labor]}
- title: Químico farmacéutico
  company: Empresa confidencial
  location: Medellín
  pay: Salario confidencial
  area: Salud
  sector: Farmacéutico
  date_posted: 5 Oct 2021
  iso: "2021-10-05"
  employment_type: Contrato Indefinido
  body: "Importante laboratorio se encuentra en la búsqueda de químico farmacéutico con tarjeta profesional para asumir la dirección técnica de su centro de distribución. Su misión será garantizar las buenas prácticas de almacenamiento, controlar la cadena de frío, gestionar los medicamentos de control especial, presentar los reportes de farmacovigilancia y capacitar a los regentes. Se requiere experiencia mínima de dos años y disponibilidad para viajar ocasionalmente. Ofrecemos ruta, casino y póliza de salud."
  labels: {company: null, date_posted: [5 Oct 2021, "2021-10-05"], salary: [], employment_type: [Contrato Indefinido, Indefinido]}
