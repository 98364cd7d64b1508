# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0562
    in navigation: 0.000332
    in the footer: 0.00112
    among other records: 2.69e-05
    on a control: 0.000957
    hidden: 0.00188
    in a dialog: 0.00236
    in the page's own data: 0.00598
    a word of the interface: 0.000194
    in an attribute: 0.00102
    part of a text: 0.000543
    cut at a comma: 0.00138
    several elements: 0.0065
    several lines: 0.000622
    holds a label: 0.000959
    joins several things: 0.00446
    missing from other samples: 4.22e-05
    in very few samples: 0.000534
    the main heading: 0.09
    a heading: 0.0511
    just above the prose: 0.0416
    bold: 0.0211
    in the page's title: 0.0775
    a part of the page's title: 0.0207
    leads the page's title: 0.0334
    the site's name: 0.000815
    like the host name: 0.00109
    spelled out in the address: 0.0552
    as the page declares it: 0.131
    not as the page declares it: 0.00237
    in the head: 0.0016
    named a title: 0.0236
    inside a title: 0.0172
    a row's link: 0.107
    a row's heading: 0.0219
    first in its row: 0.0192
    cut short: 0.00103
    a text in full: 0.189
    very long: 0.000954
    repeats much: 0.00264
    names an occupation: 0.614
    has a title's mark: 0.038
    has a gender mark: 0.11
    labelled: 0.1
    declared: 0.294
    named a job title: 0.0532
    named something else: 0.00172
    has a section's word: 0.00424
    names a list of jobs: 0.00118
    a company: 0.00194
    a place: 0.000389
    a kind of employment: 0.000467
    labelled as something else: 0.00256
  company:
    prior: 0.0127
    in navigation: 0.000266
    in the footer: 0.00175
    among other records: 2.78e-05
    of one of several declared records: 0.000376
    on a control: 0.000953
    hidden: 0.00143
    in a dialog: 0.00194
    in the page's own data: 0.0077
    a word of the interface: 0.000194
    in an attribute: 0.00146
    part of a text: 0.0103
    cut at a comma: 0.000744
    several elements: 0.00183
    several lines: 0.00106
    holds a label: 0.000968
    joins several things: 0.00375
    a sentence: 0.000478
    missing from other samples: 5.54e-05
    in very few samples: 0.000536
    beside the name: 0.0456
    near the name: 0.0813
    far from the name: 0.0058
    inside the body: 0.000648
    after the body: 0.00171
    inside a sentence: 0.00133
    holds a colon: 0.00156
    goes on after a dash: 0.000935
    has a whole value: 0.0583
    a piece of the name: 8.01e-05
    already another field: 0.000473
    as the page declares it: 0.102
    not as the page declares it: 0.00278
    in the head: 0.018
    in a row: 0.164
    unlike the others in its place: 0.00427
    a label: 0.000129
    labelled as something else: 0.00212
    has a legal form: 0.171
    has a company's word: 0.0171
    labelled: 0.318
    follows a lead-in: 0.0398
    declared: 0.814
    named a company: 0.156
    inside a company: 0.0119
    named a name: 0.0198
    named a logo: 0.0115
    named something else: 0.000712
    by a company's icon: 0.0725
    links to a company: 0.087
    in the page's title: 0.0886
    a part of the page's title: 0.0206
    the site's name: 0.0561
    like the host name: 0.0201
    spelled out in the address: 0.0287
    named in the body: 0.0432
    named in full in the body: 0.023
    after the title in the page's title: 0.0771
    speaks in the body: 0.0269
    holds the copyright: 0.173
    an institution that holds the copyright: 0.174
    holds the copyright and not in the body: 0.00191
    without the word logo or careers: 0.113
    named often in the body: 0.0363
    the site's name and not in the body: 0.00075
    the host's name and not in the body: 0.00152
    at the top of the page: 0.0134
    stated twice: 0.0211
    a heading: 0.0218
    starts in lower case: 0.00123
    starts with a number: 0.00132
    long: 0.000888
    names an occupation: 0.00178
    names a list of jobs: 0.000586
    says logo or about: 0.000489
    a department or skill: 0.000529
    a place: 0.000492
    a kind of employment: 0.000267
    money: 0.000565
    the same in every row: 0.00145
    differs between samples: 0.0559
  location:
    prior: 0.0105
    in navigation: 0.000332
    in the footer: 0.000979
    among other records: 2.99e-05
    on a control: 0.000888
    hidden: 0.00172
    in a dialog: 0.00257
    in the page's own data: 0.0043
    a word of the interface: 0.000195
    in an attribute: 0.000993
    part of a text: 0.00161
    cut at a comma: 0.000651
    several elements: 0.00626
    several lines: 0.000897
    holds a label: 0.000917
    joins several things: 0.0052
    a sentence: 0.000471
    missing from other samples: 4.82e-05
    in very few samples: 0.000481
    beside the name: 0.0195
    near the name: 0.112
    far from the name: 0.00347
    inside the body: 0.000377
    after the body: 0.00203
    inside a sentence: 0.00133
    holds a colon: 0.00114
    follows a colon: 0.0578
    goes on after a dash: 0.000841
    has a whole value: 0.0583
    a piece of the name: 0.000888
    already another field: 0.000311
    as the page declares it: 0.0668
    not as the page declares it: 0.00355
    in the head: 0.00447
    in a row: 0.142
    unlike the others in its place: 0.00427
    a label: 0.000139
    labelled as something else: 0.000656
    names a place: 0.084
    is all places: 0.182
    names a city: 0.0471
    only a country: 0.00346
    says remote: 0.0402
    only a way of working: 0.0046
    has an address word: 0.0141
    town and region: 0.0225
    labelled: 0.281
    declared: 0.06
    named a location: 0.0661
    inside a location: 0.00994
    named something else: 0.00218
    by a map pin: 0.128
    in the page's title: 0.0147
    a piece of a longer place: 0.000862
    has a legal form: 0.00188
    has a company's word: 0.00216
    names an occupation: 0.00267
    names a list of jobs: 0.000598
    a kind of employment: 0.000865
    a department or skill: 0.00151
    a date: 0.000529
    money: 0.000567
    long: 0.00176
  date_posted:
    prior: 0.0576
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 4.1e-05
    of one of several declared records: 0.000254
    on a control: 0.000957
    hidden: 0.0018
    in a dialog: 0.00216
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00105
    part of a text: 0.00295
    cut at a comma: 0.0012
    several elements: 0.0046
    several lines: 0.00135
    holds a label: 0.000979
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 3.68e-05
    in very few samples: 0.000329
    beside the name: 0.0187
    near the name: 0.0707
    far from the name: 0.00467
    inside the body: 0.000476
    after the body: 0.0032
    inside a sentence: 0.000712
    holds a colon: 0.00159
    follows a colon: 0.0258
    goes on after a dash: 0.00094
    has a whole value: 0.0534
    a piece of the name: 0.000901
    already another field: 0.000335
    as the page declares it: 0.0899
    not as the page declares it: 0.00393
    in the head: 0.00463
    in a row: 0.208
    unlike the others in its place: 0.00413
    a label: 0.000152
    labelled as something else: 0.00105
    a time element: 0.0148
    by a clock or calendar: 0.034
    a date: 0.126
    labelled: 0.172
    declared: 0.396
    named posted: 0.0365
    named a date: 0.0133
    counted back from today: 0.0766
    a deadline: 5.21e-05
    another date: 0.00043
  valid_through:
    prior: 0.0182
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 2.79e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00216
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00142
    part of a text: 0.00357
    cut at a comma: 0.0012
    several elements: 0.00458
    several lines: 0.00135
    holds a label: 0.00097
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 0.000122
    in very few samples: 0.000546
    beside the name: 0.0313
    near the name: 0.0532
    far from the name: 0.00419
    inside the body: 0.00255
    after the body: 0.00285
    inside a sentence: 0.00133
    holds a colon: 0.00159
    follows a colon: 0.0257
    goes on after a dash: 0.00094
    has a whole value: 0.0583
    a piece of the name: 0.000901
    already another field: 0.000335
    as the page declares it: 0.088
    not as the page declares it: 0.00395
    in the head: 0.00459
    in a row: 0.115
    unlike the others in its place: 0.00427
    a label: 0.000152
    labelled as something else: 0.00415
    a time element: 0.0208
    by a clock or calendar: 0.0241
    labelled: 0.746
    declared: 0.883
  salary:
    prior: 0.0179
    in navigation: 0.000397
    in the footer: 0.00113
    among other records: 2.76e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00216
    in the page's own data: 0.0051
    a word of the interface: 0.000196
    in an attribute: 0.000894
    part of a text: 0.00144
    cut at a comma: 0.0012
    several elements: 0.00524
    several lines: 0.00278
    holds a label: 0.00097
    joins several things: 0.00382
    a sentence: 0.000489
    missing from other samples: 0.00133
    in very few samples: 0.000895
    beside the name: 0.0493
    near the name: 0.0314
    far from the name: 0.00416
    inside the body: 0.000797
    after the body: 0.000969
    inside a sentence: 0.00115
    holds a colon: 0.00159
    follows a colon: 0.0233
    goes on after a dash: 0.00094
    has a whole value: 0.117
    a piece of the name: 0.000847
    already another field: 0.0021
    as the page declares it: 0.0402
    not as the page declares it: 0.00395
    in the head: 0.00416
    in a row: 0.306
    unlike the others in its place: 0.00675
    a label: 0.000152
    labelled as something else: 0.00117
    money: 0.207
    labelled: 0.103
    declared: 0.354
    named a salary: 0.247
    inside a salary: 0.0255
    by a money icon: 0.0211
    a range: 0.0723
    one figure inside the body: 0.00148
    says that it is not stated: 0.102
    the same in every row: 0.00119
  employment_type:
    prior: 0.0342
    in navigation: 0.00035
    in the footer: 0.00114
    among other records: 3.53e-05
    on a control: 0.000955
    hidden: 0.00182
    in a dialog: 0.00211
    in the page's own data: 0.00505
    a word of the interface: 0.000193
    in an attribute: 0.00141
    part of a text: 0.00175
    cut at a comma: 0.0012
    several elements: 0.00776
    several lines: 0.0013
    holds a label: 0.00097
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 0.000389
    in very few samples: 0.000767
    beside the name: 0.0553
    near the name: 0.0825
    far from the name: 0.00361
    inside the body: 0.00097
    after the body: 0.00431
    inside a sentence: 0.00131
    holds a colon: 0.00148
    follows a colon: 0.0257
    goes on after a dash: 0.000939
    has a whole value: 0.144
    a piece of the name: 0.000899
    already another field: 0.000334
    as the page declares it: 0.0668
    not as the page declares it: 0.00401
    in the head: 0.00459
    in a row: 0.173
    unlike the others in its place: 0.00547
    a label: 0.00173
    labelled as something else: 0.000985
    is a kind of employment: 0.334
    labelled: 0.0814
    declared: 0.0487
    named so: 0.0745
    by a briefcase or clock: 0.0257
    names an occupation: 0.0045
    picked out of a text: 0.00159
  workplace:
    prior: 0.0182
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 2.79e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00216
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00142
    part of a text: 0.00223
    cut at a comma: 0.0012
    several elements: 0.00458
    several lines: 0.00135
    holds a label: 0.00097
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 0.000611
    in very few samples: 0.000546
    beside the name: 0.0313
    near the name: 0.0532
    far from the name: 0.00419
    inside the body: 0.000953
    after the body: 0.00285
    inside a sentence: 0.00133
    holds a colon: 0.00159
    follows a colon: 0.0257
    goes on after a dash: 0.00094
    has a whole value: 0.0583
    a piece of the name: 0.000901
    already another field: 0.000335
    as the page declares it: 0.088
    not as the page declares it: 0.00395
    in the head: 0.00459
    in a row: 0.115
    unlike the others in its place: 0.00427
    a label: 0.00379
    labelled as something else: 0.000968
    labelled: 0.182
    declared: 0.265
    named so: 0.0539
    picked out of a text: 0.000803
  experience:
    prior: 0.0182
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 2.79e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00216
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00142
    part of a text: 0.00223
    cut at a comma: 0.0012
    several elements: 0.00458
    several lines: 0.00135
    holds a label: 0.00097
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 0.000122
    in very few samples: 0.000546
    beside the name: 0.0313
    near the name: 0.0532
    far from the name: 0.00419
    inside the body: 0.000159
    after the body: 0.00285
    inside a sentence: 0.00133
    holds a colon: 0.00159
    follows a colon: 0.0257
    goes on after a dash: 0.00094
    has a whole value: 0.0583
    a piece of the name: 0.000901
    already another field: 0.000335
    as the page declares it: 0.088
    not as the page declares it: 0.00395
    in the head: 0.00459
    in a row: 0.115
    unlike the others in its place: 0.00427
    a label: 0.000152
    labelled as something else: 0.000968
    labelled: 0.257
    declared: 0.457
    named so: 0.0861
    a date: 0.000319
    long: 0.000939
  education:
    prior: 0.0182
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 2.79e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00216
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00142
    part of a text: 0.00223
    cut at a comma: 0.0012
    several elements: 0.00458
    several lines: 0.00135
    holds a label: 0.00097
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 0.000122
    in very few samples: 0.000546
    beside the name: 0.0313
    near the name: 0.0532
    far from the name: 0.00419
    inside the body: 0.000159
    after the body: 0.00285
    inside a sentence: 0.00133
    holds a colon: 0.00159
    follows a colon: 0.0257
    goes on after a dash: 0.00094
    has a whole value: 0.0583
    a piece of the name: 0.000901
    already another field: 0.000335
    as the page declares it: 0.088
    not as the page declares it: 0.00395
    in the head: 0.00459
    in a row: 0.115
    unlike the others in its place: 0.00427
    a label: 0.000152
    labelled as something else: 0.000968
    labelled: 0.257
    declared: 0.457
    named so: 0.0861
    long: 0.000939
  openings:
    prior: 0.0182
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 2.79e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00216
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00142
    part of a text: 0.00223
    cut at a comma: 0.0012
    several elements: 0.00458
    several lines: 0.00135
    holds a label: 0.00097
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 0.000122
    in very few samples: 0.000546
    beside the name: 0.0313
    near the name: 0.0532
    far from the name: 0.00419
    inside the body: 0.000953
    after the body: 0.00285
    inside a sentence: 0.00133
    holds a colon: 0.00159
    follows a colon: 0.0257
    goes on after a dash: 0.00094
    has a whole value: 0.0583
    a piece of the name: 0.000901
    already another field: 0.000335
    as the page declares it: 0.088
    not as the page declares it: 0.00395
    in the head: 0.00459
    in a row: 0.115
    unlike the others in its place: 0.00427
    a label: 0.000152
    labelled as something else: 0.000968
    labelled: 0.608
    declared: 0.883
  skills:
    prior: 0.0182
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 2.79e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00216
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00142
    part of a text: 0.00223
    cut at a comma: 0.0012
    several elements: 0.0275
    several lines: 0.00677
    holds a label: 0.00097
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 0.000122
    in very few samples: 0.000546
    beside the name: 0.0313
    near the name: 0.0532
    far from the name: 0.00419
    inside the body: 3.17e-05
    after the body: 0.00285
    inside a sentence: 0.00133
    holds a colon: 0.00159
    follows a colon: 0.0257
    goes on after a dash: 0.00094
    has a whole value: 0.0583
    a piece of the name: 0.000901
    already another field: 0.000335
    as the page declares it: 0.088
    not as the page declares it: 0.00395
    in the head: 0.00459
    in a row: 0.115
    unlike the others in its place: 0.00427
    a label: 0.000152
    labelled as something else: 0.000968
    labelled: 0.0544
    named so: 0.0539
  job_id:
    prior: 0.0182
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 2.79e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00216
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00142
    part of a text: 0.00223
    cut at a comma: 0.0012
    several elements: 0.00458
    several lines: 0.00135
    holds a label: 0.00097
    joins several things: 0.00381
    a sentence: 0.000489
    missing from other samples: 0.000122
    in very few samples: 0.000546
    beside the name: 0.0313
    near the name: 0.0532
    far from the name: 0.00419
    inside the body: 0.000953
    after the body: 0.00285
    inside a sentence: 0.00133
    holds a colon: 0.00159
    follows a colon: 0.0257
    goes on after a dash: 0.00094
    has a whole value: 0.0583
    a piece of the name: 0.000901
    already another field: 0.000335
    as the page declares it: 0.088
    not as the page declares it: 0.00395
    in the head: 0.00459
    in a row: 0.115
    unlike the others in its place: 0.00427
    a label: 0.000152
    labelled as something else: 0.000968
    labelled: 0.341
    declared: 0.558
    named so: 0.107
    repeats much: 0.00011
  url:
    prior: 0.0194
    the link of the name: 0.874
    a row's link: 0.592
    first link: 0.0231
    has a number or a slug: 0.029
    repeats much: 0.000547
    missing from other samples: 5.64e-05
    a job's address: 0.0221
    a company's address: 0.000947
  description:
    prior: 0.0228
    in navigation: 0.000397
    in the footer: 0.00114
    among other records: 2.79e-05
    of one of several declared records: 0.000291
    on a control: 0.000957
    hidden: 0.0025
    in a dialog: 0.00216
    in the page's own data: 0.00505
    holds the page's prose: 0.417
    holds little else: 0.34
    holds the section headings: 0.263
    holds the typical phrases: 0.0471
    full of links: 5.71e-05
    wraps a tighter block: 0.00367
    continues outside: 0.00157
    holds the name: 0.00163
    holds navigation: 0.00386
    holds a form: 0.00114
    a run of siblings: 0.00734
    named content: 0.0213
    short: 0.00259
    missing from other samples: 0.000113
    declared: 0.00744
    named a job's description: 0.0223
    about the company or the law: 0.00437
  detail:
    prior: 0.00842
    has a name: 0.175
    has a body: 0.0211
    has other fields: 0.246
    declares one record: 0.322
    has section headings: 0.287
    has typical phrases: 0.107
    shows no sign of the kind: 0.000917
    has both headings and phrases: 0.0723
    offers the action: 0.0618
    named in its title: 0.0117
    its name is of the kind: 0.0347
    its name is the main heading: 0.0121
    only in the page's own data: 0.00463
    any page: 4.8e-05
  listing:
    prior: 0.0117
    rows have names: 0.0848
    names are of the kind: 0.417
    rows have links: 0.0243
    rows have other fields: 0.363
    many rows: 0.0692
    much of the page: 0.0899
    links of the kind: 0.0506
    titled as a list: 0.0508
    under a heading of the kind: 0.0126
    marked up as the kind: 0.0119
    nothing says what it lists: 0.000103
    after the page's own record: 9.04e-05
    holds the page's title: 0.000195
    each holds a menu: 0.000176
    long rows: 0.00259
    unlike each other: 0.000156
    copies of each other: 0.000449
    few rows: 0.00779
    names are sentences: 0.000124
    nothing but names: 0.00208
    in navigation: 0.000124
    in the footer: 0.000569
    hidden: 0.000926
    only in the page's own data: 0.00221
    any page: 6.72e-05
