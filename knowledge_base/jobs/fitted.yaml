# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.062
    in navigation: 0.000557
    in the footer: 0.00096
    among other records: 3.14e-05
    of one of several declared records: 0.00027
    hidden: 0.00211
    in the page's own data: 0.00415
    in an attribute: 0.000913
    part of a text: 0.000503
    cut at a comma: 0.00168
    several elements: 0.00803
    several lines: 0.000888
    holds a label: 0.000965
    joins several things: 0.00428
    a sentence: 0.000536
    missing from other samples: 5.6e-05
    in very few samples: 0.000561
    the main heading: 0.194
    a heading: 0.0711
    bold: 0.00925
    in the page's title: 0.108
    a part of the page's title: 0.0243
    leads the page's title: 0.0291
    the site's name: 0.000715
    like the host name: 0.00131
    spelled out in the address: 0.0571
    as the page declares it: 0.148
    not as the page declares it: 0.00351
    in the head: 0.00204
    named a title: 0.0212
    inside a title: 0.0195
    a row's link: 0.0988
    a row's heading: 0.0218
    first in its row: 0.0216
    cut short: 0.00103
    a text in full: 0.188
    very long: 0.000897
    repeats much: 0.00298
    names an occupation: 0.437
    has a title's mark: 0.0606
    has a gender mark: 0.164
    labelled: 0.0833
    declared: 0.247
    named a job title: 0.0651
    named something else: 0.00188
    names a list of jobs: 0.00125
    a company: 0.00194
    a place: 0.000458
    a kind of employment: 0.000478
    labelled as something else: 0.0022
  company:
    prior: 0.049
    in navigation: 0.000488
    in the footer: 0.00117
    among other records: 2.87e-05
    of one of several declared records: 0.000269
    hidden: 0.00168
    in a dialog: 0.00195
    in the page's own data: 0.00434
    in an attribute: 0.000925
    part of a text: 0.00542
    cut at a comma: 0.00113
    several elements: 0.00233
    several lines: 0.00126
    holds a label: 0.000971
    joins several things: 0.00358
    missing from other samples: 6.01e-05
    in very few samples: 0.000569
    beside the name: 0.0232
    near the name: 0.0758
    far from the name: 0.00521
    inside the body: 0.00127
    after the body: 0.00217
    inside a sentence: 0.00117
    holds a colon: 0.00141
    follows a colon: 0.0248
    goes on after a dash: 0.000919
    has a whole value: 0.0569
    already another field: 0.000332
    as the page declares it: 0.125
    not as the page declares it: 0.00586
    in the head: 0.0391
    in a row: 0.116
    unlike the others in its place: 0.00385
    a label: 0.000169
    labelled as something else: 0.000928
    has a legal form: 0.139
    has a company's word: 0.0187
    labelled: 0.167
    follows a lead-in: 0.066
    declared: 0.711
    named a company: 0.0944
    inside a company: 0.0161
    named a name: 0.0131
    named a logo: 0.0232
    named something else: 0.000895
    by a company's icon: 0.0416
    links to a company: 0.101
    in the page's title: 0.107
    a part of the page's title: 0.0263
    the site's name: 0.0384
    like the host name: 0.0324
    spelled out in the address: 0.0534
    named in the body: 0.108
    speaks in the body: 0.0453
    holds the copyright: 0.0677
    without the word logo or careers: 0.0289
    named often in the body: 0.0893
    the host's name and not in the body: 0.00133
    stated twice: 0.0755
    a heading: 0.0177
    starts in lower case: 0.000835
    starts with a number: 0.00169
    long: 0.000833
    names an occupation: 0.0022
    names a list of jobs: 0.000923
    a department or skill: 0.000725
    a place: 0.000786
    a kind of employment: 0.000281
    a date: 0.000512
    money: 0.000565
    the same in every row: 0.00168
    differs between samples: 0.0612
  location:
    prior: 0.0524
    in navigation: 0.000522
    in the footer: 0.000892
    among other records: 3.0e-05
    of one of several declared records: 0.00027
    on a control: 0.000973
    hidden: 0.00215
    in a dialog: 0.00244
    in the page's own data: 0.00413
    in an attribute: 0.00107
    part of a text: 0.000936
    cut at a comma: 0.000909
    several elements: 0.00768
    several lines: 0.000999
    holds a label: 0.000917
    joins several things: 0.00433
    missing from other samples: 7.23e-05
    in very few samples: 0.00055
    beside the name: 0.0195
    near the name: 0.165
    far from the name: 0.0036
    inside the body: 0.000727
    after the body: 0.00237
    inside a sentence: 0.00117
    holds a colon: 0.000832
    follows a colon: 0.0605
    goes on after a dash: 0.000787
    has a whole value: 0.0569
    a piece of the name: 0.000979
    already another field: 0.000277
    as the page declares it: 0.0796
    not as the page declares it: 0.00775
    in the head: 0.00594
    in a row: 0.111
    unlike the others in its place: 0.00385
    a label: 0.00018
    labelled as something else: 0.000809
    names a place: 0.0903
    is all places: 0.182
    names a city: 0.0519
    only a country: 0.0045
    says remote: 0.0419
    only a way of working: 0.00458
    has an address word: 0.0139
    town and region: 0.0174
    labelled: 0.203
    declared: 0.0501
    named a location: 0.0966
    inside a location: 0.0135
    named something else: 0.00262
    by a map pin: 0.0701
    in the page's title: 0.0228
    a piece of a longer place: 0.000872
    has a legal form: 0.00199
    has a company's word: 0.0028
    names an occupation: 0.00243
    names a list of jobs: 0.000704
    a kind of employment: 0.000901
    a department or skill: 0.00177
    a date: 0.000511
    money: 0.000566
    long: 0.00142
  date_posted:
    prior: 0.0902
    in navigation: 0.000562
    among other records: 4.5e-05
    of one of several declared records: 0.000226
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00413
    in an attribute: 0.000896
    part of a text: 0.00247
    cut at a comma: 0.00146
    several elements: 0.00525
    several lines: 0.00153
    holds a label: 0.00098
    joins several things: 0.0036
    missing from other samples: 5.06e-05
    in very few samples: 0.000358
    beside the name: 0.0147
    near the name: 0.0858
    far from the name: 0.00444
    inside the body: 0.000543
    after the body: 0.00426
    inside a sentence: 0.000581
    holds a colon: 0.00143
    follows a colon: 0.0274
    goes on after a dash: 0.00092
    has a whole value: 0.0515
    as the page declares it: 0.102
    not as the page declares it: 0.00588
    in the head: 0.00606
    in a row: 0.188
    unlike the others in its place: 0.00371
    a label: 0.000181
    labelled as something else: 0.000967
    a time element: 0.0293
    by a clock or calendar: 0.032
    a date: 0.111
    labelled: 0.118
    declared: 0.35
    named posted: 0.0358
    named a date: 0.0134
    counted back from today: 0.0728
    a deadline: 5.45e-05
    another date: 0.00045
  valid_through:
    prior: 0.0347
    in navigation: 0.000562
    among other records: 2.87e-05
    of one of several declared records: 0.00027
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00413
    in an attribute: 0.00126
    part of a text: 0.00283
    cut at a comma: 0.00146
    several elements: 0.00523
    several lines: 0.00153
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.000142
    in very few samples: 0.000577
    beside the name: 0.0256
    near the name: 0.0584
    far from the name: 0.00452
    inside the body: 0.00334
    after the body: 0.00309
    inside a sentence: 0.00117
    holds a colon: 0.00143
    follows a colon: 0.0274
    goes on after a dash: 0.00092
    has a whole value: 0.0569
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.006
    in a row: 0.097
    unlike the others in its place: 0.00385
    a label: 0.000181
    labelled as something else: 0.00356
    a time element: 0.0264
    by a clock or calendar: 0.0235
    labelled: 0.681
    declared: 0.862
  salary:
    prior: 0.0338
    in navigation: 0.000561
    in the footer: 0.000972
    among other records: 2.81e-05
    of one of several declared records: 0.00027
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00416
    in an attribute: 0.000761
    part of a text: 0.00117
    cut at a comma: 0.00146
    several elements: 0.00602
    several lines: 0.0031
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.00157
    in very few samples: 0.00108
    beside the name: 0.0365
    near the name: 0.0371
    far from the name: 0.00646
    inside the body: 0.000865
    after the body: 0.000872
    inside a sentence: 0.000844
    holds a colon: 0.00143
    follows a colon: 0.0244
    goes on after a dash: 0.00092
    has a whole value: 0.113
    as the page declares it: 0.0537
    not as the page declares it: 0.00585
    in the head: 0.00534
    in a row: 0.257
    unlike the others in its place: 0.00599
    a label: 0.000181
    labelled as something else: 0.000977
    money: 0.203
    labelled: 0.0722
    declared: 0.305
    named a salary: 0.23
    inside a salary: 0.0258
    by a money icon: 0.0217
    a range: 0.0539
    one figure inside the body: 0.00182
    says that it is not stated: 0.103
    other money: 0.000971
    the same in every row: 0.0012
  employment_type:
    prior: 0.0782
    in navigation: 0.000537
    among other records: 3.2e-05
    of one of several declared records: 0.00027
    hidden: 0.00205
    in the page's own data: 0.00413
    in an attribute: 0.00126
    part of a text: 0.00146
    cut at a comma: 0.00146
    several elements: 0.00885
    several lines: 0.00146
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.000384
    in very few samples: 0.000706
    beside the name: 0.0465
    near the name: 0.0767
    far from the name: 0.0044
    inside the body: 0.00134
    after the body: 0.00416
    inside a sentence: 0.00116
    holds a colon: 0.0013
    follows a colon: 0.0274
    goes on after a dash: 0.000919
    has a whole value: 0.138
    as the page declares it: 0.078
    not as the page declares it: 0.00593
    in the head: 0.006
    in a row: 0.141
    unlike the others in its place: 0.00412
    a label: 0.0024
    labelled as something else: 0.000838
    is a kind of employment: 0.406
    labelled: 0.0689
    declared: 0.0424
    named so: 0.0698
    names an occupation: 0.00449
    picked out of a text: 0.00173
  workplace:
    prior: 0.0347
    in navigation: 0.000562
    among other records: 2.87e-05
    of one of several declared records: 0.00027
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00413
    in an attribute: 0.00126
    part of a text: 0.00176
    cut at a comma: 0.00146
    several elements: 0.00523
    several lines: 0.00153
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.000712
    in very few samples: 0.000577
    beside the name: 0.0256
    near the name: 0.0584
    far from the name: 0.00452
    inside the body: 0.00125
    after the body: 0.00309
    inside a sentence: 0.00117
    holds a colon: 0.00143
    follows a colon: 0.0274
    goes on after a dash: 0.00092
    has a whole value: 0.0569
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.006
    in a row: 0.097
    unlike the others in its place: 0.00385
    a label: 0.00452
    labelled as something else: 0.000832
    labelled: 0.139
    declared: 0.229
    named so: 0.0527
    picked out of a text: 0.000826
  experience:
    prior: 0.0347
    in navigation: 0.000562
    among other records: 2.87e-05
    of one of several declared records: 0.00027
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00413
    in an attribute: 0.00126
    part of a text: 0.00176
    cut at a comma: 0.00146
    several elements: 0.00523
    several lines: 0.00153
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.000142
    in very few samples: 0.000577
    beside the name: 0.0256
    near the name: 0.0584
    far from the name: 0.00452
    inside the body: 0.000208
    after the body: 0.00309
    inside a sentence: 0.00117
    holds a colon: 0.00143
    follows a colon: 0.0274
    goes on after a dash: 0.00092
    has a whole value: 0.0569
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.006
    in a row: 0.097
    unlike the others in its place: 0.00385
    a label: 0.000181
    labelled as something else: 0.000832
    labelled: 0.201
    declared: 0.409
    named so: 0.0842
    a date: 0.00031
    long: 0.000874
  education:
    prior: 0.0347
    in navigation: 0.000562
    among other records: 2.87e-05
    of one of several declared records: 0.00027
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00413
    in an attribute: 0.00126
    part of a text: 0.00176
    cut at a comma: 0.00146
    several elements: 0.00523
    several lines: 0.00153
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.000142
    in very few samples: 0.000577
    beside the name: 0.0256
    near the name: 0.0584
    far from the name: 0.00452
    inside the body: 0.000208
    after the body: 0.00309
    inside a sentence: 0.00117
    holds a colon: 0.00143
    follows a colon: 0.0274
    goes on after a dash: 0.00092
    has a whole value: 0.0569
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.006
    in a row: 0.097
    unlike the others in its place: 0.00385
    a label: 0.000181
    labelled as something else: 0.000832
    labelled: 0.201
    declared: 0.409
    named so: 0.0842
    long: 0.000874
  openings:
    prior: 0.0347
    in navigation: 0.000562
    among other records: 2.87e-05
    of one of several declared records: 0.00027
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00413
    in an attribute: 0.00126
    part of a text: 0.00176
    cut at a comma: 0.00146
    several elements: 0.00523
    several lines: 0.00153
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.000142
    in very few samples: 0.000577
    beside the name: 0.0256
    near the name: 0.0584
    far from the name: 0.00452
    inside the body: 0.00125
    after the body: 0.00309
    inside a sentence: 0.00117
    holds a colon: 0.00143
    follows a colon: 0.0274
    goes on after a dash: 0.00092
    has a whole value: 0.0569
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.006
    in a row: 0.097
    unlike the others in its place: 0.00385
    a label: 0.000181
    labelled as something else: 0.000832
    labelled: 0.531
    declared: 0.862
  skills:
    prior: 0.0347
    in navigation: 0.000562
    among other records: 2.87e-05
    of one of several declared records: 0.00027
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00413
    in an attribute: 0.00126
    part of a text: 0.00176
    cut at a comma: 0.00146
    several elements: 0.0314
    several lines: 0.00767
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.000142
    in very few samples: 0.000577
    beside the name: 0.0256
    near the name: 0.0584
    far from the name: 0.00452
    inside the body: 4.16e-05
    after the body: 0.00309
    inside a sentence: 0.00117
    holds a colon: 0.00143
    follows a colon: 0.0274
    goes on after a dash: 0.00092
    has a whole value: 0.0569
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.006
    in a row: 0.097
    unlike the others in its place: 0.00385
    a label: 0.000181
    labelled as something else: 0.000832
    labelled: 0.0403
    named so: 0.0527
  job_id:
    prior: 0.0347
    in navigation: 0.000562
    among other records: 2.87e-05
    of one of several declared records: 0.00027
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00413
    in an attribute: 0.00126
    part of a text: 0.00176
    cut at a comma: 0.00146
    several elements: 0.00523
    several lines: 0.00153
    holds a label: 0.000971
    joins several things: 0.0036
    missing from other samples: 0.000142
    in very few samples: 0.000577
    beside the name: 0.0256
    near the name: 0.0584
    far from the name: 0.00452
    inside the body: 0.00125
    after the body: 0.00309
    inside a sentence: 0.00117
    holds a colon: 0.00143
    follows a colon: 0.0274
    goes on after a dash: 0.00092
    has a whole value: 0.0569
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.006
    in a row: 0.097
    unlike the others in its place: 0.00385
    a label: 0.000181
    labelled as something else: 0.000832
    labelled: 0.274
    declared: 0.509
    named so: 0.105
    repeats much: 0.000115
  url:
    prior: 0.0361
    the link of the name: 0.871
    a row's link: 0.577
    first link: 0.0224
    has a number or a slug: 0.0279
    repeats much: 0.000571
    missing from other samples: 6.45e-05
    a job's address: 0.0214
    a company's address: 0.000945
  description:
    prior: 0.0402
    in navigation: 0.000562
    among other records: 2.87e-05
    of one of several declared records: 0.000263
    hidden: 0.00257
    in a dialog: 0.00206
    in the page's own data: 0.00413
    holds the page's prose: 0.416
    holds little else: 0.327
    holds the section headings: 0.254
    holds the typical phrases: 0.0424
    full of links: 5.93e-05
    wraps a tighter block: 0.0038
    continues outside: 0.00148
    holds the name: 0.00135
    holds navigation: 0.00342
    holds a form: 0.00133
    before the name: 0.00127
    a run of siblings: 0.00824
    as long as declared: 0.146
    named content: 0.018
    short: 0.00256
    missing from other samples: 0.000128
    declared: 0.00627
    named a job's description: 0.0236
    about the company or the law: 0.00343
  detail:
    prior: 0.0225
    has a name: 0.139
    has a body: 0.0235
    has other fields: 0.181
    declares one record: 0.307
    has section headings: 0.2
    has typical phrases: 0.152
    shows no sign of the kind: 0.000715
    offers the action: 0.0425
    named in its title: 0.0165
    titled as a list: 0.00689
    its name is of the kind: 0.0551
    its name is the main heading: 0.0112
    only in the page's own data: 0.00422
    any page: 7.35e-05
  listing:
    prior: 0.0191
    rows have names: 0.103
    names are of the kind: 0.377
    rows have links: 0.0231
    rows have other fields: 0.365
    many rows: 0.0659
    much of the page: 0.0722
    links of the kind: 0.0786
    titled as a list: 0.065
    under a heading of the kind: 0.0134
    marked up as the kind: 0.017
    after the page's own record: 6.36e-05
    one row: 0.000196
    long rows: 0.00112
    unlike each other: 0.00011
    copies of each other: 0.000541
    few rows: 0.00606
    names are sentences: 0.000112
    nothing but names: 0.00209
    in navigation: 0.000183
    only in the page's own data: 0.00205
    only declared: 0.000293
    any page: 6.2e-05
