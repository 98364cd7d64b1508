language: fr
kind: detail
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>Offre Emploi {{employment_type}} {{title}} {{town}} ({{dep}}) - Recrutement par {{company}} | SalutBoulot</title><script type="application/ld+json">{"@context":"https://schema.org","@type":"WebSite","name":"SalutBoulot"}</script><script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{title|tojson}},"description":{{(body~req)|tojson}},"datePosted":"{{iso}}T00:08:41Z","hiringOrganization":{"@type":"Organization","name":{{company|tojson}}},"jobLocation":{"@type":"Place","address":{"addressLocality":"{{town}}","addressCountry":"FR"}}}</script></head><body><header class="tw-flex"><a href="/fr-fr/">SalutBoulot</a>{% for m in ['Trouver mon job','Trouver mon entreprise','Accès recruteur','Se connecter'] %}<a href="/fr-fr/{{loop.index}}.html">{{m}}</a>{% endfor %}<form><label>Quoi ?</label><input><label>Où ?</label><input></form></header><main class="tw-grid"><div class="tw-col-span-8"><h1 class="tw-inline"><span class="tw-block tw-typo-xl">{{title}}</span> <span class="tw-typo-m"><a href="/fr-fr/entreprises/c-81.html">{{company}}</a></span></h1><ul class="tw-flex tw-gap-3"><li class="tw-pastille">{{town}} - {{dep}}</li><li class="tw-pastille">{{employment_type}}</li>{% for t in tags %}<li class="tw-pastille">{{t}}</li>{% endfor %}</ul><button class="tw-pastille-vive">{{pay or 'Pas de salaire renseigné'}}</button><a href="#postuler">Postuler</a><nav><a href="#o">Offre</a><a href="#e">L'entreprise</a></nav><div class="tw-flex tw-flex-col"><!--[--><section><h2><span>Les missions du poste</span></h2><div data-controller="tronque"><p class="tw-typo-long">{{body}}</p></div></section><details open><summary><h2>Le profil recherché</h2></summary><div><p class="tw-typo-long">{{req}}</p></div></details><!--]-->{% if steps %}<details><summary><h2>Les étapes de recrutement</h2></summary><ol>{% for s in steps %}<li>{{s}}</li>{% endfor %}</ol></details>{% endif %}<section><h2>La carte</h2><button>Localiser le poste</button></section><span class="tw-text-grey">Publiée le {{date_posted}} - Réf : 3317/{{dep}}A</span></div><section id="postuler"><h2>Créez votre compte et envoyez votre candidature !</h2>{% for l in ['Prénom','Nom','Email','CV'] %}<label>{{l}}</label><input>{% endfor %}<p>En cliquant sur Postuler, vous acceptez les CGU et déclarez avoir pris connaissance de la politique de protection des données de notre site.</p></section></div><section><h2>Ces offres pourraient aussi vous intéresser</h2><ul>{% for a in ['Magasinier','Comptable','Chef de quai','Agent de tri'] %}<li><a href="/fr-fr/emplois/6{{loop.index}}.html"><h3><p>{{a}} H/F</p><p>Ouest Talents</p></h3></a><div>Rennes - 35</div><div>CDD</div><div>1 900 - 2 100 € / mois</div><div>il y a {{loop.index+1}} jours</div></li>{% endfor %}</ul></section><section><h2>Recherches similaires</h2>{% for a in ['Logistique','Industrie','Gestion','CDI','Intérim','Temps partiel'] %}<a href="/e/{{loop.index}}">Emploi {{a}} {{town}}</a>{% endfor %}</section></main><footer><a href="/l">Informations légales</a><a href="/c">Gérer les traceurs</a></footer></body></html>
pages:
- title: Cariste Caces 5 H/F
  company: Tremplin Intérim
  town: Carquefou
  dep: 44
  employment_type: Intérim
  tags: [3 mois, Exp. 1 an min.]
  pay: 12,10 - 12,80 € / heure
  date_posted: 14/01/2025
  iso: "2025-01-14"
  body: "Votre agence de Nantes recherche pour son client, une plateforme de produits frais, deux caristes.<br><br>Vos missions :<br>- Décharger les camions et contrôler les palettes<br>- Stocker en grande hauteur<br>- Réapprovisionner les zones de picking<br><br>Horaires en 2x8, travail à 4 °C. Panier de 6,50 € par jour + 10 % de fin de mission."
  req: Vous possédez un CACES en cours de validité et une visite médicale à jour. Le site n'est pas desservi par les transports le matin.
  labels: {location: [Carquefou - 44, Carquefou], date_posted: [14/01/2025, "2025-01-14"], salary: [{min: 12.1, max: 12.8, period: hour}]}
- title: Gestionnaire de Paie H/F
  company: Cabinet Lerouge & Associés
  town: Lyon 3e
  dep: 69
  employment_type: CDI
  tags: [Télétravail partiel, Bac +2, Services aux Entreprises]
  steps: [Échange téléphonique de 15 minutes, Entretien avec la responsable du pôle social]
  date_posted: 06/01/2025
  iso: "2025-01-06"
  body: "<b>Envie d'un cabinet où l'on part à l'heure ?</b><br>Vous gérez en autonomie un portefeuille de 250 bulletins, de la collecte des variables à la DSN. Vous rédigez les contrats, traitez les arrêts et les soldes de tout compte, et conseillez au quotidien des artisans et des commerçants, avec l'appui de notre juriste."
  req: "Vous avez deux ans d'expérience en environnement multiconventionnel.<br>Rigueur, pédagogie et bonne humeur feront la différence."
  labels: {location: [Lyon 3e - 69, Lyon 3e, Lyon], date_posted: [06/01/2025, "2025-01-06"], salary: []}
