language: es
kind: listing
template: '<!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Empleo en {{q}} - Trabajo | Rastreo Empleo</title>{% for
  i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.d9716858.js">{% endfor %}<link rel="stylesheet" href="/static/main.d9716858.css"></head>

  <body><div id="hd"><a href="/">Rastreo</a><ul>{% for x in [''Pisos'', ''Coches'', ''Empleo'', ''Productos'', ''Mis alertas''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor
  %}</ul><form><input value="{{q}}"><button>Buscar</button></form></div><div id="wrapper"><div id="flt"><div><h4>Fecha</h4><ul>{% for x in [''Últimas 24 horas'', ''Últimos 7 días''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Salario mínimo</h4><ul>{% for x in [''12.000 €'', ''18.000 €'', ''24.000 €''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div><h4>Jornada</h4><ul>{% for x in [''Completa'', ''Parcial''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div id="col2"><h1>Ofertas
  de trabajo en {{q}}</h1><span>1-12 de 3.914</span><div class="afs"><span>Anuncios</span><a href="/clk?a=1">Cursos gratis para desempleados</a><p>Plazas limitadas. Infórmate hoy.</p></div><ul id="wrapper_lst">{%
  for r in rows %}<li><div class="itm js-itm"><div class="inf"><h4><a class="js-out" rel="nofollow" href="{{r.url|e}}">{{r.title|e}}</a></h4>{% if r.nw %}<span class="nw">Nuevo</span>{% endif %}<h5>{% if
  r.company %}<span>{{r.company|e}}</span> - {% endif %}<span>{{r.location|e}}</span></h5><div class="dsc"><p>...seleccionamos <b>{{r.title|e}}</b> para incorporación inmediata. Se valorará experiencia
  previa, vehículo propio y residencia en la zona...</p></div>{% if r.pay %}<span class="amt">{{r.pay|e}}</span>{% endif %}<div class="src"><small>{{r.date_posted|e}} en {{r.via}}</small><a href="#">Denunciar</a></div></div></div></li>{%
  endfor %}</ul><div class="alrt"><p>Recibe nuevas ofertas por email</p><input><button>Crear alerta</button></div><ul>{% for x in [''1'', ''2'', ''3'', ''4'', ''Siguiente''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></div><div id="ft"><div><h4>Búsquedas relacionadas</h4><ul>{% for x in [''camarero'', ''limpieza'', ''fin de semana'', ''sin experiencia'', ''media
  jornada''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Rastreo</h4><ul>{% for x in [''Quiénes somos'', ''Incluye tus anuncios'', ''Contacto'',
  ''Privacidad''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div>© 2016</div></body></html>'
pages:
- rows:
  - title: Dependienta 20h
    location: Dos Hermanas, Sevilla
    date_posted: hace 3 h 12 minutos
    pay: 900 € - 1.100 € al mes
    url: http://empleo.rastreo.example/redirect/id.4391374
    via: TablónJobs
    labels:
      salary:
      - min: 900
        max: 1100
        period: month
  - title: Repartidor con moto
    company: 100 Tapitas
    location: Sevilla
    date_posted: hace 1 día
    pay: 15.000 € al año
    url: http://empleo.rastreo.example/redirect/id.9985842
    via: TablónJobs
    labels:
      salary:
      - min: 15000
        max: 15000
        period: year
  - title: CARRETILLERO RETRÁCTIL
    company: Hoteles Albaida
    location: Jerez de la Frontera, Cádiz
    date_posted: hace 3 h 12 minutos
    pay: 900 € - 1.100 € al mes
    url: http://empleo.rastreo.example/redirect/id.4589624
    via: Empleate24
    labels:
      salary:
      - min: 900
        max: 1100
        period: month
  - title: Camarero/a de sala
    company: Adelco
    location: Huelva
    date_posted: hace 3 h 12 minutos
    pay: 900 € - 1.100 € al mes
    url: http://empleo.rastreo.example/redirect/id.5660995
    via: TablónJobs
    labels:
      salary:
      - min: 900
        max: 1100
        period: month
  - title: Programador PHP
    company: Eulan
    location: Jerez de la Frontera, Cádiz
    date_posted: hace 3 h 12 minutos
    pay: 15.000 € al año
    url: http://empleo.rastreo.example/redirect/id.1220026
    via: TablónJobs
    labels:
      salary:
      - min: 15000
        max: 15000
        period: year
  - title: Fisioterapeuta
    company: Hoteles Albaida
    location: Huelva
    date_posted: hace 3 h 12 minutos
    pay: 15.000 € al año
    url: http://empleo.rastreo.example/redirect/id.5277238
    via: TablónJobs
    labels:
      salary:
      - min: 15000
        max: 15000
        period: year
  - title: Soldador TIG
    company: iman2
    location: Córdoba
    date_posted: hace 6 días
    url: http://empleo.rastreo.example/redirect/id.9842256
    via: Curranet
    labels:
      salary: []
  - title: Ayudante de cocina
    company: Hoteles Albaida
    location: Sevilla
    date_posted: hace 6 días
    url: http://empleo.rastreo.example/redirect/id.6552874
    via: Empleate24
    labels:
      salary: []
  - title: Gerocultor/a
    location: Córdoba
    date_posted: hace 1 día
    pay: 15.000 € al año
    url: http://empleo.rastreo.example/redirect/id.9680782
    via: Curranet
    labels:
      salary:
      - min: 15000
        max: 15000
        period: year
  - title: Recepcionista con alemán
    company: Adelco
    location: Jerez de la Frontera, Cádiz
    date_posted: hace 30+ días
    pay: 15.000 € al año
    url: http://empleo.rastreo.example/redirect/id.2571670
    via: Empleate24
    nw: 1
    labels:
      salary:
      - min: 15000
        max: 15000
        period: year
  - title: Profesor de inglés nativo
    company: Eulan
    location: Córdoba
    date_posted: hace 1 día
    url: http://empleo.rastreo.example/redirect/id.1549305
    via: Empleate24
    nw: 1
    labels:
      salary: []
  - title: Teleoperador/a tardes
    company: Eulan
    location: Huelva
    date_posted: hace 1 día
    url: http://empleo.rastreo.example/redirect/id.7074191
    via: TablónJobs
    labels:
      salary: []
  n: 1
  q: Andalucía
- rows:
  - title: Gerocultor/a
    location: Huelva
    date_posted: hace 1 día
    url: http://empleo.rastreo.example/redirect/id.5608283
    via: Empleate24
    nw: 1
    labels:
      salary: []
  - title: CARRETILLERO RETRÁCTIL
    company: Adelco
    location: Jerez de la Frontera, Cádiz
    date_posted: hace 1 día
    url: http://empleo.rastreo.example/redirect/id.4231861
    via: Curranet
    nw: 1
    labels:
      salary: []
  - title: Fisioterapeuta
    location: Jerez de la Frontera, Cádiz
    date_posted: hace 6 días
    pay: 15.000 € al año
    url: http://empleo.rastreo.example/redirect/id.4788653
    via: Empleate24
    labels:
      salary:
      - min: 15000
        max: 15000
        period: year
  - title: Comercial autónomo energía
    company: Hoteles Albaida
    location: Jerez de la Frontera, Cádiz
    date_posted: hace 6 días
    url: http://empleo.rastreo.example/redirect/id.1454393
    via: TablónJobs
    labels:
      salary: []
  - title: Soldador TIG
    company: iman2
    location: Huelva
    date_posted: hace 3 h 12 minutos
    pay: 15.000 € al año
    url: http://empleo.rastreo.example/redirect/id.7826295
    via: TablónJobs
    labels:
      salary:
      - min: 15000
        max: 15000
        period: year
  - title: Ayudante de cocina
    location: Córdoba
    date_posted: hace 1 día
    pay: 15.000 € al año
    url: http://empleo.rastreo.example/redirect/id.5094368
    via: Empleate24
    labels:
      salary:
      - min: 15000
        max: 15000
        period: year
  - title: Recepcionista con alemán
    location: Dos Hermanas, Sevilla
    date_posted: hace 6 días
    pay: 900 € - 1.100 € al mes
    url: http://empleo.rastreo.example/redirect/id.7653069
    via: TablónJobs
    nw: 1
    labels:
      salary:
      - min: 900
        max: 1100
        period: month
  - title: Teleoperador/a tardes
    company: iman2
    location: Córdoba
    date_posted: hace 3 h 12 minutos
    url: http://empleo.rastreo.example/redirect/id.3004645
    via: Empleate24
    labels:
      salary: []
  n: 2
  q: Andalucía occidental
