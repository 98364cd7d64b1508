# Written by tools/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.092
    in navigation: 0.000532
    in the footer: 0.00106
    among other records: 1.94e-05
    in a menu: 0.00285
    in a long menu: 0.000366
    in a list of like links: 0.00095
    on a control: 0.00109
    hidden: 0.00225
    in a tooltip: 0.00522
    in the page's own data: 0.00435
    a word of the interface: 0.000181
    itself a label: 0.000186
    in an attribute: 0.00144
    part of a text: 0.00063
    cut at a comma: 0.00434
    several elements: 0.00325
    unlike elements: 0.00544
    something else at its edge: 0.00316
    the same element at each one's edge: 0.00246
    holds a badge: 0.0037
    several lines: 0.00101
    holds a label: 0.000789
    the term of a pair: 0.00173
    joins several things: 0.00505
    a sentence: 0.00203
    in a line of prose: 0.0104
    ends with a comma: 0.00487
    a question or a cry: 0.01
    missing from other samples: 3.87e-05
    in very few samples: 0.000395
    the main heading: 0.0361
    a heading: 0.0329
    just above the prose: 0.0535
    below the start of the prose: 0.00188
    a heading above the prose: 0.0112
    beside the data's longest text: 0.0698
    the first heading: 0.016
    large: 0.0364
    a link on the record's own page: 0.00222
    bold: 0.0192
    in the page's title: 0.118
    a part of the page's title: 0.00982
    leads the page's title: 0.0121
    the site's name: 0.000471
    like the host name: 0.000875
    spelled out in the address: 0.0691
    as the page declares it: 0.251
    not as the page declares it: 0.00195
    more than the page declares: 0.00308
    in the head: 0.00346
    named a title: 0.0568
    inside a title: 0.0194
    a row's link: 0.0664
    a row's heading: 0.0351
    first in its row: 0.0148
    cut short: 0.00113
    repeats the text without its extras: 0.0204
    the main heading that leads the page's title: 0.00995
    a sentence as both heading and title: 0.104
    long, as both heading and title: 0.0846
    long, without capitals: 0.379
    a row's link that reads as a sentence: 0.0286
    a badge: 0.0052
    a text in full: 0.188
    very long: 0.00304
    the same everywhere: 0.000336
    repeats much: 0.00418
    names an occupation: 0.413
    names an occupation, on its own page: 0.0104
    before the employer's name: 0.0783
    names who is hiring: 0.000966
    ends with a link: 0.00272
    ends with a lead-in: 0.000465
    goes on to name the employer: 0.00183
    like the site's name: 0.00147
    firmly labelled: 0.0471
    starts in lower case: 0.00207
    very short: 0.00204
    of a title's length: 0.0354
    the row's longest link: 0.0278
    each row has its own link: 0.0478
    a column with known occupations: 0.0685
    the main heading, as in the page's title: 0.014
    stated twice: 0.012
    differs between samples: 0.0596
    describes a picture: 0.00529
    a title's key in data: 0.0275
    a date: 0.00239
    money: 0.00208
    a labelled value: 0.00278
    ends like a list's item: 0.000931
    has a title's mark: 0.0136
    has a gender mark: 0.16
    labelled: 0.163
    declared: 0.19
    named a job title: 0.119
    named something else: 0.00124
    a label or heading: 9.79e-05
    has a section's word: 0.00331
    names a list of jobs: 0.000725
    a company: 0.00161
    a place: 0.000414
    a kind of employment: 0.000401
    labelled as something else: 0.00461
    a logo's description: 0.00291
    has a label's word: 0.0103
    a slug: 0.000487
    ends in a count: 0.00196
  company:
    prior: 0.0046
    in navigation: 0.000376
    among other records: 1.89e-05
    in a menu: 0.00351
    in a long menu: 0.00107
    in a list of like links: 0.000479
    on a control: 0.00155
    hidden: 0.00407
    in a dialog: 0.00192
    in a tooltip: 0.00515
    in the page's own data: 0.0068
    a word of the interface: 0.00012
    itself a label: 0.000173
    in an attribute: 0.00498
    part of a text: 0.00629
    cut at a comma: 0.00103
    several elements: 0.00278
    unlike elements: 0.00383
    something else at its edge: 0.00293
    holds a badge: 0.00537
    several lines: 0.00189
    holds a label: 0.000743
    the term of a pair: 0.00157
    joins several things: 0.00291
    a sentence: 0.000611
    in a line of prose: 0.0022
    ends with a comma: 0.00423
    a question or a cry: 0.00244
    missing from other samples: 6.51e-05
    in very few samples: 0.000407
    beside the name: 0.0102
    near the name: 0.027
    far from the name: 0.00704
    inside the body: 0.00223
    after the body: 0.00405
    among the particulars: 0.00995
    well before the name: 0.00832
    inside a sentence: 0.00142
    holds a colon: 0.00124
    follows a colon: 0.00993
    goes on after a dash: 0.00131
    has a whole value: 0.0392
    says less than another wording: 0.0025
    named so in another place: 0.0448
    a piece of the name: 7.95e-05
    already another field: 0.000336
    as the page declares it: 0.297
    not as the page declares it: 0.000859
    in the head: 0.0281
    in a row: 0.0959
    unlike the others in its place: 0.00367
    a label: 0.000135
    ends with a button's words: 0.0015
    a button or heading: 0.000186
    labelled as something else: 0.00167
    firmly labelled as something else: 0.000713
    firmly labelled in unknown words: 0.00631
    a row's first text: 0.01
    has a legal form: 0.265
    has a company's word: 0.0704
    labelled: 0.311
    firmly labelled: 0.0371
    firmly labelled, after the body: 0.0099
    straight after the name: 0.0493
    straight before the place: 0.0267
    beside the name on a board: 0.0506
    the name of an employer's site: 0.0626
    thrice the name of an employer's site: 0.00967
    the logo of an employer's site: 0.00932
    the publisher of an employer's site: 0.0185
    in the title of an employer's site: 0.00966
    the name of a board: 0.000913
    the publisher of a board: 0.000781
    the publisher, where another employer is named: 0.00831
    a logo in the navigation: 0.0261
    the copyright in an employer's footer: 0.0194
    the author of the page: 0.048
    named so by a label that it holds: 0.00146
    the copyright, where another employer is named: 0.01
    a web site's name: 0.00241
    on a board: 0.00999
    a proper name: 0.0696
    a short name without capitals: 0.0446
    beside a picture of that name: 0.0727
    a link of its own in the row: 0.0118
    a column with legal forms: 0.0335
    straight after the name in a row: 0.0156
    first in its row: 0.0182
    repeats much: 0.00318
    a region's code: 0.000893
    names a part of the site: 0.00403
    has a label's word: 0.00221
    a person's name: 0.00223
    after a lead-in in the heading: 0.0201
    announces the title: 0.0662
    a town and its region: 0.00286
    a reference number: 0.00036
    follows a lead-in: 0.0862
    declared: 0.269
    named a company: 0.0471
    inside a company: 0.0434
    named a name: 0.0267
    named a logo: 0.00985
    named something else: 0.00148
    by a company's icon: 0.069
    links to a company: 0.105
    in the page's title: 0.0956
    a part of the page's title: 0.00993
    the site's name: 0.0101
    like the host name: 0.0207
    named in the body: 0.0437
    named in full in the body: 0.0266
    after the title in the page's title: 0.0171
    speaks in the body: 0.0137
    holds the copyright: 0.0796
    an institution that holds the copyright: 0.03
    holds the copyright and not in the body: 0.000893
    without the word logo or careers: 0.04
    named often in the body: 0.0427
    the site's name and not in the body: 0.000876
    the host's name and not in the body: 0.00173
    at the top of the page: 0.0258
    stated twice: 0.0139
    a heading: 0.0378
    starts in lower case: 0.00155
    starts with a number: 0.00145
    long: 0.000973
    names an occupation: 0.000911
    names a list of jobs: 0.000631
    a department or skill: 0.00038
    a place: 0.00042
    a kind of employment: 0.000249
    a date: 0.000543
    money: 0.000534
    the same in every row: 0.00185
    differs between samples: 0.0721
  location:
    prior: 0.00765
    in navigation: 0.000468
    in the footer: 0.0014
    among other records: 4.24e-05
    in a menu: 0.0102
    in a list of like links: 0.00112
    on a control: 0.0021
    hidden: 0.00362
    in a dialog: 0.00183
    in a tooltip: 0.00723
    a word of the interface: 0.00016
    itself a label: 0.000174
    in an attribute: 0.000557
    part of a text: 0.00157
    cut at a comma: 0.00133
    several elements: 0.0108
    unlike elements: 0.00594
    something else at its edge: 0.001
    the same element at each one's edge: 0.0079
    holds a badge: 0.00557
    holds a tooltip: 0.00486
    several lines: 0.00436
    holds a label: 0.000869
    the term of a pair: 0.00155
    holds hidden text: 0.00193
    holds a control: 0.00307
    joins several things: 0.00261
    a sentence: 0.000472
    in a line of prose: 0.0043
    ends with a comma: 0.00375
    missing from other samples: 4.58e-05
    in very few samples: 0.000314
    beside the name: 0.0272
    near the name: 0.0522
    inside the body: 0.00265
    after the body: 0.00197
    among the particulars: 0.0479
    well before the name: 0.00433
    inside a sentence: 0.00142
    holds a colon: 0.00159
    follows a colon: 0.0235
    goes on after a dash: 0.00109
    has a whole value: 0.0392
    says less than another wording: 0.0025
    named so in another place: 0.0351
    a piece of the name: 0.000799
    already another field: 0.000324
    as the page declares it: 0.137
    not as the page declares it: 0.0023
    in the head: 0.00723
    in a row: 0.0653
    unlike the others in its place: 0.00367
    more like a later field: 0.000893
    a label: 0.000154
    ends with a button's words: 0.00115
    a button or heading: 0.000195
    labelled as something else: 0.00229
    firmly labelled as something else: 0.000698
    firmly labelled in unknown words: 0.0102
    a row's first text: 0.00415
    names a place: 0.129
    is all places: 0.0594
    names a city: 0.0318
    only a country: 0.00128
    spelled like a town: 0.0209
    a short name without capitals: 0.0238
    a column with known places: 0.0507
    a column in which values recur: 0.0878
    a count of places: 0.0017
    a part of what is named a location: 0.00458
    declared, and shown nowhere: 0.0075
    all that the declared address has: 0.287
    labelled, over several lines: 0.00986
    firmly labelled in the body: 0.0128
    starts in lower case: 0.00161
    has a flag: 0.0819
    says remote: 0.0787
    only a way of working: 0.00573
    has an address word: 0.0112
    town and region: 0.0609
    labelled: 0.162
    declared: 0.0172
    firmly labelled: 0.0221
    postcode and town: 0.206
    a place in brackets: 0.0503
    like the site's name: 0.00579
    labelled as the region: 0.00137
    firmly labelled, after the body: 0.022
    announces the title: 0.000183
    declared as the region or the street: 0.000884
    named a location: 0.0503
    inside a location: 0.00985
    named something else: 0.00269
    by a map pin: 0.0717
    links to a map or place: 0.0359
    in the page's title: 0.0535
    holds its label: 0.00366
    has a department's word: 0.00149
    cut short: 0.0101
    starts with a stray sign: 0.00214
    an address in ideographs or syllables: 0.243
    a piece of a longer place: 0.000656
    has a legal form: 0.000518
    has a company's word: 0.0041
    only a street: 0.000838
    street and number: 0.0166
    names an occupation: 0.00144
    names a list of jobs: 0.000563
    a kind of employment: 0.000757
    a department or skill: 0.00128
    a date: 0.000563
    money: 0.000568
    no letters: 9.66e-06
    long: 0.00215
  date_posted:
    prior: 0.0635
    in navigation: 0.000465
    in the footer: 0.00113
    among other records: 1.05e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.000335
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00193
    in a tooltip: 0.00529
    in the page's own data: 0.00457
    a word of the interface: 0.000184
    itself a label: 0.000189
    in an attribute: 0.000871
    part of a text: 0.00358
    cut at a comma: 0.0022
    several elements: 0.00422
    unlike elements: 0.00513
    something else at its edge: 0.00311
    the same element at each one's edge: 0.00455
    holds a badge: 0.00537
    several lines: 0.0022
    holds a label: 0.00103
    the term of a pair: 0.0018
    joins several things: 0.00344
    a sentence: 0.000629
    in a line of prose: 0.00129
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 4.41e-05
    in very few samples: 0.000403
    beside the name: 0.0153
    near the name: 0.056
    far from the name: 0.00452
    inside the body: 0.0102
    after the body: 0.00228
    among the particulars: 0.0283
    well before the name: 0.01
    inside a sentence: 0.000612
    follows a colon: 0.00981
    goes on after a dash: 0.00138
    has a whole value: 0.0226
    says less than another wording: 0.0025
    named so in another place: 0.0274
    a piece of the name: 0.000934
    already another field: 1.31e-05
    as the page declares it: 0.154
    not as the page declares it: 0.00321
    in the head: 0.00478
    in a row: 0.103
    unlike the others in its place: 0.00222
    more like a later field: 0.00619
    a label: 0.00018
    ends with a button's words: 0.00172
    labelled as something else: 0.00381
    firmly labelled as something else: 0.000469
    firmly labelled in unknown words: 0.00593
    a row's first text: 0.0101
    in a meta element: 0.00251
    a time element: 0.0342
    by a clock or calendar: 0.0148
    a date: 0.186
    labelled: 0.249
    declared: 0.275
    named posted: 0.0542
    named posted, in the data: 0.0512
    labelled, and later from row to row: 0.495
    counted back, after the body: 0.0159
    named a date: 0.022
    named another date: 0.000377
    later from row to row: 4.33e-05
    earlier from row to row: 0.0185
    in no order from row to row: 0.00195
    after another date: 0.00136
    the earliest date: 0.0121
    counted back from today: 0.0941
    a deadline: 0.0005
    a start or an end: 0.000255
    another date: 0.000417
  valid_through:
    prior: 0.0498
    in navigation: 0.000478
    in the footer: 0.00108
    among other records: 1.95e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.000717
    on a control: 0.00111
    hidden: 0.00283
    in a dialog: 0.00194
    in a tooltip: 0.00529
    in the page's own data: 0.00421
    a word of the interface: 0.000184
    itself a label: 0.000189
    in an attribute: 0.00293
    part of a text: 0.00913
    cut at a comma: 0.0023
    unlike elements: 0.00616
    something else at its edge: 0.00311
    the same element at each one's edge: 0.00459
    holds a badge: 0.00548
    several lines: 0.0022
    holds a label: 0.00102
    the term of a pair: 0.0018
    joins several things: 0.00347
    a sentence: 0.000629
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 0.000198
    in very few samples: 0.000417
    beside the name: 0.0236
    near the name: 0.052
    far from the name: 0.00383
    inside the body: 0.00946
    after the body: 0.00411
    among the particulars: 0.0208
    well before the name: 0.00561
    inside a sentence: 0.0014
    follows a colon: 0.0275
    goes on after a dash: 0.00138
    has a whole value: 0.0811
    says less than another wording: 0.0025
    named so in another place: 0.0269
    a piece of the name: 0.000934
    already another field: 4.8e-05
    as the page declares it: 0.142
    not as the page declares it: 0.00325
    in the head: 0.0054
    in a row: 0.134
    unlike the others in its place: 0.00365
    more like a later field: 0.00209
    a label: 0.00018
    ends with a button's words: 0.00176
    firmly labelled as something else: 0.000813
    firmly labelled in unknown words: 0.00618
    a row's first text: 0.00836
    in a meta element: 0.00369
    a time element: 0.0407
    by a clock or calendar: 0.0186
    labelled: 0.767
    declared: 0.827
    named a deadline: 0.613
    firmly labelled: 0.0237
    a date: 0.0543
    later from row to row: 0.196
    after another date: 0.026
    the earliest date: 0.0042
    another date: 0.000339
    named another date: 9.5e-05
  salary:
    prior: 0.0756
    in navigation: 0.000478
    in the footer: 0.00104
    among other records: 1.23e-05
    in a long menu: 0.000362
    in a list of like links: 0.000249
    on a control: 0.00115
    hidden: 0.00285
    in a tooltip: 0.00529
    in the page's own data: 0.00328
    a word of the interface: 0.000184
    itself a label: 0.000189
    in an attribute: 0.000956
    part of a text: 0.00449
    cut at a comma: 0.00207
    several elements: 0.01
    unlike elements: 0.00594
    something else at its edge: 0.00311
    the same element at each one's edge: 0.0101
    holds a badge: 0.00548
    several lines: 0.0054
    holds a label: 0.00246
    the term of a pair: 0.0018
    joins several things: 0.00757
    a sentence: 0.000629
    in a line of prose: 0.00446
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 0.00221
    in very few samples: 0.000804
    beside the name: 0.0469
    near the name: 0.0464
    far from the name: 0.00219
    inside the body: 0.00503
    after the body: 0.00238
    among the particulars: 0.00981
    well before the name: 0.00225
    inside a sentence: 0.000761
    holds a colon: 0.0047
    follows a colon: 0.00977
    goes on after a dash: 0.00138
    has a whole value: 0.0645
    says less than another wording: 0.00106
    named so in another place: 0.0423
    a piece of the name: 0.000792
    already another field: 0.00216
    as the page declares it: 0.061
    in the head: 0.00512
    in a row: 0.117
    unlike the others in its place: 0.00618
    more like a later field: 0.00209
    a label: 0.00018
    ends with a button's words: 0.00176
    labelled as something else: 0.00699
    firmly labelled as something else: 0.000788
    firmly labelled in unknown words: 0.00575
    a row's first text: 0.00825
    money: 0.215
    labelled: 0.0746
    firmly labelled: 0.012
    declared: 0.273
    named a salary: 0.125
    named a salary, and rare: 0.0367
    inside a salary: 0.0139
    by a money icon: 0.0629
    a range: 0.0792
    one figure inside the body: 0.00306
    the sentence speaks of pay: 0.0627
    firmly labelled in the body: 0.0163
    declared, and shown nowhere: 0.00328
    says that it is not stated: 0.0852
    other money: 0.00184
    in a meta element: 0.00276
    the same in every row: 0.00127
  employment_type:
    prior: 0.0979
    in navigation: 0.000472
    in the footer: 0.0015
    among other records: 2.46e-05
    in a menu: 0.00314
    in a long menu: 0.00033
    in a list of like links: 0.000668
    on a control: 0.00065
    hidden: 0.00282
    in a dialog: 0.00195
    in a tooltip: 0.00529
    in the page's own data: 0.00425
    a word of the interface: 0.00018
    itself a label: 0.000171
    in an attribute: 0.00195
    part of a text: 0.00311
    cut at a comma: 0.0104
    several elements: 0.0101
    unlike elements: 0.0102
    something else at its edge: 0.00307
    the same element at each one's edge: 0.00497
    holds a badge: 0.00547
    several lines: 0.00181
    the term of a pair: 0.0015
    holds a control: 0.00293
    joins several things: 0.00347
    a sentence: 0.000782
    in a line of prose: 0.00638
    ends with a comma: 0.00643
    a question or a cry: 0.00253
    missing from other samples: 0.000206
    in very few samples: 0.00225
    beside the name: 0.0224
    near the name: 0.0708
    far from the name: 0.00215
    inside the body: 0.0041
    after the body: 0.00504
    among the particulars: 0.0237
    well before the name: 0.00582
    inside a sentence: 0.00125
    follows a colon: 0.0169
    goes on after a dash: 0.00826
    has a whole value: 0.0684
    says less than another wording: 0.0025
    named so in another place: 0.0298
    a piece of the name: 0.00109
    already another field: 0.000385
    as the page declares it: 0.0729
    not as the page declares it: 0.00234
    in the head: 0.00543
    in a row: 0.148
    unlike the others in its place: 0.00725
    more like a later field: 0.00209
    a label: 0.00252
    ends with a button's words: 0.00176
    labelled as something else: 0.00391
    firmly labelled as something else: 0.000781
    firmly labelled in unknown words: 0.00686
    a row's first text: 0.00836
    yes or no to its label: 0.61
    is a kind of employment: 0.211
    labelled: 0.0301
    firmly labelled: 0.0544
    declared: 0.0308
    by a briefcase or clock: 0.0663
    names an occupation: 0.00224
    picked out of a text: 0.000383
    one of several words: 0.00543
  workplace:
    prior: 0.0572
    in navigation: 0.000478
    in the footer: 0.00109
    among other records: 1.95e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.00072
    on a control: 0.00111
    hidden: 0.00283
    in a tooltip: 0.00529
    in the page's own data: 0.00422
    a word of the interface: 0.000226
    itself a label: 0.000189
    in an attribute: 0.002
    part of a text: 0.0061
    cut at a comma: 0.0023
    unlike elements: 0.00619
    something else at its edge: 0.00311
    the same element at each one's edge: 0.00462
    holds a badge: 0.00548
    several lines: 0.00222
    holds a label: 0.00102
    the term of a pair: 0.0018
    joins several things: 0.00347
    a sentence: 0.000629
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 0.00143
    in very few samples: 0.00166
    beside the name: 0.0285
    near the name: 0.0411
    far from the name: 0.00381
    inside the body: 0.00355
    after the body: 0.00416
    among the particulars: 0.0227
    well before the name: 0.00569
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00138
    has a whole value: 0.0893
    says less than another wording: 0.0025
    named so in another place: 0.0269
    a piece of the name: 0.000934
    already another field: 0.000693
    as the page declares it: 0.142
    not as the page declares it: 0.00325
    in the head: 0.0054
    in a row: 0.131
    unlike the others in its place: 0.00466
    more like a later field: 0.00209
    a label: 0.0045
    ends with a button's words: 0.00176
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000818
    firmly labelled in unknown words: 0.00603
    a row's first text: 0.00836
    yes or no to its label: 0.658
    is a way of working: 0.301
    labelled: 0.199
    declared: 0.186
    picked out of a text: 0.00068
  experience:
    prior: 0.023
    in navigation: 0.000478
    in the footer: 0.00109
    among other records: 1.95e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.000717
    on a control: 0.00111
    hidden: 0.00283
    in a tooltip: 0.00529
    in the page's own data: 0.00422
    a word of the interface: 0.000184
    itself a label: 0.000189
    in an attribute: 0.002
    part of a text: 0.0035
    cut at a comma: 0.0023
    several elements: 0.00518
    unlike elements: 0.00629
    something else at its edge: 0.00311
    the same element at each one's edge: 0.00459
    holds a badge: 0.00548
    several lines: 0.0022
    holds a label: 0.00102
    the term of a pair: 0.0018
    joins several things: 0.00347
    a sentence: 0.000629
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 0.000199
    in very few samples: 0.000418
    beside the name: 0.0236
    near the name: 0.0369
    far from the name: 0.00379
    inside the body: 0.000592
    after the body: 0.00415
    well before the name: 0.00569
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00138
    has a whole value: 0.0392
    says less than another wording: 0.0025
    named so in another place: 0.0268
    a piece of the name: 0.000934
    already another field: 0.000394
    as the page declares it: 0.142
    not as the page declares it: 0.00325
    in the head: 0.0054
    in a row: 0.0619
    unlike the others in its place: 0.00367
    more like a later field: 0.00209
    a label: 0.00018
    ends with a button's words: 0.00176
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000818
    firmly labelled in unknown words: 0.00592
    a row's first text: 0.00836
    labelled: 0.279
    firmly labelled: 0.0317
    firmly labelled in the body: 0.0915
    named something else: 0.00293
    declared: 0.347
    a date: 0.000374
  education:
    prior: 0.023
    in navigation: 0.000478
    in the footer: 0.00109
    among other records: 1.95e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.000717
    on a control: 0.00111
    hidden: 0.00283
    in a tooltip: 0.00529
    in the page's own data: 0.00422
    a word of the interface: 0.000184
    itself a label: 0.000189
    in an attribute: 0.002
    part of a text: 0.0035
    cut at a comma: 0.0023
    several elements: 0.00518
    unlike elements: 0.00629
    something else at its edge: 0.00311
    the same element at each one's edge: 0.00459
    holds a badge: 0.00548
    several lines: 0.0022
    holds a label: 0.00102
    the term of a pair: 0.0018
    joins several things: 0.00347
    a sentence: 0.000629
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 0.000199
    in very few samples: 0.000418
    beside the name: 0.0236
    near the name: 0.0369
    far from the name: 0.00379
    inside the body: 0.000592
    after the body: 0.00415
    well before the name: 0.00569
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00138
    has a whole value: 0.0392
    says less than another wording: 0.0025
    named so in another place: 0.0268
    a piece of the name: 0.000934
    already another field: 0.000394
    as the page declares it: 0.142
    not as the page declares it: 0.00325
    in the head: 0.0054
    in a row: 0.0619
    unlike the others in its place: 0.00367
    more like a later field: 0.00209
    a label: 0.00018
    ends with a button's words: 0.00176
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000818
    firmly labelled in unknown words: 0.00592
    a row's first text: 0.00836
    labelled: 0.279
    declared: 0.347
  openings:
    prior: 0.023
    in navigation: 0.000478
    in the footer: 0.00109
    among other records: 1.95e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.000717
    on a control: 0.00111
    hidden: 0.00283
    in a tooltip: 0.00529
    in the page's own data: 0.00422
    a word of the interface: 0.000184
    itself a label: 0.000189
    in an attribute: 0.002
    part of a text: 0.0035
    cut at a comma: 0.0023
    several elements: 0.00518
    unlike elements: 0.00629
    something else at its edge: 0.00311
    the same element at each one's edge: 0.00459
    holds a badge: 0.00548
    several lines: 0.0022
    holds a label: 0.00102
    the term of a pair: 0.0018
    joins several things: 0.00347
    a sentence: 0.000629
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 0.000199
    in very few samples: 0.000418
    beside the name: 0.0236
    near the name: 0.0369
    far from the name: 0.00379
    inside the body: 0.00355
    after the body: 0.00415
    well before the name: 0.00569
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00138
    has a whole value: 0.0392
    says less than another wording: 0.0025
    named so in another place: 0.0268
    a piece of the name: 0.000934
    already another field: 0.000394
    as the page declares it: 0.142
    not as the page declares it: 0.00325
    in the head: 0.0054
    in a row: 0.0619
    unlike the others in its place: 0.00367
    more like a later field: 0.00209
    a label: 0.00018
    ends with a button's words: 0.00176
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000818
    firmly labelled in unknown words: 0.00592
    a row's first text: 0.00836
    labelled: 0.636
    declared: 0.827
  skills:
    prior: 0.023
    in navigation: 0.000478
    in the footer: 0.00109
    among other records: 1.95e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.000717
    on a control: 0.00111
    hidden: 0.00283
    in a tooltip: 0.00529
    in the page's own data: 0.00422
    a word of the interface: 0.000184
    itself a label: 0.000189
    in an attribute: 0.002
    part of a text: 0.0035
    cut at a comma: 0.0023
    several elements: 0.031
    unlike elements: 0.00629
    something else at its edge: 0.00311
    the same element at each one's edge: 0.00459
    holds a badge: 0.00548
    several lines: 0.011
    holds a label: 0.00102
    the term of a pair: 0.0018
    joins several things: 0.00347
    a sentence: 0.000629
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 0.000199
    in very few samples: 0.000418
    beside the name: 0.0236
    near the name: 0.0369
    far from the name: 0.00379
    inside the body: 0.000118
    after the body: 0.00415
    well before the name: 0.00569
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00138
    has a whole value: 0.0392
    says less than another wording: 0.0025
    named so in another place: 0.0268
    a piece of the name: 0.000934
    already another field: 0.000394
    as the page declares it: 0.142
    not as the page declares it: 0.00325
    in the head: 0.0054
    in a row: 0.0619
    unlike the others in its place: 0.00367
    more like a later field: 0.00209
    a label: 0.00018
    ends with a button's words: 0.00176
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000818
    firmly labelled in unknown words: 0.00592
    a row's first text: 0.00836
    labelled: 0.0607
  job_id:
    prior: 0.023
    in navigation: 0.000478
    in the footer: 0.00109
    among other records: 1.95e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.000717
    on a control: 0.00111
    hidden: 0.00283
    in a tooltip: 0.00529
    in the page's own data: 0.00422
    a word of the interface: 0.000184
    itself a label: 0.000189
    in an attribute: 0.002
    part of a text: 0.0035
    cut at a comma: 0.0023
    several elements: 0.00518
    unlike elements: 0.00629
    something else at its edge: 0.00311
    the same element at each one's edge: 0.00459
    holds a badge: 0.00548
    several lines: 0.0022
    holds a label: 0.00102
    the term of a pair: 0.0018
    joins several things: 0.00347
    a sentence: 0.000629
    ends with a comma: 0.00432
    a question or a cry: 0.00253
    missing from other samples: 0.000199
    in very few samples: 0.000418
    beside the name: 0.0236
    near the name: 0.0369
    far from the name: 0.00379
    inside the body: 0.00355
    after the body: 0.00415
    well before the name: 0.00569
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00138
    has a whole value: 0.0392
    says less than another wording: 0.0025
    named so in another place: 0.0268
    a piece of the name: 0.000934
    already another field: 0.000394
    as the page declares it: 0.142
    not as the page declares it: 0.00325
    in the head: 0.0054
    in a row: 0.0619
    unlike the others in its place: 0.00367
    more like a later field: 0.00209
    a label: 0.00018
    ends with a button's words: 0.00176
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000818
    firmly labelled in unknown words: 0.00592
    a row's first text: 0.00836
    labelled: 0.368
    declared: 0.444
  url:
    prior: 0.0317
    the link of the name: 0.938
    a row's link: 0.608
    first link: 0.0164
    the row's longest link: 0.0177
    has a number or a slug: 0.0268
    missing from other samples: 9.82e-05
    a job's address: 0.0214
    for applying, or of a logo: 0.00318
  description:
    prior: 0.0595
    in navigation: 0.000478
    in the footer: 0.00109
    among other records: 1.95e-05
    in a menu: 0.00345
    in a long menu: 0.000367
    in a list of like links: 0.000717
    on a control: 0.00111
    hidden: 0.0103
    in a tooltip: 0.00529
    holds the page's prose: 0.0947
    holds little else: 0.34
    holds the section headings: 0.0419
    holds the typical phrases: 0.0633
    full of links: 0.000146
    holds the site's furniture: 0.00183
    holds a menu: 0.00237
    starts amid the prose: 0.00348
    starts with prose: 0.00965
    ends with prose: 0.00974
    wraps a tighter block: 0.0102
    continues outside: 0.0105
    holds the name: 0.00253
    holds navigation: 0.00446
    holds other records: 0.00104
    holds an aside: 0.00162
    holds a form: 0.00208
    before the name: 0.00223
    a run of siblings: 0.00218
    as long as declared: 0.0834
    named a description: 0.0177
    named content: 0.0165
    short: 0.00095
    missing from other samples: 5.83e-05
    declared: 0.00668
    named a job's description: 0.0454
    labelled: 0.0194
    holds the prose about the job: 0.313
    holds the headings about the job: 0.0752
    starts with a box about something else: 0.00471
    ends with a box about something else: 0.00117
    ends with a section about something else: 0.00484
    starts with short lines: 0.00508
    holds labelled particulars: 0.000954
    in a row: 0.0737
    about the company or the law: 0.00449
  detail:
    prior: 0.0159
    has a name: 0.17
    has a body: 0.0112
    has other fields: 0.153
    declares one record: 0.347
    has section headings: 0.0329
    has typical phrases: 0.0385
    shows no sign of the kind: 0.00392
    has both headings and phrases: 0.0305
    offers the action: 0.0794
    named in its title: 0.0117
    titled as a list: 0.0104
    named as a list: 0.00144
    its name is of the kind: 0.127
    its name is the main heading: 0.00858
    says that it has nothing: 0.00294
    only in the page's own data: 0.0101
    its body has list items: 0.0101
    its body holds a list of links: 0.00633
    a list of links comes before its body: 0.00171
    its address spells its name: 0.0109
    its address is numbered: 0.00992
    any page: 9.69e-06
    a person gave the page: 0.109
    has some of an advert's words: 0.013
    has many of an advert's words: 0.0589
    is dense with an advert's words: 0.00988
    has labelled particulars: 0.0136
    states a kind of employment: 0.035
    states pay: 0.00988
    states a deadline: 0.0358
    has words of other subjects: 0.000458
    headed as another subject: 0.000694
    on a page about another subject: 0.0023
    titled as another subject: 0.000713
    headed by a sentence: 0.0018
    its name is one of a list: 0.000485
    a row that is shown beside its list: 0.000752
    its name is a link: 0.0101
    its name is a link, and it says little: 0.000821
    its body is full of links: 0.00114
    has a long body: 0.0187
    on a site of jobs: 0.0308
    its name has a gender mark: 0.0846
    its name has a title's mark: 0.0137
    among several whole postings: 0.000143
    has pairs of labels and values: 0.00994
    its body is much of the page: 0.00948
    its name leads its title: 0.00932
    has a place: 0.0181
    given, and with no sign of the kind: 0.0649
    given, and in unknown words: 0.528
    given, and says that it has nothing: 0.00338
    given, and with list items: 0.0207
    given, and named as a list: 0.00632
    given, and with a long body: 0.0163
    given, and named in its title: 0.0134
    given, and with pairs: 0.00998
    given, and headed by its name: 0.00944
  listing:
    prior: 0.00682
    rows have names: 0.124
    names are of the kind: 0.354
    rows have links: 0.00977
    rows have other fields: 0.264
    many rows: 0.0648
    much of the page: 0.0583
    links of the kind: 0.0714
    titled as a list: 0.056
    under a heading of the kind: 0.0248
    one row under a heading of the kind: 0.452
    marked up as the kind: 0.0156
    nothing says what it lists: 0.00111
    names of lists: 3.28e-05
    after the page's own record: 0.000331
    beside a full text of the kind: 0.0108
    after the text that the page is titled for: 0.000948
    links that extend the page's address: 0.021
    links like the page's own address: 0.000336
    under the main heading: 0.00794
    in the main element: 0.00997
    one row: 0.000291
    holds the page's title: 0.000174
    each holds a menu: 0.000157
    long rows: 0.0015
    unlike each other: 0.000285
    copies of each other: 0.000478
    few rows: 0.00217
    nothing but names: 0.00286
    in navigation: 9.47e-05
    in the footer: 0.000546
    beside the main record: 7.22e-05
    hidden: 0.00137
    says that it has nothing: 0.00364
    only in the page's own data: 0.00389
    only declared: 0.000245
    any page: 4.13e-05
    a person gave the page: 0.0286
    headed as another subject: 0.000347
    titled as another subject: 0.00157
    its names have gender marks: 0.169
    each row is a whole posting: 0.433
    rows have several columns: 0.0098
    links of one make: 0.0155
    numbered links: 0.0145
    short names: 0.00135
    names are departments: 0.000923
    names are labels or headings: 0.000224
    before a pager: 0.0563
    in an aside: 0.00268
    rows have places: 0.0351
    rows have dates: 0.038
    rows have a kind of employment: 0.0141
    given, and nothing says what it lists: 0.148
    given, and in unknown words: 0.223
    given, and says that it has nothing: 0.00376
    rows have an employer: 0.00979
    given, and with links of one make: 0.0263
    given, and with several columns: 0.0132
    given, and much of the page: 0.0162
