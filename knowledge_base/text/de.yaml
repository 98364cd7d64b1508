name: German
script: latin
capitalises_nouns: true
articles: der die das den dem des ein eine einer eines einem einen
determiners: >-
  dieser diese dieses diesem diesen jeder jede jedes jedem jeden alle aller allen alles kein keine keinen keiner mein
  meine dein deine deinen deinem deiner sein seine seinen seinem seiner ihr ihre ihren ihrem ihrer ihres unser unsere
  unseren unserem unserer unseres euer eure viele vielen mehr einige andere anderen beide zwei drei vier fünf
prepositions: >-
  ab an am ans auf aus außer bei beim bis durch für gegen gegenüber gemäß hinter in im ins innerhalb mit nach neben ohne
  pro seit trotz über um unter vor während wegen zu zum zur zwischen als wie inkl inklusive per laut
of: von vom
conjunctions: und oder aber sowie sondern bzw sowohl
auxiliaries: >-
  bin bist ist sind seid war waren wäre habe hast hat haben hatte hatten wird werden wirst wurde wurden worden kann
  kannst können muss müssen soll sollen sollte sollten will wollen möchten möchtest darf
before_verbs: ich du er sie es wir man nicht
function_words: >-
  sich uns dich dir mich mir euch ihnen ihm ihn dass weil wenn ob da denn doch auch noch nur schon sehr so dann hier dort
  dabei dazu damit dafür daher darüber davon zudem außerdem bereits immer gern gerne etwa was wer wo welche welcher
  jetzt bitte ca ggf z.b usw etc idealerweise insbesondere mindestens sowie selbst zusammen m w d
vague_adjectives: >-
  gut neu groß verschieden weit weiter eigen möglich wichtig aktuell spannend attraktiv erfolgreich entsprechend erst
  zweit hoch interessant vielfältig vergleichbar fundiert sicher abgeschlossen ausgeprägt einschlägig
general_words: >-
  jahr tag monat woche stunde zeit teil bereich art weise beispiel frage fall ende ziel thema möglichkeit aufgabe
  erfahrung kenntnis fähigkeit anforderung rahmen form grund person mensch arbeit stelle unternehmen team information
  profil vorteil seite bewerbung ergebnis umgang herr frau
endings:
  adjective: ig lich isch bar sam los haft iv ell al end
  verb: en ern eln
abbreviations: dr prof nr ca bzw ggf inkl evtl vgl str tel abs bspw mind max zzgl hr fr
summary_cues: wir suchen, zusammenfassend, in diesem artikel, in dieser arbeit
