# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0611
    in the footer: 0.000967
    among other records: 5.27e-05
    hidden: 0.00213
    in a dialog: 0.00213
    in the page's own data: 0.00655
    in an attribute: 0.00119
    part of a text: 0.000741
    cut at a comma: 0.00123
    several elements: 0.00456
    several lines: 0.00185
    holds a label: 0.000957
    joins several things: 0.00389
    a sentence: 0.000472
    missing from other samples: 0.000138
    in very few samples: 0.000562
    the main heading: 0.139
    a heading: 0.0667
    bold: 0.0109
    in the page's title: 0.0804
    a part of the page's title: 0.02
    the site's name: 0.000647
    like the host name: 0.00125
    spelled out in the address: 0.0315
    as the page declares it: 0.19
    not as the page declares it: 0.00337
    in the head: 0.00251
    inside a title: 0.0176
    a row's link: 0.0734
    a row's heading: 0.0282
    first in its row: 0.0293
    cut short: 0.00102
    a text in full: 0.183
    very long: 0.000891
    repeats much: 0.00277
    names an occupation: 0.307
    has a title's mark: 0.0387
    labelled: 0.0966
    declared: 0.227
    named a job title: 0.0732
    named something else: 0.00196
    names a list of jobs: 0.00162
    a company: 0.00193
    a place: 0.000458
    a kind of employment: 0.000476
  company:
    prior: 0.053
    in navigation: 0.000428
    in the footer: 0.00138
    among other records: 5.39e-05
    hidden: 0.00253
    in the page's own data: 0.00979
    in an attribute: 0.000944
    part of a text: 0.00637
    cut at a comma: 0.00115
    several elements: 0.00284
    holds a label: 0.000955
    joins several things: 0.00347
    a sentence: 0.000485
    missing from other samples: 0.000121
    in very few samples: 0.000575
    beside the name: 0.0193
    near the name: 0.0651
    far from the name: 0.00734
    inside the body: 0.00167
    after the body: 0.00367
    inside a sentence: 0.00154
    already another field: 0.000251
    as the page declares it: 0.17
    not as the page declares it: 0.00569
    in the head: 0.0482
    in a row: 0.0883
    unlike the others in its place: 0.00501
    a label: 0.000189
    has a legal form: 0.124
    has a company's word: 0.0172
    labelled: 0.196
    follows a lead-in: 0.0811
    declared: 0.647
    named a company: 0.0731
    inside a company: 0.0324
    named a name: 0.0226
    named a logo: 0.0166
    named something else: 0.000908
    by a company's icon: 0.0565
    links to a company: 0.0796
    in the page's title: 0.0542
    a part of the page's title: 0.013
    the site's name: 0.0283
    like the host name: 0.0264
    spelled out in the address: 0.0189
    named in the body: 0.153
    named often in the body: 0.101
    the host's name and not in the body: 0.00148
    stated twice: 0.0615
    a heading: 0.0165
    starts in lower case: 0.00186
    starts with a number: 0.00189
    long: 0.000979
    names an occupation: 0.00173
    names a list of jobs: 0.00151
    a department or skill: 0.000938
    a place: 0.00079
    a kind of employment: 0.000281
    a date: 0.000674
    money: 0.000671
    differs between samples: 0.0569
  location:
    prior: 0.0687
    in navigation: 0.000472
    in the footer: 0.000856
    among other records: 0.000119
    hidden: 0.00193
    in a dialog: 0.00261
    in the page's own data: 0.00664
    in an attribute: 0.00126
    part of a text: 0.00172
    cut at a comma: 0.000888
    several elements: 0.0087
    several lines: 0.00174
    holds a label: 0.000887
    joins several things: 0.00455
    a sentence: 0.000484
    missing from other samples: 0.000138
    in very few samples: 0.000564
    beside the name: 0.0284
    near the name: 0.103
    far from the name: 0.00465
    inside the body: 0.00115
    after the body: 0.0044
    inside a sentence: 0.00154
    already another field: 0.000262
    as the page declares it: 0.109
    not as the page declares it: 0.00687
    in the head: 0.00689
    in a row: 0.0957
    unlike the others in its place: 0.00501
    a label: 0.000192
    names a place: 0.0621
    is all places: 0.216
    names a city: 0.0456
    only a country: 0.00452
    says remote: 0.062
    only a way of working: 0.00791
    has an address word: 0.00679
    town and region: 0.0205
    labelled: 0.22
    declared: 0.0434
    named a location: 0.117
    inside a location: 0.0146
    named something else: 0.00271
    by a map pin: 0.0635
    in the page's title: 0.025
    a piece of a longer place: 0.001
    has a legal form: 0.00252
    has a company's word: 0.00367
    names an occupation: 0.00226
    names a list of jobs: 0.000859
    a kind of employment: 0.000893
    a department or skill: 0.00194
    a date: 0.000666
    money: 0.000673
  date_posted:
    prior: 0.0791
    among other records: 7.84e-05
    hidden: 0.00205
    in a dialog: 0.00215
    in the page's own data: 0.00652
    in an attribute: 0.000846
    part of a text: 0.00347
    cut at a comma: 0.00135
    several lines: 0.0021
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.000199
    in very few samples: 0.000453
    beside the name: 0.0189
    near the name: 0.0624
    far from the name: 0.00506
    inside the body: 0.00128
    after the body: 0.00426
    inside a sentence: 0.00111
    already another field: 0.000276
    as the page declares it: 0.136
    not as the page declares it: 0.00563
    in the head: 0.00873
    in a row: 0.14
    unlike the others in its place: 0.00769
    a label: 0.000192
    a time element: 0.0263
    by a clock or calendar: 0.0217
    a date: 0.211
    labelled: 0.203
    declared: 0.299
    named posted: 0.0358
    named a date: 0.0154
    counted back from today: 0.0343
    a deadline: 9.54e-05
  valid_through:
    prior: 0.04
    among other records: 4.91e-05
    hidden: 0.00214
    in a dialog: 0.00215
    in the page's own data: 0.00652
    in an attribute: 0.0014
    part of a text: 0.00371
    cut at a comma: 0.00135
    several lines: 0.0021
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.000232
    in very few samples: 0.00058
    beside the name: 0.0229
    near the name: 0.0475
    far from the name: 0.00519
    inside the body: 0.00473
    after the body: 0.00479
    inside a sentence: 0.00154
    already another field: 0.000276
    as the page declares it: 0.135
    not as the page declares it: 0.00563
    in the head: 0.00707
    in a row: 0.0774
    unlike the others in its place: 0.00501
    a label: 0.000192
    by a clock or calendar: 0.0206
    labelled: 0.757
    declared: 0.836
  salary:
    prior: 0.0324
    in the footer: 0.000907
    among other records: 4.01e-05
    hidden: 0.00213
    in a dialog: 0.00215
    in the page's own data: 0.00982
    in an attribute: 0.00117
    part of a text: 0.00183
    cut at a comma: 0.00135
    several elements: 0.00761
    several lines: 0.00323
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.00161
    in very few samples: 0.000786
    beside the name: 0.0154
    near the name: 0.0258
    far from the name: 0.00708
    inside the body: 0.00159
    after the body: 0.0036
    inside a sentence: 0.00136
    already another field: 0.00184
    as the page declares it: 0.135
    not as the page declares it: 0.00563
    in the head: 0.00611
    in a row: 0.131
    unlike the others in its place: 0.00656
    a label: 0.000192
    labelled as something else: 0.000767
    money: 0.288
    labelled: 0.19
    declared: 0.196
    named a salary: 0.0853
    a range: 0.0927
    the same in every row: 0.00125
  employment_type:
    prior: 0.108
    in the footer: 0.000974
    among other records: 6.36e-05
    hidden: 0.00213
    in a dialog: 0.00212
    in the page's own data: 0.00652
    in an attribute: 0.0014
    part of a text: 0.00196
    cut at a comma: 0.00132
    several elements: 0.00608
    several lines: 0.00209
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.000708
    in very few samples: 0.000761
    beside the name: 0.0331
    near the name: 0.0673
    far from the name: 0.00487
    inside the body: 0.00175
    after the body: 0.00683
    inside a sentence: 0.00154
    already another field: 0.000275
    as the page declares it: 0.104
    not as the page declares it: 0.00563
    in the head: 0.00707
    in a row: 0.12
    unlike the others in its place: 0.00618
    a label: 0.00273
    is a kind of employment: 0.483
    labelled: 0.144
    declared: 0.0368
    named so: 0.101
    names an occupation: 0.00381
    picked out of a text: 0.00204
  workplace:
    prior: 0.04
    among other records: 4.91e-05
    hidden: 0.00214
    in a dialog: 0.00215
    in the page's own data: 0.00652
    in an attribute: 0.0014
    part of a text: 0.00232
    cut at a comma: 0.00135
    several lines: 0.0021
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.00116
    in very few samples: 0.00058
    beside the name: 0.0229
    near the name: 0.0475
    far from the name: 0.00519
    inside the body: 0.00177
    after the body: 0.00479
    inside a sentence: 0.00154
    already another field: 0.000276
    as the page declares it: 0.135
    not as the page declares it: 0.00563
    in the head: 0.00707
    in a row: 0.0774
    unlike the others in its place: 0.00501
    a label: 0.0048
    labelled: 0.191
    declared: 0.195
    named so: 0.0606
    picked out of a text: 0.000871
  experience:
    prior: 0.04
    among other records: 4.91e-05
    hidden: 0.00214
    in a dialog: 0.00215
    in the page's own data: 0.00652
    in an attribute: 0.0014
    part of a text: 0.00232
    cut at a comma: 0.00135
    several lines: 0.0021
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.000232
    in very few samples: 0.00058
    beside the name: 0.0229
    near the name: 0.0475
    far from the name: 0.00519
    inside the body: 0.000295
    after the body: 0.00479
    inside a sentence: 0.00154
    already another field: 0.000276
    as the page declares it: 0.135
    not as the page declares it: 0.00563
    in the head: 0.00707
    in a row: 0.0774
    unlike the others in its place: 0.00501
    a label: 0.000192
    labelled: 0.268
    declared: 0.362
    named so: 0.0963
    a date: 0.000407
  education:
    prior: 0.04
    among other records: 4.91e-05
    hidden: 0.00214
    in a dialog: 0.00215
    in the page's own data: 0.00652
    in an attribute: 0.0014
    part of a text: 0.00232
    cut at a comma: 0.00135
    several lines: 0.0021
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.000232
    in very few samples: 0.00058
    beside the name: 0.0229
    near the name: 0.0475
    far from the name: 0.00519
    inside the body: 0.000295
    after the body: 0.00479
    inside a sentence: 0.00154
    already another field: 0.000276
    as the page declares it: 0.135
    not as the page declares it: 0.00563
    in the head: 0.00707
    in a row: 0.0774
    unlike the others in its place: 0.00501
    a label: 0.000192
    labelled: 0.268
    declared: 0.362
    named so: 0.0963
  openings:
    prior: 0.04
    among other records: 4.91e-05
    hidden: 0.00214
    in a dialog: 0.00215
    in the page's own data: 0.00652
    in an attribute: 0.0014
    part of a text: 0.00232
    cut at a comma: 0.00135
    several lines: 0.0021
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.000232
    in very few samples: 0.00058
    beside the name: 0.0229
    near the name: 0.0475
    far from the name: 0.00519
    inside the body: 0.00177
    after the body: 0.00479
    inside a sentence: 0.00154
    already another field: 0.000276
    as the page declares it: 0.135
    not as the page declares it: 0.00563
    in the head: 0.00707
    in a row: 0.0774
    unlike the others in its place: 0.00501
    a label: 0.000192
    labelled: 0.623
    declared: 0.836
  skills:
    prior: 0.04
    among other records: 4.91e-05
    hidden: 0.00214
    in a dialog: 0.00215
    in the page's own data: 0.00652
    in an attribute: 0.0014
    part of a text: 0.00232
    cut at a comma: 0.00135
    several lines: 0.0105
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.000232
    in very few samples: 0.00058
    beside the name: 0.0229
    near the name: 0.0475
    far from the name: 0.00519
    inside the body: 5.9e-05
    after the body: 0.00479
    inside a sentence: 0.00154
    already another field: 0.000276
    as the page declares it: 0.135
    not as the page declares it: 0.00563
    in the head: 0.00707
    in a row: 0.0774
    unlike the others in its place: 0.00501
    a label: 0.000192
    labelled: 0.0576
    named so: 0.0606
  job_id:
    prior: 0.04
    among other records: 4.91e-05
    hidden: 0.00214
    in a dialog: 0.00215
    in the page's own data: 0.00652
    in an attribute: 0.0014
    part of a text: 0.00232
    cut at a comma: 0.00135
    several lines: 0.0021
    holds a label: 0.000957
    joins several things: 0.00356
    a sentence: 0.000487
    missing from other samples: 0.000232
    in very few samples: 0.00058
    beside the name: 0.0229
    near the name: 0.0475
    far from the name: 0.00519
    inside the body: 0.00177
    after the body: 0.00479
    inside a sentence: 0.00154
    already another field: 0.000276
    as the page declares it: 0.135
    not as the page declares it: 0.00563
    in the head: 0.00707
    in a row: 0.0774
    unlike the others in its place: 0.00501
    a label: 0.000192
    labelled: 0.355
    declared: 0.459
    named so: 0.12
    repeats much: 0.000112
  url:
    prior: 0.0412
    the link of the name: 0.885
    a row's link: 0.547
    first link: 0.0218
    has a number or a slug: 0.0272
    repeats much: 0.00056
    missing from other samples: 0.000122
    a job's address: 0.021
    a company's address: 0.000956
  description:
    prior: 0.0434
    among other records: 5.05e-05
    hidden: 0.00236
    in a dialog: 0.00215
    in the page's own data: 0.00666
    holds the page's prose: 0.466
    holds little else: 0.241
    holds the section headings: 0.137
    holds the typical phrases: 0.0572
    full of links: 8.2e-05
    wraps a tighter block: 0.00509
    continues outside: 0.00542
    holds the name: 0.00125
    holds navigation: 0.00234
    holds other records: 0.00137
    holds a form: 0.00304
    before the name: 0.0014
    a run of siblings: 0.00548
    as long as declared: 0.121
    named content: 0.0253
    missing from other samples: 0.000148
    declared: 0.0052
    named a job's description: 0.023
    about the company or the law: 0.00356
  detail:
    prior: 0.0322
    has a name: 0.155
    has a body: 0.0358
    has section headings: 0.155
    has typical phrases: 0.168
    offers the action: 0.0579
    named in its title: 0.0212
    titled as a list: 0.00983
    its name is of the kind: 0.0902
    its name is the main heading: 0.0113
    any page: 0.000122
  listing:
    prior: 0.0316
    rows have names: 0.0956
    names are of the kind: 0.433
    rows have links: 0.0277
    rows have other fields: 0.347
    many rows: 0.0747
    much of the page: 0.0752
    links of the kind: 0.0513
    titled as a list: 0.0357
    names of lists: 9.75e-06
    one row: 0.000366
    holds the page's title: 0.000195
    long rows: 0.00153
    few rows: 0.00672
    names are sentences: 0.00011
    nothing but names: 0.00213
    in navigation: 0.00012
    in the footer: 0.000441
    beside the main record: 0.000256
    hidden: 0.00106
    any page: 0.00012
