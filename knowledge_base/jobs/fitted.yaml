# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.0528
    in navigation: 0.0006
    in the footer: 0.000961
    among other records: 3.05e-05
    of one of several declared records: 0.000271
    in the page's own data: 0.0042
    in an attribute: 0.00084
    part of a text: 0.000411
    cut at a comma: 0.00103
    several elements: 0.00843
    several lines: 0.00101
    holds a label: 0.000957
    joins several things: 0.00413
    a sentence: 0.000485
    missing from other samples: 0.000104
    in very few samples: 0.000536
    the main heading: 0.195
    a heading: 0.0775
    bold: 0.00895
    in the page's title: 0.107
    a part of the page's title: 0.026
    leads the page's title: 0.0292
    the site's name: 0.000702
    like the host name: 0.00129
    spelled out in the address: 0.0567
    as the page declares it: 0.149
    not as the page declares it: 0.0035
    in the head: 0.00198
    named a title: 0.0237
    inside a title: 0.0172
    a row's link: 0.0984
    a row's heading: 0.0216
    first in its row: 0.0245
    cut short: 0.00104
    a text in full: 0.182
    very long: 0.000844
    repeats much: 0.00307
    names an occupation: 0.479
    has a title's mark: 0.0684
    has a gender mark: 0.142
    labelled: 0.0836
    declared: 0.275
    named a job title: 0.0758
    named something else: 0.00183
    names a list of jobs: 0.00125
    a company: 0.00191
    a place: 0.000455
    a kind of employment: 0.000478
    labelled as something else: 0.00233
  company:
    prior: 0.042
    in navigation: 0.000525
    in the footer: 0.0012
    among other records: 2.78e-05
    of one of several declared records: 0.000271
    hidden: 0.00163
    in a dialog: 0.00195
    in the page's own data: 0.0044
    in an attribute: 0.000817
    cut at a comma: 0.00101
    several elements: 0.00238
    several lines: 0.00123
    holds a label: 0.000964
    joins several things: 0.00353
    a sentence: 0.000483
    missing from other samples: 7.03e-05
    in very few samples: 0.000546
    beside the name: 0.0243
    near the name: 0.0803
    far from the name: 0.0064
    inside the body: 0.00115
    after the body: 0.0029
    inside a sentence: 0.00118
    holds a colon: 0.00144
    follows a colon: 0.0244
    goes on after a dash: 0.000914
    has a whole value: 0.0553
    already another field: 0.00036
    as the page declares it: 0.123
    not as the page declares it: 0.00585
    in the head: 0.0364
    in a row: 0.117
    unlike the others in its place: 0.00361
    a label: 0.000175
    labelled as something else: 0.00102
    has a legal form: 0.145
    has a company's word: 0.0183
    labelled: 0.161
    follows a lead-in: 0.0725
    declared: 0.726
    named a company: 0.0941
    inside a company: 0.0174
    named a name: 0.0136
    named a logo: 0.0241
    named something else: 0.000854
    by a company's icon: 0.0426
    links to a company: 0.11
    in the page's title: 0.119
    a part of the page's title: 0.029
    the site's name: 0.0365
    like the host name: 0.0309
    spelled out in the address: 0.0558
    named in the body: 0.108
    speaks in the body: 0.0423
    holds the copyright: 0.0778
    without the word logo or careers: 0.0306
    named often in the body: 0.0936
    the host's name and not in the body: 0.00128
    stated twice: 0.0849
    a heading: 0.0177
    starts in lower case: 0.00083
    starts with a number: 0.00169
    long: 0.000848
    names an occupation: 0.0023
    names a list of jobs: 0.000942
    a department or skill: 0.000727
    a place: 0.000768
    a kind of employment: 0.00028
    a date: 0.000482
    money: 0.000727
    the same in every row: 0.00171
    differs between samples: 0.0633
  location:
    prior: 0.0488
    in navigation: 0.000563
    in the footer: 0.000881
    among other records: 2.91e-05
    of one of several declared records: 0.000271
    on a control: 0.000973
    hidden: 0.00211
    in a dialog: 0.00248
    in the page's own data: 0.00419
    in an attribute: 0.000999
    part of a text: 0.000933
    cut at a comma: 0.000802
    several elements: 0.00793
    several lines: 0.00101
    holds a label: 0.0009
    joins several things: 0.00424
    a sentence: 0.000477
    missing from other samples: 9.24e-05
    in very few samples: 0.000529
    beside the name: 0.0203
    near the name: 0.158
    far from the name: 0.00298
    inside the body: 0.000711
    after the body: 0.00321
    inside a sentence: 0.00118
    holds a colon: 0.000878
    follows a colon: 0.058
    goes on after a dash: 0.000782
    has a whole value: 0.0553
    a piece of the name: 0.000979
    as the page declares it: 0.0754
    not as the page declares it: 0.00776
    in the head: 0.00574
    in a row: 0.121
    unlike the others in its place: 0.00361
    a label: 0.000182
    labelled as something else: 0.000851
    names a place: 0.0962
    is all places: 0.188
    names a city: 0.0544
    only a country: 0.00452
    says remote: 0.0422
    only a way of working: 0.0047
    has an address word: 0.0153
    town and region: 0.0172
    labelled: 0.193
    declared: 0.0539
    named a location: 0.0939
    inside a location: 0.0136
    named something else: 0.0026
    by a map pin: 0.0697
    in the page's title: 0.0237
    a piece of a longer place: 0.000907
    has a legal form: 0.00199
    has a company's word: 0.00282
    names an occupation: 0.0026
    names a list of jobs: 0.000708
    a kind of employment: 0.000902
    a department or skill: 0.00177
    money: 0.000728
    long: 0.0015
  date_posted:
    prior: 0.0813
    in navigation: 0.000608
    among other records: 4.68e-05
    of one of several declared records: 0.000231
    in a dialog: 0.00207
    in the page's own data: 0.00419
    in an attribute: 0.00061
    part of a text: 0.00242
    cut at a comma: 0.00126
    several elements: 0.00539
    several lines: 0.00159
    holds a label: 0.000972
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 6.01e-05
    in very few samples: 0.000337
    beside the name: 0.0148
    near the name: 0.0853
    inside the body: 0.000698
    after the body: 0.00383
    inside a sentence: 0.000617
    holds a colon: 0.00145
    follows a colon: 0.0269
    goes on after a dash: 0.000917
    has a whole value: 0.0468
    already another field: 0.000313
    as the page declares it: 0.1
    not as the page declares it: 0.00585
    in the head: 0.00583
    in a row: 0.206
    unlike the others in its place: 0.00349
    a label: 0.000183
    labelled as something else: 0.00106
    a time element: 0.0301
    by a clock or calendar: 0.03
    a date: 0.108
    labelled: 0.12
    declared: 0.38
    named posted: 0.0293
    named a date: 0.0111
    counted back from today: 0.0758
    a deadline: 5.73e-05
    another date: 0.000461
  valid_through:
    prior: 0.0303
    in navigation: 0.000608
    among other records: 2.78e-05
    of one of several declared records: 0.000271
    in a dialog: 0.00207
    in the page's own data: 0.00419
    in an attribute: 0.00117
    part of a text: 0.00273
    cut at a comma: 0.00126
    several elements: 0.00537
    several lines: 0.00159
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.000175
    in very few samples: 0.000554
    beside the name: 0.0236
    near the name: 0.0533
    inside the body: 0.00332
    after the body: 0.00407
    inside a sentence: 0.00118
    holds a colon: 0.00145
    follows a colon: 0.0269
    goes on after a dash: 0.000917
    has a whole value: 0.0553
    already another field: 0.000313
    as the page declares it: 0.0987
    not as the page declares it: 0.00584
    in the head: 0.00581
    in a row: 0.1
    unlike the others in its place: 0.00361
    a label: 0.000183
    labelled as something else: 0.00373
    a time element: 0.0267
    by a clock or calendar: 0.023
    labelled: 0.672
    declared: 0.873
  salary:
    prior: 0.0236
    in navigation: 0.000608
    in the footer: 0.000949
    among other records: 2.32e-05
    of one of several declared records: 0.000271
    in a dialog: 0.00207
    in the page's own data: 0.00434
    in an attribute: 0.000862
    part of a text: 0.00123
    cut at a comma: 0.00126
    several elements: 0.00637
    several lines: 0.00346
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.00184
    in very few samples: 0.000994
    beside the name: 0.0204
    near the name: 0.0203
    far from the name: 0.00323
    inside the body: 0.000713
    after the body: 0.00281
    inside a sentence: 0.000827
    holds a colon: 0.00145
    follows a colon: 0.0236
    goes on after a dash: 0.000917
    has a whole value: 0.11
    already another field: 0.00208
    as the page declares it: 0.0503
    not as the page declares it: 0.00584
    in the head: 0.0051
    in a row: 0.253
    unlike the others in its place: 0.00498
    a label: 0.000183
    labelled as something else: 0.000996
    money: 0.346
    labelled: 0.0575
    declared: 0.378
    named a salary: 0.0986
    inside a salary: 0.0256
    by a money icon: 0.0206
    a range: 0.0845
    other money: 0.00087
    the same in every row: 0.00122
  employment_type:
    prior: 0.0696
    in navigation: 0.000584
    among other records: 3.18e-05
    of one of several declared records: 0.000271
    in the page's own data: 0.00419
    in an attribute: 0.00116
    part of a text: 0.00141
    cut at a comma: 0.00126
    several elements: 0.00904
    several lines: 0.00152
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.000463
    in very few samples: 0.000677
    beside the name: 0.0437
    near the name: 0.0735
    far from the name: 0.00379
    inside the body: 0.00135
    after the body: 0.00538
    inside a sentence: 0.00117
    holds a colon: 0.00132
    follows a colon: 0.0269
    goes on after a dash: 0.000916
    has a whole value: 0.137
    already another field: 0.000313
    as the page declares it: 0.0778
    not as the page declares it: 0.00591
    in the head: 0.00581
    in a row: 0.146
    unlike the others in its place: 0.00385
    a label: 0.00242
    labelled as something else: 0.000878
    is a kind of employment: 0.409
    labelled: 0.0676
    declared: 0.0455
    named so: 0.0689
    names an occupation: 0.00476
    picked out of a text: 0.00173
  workplace:
    prior: 0.0303
    in navigation: 0.000608
    among other records: 2.78e-05
    of one of several declared records: 0.000271
    in a dialog: 0.00207
    in the page's own data: 0.00419
    in an attribute: 0.00117
    part of a text: 0.0017
    cut at a comma: 0.00126
    several elements: 0.00537
    several lines: 0.00159
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.000878
    in very few samples: 0.000554
    beside the name: 0.0236
    near the name: 0.0533
    inside the body: 0.00124
    after the body: 0.00407
    inside a sentence: 0.00118
    holds a colon: 0.00145
    follows a colon: 0.0269
    goes on after a dash: 0.000917
    has a whole value: 0.0553
    already another field: 0.000313
    as the page declares it: 0.0987
    not as the page declares it: 0.00584
    in the head: 0.00581
    in a row: 0.1
    unlike the others in its place: 0.00361
    a label: 0.00457
    labelled as something else: 0.000871
    labelled: 0.134
    declared: 0.247
    named so: 0.0525
    picked out of a text: 0.000827
  experience:
    prior: 0.0303
    in navigation: 0.000608
    among other records: 2.78e-05
    of one of several declared records: 0.000271
    in a dialog: 0.00207
    in the page's own data: 0.00419
    in an attribute: 0.00117
    part of a text: 0.0017
    cut at a comma: 0.00126
    several elements: 0.00537
    several lines: 0.00159
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.000175
    in very few samples: 0.000554
    beside the name: 0.0236
    near the name: 0.0533
    inside the body: 0.000206
    after the body: 0.00407
    inside a sentence: 0.00118
    holds a colon: 0.00145
    follows a colon: 0.0269
    goes on after a dash: 0.000917
    has a whole value: 0.0553
    already another field: 0.000313
    as the page declares it: 0.0987
    not as the page declares it: 0.00584
    in the head: 0.00581
    in a row: 0.1
    unlike the others in its place: 0.00361
    a label: 0.000183
    labelled as something else: 0.000871
    labelled: 0.194
    declared: 0.433
    named so: 0.0838
    long: 0.00089
  education:
    prior: 0.0303
    in navigation: 0.000608
    among other records: 2.78e-05
    of one of several declared records: 0.000271
    in a dialog: 0.00207
    in the page's own data: 0.00419
    in an attribute: 0.00117
    part of a text: 0.0017
    cut at a comma: 0.00126
    several elements: 0.00537
    several lines: 0.00159
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.000175
    in very few samples: 0.000554
    beside the name: 0.0236
    near the name: 0.0533
    inside the body: 0.000206
    after the body: 0.00407
    inside a sentence: 0.00118
    holds a colon: 0.00145
    follows a colon: 0.0269
    goes on after a dash: 0.000917
    has a whole value: 0.0553
    already another field: 0.000313
    as the page declares it: 0.0987
    not as the page declares it: 0.00584
    in the head: 0.00581
    in a row: 0.1
    unlike the others in its place: 0.00361
    a label: 0.000183
    labelled as something else: 0.000871
    labelled: 0.194
    declared: 0.433
    named so: 0.0838
    long: 0.00089
  openings:
    prior: 0.0303
    in navigation: 0.000608
    among other records: 2.78e-05
    of one of several declared records: 0.000271
    in a dialog: 0.00207
    in the page's own data: 0.00419
    in an attribute: 0.00117
    part of a text: 0.0017
    cut at a comma: 0.00126
    several elements: 0.00537
    several lines: 0.00159
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.000175
    in very few samples: 0.000554
    beside the name: 0.0236
    near the name: 0.0533
    inside the body: 0.00124
    after the body: 0.00407
    inside a sentence: 0.00118
    holds a colon: 0.00145
    follows a colon: 0.0269
    goes on after a dash: 0.000917
    has a whole value: 0.0553
    already another field: 0.000313
    as the page declares it: 0.0987
    not as the page declares it: 0.00584
    in the head: 0.00581
    in a row: 0.1
    unlike the others in its place: 0.00361
    a label: 0.000183
    labelled as something else: 0.000871
    labelled: 0.52
    declared: 0.873
  skills:
    prior: 0.0303
    in navigation: 0.000608
    among other records: 2.78e-05
    of one of several declared records: 0.000271
    in a dialog: 0.00207
    in the page's own data: 0.00419
    in an attribute: 0.00117
    part of a text: 0.0017
    cut at a comma: 0.00126
    several elements: 0.0322
    several lines: 0.00797
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.000175
    in very few samples: 0.000554
    beside the name: 0.0236
    near the name: 0.0533
    inside the body: 4.13e-05
    after the body: 0.00407
    inside a sentence: 0.00118
    holds a colon: 0.00145
    follows a colon: 0.0269
    goes on after a dash: 0.000917
    has a whole value: 0.0553
    already another field: 0.000313
    as the page declares it: 0.0987
    not as the page declares it: 0.00584
    in the head: 0.00581
    in a row: 0.1
    unlike the others in its place: 0.00361
    a label: 0.000183
    labelled as something else: 0.000871
    labelled: 0.0386
    named so: 0.0525
  job_id:
    prior: 0.0303
    in navigation: 0.000608
    among other records: 2.78e-05
    of one of several declared records: 0.000271
    in a dialog: 0.00207
    in the page's own data: 0.00419
    in an attribute: 0.00117
    part of a text: 0.0017
    cut at a comma: 0.00126
    several elements: 0.00537
    several lines: 0.00159
    holds a label: 0.000964
    joins several things: 0.00355
    a sentence: 0.000489
    missing from other samples: 0.000175
    in very few samples: 0.000554
    beside the name: 0.0236
    near the name: 0.0533
    inside the body: 0.00124
    after the body: 0.00407
    inside a sentence: 0.00118
    holds a colon: 0.00145
    follows a colon: 0.0269
    goes on after a dash: 0.000917
    has a whole value: 0.0553
    already another field: 0.000313
    as the page declares it: 0.0987
    not as the page declares it: 0.00584
    in the head: 0.00581
    in a row: 0.1
    unlike the others in its place: 0.00361
    a label: 0.000183
    labelled as something else: 0.000871
    labelled: 0.266
    declared: 0.534
    named so: 0.105
    repeats much: 0.000116
  url:
    prior: 0.0316
    the link of the name: 0.868
    a row's link: 0.578
    first link: 0.0225
    has a number or a slug: 0.0281
    repeats much: 0.000576
    missing from other samples: 7.76e-05
    a job's address: 0.0215
    a company's address: 0.000945
  description:
    prior: 0.0346
    in navigation: 0.000608
    among other records: 2.78e-05
    of one of several declared records: 0.000262
    hidden: 0.00248
    in a dialog: 0.00207
    in the page's own data: 0.00419
    holds the page's prose: 0.419
    holds little else: 0.358
    holds the section headings: 0.307
    holds the typical phrases: 0.0433
    full of links: 5.85e-05
    continues outside: 0.00162
    holds the name: 0.00124
    holds navigation: 0.00323
    holds a form: 0.00131
    before the name: 0.00127
    a run of siblings: 0.008
    as long as declared: 0.139
    named a description: 0.0375
    named content: 0.0174
    short: 0.00257
    missing from other samples: 0.000181
    declared: 0.00665
    named a job's description: 0.0235
    about the company or the law: 0.00336
  detail:
    prior: 0.0178
    has a name: 0.202
    has a body: 0.0221
    has other fields: 0.164
    declares one record: 0.306
    has section headings: 0.244
    has typical phrases: 0.169
    shows no sign of the kind: 0.00074
    offers the action: 0.0619
    named in its title: 0.0255
    titled as a list: 0.0084
    its name is of the kind: 0.0698
    its name is the main heading: 0.00923
    only in the page's own data: 0.00416
    any page: 6.43e-05
  listing:
    prior: 0.0172
    rows have names: 0.0873
    names are of the kind: 0.53
    rows have links: 0.017
    rows have other fields: 0.242
    many rows: 0.0817
    much of the page: 0.124
    links of the kind: 0.037
    titled as a list: 0.0557
    one row: 0.000191
    holds the page's title: 0.000186
    long rows: 0.00164
    unlike each other: 9.96e-05
    copies of each other: 0.000558
    few rows: 0.00642
    names are sentences: 0.000132
    nothing but names: 0.00211
    in navigation: 0.000233
    beside the main record: 0.000191
    only in the page's own data: 0.0021
    any page: 6.19e-05
