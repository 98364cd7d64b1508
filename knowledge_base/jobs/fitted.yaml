# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0978
    in navigation: 0.000479
    in the footer: 0.00104
    among other records: 2.32e-05
    in a menu: 0.0019
    in a list of like links: 0.0011
    on a control: 0.00103
    hidden: 0.00211
    in a dialog: 0.00225
    in the page's own data: 0.00417
    a word of the interface: 0.000177
    itself a label: 0.000182
    in an attribute: 0.00218
    part of a text: 0.000627
    cut at a comma: 0.00468
    several elements: 0.00198
    several lines: 0.000994
    holds a label: 0.00064
    joins several things: 0.00397
    a sentence: 0.0006
    in a line of prose: 0.0052
    a question or a cry: 0.00176
    missing from other samples: 3.17e-05
    the main heading: 0.0376
    a heading: 0.0614
    just above the prose: 0.0488
    below the start of the prose: 0.00343
    a heading above the prose: 0.0128
    beside the data's longest text: 0.0869
    the first heading: 0.0327
    a link on the record's own page: 0.00208
    bold: 0.0164
    in the page's title: 0.111
    a part of the page's title: 0.00975
    leads the page's title: 0.031
    the site's name: 0.000454
    like the host name: 0.000848
    spelled out in the address: 0.0384
    as the page declares it: 0.132
    not as the page declares it: 0.00247
    in the head: 0.00284
    named a title: 0.0526
    inside a title: 0.0209
    a row's link: 0.0929
    a row's heading: 0.0224
    first in its row: 0.0143
    cut short: 0.00106
    a text in full: 0.157
    very long: 0.00112
    repeats much: 0.00223
    names an occupation: 0.618
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0641
    announced by the employer: 0.114
    names who is hiring: 0.000829
    ends with a link: 0.00292
    goes on to name the employer: 0.00186
    like the site's name: 0.0012
    firmly labelled: 0.0349
    starts in lower case: 0.00217
    ends like a list's item: 0.000961
    has a title's mark: 0.0201
    has a gender mark: 0.157
    labelled: 0.108
    declared: 0.3
    named a job title: 0.0545
    named something else: 0.0016
    a label or heading: 9.68e-05
    has a section's word: 0.00431
    names a list of jobs: 0.00104
    a company: 0.00168
    a place: 0.000434
    a kind of employment: 0.000451
    labelled as something else: 0.00387
    ends in a count: 0.00188
  company:
    prior: 0.0112
    in navigation: 0.000476
    in the footer: 0.00139
    among other records: 2.36e-05
    in a menu: 0.00131
    in a list of like links: 0.00112
    on a control: 0.00126
    hidden: 0.00193
    in a dialog: 0.00214
    in the page's own data: 0.00463
    a word of the interface: 0.000145
    itself a label: 0.000179
    in an attribute: 0.0101
    part of a text: 0.00532
    cut at a comma: 0.00152
    several elements: 0.00171
    several lines: 0.00156
    holds a label: 0.00065
    in a line of prose: 0.00485
    a question or a cry: 0.00179
    missing from other samples: 8.45e-05
    in very few samples: 0.000534
    beside the name: 0.0142
    near the name: 0.031
    inside the body: 0.00208
    after the body: 0.00202
    among the particulars: 0.0119
    well before the name: 0.00468
    inside a sentence: 0.00155
    holds a colon: 0.00157
    follows a colon: 0.0243
    goes on after a dash: 0.000944
    has a whole value: 0.0385
    a piece of the name: 9.73e-05
    already another field: 0.000324
    as the page declares it: 0.112
    not as the page declares it: 0.00254
    in the head: 0.00747
    in a row: 0.0801
    unlike the others in its place: 0.00411
    a label: 0.000128
    ends with a button's words: 0.00179
    a button or heading: 0.000183
    labelled as something else: 0.00554
    firmly labelled as something else: 0.000729
    has a legal form: 0.165
    has a company's word: 0.04
    labelled: 0.208
    firmly labelled: 0.0284
    straight after the name: 0.054
    straight before the place: 0.0242
    beside the name on a board: 0.022
    the name of an employer's site: 0.0467
    thrice the name of an employer's site: 0.0124
    the logo of an employer's site: 0.0361
    the publisher of an employer's site: 0.0232
    in the title of an employer's site: 0.00991
    the name of a board: 0.000865
    the publisher of a board: 0.000823
    on a board: 0.012
    a link near the name: 0.0113
    a proper name: 0.0867
    a person's name: 0.00286
    after a lead-in in the heading: 0.0331
    announces the title: 0.0645
    a town and its region: 0.00331
    a reference number: 0.000339
    follows a lead-in: 0.0618
    declared: 0.778
    named a company: 0.128
    inside a company: 0.0296
    named a name: 0.0113
    named a logo: 0.0147
    named something else: 0.000691
    by a company's icon: 0.0449
    links to a company: 0.127
    in the page's title: 0.0999
    a part of the page's title: 0.0114
    the site's name: 0.0103
    like the host name: 0.0157
    spelled out in the address: 0.0154
    named in the body: 0.0449
    named in full in the body: 0.0157
    after the title in the page's title: 0.0573
    speaks in the body: 0.0133
    holds the copyright: 0.0766
    an institution that holds the copyright: 0.0479
    holds the copyright and not in the body: 0.00245
    without the word logo or careers: 0.0506
    named often in the body: 0.0173
    the site's name and not in the body: 0.000473
    the host's name and not in the body: 0.00179
    at the top of the page: 0.0329
    stated twice: 0.0147
    a heading: 0.0242
    starts in lower case: 0.00152
    starts with a number: 0.00148
    long: 0.000941
    names an occupation: 0.00316
    names a list of jobs: 0.000605
    says logo or about: 0.00045
    a department or skill: 0.000421
    a place: 0.000725
    a kind of employment: 0.000248
    a date: 0.000547
    money: 0.000564
    the same in every row: 0.00172
    differs between samples: 0.0424
  location:
    prior: 0.0118
    in navigation: 0.000528
    in the footer: 0.00095
    among other records: 3.29e-05
    in a menu: 0.00251
    in a list of like links: 0.00106
    on a control: 0.000971
    hidden: 0.00305
    in a dialog: 0.00306
    in the page's own data: 0.00293
    a word of the interface: 0.000176
    itself a label: 0.000162
    in an attribute: 0.00154
    part of a text: 0.00283
    cut at a comma: 0.00115
    several elements: 0.00614
    several lines: 0.0011
    holds a label: 0.000723
    joins several things: 0.0045
    a sentence: 0.000462
    in a line of prose: 0.00287
    a question or a cry: 0.00161
    missing from other samples: 4.25e-05
    in very few samples: 0.000488
    beside the name: 0.023
    near the name: 0.0723
    far from the name: 0.00282
    inside the body: 0.00144
    after the body: 0.00147
    among the particulars: 0.0225
    well before the name: 0.000819
    inside a sentence: 0.00155
    holds a colon: 0.00178
    follows a colon: 0.0126
    goes on after a dash: 0.000946
    has a whole value: 0.0385
    a piece of the name: 0.00109
    already another field: 0.000355
    as the page declares it: 0.07
    not as the page declares it: 0.00432
    in the head: 0.00375
    in a row: 0.114
    unlike the others in its place: 0.00411
    a label: 0.000143
    ends with a button's words: 0.0019
    a button or heading: 0.000194
    labelled as something else: 0.0041
    firmly labelled as something else: 0.000806
    names a place: 0.0686
    is all places: 0.138
    names a city: 0.047
    only a country: 0.00272
    says remote: 0.0657
    only a way of working: 0.00438
    has an address word: 0.0174
    town and region: 0.029
    labelled: 0.256
    declared: 0.054
    firmly labelled: 0.0556
    postcode and town: 0.162
    a place in brackets: 0.0859
    like the site's name: 0.00569
    labelled as the region: 0.00221
    declared as the region or the street: 0.00154
    named a location: 0.0593
    inside a location: 0.0119
    named something else: 0.00218
    by a map pin: 0.13
    links to a map or place: 0.0225
    in the page's title: 0.016
    a piece of a longer place: 0.000871
    has a legal form: 0.00114
    has a company's word: 0.00217
    street and number: 0.0412
    names an occupation: 0.0034
    names a list of jobs: 0.000574
    a kind of employment: 0.000821
    a department or skill: 0.0013
    a date: 0.00054
    money: 0.000703
    long: 0.00184
  date_posted:
    prior: 0.0732
    in navigation: 0.000529
    in the footer: 0.00106
    among other records: 2.09e-05
    of one of several declared records: 0.00028
    in a menu: 0.00217
    in a list of like links: 0.000576
    on a control: 0.00104
    hidden: 0.0022
    in a dialog: 0.00225
    in the page's own data: 0.00431
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00132
    part of a text: 0.00397
    cut at a comma: 0.00248
    several elements: 0.0042
    several lines: 0.00182
    holds a label: 0.000798
    joins several things: 0.00342
    a sentence: 0.00051
    in a line of prose: 0.00231
    a question or a cry: 0.00183
    missing from other samples: 3.2e-05
    in very few samples: 0.000406
    beside the name: 0.0199
    near the name: 0.0622
    far from the name: 0.00364
    inside the body: 0.00723
    after the body: 0.00266
    among the particulars: 0.0188
    well before the name: 0.00499
    inside a sentence: 0.000971
    holds a colon: 0.00184
    follows a colon: 0.00993
    goes on after a dash: 0.000973
    has a whole value: 0.0158
    already another field: 0.000314
    as the page declares it: 0.0982
    not as the page declares it: 0.00409
    in the head: 0.00375
    in a row: 0.0805
    unlike the others in its place: 0.00401
    a label: 0.000162
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.00366
    firmly labelled as something else: 0.000614
    a time element: 0.0189
    by a clock or calendar: 0.0207
    a date: 0.143
    labelled: 0.169
    firmly labelled: 0.0353
    declared: 0.434
    named posted: 0.0439
    named a date: 0.0137
    named another date: 0.000439
    differs between rows: 0.0432
    counted back from today: 0.0598
    a deadline: 0.000229
    a start or an end: 0.000266
    another date: 0.000277
  valid_through:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00217
    in a list of like links: 0.000895
    on a control: 0.00104
    hidden: 0.00221
    in a dialog: 0.00225
    in the page's own data: 0.0039
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00259
    part of a text: 0.00406
    cut at a comma: 0.00259
    several elements: 0.00372
    several lines: 0.00182
    holds a label: 0.000795
    joins several things: 0.00346
    a sentence: 0.00051
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000135
    in very few samples: 0.000545
    beside the name: 0.0222
    near the name: 0.0425
    far from the name: 0.00336
    inside the body: 0.00875
    after the body: 0.00272
    among the particulars: 0.0179
    well before the name: 0.00338
    inside a sentence: 0.00155
    holds a colon: 0.00184
    follows a colon: 0.0164
    goes on after a dash: 0.000973
    has a whole value: 0.0385
    already another field: 0.000314
    as the page declares it: 0.0952
    not as the page declares it: 0.00412
    in a row: 0.0692
    unlike the others in its place: 0.00411
    a label: 0.000162
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.0046
    firmly labelled as something else: 0.000813
    a time element: 0.0229
    labelled: 0.726
    declared: 0.885
  salary:
    prior: 0.035
    in the footer: 0.00106
    among other records: 2.57e-05
    in a menu: 0.002
    in a list of like links: 0.00062
    on a control: 0.00104
    hidden: 0.00221
    in a dialog: 0.00225
    in the page's own data: 0.00368
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00188
    part of a text: 0.0011
    cut at a comma: 0.00259
    several elements: 0.00721
    several lines: 0.00552
    holds a label: 0.000796
    joins several things: 0.00429
    a sentence: 0.00051
    in a line of prose: 0.00151
    a question or a cry: 0.00183
    missing from other samples: 0.00142
    in very few samples: 0.000774
    beside the name: 0.0367
    near the name: 0.0426
    far from the name: 0.00231
    inside the body: 0.00523
    after the body: 0.00109
    among the particulars: 0.0129
    well before the name: 0.00229
    inside a sentence: 0.00107
    holds a colon: 0.00184
    follows a colon: 0.015
    goes on after a dash: 0.000973
    has a whole value: 0.11
    already another field: 0.00205
    as the page declares it: 0.0432
    not as the page declares it: 0.00411
    in the head: 0.00374
    in a row: 0.167
    unlike the others in its place: 0.00641
    a label: 0.000162
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.00884
    firmly labelled as something else: 0.00079
    money: 0.176
    labelled: 0.0932
    firmly labelled: 0.0344
    declared: 0.396
    named a salary: 0.247
    by a money icon: 0.0285
    a range: 0.127
    one figure inside the body: 0.00215
    other money: 0.00126
    the same in every row: 0.00125
  employment_type:
    prior: 0.0636
    in navigation: 0.000483
    in the footer: 0.00106
    among other records: 2.72e-05
    in a menu: 0.00188
    in a list of like links: 0.000852
    hidden: 0.0022
    in a dialog: 0.00224
    in the page's own data: 0.00388
    a word of the interface: 0.000177
    itself a label: 0.000174
    in an attribute: 0.00258
    part of a text: 0.00358
    cut at a comma: 0.0101
    several elements: 0.00389
    several lines: 0.00173
    holds a label: 0.000791
    joins several things: 0.00294
    a sentence: 0.00051
    in a line of prose: 0.00499
    a question or a cry: 0.00183
    missing from other samples: 0.000457
    in very few samples: 0.000774
    beside the name: 0.0171
    near the name: 0.0745
    far from the name: 0.00303
    inside the body: 0.00413
    after the body: 0.00289
    among the particulars: 0.0216
    well before the name: 0.00276
    holds a colon: 0.00182
    follows a colon: 0.0164
    goes on after a dash: 0.000971
    has a whole value: 0.0808
    as the page declares it: 0.0776
    not as the page declares it: 0.00417
    in a row: 0.113
    unlike the others in its place: 0.00547
    a label: 0.00215
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.00582
    firmly labelled as something else: 0.000785
    is a kind of employment: 0.231
    labelled: 0.0607
    firmly labelled: 0.0368
    named so: 0.0787
    by a briefcase or clock: 0.027
    names an occupation: 0.00478
    picked out of a text: 0.000759
    one of several words: 0.00646
  workplace:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00217
    in a list of like links: 0.000895
    on a control: 0.00104
    hidden: 0.00221
    in a dialog: 0.00225
    in the page's own data: 0.0039
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00259
    part of a text: 0.00253
    cut at a comma: 0.00259
    several elements: 0.00372
    several lines: 0.00182
    holds a label: 0.000795
    joins several things: 0.00346
    a sentence: 0.00051
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000679
    in very few samples: 0.000545
    beside the name: 0.0222
    near the name: 0.0425
    far from the name: 0.00336
    inside the body: 0.00328
    after the body: 0.00272
    among the particulars: 0.0179
    well before the name: 0.00338
    inside a sentence: 0.00155
    holds a colon: 0.00184
    follows a colon: 0.0164
    goes on after a dash: 0.000973
    has a whole value: 0.0385
    already another field: 0.000314
    as the page declares it: 0.0952
    not as the page declares it: 0.00412
    in a row: 0.0692
    unlike the others in its place: 0.00411
    a label: 0.00405
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.0046
    firmly labelled as something else: 0.000813
    labelled: 0.167
    declared: 0.268
    named so: 0.0544
    picked out of a text: 0.000655
  experience:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00217
    in a list of like links: 0.000895
    on a control: 0.00104
    hidden: 0.00221
    in a dialog: 0.00225
    in the page's own data: 0.0039
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00259
    part of a text: 0.00253
    cut at a comma: 0.00259
    several elements: 0.00372
    several lines: 0.00182
    holds a label: 0.000795
    joins several things: 0.00346
    a sentence: 0.00051
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000135
    in very few samples: 0.000545
    beside the name: 0.0222
    near the name: 0.0425
    far from the name: 0.00336
    inside the body: 0.000548
    after the body: 0.00272
    among the particulars: 0.0179
    well before the name: 0.00338
    inside a sentence: 0.00155
    holds a colon: 0.00184
    follows a colon: 0.0164
    goes on after a dash: 0.000973
    has a whole value: 0.0385
    already another field: 0.000314
    as the page declares it: 0.0952
    not as the page declares it: 0.00412
    in a row: 0.0692
    unlike the others in its place: 0.00411
    a label: 0.000162
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.0046
    firmly labelled as something else: 0.000813
    labelled: 0.238
    declared: 0.461
    named so: 0.0868
    a date: 0.000334
    long: 0.000966
  education:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00217
    in a list of like links: 0.000895
    on a control: 0.00104
    hidden: 0.00221
    in a dialog: 0.00225
    in the page's own data: 0.0039
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00259
    part of a text: 0.00253
    cut at a comma: 0.00259
    several elements: 0.00372
    several lines: 0.00182
    holds a label: 0.000795
    joins several things: 0.00346
    a sentence: 0.00051
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000135
    in very few samples: 0.000545
    beside the name: 0.0222
    near the name: 0.0425
    far from the name: 0.00336
    inside the body: 0.000548
    after the body: 0.00272
    among the particulars: 0.0179
    well before the name: 0.00338
    inside a sentence: 0.00155
    holds a colon: 0.00184
    follows a colon: 0.0164
    goes on after a dash: 0.000973
    has a whole value: 0.0385
    already another field: 0.000314
    as the page declares it: 0.0952
    not as the page declares it: 0.00412
    in a row: 0.0692
    unlike the others in its place: 0.00411
    a label: 0.000162
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.0046
    firmly labelled as something else: 0.000813
    labelled: 0.238
    declared: 0.461
    named so: 0.0868
    long: 0.000966
  openings:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00217
    in a list of like links: 0.000895
    on a control: 0.00104
    hidden: 0.00221
    in a dialog: 0.00225
    in the page's own data: 0.0039
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00259
    part of a text: 0.00253
    cut at a comma: 0.00259
    several elements: 0.00372
    several lines: 0.00182
    holds a label: 0.000795
    joins several things: 0.00346
    a sentence: 0.00051
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000135
    in very few samples: 0.000545
    beside the name: 0.0222
    near the name: 0.0425
    far from the name: 0.00336
    inside the body: 0.00328
    after the body: 0.00272
    among the particulars: 0.0179
    well before the name: 0.00338
    inside a sentence: 0.00155
    holds a colon: 0.00184
    follows a colon: 0.0164
    goes on after a dash: 0.000973
    has a whole value: 0.0385
    already another field: 0.000314
    as the page declares it: 0.0952
    not as the page declares it: 0.00412
    in a row: 0.0692
    unlike the others in its place: 0.00411
    a label: 0.000162
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.0046
    firmly labelled as something else: 0.000813
    labelled: 0.584
    declared: 0.885
  skills:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00217
    in a list of like links: 0.000895
    on a control: 0.00104
    hidden: 0.00221
    in a dialog: 0.00225
    in the page's own data: 0.0039
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00259
    part of a text: 0.00253
    cut at a comma: 0.00259
    several elements: 0.0225
    several lines: 0.00913
    holds a label: 0.000795
    joins several things: 0.00346
    a sentence: 0.00051
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000135
    in very few samples: 0.000545
    beside the name: 0.0222
    near the name: 0.0425
    far from the name: 0.00336
    inside the body: 0.00011
    after the body: 0.00272
    among the particulars: 0.0179
    well before the name: 0.00338
    inside a sentence: 0.00155
    holds a colon: 0.00184
    follows a colon: 0.0164
    goes on after a dash: 0.000973
    has a whole value: 0.0385
    already another field: 0.000314
    as the page declares it: 0.0952
    not as the page declares it: 0.00412
    in a row: 0.0692
    unlike the others in its place: 0.00411
    a label: 0.000162
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.0046
    firmly labelled as something else: 0.000813
    labelled: 0.0494
    named so: 0.0544
  job_id:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00217
    in a list of like links: 0.000895
    on a control: 0.00104
    hidden: 0.00221
    in a dialog: 0.00225
    in the page's own data: 0.0039
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00259
    part of a text: 0.00253
    cut at a comma: 0.00259
    several elements: 0.00372
    several lines: 0.00182
    holds a label: 0.000795
    joins several things: 0.00346
    a sentence: 0.00051
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000135
    in very few samples: 0.000545
    beside the name: 0.0222
    near the name: 0.0425
    far from the name: 0.00336
    inside the body: 0.00328
    after the body: 0.00272
    among the particulars: 0.0179
    well before the name: 0.00338
    inside a sentence: 0.00155
    holds a colon: 0.00184
    follows a colon: 0.0164
    goes on after a dash: 0.000973
    has a whole value: 0.0385
    already another field: 0.000314
    as the page declares it: 0.0952
    not as the page declares it: 0.00412
    in a row: 0.0692
    unlike the others in its place: 0.00411
    a label: 0.000162
    ends with a button's words: 0.00193
    a button or heading: 0.000194
    labelled as something else: 0.0046
    firmly labelled as something else: 0.000813
    labelled: 0.319
    declared: 0.562
    named so: 0.108
    repeats much: 0.000103
  url:
    prior: 0.0264
    the link of the name: 0.903
    a row's link: 0.578
    first link: 0.0218
    has a number or a slug: 0.0292
    repeats much: 0.000515
    missing from other samples: 7.63e-05
    a job's address: 0.0225
    a company's address: 0.000964
  description:
    prior: 0.0301
    in the footer: 0.00106
    among other records: 2.37e-05
    of one of several declared records: 0.000285
    in a menu: 0.00217
    in a list of like links: 0.000895
    on a control: 0.00104
    hidden: 0.00244
    in a dialog: 0.00225
    in the page's own data: 0.0037
    holds the page's prose: 0.492
    holds little else: 0.285
    holds the section headings: 0.341
    holds the typical phrases: 0.059
    full of links: 7.11e-05
    holds the site's furniture: 0.00196
    holds a menu: 0.0021
    starts amid the prose: 0.00316
    starts with prose: 0.00996
    ends with prose: 0.0126
    wraps a tighter block: 0.00508
    continues outside: 0.00276
    holds the name: 0.00239
    holds navigation: 0.00308
    holds other records: 0.00091
    holds an aside: 0.00242
    holds a form: 0.000847
    before the name: 0.00128
    a run of siblings: 0.00261
    named a description: 0.0516
    named content: 0.0142
    short: 0.00172
    missing from other samples: 0.000105
    declared: 0.0076
    named a job's description: 0.0238
    about the company or the law: 0.00433
  detail:
    prior: 0.0197
    has a name: 0.0884
    has a body: 0.0334
    has other fields: 0.133
    declares one record: 0.306
    has section headings: 0.126
    has typical phrases: 0.0779
    shows no sign of the kind: 0.0044
    has both headings and phrases: 0.00956
    offers the action: 0.0442
    named in its title: 0.0189
    titled as a list: 0.0107
    named as a list: 0.00171
    its name is of the kind: 0.056
    its name is the main heading: 0.00899
    says that it has nothing: 0.00138
    only in the page's own data: 0.00979
    any page: 1.16e-05
    has some of an advert's words: 0.0306
    has many of an advert's words: 0.0116
    is dense with an advert's words: 0.011
    has labelled particulars: 0.0109
    states a kind of employment: 0.0418
    states pay: 0.00902
    states a deadline: 0.0258
    has words of other subjects: 0.000226
    headed as another subject: 0.000222
    headed by a sentence: 0.00241
    its name is one of a list: 0.000517
    its name is a link: 0.00308
    its body is full of links: 0.0018
    has a long body: 0.00989
    on a site of jobs: 0.0211
    its name has a gender mark: 0.0617
  listing:
    prior: 0.0148
    rows have names: 0.0647
    names are of the kind: 0.322
    rows have links: 0.023
    rows have other fields: 0.241
    many rows: 0.0561
    much of the page: 0.0346
    links of the kind: 0.0783
    titled as a list: 0.0367
    under a heading of the kind: 0.0173
    one row under a heading of the kind: 0.435
    marked up as the kind: 0.0134
    nothing says what it lists: 0.000207
    names of lists: 1.09e-05
    after the page's own record: 0.000109
    beside a full text of the kind: 0.00574
    one row: 0.000701
    holds the page's title: 0.000195
    long rows: 0.00313
    unlike each other: 0.000289
    copies of each other: 0.000547
    few rows: 0.00504
    names are sentences: 0.000179
    nothing but names: 0.00218
    in the footer: 0.000531
    beside the main record: 0.000154
    hidden: 0.0011
    says that it has nothing: 0.00459
    only in the page's own data: 0.00265
    any page: 8.7e-05
    headed as another subject: 0.000382
