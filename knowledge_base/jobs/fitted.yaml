# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.113
    in navigation: 0.000696
    in the footer: 0.00104
    among other records: 1.79e-05
    of one of several declared records: 0.000307
    in a menu: 0.00205
    in a long menu: 0.000412
    in a list of like links: 0.00135
    in a dialog: 0.00214
    in the page's own data: 0.00386
    a word of the interface: 0.000167
    itself a label: 0.000187
    in an attribute: 0.00317
    part of a text: 0.000413
    cut at a comma: 0.00692
    several elements: 0.000802
    several lines: 0.000631
    holds a label: 0.00057
    joins several things: 0.00452
    a sentence: 0.000511
    in a line of prose: 0.00631
    a question or a cry: 0.0018
    missing from other samples: 1.97e-05
    in very few samples: 0.00043
    the main heading: 0.0225
    a heading: 0.0543
    just above the prose: 0.0468
    below the start of the prose: 0.00203
    a heading above the prose: 0.00988
    beside the data's longest text: 0.0843
    the first heading: 0.0264
    large: 0.0224
    a link on the record's own page: 0.00384
    bold: 0.0156
    in the page's title: 0.234
    a part of the page's title: 0.00989
    leads the page's title: 0.0156
    the site's name: 0.000468
    like the host name: 0.000888
    spelled out in the address: 0.044
    as the page declares it: 0.193
    not as the page declares it: 0.0022
    in the head: 0.00745
    named a title: 0.0698
    inside a title: 0.02
    a row's link: 0.0936
    a row's heading: 0.0295
    first in its row: 0.0127
    cut short: 0.00103
    a text in full: 0.182
    very long: 0.00108
    the same everywhere: 0.000282
    repeats much: 0.00205
    names an occupation: 0.79
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0812
    announced by the employer: 0.201
    names who is hiring: 0.000414
    ends with a link: 0.00248
    ends with a lead-in: 0.000447
    goes on to name the employer: 0.00136
    like the site's name: 0.00107
    firmly labelled: 0.0123
    starts in lower case: 0.00187
    ends like a list's item: 0.000884
    has a title's mark: 0.0212
    has a gender mark: 0.183
    labelled: 0.0905
    declared: 0.197
    named a job title: 0.0634
    named something else: 0.00147
    a label or heading: 9.24e-05
    has a section's word: 0.00419
    names a list of jobs: 0.000998
    a company: 0.00263
    a place: 0.000398
    a kind of employment: 0.000446
    labelled as something else: 0.00293
    ends in a count: 0.00182
  company:
    prior: 0.00705
    in navigation: 0.000579
    in the footer: 0.00128
    among other records: 1.84e-05
    of one of several declared records: 0.000369
    in a menu: 0.00207
    in a long menu: 0.00223
    in a list of like links: 0.0012
    on a control: 0.00137
    hidden: 0.00161
    in a dialog: 0.00193
    in the page's own data: 0.00519
    a word of the interface: 0.000101
    itself a label: 0.000179
    in an attribute: 0.0106
    part of a text: 0.006
    cut at a comma: 0.00115
    several elements: 0.00101
    several lines: 0.00124
    holds a label: 0.000537
    joins several things: 0.00207
    a sentence: 0.00042
    in a line of prose: 0.00231
    a question or a cry: 0.00172
    missing from other samples: 9.67e-05
    in very few samples: 0.000438
    beside the name: 0.0181
    inside the body: 0.000792
    after the body: 0.00321
    among the particulars: 0.00966
    inside a sentence: 0.0017
    holds a colon: 0.00131
    follows a colon: 0.0111
    goes on after a dash: 0.000891
    has a whole value: 0.0331
    a piece of the name: 8.1e-05
    already another field: 0.000483
    not as the page declares it: 0.00133
    in the head: 0.00584
    in a row: 0.0908
    unlike the others in its place: 0.00396
    a label: 8.57e-05
    ends with a button's words: 0.00142
    a button or heading: 0.00017
    labelled as something else: 0.00597
    firmly labelled as something else: 0.000555
    firmly labelled in unknown words: 0.00313
    has a legal form: 0.337
    has a company's word: 0.0773
    labelled: 0.32
    firmly labelled: 0.0365
    firmly labelled, after the body: 0.012
    straight after the name: 0.0706
    straight before the place: 0.0274
    beside the name on a board: 0.0242
    the name of an employer's site: 0.027
    thrice the name of an employer's site: 0.0098
    the logo of an employer's site: 0.0264
    the publisher of an employer's site: 0.0232
    in the title of an employer's site: 0.00995
    the name of a board: 0.000866
    the publisher of a board: 0.000499
    the publisher, where another employer is named: 0.00771
    a logo in the navigation: 0.0206
    the copyright in an employer's footer: 0.0172
    a web site's name: 0.00223
    on a board: 0.0118
    a link near the name: 0.0117
    a proper name: 0.0881
    a person's name: 0.00209
    after a lead-in in the heading: 0.029
    a town and its region: 0.00249
    a reference number: 0.000261
    follows a lead-in: 0.0662
    declared: 0.638
    named a company: 0.0843
    inside a company: 0.0326
    named a name: 0.021
    named a logo: 0.0123
    named something else: 0.000438
    by a company's icon: 0.0432
    links to a company: 0.204
    in the page's title: 0.103
    a part of the page's title: 0.0112
    the site's name: 0.00983
    like the host name: 0.0191
    spelled out in the address: 0.0125
    named in the body: 0.0438
    named in full in the body: 0.0285
    after the title in the page's title: 0.044
    speaks in the body: 0.0276
    holds the copyright: 0.0696
    an institution that holds the copyright: 0.0196
    holds the copyright and not in the body: 0.00187
    without the word logo or careers: 0.0515
    named often in the body: 0.0104
    the site's name and not in the body: 0.000496
    the host's name and not in the body: 0.00171
    at the top of the page: 0.0274
    stated twice: 0.0167
    a heading: 0.0269
    starts in lower case: 0.00125
    starts with a number: 0.00119
    long: 0.000876
    names an occupation: 0.00131
    names a list of jobs: 0.000339
    says logo or about: 0.000429
    a department or skill: 0.000148
    a place: 0.000357
    a kind of employment: 0.000202
    a date: 0.00048
    the same in every row: 0.00144
    differs between samples: 0.0693
  location:
    prior: 0.00606
    in navigation: 0.000639
    among other records: 2.63e-05
    of one of several declared records: 0.000307
    in a menu: 0.0105
    in a list of like links: 0.00387
    on a control: 0.000732
    hidden: 0.00293
    in a dialog: 0.00311
    in the page's own data: 0.00255
    a word of the interface: 0.00016
    itself a label: 0.000168
    in an attribute: 0.00199
    part of a text: 0.00253
    cut at a comma: 0.000824
    several elements: 0.00584
    several lines: 0.000537
    holds a label: 0.000932
    joins several things: 0.00471
    a sentence: 0.00036
    in a line of prose: 0.00215
    a question or a cry: 0.00137
    missing from other samples: 2.79e-05
    in very few samples: 0.000383
    beside the name: 0.0146
    near the name: 0.0788
    far from the name: 0.00125
    inside the body: 0.00083
    after the body: 0.00163
    among the particulars: 0.028
    well before the name: 0.000912
    inside a sentence: 0.0017
    holds a colon: 0.00159
    follows a colon: 0.00999
    goes on after a dash: 0.00111
    has a whole value: 0.0331
    a piece of the name: 0.000878
    already another field: 0.000422
    as the page declares it: 0.0805
    not as the page declares it: 0.00264
    in the head: 0.0072
    in a row: 0.118
    unlike the others in its place: 0.00396
    a label: 0.000125
    ends with a button's words: 0.00139
    a button or heading: 0.000193
    labelled as something else: 0.00259
    firmly labelled as something else: 0.000633
    firmly labelled in unknown words: 0.0101
    names a place: 0.149
    is all places: 0.13
    names a city: 0.0437
    only a country: 0.00278
    spelled like a town: 0.0224
    has a flag: 0.105
    says remote: 0.111
    only a way of working: 0.0076
    has an address word: 0.013
    town and region: 0.0379
    labelled: 0.234
    declared: 0.0249
    firmly labelled: 0.0585
    postcode and town: 0.224
    a place in brackets: 0.0727
    like the site's name: 0.00582
    labelled as the region: 0.00162
    firmly labelled, after the body: 0.027
    announces the title: 0.000129
    declared as the region or the street: 0.00134
    named a location: 0.0712
    inside a location: 0.00979
    named something else: 0.00194
    by a map pin: 0.0715
    links to a map or place: 0.0273
    in the page's title: 0.0246
    a piece of a longer place: 0.000468
    has a legal form: 0.000612
    has a company's word: 0.00105
    only a street: 0.000685
    street and number: 0.0274
    names an occupation: 0.00251
    names a list of jobs: 0.000536
    a kind of employment: 0.000738
    a department or skill: 0.000913
    a date: 0.000483
    money: 0.000813
    long: 0.00188
  date_posted:
    prior: 0.155
    in navigation: 0.000554
    in the footer: 0.00124
    among other records: 1.09e-05
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000445
    hidden: 0.0021
    in a dialog: 0.00212
    in the page's own data: 0.00481
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.000694
    part of a text: 0.00353
    several elements: 0.00512
    several lines: 0.00164
    holds a label: 0.000851
    joins several things: 0.0033
    a sentence: 0.000461
    in a line of prose: 0.00106
    a question or a cry: 0.00184
    missing from other samples: 1.73e-05
    in very few samples: 0.000212
    beside the name: 0.013
    near the name: 0.0632
    far from the name: 0.0036
    inside the body: 0.0104
    after the body: 0.00177
    well before the name: 0.00514
    inside a sentence: 0.000717
    holds a colon: 0.0018
    follows a colon: 0.00977
    has a whole value: 0.0115
    a piece of the name: 0.000909
    already another field: 0.000329
    as the page declares it: 0.115
    not as the page declares it: 0.00355
    in the head: 0.00429
    in a row: 0.096
    unlike the others in its place: 0.00414
    a label: 0.000166
    ends with a button's words: 0.00159
    a button or heading: 0.000194
    labelled as something else: 0.00277
    firmly labelled as something else: 0.000378
    firmly labelled in unknown words: 0.00225
    a time element: 0.0169
    by a clock or calendar: 0.0181
    a date: 0.121
    labelled: 0.214
    firmly labelled: 0.0461
    declared: 0.327
    named posted: 0.0454
    named a date: 0.0142
    named another date: 0.000405
    later from row to row: 4.02e-05
    counted back from today: 0.0934
    a deadline: 0.000613
    a start or an end: 0.000142
    another date: 0.000859
  valid_through:
    prior: 0.0221
    in navigation: 0.000549
    in the footer: 0.00109
    of one of several declared records: 0.000307
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000966
    hidden: 0.00211
    in a dialog: 0.00212
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.00257
    part of a text: 0.00404
    cut at a comma: 0.00233
    several elements: 0.00387
    several lines: 0.00164
    holds a label: 0.000847
    joins several things: 0.00338
    a sentence: 0.000461
    in a line of prose: 0.00319
    a question or a cry: 0.00184
    missing from other samples: 0.00018
    in very few samples: 0.00046
    beside the name: 0.0218
    near the name: 0.0391
    far from the name: 0.00307
    inside the body: 0.00735
    after the body: 0.00386
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.0018
    follows a colon: 0.0152
    has a whole value: 0.0331
    a piece of the name: 0.000909
    already another field: 0.000329
    as the page declares it: 0.114
    not as the page declares it: 0.00366
    in the head: 0.0048
    in a row: 0.0566
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.00389
    firmly labelled as something else: 0.000794
    firmly labelled in unknown words: 0.00456
    a time element: 0.0233
    labelled: 0.756
    declared: 0.861
  salary:
    prior: 0.0475
    in navigation: 0.000549
    in the footer: 0.00108
    among other records: 2.32e-05
    of one of several declared records: 0.000307
    in a menu: 0.00272
    in a long menu: 0.000415
    in a list of like links: 0.000291
    on a control: 0.00103
    hidden: 0.00211
    in a dialog: 0.00211
    in the page's own data: 0.00362
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.00118
    part of a text: 0.00103
    cut at a comma: 0.00233
    several elements: 0.0101
    several lines: 0.00831
    holds a label: 0.000846
    joins several things: 0.00526
    a sentence: 0.00045
    in a line of prose: 0.00189
    a question or a cry: 0.00184
    missing from other samples: 0.00261
    in very few samples: 0.000557
    beside the name: 0.0479
    near the name: 0.055
    far from the name: 0.00174
    inside the body: 0.00498
    after the body: 0.00191
    among the particulars: 0.0249
    well before the name: 0.00228
    inside a sentence: 0.00151
    holds a colon: 0.0018
    follows a colon: 0.0135
    has a whole value: 0.171
    a piece of the name: 0.000808
    already another field: 0.00195
    as the page declares it: 0.0291
    not as the page declares it: 0.00365
    in the head: 0.00426
    in a row: 0.163
    unlike the others in its place: 0.01
    a label: 0.000166
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.00616
    firmly labelled as something else: 0.000682
    money: 0.109
    labelled: 0.11
    firmly labelled: 0.0215
    declared: 0.39
    named a salary: 0.271
    by a money icon: 0.0328
    a range: 0.139
    one figure inside the body: 0.00404
    says that it is not stated: 0.109
    other money: 0.00265
    the same in every row: 0.00139
  employment_type:
    prior: 0.0929
    in navigation: 0.000541
    in the footer: 0.00143
    among other records: 2.49e-05
    of one of several declared records: 0.000307
    in a long menu: 0.000364
    in a list of like links: 0.000848
    on a control: 0.000955
    hidden: 0.00209
    in a dialog: 0.00209
    a word of the interface: 0.00016
    itself a label: 0.00016
    in an attribute: 0.00256
    part of a text: 0.00114
    cut at a comma: 0.0109
    several elements: 0.00737
    several lines: 0.00132
    holds a label: 0.000822
    joins several things: 0.00339
    a sentence: 0.000412
    in a line of prose: 0.00571
    a question or a cry: 0.00184
    missing from other samples: 0.000432
    in very few samples: 0.000756
    beside the name: 0.0156
    near the name: 0.0999
    far from the name: 0.0025
    inside the body: 0.00312
    among the particulars: 0.0205
    well before the name: 0.00165
    inside a sentence: 0.00209
    holds a colon: 0.00173
    follows a colon: 0.0152
    goes on after a dash: 0.000966
    has a whole value: 0.0604
    a piece of the name: 0.000762
    already another field: 0.000306
    as the page declares it: 0.0899
    not as the page declares it: 0.00338
    in the head: 0.00472
    in a row: 0.132
    unlike the others in its place: 0.00551
    a label: 0.00265
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.0102
    firmly labelled as something else: 0.00119
    firmly labelled in unknown words: 0.00358
    is a kind of employment: 0.274
    labelled: 0.0253
    firmly labelled: 0.0502
    declared: 0.0333
    named so: 0.0554
    by a briefcase or clock: 0.0591
    names an occupation: 0.00369
    picked out of a text: 0.00037
    one of several words: 0.0103
  workplace:
    prior: 0.0221
    in navigation: 0.000549
    in the footer: 0.00109
    of one of several declared records: 0.000307
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000966
    hidden: 0.00211
    in a dialog: 0.00212
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.00257
    part of a text: 0.00252
    cut at a comma: 0.00233
    several elements: 0.00387
    several lines: 0.00164
    holds a label: 0.000847
    joins several things: 0.00338
    a sentence: 0.000461
    in a line of prose: 0.00319
    a question or a cry: 0.00184
    missing from other samples: 0.000904
    in very few samples: 0.00046
    beside the name: 0.0218
    near the name: 0.0391
    far from the name: 0.00307
    inside the body: 0.00276
    after the body: 0.00386
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.0018
    follows a colon: 0.0152
    has a whole value: 0.0331
    a piece of the name: 0.000909
    already another field: 0.000329
    as the page declares it: 0.114
    not as the page declares it: 0.00366
    in the head: 0.0048
    in a row: 0.0566
    unlike the others in its place: 0.00396
    a label: 0.00415
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.00389
    firmly labelled as something else: 0.000794
    firmly labelled in unknown words: 0.00456
    labelled: 0.19
    declared: 0.228
    picked out of a text: 0.000692
  experience:
    prior: 0.0221
    in navigation: 0.000549
    in the footer: 0.00109
    of one of several declared records: 0.000307
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000966
    hidden: 0.00211
    in a dialog: 0.00212
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.00257
    part of a text: 0.00252
    cut at a comma: 0.00233
    several elements: 0.00387
    several lines: 0.00164
    holds a label: 0.000847
    joins several things: 0.00338
    a sentence: 0.000461
    in a line of prose: 0.00319
    a question or a cry: 0.00184
    missing from other samples: 0.00018
    in very few samples: 0.00046
    beside the name: 0.0218
    near the name: 0.0391
    far from the name: 0.00307
    inside the body: 0.000459
    after the body: 0.00386
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.0018
    follows a colon: 0.0152
    has a whole value: 0.0331
    a piece of the name: 0.000909
    already another field: 0.000329
    as the page declares it: 0.114
    not as the page declares it: 0.00366
    in the head: 0.0048
    in a row: 0.0566
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.00389
    firmly labelled as something else: 0.000794
    firmly labelled in unknown words: 0.00456
    labelled: 0.267
    declared: 0.408
    long: 0.000971
  education:
    prior: 0.0221
    in navigation: 0.000549
    in the footer: 0.00109
    of one of several declared records: 0.000307
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000966
    hidden: 0.00211
    in a dialog: 0.00212
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.00257
    part of a text: 0.00252
    cut at a comma: 0.00233
    several elements: 0.00387
    several lines: 0.00164
    holds a label: 0.000847
    joins several things: 0.00338
    a sentence: 0.000461
    in a line of prose: 0.00319
    a question or a cry: 0.00184
    missing from other samples: 0.00018
    in very few samples: 0.00046
    beside the name: 0.0218
    near the name: 0.0391
    far from the name: 0.00307
    inside the body: 0.000459
    after the body: 0.00386
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.0018
    follows a colon: 0.0152
    has a whole value: 0.0331
    a piece of the name: 0.000909
    already another field: 0.000329
    as the page declares it: 0.114
    not as the page declares it: 0.00366
    in the head: 0.0048
    in a row: 0.0566
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.00389
    firmly labelled as something else: 0.000794
    firmly labelled in unknown words: 0.00456
    labelled: 0.267
    declared: 0.408
    long: 0.000971
  openings:
    prior: 0.0221
    in navigation: 0.000549
    in the footer: 0.00109
    of one of several declared records: 0.000307
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000966
    hidden: 0.00211
    in a dialog: 0.00212
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.00257
    part of a text: 0.00252
    cut at a comma: 0.00233
    several elements: 0.00387
    several lines: 0.00164
    holds a label: 0.000847
    joins several things: 0.00338
    a sentence: 0.000461
    in a line of prose: 0.00319
    a question or a cry: 0.00184
    missing from other samples: 0.00018
    in very few samples: 0.00046
    beside the name: 0.0218
    near the name: 0.0391
    far from the name: 0.00307
    inside the body: 0.00276
    after the body: 0.00386
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.0018
    follows a colon: 0.0152
    has a whole value: 0.0331
    a piece of the name: 0.000909
    already another field: 0.000329
    as the page declares it: 0.114
    not as the page declares it: 0.00366
    in the head: 0.0048
    in a row: 0.0566
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.00389
    firmly labelled as something else: 0.000794
    firmly labelled in unknown words: 0.00456
    labelled: 0.621
    declared: 0.861
  skills:
    prior: 0.0221
    in navigation: 0.000549
    in the footer: 0.00109
    of one of several declared records: 0.000307
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000966
    hidden: 0.00211
    in a dialog: 0.00212
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.00257
    part of a text: 0.00252
    cut at a comma: 0.00233
    several elements: 0.0234
    several lines: 0.00821
    holds a label: 0.000847
    joins several things: 0.00338
    a sentence: 0.000461
    in a line of prose: 0.00319
    a question or a cry: 0.00184
    missing from other samples: 0.00018
    in very few samples: 0.00046
    beside the name: 0.0218
    near the name: 0.0391
    far from the name: 0.00307
    inside the body: 9.19e-05
    after the body: 0.00386
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.0018
    follows a colon: 0.0152
    has a whole value: 0.0331
    a piece of the name: 0.000909
    already another field: 0.000329
    as the page declares it: 0.114
    not as the page declares it: 0.00366
    in the head: 0.0048
    in a row: 0.0566
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.00389
    firmly labelled as something else: 0.000794
    firmly labelled in unknown words: 0.00456
    labelled: 0.0572
  job_id:
    prior: 0.0221
    in navigation: 0.000549
    in the footer: 0.00109
    of one of several declared records: 0.000307
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000966
    hidden: 0.00211
    in a dialog: 0.00212
    a word of the interface: 0.000172
    itself a label: 0.000187
    in an attribute: 0.00257
    part of a text: 0.00252
    cut at a comma: 0.00233
    several elements: 0.00387
    several lines: 0.00164
    holds a label: 0.000847
    joins several things: 0.00338
    a sentence: 0.000461
    in a line of prose: 0.00319
    a question or a cry: 0.00184
    missing from other samples: 0.00018
    in very few samples: 0.00046
    beside the name: 0.0218
    near the name: 0.0391
    far from the name: 0.00307
    inside the body: 0.00276
    after the body: 0.00386
    well before the name: 0.00386
    inside a sentence: 0.0017
    holds a colon: 0.0018
    follows a colon: 0.0152
    has a whole value: 0.0331
    a piece of the name: 0.000909
    already another field: 0.000329
    as the page declares it: 0.114
    not as the page declares it: 0.00366
    in the head: 0.0048
    in a row: 0.0566
    unlike the others in its place: 0.00396
    a label: 0.000166
    ends with a button's words: 0.00177
    a button or heading: 0.000194
    labelled as something else: 0.00389
    firmly labelled as something else: 0.000794
    firmly labelled in unknown words: 0.00456
    labelled: 0.353
    declared: 0.509
  url:
    prior: 0.0423
    the link of the name: 0.864
    a row's link: 0.712
    first link: 0.0212
    has a number or a slug: 0.0297
    missing from other samples: 6.39e-05
    a job's address: 0.0225
    a company's address: 0.000937
  description:
    prior: 0.0337
    in navigation: 0.000549
    in the footer: 0.00109
    in a menu: 0.00312
    in a long menu: 0.000416
    in a list of like links: 0.000966
    hidden: 0.00274
    in a dialog: 0.00212
    holds the page's prose: 0.0712
    holds little else: 0.259
    holds the section headings: 0.0484
    holds the typical phrases: 0.0456
    full of links: 6.76e-05
    holds the site's furniture: 0.00259
    holds a menu: 0.0031
    starts amid the prose: 0.00166
    starts with prose: 0.0107
    ends with prose: 0.0111
    wraps a tighter block: 0.00621
    continues outside: 0.01
    holds the name: 0.00405
    holds navigation: 0.00463
    holds other records: 0.00092
    holds an aside: 0.00148
    holds a form: 0.000534
    before the name: 0.000896
    a run of siblings: 0.00295
    as long as declared: 0.113
    named a description: 0.0218
    named content: 0.0174
    short: 0.00102
    the same everywhere: 0.000487
    missing from other samples: 8.03e-05
    declared: 0.00819
    named a job's description: 0.0367
    labelled: 0.0106
    holds the prose about the job: 0.217
    holds the headings about the job: 0.0641
    starts with a box about something else: 0.00318
    ends with a box about something else: 0.00156
    ends with a section about something else: 0.00284
    starts with short lines: 0.00984
    holds labelled particulars: 0.000939
    about the company or the law: 0.00293
  detail:
    prior: 0.02
    has a name: 0.123
    has a body: 0.0324
    has other fields: 0.157
    declares one record: 0.311
    has section headings: 0.0629
    has typical phrases: 0.0914
    shows no sign of the kind: 0.000932
    has both headings and phrases: 0.00992
    offers the action: 0.0699
    named in its title: 0.00995
    titled as a list: 0.0106
    named as a list: 0.00113
    its name is of the kind: 0.0986
    its name is the main heading: 0.009
    says that it has nothing: 0.00125
    only in the page's own data: 0.0101
    any page: 1.46e-05
    has some of an advert's words: 0.0124
    has many of an advert's words: 0.0213
    is dense with an advert's words: 0.0194
    has labelled particulars: 0.0122
    states a kind of employment: 0.0285
    states pay: 0.00899
    states a deadline: 0.0239
    has words of other subjects: 0.000509
    headed as another subject: 0.000916
    on a page about another subject: 0.00233
    titled as another subject: 0.000947
    headed by a sentence: 0.00141
    its name is one of a list: 0.000856
    a row that is shown beside its list: 0.00175
    its name is a link: 0.00628
    its name is a link, and it says little: 0.00146
    has a long body: 0.0126
    on a site of jobs: 0.0212
    its name has a gender mark: 0.0942
    its name has a title's mark: 0.0116
  listing:
    prior: 0.00928
    rows have names: 0.0736
    names are of the kind: 0.3
    rows have links: 0.0159
    rows have other fields: 0.198
    many rows: 0.0809
    much of the page: 0.0827
    links of the kind: 0.0466
    titled as a list: 0.049
    under a heading of the kind: 0.0187
    one row under a heading of the kind: 0.61
    marked up as the kind: 0.0139
    nothing says what it lists: 0.00014
    names of lists: 1.14e-05
    after the page's own record: 9.39e-05
    beside a full text of the kind: 0.0101
    one row: 0.000623
    holds the page's title: 0.000195
    each holds a menu: 0.000192
    long rows: 0.00323
    unlike each other: 0.000264
    copies of each other: 0.000504
    few rows: 0.00994
    names are sentences: 0.000131
    nothing but names: 0.00408
    in navigation: 0.00011
    in the footer: 0.000546
    beside the main record: 0.000146
    hidden: 0.00105
    says that it has nothing: 0.00675
    only in the page's own data: 0.00245
    any page: 6.72e-05
    headed as another subject: 0.00051
    titled as another subject: 0.000892
    its names have gender marks: 0.07
