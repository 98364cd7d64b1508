name: Polish
script: latin
adjectives_stand: either side
determiners: >-
  ten ta to te tego tej tym tych każdy każda każde wszystkie wszystkich wszystko niektóre mój twój twoje twoja twoich swój
  swoje swoich nasz nasza nasze naszych naszego naszej naszym wasz jego jej ich inne innych jeden jedna dwa dwie trzy
  cztery pięć wiele wielu więcej
prepositions: bez dla do dzięki ku między na nad o od około po pod podczas poza przed przez przy u w we według wraz wśród z za ze jako
conjunctions: i a oraz lub albo ale czy ani bądź
auxiliaries: >-
  jestem jesteś jest jesteśmy są był była było byli były być będzie będziesz będą by ma masz mamy mają może możesz można
  musi
before_verbs: ja ty on ona my wy oni który która które którzy których którym której się nie
function_words: >-
  że aby żeby gdy jeśli jeżeli ponieważ jak gdzie kiedy co kto tak także też również tylko już jeszcze bardzo tu tutaj tam
  więc nas nam nami was wam cię ci ciebie mnie mi go mu im nich coś np itp itd tj niż jednak zawsze mile m.in dobrze
vague_adjectives: >-
  dobry nowy duży różny ważny możliwy konieczny pierwszy ostatni doskonały główny aktualny ciekawy własny odpowiedni cały
  wysoki atrakcyjny widziany
general_words: >-
  rok lato dzień miesiąc tydzień godzina czas część obszar zakres typ rodzaj przykład pytanie przypadek koniec cel temat
  możliwość zadanie doświadczenie znajomość umiejętność wymaganie rama forma osoba człowiek praca stanowisko miejsce
  firma zespół informacja strona wynik poziom sposób rzecz oferta obowiązek
nouns: sieć pamięć chęć płeć
endings:
  noun: ość ść
  adverb: owo alnie ycznie icznie
  adjective: owy ny ski cki ący czy ty ły wy
  verb: ć móc
abbreviations: np tzw tj itd itp mgr inż dr prof ul tel min ok godz nr tys woj im
summary_cues: poszukujemy, szukamy, podsumowując, ten artykuł
