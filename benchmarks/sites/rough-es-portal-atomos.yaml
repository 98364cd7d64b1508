language: es
kind: detail
template: '<!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Oferta de trabajo: {{title|e}} en {{town}} - InfoPuesto</title><meta
  property="og:title" content="Oferta de empleo: {{title|e}}"><meta property="og:site_name" content="InfoPuesto">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.e7296642.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.e7296642.css"></head>

  <body><div id="app"><header class="ip-Topbar"><ul>{% for x in [''Buscar empleo'', ''Buscar empresas'', ''Salarios'', ''Formación'', ''Acceso empresas'', ''Acceso candidatos''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><div class="ip-Box ip-Sticky" aria-hidden="true"><p class="ip-Text-bold">{{title|e}}</p><button>Inscribirme en esta oferta</button></div><main><article
  class="ip-Box ip-Card"><img alt="Logo de {{company|e}}"><h1 class="ip-Base ip-Heading-title1">{{title|e}}</h1><div class="ip-Box"><a class="ip-Base ip-Link" href="/em-i9753">{{company|e}}</a>{% if stars
  %}<span>{{stars}}</span><a href="/op">112 opiniones</a>{% endif %}</div><div class="ip-Box ip-Grid">{% for v in [location,mode,pay,exp,employment_type] if v %}<div class="ip-Box ip-Grid-item"><span class="sui-AtomIcon"><svg
  width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></span><p class="ip-Base
  ip-Text-body1">{{v}}</p></div>{% endfor %}</div><div><span class="ip-Text-caption">{{date_posted|e}}</span>{% if stars %}<span>. Publicada de nuevo</span>{% endif %}</div><button class="sui-AtomButton">Inscribirme
  en esta oferta</button></article><article class="ip-Box ip-Card"><!--[--><section><h3>Requisitos</h3><dl><dt>Estudios mínimos</dt><dd>Ciclo Formativo Grado Superior</dd><dt>Experiencia mínima</dt><dd>Al
  menos 2 años</dd></dl></section><section><h3>Descripción</h3><div class="ip-Base ip-Rich">{{body}}</div></section><!--]--><dl>{% for x in [[''Categoría'', ''Administración e industria''], [''Nivel'',
  ''Empleado/a''], [''Personal a cargo'', ''0''], [''Vacantes'', ''1'']] %}<dt>{{x[0]}}</dt><dd><p>{{x[1]}}</p></dd>{% endfor %}<dt>Salario</dt><dd>{{pay|e}}</dd></dl><h3>87 inscritos a esta oferta para
  1 vacante</h3><p>Nuestro consejo: inscríbete si tienes el perfil, puede que se ajuste más que el de otros inscritos.</p></article><aside><h2>Ofertas similares</h2>{% for x in [[''Auxiliar contable'',
  ''Gesdoc'', ''Getafe''], [''Electromecánico/a'', ''Temporis ETT'', ''Alcalá de Henares''], [''Técnico/a de nóminas'', ''grupo ok'', ''Madrid'']] %}<div class="sui-AtomCard"><h3><a href="/of-i{{loop.index}}">{{x[0]}}</a></h3><p>{{x[1]}}</p><p>{{x[2]}}
  | Presencial | Hace {{loop.index}}d</p></div>{% endfor %}</aside></main><footer><div><h4>Nosotros</h4><ul>{% for x in [''Ayuda'', ''Seguridad'', ''Condiciones legales'', ''Política de privacidad'', ''Uso
  del servicio''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Sobre InfoPuesto</h4><ul>{% for x in [''InfoPuesto hoy'', ''Trabaja con nosotros'',
  ''Ofertas de empleo''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Prensa</h4><ul>{% for x in [''Indicadores'', ''Notas de prensa'', ''Contacto
  de prensa''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></footer></div></body></html>'
pages:
- title: Administrativo/a contable (H/M)
  company: HOSTELVA 2000
  location: Paterna (Valencia/València)
  date_posted: Hace 3h
  employment_type: Contrato indefinido, jornada completa
  pay: 22.000€ - 25.000€ Bruto/año
  town: Paterna
  mode: Híbrido
  exp: 'Experiencia mínima: Al menos 2 años'
  stars: 3,9
  labels:
    location:
    - Paterna (Valencia/València)
    - Paterna
    employment_type:
    - Contrato indefinido, jornada completa
    - Contrato indefinido
    - jornada completa
    - indefinido
    salary:
    - min: 22000
      max: 25000
      period: year
  body: En HOSTELVA 2000 llevamos más de veinte años distribuyendo material para hostelería. Por crecimiento del departamento financiero, queremos incorporar a una persona organizada y con ganas de quedarse.<br><br>¿Qué
    harás?<br>• Contabilización de facturas de proveedores y acreedores<br>• Conciliaciones bancarias y previsión semanal de tesorería<br>• Seguimiento de cobros y reclamación de impagados<br>• Preparación
    de impuestos junto con la asesoría externa<br>• Apoyo en los cierres mensuales y en la auditoría anual<br><br>¿Qué buscamos?<br>• Formación en Administración y Finanzas o similar<br>• Experiencia mínima
    de dos años en un puesto parecido<br>• Nivel alto de Excel (tablas dinámicas, búsquedas)<br>• Se valorará haber trabajado con SAP o Business Central<br><br>¿Qué ofrecemos?<br>• Puesto estable en un
    equipo de seis personas<br>• Entrada flexible y viernes intensivos<br>• Seguro médico a partir del primer año<br>• Plan de formación a cargo de la empresa<br><br>El proceso consta de una llamada inicial,
    una breve prueba práctica y una entrevista con la directora financiera. Estamos comprometidos con la igualdad de oportunidades y valoramos todas las candidaturas con criterios objetivos. Si crees que
    encajas, ¡no dudes en inscribirte! Responderemos a todas las personas en un plazo máximo de quince días.<br><br>Sobre el equipo<br>Trabajarás junto a dos contables, una responsable de tesorería y el
    área de compras. Durante el primer mes tendrás a una compañera de referencia que te enseñará nuestros circuitos. Este año estamos implantando la factura electrónica, así que podrás proponer mejoras
    desde el principio.<br><br>
- title: TÉCNICO/A DE MANTENIMIENTO TURNO ROTATIVO
  company: Zumosa
  location: Molina de Segura (Murcia)
  date_posted: 14 may
  employment_type: Contrato de duración determinada, jornada completa
  town: Molina de Segura
  mode: Presencial
  pay: Salario no disponible
  labels:
    location:
    - Molina de Segura (Murcia)
    - Molina de Segura
    employment_type:
    - Contrato de duración determinada, jornada completa
    - Contrato de duración determinada
    - jornada completa
    salary: []
  body: Importante empresa del sector alimentario, Zumosa, se encuentra en la búsqueda de personal técnico para su planta de envasado, que cuenta con cinco líneas automatizadas y más de doscientos colaboradores.<br><br>Responsabilidades:<br>•
    Ejecutar el plan de mantenimiento preventivo de llenadoras, etiquetadoras y transportadores<br>• Diagnosticar y reparar averías eléctricas, mecánicas y neumáticas<br>• Registrar las intervenciones y
    los repuestos utilizados<br>• Colaborar en los cambios de formato y en la puesta en marcha de equipos nuevos<br>• Cumplir las normas de seguridad e inocuidad<br><br>Requisitos:<br>• Título técnico en
    electromecánica o afines<br>• Experiencia de 3 años en industria de proceso continuo<br>• Interpretación de planos eléctricos y nociones de PLC<br>• Disponibilidad para turnos rotativos<br><br>Se ofrece:<br>•
    Contratación directa por la compañía<br>• Comedor en planta y transporte de acercamiento<br>• Capacitación con los fabricantes de la maquinaria<br>• Descuento en productos<br><br>Buscamos a una persona
    proactiva, metódica y acostumbrada a trabajar en equipo. Quienes cumplan con el perfil deberán enviar su currículum actualizado, indicando disponibilidad de incorporación y dos referencias laborales.
    La empresa no solicita ningún pago durante el proceso de selección.<br><br>
