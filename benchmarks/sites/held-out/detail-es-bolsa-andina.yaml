language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es-CO"><head><meta charset="utf-8"><title>Empleo de {{title}} en {{location}} | camellando.example</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/assets/css/{{a}}.css?v=15">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/assets/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '4976']); _stats.push(['pageview']);</script></head><body><header><a class="logo" href="/">Camellando</a><ul>{% for m in 'Personas|Empresas|Buscar ofertas|Registrar hoja de vida|Noticias laborales|Cursos|Iniciar sesión'.split('|') %}<li><a href="/co/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></header><ol class="breadcrumb"><li><a href="/">Inicio</a></li><li><a href="/ofertas">Ofertas de empleo</a></li><li>{{area}}</li></ol><div class="container cm-offer"><div class="cm-offer-head"><h1><span class="js-name">{{title}}</span></h1><div class="row"><div class="col-sm-6"><p><i class="fa fa-usd"></i><span>{{salary}}</span></p><p><i class="fa fa-map-marker"></i><span>{{location}}</span></p><p><i class="fa fa-calendar"></i><span>Publicado {{date_posted}}</span></p></div><div class="col-sm-6"><p><i class="fa fa-puzzle-piece"></i>{{area}}</p><p><i class="fa fa-users"></i>{{n}} Vacantes</p></div></div><button>Aplicar a oferta</button></div><div class="row"><div class="col-md-8"><div class="text-block"><h2>Descripción general</h2><!--[-->{{body}}<!--]--></div><div class="data-block"><h2>Datos complementarios</h2><p><i class="fa fa-graduation-cap"></i><span>{{edu}}</span></p><p><i class="fa fa-briefcase"></i><span>1 año de experiencia</span></p><p><i class="fa fa-file-text"></i><span>{{employment_type}}</span></p><p>ID 18843{{n}}0</p></div></div><div class="col-md-4"><div class="cm-firm"><img src="/e.png" alt=""><h2><strong>{{company}}</strong></h2><p>Sector: {{sector}}</p><a href="/empresa">Ver más ofertas de esta empresa</a></div><h3>Cargos relacionados</h3>{% for c in 'Auxiliar administrativo|Asesor comercial|Analista de cartera|Cajero|Jefe de bodega|Recepcionista'.split('|') %}<a class="tag" href="/trabajo/{{loop.index}}">{{c}}</a>{% endfor %}</div></div></div><footer>{% for group in 'Información|Quiénes somos|Política de privacidad|Política de cookies|Accesibilidad|Mapa web;Ayuda|Contacto|Preguntas frecuentes|Sugerencias|Seguridad|Darse de baja;Síguenos|Boletín|Blog|Sala de prensa|Agenda|RSS'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<div class="sitemap__group"><h5>{{g[0]}}</h5><ul>{% for x in g[1:] %}<li class="sitemap__group-item"><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></li>{% endfor %}</ul></div>{% endfor %}<p>Vinculado a la red de prestadores del servicio público de empleo. Recuerde que ninguna empresa puede cobrarle por participar en un proceso de selección.</p><p>Bogotá (1) 555 0177 · © 2018 Camellando S.A.S.</p></footer></body></html>
pages:
- title: Auxiliar contable
  company: Distribuciones El Yarumo S.A.S.
  location: Medellín
  salary: $1.200.000 a $1.500.000
  date_posted: 17 Jul 2018
  area: Administrativa y Financiera
  n: 2
  edu: Tecnólogo
  sector: Consumo masivo
  employment_type: Contrato Indefinido
  labels: {date_posted: [17 Jul 2018, Publicado 17 Jul 2018, '2018-07-17'], employment_type: [Contrato Indefinido, Indefinido], salary: [{min: 1200000, max: 1500000, currency: COP}]}
  body: |-
    <p><span>Importante empresa distribuidora requiere para su equipo de trabajo técnico o tecnólogo en contabilidad, con experiencia mínima de un año en causación de facturas, conciliaciones bancarias y manejo de caja menor.<br><br>Funciones:<br>Registrar compras y gastos en el sistema.<br>Apoyar la preparación de retención en la fuente, IVA e información exógena.<br>Conciliar cuentas de proveedores y programar pagos.<br>Participar en los inventarios mensuales.<br>Mantener al día el archivo del área.<br><br>Conocimientos requeridos: normas internacionales de información financiera para pymes, facturación electrónica, liquidación de nómina y aportes a seguridad social. Deseable haber trabajado en empresas comerciales con varios puntos de venta. El proceso de selección incluye prueba técnica, entrevista con la jefe de contabilidad y visita domiciliaria.<br><br>Competencias: persona organizada, con atención al detalle y buen manejo de hojas de cálculo.<br><br>Horario de lunes a viernes de 7:30 a. m. a 5:00 p. m. y sábados medio día. Se ofrecen todas las prestaciones de ley, fondo de empleados y estabilidad laboral.<br><br>Interesados que cumplan con el perfil, aplicar por este medio con la hoja de vida actualizada.</span></p>
- title: Enfermera jefe UCI adultos
  company: Clínica Santa Orosia
  location: Bucaramanga
  salary: Salario a convenir
  date_posted: 23 Jul 2018
  area: Salud
  n: 4
  edu: Universitaria
  sector: Salud
  employment_type: Contrato Definido
  labels: {date_posted: [23 Jul 2018, Publicado 23 Jul 2018, '2018-07-23'], employment_type: [Contrato Definido, Definido], salary: []}
  body: <p>Institución de tercer nivel se encuentra en búsqueda de profesionales en enfermería para su unidad de cuidados intensivos.</p><p>Será responsable de planear el cuidado del paciente crítico, administrar medicamentos, supervisar al personal auxiliar y diligenciar la historia clínica.</p><ul><li>Tarjeta profesional y registro vigentes</li><li>Curso de soporte vital avanzado</li><li>Esquema de vacunación completo</li><li>Disponibilidad para turnos rotativos de 12 horas</li></ul>
