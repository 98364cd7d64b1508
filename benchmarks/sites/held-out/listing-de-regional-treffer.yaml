language: de
kind: listing
template: |
  <!DOCTYPE html><html lang="de"><head><meta charset="utf-8"><title>Aktuelle Jobs in Oberfranken | mainlandjobs</title></head><body><header><a href="/"><img alt="mainlandjobs – der Stellenmarkt Ihrer Tageszeitung" src="/l.svg"></a><nav>{% for m in 'Jobs finden|Firmenprofile|Ausbildung|Ratgeber|Merkliste|Anzeige schalten'.split('|') %}<a class="mainnav__link" href="/{{m|lower|replace(' ','-')}}">{{m}}</a>{% endfor %}</nav></header><form class="suche"><input placeholder="Was? (Beruf, Stichwort)"><input placeholder="Wo? (Ort, PLZ)"><select><option>25 km</option><option>50 km</option></select><button>Jobs finden</button></form><main><div class="facetten"><h3>Berufsfeld</h3><ul>{% for m in 'Büro und Verwaltung|Handwerk|Pflege und Medizin|IT|Transport und Logistik|Vertrieb|Soziales'.split('|') %}<li><a href="/jobs/f{{loop.index}}">{{m}} <span>{{loop.revindex*47}}</span></a></li>{% endfor %}</ul></div><section><h1>1.316 Stellenangebote in Oberfranken</h1>{% for r in rows %}<article class="treffer{% if loop.first %} treffer--top{% endif %}"><div class="treffer__logo"><img src="/logos/{{loop.index}}.png" alt="Logo {{r.company}}"></div><div class="treffer__text">{% if loop.first %}<span class="stoerer">Top-Job</span>{% endif %}<a href="{{r.url}}"><h2>{{r.title}}</h2></a><div class="treffer__inserent">{{r.company}}</div><ul class="treffer__merkmale"><li><svg><use href="#i-marker"/></svg>{{r.location}}</li>{% if r.employment_type %}<li><svg><use href="#i-uhr"/></svg>{{r.employment_type}}</li>{% endif %}{% if r.salary %}<li><svg><use href="#i-euro"/></svg>{{r.salary}}</li>{% endif %}</ul></div><div class="treffer__rand"><span>{{r.date_posted}}</span><button>Merken</button></div></article>{% if loop.index==2 %}<article class="treffer treffer--abo"><h2>Keine Jobs mehr verpassen</h2><input placeholder="E-Mail-Adresse"><button>Job-Mail aktivieren</button></article>{% endif %}{% endfor %}<nav>Seite {{page}} von 220 <a href="?seite={{page+1}}">Weiter</a></nav></section></main><footer><a href="/impressum">Impressum</a> <a href="/datenschutz">Datenschutz</a> <a href="/mediadaten">Mediadaten</a> © 2024 Mainland Medien GmbH</footer></body></html>
pages:
- page: 1
  rows:
  - title: Pflegefachkraft (m/w/d) im Nachtdienst
    company: Seniorenstift Rosenhain gGmbH
    location: Bamberg
    employment_type: Vollzeit, Teilzeit
    salary: 3.600 € - 4.200 € pro Monat
    date_posted: 08.04.2024
    iso: '2024-04-08'
    url: /job/pflegefachkraft-m-w-d-im-nachtdienst.920038.html
    labels:
      salary:
      - min: 3600
        max: 4200
        currency: EUR
        period: month
      date_posted:
      - 08.04.2024
      - '2024-04-08'
  - title: Steuerfachangestellte/r (m/w/d)
    company: Kanzlei Hollfelder & Zeitz
    location: Forchheim
    employment_type: Vollzeit
    date_posted: 11.04.2024
    iso: '2024-04-11'
    url: /job/steuerfachangestellte-r-m-w-d.920078.html
    labels:
      date_posted:
      - 11.04.2024
      - '2024-04-11'
  - title: Zusteller (m/w/d) für Zeitungen
    company: Obermain Zustelldienst KG
    location: Lichtenfels
    employment_type: Minijob
    salary: ab 13,50 € pro Stunde
    date_posted: 11.04.2024
    iso: '2024-04-11'
    url: /job/zusteller-m-w-d-fur-zeitungen.920120.html
    labels:
      salary:
      - min: 13.5
        max: null
        currency: EUR
        period: hour
      date_posted:
      - 11.04.2024
      - '2024-04-11'
  - title: Bauhofleiter (m/w/d)
    company: Markt Ebersgrün
    location: Ebersgrün
    date_posted: 10.04.2024
    iso: '2024-04-10'
    url: /job/bauhofleiter-m-w-d.920153.html
    labels:
      date_posted:
      - 10.04.2024
      - '2024-04-10'
  - title: Verfahrensmechaniker Kunststofftechnik (m/w/d)
    company: Polyfrank GmbH & Co. KG
    location: Kronach
    employment_type: Vollzeit
    date_posted: 10.04.2024
    iso: '2024-04-10'
    url: /job/verfahrensmechaniker-kunststofftechnik-m-w-d.920188.html
    labels:
      date_posted:
      - 10.04.2024
      - '2024-04-10'
  - title: Erzieher/in oder Kinderpfleger/in
    company: Kinderhaus Wiesenzwerge e.V.
    location: Hallstadt
    employment_type: Teilzeit
    date_posted: 09.04.2024
    iso: '2024-04-09'
    url: /job/erzieher-in-oder-kinderpfleger-in.920225.html
    labels:
      date_posted:
      - 09.04.2024
      - '2024-04-09'
- page: 2
  rows:
  - title: IT-Systemadministrator (m/w/d)
    company: Brauerei Löhrlein AG
    location: Kulmbach
    employment_type: Vollzeit
    salary: 48.000 € - 56.000 € pro Jahr
    date_posted: 09.04.2024
    iso: '2024-04-09'
    url: /job/it-systemadministrator-m-w-d.920264.html
    labels:
      salary:
      - min: 48000
        max: 56000
        currency: EUR
        period: year
      date_posted:
      - 09.04.2024
      - '2024-04-09'
  - title: Kraftfahrer CE im Nahverkehr (m/w/d)
    company: Spedition Dürrbeck
    location: Hof, Bayreuth
    employment_type: Vollzeit
    date_posted: 08.04.2024
    iso: '2024-04-08'
    url: /job/kraftfahrer-ce-im-nahverkehr-m-w-d.920305.html
    labels:
      date_posted:
      - 08.04.2024
      - '2024-04-08'
  - title: Medizinische Fachangestellte (m/w/d)
    company: Praxis Dr. Wunderle
    location: Coburg
    employment_type: Teilzeit
    date_posted: 06.04.2024
    iso: '2024-04-06'
    url: /job/medizinische-fachangestellte-m-w-d.920337.html
    labels:
      date_posted:
      - 06.04.2024
      - '2024-04-06'
  - title: Konstrukteur Sondermaschinenbau (m/w/d)
    company: Fichtmatik GmbH
    location: Selb
    employment_type: Vollzeit
    date_posted: 06.04.2024
    iso: '2024-04-06'
    url: /job/konstrukteur-sondermaschinenbau-m-w-d.920371.html
    labels:
      date_posted:
      - 06.04.2024
      - '2024-04-06'
  - title: Reinigungskraft (m/w/d)
    company: Glanzwerk Röder
    location: Bayreuth
    employment_type: Minijob
    date_posted: 05.04.2024
    iso: '2024-04-05'
    url: /job/reinigungskraft-m-w-d.920407.html
    labels:
      date_posted:
      - 05.04.2024
      - '2024-04-05'
