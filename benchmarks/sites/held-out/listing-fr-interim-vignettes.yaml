language: fr
kind: listing
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>Offres d'emploi intérim, CDD et CDI en Bretagne | Armorel Intérim</title></head><body class="path-offres"><header><a href="/"><img src="/logo.svg" alt="Armorel Intérim"></a><ul class="menu">{% for m in "Nos offres|Nos agences|Vos avantages|Entreprises|Le groupe|Actualités|Mon espace".split('|') %}<li class="menu-item"><a href="/node/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></header><main><h1>Nos offres d'emploi</h1><form class="views-exposed-form"><label>Métier</label><input><label>Localisation</label><input>{% for m in ['Intérim','CDD','CDI'] %}<label><input type="checkbox">{{m}}</label>{% endfor %}<button>Rechercher</button></form><div class="view view-offres"><div class="view-header"><strong>347</strong> offres correspondent à votre recherche</div><div class="view-content row">{% for r in rows %}<div class="views-row col-lg-4"><div class="vignette"><div class="vignette-haut"><span class="pastille">{{r.employment_type}}</span><span class="vignette-date">Publiée le {{r.date_posted}}</span></div><h3>{{r.title}}</h3><p class="picto picto-lieu">{{r.location}}</p>{% if r.duree %}<p class="picto picto-duree">{{r.duree}}</p>{% endif %}{% if r.salary %}<p class="picto picto-euro">{{r.salary}}</p>{% endif %}<p class="vignette-ref">Réf. AR{{page}}0{{loop.index}}7 - Démarrage dès que possible</p><a class="btn btn-secondaire" href="{{r.url}}">Voir l'offre</a></div></div>{% endfor %}</div><ul class="pager">{% for i in range(5) %}<li><a href="?page={{i}}">{{i+1}}</a></li>{% endfor %}<li><a href="?page={{page}}">Suivant ›</a></li></ul></div><section><h2>Vous ne trouvez pas votre bonheur ?</h2><a href="/candidature">Déposez votre CV</a></section></main><footer>{% for m in 'Brest Quimper Lorient Vannes Rennes Saint-Brieuc'.split() %}<a href="/agences/{{m|lower}}">Agence intérim {{m}}</a> {% endfor %}<a href="/mentions">Mentions légales</a></footer></body></html>
pages:
- page: 1
  rows:
  - title: Conducteur de ligne agroalimentaire H/F
    employment_type: Intérim
    location: Loudéac (22)
    duree: 6 mois
    salary: 12,10 € par heure
    date_posted: 20/03/2023
    iso: '2023-03-20'
    url: /offres/conducteur-de-ligne-agroalimentaire-h-f-51038
    labels:
      salary:
      - min: 12.1
        max: 12.1
        currency: EUR
        period: hour
      date_posted:
      - 20/03/2023
      - Publiée le 20/03/2023
      - '2023-03-20'
      company: null
      location:
      - Loudéac (22)
      - Loudéac
  - title: Couvreur zingueur H/F
    employment_type: Intérim
    location: Vannes (56)
    duree: 3 mois
    salary: 13 € - 15,50 € par heure
    date_posted: 20/03/2023
    iso: '2023-03-20'
    url: /offres/couvreur-zingueur-h-f-51078
    labels:
      salary:
      - min: 13
        max: 15.5
        currency: EUR
        period: hour
      date_posted:
      - 20/03/2023
      - Publiée le 20/03/2023
      - '2023-03-20'
      company: null
      location:
      - Vannes (56)
      - Vannes
  - title: Assistant ADV H/F
    employment_type: CDI
    location: Cesson-Sévigné (35)
    salary: 26 000 € - 29 000 € par an
    date_posted: 17/03/2023
    iso: '2023-03-17'
    url: /offres/assistant-adv-h-f-51120
    labels:
      salary:
      - min: 26000
        max: 29000
        currency: EUR
        period: year
      date_posted:
      - 17/03/2023
      - Publiée le 17/03/2023
      - '2023-03-17'
      company: null
      location:
      - Cesson-Sévigné (35)
      - Cesson-Sévigné
  - title: Cariste CACES 5 H/F
    employment_type: Intérim
    location: Landerneau (29)
    duree: 2 semaines
    date_posted: 17/03/2023
    iso: '2023-03-17'
    url: /offres/cariste-caces-5-h-f-51153
    labels:
      date_posted:
      - 17/03/2023
      - Publiée le 17/03/2023
      - '2023-03-17'
      company: null
      location:
      - Landerneau (29)
      - Landerneau
  - title: Soudeur aluminium H/F
    employment_type: CDD
    location: Lorient (56)
    duree: 12 mois
    salary: Selon profil
    date_posted: 16/03/2023
    iso: '2023-03-16'
    url: /offres/soudeur-aluminium-h-f-51188
    labels:
      salary: []
      date_posted:
      - 16/03/2023
      - Publiée le 16/03/2023
      - '2023-03-16'
      company: null
      location:
      - Lorient (56)
      - Lorient
  - title: Chauffeur SPL H/F
    employment_type: Intérim
    location: Carhaix-Plouguer (29)
    duree: 1 mois
    salary: 12,43 € par heure
    date_posted: 16/03/2023
    iso: '2023-03-16'
    url: /offres/chauffeur-spl-h-f-51225
    labels:
      salary:
      - min: 12.43
        max: 12.43
        currency: EUR
        period: hour
      date_posted:
      - 16/03/2023
      - Publiée le 16/03/2023
      - '2023-03-16'
      company: null
      location:
      - Carhaix-Plouguer (29)
      - Carhaix-Plouguer
- page: 2
  rows:
  - title: Technicien de maintenance H/F
    employment_type: CDI
    location: Vitré (35)
    salary: 2 300 € - 2 700 € par mois
    date_posted: 15/03/2023
    iso: '2023-03-15'
    url: /offres/technicien-de-maintenance-h-f-51264
    labels:
      salary:
      - min: 2300
        max: 2700
        currency: EUR
        period: month
      date_posted:
      - 15/03/2023
      - Publiée le 15/03/2023
      - '2023-03-15'
      company: null
      location:
      - Vitré (35)
      - Vitré
  - title: Préparateur de commandes H/F
    employment_type: Intérim
    location: Ploërmel (56)
    duree: 4 mois
    salary: 11,27 € par heure
    date_posted: 15/03/2023
    iso: '2023-03-15'
    url: /offres/preparateur-de-commandes-h-f-51305
    labels:
      salary:
      - min: 11.27
        max: 11.27
        currency: EUR
        period: hour
      date_posted:
      - 15/03/2023
      - Publiée le 15/03/2023
      - '2023-03-15'
      company: null
      location:
      - Ploërmel (56)
      - Ploërmel
  - title: Préparateur de commandes H/F
    employment_type: Intérim
    location: Guingamp (22)
    duree: 1 mois
    salary: 11,27 € par heure
    date_posted: 14/03/2023
    iso: '2023-03-14'
    url: /offres/preparateur-de-commandes-h-f-51337
    labels:
      salary:
      - min: 11.27
        max: 11.27
        currency: EUR
        period: hour
      date_posted:
      - 14/03/2023
      - Publiée le 14/03/2023
      - '2023-03-14'
      company: null
      location:
      - Guingamp (22)
      - Guingamp
  - title: Comptable fournisseurs H/F
    employment_type: CDD
    location: Brest (29)
    duree: 8 mois
    date_posted: 13/03/2023
    iso: '2023-03-13'
    url: /offres/comptable-fournisseurs-h-f-51371
    labels:
      date_posted:
      - 13/03/2023
      - Publiée le 13/03/2023
      - '2023-03-13'
      company: null
      location:
      - Brest (29)
      - Brest
  - title: Maçon VRD H/F
    employment_type: Intérim
    location: Quimper (29)
    date_posted: 13/03/2023
    iso: '2023-03-13'
    url: /offres/macon-vrd-h-f-51407
    labels:
      date_posted:
      - 13/03/2023
      - Publiée le 13/03/2023
      - '2023-03-13'
      company: null
      location:
      - Quimper (29)
      - Quimper
