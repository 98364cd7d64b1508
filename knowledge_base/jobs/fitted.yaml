# Written by tools/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.123
    in navigation: 0.000474
    in the footer: 0.00105
    among other records: 1.96e-05
    in a menu: 0.00279
    in a long menu: 0.000362
    in a list of like links: 0.00113
    on a control: 0.00108
    hidden: 0.00215
    in a dialog: 0.00205
    in a tooltip: 0.00525
    in the page's own data: 0.00418
    a word of the interface: 0.000181
    itself a label: 0.00018
    in an attribute: 0.00142
    part of a text: 0.000583
    cut at a comma: 0.00377
    several elements: 0.0037
    unlike elements: 0.0054
    something else at its edge: 0.00317
    the same element at each one's edge: 0.00245
    holds a badge: 0.00349
    several lines: 0.00114
    holds a label: 0.00105
    the term of a pair: 0.00171
    holds a control: 0.00288
    joins several things: 0.00496
    a sentence: 0.000934
    in a line of prose: 0.00938
    missing from other samples: 3.29e-05
    in very few samples: 0.000345
    the main heading: 0.0424
    a heading: 0.0238
    just above the prose: 0.0423
    below the start of the prose: 0.00337
    a heading above the prose: 0.0181
    beside the data's longest text: 0.0627
    the first heading: 0.0158
    large: 0.038
    a link on the record's own page: 0.00219
    bold: 0.0175
    in the page's title: 0.166
    a part of the page's title: 0.00989
    leads the page's title: 0.0122
    the site's name: 0.00047
    like the host name: 0.000892
    spelled out in the address: 0.0663
    as the page declares it: 0.253
    not as the page declares it: 0.00176
    in the head: 0.00408
    named a title: 0.0653
    inside a title: 0.0181
    a row's link: 0.0602
    a row's heading: 0.038
    first in its row: 0.0231
    cut short: 0.00113
    repeats the text without its extras: 0.0204
    the main heading that leads the page's title: 0.00983
    a sentence as both heading and title: 0.102
    long, as both heading and title: 0.078
    long, without capitals: 0.158
    a row's link that reads as a sentence: 0.0287
    a badge: 0.00543
    a text in full: 0.188
    very long: 0.00715
    the same everywhere: 0.000343
    repeats much: 0.00286
    names an occupation: 0.551
    names an occupation, on its own page: 0.0106
    before the employer's name: 0.0847
    names who is hiring: 0.000967
    ends with a link: 0.00267
    ends with a lead-in: 0.00047
    goes on to name the employer: 0.00376
    like the site's name: 0.00148
    firmly labelled: 0.054
    starts in lower case: 0.00199
    very short: 0.00177
    of a title's length: 0.0216
    the row's longest link: 0.0399
    each row has its own link: 0.0435
    a column with known occupations: 0.0718
    the main heading, as in the page's title: 0.0114
    stated twice: 0.0134
    differs between samples: 0.0608
    describes a picture: 0.00534
    a title's key in data: 0.0244
    a date: 0.00211
    money: 0.00194
    a labelled value: 0.00763
    has a title's mark: 0.0104
    has a gender mark: 0.157
    labelled: 0.12
    declared: 0.222
    named a job title: 0.113
    named something else: 0.00131
    a label or heading: 9.78e-05
    has a section's word: 0.0033
    names a list of jobs: 0.00186
    a company: 0.00148
    a place: 0.000408
    a kind of employment: 0.0004
    labelled as something else: 0.00536
    has a label's word: 0.00854
    a slug: 0.000488
    ends in a count: 0.00196
  company:
    prior: 0.00496
    in navigation: 0.00036
    among other records: 1.9e-05
    in a menu: 0.00289
    in a long menu: 0.00103
    on a control: 0.00161
    hidden: 0.00403
    in a dialog: 0.00192
    in a tooltip: 0.00522
    in the page's own data: 0.00683
    a word of the interface: 0.000124
    itself a label: 0.000169
    in an attribute: 0.00468
    part of a text: 0.00606
    cut at a comma: 0.000817
    several elements: 0.00291
    unlike elements: 0.00379
    something else at its edge: 0.0029
    the same element at each one's edge: 0.00415
    holds a badge: 0.00524
    several lines: 0.00194
    holds a label: 0.000874
    the term of a pair: 0.00148
    holds a control: 0.00284
    a sentence: 0.000523
    in a line of prose: 0.00242
    a question or a cry: 0.00187
    missing from other samples: 5.22e-05
    in very few samples: 0.000364
    beside the name: 0.00985
    near the name: 0.028
    far from the name: 0.00666
    inside the body: 0.00261
    after the body: 0.00465
    among the particulars: 0.0119
    well before the name: 0.00687
    inside a sentence: 0.00142
    holds a colon: 0.00108
    follows a colon: 0.00993
    goes on after a dash: 0.00109
    has a whole value: 0.0397
    says less than another wording: 0.00251
    named so in another place: 0.0523
    a piece of the name: 8.32e-05
    already another field: 0.000343
    as the page declares it: 0.198
    not as the page declares it: 0.00104
    in the head: 0.0283
    in a row: 0.105
    unlike the others in its place: 0.0037
    more like a later field: 0.00215
    a label: 0.000133
    ends with a button's words: 0.00144
    a button or heading: 0.000189
    labelled as something else: 0.00158
    firmly labelled as something else: 0.000673
    firmly labelled in unknown words: 0.00631
    a row's first text: 0.01
    has a legal form: 0.295
    has a company's word: 0.0686
    labelled: 0.183
    firmly labelled: 0.0533
    firmly labelled, after the body: 0.00992
    straight after the name: 0.0536
    straight before the place: 0.0217
    beside the name on a board: 0.0531
    the name of an employer's site: 0.0603
    thrice the name of an employer's site: 0.0096
    the logo of an employer's site: 0.00936
    the publisher of an employer's site: 0.0172
    in the title of an employer's site: 0.00961
    the name of a board: 0.000904
    the publisher of a board: 0.000762
    the publisher, where another employer is named: 0.00835
    a logo in the navigation: 0.0259
    the copyright in an employer's footer: 0.0179
    the author of the page: 0.0414
    named so by a label that it holds: 0.00143
    a web site's name: 0.00225
    on a board: 0.00999
    a link near the name: 0.0148
    a proper name: 0.0638
    a short name without capitals: 0.037
    beside a picture of that name: 0.0918
    a link of its own in the row: 0.0114
    a column with legal forms: 0.0293
    straight after the name in a row: 0.0178
    first in its row: 0.0191
    repeats much: 0.00301
    a region's code: 0.0009
    names a part of the site: 0.00337
    has a label's word: 0.00221
    a person's name: 0.00212
    after a lead-in in the heading: 0.0169
    announces the title: 0.0674
    a town and its region: 0.00276
    a reference number: 0.000353
    follows a lead-in: 0.088
    declared: 0.25
    named a company: 0.049
    inside a company: 0.0531
    named a name: 0.0276
    named a logo: 0.00989
    named something else: 0.00146
    by a company's icon: 0.0642
    links to a company: 0.103
    in the page's title: 0.098
    a part of the page's title: 0.00985
    the site's name: 0.01
    like the host name: 0.0192
    spelled out in the address: 0.0213
    named in the body: 0.0524
    named in full in the body: 0.0239
    after the title in the page's title: 0.018
    speaks in the body: 0.0133
    holds the copyright: 0.0755
    an institution that holds the copyright: 0.0287
    holds the copyright and not in the body: 0.000878
    without the word logo or careers: 0.0415
    the site's name and not in the body: 0.000923
    the host's name and not in the body: 0.00161
    at the top of the page: 0.0334
    stated twice: 0.0138
    a heading: 0.0369
    starts in lower case: 0.00153
    no letters: 9.78e-06
    starts with a number: 0.00138
    long: 0.00102
    names an occupation: 0.00104
    names a list of jobs: 0.000669
    a department or skill: 0.00043
    a place: 0.000374
    a kind of employment: 0.000243
    a date: 0.000471
    the same in every row: 0.00186
    differs between samples: 0.0723
  location:
    prior: 0.00639
    in navigation: 0.000448
    in the footer: 0.00146
    among other records: 4.08e-05
    in a menu: 0.0102
    in a list of like links: 0.00168
    on a control: 0.00222
    hidden: 0.00373
    in a dialog: 0.00179
    in a tooltip: 0.00758
    in the page's own data: 0.00409
    a word of the interface: 0.000161
    itself a label: 0.000164
    in an attribute: 0.000514
    part of a text: 0.00226
    cut at a comma: 0.00108
    several elements: 0.0108
    unlike elements: 0.00475
    something else at its edge: 0.000889
    the same element at each one's edge: 0.0111
    holds a badge: 0.0051
    holds a tooltip: 0.00489
    several lines: 0.00509
    holds a label: 0.000957
    the term of a pair: 0.00151
    holds hidden text: 0.00193
    holds a control: 0.00255
    joins several things: 0.00254
    a sentence: 0.000366
    a question or a cry: 0.00153
    missing from other samples: 5.65e-05
    in very few samples: 0.000326
    beside the name: 0.0266
    near the name: 0.0594
    far from the name: 0.00428
    inside the body: 0.00178
    after the body: 0.00193
    among the particulars: 0.0546
    well before the name: 0.00543
    inside a sentence: 0.00142
    holds a colon: 0.00155
    follows a colon: 0.024
    goes on after a dash: 0.000741
    has a whole value: 0.0397
    says less than another wording: 0.00251
    named so in another place: 0.0405
    a piece of the name: 0.00076
    already another field: 0.000328
    as the page declares it: 0.103
    not as the page declares it: 0.00291
    in the head: 0.00841
    in a row: 0.0745
    unlike the others in its place: 0.0037
    more like a later field: 0.00127
    a label: 0.00015
    ends with a button's words: 0.00104
    labelled as something else: 0.00209
    firmly labelled as something else: 0.000672
    firmly labelled in unknown words: 0.0102
    a row's first text: 0.00408
    names a place: 0.125
    is all places: 0.057
    names a city: 0.0324
    only a country: 0.0014
    spelled like a town: 0.0186
    a short name without capitals: 0.028
    a column with known places: 0.0597
    a column in which values recur: 0.0681
    a count of places: 0.00163
    a part of what is named a location: 0.00394
    declared, and shown nowhere: 0.00548
    declared as the country: 0.0188
    labelled, over several lines: 0.00997
    firmly labelled in the body: 0.0125
    starts in lower case: 0.00179
    has a flag: 0.0794
    says remote: 0.0908
    only a way of working: 0.00653
    has an address word: 0.0249
    town and region: 0.063
    labelled: 0.172
    declared: 0.014
    firmly labelled: 0.0293
    postcode and town: 0.198
    a place in brackets: 0.053
    like the site's name: 0.00473
    labelled as the region: 0.00138
    firmly labelled, after the body: 0.0237
    announces the title: 0.000181
    declared as the region or the street: 0.00101
    named a location: 0.0494
    inside a location: 0.00985
    named something else: 0.00237
    by a map pin: 0.066
    links to a map or place: 0.0373
    in the page's title: 0.0691
    holds its label: 0.00235
    has a department's word: 0.00138
    cut short: 0.0101
    starts with a stray sign: 0.00245
    a piece of a longer place: 0.00071
    has a legal form: 0.000414
    has a company's word: 0.00303
    only a street: 0.000803
    street and number: 0.0194
    names an occupation: 0.00143
    names a list of jobs: 0.000621
    a kind of employment: 0.000767
    a department or skill: 0.00128
    a date: 0.000487
    money: 0.000532
    no letters: 9.53e-06
    long: 0.00301
  date_posted:
    prior: 0.118
    in navigation: 0.000369
    in the footer: 0.00113
    among other records: 1.19e-05
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000346
    on a control: 0.00111
    hidden: 0.0028
    in a dialog: 0.00192
    in a tooltip: 0.00534
    in the page's own data: 0.00488
    a word of the interface: 0.000184
    itself a label: 0.000186
    in an attribute: 0.000898
    part of a text: 0.00382
    cut at a comma: 0.00193
    several elements: 0.00483
    unlike elements: 0.00563
    something else at its edge: 0.00306
    the same element at each one's edge: 0.00456
    holds a badge: 0.00522
    several lines: 0.00231
    holds a label: 0.0011
    the term of a pair: 0.00177
    holds hidden text: 0.00195
    holds a control: 0.00289
    joins several things: 0.0033
    a sentence: 0.000539
    in a line of prose: 0.00153
    a question or a cry: 0.00192
    missing from other samples: 2.17e-05
    in very few samples: 0.000272
    beside the name: 0.0154
    near the name: 0.0606
    far from the name: 0.00474
    inside the body: 0.0101
    after the body: 0.0028
    among the particulars: 0.0325
    well before the name: 0.01
    inside a sentence: 0.00061
    follows a colon: 0.00979
    goes on after a dash: 0.00113
    has a whole value: 0.0243
    says less than another wording: 0.00251
    named so in another place: 0.0293
    a piece of the name: 0.000965
    already another field: 1.38e-05
    as the page declares it: 0.142
    not as the page declares it: 0.00334
    in the head: 0.00572
    in a row: 0.114
    unlike the others in its place: 0.00248
    more like a later field: 0.00712
    a label: 0.000177
    ends with a button's words: 0.00168
    labelled as something else: 0.00377
    firmly labelled as something else: 0.000432
    firmly labelled in unknown words: 0.0057
    a row's first text: 0.0101
    in a meta element: 0.00259
    a time element: 0.0319
    by a clock or calendar: 0.0163
    a date: 0.082
    labelled: 0.166
    firmly labelled: 0.037
    declared: 0.272
    named posted: 0.054
    counted back, after the body: 0.0183
    named a date: 0.021
    named another date: 0.000398
    later from row to row: 4.34e-05
    earlier from row to row: 0.0278
    in no order from row to row: 0.00212
    after another date: 0.00134
    the earliest date: 0.0119
    the end of a range: 0.000489
    counted back from today: 0.0982
    a deadline: 0.000475
    a start or an end: 0.000238
    another date: 0.000427
  valid_through:
    prior: 0.0666
    in navigation: 0.000451
    in the footer: 0.00108
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000877
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00191
    in a tooltip: 0.00534
    in the page's own data: 0.00435
    a word of the interface: 0.000184
    itself a label: 0.000186
    in an attribute: 0.00281
    part of a text: 0.00872
    cut at a comma: 0.00213
    several elements: 0.00519
    unlike elements: 0.00606
    something else at its edge: 0.00306
    the same element at each one's edge: 0.00476
    holds a badge: 0.00536
    several lines: 0.00231
    holds a label: 0.00109
    the term of a pair: 0.00177
    holds a control: 0.00289
    joins several things: 0.00344
    a sentence: 0.000539
    in a line of prose: 0.0041
    a question or a cry: 0.00192
    missing from other samples: 0.000158
    in very few samples: 0.000355
    beside the name: 0.0223
    near the name: 0.0627
    far from the name: 0.0038
    inside the body: 0.00871
    after the body: 0.00407
    among the particulars: 0.0216
    well before the name: 0.00553
    inside a sentence: 0.00138
    holds a colon: 0.00193
    follows a colon: 0.0264
    goes on after a dash: 0.00113
    has a whole value: 0.0758
    says less than another wording: 0.00251
    named so in another place: 0.0282
    a piece of the name: 0.000965
    already another field: 5.61e-05
    as the page declares it: 0.131
    not as the page declares it: 0.00337
    in the head: 0.00577
    in a row: 0.136
    unlike the others in its place: 0.00377
    more like a later field: 0.00225
    a label: 0.000177
    ends with a button's words: 0.00172
    firmly labelled as something else: 0.000786
    firmly labelled in unknown words: 0.0075
    a row's first text: 0.00834
    in a meta element: 0.00371
    a time element: 0.0395
    by a clock or calendar: 0.0189
    labelled: 0.744
    declared: 0.822
    named a deadline: 0.654
    firmly labelled: 0.026
    a date: 0.0494
    later from row to row: 0.197
    after another date: 0.0257
    the earliest date: 0.00414
    another date: 0.00034
    named another date: 9.6e-05
  salary:
    prior: 0.127
    in navigation: 0.000451
    in the footer: 0.00105
    among other records: 1.31e-05
    in a menu: 0.00274
    in a long menu: 0.000348
    in a list of like links: 0.000473
    on a control: 0.00116
    hidden: 0.00283
    in a tooltip: 0.00534
    in the page's own data: 0.00431
    a word of the interface: 0.000184
    itself a label: 0.000186
    in an attribute: 0.000882
    part of a text: 0.00318
    cut at a comma: 0.00192
    several elements: 0.0101
    unlike elements: 0.00605
    something else at its edge: 0.00306
    the same element at each one's edge: 0.0101
    holds a badge: 0.00536
    several lines: 0.00584
    holds a label: 0.00254
    the term of a pair: 0.00177
    holds a control: 0.00289
    joins several things: 0.00734
    a sentence: 0.000539
    in a line of prose: 0.00549
    a question or a cry: 0.00192
    missing from other samples: 0.0011
    in very few samples: 0.000477
    beside the name: 0.051
    near the name: 0.0511
    far from the name: 0.00234
    inside the body: 0.00417
    after the body: 0.00182
    among the particulars: 0.00971
    well before the name: 0.00235
    inside a sentence: 0.000833
    holds a colon: 0.00424
    follows a colon: 0.00984
    goes on after a dash: 0.00113
    has a whole value: 0.0723
    says less than another wording: 0.00108
    named so in another place: 0.0444
    already another field: 0.00269
    as the page declares it: 0.0571
    in the head: 0.00582
    in a row: 0.158
    unlike the others in its place: 0.00668
    more like a later field: 0.00225
    a label: 0.000177
    ends with a button's words: 0.00172
    labelled as something else: 0.00712
    firmly labelled as something else: 0.000715
    firmly labelled in unknown words: 0.00802
    a row's first text: 0.00823
    money: 0.143
    labelled: 0.0675
    firmly labelled: 0.0121
    declared: 0.241
    named a salary: 0.128
    named a salary, and rare: 0.0122
    inside a salary: 0.0128
    by a money icon: 0.065
    a range: 0.0769
    one figure inside the body: 0.0027
    the sentence speaks of pay: 0.0731
    a range in a sentence on pay: 0.0418
    firmly labelled in the body: 0.0141
    says that it is not stated: 0.0661
    other money: 0.00191
    the same in every row: 0.00126
  employment_type:
    prior: 0.124
    in navigation: 0.000445
    in the footer: 0.00152
    among other records: 2.35e-05
    in a menu: 0.00318
    in a long menu: 0.000327
    in a list of like links: 0.00079
    on a control: 0.000634
    hidden: 0.00281
    in a dialog: 0.00195
    in a tooltip: 0.00534
    in the page's own data: 0.00467
    a word of the interface: 0.00018
    itself a label: 0.000167
    in an attribute: 0.00193
    part of a text: 0.00321
    cut at a comma: 0.0103
    several elements: 0.0101
    unlike elements: 0.0101
    something else at its edge: 0.00303
    the same element at each one's edge: 0.00496
    holds a badge: 0.00535
    several lines: 0.00191
    holds a label: 0.00107
    the term of a pair: 0.00147
    holds a control: 0.00284
    joins several things: 0.00344
    a sentence: 0.00067
    in a line of prose: 0.00692
    a question or a cry: 0.00192
    missing from other samples: 0.000155
    in very few samples: 0.00218
    beside the name: 0.0126
    near the name: 0.0697
    far from the name: 0.00237
    inside the body: 0.00282
    after the body: 0.00453
    among the particulars: 0.0227
    well before the name: 0.00554
    inside a sentence: 0.00118
    holds a colon: 0.00192
    follows a colon: 0.0169
    goes on after a dash: 0.00323
    has a whole value: 0.0703
    says less than another wording: 0.00251
    named so in another place: 0.0317
    a piece of the name: 0.00118
    already another field: 0.000404
    as the page declares it: 0.0756
    not as the page declares it: 0.00236
    in the head: 0.00586
    in a row: 0.156
    unlike the others in its place: 0.00634
    more like a later field: 0.00225
    a label: 0.00232
    ends with a button's words: 0.00172
    labelled as something else: 0.0039
    firmly labelled as something else: 0.000747
    firmly labelled in unknown words: 0.00689
    a row's first text: 0.00834
    yes or no to its label: 0.609
    is a kind of employment: 0.207
    labelled: 0.0334
    firmly labelled: 0.0504
    declared: 0.0284
    named so: 0.0553
    by a briefcase or clock: 0.073
    names an occupation: 0.00221
    picked out of a text: 0.000356
    one of several words: 0.00593
  workplace:
    prior: 0.0686
    in navigation: 0.000451
    in the footer: 0.0011
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000881
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00196
    in a tooltip: 0.00534
    in the page's own data: 0.00439
    a word of the interface: 0.00022
    itself a label: 0.000186
    in an attribute: 0.00196
    part of a text: 0.00597
    cut at a comma: 0.00213
    several elements: 0.00524
    unlike elements: 0.00611
    something else at its edge: 0.00306
    the same element at each one's edge: 0.00478
    holds a badge: 0.00536
    several lines: 0.00232
    holds a label: 0.00109
    the term of a pair: 0.00177
    holds a control: 0.00289
    joins several things: 0.00344
    a sentence: 0.000539
    in a line of prose: 0.0041
    a question or a cry: 0.00192
    missing from other samples: 0.00119
    in very few samples: 0.00149
    beside the name: 0.0267
    near the name: 0.0427
    far from the name: 0.00389
    inside the body: 0.00327
    after the body: 0.00414
    among the particulars: 0.0235
    well before the name: 0.0057
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00113
    has a whole value: 0.0864
    says less than another wording: 0.00251
    named so in another place: 0.0282
    a piece of the name: 0.000965
    already another field: 0.00071
    as the page declares it: 0.131
    not as the page declares it: 0.00338
    in the head: 0.00577
    in a row: 0.134
    unlike the others in its place: 0.00467
    more like a later field: 0.00225
    a label: 0.00443
    ends with a button's words: 0.00172
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000792
    firmly labelled in unknown words: 0.00629
    a row's first text: 0.00834
    yes or no to its label: 0.651
    is a way of working: 0.293
    labelled: 0.18
    declared: 0.181
    picked out of a text: 0.000671
  experience:
    prior: 0.0294
    in navigation: 0.000451
    in the footer: 0.0011
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000877
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00196
    in a tooltip: 0.00534
    in the page's own data: 0.00439
    a word of the interface: 0.000184
    itself a label: 0.000186
    in an attribute: 0.00196
    part of a text: 0.00348
    cut at a comma: 0.00213
    several elements: 0.00532
    unlike elements: 0.0062
    something else at its edge: 0.00306
    the same element at each one's edge: 0.00476
    holds a badge: 0.00536
    several lines: 0.00231
    holds a label: 0.00109
    the term of a pair: 0.00177
    holds a control: 0.00289
    joins several things: 0.00344
    a sentence: 0.000539
    in a line of prose: 0.0041
    a question or a cry: 0.00192
    missing from other samples: 0.000167
    in very few samples: 0.000373
    beside the name: 0.0223
    near the name: 0.0387
    far from the name: 0.00387
    inside the body: 0.000545
    after the body: 0.00412
    among the particulars: 0.0211
    well before the name: 0.0057
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00113
    has a whole value: 0.0397
    says less than another wording: 0.00251
    named so in another place: 0.0282
    a piece of the name: 0.000965
    already another field: 0.000412
    as the page declares it: 0.131
    not as the page declares it: 0.00338
    in the head: 0.00577
    in a row: 0.066
    unlike the others in its place: 0.0037
    more like a later field: 0.00225
    a label: 0.000177
    ends with a button's words: 0.00172
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000792
    firmly labelled in unknown words: 0.0062
    a row's first text: 0.00834
    labelled: 0.255
    firmly labelled: 0.0346
    firmly labelled in the body: 0.0894
    named something else: 0.00289
    declared: 0.339
    a date: 0.000322
    long: 0.00107
  education:
    prior: 0.0294
    in navigation: 0.000451
    in the footer: 0.0011
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000877
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00196
    in a tooltip: 0.00534
    in the page's own data: 0.00439
    a word of the interface: 0.000184
    itself a label: 0.000186
    in an attribute: 0.00196
    part of a text: 0.00348
    cut at a comma: 0.00213
    several elements: 0.00532
    unlike elements: 0.0062
    something else at its edge: 0.00306
    the same element at each one's edge: 0.00476
    holds a badge: 0.00536
    several lines: 0.00231
    holds a label: 0.00109
    the term of a pair: 0.00177
    holds a control: 0.00289
    joins several things: 0.00344
    a sentence: 0.000539
    in a line of prose: 0.0041
    a question or a cry: 0.00192
    missing from other samples: 0.000167
    in very few samples: 0.000373
    beside the name: 0.0223
    near the name: 0.0387
    far from the name: 0.00387
    inside the body: 0.000545
    after the body: 0.00412
    among the particulars: 0.0211
    well before the name: 0.0057
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00113
    has a whole value: 0.0397
    says less than another wording: 0.00251
    named so in another place: 0.0282
    a piece of the name: 0.000965
    already another field: 0.000412
    as the page declares it: 0.131
    not as the page declares it: 0.00338
    in the head: 0.00577
    in a row: 0.066
    unlike the others in its place: 0.0037
    more like a later field: 0.00225
    a label: 0.000177
    ends with a button's words: 0.00172
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000792
    firmly labelled in unknown words: 0.0062
    a row's first text: 0.00834
    labelled: 0.255
    declared: 0.339
    long: 0.00107
  openings:
    prior: 0.0294
    in navigation: 0.000451
    in the footer: 0.0011
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000877
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00196
    in a tooltip: 0.00534
    in the page's own data: 0.00439
    a word of the interface: 0.000184
    itself a label: 0.000186
    in an attribute: 0.00196
    part of a text: 0.00348
    cut at a comma: 0.00213
    several elements: 0.00532
    unlike elements: 0.0062
    something else at its edge: 0.00306
    the same element at each one's edge: 0.00476
    holds a badge: 0.00536
    several lines: 0.00231
    holds a label: 0.00109
    the term of a pair: 0.00177
    holds a control: 0.00289
    joins several things: 0.00344
    a sentence: 0.000539
    in a line of prose: 0.0041
    a question or a cry: 0.00192
    missing from other samples: 0.000167
    in very few samples: 0.000373
    beside the name: 0.0223
    near the name: 0.0387
    far from the name: 0.00387
    inside the body: 0.00327
    after the body: 0.00412
    among the particulars: 0.0211
    well before the name: 0.0057
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00113
    has a whole value: 0.0397
    says less than another wording: 0.00251
    named so in another place: 0.0282
    a piece of the name: 0.000965
    already another field: 0.000412
    as the page declares it: 0.131
    not as the page declares it: 0.00338
    in the head: 0.00577
    in a row: 0.066
    unlike the others in its place: 0.0037
    more like a later field: 0.00225
    a label: 0.000177
    ends with a button's words: 0.00172
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000792
    firmly labelled in unknown words: 0.0062
    a row's first text: 0.00834
    labelled: 0.606
    declared: 0.822
  skills:
    prior: 0.0294
    in navigation: 0.000451
    in the footer: 0.0011
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000877
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00196
    in a tooltip: 0.00534
    in the page's own data: 0.00439
    a word of the interface: 0.000184
    itself a label: 0.000186
    in an attribute: 0.00196
    part of a text: 0.00348
    cut at a comma: 0.00213
    several elements: 0.0319
    unlike elements: 0.0062
    something else at its edge: 0.00306
    the same element at each one's edge: 0.00476
    holds a badge: 0.00536
    several lines: 0.0115
    holds a label: 0.00109
    the term of a pair: 0.00177
    holds a control: 0.00289
    joins several things: 0.00344
    a sentence: 0.000539
    in a line of prose: 0.0041
    a question or a cry: 0.00192
    missing from other samples: 0.000167
    in very few samples: 0.000373
    beside the name: 0.0223
    near the name: 0.0387
    far from the name: 0.00387
    inside the body: 0.000109
    after the body: 0.00412
    among the particulars: 0.0211
    well before the name: 0.0057
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00113
    has a whole value: 0.0397
    says less than another wording: 0.00251
    named so in another place: 0.0282
    a piece of the name: 0.000965
    already another field: 0.000412
    as the page declares it: 0.131
    not as the page declares it: 0.00338
    in the head: 0.00577
    in a row: 0.066
    unlike the others in its place: 0.0037
    more like a later field: 0.00225
    a label: 0.000177
    ends with a button's words: 0.00172
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000792
    firmly labelled in unknown words: 0.0062
    a row's first text: 0.00834
    labelled: 0.0539
    long: 0.00213
  job_id:
    prior: 0.0294
    in navigation: 0.000451
    in the footer: 0.0011
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000877
    on a control: 0.00111
    hidden: 0.00282
    in a dialog: 0.00196
    in a tooltip: 0.00534
    in the page's own data: 0.00439
    a word of the interface: 0.000184
    itself a label: 0.000186
    in an attribute: 0.00196
    part of a text: 0.00348
    cut at a comma: 0.00213
    several elements: 0.00532
    unlike elements: 0.0062
    something else at its edge: 0.00306
    the same element at each one's edge: 0.00476
    holds a badge: 0.00536
    several lines: 0.00231
    holds a label: 0.00109
    the term of a pair: 0.00177
    holds a control: 0.00289
    joins several things: 0.00344
    a sentence: 0.000539
    in a line of prose: 0.0041
    a question or a cry: 0.00192
    missing from other samples: 0.000167
    in very few samples: 0.000373
    beside the name: 0.0223
    near the name: 0.0387
    far from the name: 0.00387
    inside the body: 0.00327
    after the body: 0.00412
    among the particulars: 0.0211
    well before the name: 0.0057
    inside a sentence: 0.00142
    follows a colon: 0.0169
    goes on after a dash: 0.00113
    has a whole value: 0.0397
    says less than another wording: 0.00251
    named so in another place: 0.0282
    a piece of the name: 0.000965
    already another field: 0.000412
    as the page declares it: 0.131
    not as the page declares it: 0.00338
    in the head: 0.00577
    in a row: 0.066
    unlike the others in its place: 0.0037
    more like a later field: 0.00225
    a label: 0.000177
    ends with a button's words: 0.00172
    labelled as something else: 0.00337
    firmly labelled as something else: 0.000792
    firmly labelled in unknown words: 0.0062
    a row's first text: 0.00834
    labelled: 0.339
    declared: 0.435
    repeats much: 9.51e-05
  url:
    prior: 0.0386
    the link of the name: 0.939
    a row's link: 0.591
    first link: 0.0166
    the row's longest link: 0.0182
    has a number or a slug: 0.0266
    repeats much: 0.000473
    missing from other samples: 8.65e-05
    a job's address: 0.0212
    for applying, or of a logo: 0.00318
  description:
    prior: 0.0708
    in navigation: 0.000451
    in the footer: 0.0011
    in a menu: 0.00336
    in a long menu: 0.000363
    in a list of like links: 0.000877
    on a control: 0.00111
    hidden: 0.0103
    in a dialog: 0.00196
    in a tooltip: 0.00534
    in the page's own data: 0.0043
    holds the page's prose: 0.0928
    holds little else: 0.349
    holds the section headings: 0.0426
    holds the typical phrases: 0.0628
    full of links: 0.000138
    holds the site's furniture: 0.00181
    holds a menu: 0.00221
    starts amid the prose: 0.00355
    starts with prose: 0.00976
    ends with prose: 0.00999
    wraps a tighter block: 0.0103
    continues outside: 0.0107
    holds navigation: 0.00465
    holds other records: 0.00103
    holds an aside: 0.00163
    holds a form: 0.00176
    before the name: 0.00203
    a run of siblings: 0.00227
    as long as declared: 0.0827
    named a description: 0.0172
    named content: 0.0168
    short: 0.000982
    missing from other samples: 5.13e-05
    declared: 0.0066
    named a job's description: 0.046
    holds the prose about the job: 0.307
    holds the headings about the job: 0.0794
    starts with a box about something else: 0.00478
    ends with a box about something else: 0.00111
    ends with a section about something else: 0.00522
    starts with short lines: 0.00411
    holds labelled particulars: 0.00102
    in a row: 0.0785
    about the company or the law: 0.00442
  detail:
    prior: 0.0397
    has a name: 0.177
    has a body: 0.00972
    has other fields: 0.0741
    declares one record: 0.355
    has section headings: 0.0439
    has typical phrases: 0.0277
    shows no sign of the kind: 0.0104
    has both headings and phrases: 0.0299
    offers the action: 0.0716
    named in its title: 0.00964
    titled as a list: 0.0102
    named as a list: 0.0013
    its name is of the kind: 0.127
    its name is the main heading: 0.00801
    says that it has nothing: 0.00216
    only in the page's own data: 0.01
    its body has list items: 0.00998
    its body holds a list of links: 0.00512
    a list of links comes before its body: 0.00175
    its address spells its name: 0.00989
    its address is numbered: 0.0105
    any page: 2.42e-05
    a person gave the page: 0.145
    has some of an advert's words: 0.0111
    has many of an advert's words: 0.0572
    is dense with an advert's words: 0.00988
    has labelled particulars: 0.0135
    states a kind of employment: 0.0375
    states pay: 0.0118
    states a deadline: 0.0163
    has words of other subjects: 0.00043
    headed as another subject: 0.000673
    on a page about another subject: 0.00377
    titled as another subject: 0.000613
    headed by a sentence: 0.00742
    its name is one of a list: 0.000471
    a row that is shown beside its list: 0.000678
    its name is a link: 0.0102
    its name is a link, and it says little: 0.000761
    its body is full of links: 0.000903
    has a long body: 0.014
    on a site of jobs: 0.0255
    its name has a gender mark: 0.0705
    its name has a title's mark: 0.00976
    among several whole postings: 0.000144
    has pairs of labels and values: 0.00986
    its body is much of the page: 0.00936
    its name leads its title: 0.00862
    has a place: 0.015
    given, and with no sign of the kind: 0.178
    given, and says that it has nothing: 0.00262
    given, and with list items: 0.0301
    given, and named as a list: 0.00652
    given, and with a long body: 0.0178
    given, and named in its title: 0.00994
    given, and with pairs: 0.0102
    given, and headed by its name: 0.00917
  listing:
    prior: 0.0124
    rows have names: 0.0831
    names are of the kind: 0.24
    rows have links: 0.00977
    rows have other fields: 0.267
    many rows: 0.0728
    much of the page: 0.0493
    links of the kind: 0.068
    titled as a list: 0.0463
    under a heading of the kind: 0.0219
    one row under a heading of the kind: 0.25
    marked up as the kind: 0.0151
    nothing says what it lists: 0.000979
    names of lists: 4.46e-05
    after the page's own record: 0.000299
    beside a full text of the kind: 0.0108
    after the text that the page is titled for: 0.000324
    links that extend the page's address: 0.0265
    links like the page's own address: 0.000243
    under the main heading: 0.00789
    in the main element: 0.00988
    names that the page declares: 0.0306
    one row: 0.000645
    holds the page's title: 0.000167
    each holds a menu: 0.000161
    long rows: 0.00126
    unlike each other: 0.000349
    copies of each other: 0.000579
    few rows: 0.00272
    names are sentences: 9.56e-05
    nothing but names: 0.00322
    in navigation: 8.37e-05
    in the footer: 0.000549
    beside the main record: 8.32e-05
    hidden: 0.00134
    says that it has nothing: 0.00413
    only in the page's own data: 0.00205
    only declared: 0.000233
    any page: 7.37e-05
    a person gave the page: 0.044
    headed as another subject: 0.000325
    titled as another subject: 0.00227
    its names have gender marks: 0.144
    each row is a whole posting: 0.416
    rows have several columns: 0.0099
    links of one make: 0.0154
    numbered links: 0.0142
    short names: 0.000773
    names are departments: 0.000867
    names are places: 0.000873
    names are labels or headings: 0.000232
    before a pager: 0.0305
    in an aside: 0.00254
    rows have places: 0.0452
    rows have dates: 0.0195
    rows have a kind of employment: 0.011
    given, and nothing says what it lists: 0.209
    given, and says that it has nothing: 0.0038
    rows have an employer: 0.00972
    given, and with several columns: 0.0194
    given, and much of the page: 0.0148
