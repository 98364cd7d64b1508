# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.116
    in navigation: 0.000567
    in the footer: 0.00104
    among other records: 2.12e-05
    in a long menu: 0.000453
    in a list of like links: 0.00102
    on a control: 0.00098
    hidden: 0.00213
    in a dialog: 0.00217
    in the page's own data: 0.00413
    a word of the interface: 0.000172
    itself a label: 0.000183
    in an attribute: 0.00318
    part of a text: 0.00055
    cut at a comma: 0.00588
    several elements: 0.00127
    several lines: 0.000871
    holds a label: 0.000622
    joins several things: 0.00371
    a sentence: 0.000543
    in a line of prose: 0.00466
    a question or a cry: 0.00167
    missing from other samples: 3.55e-05
    in very few samples: 0.000476
    the main heading: 0.033
    a heading: 0.0596
    just above the prose: 0.05
    below the start of the prose: 0.00277
    a heading above the prose: 0.0109
    beside the data's longest text: 0.0874
    the first heading: 0.0271
    large: 0.0276
    a link on the record's own page: 0.00364
    bold: 0.015
    in the page's title: 0.154
    a part of the page's title: 0.0098
    leads the page's title: 0.0192
    the site's name: 0.000459
    like the host name: 0.000895
    spelled out in the address: 0.0364
    as the page declares it: 0.15
    not as the page declares it: 0.0022
    in the head: 0.00464
    named a title: 0.0592
    inside a title: 0.0201
    a row's link: 0.0894
    first in its row: 0.0142
    cut short: 0.00103
    a text in full: 0.183
    very long: 0.0011
    the same everywhere: 0.000289
    repeats much: 0.00212
    names an occupation: 0.659
    names an occupation, on its own page: 0.0108
    before the employer's name: 0.0671
    announced by the employer: 0.162
    names who is hiring: 0.000545
    ends with a link: 0.00282
    ends with a lead-in: 0.00047
    goes on to name the employer: 0.0018
    like the site's name: 0.00117
    firmly labelled: 0.0179
    starts in lower case: 0.00199
    ends like a list's item: 0.000951
    has a title's mark: 0.0218
    has a gender mark: 0.17
    labelled: 0.0813
    declared: 0.29
    named a job title: 0.054
    named something else: 0.0015
    a label or heading: 9.64e-05
    has a section's word: 0.00427
    names a list of jobs: 0.000969
    a company: 0.00233
    a place: 0.000399
    a kind of employment: 0.000446
    labelled as something else: 0.00312
    ends in a count: 0.00183
  company:
    prior: 0.0096
    in navigation: 0.000436
    in the footer: 0.00103
    among other records: 2.1e-05
    in a menu: 0.00311
    in a long menu: 0.00133
    in a list of like links: 0.000688
    on a control: 0.00112
    hidden: 0.00191
    in a dialog: 0.00207
    in the page's own data: 0.0047
    a word of the interface: 0.000142
    itself a label: 0.00018
    in an attribute: 0.0102
    part of a text: 0.00398
    cut at a comma: 0.00212
    several elements: 0.00156
    several lines: 0.0014
    holds a label: 0.000614
    joins several things: 0.00277
    a sentence: 0.000475
    in a line of prose: 0.00232
    a question or a cry: 0.00168
    missing from other samples: 7.41e-05
    in very few samples: 0.000488
    beside the name: 0.0148
    near the name: 0.0269
    far from the name: 0.00251
    inside the body: 0.00118
    after the body: 0.00434
    among the particulars: 0.0101
    well before the name: 0.00647
    inside a sentence: 0.00174
    holds a colon: 0.00139
    follows a colon: 0.0114
    goes on after a dash: 0.000955
    has a whole value: 0.0381
    a piece of the name: 9.24e-05
    already another field: 0.00028
    as the page declares it: 0.115
    not as the page declares it: 0.00206
    in the head: 0.00758
    in a row: 0.0759
    unlike the others in its place: 0.00455
    a label: 0.000118
    ends with a button's words: 0.00149
    a button or heading: 0.000187
    labelled as something else: 0.00528
    firmly labelled as something else: 0.00066
    firmly labelled in unknown words: 0.00406
    has a legal form: 0.312
    has a company's word: 0.0623
    labelled: 0.246
    firmly labelled: 0.0446
    firmly labelled, after the body: 0.0163
    straight after the name: 0.0601
    straight before the place: 0.0224
    beside the name on a board: 0.0232
    the name of an employer's site: 0.0429
    thrice the name of an employer's site: 0.0122
    the logo of an employer's site: 0.027
    the publisher of an employer's site: 0.018
    in the title of an employer's site: 0.01
    the name of a board: 0.000887
    the publisher of a board: 0.000656
    the publisher, where another employer is named: 0.00519
    a logo in the navigation: 0.0219
    the copyright in an employer's footer: 0.0167
    a web site's name: 0.00211
    on a board: 0.0112
    a link near the name: 0.0109
    a proper name: 0.0867
    a person's name: 0.00264
    after a lead-in in the heading: 0.0342
    announces the title: 0.0579
    a town and its region: 0.00354
    a reference number: 0.000359
    follows a lead-in: 0.0744
    declared: 0.75
    named a company: 0.0987
    inside a company: 0.0323
    named a logo: 0.0142
    named something else: 0.000567
    by a company's icon: 0.0456
    links to a company: 0.201
    in the page's title: 0.0843
    a part of the page's title: 0.0101
    the site's name: 0.0107
    like the host name: 0.0163
    spelled out in the address: 0.0158
    named in the body: 0.0533
    named in full in the body: 0.0202
    after the title in the page's title: 0.0418
    speaks in the body: 0.0144
    holds the copyright: 0.0683
    an institution that holds the copyright: 0.0298
    holds the copyright and not in the body: 0.00171
    without the word logo or careers: 0.0443
    named often in the body: 0.0157
    the site's name and not in the body: 0.000512
    the host's name and not in the body: 0.00184
    at the top of the page: 0.0315
    stated twice: 0.0171
    a heading: 0.0185
    starts in lower case: 0.00146
    starts with a number: 0.00135
    long: 0.000944
    names an occupation: 0.00209
    names a list of jobs: 0.00055
    says logo or about: 0.000449
    a department or skill: 0.000246
    a place: 0.000538
    a kind of employment: 0.000242
    a date: 0.000544
    money: 0.000532
    the same in every row: 0.00175
    differs between samples: 0.0473
  location:
    prior: 0.0107
    in navigation: 0.000528
    in the footer: 0.00104
    among other records: 3.07e-05
    in a menu: 0.0102
    in a list of like links: 0.00146
    on a control: 0.000857
    hidden: 0.00308
    in a dialog: 0.00281
    in the page's own data: 0.0029
    a word of the interface: 0.000171
    itself a label: 0.000168
    in an attribute: 0.00238
    part of a text: 0.0021
    cut at a comma: 0.00116
    several elements: 0.00627
    several lines: 0.000864
    holds a label: 0.000692
    joins several things: 0.00365
    a sentence: 0.00044
    in a line of prose: 0.00227
    a question or a cry: 0.00141
    missing from other samples: 3.68e-05
    in very few samples: 0.000454
    beside the name: 0.018
    near the name: 0.0706
    far from the name: 0.0019
    inside the body: 0.00119
    after the body: 0.00147
    among the particulars: 0.025
    well before the name: 0.00137
    inside a sentence: 0.00174
    holds a colon: 0.00161
    follows a colon: 0.0104
    goes on after a dash: 0.000967
    has a whole value: 0.0381
    a piece of the name: 0.000968
    already another field: 0.000335
    as the page declares it: 0.0786
    not as the page declares it: 0.00334
    in the head: 0.00727
    in a row: 0.0909
    unlike the others in its place: 0.00455
    a label: 0.000137
    ends with a button's words: 0.0015
    a button or heading: 0.000195
    labelled as something else: 0.0034
    firmly labelled as something else: 0.000665
    firmly labelled in unknown words: 0.00911
    names a place: 0.0697
    is all places: 0.153
    names a city: 0.06
    only a country: 0.0024
    says remote: 0.073
    only a way of working: 0.00677
    has an address word: 0.0121
    town and region: 0.0329
    labelled: 0.247
    declared: 0.0451
    firmly labelled: 0.0469
    postcode and town: 0.155
    a place in brackets: 0.0696
    like the site's name: 0.00571
    labelled as the region: 0.00224
    firmly labelled, after the body: 0.0298
    announces the title: 0.000148
    declared as the region or the street: 0.00159
    named a location: 0.087
    inside a location: 0.0103
    named something else: 0.00206
    by a map pin: 0.0913
    links to a map or place: 0.022
    in the page's title: 0.0224
    a piece of a longer place: 0.000846
    has a legal form: 0.00089
    has a company's word: 0.00177
    only a street: 0.000818
    street and number: 0.0288
    names an occupation: 0.00248
    names a list of jobs: 0.000541
    a kind of employment: 0.000805
    a department or skill: 0.00102
    a date: 0.000535
    money: 0.000671
    long: 0.00189
  date_posted:
    prior: 0.0999
    in navigation: 0.000528
    in the footer: 0.00117
    among other records: 1.72e-05
    of one of several declared records: 0.000277
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000479
    hidden: 0.00223
    in a dialog: 0.00217
    in the page's own data: 0.00433
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00112
    part of a text: 0.00357
    cut at a comma: 0.00268
    several elements: 0.0043
    several lines: 0.00168
    holds a label: 0.000777
    a sentence: 0.000486
    in a line of prose: 0.00137
    a question or a cry: 0.00175
    missing from other samples: 2.61e-05
    in very few samples: 0.000324
    beside the name: 0.0152
    near the name: 0.0595
    far from the name: 0.00307
    inside the body: 0.00985
    after the body: 0.00246
    among the particulars: 0.022
    well before the name: 0.00492
    inside a sentence: 0.00101
    holds a colon: 0.00174
    follows a colon: 0.00979
    has a whole value: 0.0155
    a piece of the name: 0.00096
    as the page declares it: 0.102
    not as the page declares it: 0.00363
    in the head: 0.00459
    in a row: 0.0918
    unlike the others in its place: 0.00454
    a label: 0.000157
    ends with a button's words: 0.00166
    a button or heading: 0.000196
    labelled as something else: 0.00393
    firmly labelled as something else: 0.000499
    firmly labelled in unknown words: 0.00352
    a time element: 0.017
    by a clock or calendar: 0.0188
    a date: 0.14
    labelled: 0.173
    firmly labelled: 0.035
    declared: 0.418
    named posted: 0.043
    named a date: 0.015
    named another date: 0.000434
    later from row to row: 4.41e-05
    counted back from today: 0.0685
    a deadline: 0.000417
    a start or an end: 0.00022
    another date: 0.000567
  valid_through:
    prior: 0.0282
    in the footer: 0.00107
    among other records: 2.19e-05
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000797
    hidden: 0.00224
    in a dialog: 0.00217
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00283
    part of a text: 0.0035
    cut at a comma: 0.00284
    several elements: 0.00365
    several lines: 0.00168
    holds a label: 0.000775
    a sentence: 0.000486
    in a line of prose: 0.00286
    a question or a cry: 0.00175
    missing from other samples: 0.000122
    beside the name: 0.0201
    near the name: 0.0429
    far from the name: 0.00272
    after the body: 0.00342
    among the particulars: 0.0183
    well before the name: 0.00395
    inside a sentence: 0.00174
    holds a colon: 0.00174
    follows a colon: 0.0135
    has a whole value: 0.0381
    a piece of the name: 0.00096
    as the page declares it: 0.0997
    not as the page declares it: 0.00368
    in the head: 0.00504
    in a row: 0.0654
    unlike the others in its place: 0.00455
    a label: 0.000157
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000783
    a time element: 0.0222
    labelled: 0.732
    declared: 0.879
  salary:
    prior: 0.0454
    in the footer: 0.00107
    among other records: 2.3e-05
    in a menu: 0.00325
    in a long menu: 0.000454
    in a list of like links: 0.000425
    hidden: 0.00224
    in a dialog: 0.00217
    in the page's own data: 0.00373
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00185
    part of a text: 0.00138
    cut at a comma: 0.00284
    several elements: 0.00892
    several lines: 0.00545
    holds a label: 0.000776
    joins several things: 0.00433
    a sentence: 0.000481
    in a line of prose: 0.00185
    a question or a cry: 0.00175
    missing from other samples: 0.00146
    in very few samples: 0.000639
    beside the name: 0.0372
    near the name: 0.0484
    far from the name: 0.0017
    inside the body: 0.00593
    after the body: 0.00176
    among the particulars: 0.016
    well before the name: 0.0027
    inside a sentence: 0.00188
    holds a colon: 0.00174
    follows a colon: 0.0119
    has a whole value: 0.135
    a piece of the name: 0.000918
    already another field: 0.0019
    as the page declares it: 0.0442
    not as the page declares it: 0.00367
    in the head: 0.00445
    in a row: 0.141
    unlike the others in its place: 0.00925
    a label: 0.000157
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.00657
    firmly labelled as something else: 0.000734
    labelled: 0.114
    firmly labelled: 0.0186
    declared: 0.374
    named a salary: 0.244
    by a money icon: 0.0274
    a range: 0.139
    one figure inside the body: 0.00337
    other money: 0.00276
    the same in every row: 0.00127
  employment_type:
    prior: 0.083
    in the footer: 0.00127
    among other records: 2.53e-05
    in a menu: 0.00344
    in a long menu: 0.000404
    in a list of like links: 0.000735
    on a control: 0.000942
    hidden: 0.00222
    in a dialog: 0.00215
    in the page's own data: 0.00391
    a word of the interface: 0.000166
    itself a label: 0.000174
    in an attribute: 0.00282
    part of a text: 0.00192
    cut at a comma: 0.0105
    several elements: 0.00439
    several lines: 0.00159
    holds a label: 0.000769
    joins several things: 0.00172
    a sentence: 0.000465
    in a line of prose: 0.00414
    a question or a cry: 0.00175
    missing from other samples: 0.000374
    in very few samples: 0.000702
    beside the name: 0.0133
    near the name: 0.0857
    far from the name: 0.00249
    inside the body: 0.00315
    after the body: 0.00475
    among the particulars: 0.0187
    well before the name: 0.00316
    holds a colon: 0.00172
    follows a colon: 0.0135
    has a whole value: 0.0635
    a piece of the name: 0.000942
    already another field: 0.000288
    as the page declares it: 0.0815
    not as the page declares it: 0.00368
    in the head: 0.00496
    in a row: 0.106
    unlike the others in its place: 0.00575
    a label: 0.00207
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.0101
    firmly labelled as something else: 0.00105
    firmly labelled in unknown words: 0.00483
    is a kind of employment: 0.286
    labelled: 0.0467
    declared: 0.0453
    named so: 0.0683
    by a briefcase or clock: 0.0268
    names an occupation: 0.00442
    picked out of a text: 0.000657
    one of several words: 0.00748
  workplace:
    prior: 0.0282
    in the footer: 0.00107
    among other records: 2.19e-05
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000797
    hidden: 0.00224
    in a dialog: 0.00217
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00283
    part of a text: 0.00219
    cut at a comma: 0.00284
    several elements: 0.00365
    several lines: 0.00168
    holds a label: 0.000775
    a sentence: 0.000486
    in a line of prose: 0.00286
    a question or a cry: 0.00175
    missing from other samples: 0.000613
    beside the name: 0.0201
    near the name: 0.0429
    far from the name: 0.00272
    after the body: 0.00342
    among the particulars: 0.0183
    well before the name: 0.00395
    inside a sentence: 0.00174
    holds a colon: 0.00174
    follows a colon: 0.0135
    has a whole value: 0.0381
    a piece of the name: 0.00096
    as the page declares it: 0.0997
    not as the page declares it: 0.00368
    in the head: 0.00504
    in a row: 0.0654
    unlike the others in its place: 0.00455
    a label: 0.00392
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000783
    labelled: 0.171
    declared: 0.257
    named so: 0.0521
    picked out of a text: 0.000626
  experience:
    prior: 0.0282
    in the footer: 0.00107
    among other records: 2.19e-05
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000797
    hidden: 0.00224
    in a dialog: 0.00217
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00283
    part of a text: 0.00219
    cut at a comma: 0.00284
    several elements: 0.00365
    several lines: 0.00168
    holds a label: 0.000775
    a sentence: 0.000486
    in a line of prose: 0.00286
    a question or a cry: 0.00175
    missing from other samples: 0.000122
    beside the name: 0.0201
    near the name: 0.0429
    far from the name: 0.00272
    after the body: 0.00342
    among the particulars: 0.0183
    well before the name: 0.00395
    inside a sentence: 0.00174
    holds a colon: 0.00174
    follows a colon: 0.0135
    has a whole value: 0.0381
    a piece of the name: 0.00096
    as the page declares it: 0.0997
    not as the page declares it: 0.00368
    in the head: 0.00504
    in a row: 0.0654
    unlike the others in its place: 0.00455
    a label: 0.000157
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000783
    labelled: 0.243
    declared: 0.446
    named so: 0.0832
    a date: 0.000332
    long: 0.000974
  education:
    prior: 0.0282
    in the footer: 0.00107
    among other records: 2.19e-05
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000797
    hidden: 0.00224
    in a dialog: 0.00217
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00283
    part of a text: 0.00219
    cut at a comma: 0.00284
    several elements: 0.00365
    several lines: 0.00168
    holds a label: 0.000775
    a sentence: 0.000486
    in a line of prose: 0.00286
    a question or a cry: 0.00175
    missing from other samples: 0.000122
    beside the name: 0.0201
    near the name: 0.0429
    far from the name: 0.00272
    after the body: 0.00342
    among the particulars: 0.0183
    well before the name: 0.00395
    inside a sentence: 0.00174
    holds a colon: 0.00174
    follows a colon: 0.0135
    has a whole value: 0.0381
    a piece of the name: 0.00096
    as the page declares it: 0.0997
    not as the page declares it: 0.00368
    in the head: 0.00504
    in a row: 0.0654
    unlike the others in its place: 0.00455
    a label: 0.000157
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000783
    labelled: 0.243
    declared: 0.446
    named so: 0.0832
    long: 0.000974
  openings:
    prior: 0.0282
    in the footer: 0.00107
    among other records: 2.19e-05
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000797
    hidden: 0.00224
    in a dialog: 0.00217
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00283
    part of a text: 0.00219
    cut at a comma: 0.00284
    several elements: 0.00365
    several lines: 0.00168
    holds a label: 0.000775
    a sentence: 0.000486
    in a line of prose: 0.00286
    a question or a cry: 0.00175
    missing from other samples: 0.000122
    beside the name: 0.0201
    near the name: 0.0429
    far from the name: 0.00272
    after the body: 0.00342
    among the particulars: 0.0183
    well before the name: 0.00395
    inside a sentence: 0.00174
    holds a colon: 0.00174
    follows a colon: 0.0135
    has a whole value: 0.0381
    a piece of the name: 0.00096
    as the page declares it: 0.0997
    not as the page declares it: 0.00368
    in the head: 0.00504
    in a row: 0.0654
    unlike the others in its place: 0.00455
    a label: 0.000157
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000783
    labelled: 0.591
    declared: 0.879
  skills:
    prior: 0.0282
    in the footer: 0.00107
    among other records: 2.19e-05
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000797
    hidden: 0.00224
    in a dialog: 0.00217
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00283
    part of a text: 0.00219
    cut at a comma: 0.00284
    several elements: 0.0221
    several lines: 0.00842
    holds a label: 0.000775
    a sentence: 0.000486
    in a line of prose: 0.00286
    a question or a cry: 0.00175
    missing from other samples: 0.000122
    beside the name: 0.0201
    near the name: 0.0429
    far from the name: 0.00272
    after the body: 0.00342
    among the particulars: 0.0183
    well before the name: 0.00395
    inside a sentence: 0.00174
    holds a colon: 0.00174
    follows a colon: 0.0135
    has a whole value: 0.0381
    a piece of the name: 0.00096
    as the page declares it: 0.0997
    not as the page declares it: 0.00368
    in the head: 0.00504
    in a row: 0.0654
    unlike the others in its place: 0.00455
    a label: 0.000157
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000783
    labelled: 0.0508
    named so: 0.0521
  job_id:
    prior: 0.0282
    in the footer: 0.00107
    among other records: 2.19e-05
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000797
    hidden: 0.00224
    in a dialog: 0.00217
    a word of the interface: 0.000175
    itself a label: 0.000184
    in an attribute: 0.00283
    part of a text: 0.00219
    cut at a comma: 0.00284
    several elements: 0.00365
    several lines: 0.00168
    holds a label: 0.000775
    a sentence: 0.000486
    in a line of prose: 0.00286
    a question or a cry: 0.00175
    missing from other samples: 0.000122
    beside the name: 0.0201
    near the name: 0.0429
    far from the name: 0.00272
    after the body: 0.00342
    among the particulars: 0.0183
    well before the name: 0.00395
    inside a sentence: 0.00174
    holds a colon: 0.00174
    follows a colon: 0.0135
    has a whole value: 0.0381
    a piece of the name: 0.00096
    as the page declares it: 0.0997
    not as the page declares it: 0.00368
    in the head: 0.00504
    in a row: 0.0654
    unlike the others in its place: 0.00455
    a label: 0.000157
    ends with a button's words: 0.00173
    a button or heading: 0.000196
    labelled as something else: 0.00453
    firmly labelled as something else: 0.000783
    labelled: 0.325
    declared: 0.547
    named so: 0.104
  url:
    prior: 0.0411
    the link of the name: 0.904
    a row's link: 0.669
    has a number or a slug: 0.0281
    missing from other samples: 7.11e-05
    a job's address: 0.0218
    a company's address: 0.000961
  description:
    prior: 0.0357
    in the footer: 0.00107
    among other records: 2.19e-05
    of one of several declared records: 0.00029
    in a menu: 0.00368
    in a long menu: 0.000456
    in a list of like links: 0.000797
    hidden: 0.0026
    in a dialog: 0.00217
    in the page's own data: 0.00382
    holds the page's prose: 0.0614
    holds little else: 0.342
    holds the section headings: 0.0354
    holds the typical phrases: 0.0333
    full of links: 8.01e-05
    holds the site's furniture: 0.00256
    holds a menu: 0.00194
    starts amid the prose: 0.0021
    starts with prose: 0.00989
    ends with prose: 0.0119
    wraps a tighter block: 0.00456
    continues outside: 0.00817
    holds the name: 0.00421
    holds navigation: 0.00427
    holds other records: 0.000964
    holds an aside: 0.00109
    holds a form: 0.000815
    before the name: 0.0009
    a run of siblings: 0.00301
    as long as declared: 0.117
    named a description: 0.0322
    named content: 0.0214
    short: 0.0011
    the same everywhere: 0.000489
    missing from other samples: 6.75e-05
    declared: 0.00857
    named a job's description: 0.0312
    labelled: 0.0146
    holds the prose about the job: 0.179
    holds the headings about the job: 0.0734
    starts with a box about something else: 0.00338
    ends with a box about something else: 0.000915
    ends with a section about something else: 0.00341
    starts with short lines: 0.00508
    ends with short lines: 0.0104
    about the company or the law: 0.0027
  detail:
    prior: 0.0274
    has a name: 0.0737
    has a body: 0.0337
    has other fields: 0.159
    declares one record: 0.31
    has typical phrases: 0.0487
    shows no sign of the kind: 0.00396
    has both headings and phrases: 0.00935
    offers the action: 0.0394
    named in its title: 0.0188
    titled as a list: 0.0108
    named as a list: 0.00105
    its name is of the kind: 0.0721
    its name is the main heading: 0.00868
    says that it has nothing: 0.00137
    only in the page's own data: 0.00894
    any page: 1.45e-05
    has some of an advert's words: 0.0257
    has many of an advert's words: 0.0099
    is dense with an advert's words: 0.0114
    has labelled particulars: 0.0164
    states a kind of employment: 0.0298
    states pay: 0.00913
    states a deadline: 0.0213
    has words of other subjects: 0.000318
    headed as another subject: 0.000219
    headed by a sentence: 0.00198
    its name is one of a list: 0.000635
    its name is a link: 0.00565
    its name is a link, and it says little: 0.00128
    its body is full of links: 0.00196
    has a long body: 0.00952
    on a site of jobs: 0.018
    its name has a gender mark: 0.075
    its name has a title's mark: 0.00954
  listing:
    prior: 0.0154
    rows have names: 0.0701
    names are of the kind: 0.288
    rows have links: 0.0174
    rows have other fields: 0.172
    many rows: 0.0594
    much of the page: 0.0618
    links of the kind: 0.0643
    titled as a list: 0.0386
    under a heading of the kind: 0.0173
    one row under a heading of the kind: 0.569
    marked up as the kind: 0.0151
    nothing says what it lists: 0.000149
    names of lists: 1.11e-05
    after the page's own record: 0.000123
    beside a full text of the kind: 0.00552
    one row: 0.000552
    holds the page's title: 0.000196
    long rows: 0.00277
    unlike each other: 0.000287
    copies of each other: 0.000605
    few rows: 0.00649
    names are sentences: 0.000131
    nothing but names: 0.00377
    in the footer: 0.000536
    beside the main record: 0.000172
    hidden: 0.00111
    says that it has nothing: 0.00537
    only in the page's own data: 0.00244
    any page: 8.08e-05
    headed as another subject: 0.00038
    its names have gender marks: 0.057
