language: fr
kind: detail
template: |
  <!DOCTYPE html><html lang="fr" data-fr-scheme="system"><head><meta charset="utf-8"><title>{{ title }} - Carrières des Territoires</title>
  <script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":"{{ title }}","datePosted":"{{ iso }}","hiringOrganization":{"@type":"Organization","name":"{{ company }}"},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{ town }}","addressCountry":"FR"} },"description":"Consultez cette offre sur Carrières des Territoires."}</script></head>
  <body><div class="fr-skiplinks"><nav aria-label="Accès rapide"><a class="fr-link" href="#contenu">Contenu</a> <a class="fr-link" href="#menu">Menu</a></nav></div>
  <div class="fr-consent-banner"><h2 class="fr-h6">À propos des cookies</h2><p class="fr-text--sm">Nous utilisons des cookies pour mesurer l’audience du site. Vous pouvez modifier vos préférences à tout moment.</p><button class="fr-btn">Tout accepter</button><button class="fr-btn">Tout refuser</button></div>
  <header role="banner" class="fr-header"><div class="fr-header__service"><a href="/"><p class="fr-header__service-title">Carrières des Territoires</p></a><p class="fr-header__service-tagline">Les offres des employeurs publics locaux</p></div><nav class="fr-nav" id="menu"><ul class="fr-nav__list">{% for m in ["Offres d’emploi","Concours","Apprentissage et stages","Découvrir les métiers","Handicap","Employeurs","Actualités","Mon espace"] %}<li class="fr-nav__item"><a class="fr-nav__link" href="/rubrique/{{ loop.index }}">{{ m }}</a></li>{% endfor %}</ul></nav></header>
  <main id="contenu" class="fr-container"><nav class="fr-breadcrumb"><button class="fr-breadcrumb__button">Voir le fil d’Ariane</button><ol><li><a href="/">Accueil</a></li><li><a href="/offres">Offres</a></li><li><a aria-current="page">{{ title }}</a></li></ol></nav>
  <div class="fr-grid-row fr-grid-row--gutters"><div class="fr-col-12 fr-col-md-8"><p class="fr-tag">{{ domain }}</p><h1>{{ title }}</h1><p class="fr-text--xs">Réf. {{ ref }} | En ligne depuis le {{ date_posted }} | Expire le {{ end }}</p>
  <ul class="fr-raw-list"><li class="fr-icon-bank-line"><span class="fr-sr-only">Employeur : </span>{{ company }}</li><li class="fr-icon-map-pin-2-line"><span class="fr-sr-only">Localisation : </span>{{ location }}</li></ul>
  <!--[-->{% for h, t in sections %}<h2 class="fr-h4 fr-mt-4w">{{ h }}</h2>{{ t }}{% endfor %}<!--]-->
  <div class="fr-share"><p class="fr-share__title">Partager la page</p><button class="fr-btn">Copier dans le presse-papier</button></div></div>
  <div class="fr-col-12 fr-col-md-4"><div class="fr-callout"><h2 class="fr-callout__title">En bref</h2><dl><dt>Nature du contrat</dt><dd>{{ employment_type }}</dd><dt>Temps de travail</dt><dd>{{ hours }}</dd><dt>Catégorie</dt><dd>{{ cat }}</dd><dt>Rémunération</dt><dd>{{ pay }}</dd><dt>Poste à pourvoir le</dt><dd>{{ start }}</dd><dt>Télétravail</dt><dd>Non</dd></dl><a class="fr-btn" href="/candidater/{{ ref }}">Candidater</a></div></div></div>
  <section><h2>Des offres proches</h2>{% for t, c, d in [("Agent de déchèterie (H/F)","Syndicat mixte du Haut-Vernet","3 février 2025"),("ATSEM (H/F)","Commune de Brézolles-le-Sec","29 janvier 2025")] %}<div class="fr-card"><h3 class="fr-card__title"><a href="/offres/9{{ loop.index }}">{{ t }}</a></h3><p class="fr-card__desc">{{ c }}</p><p class="fr-card__detail">En ligne depuis le {{ d }}</p></div>{% endfor %}</section></main>
  <footer class="fr-footer"><p class="fr-footer__content-desc">Un service mutualisé des centres de gestion.</p><a href="/plan">Plan du site</a> <a href="/accessibilite">Accessibilité : partiellement conforme</a> <a href="/mentions">Mentions légales</a></footer></body></html>
pages:
- title: Secrétaire général de mairie (H/F)
  company: Commune de Saint-Aubrin-sur-Loue
  town: Saint-Aubrin-sur-Loue
  location: Saint-Aubrin-sur-Loue (39)
  domain: Affaires générales
  ref: O039250100412
  date_posted: 27 janvier 2025
  iso: "2025-01-27"
  end: 28 février 2025
  start: 01/04/2025
  employment_type: Titulaire ou contractuel
  hours: Temps non complet
  cat: B (rédacteur)
  pay: Grille indiciaire + RIFSEEP
  sections:
  - [Vos missions, "<p>Dans une commune de 640 habitants, vous assistez le maire et encadrez trois agents.</p><ul><li>Préparer les conseils municipaux, les délibérations et les arrêtés</li><li>Élaborer et suivre le budget, établir la paie</li><li>Accueillir le public : état civil, urbanisme, élections</li><li>Monter les dossiers de subvention</li></ul>"]
  - [Profil recherché, "<p>Vous connaissez la comptabilité M57 et le fonctionnement des collectivités. Discrétion et autonomie sont indispensables. Un tuilage d’un mois est prévu.</p>"]
  - [Informations complémentaires, "<p>Réunion en soirée une fois par mois. Adresser CV, lettre et dernier arrêté de situation à Madame le Maire.</p>"]
  labels:
    date_posted: [27 janvier 2025, En ligne depuis le 27 janvier 2025, "2025-01-27"]
    location: [Saint-Aubrin-sur-Loue (39), Saint-Aubrin-sur-Loue, "Saint-Aubrin-sur-Loue, FR"]
    employment_type: [Titulaire ou contractuel, Temps non complet, "Titulaire ou contractuel, Temps non complet"]
- title: Technicien rivières et zones humides (H/F)
  company: Communauté de communes des Trois Combes
  town: Montferrel
  location: Montferrel (25)
  domain: Environnement
  ref: O025250200087
  date_posted: 4 février 2025
  iso: "2025-02-04"
  end: 7 mars 2025
  start: Dès que possible
  employment_type: CDD de 3 ans
  hours: Temps complet
  cat: B (technicien)
  pay: De 27 000 à 31 500 € brut par an
  sections:
  - [Vos missions, "<div>Vous mettez en œuvre le programme de restauration de 85 km de cours d’eau, doté de 1,2 M€ :<br>• diagnostics de terrain et suivi des étiages ;<br>• rédaction des marchés et suivi des chantiers ;<br>• concertation avec les riverains et les agriculteurs.</div>"]
  - [Profil recherché, "<div>BTS gestion de l’eau ou licence professionnelle, pratique d’un SIG, permis B. Savoir nager est obligatoire. Une première expérience en syndicat de rivière serait appréciée.</div>"]
  labels:
    date_posted: [4 février 2025, En ligne depuis le 4 février 2025, "2025-02-04"]
    location: [Montferrel (25), Montferrel, "Montferrel, FR"]
    employment_type: [CDD de 3 ans, CDD, Temps complet, "CDD de 3 ans, Temps complet"]
    salary: [{min: 27000, max: 31500, currency: EUR, period: year}]
