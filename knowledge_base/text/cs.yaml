name: Czech
script: latin
determiners: >-
  ten ta to ty tento tato toto tyto této tohoto tomto těchto každý každá každé všechny všech všechno vše některé můj
  tvůj tvoje tvé svůj své svou svých svého svým náš naše našich našeho naší našem našim našimi váš vaše vaší vašich jeho
  její jejich další dalších jiné jeden jedna dva dvě tři čtyři pět mnoho více
prepositions: bez během dle do díky k ke kolem kromě mezi mimo na nad o od okolo po pod podle pro proti před přes při s se u v ve včetně z za ze jako
conjunctions: a i nebo ale či ani
auxiliaries: >-
  jsem jsi je jsme jste jsou byl byla bylo byli byly být bude budeš budeme budete budou by bys bychom byste není nejsou
  má máš máme máte mají může můžeš můžete musí
before_verbs: já on ona my vy oni který která které kteří kterou kterých kterým si
function_words: >-
  s.r.o a.s vpravo vlevo nahoře dole teď že aby když pokud protože jak kde kdy co kdo tak také taky též jen pouze už již ještě velmi zde tady tam pak proto tedy
  ne ano nás nám námi vás vám vámi tě ti tebe tebou mě mi ho mu jim nich něco např apod atd tj až než však třeba nejen
  alespoň zejména především vždy rádi rád tom tím toho sebe dobře
vague_adjectives: >-
  dobrý nový velký různý důležitý možný nutný první poslední výborný skvělý hlavní aktuální zajímavý vlastní vhodný celý
  vysoký daný jednotlivý schopný
general_words: >-
  rok léto den měsíc týden hodina čas doba část oblast typ druh příklad otázka případ konec cíl téma možnost úkol
  zkušenost znalost schopnost požadavek rámec forma osoba člověk lidé práce pozice místo firma společnost tým informace
  výhoda strana výsledek úroveň způsob věc nabídka náplň základ
nouns: >-
  plat formát certifikát kandidát automat advokát internet počet rozpočet účet předmět svět pobyt byt audit benefit
  kredit limit pocit život institut výpočet materiál řidič
endings:
  adverb: ně ky
  adjective: ý vní ční lní rní bní tní dní sní zní pní mní žní cí
  verb: at át et ět it ít ýt out ést ást moci
abbreviations: např tzv tj atd apod resp ing mgr bc mudr judr phdr doc prof č ul tel min max cca popř vč str tis
summary_cues: hledáme, závěrem, tento článek
