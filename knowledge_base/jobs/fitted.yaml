# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.05
    in navigation: 0.000567
    in the footer: 0.0011
    among other records: 2.96e-05
    of one of several declared records: 0.000275
    hidden: 0.00216
    in a dialog: 0.00213
    in the page's own data: 0.00422
    in an attribute: 0.00129
    part of a text: 0.000868
    cut at a comma: 0.00136
    several elements: 0.0048
    several lines: 0.00171
    holds a label: 0.000948
    joins several things: 0.00385
    a sentence: 0.000468
    missing from other samples: 9.62e-05
    in very few samples: 0.000515
    the main heading: 0.151
    a heading: 0.0675
    bold: 0.011
    in the page's title: 0.0748
    a part of the page's title: 0.0209
    leads the page's title: 0.0277
    the site's name: 0.000638
    like the host name: 0.00122
    spelled out in the address: 0.0361
    as the page declares it: 0.17
    not as the page declares it: 0.00339
    in the head: 0.00226
    named a title: 0.0271
    inside a title: 0.018
    a row's link: 0.0785
    a row's heading: 0.0275
    first in its row: 0.0311
    a text in full: 0.188
    very long: 0.00089
    repeats much: 0.00282
    names an occupation: 0.305
    has a title's mark: 0.0363
    labelled: 0.0884
    declared: 0.263
    named a job title: 0.0607
    names a list of jobs: 0.00161
    a company: 0.00187
    a place: 0.000457
    a kind of employment: 0.000485
    labelled as something else: 0.00249
  company:
    prior: 0.0406
    in navigation: 0.000449
    in the footer: 0.00166
    among other records: 2.82e-05
    of one of several declared records: 0.000273
    hidden: 0.00242
    in a dialog: 0.00204
    in the page's own data: 0.00441
    in an attribute: 0.00148
    part of a text: 0.00627
    cut at a comma: 0.00123
    several elements: 0.00304
    holds a label: 0.000948
    joins several things: 0.00337
    a sentence: 0.000482
    missing from other samples: 8.4e-05
    in very few samples: 0.000524
    beside the name: 0.0166
    near the name: 0.0743
    far from the name: 0.00602
    inside the body: 0.00159
    after the body: 0.00374
    inside a sentence: 0.00144
    holds a colon: 0.00165
    follows a colon: 0.0204
    goes on after a dash: 0.000939
    has a whole value: 0.0534
    already another field: 0.00037
    not as the page declares it: 0.00569
    in the head: 0.0429
    in a row: 0.0994
    unlike the others in its place: 0.00394
    a label: 0.000184
    labelled as something else: 0.000885
    has a legal form: 0.095
    has a company's word: 0.0185
    labelled: 0.172
    follows a lead-in: 0.07
    declared: 0.678
    named a company: 0.0638
    inside a company: 0.015
    named a name: 0.0194
    named a logo: 0.0165
    named something else: 0.000902
    by a company's icon: 0.0574
    links to a company: 0.107
    in the page's title: 0.0501
    a part of the page's title: 0.0131
    the site's name: 0.0272
    like the host name: 0.0248
    spelled out in the address: 0.0231
    named in the body: 0.142
    named often in the body: 0.106
    the host's name and not in the body: 0.00143
    stated twice: 0.0638
    a heading: 0.0173
    starts in lower case: 0.00176
    starts with a number: 0.0019
    long: 0.000966
    names an occupation: 0.0019
    names a list of jobs: 0.00153
    a department or skill: 0.000939
    a place: 0.000786
    a kind of employment: 0.000286
    money: 0.000667
    differs between samples: 0.0606
  location:
    prior: 0.0528
    in navigation: 0.000536
    among other records: 3.01e-05
    of one of several declared records: 0.000275
    hidden: 0.00206
    in a dialog: 0.00284
    in the page's own data: 0.00421
    in an attribute: 0.00146
    part of a text: 0.0016
    cut at a comma: 0.00101
    several elements: 0.00752
    several lines: 0.00176
    holds a label: 0.000857
    joins several things: 0.0041
    a sentence: 0.000479
    missing from other samples: 0.000118
    in very few samples: 0.000515
    beside the name: 0.0233
    near the name: 0.103
    far from the name: 0.0041
    inside the body: 0.00109
    after the body: 0.00438
    inside a sentence: 0.00144
    holds a colon: 0.00124
    follows a colon: 0.0332
    goes on after a dash: 0.000844
    has a whole value: 0.0534
    already another field: 0.000306
    as the page declares it: 0.0982
    not as the page declares it: 0.00699
    in the head: 0.00632
    in a row: 0.119
    unlike the others in its place: 0.00394
    a label: 0.000187
    labelled as something else: 0.000874
    names a place: 0.0585
    is all places: 0.168
    names a city: 0.0432
    only a country: 0.00455
    says remote: 0.0345
    only a way of working: 0.00399
    has an address word: 0.0142
    town and region: 0.0228
    labelled: 0.206
    declared: 0.0515
    named a location: 0.0974
    inside a location: 0.0141
    named something else: 0.00269
    by a map pin: 0.0742
    in the page's title: 0.0231
    a piece of a longer place: 0.00112
    has a legal form: 0.0021
    has a company's word: 0.00364
    names an occupation: 0.0024
    names a list of jobs: 0.000866
    a kind of employment: 0.000939
    a department or skill: 0.00194
    money: 0.000667
  date_posted:
    prior: 0.0661
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 4.53e-05
    of one of several declared records: 0.000239
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.0042
    in an attribute: 0.00108
    part of a text: 0.00359
    cut at a comma: 0.00144
    several elements: 0.00465
    several lines: 0.00213
    holds a label: 0.000954
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 6.4e-05
    in very few samples: 0.00034
    beside the name: 0.0186
    near the name: 0.0737
    far from the name: 0.00432
    inside the body: 0.00107
    after the body: 0.00424
    inside a sentence: 0.000948
    holds a colon: 0.00167
    follows a colon: 0.0223
    goes on after a dash: 0.00094
    has a whole value: 0.0543
    already another field: 0.000319
    as the page declares it: 0.116
    not as the page declares it: 0.00565
    in the head: 0.00647
    in a row: 0.162
    unlike the others in its place: 0.00386
    a label: 0.000188
    labelled as something else: 0.00126
    a time element: 0.027
    by a clock or calendar: 0.0281
    a date: 0.0982
    labelled: 0.125
    declared: 0.368
    named posted: 0.0291
    named a date: 0.0118
    counted back from today: 0.0611
    a deadline: 9.0e-05
    another date: 0.000379
  valid_through:
    prior: 0.0293
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 2.82e-05
    of one of several declared records: 0.000275
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.0042
    in an attribute: 0.00163
    part of a text: 0.00383
    cut at a comma: 0.00144
    several elements: 0.00464
    several lines: 0.00213
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.00017
    in very few samples: 0.000527
    beside the name: 0.022
    near the name: 0.0464
    far from the name: 0.00437
    inside the body: 0.00428
    after the body: 0.00474
    inside a sentence: 0.00144
    holds a colon: 0.00167
    follows a colon: 0.0223
    goes on after a dash: 0.00094
    has a whole value: 0.0534
    already another field: 0.000319
    as the page declares it: 0.115
    not as the page declares it: 0.00565
    in the head: 0.0064
    in a row: 0.0867
    unlike the others in its place: 0.00394
    a label: 0.000188
    labelled as something else: 0.00378
    a time element: 0.0257
    by a clock or calendar: 0.0226
    labelled: 0.709
    declared: 0.865
  salary:
    prior: 0.0219
    in navigation: 0.000569
    in the footer: 0.00108
    among other records: 2.5e-05
    of one of several declared records: 0.000275
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.00434
    in an attribute: 0.00131
    part of a text: 0.00198
    cut at a comma: 0.00144
    several elements: 0.00555
    several lines: 0.00396
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.00135
    in very few samples: 0.000787
    beside the name: 0.019
    near the name: 0.0177
    far from the name: 0.00417
    inside the body: 0.00116
    after the body: 0.00403
    inside a sentence: 0.00124
    holds a colon: 0.00167
    goes on after a dash: 0.00094
    has a whole value: 0.0955
    already another field: 0.00212
    as the page declares it: 0.0688
    not as the page declares it: 0.00565
    in the head: 0.00571
    in a row: 0.168
    unlike the others in its place: 0.00551
    a label: 0.000188
    labelled as something else: 0.000958
    money: 0.283
    labelled: 0.093
    declared: 0.327
    inside a salary: 0.026
    by a money icon: 0.0231
    a range: 0.0666
    other money: 0.000926
    the same in every row: 0.00125
  employment_type:
    prior: 0.0548
    in navigation: 0.000564
    in the footer: 0.00112
    among other records: 3.24e-05
    of one of several declared records: 0.000275
    hidden: 0.00216
    in a dialog: 0.00216
    in the page's own data: 0.0042
    in an attribute: 0.00163
    part of a text: 0.00207
    cut at a comma: 0.00144
    several elements: 0.00552
    several lines: 0.00211
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.000532
    in very few samples: 0.000635
    beside the name: 0.0304
    near the name: 0.0612
    far from the name: 0.00423
    inside the body: 0.0016
    after the body: 0.00559
    inside a sentence: 0.00144
    holds a colon: 0.00165
    follows a colon: 0.0223
    goes on after a dash: 0.000939
    has a whole value: 0.108
    already another field: 0.000318
    as the page declares it: 0.0925
    not as the page declares it: 0.00565
    in the head: 0.0064
    in a row: 0.12
    unlike the others in its place: 0.00469
    a label: 0.00256
    labelled as something else: 0.000883
    is a kind of employment: 0.332
    labelled: 0.125
    declared: 0.043
    named so: 0.0892
    names an occupation: 0.00393
    picked out of a text: 0.00202
  workplace:
    prior: 0.0293
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 2.82e-05
    of one of several declared records: 0.000275
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.0042
    in an attribute: 0.00163
    part of a text: 0.00239
    cut at a comma: 0.00144
    several elements: 0.00464
    several lines: 0.00213
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.00085
    in very few samples: 0.000527
    beside the name: 0.022
    near the name: 0.0464
    far from the name: 0.00437
    inside the body: 0.0016
    after the body: 0.00474
    inside a sentence: 0.00144
    holds a colon: 0.00167
    follows a colon: 0.0223
    goes on after a dash: 0.00094
    has a whole value: 0.0534
    already another field: 0.000319
    as the page declares it: 0.115
    not as the page declares it: 0.00565
    in the head: 0.0064
    in a row: 0.0867
    unlike the others in its place: 0.00394
    a label: 0.00469
    labelled as something else: 0.000883
    labelled: 0.156
    declared: 0.233
    named so: 0.0578
    picked out of a text: 0.000867
  experience:
    prior: 0.0293
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 2.82e-05
    of one of several declared records: 0.000275
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.0042
    in an attribute: 0.00163
    part of a text: 0.00239
    cut at a comma: 0.00144
    several elements: 0.00464
    several lines: 0.00213
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.00017
    in very few samples: 0.000527
    beside the name: 0.022
    near the name: 0.0464
    far from the name: 0.00437
    inside the body: 0.000267
    after the body: 0.00474
    inside a sentence: 0.00144
    holds a colon: 0.00167
    follows a colon: 0.0223
    goes on after a dash: 0.00094
    has a whole value: 0.0534
    already another field: 0.000319
    as the page declares it: 0.115
    not as the page declares it: 0.00565
    in the head: 0.0064
    in a row: 0.0867
    unlike the others in its place: 0.00394
    a label: 0.000188
    labelled as something else: 0.000883
    labelled: 0.223
    declared: 0.415
    named so: 0.0921
  education:
    prior: 0.0293
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 2.82e-05
    of one of several declared records: 0.000275
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.0042
    in an attribute: 0.00163
    part of a text: 0.00239
    cut at a comma: 0.00144
    several elements: 0.00464
    several lines: 0.00213
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.00017
    in very few samples: 0.000527
    beside the name: 0.022
    near the name: 0.0464
    far from the name: 0.00437
    inside the body: 0.000267
    after the body: 0.00474
    inside a sentence: 0.00144
    holds a colon: 0.00167
    follows a colon: 0.0223
    goes on after a dash: 0.00094
    has a whole value: 0.0534
    already another field: 0.000319
    as the page declares it: 0.115
    not as the page declares it: 0.00565
    in the head: 0.0064
    in a row: 0.0867
    unlike the others in its place: 0.00394
    a label: 0.000188
    labelled as something else: 0.000883
    labelled: 0.223
    declared: 0.415
    named so: 0.0921
  openings:
    prior: 0.0293
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 2.82e-05
    of one of several declared records: 0.000275
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.0042
    in an attribute: 0.00163
    part of a text: 0.00239
    cut at a comma: 0.00144
    several elements: 0.00464
    several lines: 0.00213
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.00017
    in very few samples: 0.000527
    beside the name: 0.022
    near the name: 0.0464
    far from the name: 0.00437
    inside the body: 0.0016
    after the body: 0.00474
    inside a sentence: 0.00144
    holds a colon: 0.00167
    follows a colon: 0.0223
    goes on after a dash: 0.00094
    has a whole value: 0.0534
    already another field: 0.000319
    as the page declares it: 0.115
    not as the page declares it: 0.00565
    in the head: 0.0064
    in a row: 0.0867
    unlike the others in its place: 0.00394
    a label: 0.000188
    labelled as something else: 0.000883
    labelled: 0.563
    declared: 0.865
  skills:
    prior: 0.0293
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 2.82e-05
    of one of several declared records: 0.000275
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.0042
    in an attribute: 0.00163
    part of a text: 0.00239
    cut at a comma: 0.00144
    several elements: 0.0279
    several lines: 0.0107
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.00017
    in very few samples: 0.000527
    beside the name: 0.022
    near the name: 0.0464
    far from the name: 0.00437
    inside the body: 5.33e-05
    after the body: 0.00474
    inside a sentence: 0.00144
    holds a colon: 0.00167
    follows a colon: 0.0223
    goes on after a dash: 0.00094
    has a whole value: 0.0534
    already another field: 0.000319
    as the page declares it: 0.115
    not as the page declares it: 0.00565
    in the head: 0.0064
    in a row: 0.0867
    unlike the others in its place: 0.00394
    a label: 0.000188
    labelled as something else: 0.000883
    labelled: 0.0456
    named so: 0.0578
  job_id:
    prior: 0.0293
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 2.82e-05
    of one of several declared records: 0.000275
    hidden: 0.00217
    in a dialog: 0.00219
    in the page's own data: 0.0042
    in an attribute: 0.00163
    part of a text: 0.00239
    cut at a comma: 0.00144
    several elements: 0.00464
    several lines: 0.00213
    holds a label: 0.000948
    joins several things: 0.00346
    a sentence: 0.000485
    missing from other samples: 0.00017
    in very few samples: 0.000527
    beside the name: 0.022
    near the name: 0.0464
    far from the name: 0.00437
    inside the body: 0.0016
    after the body: 0.00474
    inside a sentence: 0.00144
    holds a colon: 0.00167
    follows a colon: 0.0223
    goes on after a dash: 0.00094
    has a whole value: 0.0534
    already another field: 0.000319
    as the page declares it: 0.115
    not as the page declares it: 0.00565
    in the head: 0.0064
    in a row: 0.0867
    unlike the others in its place: 0.00394
    a label: 0.000188
    labelled as something else: 0.000883
    labelled: 0.301
    declared: 0.515
    named so: 0.115
    repeats much: 0.000113
  url:
    prior: 0.0304
    the link of the name: 0.887
    a row's link: 0.556
    first link: 0.0221
    has a number or a slug: 0.0275
    repeats much: 0.000564
    missing from other samples: 9.14e-05
    a job's address: 0.0212
    a company's address: 0.000957
  description:
    prior: 0.0316
    in navigation: 0.000569
    in the footer: 0.00112
    among other records: 2.82e-05
    of one of several declared records: 0.000271
    hidden: 0.0024
    in a dialog: 0.00219
    in the page's own data: 0.0042
    holds the page's prose: 0.444
    holds little else: 0.24
    holds the section headings: 0.156
    holds the typical phrases: 0.0561
    full of links: 8.08e-05
    wraps a tighter block: 0.00467
    continues outside: 0.00536
    holds the name: 0.00128
    holds navigation: 0.00234
    holds other records: 0.00137
    holds a form: 0.00307
    before the name: 0.0014
    a run of siblings: 0.00539
    as long as declared: 0.125
    named a description: 0.0385
    named content: 0.0265
    short: 0.00222
    missing from other samples: 0.000109
    declared: 0.00701
    named a job's description: 0.02
    about the company or the law: 0.00322
  detail:
    prior: 0.0199
    has a name: 0.18
    has a body: 0.0257
    has other fields: 0.166
    has section headings: 0.198
    has typical phrases: 0.124
    shows no sign of the kind: 0.000771
    offers the action: 0.0435
    named in its title: 0.0208
    titled as a list: 0.00755
    its name is the main heading: 0.0112
    only in the page's own data: 0.00392
    any page: 8.2e-05
  listing:
    prior: 0.0182
    rows have names: 0.0879
    names are of the kind: 0.426
    rows have links: 0.018
    rows have other fields: 0.27
    many rows: 0.0802
    much of the page: 0.109
    links of the kind: 0.0316
    titled as a list: 0.0496
    one row: 0.000195
    holds the page's title: 0.00019
    long rows: 0.00169
    unlike each other: 0.000142
    copies of each other: 0.000642
    few rows: 0.00472
    nothing but names: 0.00212
    in navigation: 0.000195
    in the footer: 0.000561
    beside the main record: 0.000193
    hidden: 0.00108
    only in the page's own data: 0.00179
    any page: 7.49e-05
