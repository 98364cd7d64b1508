# Written by tools/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0887
    in navigation: 0.000586
    among other records: 2.11e-05
    in a menu: 0.00288
    in a long menu: 0.000362
    in a list of like links: 0.00111
    on a control: 0.00111
    hidden: 0.00207
    in a tooltip: 0.00528
    in the page's own data: 0.00412
    a word of the interface: 0.000184
    itself a label: 0.00019
    in an attribute: 0.00139
    part of a text: 0.00065
    cut at a comma: 0.00399
    several elements: 0.00299
    unlike elements: 0.0048
    something else at its edge: 0.00246
    the same element at each one's edge: 0.0029
    holds a badge: 0.00407
    several lines: 0.00108
    holds a label: 0.000778
    the term of a pair: 0.00174
    joins several things: 0.00496
    a sentence: 0.00211
    in a line of prose: 0.0104
    ends with a comma: 0.00467
    a question or a cry: 0.01
    missing from other samples: 4.12e-05
    in very few samples: 0.000386
    the main heading: 0.0368
    a heading: 0.031
    just above the prose: 0.0532
    below the start of the prose: 0.00199
    a heading above the prose: 0.0115
    beside the data's longest text: 0.0669
    the first heading: 0.0151
    large: 0.0376
    a link on the record's own page: 0.0023
    bold: 0.0181
    in the page's title: 0.106
    a part of the page's title: 0.00986
    leads the page's title: 0.0127
    the site's name: 0.000473
    like the host name: 0.000882
    spelled out in the address: 0.0681
    as the page declares it: 0.258
    not as the page declares it: 0.00205
    more than the page declares: 0.00311
    in the head: 0.00316
    named a title: 0.0568
    inside a title: 0.0177
    a row's link: 0.069
    a row's heading: 0.0362
    first in its row: 0.0141
    cut short: 0.00113
    the main heading that leads the page's title: 0.00995
    a sentence as both heading and title: 0.103
    long, as both heading and title: 0.085
    long, without capitals: 0.344
    a row's link that reads as a sentence: 0.0285
    a badge: 0.00507
    a text in full: 0.188
    very long: 0.00332
    the same everywhere: 0.000335
    repeats much: 0.00419
    names an occupation: 0.394
    names an occupation, on its own page: 0.0104
    before the employer's name: 0.0705
    announced by the employer: 0.11
    names who is hiring: 0.000882
    ends with a link: 0.00276
    ends with a lead-in: 0.00047
    goes on to name the employer: 0.002
    like the site's name: 0.00151
    firmly labelled: 0.0549
    starts in lower case: 0.0021
    very short: 0.00209
    of a title's length: 0.0382
    the row's longest link: 0.0257
    each row has its own link: 0.0484
    a column with known occupations: 0.0625
    the main heading, as in the page's title: 0.0141
    stated twice: 0.0117
    differs between samples: 0.0531
    describes a picture: 0.00559
    a title's key in data: 0.0282
    a date: 0.00239
    money: 0.00225
    a labelled value: 0.00256
    has a title's mark: 0.0134
    has a gender mark: 0.159
    labelled: 0.117
    declared: 0.192
    named a job title: 0.117
    named something else: 0.000818
    has a section's word: 0.00335
    names a list of jobs: 0.00075
    a company: 0.00148
    a place: 0.000418
    a kind of employment: 0.000404
    labelled as something else: 0.00446
    a logo's description: 0.00292
    has a label's word: 0.0103
    a slug: 0.00049
  company:
    prior: 0.00522
    in navigation: 0.000388
    in the footer: 0.000901
    in a menu: 0.00335
    in a long menu: 0.000984
    in a list of like links: 0.000951
    on a control: 0.00148
    hidden: 0.00433
    in a dialog: 0.00193
    in a tooltip: 0.00522
    in the page's own data: 0.00631
    a word of the interface: 0.000125
    itself a label: 0.000189
    in an attribute: 0.00426
    part of a text: 0.00578
    cut at a comma: 0.00121
    several elements: 0.00295
    unlike elements: 0.00401
    something else at its edge: 0.00283
    the same element at each one's edge: 0.00415
    holds a badge: 0.00543
    several lines: 0.00196
    holds a label: 0.000777
    the term of a pair: 0.0016
    joins several things: 0.00289
    a sentence: 0.000616
    in a line of prose: 0.0024
    a question or a cry: 0.00249
    missing from other samples: 5.06e-05
    in very few samples: 0.000402
    beside the name: 0.0101
    far from the name: 0.00601
    inside the body: 0.0022
    among the particulars: 0.00987
    well before the name: 0.0077
    inside a sentence: 0.0013
    holds a colon: 0.00129
    follows a colon: 0.0103
    goes on after a dash: 0.00123
    has a whole value: 0.0419
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0355
    a piece of the name: 8.07e-05
    already another field: 0.000356
    as the page declares it: 0.26
    not as the page declares it: 0.00102
    in the head: 0.0276
    in a row: 0.0909
    unlike the others in its place: 0.00369
    a label: 0.000138
    ends with a button's words: 0.00158
    a button or heading: 0.000191
    labelled as something else: 0.00209
    firmly labelled as something else: 0.000794
    firmly labelled in unknown words: 0.00623
    a row's first text: 0.0101
    has a legal form: 0.234
    has a company's word: 0.0673
    labelled: 0.301
    firmly labelled: 0.0378
    firmly labelled, after the body: 0.0123
    straight after the name: 0.043
    straight before the place: 0.0229
    beside the name on a board: 0.0488
    the name of an employer's site: 0.08
    thrice the name of an employer's site: 0.00973
    the logo of an employer's site: 0.00942
    the publisher of an employer's site: 0.0172
    in the title of an employer's site: 0.00982
    the name of a board: 0.000932
    the publisher of a board: 0.000815
    the publisher, where another employer is named: 0.00762
    a logo in the navigation: 0.0264
    the copyright in an employer's footer: 0.0189
    a field of a form: 0.000978
    the author of the page: 0.0463
    named so by a label that it holds: 0.00146
    the copyright, where another employer is named: 0.00779
    ends in a count or a code: 0.00217
    a web site's name: 0.0024
    on a board: 0.00999
    a link near the name: 0.014
    a proper name: 0.0632
    a short name without capitals: 0.0432
    beside a picture of that name: 0.0688
    a link of its own in the row: 0.012
    a column with legal forms: 0.0342
    straight after the name in a row: 0.0215
    first in its row: 0.0184
    repeats much: 0.00285
    a region's code: 0.0009
    names a part of the site: 0.00408
    has a label's word: 0.00232
    a person's name: 0.00222
    after a lead-in in the heading: 0.0205
    announces the title: 0.054
    a town and its region: 0.00313
    a reference number: 0.000409
    follows a lead-in: 0.0867
    declared: 0.318
    named a company: 0.0453
    inside a company: 0.0383
    named a name: 0.0261
    named a logo: 0.00997
    named something else: 0.00169
    by a company's icon: 0.074
    links to a company: 0.105
    in the page's title: 0.0863
    a part of the page's title: 0.011
    the site's name: 0.0103
    like the host name: 0.0201
    spelled out in the address: 0.0209
    named in the body: 0.0469
    named in full in the body: 0.0272
    after the title in the page's title: 0.0206
    speaks in the body: 0.0124
    holds the copyright: 0.0651
    an institution that holds the copyright: 0.0345
    holds the copyright and not in the body: 0.000872
    without the word logo or careers: 0.0384
    named often in the body: 0.0441
    the site's name and not in the body: 0.000892
    the host's name and not in the body: 0.0018
    at the top of the page: 0.0263
    stated twice: 0.0152
    a heading: 0.0331
    starts in lower case: 0.00154
    starts with a number: 0.00148
    long: 0.000789
    names an occupation: 0.000993
    names a list of jobs: 0.000652
    a department or skill: 0.000426
    a place: 0.000447
    a kind of employment: 0.000254
    a date: 0.000545
    money: 0.000579
    the same in every row: 0.0019
    differs between samples: 0.0676
  location:
    prior: 0.00845
    in navigation: 0.000469
    in the footer: 0.00125
    among other records: 5.85e-05
    in a menu: 0.0102
    in a list of like links: 0.00174
    on a control: 0.00258
    hidden: 0.0042
    in a dialog: 0.00176
    in a tooltip: 0.00767
    in the page's own data: 0.00304
    a word of the interface: 0.000163
    itself a label: 0.00018
    in an attribute: 0.000618
    part of a text: 0.00194
    cut at a comma: 0.00283
    several elements: 0.0109
    unlike elements: 0.00571
    something else at its edge: 0.000972
    the same element at each one's edge: 0.00817
    holds a badge: 0.00545
    holds a tooltip: 0.00482
    several lines: 0.00481
    holds a label: 0.000887
    the term of a pair: 0.00155
    holds hidden text: 0.00192
    joins several things: 0.00282
    a sentence: 0.000484
    in a line of prose: 0.00537
    ends with a comma: 0.00339
    a question or a cry: 0.0022
    missing from other samples: 5.08e-05
    in very few samples: 0.000323
    beside the name: 0.0288
    near the name: 0.06
    far from the name: 0.00302
    inside the body: 0.00272
    after the body: 0.00219
    among the particulars: 0.0395
    well before the name: 0.00272
    inside a sentence: 0.0013
    holds a colon: 0.00159
    follows a colon: 0.0222
    goes on after a dash: 0.000905
    has a whole value: 0.0419
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.037
    a piece of the name: 0.000839
    already another field: 0.000314
    as the page declares it: 0.174
    not as the page declares it: 0.00262
    in the head: 0.00727
    in a row: 0.0634
    unlike the others in its place: 0.00369
    more like a later field: 0.000771
    a label: 0.000159
    ends with a button's words: 0.00118
    a button or heading: 0.000196
    labelled as something else: 0.00333
    firmly labelled as something else: 0.00109
    firmly labelled in unknown words: 0.0101
    a row's first text: 0.00433
    names a place: 0.157
    is all places: 0.0411
    names a city: 0.0311
    only a country: 0.00151
    spelled like a town: 0.0195
    a short name without capitals: 0.0157
    a column with known places: 0.0425
    a column in which values recur: 0.0846
    a count of places: 0.00175
    a part of what is named a location: 0.00405
    declared, and shown nowhere: 0.00768
    all that the declared address has: 0.293
    labelled, over several lines: 0.00993
    firmly labelled in the body: 0.0131
    starts in lower case: 0.00172
    has a flag: 0.0813
    says remote: 0.0787
    only a way of working: 0.00623
    has an address word: 0.0136
    town and region: 0.0594
    labelled: 0.145
    declared: 0.0176
    firmly labelled: 0.0193
    postcode and town: 0.0989
    a place in brackets: 0.0387
    like the site's name: 0.00532
    labelled as the region: 0.00147
    firmly labelled, after the body: 0.0239
    announces the title: 0.000178
    declared as the region or the street: 0.000969
    named a location: 0.0507
    inside a location: 0.0101
    named something else: 0.00243
    by a map pin: 0.0593
    links to a map or place: 0.0351
    in the page's title: 0.0512
    holds its label: 0.00382
    has a department's word: 0.00163
    cut short: 0.0101
    starts with a stray sign: 0.00219
    an address in ideographs or syllables: 0.398
    a piece of a longer place: 0.00164
    has a legal form: 0.000659
    has a company's word: 0.00442
    only a street: 0.000858
    street and number: 0.0172
    names an occupation: 0.00136
    names a list of jobs: 0.00057
    a kind of employment: 0.000764
    a department or skill: 0.00129
    a date: 0.000577
    money: 0.000616
    long: 0.000572
  date_posted:
    prior: 0.0524
    in navigation: 0.000478
    in the footer: 0.00104
    among other records: 1.41e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000451
    on a control: 0.00113
    hidden: 0.00284
    in a dialog: 0.00192
    in a tooltip: 0.00535
    in the page's own data: 0.00451
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.00109
    part of a text: 0.00402
    cut at a comma: 0.00241
    several elements: 0.00436
    unlike elements: 0.00526
    something else at its edge: 0.00298
    the same element at each one's edge: 0.0047
    holds a badge: 0.00545
    several lines: 0.00221
    the term of a pair: 0.00181
    joins several things: 0.00349
    a sentence: 0.00063
    in a line of prose: 0.00156
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 4.51e-05
    in very few samples: 0.00036
    beside the name: 0.0153
    near the name: 0.066
    far from the name: 0.00478
    inside the body: 0.00928
    after the body: 0.0027
    among the particulars: 0.0312
    well before the name: 0.00839
    inside a sentence: 0.000419
    follows a colon: 0.00987
    goes on after a dash: 0.00129
    has a whole value: 0.0244
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0268
    a piece of the name: 0.00094
    already another field: 1.32e-05
    as the page declares it: 0.159
    not as the page declares it: 0.00337
    in the head: 0.00512
    in a row: 0.0667
    unlike the others in its place: 0.00287
    more like a later field: 0.00583
    a label: 0.000182
    ends with a button's words: 0.00175
    labelled as something else: 0.00414
    firmly labelled as something else: 0.000591
    firmly labelled in unknown words: 0.0057
    a row's first text: 0.01
    in a meta element: 0.0024
    a time element: 0.0425
    by a clock or calendar: 0.0152
    a date: 0.175
    labelled: 0.194
    firmly labelled: 0.028
    declared: 0.298
    named posted: 0.0506
    named posted, in the data: 0.051
    counted back, after the body: 0.0186
    named a date: 0.0224
    named another date: 0.000405
    later from row to row: 4.06e-05
    earlier from row to row: 0.0216
    in no order from row to row: 0.0019
    after another date: 0.00172
    a column in which days recur: 0.0762
    the earliest date: 0.0107
    counted back from today: 0.0919
    a deadline: 0.000459
    a start or an end: 0.000319
    another date: 0.000363
  valid_through:
    prior: 0.045
    in navigation: 0.000488
    in the footer: 0.00102
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00191
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.00313
    part of a text: 0.00957
    cut at a comma: 0.00254
    unlike elements: 0.00613
    something else at its edge: 0.00298
    the same element at each one's edge: 0.00473
    holds a badge: 0.00555
    several lines: 0.00221
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.00063
    in a line of prose: 0.00411
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.0002
    in very few samples: 0.000409
    near the name: 0.0527
    inside the body: 0.00917
    after the body: 0.00433
    well before the name: 0.00512
    inside a sentence: 0.00127
    follows a colon: 0.0278
    goes on after a dash: 0.00129
    has a whole value: 0.0858
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0263
    a piece of the name: 0.00094
    already another field: 4.89e-05
    as the page declares it: 0.147
    not as the page declares it: 0.0034
    in the head: 0.0053
    in a row: 0.125
    unlike the others in its place: 0.00368
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00322
    firmly labelled as something else: 0.000899
    firmly labelled in unknown words: 0.00606
    a row's first text: 0.00839
    in a meta element: 0.00354
    a time element: 0.0419
    by a clock or calendar: 0.0187
    labelled: 0.76
    declared: 0.831
    firmly labelled: 0.023
    a date: 0.0528
    later from row to row: 0.194
    after another date: 0.0265
    the earliest date: 0.00403
    another date: 0.000326
    named another date: 9.63e-05
  salary:
    prior: 0.0551
    in navigation: 0.000488
    in the footer: 0.000933
    among other records: 1.33e-05
    in a long menu: 0.000359
    in a list of like links: 0.000301
    on a control: 0.00117
    hidden: 0.00289
    in a dialog: 0.00196
    in a tooltip: 0.00535
    in the page's own data: 0.00362
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.0016
    part of a text: 0.00384
    cut at a comma: 0.00244
    several elements: 0.00969
    unlike elements: 0.00596
    something else at its edge: 0.00298
    the same element at each one's edge: 0.01
    holds a badge: 0.00555
    several lines: 0.00449
    holds a label: 0.00208
    the term of a pair: 0.00181
    joins several things: 0.00791
    a sentence: 0.00063
    in a line of prose: 0.00462
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.00192
    in very few samples: 0.000765
    beside the name: 0.0476
    near the name: 0.0412
    inside the body: 0.00416
    after the body: 0.00215
    among the particulars: 0.00988
    well before the name: 0.00247
    inside a sentence: 0.000647
    holds a colon: 0.00403
    follows a colon: 0.00988
    goes on after a dash: 0.00129
    has a whole value: 0.0781
    says less than another wording: 0.0011
    a part that says less: 0.00197
    named so in another place: 0.0438
    a piece of the name: 0.000766
    already another field: 0.00216
    as the page declares it: 0.0758
    in the head: 0.00443
    in a row: 0.101
    unlike the others in its place: 0.0056
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00684
    firmly labelled as something else: 0.000926
    firmly labelled in unknown words: 0.00676
    a row's first text: 0.00823
    money: 0.297
    labelled: 0.0822
    firmly labelled: 0.0101
    named a salary: 0.162
    named a salary, and rare: 0.0364
    inside a salary: 0.0162
    a range: 0.0736
    the sentence speaks of pay: 0.0489
    firmly labelled in the body: 0.0147
    declared, and shown nowhere: 0.0031
    says that it is not stated: 0.102
    other money: 0.00174
    in a meta element: 0.00221
    the same in every row: 0.0013
  employment_type:
    prior: 0.0757
    in navigation: 0.000483
    in the footer: 0.00131
    among other records: 2.58e-05
    in a menu: 0.0031
    in a long menu: 0.000336
    in a list of like links: 0.000809
    on a control: 0.00068
    hidden: 0.00286
    in a dialog: 0.00194
    in a tooltip: 0.00535
    a word of the interface: 0.000182
    itself a label: 0.00018
    in an attribute: 0.00204
    part of a text: 0.00403
    cut at a comma: 0.0103
    several elements: 0.0102
    unlike elements: 0.0103
    something else at its edge: 0.00296
    the same element at each one's edge: 0.00527
    holds a badge: 0.00553
    several lines: 0.00182
    the term of a pair: 0.00158
    holds a control: 0.00292
    joins several things: 0.00351
    a sentence: 0.000746
    in a line of prose: 0.00561
    ends with a comma: 0.00509
    a question or a cry: 0.00257
    missing from other samples: 0.000255
    in very few samples: 0.00212
    beside the name: 0.0304
    near the name: 0.0673
    far from the name: 0.00269
    inside the body: 0.00396
    after the body: 0.00465
    among the particulars: 0.0196
    well before the name: 0.00448
    inside a sentence: 0.0011
    holds a colon: 0.00195
    follows a colon: 0.0169
    goes on after a dash: 0.00635
    has a whole value: 0.085
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0295
    a piece of the name: 0.00113
    already another field: 0.000386
    as the page declares it: 0.0777
    not as the page declares it: 0.00257
    in the head: 0.00536
    in a row: 0.132
    unlike the others in its place: 0.00638
    a label: 0.00267
    ends with a button's words: 0.00178
    labelled as something else: 0.00401
    firmly labelled as something else: 0.000895
    firmly labelled in unknown words: 0.00685
    a row's first text: 0.00837
    yes or no to its label: 0.611
    is a kind of employment: 0.237
    labelled: 0.0373
    firmly labelled: 0.0477
    declared: 0.0296
    named so: 0.0585
    by a briefcase or clock: 0.0608
    names an occupation: 0.00226
    picked out of a text: 0.000444
    one of several words: 0.00358
  workplace:
    prior: 0.0539
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000865
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000233
    itself a label: 0.000193
    in an attribute: 0.00213
    part of a text: 0.00624
    cut at a comma: 0.00254
    several elements: 0.00522
    unlike elements: 0.0063
    something else at its edge: 0.00298
    the same element at each one's edge: 0.00477
    holds a badge: 0.00555
    several lines: 0.00222
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.00063
    in a line of prose: 0.00411
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.00147
    in very few samples: 0.00164
    beside the name: 0.0294
    near the name: 0.0412
    inside the body: 0.00344
    after the body: 0.00439
    among the particulars: 0.022
    well before the name: 0.00519
    inside a sentence: 0.0013
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0958
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0264
    a piece of the name: 0.00094
    already another field: 0.000698
    as the page declares it: 0.147
    not as the page declares it: 0.00342
    in the head: 0.0053
    in a row: 0.125
    unlike the others in its place: 0.00485
    a label: 0.00456
    ends with a button's words: 0.00178
    labelled as something else: 0.00358
    firmly labelled as something else: 0.000914
    firmly labelled in unknown words: 0.00607
    a row's first text: 0.00839
    yes or no to its label: 0.663
    is a way of working: 0.302
    labelled: 0.193
    declared: 0.19
    picked out of a text: 0.000716
  experience:
    prior: 0.0212
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.00213
    part of a text: 0.00363
    cut at a comma: 0.00254
    several elements: 0.00518
    unlike elements: 0.00625
    something else at its edge: 0.00298
    the same element at each one's edge: 0.00473
    holds a badge: 0.00555
    several lines: 0.00221
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.00063
    in a line of prose: 0.00411
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.000201
    in very few samples: 0.000409
    beside the name: 0.0245
    near the name: 0.0371
    inside the body: 0.000574
    after the body: 0.00437
    well before the name: 0.00519
    inside a sentence: 0.0013
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0419
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0263
    a piece of the name: 0.00094
    already another field: 0.000396
    as the page declares it: 0.147
    not as the page declares it: 0.00342
    in the head: 0.0053
    in a row: 0.0571
    unlike the others in its place: 0.00369
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00358
    firmly labelled as something else: 0.000914
    firmly labelled in unknown words: 0.00596
    a row's first text: 0.00839
    labelled: 0.271
    firmly labelled: 0.0307
    firmly labelled in the body: 0.0904
    named something else: 0.00278
    declared: 0.353
    a date: 0.000371
    long: 0.000801
  education:
    prior: 0.0212
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.00213
    part of a text: 0.00363
    cut at a comma: 0.00254
    several elements: 0.00518
    unlike elements: 0.00625
    something else at its edge: 0.00298
    the same element at each one's edge: 0.00473
    holds a badge: 0.00555
    several lines: 0.00221
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.00063
    in a line of prose: 0.00411
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.000201
    in very few samples: 0.000409
    beside the name: 0.0245
    near the name: 0.0371
    inside the body: 0.000574
    after the body: 0.00437
    well before the name: 0.00519
    inside a sentence: 0.0013
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0419
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0263
    a piece of the name: 0.00094
    already another field: 0.000396
    as the page declares it: 0.147
    not as the page declares it: 0.00342
    in the head: 0.0053
    in a row: 0.0571
    unlike the others in its place: 0.00369
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00358
    firmly labelled as something else: 0.000914
    firmly labelled in unknown words: 0.00596
    a row's first text: 0.00839
    labelled: 0.271
    declared: 0.353
    long: 0.000801
  openings:
    prior: 0.0212
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.00213
    part of a text: 0.00363
    cut at a comma: 0.00254
    several elements: 0.00518
    unlike elements: 0.00625
    something else at its edge: 0.00298
    the same element at each one's edge: 0.00473
    holds a badge: 0.00555
    several lines: 0.00221
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.00063
    in a line of prose: 0.00411
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.000201
    in very few samples: 0.000409
    beside the name: 0.0245
    near the name: 0.0371
    inside the body: 0.00344
    after the body: 0.00437
    well before the name: 0.00519
    inside a sentence: 0.0013
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0419
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0263
    a piece of the name: 0.00094
    already another field: 0.000396
    as the page declares it: 0.147
    not as the page declares it: 0.00342
    in the head: 0.0053
    in a row: 0.0571
    unlike the others in its place: 0.00369
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00358
    firmly labelled as something else: 0.000914
    firmly labelled in unknown words: 0.00596
    a row's first text: 0.00839
    labelled: 0.626
    declared: 0.831
  skills:
    prior: 0.0212
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.00213
    part of a text: 0.00363
    cut at a comma: 0.00254
    several elements: 0.031
    unlike elements: 0.00625
    something else at its edge: 0.00298
    the same element at each one's edge: 0.00473
    holds a badge: 0.00555
    several lines: 0.011
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.00063
    in a line of prose: 0.00411
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.000201
    in very few samples: 0.000409
    beside the name: 0.0245
    near the name: 0.0371
    inside the body: 0.000115
    after the body: 0.00437
    well before the name: 0.00519
    inside a sentence: 0.0013
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0419
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0263
    a piece of the name: 0.00094
    already another field: 0.000396
    as the page declares it: 0.147
    not as the page declares it: 0.00342
    in the head: 0.0053
    in a row: 0.0571
    unlike the others in its place: 0.00369
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00358
    firmly labelled as something else: 0.000914
    firmly labelled in unknown words: 0.00596
    a row's first text: 0.00839
    labelled: 0.0584
    long: 0.0016
  job_id:
    prior: 0.0212
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.00213
    part of a text: 0.00363
    cut at a comma: 0.00254
    several elements: 0.00518
    unlike elements: 0.00625
    something else at its edge: 0.00298
    the same element at each one's edge: 0.00473
    holds a badge: 0.00555
    several lines: 0.00221
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.00063
    in a line of prose: 0.00411
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.000201
    in very few samples: 0.000409
    beside the name: 0.0245
    near the name: 0.0371
    inside the body: 0.00344
    after the body: 0.00437
    well before the name: 0.00519
    inside a sentence: 0.0013
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0419
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0263
    a piece of the name: 0.00094
    already another field: 0.000396
    as the page declares it: 0.147
    not as the page declares it: 0.00342
    in the head: 0.0053
    in a row: 0.0571
    unlike the others in its place: 0.00369
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00358
    firmly labelled as something else: 0.000914
    firmly labelled in unknown words: 0.00596
    a row's first text: 0.00839
    labelled: 0.358
    declared: 0.45
  url:
    prior: 0.0282
    the link of the name: 0.939
    a row's link: 0.6
    first link: 0.0166
    the row's longest link: 0.017
    has a number or a slug: 0.0267
    missing from other samples: 9.03e-05
    a job's address: 0.0213
    for applying, or of a logo: 0.00318
  description:
    prior: 0.0566
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.0102
    in a dialog: 0.00195
    in a tooltip: 0.00535
    holds the page's prose: 0.103
    holds little else: 0.32
    holds the section headings: 0.0456
    holds the typical phrases: 0.0562
    full of links: 0.000134
    holds the site's furniture: 0.0019
    repeats itself: 0.00214
    the whole page: 0.00178
    holds the footer: 0.00306
    holds a menu: 0.00215
    starts amid the prose: 0.00341
    starts with prose: 0.0097
    ends with prose: 0.00965
    wraps a tighter block: 0.0103
    continues outside: 0.0104
    holds the name: 0.00388
    holds navigation: 0.00373
    holds an aside: 0.00174
    holds a form: 0.00248
    before the name: 0.000841
    a run of siblings: 0.00215
    as long as declared: 0.0768
    named a description: 0.02
    short: 0.00113
    missing from other samples: 6.9e-05
    declared: 0.00582
    named a job's description: 0.0432
    labelled: 0.0208
    holds the prose about the job: 0.288
    holds the headings about the job: 0.0873
    starts with a box about something else: 0.00486
    ends with a box about something else: 0.00132
    ends with a section about something else: 0.0056
    starts with short lines: 0.00317
    holds labelled particulars: 0.000964
    in a row: 0.0681
    about the company or the law: 0.00464
  department:
    prior: 0.0212
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    a word of the interface: 0.000186
    itself a label: 0.000193
    in an attribute: 0.00213
    part of a text: 0.00363
    cut at a comma: 0.00254
    several elements: 0.00518
    unlike elements: 0.00625
    something else at its edge: 0.00298
    the same element at each one's edge: 0.00473
    holds a badge: 0.00555
    several lines: 0.00221
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.00063
    in a line of prose: 0.00411
    ends with a comma: 0.00412
    a question or a cry: 0.00257
    missing from other samples: 0.000201
    in very few samples: 0.00164
    beside the name: 0.0245
    near the name: 0.0371
    inside the body: 0.00573
    after the body: 0.00437
    well before the name: 0.00519
    inside a sentence: 0.0013
    follows a colon: 0.0169
    goes on after a dash: 0.00129
    has a whole value: 0.0419
    says less than another wording: 0.00252
    a part that says less: 0.00113
    named so in another place: 0.0263
    a piece of the name: 0.00094
    already another field: 0.000396
    as the page declares it: 0.147
    not as the page declares it: 0.00342
    in the head: 0.0053
    in a row: 0.0571
    unlike the others in its place: 0.00369
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00358
    firmly labelled as something else: 0.000914
    firmly labelled in unknown words: 0.00596
    a row's first text: 0.00839
    firmly labelled: 0.753
    declared: 0.686
    named something else: 9.27e-05
    a place: 8.63e-06
    a kind of employment: 9.19e-06
    long: 8.0e-05
  apply_url:
    prior: 0.0212
    in navigation: 0.000488
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000861
    on a control: 0.00113
    hidden: 0.00287
    in a dialog: 0.00195
    in a tooltip: 0.00535
    in very few samples: 0.00164
    declared: 0.831
  detail:
    prior: 0.0138
    has a name: 0.27
    has a body: 0.0215
    has other fields: 0.0426
    declares one record: 0.327
    has section headings: 0.048
    has typical phrases: 0.0368
    shows no sign of the kind: 0.00287
    has both headings and phrases: 0.0232
    offers the action: 0.0738
    named in its title: 0.0126
    titled as a list: 0.0107
    named as a list: 0.00263
    its name is of the kind: 0.116
    its name is the main heading: 0.00819
    says that it has nothing: 0.00218
    only in the page's own data: 0.0101
    its body has list items: 0.011
    its body holds a list of links: 0.00423
    a list of links comes before its body: 0.00202
    its address spells its name: 0.0145
    its address is numbered: 0.00967
    any page: 8.61e-06
    a person gave the page: 0.0978
    has some of an advert's words: 0.0161
    an occupation over an advert's sections: 0.0269
    has many of an advert's words: 0.0833
    is dense with an advert's words: 0.0122
    has labelled particulars: 0.00989
    states a kind of employment: 0.0339
    states pay: 0.00962
    states a deadline: 0.0313
    has words of other subjects: 0.000483
    headed as another subject: 0.000792
    on a page about another subject: 0.00252
    titled as another subject: 0.00056
    headed by a sentence: 0.00167
    its name is one of a list: 0.000739
    a row that is shown beside its list: 0.000756
    its name is a link: 0.00766
    its name is a link, and it says little: 0.000775
    its body is full of links: 0.00148
    has a long body: 0.017
    on a site of jobs: 0.021
    its name has a gender mark: 0.0968
    its name has a title's mark: 0.0178
    among several whole postings: 0.000149
    has pairs of labels and values: 0.00973
    its body is much of the page: 0.00936
    its name leads its title: 0.00938
    has a place: 0.013
    given, and with no sign of the kind: 0.0495
    given, and in unknown words: 0.455
    given, and says that it has nothing: 0.00282
    given, and with list items: 0.0277
    given, and named as a list: 0.00653
    given, and with a long body: 0.0129
    given, and named in its title: 0.0176
    given, and with pairs: 0.00998
    given, and headed by its name: 0.00961
  listing:
    prior: 0.00491
    rows have names: 0.144
    names are of the kind: 0.353
    rows have links: 0.00991
    rows have other fields: 0.216
    many rows: 0.0427
    much of the page: 0.0428
    links of the kind: 0.0319
    titled as a list: 0.0517
    under a heading of the kind: 0.0293
    one row under a heading of the kind: 0.224
    marked up as the kind: 0.0148
    nothing says what it lists: 0.00114
    names of lists: 3.42e-05
    after the page's own record: 0.000153
    beside a full text of the kind: 0.011
    after the text that the page is titled for: 0.0011
    links that extend the page's address: 0.0417
    links like the page's own address: 0.000307
    under the main heading: 0.00784
    in the main element: 0.011
    names that the page declares: 0.0308
    one row: 0.000821
    holds the page's title: 0.000162
    each holds a menu: 0.000891
    long rows: 0.00128
    unlike each other: 0.000243
    copies of each other: 0.00047
    few rows: 0.00455
    names are sentences: 0.000103
    nothing but names: 0.00447
    in navigation: 9.73e-05
    in the footer: 0.000514
    beside the main record: 0.000121
    hidden: 0.0014
    says that it has nothing: 0.00279
    says so, and yet its rows fill the page: 0.0857
    only in the page's own data: 0.0023
    only declared: 0.000242
    any page: 3.04e-05
    a person gave the page: 0.0238
    headed as another subject: 0.000344
    titled as another subject: 0.00154
    its names have gender marks: 0.247
    each row is a whole posting: 0.576
    rows have several columns: 0.00982
    links of one make: 0.0206
    numbered links: 0.0179
    short names: 0.00157
    names are departments: 0.000956
    names are labels or headings: 0.000228
    before a pager: 0.0666
    in an aside: 0.00259
    rows have places: 0.0667
    rows have dates: 0.0345
    rows have a kind of employment: 0.0099
    given, and nothing says what it lists: 0.111
    given, and in unknown words: 0.163
    given, and says that it has nothing: 0.00262
    given, and titled as another subject: 0.0274
    rows have an employer: 0.00999
    given, and with several columns: 0.0189
    given, and much of the page: 0.0127
