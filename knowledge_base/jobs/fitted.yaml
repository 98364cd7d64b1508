# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0974
    in navigation: 0.000482
    in the footer: 0.00104
    among other records: 2.32e-05
    in a menu: 0.00191
    in a list of like links: 0.00113
    on a control: 0.00103
    in a dialog: 0.00226
    in the page's own data: 0.0044
    a word of the interface: 0.000178
    itself a label: 0.000182
    in an attribute: 0.0022
    part of a text: 0.000627
    cut at a comma: 0.00468
    several elements: 0.00198
    several lines: 0.000994
    holds a label: 0.000639
    joins several things: 0.004
    a sentence: 0.0006
    in a line of prose: 0.00523
    a question or a cry: 0.00176
    missing from other samples: 3.18e-05
    the main heading: 0.0376
    a heading: 0.0617
    just above the prose: 0.0491
    below the start of the prose: 0.00346
    a heading above the prose: 0.0127
    beside the data's longest text: 0.0871
    the first heading: 0.0325
    a link on the record's own page: 0.00212
    bold: 0.0164
    in the page's title: 0.111
    a part of the page's title: 0.00975
    leads the page's title: 0.0309
    the site's name: 0.000455
    like the host name: 0.000849
    spelled out in the address: 0.0377
    as the page declares it: 0.134
    not as the page declares it: 0.00248
    in the head: 0.00282
    named a title: 0.0525
    inside a title: 0.021
    a row's link: 0.0917
    a row's heading: 0.0225
    first in its row: 0.0142
    cut short: 0.00106
    a text in full: 0.156
    very long: 0.00112
    repeats much: 0.00224
    names an occupation: 0.617
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0641
    announced by the employer: 0.115
    names who is hiring: 0.000821
    ends with a link: 0.00292
    goes on to name the employer: 0.00186
    like the site's name: 0.00119
    firmly labelled: 0.0349
    starts in lower case: 0.00218
    ends like a list's item: 0.00096
    has a title's mark: 0.0202
    has a gender mark: 0.157
    labelled: 0.107
    declared: 0.297
    named a job title: 0.0549
    named something else: 0.00161
    a label or heading: 9.68e-05
    has a section's word: 0.00432
    names a list of jobs: 0.00105
    a company: 0.00168
    a place: 0.00044
    a kind of employment: 0.000453
    labelled as something else: 0.00385
    ends in a count: 0.00188
  company:
    prior: 0.0113
    in navigation: 0.000487
    in the footer: 0.00141
    among other records: 2.35e-05
    of one of several declared records: 0.000308
    in a menu: 0.00126
    in a list of like links: 0.00113
    on a control: 0.00128
    hidden: 0.00181
    in a dialog: 0.00215
    in the page's own data: 0.00486
    a word of the interface: 0.000147
    itself a label: 0.000179
    in an attribute: 0.0101
    part of a text: 0.00541
    cut at a comma: 0.00151
    several elements: 0.00178
    several lines: 0.00156
    holds a label: 0.000648
    joins several things: 0.00306
    in a line of prose: 0.00479
    a question or a cry: 0.00179
    missing from other samples: 8.27e-05
    in very few samples: 0.000529
    beside the name: 0.014
    near the name: 0.0303
    far from the name: 0.00416
    inside the body: 0.00205
    after the body: 0.00192
    among the particulars: 0.0124
    well before the name: 0.00493
    inside a sentence: 0.00155
    holds a colon: 0.00163
    follows a colon: 0.0255
    goes on after a dash: 0.000945
    has a whole value: 0.0385
    a piece of the name: 9.65e-05
    already another field: 0.000349
    as the page declares it: 0.114
    not as the page declares it: 0.00257
    in the head: 0.00735
    in a row: 0.0784
    unlike the others in its place: 0.0041
    a label: 0.000129
    ends with a button's words: 0.00177
    a button or heading: 0.000184
    labelled as something else: 0.00545
    firmly labelled as something else: 0.000734
    has a legal form: 0.173
    has a company's word: 0.0394
    labelled: 0.207
    firmly labelled: 0.0285
    straight after the name: 0.0551
    straight before the place: 0.0245
    beside the name on a board: 0.0204
    the name of an employer's site: 0.0462
    thrice the name of an employer's site: 0.0123
    the logo of an employer's site: 0.0358
    the publisher of an employer's site: 0.0233
    in the title of an employer's site: 0.0099
    the name of a board: 0.000881
    the publisher of a board: 0.000836
    on a board: 0.0121
    a link near the name: 0.0106
    a proper name: 0.0865
    a person's name: 0.003
    after a lead-in in the heading: 0.0331
    announces the title: 0.0645
    a town and its region: 0.00348
    a reference number: 0.000342
    follows a lead-in: 0.0614
    declared: 0.775
    named a company: 0.127
    inside a company: 0.0285
    named a name: 0.0112
    named a logo: 0.0148
    named something else: 0.000698
    by a company's icon: 0.0451
    links to a company: 0.127
    in the page's title: 0.0979
    a part of the page's title: 0.0112
    the site's name: 0.0103
    like the host name: 0.0157
    spelled out in the address: 0.0148
    named in the body: 0.0438
    named in full in the body: 0.0163
    after the title in the page's title: 0.0556
    speaks in the body: 0.0133
    holds the copyright: 0.0767
    an institution that holds the copyright: 0.0488
    holds the copyright and not in the body: 0.00242
    without the word logo or careers: 0.0499
    named often in the body: 0.0178
    the site's name and not in the body: 0.000473
    the host's name and not in the body: 0.00179
    at the top of the page: 0.0311
    stated twice: 0.0153
    a heading: 0.0245
    starts in lower case: 0.00154
    starts with a number: 0.00148
    long: 0.000943
    names an occupation: 0.00318
    names a list of jobs: 0.000622
    says logo or about: 0.000452
    a department or skill: 0.000418
    a place: 0.000759
    a kind of employment: 0.00025
    a date: 0.000559
    money: 0.000564
    the same in every row: 0.00173
    differs between samples: 0.0418
  location:
    prior: 0.0122
    in navigation: 0.000532
    in the footer: 0.000952
    among other records: 3.24e-05
    in a menu: 0.00237
    in a list of like links: 0.00109
    on a control: 0.000977
    hidden: 0.0026
    in a dialog: 0.00309
    in the page's own data: 0.00328
    a word of the interface: 0.000177
    itself a label: 0.000162
    in an attribute: 0.00156
    part of a text: 0.00277
    cut at a comma: 0.00116
    several elements: 0.00609
    several lines: 0.00111
    holds a label: 0.000721
    joins several things: 0.00451
    a sentence: 0.000457
    in a line of prose: 0.00289
    a question or a cry: 0.0016
    missing from other samples: 4.39e-05
    in very few samples: 0.000485
    beside the name: 0.0222
    near the name: 0.0673
    far from the name: 0.00307
    inside the body: 0.00139
    after the body: 0.0014
    among the particulars: 0.0245
    well before the name: 0.000869
    inside a sentence: 0.00155
    holds a colon: 0.0018
    follows a colon: 0.0122
    goes on after a dash: 0.000947
    has a whole value: 0.0385
    a piece of the name: 0.00109
    already another field: 0.000364
    as the page declares it: 0.0729
    not as the page declares it: 0.00432
    in the head: 0.00377
    in a row: 0.111
    unlike the others in its place: 0.0041
    a label: 0.000143
    ends with a button's words: 0.0019
    a button or heading: 0.000194
    labelled as something else: 0.00407
    firmly labelled as something else: 0.00081
    names a place: 0.0667
    is all places: 0.14
    names a city: 0.0475
    only a country: 0.00273
    says remote: 0.0661
    only a way of working: 0.00451
    has an address word: 0.0178
    town and region: 0.0302
    labelled: 0.251
    declared: 0.0511
    firmly labelled: 0.0549
    postcode and town: 0.161
    a place in brackets: 0.0861
    like the site's name: 0.00564
    labelled as the region: 0.00222
    declared as the region or the street: 0.0015
    named a location: 0.0578
    inside a location: 0.0113
    named something else: 0.00219
    by a map pin: 0.134
    links to a map or place: 0.0224
    in the page's title: 0.0164
    a piece of a longer place: 0.000873
    has a legal form: 0.00117
    has a company's word: 0.0022
    street and number: 0.0413
    names an occupation: 0.00322
    names a list of jobs: 0.00058
    a kind of employment: 0.000825
    a department or skill: 0.0013
    a date: 0.000548
    money: 0.000705
    long: 0.00184
  date_posted:
    prior: 0.0703
    in navigation: 0.000531
    in the footer: 0.00106
    among other records: 2.09e-05
    of one of several declared records: 0.000282
    in a menu: 0.00213
    in a list of like links: 0.000577
    on a control: 0.00104
    hidden: 0.00208
    in a dialog: 0.00225
    in the page's own data: 0.00454
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.00133
    part of a text: 0.00396
    cut at a comma: 0.00248
    several elements: 0.00424
    several lines: 0.00182
    holds a label: 0.000797
    joins several things: 0.00345
    in a line of prose: 0.00233
    a question or a cry: 0.00183
    missing from other samples: 3.39e-05
    in very few samples: 0.000399
    beside the name: 0.0197
    near the name: 0.0611
    far from the name: 0.00372
    inside the body: 0.00702
    after the body: 0.00264
    well before the name: 0.0051
    inside a sentence: 0.000976
    holds a colon: 0.00185
    follows a colon: 0.00993
    goes on after a dash: 0.000974
    has a whole value: 0.0158
    already another field: 0.000321
    as the page declares it: 0.0996
    not as the page declares it: 0.0041
    in the head: 0.00374
    in a row: 0.0794
    unlike the others in its place: 0.004
    a label: 0.000162
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.0037
    firmly labelled as something else: 0.000626
    a time element: 0.0189
    by a clock or calendar: 0.0206
    a date: 0.148
    labelled: 0.166
    firmly labelled: 0.0352
    declared: 0.43
    named posted: 0.0438
    named a date: 0.0137
    named another date: 0.000439
    differs between rows: 0.0436
    counted back from today: 0.0627
    a deadline: 0.000231
    a start or an end: 0.000265
    another date: 0.000276
  valid_through:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00213
    in a list of like links: 0.000903
    on a control: 0.00104
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.00411
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.00261
    part of a text: 0.00404
    cut at a comma: 0.00259
    several elements: 0.00374
    several lines: 0.00182
    holds a label: 0.000794
    joins several things: 0.00348
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000137
    in very few samples: 0.000542
    beside the name: 0.0219
    near the name: 0.0417
    far from the name: 0.00346
    inside the body: 0.00866
    after the body: 0.00267
    among the particulars: 0.0184
    well before the name: 0.00346
    inside a sentence: 0.00155
    holds a colon: 0.00185
    follows a colon: 0.0164
    goes on after a dash: 0.000974
    has a whole value: 0.0385
    already another field: 0.000321
    as the page declares it: 0.0966
    not as the page declares it: 0.00413
    in a row: 0.0685
    unlike the others in its place: 0.0041
    a label: 0.000162
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00459
    firmly labelled as something else: 0.000818
    a time element: 0.0229
    labelled: 0.724
    declared: 0.883
  salary:
    prior: 0.0352
    in the footer: 0.00106
    among other records: 2.56e-05
    in a menu: 0.00196
    in a list of like links: 0.000624
    on a control: 0.00104
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.0039
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.0019
    part of a text: 0.00109
    cut at a comma: 0.00259
    several elements: 0.00721
    several lines: 0.0055
    holds a label: 0.000795
    joins several things: 0.00431
    in a line of prose: 0.00151
    a question or a cry: 0.00183
    missing from other samples: 0.00143
    in very few samples: 0.000769
    beside the name: 0.0364
    near the name: 0.0418
    far from the name: 0.00238
    inside the body: 0.00518
    after the body: 0.00107
    among the particulars: 0.0131
    well before the name: 0.00234
    inside a sentence: 0.00107
    holds a colon: 0.00185
    follows a colon: 0.015
    goes on after a dash: 0.000974
    has a whole value: 0.11
    already another field: 0.0021
    as the page declares it: 0.044
    not as the page declares it: 0.00412
    in the head: 0.00373
    in a row: 0.165
    unlike the others in its place: 0.00641
    a label: 0.000162
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00885
    firmly labelled as something else: 0.000794
    money: 0.177
    labelled: 0.0923
    firmly labelled: 0.0342
    declared: 0.391
    named a salary: 0.247
    by a money icon: 0.0284
    a range: 0.127
    one figure inside the body: 0.00215
    other money: 0.00125
    the same in every row: 0.00125
  employment_type:
    prior: 0.0642
    in navigation: 0.000486
    in the footer: 0.00106
    among other records: 2.72e-05
    in a menu: 0.00184
    in a list of like links: 0.00086
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.00414
    a word of the interface: 0.000178
    itself a label: 0.000174
    in an attribute: 0.00259
    part of a text: 0.00347
    cut at a comma: 0.0101
    several elements: 0.00389
    several lines: 0.00173
    holds a label: 0.000791
    in a line of prose: 0.005
    a question or a cry: 0.00183
    missing from other samples: 0.000464
    in very few samples: 0.00077
    beside the name: 0.0168
    near the name: 0.0743
    far from the name: 0.00318
    inside the body: 0.00417
    after the body: 0.00284
    among the particulars: 0.0219
    well before the name: 0.00282
    holds a colon: 0.00184
    follows a colon: 0.0164
    goes on after a dash: 0.000972
    has a whole value: 0.0812
    already another field: 0.000312
    as the page declares it: 0.079
    not as the page declares it: 0.00417
    in a row: 0.112
    unlike the others in its place: 0.00545
    a label: 0.00215
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.0058
    firmly labelled as something else: 0.000789
    is a kind of employment: 0.227
    labelled: 0.0604
    firmly labelled: 0.0369
    declared: 0.0485
    named so: 0.0789
    by a briefcase or clock: 0.027
    names an occupation: 0.00473
    picked out of a text: 0.00077
    one of several words: 0.00646
  workplace:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00213
    in a list of like links: 0.000903
    on a control: 0.00104
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.00411
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.00261
    part of a text: 0.00252
    cut at a comma: 0.00259
    several elements: 0.00374
    several lines: 0.00182
    holds a label: 0.000794
    joins several things: 0.00348
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000686
    in very few samples: 0.000542
    beside the name: 0.0219
    near the name: 0.0417
    far from the name: 0.00346
    inside the body: 0.00325
    after the body: 0.00267
    among the particulars: 0.0184
    well before the name: 0.00346
    inside a sentence: 0.00155
    holds a colon: 0.00185
    follows a colon: 0.0164
    goes on after a dash: 0.000974
    has a whole value: 0.0385
    already another field: 0.000321
    as the page declares it: 0.0966
    not as the page declares it: 0.00413
    in a row: 0.0685
    unlike the others in its place: 0.0041
    a label: 0.00405
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00459
    firmly labelled as something else: 0.000818
    labelled: 0.166
    declared: 0.264
    named so: 0.0545
    picked out of a text: 0.000658
  experience:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00213
    in a list of like links: 0.000903
    on a control: 0.00104
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.00411
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.00261
    part of a text: 0.00252
    cut at a comma: 0.00259
    several elements: 0.00374
    several lines: 0.00182
    holds a label: 0.000794
    joins several things: 0.00348
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000137
    in very few samples: 0.000542
    beside the name: 0.0219
    near the name: 0.0417
    far from the name: 0.00346
    inside the body: 0.000541
    after the body: 0.00267
    among the particulars: 0.0184
    well before the name: 0.00346
    inside a sentence: 0.00155
    holds a colon: 0.00185
    follows a colon: 0.0164
    goes on after a dash: 0.000974
    has a whole value: 0.0385
    already another field: 0.000321
    as the page declares it: 0.0966
    not as the page declares it: 0.00413
    in a row: 0.0685
    unlike the others in its place: 0.0041
    a label: 0.000162
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00459
    firmly labelled as something else: 0.000818
    labelled: 0.236
    declared: 0.456
    named so: 0.0869
    a date: 0.00034
    long: 0.000967
  education:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00213
    in a list of like links: 0.000903
    on a control: 0.00104
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.00411
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.00261
    part of a text: 0.00252
    cut at a comma: 0.00259
    several elements: 0.00374
    several lines: 0.00182
    holds a label: 0.000794
    joins several things: 0.00348
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000137
    in very few samples: 0.000542
    beside the name: 0.0219
    near the name: 0.0417
    far from the name: 0.00346
    inside the body: 0.000541
    after the body: 0.00267
    among the particulars: 0.0184
    well before the name: 0.00346
    inside a sentence: 0.00155
    holds a colon: 0.00185
    follows a colon: 0.0164
    goes on after a dash: 0.000974
    has a whole value: 0.0385
    already another field: 0.000321
    as the page declares it: 0.0966
    not as the page declares it: 0.00413
    in a row: 0.0685
    unlike the others in its place: 0.0041
    a label: 0.000162
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00459
    firmly labelled as something else: 0.000818
    labelled: 0.236
    declared: 0.456
    named so: 0.0869
    long: 0.000967
  openings:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00213
    in a list of like links: 0.000903
    on a control: 0.00104
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.00411
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.00261
    part of a text: 0.00252
    cut at a comma: 0.00259
    several elements: 0.00374
    several lines: 0.00182
    holds a label: 0.000794
    joins several things: 0.00348
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000137
    in very few samples: 0.000542
    beside the name: 0.0219
    near the name: 0.0417
    far from the name: 0.00346
    inside the body: 0.00325
    after the body: 0.00267
    among the particulars: 0.0184
    well before the name: 0.00346
    inside a sentence: 0.00155
    holds a colon: 0.00185
    follows a colon: 0.0164
    goes on after a dash: 0.000974
    has a whole value: 0.0385
    already another field: 0.000321
    as the page declares it: 0.0966
    not as the page declares it: 0.00413
    in a row: 0.0685
    unlike the others in its place: 0.0041
    a label: 0.000162
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00459
    firmly labelled as something else: 0.000818
    labelled: 0.582
    declared: 0.883
  skills:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00213
    in a list of like links: 0.000903
    on a control: 0.00104
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.00411
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.00261
    part of a text: 0.00252
    cut at a comma: 0.00259
    several elements: 0.0226
    several lines: 0.00912
    holds a label: 0.000794
    joins several things: 0.00348
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000137
    in very few samples: 0.000542
    beside the name: 0.0219
    near the name: 0.0417
    far from the name: 0.00346
    inside the body: 0.000108
    after the body: 0.00267
    among the particulars: 0.0184
    well before the name: 0.00346
    inside a sentence: 0.00155
    holds a colon: 0.00185
    follows a colon: 0.0164
    goes on after a dash: 0.000974
    has a whole value: 0.0385
    already another field: 0.000321
    as the page declares it: 0.0966
    not as the page declares it: 0.00413
    in a row: 0.0685
    unlike the others in its place: 0.0041
    a label: 0.000162
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00459
    firmly labelled as something else: 0.000818
    labelled: 0.049
    named so: 0.0545
  job_id:
    prior: 0.0244
    in the footer: 0.00106
    among other records: 2.37e-05
    in a menu: 0.00213
    in a list of like links: 0.000903
    on a control: 0.00104
    hidden: 0.00209
    in a dialog: 0.00225
    in the page's own data: 0.00411
    a word of the interface: 0.00018
    itself a label: 0.000183
    in an attribute: 0.00261
    part of a text: 0.00252
    cut at a comma: 0.00259
    several elements: 0.00374
    several lines: 0.00182
    holds a label: 0.000794
    joins several things: 0.00348
    in a line of prose: 0.00347
    a question or a cry: 0.00183
    missing from other samples: 0.000137
    in very few samples: 0.000542
    beside the name: 0.0219
    near the name: 0.0417
    far from the name: 0.00346
    inside the body: 0.00325
    after the body: 0.00267
    among the particulars: 0.0184
    well before the name: 0.00346
    inside a sentence: 0.00155
    holds a colon: 0.00185
    follows a colon: 0.0164
    goes on after a dash: 0.000974
    has a whole value: 0.0385
    already another field: 0.000321
    as the page declares it: 0.0966
    not as the page declares it: 0.00413
    in a row: 0.0685
    unlike the others in its place: 0.0041
    a label: 0.000162
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00459
    firmly labelled as something else: 0.000818
    labelled: 0.317
    declared: 0.557
    named so: 0.108
    repeats much: 0.000103
  url:
    prior: 0.0264
    the link of the name: 0.903
    a row's link: 0.577
    first link: 0.0218
    has a number or a slug: 0.0294
    repeats much: 0.000516
    missing from other samples: 7.63e-05
    a job's address: 0.0225
    a company's address: 0.000964
  description:
    prior: 0.0298
    in the footer: 0.00106
    among other records: 2.37e-05
    of one of several declared records: 0.000287
    in a menu: 0.00213
    in a list of like links: 0.000903
    on a control: 0.00104
    hidden: 0.00231
    in a dialog: 0.00225
    in the page's own data: 0.00412
    holds the page's prose: 0.478
    holds little else: 0.285
    holds the section headings: 0.323
    holds the typical phrases: 0.0759
    full of links: 7.09e-05
    holds the site's furniture: 0.00193
    holds a menu: 0.0021
    starts amid the prose: 0.00316
    starts with prose: 0.00995
    ends with prose: 0.0127
    wraps a tighter block: 0.00521
    continues outside: 0.0028
    holds the name: 0.00233
    holds other records: 0.00091
    holds an aside: 0.00241
    holds a form: 0.000846
    before the name: 0.00127
    a run of siblings: 0.00257
    named content: 0.014
    short: 0.00174
    missing from other samples: 0.000105
    declared: 0.00746
    about the company or the law: 0.00435
  detail:
    prior: 0.0179
    has a name: 0.114
    has a body: 0.0276
    has other fields: 0.133
    declares one record: 0.32
    has section headings: 0.143
    has typical phrases: 0.0798
    shows no sign of the kind: 0.00217
    has both headings and phrases: 0.0118
    offers the action: 0.0455
    named in its title: 0.0179
    titled as a list: 0.0102
    named as a list: 0.00106
    its name is of the kind: 0.0519
    its name is the main heading: 0.00948
    says that it has nothing: 0.00118
    only in the page's own data: 0.00685
    any page: 1.06e-05
    has some of an advert's words: 0.0307
    has many of an advert's words: 0.0153
    is dense with an advert's words: 0.0142
    has labelled particulars: 0.0125
    states a kind of employment: 0.0268
    states pay: 0.00962
    states a deadline: 0.0283
    has words of other subjects: 0.000256
    headed as another subject: 0.000288
    headed by a sentence: 0.00265
    its name is one of a list: 0.000527
    its name is a link: 0.0034
    its body is full of links: 0.00188
    has a long body: 0.00982
    on a site of jobs: 0.0228
    its name has a gender mark: 0.0725
  listing:
    prior: 0.0164
    rows have names: 0.0644
    names are of the kind: 0.342
    rows have links: 0.0225
    rows have other fields: 0.231
    many rows: 0.0759
    much of the page: 0.0417
    links of the kind: 0.0668
    titled as a list: 0.0328
    under a heading of the kind: 0.0147
    marked up as the kind: 0.0168
    nothing says what it lists: 0.00017
    after the page's own record: 0.000103
    beside a full text of the kind: 0.00617
    one row: 0.000293
    each holds a menu: 0.000195
    long rows: 0.00301
    unlike each other: 0.000205
    copies of each other: 0.000548
    few rows: 0.00489
    names are sentences: 0.000162
    nothing but names: 0.00217
    in the footer: 0.000532
    beside the main record: 0.000178
    hidden: 0.00104
    says that it has nothing: 0.00308
    only in the page's own data: 0.00239
    any page: 9.65e-05
    headed as another subject: 0.000415
