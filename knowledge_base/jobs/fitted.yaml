# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.103
    in navigation: 0.000522
    among other records: 2.25e-05
    in a menu: 0.00323
    in a long menu: 0.000417
    in a list of like links: 0.00116
    hidden: 0.00209
    in a dialog: 0.0022
    in the page's own data: 0.00413
    a word of the interface: 0.000175
    itself a label: 0.000182
    in an attribute: 0.00238
    part of a text: 0.000627
    cut at a comma: 0.00471
    several elements: 0.00176
    several lines: 0.00102
    holds a label: 0.000625
    joins several things: 0.00372
    a sentence: 0.000574
    in a line of prose: 0.00469
    a question or a cry: 0.00174
    missing from other samples: 5.32e-05
    in very few samples: 0.000481
    the main heading: 0.0396
    a heading: 0.0637
    just above the prose: 0.0467
    below the start of the prose: 0.00335
    a heading above the prose: 0.0124
    beside the data's longest text: 0.0946
    the first heading: 0.027
    a link on the record's own page: 0.00207
    bold: 0.0165
    in the page's title: 0.126
    a part of the page's title: 0.00986
    leads the page's title: 0.027
    the site's name: 0.000449
    like the host name: 0.000847
    spelled out in the address: 0.0407
    as the page declares it: 0.144
    not as the page declares it: 0.00246
    in the head: 0.00287
    named a title: 0.0566
    inside a title: 0.0215
    a row's link: 0.0971
    a row's heading: 0.0227
    first in its row: 0.0151
    cut short: 0.00103
    a text in full: 0.183
    very long: 0.00112
    repeats much: 0.00216
    names an occupation: 0.625
    names an occupation, on its own page: 0.0106
    before the employer's name: 0.0638
    announced by the employer: 0.165
    names who is hiring: 0.000534
    ends with a link: 0.00292
    goes on to name the employer: 0.00186
    like the site's name: 0.00118
    firmly labelled: 0.0351
    starts in lower case: 0.00214
    ends like a list's item: 0.00097
    has a title's mark: 0.0212
    has a gender mark: 0.176
    labelled: 0.105
    declared: 0.315
    named a job title: 0.0534
    named something else: 0.00161
    a label or heading: 9.69e-05
    has a section's word: 0.00431
    names a list of jobs: 0.00102
    a company: 0.00171
    a place: 0.000428
    a kind of employment: 0.000452
    labelled as something else: 0.00399
    ends in a count: 0.00189
  company:
    prior: 0.0114
    in navigation: 0.000621
    in the footer: 0.00121
    among other records: 2.29e-05
    of one of several declared records: 0.000312
    in a menu: 0.00335
    in a long menu: 0.000904
    in a list of like links: 0.00114
    on a control: 0.00117
    hidden: 0.00192
    in a dialog: 0.0021
    in the page's own data: 0.00454
    a word of the interface: 0.000139
    itself a label: 0.000179
    in an attribute: 0.0102
    part of a text: 0.00459
    cut at a comma: 0.00167
    several elements: 0.0017
    several lines: 0.00156
    holds a label: 0.000627
    joins several things: 0.0028
    in a line of prose: 0.00245
    a question or a cry: 0.00175
    missing from other samples: 0.000114
    beside the name: 0.0126
    near the name: 0.0336
    far from the name: 0.00379
    inside the body: 0.00137
    after the body: 0.00229
    among the particulars: 0.0105
    well before the name: 0.00552
    inside a sentence: 0.00163
    holds a colon: 0.00153
    follows a colon: 0.011
    goes on after a dash: 0.000951
    has a whole value: 0.0372
    a piece of the name: 9.47e-05
    already another field: 0.00028
    as the page declares it: 0.117
    not as the page declares it: 0.00255
    in the head: 0.00782
    in a row: 0.0816
    unlike the others in its place: 0.004
    a label: 0.000124
    ends with a button's words: 0.0018
    a button or heading: 0.000184
    labelled as something else: 0.00591
    firmly labelled as something else: 0.000695
    has a legal form: 0.156
    has a company's word: 0.0398
    labelled: 0.206
    firmly labelled: 0.0293
    firmly labelled, after the body: 0.00964
    straight after the name: 0.0601
    straight before the place: 0.0248
    beside the name on a board: 0.0264
    the name of an employer's site: 0.0522
    thrice the name of an employer's site: 0.0184
    the logo of an employer's site: 0.0396
    the publisher of an employer's site: 0.0219
    in the title of an employer's site: 0.00988
    the name of a board: 0.000836
    the publisher of a board: 0.000792
    on a board: 0.0124
    a link near the name: 0.0116
    a proper name: 0.0817
    a person's name: 0.00316
    after a lead-in in the heading: 0.0346
    announces the title: 0.0912
    a town and its region: 0.00338
    a reference number: 0.000334
    follows a lead-in: 0.0711
    declared: 0.778
    named a company: 0.126
    inside a company: 0.031
    named a name: 0.0108
    named a logo: 0.0164
    named something else: 0.000689
    by a company's icon: 0.0454
    links to a company: 0.146
    in the page's title: 0.117
    a part of the page's title: 0.0123
    the site's name: 0.00994
    spelled out in the address: 0.0149
    named in the body: 0.044
    named in full in the body: 0.0175
    after the title in the page's title: 0.0552
    speaks in the body: 0.0144
    holds the copyright: 0.0739
    an institution that holds the copyright: 0.0497
    holds the copyright and not in the body: 0.00236
    without the word logo or careers: 0.0476
    named often in the body: 0.0167
    the site's name and not in the body: 0.000409
    the host's name and not in the body: 0.00179
    at the top of the page: 0.0281
    stated twice: 0.013
    a heading: 0.0252
    starts in lower case: 0.00152
    starts with a number: 0.00141
    long: 0.000942
    names an occupation: 0.00303
    names a list of jobs: 0.000526
    says logo or about: 0.000446
    a department or skill: 0.000406
    a place: 0.000672
    a kind of employment: 0.000247
    a date: 0.000538
    money: 0.000568
    the same in every row: 0.00172
    differs between samples: 0.0407
  location:
    in navigation: 0.00056
    in the footer: 0.000915
    among other records: 3.11e-05
    in a menu: 0.00756
    in a list of like links: 0.00114
    on a control: 0.000933
    hidden: 0.00302
    in a dialog: 0.00294
    in the page's own data: 0.00289
    a word of the interface: 0.000174
    itself a label: 0.000162
    in an attribute: 0.00153
    part of a text: 0.00244
    cut at a comma: 0.00116
    several elements: 0.00669
    several lines: 0.00114
    holds a label: 0.00071
    joins several things: 0.00431
    a sentence: 0.000449
    in a line of prose: 0.00229
    a question or a cry: 0.0015
    missing from other samples: 5.13e-05
    in very few samples: 0.000454
    beside the name: 0.0204
    near the name: 0.087
    far from the name: 0.00254
    inside the body: 0.00144
    after the body: 0.0013
    among the particulars: 0.0208
    well before the name: 0.00135
    inside a sentence: 0.00163
    holds a colon: 0.00168
    follows a colon: 0.00999
    goes on after a dash: 0.000956
    has a whole value: 0.0372
    already another field: 0.000339
    as the page declares it: 0.0725
    not as the page declares it: 0.00422
    in the head: 0.00373
    in a row: 0.0878
    unlike the others in its place: 0.004
    a label: 0.000141
    ends with a button's words: 0.00188
    a button or heading: 0.000194
    labelled as something else: 0.00413
    firmly labelled as something else: 0.000699
    names a place: 0.0828
    is all places: 0.165
    names a city: 0.0492
    only a country: 0.00279
    says remote: 0.0529
    only a way of working: 0.00438
    has an address word: 0.0152
    town and region: 0.0291
    labelled: 0.249
    declared: 0.0541
    firmly labelled: 0.0514
    postcode and town: 0.143
    a place in brackets: 0.0841
    like the site's name: 0.00542
    labelled as the region: 0.00221
    firmly labelled, after the body: 0.0258
    announces the title: 0.00016
    declared as the region or the street: 0.00158
    named a location: 0.0563
    inside a location: 0.0111
    named something else: 0.00219
    by a map pin: 0.136
    links to a map or place: 0.0207
    in the page's title: 0.0203
    a piece of a longer place: 0.000884
    has a legal form: 0.00116
    has a company's word: 0.00218
    street and number: 0.039
    names an occupation: 0.00334
    names a list of jobs: 0.000552
    a kind of employment: 0.000828
    a department or skill: 0.00122
    a date: 0.000534
    money: 0.000726
    long: 0.00188
  date_posted:
    prior: 0.0914
    in navigation: 0.000563
    among other records: 2.05e-05
    of one of several declared records: 0.000279
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000671
    hidden: 0.00219
    in a dialog: 0.00221
    in the page's own data: 0.00447
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00122
    part of a text: 0.00433
    cut at a comma: 0.00247
    several elements: 0.00415
    several lines: 0.00184
    holds a label: 0.000786
    joins several things: 0.00316
    in a line of prose: 0.00202
    a question or a cry: 0.0018
    missing from other samples: 3.15e-05
    in very few samples: 0.000327
    beside the name: 0.0126
    near the name: 0.0645
    far from the name: 0.00363
    inside the body: 0.00656
    after the body: 0.00236
    among the particulars: 0.0166
    well before the name: 0.00533
    inside a sentence: 0.00118
    holds a colon: 0.0018
    follows a colon: 0.0098
    goes on after a dash: 0.000977
    has a whole value: 0.0129
    as the page declares it: 0.102
    not as the page declares it: 0.00406
    in the head: 0.00386
    in a row: 0.115
    unlike the others in its place: 0.00385
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.006
    firmly labelled as something else: 0.000557
    a time element: 0.0179
    a date: 0.138
    labelled: 0.157
    firmly labelled: 0.0376
    declared: 0.433
    named posted: 0.0439
    named a date: 0.0154
    named another date: 0.00044
    later from row to row: 4.44e-05
    counted back from today: 0.0608
    a deadline: 0.00023
    a start or an end: 0.00028
    another date: 0.00039
  valid_through:
    prior: 0.0261
    in navigation: 0.000541
    among other records: 2.31e-05
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000963
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00409
    cut at a comma: 0.00263
    several elements: 0.0037
    several lines: 0.00184
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00293
    a question or a cry: 0.0018
    missing from other samples: 0.000155
    in very few samples: 0.00051
    beside the name: 0.0185
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.017
    well before the name: 0.00392
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0372
    as the page declares it: 0.0983
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0699
    unlike the others in its place: 0.004
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00503
    firmly labelled as something else: 0.000769
    a time element: 0.0225
    labelled: 0.721
    declared: 0.886
  salary:
    prior: 0.0372
    in navigation: 0.00054
    among other records: 2.45e-05
    in a menu: 0.00328
    in a long menu: 0.000417
    in a list of like links: 0.000809
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00367
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00191
    part of a text: 0.00113
    cut at a comma: 0.00262
    several elements: 0.00713
    several lines: 0.00553
    holds a label: 0.000784
    joins several things: 0.00397
    in a line of prose: 0.00133
    a question or a cry: 0.0018
    missing from other samples: 0.00154
    in very few samples: 0.00072
    beside the name: 0.0316
    near the name: 0.0416
    far from the name: 0.00222
    inside the body: 0.00479
    after the body: 0.00123
    among the particulars: 0.0135
    well before the name: 0.00255
    inside a sentence: 0.00112
    holds a colon: 0.0018
    follows a colon: 0.0124
    goes on after a dash: 0.000977
    has a whole value: 0.115
    a piece of the name: 0.000963
    as the page declares it: 0.0442
    not as the page declares it: 0.00409
    in the head: 0.00381
    in a row: 0.162
    unlike the others in its place: 0.00608
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00921
    firmly labelled as something else: 0.000746
    money: 0.177
    labelled: 0.0912
    firmly labelled: 0.0338
    declared: 0.4
    named a salary: 0.245
    by a money icon: 0.0284
    a range: 0.136
    one figure inside the body: 0.00218
    other money: 0.00122
    the same in every row: 0.00126
  employment_type:
    prior: 0.0701
    in navigation: 0.00054
    among other records: 2.62e-05
    in a menu: 0.00359
    in a long menu: 0.000407
    in a list of like links: 0.000897
    on a control: 0.000948
    hidden: 0.0022
    in a dialog: 0.0022
    in the page's own data: 0.00388
    a word of the interface: 0.000175
    itself a label: 0.000174
    in an attribute: 0.00259
    part of a text: 0.0045
    cut at a comma: 0.0101
    several elements: 0.00399
    several lines: 0.00175
    holds a label: 0.00078
    joins several things: 0.00214
    in a line of prose: 0.00446
    a question or a cry: 0.0018
    missing from other samples: 0.000488
    in very few samples: 0.000716
    beside the name: 0.0109
    near the name: 0.0802
    far from the name: 0.0031
    inside the body: 0.00394
    after the body: 0.0029
    well before the name: 0.00349
    inside a sentence: 0.0021
    holds a colon: 0.00179
    follows a colon: 0.0135
    goes on after a dash: 0.000974
    has a whole value: 0.0786
    a piece of the name: 0.000978
    already another field: 0.000293
    as the page declares it: 0.0806
    not as the page declares it: 0.00415
    in the head: 0.0041
    in a row: 0.112
    unlike the others in its place: 0.00519
    a label: 0.00212
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00639
    firmly labelled as something else: 0.00074
    is a kind of employment: 0.231
    labelled: 0.0589
    firmly labelled: 0.037
    named so: 0.0772
    by a briefcase or clock: 0.0273
    names an occupation: 0.0049
    picked out of a text: 0.000716
    one of several words: 0.00644
  workplace:
    prior: 0.0261
    in navigation: 0.000541
    among other records: 2.31e-05
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000963
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00255
    cut at a comma: 0.00263
    several elements: 0.0037
    several lines: 0.00184
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00293
    a question or a cry: 0.0018
    missing from other samples: 0.000779
    in very few samples: 0.00051
    beside the name: 0.0185
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.017
    well before the name: 0.00392
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0372
    as the page declares it: 0.0983
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0699
    unlike the others in its place: 0.004
    a label: 0.004
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00503
    firmly labelled as something else: 0.000769
    labelled: 0.163
    declared: 0.27
    named so: 0.0541
    picked out of a text: 0.000643
  experience:
    prior: 0.0261
    in navigation: 0.000541
    among other records: 2.31e-05
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000963
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00255
    cut at a comma: 0.00263
    several elements: 0.0037
    several lines: 0.00184
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00293
    a question or a cry: 0.0018
    missing from other samples: 0.000155
    in very few samples: 0.00051
    beside the name: 0.0185
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.017
    well before the name: 0.00392
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0372
    as the page declares it: 0.0983
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0699
    unlike the others in its place: 0.004
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00503
    firmly labelled as something else: 0.000769
    labelled: 0.233
    declared: 0.463
    named so: 0.0863
    a date: 0.00033
    long: 0.000972
  education:
    prior: 0.0261
    in navigation: 0.000541
    among other records: 2.31e-05
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000963
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00255
    cut at a comma: 0.00263
    several elements: 0.0037
    several lines: 0.00184
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00293
    a question or a cry: 0.0018
    missing from other samples: 0.000155
    in very few samples: 0.00051
    beside the name: 0.0185
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.017
    well before the name: 0.00392
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0372
    as the page declares it: 0.0983
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0699
    unlike the others in its place: 0.004
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00503
    firmly labelled as something else: 0.000769
    labelled: 0.233
    declared: 0.463
    named so: 0.0863
    long: 0.000972
  openings:
    prior: 0.0261
    in navigation: 0.000541
    among other records: 2.31e-05
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000963
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00255
    cut at a comma: 0.00263
    several elements: 0.0037
    several lines: 0.00184
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00293
    a question or a cry: 0.0018
    missing from other samples: 0.000155
    in very few samples: 0.00051
    beside the name: 0.0185
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.017
    well before the name: 0.00392
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0372
    as the page declares it: 0.0983
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0699
    unlike the others in its place: 0.004
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00503
    firmly labelled as something else: 0.000769
    labelled: 0.578
    declared: 0.886
  skills:
    prior: 0.0261
    in navigation: 0.000541
    among other records: 2.31e-05
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000963
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00255
    cut at a comma: 0.00263
    several elements: 0.0224
    several lines: 0.00922
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00293
    a question or a cry: 0.0018
    missing from other samples: 0.000155
    in very few samples: 0.00051
    beside the name: 0.0185
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.017
    well before the name: 0.00392
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0372
    as the page declares it: 0.0983
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0699
    unlike the others in its place: 0.004
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00503
    firmly labelled as something else: 0.000769
    labelled: 0.0482
    named so: 0.0541
  job_id:
    prior: 0.0261
    in navigation: 0.000541
    among other records: 2.31e-05
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000963
    hidden: 0.0022
    in a dialog: 0.00221
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.0026
    part of a text: 0.00255
    cut at a comma: 0.00263
    several elements: 0.0037
    several lines: 0.00184
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00293
    a question or a cry: 0.0018
    missing from other samples: 0.000155
    in very few samples: 0.00051
    beside the name: 0.0185
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.017
    well before the name: 0.00392
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0372
    as the page declares it: 0.0983
    not as the page declares it: 0.0041
    in the head: 0.00413
    in a row: 0.0699
    unlike the others in its place: 0.004
    a label: 0.00016
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00503
    firmly labelled as something else: 0.000769
    labelled: 0.313
    declared: 0.564
    named so: 0.108
    repeats much: 0.000102
  url:
    prior: 0.0382
    the link of the name: 0.902
    a row's link: 0.676
    first link: 0.0207
    has a number or a slug: 0.0282
    missing from other samples: 8.95e-05
    a job's address: 0.0218
    a company's address: 0.000962
  description:
    prior: 0.0319
    in navigation: 0.000541
    among other records: 2.31e-05
    of one of several declared records: 0.000286
    in a menu: 0.00363
    in a long menu: 0.000418
    in a list of like links: 0.000963
    hidden: 0.00243
    in a dialog: 0.00221
    in the page's own data: 0.0037
    holds the page's prose: 0.49
    holds little else: 0.286
    holds the section headings: 0.34
    holds the typical phrases: 0.0586
    full of links: 7.11e-05
    holds the site's furniture: 0.00195
    holds a menu: 0.00211
    starts amid the prose: 0.00316
    starts with prose: 0.00997
    ends with prose: 0.0122
    wraps a tighter block: 0.00508
    continues outside: 0.00276
    holds the name: 0.00239
    holds navigation: 0.00308
    holds other records: 0.000912
    holds an aside: 0.00241
    holds a form: 0.000847
    before the name: 0.00128
    a run of siblings: 0.0026
    named a description: 0.0515
    named content: 0.0143
    short: 0.00172
    missing from other samples: 0.000118
    declared: 0.00763
    named a job's description: 0.0237
    about the company or the law: 0.00434
  detail:
    prior: 0.0215
    has a name: 0.0782
    has a body: 0.0333
    has other fields: 0.141
    declares one record: 0.305
    has section headings: 0.133
    has typical phrases: 0.0792
    shows no sign of the kind: 0.00436
    has both headings and phrases: 0.00955
    offers the action: 0.0421
    named in its title: 0.0186
    titled as a list: 0.0107
    named as a list: 0.0017
    its name is of the kind: 0.063
    its name is the main heading: 0.00894
    says that it has nothing: 0.0014
    only in the page's own data: 0.00911
    any page: 1.16e-05
    has some of an advert's words: 0.0272
    has many of an advert's words: 0.0107
    is dense with an advert's words: 0.0109
    has labelled particulars: 0.0112
    states a kind of employment: 0.0429
    states pay: 0.00933
    states a deadline: 0.0243
    has words of other subjects: 0.000225
    headed as another subject: 0.000221
    headed by a sentence: 0.00199
    its name is one of a list: 0.000662
    its name is a link: 0.00378
    its name is a link, and it says little: 0.00133
    its body is full of links: 0.00174
    has a long body: 0.00982
    on a site of jobs: 0.0221
    its name has a gender mark: 0.0763
  listing:
    prior: 0.0147
    rows have names: 0.0737
    names are of the kind: 0.316
    rows have links: 0.0185
    rows have other fields: 0.191
    many rows: 0.0552
    much of the page: 0.0554
    links of the kind: 0.0672
    titled as a list: 0.0404
    under a heading of the kind: 0.0176
    one row under a heading of the kind: 0.527
    marked up as the kind: 0.0134
    nothing says what it lists: 0.000148
    names of lists: 1.1e-05
    after the page's own record: 0.000114
    beside a full text of the kind: 0.00561
    one row: 0.000469
    holds the page's title: 0.000195
    long rows: 0.00269
    unlike each other: 0.000283
    copies of each other: 0.000578
    few rows: 0.00547
    names are sentences: 0.000129
    nothing but names: 0.0028
    in navigation: 0.000108
    beside the main record: 0.000179
    hidden: 0.0011
    says that it has nothing: 0.00511
    only in the page's own data: 0.00241
    any page: 7.87e-05
    headed as another subject: 0.000381
    its names have gender marks: 0.0551
