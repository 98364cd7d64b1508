# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.114
    in navigation: 0.000649
    in the footer: 0.00102
    among other records: 1.84e-05
    in a menu: 0.00208
    in a long menu: 0.000411
    in a list of like links: 0.00122
    on a control: 0.00097
    in a dialog: 0.00217
    in the page's own data: 0.00423
    a word of the interface: 0.000171
    itself a label: 0.000185
    part of a text: 0.000438
    cut at a comma: 0.00728
    several elements: 0.000989
    several lines: 0.000607
    holds a label: 0.000555
    joins several things: 0.00431
    a sentence: 0.000528
    in a line of prose: 0.00619
    a question or a cry: 0.00178
    missing from other samples: 2.16e-05
    in very few samples: 0.000431
    the main heading: 0.0223
    a heading: 0.0535
    just above the prose: 0.0448
    below the start of the prose: 0.00207
    a heading above the prose: 0.00995
    beside the data's longest text: 0.0902
    the first heading: 0.0274
    large: 0.0216
    a link on the record's own page: 0.00409
    bold: 0.0157
    in the page's title: 0.219
    a part of the page's title: 0.00992
    leads the page's title: 0.0168
    the site's name: 0.000485
    like the host name: 0.000873
    spelled out in the address: 0.0448
    as the page declares it: 0.179
    not as the page declares it: 0.00229
    in the head: 0.00782
    named a title: 0.0734
    inside a title: 0.0225
    a row's link: 0.0941
    a row's heading: 0.0285
    first in its row: 0.0131
    cut short: 0.00103
    a text in full: 0.182
    very long: 0.00107
    the same everywhere: 0.000283
    names an occupation: 0.788
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0809
    announced by the employer: 0.2
    names who is hiring: 0.000416
    ends with a link: 0.00247
    ends with a lead-in: 0.000448
    goes on to name the employer: 0.00138
    like the site's name: 0.00111
    firmly labelled: 0.0118
    starts in lower case: 0.00192
    ends like a list's item: 0.000888
    has a title's mark: 0.0205
    has a gender mark: 0.185
    labelled: 0.0913
    declared: 0.235
    named a job title: 0.0607
    named something else: 0.00145
    a label or heading: 9.24e-05
    has a section's word: 0.00424
    names a list of jobs: 0.00102
    a company: 0.00265
    a place: 0.000407
    a kind of employment: 0.000453
    labelled as something else: 0.00303
    ends in a count: 0.00178
  company:
    prior: 0.00754
    in navigation: 0.000423
    in the footer: 0.00113
    among other records: 1.86e-05
    of one of several declared records: 0.000333
    in a menu: 0.00243
    in a long menu: 0.00234
    in a list of like links: 0.000591
    on a control: 0.00119
    hidden: 0.00166
    in the page's own data: 0.00514
    a word of the interface: 0.000117
    itself a label: 0.000178
    in an attribute: 0.0106
    part of a text: 0.00443
    cut at a comma: 0.00166
    several elements: 0.00111
    several lines: 0.00122
    holds a label: 0.000493
    a sentence: 0.000455
    in a line of prose: 0.00209
    a question or a cry: 0.0017
    missing from other samples: 7.73e-05
    in very few samples: 0.000441
    beside the name: 0.0137
    near the name: 0.027
    far from the name: 0.00306
    inside the body: 0.000818
    after the body: 0.00395
    among the particulars: 0.00999
    well before the name: 0.0066
    inside a sentence: 0.00183
    holds a colon: 0.00121
    follows a colon: 0.0114
    goes on after a dash: 0.000905
    has a whole value: 0.0327
    a piece of the name: 8.81e-05
    already another field: 0.000235
    as the page declares it: 0.133
    not as the page declares it: 0.00144
    in the head: 0.0061
    in a row: 0.071
    unlike the others in its place: 0.00404
    a label: 9.3e-05
    ends with a button's words: 0.00136
    a button or heading: 0.00018
    labelled as something else: 0.00536
    firmly labelled as something else: 0.000571
    firmly labelled in unknown words: 0.0033
    has a legal form: 0.379
    has a company's word: 0.0751
    labelled: 0.289
    firmly labelled: 0.0387
    firmly labelled, after the body: 0.0122
    straight after the name: 0.0789
    straight before the place: 0.0237
    beside the name on a board: 0.0238
    the name of an employer's site: 0.0332
    thrice the name of an employer's site: 0.0104
    the logo of an employer's site: 0.0259
    the publisher of an employer's site: 0.022
    in the title of an employer's site: 0.0099
    the name of a board: 0.000852
    the publisher of a board: 0.000484
    the publisher, where another employer is named: 0.00738
    a logo in the navigation: 0.0217
    the copyright in an employer's footer: 0.0149
    a web site's name: 0.00175
    on a board: 0.0118
    a link near the name: 0.0102
    a proper name: 0.093
    a person's name: 0.00223
    after a lead-in in the heading: 0.0347
    announces the title: 0.0512
    a town and its region: 0.00326
    a reference number: 0.000276
    follows a lead-in: 0.0735
    declared: 0.696
    named a company: 0.0875
    inside a company: 0.0371
    named a name: 0.019
    named a logo: 0.0123
    named something else: 0.000405
    by a company's icon: 0.0441
    links to a company: 0.231
    in the page's title: 0.106
    a part of the page's title: 0.00993
    the site's name: 0.0121
    like the host name: 0.0175
    spelled out in the address: 0.0136
    named in the body: 0.0545
    named in full in the body: 0.0208
    after the title in the page's title: 0.0555
    speaks in the body: 0.0137
    holds the copyright: 0.0707
    an institution that holds the copyright: 0.017
    holds the copyright and not in the body: 0.00186
    without the word logo or careers: 0.062
    named often in the body: 0.0159
    the site's name and not in the body: 0.000422
    the host's name and not in the body: 0.00168
    at the top of the page: 0.0313
    stated twice: 0.0166
    a heading: 0.0227
    starts in lower case: 0.00118
    starts with a number: 0.00115
    long: 0.000933
    names an occupation: 0.00159
    names a list of jobs: 0.000382
    says logo or about: 0.000418
    a department or skill: 0.000164
    a place: 0.000404
    a kind of employment: 0.000221
    money: 0.000521
    the same in every row: 0.00157
    differs between samples: 0.0574
  location:
    prior: 0.00746
    in navigation: 0.000561
    in the footer: 0.00107
    among other records: 3.18e-05
    in a menu: 0.0105
    in a list of like links: 0.00232
    on a control: 0.000778
    hidden: 0.00352
    in a dialog: 0.00339
    in the page's own data: 0.00225
    a word of the interface: 0.000169
    itself a label: 0.000156
    in an attribute: 0.00209
    part of a text: 0.00243
    cut at a comma: 0.000767
    several elements: 0.00612
    several lines: 0.000505
    holds a label: 0.000633
    joins several things: 0.00435
    a sentence: 0.000396
    in a line of prose: 0.00189
    a question or a cry: 0.00129
    missing from other samples: 2.4e-05
    in very few samples: 0.000392
    beside the name: 0.0186
    near the name: 0.0872
    far from the name: 0.00153
    inside the body: 0.000815
    after the body: 0.00114
    among the particulars: 0.0268
    well before the name: 0.000915
    inside a sentence: 0.00183
    holds a colon: 0.00154
    follows a colon: 0.00997
    goes on after a dash: 0.000909
    has a whole value: 0.0327
    a piece of the name: 0.000949
    already another field: 0.000356
    as the page declares it: 0.0632
    not as the page declares it: 0.00306
    in the head: 0.00814
    in a row: 0.114
    unlike the others in its place: 0.00404
    a label: 0.000123
    ends with a button's words: 0.00138
    a button or heading: 0.000195
    labelled as something else: 0.00253
    firmly labelled as something else: 0.000621
    firmly labelled in unknown words: 0.0101
    names a place: 0.0838
    is all places: 0.148
    names a city: 0.0712
    only a country: 0.00186
    says remote: 0.101
    only a way of working: 0.00728
    has an address word: 0.0116
    town and region: 0.0312
    labelled: 0.267
    declared: 0.0366
    firmly labelled: 0.0557
    postcode and town: 0.203
    like the site's name: 0.00741
    labelled as the region: 0.00191
    firmly labelled, after the body: 0.0359
    announces the title: 0.000134
    declared as the region or the street: 0.00142
    named a location: 0.0884
    inside a location: 0.00996
    named something else: 0.0019
    by a map pin: 0.088
    links to a map or place: 0.0244
    in the page's title: 0.0207
    a piece of a longer place: 0.000648
    has a legal form: 0.0004
    has a company's word: 0.00116
    only a street: 0.000678
    street and number: 0.0308
    names an occupation: 0.00239
    names a list of jobs: 0.000543
    a kind of employment: 0.000745
    a department or skill: 0.000979
    a date: 0.000478
    money: 0.000798
    long: 0.00188
  date_posted:
    prior: 0.149
    in navigation: 0.000537
    in the footer: 0.00123
    among other records: 1.17e-05
    of one of several declared records: 0.000267
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000409
    hidden: 0.00216
    in a dialog: 0.00215
    in the page's own data: 0.0048
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.000693
    part of a text: 0.00355
    cut at a comma: 0.00209
    several elements: 0.00533
    several lines: 0.00161
    holds a label: 0.000798
    joins several things: 0.00339
    a sentence: 0.000474
    in a line of prose: 0.000958
    a question or a cry: 0.00182
    missing from other samples: 1.77e-05
    in very few samples: 0.000219
    beside the name: 0.0135
    near the name: 0.0587
    far from the name: 0.00351
    inside the body: 0.0104
    after the body: 0.00181
    well before the name: 0.0054
    inside a sentence: 0.000802
    holds a colon: 0.00177
    follows a colon: 0.00977
    goes on after a dash: 0.000971
    has a whole value: 0.012
    a piece of the name: 0.000953
    already another field: 0.000289
    as the page declares it: 0.111
    not as the page declares it: 0.00373
    in the head: 0.00439
    in a row: 0.0915
    unlike the others in its place: 0.00422
    a label: 0.00016
    ends with a button's words: 0.00158
    labelled as something else: 0.00285
    firmly labelled as something else: 0.000371
    firmly labelled in unknown words: 0.00247
    a time element: 0.0161
    by a clock or calendar: 0.0182
    a date: 0.119
    labelled: 0.206
    firmly labelled: 0.0481
    declared: 0.404
    named posted: 0.043
    named a date: 0.016
    named another date: 0.000401
    later from row to row: 4.03e-05
    counted back from today: 0.0856
    a deadline: 0.000661
    a start or an end: 0.000158
    another date: 0.00089
  valid_through:
    prior: 0.0222
    in navigation: 0.000515
    in the footer: 0.00108
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000835
    hidden: 0.00217
    in a dialog: 0.00215
    in the page's own data: 0.00389
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00405
    cut at a comma: 0.00243
    several elements: 0.0041
    several lines: 0.00161
    holds a label: 0.000793
    joins several things: 0.00349
    a sentence: 0.000474
    in a line of prose: 0.00292
    a question or a cry: 0.00182
    missing from other samples: 0.000171
    in very few samples: 0.000463
    beside the name: 0.0216
    near the name: 0.0393
    far from the name: 0.00297
    after the body: 0.00374
    among the particulars: 0.0185
    well before the name: 0.00413
    inside a sentence: 0.00183
    holds a colon: 0.00177
    follows a colon: 0.0152
    goes on after a dash: 0.000971
    has a whole value: 0.0327
    a piece of the name: 0.000953
    already another field: 0.000289
    as the page declares it: 0.108
    not as the page declares it: 0.00383
    in the head: 0.00492
    in a row: 0.053
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00176
    labelled as something else: 0.00386
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    a time element: 0.0232
    labelled: 0.762
    declared: 0.877
  salary:
    prior: 0.0418
    in navigation: 0.000514
    in the footer: 0.00107
    among other records: 2.34e-05
    in a menu: 0.00272
    in a long menu: 0.000413
    in a list of like links: 0.000276
    hidden: 0.00217
    in a dialog: 0.00215
    in the page's own data: 0.00357
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00121
    part of a text: 0.0013
    cut at a comma: 0.00242
    several elements: 0.0101
    several lines: 0.00814
    holds a label: 0.000794
    joins several things: 0.00552
    a sentence: 0.000463
    in a line of prose: 0.00124
    a question or a cry: 0.00182
    missing from other samples: 0.0022
    in very few samples: 0.000564
    beside the name: 0.0448
    near the name: 0.0523
    far from the name: 0.00139
    inside the body: 0.00877
    after the body: 0.00174
    among the particulars: 0.017
    well before the name: 0.00228
    inside a sentence: 0.00214
    holds a colon: 0.00177
    follows a colon: 0.0131
    goes on after a dash: 0.000971
    has a whole value: 0.144
    a piece of the name: 0.000857
    already another field: 0.00173
    as the page declares it: 0.0308
    not as the page declares it: 0.00381
    in the head: 0.00426
    in a row: 0.148
    unlike the others in its place: 0.01
    a label: 0.00016
    ends with a button's words: 0.00176
    labelled as something else: 0.00607
    firmly labelled as something else: 0.000696
    firmly labelled in unknown words: 0.00463
    money: 0.132
    labelled: 0.109
    firmly labelled: 0.0168
    declared: 0.399
    named a salary: 0.251
    by a money icon: 0.0223
    a range: 0.169
    one figure inside the body: 0.00344
    other money: 0.00347
    the same in every row: 0.00142
  employment_type:
    prior: 0.0968
    in the footer: 0.0014
    among other records: 2.59e-05
    in a menu: 0.00287
    in a long menu: 0.000339
    in a list of like links: 0.000767
    on a control: 0.000909
    hidden: 0.00215
    in a dialog: 0.00211
    in the page's own data: 0.00385
    a word of the interface: 0.000157
    itself a label: 0.000164
    in an attribute: 0.00256
    part of a text: 0.00125
    cut at a comma: 0.0109
    several elements: 0.00941
    several lines: 0.0013
    holds a label: 0.000765
    joins several things: 0.0035
    a sentence: 0.000423
    in a line of prose: 0.00483
    a question or a cry: 0.00182
    missing from other samples: 0.000448
    in very few samples: 0.000747
    beside the name: 0.0154
    near the name: 0.102
    far from the name: 0.00253
    inside the body: 0.00344
    after the body: 0.00554
    among the particulars: 0.0166
    well before the name: 0.00278
    inside a sentence: 0.00235
    holds a colon: 0.00169
    follows a colon: 0.0152
    goes on after a dash: 0.00097
    has a whole value: 0.0645
    a piece of the name: 0.000922
    already another field: 0.000268
    as the page declares it: 0.0786
    not as the page declares it: 0.00374
    in the head: 0.00481
    in a row: 0.111
    unlike the others in its place: 0.00625
    a label: 0.00187
    ends with a button's words: 0.00176
    labelled as something else: 0.0102
    firmly labelled as something else: 0.00126
    firmly labelled in unknown words: 0.00438
    is a kind of employment: 0.27
    labelled: 0.0268
    firmly labelled: 0.0468
    declared: 0.0447
    named so: 0.0658
    by a briefcase or clock: 0.0275
    names an occupation: 0.00353
    picked out of a text: 0.000405
    one of several words: 0.0101
  workplace:
    prior: 0.0222
    in navigation: 0.000515
    in the footer: 0.00108
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000835
    hidden: 0.00217
    in a dialog: 0.00215
    in the page's own data: 0.00389
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00243
    several elements: 0.0041
    several lines: 0.00161
    holds a label: 0.000793
    joins several things: 0.00349
    a sentence: 0.000474
    in a line of prose: 0.00292
    a question or a cry: 0.00182
    missing from other samples: 0.000857
    in very few samples: 0.000463
    beside the name: 0.0216
    near the name: 0.0393
    far from the name: 0.00297
    after the body: 0.00374
    among the particulars: 0.0185
    well before the name: 0.00413
    inside a sentence: 0.00183
    holds a colon: 0.00177
    follows a colon: 0.0152
    goes on after a dash: 0.000971
    has a whole value: 0.0327
    a piece of the name: 0.000953
    already another field: 0.000289
    as the page declares it: 0.108
    not as the page declares it: 0.00383
    in the head: 0.00492
    in a row: 0.053
    unlike the others in its place: 0.00404
    a label: 0.004
    ends with a button's words: 0.00176
    labelled as something else: 0.00386
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.195
    declared: 0.253
    picked out of a text: 0.000703
  experience:
    prior: 0.0222
    in navigation: 0.000515
    in the footer: 0.00108
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000835
    hidden: 0.00217
    in a dialog: 0.00215
    in the page's own data: 0.00389
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00243
    several elements: 0.0041
    several lines: 0.00161
    holds a label: 0.000793
    joins several things: 0.00349
    a sentence: 0.000474
    in a line of prose: 0.00292
    a question or a cry: 0.00182
    missing from other samples: 0.000171
    in very few samples: 0.000463
    beside the name: 0.0216
    near the name: 0.0393
    far from the name: 0.00297
    after the body: 0.00374
    among the particulars: 0.0185
    well before the name: 0.00413
    inside a sentence: 0.00183
    holds a colon: 0.00177
    follows a colon: 0.0152
    goes on after a dash: 0.000971
    has a whole value: 0.0327
    a piece of the name: 0.000953
    already another field: 0.000289
    as the page declares it: 0.108
    not as the page declares it: 0.00383
    in the head: 0.00492
    in a row: 0.053
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00176
    labelled as something else: 0.00386
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.274
    declared: 0.442
  education:
    prior: 0.0222
    in navigation: 0.000515
    in the footer: 0.00108
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000835
    hidden: 0.00217
    in a dialog: 0.00215
    in the page's own data: 0.00389
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00243
    several elements: 0.0041
    several lines: 0.00161
    holds a label: 0.000793
    joins several things: 0.00349
    a sentence: 0.000474
    in a line of prose: 0.00292
    a question or a cry: 0.00182
    missing from other samples: 0.000171
    in very few samples: 0.000463
    beside the name: 0.0216
    near the name: 0.0393
    far from the name: 0.00297
    after the body: 0.00374
    among the particulars: 0.0185
    well before the name: 0.00413
    inside a sentence: 0.00183
    holds a colon: 0.00177
    follows a colon: 0.0152
    goes on after a dash: 0.000971
    has a whole value: 0.0327
    a piece of the name: 0.000953
    already another field: 0.000289
    as the page declares it: 0.108
    not as the page declares it: 0.00383
    in the head: 0.00492
    in a row: 0.053
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00176
    labelled as something else: 0.00386
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.274
    declared: 0.442
  openings:
    prior: 0.0222
    in navigation: 0.000515
    in the footer: 0.00108
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000835
    hidden: 0.00217
    in a dialog: 0.00215
    in the page's own data: 0.00389
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00243
    several elements: 0.0041
    several lines: 0.00161
    holds a label: 0.000793
    joins several things: 0.00349
    a sentence: 0.000474
    in a line of prose: 0.00292
    a question or a cry: 0.00182
    missing from other samples: 0.000171
    in very few samples: 0.000463
    beside the name: 0.0216
    near the name: 0.0393
    far from the name: 0.00297
    after the body: 0.00374
    among the particulars: 0.0185
    well before the name: 0.00413
    inside a sentence: 0.00183
    holds a colon: 0.00177
    follows a colon: 0.0152
    goes on after a dash: 0.000971
    has a whole value: 0.0327
    a piece of the name: 0.000953
    already another field: 0.000289
    as the page declares it: 0.108
    not as the page declares it: 0.00383
    in the head: 0.00492
    in a row: 0.053
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00176
    labelled as something else: 0.00386
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.629
    declared: 0.877
  skills:
    prior: 0.0222
    in navigation: 0.000515
    in the footer: 0.00108
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000835
    hidden: 0.00217
    in a dialog: 0.00215
    in the page's own data: 0.00389
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00243
    several elements: 0.0247
    several lines: 0.00808
    holds a label: 0.000793
    joins several things: 0.00349
    a sentence: 0.000474
    in a line of prose: 0.00292
    a question or a cry: 0.00182
    missing from other samples: 0.000171
    in very few samples: 0.000463
    beside the name: 0.0216
    near the name: 0.0393
    far from the name: 0.00297
    after the body: 0.00374
    among the particulars: 0.0185
    well before the name: 0.00413
    inside a sentence: 0.00183
    holds a colon: 0.00177
    follows a colon: 0.0152
    goes on after a dash: 0.000971
    has a whole value: 0.0327
    a piece of the name: 0.000953
    already another field: 0.000289
    as the page declares it: 0.108
    not as the page declares it: 0.00383
    in the head: 0.00492
    in a row: 0.053
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00176
    labelled as something else: 0.00386
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.0591
  job_id:
    prior: 0.0222
    in navigation: 0.000515
    in the footer: 0.00108
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000835
    hidden: 0.00217
    in a dialog: 0.00215
    in the page's own data: 0.00389
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00243
    several elements: 0.0041
    several lines: 0.00161
    holds a label: 0.000793
    joins several things: 0.00349
    a sentence: 0.000474
    in a line of prose: 0.00292
    a question or a cry: 0.00182
    missing from other samples: 0.000171
    in very few samples: 0.000463
    beside the name: 0.0216
    near the name: 0.0393
    far from the name: 0.00297
    after the body: 0.00374
    among the particulars: 0.0185
    well before the name: 0.00413
    inside a sentence: 0.00183
    holds a colon: 0.00177
    follows a colon: 0.0152
    goes on after a dash: 0.000971
    has a whole value: 0.0327
    a piece of the name: 0.000953
    already another field: 0.000289
    as the page declares it: 0.108
    not as the page declares it: 0.00383
    in the head: 0.00492
    in a row: 0.053
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00176
    labelled as something else: 0.00386
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.361
    declared: 0.543
  url:
    prior: 0.0425
    the link of the name: 0.864
    a row's link: 0.712
    first link: 0.0212
    has a number or a slug: 0.0297
    missing from other samples: 6.13e-05
    a job's address: 0.0224
    a company's address: 0.000937
  description:
    prior: 0.0347
    in navigation: 0.000515
    in the footer: 0.00108
    of one of several declared records: 0.000287
    in a menu: 0.00317
    in a long menu: 0.000414
    in a list of like links: 0.000835
    hidden: 0.00287
    in a dialog: 0.00215
    in the page's own data: 0.00369
    holds the page's prose: 0.0494
    holds little else: 0.436
    holds the section headings: 0.0442
    holds the typical phrases: 0.028
    full of links: 6.85e-05
    holds the site's furniture: 0.00249
    holds a menu: 0.00139
    starts amid the prose: 0.0018
    starts with prose: 0.00984
    ends with prose: 0.0102
    wraps a tighter block: 0.00416
    continues outside: 0.00834
    holds the name: 0.00519
    holds navigation: 0.00489
    holds other records: 0.000959
    holds an aside: 0.000675
    holds a form: 0.000721
    before the name: 0.000843
    a run of siblings: 0.00269
    as long as declared: 0.0989
    named a description: 0.0291
    named content: 0.0224
    short: 0.000827
    the same everywhere: 0.000486
    missing from other samples: 6.36e-05
    declared: 0.0086
    named a job's description: 0.033
    labelled: 0.0152
    holds the prose about the job: 0.219
    holds the headings about the job: 0.0756
    starts with a box about something else: 0.00315
    ends with a box about something else: 0.000817
    ends with a section about something else: 0.00257
    starts with short lines: 0.0056
    ends with short lines: 0.0105
    about the company or the law: 0.00256
  detail:
    prior: 0.0177
    has a name: 0.0891
    has a body: 0.0285
    has other fields: 0.145
    declares one record: 0.313
    has section headings: 0.179
    has typical phrases: 0.0424
    shows no sign of the kind: 0.000946
    has both headings and phrases: 0.00942
    offers the action: 0.0384
    named in its title: 0.019
    titled as a list: 0.0107
    named as a list: 0.00115
    its name is of the kind: 0.159
    its name is the main heading: 0.00879
    says that it has nothing: 0.00136
    only in the page's own data: 0.0101
    any page: 1.25e-05
    has some of an advert's words: 0.0248
    has many of an advert's words: 0.00974
    is dense with an advert's words: 0.01
    has labelled particulars: 0.0149
    states a kind of employment: 0.0339
    states pay: 0.00901
    has words of other subjects: 0.000307
    headed as another subject: 0.000166
    headed by a sentence: 0.00137
    its name is one of a list: 0.000692
    its name is a link: 0.00579
    its name is a link, and it says little: 0.00151
    its body is full of links: 0.00205
    has a long body: 0.00952
    on a site of jobs: 0.0176
    its name has a gender mark: 0.0622
    its name has a title's mark: 0.00947
  listing:
    prior: 0.00948
    rows have names: 0.0717
    names are of the kind: 0.339
    rows have links: 0.0173
    rows have other fields: 0.152
    many rows: 0.0855
    much of the page: 0.0688
    links of the kind: 0.067
    titled as a list: 0.0454
    under a heading of the kind: 0.0168
    one row under a heading of the kind: 0.613
    marked up as the kind: 0.0127
    nothing says what it lists: 0.000134
    names of lists: 1.11e-05
    after the page's own record: 0.000125
    beside a full text of the kind: 0.00913
    one row: 0.000623
    holds the page's title: 0.000194
    each holds a menu: 0.000195
    long rows: 0.00356
    unlike each other: 0.000331
    copies of each other: 0.000456
    few rows: 0.00752
    names are sentences: 0.000162
    nothing but names: 0.00299
    in navigation: 0.000103
    in the footer: 0.00054
    beside the main record: 0.000155
    hidden: 0.00107
    says that it has nothing: 0.00735
    only in the page's own data: 0.00222
    any page: 6.67e-05
    headed as another subject: 0.000396
    its names have gender marks: 0.0434
