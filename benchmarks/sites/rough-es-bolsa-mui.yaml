language: es
kind: detail
template: '<!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Empleo de {{title|e}} en {{location|e}} | MXT</title><meta
  property="og:title" content="{{title|e}}"><meta name="description" content="Vacante de {{title|e}}. Postúlate hoy en MXT Mundo Laboral">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.6bf2eccc.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.6bf2eccc.css"></head>

  <body><div id="__next"><div class="c012 c017"><ul>{% for x in [''Buscar empleos'', ''Sueldos'', ''Blog'', ''Cursos'', ''Iniciar sesión'', ''Crear cuenta'', ''Soy reclutador''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div class="c0141 c0143"><div class="c0150"><div class="c0188"><p class="c0161 c0166 c0179">{{date_posted|e}}</p>{% if rec %}<span class="c0203">Recomendada</span>{%
  endif %}</div><p class="c0161 c0163 c0174">{{title|e}}</p><p class="c0161 c0165">{{pay|e}}</p><div class="c0188"><a href="/empleos/bolsa-de-trabajo-x/"><span class="c0161 c0167">{{company|e}}</span></a>{%
  if rec %}<span class="c0209"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg>
  Empresa verificada</span>{% endif %}<span> en </span><a href="/empleos/en-x/">{{location|e}}</a></div><button class="c0221">Postularme</button><div class="c0230"><p class="c0161">Si el reclutador te contacta
  podrás conocer más sobre el proceso</p></div><p class="c0161 c0164">Sobre el empleo</p>{% for a,b in [(''Categoría:'',cat),(''Educación mínima requerida:'',''Técnico titulado'')] %}<div class="c0188"><span
  class="c0167">{{a}}</span><a href="/empleos/c">{{b}}</a></div>{% endfor %}<p class="c0161 c0164">Detalles</p>{% for a,b in [(''Contratación:'',con),(''Horario:'',hor),(''Espacio de trabajo:'',''Presencial'')]
  %}<div class="c0188"><span class="c0167">{{a}}</span><span class="c0168">{{b}}</span></div>{% endfor %}<p class="c0161 c0164">Descripción</p><div class="c0244"><div><!--[-->{{body}}<!--]--></div></div><div
  class="c0230"><p><b>Recuerda que ningún reclutador puede pedirte dinero</b> a cambio de una entrevista o un puesto. Asimismo, evita realizar pagos o compartir información financiera con las empresas.</p></div><p
  class="c0179">ID: 18470233</p></div><div class="c0151"><p class="c0164">Vacantes similares</p>{% for x in [[''Jefe de turno'', ''$22,000 Mensual'', ''Lacto Bajío''], [''Auxiliar de cuentas por pagar'',
  ''$12,000 - $14,000 Mensual'', ''GRUPO 4G''], [''Mecánico industrial'', ''$16,500 Mensual'', ''Envasa'']] %}<div class="c0260"><label>Ayer</label><h2><a href="/empleo/oferta/{{loop.index}}">{{x[0]}}</a></h2><span>{{x[1]}}</span><div>{{x[2]}}</div></div>{%
  endfor %}</div></div><div class="c0301">{% for x in [''CDMX'', ''Jalisco'', ''Nuevo León'', ''Puebla'', ''Querétaro'', ''Sonora'', ''Yucatán'', ''Guanajuato'', ''Coahuila'', ''Veracruz'', ''Sinaloa'',
  ''Hidalgo''] %}<a href="/empleos/en-{{loop.index}}/">Empleos en {{x}}</a>{% endfor %}<div><h4>Candidatos</h4><ul>{% for x in [''Ayuda'', ''Crear currículo'', ''App móvil''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Empresas</h4><ul>{% for x in [''Publicar vacante'', ''Precios''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div><h4>MXT</h4><ul>{% for x in [''Acerca de'', ''Aviso de privacidad'', ''Términos''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>©
  2021 MXT Mundo Laboral</p></div></div></body></html>'
pages:
- title: Técnico de mantenimiento electromecánico
  company: JUGOMEX
  location: El Marqués, Querétaro
  date_posted: Hace 5 días
  employment_type: Tiempo completo
  pay: $15,000 - $18,000 Mensual
  rec: 1
  cat: Manufactura - Producción - Operación
  con: Permanente
  hor: Tiempo completo
  labels:
    employment_type:
    - Tiempo completo
    - Permanente
    - Permanente, Tiempo completo
    salary:
    - min: 15000
      max: 18000
      period: month
  body: <div><span>Importante empresa del sector alimentario, JUGOMEX, se encuentra en la búsqueda de personal técnico para su planta de envasado, que cuenta con cinco líneas automatizadas y más de doscientos
    colaboradores.</span></div><div><br></div><div><b>Responsabilidades:</b></div><div><span>- Ejecutar el plan de mantenimiento preventivo de llenadoras, etiquetadoras y transportadores</span></div><div><span>-
    Diagnosticar y reparar averías eléctricas, mecánicas y neumáticas</span></div><div><span>- Registrar las intervenciones y los repuestos utilizados</span></div><div><span>- Colaborar en los cambios de
    formato y en la puesta en marcha de equipos nuevos</span></div><div><span>- Cumplir las normas de seguridad e inocuidad</span></div><div><br></div><div><b>Requisitos:</b></div><div><span>- Título técnico
    en electromecánica o afines</span></div><div><span>- Experiencia de 3 años en industria de proceso continuo</span></div><div><span>- Interpretación de planos eléctricos y nociones de PLC</span></div><div><span>-
    Disponibilidad para turnos rotativos</span></div><div><br></div><div><b>Se ofrece:</b></div><div><span>- Contratación directa por la compañía</span></div><div><span>- Comedor en planta y transporte
    de acercamiento</span></div><div><span>- Capacitación con los fabricantes de la maquinaria</span></div><div><span>- Descuento en productos</span></div><div><br></div><div><span>Buscamos a una persona
    proactiva, metódica y acostumbrada a trabajar en equipo. Quienes cumplan con el perfil deberán enviar su currículum actualizado, indicando disponibilidad de incorporación y dos referencias laborales.
    La empresa no solicita ningún pago durante el proceso de selección.</span></div><div><br></div>
- title: AUXILIAR CONTABLE
  company: Provee3
  location: Tlalnepantla de Baz, Edo. Méx.
  date_posted: 23 de sep
  employment_type: Medio tiempo
  pay: Sueldo no mostrado por la empresa
  cat: Contabilidad - Finanzas
  con: Temporal
  hor: Medio tiempo
  labels:
    employment_type:
    - Medio tiempo
    - Temporal
    - Temporal, Medio tiempo
    salary: []
  body: <p>En Provee3 llevamos más de veinte años distribuyendo material para hostelería. Por crecimiento del departamento financiero, queremos incorporar a una persona organizada y con ganas de quedarse.</p><p><b><u>¿Qué
    harás?</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Contabilización de facturas de proveedores y acreedores</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Conciliaciones bancarias
    y previsión semanal de tesorería</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Seguimiento de cobros y reclamación de impagados</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Preparación
    de impuestos junto con la asesoría externa</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Apoyo en los cierres mensuales y en la auditoría anual</span></p><p><b><u>¿Qué buscamos?</u></b></p><p><span
    style="font-size:10pt">·&nbsp;&nbsp;Formación en Administración y Finanzas o similar</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Experiencia mínima de dos años en un puesto parecido</span></p><p><span
    style="font-size:10pt">·&nbsp;&nbsp;Nivel alto de Excel (tablas dinámicas, búsquedas)</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Se valorará haber trabajado con SAP o Business Central</span></p><p><b><u>¿Qué
    ofrecemos?</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Puesto estable en un equipo de seis personas</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Entrada flexible y viernes intensivos</span></p><p><span
    style="font-size:10pt">·&nbsp;&nbsp;Seguro médico a partir del primer año</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Plan de formación a cargo de la empresa</span></p><p>El proceso consta
    de una llamada inicial, una breve prueba práctica y una entrevista con la directora financiera. Estamos comprometidos con la igualdad de oportunidades y valoramos todas las candidaturas con criterios
    objetivos. Si crees que encajas, ¡no dudes en inscribirte! Responderemos a todas las personas en un plazo máximo de quince días.</p><p><b><u>Sobre el equipo</u></b></p><p>Trabajarás junto a dos contables,
    una responsable de tesorería y el área de compras. Durante el primer mes tendrás a una compañera de referencia que te enseñará nuestros circuitos. Este año estamos implantando la factura electrónica,
    así que podrás proponer mejoras desde el principio.</p>
