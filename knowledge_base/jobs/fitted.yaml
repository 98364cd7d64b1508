# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0962
    in navigation: 0.000534
    among other records: 2.3e-05
    in a menu: 0.00275
    in a long menu: 0.000367
    in a list of like links: 0.00113
    hidden: 0.00212
    in a dialog: 0.00223
    in the page's own data: 0.00414
    a word of the interface: 0.000177
    itself a label: 0.000182
    in an attribute: 0.00224
    part of a text: 0.000622
    cut at a comma: 0.00475
    several elements: 0.002
    several lines: 0.000998
    holds a label: 0.000631
    joins several things: 0.00395
    a sentence: 0.000582
    in a line of prose: 0.00484
    a question or a cry: 0.00173
    missing from other samples: 3.55e-05
    in very few samples: 0.000525
    the main heading: 0.0374
    a heading: 0.0618
    just above the prose: 0.0483
    below the start of the prose: 0.00355
    a heading above the prose: 0.0127
    beside the data's longest text: 0.0867
    the first heading: 0.0326
    a link on the record's own page: 0.00201
    bold: 0.0165
    in the page's title: 0.114
    a part of the page's title: 0.00974
    leads the page's title: 0.0308
    the site's name: 0.000449
    like the host name: 0.000832
    spelled out in the address: 0.0383
    as the page declares it: 0.133
    not as the page declares it: 0.00247
    in the head: 0.00287
    named a title: 0.0528
    inside a title: 0.0211
    a row's link: 0.0925
    a row's heading: 0.0228
    first in its row: 0.0145
    cut short: 0.00103
    a text in full: 0.181
    very long: 0.00111
    repeats much: 0.00224
    names an occupation: 0.611
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0644
    announced by the employer: 0.113
    names who is hiring: 0.000831
    ends with a link: 0.00292
    goes on to name the employer: 0.00186
    like the site's name: 0.00118
    firmly labelled: 0.0345
    starts in lower case: 0.00218
    ends like a list's item: 0.000967
    has a title's mark: 0.0211
    has a gender mark: 0.171
    labelled: 0.107
    declared: 0.297
    named a job title: 0.0544
    named something else: 0.0016
    a label or heading: 9.68e-05
    has a section's word: 0.00431
    names a list of jobs: 0.00101
    a company: 0.00169
    a place: 0.000409
    a kind of employment: 0.000455
    labelled as something else: 0.00384
    ends in a count: 0.00188
  company:
    prior: 0.0112
    in navigation: 0.000673
    in the footer: 0.00119
    among other records: 2.34e-05
    of one of several declared records: 0.00031
    in a menu: 0.00307
    in a long menu: 0.000798
    in a list of like links: 0.00113
    on a control: 0.0012
    hidden: 0.00194
    in a dialog: 0.00212
    in the page's own data: 0.0045
    a word of the interface: 0.000145
    itself a label: 0.000178
    in an attribute: 0.0102
    part of a text: 0.00459
    cut at a comma: 0.00168
    several elements: 0.00172
    several lines: 0.00155
    holds a label: 0.000623
    in a line of prose: 0.00244
    a question or a cry: 0.00176
    missing from other samples: 8.83e-05
    in very few samples: 0.00054
    beside the name: 0.0126
    near the name: 0.0329
    inside the body: 0.00138
    after the body: 0.00258
    among the particulars: 0.00994
    well before the name: 0.00581
    inside a sentence: 0.00156
    holds a colon: 0.00154
    follows a colon: 0.0112
    goes on after a dash: 0.00095
    has a whole value: 0.039
    a piece of the name: 9.68e-05
    already another field: 0.000239
    as the page declares it: 0.113
    not as the page declares it: 0.00258
    in the head: 0.00798
    in a row: 0.0781
    unlike the others in its place: 0.00407
    a label: 0.000127
    ends with a button's words: 0.00178
    a button or heading: 0.000185
    labelled as something else: 0.00543
    firmly labelled as something else: 0.000728
    has a legal form: 0.152
    has a company's word: 0.0395
    labelled: 0.208
    firmly labelled: 0.0287
    firmly labelled, after the body: 0.0096
    straight after the name: 0.0636
    straight before the place: 0.0254
    beside the name on a board: 0.0226
    the name of an employer's site: 0.0527
    thrice the name of an employer's site: 0.0182
    the logo of an employer's site: 0.0394
    the publisher of an employer's site: 0.0214
    in the title of an employer's site: 0.01
    the name of a board: 0.000838
    the publisher of a board: 0.000796
    on a board: 0.0121
    a link near the name: 0.0122
    a proper name: 0.0811
    a person's name: 0.00318
    after a lead-in in the heading: 0.032
    announces the title: 0.0449
    a town and its region: 0.00352
    a reference number: 0.000347
    follows a lead-in: 0.0688
    declared: 0.778
    named a company: 0.128
    inside a company: 0.0328
    named a name: 0.0107
    named a logo: 0.0173
    named something else: 0.00069
    by a company's icon: 0.0453
    links to a company: 0.14
    in the page's title: 0.11
    a part of the page's title: 0.0108
    the site's name: 0.00994
    like the host name: 0.0147
    spelled out in the address: 0.0153
    named in the body: 0.0455
    named in full in the body: 0.0165
    after the title in the page's title: 0.0586
    speaks in the body: 0.013
    holds the copyright: 0.0751
    an institution that holds the copyright: 0.0475
    holds the copyright and not in the body: 0.00229
    without the word logo or careers: 0.0468
    named often in the body: 0.0172
    the site's name and not in the body: 0.000419
    the host's name and not in the body: 0.00178
    at the top of the page: 0.0288
    stated twice: 0.0135
    a heading: 0.0254
    starts in lower case: 0.00154
    starts with a number: 0.00144
    long: 0.000945
    names an occupation: 0.00324
    names a list of jobs: 0.000547
    says logo or about: 0.000445
    a department or skill: 0.00042
    a place: 0.000593
    a kind of employment: 0.000253
    a date: 0.000544
    money: 0.000568
    the same in every row: 0.00174
    differs between samples: 0.0454
  location:
    prior: 0.0112
    in navigation: 0.000576
    in the footer: 0.000919
    among other records: 3.23e-05
    in a menu: 0.00594
    in a long menu: 0.00028
    in a list of like links: 0.00109
    on a control: 0.000937
    hidden: 0.0031
    in a dialog: 0.00302
    in the page's own data: 0.00289
    a word of the interface: 0.000176
    itself a label: 0.000161
    in an attribute: 0.00151
    part of a text: 0.0025
    cut at a comma: 0.00117
    several elements: 0.00643
    several lines: 0.00113
    holds a label: 0.000711
    joins several things: 0.00448
    a sentence: 0.000454
    in a line of prose: 0.00238
    a question or a cry: 0.00152
    missing from other samples: 4.98e-05
    in very few samples: 0.000485
    beside the name: 0.0227
    near the name: 0.0799
    far from the name: 0.00264
    inside the body: 0.00146
    after the body: 0.00135
    among the particulars: 0.0206
    well before the name: 0.00125
    inside a sentence: 0.00156
    holds a colon: 0.00177
    follows a colon: 0.0107
    goes on after a dash: 0.000952
    has a whole value: 0.039
    a piece of the name: 0.00104
    already another field: 0.000321
    as the page declares it: 0.0715
    not as the page declares it: 0.00425
    in the head: 0.00371
    in a row: 0.11
    unlike the others in its place: 0.00407
    a label: 0.000143
    ends with a button's words: 0.00185
    a button or heading: 0.000195
    labelled as something else: 0.00385
    firmly labelled as something else: 0.00075
    names a place: 0.0719
    is all places: 0.159
    names a city: 0.0466
    only a country: 0.00276
    says remote: 0.0524
    only a way of working: 0.00407
    town and region: 0.0287
    labelled: 0.248
    declared: 0.0525
    postcode and town: 0.147
    a place in brackets: 0.0849
    like the site's name: 0.0055
    labelled as the region: 0.00226
    firmly labelled, after the body: 0.0252
    announces the title: 0.000128
    declared as the region or the street: 0.00157
    named a location: 0.0558
    inside a location: 0.0113
    named something else: 0.00219
    by a map pin: 0.131
    links to a map or place: 0.021
    in the page's title: 0.02
    a piece of a longer place: 0.000886
    has a legal form: 0.0011
    has a company's word: 0.00213
    street and number: 0.0404
    names an occupation: 0.00339
    names a list of jobs: 0.000556
    a kind of employment: 0.000833
    a department or skill: 0.00131
    a date: 0.000539
    money: 0.000715
    long: 0.00185
  date_posted:
    prior: 0.0721
    in navigation: 0.000583
    among other records: 2.07e-05
    of one of several declared records: 0.000281
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000574
    hidden: 0.00221
    in a dialog: 0.00223
    in the page's own data: 0.00429
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00131
    part of a text: 0.00391
    cut at a comma: 0.00253
    several elements: 0.00424
    several lines: 0.00183
    holds a label: 0.000787
    joins several things: 0.00341
    in a line of prose: 0.0021
    a question or a cry: 0.0018
    missing from other samples: 3.31e-05
    in very few samples: 0.000407
    beside the name: 0.0198
    near the name: 0.0617
    far from the name: 0.00361
    inside the body: 0.00709
    after the body: 0.0028
    among the particulars: 0.0184
    well before the name: 0.0055
    inside a sentence: 0.000995
    holds a colon: 0.00183
    follows a colon: 0.00983
    goes on after a dash: 0.000976
    has a whole value: 0.0163
    already another field: 0.000286
    as the page declares it: 0.099
    not as the page declares it: 0.00409
    in the head: 0.00381
    in a row: 0.0792
    unlike the others in its place: 0.00398
    a label: 0.000161
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00364
    firmly labelled as something else: 0.000608
    a time element: 0.0193
    by a clock or calendar: 0.0208
    a date: 0.141
    labelled: 0.168
    firmly labelled: 0.0354
    declared: 0.432
    named posted: 0.0432
    named a date: 0.0136
    named another date: 0.00044
    differs between rows: 0.0434
    counted back from today: 0.0605
    a deadline: 0.000232
    a start or an end: 0.00027
    another date: 0.000279
  valid_through:
    prior: 0.0241
    in navigation: 0.000555
    among other records: 2.36e-05
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000899
    hidden: 0.00222
    in a dialog: 0.00223
    in the page's own data: 0.00386
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.0039
    cut at a comma: 0.00264
    several elements: 0.00376
    several lines: 0.00183
    holds a label: 0.000784
    joins several things: 0.00344
    in a line of prose: 0.00299
    a question or a cry: 0.0018
    missing from other samples: 0.000142
    in very few samples: 0.000548
    beside the name: 0.0216
    near the name: 0.0436
    far from the name: 0.00333
    inside the body: 0.00823
    after the body: 0.00282
    among the particulars: 0.0169
    well before the name: 0.00393
    inside a sentence: 0.00156
    holds a colon: 0.00183
    follows a colon: 0.0137
    goes on after a dash: 0.000976
    has a whole value: 0.039
    already another field: 0.000286
    as the page declares it: 0.096
    not as the page declares it: 0.00412
    in the head: 0.00414
    in a row: 0.0679
    unlike the others in its place: 0.00407
    a label: 0.000161
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000801
    a time element: 0.0231
    labelled: 0.725
    declared: 0.884
  salary:
    prior: 0.0351
    in navigation: 0.000555
    among other records: 2.54e-05
    in a long menu: 0.000368
    in a list of like links: 0.000618
    hidden: 0.00222
    in a dialog: 0.00223
    in the page's own data: 0.00365
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.00191
    part of a text: 0.00108
    cut at a comma: 0.00264
    several elements: 0.00724
    several lines: 0.00552
    holds a label: 0.000784
    joins several things: 0.00427
    in a line of prose: 0.00136
    a question or a cry: 0.0018
    missing from other samples: 0.00147
    in very few samples: 0.000773
    beside the name: 0.0359
    near the name: 0.0433
    far from the name: 0.00224
    inside the body: 0.00512
    after the body: 0.00113
    among the particulars: 0.0125
    well before the name: 0.00259
    inside a sentence: 0.00108
    holds a colon: 0.00183
    follows a colon: 0.0126
    goes on after a dash: 0.000976
    has a whole value: 0.111
    a piece of the name: 0.000975
    already another field: 0.00187
    as the page declares it: 0.0436
    not as the page declares it: 0.00411
    in the head: 0.00383
    in a row: 0.163
    unlike the others in its place: 0.00632
    a label: 0.000161
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00865
    firmly labelled as something else: 0.00078
    money: 0.177
    labelled: 0.0947
    firmly labelled: 0.0342
    declared: 0.394
    named a salary: 0.247
    by a money icon: 0.0285
    a range: 0.127
    one figure inside the body: 0.00222
    other money: 0.00125
    the same in every row: 0.00125
  employment_type:
    prior: 0.0645
    in navigation: 0.000555
    among other records: 2.68e-05
    in a menu: 0.00328
    in a long menu: 0.000359
    in a list of like links: 0.000845
    on a control: 0.000957
    hidden: 0.00222
    in a dialog: 0.00222
    in the page's own data: 0.00384
    a word of the interface: 0.000177
    itself a label: 0.000173
    in an attribute: 0.00259
    part of a text: 0.00349
    cut at a comma: 0.0101
    several elements: 0.00396
    several lines: 0.00174
    holds a label: 0.00078
    joins several things: 0.00293
    in a line of prose: 0.00456
    a question or a cry: 0.0018
    missing from other samples: 0.000472
    in very few samples: 0.00077
    beside the name: 0.0165
    near the name: 0.076
    far from the name: 0.00314
    inside the body: 0.00406
    after the body: 0.00296
    well before the name: 0.00351
    holds a colon: 0.00181
    follows a colon: 0.0137
    goes on after a dash: 0.000974
    has a whole value: 0.0824
    already another field: 0.000278
    as the page declares it: 0.0782
    not as the page declares it: 0.00416
    in the head: 0.00411
    in a row: 0.109
    unlike the others in its place: 0.00535
    a label: 0.00214
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00576
    firmly labelled as something else: 0.000773
    is a kind of employment: 0.237
    labelled: 0.0604
    firmly labelled: 0.0362
    named so: 0.078
    by a briefcase or clock: 0.0269
    names an occupation: 0.00494
    picked out of a text: 0.000739
    one of several words: 0.00647
  workplace:
    prior: 0.0241
    in navigation: 0.000555
    among other records: 2.36e-05
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000899
    hidden: 0.00222
    in a dialog: 0.00223
    in the page's own data: 0.00386
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00243
    cut at a comma: 0.00264
    several elements: 0.00376
    several lines: 0.00183
    holds a label: 0.000784
    joins several things: 0.00344
    in a line of prose: 0.00299
    a question or a cry: 0.0018
    missing from other samples: 0.000714
    in very few samples: 0.000548
    beside the name: 0.0216
    near the name: 0.0436
    far from the name: 0.00333
    inside the body: 0.00309
    after the body: 0.00282
    among the particulars: 0.0169
    well before the name: 0.00393
    inside a sentence: 0.00156
    holds a colon: 0.00183
    follows a colon: 0.0137
    goes on after a dash: 0.000976
    has a whole value: 0.039
    already another field: 0.000286
    as the page declares it: 0.096
    not as the page declares it: 0.00412
    in the head: 0.00414
    in a row: 0.0679
    unlike the others in its place: 0.00407
    a label: 0.00404
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000801
    labelled: 0.166
    declared: 0.266
    named so: 0.0543
    picked out of a text: 0.00065
  experience:
    prior: 0.0241
    in navigation: 0.000555
    among other records: 2.36e-05
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000899
    hidden: 0.00222
    in a dialog: 0.00223
    in the page's own data: 0.00386
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00243
    cut at a comma: 0.00264
    several elements: 0.00376
    several lines: 0.00183
    holds a label: 0.000784
    joins several things: 0.00344
    in a line of prose: 0.00299
    a question or a cry: 0.0018
    missing from other samples: 0.000142
    in very few samples: 0.000548
    beside the name: 0.0216
    near the name: 0.0436
    far from the name: 0.00333
    inside the body: 0.000514
    after the body: 0.00282
    among the particulars: 0.0169
    well before the name: 0.00393
    inside a sentence: 0.00156
    holds a colon: 0.00183
    follows a colon: 0.0137
    goes on after a dash: 0.000976
    has a whole value: 0.039
    already another field: 0.000286
    as the page declares it: 0.096
    not as the page declares it: 0.00412
    in the head: 0.00414
    in a row: 0.0679
    unlike the others in its place: 0.00407
    a label: 0.000161
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000801
    labelled: 0.237
    declared: 0.458
    named so: 0.0866
    a date: 0.000333
    long: 0.000969
  education:
    prior: 0.0241
    in navigation: 0.000555
    among other records: 2.36e-05
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000899
    hidden: 0.00222
    in a dialog: 0.00223
    in the page's own data: 0.00386
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00243
    cut at a comma: 0.00264
    several elements: 0.00376
    several lines: 0.00183
    holds a label: 0.000784
    joins several things: 0.00344
    in a line of prose: 0.00299
    a question or a cry: 0.0018
    missing from other samples: 0.000142
    in very few samples: 0.000548
    beside the name: 0.0216
    near the name: 0.0436
    far from the name: 0.00333
    inside the body: 0.000514
    after the body: 0.00282
    among the particulars: 0.0169
    well before the name: 0.00393
    inside a sentence: 0.00156
    holds a colon: 0.00183
    follows a colon: 0.0137
    goes on after a dash: 0.000976
    has a whole value: 0.039
    already another field: 0.000286
    as the page declares it: 0.096
    not as the page declares it: 0.00412
    in the head: 0.00414
    in a row: 0.0679
    unlike the others in its place: 0.00407
    a label: 0.000161
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000801
    labelled: 0.237
    declared: 0.458
    named so: 0.0866
    long: 0.000969
  openings:
    prior: 0.0241
    in navigation: 0.000555
    among other records: 2.36e-05
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000899
    hidden: 0.00222
    in a dialog: 0.00223
    in the page's own data: 0.00386
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00243
    cut at a comma: 0.00264
    several elements: 0.00376
    several lines: 0.00183
    holds a label: 0.000784
    joins several things: 0.00344
    in a line of prose: 0.00299
    a question or a cry: 0.0018
    missing from other samples: 0.000142
    in very few samples: 0.000548
    beside the name: 0.0216
    near the name: 0.0436
    far from the name: 0.00333
    inside the body: 0.00309
    after the body: 0.00282
    among the particulars: 0.0169
    well before the name: 0.00393
    inside a sentence: 0.00156
    holds a colon: 0.00183
    follows a colon: 0.0137
    goes on after a dash: 0.000976
    has a whole value: 0.039
    already another field: 0.000286
    as the page declares it: 0.096
    not as the page declares it: 0.00412
    in the head: 0.00414
    in a row: 0.0679
    unlike the others in its place: 0.00407
    a label: 0.000161
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000801
    labelled: 0.583
    declared: 0.884
  skills:
    prior: 0.0241
    in navigation: 0.000555
    among other records: 2.36e-05
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000899
    hidden: 0.00222
    in a dialog: 0.00223
    in the page's own data: 0.00386
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00243
    cut at a comma: 0.00264
    several elements: 0.0227
    several lines: 0.00916
    holds a label: 0.000784
    joins several things: 0.00344
    in a line of prose: 0.00299
    a question or a cry: 0.0018
    missing from other samples: 0.000142
    in very few samples: 0.000548
    beside the name: 0.0216
    near the name: 0.0436
    far from the name: 0.00333
    inside the body: 0.000103
    after the body: 0.00282
    among the particulars: 0.0169
    well before the name: 0.00393
    inside a sentence: 0.00156
    holds a colon: 0.00183
    follows a colon: 0.0137
    goes on after a dash: 0.000976
    has a whole value: 0.039
    already another field: 0.000286
    as the page declares it: 0.096
    not as the page declares it: 0.00412
    in the head: 0.00414
    in a row: 0.0679
    unlike the others in its place: 0.00407
    a label: 0.000161
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000801
    labelled: 0.0492
    named so: 0.0543
  job_id:
    prior: 0.0241
    in navigation: 0.000555
    among other records: 2.36e-05
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000899
    hidden: 0.00222
    in a dialog: 0.00223
    in the page's own data: 0.00386
    a word of the interface: 0.000179
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00243
    cut at a comma: 0.00264
    several elements: 0.00376
    several lines: 0.00183
    holds a label: 0.000784
    joins several things: 0.00344
    in a line of prose: 0.00299
    a question or a cry: 0.0018
    missing from other samples: 0.000142
    in very few samples: 0.000548
    beside the name: 0.0216
    near the name: 0.0436
    far from the name: 0.00333
    inside the body: 0.00309
    after the body: 0.00282
    among the particulars: 0.0169
    well before the name: 0.00393
    inside a sentence: 0.00156
    holds a colon: 0.00183
    follows a colon: 0.0137
    goes on after a dash: 0.000976
    has a whole value: 0.039
    already another field: 0.000286
    as the page declares it: 0.096
    not as the page declares it: 0.00412
    in the head: 0.00414
    in a row: 0.0679
    unlike the others in its place: 0.00407
    a label: 0.000161
    ends with a button's words: 0.00191
    a button or heading: 0.000195
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000801
    labelled: 0.318
    declared: 0.559
    named so: 0.108
    repeats much: 0.000103
  url:
    prior: 0.0262
    the link of the name: 0.903
    a row's link: 0.578
    first link: 0.0218
    has a number or a slug: 0.0291
    repeats much: 0.000516
    missing from other samples: 8.03e-05
    a job's address: 0.0226
    a company's address: 0.000964
  description:
    prior: 0.0299
    in navigation: 0.000555
    among other records: 2.36e-05
    of one of several declared records: 0.000286
    in a menu: 0.00331
    in a long menu: 0.000369
    in a list of like links: 0.000899
    hidden: 0.00246
    in a dialog: 0.00223
    in the page's own data: 0.00367
    holds the page's prose: 0.491
    holds little else: 0.288
    holds the section headings: 0.341
    holds the typical phrases: 0.0589
    full of links: 7.11e-05
    holds the site's furniture: 0.00196
    holds a menu: 0.00211
    starts amid the prose: 0.00316
    starts with prose: 0.00997
    ends with prose: 0.0122
    wraps a tighter block: 0.00506
    continues outside: 0.00277
    holds the name: 0.00239
    holds navigation: 0.00308
    holds other records: 0.000912
    holds an aside: 0.00241
    holds a form: 0.000847
    before the name: 0.00128
    a run of siblings: 0.0026
    named a description: 0.0517
    named content: 0.0143
    short: 0.00172
    missing from other samples: 0.00011
    declared: 0.00752
    named a job's description: 0.0237
    about the company or the law: 0.00434
  detail:
    prior: 0.0196
    has a name: 0.0933
    has a body: 0.0329
    has other fields: 0.136
    declares one record: 0.305
    has section headings: 0.133
    has typical phrases: 0.0775
    shows no sign of the kind: 0.00434
    has both headings and phrases: 0.00955
    offers the action: 0.0423
    named in its title: 0.0191
    titled as a list: 0.0107
    named as a list: 0.00172
    its name is the main heading: 0.00899
    says that it has nothing: 0.0014
    only in the page's own data: 0.00914
    any page: 1.16e-05
    has some of an advert's words: 0.0264
    has many of an advert's words: 0.0117
    is dense with an advert's words: 0.0103
    has labelled particulars: 0.011
    states a kind of employment: 0.0418
    states pay: 0.00908
    states a deadline: 0.0255
    has words of other subjects: 0.000225
    headed as another subject: 0.000224
    headed by a sentence: 0.00235
    its name is a link: 0.00318
    its body is full of links: 0.00179
    has a long body: 0.00987
    on a site of jobs: 0.0224
    its name has a gender mark: 0.0704
  listing:
    prior: 0.0143
    rows have names: 0.0632
    names are of the kind: 0.335
    rows have links: 0.0208
    rows have other fields: 0.201
    many rows: 0.067
    much of the page: 0.0426
    links of the kind: 0.0819
    titled as a list: 0.0332
    under a heading of the kind: 0.0191
    one row under a heading of the kind: 0.499
    marked up as the kind: 0.0139
    nothing says what it lists: 0.000148
    names of lists: 1.1e-05
    after the page's own record: 0.00011
    beside a full text of the kind: 0.00617
    one row: 0.000431
    holds the page's title: 0.000195
    long rows: 0.00312
    unlike each other: 0.000282
    copies of each other: 0.00056
    few rows: 0.00463
    names are sentences: 0.000175
    nothing but names: 0.00221
    in navigation: 0.000111
    beside the main record: 0.000156
    hidden: 0.00111
    says that it has nothing: 0.00485
    only in the page's own data: 0.00242
    any page: 8.43e-05
    headed as another subject: 0.000383
