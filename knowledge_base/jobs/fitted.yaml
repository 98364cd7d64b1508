# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0563
    in navigation: 0.000616
    in the footer: 0.000921
    among other records: 3.02e-05
    of one of several declared records: 0.000272
    hidden: 0.00204
    in a dialog: 0.00196
    in the page's own data: 0.00428
    in an attribute: 0.000954
    part of a text: 0.000408
    cut at a comma: 0.00103
    several elements: 0.00839
    several lines: 0.00101
    holds a label: 0.00096
    joins several things: 0.00409
    missing from other samples: 8.96e-05
    in very few samples: 0.000549
    the main heading: 0.19
    a heading: 0.0745
    bold: 0.00887
    in the page's title: 0.106
    a part of the page's title: 0.0262
    leads the page's title: 0.0292
    the site's name: 0.000706
    like the host name: 0.00128
    spelled out in the address: 0.0562
    as the page declares it: 0.151
    not as the page declares it: 0.0035
    in the head: 0.00197
    named a title: 0.0209
    inside a title: 0.0168
    a row's link: 0.0975
    a row's heading: 0.0203
    first in its row: 0.0225
    cut short: 0.00103
    a text in full: 0.182
    very long: 0.000868
    repeats much: 0.00303
    names an occupation: 0.496
    has a title's mark: 0.0666
    has a gender mark: 0.154
    labelled: 0.0818
    declared: 0.284
    named a job title: 0.0773
    named something else: 0.00184
    names a list of jobs: 0.00123
    a company: 0.00192
    a place: 0.000453
    a kind of employment: 0.000476
    labelled as something else: 0.00224
  company:
    prior: 0.0449
    in navigation: 0.000526
    in the footer: 0.00116
    among other records: 2.76e-05
    of one of several declared records: 0.000272
    hidden: 0.00159
    in a dialog: 0.00195
    in the page's own data: 0.00456
    in an attribute: 0.000881
    cut at a comma: 0.000989
    several elements: 0.00238
    several lines: 0.00125
    holds a label: 0.000967
    joins several things: 0.00352
    a sentence: 0.000486
    missing from other samples: 6.05e-05
    in very few samples: 0.000559
    beside the name: 0.0236
    near the name: 0.0787
    far from the name: 0.00646
    inside the body: 0.00119
    after the body: 0.0027
    inside a sentence: 0.00125
    holds a colon: 0.00141
    follows a colon: 0.0243
    goes on after a dash: 0.000916
    has a whole value: 0.0489
    already another field: 0.000362
    as the page declares it: 0.127
    not as the page declares it: 0.00585
    in the head: 0.0369
    in a row: 0.12
    a label: 0.000167
    labelled as something else: 0.000959
    has a legal form: 0.142
    has a company's word: 0.0189
    labelled: 0.163
    follows a lead-in: 0.0711
    declared: 0.731
    named a company: 0.0942
    inside a company: 0.0174
    named a name: 0.0139
    named a logo: 0.024
    named something else: 0.000858
    by a company's icon: 0.0425
    links to a company: 0.11
    in the page's title: 0.114
    a part of the page's title: 0.0283
    the site's name: 0.0371
    like the host name: 0.0308
    spelled out in the address: 0.055
    named in the body: 0.108
    speaks in the body: 0.0424
    holds the copyright: 0.0758
    without the word logo or careers: 0.0312
    named often in the body: 0.0915
    the host's name and not in the body: 0.00127
    stated twice: 0.0812
    a heading: 0.0182
    starts in lower case: 0.000838
    starts with a number: 0.00169
    long: 0.000838
    names an occupation: 0.00233
    names a list of jobs: 0.000935
    a department or skill: 0.000732
    a place: 0.000757
    a kind of employment: 0.000278
    a date: 0.00048
    money: 0.000697
    the same in every row: 0.00168
    differs between samples: 0.0596
  location:
    prior: 0.0502
    in navigation: 0.000569
    in the footer: 0.000863
    among other records: 2.89e-05
    of one of several declared records: 0.000272
    on a control: 0.000971
    hidden: 0.00209
    in a dialog: 0.00246
    in the page's own data: 0.00428
    in an attribute: 0.00104
    part of a text: 0.000919
    cut at a comma: 0.000808
    several elements: 0.008
    several lines: 0.00103
    holds a label: 0.000908
    joins several things: 0.00426
    a sentence: 0.000481
    missing from other samples: 7.34e-05
    in very few samples: 0.00054
    beside the name: 0.0193
    near the name: 0.152
    far from the name: 0.00314
    inside the body: 0.000742
    after the body: 0.00306
    inside a sentence: 0.00125
    holds a colon: 0.000823
    follows a colon: 0.0591
    goes on after a dash: 0.000786
    has a whole value: 0.0489
    a piece of the name: 0.000977
    as the page declares it: 0.0807
    not as the page declares it: 0.00775
    in the head: 0.00572
    in a row: 0.119
    a label: 0.000179
    labelled as something else: 0.000817
    names a place: 0.0948
    is all places: 0.187
    names a city: 0.0524
    only a country: 0.0045
    says remote: 0.0421
    only a way of working: 0.0047
    has an address word: 0.0136
    town and region: 0.0176
    labelled: 0.194
    declared: 0.0552
    named a location: 0.0943
    inside a location: 0.0134
    named something else: 0.00261
    by a map pin: 0.0708
    in the page's title: 0.0233
    a piece of a longer place: 0.000888
    has a legal form: 0.00199
    has a company's word: 0.00279
    names an occupation: 0.00263
    names a list of jobs: 0.000702
    a kind of employment: 0.000898
    a department or skill: 0.00177
    money: 0.000698
    long: 0.00145
  date_posted:
    prior: 0.0875
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 4.7e-05
    of one of several declared records: 0.000232
    in a dialog: 0.00206
    in the page's own data: 0.00427
    in an attribute: 0.000638
    part of a text: 0.00244
    cut at a comma: 0.00126
    several elements: 0.00542
    several lines: 0.00162
    holds a label: 0.000975
    joins several things: 0.00355
    missing from other samples: 5.21e-05
    in very few samples: 0.000351
    beside the name: 0.0141
    near the name: 0.0818
    far from the name: 0.00422
    inside the body: 0.000727
    after the body: 0.00364
    inside a sentence: 0.000652
    holds a colon: 0.00142
    follows a colon: 0.0268
    goes on after a dash: 0.000919
    has a whole value: 0.0427
    already another field: 0.000313
    as the page declares it: 0.102
    not as the page declares it: 0.00585
    in the head: 0.00581
    in a row: 0.211
    unlike the others in its place: 0.00288
    a label: 0.000179
    labelled as something else: 0.00102
    a time element: 0.0299
    by a clock or calendar: 0.0299
    a date: 0.108
    labelled: 0.124
    declared: 0.386
    named posted: 0.0296
    named a date: 0.0111
    counted back from today: 0.0746
    a deadline: 5.66e-05
    another date: 0.000465
  valid_through:
    prior: 0.0332
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 2.76e-05
    of one of several declared records: 0.000272
    in a dialog: 0.00206
    in the page's own data: 0.00427
    in an attribute: 0.00122
    part of a text: 0.00271
    cut at a comma: 0.00126
    several elements: 0.00539
    several lines: 0.00162
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.000146
    in very few samples: 0.000567
    beside the name: 0.0227
    near the name: 0.0503
    far from the name: 0.00422
    inside the body: 0.00347
    after the body: 0.00386
    inside a sentence: 0.00125
    holds a colon: 0.00142
    follows a colon: 0.0268
    goes on after a dash: 0.000919
    has a whole value: 0.0489
    already another field: 0.000313
    as the page declares it: 0.101
    not as the page declares it: 0.00584
    in the head: 0.00579
    in a row: 0.105
    a label: 0.000179
    labelled as something else: 0.00358
    a time element: 0.0266
    by a clock or calendar: 0.023
    labelled: 0.674
    declared: 0.875
  salary:
    prior: 0.0343
    in navigation: 0.000625
    in the footer: 0.000911
    among other records: 2.27e-05
    of one of several declared records: 0.000272
    in a dialog: 0.00206
    in the page's own data: 0.00452
    in an attribute: 0.000886
    part of a text: 0.00116
    cut at a comma: 0.00126
    several elements: 0.00646
    several lines: 0.00369
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.00109
    in very few samples: 0.00102
    beside the name: 0.0183
    near the name: 0.0159
    far from the name: 0.00418
    inside the body: 0.000839
    after the body: 0.00243
    inside a sentence: 0.000976
    holds a colon: 0.00142
    follows a colon: 0.023
    goes on after a dash: 0.000919
    has a whole value: 0.072
    already another field: 0.00209
    as the page declares it: 0.0504
    not as the page declares it: 0.00584
    in the head: 0.00497
    in a row: 0.304
    unlike the others in its place: 0.00269
    a label: 0.000179
    labelled as something else: 0.000904
    money: 0.319
    labelled: 0.0595
    declared: 0.385
    named a salary: 0.097
    inside a salary: 0.026
    by a money icon: 0.0184
    a range: 0.0825
    one figure inside the body: 0.00199
    other money: 0.000967
    the same in every row: 0.00121
  employment_type:
    prior: 0.0773
    in navigation: 0.000599
    in the footer: 0.000967
    among other records: 3.15e-05
    of one of several declared records: 0.000272
    in the page's own data: 0.00427
    in an attribute: 0.00122
    part of a text: 0.00141
    cut at a comma: 0.00125
    several elements: 0.00913
    several lines: 0.00154
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.000407
    in very few samples: 0.000706
    beside the name: 0.0425
    near the name: 0.0691
    far from the name: 0.00411
    inside the body: 0.0014
    after the body: 0.00504
    inside a sentence: 0.00124
    holds a colon: 0.0013
    follows a colon: 0.0268
    goes on after a dash: 0.000918
    has a whole value: 0.128
    already another field: 0.000313
    as the page declares it: 0.08
    not as the page declares it: 0.00591
    in the head: 0.00579
    in a row: 0.155
    unlike the others in its place: 0.00329
    a label: 0.00237
    labelled as something else: 0.000839
    is a kind of employment: 0.418
    labelled: 0.068
    declared: 0.0462
    named so: 0.0683
    names an occupation: 0.00485
    picked out of a text: 0.00174
  workplace:
    prior: 0.0332
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 2.76e-05
    of one of several declared records: 0.000272
    in a dialog: 0.00206
    in the page's own data: 0.00427
    in an attribute: 0.00122
    part of a text: 0.00169
    cut at a comma: 0.00126
    several elements: 0.00539
    several lines: 0.00162
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.00073
    in very few samples: 0.000567
    beside the name: 0.0227
    near the name: 0.0503
    far from the name: 0.00422
    inside the body: 0.0013
    after the body: 0.00386
    inside a sentence: 0.00125
    holds a colon: 0.00142
    follows a colon: 0.0268
    goes on after a dash: 0.000919
    has a whole value: 0.0489
    already another field: 0.000313
    as the page declares it: 0.101
    not as the page declares it: 0.00584
    in the head: 0.00579
    in a row: 0.105
    a label: 0.00449
    labelled as something else: 0.000835
    labelled: 0.135
    declared: 0.251
    named so: 0.0523
    picked out of a text: 0.000829
  experience:
    prior: 0.0332
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 2.76e-05
    of one of several declared records: 0.000272
    in a dialog: 0.00206
    in the page's own data: 0.00427
    in an attribute: 0.00122
    part of a text: 0.00169
    cut at a comma: 0.00126
    several elements: 0.00539
    several lines: 0.00162
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.000146
    in very few samples: 0.000567
    beside the name: 0.0227
    near the name: 0.0503
    far from the name: 0.00422
    inside the body: 0.000216
    after the body: 0.00386
    inside a sentence: 0.00125
    holds a colon: 0.00142
    follows a colon: 0.0268
    goes on after a dash: 0.000919
    has a whole value: 0.0489
    already another field: 0.000313
    as the page declares it: 0.101
    not as the page declares it: 0.00584
    in the head: 0.00579
    in a row: 0.105
    a label: 0.000179
    labelled as something else: 0.000835
    labelled: 0.196
    declared: 0.439
    named so: 0.0836
    long: 0.00088
  education:
    prior: 0.0332
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 2.76e-05
    of one of several declared records: 0.000272
    in a dialog: 0.00206
    in the page's own data: 0.00427
    in an attribute: 0.00122
    part of a text: 0.00169
    cut at a comma: 0.00126
    several elements: 0.00539
    several lines: 0.00162
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.000146
    in very few samples: 0.000567
    beside the name: 0.0227
    near the name: 0.0503
    far from the name: 0.00422
    inside the body: 0.000216
    after the body: 0.00386
    inside a sentence: 0.00125
    holds a colon: 0.00142
    follows a colon: 0.0268
    goes on after a dash: 0.000919
    has a whole value: 0.0489
    already another field: 0.000313
    as the page declares it: 0.101
    not as the page declares it: 0.00584
    in the head: 0.00579
    in a row: 0.105
    a label: 0.000179
    labelled as something else: 0.000835
    labelled: 0.196
    declared: 0.439
    named so: 0.0836
    long: 0.00088
  openings:
    prior: 0.0332
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 2.76e-05
    of one of several declared records: 0.000272
    in a dialog: 0.00206
    in the page's own data: 0.00427
    in an attribute: 0.00122
    part of a text: 0.00169
    cut at a comma: 0.00126
    several elements: 0.00539
    several lines: 0.00162
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.000146
    in very few samples: 0.000567
    beside the name: 0.0227
    near the name: 0.0503
    far from the name: 0.00422
    inside the body: 0.0013
    after the body: 0.00386
    inside a sentence: 0.00125
    holds a colon: 0.00142
    follows a colon: 0.0268
    goes on after a dash: 0.000919
    has a whole value: 0.0489
    already another field: 0.000313
    as the page declares it: 0.101
    not as the page declares it: 0.00584
    in the head: 0.00579
    in a row: 0.105
    a label: 0.000179
    labelled as something else: 0.000835
    labelled: 0.523
    declared: 0.875
  skills:
    prior: 0.0332
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 2.76e-05
    of one of several declared records: 0.000272
    in a dialog: 0.00206
    in the page's own data: 0.00427
    in an attribute: 0.00122
    part of a text: 0.00169
    cut at a comma: 0.00126
    several elements: 0.0323
    several lines: 0.00809
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.000146
    in very few samples: 0.000567
    beside the name: 0.0227
    near the name: 0.0503
    far from the name: 0.00422
    inside the body: 4.32e-05
    after the body: 0.00386
    inside a sentence: 0.00125
    holds a colon: 0.00142
    follows a colon: 0.0268
    goes on after a dash: 0.000919
    has a whole value: 0.0489
    already another field: 0.000313
    as the page declares it: 0.101
    not as the page declares it: 0.00584
    in the head: 0.00579
    in a row: 0.105
    a label: 0.000179
    labelled as something else: 0.000835
    labelled: 0.039
    named so: 0.0523
  job_id:
    prior: 0.0332
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 2.76e-05
    of one of several declared records: 0.000272
    in a dialog: 0.00206
    in the page's own data: 0.00427
    in an attribute: 0.00122
    part of a text: 0.00169
    cut at a comma: 0.00126
    several elements: 0.00539
    several lines: 0.00162
    holds a label: 0.000967
    joins several things: 0.00355
    missing from other samples: 0.000146
    in very few samples: 0.000567
    beside the name: 0.0227
    near the name: 0.0503
    far from the name: 0.00422
    inside the body: 0.0013
    after the body: 0.00386
    inside a sentence: 0.00125
    holds a colon: 0.00142
    follows a colon: 0.0268
    goes on after a dash: 0.000919
    has a whole value: 0.0489
    already another field: 0.000313
    as the page declares it: 0.101
    not as the page declares it: 0.00584
    in the head: 0.00579
    in a row: 0.105
    a label: 0.000179
    labelled as something else: 0.000835
    labelled: 0.267
    declared: 0.54
    named so: 0.104
    repeats much: 0.000115
  url:
    prior: 0.0346
    the link of the name: 0.871
    a row's link: 0.576
    first link: 0.0224
    has a number or a slug: 0.028
    repeats much: 0.000574
    missing from other samples: 6.6e-05
    a job's address: 0.0214
    a company's address: 0.000945
  description:
    prior: 0.0388
    in navigation: 0.000625
    in the footer: 0.00097
    among other records: 2.76e-05
    of one of several declared records: 0.000265
    hidden: 0.00253
    in a dialog: 0.00206
    in the page's own data: 0.00427
    holds the page's prose: 0.418
    holds little else: 0.327
    holds the section headings: 0.254
    holds the typical phrases: 0.0427
    full of links: 5.93e-05
    wraps a tighter block: 0.00381
    continues outside: 0.00148
    holds the name: 0.00134
    holds navigation: 0.00343
    holds a form: 0.00133
    before the name: 0.00127
    a run of siblings: 0.00823
    as long as declared: 0.147
    named a description: 0.0384
    named content: 0.0182
    short: 0.00257
    missing from other samples: 0.000131
    declared: 0.00689
    named a job's description: 0.0235
    about the company or the law: 0.00342
  detail:
    prior: 0.0197
    has a name: 0.193
    has a body: 0.0211
    has other fields: 0.189
    declares one record: 0.306
    has section headings: 0.208
    has typical phrases: 0.186
    shows no sign of the kind: 0.000675
    offers the action: 0.0602
    named in its title: 0.0282
    titled as a list: 0.0084
    its name is of the kind: 0.0544
    its name is the main heading: 0.00906
    only in the page's own data: 0.00408
    any page: 6.4e-05
  listing:
    prior: 0.0185
    rows have names: 0.0908
    names are of the kind: 0.484
    rows have links: 0.0156
    rows have other fields: 0.234
    many rows: 0.086
    much of the page: 0.139
    links of the kind: 0.0348
    titled as a list: 0.0479
    under a heading of the kind: 0.0219
    marked up as the kind: 0.00754
    nothing says what it lists: 0.000196
    one row: 0.000191
    holds the page's title: 0.000186
    long rows: 0.00159
    unlike each other: 0.000114
    copies of each other: 0.000562
    few rows: 0.00723
    names are sentences: 0.000135
    nothing but names: 0.00213
    in navigation: 0.000265
    in the footer: 0.000485
    beside the main record: 0.000187
    only declared: 0.000292
    any page: 6.01e-05
