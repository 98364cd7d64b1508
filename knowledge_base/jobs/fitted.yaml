# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0493
    in navigation: 0.000577
    in the footer: 0.00109
    among other records: 2.79e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00213
    in the page's own data: 0.00426
    in an attribute: 0.0014
    part of a text: 0.000923
    cut at a comma: 0.00152
    several lines: 0.00175
    holds a label: 0.000945
    joins several things: 0.00385
    a sentence: 0.000467
    missing from other samples: 8.79e-05
    in very few samples: 0.000546
    the main heading: 0.151
    a heading: 0.0649
    bold: 0.0112
    in the page's title: 0.0757
    a part of the page's title: 0.0203
    leads the page's title: 0.0273
    the site's name: 0.000645
    like the host name: 0.00125
    spelled out in the address: 0.0368
    as the page declares it: 0.156
    not as the page declares it: 0.00338
    in the head: 0.00225
    named a title: 0.0265
    inside a title: 0.0201
    a row's link: 0.0769
    a row's heading: 0.0275
    first in its row: 0.0344
    a text in full: 0.187
    very long: 0.000887
    repeats much: 0.00275
    names an occupation: 0.302
    has a title's mark: 0.0339
    labelled: 0.0894
    declared: 0.228
    named a job title: 0.0555
    named something else: 0.00207
    names a list of jobs: 0.00161
    a company: 0.00185
    a place: 0.000456
    a kind of employment: 0.000476
  company:
    prior: 0.0414
    in navigation: 0.000461
    in the footer: 0.00171
    among other records: 2.68e-05
    of one of several declared records: 0.000275
    hidden: 0.0025
    in a dialog: 0.00205
    in the page's own data: 0.00446
    in an attribute: 0.00149
    part of a text: 0.00601
    cut at a comma: 0.00126
    several elements: 0.00315
    holds a label: 0.000945
    joins several things: 0.00338
    a sentence: 0.000481
    missing from other samples: 9.47e-05
    in very few samples: 0.000556
    beside the name: 0.0168
    near the name: 0.0733
    far from the name: 0.00626
    inside the body: 0.00168
    after the body: 0.00386
    inside a sentence: 0.00145
    holds a colon: 0.00164
    follows a colon: 0.0204
    goes on after a dash: 0.000939
    has a whole value: 0.0464
    already another field: 0.000373
    as the page declares it: 0.141
    not as the page declares it: 0.00567
    in the head: 0.0424
    in a row: 0.0985
    unlike the others in its place: 0.00491
    a label: 0.000182
    labelled as something else: 0.000717
    has a legal form: 0.0957
    has a company's word: 0.0169
    labelled: 0.178
    follows a lead-in: 0.0711
    declared: 0.652
    named a company: 0.0619
    inside a company: 0.0151
    named a name: 0.02
    named a logo: 0.0165
    named something else: 0.000913
    by a company's icon: 0.0575
    links to a company: 0.107
    in the page's title: 0.0532
    a part of the page's title: 0.013
    the site's name: 0.0281
    like the host name: 0.0265
    spelled out in the address: 0.0232
    named in the body: 0.142
    named often in the body: 0.102
    the host's name and not in the body: 0.00147
    stated twice: 0.0646
    a heading: 0.0171
    starts in lower case: 0.00188
    starts with a number: 0.00189
    long: 0.00097
    names an occupation: 0.00188
    names a list of jobs: 0.00153
    a department or skill: 0.000937
    a place: 0.000781
    a kind of employment: 0.00028
    a date: 0.00063
    money: 0.000657
    differs between samples: 0.0637
  location:
    prior: 0.0524
    in navigation: 0.000547
    among other records: 2.87e-05
    of one of several declared records: 0.000277
    hidden: 0.00207
    in a dialog: 0.00283
    in the page's own data: 0.00425
    in an attribute: 0.00148
    part of a text: 0.0016
    cut at a comma: 0.00105
    several elements: 0.00753
    several lines: 0.00177
    holds a label: 0.000851
    joins several things: 0.00407
    a sentence: 0.000478
    missing from other samples: 0.000124
    in very few samples: 0.000546
    beside the name: 0.0227
    near the name: 0.102
    far from the name: 0.00411
    inside the body: 0.00127
    after the body: 0.00426
    inside a sentence: 0.00145
    holds a colon: 0.00123
    follows a colon: 0.0333
    goes on after a dash: 0.000842
    has a whole value: 0.0464
    already another field: 0.000322
    as the page declares it: 0.0865
    not as the page declares it: 0.00695
    in the head: 0.00628
    in a row: 0.113
    unlike the others in its place: 0.00491
    a label: 0.000185
    names a place: 0.0592
    is all places: 0.163
    names a city: 0.0444
    only a country: 0.00454
    says remote: 0.035
    only a way of working: 0.00411
    has an address word: 0.0152
    town and region: 0.0232
    labelled: 0.205
    declared: 0.046
    named a location: 0.0971
    inside a location: 0.0142
    named something else: 0.00277
    by a map pin: 0.0753
    in the page's title: 0.0239
    a piece of a longer place: 0.00113
    has a legal form: 0.00209
    has a company's word: 0.0035
    names an occupation: 0.00235
    names a list of jobs: 0.000865
    a kind of employment: 0.000888
    a department or skill: 0.00194
    a date: 0.000632
    money: 0.000657
  date_posted:
    prior: 0.0516
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 4.01e-05
    of one of several declared records: 0.000244
    hidden: 0.00219
    in a dialog: 0.00219
    in the page's own data: 0.00424
    in an attribute: 0.00104
    part of a text: 0.00339
    cut at a comma: 0.0015
    several elements: 0.00469
    several lines: 0.00216
    holds a label: 0.000951
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.00015
    in very few samples: 0.000426
    beside the name: 0.0172
    near the name: 0.0653
    far from the name: 0.00437
    inside the body: 0.00122
    after the body: 0.00403
    inside a sentence: 0.000954
    holds a colon: 0.00166
    follows a colon: 0.0224
    goes on after a dash: 0.00094
    has a whole value: 0.0394
    already another field: 0.000323
    as the page declares it: 0.107
    not as the page declares it: 0.00564
    in the head: 0.00641
    in a row: 0.143
    unlike the others in its place: 0.00711
    a label: 0.000186
    a time element: 0.0268
    by a clock or calendar: 0.0272
    a date: 0.18
    labelled: 0.175
    declared: 0.339
    named posted: 0.0278
    named a date: 0.0134
    counted back from today: 0.0439
    a deadline: 9.22e-05
  valid_through:
    prior: 0.0287
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 2.69e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00219
    in the page's own data: 0.00424
    in an attribute: 0.00165
    part of a text: 0.00384
    cut at a comma: 0.0015
    several elements: 0.0047
    several lines: 0.00216
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.000193
    in very few samples: 0.00056
    beside the name: 0.0211
    near the name: 0.0444
    far from the name: 0.00441
    inside the body: 0.00488
    after the body: 0.00468
    inside a sentence: 0.00145
    holds a colon: 0.00166
    follows a colon: 0.0224
    goes on after a dash: 0.00094
    has a whole value: 0.0464
    already another field: 0.000323
    as the page declares it: 0.107
    not as the page declares it: 0.00564
    in the head: 0.00637
    in a row: 0.0821
    unlike the others in its place: 0.00491
    a label: 0.000186
    labelled as something else: 0.00306
    a time element: 0.0256
    by a clock or calendar: 0.0223
    labelled: 0.716
    declared: 0.85
  salary:
    prior: 0.0226
    in navigation: 0.000579
    in the footer: 0.00108
    among other records: 2.34e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00218
    in the page's own data: 0.00445
    in an attribute: 0.00131
    part of a text: 0.00208
    cut at a comma: 0.0015
    several elements: 0.00562
    several lines: 0.00408
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.00144
    in very few samples: 0.000797
    beside the name: 0.0161
    near the name: 0.0156
    far from the name: 0.00413
    inside the body: 0.00165
    after the body: 0.00392
    inside a sentence: 0.00124
    holds a colon: 0.00166
    goes on after a dash: 0.00094
    has a whole value: 0.0753
    already another field: 0.00215
    as the page declares it: 0.0638
    not as the page declares it: 0.00563
    in the head: 0.00571
    in a row: 0.153
    unlike the others in its place: 0.00703
    a label: 0.000186
    labelled as something else: 0.000773
    money: 0.275
    labelled: 0.0825
    named a salary: 0.127
    inside a salary: 0.0263
    by a money icon: 0.0214
    a range: 0.0759
    other money: 0.000921
    the same in every row: 0.00129
  employment_type:
    prior: 0.0561
    in navigation: 0.000574
    in the footer: 0.00112
    among other records: 3.15e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00217
    in the page's own data: 0.00424
    in an attribute: 0.00164
    part of a text: 0.00208
    cut at a comma: 0.00149
    several elements: 0.00558
    several lines: 0.00214
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.000537
    in very few samples: 0.000671
    beside the name: 0.0294
    near the name: 0.0596
    far from the name: 0.00428
    inside the body: 0.00196
    after the body: 0.00559
    inside a sentence: 0.00144
    holds a colon: 0.00164
    follows a colon: 0.0224
    goes on after a dash: 0.000939
    has a whole value: 0.0974
    already another field: 0.000322
    as the page declares it: 0.079
    not as the page declares it: 0.00564
    in the head: 0.00637
    in a row: 0.112
    unlike the others in its place: 0.00569
    a label: 0.0025
    labelled as something else: 0.000716
    is a kind of employment: 0.343
    labelled: 0.121
    declared: 0.0385
    named so: 0.0943
    names an occupation: 0.00389
    picked out of a text: 0.00199
  workplace:
    prior: 0.0287
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 2.69e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00219
    in the page's own data: 0.00424
    in an attribute: 0.00165
    part of a text: 0.00239
    cut at a comma: 0.0015
    several elements: 0.0047
    several lines: 0.00216
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.000966
    in very few samples: 0.00056
    beside the name: 0.0211
    near the name: 0.0444
    far from the name: 0.00441
    inside the body: 0.00183
    after the body: 0.00468
    inside a sentence: 0.00145
    holds a colon: 0.00166
    follows a colon: 0.0224
    goes on after a dash: 0.00094
    has a whole value: 0.0464
    already another field: 0.000323
    as the page declares it: 0.107
    not as the page declares it: 0.00564
    in the head: 0.00637
    in a row: 0.0821
    unlike the others in its place: 0.00491
    a label: 0.00465
    labelled as something else: 0.000714
    labelled: 0.16
    declared: 0.213
    named so: 0.0591
    picked out of a text: 0.000862
  experience:
    prior: 0.0287
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 2.69e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00219
    in the page's own data: 0.00424
    in an attribute: 0.00165
    part of a text: 0.00239
    cut at a comma: 0.0015
    several elements: 0.0047
    several lines: 0.00216
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.000193
    in very few samples: 0.00056
    beside the name: 0.0211
    near the name: 0.0444
    far from the name: 0.00441
    inside the body: 0.000304
    after the body: 0.00468
    inside a sentence: 0.00145
    holds a colon: 0.00166
    follows a colon: 0.0224
    goes on after a dash: 0.00094
    has a whole value: 0.0464
    already another field: 0.000323
    as the page declares it: 0.107
    not as the page declares it: 0.00564
    in the head: 0.00637
    in a row: 0.0821
    unlike the others in its place: 0.00491
    a label: 0.000186
    labelled as something else: 0.000714
    labelled: 0.229
    declared: 0.386
    named so: 0.094
    a date: 0.000381
  education:
    prior: 0.0287
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 2.69e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00219
    in the page's own data: 0.00424
    in an attribute: 0.00165
    part of a text: 0.00239
    cut at a comma: 0.0015
    several elements: 0.0047
    several lines: 0.00216
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.000193
    in very few samples: 0.00056
    beside the name: 0.0211
    near the name: 0.0444
    far from the name: 0.00441
    inside the body: 0.000304
    after the body: 0.00468
    inside a sentence: 0.00145
    holds a colon: 0.00166
    follows a colon: 0.0224
    goes on after a dash: 0.00094
    has a whole value: 0.0464
    already another field: 0.000323
    as the page declares it: 0.107
    not as the page declares it: 0.00564
    in the head: 0.00637
    in a row: 0.0821
    unlike the others in its place: 0.00491
    a label: 0.000186
    labelled as something else: 0.000714
    labelled: 0.229
    declared: 0.386
    named so: 0.094
  openings:
    prior: 0.0287
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 2.69e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00219
    in the page's own data: 0.00424
    in an attribute: 0.00165
    part of a text: 0.00239
    cut at a comma: 0.0015
    several elements: 0.0047
    several lines: 0.00216
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.000193
    in very few samples: 0.00056
    beside the name: 0.0211
    near the name: 0.0444
    far from the name: 0.00441
    inside the body: 0.00183
    after the body: 0.00468
    inside a sentence: 0.00145
    holds a colon: 0.00166
    follows a colon: 0.0224
    goes on after a dash: 0.00094
    has a whole value: 0.0464
    already another field: 0.000323
    as the page declares it: 0.107
    not as the page declares it: 0.00564
    in the head: 0.00637
    in a row: 0.0821
    unlike the others in its place: 0.00491
    a label: 0.000186
    labelled as something else: 0.000714
    labelled: 0.572
    declared: 0.85
  skills:
    prior: 0.0287
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 2.69e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00219
    in the page's own data: 0.00424
    in an attribute: 0.00165
    part of a text: 0.00239
    cut at a comma: 0.0015
    several elements: 0.0282
    several lines: 0.0108
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.000193
    in very few samples: 0.00056
    beside the name: 0.0211
    near the name: 0.0444
    far from the name: 0.00441
    inside the body: 6.08e-05
    after the body: 0.00468
    inside a sentence: 0.00145
    holds a colon: 0.00166
    follows a colon: 0.0224
    goes on after a dash: 0.00094
    has a whole value: 0.0464
    already another field: 0.000323
    as the page declares it: 0.107
    not as the page declares it: 0.00564
    in the head: 0.00637
    in a row: 0.0821
    unlike the others in its place: 0.00491
    a label: 0.000186
    labelled as something else: 0.000714
    labelled: 0.0471
    named so: 0.0591
  job_id:
    prior: 0.0287
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 2.69e-05
    of one of several declared records: 0.000277
    hidden: 0.00219
    in a dialog: 0.00219
    in the page's own data: 0.00424
    in an attribute: 0.00165
    part of a text: 0.00239
    cut at a comma: 0.0015
    several elements: 0.0047
    several lines: 0.00216
    holds a label: 0.000945
    joins several things: 0.00345
    a sentence: 0.000484
    missing from other samples: 0.000193
    in very few samples: 0.00056
    beside the name: 0.0211
    near the name: 0.0444
    far from the name: 0.00441
    inside the body: 0.00183
    after the body: 0.00468
    inside a sentence: 0.00145
    holds a colon: 0.00166
    follows a colon: 0.0224
    goes on after a dash: 0.00094
    has a whole value: 0.0464
    already another field: 0.000323
    as the page declares it: 0.107
    not as the page declares it: 0.00564
    in the head: 0.00637
    in a row: 0.0821
    unlike the others in its place: 0.00491
    a label: 0.000186
    labelled as something else: 0.000714
    labelled: 0.308
    declared: 0.486
    named so: 0.117
    repeats much: 0.000112
  url:
    prior: 0.0298
    the link of the name: 0.885
    a row's link: 0.554
    first link: 0.0221
    has a number or a slug: 0.0276
    repeats much: 0.000559
    missing from other samples: 0.000103
    a job's address: 0.0212
    a company's address: 0.000957
  description:
    prior: 0.0311
    in navigation: 0.000579
    in the footer: 0.00112
    among other records: 2.69e-05
    of one of several declared records: 0.000274
    hidden: 0.00243
    in a dialog: 0.00219
    in the page's own data: 0.00424
    holds the page's prose: 0.446
    holds little else: 0.236
    holds the section headings: 0.154
    holds the typical phrases: 0.0575
    full of links: 8.2e-05
    wraps a tighter block: 0.00474
    continues outside: 0.00532
    holds the name: 0.00128
    holds navigation: 0.00233
    holds other records: 0.00137
    holds a form: 0.00303
    before the name: 0.00141
    a run of siblings: 0.00533
    as long as declared: 0.123
    named a description: 0.0376
    named content: 0.0261
    short: 0.00223
    missing from other samples: 0.000124
    declared: 0.00546
    named a job's description: 0.0186
    about the company or the law: 0.00322
  detail:
    prior: 0.0192
    has a name: 0.185
    has a body: 0.0193
    has other fields: 0.187
    has section headings: 0.19
    has typical phrases: 0.126
    shows no sign of the kind: 0.000736
    offers the action: 0.0548
    named in its title: 0.0246
    titled as a list: 0.00822
    its name is the main heading: 0.0119
    any page: 8.27e-05
  listing:
    prior: 0.0191
    rows have names: 0.0962
    names are of the kind: 0.42
    rows have links: 0.0196
    rows have other fields: 0.244
    many rows: 0.0595
    much of the page: 0.0891
    links of the kind: 0.0421
    titled as a list: 0.0639
    one row: 0.00045
    holds the page's title: 0.000188
    long rows: 0.0016
    unlike each other: 0.000139
    copies of each other: 0.000687
    few rows: 0.00621
    in navigation: 0.000203
    in the footer: 0.000542
    beside the main record: 0.000175
    hidden: 0.00109
    only in the page's own data: 0.00185
    any page: 8.24e-05
