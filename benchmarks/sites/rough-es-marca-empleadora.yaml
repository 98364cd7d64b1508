language: es
kind: detail
template: '<!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} - {{company|e}}</title><meta property="og:title"
  content="{{title|e}} - {{company|e}}"><meta property="og:site_name" content="{{company|e}}">{% if ld %}<script type="application/ld+json">{{ld}}</script>{% endif %}{% for i in range(5) %}<link rel="preload"
  as="script" href="/static/chunks/{{i*173+41}}.e7380cc5.js">{% endfor %}<link rel="stylesheet" href="/static/main.e7380cc5.css"></head>

  <body><dialog class="z-cookie fixed bottom-0" open=""><h2>Esta web utiliza cookies</h2><p>Usamos cookies para que tengas la mejor experiencia posible. Puedes aceptarlas todas o elegir tus preferencias.</p><button>Aceptar
  todas las cookies</button><button>Rechazar las no necesarias</button></dialog><header class="flex h-20"><button>Menú de empleo</button><ul>{% for x in [''Inicio'', ''Ofertas'', ''Departamentos'', ''Ubicaciones'',
  ''Personas'', ''Conectar''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><img alt="Página de empleo de {{company|e}}"></header><main class="flex-1"><section class="relative
  bg-brand text-center"><div class="uppercase text-md tracking-wider"><span>{{dept}}</span> <span class="mx-2">·</span> <span>{{location|e}}</span>{% if mode %} <span class="mx-2">·</span> <span>{{mode}}<i
  class="fas fa-wifi"></i></span>{% endif %}</div><h1 class="font-brand text-5xl"><span class="textFitted">{{title|e}}</span></h1>{% if pitch %}<h2 class="text-xl">{{pitch}}</h2>{% endif %}<button><span
  class="truncate">Enviar solicitud</span></button></section><section class="pt-20 pb-12"><div class="mx-auto max-w-750 prose font-brand-body"><!--[-->{{body}}<!--]--></div></section><section class="pb-20"><dl
  class="md:grid gap-x-10">{% for a,b in [(''Departamento'',dept),(''Ubicaciones'',location),(''Estado remoto'',mode),(''Salario anual'',pay),(''Tipo de empleo'',employment_type)] if b %}<dt class="font-semibold">{{a}}</dt><dd
  class="mb-4">{{b}}</dd>{% endfor %}</dl></section><section><h2>Contacto</h2><a href="/people/1">Nerea Olabarri</a><p>Talent Acquisition Specialist – People</p></section><section><h2>Más ofertas</h2><ul>{%
  for x in [[''Key Account Manager'', ''Ventas'', ''Madrid''], [''Mozo/a de almacén'', ''Logística'', ''Illescas''], [''Prácticas de Marketing'', ''Marketing'', ''Bilbao'']] %}<li><a href="/jobs/51{{loop.index}}"><span>{{x[0]}}</span><div><span>{{x[1]}}</span>
  · <span>{{x[2]}}</span></div></a></li>{% endfor %}</ul></section><section><h2>Acerca de {{company|e}}</h2><div class="prose"><p>Empezamos en un local de cuarenta metros y hoy damos servicio a clientes
  de toda la península. Seguimos siendo un equipo cercano, al que le gusta hacer las cosas bien y celebrar cada logro con una buena comida.</p></div><div>Fundada en <b>2003</b></div><div>Compañeros <b>180</b></div></section><div
  class="fixed bottom-0"><div>{{dept}} · {{location|e}}</div><h2>{{title|e}}</h2><button>Enviar solicitud</button></div></main><footer><ul>{% for x in [''Inicio'', ''Ofertas'', ''Datos y privacidad'', ''Gestionar
  cookies'', ''Inicio de sesión de empleado''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><a href="https://crewfit.example">Sistema de seguimiento de candidatos
  de Crewfit</a></footer></body></html>'
pages:
- title: Accounting Specialist
  company: menaje&co
  location: Bilbao
  employment_type: Tiempo completo
  pay: 26.000 € - 30.000 €
  dept: Finanzas
  mode: Híbrido
  pitch: ¿Te gusta que todo cuadre? Te estamos esperando.
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "Accounting Specialist", "description": "\u003cp>En menaje&co llevamos más de veinte años distribuyendo material para hostelería.
    Por crecimiento del departamento financiero, queremos incorporar a una persona organizada y con ganas de quedarse.\u003c/p>\u003cp>\u003cstrong>¿Qué harás?\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Contabilización
    de facturas de proveedores y acreedores\u003c/p>\u003c/li>\u003cli>\u003cp>Conciliaciones bancarias y previsión semanal de tesorería\u003c/p>\u003c/li>\u003cli>\u003cp>Seguimiento de cobros y reclamación
    de impagados\u003c/p>\u003c/li>\u003cli>\u003cp>Preparación de impuestos junto con la asesoría externa\u003c/p>\u003c/li>\u003cli>\u003cp>Apoyo en los cierres mensuales y en la auditoría anual\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>¿Qué
    buscamos?\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Formación en Administración y Finanzas o similar\u003c/p>\u003c/li>\u003cli>\u003cp>Experiencia mínima de dos años en un puesto parecido\u003c/p>\u003c/li>\u003cli>\u003cp>Nivel
    alto de Excel (tablas dinámicas, búsquedas)\u003c/p>\u003c/li>\u003cli>\u003cp>Se valorará haber trabajado con SAP o Business Central\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>¿Qué ofrecemos?\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Puesto
    estable en un equipo de seis personas\u003c/p>\u003c/li>\u003cli>\u003cp>Entrada flexible y viernes intensivos\u003c/p>\u003c/li>\u003cli>\u003cp>Seguro médico a partir del primer año\u003c/p>\u003c/li>\u003cli>\u003cp>Plan
    de formación a cargo de la empresa\u003c/p>\u003c/li>\u003c/ul>\u003cp>El proceso consta de una llamada inicial, una breve prueba práctica y una entrevista con la directora financiera. Estamos comprometidos
    con la igualdad de oportunidades y valoramos todas las candidaturas con criterios objetivos. Si crees que encajas, ¡no dudes en inscribirte! Responderemos a todas las personas en un plazo máximo de
    quince días.\u003c/p>\u003cp>\u003cstrong>Sobre el equipo\u003c/strong>\u003c/p>\u003cp>Trabajarás junto a dos contables, una responsable de tesorería y el área de compras. Durante el primer mes tendrás
    a una compañera de referencia que te enseñará nuestros circuitos. Este año estamos implantando la factura electrónica, así que podrás proponer mejoras desde el principio.\u003c/p>", "hiringOrganization":
    {"@type": "Organization", "name": "menaje&co"}, "datePosted": "2024-09-17T10:02:11+02:00", "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Bilbao"}}, "employmentType":
    "FULL_TIME"}'
  labels:
    date_posted: null
    salary:
    - min: 26000
      max: 30000
      period: year
  body: <p>En menaje&co llevamos más de veinte años distribuyendo material para hostelería. Por crecimiento del departamento financiero, queremos incorporar a una persona organizada y con ganas de quedarse.</p><p><strong>¿Qué
    harás?</strong></p><ul><li><p>Contabilización de facturas de proveedores y acreedores</p></li><li><p>Conciliaciones bancarias y previsión semanal de tesorería</p></li><li><p>Seguimiento de cobros y
    reclamación de impagados</p></li><li><p>Preparación de impuestos junto con la asesoría externa</p></li><li><p>Apoyo en los cierres mensuales y en la auditoría anual</p></li></ul><p><strong>¿Qué buscamos?</strong></p><ul><li><p>Formación
    en Administración y Finanzas o similar</p></li><li><p>Experiencia mínima de dos años en un puesto parecido</p></li><li><p>Nivel alto de Excel (tablas dinámicas, búsquedas)</p></li><li><p>Se valorará
    haber trabajado con SAP o Business Central</p></li></ul><p><strong>¿Qué ofrecemos?</strong></p><ul><li><p>Puesto estable en un equipo de seis personas</p></li><li><p>Entrada flexible y viernes intensivos</p></li><li><p>Seguro
    médico a partir del primer año</p></li><li><p>Plan de formación a cargo de la empresa</p></li></ul><p>El proceso consta de una llamada inicial, una breve prueba práctica y una entrevista con la directora
    financiera. Estamos comprometidos con la igualdad de oportunidades y valoramos todas las candidaturas con criterios objetivos. Si crees que encajas, ¡no dudes en inscribirte! Responderemos a todas las
    personas en un plazo máximo de quince días.</p><p><strong>Sobre el equipo</strong></p><p>Trabajarás junto a dos contables, una responsable de tesorería y el área de compras. Durante el primer mes tendrás
    a una compañera de referencia que te enseñará nuestros circuitos. Este año estamos implantando la factura electrónica, así que podrás proponer mejoras desde el principio.</p>
- title: Frontend Engineer (React) 🚀
  company: Tiendi
  location: Málaga
  dept: Tech
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "Frontend Engineer (React) 🚀", "description": "\u003ch3>Sobre nosotros\u003c/h3>\u003cp>Somos Tiendi, una compañía de tecnología
    que ayuda a miles de comercios a cobrar y gestionar su inventario desde el teléfono. Trabajamos en equipos pequeños y publicamos cambios todos los días.\u003c/p>\u003ch3>Funciones del cargo\u003c/h3>\u003cul>\u003cli>Desarrollar
    nuevas funcionalidades del panel de clientes con React y TypeScript\u003c/li>\u003cli>Mantener la librería de componentes junto al equipo de diseño\u003c/li>\u003cli>Escribir pruebas automatizadas y
    participar en revisiones de código\u003c/li>\u003cli>Medir y mejorar el rendimiento en dispositivos de gama baja\u003c/li>\u003cli>Acompañar a perfiles junior en su crecimiento\u003c/li>\u003c/ul>\u003ch3>Requisitos\u003c/h3>\u003cul>\u003cli>Tres
    años o más de experiencia en aplicaciones web en producción\u003c/li>\u003cli>Dominio de HTML, CSS y accesibilidad\u003c/li>\u003cli>Manejo de Git, APIs REST e integración continua\u003c/li>\u003cli>Inglés
    suficiente para leer documentación técnica\u003c/li>\u003c/ul>\u003ch3>Deseable\u003c/h3>\u003cp>Conocimientos de Node.js, experiencia previa en medios de pago y haber contribuido a proyectos de código
    abierto. No es excluyente: nos importa más cómo razonas que la lista de herramientas que conoces.\u003c/p>\u003ch3>Beneficios\u003c/h3>\u003cul>\u003cli>Equipo de trabajo a elección\u003c/li>\u003cli>Cinco
    días libres adicionales al año\u003c/li>\u003cli>Presupuesto para cursos y conferencias\u003c/li>\u003cli>Revisión salarial cada doce meses\u003c/li>\u003cli>Clases de idiomas dos veces por semana en
    horario laboral y día libre por tu cumpleaños\u003c/li>\u003c/ul>\u003ch3>Proceso de selección\u003c/h3>\u003cp>Primero conversaremos media hora para conocernos. Después resolverás un ejercicio en pareja
    con alguien del equipo y, por último, hablarás con la responsable de ingeniería. No pedimos tareas para hacer en casa y siempre entregamos comentarios al terminar, sea cual sea el resultado.\u003c/p>",
    "hiringOrganization": {"@type": "Organization", "name": "Tiendi"}, "datePosted": "2024-10-01T08:40:00+02:00", "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality":
    "Málaga"}}}'
  labels:
    date_posted: null
    salary: []
  body: '<h3>Sobre nosotros</h3><p>Somos Tiendi, una compañía de tecnología que ayuda a miles de comercios a cobrar y gestionar su inventario desde el teléfono. Trabajamos en equipos pequeños y publicamos
    cambios todos los días.</p><h3>Funciones del cargo</h3><ul><li>Desarrollar nuevas funcionalidades del panel de clientes con React y TypeScript</li><li>Mantener la librería de componentes junto al equipo
    de diseño</li><li>Escribir pruebas automatizadas y participar en revisiones de código</li><li>Medir y mejorar el rendimiento en dispositivos de gama baja</li><li>Acompañar a perfiles junior en su crecimiento</li></ul><h3>Requisitos</h3><ul><li>Tres
    años o más de experiencia en aplicaciones web en producción</li><li>Dominio de HTML, CSS y accesibilidad</li><li>Manejo de Git, APIs REST e integración continua</li><li>Inglés suficiente para leer documentación
    técnica</li></ul><h3>Deseable</h3><p>Conocimientos de Node.js, experiencia previa en medios de pago y haber contribuido a proyectos de código abierto. No es excluyente: nos importa más cómo razonas
    que la lista de herramientas que conoces.</p><h3>Beneficios</h3><ul><li>Equipo de trabajo a elección</li><li>Cinco días libres adicionales al año</li><li>Presupuesto para cursos y conferencias</li><li>Revisión
    salarial cada doce meses</li><li>Clases de idiomas dos veces por semana en horario laboral y día libre por tu cumpleaños</li></ul><h3>Proceso de selección</h3><p>Primero conversaremos media hora para
    conocernos. Después resolverás un ejercicio en pareja con alguien del equipo y, por último, hablarás con la responsable de ingeniería. No pedimos tareas para hacer en casa y siempre entregamos comentarios
    al terminar, sea cual sea el resultado.</p>'
