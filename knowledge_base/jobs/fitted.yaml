# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.128
    in navigation: 0.000589
    in the footer: 0.00125
    among other records: 2.15e-05
    in a menu: 0.00172
    in a list of like links: 0.000914
    hidden: 0.00212
    in a dialog: 0.0022
    in the page's own data: 0.00445
    a word of the interface: 0.000176
    itself a label: 0.000173
    in an attribute: 0.00268
    part of a text: 0.000534
    cut at a comma: 0.00629
    several elements: 0.00107
    several lines: 0.000963
    holds a label: 0.000534
    joins several things: 0.00387
    a sentence: 0.000625
    in a line of prose: 0.0048
    a question or a cry: 0.00164
    missing from other samples: 1.51e-05
    in very few samples: 0.000459
    the main heading: 0.0263
    a heading: 0.0669
    just above the prose: 0.0508
    below the start of the prose: 0.00268
    a heading above the prose: 0.00997
    beside the data's longest text: 0.1
    the first heading: 0.0356
    large: 0.0293
    a link on the record's own page: 0.00162
    bold: 0.0164
    in the page's title: 0.144
    a part of the page's title: 0.00926
    leads the page's title: 0.0293
    the site's name: 0.000478
    like the host name: 0.000867
    spelled out in the address: 0.0434
    as the page declares it: 0.132
    not as the page declares it: 0.00216
    in the head: 0.00532
    named a title: 0.0735
    inside a title: 0.0237
    a row's link: 0.0906
    a row's heading: 0.0245
    first in its row: 0.0121
    cut short: 0.00107
    a text in full: 0.151
    very long: 0.00118
    the same everywhere: 0.00029
    repeats much: 0.0021
    names an occupation: 0.655
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0823
    announced by the employer: 0.131
    names who is hiring: 0.000708
    ends with a link: 0.00286
    goes on to name the employer: 0.00147
    like the site's name: 0.00119
    firmly labelled: 0.0359
    starts in lower case: 0.0021
    ends like a list's item: 0.000936
    has a title's mark: 0.0148
    has a gender mark: 0.179
    labelled: 0.108
    declared: 0.293
    named a job title: 0.058
    named something else: 0.00144
    a label or heading: 9.42e-05
    has a section's word: 0.00435
    names a list of jobs: 0.000829
    a company: 0.00143
    a place: 0.000453
    a kind of employment: 0.000437
    labelled as something else: 0.00399
    ends in a count: 0.00183
  company:
    prior: 0.00703
    in navigation: 0.000565
    in the footer: 0.00264
    among other records: 2.19e-05
    of one of several declared records: 0.000337
    in a menu: 0.00139
    in a list of like links: 0.000762
    on a control: 0.00132
    hidden: 0.00205
    in a dialog: 0.00211
    in the page's own data: 0.00559
    a word of the interface: 0.000149
    itself a label: 0.000171
    in an attribute: 0.01
    part of a text: 0.00618
    cut at a comma: 0.00145
    several elements: 0.001
    several lines: 0.00142
    holds a label: 0.000508
    joins several things: 0.00266
    in a line of prose: 0.00593
    a question or a cry: 0.0017
    missing from other samples: 4.68e-05
    in very few samples: 0.000473
    beside the name: 0.0124
    near the name: 0.0304
    far from the name: 0.00375
    inside the body: 0.0025
    after the body: 0.00216
    among the particulars: 0.0105
    well before the name: 0.00432
    inside a sentence: 0.00156
    holds a colon: 0.00143
    follows a colon: 0.0345
    goes on after a dash: 0.000933
    has a whole value: 0.0363
    a piece of the name: 9.69e-05
    already another field: 0.000335
    as the page declares it: 0.107
    not as the page declares it: 0.00204
    in the head: 0.00652
    in a row: 0.0966
    unlike the others in its place: 0.00425
    a label: 0.000131
    ends with a button's words: 0.00173
    a button or heading: 0.000176
    labelled as something else: 0.00646
    firmly labelled as something else: 0.000608
    has a legal form: 0.222
    has a company's word: 0.045
    labelled: 0.187
    firmly labelled: 0.0299
    straight after the name: 0.0514
    straight before the place: 0.0265
    beside the name on a board: 0.023
    the name of an employer's site: 0.0374
    thrice the name of an employer's site: 0.0111
    the logo of an employer's site: 0.0254
    in the title of an employer's site: 0.00973
    the name of a board: 0.000738
    the publisher of a board: 0.000662
    on a board: 0.0113
    a link near the name: 0.0138
    a proper name: 0.0532
    several capitalised words: 0.0607
    a person's name: 0.00189
    after a lead-in in the heading: 0.0319
    announces the title: 0.0561
    a town and its region: 0.00235
    a reference number: 0.000246
    follows a lead-in: 0.0753
    declared: 0.764
    inside a company: 0.0329
    named a name: 0.0141
    named a logo: 0.0121
    named something else: 0.000586
    by a company's icon: 0.0431
    links to a company: 0.165
    in the page's title: 0.126
    a part of the page's title: 0.00999
    the site's name: 0.0121
    like the host name: 0.019
    spelled out in the address: 0.0184
    named in the body: 0.0366
    named in full in the body: 0.0294
    after the title in the page's title: 0.0611
    speaks in the body: 0.0126
    holds the copyright: 0.0642
    an institution that holds the copyright: 0.036
    holds the copyright and not in the body: 0.00286
    without the word logo or careers: 0.08
    named often in the body: 0.0142
    the site's name and not in the body: 0.000616
    the host's name and not in the body: 0.00182
    at the top of the page: 0.0307
    stated twice: 0.0154
    a heading: 0.0267
    starts in lower case: 0.00149
    starts with a number: 0.00147
    long: 0.00092
    names an occupation: 0.00259
    names a list of jobs: 0.000392
    says logo or about: 0.000412
    a department or skill: 0.000332
    a place: 0.000952
    a kind of employment: 0.000239
    a date: 0.000547
    money: 0.000561
    the same in every row: 0.00155
    differs between samples: 0.0394
  location:
    prior: 0.00907
    in navigation: 0.000684
    in the footer: 0.00109
    among other records: 3.19e-05
    in a menu: 0.00199
    in a list of like links: 0.000857
    on a control: 0.00093
    hidden: 0.00345
    in a dialog: 0.00313
    in the page's own data: 0.00295
    a word of the interface: 0.000175
    itself a label: 0.000144
    in an attribute: 0.00152
    part of a text: 0.0039
    cut at a comma: 0.00109
    several elements: 0.00559
    several lines: 0.000942
    holds a label: 0.00063
    joins several things: 0.00507
    a sentence: 0.000452
    in a line of prose: 0.00241
    a question or a cry: 0.00147
    missing from other samples: 2.52e-05
    in very few samples: 0.000429
    beside the name: 0.0218
    near the name: 0.0858
    far from the name: 0.0025
    inside the body: 0.00209
    after the body: 0.0012
    among the particulars: 0.0237
    well before the name: 0.000536
    inside a sentence: 0.00156
    holds a colon: 0.0017
    follows a colon: 0.0114
    goes on after a dash: 0.00098
    has a whole value: 0.0363
    a piece of the name: 0.00116
    already another field: 0.000411
    as the page declares it: 0.064
    not as the page declares it: 0.0031
    in a row: 0.161
    unlike the others in its place: 0.00425
    a label: 0.000135
    ends with a button's words: 0.00189
    a button or heading: 0.00019
    labelled as something else: 0.00427
    firmly labelled as something else: 0.000763
    names a place: 0.0707
    is all places: 0.125
    names a city: 0.0575
    only a country: 0.00214
    says remote: 0.0826
    only a way of working: 0.00575
    has an address word: 0.017
    town and region: 0.0314
    labelled: 0.272
    declared: 0.0569
    firmly labelled: 0.07
    postcode and town: 0.212
    a place in brackets: 0.109
    like the site's name: 0.00608
    labelled as the region: 0.00231
    declared as the region: 0.00178
    named a location: 0.0549
    inside a location: 0.0117
    named something else: 0.00206
    by a map pin: 0.158
    links to a map or place: 0.0259
    in the page's title: 0.0152
    a piece of a longer place: 0.000677
    has a legal form: 0.001
    has a company's word: 0.00178
    street and number: 0.0492
    names an occupation: 0.00337
    names a list of jobs: 0.000471
    a kind of employment: 0.000772
    a department or skill: 0.00112
    a date: 0.000526
    money: 0.000823
    long: 0.00181
  date_posted:
    prior: 0.109
    in navigation: 0.000654
    in the footer: 0.00127
    among other records: 1.55e-05
    of one of several declared records: 0.000278
    in a menu: 0.00202
    in a list of like links: 0.00038
    on a control: 0.00103
    hidden: 0.00227
    in a dialog: 0.00224
    in the page's own data: 0.00484
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00125
    part of a text: 0.00434
    cut at a comma: 0.00245
    several elements: 0.00376
    several lines: 0.0018
    holds a label: 0.000717
    joins several things: 0.00338
    a sentence: 0.000512
    in a line of prose: 0.0016
    a question or a cry: 0.00176
    missing from other samples: 1.27e-05
    in very few samples: 0.000318
    beside the name: 0.0225
    near the name: 0.0522
    far from the name: 0.00343
    inside the body: 0.0102
    after the body: 0.00208
    among the particulars: 0.01
    well before the name: 0.00497
    inside a sentence: 0.000886
    holds a colon: 0.00178
    follows a colon: 0.00969
    goes on after a dash: 0.000979
    has a whole value: 0.0127
    a piece of the name: 0.00102
    already another field: 0.000327
    as the page declares it: 0.0952
    not as the page declares it: 0.00355
    in the head: 0.00377
    in a row: 0.17
    unlike the others in its place: 0.00417
    a label: 0.000156
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00318
    firmly labelled as something else: 0.000495
    a time element: 0.0181
    by a clock or calendar: 0.0182
    a date: 0.147
    labelled: 0.165
    firmly labelled: 0.0462
    declared: 0.422
    named posted: 0.0467
    named a date: 0.0138
    named another date: 0.000395
    counted back from today: 0.0547
    a deadline: 0.000411
    a start or an end: 0.000159
    another date: 0.000289
  valid_through:
    prior: 0.0257
    in navigation: 0.000612
    in the footer: 0.00127
    among other records: 2.23e-05
    in a menu: 0.00202
    in a list of like links: 0.000717
    on a control: 0.00103
    hidden: 0.00228
    in a dialog: 0.00224
    in the page's own data: 0.00416
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00265
    part of a text: 0.00427
    cut at a comma: 0.00269
    several elements: 0.00309
    several lines: 0.0018
    holds a label: 0.000714
    joins several things: 0.00345
    a sentence: 0.000512
    in a line of prose: 0.00323
    a question or a cry: 0.00176
    missing from other samples: 8.65e-05
    beside the name: 0.0205
    near the name: 0.0455
    far from the name: 0.00311
    inside the body: 0.01
    after the body: 0.00253
    among the particulars: 0.0174
    well before the name: 0.00286
    inside a sentence: 0.00156
    holds a colon: 0.00178
    follows a colon: 0.0171
    goes on after a dash: 0.000979
    has a whole value: 0.0363
    a piece of the name: 0.00102
    already another field: 0.000327
    as the page declares it: 0.092
    not as the page declares it: 0.0036
    in the head: 0.00446
    in a row: 0.0912
    unlike the others in its place: 0.00425
    a label: 0.000156
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00484
    firmly labelled as something else: 0.000733
    a time element: 0.0226
    by a clock or calendar: 0.0194
    labelled: 0.716
    declared: 0.883
  salary:
    prior: 0.0361
    in navigation: 0.000607
    in the footer: 0.00127
    among other records: 2.7e-05
    in a menu: 0.00183
    in a list of like links: 0.000412
    on a control: 0.00103
    hidden: 0.00228
    in a dialog: 0.00224
    in the page's own data: 0.00378
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00196
    part of a text: 0.000891
    cut at a comma: 0.00269
    several elements: 0.00746
    several lines: 0.00666
    holds a label: 0.000714
    joins several things: 0.00463
    a sentence: 0.000512
    in a line of prose: 0.00113
    a question or a cry: 0.00176
    missing from other samples: 0.000955
    in very few samples: 0.000692
    beside the name: 0.0376
    near the name: 0.0539
    far from the name: 0.00193
    inside the body: 0.00789
    after the body: 0.000802
    among the particulars: 0.0131
    well before the name: 0.00152
    inside a sentence: 0.00102
    holds a colon: 0.00178
    follows a colon: 0.0159
    goes on after a dash: 0.000979
    has a whole value: 0.12
    already another field: 0.00214
    as the page declares it: 0.0402
    not as the page declares it: 0.0036
    in the head: 0.00413
    in a row: 0.232
    unlike the others in its place: 0.00702
    a label: 0.000156
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.01
    firmly labelled as something else: 0.000676
    money: 0.155
    labelled: 0.0927
    firmly labelled: 0.0415
    declared: 0.401
    named a salary: 0.246
    by a money icon: 0.0303
    a range: 0.149
    one figure inside the body: 0.00202
    says that it is not stated: 0.0969
    other money: 0.00135
    the same in every row: 0.00121
  employment_type:
    prior: 0.0908
    in navigation: 0.000585
    in the footer: 0.00127
    among other records: 2.55e-05
    in a menu: 0.0016
    in a list of like links: 0.000683
    on a control: 0.000954
    hidden: 0.00227
    in a dialog: 0.00223
    in the page's own data: 0.00424
    a word of the interface: 0.000177
    itself a label: 0.000158
    in an attribute: 0.00264
    part of a text: 0.00444
    cut at a comma: 0.011
    several elements: 0.00312
    several lines: 0.0017
    holds a label: 0.000709
    joins several things: 0.00282
    a sentence: 0.000512
    in a line of prose: 0.00557
    a question or a cry: 0.00176
    missing from other samples: 0.000315
    in very few samples: 0.000716
    beside the name: 0.00996
    near the name: 0.0974
    far from the name: 0.00269
    inside the body: 0.00565
    after the body: 0.00338
    among the particulars: 0.0216
    well before the name: 0.00207
    inside a sentence: 0.00238
    holds a colon: 0.00176
    follows a colon: 0.0171
    goes on after a dash: 0.000977
    has a whole value: 0.0678
    already another field: 0.000314
    as the page declares it: 0.074
    not as the page declares it: 0.00359
    in the head: 0.00442
    in a row: 0.147
    unlike the others in its place: 0.00576
    a label: 0.00184
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00718
    firmly labelled as something else: 0.000678
    is a kind of employment: 0.181
    labelled: 0.0439
    firmly labelled: 0.0461
    declared: 0.0486
    named so: 0.084
    by a briefcase or clock: 0.0281
    names an occupation: 0.00442
    picked out of a text: 0.00052
    one of several words: 0.0103
  workplace:
    prior: 0.0257
    in navigation: 0.000612
    in the footer: 0.00127
    among other records: 2.23e-05
    in a menu: 0.00202
    in a list of like links: 0.000717
    on a control: 0.00103
    hidden: 0.00228
    in a dialog: 0.00224
    in the page's own data: 0.00416
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00265
    part of a text: 0.00266
    cut at a comma: 0.00269
    several elements: 0.00309
    several lines: 0.0018
    holds a label: 0.000714
    joins several things: 0.00345
    a sentence: 0.000512
    in a line of prose: 0.00323
    a question or a cry: 0.00176
    missing from other samples: 0.000434
    beside the name: 0.0205
    near the name: 0.0455
    far from the name: 0.00311
    inside the body: 0.00407
    after the body: 0.00253
    among the particulars: 0.0174
    well before the name: 0.00286
    inside a sentence: 0.00156
    holds a colon: 0.00178
    follows a colon: 0.0171
    goes on after a dash: 0.000979
    has a whole value: 0.0363
    a piece of the name: 0.00102
    already another field: 0.000327
    as the page declares it: 0.092
    not as the page declares it: 0.0036
    in the head: 0.00446
    in a row: 0.0912
    unlike the others in its place: 0.00425
    a label: 0.0039
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00484
    firmly labelled as something else: 0.000733
    labelled: 0.16
    declared: 0.264
    named so: 0.0556
    picked out of a text: 0.000583
  experience:
    prior: 0.0257
    in navigation: 0.000612
    in the footer: 0.00127
    among other records: 2.23e-05
    in a menu: 0.00202
    in a list of like links: 0.000717
    on a control: 0.00103
    hidden: 0.00228
    in a dialog: 0.00224
    in the page's own data: 0.00416
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00265
    part of a text: 0.00266
    cut at a comma: 0.00269
    several elements: 0.00309
    several lines: 0.0018
    holds a label: 0.000714
    joins several things: 0.00345
    a sentence: 0.000512
    in a line of prose: 0.00323
    a question or a cry: 0.00176
    missing from other samples: 8.65e-05
    beside the name: 0.0205
    near the name: 0.0455
    far from the name: 0.00311
    inside the body: 0.000679
    after the body: 0.00253
    among the particulars: 0.0174
    well before the name: 0.00286
    inside a sentence: 0.00156
    holds a colon: 0.00178
    follows a colon: 0.0171
    goes on after a dash: 0.000979
    has a whole value: 0.0363
    a piece of the name: 0.00102
    already another field: 0.000327
    as the page declares it: 0.092
    not as the page declares it: 0.0036
    in the head: 0.00446
    in a row: 0.0912
    unlike the others in its place: 0.00425
    a label: 0.000156
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00484
    firmly labelled as something else: 0.000733
    labelled: 0.229
    declared: 0.456
    named so: 0.0886
    a date: 0.000335
    long: 0.000958
  education:
    prior: 0.0257
    in navigation: 0.000612
    in the footer: 0.00127
    among other records: 2.23e-05
    in a menu: 0.00202
    in a list of like links: 0.000717
    on a control: 0.00103
    hidden: 0.00228
    in a dialog: 0.00224
    in the page's own data: 0.00416
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00265
    part of a text: 0.00266
    cut at a comma: 0.00269
    several elements: 0.00309
    several lines: 0.0018
    holds a label: 0.000714
    joins several things: 0.00345
    a sentence: 0.000512
    in a line of prose: 0.00323
    a question or a cry: 0.00176
    missing from other samples: 8.65e-05
    beside the name: 0.0205
    near the name: 0.0455
    far from the name: 0.00311
    inside the body: 0.000679
    after the body: 0.00253
    among the particulars: 0.0174
    well before the name: 0.00286
    inside a sentence: 0.00156
    holds a colon: 0.00178
    follows a colon: 0.0171
    goes on after a dash: 0.000979
    has a whole value: 0.0363
    a piece of the name: 0.00102
    already another field: 0.000327
    as the page declares it: 0.092
    not as the page declares it: 0.0036
    in the head: 0.00446
    in a row: 0.0912
    unlike the others in its place: 0.00425
    a label: 0.000156
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00484
    firmly labelled as something else: 0.000733
    labelled: 0.229
    declared: 0.456
    named so: 0.0886
    long: 0.000958
  openings:
    prior: 0.0257
    in navigation: 0.000612
    in the footer: 0.00127
    among other records: 2.23e-05
    in a menu: 0.00202
    in a list of like links: 0.000717
    on a control: 0.00103
    hidden: 0.00228
    in a dialog: 0.00224
    in the page's own data: 0.00416
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00265
    part of a text: 0.00266
    cut at a comma: 0.00269
    several elements: 0.00309
    several lines: 0.0018
    holds a label: 0.000714
    joins several things: 0.00345
    a sentence: 0.000512
    in a line of prose: 0.00323
    a question or a cry: 0.00176
    missing from other samples: 8.65e-05
    beside the name: 0.0205
    near the name: 0.0455
    far from the name: 0.00311
    inside the body: 0.00407
    after the body: 0.00253
    among the particulars: 0.0174
    well before the name: 0.00286
    inside a sentence: 0.00156
    holds a colon: 0.00178
    follows a colon: 0.0171
    goes on after a dash: 0.000979
    has a whole value: 0.0363
    a piece of the name: 0.00102
    already another field: 0.000327
    as the page declares it: 0.092
    not as the page declares it: 0.0036
    in the head: 0.00446
    in a row: 0.0912
    unlike the others in its place: 0.00425
    a label: 0.000156
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00484
    firmly labelled as something else: 0.000733
    labelled: 0.571
    declared: 0.883
  skills:
    prior: 0.0257
    in navigation: 0.000612
    in the footer: 0.00127
    among other records: 2.23e-05
    in a menu: 0.00202
    in a list of like links: 0.000717
    on a control: 0.00103
    hidden: 0.00228
    in a dialog: 0.00224
    in the page's own data: 0.00416
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00265
    part of a text: 0.00266
    cut at a comma: 0.00269
    several elements: 0.0187
    several lines: 0.00898
    holds a label: 0.000714
    joins several things: 0.00345
    a sentence: 0.000512
    in a line of prose: 0.00323
    a question or a cry: 0.00176
    missing from other samples: 8.65e-05
    beside the name: 0.0205
    near the name: 0.0455
    far from the name: 0.00311
    inside the body: 0.000136
    after the body: 0.00253
    among the particulars: 0.0174
    well before the name: 0.00286
    inside a sentence: 0.00156
    holds a colon: 0.00178
    follows a colon: 0.0171
    goes on after a dash: 0.000979
    has a whole value: 0.0363
    a piece of the name: 0.00102
    already another field: 0.000327
    as the page declares it: 0.092
    not as the page declares it: 0.0036
    in the head: 0.00446
    in a row: 0.0912
    unlike the others in its place: 0.00425
    a label: 0.000156
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00484
    firmly labelled as something else: 0.000733
    labelled: 0.047
    named so: 0.0556
  job_id:
    prior: 0.0257
    in navigation: 0.000612
    in the footer: 0.00127
    among other records: 2.23e-05
    in a menu: 0.00202
    in a list of like links: 0.000717
    on a control: 0.00103
    hidden: 0.00228
    in a dialog: 0.00224
    in the page's own data: 0.00416
    a word of the interface: 0.000179
    itself a label: 0.000174
    in an attribute: 0.00265
    part of a text: 0.00266
    cut at a comma: 0.00269
    several elements: 0.00309
    several lines: 0.0018
    holds a label: 0.000714
    joins several things: 0.00345
    a sentence: 0.000512
    in a line of prose: 0.00323
    a question or a cry: 0.00176
    missing from other samples: 8.65e-05
    beside the name: 0.0205
    near the name: 0.0455
    far from the name: 0.00311
    inside the body: 0.00407
    after the body: 0.00253
    among the particulars: 0.0174
    well before the name: 0.00286
    inside a sentence: 0.00156
    holds a colon: 0.00178
    follows a colon: 0.0171
    goes on after a dash: 0.000979
    has a whole value: 0.0363
    a piece of the name: 0.00102
    already another field: 0.000327
    as the page declares it: 0.092
    not as the page declares it: 0.0036
    in the head: 0.00446
    in a row: 0.0912
    unlike the others in its place: 0.00425
    a label: 0.000156
    ends with a button's words: 0.00191
    a button or heading: 0.000192
    labelled as something else: 0.00484
    firmly labelled as something else: 0.000733
    labelled: 0.308
    declared: 0.557
    named so: 0.11
  url:
    prior: 0.0286
    the link of the name: 0.907
    a row's link: 0.585
    first link: 0.0218
    has a number or a slug: 0.0306
    missing from other samples: 5.0e-05
    a job's address: 0.0234
    a company's address: 0.000964
  description:
    prior: 0.0334
    in navigation: 0.000612
    in the footer: 0.00127
    among other records: 2.23e-05
    of one of several declared records: 0.000292
    in a menu: 0.00202
    in a list of like links: 0.000717
    on a control: 0.00103
    hidden: 0.00245
    in a dialog: 0.00224
    in the page's own data: 0.00417
    holds the page's prose: 0.443
    holds little else: 0.321
    holds the section headings: 0.373
    holds the typical phrases: 0.0883
    full of links: 5.76e-05
    holds the site's furniture: 0.00224
    holds a menu: 0.00143
    starts amid the prose: 0.00314
    starts with prose: 0.0109
    ends with prose: 0.0121
    wraps a tighter block: 0.00483
    continues outside: 0.00276
    holds the name: 0.0027
    holds navigation: 0.00287
    holds other records: 0.000846
    holds an aside: 0.00213
    holds a form: 0.000562
    before the name: 0.000965
    a run of siblings: 0.00232
    as long as declared: 0.156
    named a description: 0.0441
    named content: 0.012
    short: 0.00148
    missing from other samples: 5.63e-05
    declared: 0.00716
    named a job's description: 0.0299
    about the company or the law: 0.00524
  detail:
    prior: 0.0229
    has a name: 0.0901
    has a body: 0.0487
    has other fields: 0.163
    declares one record: 0.306
    has section headings: 0.119
    has typical phrases: 0.0566
    shows no sign of the kind: 0.0101
    has both headings and phrases: 0.00949
    offers the action: 0.0352
    named in its title: 0.0121
    titled as a list: 0.0107
    named as a list: 0.00267
    its name is of the kind: 0.0483
    its name is the main heading: 0.00864
    says that it has nothing: 0.00141
    only in the page's own data: 0.0102
    any page: 1.25e-05
    has some of an advert's words: 0.0328
    has many of an advert's words: 0.0116
    is dense with an advert's words: 0.0114
    has labelled particulars: 0.00969
    states a kind of employment: 0.0513
    states pay: 0.00836
    states a deadline: 0.0279
    has words of other subjects: 0.000233
    headed as another subject: 0.000202
    headed by a sentence: 0.00212
    on a site of jobs: 0.0128
    its name has a gender mark: 0.0271
  listing:
    prior: 0.0131
    rows have names: 0.06
    names are of the kind: 0.466
    rows have links: 0.0197
    rows have other fields: 0.319
    much of the page: 0.0387
    links of the kind: 0.0494
    titled as a list: 0.0366
    under a heading of the kind: 0.0176
    marked up as the kind: 0.014
    nothing says what it lists: 0.00012
    names of lists: 1.13e-05
    after the page's own record: 0.000145
    beside a full text of the kind: 0.00705
    one row: 0.000191
    holds the page's title: 0.000193
    each holds a menu: 0.000194
    long rows: 0.00424
    unlike each other: 0.000205
    copies of each other: 0.000524
    names are sentences: 0.000162
    nothing but names: 0.00212
    in navigation: 0.000191
    in the footer: 0.000637
    beside the main record: 0.000158
    hidden: 0.00114
    says that it has nothing: 0.0053
    only in the page's own data: 0.0027
    only declared: 0.000292
    any page: 7.06e-05
    headed as another subject: 0.000369
