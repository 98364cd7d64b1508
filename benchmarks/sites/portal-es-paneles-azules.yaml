language: es
kind: detail
template: |
  {% macro li(s) %}<ul class="list-plain">{% for x in s.split('|') %}<li><a class="lnk-nav" data-track="Nav-{{loop.index}}" href="//www.empleared.example/{{x|lower|replace(' ','-')}}.xhtml" title="{{x}}">{{x}}</a></li>{% endfor %}</ul>{% endmacro %}
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Oferta de empleo: {{title}} en {{town}} - EmpleaRed</title></head><body><header id="cab"><a href="/" class="logo">EmpleaRed</a><nav>{{li('Buscar empleo|Buscar empresas|Salarios|Formación|Acceso empresas|Acceso candidatos')}}</nav></header><div id="main-wrapper"><ul class="migas"><li><a href="/">Ofertas de empleo</a></li><li><a href="/p">{{prov}}</a></li><li><a href="/c">{{cat}}</a></li></ul>
  <div class="container"><div class="caja caja-default caja-rounded"><div class="row inner"><div class="col-8">{% if logo %}<div class="media-logo"><img src="/logos/{{logo}}" alt="Logo de {{company}}"></div>{% endif %}<h1 class="titular-xl" id="rellenoPuesto">{{title}}</h1><div class="subtitular"><a class="link" href="/empresa/em-i9754" title="Más ofertas en {{company}}">{{company}}</a>{% if logo %} <span class="estrellas">3,9</span> <a href="/opiniones">212 opiniones</a>{% endif %}</div><div class="row-matrioska"><div class="col-6"><ul class="list-puntos"><li><span>{{town}}</span>, <a href="/p">{{prov}}</a> (España)</li><li>{{modo}}</li><li>Publicada <span class="marcado">{{date_posted}}</span>{% if logo %} (Publicada de nuevo){% endif %}</li><li><span>{{pay}}</span></li></ul></div><div class="col-6"><ul class="list-puntos"><li><span>Experiencia mínima: {{exp}}</span></li><li><span>Tipo de contrato: {{employment_type}}</span></li></ul></div></div></div><div class="col-4"><a class="btn btn-primary" href="/inscripcion">Inscribirme en esta oferta</a><button>Guardar</button></div></div></div>
  <div class="row"><div class="col-8"><div class="caja caja-default"><div class="inner"><!--[--><h2>Requisitos</h2><ul class="list-plain">{% for k,v in req %}<li><h3 class="list-titulo">{{k}}</h3><span class="list-texto">{{v}}</span></li>{% endfor %}</ul><h2>Descripción</h2><div id="rellenoTexto">{{body}}</div><!--]--><ul class="list-plain border-top">{% for k,v in [('Categoría',cat),('Nivel','Empleado/a'),('Número de vacantes',vac),('Salario',pay)] %}<li><h3 class="list-titulo">{{k}}</h3><span class="list-texto">{{v}}</span></li>{% endfor %}</ul></div><div class="inner"><strong>{{insc}} inscritos a esta oferta para {{vac}} vacantes</strong><p>Nuestro consejo: inscríbete si tienes el perfil, puede que se ajuste más que el de otros inscritos.</p><a class="btn btn-primary" href="/inscripcion">Inscribirme en esta oferta</a><a href="/denuncia">Denunciar oferta</a></div></div></div>
  <aside class="col-4"><div class="caja"><h2>Ofertas similares</h2><ul>{% for t,c,l in [('Administrativo/a de compras','Grupo Almenara','Getafe'),('Mozo/a de almacén','Tempolab ETT','Paterna'),('Técnico/a de calidad','Envases Turia','Manises'),('Comercial B2B','Nexolia','Madrid')] %}<li><a href="/of-i{{loop.index}}a77">{{t}}</a><p>{{c}}</p><p class="small">{{l}} | Hace {{loop.index}}d</p></li>{% endfor %}</ul></div><div class="caja"><h2>Cursos recomendados</h2><a href="/curso">Máster en Dirección de Operaciones</a><p>Online · 1.950 €</p></div></aside></div></div></div>
  <footer><h4>Nosotros</h4>{{li('Ayuda|Seguridad|Condiciones legales|Política de privacidad|Uso del servicio|Política de cookies')}}<h4>Sobre EmpleaRed</h4>{{li('EmpleaRed hoy|Trabaja con nosotros|Ofertas de empleo|Orientación laboral|Indicadores|Prensa')}}{{li('Trabajo en Madrid|Trabajo en Barcelona|Trabajo en Valencia|Trabajo en Sevilla|Trabajo en Bilbao|Trabajo en Málaga')}}<p>© EmpleaRed 2022</p></footer></body></html>
pages:
- title: Técnico/a de mantenimiento electromecánico
  company: Conservas Valdeluna, S.A.
  logo: valdeluna.png
  town: Alzira
  prov: Valencia
  modo: Presencial
  date_posted: hace 3d
  pay: 'Salario: 24.000€ - 28.000€ Bruto/año'
  exp: al menos 2 años
  employment_type: indefinido, jornada completa
  cat: Profesiones, artes y oficios - Mantenimiento
  vac: 2
  insc: 47
  req: [[Estudios mínimos, Ciclo Formativo Grado Superior - Mecatrónica Industrial], [Experiencia mínima, Al menos 2 años], [Requisitos mínimos, '- Interpretación de esquemas eléctricos y neumáticos.<br>- Disponibilidad para trabajar a tres turnos.<br>- Vehículo propio.'], [Requisitos deseados, Conocimientos de autómatas y de soldadura en acero inoxidable.]]
  labels: {location: ["Alzira, Valencia (España)", "Alzira, Valencia", Alzira], date_posted: [hace 3d, Publicada hace 3d, Publicada hace 3d (Publicada de nuevo)], employment_type: ["indefinido, jornada completa", indefinido, jornada completa], salary: [{min: 24000, max: 28000, currency: EUR, period: year}]}
  body: |
    Somos una empresa familiar con más de sesenta años de historia dedicada a la elaboración de conservas vegetales, presente en veinte países. Por la puesta en marcha de una nueva línea de envasado, queremos ampliar nuestro equipo de mantenimiento.<br><br>¿Cuáles serán tus funciones?<br>- Ejecutar el plan de mantenimiento preventivo de llenadoras, cerradoras y autoclaves.<br>- Diagnosticar y reparar averías eléctricas, mecánicas y neumáticas.<br>- Realizar los cambios de formato junto con el personal de producción.<br>- Registrar las intervenciones en el GMAO y controlar el stock de repuestos.<br>- Proponer mejoras que reduzcan paradas y consumos.<br><br>¿Cómo es el equipo?<br>Te incorporarás a un departamento de catorce personas, con un jefe de turno y dos especialistas en automatización. Durante los tres primeros meses trabajarás en horario central junto a un compañero veterano para conocer las instalaciones, incluidas la sala de calderas, el frío industrial y la depuradora. Después pasarás a la rotación semanal de mañana, tarde y noche.<br><br>¿Qué te ofrecemos?<br>- Un puesto estable desde el primer día.<br>- Formación a cargo de la empresa con los fabricantes de la maquinaria.<br>- Pluses de nocturnidad y de festivos según convenio.<br>- Comedor subvencionado y descuento en nuestros productos.<br><br>Si te gusta resolver problemas y quieres crecer en una compañía en expansión, ¡inscríbete! Estamos comprometidos con la igualdad de oportunidades y todos nuestros procesos de selección se basan en criterios objetivos.
- title: Dependiente/a 20h campaña de verano
  company: Calzados Marisma
  town: Jerez de la Frontera
  prov: Cádiz
  modo: Presencial
  date_posted: el 12 de may
  pay: Salario no disponible
  exp: no requerida
  employment_type: de duración determinada, jornada parcial - tarde
  cat: Venta al detalle
  vac: 3
  insc: 386
  req: [[Estudios mínimos, Educación Secundaria Obligatoria], [Idiomas requeridos, Inglés - Nivel Intermedio]]
  labels: {location: ["Jerez de la Frontera, Cádiz (España)", "Jerez de la Frontera, Cádiz", Jerez de la Frontera], date_posted: [el 12 de may, 12 de may, Publicada el 12 de may], employment_type: ["de duración determinada, jornada parcial - tarde", de duración determinada, jornada parcial]}
  body: |
    <p>¿Te apasiona la moda y el trato con la gente? Buscamos refuerzos para nuestra tienda del centro del 15 de junio al 31 de agosto.</p><p>Te encargarás de asesorar a la clientela, cobrar en caja, recibir la mercancía y mantener la tienda y el almacén en orden. No necesitas experiencia: la primera semana estarás siempre con la encargada.</p><p><b>Tu día a día</b></p><ul><li>Dar la bienvenida a cada cliente y ayudarle a encontrar el modelo y la talla que necesita</li><li>Preparar los pedidos de la web que se recogen en tienda y tramitar cambios y devoluciones</li><li>Etiquetar y reponer el producto durante las rebajas</li><li>Colaborar en el montaje de escaparates siguiendo las pautas de la marca</li><li>Participar en la apertura, el cierre y el arqueo de caja</li></ul><p><b>Quiénes somos</b></p><p>Nacimos en 1981 como un pequeño taller de alpargatas y hoy contamos con dieciocho tiendas en Andalucía y Extremadura. Todo nuestro calzado se fabrica en España y la mayoría de nuestras encargadas empezaron con un contrato de verano como este. Buscamos personas puntuales, alegres y con ganas de aprender, capaces de atender también a los turistas que nos visitan.</p><p>El horario es de lunes a sábado por las tardes, con un día libre rotativo. Ofrecemos comisiones por objetivos, un 30% de descuento y posibilidades reales de continuar en la campaña de Navidad.</p>
