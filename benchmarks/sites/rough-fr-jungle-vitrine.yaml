language: fr
kind: detail
template: '<!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>{{title|e}} - {{company|e}} - {{kind}} à {{location|e}}</title><meta
  property="og:title" content="{{title|e}} - {{company|e}} - {{kind}} à {{location|e}}"><meta property="og:site_name" content="Bienvenue dans la Ruche">{% if ld %}<script type="application/ld+json">{{ld}}</script>{%
  endif %}{% for i in range(5) %}<link rel="preload" as="script" href="/static/chunks/{{i*173+41}}.efba237e.js">{% endfor %}<link rel="stylesheet" href="/static/main.efba237e.css"></head>

  <body><div id="app"><header class="sc-1kq8wz-0 dHjRt"><ul>{% for x in [''Trouver un job'', ''Trouver une entreprise'', ''Média'', ''Employeurs'', ''Se connecter''] %}<li><a href="/{{x|lower|replace("
  ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><main><div class="sc-bXCLTD kVbqP" aria-hidden="true"><span>{{company|e}}</span><p class="sc-gvZAcI">{{title|e}}</p><a href="#apply">Postuler</a></div><section
  class="sc-bXCLTD eMoPz"><a href="/fr/jobs"><svg width="16" height="16" viewBox="0 0 24 24" fill="none" aria-hidden="true"><path d="M12 2a7 7 0 0 0-7 7c0 5 7 13 7 13s7-8 7-13a7 7 0 0 0-7-7z" stroke="currentColor"></path></svg>
  Retour</a><a href="/fr/companies/x"><img alt="{{company|e}}"><span class="sc-gvZAcI lpuzV ui-text">{{company|e}}</span></a><h2 class="sc-gvZAcI gUuYx ui-text">{{title|e}}</h2><div class="sc-bXCLTD hdepo"><div
  class="sc-eXsaLj bUnrt"><i name="contract"></i>{{employment_type|e}}</div><div class="sc-eXsaLj bUnrt"><i name="location"></i><span><span>{{location|e}}</span></span></div><div class="sc-eXsaLj bUnrt"><i
  name="salary"></i><span>Salaire : </span>{{pay or ''Non spécifié''}}</div>{% if start %}<div class="sc-eXsaLj bUnrt"><i name="clock"></i><span>Début : </span>{{start}}</div>{% endif %}<div class="sc-eXsaLj
  bUnrt"><i name="remote"></i><span>Télétravail fréquent</span></div><div class="sc-eXsaLj bUnrt"><i name="suitcase"></i><span>Expérience : </span>&gt; 2 ans</div></div><button>Postuler</button><button>Sauvegarder</button><p
  class="sc-gvZAcI"><i name="date"></i><time datetime="{{iso}}"><span>{{date_posted|e}}</span></time></p></section><section><h3><span>Le poste</span></h3><!--[-->{% for s in secs %}<div class="sc-bXCLTD
  fRtyu"><h4>{{s.h}}</h4><div class="sc-18ygef-1 ezamT">{{s.html}}</div></div>{% endfor %}<!--]--><button>Voir plus</button></section><aside><h3>L''entreprise</h3><span>{{company|e}}</span><div><i name="tag"></i>Économie
  circulaire, E-commerce</div><div><i name="department"></i>85 collaborateurs</div><div><i name="date"></i>Créée en 2017</div><div>Âge moyen : 31 ans</div><h4>Qui sont-ils ?</h4><p>Née dans un garage, l''entreprise
  s''est donné pour mission de rendre le reconditionné aussi simple et fiable que le neuf. Ses trois ateliers remettent en état plus de mille appareils par semaine et forment chaque année une promotion
  de techniciens.</p></aside><section><h3>D’autres offres vous correspondent !</h3><ul>{% for x in [[''Traffic Manager H/F'', ''Lokki2'', ''Paris''], [''Brand Content Manager'', ''maison pli'', ''Lille''],
  [''Stage - Growth'', ''Yaprak'', ''Bordeaux'']] %}<li><span>{{x[1]}}</span><a href="/fr/jobs/{{loop.index}}"><h4>{{x[0]}}</h4></a><span><i name="location"></i>{{x[2]}}</span></li>{% endfor %}</ul></section></main><footer><div><h4>À
  propos</h4><ul>{% for x in [''Concept'', ''Nous rejoindre'', ''Presse'', ''Tarifs'', ''Centre d’aide''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Métiers</h4><ul>{%
  for x in [''Emploi Marketing'', ''Emploi Tech'', ''Emploi Vente'', ''Emploi Finance''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div><h4>Légal</h4><ul>{%
  for x in [''Mentions légales'', ''CGU'', ''Politique de confidentialité'', ''Gestion des cookies''] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div></footer></div></body></html>'
pages:
- title: CRM Manager (F/H)
  company: Remâche
  location: Nantes
  date_posted: il y a 5 jours
  employment_type: CDI
  pay: 38K à 44K €
  kind: CDI
  iso: '2024-02-08T09:00:00Z'
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "CRM Manager (F/H)", "description": "\u003cp>\u003cstrong>Descriptif du poste\u003c/strong>\u003c/p>\u003cp>Chez Remâche, nous reconditionnons
    du matériel électroménager pour lui offrir une seconde vie. Rattaché·e à la directrice marketing, vous rejoignez une équipe de sept personnes et prenez en charge la relation avec nos 300 000 clients.\u003c/p>\u003cul>\u003cli>\u003cp>Construire
    le calendrier des campagnes e-mail et SMS\u003c/p>\u003c/li>\u003cli>\u003cp>Mettre en place des scénarios automatisés de fidélisation\u003c/p>\u003c/li>\u003cli>\u003cp>Segmenter la base et veiller
    à la qualité des données\u003c/p>\u003c/li>\u003cli>\u003cp>Suivre les résultats et présenter vos recommandations chaque mois\u003c/p>\u003c/li>\u003cli>\u003cp>Travailler avec le studio sur les contenus\u003c/p>\u003c/li>\u003c/ul>\u003cp>\u003cstrong>Profil
    recherché\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Vous avez au moins deux ans d''expérience en CRM, idéalement dans le e-commerce\u003c/p>\u003c/li>\u003cli>\u003cp>Vous êtes à l''aise avec
    les chiffres et les tests A/B\u003c/p>\u003c/li>\u003cli>\u003cp>Votre orthographe est irréprochable\u003c/p>\u003c/li>\u003cli>\u003cp>Vous aimez avancer en autonomie et partager ce que vous apprenez\u003c/p>\u003c/li>\u003c/ul>\u003cp>Nous
    proposons une mutuelle prise en charge à 80 %, des titres-restaurant, un forfait mobilités durables et des locaux lumineux à deux pas du métro. Tous nos postes sont ouverts aux personnes en situation
    de handicap.\u003c/p>\u003cp>\u003cstrong>Déroulement des entretiens\u003c/strong>\u003c/p>\u003cul>\u003cli>\u003cp>Un premier échange téléphonique de trente minutes avec Maëlle\u003c/p>\u003c/li>\u003cli>\u003cp>Une
    étude de cas à présenter à votre future responsable\u003c/p>\u003c/li>\u003cli>\u003cp>Une rencontre avec l''équipe et une visite de l''atelier de réparation\u003c/p>\u003c/li>\u003c/ul>\u003cp>Nous
    nous engageons à répondre à chaque candidature sous dix jours et à vous faire un retour détaillé après chaque étape.\u003c/p>", "hiringOrganization": {"@type": "Organization", "name": "Remâche"}, "datePosted":
    "2024-02-08T09:00:00Z", "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Nantes"}}, "employmentType": "FULL_TIME"}'
  labels:
    date_posted:
    - il y a 5 jours
    - '2024-02-08'
    salary:
    - min: 38000
      max: 44000
  secs:
  - h: Descriptif du poste
    html: <p>Chez Remâche, nous reconditionnons du matériel électroménager pour lui offrir une seconde vie. Rattaché·e à la directrice marketing, vous rejoignez une équipe de sept personnes et prenez en
      charge la relation avec nos 300 000 clients.</p><ul><li><p>Construire le calendrier des campagnes e-mail et SMS</p></li><li><p>Mettre en place des scénarios automatisés de fidélisation</p></li><li><p>Segmenter
      la base et veiller à la qualité des données</p></li><li><p>Suivre les résultats et présenter vos recommandations chaque mois</p></li><li><p>Travailler avec le studio sur les contenus</p></li></ul>
  - h: Profil recherché
    html: <ul><li><p>Vous avez au moins deux ans d'expérience en CRM, idéalement dans le e-commerce</p></li><li><p>Vous êtes à l'aise avec les chiffres et les tests A/B</p></li><li><p>Votre orthographe
      est irréprochable</p></li><li><p>Vous aimez avancer en autonomie et partager ce que vous apprenez</p></li></ul><p>Nous proposons une mutuelle prise en charge à 80 %, des titres-restaurant, un forfait
      mobilités durables et des locaux lumineux à deux pas du métro. Tous nos postes sont ouverts aux personnes en situation de handicap.</p>
  - h: Déroulement des entretiens
    html: <ul><li><p>Un premier échange téléphonique de trente minutes avec Maëlle</p></li><li><p>Une étude de cas à présenter à votre future responsable</p></li><li><p>Une rencontre avec l'équipe et une
      visite de l'atelier de réparation</p></li></ul><p>Nous nous engageons à répondre à chaque candidature sous dix jours et à vous faire un retour détaillé après chaque étape.</p>
- title: Chargé·e de fidélisation
  company: 2ndvie
  location: Saint-Ouen-sur-Seine
  date_posted: avant-hier
  employment_type: CDD / Temporaire (8 mois)
  kind: CDD / Temporaire
  start: 01 avril 2024
  iso: '2024-02-11T14:30:00Z'
  ld: '{"@context": "https://schema.org", "@type": "JobPosting", "title": "Chargé·e de fidélisation", "description": "\u003ch3>Descriptif du poste\u003c/h3>\u003cp>Chez 2ndvie, nous reconditionnons du matériel
    électroménager pour lui offrir une seconde vie. Rattaché·e à la directrice marketing, vous rejoignez une équipe de sept personnes et prenez en charge la relation avec nos 300 000 clients.\u003c/p>\u003cul>\u003cli>Construire
    le calendrier des campagnes e-mail et SMS\u003c/li>\u003cli>Mettre en place des scénarios automatisés de fidélisation\u003c/li>\u003cli>Segmenter la base et veiller à la qualité des données\u003c/li>\u003cli>Suivre
    les résultats et présenter vos recommandations chaque mois\u003c/li>\u003cli>Travailler avec le studio sur les contenus\u003c/li>\u003c/ul>\u003ch3>Profil recherché\u003c/h3>\u003cul>\u003cli>Vous avez
    au moins deux ans d''expérience en CRM, idéalement dans le e-commerce\u003c/li>\u003cli>Vous êtes à l''aise avec les chiffres et les tests A/B\u003c/li>\u003cli>Votre orthographe est irréprochable\u003c/li>\u003cli>Vous
    aimez avancer en autonomie et partager ce que vous apprenez\u003c/li>\u003c/ul>\u003cp>Nous proposons une mutuelle prise en charge à 80 %, des titres-restaurant, un forfait mobilités durables et des
    locaux lumineux à deux pas du métro. Tous nos postes sont ouverts aux personnes en situation de handicap.\u003c/p>\u003ch3>Déroulement des entretiens\u003c/h3>\u003cul>\u003cli>Un premier échange téléphonique
    de trente minutes avec Maëlle\u003c/li>\u003cli>Une étude de cas à présenter à votre future responsable\u003c/li>\u003cli>Une rencontre avec l''équipe et une visite de l''atelier de réparation\u003c/li>\u003c/ul>\u003cp>Nous
    nous engageons à répondre à chaque candidature sous dix jours et à vous faire un retour détaillé après chaque étape.\u003c/p>", "hiringOrganization": {"@type": "Organization", "name": "2ndvie"}, "datePosted":
    "2024-02-11T14:30:00Z", "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Saint-Ouen-sur-Seine"}}, "employmentType": "TEMPORARY"}'
  labels:
    date_posted:
    - avant-hier
    - '2024-02-11'
    employment_type:
    - CDD / Temporaire (8 mois)
    - CDD / Temporaire
    - CDD
    salary: []
  secs:
  - h: Descriptif du poste
    html: <p>Chez 2ndvie, nous reconditionnons du matériel électroménager pour lui offrir une seconde vie. Rattaché·e à la directrice marketing, vous rejoignez une équipe de sept personnes et prenez en
      charge la relation avec nos 300 000 clients.</p><ul><li>Construire le calendrier des campagnes e-mail et SMS</li><li>Mettre en place des scénarios automatisés de fidélisation</li><li>Segmenter la
      base et veiller à la qualité des données</li><li>Suivre les résultats et présenter vos recommandations chaque mois</li><li>Travailler avec le studio sur les contenus</li></ul>
  - h: Profil recherché
    html: <ul><li>Vous avez au moins deux ans d'expérience en CRM, idéalement dans le e-commerce</li><li>Vous êtes à l'aise avec les chiffres et les tests A/B</li><li>Votre orthographe est irréprochable</li><li>Vous
      aimez avancer en autonomie et partager ce que vous apprenez</li></ul><p>Nous proposons une mutuelle prise en charge à 80 %, des titres-restaurant, un forfait mobilités durables et des locaux lumineux
      à deux pas du métro. Tous nos postes sont ouverts aux personnes en situation de handicap.</p>
  - h: Déroulement des entretiens
    html: <ul><li>Un premier échange téléphonique de trente minutes avec Maëlle</li><li>Une étude de cas à présenter à votre future responsable</li><li>Une rencontre avec l'équipe et une visite de l'atelier
      de réparation</li></ul><p>Nous nous engageons à répondre à chaque candidature sous dix jours et à vous faire un retour détaillé après chaque étape.</p>
