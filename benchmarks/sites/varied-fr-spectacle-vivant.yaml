language: fr
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="fr"><head><meta charset="utf-8"><title>{{title|e}}, {{company|e}} - Scènemploi</title><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><div id="global"><header><a href="/">Scènemploi, le site de l'emploi culturel</a><ul>{% for m in ["Offres d'emploi", 'Stages', 'Formations', 'CVthèque', 'Déposer une annonce', 'Mon compte'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></header><form class="recherche"><select>{% for m in ['Tous secteurs', 'Spectacle vivant', 'Musique', 'Patrimoine', 'Édition', 'Audiovisuel'] %}<option value="{{loop.index}}">{{m}}</option>{% endfor %}</select><select>{% for m in ['Toutes régions', 'Bretagne', 'Grand Est', 'Île-de-France', 'Normandie', 'Occitanie'] %}<option value="{{loop.index}}">{{m}}</option>{% endfor %}</select><button>Rechercher</button></form><div class="conteneur"><div class="col_g"><div class="annonce"><div class="entete"><span class="date">Publiée le {{date_posted|e}}</span><h1>{{title|e}}</h1><h2>{{company|e}}</h2><span class="pastille">{{employment_type|e}}</span> <span class="lieu">{{location|e}}</span></div><div class="bloc"><h3>Secteur d'activité du poste</h3><p>Spectacle vivant</p></div><!--[-->{% for s in sections %}<div class="bloc"><h3>{{["Description de l'entreprise/de l'organisme",'Description du poste','Description du profil recherché','Informations complémentaires'][loop.index0]}}</h3><div class="txt">{{s.b}}</div></div>{% endfor %}<!--]-->{% for a,b in [('Date de prise de fonction','Dès que possible'),('Date limite de candidature','15 juin 2019'),('Salaire envisagé',pay),('Lieu',location),('Site web',extra)] if b %}<div class="bloc"><h3>{{a}}</h3><p>{{b}}</p></div>{% endfor %}{% for m in ['Postuler', 'Imprimer', 'Signaler cette annonce'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div></div><div class="col_d"><h3>Les dernières offres</h3>{% for r in [['Régisseur général (H/F)', 'CDI - Lille'], ['Attaché de production', 'CDD - Paris'], ['Médiateur du livre', 'Stage - Rouen']] %}<p><a href="/annonce/{{loop.index}}">{{r[0]}}</a><br>{{r[1]}}</p>{% endfor %}</div></div><footer>{% for m in ['Mentions légales', 'CGV', 'Tarifs', 'Contact'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</footer></div></body></html>
pages:
- title: Chargé·e de communication
  company: Théâtre des Salines
  location: Lorient (56)
  date_posted: 14 mai 2019
  employment_type: CDI
  pay: 2 250 € brut mensuel
  extra: www.salines.example
  labels:
    location:
    - Lorient (56)
    - Lorient
    salary:
    - min: 2250
      max: 2250
      period: month
  sections:
  - h: ''
    b: Théâtre des Salines accueille chaque saison près de 45 000 spectateurs autour d'une programmation de théâtre, de danse et de musique. L'équipe permanente compte dix-huit personnes et accompagne six compagnies en résidence.<br><br>Sous l'autorité de la secrétaire générale, vous occuperez le poste de Chargé·e de communication et contribuerez à faire connaître le projet auprès de tous les habitants du territoire.<br><br>
  - h: Missions
    b: '- Concevoir et suivre les supports de la saison, de la brochure aux programmes de salle<br>- Animer le site internet, la lettre d''information et les réseaux sociaux<br>- Développer des partenariats avec les établissements scolaires et les associations<br>- Organiser les rencontres avec les artistes et les visites du lieu<br>- Suivre le budget du service et rédiger les bilans d''activité<br><br>'
  - h: Profil recherché
    b: '- Formation supérieure en communication ou en médiation culturelle<br>- Expérience de trois ans minimum dans une structure comparable<br>- Excellentes qualités rédactionnelles et goût du travail en équipe<br>- Maîtrise des outils de mise en page et d''un logiciel de billetterie<br>- Permis B indispensable<br><br>'
  - h: Conditions
    b: Le poste demande une disponibilité régulière en soirée et le week-end, selon le calendrier des représentations. Vous bénéficierez d'une mutuelle, de titres-restaurant et de la prise en charge de la moitié de votre abonnement de transport.<br><br>Les entretiens se dérouleront sur place et comprendront un court exercice écrit. Attachés à la diversité, nous étudions toutes les candidatures à compétences égales, y compris celles des personnes en situation de handicap.<br><br>
- title: Responsable des relations avec les publics (H/F)
  company: La Filature Bleue
  location: Albi (81)
  date_posted: 6 mai 2019
  employment_type: CDD
  pay: Selon convention collective, groupe 4
  labels:
    location:
    - Albi (81)
    - Albi
    salary: []
  sections:
  - h: ''
    b: <p>La Filature Bleue accueille chaque saison près de 45 000 spectateurs autour d'une programmation de théâtre, de danse et de musique. L'équipe permanente compte dix-huit personnes et accompagne six compagnies en résidence.</p><p>Sous l'autorité de la secrétaire générale, vous occuperez le poste de Responsable des relations avec les publics (H/F) et contribuerez à faire connaître le projet auprès de tous les habitants du territoire.</p>
  - h: Missions
    b: <ul><li>Concevoir et suivre les supports de la saison, de la brochure aux programmes de salle</li><li>Animer le site internet, la lettre d'information et les réseaux sociaux</li><li>Développer des partenariats avec les établissements scolaires et les associations</li><li>Organiser les rencontres avec les artistes et les visites du lieu</li><li>Suivre le budget du service et rédiger les bilans d'activité</li></ul>
  - h: Profil recherché
    b: <ul><li>Formation supérieure en communication ou en médiation culturelle</li><li>Expérience de trois ans minimum dans une structure comparable</li><li>Excellentes qualités rédactionnelles et goût du travail en équipe</li><li>Maîtrise des outils de mise en page et d'un logiciel de billetterie</li><li>Permis B indispensable</li></ul>
  - h: Conditions
    b: <p>Le poste demande une disponibilité régulière en soirée et le week-end, selon le calendrier des représentations. Vous bénéficierez d'une mutuelle, de titres-restaurant et de la prise en charge de la moitié de votre abonnement de transport.</p><p>Les entretiens se dérouleront sur place et comprendront un court exercice écrit. Attachés à la diversité, nous étudions toutes les candidatures à compétences égales, y compris celles des personnes en situation de handicap.</p>
