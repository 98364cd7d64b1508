language: ca
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="ca"><head><meta charset="utf-8"><title>{{title|e}} | Teixit Feina</title><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body class="path-node"><a href="#main">Vés al contingut</a><header><a href="/">Teixit Feina</a><ul>{% for m in ['Notícies', 'Recursos', 'Agenda', 'Finançament', 'Feina', 'Fes voluntariat'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><form><input placeholder="Cerca"></form></header><main id="main"><div class="container"><nav>{% for m in ['Inici', 'Ofertes de feina'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</nav><div class="row"><div class="col-sm-8"><h1><span>{{title|e}}</span></h1><article class="node--oferta">{% for a,b in [("Nom de l'entitat",company),('Població',location),('Tipus de jornada',employment_type),('Retribució',pay),('Data de publicació',date_posted),('Data límit','30/09/2021')] if b %}<div class="field field--inline"><div class="field__label">{{a}}</div><div class="field__item">{{b}}</div></div>{% endfor %}<div class="field field--text-long"><div class="field__label">Descripció de l'oferta</div><div class="field__item"><!--[-->{{body}}<!--]--></div></div><a class="btn" href="mailto:seleccio@entitat.example">Inscriu-t'hi</a></article></div><aside class="col-sm-4"><h2>Darreres ofertes</h2>{% for r in [['Monitor/a de menjador', 'Esplai La Baldufa'], ['Tècnic/a de comunicació', 'Coop Llavor'], ['Integrador/a social', 'Fundació Recer']] %}<div class="views-row"><a href="/feina/{{loop.index}}">{{r[0]}}</a><div>{{r[1]}}</div><span>0{{loop.index}}/09/2021</span></div>{% endfor %}<h2>Butlletí</h2>{% for m in ['Adreça electrònica'] %}<div class="form-group"><label for="f{{loop.index}}">{{m}}</label><input id="f{{loop.index}}" name="f{{loop.index}}" type="text"></div>{% endfor %}</aside></div></div></main><footer><ul>{% for m in ['Qui som', 'Avís legal', 'Accessibilitat', 'Contacte'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul>Amb el suport de la Diputació</footer></body></html>
pages:
- title: Educador/a social
  company: Fundació Els Til·lers
  location: Santa Coloma de Gramenet
  date_posted: 13/09/2021
  employment_type: Jornada completa
  pay: 22.400 € bruts anuals
  labels:
    salary:
    - min: 22400
      max: 22400
      period: year
  body: |-
    <p>Fundació Els Til·lers treballa des de fa més de trenta anys per la inclusió d'infants, joves i famílies. Necessitem incorporar una persona com a Educador/a social per reforçar l'equip d'atenció comunitària.</p><p>La persona seleccionada dependrà de la coordinació del servei i treballarà en xarxa amb les escoles, els serveis socials i les associacions del barri.</p>
    <p><strong>Funcions</strong></p><ul><li>Acollir les persones participants i elaborar-ne el pla de treball individual</li><li>Programar, dinamitzar i avaluar activitats de grup</li><li>Fer el seguiment de les famílies mitjançant entrevistes periòdiques</li><li>Redactar informes, memòries i justificacions de subvencions</li><li>Acompanyar el voluntariat i l'alumnat en pràctiques</li></ul>
    <p><strong>Requisits</strong></p><ul><li>Grau en Educació Social, Treball Social, Pedagogia o equivalent</li><li>Experiència mínima de dos anys en tasques similars</li><li>Nivell C1 de català i domini de les eines ofimàtiques</li><li>Certificat negatiu del registre de delictes de naturalesa sexual</li></ul>
    <p><strong>Es valorarà</strong></p><ul><li>Formació en mediació i resolució de conflictes</li><li>Coneixements d'àrab, francès o anglès</li><li>Permís de conduir i coneixement del territori</li></ul>
    <p><strong>Què oferim</strong></p><p>Oferim formar part d'un equip estable, amb supervisió externa mensual, formació contínua i mesures de conciliació. L'horari inclou tres tardes a la setmana i alguna sortida puntual en dissabte.</p><p>La incorporació és immediata i comença amb dues setmanes d'acollida. Cal enviar el currículum i una carta de motivació indicant la referència de l'oferta. Només contactarem amb les candidatures preseleccionades. El procés es regeix pel nostre pla d'igualtat i les dades es conservaran durant un màxim d'un any.</p>
- title: Treballador/a social (suplència)
  company: Associació Pont de Barri
  location: Reus
  date_posted: 07/09/2021
  employment_type: Jornada parcial
  pay: Segons conveni
  labels:
    salary: []
  body: |-
    Associació Pont de Barri treballa des de fa més de trenta anys per la inclusió d'infants, joves i famílies. Necessitem incorporar una persona com a Treballador/a social (suplència) per reforçar l'equip d'atenció comunitària.<br><br>La persona seleccionada dependrà de la coordinació del servei i treballarà en xarxa amb les escoles, els serveis socials i les associacions del barri.<br><br>
    Funcions<br>- Acollir les persones participants i elaborar-ne el pla de treball individual<br>- Programar, dinamitzar i avaluar activitats de grup<br>- Fer el seguiment de les famílies mitjançant entrevistes periòdiques<br>- Redactar informes, memòries i justificacions de subvencions<br>- Acompanyar el voluntariat i l'alumnat en pràctiques<br><br>
    Requisits<br>- Grau en Educació Social, Treball Social, Pedagogia o equivalent<br>- Experiència mínima de dos anys en tasques similars<br>- Nivell C1 de català i domini de les eines ofimàtiques<br>- Certificat negatiu del registre de delictes de naturalesa sexual<br><br>
    Es valorarà<br>- Formació en mediació i resolució de conflictes<br>- Coneixements d'àrab, francès o anglès<br>- Permís de conduir i coneixement del territori<br><br>
    Què oferim<br>Oferim formar part d'un equip estable, amb supervisió externa mensual, formació contínua i mesures de conciliació. L'horari inclou tres tardes a la setmana i alguna sortida puntual en dissabte.<br><br>La incorporació és immediata i comença amb dues setmanes d'acollida. Cal enviar el currículum i una carta de motivació indicant la referència de l'oferta. Només contactarem amb les candidatures preseleccionades. El procés es regeix pel nostre pla d'igualtat i les dades es conservaran durant un màxim d'un any.<br><br>
