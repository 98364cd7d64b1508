# Written by tools/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0972
    among other records: 2.1e-05
    in a menu: 0.00289
    in a long menu: 0.000363
    in a list of like links: 0.00107
    on a control: 0.0011
    hidden: 0.00205
    in a dialog: 0.00205
    in a tooltip: 0.00525
    in the page's own data: 0.00427
    a word of the interface: 0.000184
    itself a label: 0.000187
    in an attribute: 0.00138
    part of a text: 0.000632
    cut at a comma: 0.00405
    several elements: 0.00326
    unlike elements: 0.00497
    something else at its edge: 0.00265
    the same element at each one's edge: 0.00284
    holds a badge: 0.00395
    several lines: 0.00115
    holds a label: 0.000746
    the term of a pair: 0.00174
    joins several things: 0.00494
    a sentence: 0.000669
    in a line of prose: 0.00843
    ends with a comma: 0.00464
    a question or a cry: 0.00232
    missing from other samples: 3.91e-05
    in very few samples: 0.000382
    the main heading: 0.0414
    a heading: 0.0252
    just above the prose: 0.0399
    below the start of the prose: 0.00311
    beside the data's longest text: 0.0626
    the first heading: 0.0161
    large: 0.0389
    a link on the record's own page: 0.00218
    bold: 0.0176
    in the page's title: 0.122
    a part of the page's title: 0.00989
    leads the page's title: 0.011
    the site's name: 0.000472
    like the host name: 0.000902
    spelled out in the address: 0.0617
    as the page declares it: 0.282
    not as the page declares it: 0.00181
    more than the page declares: 0.00269
    in the head: 0.0033
    named a title: 0.0625
    inside a title: 0.018
    a row's link: 0.0709
    a row's heading: 0.0397
    first in its row: 0.0147
    cut short: 0.00113
    repeats the text without its extras: 0.0204
    the main heading that leads the page's title: 0.00992
    a sentence as both heading and title: 0.121
    long, as both heading and title: 0.0934
    long, without capitals: 0.175
    a badge: 0.00506
    a text in full: 0.188
    very long: 0.00524
    the same everywhere: 0.000339
    repeats much: 0.00356
    names an occupation: 0.468
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0684
    announced by the employer: 0.109
    names who is hiring: 0.000882
    ends with a link: 0.00273
    ends with a lead-in: 0.000471
    goes on to name the employer: 0.00197
    like the site's name: 0.00163
    firmly labelled: 0.0527
    starts in lower case: 0.00204
    very short: 0.00197
    of a title's length: 0.026
    the row's longest link: 0.0271
    each row has its own link: 0.05
    a column with known occupations: 0.0608
    the main heading, as in the page's title: 0.0126
    stated twice: 0.0128
    differs between samples: 0.0535
    describes a picture: 0.00558
    a title's key in data: 0.0282
    a date: 0.00214
    money: 0.00228
    a labelled value: 0.0082
    ends like a list's item: 0.00109
    has a title's mark: 0.0125
    has a gender mark: 0.163
    labelled: 0.106
    declared: 0.213
    named a job title: 0.113
    named something else: 0.000935
    has a section's word: 0.00366
    names a list of jobs: 0.000975
    a company: 0.00134
    a place: 0.000416
    a kind of employment: 0.000399
    labelled as something else: 0.0048
    a logo's description: 0.00291
    has a label's word: 0.01
    a slug: 0.00049
  company:
    prior: 0.00523
    in navigation: 0.000382
    in the footer: 0.00089
    among other records: 2.04e-05
    in a menu: 0.00334
    in a long menu: 0.000999
    in a list of like links: 0.000889
    on a control: 0.00151
    hidden: 0.00425
    in a dialog: 0.00194
    in a tooltip: 0.0052
    in the page's own data: 0.00649
    a word of the interface: 0.000126
    itself a label: 0.000188
    in an attribute: 0.00446
    part of a text: 0.00576
    cut at a comma: 0.00122
    several elements: 0.00297
    unlike elements: 0.004
    something else at its edge: 0.00286
    the same element at each one's edge: 0.00412
    holds a badge: 0.00539
    holds a label: 0.00078
    the term of a pair: 0.00161
    joins several things: 0.00288
    in a line of prose: 0.00235
    a question or a cry: 0.00195
    missing from other samples: 5.54e-05
    in very few samples: 0.000402
    beside the name: 0.0102
    near the name: 0.0242
    far from the name: 0.00617
    inside the body: 0.00205
    after the body: 0.00574
    among the particulars: 0.00987
    well before the name: 0.00766
    inside a sentence: 0.0014
    holds a colon: 0.0013
    follows a colon: 0.0105
    goes on after a dash: 0.00124
    has a whole value: 0.0375
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0349
    a piece of the name: 8.05e-05
    already another field: 0.00036
    as the page declares it: 0.292
    not as the page declares it: 0.00102
    in the head: 0.0265
    in a row: 0.0954
    unlike the others in its place: 0.00362
    more like a later field: 0.0019
    a label: 0.000139
    ends with a button's words: 0.00158
    a button or heading: 0.00019
    labelled as something else: 0.00213
    firmly labelled as something else: 0.000797
    firmly labelled in unknown words: 0.0063
    a row's first text: 0.01
    has a legal form: 0.234
    has a company's word: 0.0698
    labelled: 0.289
    firmly labelled: 0.038
    firmly labelled, after the body: 0.0126
    straight after the name: 0.0392
    straight before the place: 0.0243
    beside the name on a board: 0.0501
    the name of an employer's site: 0.0795
    thrice the name of an employer's site: 0.00973
    the logo of an employer's site: 0.00942
    the publisher of an employer's site: 0.0172
    in the title of an employer's site: 0.00982
    the name of a board: 0.000932
    the publisher of a board: 0.000816
    the publisher, where another employer is named: 0.00762
    a logo in the navigation: 0.0265
    the copyright in an employer's footer: 0.019
    a field of a form: 0.000979
    the author of the page: 0.0462
    named so by a label that it holds: 0.00148
    the copyright, where another employer is named: 0.00771
    ends in a count or a code: 0.00217
    a web site's name: 0.00239
    on a board: 0.00999
    a link near the name: 0.0145
    a proper name: 0.0649
    a short name without capitals: 0.0445
    beside a picture of that name: 0.0663
    a link of its own in the row: 0.0116
    a column with legal forms: 0.0326
    straight after the name in a row: 0.0208
    first in its row: 0.0178
    repeats much: 0.00286
    a region's code: 0.000898
    names a part of the site: 0.00402
    has a label's word: 0.00228
    a person's name: 0.00223
    after a lead-in in the heading: 0.0209
    announces the title: 0.0535
    a town and its region: 0.00313
    a reference number: 0.000407
    follows a lead-in: 0.0842
    declared: 0.325
    named a company: 0.0411
    inside a company: 0.0388
    named a name: 0.0274
    named a logo: 0.00998
    named something else: 0.00183
    by a company's icon: 0.0736
    links to a company: 0.102
    in the page's title: 0.0861
    a part of the page's title: 0.0111
    the site's name: 0.0102
    like the host name: 0.0202
    spelled out in the address: 0.0194
    named in the body: 0.0474
    named in full in the body: 0.0277
    after the title in the page's title: 0.0211
    speaks in the body: 0.0122
    holds the copyright: 0.0649
    an institution that holds the copyright: 0.0339
    holds the copyright and not in the body: 0.000864
    without the word logo or careers: 0.0387
    named often in the body: 0.0433
    the site's name and not in the body: 0.00088
    the host's name and not in the body: 0.00183
    at the top of the page: 0.026
    stated twice: 0.015
    a heading: 0.033
    starts in lower case: 0.00157
    starts with a number: 0.00145
    long: 0.000791
    names an occupation: 0.00102
    names a list of jobs: 0.000673
    a department or skill: 0.000426
    a place: 0.000445
    a kind of employment: 0.000254
    a date: 0.000529
    money: 0.000582
    the same in every row: 0.00189
    differs between samples: 0.0713
  location:
    prior: 0.0083
    in navigation: 0.000456
    in the footer: 0.00125
    among other records: 5.8e-05
    in a menu: 0.0102
    in a list of like links: 0.00196
    on a control: 0.00252
    hidden: 0.00406
    in a dialog: 0.00177
    in a tooltip: 0.00765
    in the page's own data: 0.00353
    a word of the interface: 0.000163
    itself a label: 0.00018
    in an attribute: 0.000656
    part of a text: 0.00189
    cut at a comma: 0.00292
    several elements: 0.0109
    unlike elements: 0.0057
    something else at its edge: 0.000979
    the same element at each one's edge: 0.00806
    holds a badge: 0.00542
    holds a tooltip: 0.00482
    several lines: 0.0048
    holds a label: 0.000849
    the term of a pair: 0.00156
    holds hidden text: 0.00192
    joins several things: 0.00278
    a sentence: 0.000404
    in a line of prose: 0.00534
    ends with a comma: 0.00334
    a question or a cry: 0.00175
    missing from other samples: 5.0e-05
    in very few samples: 0.000326
    beside the name: 0.0289
    near the name: 0.0582
    far from the name: 0.00339
    inside the body: 0.00246
    after the body: 0.00204
    among the particulars: 0.0412
    well before the name: 0.00286
    inside a sentence: 0.0014
    holds a colon: 0.0015
    follows a colon: 0.0232
    goes on after a dash: 0.000921
    has a whole value: 0.0375
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0354
    a piece of the name: 0.000844
    already another field: 0.000311
    as the page declares it: 0.179
    not as the page declares it: 0.00262
    in the head: 0.00715
    in a row: 0.0642
    unlike the others in its place: 0.00362
    more like a later field: 0.000733
    a label: 0.000158
    ends with a button's words: 0.00118
    a button or heading: 0.000195
    labelled as something else: 0.00334
    firmly labelled as something else: 0.00109
    firmly labelled in unknown words: 0.0102
    a row's first text: 0.00436
    names a place: 0.163
    is all places: 0.0401
    names a city: 0.0326
    only a country: 0.00152
    spelled like a town: 0.019
    a short name without capitals: 0.0159
    a column with known places: 0.0417
    a column in which values recur: 0.0852
    a count of places: 0.00174
    a part of what is named a location: 0.00406
    declared, and shown nowhere: 0.00748
    all that the declared address has: 0.294
    labelled, over several lines: 0.00993
    firmly labelled in the body: 0.0137
    starts in lower case: 0.00173
    has a flag: 0.0808
    says remote: 0.0808
    only a way of working: 0.00641
    has an address word: 0.0132
    town and region: 0.0591
    labelled: 0.141
    declared: 0.0174
    firmly labelled: 0.0194
    postcode and town: 0.0991
    a place in brackets: 0.0384
    like the site's name: 0.00545
    labelled as the region: 0.00148
    firmly labelled, after the body: 0.0236
    announces the title: 0.000177
    declared as the region or the street: 0.000976
    named a location: 0.0509
    inside a location: 0.00989
    named something else: 0.00272
    by a map pin: 0.0598
    links to a map or place: 0.0352
    in the page's title: 0.0514
    holds its label: 0.00378
    has a department's word: 0.00163
    cut short: 0.0101
    starts with a stray sign: 0.00219
    an address in ideographs or syllables: 0.401
    a piece of a longer place: 0.00164
    has a legal form: 0.000661
    has a company's word: 0.00451
    only a street: 0.000858
    street and number: 0.0165
    names an occupation: 0.00139
    names a list of jobs: 0.000592
    a kind of employment: 0.000766
    a department or skill: 0.00129
    a date: 0.000515
    money: 0.000618
    long: 0.000575
  date_posted:
    prior: 0.0525
    in navigation: 0.000465
    in the footer: 0.00104
    among other records: 1.44e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000451
    on a control: 0.00113
    hidden: 0.00279
    in a dialog: 0.00193
    in a tooltip: 0.00535
    in the page's own data: 0.0046
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00112
    part of a text: 0.00333
    cut at a comma: 0.00247
    several elements: 0.00451
    unlike elements: 0.00541
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00467
    holds a badge: 0.00541
    several lines: 0.00223
    the term of a pair: 0.00181
    joins several things: 0.00348
    a sentence: 0.000518
    in a line of prose: 0.00147
    ends with a comma: 0.0041
    missing from other samples: 4.41e-05
    in very few samples: 0.000359
    beside the name: 0.018
    near the name: 0.0614
    far from the name: 0.00495
    inside the body: 0.00845
    after the body: 0.00257
    among the particulars: 0.0321
    well before the name: 0.00768
    inside a sentence: 0.000628
    follows a colon: 0.00988
    goes on after a dash: 0.00129
    has a whole value: 0.0291
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0227
    a piece of the name: 0.000942
    already another field: 1.34e-05
    as the page declares it: 0.166
    not as the page declares it: 0.00333
    in the head: 0.00511
    in a row: 0.0686
    unlike the others in its place: 0.00274
    more like a later field: 0.0048
    a label: 0.000182
    ends with a button's words: 0.00175
    labelled as something else: 0.00384
    firmly labelled as something else: 0.000586
    firmly labelled in unknown words: 0.0054
    a row's first text: 0.01
    in a meta element: 0.00237
    a time element: 0.0411
    by a clock or calendar: 0.0146
    a date: 0.171
    labelled: 0.186
    firmly labelled: 0.0272
    declared: 0.293
    named posted: 0.0499
    named posted, in the data: 0.051
    counted back, after the body: 0.0194
    named a date: 0.0195
    named another date: 0.000317
    later from row to row: 4.38e-05
    earlier from row to row: 0.0212
    in no order from row to row: 0.00217
    after another date: 0.00169
    a column in which days recur: 0.089
    the earliest date: 0.0101
    the end of a range: 0.000489
    counted back from today: 0.0927
    a deadline: 0.000465
    a start or an end: 0.000337
    another date: 0.000338
  valid_through:
    prior: 0.00789
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.00267
    in a dialog: 0.00196
    in a tooltip: 0.00535
    in the page's own data: 0.00418
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00259
    part of a text: 0.00899
    cut at a comma: 0.00257
    several elements: 0.00451
    unlike elements: 0.00541
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.000518
    ends with a comma: 0.0041
    missing from other samples: 0.00017
    in very few samples: 0.000409
    beside the name: 0.0165
    near the name: 0.0217
    far from the name: 0.00475
    inside the body: 0.00351
    after the body: 0.00386
    among the particulars: 0.00985
    well before the name: 0.0084
    inside a sentence: 0.00139
    holds a colon: 0.00196
    follows a colon: 0.0357
    goes on after a dash: 0.00129
    has a whole value: 0.0279
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0257
    a piece of the name: 0.000942
    already another field: 5.18e-05
    as the page declares it: 0.153
    not as the page declares it: 0.00337
    in the head: 0.00453
    in a row: 0.0911
    unlike the others in its place: 0.00327
    more like a later field: 0.00195
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.0036
    firmly labelled as something else: 0.000915
    firmly labelled in unknown words: 0.00909
    a row's first text: 0.0083
    in a meta element: 0.00351
    a time element: 0.0449
    by a clock or calendar: 0.0115
    labelled: 0.486
    declared: 0.832
    named a deadline: 0.689
    firmly labelled: 0.0109
    a date: 0.0213
    later from row to row: 0.205
    after another date: 0.0167
    the earliest date: 0.0026
    the end of a range: 0.0903
    counted back: 0.000471
    another date: 0.000327
    named another date: 9.08e-05
  salary:
    prior: 0.0544
    in navigation: 0.000475
    in the footer: 0.00095
    among other records: 1.31e-05
    in a long menu: 0.000361
    in a list of like links: 0.000333
    on a control: 0.00117
    hidden: 0.00285
    in a tooltip: 0.00535
    in the page's own data: 0.00376
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00164
    part of a text: 0.00332
    cut at a comma: 0.00251
    several elements: 0.00978
    unlike elements: 0.00604
    something else at its edge: 0.00302
    the same element at each one's edge: 0.01
    holds a badge: 0.00552
    several lines: 0.00448
    holds a label: 0.00208
    the term of a pair: 0.00181
    joins several things: 0.00813
    a sentence: 0.000518
    in a line of prose: 0.00444
    ends with a comma: 0.00411
    missing from other samples: 0.002
    in very few samples: 0.000773
    beside the name: 0.0458
    near the name: 0.04
    far from the name: 0.00357
    inside the body: 0.00425
    after the body: 0.00193
    among the particulars: 0.00992
    well before the name: 0.00233
    inside a sentence: 0.000692
    holds a colon: 0.00405
    follows a colon: 0.00991
    goes on after a dash: 0.00129
    has a whole value: 0.0757
    says less than another wording: 0.00113
    a part that says less: 0.00198
    named so in another place: 0.0427
    a piece of the name: 0.000778
    already another field: 0.00222
    as the page declares it: 0.0793
    in the head: 0.00451
    in a row: 0.101
    unlike the others in its place: 0.00555
    more like a later field: 0.00195
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00683
    firmly labelled as something else: 0.000932
    firmly labelled in unknown words: 0.00703
    a row's first text: 0.00823
    money: 0.303
    labelled: 0.076
    firmly labelled: 0.0108
    named a salary: 0.165
    named a salary, and rare: 0.0361
    inside a salary: 0.0164
    a range: 0.0742
    one figure inside the body: 0.00317
    firmly labelled in the body: 0.0144
    declared, and shown nowhere: 0.00307
    says that it is not stated: 0.104
    other money: 0.00174
    in a meta element: 0.00229
    the same in every row: 0.0013
  employment_type:
    prior: 0.075
    in navigation: 0.000471
    in the footer: 0.00131
    among other records: 2.61e-05
    in a menu: 0.00306
    in a long menu: 0.000332
    in a list of like links: 0.000818
    on a control: 0.000666
    hidden: 0.00282
    in a dialog: 0.00195
    in a tooltip: 0.00535
    in the page's own data: 0.00422
    a word of the interface: 0.000183
    itself a label: 0.000179
    in an attribute: 0.00203
    part of a text: 0.00396
    cut at a comma: 0.0103
    several elements: 0.0102
    unlike elements: 0.0103
    something else at its edge: 0.003
    the same element at each one's edge: 0.00523
    holds a badge: 0.0055
    several lines: 0.00184
    holds a label: 0.00098
    the term of a pair: 0.00158
    holds a control: 0.00291
    joins several things: 0.00351
    a sentence: 0.000621
    in a line of prose: 0.00554
    ends with a comma: 0.00508
    missing from other samples: 0.000258
    in very few samples: 0.00212
    beside the name: 0.03
    near the name: 0.0631
    far from the name: 0.00279
    inside the body: 0.00377
    after the body: 0.00455
    well before the name: 0.00462
    inside a sentence: 0.00117
    holds a colon: 0.00194
    follows a colon: 0.0175
    goes on after a dash: 0.00634
    has a whole value: 0.0841
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0287
    a piece of the name: 0.00113
    already another field: 0.000392
    as the page declares it: 0.0815
    not as the page declares it: 0.00253
    in the head: 0.00528
    in a row: 0.128
    unlike the others in its place: 0.00626
    more like a later field: 0.00195
    a label: 0.00266
    ends with a button's words: 0.00178
    labelled as something else: 0.00404
    firmly labelled as something else: 0.000894
    firmly labelled in unknown words: 0.00706
    a row's first text: 0.00837
    yes or no to its label: 0.612
    is a kind of employment: 0.25
    labelled: 0.036
    firmly labelled: 0.0475
    declared: 0.0293
    named so: 0.058
    by a briefcase or clock: 0.061
    names an occupation: 0.00232
    picked out of a text: 0.000442
    one of several words: 0.00363
  workplace:
    prior: 0.0509
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000877
    on a control: 0.00113
    hidden: 0.00283
    in a tooltip: 0.00535
    in the page's own data: 0.00421
    a word of the interface: 0.000236
    itself a label: 0.000192
    in an attribute: 0.00213
    part of a text: 0.00612
    cut at a comma: 0.00257
    several elements: 0.00523
    unlike elements: 0.00627
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00474
    holds a badge: 0.00552
    several lines: 0.00224
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.000518
    ends with a comma: 0.0041
    missing from other samples: 0.00149
    in very few samples: 0.00164
    beside the name: 0.0292
    near the name: 0.0378
    far from the name: 0.00409
    after the body: 0.00422
    among the particulars: 0.0211
    well before the name: 0.0054
    inside a sentence: 0.0014
    follows a colon: 0.0175
    goes on after a dash: 0.00129
    has a whole value: 0.0903
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0256
    a piece of the name: 0.000943
    already another field: 0.00073
    as the page declares it: 0.153
    not as the page declares it: 0.00337
    in the head: 0.00523
    in a row: 0.126
    unlike the others in its place: 0.00479
    more like a later field: 0.00195
    a label: 0.00456
    ends with a button's words: 0.00178
    labelled as something else: 0.00362
    firmly labelled as something else: 0.000915
    firmly labelled in unknown words: 0.00633
    a row's first text: 0.00839
    yes or no to its label: 0.666
    is a way of working: 0.313
    labelled: 0.174
    declared: 0.191
    picked out of a text: 0.000715
  experience:
    prior: 0.0189
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.00283
    in a tooltip: 0.00535
    in the page's own data: 0.00421
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00213
    part of a text: 0.00349
    cut at a comma: 0.00257
    several elements: 0.00519
    unlike elements: 0.00622
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.000518
    ends with a comma: 0.0041
    missing from other samples: 0.0002
    in very few samples: 0.000409
    beside the name: 0.0239
    near the name: 0.0335
    after the body: 0.0042
    among the particulars: 0.0186
    well before the name: 0.0054
    inside a sentence: 0.0014
    follows a colon: 0.0175
    goes on after a dash: 0.00129
    has a whole value: 0.0375
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0256
    a piece of the name: 0.000942
    already another field: 0.000402
    as the page declares it: 0.153
    not as the page declares it: 0.00337
    in the head: 0.00522
    in a row: 0.0558
    unlike the others in its place: 0.00362
    more like a later field: 0.00195
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00362
    firmly labelled as something else: 0.000915
    firmly labelled in unknown words: 0.00621
    a row's first text: 0.00839
    labelled: 0.246
    firmly labelled: 0.0289
    firmly labelled in the body: 0.0907
    named something else: 0.0029
    declared: 0.356
    a date: 0.000327
    long: 0.000801
  education:
    prior: 0.0189
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.00283
    in a tooltip: 0.00535
    in the page's own data: 0.00421
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00213
    part of a text: 0.00349
    cut at a comma: 0.00257
    several elements: 0.00519
    unlike elements: 0.00622
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.000518
    ends with a comma: 0.0041
    missing from other samples: 0.0002
    in very few samples: 0.000409
    beside the name: 0.0239
    near the name: 0.0335
    after the body: 0.0042
    among the particulars: 0.0186
    well before the name: 0.0054
    inside a sentence: 0.0014
    follows a colon: 0.0175
    goes on after a dash: 0.00129
    has a whole value: 0.0375
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0256
    a piece of the name: 0.000942
    already another field: 0.000402
    as the page declares it: 0.153
    not as the page declares it: 0.00337
    in the head: 0.00522
    in a row: 0.0558
    unlike the others in its place: 0.00362
    more like a later field: 0.00195
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00362
    firmly labelled as something else: 0.000915
    firmly labelled in unknown words: 0.00621
    a row's first text: 0.00839
    labelled: 0.246
    declared: 0.356
    long: 0.000801
  openings:
    prior: 0.0189
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.00283
    in a tooltip: 0.00535
    in the page's own data: 0.00421
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00213
    part of a text: 0.00349
    cut at a comma: 0.00257
    several elements: 0.00519
    unlike elements: 0.00622
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.000518
    ends with a comma: 0.0041
    missing from other samples: 0.0002
    in very few samples: 0.000409
    beside the name: 0.0239
    near the name: 0.0335
    after the body: 0.0042
    among the particulars: 0.0186
    well before the name: 0.0054
    inside a sentence: 0.0014
    follows a colon: 0.0175
    goes on after a dash: 0.00129
    has a whole value: 0.0375
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0256
    a piece of the name: 0.000942
    already another field: 0.000402
    as the page declares it: 0.153
    not as the page declares it: 0.00337
    in the head: 0.00522
    in a row: 0.0558
    unlike the others in its place: 0.00362
    more like a later field: 0.00195
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00362
    firmly labelled as something else: 0.000915
    firmly labelled in unknown words: 0.00621
    a row's first text: 0.00839
    labelled: 0.595
    declared: 0.832
  skills:
    prior: 0.0189
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.00283
    in a tooltip: 0.00535
    in the page's own data: 0.00421
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00213
    part of a text: 0.00349
    cut at a comma: 0.00257
    several elements: 0.0311
    unlike elements: 0.00622
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.0111
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.000518
    ends with a comma: 0.0041
    missing from other samples: 0.0002
    in very few samples: 0.000409
    beside the name: 0.0239
    near the name: 0.0335
    after the body: 0.0042
    among the particulars: 0.0186
    well before the name: 0.0054
    inside a sentence: 0.0014
    follows a colon: 0.0175
    goes on after a dash: 0.00129
    has a whole value: 0.0375
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0256
    a piece of the name: 0.000942
    already another field: 0.000402
    as the page declares it: 0.153
    not as the page declares it: 0.00337
    in the head: 0.00522
    in a row: 0.0558
    unlike the others in its place: 0.00362
    more like a later field: 0.00195
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00362
    firmly labelled as something else: 0.000915
    firmly labelled in unknown words: 0.00621
    a row's first text: 0.00839
    labelled: 0.0517
    long: 0.0016
  job_id:
    prior: 0.0189
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.00283
    in a tooltip: 0.00535
    in the page's own data: 0.00421
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00213
    part of a text: 0.00349
    cut at a comma: 0.00257
    several elements: 0.00519
    unlike elements: 0.00622
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.000518
    ends with a comma: 0.0041
    missing from other samples: 0.0002
    in very few samples: 0.000409
    beside the name: 0.0239
    near the name: 0.0335
    after the body: 0.0042
    among the particulars: 0.0186
    well before the name: 0.0054
    inside a sentence: 0.0014
    follows a colon: 0.0175
    goes on after a dash: 0.00129
    has a whole value: 0.0375
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0256
    a piece of the name: 0.000942
    already another field: 0.000402
    as the page declares it: 0.153
    not as the page declares it: 0.00337
    in the head: 0.00522
    in a row: 0.0558
    unlike the others in its place: 0.00362
    more like a later field: 0.00195
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00362
    firmly labelled as something else: 0.000915
    firmly labelled in unknown words: 0.00621
    a row's first text: 0.00839
    labelled: 0.329
    declared: 0.453
    repeats much: 9.75e-05
  url:
    prior: 0.0255
    the link of the name: 0.939
    a row's link: 0.605
    first link: 0.0166
    the row's longest link: 0.0174
    has a number or a slug: 0.0268
    repeats much: 0.000486
    missing from other samples: 8.97e-05
    a job's address: 0.0213
    for applying, or of a logo: 0.00318
  description:
    prior: 0.0525
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.0102
    in a tooltip: 0.00535
    in the page's own data: 0.00416
    holds the page's prose: 0.106
    holds little else: 0.326
    holds the section headings: 0.0429
    holds the typical phrases: 0.0579
    full of links: 0.000131
    holds the site's furniture: 0.00195
    repeats itself: 0.0021
    the whole page: 0.00179
    holds the footer: 0.00308
    holds a menu: 0.00225
    starts amid the prose: 0.00339
    starts with prose: 0.00966
    ends with prose: 0.00966
    wraps a tighter block: 0.0103
    continues outside: 0.0104
    holds the name: 0.0035
    holds navigation: 0.00374
    holds an aside: 0.00176
    holds a form: 0.0025
    before the name: 0.000845
    a run of siblings: 0.00213
    as long as declared: 0.0783
    named a description: 0.0197
    named content: 0.0147
    short: 0.00112
    missing from other samples: 6.94e-05
    declared: 0.00585
    named a job's description: 0.0431
    holds the prose about the job: 0.293
    holds the headings about the job: 0.0824
    starts with a box about something else: 0.00476
    ends with a box about something else: 0.00133
    ends with a section about something else: 0.00565
    starts with short lines: 0.00362
    holds labelled particulars: 0.000961
    in a row: 0.0666
    about the company or the law: 0.00467
  department:
    prior: 0.0189
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.00283
    in a tooltip: 0.00535
    in the page's own data: 0.00421
    a word of the interface: 0.000187
    itself a label: 0.000192
    in an attribute: 0.00213
    part of a text: 0.00349
    cut at a comma: 0.00257
    several elements: 0.00519
    unlike elements: 0.00622
    something else at its edge: 0.00302
    the same element at each one's edge: 0.00471
    holds a badge: 0.00552
    several lines: 0.00223
    the term of a pair: 0.00181
    joins several things: 0.00351
    a sentence: 0.000518
    ends with a comma: 0.0041
    missing from other samples: 0.0002
    in very few samples: 0.00164
    beside the name: 0.0239
    near the name: 0.0335
    after the body: 0.0042
    among the particulars: 0.0186
    well before the name: 0.0054
    inside a sentence: 0.0014
    follows a colon: 0.0175
    goes on after a dash: 0.00129
    has a whole value: 0.0375
    says less than another wording: 0.00253
    a part that says less: 0.00113
    named so in another place: 0.0256
    a piece of the name: 0.000942
    already another field: 0.000402
    as the page declares it: 0.153
    not as the page declares it: 0.00337
    in the head: 0.00522
    in a row: 0.0558
    unlike the others in its place: 0.00362
    more like a later field: 0.00195
    a label: 0.000182
    ends with a button's words: 0.00178
    labelled as something else: 0.00362
    firmly labelled as something else: 0.000915
    firmly labelled in unknown words: 0.00621
    a row's first text: 0.00839
    firmly labelled: 0.74
    declared: 0.688
    named something else: 9.68e-05
    a place: 8.62e-06
    a kind of employment: 9.18e-06
    long: 8.01e-05
  apply_url:
    prior: 0.0189
    in navigation: 0.000475
    in the footer: 0.00103
    among other records: 2.12e-05
    in a menu: 0.00344
    in a long menu: 0.000364
    in a list of like links: 0.000872
    on a control: 0.00113
    hidden: 0.00283
    in a tooltip: 0.00535
    in the page's own data: 0.00421
    in very few samples: 0.00164
    declared: 0.832
    repeats much: 0.000488
  detail:
    prior: 0.0138
    has a name: 0.273
    has a body: 0.0216
    has other fields: 0.0424
    declares one record: 0.348
    has section headings: 0.0686
    has typical phrases: 0.0285
    shows no sign of the kind: 0.00264
    has both headings and phrases: 0.0131
    offers the action: 0.0783
    named in its title: 0.0109
    titled as a list: 0.0108
    named as a list: 0.00402
    its name is of the kind: 0.115
    its name is the main heading: 0.00827
    says that it has nothing: 0.00239
    only in the page's own data: 0.0103
    its body has list items: 0.0123
    its body holds a list of links: 0.00381
    a list of links comes before its body: 0.00207
    its address spells its name: 0.0144
    its address is numbered: 0.00963
    any page: 1.02e-05
    a person gave the page: 0.0992
    has some of an advert's words: 0.016
    an occupation over an advert's sections: 0.0338
    has many of an advert's words: 0.105
    is dense with an advert's words: 0.0124
    has labelled particulars: 0.00986
    states a kind of employment: 0.0285
    states pay: 0.00943
    states a deadline: 0.0388
    has words of other subjects: 0.000498
    headed as another subject: 0.000826
    on a page about another subject: 0.0026
    titled as another subject: 0.000462
    headed by a sentence: 0.00163
    a row that is shown beside its list: 0.000662
    its name is a link: 0.00619
    its name is a link, and it says little: 0.000818
    its body is full of links: 0.00147
    has a long body: 0.0192
    on a site of jobs: 0.0194
    its name has a title's mark: 0.0147
    among several whole postings: 8.73e-05
    has pairs of labels and values: 0.00971
    its body is much of the page: 0.00935
    its name leads its title: 0.00937
    has a place: 0.0141
    given, and with no sign of the kind: 0.0472
    given, and in unknown words: 0.438
    given, and says that it has nothing: 0.00287
    given, and with list items: 0.0284
    given, and named as a list: 0.00624
    given, and with a long body: 0.012
    given, and named in its title: 0.0165
    given, and with pairs: 0.0101
    given, and headed by its name: 0.00965
  listing:
    prior: 0.00497
    rows have names: 0.162
    names are of the kind: 0.333
    rows have links: 0.00992
    rows have other fields: 0.168
    many rows: 0.0522
    much of the page: 0.0379
    links of the kind: 0.0301
    titled as a list: 0.0484
    under a heading of the kind: 0.0329
    one row under a heading of the kind: 0.19
    marked up as the kind: 0.0124
    nothing says what it lists: 0.00107
    names of lists: 3.65e-05
    after the page's own record: 0.000144
    beside a full text of the kind: 0.011
    after the text that the page is titled for: 0.00119
    links that extend the page's address: 0.0227
    links like the page's own address: 0.000358
    under the main heading: 0.00788
    in the main element: 0.0111
    one row: 0.00127
    holds the page's title: 0.000157
    each holds a menu: 0.000778
    long rows: 0.00123
    unlike each other: 0.00025
    copies of each other: 0.000488
    few rows: 0.00502
    names are sentences: 9.42e-05
    nothing but names: 0.00352
    in navigation: 9.47e-05
    in the footer: 0.000515
    beside the main record: 0.000121
    hidden: 0.00138
    says that it has nothing: 0.00256
    says so, and yet its rows fill the page: 0.0879
    only in the page's own data: 0.00266
    only declared: 0.000231
    any page: 3.64e-05
    a person gave the page: 0.0221
    headed as another subject: 0.000356
    titled as another subject: 0.00161
    its names have gender marks: 0.239
    each row is a whole posting: 0.571
    rows have several columns: 0.00982
    links of one make: 0.0209
    numbered links: 0.0161
    short names: 0.00162
    names are departments: 0.000959
    names are labels or headings: 0.000229
    before a pager: 0.0638
    in an aside: 0.00266
    rows have places: 0.0538
    rows have dates: 0.0424
    rows have a kind of employment: 0.0098
    given, and nothing says what it lists: 0.103
    given, and in unknown words: 0.177
    given, and says that it has nothing: 0.00257
    given, and titled as another subject: 0.0281
    rows have an employer: 0.00979
    given, and with links of one make: 0.0226
    given, and with several columns: 0.0206
    given, and much of the page: 0.0121
