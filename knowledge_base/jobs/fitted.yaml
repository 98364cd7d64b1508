# Written by tools/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.1
    among other records: 2.09e-05
    in a menu: 0.0029
    in a long menu: 0.000362
    in a list of like links: 0.00107
    on a control: 0.00109
    hidden: 0.00206
    in a tooltip: 0.00526
    a word of the interface: 0.000184
    itself a label: 0.000185
    in an attribute: 0.00139
    part of a text: 0.000637
    cut at a comma: 0.00406
    several elements: 0.00327
    unlike elements: 0.00498
    something else at its edge: 0.00264
    the same element at each one's edge: 0.00285
    holds a badge: 0.00395
    several lines: 0.00115
    holds a label: 0.000757
    the term of a pair: 0.00174
    joins several things: 0.00497
    a sentence: 0.000683
    in a line of prose: 0.00845
    ends with a comma: 0.00467
    a question or a cry: 0.00235
    missing from other samples: 3.94e-05
    in very few samples: 0.000381
    the main heading: 0.0415
    a heading: 0.0252
    just above the prose: 0.04
    below the start of the prose: 0.00309
    beside the data's longest text: 0.062
    the first heading: 0.0161
    large: 0.0388
    a link on the record's own page: 0.00218
    bold: 0.0177
    in the page's title: 0.123
    a part of the page's title: 0.00989
    leads the page's title: 0.011
    the site's name: 0.000471
    like the host name: 0.0009
    spelled out in the address: 0.0625
    as the page declares it: 0.285
    not as the page declares it: 0.00182
    more than the page declares: 0.00269
    in the head: 0.00332
    named a title: 0.0624
    inside a title: 0.018
    a row's link: 0.0697
    a row's heading: 0.0394
    first in its row: 0.0157
    cut short: 0.00113
    repeats the text without its extras: 0.0204
    the main heading that leads the page's title: 0.00993
    a sentence as both heading and title: 0.121
    long, as both heading and title: 0.0937
    long, without capitals: 0.178
    a badge: 0.00505
    a text in full: 0.188
    very long: 0.00503
    the same everywhere: 0.000337
    repeats much: 0.00375
    names an occupation: 0.467
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0684
    announced by the employer: 0.109
    names who is hiring: 0.000883
    ends with a link: 0.00273
    ends with a lead-in: 0.000471
    goes on to name the employer: 0.00197
    like the site's name: 0.00162
    firmly labelled: 0.0537
    starts in lower case: 0.00203
    very short: 0.00198
    of a title's length: 0.0264
    the row's longest link: 0.0269
    each row has its own link: 0.0493
    a column with known occupations: 0.0631
    the main heading, as in the page's title: 0.0127
    stated twice: 0.0126
    differs between samples: 0.0536
    describes a picture: 0.00559
    a title's key in data: 0.0279
    a date: 0.00242
    money: 0.00228
    a labelled value: 0.00813
    ends like a list's item: 0.00109
    has a title's mark: 0.0126
    has a gender mark: 0.162
    labelled: 0.109
    declared: 0.215
    named a job title: 0.112
    named something else: 0.000905
    has a section's word: 0.00366
    names a list of jobs: 0.00097
    a company: 0.00135
    a place: 0.000417
    a kind of employment: 0.000398
    labelled as something else: 0.00476
    a logo's description: 0.00292
    has a label's word: 0.01
    a slug: 0.000484
  company:
    prior: 0.00537
    in navigation: 0.000383
    in the footer: 0.00089
    in a menu: 0.00332
    in a long menu: 0.000985
    in a list of like links: 0.000934
    on a control: 0.00148
    hidden: 0.00433
    in a dialog: 0.00193
    in a tooltip: 0.00521
    in the page's own data: 0.00628
    a word of the interface: 0.000126
    itself a label: 0.000177
    in an attribute: 0.00432
    part of a text: 0.00572
    cut at a comma: 0.00122
    several elements: 0.00299
    unlike elements: 0.00403
    something else at its edge: 0.00286
    the same element at each one's edge: 0.00413
    holds a badge: 0.0054
    holds a label: 0.000781
    the term of a pair: 0.0016
    holds a control: 0.00294
    joins several things: 0.00291
    a sentence: 0.000511
    in a line of prose: 0.00233
    ends with a comma: 0.0041
    a question or a cry: 0.00195
    missing from other samples: 5.1e-05
    in very few samples: 0.0004
    beside the name: 0.00995
    far from the name: 0.00631
    inside the body: 0.00221
    among the particulars: 0.00988
    well before the name: 0.00742
    inside a sentence: 0.00135
    holds a colon: 0.0013
    follows a colon: 0.0101
    goes on after a dash: 0.00123
    has a whole value: 0.0423
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0376
    a piece of the name: 8.18e-05
    already another field: 0.000357
    as the page declares it: 0.27
    not as the page declares it: 0.00101
    in the head: 0.0269
    in a row: 0.0917
    unlike the others in its place: 0.00364
    more like a later field: 0.00193
    a label: 0.000139
    ends with a button's words: 0.00158
    a button or heading: 0.000191
    labelled as something else: 0.00208
    firmly labelled as something else: 0.000799
    firmly labelled in unknown words: 0.0057
    a row's first text: 0.01
    has a legal form: 0.234
    has a company's word: 0.0653
    labelled: 0.292
    firmly labelled: 0.0383
    firmly labelled, after the body: 0.0125
    straight after the name: 0.0393
    straight before the place: 0.0232
    beside the name on a board: 0.0492
    the name of an employer's site: 0.0786
    thrice the name of an employer's site: 0.00973
    the logo of an employer's site: 0.00941
    the publisher of an employer's site: 0.0173
    in the title of an employer's site: 0.00981
    the name of a board: 0.000932
    the publisher of a board: 0.000811
    the publisher, where another employer is named: 0.00768
    a logo in the navigation: 0.0265
    the copyright in an employer's footer: 0.0189
    a field of a form: 0.000978
    the author of the page: 0.0463
    named so by a label that it holds: 0.00149
    the copyright, where another employer is named: 0.00788
    ends in a count or a code: 0.00218
    a web site's name: 0.00242
    on a board: 0.00999
    a link near the name: 0.0142
    a proper name: 0.0642
    a short name without capitals: 0.043
    beside a picture of that name: 0.0688
    a link of its own in the row: 0.0118
    a column with legal forms: 0.034
    straight after the name in a row: 0.0215
    first in its row: 0.0181
    repeats much: 0.00284
    a region's code: 0.000901
    names a part of the site: 0.00409
    has a label's word: 0.0023
    a person's name: 0.00222
    after a lead-in in the heading: 0.0205
    announces the title: 0.0535
    a town and its region: 0.00312
    a reference number: 0.000411
    follows a lead-in: 0.0866
    declared: 0.327
    named a company: 0.0407
    inside a company: 0.039
    named a name: 0.027
    named a logo: 0.00999
    named something else: 0.0017
    by a company's icon: 0.0741
    links to a company: 0.105
    in the page's title: 0.0875
    a part of the page's title: 0.0106
    the site's name: 0.0101
    like the host name: 0.02
    spelled out in the address: 0.0205
    named in the body: 0.0495
    named in full in the body: 0.0264
    after the title in the page's title: 0.0209
    speaks in the body: 0.0128
    holds the copyright: 0.0638
    an institution that holds the copyright: 0.0346
    holds the copyright and not in the body: 0.000854
    without the word logo or careers: 0.04
    named often in the body: 0.037
    the site's name and not in the body: 0.000892
    the host's name and not in the body: 0.0018
    at the top of the page: 0.0266
    stated twice: 0.0148
    a heading: 0.0333
    starts in lower case: 0.00152
    starts with a number: 0.00146
    long: 0.000783
    names an occupation: 0.00104
    names a list of jobs: 0.000673
    a department or skill: 0.000433
    a place: 0.000453
    a kind of employment: 0.000254
    a date: 0.000544
    money: 0.000584
    the same in every row: 0.00189
    differs between samples: 0.0687
  location:
    prior: 0.00804
    in navigation: 0.000467
    in the footer: 0.00125
    among other records: 5.74e-05
    in a menu: 0.0102
    in a list of like links: 0.00168
    on a control: 0.00251
    hidden: 0.00424
    in a dialog: 0.00175
    in a tooltip: 0.00768
    in the page's own data: 0.00294
    a word of the interface: 0.000163
    itself a label: 0.000178
    in an attribute: 0.000679
    part of a text: 0.00194
    cut at a comma: 0.00303
    several elements: 0.0109
    unlike elements: 0.0057
    something else at its edge: 0.000979
    the same element at each one's edge: 0.00806
    holds a badge: 0.00542
    holds a tooltip: 0.00482
    several lines: 0.00479
    holds a label: 0.000884
    the term of a pair: 0.00157
    holds hidden text: 0.00193
    joins several things: 0.0028
    a sentence: 0.000418
    in a line of prose: 0.00513
    ends with a comma: 0.0034
    a question or a cry: 0.00174
    missing from other samples: 5.11e-05
    in very few samples: 0.000322
    beside the name: 0.0292
    near the name: 0.0618
    far from the name: 0.00298
    inside the body: 0.00274
    after the body: 0.00222
    among the particulars: 0.0407
    well before the name: 0.00282
    inside a sentence: 0.00135
    holds a colon: 0.00159
    follows a colon: 0.0226
    goes on after a dash: 0.000902
    has a whole value: 0.0423
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0367
    a piece of the name: 0.000844
    already another field: 0.000307
    as the page declares it: 0.19
    not as the page declares it: 0.00258
    in the head: 0.00737
    in a row: 0.0657
    unlike the others in its place: 0.00364
    more like a later field: 0.000691
    a label: 0.000159
    ends with a button's words: 0.00118
    a button or heading: 0.000196
    labelled as something else: 0.00332
    firmly labelled as something else: 0.0011
    firmly labelled in unknown words: 0.0101
    a row's first text: 0.00439
    names a place: 0.159
    is all places: 0.0407
    names a city: 0.0316
    only a country: 0.00151
    spelled like a town: 0.0195
    a short name without capitals: 0.016
    a column with known places: 0.0428
    a column in which values recur: 0.0847
    a count of places: 0.00174
    a part of what is named a location: 0.00404
    declared, and shown nowhere: 0.00749
    all that the declared address has: 0.294
    labelled, over several lines: 0.00993
    firmly labelled in the body: 0.0128
    starts in lower case: 0.00172
    has a flag: 0.0814
    says remote: 0.0798
    only a way of working: 0.00622
    has an address word: 0.014
    town and region: 0.0593
    labelled: 0.143
    declared: 0.0174
    firmly labelled: 0.0193
    postcode and town: 0.0987
    a place in brackets: 0.0377
    like the site's name: 0.00531
    labelled as the region: 0.00149
    firmly labelled, after the body: 0.0244
    announces the title: 0.000178
    declared as the region or the street: 0.000965
    named a location: 0.0519
    inside a location: 0.01
    named something else: 0.00243
    by a map pin: 0.0602
    links to a map or place: 0.0343
    in the page's title: 0.0533
    holds its label: 0.00386
    has a department's word: 0.00165
    cut short: 0.0101
    starts with a stray sign: 0.00219
    an address in ideographs or syllables: 0.366
    a piece of a longer place: 0.00156
    has a legal form: 0.000667
    has a company's word: 0.00455
    only a street: 0.00087
    street and number: 0.0172
    names an occupation: 0.00142
    names a list of jobs: 0.000592
    a kind of employment: 0.000763
    a department or skill: 0.00129
    a date: 0.000578
    money: 0.00062
    long: 0.000546
  date_posted:
    prior: 0.0523
    in navigation: 0.000468
    in the footer: 0.00104
    among other records: 1.41e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000444
    on a control: 0.00113
    hidden: 0.00284
    in a dialog: 0.00192
    in a tooltip: 0.00535
    in the page's own data: 0.00432
    a word of the interface: 0.000186
    itself a label: 0.00019
    in an attribute: 0.00112
    part of a text: 0.00401
    cut at a comma: 0.00244
    several elements: 0.00441
    unlike elements: 0.00528
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00468
    holds a badge: 0.00542
    several lines: 0.00223
    the term of a pair: 0.00182
    joins several things: 0.00352
    a sentence: 0.000522
    in a line of prose: 0.00141
    ends with a comma: 0.00412
    missing from other samples: 4.51e-05
    in very few samples: 0.000357
    beside the name: 0.0165
    near the name: 0.0644
    far from the name: 0.00465
    inside the body: 0.01
    after the body: 0.00268
    among the particulars: 0.0316
    well before the name: 0.00832
    inside a sentence: 0.000531
    follows a colon: 0.00987
    goes on after a dash: 0.00129
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0269
    a piece of the name: 0.000945
    already another field: 1.32e-05
    as the page declares it: 0.167
    not as the page declares it: 0.00332
    in the head: 0.00495
    in a row: 0.0676
    unlike the others in its place: 0.00283
    more like a later field: 0.00584
    a label: 0.000182
    ends with a button's words: 0.00175
    labelled as something else: 0.00391
    firmly labelled as something else: 0.000601
    firmly labelled in unknown words: 0.00565
    a row's first text: 0.01
    in a meta element: 0.00251
    a time element: 0.0415
    by a clock or calendar: 0.0153
    a date: 0.175
    labelled: 0.191
    firmly labelled: 0.0282
    declared: 0.303
    named posted: 0.0505
    named posted, in the data: 0.051
    counted back, after the body: 0.0186
    named a date: 0.0216
    named another date: 0.000405
    later from row to row: 4.24e-05
    earlier from row to row: 0.0209
    in no order from row to row: 0.00204
    after another date: 0.00175
    a column in which days recur: 0.0858
    the earliest date: 0.0106
    counted back from today: 0.0932
    a deadline: 0.000432
    a start or an end: 0.000313
    another date: 0.000353
  valid_through:
    prior: 0.0448
    in navigation: 0.000477
    in the footer: 0.00102
    among other records: 2.11e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000859
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00191
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.00019
    in an attribute: 0.00318
    part of a text: 0.0094
    cut at a comma: 0.00257
    several elements: 0.00514
    unlike elements: 0.00615
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00182
    joins several things: 0.00354
    a sentence: 0.000522
    in a line of prose: 0.00391
    ends with a comma: 0.00412
    missing from other samples: 0.000201
    in very few samples: 0.000407
    near the name: 0.0526
    far from the name: 0.0038
    inside the body: 0.00935
    after the body: 0.0043
    among the particulars: 0.0205
    well before the name: 0.00504
    inside a sentence: 0.00132
    follows a colon: 0.0278
    goes on after a dash: 0.00129
    has a whole value: 0.0865
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0264
    a piece of the name: 0.000945
    already another field: 4.89e-05
    as the page declares it: 0.155
    not as the page declares it: 0.00334
    in the head: 0.00531
    in a row: 0.126
    unlike the others in its place: 0.00362
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00321
    firmly labelled as something else: 0.000902
    firmly labelled in unknown words: 0.00595
    a row's first text: 0.00841
    in a meta element: 0.00358
    a time element: 0.0417
    by a clock or calendar: 0.0188
    labelled: 0.755
    declared: 0.834
    firmly labelled: 0.0232
    a date: 0.0529
    later from row to row: 0.196
    after another date: 0.0265
    the earliest date: 0.00403
    another date: 0.000325
    named another date: 9.63e-05
  salary:
    prior: 0.0568
    in navigation: 0.000477
    in the footer: 0.000951
    among other records: 1.28e-05
    in a long menu: 0.00036
    in a list of like links: 0.00033
    on a control: 0.00116
    hidden: 0.00288
    in a dialog: 0.00196
    in a tooltip: 0.00535
    in the page's own data: 0.0035
    a word of the interface: 0.000186
    itself a label: 0.00019
    in an attribute: 0.00164
    part of a text: 0.00332
    cut at a comma: 0.00249
    several elements: 0.00989
    unlike elements: 0.00597
    something else at its edge: 0.00302
    the same element at each one's edge: 0.01
    holds a badge: 0.00552
    several lines: 0.00457
    holds a label: 0.00209
    the term of a pair: 0.00182
    joins several things: 0.00854
    a sentence: 0.000522
    in a line of prose: 0.0043
    ends with a comma: 0.00413
    missing from other samples: 0.00193
    in very few samples: 0.00077
    beside the name: 0.0457
    near the name: 0.0416
    far from the name: 0.00297
    inside the body: 0.0045
    after the body: 0.00211
    among the particulars: 0.00989
    well before the name: 0.00221
    inside a sentence: 0.000665
    holds a colon: 0.00408
    follows a colon: 0.0099
    goes on after a dash: 0.00129
    has a whole value: 0.0753
    says less than another wording: 0.00115
    a part that says less: 0.00197
    named so in another place: 0.043
    a piece of the name: 0.000779
    already another field: 0.00219
    as the page declares it: 0.0795
    in the head: 0.0045
    in a row: 0.103
    unlike the others in its place: 0.0055
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00661
    firmly labelled as something else: 0.000926
    firmly labelled in unknown words: 0.0065
    a row's first text: 0.00823
    money: 0.306
    labelled: 0.0754
    firmly labelled: 0.0108
    named a salary: 0.155
    named a salary, and rare: 0.0362
    inside a salary: 0.0162
    by a money icon: 0.0589
    a range: 0.0711
    firmly labelled in the body: 0.0143
    declared, and shown nowhere: 0.00307
    says that it is not stated: 0.103
    other money: 0.00171
    in a meta element: 0.00226
    the same in every row: 0.00129
  employment_type:
    prior: 0.0725
    in navigation: 0.000473
    in the footer: 0.00131
    among other records: 2.59e-05
    in a long menu: 0.000333
    in a list of like links: 0.000802
    on a control: 0.000675
    hidden: 0.00286
    in a dialog: 0.00194
    in a tooltip: 0.00535
    a word of the interface: 0.000182
    itself a label: 0.000177
    in an attribute: 0.00208
    part of a text: 0.00393
    cut at a comma: 0.0103
    several elements: 0.0102
    unlike elements: 0.0103
    something else at its edge: 0.00299
    the same element at each one's edge: 0.00523
    holds a badge: 0.0055
    several lines: 0.00182
    the term of a pair: 0.00158
    holds a control: 0.00291
    joins several things: 0.00354
    a sentence: 0.000622
    in a line of prose: 0.0053
    ends with a comma: 0.00509
    missing from other samples: 0.000292
    in very few samples: 0.00206
    beside the name: 0.0306
    near the name: 0.0658
    far from the name: 0.00266
    inside the body: 0.00403
    after the body: 0.0045
    among the particulars: 0.0215
    well before the name: 0.00438
    inside a sentence: 0.00113
    holds a colon: 0.00195
    follows a colon: 0.0169
    goes on after a dash: 0.00633
    has a whole value: 0.0917
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0293
    a piece of the name: 0.00113
    already another field: 0.000386
    as the page declares it: 0.0994
    not as the page declares it: 0.00254
    in the head: 0.00537
    in a row: 0.13
    unlike the others in its place: 0.00586
    a label: 0.00263
    ends with a button's words: 0.00178
    labelled as something else: 0.00396
    firmly labelled as something else: 0.000896
    firmly labelled in unknown words: 0.00658
    a row's first text: 0.00838
    yes or no to its label: 0.611
    is a kind of employment: 0.234
    labelled: 0.0365
    firmly labelled: 0.0475
    declared: 0.031
    by a briefcase or clock: 0.0633
    names an occupation: 0.00232
    picked out of a text: 0.000444
    one of several words: 0.00353
  workplace:
    prior: 0.0537
    in navigation: 0.000477
    in the footer: 0.00103
    among other records: 2.11e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000863
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000232
    itself a label: 0.00019
    in an attribute: 0.00217
    part of a text: 0.00614
    cut at a comma: 0.00257
    several elements: 0.00528
    unlike elements: 0.00632
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00474
    holds a badge: 0.00552
    several lines: 0.00225
    the term of a pair: 0.00182
    joins several things: 0.00354
    a sentence: 0.000522
    in a line of prose: 0.00391
    ends with a comma: 0.00412
    missing from other samples: 0.00148
    in very few samples: 0.00163
    beside the name: 0.0295
    near the name: 0.0411
    far from the name: 0.00386
    inside the body: 0.00351
    after the body: 0.00435
    among the particulars: 0.0222
    well before the name: 0.00512
    inside a sentence: 0.00135
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0966
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0264
    a piece of the name: 0.000945
    already another field: 0.000698
    as the page declares it: 0.155
    not as the page declares it: 0.00336
    in the head: 0.00531
    in a row: 0.126
    unlike the others in its place: 0.00478
    a label: 0.00456
    ends with a button's words: 0.00178
    labelled as something else: 0.00356
    firmly labelled as something else: 0.000917
    firmly labelled in unknown words: 0.00596
    a row's first text: 0.00841
    yes or no to its label: 0.663
    is a way of working: 0.302
    labelled: 0.189
    declared: 0.194
    picked out of a text: 0.000716
  experience:
    prior: 0.0211
    in navigation: 0.000477
    in the footer: 0.00103
    among other records: 2.11e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000859
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.00019
    in an attribute: 0.00217
    part of a text: 0.00356
    cut at a comma: 0.00257
    several elements: 0.00524
    unlike elements: 0.00628
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00182
    joins several things: 0.00354
    a sentence: 0.000522
    in a line of prose: 0.00391
    ends with a comma: 0.00412
    missing from other samples: 0.000202
    in very few samples: 0.000407
    near the name: 0.0371
    far from the name: 0.00384
    inside the body: 0.000585
    after the body: 0.00434
    well before the name: 0.00512
    inside a sentence: 0.00135
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0423
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0264
    a piece of the name: 0.000945
    already another field: 0.000396
    as the page declares it: 0.155
    not as the page declares it: 0.00336
    in the head: 0.00531
    in a row: 0.0575
    unlike the others in its place: 0.00364
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00356
    firmly labelled as something else: 0.000917
    firmly labelled in unknown words: 0.00585
    a row's first text: 0.00841
    labelled: 0.266
    firmly labelled: 0.0309
    firmly labelled in the body: 0.0897
    named something else: 0.00282
    declared: 0.359
    a date: 0.000371
    long: 0.000794
  education:
    prior: 0.0211
    in navigation: 0.000477
    in the footer: 0.00103
    among other records: 2.11e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000859
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.00019
    in an attribute: 0.00217
    part of a text: 0.00356
    cut at a comma: 0.00257
    several elements: 0.00524
    unlike elements: 0.00628
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00182
    joins several things: 0.00354
    a sentence: 0.000522
    in a line of prose: 0.00391
    ends with a comma: 0.00412
    missing from other samples: 0.000202
    in very few samples: 0.000407
    near the name: 0.0371
    far from the name: 0.00384
    inside the body: 0.000585
    after the body: 0.00434
    well before the name: 0.00512
    inside a sentence: 0.00135
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0423
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0264
    a piece of the name: 0.000945
    already another field: 0.000396
    as the page declares it: 0.155
    not as the page declares it: 0.00336
    in the head: 0.00531
    in a row: 0.0575
    unlike the others in its place: 0.00364
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00356
    firmly labelled as something else: 0.000917
    firmly labelled in unknown words: 0.00585
    a row's first text: 0.00841
    labelled: 0.266
    declared: 0.359
    long: 0.000794
  openings:
    prior: 0.0211
    in navigation: 0.000477
    in the footer: 0.00103
    among other records: 2.11e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000859
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.00019
    in an attribute: 0.00217
    part of a text: 0.00356
    cut at a comma: 0.00257
    several elements: 0.00524
    unlike elements: 0.00628
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00182
    joins several things: 0.00354
    a sentence: 0.000522
    in a line of prose: 0.00391
    ends with a comma: 0.00412
    missing from other samples: 0.000202
    in very few samples: 0.000407
    near the name: 0.0371
    far from the name: 0.00384
    inside the body: 0.00351
    after the body: 0.00434
    well before the name: 0.00512
    inside a sentence: 0.00135
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0423
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0264
    a piece of the name: 0.000945
    already another field: 0.000396
    as the page declares it: 0.155
    not as the page declares it: 0.00336
    in the head: 0.00531
    in a row: 0.0575
    unlike the others in its place: 0.00364
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00356
    firmly labelled as something else: 0.000917
    firmly labelled in unknown words: 0.00585
    a row's first text: 0.00841
    labelled: 0.62
    declared: 0.834
  skills:
    prior: 0.0211
    in navigation: 0.000477
    in the footer: 0.00103
    among other records: 2.11e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000859
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.00019
    in an attribute: 0.00217
    part of a text: 0.00356
    cut at a comma: 0.00257
    several elements: 0.0314
    unlike elements: 0.00628
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.0111
    the term of a pair: 0.00182
    joins several things: 0.00354
    a sentence: 0.000522
    in a line of prose: 0.00391
    ends with a comma: 0.00412
    missing from other samples: 0.000202
    in very few samples: 0.000407
    near the name: 0.0371
    far from the name: 0.00384
    inside the body: 0.000117
    after the body: 0.00434
    well before the name: 0.00512
    inside a sentence: 0.00135
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0423
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0264
    a piece of the name: 0.000945
    already another field: 0.000396
    as the page declares it: 0.155
    not as the page declares it: 0.00336
    in the head: 0.00531
    in a row: 0.0575
    unlike the others in its place: 0.00364
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00356
    firmly labelled as something else: 0.000917
    firmly labelled in unknown words: 0.00585
    a row's first text: 0.00841
    labelled: 0.057
    long: 0.00159
  job_id:
    prior: 0.0211
    in navigation: 0.000477
    in the footer: 0.00103
    among other records: 2.11e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000859
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.00019
    in an attribute: 0.00217
    part of a text: 0.00356
    cut at a comma: 0.00257
    several elements: 0.00524
    unlike elements: 0.00628
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00182
    joins several things: 0.00354
    a sentence: 0.000522
    in a line of prose: 0.00391
    ends with a comma: 0.00412
    missing from other samples: 0.000202
    in very few samples: 0.000407
    near the name: 0.0371
    far from the name: 0.00384
    inside the body: 0.00351
    after the body: 0.00434
    well before the name: 0.00512
    inside a sentence: 0.00135
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0423
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0264
    a piece of the name: 0.000945
    already another field: 0.000396
    as the page declares it: 0.155
    not as the page declares it: 0.00336
    in the head: 0.00531
    in a row: 0.0575
    unlike the others in its place: 0.00364
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00356
    firmly labelled as something else: 0.000917
    firmly labelled in unknown words: 0.00585
    a row's first text: 0.00841
    labelled: 0.352
    declared: 0.456
  url:
    prior: 0.0281
    the link of the name: 0.939
    a row's link: 0.6
    first link: 0.0166
    the row's longest link: 0.0171
    has a number or a slug: 0.0267
    repeats much: 0.00049
    missing from other samples: 9.07e-05
    a job's address: 0.0213
    for applying, or of a logo: 0.00318
  description:
    prior: 0.0573
    in navigation: 0.000477
    in the footer: 0.00103
    among other records: 2.11e-05
    in a menu: 0.00343
    in a long menu: 0.000363
    in a list of like links: 0.000859
    on a control: 0.00113
    hidden: 0.0102
    in a dialog: 0.00195
    in a tooltip: 0.00535
    in the page's own data: 0.00388
    holds the page's prose: 0.103
    holds little else: 0.314
    holds the section headings: 0.0445
    holds the typical phrases: 0.0567
    full of links: 0.000132
    holds the site's furniture: 0.00194
    repeats itself: 0.00217
    the whole page: 0.00178
    holds the footer: 0.00305
    holds a menu: 0.00221
    starts amid the prose: 0.00324
    starts with prose: 0.00973
    ends with prose: 0.00964
    wraps a tighter block: 0.0103
    continues outside: 0.0104
    holds the name: 0.00367
    holds navigation: 0.00373
    holds an aside: 0.00175
    holds a form: 0.00249
    before the name: 0.000847
    a run of siblings: 0.00216
    as long as declared: 0.0783
    named a description: 0.0197
    short: 0.00113
    missing from other samples: 6.73e-05
    declared: 0.00587
    named a job's description: 0.0424
    holds the prose about the job: 0.287
    holds the headings about the job: 0.0854
    starts with a box about something else: 0.00477
    ends with a box about something else: 0.00132
    ends with a section about something else: 0.00569
    starts with short lines: 0.00348
    holds labelled particulars: 0.000959
    in a row: 0.0685
    about the company or the law: 0.00465
  detail:
    prior: 0.00964
    has a name: 0.185
    has a body: 0.015
    has other fields: 0.178
    declares one record: 0.346
    has section headings: 0.0587
    has typical phrases: 0.0262
    shows no sign of the kind: 0.00284
    has both headings and phrases: 0.0174
    offers the action: 0.115
    named in its title: 0.00983
    titled as a list: 0.0104
    named as a list: 0.00231
    its name is of the kind: 0.103
    its name is the main heading: 0.00829
    says that it has nothing: 0.00348
    only in the page's own data: 0.0103
    its body has list items: 0.012
    its body holds a list of links: 0.00383
    a list of links comes before its body: 0.00214
    its address spells its name: 0.0142
    its address is numbered: 0.00956
    any page: 5.83e-06
    a person gave the page: 0.12
    has some of an advert's words: 0.0128
    has many of an advert's words: 0.0986
    is dense with an advert's words: 0.0116
    has labelled particulars: 0.0129
    states a kind of employment: 0.0268
    states pay: 0.0095
    states a deadline: 0.0294
    has words of other subjects: 0.000457
    headed as another subject: 0.000767
    on a page about another subject: 0.00284
    titled as another subject: 0.000721
    headed by a sentence: 0.00191
    its name is one of a list: 0.00049
    a row that is shown beside its list: 0.000721
    its name is a link: 0.00658
    its name is a link, and it says little: 0.000815
    its body is full of links: 0.00139
    on a site of jobs: 0.0289
    its name has a gender mark: 0.106
    its name has a title's mark: 0.0113
    among several whole postings: 7.69e-05
    has pairs of labels and values: 0.0102
    its body is much of the page: 0.00948
    its name leads its title: 0.00944
    has a place: 0.0179
    given, and with no sign of the kind: 0.0492
    given, and in unknown words: 0.533
    given, and says that it has nothing: 0.00329
    given, and with list items: 0.0295
    given, and named as a list: 0.00583
    given, and with a long body: 0.0131
    given, and named in its title: 0.0182
    given, and with pairs: 0.00991
    given, and headed by its name: 0.00967
  listing:
    prior: 0.00605
    rows have names: 0.156
    names are of the kind: 0.376
    rows have links: 0.00986
    rows have other fields: 0.178
    many rows: 0.0406
    much of the page: 0.0248
    links of the kind: 0.0359
    titled as a list: 0.0497
    under a heading of the kind: 0.0357
    one row under a heading of the kind: 0.187
    marked up as the kind: 0.0118
    nothing says what it lists: 0.0012
    names of lists: 3.78e-05
    after the page's own record: 0.000241
    beside a full text of the kind: 0.0107
    after the text that the page is titled for: 0.00118
    links that extend the page's address: 0.022
    links like the page's own address: 0.000317
    under the main heading: 0.00775
    in the main element: 0.01
    one row: 0.00108
    holds the page's title: 0.000163
    each holds a menu: 0.000864
    long rows: 0.0014
    unlike each other: 0.000233
    copies of each other: 0.000452
    few rows: 0.00416
    names are sentences: 9.78e-05
    nothing but names: 0.00276
    in navigation: 9.49e-05
    in the footer: 0.000514
    beside the main record: 0.000132
    hidden: 0.00139
    says that it has nothing: 0.00252
    says so, and yet its rows fill the page: 0.0906
    only in the page's own data: 0.00349
    only declared: 0.000232
    any page: 3.65e-05
    a person gave the page: 0.023
    headed as another subject: 0.000344
    titled as another subject: 0.00153
    its names have gender marks: 0.219
    each row is a whole posting: 0.577
    rows have several columns: 0.0098
    links of one make: 0.0205
    numbered links: 0.022
    short names: 0.00169
    names are departments: 0.000962
    names are labels or headings: 0.000229
    before a pager: 0.0554
    in an aside: 0.00269
    rows have places: 0.0498
    rows have dates: 0.0479
    rows have a kind of employment: 0.00987
    given, and nothing says what it lists: 0.0929
    given, and in unknown words: 0.209
    given, and says that it has nothing: 0.00242
    given, and titled as another subject: 0.0274
    rows have an employer: 0.00983
    given, and with links of one make: 0.0237
    given, and with several columns: 0.0232
    given, and much of the page: 0.0125
