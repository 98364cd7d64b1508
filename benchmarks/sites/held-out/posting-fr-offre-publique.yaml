language: fr
kind: detail
template: |
  <!DOCTYPE html><html lang="fr"><head><title>Offre d'emploi {{title}} - {{location}} - {{ref}}K | Cap Travail</title></head><body><ul class="evitement">{% for x in ["Aller au contenu", "Aller au menu"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><header><a href="/">Cap Travail</a><ul>{% for x in ["Trouver un emploi", "Choisir un métier", "Se former", "Mes droits", "Connexion"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></header><main><div class="container"><a href="/offres">Retour aux résultats</a><div itemscope itemtype="http://schema.org/JobPosting" class="modal-details"><h1 class="t2 title"><span class="sr-only">Offre n° {{ref}}K</span><span itemprop="title">{{title}}</span></h1><p class="t4 title-complement"><span>{{location}}</span> - <a href="/carte">Localiser sur la carte</a></p><p class="t5 title-complement"><span itemprop="datePosted" content="{{iso}}">{{verb}} le {{date_posted}}</span> - offre n° {{ref}}K</p><ul>{% for x in ["Postuler", "Envoyer à un ami", "Imprimer", "Signaler cette offre"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul><div class="row"><div class="col-sm-8 col-md-7"><div itemprop="description"><p style="white-space:pre-line"><!--[-->{{body}}<!--]--></p></div></div><div class="col-sm-4 col-md-5"><dl class="icon-group"><dt><span class="sr-only">Type de contrat</span></dt><dd>{{employment_type}}<br>Contrat travail</dd><dt><span class="sr-only">Durée du travail</span></dt><dd>35H Travail en journée</dd><dt><span class="sr-only">Salaire</span></dt><dd><ul><li>{{pay}}</li><li>Chèque repas</li><li>Mutuelle</li></ul></dd></dl></div></div><h2>Profil souhaité</h2><h3>Expérience</h3><ul><li><span>2 An(s)</span><span>Cette expérience est indispensable</span></li></ul><h3>Savoir-être professionnels</h3><ul><li>Faire preuve d'autonomie</li><li>Travailler en équipe</li></ul><h2>Informations complémentaires</h2><ul><li>Qualification : Employé qualifié</li></ul><h2>Entreprise</h2><div class="media"><div class="media-body"><h3 class="t4 title">{{company}}</h3><p>20 à 49 salariés</p>{% for x in ["Voir la page employeur"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div></div></div><h2>D'autres offres peuvent vous intéresser :</h2><ul>{% for t,c in similar %}<li><a href="/detail/{{loop.index}}"><h3>{{t}}</h3><p>{{c}} - 44 - REZE</p><p>Au sein d'une équipe dynamique, vous assurez le suivi des dossiers et participez au développement de...</p><p>CDI - Temps plein</p><p>Publié il y a {{loop.index}} jours</p></a></li>{% endfor %}</ul></div></main><footer><ul>{% for x in ["Accessibilité", "Mentions légales", "Plan du site", "Gestion des cookies"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© 2024 Cap Travail</footer></body></html>
pages:
- ref: 124623
  title: Gestionnaire de paie (H/F)
  company: FIDUCIAIRE DE L’ERDRE
  location: 44 - NANTES
  date_posted: 08 octobre 2024
  employment_type: Contrat à durée indéterminée
  pay: 'Salaire brut : Annuel de 30000,00 Euros à 34000,00 Euros sur 12 mois'
  body: |+
    FIDUCIAIRE DE L’ERDRE accompagne depuis trente ans les entreprises de la région. Dans le cadre d'une création de poste, vous rejoignez un pôle social de sept personnes et prenez en charge un portefeuille d'environ 280 bulletins relevant de plusieurs conventions collectives.

    Vos missions
    - Collecter les éléments variables et établir les bulletins
    - Réaliser les déclarations sociales
    - Gérer les entrées, les sorties et les arrêts de travail
    - Conseiller les clients au quotidien

    Votre profil
    - Formation Bac+2 en paie ou en comptabilité
    - Deux ans d'expérience sur un poste similaire
    - Rigueur et sens de la confidentialité

    Nos avantages
    - Un parcours d'intégration de quatre semaines avec un tuteur
    - Des titres-restaurant et une mutuelle prise en charge à 70 %
    - Un accord d'intéressement et un comité d'entreprise actif
    - Des formations régulières pour évoluer

    Le recrutement se déroule en deux temps : un échange téléphonique d'une vingtaine de minutes, puis un entretien dans nos locaux avec votre futur responsable. Vous rencontrerez l'équipe à cette occasion.

    Chez FIDUCIAIRE DE L’ERDRE, tous les postes sont ouverts aux personnes en situation de handicap. Vous vous reconnaissez dans cette annonce ? Adressez-nous votre CV, nous répondons à chaque candidature sous quinze jours.

  similar:
  - - Assistant comptable (H/F)
    - Cabinet Verneau
  - - Électricien (H/F)
    - Soltelec
  - - Assistant RH (H/F)
    - Intérial Ouest
  - - Chef d’équipe (H/F)
    - Batirhône
  verb: Publié
  iso: '2024-10-08'
  labels:
    title:
    - Gestionnaire de paie (H/F)
    company:
    - FIDUCIAIRE DE L’ERDRE
    location:
    - 44 - NANTES
    - NANTES
    date_posted:
    - 08 octobre 2024
    - '2024-10-08'
    employment_type:
    - Contrat à durée indéterminée
    salary:
    - min: 30000
      max: 34000
      period: year
- ref: 141702
  title: Technicien de maintenance itinérant (H/F)
  company: FRIGELIS
  location: 49 - CHOLET
  date_posted: 15 octobre 2024
  employment_type: Contrat à durée déterminée - 6 Mois
  pay: 'Salaire : selon profil'
  body: |+
    Spécialiste du froid et de la climatisation, FRIGELIS renforce son équipe de dépannage. Rattaché au responsable d'agence, vous intervenez chez des clients professionnels du département, au départ de votre domicile et sans découchage.

    Vos activités
    - Assurer l'entretien préventif des installations
    - Diagnostiquer les pannes et remplacer les pièces
    - Rédiger les comptes rendus sur tablette
    - Participer à l'astreinte une semaine sur six

    Profil recherché
    - Bac professionnel en énergétique ou en électrotechnique
    - Habilitations électriques à jour
    - Autonomie et bon relationnel avec la clientèle

    Nos avantages
    - Un parcours d'intégration de quatre semaines avec un tuteur
    - Des titres-restaurant et une mutuelle prise en charge à 70 %
    - Un accord d'intéressement et un comité d'entreprise actif
    - Des formations régulières pour évoluer

    Le recrutement se déroule en deux temps : un échange téléphonique d'une vingtaine de minutes, puis un entretien dans nos locaux avec votre futur responsable. Vous rencontrerez l'équipe à cette occasion.

    Chez FRIGELIS, tous les postes sont ouverts aux personnes en situation de handicap. Vous vous reconnaissez dans cette annonce ? Adressez-nous votre CV, nous répondons à chaque candidature sous quinze jours.

  similar:
  - - Électricien (H/F)
    - Soltelec
  - - Assistant RH (H/F)
    - Intérial Ouest
  - - Chef d’équipe (H/F)
    - Batirhône
  verb: Actualisé
  iso: '2024-10-15'
  labels:
    title:
    - Technicien de maintenance itinérant (H/F)
    company:
    - FRIGELIS
    location:
    - 49 - CHOLET
    - CHOLET
    date_posted:
    - 15 octobre 2024
    - '2024-10-15'
    employment_type:
    - Contrat à durée déterminée - 6 Mois
    - Contrat à durée déterminée
    salary: []
