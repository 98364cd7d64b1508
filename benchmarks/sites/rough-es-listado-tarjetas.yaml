language: es
kind: listing
template: '<!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Ofertas de empleo en Colombia - página {{n}} | Imán Empleos</title>{%
  for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.eb644661.js">{% endfor %}<link rel="stylesheet" href="/static/main.eb644661.css"></head>

  <body><div id="__next"><header class="im-ui-header_q81xa"><ul>{% for x in [''Empleos'', ''Empresas'', ''Formación'', ''Blog'', ''Crear hoja de vida'', ''Iniciar sesión''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><main><aside><div><h4>Fecha de publicación</h4><ul>{% for x in [''Hoy'', ''Últimos 3 días'', ''Última semana''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Ciudad</h4><ul>{% for x in [''Bogotá'', ''Medellín'', ''Cali'', ''Barranquilla''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div><div><h4>Tipo de contrato</h4><ul>{% for x in [''Término indefinido'', ''Término fijo'', ''Obra o labor''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div></aside><section><h1 class="im-ui-summary_9ka2p">14.208 ofertas de empleo en Colombia</h1>{% for r in rows %}<div class="im-ui-card_1ot5k"><article class="im-ui-card_data_8vq2m">{%
  if r.u %}<span class="im-ui-badge_77s">Se requiere con urgencia</span>{% endif %}<span class="im-ui-text_l3a opacity-70">{{r.date_posted|e}}</span><h2 class="im-ui-text_b1c"><a href="{{r.url|e}}" title="{{r.title|e}}">{{r.title|e}}</a></h2><h3
  class="im-ui-text_l3a">{{r.company or ''Empresa confidencial''}}{% if r.employment_type %} | {{r.employment_type|e}}{% endif %}</h3><p class="im-ui-text_m2x">{{r.pay or ''Salario a convenir''}}</p><p
  class="im-ui-text_m2x">{{r.location|e}}</p></article><div class="im-ui-card_opts_x0"><button aria-label="Guardar"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12
  2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg></button><button>Compartir</button></div></div>{% if loop.index==5 %}<div class="im-ui-card_1ot5k"><h2>¿Aún sin
  hoja de vida?</h2><p>Créala gratis y deja que las empresas te encuentren.</p><a href="/registro">Comenzar</a></div>{% endif %}{% endfor %}<ul>{% for x in [''Anterior'', ''1'', ''2'', ''3'', ''Siguiente'']
  %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></section></main><footer><div><h4>Por cargo</h4><ul>{% for x in [''Asesor comercial'', ''Auxiliar de bodega'', ''Conductor'',
  ''Enfermera'', ''Contador''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Imán</h4><ul>{% for x in [''Quiénes somos'', ''Ayuda'', ''Tratamiento
  de datos''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>Vinculado a la red de prestadores del servicio público de empleo.</p></footer></div></body></html>'
pages:
- rows:
  - title: Cajero/a medio tiempo
    company: TCX
    location: Cali
    date_posted: Hace 4 días
    pay: $ 1.800.000
    url: /co/empleos/1670694
    u: 1
    labels:
      salary:
      - min: 1800000
        max: 1800000
  - title: Agente call center bilingüe
    company: Crepas & Co
    location: Rionegro
    date_posted: Hace 4 días
    employment_type: Obra o labor
    pay: $ 1.423.500
    url: /co/empleos/3289087
    u: 1
    labels:
      salary:
      - min: 1423500
        max: 1423500
  - title: Jefe de tienda
    company: Nutriva
    location: Itagüí
    date_posted: Hace 4 días
    employment_type: Término fijo
    pay: $ 2.000.000 a $ 2.600.000
    url: /co/empleos/7583192
    u: 1
    labels:
      salary:
      - min: 2000000
        max: 2600000
  - title: Analista de cartera
    company: konekta
    location: Medellín
    date_posted: Hace 2 semanas
    employment_type: Término fijo
    url: /co/empleos/1221514
    labels:
      salary: []
  - title: Desarrollador .NET
    company: konekta
    location: Cali
    date_posted: Hace 2 horas
    pay: $ 1.800.000
    url: /co/empleos/9058039
    labels:
      salary:
      - min: 1800000
        max: 1800000
  - title: Asesor(a) comercial externo
    company: konekta
    location: Rionegro
    date_posted: Hace 2 semanas
    employment_type: Término indefinido
    pay: $ 1.423.500
    url: /co/empleos/9934952
    labels:
      salary:
      - min: 1423500
        max: 1423500
  - title: Coordinador SST
    company: konekta
    location: Medellín
    date_posted: Hace 2 horas
    employment_type: Obra o labor
    pay: $ 2.000.000 a $ 2.600.000
    url: /co/empleos/5593394
    labels:
      salary:
      - min: 2000000
        max: 2600000
  - title: Regente de farmacia
    location: Rionegro
    date_posted: Hace 2 semanas
    employment_type: Término fijo
    pay: $ 1.800.000
    url: /co/empleos/5084777
    labels:
      company: null
      salary:
      - min: 1800000
        max: 1800000
  - title: Mercaimpulsadora
    company: Sumar Temporales S.A.S.
    location: Medellín
    date_posted: Hace 2 semanas
    employment_type: Obra o labor
    pay: $ 1.800.000
    url: /co/empleos/8957064
    u: 1
    labels:
      salary:
      - min: 1800000
        max: 1800000
  - title: Conductor C2
    company: TCX
    location: Cali
    date_posted: Hace 2 horas
    employment_type: Término fijo
    pay: $ 1.423.500
    url: /co/empleos/1616779
    u: 1
    labels:
      salary:
      - min: 1423500
        max: 1423500
  - title: Operario de producción
    company: Sumar Temporales S.A.S.
    location: Itagüí
    date_posted: Hace 2 semanas
    employment_type: Término fijo
    url: /co/empleos/5121493
    u: 1
    labels:
      salary: []
  - title: Auxiliar de bodega
    company: TCX
    location: Bogotá, D.C.
    date_posted: Hace 4 días
    employment_type: Término fijo
    pay: $ 1.423.500
    url: /co/empleos/9222829
    u: 1
    labels:
      salary:
      - min: 1423500
        max: 1423500
  n: 1
- rows:
  - title: Jefe de tienda
    company: Grupo Acierto
    location: Cali
    date_posted: Hace 4 días
    url: /co/empleos/2470265
    labels:
      salary: []
  - title: Cajero/a medio tiempo
    company: konekta
    location: Cali
    date_posted: Hace 1 día
    employment_type: Término fijo
    url: /co/empleos/5420475
    labels:
      salary: []
  - title: Agente call center bilingüe
    company: Sumar Temporales S.A.S.
    location: Itagüí
    date_posted: Hace 2 semanas
    pay: $ 1.423.500
    url: /co/empleos/7754466
    labels:
      salary:
      - min: 1423500
        max: 1423500
  - title: Conductor C2
    company: Sumar Temporales S.A.S.
    location: Rionegro
    date_posted: Hace 1 día
    pay: $ 2.000.000 a $ 2.600.000
    url: /co/empleos/6249188
    labels:
      salary:
      - min: 2000000
        max: 2600000
  - title: Coordinador SST
    company: Crepas & Co
    location: Medellín
    date_posted: Hace 2 semanas
    employment_type: Obra o labor
    pay: $ 1.423.500
    url: /co/empleos/3225798
    u: 1
    labels:
      salary:
      - min: 1423500
        max: 1423500
  - title: Auxiliar de bodega
    location: Bogotá, D.C.
    date_posted: Hace 2 semanas
    pay: $ 1.800.000
    url: /co/empleos/3177909
    u: 1
    labels:
      company: null
      salary:
      - min: 1800000
        max: 1800000
  - title: Mercaimpulsadora
    company: Crepas & Co
    location: Itagüí
    date_posted: Hace 2 semanas
    employment_type: Término fijo
    pay: $ 1.423.500
    url: /co/empleos/2375479
    labels:
      salary:
      - min: 1423500
        max: 1423500
  - title: Analista de cartera
    company: Sumar Temporales S.A.S.
    location: Rionegro
    date_posted: Hace 1 día
    pay: $ 2.000.000 a $ 2.600.000
    url: /co/empleos/8912299
    u: 1
    labels:
      salary:
      - min: 2000000
        max: 2600000
  - title: Auxiliar de enfermería
    company: Grupo Acierto
    location: Medellín
    date_posted: Hace 2 semanas
    employment_type: Término fijo
    pay: $ 1.800.000
    url: /co/empleos/5107893
    labels:
      salary:
      - min: 1800000
        max: 1800000
  n: 2
