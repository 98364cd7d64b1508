language: fr
kind: detail
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>Offre d'emploi {{title}} - {{location}} - {{ref}} | Relais Travail</title>
  <meta name="description" content="Consultez cette offre et postulez en ligne sur Relais Travail."><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/static/favicon.ico"><link rel="stylesheet" href="/static/screen.css"><link rel="stylesheet" media="print" href="/static/print.css"><script src="/static/app.min.js" defer></script></head><body>
  <ul class="evitement"><li><a href="#contenu">Aller au contenu</a></li><li><a href="#pied">Aller au pied de page</a></li></ul><header role="banner"><a class="logo" href="/"><img src="/logo.svg" alt="Accueil Relais Travail"></a><nav><ul>{% for h,l in [('Trouver un emploi',['Rechercher une offre','Candidature spontanée','Salons en ligne','Travailler à l’étranger']),('Choisir un métier',['Fiches métiers','Marché du travail','Créer une entreprise']),('Se former',['Trouver ma formation','Financer ma formation']),('Mes droits',['M’inscrire','M’actualiser','Estimer mes allocations'])] %}<li class="dropdown"><button>{{h}}</button><ul>{% for x in l %}<li><a href="/candidat/{{x|urlencode}}">{{x}}</a></li>{% endfor %}</ul></li>{% endfor %}</ul></nav><a class="btn" href="/connexion">Connexion</a></header>
  <main id="contenu" class="container"><a href="/offres/recherche" class="btn-retour">Retour aux résultats</a><div class="volet-detail"><h1 class="t2 titre"><span class="sr-only">Offre n° {{ref}}</span><span class="intitule">{{title}}</span></h1><p class="t4 titre-complement"><span>{{location}}</span> - <a href="https://plans.example/{{ref}}">Localiser avec Planéo</a></p><p class="t5 titre-complement">{{when}} - offre n° {{ref}}</p>
  <div class="barre-actions"><a class="btn btn-primary" href="#postuler">Postuler</a><ul><li><button>Sauvegarder</button></li><li><button>Envoyer à un ami</button></li><li><button>Imprimer</button></li><li><button>Signaler cette offre</button></li></ul></div>
  <div class="row"><div class="descriptif col-sm-8 col-md-7"><!--[--><p>{{body}}</p><!--]--></div><div class="descriptif-cote col-sm-4 col-md-5"><dl class="groupe-icones"><dt><span title="Type de contrat" class="ico-contrat"></span><span class="sr-only">Type de contrat</span></dt><dd>{{employment_type}}<br>Contrat travail</dd><dt><span class="ico-horloge"></span><span class="sr-only">Durée du travail</span></dt><dd>{{hours}}</dd><dt><span class="ico-monnaie"></span><span class="sr-only">Salaire</span></dt><dd><ul><li>{{pay}}</li>{% for p in perks %}<li>{{p}}</li>{% endfor %}</ul></dd></dl></div></div>
  <!--[--><h2 class="t4 sous-titre">Profil souhaité</h2><h3 class="t6">Expérience</h3><ul class="liste-comp"><li><span class="comp-nom">{{exp}}</span></li></ul><h3 class="t6">Compétences</h3><ul class="liste-comp">{% for s in skills %}<li><span class="comp-nom">{{s}}</span></li>{% endfor %}</ul><!--]-->
  <h2 class="t4 sous-titre">Informations complémentaires</h2><ul><li>Qualification : Employé qualifié</li><li>Secteur d'activité : {{sector}}</li></ul>
  <h2 class="t4 sous-titre">Entreprise</h2><div class="media"><div class="media-left"><img src="/entreprise.svg" alt=""></div><div class="media-body"><h3 class="t4 titre">{{company}}</h3><p>{{size}}</p><a href="/page-entreprise/{{ref}}">Voir la page entreprise</a></div></div></div>
  <section class="autres"><h2>D'autres offres peuvent vous intéresser :</h2><ul>{% for a,b,c in [('Agent de service (H/F)','PROPRETE DU VAL - 49 - ANGERS','CDD - Temps partiel'),('Préparateur de commandes (H/F)','AXEO LOGIS - 35 - VITRE','Intérim - Temps plein'),('Vendeur en boulangerie (H/F)','AU FOURNIL DORE - 44 - REZE','CDI - Temps plein')] %}<li class="resultat"><a href="/offres/detail/14{{loop.index}}KXTB"><h3 class="t4">{{a}}</h3><p class="sous-texte">{{b}}</p><p class="contrat">{{c}}</p><p class="date">Publié il y a {{loop.index+1}} jours</p></a></li>{% endfor %}</ul></section></main>
  <div class="services"><h4>Nos services pour vous aider</h4><ul><li><a href="/services/281/">Créer mon CV</a></li><li><a href="/services/282/">Préparer un entretien</a></li><li><a href="/services/283/">Aides à la mobilité</a></li><li><a href="/services/284/">Ateliers près de chez moi</a></li></ul></div>
  <footer id="pied"><ul>{% for x in ['Aide et contact','Trouver une agence','Sourds et malentendants','Accessibilité : partiellement conforme','Mentions légales','Protection des données','Gestion des cookies','Plan du site'] %}<li><a href="/informations/{{loop.index}}">{{x}}</a></li>{% endfor %}</ul><p>© 2022 Relais Travail. Tous droits réservés.</p></footer>
  <div class="modale-signal" role="dialog" style="display:none"><div class="modale-signal-inner"><h3>Signaler cette offre</h3><p>Ne communiquez jamais vos coordonnées bancaires à un recruteur et ne versez aucune somme en échange d’un contrat.</p><div class="modale-signal-row"><label for="modale-signal0">Motif du signalement</label><input id="modale-signal0" name="f0" type="text"></div><div class="modale-signal-row"><label for="modale-signal1">Votre adresse e-mail</label><input id="modale-signal1" name="f1" type="text"></div><div class="modale-signal-buttons"><button type="button">Envoyer</button><button type="button">Annuler</button></div></div></div></body></html>
pages:
- title: Secrétaire comptable (H/F)
  company: MENUISERIE GAUDINEAU
  location: 85 - LES HERBIERS
  ref: 141RZLM
  when: Publié le 11 octobre 2022
  employment_type: Contrat à durée indéterminée
  hours: 35H Horaires normaux
  pay: "Salaire brut : Mensuel de 1900,00 Euros à 2150,00 Euros sur 12 mois"
  perks: [Chèque repas, Mutuelle]
  exp: 2 ans - sur un poste similaire
  sector: Travaux de menuiserie bois et PVC
  size: 10 à 19 salariés
  skills: [Codifier une facture, Établir un état de rapprochement bancaire, Réaliser un suivi de trésorerie, Accueillir une clientèle]
  body: "Dans le cadre d'un départ à la retraite, notre entreprise artisanale recherche son/sa secrétaire comptable. Un tuilage d'un mois est prévu avec la personne en poste.\n\nSous la responsabilité du gérant, vos missions seront les suivantes :\n- accueil physique et téléphonique des clients\n- saisie des devis, facturation et relance des impayés\n- enregistrement des factures fournisseurs et préparation des règlements\n- déclarations de TVA\n- collecte des heures et transmission des variables de paie au cabinet comptable\n- montage des dossiers d'appels d'offres\n\nDe formation Bac à Bac+2 en gestion, vous êtes rigoureux(se), discret(e) et à l'aise avec les outils bureautiques. La connaissance du secteur du bâtiment serait un plus.\n\nCréée en 1987, notre menuiserie fabrique et pose des escaliers, des ouvertures et des agencements sur mesure pour les particuliers et les collectivités. Vous rejoindrez une équipe conviviale de quatorze personnes.\n\nVous travaillerez du lundi au vendredi midi. Poste à pourvoir au 2 novembre. Merci d'adresser CV et lettre de motivation."
  labels: {location: [85 - LES HERBIERS, LES HERBIERS], date_posted: [11 octobre 2022, Publié le 11 octobre 2022, "2022-10-11"], salary: [{min: 1900, max: 2150, currency: EUR, period: month}], employment_type: [Contrat à durée indéterminée, Contrat à durée indéterminée Contrat travail]}
- title: Cuisinier / Cuisinière de collectivité
  company: ASSOCIATION LES GENETS D'ARMOR
  location: 22 - LANNION
  ref: 141TBHC
  when: Actualisé le 14 octobre 2022
  employment_type: Contrat à durée déterminée - 6 Mois
  hours: 28H Travail un week-end sur deux
  pay: "Salaire brut : Horaire de 11,85 Euros sur 12 mois"
  perks: []
  exp: Débutant accepté
  sector: Hébergement médicalisé pour personnes âgées
  size: 50 à 99 salariés
  skills: [Préparer les viandes et les poissons, Dresser des plats pour le service, "Règles d'hygiène et de sécurité alimentaire", Entretenir un poste de travail]
  body: "Au sein d'un EHPAD de 82 résidents, vous intégrez une équipe de quatre personnes et participez à la confection des repas du midi et du soir, à partir de produits frais et locaux.<br><br>Vous réalisez les préparations chaudes et froides en respectant les régimes et les textures modifiées, vous réceptionnez et contrôlez les livraisons, vous assurez la traçabilité selon la méthode HACCP ainsi que le nettoyage de la cuisine.<br><br>Vous participez également à l’élaboration des menus avec le chef et la diététicienne, à la gestion des stocks et aux repas à thème organisés chaque mois avec le service animation. Vous allez régulièrement à la rencontre des résidents en salle pour recueillir leur avis. Vous faites preuve d’autonomie, de ponctualité et de bienveillance envers les personnes âgées.<br><br>Vous êtes titulaire d'un CAP cuisine. Horaires en continu, sans coupure : 7h-14h30 ou 12h30-20h. Une immersion peut être proposée avant l'embauche. Contrat susceptible d'être renouvelé. Reprise d'ancienneté selon la convention collective."
  labels: {location: [22 - LANNION, LANNION], date_posted: [], salary: [{min: 11.85, max: 11.85, currency: EUR, period: hour}], employment_type: [Contrat à durée déterminée - 6 Mois, Contrat à durée déterminée, Contrat à durée déterminée - 6 Mois Contrat travail]}
