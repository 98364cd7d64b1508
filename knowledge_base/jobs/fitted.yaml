# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0517
    in navigation: 0.00056
    in the footer: 0.000931
    among other records: 3.1e-05
    of one of several declared records: 0.000269
    hidden: 0.00208
    in the page's own data: 0.00426
    in an attribute: 0.00108
    part of a text: 0.000516
    cut at a comma: 0.00167
    several elements: 0.00894
    several lines: 0.00086
    holds a label: 0.000965
    joins several things: 0.00431
    a sentence: 0.000545
    missing from other samples: 5.56e-05
    in very few samples: 0.000556
    the main heading: 0.193
    a heading: 0.0758
    bold: 0.00943
    in the page's title: 0.109
    a part of the page's title: 0.0238
    leads the page's title: 0.0291
    the site's name: 0.000712
    like the host name: 0.00132
    spelled out in the address: 0.0583
    as the page declares it: 0.149
    not as the page declares it: 0.00351
    in the head: 0.00203
    named a title: 0.0216
    inside a title: 0.02
    a row's link: 0.0845
    a row's heading: 0.0238
    first in its row: 0.0169
    cut short: 0.00103
    a text in full: 0.186
    very long: 0.00126
    names an occupation: 0.438
    has a title's mark: 0.0568
    has a gender mark: 0.155
    labelled: 0.0814
    declared: 0.256
    named a job title: 0.0641
    named something else: 0.00186
    names a list of jobs: 0.00121
    a company: 0.00189
    a place: 0.000457
    a kind of employment: 0.000479
    labelled as something else: 0.00208
  company:
    prior: 0.0446
    in the footer: 0.00115
    among other records: 2.84e-05
    of one of several declared records: 0.000268
    hidden: 0.00163
    in a dialog: 0.00194
    in the page's own data: 0.00446
    in an attribute: 0.001
    part of a text: 0.00608
    cut at a comma: 0.00113
    several elements: 0.00243
    several lines: 0.00119
    holds a label: 0.000971
    joins several things: 0.00359
    missing from other samples: 5.68e-05
    in very few samples: 0.000566
    beside the name: 0.0213
    near the name: 0.071
    far from the name: 0.00417
    inside the body: 0.00117
    after the body: 0.00232
    inside a sentence: 0.00119
    holds a colon: 0.00141
    follows a colon: 0.0243
    goes on after a dash: 0.000918
    has a whole value: 0.0587
    already another field: 0.00034
    as the page declares it: 0.127
    not as the page declares it: 0.00586
    in the head: 0.0396
    in a row: 0.12
    unlike the others in its place: 0.00384
    a label: 0.000176
    labelled as something else: 0.000756
    has a legal form: 0.14
    has a company's word: 0.019
    labelled: 0.154
    follows a lead-in: 0.0671
    declared: 0.721
    named a company: 0.09
    inside a company: 0.0162
    named a name: 0.013
    named a logo: 0.0237
    named something else: 0.000863
    by a company's icon: 0.0421
    links to a company: 0.102
    in the page's title: 0.103
    the site's name: 0.038
    like the host name: 0.0326
    spelled out in the address: 0.0502
    named in the body: 0.12
    speaks in the body: 0.048
    holds the copyright: 0.0607
    without the word logo or careers: 0.0286
    named often in the body: 0.0825
    the host's name and not in the body: 0.00135
    stated twice: 0.0755
    a heading: 0.0204
    starts in lower case: 0.00111
    starts with a number: 0.00168
    long: 0.000845
    names an occupation: 0.00225
    names a list of jobs: 0.000914
    a department or skill: 0.000714
    a place: 0.000781
    a kind of employment: 0.000282
    a date: 0.000524
    money: 0.000666
    the same in every row: 0.0017
    differs between samples: 0.0626
  location:
    prior: 0.0493
    in navigation: 0.00052
    in the footer: 0.000882
    among other records: 2.98e-05
    of one of several declared records: 0.000269
    on a control: 0.000972
    hidden: 0.00216
    in a dialog: 0.00245
    in the page's own data: 0.00424
    in an attribute: 0.00117
    part of a text: 0.000951
    cut at a comma: 0.0009
    several elements: 0.00797
    several lines: 0.000987
    holds a label: 0.000917
    joins several things: 0.00438
    missing from other samples: 7.19e-05
    in very few samples: 0.000548
    beside the name: 0.0186
    near the name: 0.156
    far from the name: 0.00321
    inside the body: 0.000702
    after the body: 0.00246
    inside a sentence: 0.00119
    holds a colon: 0.000832
    follows a colon: 0.0596
    goes on after a dash: 0.000784
    has a whole value: 0.0587
    a piece of the name: 0.000978
    already another field: 0.00029
    as the page declares it: 0.0808
    not as the page declares it: 0.00775
    in the head: 0.00595
    in a row: 0.118
    unlike the others in its place: 0.00384
    a label: 0.000183
    labelled as something else: 0.000763
    names a place: 0.0929
    is all places: 0.183
    names a city: 0.051
    only a country: 0.0045
    says remote: 0.0424
    only a way of working: 0.00465
    has an address word: 0.0139
    town and region: 0.0178
    labelled: 0.197
    declared: 0.0521
    named a location: 0.0954
    inside a location: 0.0135
    named something else: 0.00257
    by a map pin: 0.0703
    in the page's title: 0.0229
    a piece of a longer place: 0.000875
    has a legal form: 0.00199
    has a company's word: 0.00287
    names an occupation: 0.00245
    names a list of jobs: 0.000698
    a kind of employment: 0.000902
    a department or skill: 0.00176
    a date: 0.000527
    money: 0.000667
    long: 0.00148
  date_posted:
    prior: 0.0832
    in navigation: 0.000564
    among other records: 4.51e-05
    of one of several declared records: 0.000224
    hidden: 0.00205
    in a dialog: 0.00206
    in the page's own data: 0.00423
    in an attribute: 0.000981
    part of a text: 0.00255
    cut at a comma: 0.00146
    several elements: 0.00549
    several lines: 0.00152
    holds a label: 0.00098
    joins several things: 0.00362
    missing from other samples: 4.95e-05
    in very few samples: 0.000355
    beside the name: 0.0137
    near the name: 0.0832
    far from the name: 0.00375
    inside the body: 0.000528
    after the body: 0.00433
    inside a sentence: 0.000615
    holds a colon: 0.00142
    follows a colon: 0.0271
    goes on after a dash: 0.000919
    has a whole value: 0.0541
    already another field: 0.000307
    as the page declares it: 0.103
    not as the page declares it: 0.00589
    in the head: 0.00608
    in a row: 0.196
    unlike the others in its place: 0.00369
    a label: 0.000183
    labelled as something else: 0.000919
    a time element: 0.0277
    by a clock or calendar: 0.0324
    a date: 0.116
    labelled: 0.116
    declared: 0.359
    named posted: 0.035
    named a date: 0.0131
    counted back from today: 0.074
    a deadline: 5.62e-05
    another date: 0.000444
  valid_through:
    prior: 0.0307
    in navigation: 0.000564
    among other records: 2.84e-05
    of one of several declared records: 0.000269
    hidden: 0.00205
    in a dialog: 0.00206
    in the page's own data: 0.00423
    in an attribute: 0.00139
    part of a text: 0.00293
    cut at a comma: 0.00146
    several elements: 0.00548
    several lines: 0.00152
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.00014
    in very few samples: 0.000574
    beside the name: 0.0223
    near the name: 0.0511
    inside the body: 0.00322
    after the body: 0.00329
    inside a sentence: 0.00119
    holds a colon: 0.00142
    follows a colon: 0.0271
    goes on after a dash: 0.000919
    has a whole value: 0.0587
    already another field: 0.000307
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.00601
    in a row: 0.101
    unlike the others in its place: 0.00384
    a label: 0.000183
    labelled as something else: 0.00335
    a time element: 0.0259
    by a clock or calendar: 0.0236
    labelled: 0.672
    declared: 0.868
  salary:
    prior: 0.0203
    in navigation: 0.000564
    in the footer: 0.000956
    among other records: 2.69e-05
    of one of several declared records: 0.000269
    hidden: 0.00206
    in a dialog: 0.00206
    in the page's own data: 0.00445
    in an attribute: 0.000998
    part of a text: 0.00125
    cut at a comma: 0.00146
    several elements: 0.00648
    several lines: 0.00322
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.00161
    in very few samples: 0.00108
    beside the name: 0.0192
    near the name: 0.019
    far from the name: 0.00538
    inside the body: 0.000787
    after the body: 0.00112
    inside a sentence: 0.000852
    holds a colon: 0.00142
    follows a colon: 0.0241
    goes on after a dash: 0.000919
    has a whole value: 0.12
    already another field: 0.00205
    as the page declares it: 0.0537
    not as the page declares it: 0.00585
    in the head: 0.00534
    in a row: 0.275
    unlike the others in its place: 0.00595
    a label: 0.000183
    labelled as something else: 0.000922
    money: 0.291
    labelled: 0.0626
    declared: 0.35
    named a salary: 0.109
    inside a salary: 0.0257
    by a money icon: 0.0215
    a range: 0.0718
    one figure inside the body: 0.00185
    other money: 0.000973
    the same in every row: 0.00132
  employment_type:
    prior: 0.0717
    in navigation: 0.00054
    in the footer: 0.000979
    among other records: 3.23e-05
    of one of several declared records: 0.000269
    hidden: 0.00204
    in the page's own data: 0.00423
    in an attribute: 0.00139
    part of a text: 0.0015
    cut at a comma: 0.00146
    several elements: 0.00935
    several lines: 0.00145
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.00038
    in very few samples: 0.000702
    beside the name: 0.0421
    near the name: 0.0694
    far from the name: 0.00367
    inside the body: 0.0013
    after the body: 0.00441
    inside a sentence: 0.00118
    holds a colon: 0.00129
    follows a colon: 0.0271
    goes on after a dash: 0.000918
    has a whole value: 0.142
    already another field: 0.000307
    as the page declares it: 0.0796
    not as the page declares it: 0.00592
    in the head: 0.00601
    in a row: 0.147
    unlike the others in its place: 0.0041
    a label: 0.00242
    labelled as something else: 0.000792
    is a kind of employment: 0.415
    labelled: 0.0683
    declared: 0.0438
    named so: 0.0687
    names an occupation: 0.00421
    picked out of a text: 0.00166
  workplace:
    prior: 0.0307
    in navigation: 0.000564
    among other records: 2.84e-05
    of one of several declared records: 0.000269
    hidden: 0.00205
    in a dialog: 0.00206
    in the page's own data: 0.00423
    in an attribute: 0.00139
    part of a text: 0.00183
    cut at a comma: 0.00146
    several elements: 0.00548
    several lines: 0.00152
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.000705
    in very few samples: 0.000574
    beside the name: 0.0223
    near the name: 0.0511
    inside the body: 0.0012
    after the body: 0.00329
    inside a sentence: 0.00119
    holds a colon: 0.00142
    follows a colon: 0.0271
    goes on after a dash: 0.000919
    has a whole value: 0.0587
    already another field: 0.000307
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.00601
    in a row: 0.101
    unlike the others in its place: 0.00384
    a label: 0.00458
    labelled as something else: 0.000782
    labelled: 0.134
    declared: 0.238
    named so: 0.0524
    picked out of a text: 0.000814
  experience:
    prior: 0.0307
    in navigation: 0.000564
    among other records: 2.84e-05
    of one of several declared records: 0.000269
    hidden: 0.00205
    in a dialog: 0.00206
    in the page's own data: 0.00423
    in an attribute: 0.00139
    part of a text: 0.00183
    cut at a comma: 0.00146
    several elements: 0.00548
    several lines: 0.00152
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.00014
    in very few samples: 0.000574
    beside the name: 0.0223
    near the name: 0.0511
    inside the body: 0.0002
    after the body: 0.00329
    inside a sentence: 0.00119
    holds a colon: 0.00142
    follows a colon: 0.0271
    goes on after a dash: 0.000919
    has a whole value: 0.0587
    already another field: 0.000307
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.00601
    in a row: 0.101
    unlike the others in its place: 0.00384
    a label: 0.000183
    labelled as something else: 0.000782
    labelled: 0.194
    declared: 0.421
    named so: 0.0838
    a date: 0.000317
    long: 0.000886
  education:
    prior: 0.0307
    in navigation: 0.000564
    among other records: 2.84e-05
    of one of several declared records: 0.000269
    hidden: 0.00205
    in a dialog: 0.00206
    in the page's own data: 0.00423
    in an attribute: 0.00139
    part of a text: 0.00183
    cut at a comma: 0.00146
    several elements: 0.00548
    several lines: 0.00152
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.00014
    in very few samples: 0.000574
    beside the name: 0.0223
    near the name: 0.0511
    inside the body: 0.0002
    after the body: 0.00329
    inside a sentence: 0.00119
    holds a colon: 0.00142
    follows a colon: 0.0271
    goes on after a dash: 0.000919
    has a whole value: 0.0587
    already another field: 0.000307
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.00601
    in a row: 0.101
    unlike the others in its place: 0.00384
    a label: 0.000183
    labelled as something else: 0.000782
    labelled: 0.194
    declared: 0.421
    named so: 0.0838
    long: 0.000886
  openings:
    prior: 0.0307
    in navigation: 0.000564
    among other records: 2.84e-05
    of one of several declared records: 0.000269
    hidden: 0.00205
    in a dialog: 0.00206
    in the page's own data: 0.00423
    in an attribute: 0.00139
    part of a text: 0.00183
    cut at a comma: 0.00146
    several elements: 0.00548
    several lines: 0.00152
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.00014
    in very few samples: 0.000574
    beside the name: 0.0223
    near the name: 0.0511
    inside the body: 0.0012
    after the body: 0.00329
    inside a sentence: 0.00119
    holds a colon: 0.00142
    follows a colon: 0.0271
    goes on after a dash: 0.000919
    has a whole value: 0.0587
    already another field: 0.000307
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.00601
    in a row: 0.101
    unlike the others in its place: 0.00384
    a label: 0.000183
    labelled as something else: 0.000782
    labelled: 0.521
    declared: 0.868
  skills:
    prior: 0.0307
    in navigation: 0.000564
    among other records: 2.84e-05
    of one of several declared records: 0.000269
    hidden: 0.00205
    in a dialog: 0.00206
    in the page's own data: 0.00423
    in an attribute: 0.00139
    part of a text: 0.00183
    cut at a comma: 0.00146
    several elements: 0.0328
    several lines: 0.00759
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.00014
    in very few samples: 0.000574
    beside the name: 0.0223
    near the name: 0.0511
    inside the body: 4.0e-05
    after the body: 0.00329
    inside a sentence: 0.00119
    holds a colon: 0.00142
    follows a colon: 0.0271
    goes on after a dash: 0.000919
    has a whole value: 0.0587
    already another field: 0.000307
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.00601
    in a row: 0.101
    unlike the others in its place: 0.00384
    a label: 0.000183
    labelled as something else: 0.000782
    labelled: 0.0387
    named so: 0.0524
  job_id:
    prior: 0.0307
    in navigation: 0.000564
    among other records: 2.84e-05
    of one of several declared records: 0.000269
    hidden: 0.00205
    in a dialog: 0.00206
    in the page's own data: 0.00423
    in an attribute: 0.00139
    part of a text: 0.00183
    cut at a comma: 0.00146
    several elements: 0.00548
    several lines: 0.00152
    holds a label: 0.000971
    joins several things: 0.00362
    missing from other samples: 0.00014
    in very few samples: 0.000574
    beside the name: 0.0223
    near the name: 0.0511
    inside the body: 0.0012
    after the body: 0.00329
    inside a sentence: 0.00119
    holds a colon: 0.00142
    follows a colon: 0.0271
    goes on after a dash: 0.000919
    has a whole value: 0.0587
    already another field: 0.000307
    as the page declares it: 0.101
    not as the page declares it: 0.00585
    in the head: 0.00601
    in a row: 0.101
    unlike the others in its place: 0.00384
    a label: 0.000183
    labelled as something else: 0.000782
    labelled: 0.266
    declared: 0.522
    named so: 0.105
  url:
    prior: 0.0321
    the link of the name: 0.871
    a row's link: 0.564
    first link: 0.0226
    has a number or a slug: 0.0282
    missing from other samples: 6.39e-05
    a job's address: 0.0216
    a company's address: 0.000946
  description:
    prior: 0.0361
    in navigation: 0.000564
    among other records: 2.84e-05
    of one of several declared records: 0.000262
    hidden: 0.00258
    in a dialog: 0.00206
    in the page's own data: 0.00423
    holds the page's prose: 0.418
    holds little else: 0.329
    holds the section headings: 0.255
    holds the typical phrases: 0.0428
    full of links: 5.94e-05
    wraps a tighter block: 0.0038
    continues outside: 0.00148
    holds the name: 0.00134
    holds navigation: 0.00343
    holds a form: 0.00133
    before the name: 0.00127
    a run of siblings: 0.00823
    as long as declared: 0.146
    named a description: 0.0391
    named content: 0.0181
    short: 0.00257
    missing from other samples: 0.000127
    declared: 0.00653
    named a job's description: 0.0236
    about the company or the law: 0.00342
  detail:
    prior: 0.0201
    has a name: 0.139
    has a body: 0.0235
    has other fields: 0.181
    declares one record: 0.307
    has section headings: 0.204
    has typical phrases: 0.158
    shows no sign of the kind: 0.000725
    offers the action: 0.0434
    named in its title: 0.016
    titled as a list: 0.00624
    its name is of the kind: 0.0543
    its name is the main heading: 0.0117
    only in the page's own data: 0.00421
    any page: 7.65e-05
  listing:
    prior: 0.0176
    rows have names: 0.133
    names are of the kind: 0.498
    rows have links: 0.0156
    many rows: 0.0639
    much of the page: 0.0896
    links of the kind: 0.0556
    titled as a list: 0.0545
    under a heading of the kind: 0.0108
    marked up as the kind: 0.0191
    nothing says what it lists: 0.000196
    after the page's own record: 7.1e-05
    one row: 0.000192
    long rows: 0.00155
    unlike each other: 0.000112
    copies of each other: 0.000549
    few rows: 0.0062
    names are sentences: 0.000115
    nothing but names: 0.00214
    in navigation: 0.000184
    in the footer: 0.000488
    hidden: 0.00103
    only declared: 0.000291
    any page: 6.68e-05
