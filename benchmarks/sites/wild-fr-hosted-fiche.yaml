language: fr
kind: detail
template: |
  <!DOCTYPE html><html lang="fr"><head><meta charset="utf-8"><title>
    {{company}} - {{title}}
  </title><meta name="Description" content="Offre d'emploi {{company}} de '{{title}}'. Lieu : {{town}}. Date : {{date_posted}}. Ref : {{ref}}."></head><body><form id="aspnetForm" method="post"><div id="rh-page"><div class="rh-header"><a href="/accueil.aspx"><img alt="{{company}} (retour à l'accueil)" src="/logo.ashx"></a><ul>{% for m in ['Accueil','Nos offres','Candidature spontanée','Mes alertes','Ma sélection (0)','Connexion'] %}<li><a href="/p{{loop.index}}.aspx">{{m}}</a></li>{% endfor %}</ul></div><div id="ariane">Vous êtes ici : <a href="/">Accueil</a> › <a href="/liste.aspx">Liste des offres</a> › Détail de l'offre</div><div id="colGauche"><h2>Moteur de recherche d'offres</h2><label>Mots clés</label><input><label>Contrat</label><select>{% for c in ['Sélectionnez une valeur','CDI','CDD','Alternance','Stage'] %}<option>{{c}}</option>{% endfor %}</select><label>Localisation</label><select><option>Bretagne</option><option>Île-de-France</option><option>Occitanie</option></select></div><div id="colPrincipale"><h1 class="rh-fiche__titre"><span>{{title}}</span></h1><ul class="outils"><li><a href="#">Ajouter cette offre à ma sélection</a></li><li><a href="#">Envoyer à un ami</a></li><li><a href="#">Imprimer</a></li></ul><input type="submit" value="Je postule à cette offre"><div id="contenu-fiche"><h2>Informations générales</h2><div class="rh-entite"><h3>Entité de rattachement</h3>Avec 6 200 collaborateurs, notre groupe produit et distribue l'eau potable de 900 communes. Nous rejoindre, c'est exercer un métier utile, au plus près des territoires. Tous nos postes sont ouverts aux personnes en situation de handicap.</div><h3>Référence</h3>{{ref}}{% if shown %}<h3>Date de parution</h3>{{date_posted}}{% endif %}<h2>Description du poste</h2><h3>Métier</h3><p id="chp_a1">{{cat}}</p><h3>Intitulé du poste</h3><p id="chp_a2">{{title}}</p><h3>Contrat</h3><p id="chp_a3">{{employment_type}}</p>{% if length %}<h3>Durée du contrat</h3><p>{{length}}</p>{% endif %}<!--[--><h3>Description de la mission</h3><div id="chp_d1">{{body}}</div><h3>Profil</h3><div id="chp_d2">{{req}}</div><!--]-->{% if pay %}<h3>Fourchette de rémunération</h3><p>{{pay}}</p>{% endif %}<h2>Localisation du poste</h2><h3>Localisation du poste</h3><p id="chp_l1">{{area}}</p><h3>Ville</h3><p id="chp_l2">{{town}}</p><h2>Critères candidat</h2><h3>Niveau d'études min. requis</h3><p>Bac+2</p><h3>Niveau d'expérience min. requis</h3><p>Débutant accepté</p></div><input type="submit" value="Je postule à cette offre"></div><div id="colDroite"><h2>Ces offres pourraient vous intéresser</h2><ul>{% for a in ['Canalisateur H/F','Conseiller clientèle H/F','Automaticien H/F'] %}<li><a href="/offre-de-emploi/emploi_{{loop.index}}.aspx">{{a}}</a></li>{% endfor %}</ul></div><div class="rh-footer"><a href="/ml">Mentions légales</a><a href="/rss">Flux RSS</a><a href="/ac">Accessibilité : partiellement conforme</a></div></div></form></body></html>
pages:
- title: Technicien de traitement des eaux H/F
  company: Groupe Aquivance
  ref: 2021-8841
  date_posted: 07/06/2021
  shown: true
  cat: Exploitation - Production
  employment_type: CDI
  area: France, Bretagne, Morbihan (56)
  town: Vannes
  pay: 26 à 30 K€ brut annuel
  body: "Rattaché(e) au chef de secteur, vous assurez le bon fonctionnement de trois usines.<br><br>A ce titre, vous :<br>- réalisez les analyses d'autocontrôle et ajustez les réglages,<br>- effectuez la maintenance de premier niveau,<br>- gérez les stocks de réactifs,<br>- participez à l'astreinte une semaine sur cinq."
  req: "De formation BTS Métiers de l'eau, vous avez des notions d'électrotechnique et le sens du service.<br>Permis B indispensable."
  labels: {location: [Vannes, "France, Bretagne, Morbihan (56)"], salary: [{min: 26000, max: 30000, period: year}]}
- title: Assistant ressources humaines en alternance H/F
  company: Groupe Aquivance
  ref: 2021-8610
  date_posted: 19/05/2021
  cat: Fonctions support - RH
  employment_type: Alternance
  length: 12 mois
  area: France, Occitanie, Gard (30)
  town: Nîmes
  body: '<p style="text-align:justify"><span style="font-family:Arial">Au sein de la direction régionale, vous accompagnez une équipe de cinq personnes dès septembre.</span></p><ul><li><span>Organiser les sessions de formation et suivre les habilitations</span></li><li><span>Préparer les dossiers d’embauche et les visites médicales</span></li><li><span>Mettre à jour les tableaux de bord sociaux</span></li></ul>'
  req: <p>Vous préparez une licence professionnelle. Discret(e) et organisé(e), vous maîtrisez Excel et aimez le contact avec le terrain.</p>
  labels: {location: [Nîmes, "France, Occitanie, Gard (30)"], date_posted: null, salary: []}
