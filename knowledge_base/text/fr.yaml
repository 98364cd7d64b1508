name: French
script: latin
adjectives_stand: after
articles: le la les l' un une
joiners: de d' du des
determiners: >-
  ce cet cette ces chaque tout toute tous toutes quelques plusieurs aucun aucune mon ma mes ton ta tes son sa ses notre
  nos votre vos leur leurs autre autres même mêmes deux trois quatre cinq
prepositions: >-
  à au aux après avant avec chez contre dans depuis dès en entre envers hors jusqu' jusque par parmi pendant pour sans
  selon sous sur vers via auprès afin lors comme
conjunctions: et ou mais ni
auxiliaries: >-
  suis es est sommes êtes sont était étaient été être sera serez seras seront serait ai as a avons avez ont avait avoir
  aura aurez auras peut peuvent pouvez doit doivent devez
before_verbs: je j' tu il elle on nous vous ils elles qui ne n' se s'
function_words: >-
  que qu' quoi dont où quand si car donc or y lui eux me m' te t' c' cela ça ceci celui celle ceux pas plus moins très
  trop bien aussi ainsi alors encore déjà toujours jamais ici là non oui puis etc h f chez soit tant peu
vague_adjectives: >-
  bon nouveau grand différent divers important possible nécessaire premier dernier excellent fort principal véritable
  actuel nombreux meilleur idéal certain propre capable
general_words: >-
  an année jour mois semaine heure temps partie part domaine type exemple question cas fin but sujet possibilité mission
  expérience connaissance compétence capacité cadre forme personne travail poste entreprise équipe information profil
  avantage page résultat sein niveau ensemble place mise façon chose besoin candidat
nouns: >-
  affaire secrétaire gestionnaire salaire partenaire stagiaire informatique logistique technique politique boutique
  comptable responsable table logiciel matériel personnel hôpital journal boulanger boucher infirmier ouvrier cuisinier
  pâtissier conseiller manager leader chantier métier atelier dossier fichier courrier papier quartier avenir plaisir
  loisir cuir hiver mer fer plombier caissier magasinier menuisier immobilier calendrier
endings:
  adverb: amment emment alement ellement ivement eusement iquement idement ièrement ctement ilement plement
  adjective: ique if eux able ible el al aire
  verb: er ir oir ndre ttre uire aître faire crire vivre suivre
abbreviations: m mme mlle dr av bd env cf ex tél réf
summary_cues: nous recherchons, en résumé, en conclusion, cet article
