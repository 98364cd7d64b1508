# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.114
    in navigation: 0.000689
    in the footer: 0.00105
    among other records: 1.77e-05
    of one of several declared records: 0.000306
    in a menu: 0.00205
    in a long menu: 0.000411
    in a list of like links: 0.00137
    hidden: 0.00204
    in a dialog: 0.00212
    in the page's own data: 0.00376
    a word of the interface: 0.000168
    itself a label: 0.000185
    in an attribute: 0.00319
    part of a text: 0.000415
    cut at a comma: 0.00686
    several elements: 0.000797
    several lines: 0.000633
    holds a label: 0.000564
    joins several things: 0.00455
    in a line of prose: 0.00629
    a question or a cry: 0.00178
    missing from other samples: 1.96e-05
    in very few samples: 0.000431
    the main heading: 0.0225
    a heading: 0.0544
    just above the prose: 0.0469
    below the start of the prose: 0.00203
    a heading above the prose: 0.00988
    beside the data's longest text: 0.0838
    the first heading: 0.0264
    large: 0.0224
    a link on the record's own page: 0.00383
    bold: 0.0156
    in the page's title: 0.234
    a part of the page's title: 0.00988
    leads the page's title: 0.0156
    the site's name: 0.000468
    like the host name: 0.000887
    spelled out in the address: 0.0441
    as the page declares it: 0.19
    not as the page declares it: 0.00219
    in the head: 0.0075
    named a title: 0.0696
    inside a title: 0.02
    a row's link: 0.0933
    a row's heading: 0.0295
    first in its row: 0.0127
    cut short: 0.00103
    a text in full: 0.182
    very long: 0.00108
    the same everywhere: 0.000282
    repeats much: 0.00204
    names an occupation: 0.789
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0813
    announced by the employer: 0.201
    names who is hiring: 0.000414
    ends with a link: 0.00248
    ends with a lead-in: 0.000447
    goes on to name the employer: 0.00136
    like the site's name: 0.00108
    firmly labelled: 0.0123
    starts in lower case: 0.00185
    ends like a list's item: 0.000885
    has a title's mark: 0.0213
    has a gender mark: 0.183
    labelled: 0.0906
    declared: 0.2
    named a job title: 0.0634
    named something else: 0.00147
    a label or heading: 9.24e-05
    has a section's word: 0.00419
    names a list of jobs: 0.000995
    a company: 0.00263
    a place: 0.000386
    a kind of employment: 0.000448
    labelled as something else: 0.00292
    ends in a count: 0.00182
  company:
    prior: 0.00708
    in navigation: 0.000575
    in the footer: 0.0013
    among other records: 1.82e-05
    of one of several declared records: 0.000365
    in a menu: 0.00205
    in a long menu: 0.00221
    in a list of like links: 0.00121
    on a control: 0.00139
    hidden: 0.00163
    in a dialog: 0.00192
    in the page's own data: 0.0052
    a word of the interface: 0.000101
    itself a label: 0.000178
    in an attribute: 0.0105
    part of a text: 0.00621
    cut at a comma: 0.00112
    several elements: 0.00101
    several lines: 0.00124
    holds a label: 0.000526
    joins several things: 0.00217
    a sentence: 0.000418
    in a line of prose: 0.00231
    a question or a cry: 0.00171
    missing from other samples: 9.64e-05
    in very few samples: 0.000438
    beside the name: 0.0183
    inside the body: 0.000772
    after the body: 0.00331
    among the particulars: 0.00964
    well before the name: 0.00621
    inside a sentence: 0.0017
    holds a colon: 0.0013
    follows a colon: 0.011
    goes on after a dash: 0.000924
    has a whole value: 0.0331
    a piece of the name: 8.26e-05
    already another field: 0.000371
    as the page declares it: 0.147
    not as the page declares it: 0.00134
    in the head: 0.00603
    in a row: 0.0941
    unlike the others in its place: 0.00396
    a label: 8.64e-05
    ends with a button's words: 0.00143
    a button or heading: 0.00017
    labelled as something else: 0.00596
    firmly labelled as something else: 0.000554
    firmly labelled in unknown words: 0.00317
    has a legal form: 0.332
    has a company's word: 0.0775
    labelled: 0.32
    firmly labelled: 0.0368
    firmly labelled, after the body: 0.0117
    straight after the name: 0.0745
    straight before the place: 0.0268
    beside the name on a board: 0.0235
    the name of an employer's site: 0.0274
    thrice the name of an employer's site: 0.0098
    the logo of an employer's site: 0.0264
    the publisher of an employer's site: 0.0231
    in the title of an employer's site: 0.01
    the name of a board: 0.000868
    the publisher of a board: 0.000502
    the publisher, where another employer is named: 0.00777
    a logo in the navigation: 0.0215
    the copyright in an employer's footer: 0.0172
    a web site's name: 0.00223
    on a board: 0.0117
    a link near the name: 0.0122
    a proper name: 0.0862
    a person's name: 0.00207
    after a lead-in in the heading: 0.0294
    announces the title: 0.0556
    a town and its region: 0.0027
    a reference number: 0.000264
    follows a lead-in: 0.0645
    declared: 0.644
    named a company: 0.0849
    inside a company: 0.0327
    named a name: 0.0208
    named a logo: 0.0124
    named something else: 0.000431
    by a company's icon: 0.0468
    links to a company: 0.202
    in the page's title: 0.102
    a part of the page's title: 0.0105
    the site's name: 0.00983
    like the host name: 0.0191
    spelled out in the address: 0.0127
    named in the body: 0.0446
    named in full in the body: 0.0281
    after the title in the page's title: 0.0447
    speaks in the body: 0.0277
    holds the copyright: 0.0702
    an institution that holds the copyright: 0.0195
    holds the copyright and not in the body: 0.00187
    without the word logo or careers: 0.0506
    named often in the body: 0.0102
    the site's name and not in the body: 0.000492
    the host's name and not in the body: 0.0017
    at the top of the page: 0.0283
    stated twice: 0.0166
    a heading: 0.0284
    starts in lower case: 0.00117
    starts with a number: 0.00124
    long: 0.000877
    names an occupation: 0.00134
    names a list of jobs: 0.000342
    says logo or about: 0.000428
    a department or skill: 0.000159
    a place: 0.000296
    a kind of employment: 0.000208
    a date: 0.000479
    the same in every row: 0.00143
    differs between samples: 0.071
  location:
    prior: 0.00772
    in navigation: 0.000591
    in the footer: 0.00106
    among other records: 2.67e-05
    of one of several declared records: 0.000306
    in a menu: 0.0105
    in a list of like links: 0.00432
    on a control: 0.000782
    hidden: 0.00316
    in a dialog: 0.00301
    in the page's own data: 0.00225
    a word of the interface: 0.000163
    itself a label: 0.00016
    in an attribute: 0.00215
    part of a text: 0.00272
    cut at a comma: 0.000721
    several elements: 0.00502
    several lines: 0.000551
    holds a label: 0.000861
    joins several things: 0.00477
    a sentence: 0.000348
    in a line of prose: 0.00213
    a question or a cry: 0.00131
    missing from other samples: 2.79e-05
    in very few samples: 0.000384
    beside the name: 0.0151
    near the name: 0.0833
    far from the name: 0.00119
    inside the body: 0.0008
    after the body: 0.00165
    among the particulars: 0.0295
    well before the name: 0.000896
    inside a sentence: 0.0017
    holds a colon: 0.00153
    follows a colon: 0.00997
    goes on after a dash: 0.00136
    has a whole value: 0.0331
    a piece of the name: 0.000912
    already another field: 0.000376
    as the page declares it: 0.0689
    not as the page declares it: 0.00259
    in the head: 0.00756
    in a row: 0.123
    unlike the others in its place: 0.00396
    a label: 0.000126
    ends with a button's words: 0.00145
    a button or heading: 0.000193
    labelled as something else: 0.00246
    firmly labelled as something else: 0.000602
    firmly labelled in unknown words: 0.0101
    names a place: 0.124
    is all places: 0.143
    names a city: 0.0512
    only a country: 0.00344
    has a flag: 0.0893
    says remote: 0.103
    only a way of working: 0.00848
    has an address word: 0.0109
    town and region: 0.0292
    labelled: 0.259
    declared: 0.0299
    firmly labelled: 0.0575
    postcode and town: 0.202
    a place in brackets: 0.067
    like the site's name: 0.0063
    labelled as the region: 0.00166
    firmly labelled, after the body: 0.0246
    announces the title: 0.000134
    declared as the region or the street: 0.00139
    named a location: 0.0829
    inside a location: 0.0099
    named something else: 0.00193
    by a map pin: 0.0897
    links to a map or place: 0.0256
    in the page's title: 0.0258
    a piece of a longer place: 0.000638
    has a legal form: 0.000501
    has a company's word: 0.0011
    only a street: 0.000682
    street and number: 0.0261
    names an occupation: 0.00223
    names a list of jobs: 0.000524
    a kind of employment: 0.000736
    a department or skill: 0.00098
    a date: 0.000475
    money: 0.000776
    long: 0.00186
  date_posted:
    prior: 0.156
    in navigation: 0.000549
    in the footer: 0.00125
    among other records: 1.08e-05
    in a menu: 0.00312
    in a long menu: 0.000415
    in a list of like links: 0.00045
    hidden: 0.00212
    in a dialog: 0.00211
    in the page's own data: 0.00469
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.000697
    part of a text: 0.00354
    cut at a comma: 0.00196
    several lines: 0.00164
    holds a label: 0.000839
    joins several things: 0.00333
    a sentence: 0.000459
    in a line of prose: 0.00106
    a question or a cry: 0.00183
    missing from other samples: 1.73e-05
    in very few samples: 0.000213
    beside the name: 0.013
    near the name: 0.0635
    far from the name: 0.00358
    inside the body: 0.0104
    after the body: 0.00177
    well before the name: 0.00514
    inside a sentence: 0.000719
    holds a colon: 0.00179
    follows a colon: 0.00977
    goes on after a dash: 0.00103
    has a whole value: 0.0115
    a piece of the name: 0.000918
    already another field: 0.000311
    as the page declares it: 0.113
    not as the page declares it: 0.00354
    in the head: 0.00433
    in a row: 0.0965
    unlike the others in its place: 0.00413
    a label: 0.000166
    ends with a button's words: 0.0016
    a button or heading: 0.000194
    labelled as something else: 0.00276
    firmly labelled as something else: 0.000376
    firmly labelled in unknown words: 0.00225
    a time element: 0.0168
    by a clock or calendar: 0.0181
    a date: 0.12
    labelled: 0.215
    firmly labelled: 0.046
    declared: 0.332
    named posted: 0.0453
    named a date: 0.0141
    named another date: 0.000405
    later from row to row: 4.02e-05
    counted back from today: 0.0936
    a deadline: 0.000614
    a start or an end: 0.000142
    another date: 0.000858
  valid_through:
    prior: 0.0225
    in navigation: 0.000542
    in the footer: 0.0011
    among other records: 1.96e-05
    of one of several declared records: 0.000306
    in a menu: 0.00312
    in a long menu: 0.000415
    hidden: 0.00214
    in a dialog: 0.00211
    in the page's own data: 0.00383
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.00259
    part of a text: 0.00408
    cut at a comma: 0.00229
    several elements: 0.0038
    several lines: 0.00164
    holds a label: 0.000835
    joins several things: 0.00341
    a sentence: 0.000459
    in a line of prose: 0.00318
    a question or a cry: 0.00183
    missing from other samples: 0.00018
    in very few samples: 0.000461
    beside the name: 0.0219
    near the name: 0.0393
    far from the name: 0.00304
    inside the body: 0.00731
    after the body: 0.00387
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.00179
    follows a colon: 0.0152
    goes on after a dash: 0.00103
    has a whole value: 0.0331
    a piece of the name: 0.000918
    already another field: 0.000311
    as the page declares it: 0.111
    not as the page declares it: 0.00366
    in the head: 0.00485
    in a row: 0.0572
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00178
    a button or heading: 0.000194
    labelled as something else: 0.00387
    firmly labelled as something else: 0.000789
    firmly labelled in unknown words: 0.00457
    a time element: 0.0233
    labelled: 0.757
    declared: 0.865
  salary:
    prior: 0.0483
    in navigation: 0.000542
    in the footer: 0.00109
    among other records: 2.17e-05
    of one of several declared records: 0.000306
    in a menu: 0.00271
    in a long menu: 0.000414
    in a list of like links: 0.000298
    on a control: 0.00104
    hidden: 0.00214
    in a dialog: 0.0021
    in the page's own data: 0.00354
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.00118
    part of a text: 0.00102
    cut at a comma: 0.00228
    several elements: 0.0101
    several lines: 0.00826
    holds a label: 0.000834
    joins several things: 0.0053
    a sentence: 0.000447
    in a line of prose: 0.00184
    a question or a cry: 0.00183
    missing from other samples: 0.0026
    in very few samples: 0.000557
    beside the name: 0.0479
    near the name: 0.0557
    far from the name: 0.00174
    inside the body: 0.00504
    after the body: 0.00186
    among the particulars: 0.0253
    well before the name: 0.00228
    inside a sentence: 0.00153
    holds a colon: 0.00179
    follows a colon: 0.0135
    goes on after a dash: 0.00103
    has a whole value: 0.171
    a piece of the name: 0.000818
    already another field: 0.00185
    as the page declares it: 0.0286
    not as the page declares it: 0.00364
    in the head: 0.00431
    in a row: 0.164
    unlike the others in its place: 0.01
    a label: 0.000166
    ends with a button's words: 0.00178
    a button or heading: 0.000194
    labelled as something else: 0.00609
    firmly labelled as something else: 0.000676
    money: 0.108
    labelled: 0.109
    firmly labelled: 0.0211
    declared: 0.392
    named a salary: 0.269
    by a money icon: 0.0327
    a range: 0.137
    one figure inside the body: 0.00404
    says that it is not stated: 0.109
    other money: 0.00265
    the same in every row: 0.00138
  employment_type:
    prior: 0.093
    in navigation: 0.000535
    in the footer: 0.00144
    among other records: 2.48e-05
    of one of several declared records: 0.000306
    in a long menu: 0.000363
    in a list of like links: 0.000857
    on a control: 0.000965
    hidden: 0.00212
    in a dialog: 0.00208
    in the page's own data: 0.00377
    a word of the interface: 0.00016
    itself a label: 0.000159
    in an attribute: 0.00258
    part of a text: 0.00114
    cut at a comma: 0.0109
    several elements: 0.00717
    several lines: 0.00133
    holds a label: 0.000811
    joins several things: 0.00342
    a sentence: 0.00041
    in a line of prose: 0.00571
    a question or a cry: 0.00183
    missing from other samples: 0.000427
    in very few samples: 0.000758
    beside the name: 0.0157
    near the name: 0.1
    far from the name: 0.00243
    inside the body: 0.00312
    among the particulars: 0.0207
    well before the name: 0.00165
    inside a sentence: 0.0021
    holds a colon: 0.00172
    follows a colon: 0.0152
    has a whole value: 0.0603
    a piece of the name: 0.000769
    already another field: 0.00029
    as the page declares it: 0.0871
    not as the page declares it: 0.00337
    in the head: 0.00477
    in a row: 0.133
    unlike the others in its place: 0.00553
    a label: 0.00266
    ends with a button's words: 0.00179
    a button or heading: 0.000194
    labelled as something else: 0.0102
    firmly labelled as something else: 0.00118
    firmly labelled in unknown words: 0.00358
    is a kind of employment: 0.273
    labelled: 0.0253
    firmly labelled: 0.0501
    declared: 0.0343
    named so: 0.055
    by a briefcase or clock: 0.0591
    names an occupation: 0.00365
    picked out of a text: 0.000371
    one of several words: 0.0103
  workplace:
    prior: 0.0225
    in navigation: 0.000542
    in the footer: 0.0011
    among other records: 1.96e-05
    of one of several declared records: 0.000306
    in a menu: 0.00312
    in a long menu: 0.000415
    hidden: 0.00214
    in a dialog: 0.00211
    in the page's own data: 0.00383
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.00259
    part of a text: 0.00254
    cut at a comma: 0.00229
    several elements: 0.0038
    several lines: 0.00164
    holds a label: 0.000835
    joins several things: 0.00341
    a sentence: 0.000459
    in a line of prose: 0.00318
    a question or a cry: 0.00183
    missing from other samples: 0.000901
    in very few samples: 0.000461
    beside the name: 0.0219
    near the name: 0.0393
    far from the name: 0.00304
    inside the body: 0.00274
    after the body: 0.00387
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.00179
    follows a colon: 0.0152
    goes on after a dash: 0.00103
    has a whole value: 0.0331
    a piece of the name: 0.000918
    already another field: 0.000311
    as the page declares it: 0.111
    not as the page declares it: 0.00366
    in the head: 0.00485
    in a row: 0.0572
    unlike the others in its place: 0.00396
    a label: 0.00416
    ends with a button's words: 0.00178
    a button or heading: 0.000194
    labelled as something else: 0.00387
    firmly labelled as something else: 0.000789
    firmly labelled in unknown words: 0.00457
    labelled: 0.191
    declared: 0.233
    picked out of a text: 0.000693
  experience:
    prior: 0.0225
    in navigation: 0.000542
    in the footer: 0.0011
    among other records: 1.96e-05
    of one of several declared records: 0.000306
    in a menu: 0.00312
    in a long menu: 0.000415
    hidden: 0.00214
    in a dialog: 0.00211
    in the page's own data: 0.00383
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.00259
    part of a text: 0.00254
    cut at a comma: 0.00229
    several elements: 0.0038
    several lines: 0.00164
    holds a label: 0.000835
    joins several things: 0.00341
    a sentence: 0.000459
    in a line of prose: 0.00318
    a question or a cry: 0.00183
    missing from other samples: 0.00018
    in very few samples: 0.000461
    beside the name: 0.0219
    near the name: 0.0393
    far from the name: 0.00304
    inside the body: 0.000457
    after the body: 0.00387
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.00179
    follows a colon: 0.0152
    goes on after a dash: 0.00103
    has a whole value: 0.0331
    a piece of the name: 0.000918
    already another field: 0.000311
    as the page declares it: 0.111
    not as the page declares it: 0.00366
    in the head: 0.00485
    in a row: 0.0572
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00178
    a button or heading: 0.000194
    labelled as something else: 0.00387
    firmly labelled as something else: 0.000789
    firmly labelled in unknown words: 0.00457
    labelled: 0.268
    declared: 0.415
    long: 0.00097
  education:
    prior: 0.0225
    in navigation: 0.000542
    in the footer: 0.0011
    among other records: 1.96e-05
    of one of several declared records: 0.000306
    in a menu: 0.00312
    in a long menu: 0.000415
    hidden: 0.00214
    in a dialog: 0.00211
    in the page's own data: 0.00383
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.00259
    part of a text: 0.00254
    cut at a comma: 0.00229
    several elements: 0.0038
    several lines: 0.00164
    holds a label: 0.000835
    joins several things: 0.00341
    a sentence: 0.000459
    in a line of prose: 0.00318
    a question or a cry: 0.00183
    missing from other samples: 0.00018
    in very few samples: 0.000461
    beside the name: 0.0219
    near the name: 0.0393
    far from the name: 0.00304
    inside the body: 0.000457
    after the body: 0.00387
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.00179
    follows a colon: 0.0152
    goes on after a dash: 0.00103
    has a whole value: 0.0331
    a piece of the name: 0.000918
    already another field: 0.000311
    as the page declares it: 0.111
    not as the page declares it: 0.00366
    in the head: 0.00485
    in a row: 0.0572
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00178
    a button or heading: 0.000194
    labelled as something else: 0.00387
    firmly labelled as something else: 0.000789
    firmly labelled in unknown words: 0.00457
    labelled: 0.268
    declared: 0.415
    long: 0.00097
  openings:
    prior: 0.0225
    in navigation: 0.000542
    in the footer: 0.0011
    among other records: 1.96e-05
    of one of several declared records: 0.000306
    in a menu: 0.00312
    in a long menu: 0.000415
    hidden: 0.00214
    in a dialog: 0.00211
    in the page's own data: 0.00383
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.00259
    part of a text: 0.00254
    cut at a comma: 0.00229
    several elements: 0.0038
    several lines: 0.00164
    holds a label: 0.000835
    joins several things: 0.00341
    a sentence: 0.000459
    in a line of prose: 0.00318
    a question or a cry: 0.00183
    missing from other samples: 0.00018
    in very few samples: 0.000461
    beside the name: 0.0219
    near the name: 0.0393
    far from the name: 0.00304
    inside the body: 0.00274
    after the body: 0.00387
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.00179
    follows a colon: 0.0152
    goes on after a dash: 0.00103
    has a whole value: 0.0331
    a piece of the name: 0.000918
    already another field: 0.000311
    as the page declares it: 0.111
    not as the page declares it: 0.00366
    in the head: 0.00485
    in a row: 0.0572
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00178
    a button or heading: 0.000194
    labelled as something else: 0.00387
    firmly labelled as something else: 0.000789
    firmly labelled in unknown words: 0.00457
    labelled: 0.622
    declared: 0.865
  skills:
    prior: 0.0225
    in navigation: 0.000542
    in the footer: 0.0011
    among other records: 1.96e-05
    of one of several declared records: 0.000306
    in a menu: 0.00312
    in a long menu: 0.000415
    hidden: 0.00214
    in a dialog: 0.00211
    in the page's own data: 0.00383
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.00259
    part of a text: 0.00254
    cut at a comma: 0.00229
    several elements: 0.0229
    several lines: 0.00823
    holds a label: 0.000835
    joins several things: 0.00341
    a sentence: 0.000459
    in a line of prose: 0.00318
    a question or a cry: 0.00183
    missing from other samples: 0.00018
    in very few samples: 0.000461
    beside the name: 0.0219
    near the name: 0.0393
    far from the name: 0.00304
    inside the body: 9.14e-05
    after the body: 0.00387
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.00179
    follows a colon: 0.0152
    goes on after a dash: 0.00103
    has a whole value: 0.0331
    a piece of the name: 0.000918
    already another field: 0.000311
    as the page declares it: 0.111
    not as the page declares it: 0.00366
    in the head: 0.00485
    in a row: 0.0572
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00178
    a button or heading: 0.000194
    labelled as something else: 0.00387
    firmly labelled as something else: 0.000789
    firmly labelled in unknown words: 0.00457
    labelled: 0.0575
  job_id:
    prior: 0.0225
    in navigation: 0.000542
    in the footer: 0.0011
    among other records: 1.96e-05
    of one of several declared records: 0.000306
    in a menu: 0.00312
    in a long menu: 0.000415
    hidden: 0.00214
    in a dialog: 0.00211
    in the page's own data: 0.00383
    a word of the interface: 0.000172
    itself a label: 0.000186
    in an attribute: 0.00259
    part of a text: 0.00254
    cut at a comma: 0.00229
    several elements: 0.0038
    several lines: 0.00164
    holds a label: 0.000835
    joins several things: 0.00341
    a sentence: 0.000459
    in a line of prose: 0.00318
    a question or a cry: 0.00183
    missing from other samples: 0.00018
    in very few samples: 0.000461
    beside the name: 0.0219
    near the name: 0.0393
    far from the name: 0.00304
    inside the body: 0.00274
    after the body: 0.00387
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.00179
    follows a colon: 0.0152
    goes on after a dash: 0.00103
    has a whole value: 0.0331
    a piece of the name: 0.000918
    already another field: 0.000311
    as the page declares it: 0.111
    not as the page declares it: 0.00366
    in the head: 0.00485
    in a row: 0.0572
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00178
    a button or heading: 0.000194
    labelled as something else: 0.00387
    firmly labelled as something else: 0.000789
    firmly labelled in unknown words: 0.00457
    labelled: 0.354
    declared: 0.516
  url:
    prior: 0.0429
    the link of the name: 0.864
    a row's link: 0.711
    first link: 0.0212
    has a number or a slug: 0.0297
    missing from other samples: 6.38e-05
    a job's address: 0.0225
    a company's address: 0.000937
  description:
    prior: 0.0339
    in navigation: 0.000542
    in the footer: 0.0011
    among other records: 1.96e-05
    in a menu: 0.00312
    in a long menu: 0.000415
    hidden: 0.00275
    in a dialog: 0.00211
    in the page's own data: 0.00358
    holds the page's prose: 0.0696
    holds little else: 0.258
    holds the section headings: 0.0503
    holds the typical phrases: 0.0426
    full of links: 6.73e-05
    holds the site's furniture: 0.00267
    holds a menu: 0.00335
    starts amid the prose: 0.00166
    starts with prose: 0.0113
    ends with prose: 0.0112
    wraps a tighter block: 0.00607
    continues outside: 0.01
    holds the name: 0.00397
    holds navigation: 0.0046
    holds other records: 0.00092
    holds an aside: 0.00142
    holds a form: 0.000544
    before the name: 0.000902
    a run of siblings: 0.00284
    as long as declared: 0.113
    named a description: 0.0241
    named content: 0.0174
    short: 0.00102
    the same everywhere: 0.000487
    missing from other samples: 7.96e-05
    declared: 0.00845
    named a job's description: 0.0365
    labelled: 0.00997
    holds the prose about the job: 0.217
    holds the headings about the job: 0.0688
    starts with a box about something else: 0.0031
    ends with a box about something else: 0.00156
    ends with a section about something else: 0.00283
    starts with short lines: 0.0098
    holds labelled particulars: 0.00101
    about the company or the law: 0.00201
  detail:
    prior: 0.02
    has a body: 0.0304
    has other fields: 0.126
    declares one record: 0.313
    has section headings: 0.0561
    has typical phrases: 0.0971
    shows no sign of the kind: 0.000932
    has both headings and phrases: 0.00996
    offers the action: 0.0627
    named in its title: 0.0105
    titled as a list: 0.0107
    named as a list: 0.00119
    its name is of the kind: 0.0974
    its name is the main heading: 0.00887
    says that it has nothing: 0.00134
    only in the page's own data: 0.00953
    any page: 1.42e-05
    has some of an advert's words: 0.0114
    has many of an advert's words: 0.0203
    is dense with an advert's words: 0.018
    has labelled particulars: 0.0123
    states a kind of employment: 0.0272
    states pay: 0.0088
    states a deadline: 0.0232
    has words of other subjects: 0.000462
    headed as another subject: 0.000988
    on a page about another subject: 0.00258
    titled as another subject: 0.000911
    headed by a sentence: 0.00143
    its name is a link: 0.00473
    its name is a link, and it says little: 0.00152
    its body is full of links: 0.00236
    has a long body: 0.0135
    on a site of jobs: 0.019
    its name has a gender mark: 0.0893
    its name has a title's mark: 0.0116
  listing:
    prior: 0.00911
    rows have names: 0.0697
    names are of the kind: 0.305
    rows have links: 0.0157
    rows have other fields: 0.187
    many rows: 0.0919
    much of the page: 0.0781
    links of the kind: 0.0429
    titled as a list: 0.0489
    under a heading of the kind: 0.019
    one row under a heading of the kind: 0.626
    marked up as the kind: 0.0153
    nothing says what it lists: 0.000141
    names of lists: 1.15e-05
    after the page's own record: 9.11e-05
    beside a full text of the kind: 0.0101
    one row: 0.000657
    holds the page's title: 0.000194
    each holds a menu: 0.000192
    long rows: 0.00344
    unlike each other: 0.000272
    copies of each other: 0.000509
    few rows: 0.01
    names are sentences: 0.000136
    nothing but names: 0.00407
    in navigation: 0.000108
    in the footer: 0.000551
    beside the main record: 0.000137
    hidden: 0.00106
    says that it has nothing: 0.00717
    only in the page's own data: 0.0026
    any page: 6.39e-05
    headed as another subject: 0.000518
    titled as another subject: 0.000782
    its names have gender marks: 0.0668
