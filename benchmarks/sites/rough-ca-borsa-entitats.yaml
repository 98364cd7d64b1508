language: ca
kind: listing
template: '<!DOCTYPE html><html lang="ca"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Ofertes de feina | Xarxa Tercer Sector</title>{% for i in
  range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.df79b2b4.js">{% endfor %}<link rel="stylesheet" href="/static/main.df79b2b4.css"></head>

  <body><div id="__nuxt"><div class="v-application"><header class="v-app-bar"><ul>{% for x in [''Notícies'', ''Recursos'', ''Agenda'', ''Finançament'', ''Feina'', ''Fes voluntariat'', ''Publica una oferta'']
  %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><main class="v-main"><h1 class="text-h4">Feina</h1><p>Ofertes de les entitats socials, culturals i comunitàries
  de Catalunya.</p><div class="v-row">{% for x in [''Comarca'', ''Àmbit'', ''Jornada''] %}<div class="v-select"><label>{{x}}</label><input></div>{% endfor %}</div><div class="v-row" data-v-3fa81c7e="">{%
  for r in rows %}<div class="v-col-md-6 v-col-12" data-v-3fa81c7e=""><a class="v-card v-card--link" href="{{r.url|e}}"><div class="d-flex"><span class="text-caption">{{r.date_posted|e}}</span>{% if r.d
  %}<span class="v-chip">Destacada</span>{% endif %}</div><div class="text-overline">{{r.company|e}}</div><div class="v-card-title text-wrap">{{r.title|e}}</div><div class="v-card-text"><div><i class="mdi
  mdi-map-marker v-icon"></i> {{r.location|e}}</div>{% if r.employment_type %}<div><i class="mdi mdi-clock-outline v-icon"></i> {{r.employment_type|e}}</div>{% endif %}{% if r.pay %}<div><i class="mdi mdi-cash
  v-icon"></i> {{r.pay|e}}</div>{% endif %}<div class="text-error">Fins al {{r.fi}}</div></div></a></div>{% endfor %}</div><nav><ul>{% for x in [''1'', ''2'', ''3'', ''Següent''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></nav></main><footer class="v-footer"><div><h4>Àmbits</h4><ul>{% for x in [''Ambiental'', ''Comunitari'', ''Cultural'', ''Internacional'', ''Social'']
  %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Serveis</h4><ul>{% for x in [''Assessorament'', ''Formació'', ''Butlletins''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>La xarxa</h4><ul>{% for x in [''Qui som'', ''Contacte'', ''Avís legal'', ''Accessibilitat''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{%
  endfor %}</ul></div></footer></div></div></body></html>'
pages:
- rows:
  - title: Insertor/a laboral
    company: arrelem
    location: Mataró
    date_posted: 02/05/2025
    employment_type: Substitució
    url: /feina/oferta/4568342
    fi: 18/05/2025
    labels:
      salary: []
  - title: Tècnic/a de comunicació
    company: Esplaia't
    location: Reus
    date_posted: 05/05/2025
    employment_type: Jornada completa
    url: /feina/oferta/6079806
    fi: 01/06/2025
    labels:
      salary: []
  - title: Auxiliar administratiu/va
    company: Suma, SCCL
    location: Lleida
    date_posted: 29/04/2025
    employment_type: Jornada parcial
    url: /feina/oferta/3052690
    fi: 01/06/2025
    labels:
      salary: []
  - title: Treballador/a social
    company: Associació L'Ateneu del Rec
    location: L'Hospitalet de Llobregat
    date_posted: 05/05/2025
    employment_type: Substitució
    pay: 1.150 € bruts/mes
    url: /feina/oferta/3591184
    fi: 18/05/2025
    d: 1
    labels:
      salary:
      - min: 1150
        max: 1150
        period: month
  - title: Responsable de captació de fons
    company: Associació L'Ateneu del Rec
    location: Vic
    date_posted: 02/05/2025
    employment_type: Substitució
    url: /feina/oferta/7143536
    fi: 25/05/2025
    labels:
      salary: []
  - title: Dinamitzador/a comunitari/ària
    company: ACIDAM
    location: Reus
    date_posted: 06/05/2025
    url: /feina/oferta/3398789
    fi: 25/05/2025
    d: 1
    labels:
      salary: []
  - title: Cuiner/a
    company: ACIDAM
    location: Lleida
    date_posted: 06/05/2025
    url: /feina/oferta/5246444
    fi: 01/06/2025
    labels:
      salary: []
  - title: Monitor/a de menjador
    company: Fundació Tres Turons Nous
    location: Vic
    date_posted: 02/05/2025
    employment_type: Jornada completa
    pay: 1.150 € bruts/mes
    url: /feina/oferta/3302750
    fi: 25/05/2025
    labels:
      salary:
      - min: 1150
        max: 1150
        period: month
  - title: Educador/a de nit
    company: arrelem
    location: Mataró
    date_posted: 02/05/2025
    employment_type: Jornada completa
    pay: 1.150 € bruts/mes
    url: /feina/oferta/8847305
    fi: 01/06/2025
    d: 1
    labels:
      salary:
      - min: 1150
        max: 1150
        period: month
  - title: Integrador/a social caps de setmana
    company: Esplaia't
    location: Barcelona
    date_posted: 06/05/2025
    employment_type: Jornada completa
    url: /feina/oferta/4684072
    fi: 18/05/2025
    labels:
      salary: []
  - title: Psicòleg/òloga infantojuvenil
    company: ACIDAM
    location: Mataró
    date_posted: 29/04/2025
    employment_type: Jornada completa
    pay: 1.150 € bruts/mes
    url: /feina/oferta/2579162
    fi: 01/06/2025
    labels:
      salary:
      - min: 1150
        max: 1150
        period: month
  n: 1
- rows:
  - title: Insertor/a laboral
    company: arrelem
    location: Reus
    date_posted: 06/05/2025
    employment_type: Jornada parcial
    pay: 1.150 € bruts/mes
    url: /feina/oferta/2261153
    fi: 01/06/2025
    labels:
      salary:
      - min: 1150
        max: 1150
        period: month
  - title: Director/a de casal d'estiu
    company: Esplaia't
    location: L'Hospitalet de Llobregat
    date_posted: 05/05/2025
    employment_type: Substitució
    pay: 1.150 € bruts/mes
    url: /feina/oferta/4487522
    fi: 01/06/2025
    labels:
      salary:
      - min: 1150
        max: 1150
        period: month
  - title: Responsable de captació de fons
    company: Esplaia't
    location: Vic
    date_posted: 06/05/2025
    url: /feina/oferta/9398754
    fi: 25/05/2025
    labels:
      salary: []
  - title: Auxiliar administratiu/va
    company: Fundació Tres Turons Nous
    location: L'Hospitalet de Llobregat
    date_posted: 29/04/2025
    employment_type: Jornada completa
    pay: 23.400 € bruts anuals
    url: /feina/oferta/9339547
    fi: 18/05/2025
    labels:
      salary:
      - min: 23400
        max: 23400
        period: year
  - title: Treballador/a social
    company: ACIDAM
    location: Reus
    date_posted: 29/04/2025
    employment_type: Jornada parcial
    pay: 23.400 € bruts anuals
    url: /feina/oferta/4691411
    fi: 25/05/2025
    labels:
      salary:
      - min: 23400
        max: 23400
        period: year
  - title: Tècnic/a de comunicació
    company: Esplaia't
    location: Lleida
    date_posted: 06/05/2025
    employment_type: Jornada completa
    url: /feina/oferta/8599845
    fi: 18/05/2025
    labels:
      salary: []
  - title: Psicòleg/òloga infantojuvenil
    company: Suma, SCCL
    location: Lleida
    date_posted: 06/05/2025
    employment_type: Jornada parcial
    url: /feina/oferta/6584032
    fi: 01/06/2025
    labels:
      salary: []
  - title: Cuiner/a
    company: Suma, SCCL
    location: Lleida
    date_posted: 06/05/2025
    employment_type: Substitució
    pay: 23.400 € bruts anuals
    url: /feina/oferta/8549083
    fi: 18/05/2025
    d: 1
    labels:
      salary:
      - min: 23400
        max: 23400
        period: year
  n: 2
