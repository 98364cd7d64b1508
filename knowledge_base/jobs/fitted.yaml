# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.059
    in navigation: 0.000322
    in the footer: 0.00112
    among other records: 2.68e-05
    on a control: 0.000957
    hidden: 0.00187
    in a dialog: 0.00238
    in the page's own data: 0.00596
    a word of the interface: 0.000194
    in an attribute: 0.000998
    part of a text: 0.000541
    cut at a comma: 0.00139
    several elements: 0.00651
    several lines: 0.000624
    holds a label: 0.000958
    joins several things: 0.00446
    missing from other samples: 4.4e-05
    in very few samples: 0.00054
    the main heading: 0.0898
    a heading: 0.0513
    just above the prose: 0.0413
    bold: 0.0211
    in the page's title: 0.0771
    a part of the page's title: 0.0207
    leads the page's title: 0.0333
    the site's name: 0.00082
    like the host name: 0.00108
    spelled out in the address: 0.0554
    as the page declares it: 0.131
    not as the page declares it: 0.00236
    in the head: 0.00158
    named a title: 0.0235
    inside a title: 0.0172
    a row's link: 0.106
    a row's heading: 0.0218
    first in its row: 0.0191
    cut short: 0.00103
    a text in full: 0.189
    very long: 0.000953
    repeats much: 0.00263
    names an occupation: 0.61
    has a title's mark: 0.0379
    has a gender mark: 0.111
    labelled: 0.0994
    declared: 0.293
    named a job title: 0.0531
    named something else: 0.00169
    has a section's word: 0.00423
    names a list of jobs: 0.00118
    a company: 0.00194
    a place: 0.000388
    a kind of employment: 0.000467
    labelled as something else: 0.00257
  company:
    prior: 0.0133
    in navigation: 0.000263
    in the footer: 0.00172
    among other records: 2.77e-05
    of one of several declared records: 0.000377
    on a control: 0.000953
    hidden: 0.00142
    in the page's own data: 0.00774
    a word of the interface: 0.000193
    in an attribute: 0.00138
    part of a text: 0.00995
    cut at a comma: 0.000762
    several elements: 0.00181
    several lines: 0.00107
    holds a label: 0.000967
    joins several things: 0.00375
    a sentence: 0.000481
    missing from other samples: 5.87e-05
    in very few samples: 0.000542
    beside the name: 0.0459
    near the name: 0.0806
    far from the name: 0.00605
    inside the body: 0.000668
    after the body: 0.00164
    inside a sentence: 0.00132
    holds a colon: 0.00157
    goes on after a dash: 0.000935
    has a whole value: 0.0578
    a piece of the name: 8.18e-05
    already another field: 0.000483
    as the page declares it: 0.102
    not as the page declares it: 0.00277
    in the head: 0.0175
    in a row: 0.16
    unlike the others in its place: 0.00421
    a label: 0.00013
    labelled as something else: 0.00216
    has a legal form: 0.171
    has a company's word: 0.0173
    labelled: 0.312
    follows a lead-in: 0.0408
    declared: 0.813
    inside a company: 0.0123
    named a name: 0.0198
    named a logo: 0.0117
    named something else: 0.000668
    by a company's icon: 0.0719
    links to a company: 0.0883
    in the page's title: 0.0903
    a part of the page's title: 0.0211
    the site's name: 0.0572
    like the host name: 0.0194
    spelled out in the address: 0.0298
    named in the body: 0.0434
    named in full in the body: 0.0237
    after the title in the page's title: 0.0772
    speaks in the body: 0.0262
    holds the copyright: 0.175
    an institution that holds the copyright: 0.174
    holds the copyright and not in the body: 0.00189
    without the word logo or careers: 0.118
    named often in the body: 0.0364
    the site's name and not in the body: 0.000754
    the host's name and not in the body: 0.00152
    at the top of the page: 0.0133
    a heading: 0.0232
    starts in lower case: 0.00126
    starts with a number: 0.00132
    long: 0.000889
    names an occupation: 0.00173
    names a list of jobs: 0.000588
    says logo or about: 0.000489
    a department or skill: 0.00053
    a place: 0.000489
    a kind of employment: 0.000266
    money: 0.000559
    the same in every row: 0.00144
    differs between samples: 0.0554
  location:
    prior: 0.0107
    in navigation: 0.000322
    in the footer: 0.000979
    among other records: 2.95e-05
    on a control: 0.000888
    hidden: 0.00171
    in a dialog: 0.00258
    in the page's own data: 0.0043
    a word of the interface: 0.000195
    in an attribute: 0.000972
    part of a text: 0.00159
    cut at a comma: 0.000657
    several elements: 0.00632
    several lines: 0.000904
    holds a label: 0.000915
    joins several things: 0.00519
    a sentence: 0.000472
    missing from other samples: 5.95e-05
    in very few samples: 0.000483
    beside the name: 0.0192
    near the name: 0.109
    far from the name: 0.00345
    inside the body: 0.000375
    after the body: 0.00196
    inside a sentence: 0.00132
    holds a colon: 0.00116
    follows a colon: 0.0579
    goes on after a dash: 0.000838
    has a whole value: 0.0578
    a piece of the name: 0.000893
    already another field: 0.000313
    as the page declares it: 0.0658
    not as the page declares it: 0.00355
    in the head: 0.0044
    in a row: 0.139
    unlike the others in its place: 0.00421
    a label: 0.000139
    labelled as something else: 0.000657
    names a place: 0.0833
    is all places: 0.184
    names a city: 0.0482
    only a country: 0.00347
    says remote: 0.039
    only a way of working: 0.00471
    has an address word: 0.0142
    town and region: 0.0265
    labelled: 0.278
    declared: 0.0599
    named a location: 0.0661
    inside a location: 0.0099
    named something else: 0.00215
    by a map pin: 0.129
    in the page's title: 0.0143
    a piece of a longer place: 0.000868
    has a legal form: 0.00172
    has a company's word: 0.0022
    names an occupation: 0.00265
    names a list of jobs: 0.000599
    a kind of employment: 0.000865
    a department or skill: 0.00151
    a date: 0.000525
    money: 0.000561
    long: 0.00176
  date_posted:
    prior: 0.0612
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 4.08e-05
    of one of several declared records: 0.000255
    on a control: 0.000957
    hidden: 0.00179
    in a dialog: 0.00217
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00103
    part of a text: 0.00291
    cut at a comma: 0.00121
    several elements: 0.00459
    several lines: 0.00135
    holds a label: 0.000978
    joins several things: 0.00381
    missing from other samples: 3.84e-05
    in very few samples: 0.000331
    beside the name: 0.0186
    near the name: 0.0701
    far from the name: 0.0047
    inside the body: 0.000476
    after the body: 0.00313
    inside a sentence: 0.000707
    holds a colon: 0.0016
    follows a colon: 0.0259
    goes on after a dash: 0.000939
    has a whole value: 0.0526
    a piece of the name: 0.000907
    already another field: 0.000337
    as the page declares it: 0.0896
    not as the page declares it: 0.00392
    in the head: 0.00457
    in a row: 0.204
    unlike the others in its place: 0.00407
    a label: 0.000152
    labelled as something else: 0.00106
    a time element: 0.0148
    by a clock or calendar: 0.0339
    a date: 0.123
    labelled: 0.171
    declared: 0.395
    named posted: 0.0364
    named a date: 0.0132
    counted back from today: 0.0758
    a deadline: 5.22e-05
    another date: 0.000429
  valid_through:
    prior: 0.0197
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 2.78e-05
    on a control: 0.000957
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00139
    part of a text: 0.00353
    cut at a comma: 0.00121
    several elements: 0.00457
    several lines: 0.00135
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.000129
    in very few samples: 0.000552
    beside the name: 0.0311
    near the name: 0.0527
    far from the name: 0.00423
    inside the body: 0.00256
    after the body: 0.00279
    inside a sentence: 0.00132
    holds a colon: 0.0016
    follows a colon: 0.0258
    goes on after a dash: 0.000939
    has a whole value: 0.0578
    a piece of the name: 0.000907
    already another field: 0.000337
    as the page declares it: 0.0877
    not as the page declares it: 0.00394
    in the head: 0.00454
    in a row: 0.113
    unlike the others in its place: 0.00421
    a label: 0.000152
    labelled as something else: 0.00417
    a time element: 0.0209
    by a clock or calendar: 0.024
    labelled: 0.744
    declared: 0.883
  salary:
    prior: 0.019
    in navigation: 0.000383
    in the footer: 0.00112
    among other records: 2.74e-05
    on a control: 0.000957
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.0051
    a word of the interface: 0.000196
    in an attribute: 0.000867
    part of a text: 0.00143
    cut at a comma: 0.00121
    several elements: 0.00523
    several lines: 0.00279
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.00139
    in very few samples: 0.000944
    beside the name: 0.0482
    near the name: 0.031
    far from the name: 0.00419
    inside the body: 0.000793
    after the body: 0.000942
    inside a sentence: 0.00114
    holds a colon: 0.0016
    follows a colon: 0.0235
    goes on after a dash: 0.000939
    has a whole value: 0.115
    a piece of the name: 0.000851
    already another field: 0.00211
    as the page declares it: 0.04
    not as the page declares it: 0.00394
    in the head: 0.00412
    in a row: 0.299
    unlike the others in its place: 0.00651
    a label: 0.000152
    labelled as something else: 0.00118
    money: 0.202
    labelled: 0.102
    declared: 0.353
    named a salary: 0.247
    inside a salary: 0.0255
    by a money icon: 0.021
    a range: 0.0731
    one figure inside the body: 0.00147
    says that it is not stated: 0.102
    the same in every row: 0.00119
  employment_type:
    prior: 0.0364
    in navigation: 0.000338
    in the footer: 0.00113
    among other records: 3.51e-05
    on a control: 0.000955
    hidden: 0.0018
    in a dialog: 0.00213
    in the page's own data: 0.00505
    a word of the interface: 0.000192
    in an attribute: 0.00138
    part of a text: 0.00174
    cut at a comma: 0.00121
    several elements: 0.00775
    several lines: 0.0013
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.000406
    in very few samples: 0.000773
    beside the name: 0.055
    near the name: 0.0819
    far from the name: 0.00363
    inside the body: 0.000966
    after the body: 0.00422
    inside a sentence: 0.0013
    holds a colon: 0.00149
    follows a colon: 0.0258
    goes on after a dash: 0.000938
    has a whole value: 0.142
    a piece of the name: 0.000905
    already another field: 0.000336
    as the page declares it: 0.0666
    not as the page declares it: 0.00401
    in the head: 0.00454
    in a row: 0.169
    unlike the others in its place: 0.00535
    a label: 0.00173
    labelled as something else: 0.000988
    is a kind of employment: 0.329
    labelled: 0.0807
    declared: 0.0483
    named so: 0.074
    by a briefcase or clock: 0.0257
    names an occupation: 0.00445
    picked out of a text: 0.00159
  workplace:
    prior: 0.0197
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 2.78e-05
    on a control: 0.000957
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00139
    part of a text: 0.0022
    cut at a comma: 0.00121
    several elements: 0.00457
    several lines: 0.00135
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.000646
    in very few samples: 0.000552
    beside the name: 0.0311
    near the name: 0.0527
    far from the name: 0.00423
    inside the body: 0.000955
    after the body: 0.00279
    inside a sentence: 0.00132
    holds a colon: 0.0016
    follows a colon: 0.0258
    goes on after a dash: 0.000939
    has a whole value: 0.0578
    a piece of the name: 0.000907
    already another field: 0.000337
    as the page declares it: 0.0877
    not as the page declares it: 0.00394
    in the head: 0.00454
    in a row: 0.113
    unlike the others in its place: 0.00421
    a label: 0.0038
    labelled as something else: 0.000973
    labelled: 0.18
    declared: 0.264
    named so: 0.0538
    picked out of a text: 0.000803
  experience:
    prior: 0.0197
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 2.78e-05
    on a control: 0.000957
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00139
    part of a text: 0.0022
    cut at a comma: 0.00121
    several elements: 0.00457
    several lines: 0.00135
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.000129
    in very few samples: 0.000552
    beside the name: 0.0311
    near the name: 0.0527
    far from the name: 0.00423
    inside the body: 0.000159
    after the body: 0.00279
    inside a sentence: 0.00132
    holds a colon: 0.0016
    follows a colon: 0.0258
    goes on after a dash: 0.000939
    has a whole value: 0.0578
    a piece of the name: 0.000907
    already another field: 0.000337
    as the page declares it: 0.0877
    not as the page declares it: 0.00394
    in the head: 0.00454
    in a row: 0.113
    unlike the others in its place: 0.00421
    a label: 0.000152
    labelled as something else: 0.000973
    labelled: 0.254
    declared: 0.456
    named so: 0.0859
    a date: 0.000317
    long: 0.000939
  education:
    prior: 0.0197
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 2.78e-05
    on a control: 0.000957
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00139
    part of a text: 0.0022
    cut at a comma: 0.00121
    several elements: 0.00457
    several lines: 0.00135
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.000129
    in very few samples: 0.000552
    beside the name: 0.0311
    near the name: 0.0527
    far from the name: 0.00423
    inside the body: 0.000159
    after the body: 0.00279
    inside a sentence: 0.00132
    holds a colon: 0.0016
    follows a colon: 0.0258
    goes on after a dash: 0.000939
    has a whole value: 0.0578
    a piece of the name: 0.000907
    already another field: 0.000337
    as the page declares it: 0.0877
    not as the page declares it: 0.00394
    in the head: 0.00454
    in a row: 0.113
    unlike the others in its place: 0.00421
    a label: 0.000152
    labelled as something else: 0.000973
    labelled: 0.254
    declared: 0.456
    named so: 0.0859
    long: 0.000939
  openings:
    prior: 0.0197
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 2.78e-05
    on a control: 0.000957
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00139
    part of a text: 0.0022
    cut at a comma: 0.00121
    several elements: 0.00457
    several lines: 0.00135
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.000129
    in very few samples: 0.000552
    beside the name: 0.0311
    near the name: 0.0527
    far from the name: 0.00423
    inside the body: 0.000955
    after the body: 0.00279
    inside a sentence: 0.00132
    holds a colon: 0.0016
    follows a colon: 0.0258
    goes on after a dash: 0.000939
    has a whole value: 0.0578
    a piece of the name: 0.000907
    already another field: 0.000337
    as the page declares it: 0.0877
    not as the page declares it: 0.00394
    in the head: 0.00454
    in a row: 0.113
    unlike the others in its place: 0.00421
    a label: 0.000152
    labelled as something else: 0.000973
    labelled: 0.606
    declared: 0.883
  skills:
    prior: 0.0197
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 2.78e-05
    on a control: 0.000957
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00139
    part of a text: 0.0022
    cut at a comma: 0.00121
    several elements: 0.0275
    several lines: 0.00679
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.000129
    in very few samples: 0.000552
    beside the name: 0.0311
    near the name: 0.0527
    far from the name: 0.00423
    inside the body: 3.18e-05
    after the body: 0.00279
    inside a sentence: 0.00132
    holds a colon: 0.0016
    follows a colon: 0.0258
    goes on after a dash: 0.000939
    has a whole value: 0.0578
    a piece of the name: 0.000907
    already another field: 0.000337
    as the page declares it: 0.0877
    not as the page declares it: 0.00394
    in the head: 0.00454
    in a row: 0.113
    unlike the others in its place: 0.00421
    a label: 0.000152
    labelled as something else: 0.000973
    labelled: 0.0538
    named so: 0.0538
  job_id:
    prior: 0.0197
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 2.78e-05
    on a control: 0.000957
    hidden: 0.00186
    in a dialog: 0.00217
    in the page's own data: 0.00505
    a word of the interface: 0.000196
    in an attribute: 0.00139
    part of a text: 0.0022
    cut at a comma: 0.00121
    several elements: 0.00457
    several lines: 0.00135
    holds a label: 0.000969
    joins several things: 0.00381
    missing from other samples: 0.000129
    in very few samples: 0.000552
    beside the name: 0.0311
    near the name: 0.0527
    far from the name: 0.00423
    inside the body: 0.000955
    after the body: 0.00279
    inside a sentence: 0.00132
    holds a colon: 0.0016
    follows a colon: 0.0258
    goes on after a dash: 0.000939
    has a whole value: 0.0578
    a piece of the name: 0.000907
    already another field: 0.000337
    as the page declares it: 0.0877
    not as the page declares it: 0.00394
    in the head: 0.00454
    in a row: 0.113
    unlike the others in its place: 0.00421
    a label: 0.000152
    labelled as something else: 0.000973
    labelled: 0.338
    declared: 0.557
    named so: 0.107
    repeats much: 0.00011
  url:
    prior: 0.0209
    the link of the name: 0.873
    a row's link: 0.59
    first link: 0.023
    has a number or a slug: 0.0288
    repeats much: 0.000547
    missing from other samples: 5.92e-05
    a job's address: 0.022
    a company's address: 0.000947
  description:
    prior: 0.0244
    in navigation: 0.000383
    in the footer: 0.00114
    among other records: 2.78e-05
    of one of several declared records: 0.000291
    on a control: 0.000957
    hidden: 0.00248
    in a dialog: 0.00217
    in the page's own data: 0.00505
    holds the page's prose: 0.416
    holds little else: 0.338
    holds the section headings: 0.262
    holds the typical phrases: 0.0468
    full of links: 5.69e-05
    wraps a tighter block: 0.00368
    continues outside: 0.00157
    holds the name: 0.00163
    holds navigation: 0.00386
    holds a form: 0.00114
    a run of siblings: 0.00734
    named content: 0.0212
    short: 0.00259
    missing from other samples: 0.000119
    declared: 0.0074
    named a job's description: 0.0223
    about the company or the law: 0.00437
  detail:
    prior: 0.0129
    has a name: 0.186
    has a body: 0.0278
    has other fields: 0.186
    declares one record: 0.308
    has section headings: 0.188
    has typical phrases: 0.139
    shows no sign of the kind: 0.000843
    has both headings and phrases: 0.0758
    offers the action: 0.045
    named in its title: 0.0174
    titled as a list: 0.00545
    its name is of the kind: 0.0412
    its name is the main heading: 0.0125
    says that it has nothing: 0.000942
    only in the page's own data: 0.0043
    any page: 8.22e-05
  listing:
    prior: 0.0128
    rows have names: 0.0844
    names are of the kind: 0.427
    rows have links: 0.0198
    rows have other fields: 0.36
    many rows: 0.0767
    much of the page: 0.144
    links of the kind: 0.0671
    titled as a list: 0.0703
    under a heading of the kind: 0.0108
    marked up as the kind: 0.0124
    nothing says what it lists: 7.96e-05
    names of lists: 1.06e-05
    after the page's own record: 9.41e-05
    each holds a menu: 0.000178
    long rows: 0.00277
    unlike each other: 0.000155
    copies of each other: 0.000612
    few rows: 0.00844
    names are sentences: 0.00011
    nothing but names: 0.00225
    in navigation: 0.000108
    in the footer: 0.000568
    hidden: 0.000919
    says that it has nothing: 0.00195
    only in the page's own data: 0.00221
    only declared: 0.000293
    any page: 8.13e-05
