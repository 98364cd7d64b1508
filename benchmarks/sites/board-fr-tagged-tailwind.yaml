language: fr
kind: detail
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>Offre Emploi {{ tags[0] }} {{ title }} {{ town }} - Recrutement par {{ company }} | Boulotheque</title></head><body class="tw-bg-white" data-controller="consent toast">
  <header class="tw-flex tw-justify-between tw-p-4"><a href="/">Boulothèque</a><nav class="tw-flex tw-gap-6"><a href="/emploi">Trouver un job</a><a href="/entreprises">Trouver une entreprise</a><a href="/recruteur">Accès recruteur</a><a href="/compte">Se connecter</a></nav></header>
  <main class="tw-mx-auto tw-max-w-5xl"><ul class="tw-flex tw-text-xs"><li><a href="/">Accueil</a></li><li><a href="/emploi">Emploi</a></li><li><a href="/ville">Emploi {{ town }}</a></li></ul>
  <div class="tw-sticky tw-top-0 tw-hidden" data-sticky-target="bar"><p class="tw-font-bold">{{ title }}</p><a href="#postuler">Postuler</a></div>
  <h1 class="tw-my-6"><span class="tw-block tw-text-3xl tw-font-bold">{{ title }}</span> <a class="tw-text-base" href="/entreprises/6612.html">{{ company }}</a></h1>
  <ul class="tw-flex tw-flex-wrap tw-gap-3">{% for t in [location] + tags %}<li class="tw-rounded tw-bg-stone-100 tw-px-2 tw-text-sm">{{ t }}</li>{% endfor %}</ul><a href="#postuler" class="tw-btn">Postuler</a>
  <div class="tw-grid tw-grid-cols-3 tw-gap-8"><div class="tw-col-span-2"><!--[--><section class="tw-mt-8"><h2 class="tw-text-xl">Les missions du poste</h2><p class="tw-leading-7">{{ missions }}</p></section><section class="tw-mt-8"><h2 class="tw-text-xl">Le profil recherché</h2><p class="tw-leading-7">{{ profil }}</p></section>{% if plus %}<details class="tw-mt-8" open><summary class="tw-text-xl">Les avantages</summary><ul>{% for p in plus %}<li>{{ p }}</li>{% endfor %}</ul></details>{% endif %}<!--]-->
  <p class="tw-mt-6 tw-text-xs tw-text-stone-500">Publiée le {{ date_posted }} - Réf : {{ ref }}</p>
  <section id="postuler" class="tw-mt-8 tw-rounded-xl tw-bg-stone-100 tw-p-6"><h2 class="tw-text-xl">Envoyez votre candidature dès maintenant !</h2><form><label>Prénom</label><input><label>Nom</label><input><label>CV (2 Mo maximum)</label><input type="file"><p class="tw-text-xs">En cliquant sur Postuler, vous acceptez les CGU et déclarez avoir pris connaissance de notre politique de protection des données. Votre candidature sera transmise au recruteur et conservée deux ans.</p><button>Postuler</button></form></section></div>
  <div><p class="tw-text-xl">Ces offres pourraient aussi vous intéresser</p>{% for a, b, c, d, e, f in [('Cariste Caces 3 H/F','Armor Intérim','Lamballe - 22','Intérim','12,10 € / heure','il y a 2 jours'),('Agent de Service Hospitalier H/F','Clinique du Val Fleuri','Aurillac - 15','CDD','1 802 € / mois','il y a 18 heures'),('Mécanicien Agricole H/F','Ets Le Goffic','Pontivy - 56','CDI','26 000 - 31 000 € / an','il y a 12 jours')] %}<div class="tw-mt-4 tw-rounded-xl tw-border tw-p-4"><a href="/emplois/6210{{ loop.index }}.html"><h3><p class="tw-font-bold">{{ a }}</p><p>{{ b }}</p></h3></a>{% for t in [c, d, e] %}<div class="tw-rounded tw-bg-stone-100 tw-px-2 tw-text-sm">{{ t }}</div>{% endfor %}<div class="tw-text-xs tw-text-stone-500">{{ f }}</div></div>{% endfor %}</div></div>
  <section><h2>Recherches similaires</h2><a href="/r/1">Emploi Rennes</a> <a href="/r/2">Emploi Clermont-Ferrand</a> <a href="/r/3">Offres en alternance</a> <a href="/r/4">Job étudiant</a></section></main>
  <dialog><p>On a besoin de votre accord pour les cookies</p><p>Ils nous servent à mesurer l'audience et à vous proposer des offres adaptées.</p><button>Continuer sans accepter</button><button>Tout accepter</button></dialog>
  <footer class="tw-bg-black tw-p-8 tw-text-white"><a href="/legal">Informations légales</a> <a href="/cgu">CGU</a> <a href="/a11y">Accessibilité : partiellement conforme</a></footer></body></html>
pages:
- title: Soudeur TIG Inox H/F
  company: Chaudronnerie du Lié
  town: Loudéac
  location: Loudéac - 22
  date_posted: 11/03/2025
  ref: 3598120/STI22
  tags: [CDI, Temps plein, "13,50 - 16 € / heure", "BEP, CAP", Exp. 2 ans min.]
  missions: "Notre atelier de 25 compagnons fabrique des cuves et convoyeurs pour l'agroalimentaire. Sous la responsabilité du chef d'équipe, vous serez chargé(e) de :<br>- Préparer et pointer les pièces d'après les plans<br>- Souder des tôles fines et de la tuyauterie sous inertage<br>- Assurer le polissage et le contrôle visuel des cordons<br><br>Horaires de journée sur 4,5 jours. Quelques poses chez nos clients sont à prévoir, sans découchage."
  profil: "Issu(e) d'une formation en chaudronnerie, vous maîtrisez le procédé 141 et aimez le travail soigné. Vos licences sont périmées ? Nous finançons leur renouvellement. Un essai de soudure vous sera proposé lors de l'entretien."
  plus: [Treizième mois, Titres-restaurant de 9 €, Mutuelle prise en charge à 70 %]
  labels:
    location: [Loudéac - 22, Loudéac]
    date_posted: [11/03/2025, Publiée le 11/03/2025, "2025-03-11"]
    salary: [{min: 13.5, max: 16, currency: EUR, period: hour}]
    employment_type: [CDI, Temps plein, "CDI, Temps plein"]
- title: Aide-Soignant de Nuit H/F
  company: Les Jardins d'Eulalie
  town: Saint-Flour
  location: Saint-Flour - 15
  date_posted: 27/02/2025
  ref: ASN-0225
  tags: [CDD, 6 mois, Santé • Social]
  missions: "Établissement associatif de 68 lits, dont une unité protégée, nous recherchons un(e) collègue pour un remplacement à compter du 01/04/2025. En binôme avec un agent de service, vous veillez au sommeil et à la sécurité des résidents, réalisez les changes et les soins de confort, répondez aux appels et assurez les transmissions à l'équipe du matin. Une infirmière d'astreinte reste joignable toute la nuit. Le roulement est fixe, en dix heures, avec un week-end sur deux."
  profil: "Diplôme d'État exigé (DEAS ou DEAES), débutants bienvenus.<br>Vous savez garder votre calme face aux troubles du comportement et travailler en autonomie.<br>Rémunération selon convention collective, avec reprise d'ancienneté."
  labels:
    location: [Saint-Flour - 15, Saint-Flour]
    date_posted: [27/02/2025, Publiée le 27/02/2025, "2025-02-27"]
    salary: []
    employment_type: [CDD, CDD 6 mois]
