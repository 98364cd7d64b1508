language: ca
kind: detail
template: '<!DOCTYPE html><html lang="ca"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Detall de l’oferta - Feina Oberta</title><meta name="description"
  content="El portal d’ocupació de Catalunya">{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.0f096bf9.js">{% endfor %}<link rel="stylesheet" href="/static/main.0f096bf9.css"></head>

  <body><app-root ng-version="15.2.9"><app-capcalera _ngcontent-ng-c210=""><h1 class="visually-hidden">Feina Oberta</h1><ul>{% for x in [''Inici'', ''Cerca ofertes'', ''Persones'', ''Empreses'', ''Ajuda'',
  ''Castellano'', ''Accedeix''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></app-capcalera><app-detall _nghost-ng-c377=""><div class="container ng-star-inserted"><a
  href="#/search">Torna als resultats</a><div class="row"><div class="col-lg-8"><span class="text-muted small">Ref. FO{{ref}}</span><h2 class="fw-bold mb-1" _ngcontent-ng-c377="">{{title|e}}</h2><div class="fs-5"
  _ngcontent-ng-c377="">{{company|e}}</div><div class="d-flex gap-3"><span><em class="bi bi-geo-alt"></em>{{location|e}}</span><span><em class="bi bi-calendar3"></em>{{date_posted|e}}</span><span><em class="bi
  bi-people"></em>1 lloc de treball</span></div><div class="d-lg-none"><button>Inscriu-t’hi</button></div><div class="card"><h3>Descripció de l’oferta</h3><div class="text-break" _ngcontent-ng-c377=""><!--[-->{{body}}<!--]--></div></div><div
  class="card"><h3>Condicions del lloc de treball</h3><ul><li class="ng-star-inserted">{{con}}</li><li class="ng-star-inserted">{{employment_type|e}}</li>{% if pay %}<li class="ng-star-inserted">{{pay|e}}</li>{%
  endif %}</ul></div></div><div class="col-lg-4 d-none d-lg-block"><div class="card"><b>{{title|e}}</b><p>Inscripcions obertes fins al 30/06/2024</p><button>Inscriu-t’hi</button><p>Per inscriure’t cal que
  tinguis el currículum publicat. Si necessites ajuda, demana cita a la teva oficina.</p></div></div></div></div></app-detall><footer><div><h4>Tràmits</h4><ul>{% for x in [''Demanda d’ocupació'', ''Cita
  prèvia'', ''Certificats''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Formació</h4><ul>{% for x in [''Cursos'', ''Acreditació de competències'',
  ''Garantia Juvenil''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Sobre el web</h4><ul>{% for x in [''Avís legal'', ''Accessibilitat'', ''Política
  de galetes'', ''Mapa web''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><p>Actuació cofinançada pel Fons Social Europeu.</p></footer></app-root></body></html>'
pages:
- title: EDUCADOR/A SOCIAL PER A CENTRE OBERT
  company: FUNDACIÓ L’ESQUELLA
  location: Salt (Gironès)
  date_posted: 03/06/2024
  employment_type: Jornada parcial tarda
  pay: Salari mensual brut des de '1250' fins a '1400'
  ref: '92318844'
  con: Contracte laboral temporal (6 mesos)
  labels:
    location:
    - Salt (Gironès)
    - Salt
    employment_type:
    - Jornada parcial tarda
    - Contracte laboral temporal (6 mesos)
    - Contracte laboral temporal
    - Jornada parcial
    salary:
    - min: 1250
      max: 1400
      period: month
  body: A FUNDACIÓ L’ESQUELLA acompanyem infants i joves en situació de vulnerabilitat des de fa més de vint-i-cinc anys. Busquem una persona per incorporar-se a l'equip del centre obert, que atén una seixantena
    de famílies del barri.<br><br>Funcions<br>• Elaborar i fer el seguiment dels plans educatius individuals<br>• Dinamitzar activitats de reforç escolar i de lleure<br>• Mantenir entrevistes periòdiques
    amb les famílies<br>• Coordinar-se amb els serveis socials, les escoles i els centres de salut<br>• Redactar informes i la memòria anual del projecte<br><br>Requisits<br>• Grau en Educació Social o
    habilitació equivalent<br>• Experiència mínima de dos anys amb adolescents<br>• Català i castellà parlats i escrits correctament<br>• Certificat negatiu de delictes de naturalesa sexual<br><br>Oferim<br>•
    Incorporació immediata a un equip consolidat<br>• Supervisió externa mensual i formació contínua<br>• Mesures de conciliació i dies de lliure disposició<br><br>Es valorarà el coneixement de l'àrab o
    de l'urdú, la formació en mediació i el carnet de conduir. Les persones interessades han d'enviar el currículum i una carta de motivació. L'entitat garanteix la igualtat d'oportunitats en tots els processos
    de selecció i només contactarà amb les candidatures que passin a la fase d'entrevista personal.<br><br>
- title: Tècnic/a de compres
  company: cartropack
  location: Igualada (Anoia)
  date_posted: 29/05/2024
  employment_type: Jornada completa
  ref: '92317102'
  con: Contracte laboral indefinit
  labels:
    location:
    - Igualada (Anoia)
    - Igualada
    employment_type:
    - Jornada completa
    - Contracte laboral indefinit
    salary: []
  body: <div><span>cartropack, empresa dedicada a la fabricació d'envasos de cartró, necessita reforçar el departament de compres arran de l'obertura d'una segona nau. Dependràs de la direcció d'operacions
    i treballaràs colze a colze amb producció.</span></div><div><br></div><div><b>Què faràs?</b></div><div><span>- Cercar, homologar i avaluar proveïdors de matèria primera</span></div><div><span>- Negociar
    preus, terminis de lliurament i condicions de pagament</span></div><div><span>- Planificar l'aprovisionament segons les previsions de venda</span></div><div><span>- Resoldre incidències de qualitat
    i de facturació</span></div><div><span>- Mantenir actualitzades les tarifes al programa de gestió</span></div><div><br></div><div><b>Què demanem?</b></div><div><span>- Cicle superior o grau en l'àmbit
    de l'empresa o la logística</span></div><div><span>- Tres anys d'experiència en entorns industrials</span></div><div><span>- Anglès fluid, el francès serà un punt a favor</span></div><div><span>- Vehicle
    propi per arribar al polígon</span></div><div><br></div><div><b>Què t'oferim?</b></div><div><span>- Un projecte estable en una empresa familiar en creixement</span></div><div><span>- Horari flexible
    i jornada intensiva a l'estiu</span></div><div><span>- Menjador subvencionat i mútua de salut</span></div><div><br></div><div><span>Busquem algú amb capacitat d'anàlisi, iniciativa i facilitat per tractar
    amb la gent. Durant els primers tres mesos tindràs un pla d'acollida que passa per totes les seccions de la fàbrica, perquè coneguis el producte de primera mà. Si t'hi veus, inscriu-t'hi i et trucarem
    al llarg de la setmana vinent per conèixer-te.</span></div><div><br></div>
