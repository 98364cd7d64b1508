language: es
kind: detail
template: '<!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}}{% if company %} - {{company|e}}{% endif %} |
  Empleorama</title><meta name="description" content="Postulate al empleo de {{title|e}} en {{location|e}}. Encontrá más trabajos en Empleorama">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.448fdee2.js">{%
  endfor %}<link rel="stylesheet" href="/static/main.448fdee2.css"></head>

  <body><div id="root"><div class="sc-kAzzGZ fQbXcn"><a href="/"><img alt="Empleorama"></a><ul>{% for x in [''Buscar empleo por puesto'', ''Jóvenes profesionales'', ''Puestos ejecutivos'', ''Empresas'',
  ''Salarios'', ''Blog'', ''Publicar gratis'', ''Crear cuenta'', ''Ingresar''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div class="sc-hmXxyW bLtRwe"><a
  href="/empleos.html"><i name="icon-light-arrow-left"></i>Volver al listado</a><div class="sc-jTzLTN kPoeRa"><h1 class="sc-fjdhpY gHnTqa">{{title|e}}</h1><div class="sc-cSHVUH"><a href="/perfiles/e_1219"><div
  class="sc-chPdSW dRweQ">{{company or ''Confidencial''}}</div></a>{% if company %}<span>4.1</span><button>Seguir empresa</button>{% endif %}</div></div><div class="sc-kgoBCg"><div role="tablist">{% for
  x in [''Aviso'', ''Empresa'', ''Avisos relacionados''] %}<button>{{x}}</button>{% endfor %}</div><div class="sc-kGXeey iUyTb"><div class="sc-kpOJdY"><i name="icon-light-calendar"></i><h2 class="sc-dxgOiR
  eWqPl">{{date_posted|e}}</h2></div><div class="sc-kpOJdY"><i name="icon-light-location-pin"></i><a href="/en-x/empleos.html"><h2 class="sc-dxgOiR eWqPl">{{location|e}}</h2></a></div></div><div class="sc-ckVGcY"><h3>Descripción
  del puesto</h3><div class="sc-jKJlTf hYtRe"><!--[-->{{body}}<!--]--></div><ul class="sc-eNQAEK">{% for i,v in [(''office'',mode),(''cube'',area),(''clock'',employment_type),(''money'',pay),(''award'',''Semi
  Sr''),(''people'',''1 vacante disponible'')] if v %}<li class="sc-hMqMXt"><i name="icon-light-{{i}}"></i><p class="sc-kEYyzG">{{v}}</p></li>{% endfor %}</ul><p class="sc-iAyFgx">El contenido de este aviso
  es de propiedad del anunciante. Los requisitos de la posición son definidos y administrados por el anunciante sin que Empleorama sea responsable por ello.</p></div></div><div class="sc-hSdWYp"><p>{{title|e}}</p><label>Sueldo
  pretendido (bruto)</label><input placeholder="$"><button>Postularme</button></div><div><h2>Empleos relacionados</h2>{% for x in [[''Analista Funcional'', ''Nubi'', ''Capital Federal''], [''Oficial Electricista'',
  ''Grupo Gestar'', ''Pilar''], [''Líder Técnico'', ''7puentes sur'', ''Vicente López''], [''Supervisor de Planta'', ''Confidencial'', ''Zárate'']] %}<a class="sc-eHgmQM" href="/empleos/111{{loop.index}}.html"><h3>Publicado
  hace {{loop.index+3}} días</h3><h2>{{x[0]}}</h2><h3>{{x[1]}}</h3><h3>{{x[2]}}, Buenos Aires</h3></a>{% endfor %}</div></div><div class="sc-cvbbAZ"><div><h4>Candidatos</h4><ul>{% for x in [''Preguntas
  frecuentes'', ''Empleos por área'', ''Empleos por provincia''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Países</h4><ul>{% for x in [''Argentina'',
  ''Chile'', ''Ecuador'', ''Panamá'', ''Perú'', ''Venezuela''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Legales</h4><ul>{% for x in [''Términos
  y condiciones'', ''Política de privacidad'', ''Defensa del consumidor''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div></div></body></html>'
pages:
- title: Desarrollador/a Frontend React Ssr
  company: ualí
  location: Capital Federal, Buenos Aires, Argentina
  date_posted: Publicado hace 2 días
  employment_type: Full-time, Indeterminado
  mode: Híbrido
  area: Programación
  labels:
    date_posted:
    - Publicado hace 2 días
    - hace 2 días
    employment_type:
    - Full-time, Indeterminado
    - Full-time
    salary: []
  body: '<p><strong>Sobre nosotros</strong></p><p>Somos ualí, una compañía de tecnología que ayuda a miles de comercios a cobrar y gestionar su inventario desde el teléfono. Trabajamos en equipos pequeños
    y publicamos cambios todos los días.</p><p><strong>Funciones del cargo</strong></p><ul><li><p>Desarrollar nuevas funcionalidades del panel de clientes con React y TypeScript</p></li><li><p>Mantener
    la librería de componentes junto al equipo de diseño</p></li><li><p>Escribir pruebas automatizadas y participar en revisiones de código</p></li><li><p>Medir y mejorar el rendimiento en dispositivos
    de gama baja</p></li><li><p>Acompañar a perfiles junior en su crecimiento</p></li></ul><p><strong>Requisitos</strong></p><ul><li><p>Tres años o más de experiencia en aplicaciones web en producción</p></li><li><p>Dominio
    de HTML, CSS y accesibilidad</p></li><li><p>Manejo de Git, APIs REST e integración continua</p></li><li><p>Inglés suficiente para leer documentación técnica</p></li></ul><p><strong>Deseable</strong></p><p>Conocimientos
    de Node.js, experiencia previa en medios de pago y haber contribuido a proyectos de código abierto. No es excluyente: nos importa más cómo razonas que la lista de herramientas que conoces.</p><p><strong>Beneficios</strong></p><ul><li><p>Equipo
    de trabajo a elección</p></li><li><p>Cinco días libres adicionales al año</p></li><li><p>Presupuesto para cursos y conferencias</p></li><li><p>Revisión salarial cada doce meses</p></li><li><p>Clases
    de idiomas dos veces por semana en horario laboral y día libre por tu cumpleaños</p></li></ul><p><strong>Proceso de selección</strong></p><p>Primero conversaremos media hora para conocernos. Después
    resolverás un ejercicio en pareja con alguien del equipo y, por último, hablarás con la responsable de ingeniería. No pedimos tareas para hacer en casa y siempre entregamos comentarios al terminar,
    sea cual sea el resultado.</p>'
- title: Técnico Electromecánico - Zona Norte
  location: Tortuguitas, Buenos Aires, Argentina
  date_posted: Publicado hace más de 15 días
  employment_type: Full-time, Temporario
  pay: $1.250.000 por mes
  who: líder en su rubro
  mode: Presencial
  area: Mantenimiento
  labels:
    company: null
    date_posted:
    - Publicado hace más de 15 días
    - hace más de 15 días
    employment_type:
    - Full-time, Temporario
    - Full-time
    - Temporario
    salary:
    - min: 1250000
      max: 1250000
      period: month
  body: <p>Importante empresa del sector alimentario, líder en su rubro, se encuentra en la búsqueda de personal técnico para su planta de envasado, que cuenta con cinco líneas automatizadas y más de doscientos
    colaboradores.</p><p><b><u>Responsabilidades:</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Ejecutar el plan de mantenimiento preventivo de llenadoras, etiquetadoras y transportadores</span></p><p><span
    style="font-size:10pt">·&nbsp;&nbsp;Diagnosticar y reparar averías eléctricas, mecánicas y neumáticas</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Registrar las intervenciones y los repuestos
    utilizados</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Colaborar en los cambios de formato y en la puesta en marcha de equipos nuevos</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Cumplir
    las normas de seguridad e inocuidad</span></p><p><b><u>Requisitos:</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Título técnico en electromecánica o afines</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Experiencia
    de 3 años en industria de proceso continuo</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Interpretación de planos eléctricos y nociones de PLC</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Disponibilidad
    para turnos rotativos</span></p><p><b><u>Se ofrece:</u></b></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Contratación directa por la compañía</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Comedor
    en planta y transporte de acercamiento</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Capacitación con los fabricantes de la maquinaria</span></p><p><span style="font-size:10pt">·&nbsp;&nbsp;Descuento
    en productos</span></p><p>Buscamos a una persona proactiva, metódica y acostumbrada a trabajar en equipo. Quienes cumplan con el perfil deberán enviar su currículum actualizado, indicando disponibilidad
    de incorporación y dos referencias laborales. La empresa no solicita ningún pago durante el proceso de selección.</p>
