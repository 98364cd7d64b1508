# Written by tools/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.17
    in navigation: 0.000562
    in the footer: 0.000855
    among other records: 2.35e-05
    in a menu: 0.00259
    in a long menu: 0.000316
    in a list of like links: 0.00243
    on a control: 0.00107
    hidden: 0.00195
    in a dialog: 0.00212
    in the page's own data: 0.00337
    a word of the interface: 0.000194
    itself a label: 0.000189
    in an attribute: 0.000898
    part of a text: 0.000554
    cut at a comma: 0.00231
    several elements: 0.0019
    several lines: 0.000643
    holds a label: 0.000861
    the term of a pair: 0.00172
    holds hidden text: 0.00195
    holds a control: 0.00293
    joins several things: 0.00368
    a sentence: 0.00317
    in a line of prose: 0.0105
    a question or a cry: 0.0019
    missing from other samples: 5.35e-05
    in very few samples: 0.000477
    the main heading: 0.0565
    a heading: 0.0209
    just above the prose: 0.0324
    below the start of the prose: 0.00209
    a heading above the prose: 0.0145
    beside the data's longest text: 0.061
    the first heading: 0.0211
    large: 0.0443
    a link on the record's own page: 0.00252
    bold: 0.0142
    in the page's title: 0.0962
    a part of the page's title: 0.00983
    leads the page's title: 0.0127
    like the host name: 0.000828
    spelled out in the address: 0.0512
    as the page declares it: 0.466
    not as the page declares it: 0.00131
    in the head: 0.00184
    named a title: 0.0376
    inside a title: 0.019
    a row's link: 0.0757
    a row's heading: 0.0421
    first in its row: 0.025
    a text in full: 0.189
    very long: 0.0106
    the same everywhere: 0.000351
    repeats much: 0.00414
    names an occupation: 0.465
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0432
    ends with a link: 0.00347
    goes on to name the employer: 0.00288
    like the site's name: 0.00167
    firmly labelled: 0.0236
    starts in lower case: 0.00214
    very short: 0.00209
    of a title's length: 0.014
    the row's longest link: 0.0325
    each row has its own link: 0.0518
    a column with known occupations: 0.0519
    the main heading, as in the page's title: 0.0196
    stated twice: 0.0161
    differs between samples: 0.0446
    describes a picture: 0.00527
    a title's key in data: 0.0262
    a date: 0.00226
    money: 0.00187
    a labelled value: 0.0101
    ends like a list's item: 0.000977
    has a title's mark: 0.0349
    has a gender mark: 0.177
    labelled: 0.106
    declared: 0.219
    named a job title: 0.0573
    named something else: 0.00168
    has a section's word: 0.00332
    names a list of jobs: 0.00137
    a company: 0.00102
    a place: 0.000429
    a kind of employment: 0.00048
    labelled as something else: 0.00225
    ends in a count: 0.00205
  company:
    prior: 0.00686
    in navigation: 0.000384
    in the footer: 0.000618
    among other records: 2.34e-05
    in a menu: 0.00284
    in a long menu: 0.000418
    in a list of like links: 0.00189
    on a control: 0.000832
    hidden: 0.0042
    in a dialog: 0.00207
    in the page's own data: 0.00719
    a word of the interface: 0.000191
    itself a label: 0.00019
    in an attribute: 0.00237
    part of a text: 0.00155
    cut at a comma: 0.0012
    several elements: 0.00246
    several lines: 0.00165
    holds a label: 0.000949
    the term of a pair: 0.00142
    holds hidden text: 0.00193
    holds a control: 0.00292
    joins several things: 0.00267
    a sentence: 0.000639
    in a line of prose: 0.00224
    a question or a cry: 0.0019
    missing from other samples: 5.3e-05
    beside the name: 0.00976
    near the name: 0.0299
    far from the name: 0.00204
    inside the body: 0.00152
    after the body: 0.00818
    well before the name: 0.00537
    inside a sentence: 0.00147
    holds a colon: 0.00131
    follows a colon: 0.0165
    goes on after a dash: 0.000964
    has a whole value: 0.0381
    a piece of the name: 7.76e-05
    already another field: 0.000322
    as the page declares it: 0.291
    not as the page declares it: 0.00163
    in the head: 0.0394
    in a row: 0.0813
    unlike the others in its place: 0.00355
    more like a later field: 0.00207
    a label: 0.000164
    ends with a button's words: 0.00196
    labelled as something else: 0.00191
    firmly labelled as something else: 0.00092
    firmly labelled in unknown words: 0.00583
    a row's first text: 0.01
    has a legal form: 0.19
    has a company's word: 0.0312
    labelled: 0.289
    firmly labelled: 0.0633
    firmly labelled, after the body: 0.0171
    straight after the name: 0.0194
    straight before the place: 0.0236
    beside the name on a board: 0.034
    the name of an employer's site: 0.137
    thrice the name of an employer's site: 0.00981
    the logo of an employer's site: 0.00965
    the publisher of an employer's site: 0.0397
    in the title of an employer's site: 0.0217
    the publisher of a board: 0.00103
    the publisher, where another employer is named: 0.00353
    a logo in the navigation: 0.0266
    the copyright in an employer's footer: 0.021
    a web site's name: 0.00222
    on a board: 0.00991
    a link near the name: 0.0151
    a proper name: 0.0348
    a short name without capitals: 0.0377
    beside a picture of that name: 0.0605
    a link of its own in the row: 0.0164
    a column with legal forms: 0.0902
    straight after the name in a row: 0.0191
    first in its row: 0.0188
    repeats much: 0.00323
    a region's code: 0.000874
    names a part of the site: 0.0047
    has a label's word: 0.00276
    a person's name: 0.00213
    after a lead-in in the heading: 0.021
    a town and its region: 0.00324
    a reference number: 0.000646
    follows a lead-in: 0.173
    declared: 0.452
    named a company: 0.064
    inside a company: 0.0463
    named a name: 0.0112
    named a logo: 0.0142
    named something else: 0.0026
    by a company's icon: 0.0578
    links to a company: 0.0622
    in the page's title: 0.0851
    a part of the page's title: 0.0196
    the site's name: 0.0136
    like the host name: 0.012
    named in the body: 0.0395
    named in full in the body: 0.0289
    after the title in the page's title: 0.07
    speaks in the body: 0.00992
    holds the copyright: 0.0557
    an institution that holds the copyright: 0.0537
    holds the copyright and not in the body: 0.0002
    without the word logo or careers: 0.0488
    named often in the body: 0.0866
    the site's name and not in the body: 0.0002
    the host's name and not in the body: 0.0017
    at the top of the page: 0.0213
    stated twice: 0.0222
    a heading: 0.0365
    starts in lower case: 0.00141
    starts with a number: 0.00144
    names an occupation: 0.000994
    names a list of jobs: 0.00107
    says logo or about: 0.000463
    a department or skill: 0.000872
    a place: 0.000522
    a kind of employment: 0.000282
    a date: 0.000579
    money: 0.00047
    the same in every row: 0.0019
    differs between samples: 0.0461
    of one of several declared records: 0.001
  location:
    prior: 0.0143
    in navigation: 0.000455
    in the footer: 0.000738
    among other records: 6.49e-05
    in a menu: 0.00813
    in a list of like links: 0.00224
    on a control: 0.00321
    hidden: 0.00413
    in a dialog: 0.00327
    in the page's own data: 0.00194
    a word of the interface: 0.000183
    itself a label: 0.000191
    in an attribute: 0.000353
    part of a text: 0.00143
    cut at a comma: 0.00109
    several elements: 0.0068
    several lines: 0.00458
    holds a label: 0.000856
    the term of a pair: 0.00133
    holds hidden text: 0.00177
    holds a control: 0.00276
    joins several things: 0.00278
    a sentence: 0.000456
    in a line of prose: 0.00435
    a question or a cry: 0.0019
    missing from other samples: 5.94e-05
    in very few samples: 0.000475
    beside the name: 0.0325
    near the name: 0.042
    far from the name: 0.0061
    inside the body: 0.00288
    after the body: 0.00282
    among the particulars: 0.0269
    well before the name: 0.00512
    inside a sentence: 0.00147
    holds a colon: 0.00156
    follows a colon: 0.0296
    goes on after a dash: 0.000614
    has a whole value: 0.0381
    a piece of the name: 0.000779
    already another field: 0.000258
    as the page declares it: 0.228
    not as the page declares it: 0.00549
    in the head: 0.00372
    in a row: 0.0384
    unlike the others in its place: 0.00355
    more like a later field: 0.00291
    a label: 0.000179
    labelled as something else: 0.00262
    firmly labelled as something else: 0.000912
    firmly labelled in unknown words: 0.0112
    a row's first text: 0.00447
    names a place: 0.109
    is all places: 0.0635
    names a city: 0.0456
    only a country: 0.00115
    spelled like a town: 0.0176
    a short name without capitals: 0.0278
    a column with known places: 0.0668
    a column in which values recur: 0.0414
    a count of places: 0.00187
    a part of what is named a location: 0.00438
    declared, and shown nowhere: 0.00562
    declared as the country: 0.0246
    labelled, over several lines: 0.014
    firmly labelled in the body: 0.00986
    starts in lower case: 0.00197
    has a flag: 0.0641
    says remote: 0.0322
    only a way of working: 0.0077
    town and region: 0.0485
    labelled: 0.126
    declared: 0.00997
    firmly labelled: 0.0132
    postcode and town: 0.0526
    a place in brackets: 0.0687
    like the site's name: 0.00396
    labelled as the region: 0.00171
    firmly labelled, after the body: 0.0254
    declared as the region or the street: 0.00156
    named a location: 0.0272
    inside a location: 0.00994
    named something else: 0.0023
    by a map pin: 0.0756
    links to a map or place: 0.0486
    in the page's title: 0.0658
    a piece of a longer place: 0.000798
    has a legal form: 0.00147
    has a company's word: 0.00243
    only a street: 0.000878
    street and number: 0.0344
    names an occupation: 0.0014
    names a list of jobs: 0.000693
    a kind of employment: 0.000823
    a department or skill: 0.00145
    money: 0.000437
    no letters: 9.23e-06
    long: 0.00184
  date_posted:
    prior: 0.0605
    in navigation: 0.000416
    in the footer: 0.000849
    among other records: 2.35e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00165
    on a control: 0.00111
    hidden: 0.00278
    in a dialog: 0.00211
    in the page's own data: 0.00425
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.000646
    part of a text: 0.00396
    cut at a comma: 0.00172
    several elements: 0.00363
    several lines: 0.00189
    holds a label: 0.000957
    the term of a pair: 0.00178
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00254
    missing from other samples: 3.43e-05
    in very few samples: 0.000379
    beside the name: 0.024
    near the name: 0.0749
    far from the name: 0.00446
    inside the body: 0.00236
    after the body: 0.00323
    among the particulars: 0.0182
    well before the name: 0.00691
    inside a sentence: 0.000776
    holds a colon: 0.0018
    follows a colon: 0.0166
    goes on after a dash: 0.000965
    has a whole value: 0.0359
    a piece of the name: 0.000936
    already another field: 0.000359
    as the page declares it: 0.192
    not as the page declares it: 0.00391
    in the head: 0.00314
    in a row: 0.121
    unlike the others in its place: 0.00246
    more like a later field: 0.00209
    a label: 0.000192
    labelled as something else: 0.00685
    firmly labelled as something else: 0.000883
    firmly labelled in unknown words: 0.00314
    a time element: 0.0462
    by a clock or calendar: 0.0245
    a date: 0.137
    labelled: 0.0943
    firmly labelled: 0.0245
    declared: 0.383
    named posted: 0.0412
    named a date: 0.0225
    named another date: 0.000468
    earlier from row to row: 0.0214
    in no order from row to row: 0.00293
    after another date: 0.00257
    the earliest date: 0.00953
    counted back from today: 0.0812
    a deadline: 9.12e-05
    a start or an end: 0.00098
    another date: 0.00049
  valid_through:
    prior: 0.0679
    in navigation: 0.000474
    in the footer: 0.000872
    among other records: 2.38e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00137
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00213
    in the page's own data: 0.00388
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.00207
    part of a text: 0.00932
    cut at a comma: 0.00175
    several elements: 0.00398
    several lines: 0.00189
    holds a label: 0.000955
    the term of a pair: 0.00178
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00379
    missing from other samples: 0.0002
    in very few samples: 0.000477
    near the name: 0.0574
    far from the name: 0.00385
    inside the body: 0.00736
    after the body: 0.00809
    inside a sentence: 0.00145
    holds a colon: 0.00177
    follows a colon: 0.0418
    goes on after a dash: 0.000965
    has a whole value: 0.0542
    a piece of the name: 0.000936
    already another field: 0.000714
    as the page declares it: 0.192
    not as the page declares it: 0.00392
    in the head: 0.00457
    in a row: 0.0955
    unlike the others in its place: 0.00364
    more like a later field: 0.00212
    a label: 0.000192
    labelled as something else: 0.0029
    firmly labelled as something else: 0.000967
    firmly labelled in unknown words: 0.00593
    a row's first text: 0.00831
    a time element: 0.0377
    labelled: 0.755
    declared: 0.833
    named a deadline: 0.61
    firmly labelled: 0.0234
    a date: 0.0563
    later from row to row: 0.208
    after another date: 0.0297
    the earliest date: 0.00395
    another date: 0.00035
  salary:
    prior: 0.0921
    in navigation: 0.000474
    in the footer: 0.000803
    among other records: 1.78e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00128
    on a control: 0.00111
    hidden: 0.00284
    in a dialog: 0.00216
    in the page's own data: 0.00542
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.00138
    part of a text: 0.000784
    cut at a comma: 0.00172
    several elements: 0.00438
    several lines: 0.00226
    holds a label: 0.000955
    the term of a pair: 0.00178
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00278
    missing from other samples: 0.000788
    in very few samples: 0.000604
    beside the name: 0.0488
    near the name: 0.0644
    far from the name: 0.00564
    inside the body: 0.006
    after the body: 0.00252
    among the particulars: 0.00982
    well before the name: 0.0072
    inside a sentence: 0.000792
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000965
    has a whole value: 0.0285
    a piece of the name: 0.000926
    already another field: 0.00237
    as the page declares it: 0.166
    in a row: 0.233
    unlike the others in its place: 0.00589
    more like a later field: 0.00212
    a label: 0.000192
    labelled as something else: 0.00343
    firmly labelled in unknown words: 0.00316
    a row's first text: 0.00825
    money: 0.12
    labelled: 0.0708
    firmly labelled: 0.0391
    declared: 0.177
    named a salary: 0.128
    inside a salary: 0.021
    by a money icon: 0.0719
    a range: 0.0921
    one figure inside the body: 0.00731
    the sentence speaks of pay: 0.0347
    firmly labelled in the body: 0.0141
    declared, and shown nowhere: 0.00267
    says that it is not stated: 0.123
    the same in every row: 0.00133
  employment_type:
    prior: 0.0713
    in navigation: 0.000474
    in the footer: 0.000871
    among other records: 2.75e-05
    in a menu: 0.00327
    in a long menu: 0.000316
    in a list of like links: 0.00137
    on a control: 0.000836
    hidden: 0.00282
    in a dialog: 0.00213
    a word of the interface: 0.000192
    itself a label: 0.000192
    in an attribute: 0.00168
    part of a text: 0.00652
    cut at a comma: 0.00177
    several elements: 0.00669
    several lines: 0.00168
    holds a label: 0.000954
    the term of a pair: 0.00173
    holds hidden text: 0.00195
    holds a control: 0.00293
    a sentence: 0.000648
    in a line of prose: 0.00314
    missing from other samples: 0.000314
    in very few samples: 0.000805
    beside the name: 0.00999
    near the name: 0.0651
    far from the name: 0.00252
    inside the body: 0.00173
    after the body: 0.00442
    among the particulars: 0.0189
    well before the name: 0.00621
    inside a sentence: 0.00123
    holds a colon: 0.00178
    follows a colon: 0.0208
    goes on after a dash: 0.00129
    has a whole value: 0.116
    already another field: 0.000358
    as the page declares it: 0.169
    not as the page declares it: 0.00384
    in the head: 0.00456
    in a row: 0.174
    unlike the others in its place: 0.00503
    more like a later field: 0.00212
    a label: 0.00293
    labelled as something else: 0.00363
    firmly labelled as something else: 0.00104
    firmly labelled in unknown words: 0.00683
    a row's first text: 0.00831
    is a kind of employment: 0.206
    labelled: 0.0728
    firmly labelled: 0.0332
    declared: 0.0318
    named so: 0.0541
    by a briefcase or clock: 0.0293
    names an occupation: 0.00274
    picked out of a text: 0.000623
    one of several words: 0.00118
  workplace:
    prior: 0.0642
    in navigation: 0.000474
    in the footer: 0.000872
    among other records: 2.38e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00138
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00215
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.00167
    part of a text: 0.00534
    cut at a comma: 0.00175
    several elements: 0.00398
    several lines: 0.00189
    holds a label: 0.000955
    the term of a pair: 0.00188
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00379
    missing from other samples: 0.00149
    beside the name: 0.0283
    near the name: 0.0425
    far from the name: 0.00392
    inside the body: 0.00276
    after the body: 0.00504
    among the particulars: 0.0212
    inside a sentence: 0.00147
    holds a colon: 0.0018
    follows a colon: 0.0208
    goes on after a dash: 0.000965
    has a whole value: 0.0835
    a piece of the name: 0.000936
    already another field: 0.000657
    as the page declares it: 0.192
    not as the page declares it: 0.00392
    in the head: 0.00457
    in a row: 0.12
    unlike the others in its place: 0.00475
    more like a later field: 0.00212
    a label: 0.00479
    labelled as something else: 0.00317
    firmly labelled as something else: 0.000971
    firmly labelled in unknown words: 0.00537
    a row's first text: 0.00831
    is a way of working: 0.326
    labelled: 0.189
    declared: 0.193
    picked out of a text: 0.000734
  experience:
    prior: 0.0289
    in navigation: 0.000474
    in the footer: 0.000872
    among other records: 2.38e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00137
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00215
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.00167
    part of a text: 0.00285
    cut at a comma: 0.00175
    several elements: 0.00408
    several lines: 0.00189
    holds a label: 0.000955
    the term of a pair: 0.00178
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00379
    missing from other samples: 0.000199
    in very few samples: 0.000511
    beside the name: 0.0233
    near the name: 0.0387
    far from the name: 0.00389
    inside the body: 0.00046
    after the body: 0.00501
    among the particulars: 0.0191
    inside a sentence: 0.00147
    holds a colon: 0.0018
    follows a colon: 0.0208
    goes on after a dash: 0.000965
    has a whole value: 0.0381
    a piece of the name: 0.000936
    already another field: 0.000359
    as the page declares it: 0.192
    not as the page declares it: 0.00392
    in the head: 0.00457
    in a row: 0.0618
    unlike the others in its place: 0.00355
    more like a later field: 0.00212
    a label: 0.000192
    labelled as something else: 0.00317
    firmly labelled as something else: 0.000971
    firmly labelled in unknown words: 0.00526
    a row's first text: 0.00831
    labelled: 0.266
    firmly labelled: 0.0312
    firmly labelled in the body: 0.0864
    named something else: 0.00321
    declared: 0.357
    a date: 0.000357
  education:
    prior: 0.0289
    in navigation: 0.000474
    in the footer: 0.000872
    among other records: 2.38e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00137
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00215
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.00167
    part of a text: 0.00285
    cut at a comma: 0.00175
    several elements: 0.00408
    several lines: 0.00189
    holds a label: 0.000955
    the term of a pair: 0.00178
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00379
    missing from other samples: 0.000199
    in very few samples: 0.000511
    beside the name: 0.0233
    near the name: 0.0387
    far from the name: 0.00389
    inside the body: 0.00046
    after the body: 0.00501
    among the particulars: 0.0191
    inside a sentence: 0.00147
    holds a colon: 0.0018
    follows a colon: 0.0208
    goes on after a dash: 0.000965
    has a whole value: 0.0381
    a piece of the name: 0.000936
    already another field: 0.000359
    as the page declares it: 0.192
    not as the page declares it: 0.00392
    in the head: 0.00457
    in a row: 0.0618
    unlike the others in its place: 0.00355
    more like a later field: 0.00212
    a label: 0.000192
    labelled as something else: 0.00317
    firmly labelled as something else: 0.000971
    firmly labelled in unknown words: 0.00526
    a row's first text: 0.00831
    labelled: 0.266
    declared: 0.357
  openings:
    prior: 0.0289
    in navigation: 0.000474
    in the footer: 0.000872
    among other records: 2.38e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00137
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00215
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.00167
    part of a text: 0.00285
    cut at a comma: 0.00175
    several elements: 0.00408
    several lines: 0.00189
    holds a label: 0.000955
    the term of a pair: 0.00178
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00379
    missing from other samples: 0.000199
    in very few samples: 0.000511
    beside the name: 0.0233
    near the name: 0.0387
    far from the name: 0.00389
    inside the body: 0.00276
    after the body: 0.00501
    among the particulars: 0.0191
    inside a sentence: 0.00147
    holds a colon: 0.0018
    follows a colon: 0.0208
    goes on after a dash: 0.000965
    has a whole value: 0.0381
    a piece of the name: 0.000936
    already another field: 0.000359
    as the page declares it: 0.192
    not as the page declares it: 0.00392
    in the head: 0.00457
    in a row: 0.0618
    unlike the others in its place: 0.00355
    more like a later field: 0.00212
    a label: 0.000192
    labelled as something else: 0.00317
    firmly labelled as something else: 0.000971
    firmly labelled in unknown words: 0.00526
    a row's first text: 0.00831
    labelled: 0.62
    declared: 0.833
  skills:
    prior: 0.0289
    in navigation: 0.000474
    in the footer: 0.000872
    among other records: 2.38e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00137
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00215
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.00167
    part of a text: 0.00285
    cut at a comma: 0.00175
    several elements: 0.0246
    several lines: 0.00945
    holds a label: 0.000955
    the term of a pair: 0.00178
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00379
    missing from other samples: 0.000199
    in very few samples: 0.000511
    beside the name: 0.0233
    near the name: 0.0387
    far from the name: 0.00389
    inside the body: 9.19e-05
    after the body: 0.00501
    among the particulars: 0.0191
    inside a sentence: 0.00147
    holds a colon: 0.0018
    follows a colon: 0.0208
    goes on after a dash: 0.000965
    has a whole value: 0.0381
    a piece of the name: 0.000936
    already another field: 0.000359
    as the page declares it: 0.192
    not as the page declares it: 0.00392
    in the head: 0.00457
    in a row: 0.0618
    unlike the others in its place: 0.00355
    more like a later field: 0.00212
    a label: 0.000192
    labelled as something else: 0.00317
    firmly labelled as something else: 0.000971
    firmly labelled in unknown words: 0.00526
    a row's first text: 0.00831
    labelled: 0.0569
  job_id:
    prior: 0.0289
    in navigation: 0.000474
    in the footer: 0.000872
    among other records: 2.38e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00137
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00215
    a word of the interface: 0.000195
    itself a label: 0.000196
    in an attribute: 0.00167
    part of a text: 0.00285
    cut at a comma: 0.00175
    several elements: 0.00408
    several lines: 0.00189
    holds a label: 0.000955
    the term of a pair: 0.00178
    holds hidden text: 0.00195
    a sentence: 0.000649
    in a line of prose: 0.00379
    missing from other samples: 0.000199
    in very few samples: 0.000511
    beside the name: 0.0233
    near the name: 0.0387
    far from the name: 0.00389
    inside the body: 0.00276
    after the body: 0.00501
    among the particulars: 0.0191
    inside a sentence: 0.00147
    holds a colon: 0.0018
    follows a colon: 0.0208
    goes on after a dash: 0.000965
    has a whole value: 0.0381
    a piece of the name: 0.000936
    already another field: 0.000359
    as the page declares it: 0.192
    not as the page declares it: 0.00392
    in the head: 0.00457
    in a row: 0.0618
    unlike the others in its place: 0.00355
    more like a later field: 0.00212
    a label: 0.000192
    labelled as something else: 0.00317
    firmly labelled as something else: 0.000971
    firmly labelled in unknown words: 0.00526
    a row's first text: 0.00831
    labelled: 0.352
    declared: 0.455
    the same everywhere: 1.03e-05
  url:
    prior: 0.0305
    the link of the name: 0.914
    a row's link: 0.535
    first link: 0.0187
    the row's longest link: 0.0133
    has a number or a slug: 0.0267
    the same everywhere: 1.03e-05
    missing from other samples: 7.07e-05
    a job's address: 0.0211
    for applying, or of a logo: 0.0031
  description:
    prior: 0.0596
    in navigation: 0.000474
    in the footer: 0.000872
    among other records: 2.38e-05
    in a menu: 0.00332
    in a long menu: 0.000318
    in a list of like links: 0.00137
    on a control: 0.00111
    hidden: 0.0102
    in a dialog: 0.00215
    in the page's own data: 0.0039
    holds the page's prose: 0.158
    holds the section headings: 0.0223
    holds the typical phrases: 0.0429
    full of links: 5.84e-05
    holds the site's furniture: 0.000819
    holds a menu: 0.00324
    starts amid the prose: 0.00652
    starts with prose: 0.00903
    ends with prose: 0.00996
    wraps a tighter block: 0.0103
    continues outside: 0.0093
    holds the name: 0.00205
    holds navigation: 0.00144
    holds other records: 0.000921
    holds a form: 0.00533
    before the name: 0.000847
    a run of siblings: 0.00183
    as long as declared: 0.0553
    named a description: 0.0136
    named content: 0.0185
    short: 0.00163
    the same everywhere: 0.000511
    missing from other samples: 0.000126
    declared: 0.00756
    named a job's description: 0.0404
    labelled: 0.0277
    holds the prose about the job: 0.337
    holds the headings about the job: 0.0629
    starts with a box about something else: 0.0042
    ends with a box about something else: 0.00148
    ends with a section about something else: 0.00532
    starts with short lines: 0.00439
    holds labelled particulars: 0.00103
    in a row: 0.0736
    about the company or the law: 0.00482
  detail:
    prior: 0.085
    has a name: 0.0435
    has a body: 0.0119
    has other fields: 0.0468
    declares one record: 0.4
    has section headings: 0.119
    has typical phrases: 0.00978
    shows no sign of the kind: 0.0121
    has both headings and phrases: 0.0264
    offers the action: 0.136
    named in its title: 0.01
    titled as a list: 0.00252
    named as a list: 0.00216
    its name is of the kind: 0.0458
    its name is the main heading: 0.00758
    only in the page's own data: 0.0101
    any page: 6.04e-05
    a person gave the page: 0.0654
    has some of an advert's words: 0.00998
    has many of an advert's words: 0.0851
    is dense with an advert's words: 0.0293
    has labelled particulars: 0.009
    states a kind of employment: 0.0172
    states pay: 0.00943
    states a deadline: 0.0142
    has words of other subjects: 0.000104
    headed as another subject: 0.000484
    on a page about another subject: 0.00292
    titled as another subject: 0.000819
    headed by a sentence: 0.0103
    its name is one of a list: 0.000844
    a row that is shown beside its list: 0.00167
    its name is a link: 0.00498
    its name is a link, and it says little: 0.00288
    its body is full of links: 0.00033
    has a long body: 0.0146
    on a site of jobs: 0.0931
    its name has a gender mark: 0.0844
    its name has a title's mark: 0.00995
    among several whole postings: 0.000159
    has pairs of labels and values: 0.0296
    its body is much of the page: 0.0278
    its name leads its title: 0.00914
    has a place: 0.0116
    given, and with no sign of the kind: 0.094
    given, and with a long body: 0.0238
    given, and named in its title: 0.011
    given, and with pairs: 0.00973
    given, and headed by its name: 0.00885
  listing:
    prior: 0.00818
    rows have names: 0.109
    names are of the kind: 0.11
    rows have links: 0.00998
    rows have other fields: 0.322
    many rows: 0.0305
    much of the page: 0.102
    links of the kind: 0.0354
    titled as a list: 0.0569
    under a heading of the kind: 0.0159
    one row under a heading of the kind: 0.0815
    marked up as the kind: 0.0266
    nothing says what it lists: 0.00146
    names of lists: 3.82e-05
    after the page's own record: 5.33e-05
    beside a full text of the kind: 0.0102
    one row: 0.000399
    holds the page's title: 0.000182
    each holds a menu: 0.000603
    long rows: 0.0011
    unlike each other: 0.000222
    copies of each other: 0.00164
    few rows: 0.0102
    nothing but names: 0.00767
    in navigation: 9.17e-05
    in the footer: 0.000435
    beside the main record: 0.000125
    hidden: 0.00131
    says that it has nothing: 0.00477
    only in the page's own data: 0.000294
    only declared: 6.08e-05
    any page: 5.37e-05
    a person gave the page: 0.0219
    headed as another subject: 0.000481
    titled as another subject: 0.00647
    its names have gender marks: 0.22
    each row is a whole posting: 0.78
    rows have several columns: 0.0121
    links of one make: 0.0427
    numbered links: 0.0295
    short names: 0.00125
    before a pager: 0.0218
    in an aside: 0.00286
    rows have places: 0.0351
    rows have dates: 0.014
    rows have a kind of employment: 0.0566
    given, and nothing says what it lists: 0.183
    given, and with links of one make: 0.0152
    given, and with several columns: 0.0191
    given, and much of the page: 0.0115
