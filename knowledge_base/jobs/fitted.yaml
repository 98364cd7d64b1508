# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.102
    in navigation: 0.000528
    among other records: 2.26e-05
    in a long menu: 0.000401
    in a list of like links: 0.0011
    hidden: 0.00209
    in a dialog: 0.0022
    in the page's own data: 0.00417
    a word of the interface: 0.000175
    itself a label: 0.000182
    in an attribute: 0.00233
    part of a text: 0.000632
    cut at a comma: 0.00467
    several elements: 0.00177
    several lines: 0.00102
    holds a label: 0.000627
    joins several things: 0.00372
    a sentence: 0.000574
    in a line of prose: 0.00473
    a question or a cry: 0.00173
    missing from other samples: 5.51e-05
    the main heading: 0.0399
    a heading: 0.0639
    just above the prose: 0.047
    below the start of the prose: 0.00338
    a heading above the prose: 0.0124
    beside the data's longest text: 0.0947
    the first heading: 0.0272
    a link on the record's own page: 0.00205
    bold: 0.0165
    in the page's title: 0.125
    a part of the page's title: 0.00985
    leads the page's title: 0.0271
    the site's name: 0.000449
    like the host name: 0.000856
    spelled out in the address: 0.0408
    as the page declares it: 0.145
    not as the page declares it: 0.00246
    in the head: 0.00287
    named a title: 0.0567
    inside a title: 0.0215
    a row's link: 0.0974
    a row's heading: 0.0226
    first in its row: 0.0151
    cut short: 0.00103
    a text in full: 0.182
    very long: 0.00111
    repeats much: 0.00217
    names an occupation: 0.625
    names an occupation, on its own page: 0.0106
    before the employer's name: 0.0637
    announced by the employer: 0.164
    names who is hiring: 0.000533
    ends with a link: 0.00292
    goes on to name the employer: 0.00186
    like the site's name: 0.00118
    firmly labelled: 0.0349
    starts in lower case: 0.00214
    ends like a list's item: 0.00097
    has a title's mark: 0.0214
    has a gender mark: 0.176
    labelled: 0.107
    declared: 0.316
    named a job title: 0.0533
    named something else: 0.0016
    a label or heading: 9.69e-05
    has a section's word: 0.0043
    names a list of jobs: 0.00102
    a company: 0.00171
    a place: 0.000403
    a kind of employment: 0.000451
    labelled as something else: 0.00393
    ends in a count: 0.00188
  company:
    prior: 0.0114
    in navigation: 0.000648
    in the footer: 0.00119
    among other records: 2.3e-05
    of one of several declared records: 0.000313
    in a long menu: 0.000825
    in a list of like links: 0.00113
    on a control: 0.00117
    hidden: 0.00192
    in a dialog: 0.0021
    in the page's own data: 0.00458
    a word of the interface: 0.000141
    itself a label: 0.000179
    in an attribute: 0.0102
    part of a text: 0.00465
    cut at a comma: 0.00165
    several elements: 0.00171
    several lines: 0.00156
    holds a label: 0.000625
    joins several things: 0.00282
    a sentence: 0.00049
    in a line of prose: 0.0025
    a question or a cry: 0.00175
    missing from other samples: 0.000121
    in very few samples: 0.000528
    beside the name: 0.0124
    near the name: 0.0342
    far from the name: 0.00388
    inside the body: 0.0014
    after the body: 0.00233
    among the particulars: 0.01
    well before the name: 0.00564
    inside a sentence: 0.00163
    holds a colon: 0.00153
    follows a colon: 0.011
    goes on after a dash: 0.000945
    has a whole value: 0.0373
    a piece of the name: 9.52e-05
    already another field: 0.000257
    as the page declares it: 0.117
    not as the page declares it: 0.00256
    in the head: 0.00783
    in a row: 0.0774
    unlike the others in its place: 0.00404
    a label: 0.000124
    ends with a button's words: 0.0018
    a button or heading: 0.000184
    labelled as something else: 0.00572
    firmly labelled as something else: 0.000698
    has a legal form: 0.155
    has a company's word: 0.0397
    labelled: 0.211
    firmly labelled: 0.0295
    firmly labelled, after the body: 0.00963
    straight after the name: 0.063
    straight before the place: 0.0248
    beside the name on a board: 0.0255
    the name of an employer's site: 0.0528
    thrice the name of an employer's site: 0.0182
    the logo of an employer's site: 0.0396
    the publisher of an employer's site: 0.0219
    in the title of an employer's site: 0.00993
    the name of a board: 0.000839
    the publisher of a board: 0.000794
    on a board: 0.012
    a link near the name: 0.0117
    a proper name: 0.0804
    a person's name: 0.00318
    after a lead-in in the heading: 0.0322
    announces the title: 0.0687
    a town and its region: 0.00346
    a reference number: 0.000337
    follows a lead-in: 0.0675
    declared: 0.779
    named a company: 0.126
    inside a company: 0.0309
    named a name: 0.0107
    named a logo: 0.0169
    named something else: 0.000686
    by a company's icon: 0.0458
    links to a company: 0.141
    in the page's title: 0.114
    a part of the page's title: 0.0116
    the site's name: 0.00994
    like the host name: 0.0148
    spelled out in the address: 0.0152
    named in the body: 0.0445
    named in full in the body: 0.0179
    after the title in the page's title: 0.0549
    speaks in the body: 0.0141
    holds the copyright: 0.0773
    an institution that holds the copyright: 0.0489
    holds the copyright and not in the body: 0.0023
    without the word logo or careers: 0.0467
    named often in the body: 0.0168
    the site's name and not in the body: 0.000413
    the host's name and not in the body: 0.00178
    at the top of the page: 0.0284
    stated twice: 0.0132
    a heading: 0.0256
    starts in lower case: 0.00152
    starts with a number: 0.00143
    long: 0.000941
    names an occupation: 0.00311
    names a list of jobs: 0.00054
    says logo or about: 0.000445
    a department or skill: 0.000405
    a place: 0.00055
    a kind of employment: 0.000248
    a date: 0.000531
    money: 0.000564
    the same in every row: 0.00175
    differs between samples: 0.0433
  location:
    in navigation: 0.000567
    in the footer: 0.000908
    among other records: 3.1e-05
    in a menu: 0.00704
    in a list of like links: 0.00106
    on a control: 0.000933
    hidden: 0.00302
    in a dialog: 0.00293
    in the page's own data: 0.00291
    a word of the interface: 0.000175
    itself a label: 0.000163
    in an attribute: 0.00152
    part of a text: 0.00261
    cut at a comma: 0.00112
    several elements: 0.00672
    several lines: 0.00114
    holds a label: 0.000712
    joins several things: 0.00441
    a sentence: 0.000448
    in a line of prose: 0.0023
    a question or a cry: 0.0015
    missing from other samples: 5.23e-05
    in very few samples: 0.000477
    beside the name: 0.0199
    near the name: 0.0864
    far from the name: 0.0025
    inside the body: 0.00144
    after the body: 0.00128
    among the particulars: 0.0208
    well before the name: 0.00135
    inside a sentence: 0.00163
    holds a colon: 0.00168
    follows a colon: 0.00998
    goes on after a dash: 0.000937
    has a whole value: 0.0373
    already another field: 0.000513
    as the page declares it: 0.0727
    not as the page declares it: 0.00422
    in the head: 0.0037
    in a row: 0.0887
    unlike the others in its place: 0.00404
    a label: 0.000142
    ends with a button's words: 0.00188
    a button or heading: 0.000194
    labelled as something else: 0.00401
    firmly labelled as something else: 0.0007
    names a place: 0.0837
    is all places: 0.168
    names a city: 0.0507
    only a country: 0.00279
    says remote: 0.053
    only a way of working: 0.00443
    has an address word: 0.015
    town and region: 0.0287
    labelled: 0.249
    declared: 0.0542
    firmly labelled: 0.0512
    postcode and town: 0.145
    a place in brackets: 0.0832
    like the site's name: 0.00543
    labelled as the region: 0.00222
    firmly labelled, after the body: 0.0258
    announces the title: 0.000148
    declared as the region or the street: 0.00158
    named a location: 0.056
    inside a location: 0.011
    named something else: 0.00218
    by a map pin: 0.137
    links to a map or place: 0.0206
    in the page's title: 0.02
    a piece of a longer place: 0.000865
    has a legal form: 0.00116
    has a company's word: 0.00219
    street and number: 0.0389
    names an occupation: 0.00333
    names a list of jobs: 0.000557
    a kind of employment: 0.000819
    a department or skill: 0.00121
    a date: 0.000525
    money: 0.000713
    long: 0.00187
  date_posted:
    prior: 0.0748
    in navigation: 0.00057
    of one of several declared records: 0.000285
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000594
    hidden: 0.00219
    in a dialog: 0.00221
    in the page's own data: 0.00462
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00117
    part of a text: 0.00422
    cut at a comma: 0.00246
    several elements: 0.00421
    several lines: 0.00185
    holds a label: 0.000787
    joins several things: 0.00317
    in a line of prose: 0.00213
    a question or a cry: 0.0018
    missing from other samples: 3.83e-05
    in very few samples: 0.000397
    beside the name: 0.0113
    near the name: 0.0718
    far from the name: 0.00352
    inside the body: 0.00693
    after the body: 0.00305
    among the particulars: 0.0182
    well before the name: 0.00564
    inside a sentence: 0.00117
    holds a colon: 0.0018
    follows a colon: 0.0098
    goes on after a dash: 0.000971
    has a whole value: 0.0138
    already another field: 0.000325
    as the page declares it: 0.102
    not as the page declares it: 0.00407
    in the head: 0.00387
    in a row: 0.0587
    unlike the others in its place: 0.00393
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00508
    firmly labelled as something else: 0.000552
    a time element: 0.0164
    a date: 0.131
    labelled: 0.174
    firmly labelled: 0.0366
    declared: 0.438
    named posted: 0.0443
    named a date: 0.0154
    named another date: 0.00044
    later from row to row: 0.000426
    differs between rows: 0.0369
    counted back from today: 0.0613
    a deadline: 0.000217
    a start or an end: 0.000291
    another date: 0.000339
  valid_through:
    prior: 0.0253
    in navigation: 0.000548
    among other records: 2.31e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000896
    hidden: 0.0022
    in a dialog: 0.00221
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00257
    part of a text: 0.00411
    cut at a comma: 0.0026
    several elements: 0.00373
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.0032
    in a line of prose: 0.00298
    a question or a cry: 0.0018
    missing from other samples: 0.000164
    in very few samples: 0.000539
    beside the name: 0.0184
    near the name: 0.0457
    far from the name: 0.00326
    after the body: 0.00279
    among the particulars: 0.0169
    well before the name: 0.00398
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000971
    has a whole value: 0.0373
    already another field: 0.000325
    as the page declares it: 0.0985
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0618
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00486
    firmly labelled as something else: 0.00077
    a time element: 0.022
    labelled: 0.726
    declared: 0.886
  salary:
    prior: 0.0364
    in navigation: 0.000548
    among other records: 2.49e-05
    in a menu: 0.00315
    in a long menu: 0.000404
    in a list of like links: 0.000618
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00372
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00189
    part of a text: 0.0011
    cut at a comma: 0.0026
    several elements: 0.0072
    several lines: 0.00562
    holds a label: 0.000784
    joins several things: 0.004
    in a line of prose: 0.00137
    a question or a cry: 0.0018
    missing from other samples: 0.00167
    in very few samples: 0.000755
    beside the name: 0.032
    near the name: 0.0438
    far from the name: 0.0022
    inside the body: 0.005
    after the body: 0.00113
    among the particulars: 0.0124
    well before the name: 0.0026
    inside a sentence: 0.00112
    holds a colon: 0.0018
    follows a colon: 0.0124
    goes on after a dash: 0.000971
    has a whole value: 0.109
    a piece of the name: 0.000963
    already another field: 0.00212
    as the page declares it: 0.0446
    not as the page declares it: 0.0041
    in the head: 0.00383
    in a row: 0.152
    unlike the others in its place: 0.00623
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00907
    firmly labelled as something else: 0.000749
    money: 0.175
    labelled: 0.094
    firmly labelled: 0.0344
    declared: 0.4
    named a salary: 0.247
    by a money icon: 0.0284
    a range: 0.128
    one figure inside the body: 0.0022
    other money: 0.00125
    the same in every row: 0.00127
  employment_type:
    prior: 0.0688
    in navigation: 0.000547
    among other records: 2.62e-05
    in a menu: 0.0034
    in a long menu: 0.000392
    in a list of like links: 0.000843
    on a control: 0.000949
    hidden: 0.0022
    in a dialog: 0.0022
    in the page's own data: 0.00391
    a word of the interface: 0.000176
    itself a label: 0.000174
    in an attribute: 0.00256
    part of a text: 0.00454
    cut at a comma: 0.0101
    several elements: 0.00402
    several lines: 0.00175
    holds a label: 0.00078
    joins several things: 0.00212
    in a line of prose: 0.00449
    a question or a cry: 0.0018
    missing from other samples: 0.000518
    in very few samples: 0.000757
    beside the name: 0.0119
    near the name: 0.0794
    far from the name: 0.00308
    inside the body: 0.00398
    after the body: 0.00295
    well before the name: 0.00353
    inside a sentence: 0.0021
    holds a colon: 0.00179
    follows a colon: 0.0135
    goes on after a dash: 0.000968
    has a whole value: 0.0793
    a piece of the name: 0.000977
    already another field: 0.000316
    as the page declares it: 0.0806
    not as the page declares it: 0.00415
    in the head: 0.0041
    in a row: 0.102
    unlike the others in its place: 0.00523
    a label: 0.00212
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00619
    firmly labelled as something else: 0.000741
    is a kind of employment: 0.234
    labelled: 0.0597
    firmly labelled: 0.0367
    named so: 0.0774
    by a briefcase or clock: 0.0272
    names an occupation: 0.0049
    picked out of a text: 0.000713
    one of several words: 0.0064
  workplace:
    prior: 0.0253
    in navigation: 0.000548
    among other records: 2.31e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000896
    hidden: 0.0022
    in a dialog: 0.00221
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00257
    part of a text: 0.00256
    cut at a comma: 0.0026
    several elements: 0.00373
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.0032
    in a line of prose: 0.00298
    a question or a cry: 0.0018
    missing from other samples: 0.000824
    in very few samples: 0.000539
    beside the name: 0.0184
    near the name: 0.0457
    far from the name: 0.00326
    after the body: 0.00279
    among the particulars: 0.0169
    well before the name: 0.00398
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000971
    has a whole value: 0.0373
    already another field: 0.000325
    as the page declares it: 0.0985
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0618
    unlike the others in its place: 0.00404
    a label: 0.004
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00486
    firmly labelled as something else: 0.00077
    labelled: 0.167
    declared: 0.271
    named so: 0.0541
    picked out of a text: 0.000643
  experience:
    prior: 0.0253
    in navigation: 0.000548
    among other records: 2.31e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000896
    hidden: 0.0022
    in a dialog: 0.00221
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00257
    part of a text: 0.00256
    cut at a comma: 0.0026
    several elements: 0.00373
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.0032
    in a line of prose: 0.00298
    a question or a cry: 0.0018
    missing from other samples: 0.000164
    in very few samples: 0.000539
    beside the name: 0.0184
    near the name: 0.0457
    far from the name: 0.00326
    after the body: 0.00279
    among the particulars: 0.0169
    well before the name: 0.00398
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000971
    has a whole value: 0.0373
    already another field: 0.000325
    as the page declares it: 0.0985
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0618
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00486
    firmly labelled as something else: 0.00077
    labelled: 0.238
    declared: 0.464
    named so: 0.0864
    a date: 0.000325
    long: 0.000971
  education:
    prior: 0.0253
    in navigation: 0.000548
    among other records: 2.31e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000896
    hidden: 0.0022
    in a dialog: 0.00221
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00257
    part of a text: 0.00256
    cut at a comma: 0.0026
    several elements: 0.00373
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.0032
    in a line of prose: 0.00298
    a question or a cry: 0.0018
    missing from other samples: 0.000164
    in very few samples: 0.000539
    beside the name: 0.0184
    near the name: 0.0457
    far from the name: 0.00326
    after the body: 0.00279
    among the particulars: 0.0169
    well before the name: 0.00398
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000971
    has a whole value: 0.0373
    already another field: 0.000325
    as the page declares it: 0.0985
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0618
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00486
    firmly labelled as something else: 0.00077
    labelled: 0.238
    declared: 0.464
    named so: 0.0864
    long: 0.000971
  openings:
    prior: 0.0253
    in navigation: 0.000548
    among other records: 2.31e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000896
    hidden: 0.0022
    in a dialog: 0.00221
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00257
    part of a text: 0.00256
    cut at a comma: 0.0026
    several elements: 0.00373
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.0032
    in a line of prose: 0.00298
    a question or a cry: 0.0018
    missing from other samples: 0.000164
    in very few samples: 0.000539
    beside the name: 0.0184
    near the name: 0.0457
    far from the name: 0.00326
    after the body: 0.00279
    among the particulars: 0.0169
    well before the name: 0.00398
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000971
    has a whole value: 0.0373
    already another field: 0.000325
    as the page declares it: 0.0985
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0618
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00486
    firmly labelled as something else: 0.00077
    labelled: 0.584
    declared: 0.886
  skills:
    prior: 0.0253
    in navigation: 0.000548
    among other records: 2.31e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000896
    hidden: 0.0022
    in a dialog: 0.00221
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00257
    part of a text: 0.00256
    cut at a comma: 0.0026
    several elements: 0.0225
    several lines: 0.00924
    holds a label: 0.000784
    joins several things: 0.0032
    in a line of prose: 0.00298
    a question or a cry: 0.0018
    missing from other samples: 0.000164
    in very few samples: 0.000539
    beside the name: 0.0184
    near the name: 0.0457
    far from the name: 0.00326
    after the body: 0.00279
    among the particulars: 0.0169
    well before the name: 0.00398
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000971
    has a whole value: 0.0373
    already another field: 0.000325
    as the page declares it: 0.0985
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0618
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00486
    firmly labelled as something else: 0.00077
    labelled: 0.0494
    named so: 0.0541
  job_id:
    prior: 0.0253
    in navigation: 0.000548
    among other records: 2.31e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000896
    hidden: 0.0022
    in a dialog: 0.00221
    a word of the interface: 0.000178
    itself a label: 0.000183
    in an attribute: 0.00257
    part of a text: 0.00256
    cut at a comma: 0.0026
    several elements: 0.00373
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.0032
    in a line of prose: 0.00298
    a question or a cry: 0.0018
    missing from other samples: 0.000164
    in very few samples: 0.000539
    beside the name: 0.0184
    near the name: 0.0457
    far from the name: 0.00326
    after the body: 0.00279
    among the particulars: 0.0169
    well before the name: 0.00398
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000971
    has a whole value: 0.0373
    already another field: 0.000325
    as the page declares it: 0.0985
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0618
    unlike the others in its place: 0.00404
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00486
    firmly labelled as something else: 0.00077
    labelled: 0.319
    declared: 0.565
    named so: 0.108
    repeats much: 0.000102
  url:
    prior: 0.0373
    the link of the name: 0.902
    a row's link: 0.677
    first link: 0.0214
    has a number or a slug: 0.0282
    repeats much: 0.00051
    missing from other samples: 9.58e-05
    a job's address: 0.0219
    a company's address: 0.000963
  description:
    prior: 0.0312
    in navigation: 0.000548
    among other records: 2.31e-05
    of one of several declared records: 0.000287
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000896
    hidden: 0.00243
    in a dialog: 0.00221
    in the page's own data: 0.00373
    holds the page's prose: 0.491
    holds little else: 0.286
    holds the section headings: 0.34
    holds the typical phrases: 0.0586
    full of links: 7.11e-05
    holds the site's furniture: 0.00195
    holds a menu: 0.00211
    starts amid the prose: 0.00316
    starts with prose: 0.00997
    ends with prose: 0.0122
    wraps a tighter block: 0.0051
    continues outside: 0.00277
    holds the name: 0.00239
    holds navigation: 0.00308
    holds other records: 0.000912
    holds an aside: 0.00241
    holds a form: 0.000847
    before the name: 0.00128
    a run of siblings: 0.00261
    named a description: 0.0515
    named content: 0.0143
    short: 0.00173
    missing from other samples: 0.000123
    declared: 0.00765
    named a job's description: 0.0237
    about the company or the law: 0.00434
  detail:
    prior: 0.0206
    has a name: 0.0834
    has a body: 0.033
    has other fields: 0.137
    declares one record: 0.305
    has section headings: 0.131
    has typical phrases: 0.0772
    shows no sign of the kind: 0.00438
    has both headings and phrases: 0.00956
    offers the action: 0.0436
    named in its title: 0.0187
    titled as a list: 0.0107
    named as a list: 0.0017
    its name is of the kind: 0.0619
    its name is the main heading: 0.00902
    says that it has nothing: 0.0014
    only in the page's own data: 0.00909
    any page: 1.16e-05
    has some of an advert's words: 0.0275
    has many of an advert's words: 0.0113
    is dense with an advert's words: 0.0108
    has labelled particulars: 0.0114
    states a kind of employment: 0.041
    states pay: 0.0093
    states a deadline: 0.0247
    has words of other subjects: 0.000224
    headed as another subject: 0.000221
    headed by a sentence: 0.00232
    its name is one of a list: 0.000632
    its name is a link: 0.00342
    its body is full of links: 0.00179
    has a long body: 0.00983
    on a site of jobs: 0.0223
    its name has a gender mark: 0.0673
  listing:
    prior: 0.0149
    rows have names: 0.0682
    names are of the kind: 0.331
    rows have links: 0.0209
    rows have other fields: 0.186
    many rows: 0.0597
    much of the page: 0.0566
    links of the kind: 0.0833
    titled as a list: 0.0357
    under a heading of the kind: 0.021
    one row under a heading of the kind: 0.483
    marked up as the kind: 0.0125
    nothing says what it lists: 0.00014
    names of lists: 1.07e-05
    after the page's own record: 0.000106
    beside a full text of the kind: 0.00611
    one row: 0.000398
    holds the page's title: 0.000195
    long rows: 0.00294
    unlike each other: 0.000254
    copies of each other: 0.000554
    few rows: 0.00518
    names are sentences: 0.000172
    nothing but names: 0.0021
    in navigation: 0.00011
    beside the main record: 0.000155
    hidden: 0.00109
    says that it has nothing: 0.00499
    only in the page's own data: 0.00235
    any page: 8.33e-05
    headed as another subject: 0.00038
