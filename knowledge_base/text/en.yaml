name: English
script: latin
articles: a an the
determiners: >-
  this these those each every some any no all both either neither several many much more most few fewer less least
  other another such my your his her its our their whose one two three four five six seven eight nine ten own same
prepositions: >-
  about above across after against along alongside amid among amongst around as at before behind below beneath beside
  besides between beyond by despite down during except for from in including inside into like near off on onto out
  outside over per regarding concerning since than through throughout toward towards under unlike until up upon using
  versus via vs with within without according due called namely
of: of
conjunctions: and or nor but plus
auxiliaries: >-
  am is are was were be been being has have had having do does did done doing can cannot could may might must shall
  should will would ought
before_verbs: to we i you he she it they who which that not
function_words: >-
  me him us them whom what when where why how whether while whilst whereas whereby wherein wherever whenever whatever
  whoever if unless because although though so then thus hence therefore however moreover furthermore nevertheless
  otherwise also too very just only even still yet already again ever never always often sometimes soon now here there
  thereby therein herein well rather quite almost perhaps maybe instead indeed together away back ago once twice else
  etc e.g i.e eg ie et al cf itself himself herself themselves ourselves yourself myself mine yours ours theirs ones
  something anything nothing everything someone anyone everyone nobody somebody anybody everybody none others yes
  ahead anymore elsewhere please further far enough today tomorrow yesterday mr mrs ms dr
verbs: >-
  accelerate concede contend envision reorganize suppress synthesize terminate uncover wonder gone
  accept accommodate accompany accomplish achieve acknowledge acquire adapt add adhere adjust admit adopt advise affect
  afford agree aim align alleviate allocate allow alter analyse analyze announce anticipate appear apply appoint
  appreciate argue arise arrange arrive ask assemble assess assign assist associate assume assure attach attain attend
  attract augment automate avoid become begin behave believe belong bring build buy calculate carry celebrate
  characterise characterize choose cite clarify classify coincide collaborate collect combine come commit communicate
  compare compete compensate compile comply compose comprise compute concentrate conclude conduct configure confirm
  conform connect consider consist constitute constrain construct consume contain continue contribute converge convert
  convey convince cooperate cope correspond create cultivate decide declare decompose dedicate deduce defend define
  deliver demonstrate denote deny depend depict deploy derive describe deserve detect determine develop devise devote
  die differ discover discuss distinguish distribute divide earn eat educate elaborate eliminate embed embrace emerge
  emphasise emphasize employ empower enable encompass encounter encourage enforce engage enhance enjoy ensure enter
  equip establish evaluate evolve examine exceed excel excite exclude execute exhibit exist expand expect explain
  exploit explore expose express extend extract facilitate fail feel fill find follow forget formalize formulate foster
  fulfil fulfill gather generalize generate get give go govern grow handle happen hear help hire hold hope identify
  ignore illustrate imagine implement imply impose improve include incorporate incur indicate induce infer inform
  inherit initiate innovate inquire insist inspect inspire install integrate intend interact interpret introduce invent
  invest investigate invite involve join justify keep kill know learn leave lend let leverage liaise lie listen locate
  look lose maintain make manage manipulate maximise maximize meet mention minimise minimize mitigate modify motivate
  navigate negotiate notify obey observe obtain occupy occur offer operate optimise optimize organise organize
  originate outline outperform overcome oversee participate perceive perform permit persist persuade pick pose possess
  predict prefer prepare present preserve prevent prioritize prioritise proceed produce prohibit promote propose protect
  prove provide publish pursue put qualify quantify raise reach read realise realize receive recognise recognize
  recommend reconstruct recover reduce refer refine reflect refuse regard reject relate rely remain remember remove
  render replace represent reproduce require resemble reside resolve respond restore restrict retain retrieve reveal
  revise satisfy save say see seek seem select sell send serve show simplify simulate sit solve speak specialize
  specialise specify spend stand stay strengthen strive submit succeed suffer suggest suit summarise summarize
  supervise suppose surround survive sustain tackle take teach tell tend think threaten thrive translate transmit treat
  troubleshoot try turn undergo underlie understand undertake unite urge utilise utilize validate vary verify violate
  wait want warn wear welcome win wish write yield
nouns_or_verbs: >-
  access account act address advance answer approach attempt base benefit call capture care cause challenge change check
  claim close concern cost cover deal decrease demand design display document draw drive end estimate exchange face
  fall feature fit focus form gain guarantee guide highlight hit impact increase influence lack launch lead lift limit
  link list live love mark match mean measure mentor monitor move need note order pass pay place plan play point promise
  range release report request rest result return review rise run set share start state stop study supply support survey
  talk target test track train transform travel update use view visit watch work
vague_adjectives: >-
  right mere cheap surprising desired needed
  able acceptable accurate actual additional adequate amazing applicable appropriate arbitrary attractive available
  aware awesome bad basic best better brief broad certain challenging clear comfortable common comparable competitive
  complete comprehensive considerable consistent convenient conventional corresponding crucial current desirable
  detailed different difficult distinct diverse earlier easy effective efficient eligible entire equivalent essential
  excellent exceptional exciting existing extensive familiar famous fantastic favorable feasible fifth final first
  following former fourth fundamental general given good great greater helpful huge ideal important impossible
  impressive innovative interested interesting key larger last later latest latter likely little main major meaningful
  modest necessary new next notable novel numerous obvious original outstanding overall particular passionate past
  popular possible potential powerful practical precise preferred preliminary previous prior promising proper proposed
  proven ready real reasonable recent related relevant remarkable respective responsible resulting satisfactory second
  serious significant similar simple smaller so-called solid sophisticated special specific straightforward strong
  substantial successful sufficient suitable superior sure third thorough traditional true typical unable underlying
  unique useful usual valid valuable various vast well-known whole wide willing
general_words: >-
  ability absence accuracy activity addition advantage aim alternative amount applicant application approach area
  article aspect assumption attention author background basis beginning benefit bit candidate capability case category
  challenge chance change characteristic choice class combination company comparison concept conclusion condition
  consequence consideration context contribution couple course date day degree description detail development
  difference difficulty discussion duty effect effectiveness efficiency effort element end environment equation example
  existence experience experiment extent fact factor familiarity feature field fig figure finding focus form framework
  future goal group half hand help hour idea impact implementation implication importance improvement increase
  information insight instance interest introduction issue item job kind knowledge lack level life limitation
  literature lot majority man manner matter means member method methodology million billion minute moment month name
  nature need number objective opportunity option order outcome overview page paper part passion people percent period
  person perspective place point portion position possibility presence problem procedure process proficiency property
  purpose qualification question range reason reference regard relation relationship report requirement respect
  responsibility result role scheme scope section sense series set side situation skill solution sort stage step study
  subject success summary table task team technique term thing time today topic total type understanding use value
  variety version view way week word work world year
  desire willingness working running using minimum maximum expertise location participation technology organization organisation
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
  october november december
adjectives: >-
  big small large high low long short old young early late fast slow full free open hard soft deep wide strong weak
  hot cold light heavy higher lower complex linear nonlinear modern private human local global senior junior remote
  flexible daily weekly monthly yearly hourly quarterly friendly timely elderly costly secure smart clean safe fresh
nouns: >-
  family supply assembly anomaly monopoly reply ally rally italy july butterfly signal terminal journal proposal
  hospital manual portal interval material potential animal capital retrieval approval arrival referral rental tutorial
  professional individual festival trial crystal metal goal deal meal traffic logic music topic clinic graphic mechanic
  fabric metric heuristic table cable variable executive representative initiative objective archive drive library
  salary dictionary boundary vocabulary secretary speed need feed seed bed string spring thing king ring wing morning
  evening teaching learning writing reading hiring polynomial integral differential residual multinomial chemical mineral festival criminal rival official
  statistic characteristic arithmetic diagnostic semantic derivative primitive perspective incentive alternative
endings:
  adverb: ly
  participle: ed
  gerund: ing
  adjective: al ic ive ous ful less able ible ary ish ular -based -like -oriented -driven -free -aware
past_endings: ed d
abbreviations: mr mrs ms dr prof st jr sr vs fig figs eq eqs no nos al approx dept est inc ltd co corp cf sec vol pp incl
summary_cues: >-
  in this paper, this paper, this article, this report, this study, in this work, we propose, we present, we describe,
  we show, we introduce, we have presented, we have shown, we have described, in summary, in conclusion, in short,
  we are looking for, we are seeking, you will be
