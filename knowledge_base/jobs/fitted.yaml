# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0633
    in navigation: 0.000346
    in the footer: 0.000912
    among other records: 2.77e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00239
    in the page's own data: 0.00591
    a word of the interface: 0.000196
    in an attribute: 0.000862
    part of a text: 0.000562
    cut at a comma: 0.00135
    several elements: 0.00654
    several lines: 0.00062
    holds a label: 0.000957
    joins several things: 0.00445
    a sentence: 0.000535
    missing from other samples: 4.78e-05
    in very few samples: 0.00056
    the main heading: 0.0907
    a heading: 0.0505
    just above the prose: 0.0418
    bold: 0.0215
    in the page's title: 0.0773
    a part of the page's title: 0.0194
    leads the page's title: 0.0344
    the site's name: 0.000771
    spelled out in the address: 0.0519
    as the page declares it: 0.132
    not as the page declares it: 0.00238
    in the head: 0.0022
    named a title: 0.0241
    inside a title: 0.0176
    a row's link: 0.105
    a row's heading: 0.0217
    first in its row: 0.0193
    cut short: 0.00103
    a text in full: 0.19
    very long: 0.000946
    repeats much: 0.00266
    names an occupation: 0.578
    has a title's mark: 0.0431
    has a gender mark: 0.109
    labelled: 0.0972
    declared: 0.284
    named a job title: 0.0521
    named something else: 0.00172
    has a section's word: 0.00426
    names a list of jobs: 0.00112
    a company: 0.00195
    a place: 0.000401
    a kind of employment: 0.000468
  company:
    prior: 0.0171
    in navigation: 0.000345
    in the footer: 0.000929
    among other records: 2.81e-05
    of one of several declared records: 0.000349
    on a control: 0.000954
    hidden: 0.00146
    in the page's own data: 0.00738
    a word of the interface: 0.000195
    in an attribute: 0.00229
    part of a text: 0.01
    cut at a comma: 0.000664
    several elements: 0.00189
    several lines: 0.0011
    holds a label: 0.000965
    joins several things: 0.00366
    missing from other samples: 5.46e-05
    in very few samples: 0.000562
    beside the name: 0.0413
    near the name: 0.0657
    far from the name: 0.00555
    inside the body: 0.000561
    after the body: 0.000822
    inside a sentence: 0.00131
    holds a colon: 0.00152
    follows a colon: 0.0162
    goes on after a dash: 0.00093
    has a whole value: 0.0584
    a piece of the name: 8.15e-05
    already another field: 0.000417
    as the page declares it: 0.105
    not as the page declares it: 0.00283
    in the head: 0.0506
    in a row: 0.139
    unlike the others in its place: 0.00405
    a label: 0.000123
    labelled as something else: 0.000753
    has a legal form: 0.182
    labelled: 0.223
    follows a lead-in: 0.0358
    declared: 0.793
    named a company: 0.125
    inside a company: 0.0108
    named a name: 0.0287
    named a logo: 0.0132
    named something else: 0.000703
    by a company's icon: 0.0696
    links to a company: 0.09
    in the page's title: 0.0722
    a part of the page's title: 0.0141
    the site's name: 0.0483
    like the host name: 0.0155
    spelled out in the address: 0.023
    named in the body: 0.0403
    named in full in the body: 0.0218
    after the title in the page's title: 0.0379
    speaks in the body: 0.0394
    holds the copyright: 0.0807
    without the word logo or careers: 0.0762
    named often in the body: 0.0749
    the site's name and not in the body: 0.000581
    the host's name and not in the body: 0.00168
    at the top of the page: 0.0141
    stated twice: 0.0193
    a heading: 0.0193
    starts in lower case: 0.00109
    starts with a number: 0.0013
    long: 0.000885
    names an occupation: 0.00153
    names a list of jobs: 0.000503
    says logo or about: 0.000486
    a department or skill: 0.000583
    a place: 0.000538
    a kind of employment: 0.000269
    a date: 0.000529
    money: 0.000559
    the same in every row: 0.00136
    differs between samples: 0.053
  location:
    prior: 0.0118
    in navigation: 0.000346
    in the footer: 0.000812
    among other records: 3.04e-05
    on a control: 0.000888
    hidden: 0.00169
    in a dialog: 0.00259
    in the page's own data: 0.00424
    a word of the interface: 0.000195
    in an attribute: 0.00103
    part of a text: 0.00168
    cut at a comma: 0.000636
    several elements: 0.00629
    several lines: 0.000902
    holds a label: 0.000914
    joins several things: 0.00526
    a sentence: 0.000484
    missing from other samples: 5.28e-05
    beside the name: 0.0191
    near the name: 0.103
    far from the name: 0.00359
    inside the body: 0.000364
    after the body: 0.00172
    inside a sentence: 0.00131
    holds a colon: 0.00109
    follows a colon: 0.055
    goes on after a dash: 0.000834
    has a whole value: 0.0584
    a piece of the name: 0.000891
    as the page declares it: 0.0674
    not as the page declares it: 0.00355
    in the head: 0.00626
    in a row: 0.128
    unlike the others in its place: 0.00405
    a label: 0.000136
    labelled as something else: 0.000518
    names a place: 0.0844
    is all places: 0.179
    names a city: 0.0478
    only a country: 0.00346
    says remote: 0.0401
    only a way of working: 0.00463
    has an address word: 0.0138
    town and region: 0.0223
    labelled: 0.268
    declared: 0.0569
    named a location: 0.0656
    inside a location: 0.00985
    named something else: 0.00217
    by a map pin: 0.128
    in the page's title: 0.0147
    a piece of a longer place: 0.00086
    has a legal form: 0.00191
    has a company's word: 0.00255
    names an occupation: 0.00246
    names a list of jobs: 0.000569
    a kind of employment: 0.000868
    a department or skill: 0.00156
    a date: 0.000537
    money: 0.00056
    long: 0.00175
  date_posted:
    prior: 0.0655
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 4.13e-05
    of one of several declared records: 0.000249
    on a control: 0.000958
    hidden: 0.00178
    in a dialog: 0.00217
    in the page's own data: 0.00498
    in an attribute: 0.0011
    part of a text: 0.00298
    cut at a comma: 0.00116
    several elements: 0.00464
    several lines: 0.00136
    holds a label: 0.000977
    joins several things: 0.0038
    missing from other samples: 4.13e-05
    in very few samples: 0.000337
    beside the name: 0.0185
    near the name: 0.067
    far from the name: 0.00464
    inside the body: 0.00044
    after the body: 0.00262
    inside a sentence: 0.000702
    holds a colon: 0.00156
    follows a colon: 0.024
    goes on after a dash: 0.000937
    has a whole value: 0.0555
    a piece of the name: 0.000905
    already another field: 0.00032
    as the page declares it: 0.0909
    not as the page declares it: 0.00396
    in the head: 0.00659
    in a row: 0.196
    unlike the others in its place: 0.00391
    a label: 0.000149
    labelled as something else: 0.000839
    a time element: 0.0151
    by a clock or calendar: 0.034
    a date: 0.125
    labelled: 0.158
    declared: 0.383
    named posted: 0.0362
    named a date: 0.0131
    counted back from today: 0.078
    a deadline: 5.5e-05
    another date: 0.000447
  valid_through:
    prior: 0.0213
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 2.82e-05
    on a control: 0.000958
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00498
    in an attribute: 0.00149
    part of a text: 0.00371
    cut at a comma: 0.00116
    several elements: 0.00462
    several lines: 0.00136
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.000142
    in very few samples: 0.000572
    beside the name: 0.0302
    near the name: 0.0496
    far from the name: 0.00419
    inside the body: 0.00241
    after the body: 0.00231
    inside a sentence: 0.00131
    holds a colon: 0.00156
    follows a colon: 0.0239
    goes on after a dash: 0.000937
    has a whole value: 0.0584
    a piece of the name: 0.000905
    already another field: 0.00032
    as the page declares it: 0.0888
    not as the page declares it: 0.00397
    in the head: 0.0065
    in a row: 0.106
    unlike the others in its place: 0.00405
    a label: 0.000149
    labelled as something else: 0.0031
    a time element: 0.021
    by a clock or calendar: 0.0241
    labelled: 0.725
    declared: 0.878
  salary:
    prior: 0.0205
    in navigation: 0.000416
    in the footer: 0.000916
    among other records: 2.78e-05
    on a control: 0.000958
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00504
    in an attribute: 0.000872
    part of a text: 0.00145
    cut at a comma: 0.00116
    several elements: 0.00527
    several lines: 0.00281
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.00152
    in very few samples: 0.00108
    beside the name: 0.0447
    near the name: 0.0295
    far from the name: 0.00415
    inside the body: 0.000753
    after the body: 0.00079
    inside a sentence: 0.00111
    holds a colon: 0.00156
    follows a colon: 0.0213
    goes on after a dash: 0.000937
    has a whole value: 0.116
    a piece of the name: 0.000846
    as the page declares it: 0.0406
    not as the page declares it: 0.00397
    in the head: 0.00577
    in a row: 0.283
    unlike the others in its place: 0.00591
    a label: 0.000149
    labelled as something else: 0.000882
    money: 0.2
    labelled: 0.0926
    declared: 0.341
    named a salary: 0.244
    inside a salary: 0.0255
    by a money icon: 0.0209
    a range: 0.0798
    one figure inside the body: 0.00148
    says that it is not stated: 0.103
    the same in every row: 0.00118
  employment_type:
    prior: 0.0398
    in navigation: 0.000362
    in the footer: 0.000923
    among other records: 3.56e-05
    on a control: 0.000956
    hidden: 0.00181
    in a dialog: 0.00213
    in the page's own data: 0.00498
    a word of the interface: 0.000193
    in an attribute: 0.00148
    part of a text: 0.00181
    cut at a comma: 0.00117
    several elements: 0.00785
    several lines: 0.00131
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.000435
    in very few samples: 0.00079
    beside the name: 0.0541
    near the name: 0.0772
    far from the name: 0.00364
    inside the body: 0.000909
    after the body: 0.00369
    inside a sentence: 0.0013
    holds a colon: 0.00145
    follows a colon: 0.0239
    goes on after a dash: 0.000935
    has a whole value: 0.141
    a piece of the name: 0.000903
    already another field: 0.000319
    as the page declares it: 0.0672
    not as the page declares it: 0.00404
    in the head: 0.0065
    in a row: 0.159
    unlike the others in its place: 0.00505
    a label: 0.00169
    labelled as something else: 0.000745
    is a kind of employment: 0.331
    labelled: 0.0778
    declared: 0.0461
    named so: 0.0724
    by a briefcase or clock: 0.0257
    names an occupation: 0.00416
    picked out of a text: 0.00159
  workplace:
    prior: 0.0213
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 2.82e-05
    on a control: 0.000958
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00498
    in an attribute: 0.00149
    part of a text: 0.00231
    cut at a comma: 0.00116
    several elements: 0.00462
    several lines: 0.00136
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.000714
    in very few samples: 0.000572
    beside the name: 0.0302
    near the name: 0.0496
    far from the name: 0.00419
    inside the body: 0.000902
    after the body: 0.00231
    inside a sentence: 0.00131
    holds a colon: 0.00156
    follows a colon: 0.0239
    goes on after a dash: 0.000937
    has a whole value: 0.0584
    a piece of the name: 0.000905
    already another field: 0.00032
    as the page declares it: 0.0888
    not as the page declares it: 0.00397
    in the head: 0.0065
    in a row: 0.106
    unlike the others in its place: 0.00405
    a label: 0.00372
    labelled as something else: 0.000722
    labelled: 0.166
    declared: 0.255
    named so: 0.0534
    picked out of a text: 0.000803
  experience:
    prior: 0.0213
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 2.82e-05
    on a control: 0.000958
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00498
    in an attribute: 0.00149
    part of a text: 0.00231
    cut at a comma: 0.00116
    several elements: 0.00462
    several lines: 0.00136
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.000142
    in very few samples: 0.000572
    beside the name: 0.0302
    near the name: 0.0496
    far from the name: 0.00419
    inside the body: 0.00015
    after the body: 0.00231
    inside a sentence: 0.00131
    holds a colon: 0.00156
    follows a colon: 0.0239
    goes on after a dash: 0.000937
    has a whole value: 0.0584
    a piece of the name: 0.000905
    already another field: 0.00032
    as the page declares it: 0.0888
    not as the page declares it: 0.00397
    in the head: 0.0065
    in a row: 0.106
    unlike the others in its place: 0.00405
    a label: 0.000149
    labelled as something else: 0.000722
    labelled: 0.236
    declared: 0.444
    named so: 0.0853
    a date: 0.000324
    long: 0.000936
  education:
    prior: 0.0213
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 2.82e-05
    on a control: 0.000958
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00498
    in an attribute: 0.00149
    part of a text: 0.00231
    cut at a comma: 0.00116
    several elements: 0.00462
    several lines: 0.00136
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.000142
    in very few samples: 0.000572
    beside the name: 0.0302
    near the name: 0.0496
    far from the name: 0.00419
    inside the body: 0.00015
    after the body: 0.00231
    inside a sentence: 0.00131
    holds a colon: 0.00156
    follows a colon: 0.0239
    goes on after a dash: 0.000937
    has a whole value: 0.0584
    a piece of the name: 0.000905
    already another field: 0.00032
    as the page declares it: 0.0888
    not as the page declares it: 0.00397
    in the head: 0.0065
    in a row: 0.106
    unlike the others in its place: 0.00405
    a label: 0.000149
    labelled as something else: 0.000722
    labelled: 0.236
    declared: 0.444
    named so: 0.0853
    long: 0.000936
  openings:
    prior: 0.0213
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 2.82e-05
    on a control: 0.000958
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00498
    in an attribute: 0.00149
    part of a text: 0.00231
    cut at a comma: 0.00116
    several elements: 0.00462
    several lines: 0.00136
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.000142
    in very few samples: 0.000572
    beside the name: 0.0302
    near the name: 0.0496
    far from the name: 0.00419
    inside the body: 0.000902
    after the body: 0.00231
    inside a sentence: 0.00131
    holds a colon: 0.00156
    follows a colon: 0.0239
    goes on after a dash: 0.000937
    has a whole value: 0.0584
    a piece of the name: 0.000905
    already another field: 0.00032
    as the page declares it: 0.0888
    not as the page declares it: 0.00397
    in the head: 0.0065
    in a row: 0.106
    unlike the others in its place: 0.00405
    a label: 0.000149
    labelled as something else: 0.000722
    labelled: 0.582
    declared: 0.878
  skills:
    prior: 0.0213
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 2.82e-05
    on a control: 0.000958
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00498
    in an attribute: 0.00149
    part of a text: 0.00231
    cut at a comma: 0.00116
    several elements: 0.0277
    several lines: 0.00683
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.000142
    in very few samples: 0.000572
    beside the name: 0.0302
    near the name: 0.0496
    far from the name: 0.00419
    inside the body: 3.0e-05
    after the body: 0.00231
    inside a sentence: 0.00131
    holds a colon: 0.00156
    follows a colon: 0.0239
    goes on after a dash: 0.000937
    has a whole value: 0.0584
    a piece of the name: 0.000905
    already another field: 0.00032
    as the page declares it: 0.0888
    not as the page declares it: 0.00397
    in the head: 0.0065
    in a row: 0.106
    unlike the others in its place: 0.00405
    a label: 0.000149
    labelled as something else: 0.000722
    labelled: 0.0491
    named so: 0.0534
  job_id:
    prior: 0.0213
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 2.82e-05
    on a control: 0.000958
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00498
    in an attribute: 0.00149
    part of a text: 0.00231
    cut at a comma: 0.00116
    several elements: 0.00462
    several lines: 0.00136
    holds a label: 0.000968
    joins several things: 0.0038
    missing from other samples: 0.000142
    in very few samples: 0.000572
    beside the name: 0.0302
    near the name: 0.0496
    far from the name: 0.00419
    inside the body: 0.000902
    after the body: 0.00231
    inside a sentence: 0.00131
    holds a colon: 0.00156
    follows a colon: 0.0239
    goes on after a dash: 0.000937
    has a whole value: 0.0584
    a piece of the name: 0.000905
    already another field: 0.00032
    as the page declares it: 0.0888
    not as the page declares it: 0.00397
    in the head: 0.0065
    in a row: 0.106
    unlike the others in its place: 0.00405
    a label: 0.000149
    labelled as something else: 0.000722
    labelled: 0.317
    declared: 0.545
    named so: 0.106
    repeats much: 0.00011
  url:
    prior: 0.0217
    the link of the name: 0.951
    a row's link: 0.574
    first link: 0.0205
    has a number or a slug: 0.0268
    repeats much: 0.000552
    missing from other samples: 0.000129
    a job's address: 0.0205
  description:
    prior: 0.0262
    in navigation: 0.000417
    in the footer: 0.000924
    among other records: 2.82e-05
    of one of several declared records: 0.000285
    on a control: 0.000958
    hidden: 0.00247
    in a dialog: 0.00217
    in the page's own data: 0.00498
    holds the page's prose: 0.415
    holds little else: 0.336
    holds the section headings: 0.26
    holds the typical phrases: 0.0465
    full of links: 5.68e-05
    wraps a tighter block: 0.00369
    continues outside: 0.00157
    holds the name: 0.00164
    holds navigation: 0.00385
    holds a form: 0.00114
    a run of siblings: 0.00733
    named content: 0.0211
    short: 0.00259
    missing from other samples: 0.00013
    declared: 0.00713
    named a job's description: 0.0222
    about the company or the law: 0.00438
  detail:
    prior: 0.0139
    has a name: 0.194
    has a body: 0.0284
    has other fields: 0.17
    declares one record: 0.308
    has section headings: 0.2
    has typical phrases: 0.144
    shows no sign of the kind: 0.000852
    has both headings and phrases: 0.0799
    offers the action: 0.0435
    named in its title: 0.0171
    titled as a list: 0.00542
    its name is of the kind: 0.0412
    its name is the main heading: 0.013
    says that it has nothing: 0.000929
    only in the page's own data: 0.00449
    any page: 8.29e-05
  listing:
    prior: 0.0142
    rows have names: 0.0833
    names are of the kind: 0.412
    rows have links: 0.0194
    rows have other fields: 0.366
    many rows: 0.0788
    much of the page: 0.14
    links of the kind: 0.0672
    titled as a list: 0.0695
    under a heading of the kind: 0.0106
    marked up as the kind: 0.0122
    nothing says what it lists: 7.89e-05
    names of lists: 1.05e-05
    after the page's own record: 9.54e-05
    each holds a menu: 0.000179
    long rows: 0.0028
    unlike each other: 0.000171
    copies of each other: 0.000616
    few rows: 0.00865
    names are sentences: 0.000111
    nothing but names: 0.00226
    in navigation: 0.000119
    in the footer: 0.000462
    hidden: 0.000924
    says that it has nothing: 0.00194
    only in the page's own data: 0.00223
    any page: 8.46e-05
