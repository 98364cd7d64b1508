language: es
kind: detail
template: '<!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} en {{company|e}} - {{town}} | Súbete Dev</title><meta
  property="og:title" content="{{title|e}} en {{company|e}}">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.bb5d05a6.js">{% endfor %}<link rel="stylesheet" href="/static/main.bb5d05a6.css"></head>

  <body><div class="sd-nav flex justify-between"><ul>{% for x in [''Empleos'', ''Empresas'', ''Eventos'', ''Sueldos'', ''Ayuda'', ''Ingresa'', ''Publica un empleo''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div id="right-col"><div class="sd-cover bg-white"><div class="sd-container"><div class="flex items-center mb2"><img alt="{{company|e}}"><div class="size1"><h3
  class="m0"><a class="tooltipster" href="/companies/x"><strong>{{company|e}}</strong></a></h3><time class="color-hierarchy3">{{date_posted|e}}</time></div></div><h1 class="sd-cover__t mb1 w700"><span>{{title|e}}</span>
  <span class="fake-hidden size-3">en {{company|e}}</span></h1><h2 class="size1 mb1 w400 lh2"><span><i class="icon icon-map-marker"></i><a href="/empleos/ciudad/x">{{location|e}}</a>{% if hyb %}<span class="hide
  tooltip-body">Este empleo se realiza algunos días desde casa y otros en la oficina.</span> (híbrido){% endif %}</span><span class="mx1">|</span><span>{{lvl}}</span><span class="mx1">|</span><span>{{employment_type|e}}</span><span
  class="mx1">|</span><a href="/empleos/c">{{cat}}</a></h2>{% if pay %}<div class="size0 mb1"><i class="icon icon-money-bill"></i><span class="hide-on-mobile">Sueldo bruto</span> <strong>{{pay|e}}</strong></div>{%
  endif %}<div class="size0 mt1">64 postulaciones<br>Responde entre 3 y 11 días<br>Revisado por última vez hoy</div><a class="sd-btn" href="/applications/new">Postular</a></div></div><div class="sd-container"><div
  class="sd-layout"><!--[-->{% for s in secs %}<div class="mb4">{% if s.h %}<h3 class="mb2">{{s.h}}</h3>{% endif %}<div class="sd-rich">{{s.html}}</div></div>{% if loop.first %}<!--]--><p class="size-3
  color-hierarchy3">Postula a este empleo en subete.example.</p><!--[-->{% endif %}{% endfor %}<!--]--><div><h3>Condiciones</h3>{% for x in [[''Horario flexible'', ''Libertad para atender asuntos personales.''],
  [''Vestimenta informal'', ''No se exige ningún código de vestuario.''], [''Cobertura de salud'', ''La empresa paga o copaga un seguro.'']] %}<div class="sd-perk"><strong>{{x[0]}}</strong><span>{{x[1]}}</span></div>{%
  endfor %}</div><div class="size-1">SÚBETE Job ID: 48213</div></div></div><div class="sticky-apply hide-on-desktop"><strong>{{title|e}}</strong><span>{{company|e}}</span><a href="/applications/new">Postular</a></div></div><footer><div><h4>Profesionales</h4><ul>{%
  for x in [''Programación'', ''Diseño / UX'', ''Data Science'', ''SysAdmin / DevOps'', ''Operaciones''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Ciudades</h4><ul>{%
  for x in [''Santiago'', ''Lima'', ''Bogotá'', ''Ciudad de México'', ''Montevideo''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Nosotros</h4><ul>{%
  for x in [''Blog'', ''Podcast'', ''Precios'', ''Términos''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></footer></body></html>'
pages:
- title: Front-end Developer
  company: Bsell
  location: Santiago
  date_posted: 09 de agosto de 2023
  employment_type: Full time
  pay: $2400 - 3100 USD/mes
  town: Santiago
  hyb: 1
  lvl: Semi Senior
  cat: Programación
  labels:
    location:
    - Santiago
    - Santiago (híbrido)
    salary:
    - min: 2400
      max: 3100
      period: month
  secs:
  - h: Sobre nosotros
    html: <p>Somos Bsell, una compañía de tecnología que ayuda a miles de comercios a cobrar y gestionar su inventario desde el teléfono. Trabajamos en equipos pequeños y publicamos cambios todos los días.</p>
  - h: Funciones del cargo
    html: <ul><li>Desarrollar nuevas funcionalidades del panel de clientes con React y TypeScript</li><li>Mantener la librería de componentes junto al equipo de diseño</li><li>Escribir pruebas automatizadas
      y participar en revisiones de código</li><li>Medir y mejorar el rendimiento en dispositivos de gama baja</li><li>Acompañar a perfiles junior en su crecimiento</li></ul>
  - h: Requisitos
    html: <ul><li>Tres años o más de experiencia en aplicaciones web en producción</li><li>Dominio de HTML, CSS y accesibilidad</li><li>Manejo de Git, APIs REST e integración continua</li><li>Inglés suficiente
      para leer documentación técnica</li></ul>
  - h: Deseable
    html: '<p>Conocimientos de Node.js, experiencia previa en medios de pago y haber contribuido a proyectos de código abierto. No es excluyente: nos importa más cómo razonas que la lista de herramientas
      que conoces.</p>'
  - h: Beneficios
    html: <ul><li>Equipo de trabajo a elección</li><li>Cinco días libres adicionales al año</li><li>Presupuesto para cursos y conferencias</li><li>Revisión salarial cada doce meses</li><li>Clases de idiomas
      dos veces por semana en horario laboral y día libre por tu cumpleaños</li></ul>
  - h: Proceso de selección
    html: <p>Primero conversaremos media hora para conocernos. Después resolverás un ejercicio en pareja con alguien del equipo y, por último, hablarás con la responsable de ingeniería. No pedimos tareas
      para hacer en casa y siempre entregamos comentarios al terminar, sea cual sea el resultado.</p>
- title: Analista Contable
  company: k2pay
  location: Remoto (Chile)
  date_posted: 28 de julio de 2023
  employment_type: Part time
  town: Remoto
  lvl: Junior
  cat: Operaciones / Admin
  labels:
    location:
    - Remoto (Chile)
    - Remoto
    - Chile
    salary: []
  secs:
  - h: ''
    html: <p>En k2pay llevamos más de veinte años distribuyendo material para hostelería. Por crecimiento del departamento financiero, queremos incorporar a una persona organizada y con ganas de quedarse.</p>
  - h: ¿Qué harás?
    html: <ul><li><p>Contabilización de facturas de proveedores y acreedores</p></li><li><p>Conciliaciones bancarias y previsión semanal de tesorería</p></li><li><p>Seguimiento de cobros y reclamación de
      impagados</p></li><li><p>Preparación de impuestos junto con la asesoría externa</p></li><li><p>Apoyo en los cierres mensuales y en la auditoría anual</p></li></ul>
  - h: ¿Qué buscamos?
    html: <ul><li><p>Formación en Administración y Finanzas o similar</p></li><li><p>Experiencia mínima de dos años en un puesto parecido</p></li><li><p>Nivel alto de Excel (tablas dinámicas, búsquedas)</p></li><li><p>Se
      valorará haber trabajado con SAP o Business Central</p></li></ul>
  - h: ¿Qué ofrecemos?
    html: <ul><li><p>Puesto estable en un equipo de seis personas</p></li><li><p>Entrada flexible y viernes intensivos</p></li><li><p>Seguro médico a partir del primer año</p></li><li><p>Plan de formación
      a cargo de la empresa</p></li></ul><p>El proceso consta de una llamada inicial, una breve prueba práctica y una entrevista con la directora financiera. Estamos comprometidos con la igualdad de oportunidades
      y valoramos todas las candidaturas con criterios objetivos. Si crees que encajas, ¡no dudes en inscribirte! Responderemos a todas las personas en un plazo máximo de quince días.</p>
  - h: Sobre el equipo
    html: <p>Trabajarás junto a dos contables, una responsable de tesorería y el área de compras. Durante el primer mes tendrás a una compañera de referencia que te enseñará nuestros circuitos. Este año
      estamos implantando la factura electrónica, así que podrás proponer mejoras desde el principio.</p>
