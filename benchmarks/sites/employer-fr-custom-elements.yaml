language: fr
kind: detail
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>Horizon recrute : {{ title }}</title></head><body><hz-app class="hydrated"><hz-skip-links><a href="#contenu">Aller au contenu</a></hz-skip-links>
  <hz-header class="sc-hz-header-h hydrated"><a slot="logo" href="/"><img src="/assets/logo.svg" alt="Horizon"></a><hz-menu>{% for m in ['Nos villages', 'Nos métiers', 'Être saisonnier', 'Nos offres', 'Réserver un séjour'] %}<hz-menu-item class="hydrated"><a href="/r/{{ loop.index }}">{{ m }}</a></hz-menu-item>{% endfor %}</hz-menu></hz-header>
  <hz-page id="contenu"><hz-breadcrumb><a href="/">Accueil</a> › <a href="/offres">Nos offres</a> › <span>Détail de l'offre</span></hz-breadcrumb>
  <hz-stack gap="l" class="sc-hz-stack-h hydrated"><hz-heading level="1" role="heading" aria-level="1" class="hydrated">{{ title }}</hz-heading>
  <hz-cluster>{% for i, t in [('file', employment_type), ('pin', location), ('euro', salary), ('bed', 'Poste logé'), ('calendar', 'Prise de poste le 12/12/2026')] %}<hz-tag class="sc-hz-tag-h hydrated"><hz-icon name="{{ i }}"></hz-icon>{{ t }}</hz-tag>{% endfor %}</hz-cluster><hz-text size="s" tone="muted">Réf. 2026-1184 – Publiée le {{ date_posted }}</hz-text>
  <!--[-->{% for h, t in sections %}<hz-section class="sc-hz-section-h hydrated"><hz-heading level="2" role="heading" aria-level="2">{{ h }}</hz-heading><hz-rich-text>{{ t }}</hz-rich-text></hz-section>{% endfor %}<!--]-->
  <hz-cluster><hz-button href="/postuler/1184">Je postule</hz-button><hz-button variant="ghost">Ajouter à ma sélection</hz-button></hz-cluster>
  <hz-carousel><hz-heading level="2">Ils en parlent mieux que nous</hz-heading><hz-quote><p>« Je venais pour un hiver. J'en suis à ma onzième saison, entre la montagne et l'océan. »</p><span>Maëlys, cheffe de réception</span></hz-quote><hz-quote><p>« Ici, on m'a laissé ma chance sans diplôme, puis on m'a payé la formation. »</p><span>Idriss, second de cuisine</span></hz-quote></hz-carousel>
  <hz-grid><hz-heading level="2">Ces offres peuvent vous intéresser</hz-heading>{% for t, c, l in [('Animateur club enfants H/F', 'CDD', 'Valloire (73)'), ('Gouvernant général H/F', 'CDI', 'Mimizan (40)'), ('Commis pâtissier H/F', 'Alternance', 'Samoëns (74)')] %}<hz-card><a href="/offres/11{{ loop.index }}0"><hz-heading level="3">{{ t }}</hz-heading></a><hz-tag class="sc-hz-tag-h hydrated"><hz-icon name="file"></hz-icon>{{ c }}</hz-tag><hz-tag class="sc-hz-tag-h hydrated"><hz-icon name="pin"></hz-icon>{{ l }}</hz-tag></hz-card>{% endfor %}</hz-grid></hz-stack></hz-page>
  <hz-footer><a href="/mentions">Mentions légales</a><a href="/a11y">Accessibilité : partiellement conforme</a><p>© 2026 Horizon Villages Vacances – Site propulsé par Candidéo</p></hz-footer><hz-consent><p>Avec votre accord, nous utilisons des traceurs pour mesurer l'audience et vous proposer des vidéos.</p><button>Non merci</button><button>Je choisis</button><button>OK pour moi</button></hz-consent></hz-app></body></html>
pages:
- title: Skiman / Skiwoman
  employment_type: CDD saisonnier
  location: Pralognan-la-Vanoise (73)
  salary: De 1 950 € à 2 100 € brut par mois
  date_posted: 14 septembre 2026
  sections:
  - ["Qui sommes-nous ?", "<p>Horizon, ce sont 27 villages de vacances à la mer et à la montagne, et 200 000 vacanciers accueillis chaque année. Notre village de 380 lits dispose de son propre magasin de location, au pied des pistes.</p>"]
  - [Vos missions, "<p>Au sein d'une équipe de trois personnes, vous équipez les familles dès leur arrivée :</p><ul><li>conseiller le matériel selon le niveau et la morphologie ;</li><li>régler les fixations dans le respect des normes ;</li><li>affûter, farter et réparer un parc de 500 paires ;</li><li>désinfecter chaussures et casques, puis réaliser l'inventaire de fin de saison.</li></ul>"]
  - [Votre profil, "<p>Vous avez déjà passé un hiver en atelier ou possédez une qualification de technicien du ski. Vous gardez le sourire le samedi à 17 heures, quand deux autocars arrivent en même temps. Quelques mots d'anglais ou de néerlandais sont appréciés.</p>"]
  - [Les petits plus, "<p>Chambre individuelle, repas pris au restaurant du village, forfait à tarif réduit et prime de fin de saison de 300 €. Tous nos postes sont ouverts aux personnes en situation de handicap.</p>"]
  labels: {company: [Horizon, Horizon Villages Vacances], location: [Pralognan-la-Vanoise (73), Pralognan-la-Vanoise], employment_type: [CDD saisonnier, CDD], date_posted: [14 septembre 2026, Publiée le 14 septembre 2026, "2026-09-14"], salary: [{min: 1950, max: 2100, currency: EUR, period: month}]}
