language: ca
kind: listing
template: |
  <!DOCTYPE html><html lang="ca" dir="ltr"><head><meta charset="utf-8"><meta name="Generator" content="Drupal 9 (https://www.drupal.org)"><title>Borsa de feina | Coordinadora d'Entitats Terra Endins</title></head>
  <body class="path-feina"><a href="#main-content" class="visually-hidden focusable">Vés al contingut</a><div class="dialog-off-canvas-main-canvas"><header><a href="/" rel="home"><img src="/themes/custom/cete/logo.svg" alt="Coordinadora d'Entitats Terra Endins"></a><nav id="block-principal"><ul class="menu">{% for m in ["Qui som","Entitats","Notícies","Formació","Subvencions","Voluntariat","Borsa de feina","Assessorament","Fes un donatiu"] %}<li class="menu-item"><a href="/node/{{ loop.index }}">{{ m }}</a></li>{% endfor %}</ul></nav></header>
  <main><a id="main-content"></a><nav class="breadcrumb"><ol><li><a href="/">Inici</a></li><li>Borsa de feina</li></ol></nav><div class="layout-content"><h1 class="page-title">Borsa de feina</h1><div class="view view-feina view-display-id-page_1"><div class="view-header"><p>Ofertes de les entitats sòcies. La Coordinadora no intervé en els processos de selecció.</p></div>
  <div class="view-filters"><form class="views-exposed-form" action="/feina"><label for="edit-comarca">Comarca</label><select id="edit-comarca" name="comarca">{% for m in ["- Qualsevol -","Alt Urgell","Bages","Baix Empordà","Berguedà","Osona","Ribera d'Ebre","Ripollès","Segarra","Solsonès","Urgell"] %}<option>{{ m }}</option>{% endfor %}</select><input type="submit" value="Aplica"></form></div>
  <div class="view-content">{% for r in rows %}<div class="views-row"><div class="views-field views-field-created"><span class="field-content">Publicada el {{ r.date_posted }}</span></div><div class="views-field views-field-title"><h3 class="field-content"><a href="{{ r.url }}" hreflang="ca">{{ r.title }}</a></h3></div><div class="views-field views-field-nothing"><span class="field-content"><strong>{{ r.company }}</strong> | {{ r.location }}</span></div><div class="views-field views-field-nothing-1"><span class="field-content">Contracte: {{ r.employment_type }}<br>{% if r.pay %}Sou: {{ r.pay }}<br>{% endif %}Data límit: {{ r.closes }}</span></div><div class="views-field views-field-view-node"><a href="{{ r.url }}">Llegeix-ne més</a></div></div>
  {% endfor %}</div><nav class="pager"><ul class="pager__items"><li class="pager__item"><a href="?page=0">1</a></li><li class="pager__item"><a href="?page=1">2</a></li>{% if page == 1 %}<li class="pager__item pager__item--next"><a href="?page=1" rel="next">Següent ›</a></li>{% endif %}</ul></nav></div></div>
  <aside class="layout-sidebar-second"><div class="block block-views"><h2>Darreres notícies</h2>{% for d, t in [("19/09/2023","Oberta la convocatòria d'ajuts per a locals socials"),("12/09/2023","El sector reclama actualitzar les tarifes"),("04/09/2023","Nou curs de comptabilitat per a juntes")] %}<div class="views-row"><div class="views-field views-field-created"><span class="field-content">{{ d }}</span></div><div class="views-field views-field-title"><span class="field-content"><a href="/noticies/{{ 310 + loop.index }}">{{ t }}</a></span></div></div>{% endfor %}</div><div class="block"><h2>Ets una entitat?</h2><p><a href="/node/add/oferta">Publica la teva oferta</a> de franc.</p></div></aside></main>
  <footer><p>Coordinadora d'Entitats Terra Endins · Carrer dels Tints, 9 · 08999 Vilanera de Segarra</p><a href="/avis-legal">Avís legal</a> <a href="/galetes">Galetes</a></footer></div></body></html>
pages:
- page: 1
  rows:
  - title: Educador/a social per a pis tutelat
    company: Fundació El Redós de Ponent
    location: Tàrrega
    employment_type: Indefinit
    pay: 22.400 € bruts anuals
    date_posted: 18/09/2023
    closes: 06/10/2023
    url: /feina/oferta/7731
    labels:
      date_posted: [18/09/2023, Publicada el 18/09/2023, '2023-09-18']
      salary:
      - {min: 22400, max: 22400, currency: EUR, period: year}
  - title: Xofer de transport adaptat
    company: Associació Camins Oberts
    location: Solsona
    employment_type: Substitució
    pay: Segons conveni
    date_posted: 18/09/2023
    closes: 25/09/2023
    url: /feina/oferta/7727
    labels:
      date_posted: [18/09/2023, Publicada el 18/09/2023, '2023-09-18']
      salary: []
  - title: Tècnic/a de captació de fons
    company: Lliga Solidària del Cardener
    location: Manresa
    employment_type: Indefinit
    pay: Entre 24.000 i 27.000 € bruts anuals
    date_posted: 15/09/2023
    closes: 15/10/2023
    url: /feina/oferta/7723
    labels:
      date_posted: [15/09/2023, Publicada el 15/09/2023, '2023-09-15']
      salary:
      - {min: 24000, max: 27000, currency: EUR, period: year}
  - title: Monitor/a de menjador escolar
    company: Esplai La Baldufa Verda
    location: Sant Joan de les Abadesses
    employment_type: Fix discontinu
    pay: 9,80 €/hora
    date_posted: 14/09/2023
    closes: 22/09/2023
    url: /feina/oferta/7719
    labels:
      date_posted: [14/09/2023, Publicada el 14/09/2023, '2023-09-14']
      salary:
      - {min: 9.8, max: 9.8, currency: EUR, period: hour}
  - title: Encarregat/da d'hort d'inserció
    company: Terra i Feina, SCCL
    location: Móra d'Ebre
    employment_type: Temporal
    pay: ''
    date_posted: 13/09/2023
    closes: 30/09/2023
    url: /feina/oferta/7715
    labels:
      date_posted: [13/09/2023, Publicada el 13/09/2023, '2023-09-13']
      salary: []
- page: 2
  rows:
  - title: Logopeda
    company: Fundació Primers Passos del Pirineu
    location: La Seu d'Urgell
    employment_type: Indefinit
    pay: 1.690 € bruts/mes
    date_posted: 12/09/2023
    closes: 02/10/2023
    url: /feina/oferta/7711
    labels:
      date_posted: [12/09/2023, Publicada el 12/09/2023, '2023-09-12']
      salary:
      - {min: 1690, max: 1690, currency: EUR, period: month}
  - title: Treballador/a familiar
    company: Cures a Casa, SCCL
    location: Berga
    employment_type: Temporal
    pay: Segons conveni
    date_posted: 08/09/2023
    closes: 29/09/2023
    url: /feina/oferta/7707
    labels:
      date_posted: [08/09/2023, Publicada el 08/09/2023, '2023-09-08']
      salary: []
  - title: Treballador/a familiar
    company: Cures a Casa, SCCL
    location: Gironella
    employment_type: Indefinit
    pay: Segons conveni
    date_posted: 08/09/2023
    closes: 29/09/2023
    url: /feina/oferta/7703
    labels:
      date_posted: [08/09/2023, Publicada el 08/09/2023, '2023-09-08']
      salary: []
  - title: Responsable de magatzem d'aliments
    company: Rebost Comú de la Plana
    location: Vic
    employment_type: Indefinit
    pay: 20.150 € bruts anuals
    date_posted: 06/09/2023
    closes: 27/09/2023
    url: /feina/oferta/7699
    labels:
      date_posted: [06/09/2023, Publicada el 06/09/2023, '2023-09-06']
      salary:
      - {min: 20150, max: 20150, currency: EUR, period: year}
  - title: Mediador/a intercultural (àrab i amazic)
    company: Associació Pont de Veus
    location: Palafrugell
    employment_type: Temporal
    pay: ''
    date_posted: 05/09/2023
    closes: 26/09/2023
    url: /feina/oferta/7695
    labels:
      date_posted: [05/09/2023, Publicada el 05/09/2023, '2023-09-05']
      salary: []
  - title: Auxiliar administratiu/iva
    company: Fundació El Redós de Ponent
    location: Cervera
    employment_type: Pràctiques
    pay: 1.260 € bruts/mes
    date_posted: 01/09/2023
    closes: 24/09/2023
    url: /feina/oferta/7691
    labels:
      date_posted: [01/09/2023, Publicada el 01/09/2023, '2023-09-01']
      salary:
      - {min: 1260, max: 1260, currency: EUR, period: month}
