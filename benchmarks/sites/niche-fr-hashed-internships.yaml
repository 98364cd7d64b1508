language: fr
kind: detail
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>{{ company }} recrute : {{ title }} - Premier Badge</title>
  {% if ld %}<script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{ title|tojson }},"datePosted":"{{ ld }}","employmentType":"INTERN","hiringOrganization":{"@type":"Organization","name":{{ company|tojson }}},"baseSalary":{"@type":"MonetaryAmount","currency":"EUR","value":{"@type":"QuantitativeValue","value":0,"unitText":"YEAR"}},"description":"Découvrez cette offre et postulez en deux minutes sur Premier Badge."}</script>{% endif %}</head>
  <body><div id="root"><div class="sc-kQvLmn eHtRzo"><div class="sc-bWpXaa jUuKqd"><a href="/" class="sc-fTgHbe cNnPwl">Premier Badge</a><a href="/stages" class="sc-dLxoPi gYvbSs">Stages</a><a href="/alternance" class="sc-dLxoPi gYvbSs">Alternance</a><a href="/jobs-ete" class="sc-dLxoPi gYvbSs">Jobs d'été</a><a href="/conseils" class="sc-dLxoPi gYvbSs">Conseils</a><a href="/recruteurs" class="sc-dLxoPi kDdeXm">Déposer une offre</a></div>
  <div class="sc-hArTyu bQoiLe"><div class="sc-iMnBvc fZxcPa"><div class="sc-gHjKlo dWerTn"><img alt="" src="/l/{{ id }}.png"><div><div class="sc-aZeRty lKjhGf"><a href="/e/{{ id }}">{{ company }}</a> recherche un(e)</div><h1 class="sc-aZeRty pOiuYt">{{ title }}</h1></div></div>
  <div class="sc-uYtRez mNbvCx">{% for c in [employment_type, duree, location, pay, "Dès le " ~ debut, niveau] if c %}<div class="sc-wXcVbn hGfdSq"><svg width="16" height="16" viewBox="0 0 24 24"><path d="M{{ loop.index + 3 }} 4h12v16H4z"></path></svg><span class="sc-aZeRty tReZaq">{{ c }}</span></div>{% endfor %}</div>
  <div class="sc-uYtRez vCxwQs"><button class="sc-eDcRfv yHnUjm">Je postule</button><button class="sc-eDcRfv iKolPm">Sauvegarder</button></div></div>
  <!--[-->{% for h, t in blocs %}<div class="sc-iMnBvc fZxcPa"><div class="sc-aZeRty qSdfGh">{{ h }}</div><div class="sc-oLkIuj wQaZsx">{{ t }}</div></div>{% endfor %}<!--]-->
  <div class="sc-aZeRty nBvcXw">Publiée le {{ date_posted }} • Réf. {{ id }} • <a href="/signaler">Signaler</a></div>
  <div class="sc-iMnBvc rFvTgb"><div class="sc-aZeRty qSdfGh">Le savais-tu ?</div><p>Au-delà de deux mois, un stage doit obligatoirement être gratifié, au minimum 4,35 € de l'heure. <a href="/conseils/gratification">Calcule ta gratification</a></p></div>
  <div class="sc-aZeRty qSdfGh">Ces offres pourraient te plaire</div><div class="sc-pLmOkn zAqWsx">{% for t, c, l, k in [("Assistant(e) chef de produit", "Maison Galet", "Nantes", "Stage"), ("Chargé(e) de recrutement", "Cap Ouest RH", "Rennes", "Alternance"), ("Animateur(trice) nature", "Les Hérons", "Rochefort", "Job d'été")] %}<a class="sc-tGbYhn eDcXsw" href="/o/{{ 700 + loop.index }}"><div class="sc-aZeRty lKjhGf">{{ c }}</div><div class="sc-aZeRty uJmIko">{{ t }}</div><div class="sc-wXcVbn hGfdSq"><span class="sc-aZeRty tReZaq">{{ k }}</span></div><div class="sc-wXcVbn hGfdSq"><span class="sc-aZeRty tReZaq">{{ l }}</span></div></a>{% endfor %}</div></div>
  <div class="sc-yUiOpq xSwEdc"><a href="/cgu">CGU</a><a href="/mentions">Mentions légales</a><a href="/ecoles">Écoles partenaires</a><span>© 2025 Premier Badge</span></div></div></div></body></html>
pages:
- id: 48213
  ld: "2025-01-14"
  title: Bras droit de la fondatrice H/F
  company: Bocal
  location: Angers (49)
  employment_type: Stage
  duree: 6 mois
  pay: 800 € à 1 000 € / mois
  debut: 3 mars 2025
  niveau: Bac +4/5
  date_posted: 14 janvier 2025
  blocs:
  - ["Qui sommes-nous ?", "<p>Nous collectons, lavons et remettons en circulation les contenants en verre de 120 producteurs de l'Ouest. Après une levée de 1,5 M€, nous ouvrons un second centre de lavage.</p>"]
  - [Tes missions, "<ul><li>Construire le tableau de bord des tournées de collecte</li><li>Préparer les dossiers de subvention et les comités</li><li>Aller convaincre les vignerons, parfois en bottes</li></ul>"]
  - [Ton profil, "<p>En école de commerce ou d'ingénieurs, tu aimes autant les tableurs que le terrain et tu n'attends pas qu'on te dise quoi faire. Permis B apprécié.</p>"]
  - [Le recrutement, "<p>Un appel de vingt minutes avec Maëlle, un petit cas pratique, puis un déjeuner avec l'équipe.</p>"]
  labels: {location: [Angers (49), Angers], date_posted: [14 janvier 2025, Publiée le 14 janvier 2025, "2025-01-14"], salary: [{min: 800, max: 1000, currency: EUR, period: month}]}
- id: 48377
  title: Technicien(ne) de laboratoire fromager
  company: Fruitière des Trois Combes
  location: Nozeroy (39)
  employment_type: Alternance
  duree: 24 mois
  pay: Selon grille légale
  debut: 1er septembre 2025
  date_posted: 3 février 2025
  blocs:
  - [Descriptif, "Coopérative de 22 exploitations, nous transformons six millions de litres de lait par an.<br><br>Dans le cadre de votre BTS, vous réaliserez les prélèvements à la réception, les analyses bactériologiques courantes et le suivi des ferments, sous la responsabilité de notre maître fromager. Vous participerez aussi aux dégustations en cave.<br><br>La journée commence à 5 h 30. Un studio peut être mis à disposition au-dessus du magasin."]
  labels: {location: [Nozeroy (39), Nozeroy], date_posted: [3 février 2025, Publiée le 3 février 2025, "2025-02-03"]}
