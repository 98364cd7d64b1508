# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.114
    in navigation: 0.000655
    in the footer: 0.00103
    among other records: 1.84e-05
    in a menu: 0.00211
    in a long menu: 0.000411
    in a list of like links: 0.00122
    on a control: 0.000972
    hidden: 0.00205
    in a dialog: 0.00219
    in the page's own data: 0.00436
    a word of the interface: 0.000171
    itself a label: 0.000185
    part of a text: 0.000435
    cut at a comma: 0.0073
    several elements: 0.000992
    several lines: 0.000613
    holds a label: 0.000558
    joins several things: 0.0043
    a sentence: 0.000513
    in a line of prose: 0.0065
    a question or a cry: 0.00178
    missing from other samples: 2.09e-05
    in very few samples: 0.000434
    the main heading: 0.0222
    a heading: 0.0535
    just above the prose: 0.0446
    below the start of the prose: 0.002
    a heading above the prose: 0.0099
    beside the data's longest text: 0.0896
    the first heading: 0.0267
    large: 0.0216
    bold: 0.0158
    in the page's title: 0.217
    a part of the page's title: 0.00993
    leads the page's title: 0.0168
    the site's name: 0.000485
    like the host name: 0.000879
    spelled out in the address: 0.0451
    as the page declares it: 0.179
    not as the page declares it: 0.0023
    in the head: 0.00751
    named a title: 0.0733
    inside a title: 0.0225
    a row's link: 0.0943
    a row's heading: 0.0284
    first in its row: 0.013
    cut short: 0.00103
    a text in full: 0.182
    very long: 0.00107
    the same everywhere: 0.000283
    names an occupation: 0.786
    names an occupation, on its own page: 0.0105
    before the employer's name: 0.0809
    announced by the employer: 0.2
    names who is hiring: 0.000416
    ends with a link: 0.00247
    ends with a lead-in: 0.000448
    goes on to name the employer: 0.00138
    like the site's name: 0.0011
    firmly labelled: 0.0118
    starts in lower case: 0.00192
    ends like a list's item: 0.000886
    has a title's mark: 0.0208
    has a gender mark: 0.185
    labelled: 0.0912
    declared: 0.235
    named a job title: 0.0607
    named something else: 0.00146
    a label or heading: 9.25e-05
    has a section's word: 0.00424
    names a list of jobs: 0.00103
    a company: 0.00262
    a place: 0.000406
    a kind of employment: 0.000452
    labelled as something else: 0.003
    ends in a count: 0.00178
  company:
    prior: 0.00735
    in navigation: 0.000431
    in the footer: 0.00112
    among other records: 1.9e-05
    of one of several declared records: 0.000333
    in a menu: 0.00241
    in a long menu: 0.00233
    in a list of like links: 0.000604
    on a control: 0.00121
    hidden: 0.0017
    in a dialog: 0.00196
    in the page's own data: 0.00522
    a word of the interface: 0.000116
    itself a label: 0.000178
    in an attribute: 0.0105
    part of a text: 0.00427
    cut at a comma: 0.00166
    several elements: 0.00112
    several lines: 0.00125
    holds a label: 0.000509
    joins several things: 0.00293
    a sentence: 0.000443
    in a line of prose: 0.00235
    a question or a cry: 0.00171
    missing from other samples: 7.73e-05
    in very few samples: 0.000444
    beside the name: 0.0155
    near the name: 0.0262
    far from the name: 0.00386
    inside the body: 0.000767
    after the body: 0.00367
    among the particulars: 0.01
    inside a sentence: 0.00182
    holds a colon: 0.0013
    follows a colon: 0.0117
    goes on after a dash: 0.000911
    has a whole value: 0.0325
    a piece of the name: 8.77e-05
    already another field: 0.000239
    as the page declares it: 0.131
    not as the page declares it: 0.00143
    in the head: 0.00619
    in a row: 0.0713
    unlike the others in its place: 0.00394
    a label: 9.93e-05
    ends with a button's words: 0.00138
    a button or heading: 0.00018
    labelled as something else: 0.00545
    firmly labelled as something else: 0.000568
    firmly labelled in unknown words: 0.00327
    has a legal form: 0.379
    has a company's word: 0.0758
    labelled: 0.318
    firmly labelled: 0.0349
    firmly labelled, after the body: 0.012
    straight after the name: 0.0762
    straight before the place: 0.0236
    beside the name on a board: 0.0218
    the name of an employer's site: 0.0325
    thrice the name of an employer's site: 0.0102
    the logo of an employer's site: 0.0267
    the publisher of an employer's site: 0.0236
    in the title of an employer's site: 0.00995
    the name of a board: 0.00085
    the publisher of a board: 0.000477
    the publisher, where another employer is named: 0.00724
    a logo in the navigation: 0.0223
    the copyright in an employer's footer: 0.015
    a web site's name: 0.00178
    on a board: 0.0125
    a link near the name: 0.0102
    a proper name: 0.0953
    a person's name: 0.00222
    after a lead-in in the heading: 0.0318
    announces the title: 0.0505
    a town and its region: 0.00329
    a reference number: 0.000285
    follows a lead-in: 0.0734
    declared: 0.703
    named a company: 0.086
    inside a company: 0.0363
    named a name: 0.019
    named a logo: 0.0125
    named something else: 0.000416
    by a company's icon: 0.0449
    links to a company: 0.229
    in the page's title: 0.109
    a part of the page's title: 0.00997
    the site's name: 0.0121
    like the host name: 0.0172
    spelled out in the address: 0.0137
    named in the body: 0.0557
    named in full in the body: 0.0219
    after the title in the page's title: 0.0537
    speaks in the body: 0.0139
    holds the copyright: 0.0644
    an institution that holds the copyright: 0.0171
    holds the copyright and not in the body: 0.00182
    without the word logo or careers: 0.0614
    named often in the body: 0.0153
    the site's name and not in the body: 0.000425
    the host's name and not in the body: 0.00168
    at the top of the page: 0.0328
    stated twice: 0.0168
    a heading: 0.0225
    starts in lower case: 0.00119
    starts with a number: 0.00115
    long: 0.000937
    names an occupation: 0.00151
    names a list of jobs: 0.000385
    says logo or about: 0.000418
    a department or skill: 0.000167
    a place: 0.000396
    a kind of employment: 0.000222
    the same in every row: 0.00157
    differs between samples: 0.0565
  location:
    prior: 0.00746
    in navigation: 0.000564
    in the footer: 0.0011
    among other records: 3.06e-05
    in a menu: 0.0105
    in a list of like links: 0.0023
    on a control: 0.000777
    hidden: 0.00358
    in a dialog: 0.00342
    in the page's own data: 0.00255
    a word of the interface: 0.000168
    itself a label: 0.000158
    in an attribute: 0.00214
    part of a text: 0.00242
    cut at a comma: 0.000768
    several elements: 0.00609
    several lines: 0.000519
    holds a label: 0.000641
    joins several things: 0.00435
    a sentence: 0.000349
    in a line of prose: 0.0024
    a question or a cry: 0.00129
    missing from other samples: 2.54e-05
    in very few samples: 0.000391
    beside the name: 0.0183
    near the name: 0.089
    far from the name: 0.00147
    inside the body: 0.000754
    after the body: 0.00113
    among the particulars: 0.0264
    well before the name: 0.000924
    inside a sentence: 0.00182
    holds a colon: 0.00156
    follows a colon: 0.00998
    goes on after a dash: 0.000907
    has a whole value: 0.0325
    a piece of the name: 0.000956
    already another field: 0.000359
    as the page declares it: 0.0646
    not as the page declares it: 0.00306
    in the head: 0.00809
    in a row: 0.118
    unlike the others in its place: 0.00394
    a label: 0.000124
    ends with a button's words: 0.00141
    a button or heading: 0.000195
    labelled as something else: 0.00257
    firmly labelled as something else: 0.000629
    firmly labelled in unknown words: 0.0101
    names a place: 0.0798
    is all places: 0.149
    names a city: 0.0724
    only a country: 0.00188
    says remote: 0.0993
    only a way of working: 0.00702
    has an address word: 0.0111
    town and region: 0.0322
    labelled: 0.278
    declared: 0.0356
    firmly labelled: 0.0555
    postcode and town: 0.202
    a place in brackets: 0.0773
    like the site's name: 0.00696
    labelled as the region: 0.00182
    firmly labelled, after the body: 0.0317
    announces the title: 0.000133
    declared as the region or the street: 0.00137
    named a location: 0.0894
    inside a location: 0.00994
    named something else: 0.00191
    by a map pin: 0.0873
    links to a map or place: 0.0245
    in the page's title: 0.0207
    a piece of a longer place: 0.000648
    has a legal form: 0.000407
    has a company's word: 0.00119
    only a street: 0.00068
    street and number: 0.0274
    names an occupation: 0.00239
    names a list of jobs: 0.000547
    a kind of employment: 0.000742
    a department or skill: 0.000975
    a date: 0.000479
    money: 0.000776
    long: 0.00188
  date_posted:
    prior: 0.153
    in navigation: 0.000539
    in the footer: 0.00123
    among other records: 1.21e-05
    of one of several declared records: 0.000267
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000382
    hidden: 0.00217
    in a dialog: 0.00216
    in the page's own data: 0.00495
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.000691
    part of a text: 0.00358
    cut at a comma: 0.00209
    several elements: 0.00518
    several lines: 0.00164
    holds a label: 0.000804
    joins several things: 0.00337
    a sentence: 0.000463
    in a line of prose: 0.00115
    a question or a cry: 0.00182
    missing from other samples: 1.78e-05
    in very few samples: 0.000219
    beside the name: 0.0129
    near the name: 0.057
    far from the name: 0.00358
    inside the body: 0.00712
    after the body: 0.00176
    among the particulars: 0.0205
    well before the name: 0.0053
    inside a sentence: 0.000842
    holds a colon: 0.0018
    follows a colon: 0.00977
    goes on after a dash: 0.000972
    has a whole value: 0.0121
    a piece of the name: 0.000954
    already another field: 0.00029
    as the page declares it: 0.111
    not as the page declares it: 0.00373
    in the head: 0.00436
    in a row: 0.0906
    unlike the others in its place: 0.00412
    a label: 0.000161
    ends with a button's words: 0.00159
    labelled as something else: 0.00273
    firmly labelled as something else: 0.000374
    firmly labelled in unknown words: 0.00246
    a time element: 0.0156
    by a clock or calendar: 0.018
    a date: 0.12
    labelled: 0.206
    firmly labelled: 0.0472
    declared: 0.4
    named posted: 0.0424
    named a date: 0.0158
    named another date: 0.000401
    later from row to row: 4.02e-05
    counted back from today: 0.085
    a deadline: 0.000677
    a start or an end: 0.000159
    another date: 0.000902
  valid_through:
    prior: 0.0221
    in navigation: 0.000517
    in the footer: 0.00109
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000819
    hidden: 0.00219
    in a dialog: 0.00216
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00403
    cut at a comma: 0.00243
    several elements: 0.00396
    several lines: 0.00164
    holds a label: 0.0008
    joins several things: 0.00346
    a sentence: 0.000463
    in a line of prose: 0.00317
    a question or a cry: 0.00182
    missing from other samples: 0.000174
    in very few samples: 0.000465
    beside the name: 0.0214
    near the name: 0.0398
    far from the name: 0.00307
    inside the body: 0.00698
    after the body: 0.00386
    among the particulars: 0.0188
    well before the name: 0.00409
    inside a sentence: 0.00182
    holds a colon: 0.0018
    follows a colon: 0.0152
    goes on after a dash: 0.000972
    has a whole value: 0.0325
    a piece of the name: 0.000954
    already another field: 0.00029
    as the page declares it: 0.107
    not as the page declares it: 0.00383
    in the head: 0.00489
    in a row: 0.054
    unlike the others in its place: 0.00394
    a label: 0.000161
    ends with a button's words: 0.00177
    labelled as something else: 0.00388
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    a time element: 0.023
    labelled: 0.761
    declared: 0.878
  salary:
    prior: 0.0453
    in navigation: 0.000517
    in the footer: 0.00107
    among other records: 2.25e-05
    in a menu: 0.00276
    in a long menu: 0.000414
    in a list of like links: 0.00024
    hidden: 0.00219
    in a dialog: 0.00215
    in the page's own data: 0.00368
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.0012
    part of a text: 0.00127
    cut at a comma: 0.00242
    several elements: 0.0101
    several lines: 0.0085
    holds a label: 0.0008
    joins several things: 0.0052
    a sentence: 0.000451
    in a line of prose: 0.00144
    a question or a cry: 0.00182
    missing from other samples: 0.00229
    in very few samples: 0.000561
    beside the name: 0.0446
    near the name: 0.0555
    far from the name: 0.00158
    inside the body: 0.0053
    after the body: 0.00269
    among the particulars: 0.0189
    well before the name: 0.00233
    holds a colon: 0.0018
    follows a colon: 0.0131
    goes on after a dash: 0.000972
    has a whole value: 0.148
    a piece of the name: 0.000857
    already another field: 0.00174
    as the page declares it: 0.0287
    not as the page declares it: 0.00381
    in the head: 0.00424
    in a row: 0.155
    unlike the others in its place: 0.00987
    a label: 0.000161
    ends with a button's words: 0.00177
    labelled as something else: 0.00648
    firmly labelled as something else: 0.000684
    money: 0.111
    labelled: 0.124
    firmly labelled: 0.0179
    declared: 0.413
    named a salary: 0.257
    by a money icon: 0.0226
    a range: 0.171
    one figure inside the body: 0.00502
    says that it is not stated: 0.112
    other money: 0.00346
    the same in every row: 0.00144
  employment_type:
    prior: 0.102
    in the footer: 0.00144
    among other records: 2.55e-05
    in a menu: 0.00288
    in a long menu: 0.00034
    in a list of like links: 0.000753
    on a control: 0.000913
    hidden: 0.00217
    in a dialog: 0.00211
    a word of the interface: 0.000156
    itself a label: 0.000163
    in an attribute: 0.00256
    part of a text: 0.00124
    cut at a comma: 0.0109
    several elements: 0.00656
    several lines: 0.0014
    holds a label: 0.000779
    joins several things: 0.00347
    a sentence: 0.000413
    in a line of prose: 0.00557
    a question or a cry: 0.00182
    missing from other samples: 0.000419
    in very few samples: 0.000784
    beside the name: 0.0132
    near the name: 0.11
    far from the name: 0.00247
    inside the body: 0.00294
    after the body: 0.00552
    among the particulars: 0.0172
    well before the name: 0.00276
    inside a sentence: 0.00232
    holds a colon: 0.00174
    follows a colon: 0.0152
    goes on after a dash: 0.00097
    has a whole value: 0.0603
    a piece of the name: 0.000923
    already another field: 0.000272
    as the page declares it: 0.0785
    not as the page declares it: 0.00379
    in the head: 0.00479
    in a row: 0.122
    unlike the others in its place: 0.00544
    a label: 0.00185
    ends with a button's words: 0.00177
    labelled as something else: 0.0102
    firmly labelled as something else: 0.00125
    firmly labelled in unknown words: 0.0041
    is a kind of employment: 0.268
    labelled: 0.0275
    firmly labelled: 0.0456
    declared: 0.0444
    named so: 0.0681
    by a briefcase or clock: 0.0274
    names an occupation: 0.00353
    picked out of a text: 0.000418
    one of several words: 0.0102
  workplace:
    prior: 0.0221
    in navigation: 0.000517
    in the footer: 0.00109
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000819
    hidden: 0.00219
    in a dialog: 0.00216
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00251
    cut at a comma: 0.00243
    several elements: 0.00396
    several lines: 0.00164
    holds a label: 0.0008
    joins several things: 0.00346
    a sentence: 0.000463
    in a line of prose: 0.00317
    a question or a cry: 0.00182
    missing from other samples: 0.000875
    in very few samples: 0.000465
    beside the name: 0.0214
    near the name: 0.0398
    far from the name: 0.00307
    inside the body: 0.00262
    after the body: 0.00386
    among the particulars: 0.0188
    well before the name: 0.00409
    inside a sentence: 0.00182
    holds a colon: 0.0018
    follows a colon: 0.0152
    goes on after a dash: 0.000972
    has a whole value: 0.0325
    a piece of the name: 0.000954
    already another field: 0.00029
    as the page declares it: 0.107
    not as the page declares it: 0.00383
    in the head: 0.00489
    in a row: 0.054
    unlike the others in its place: 0.00394
    a label: 0.00403
    ends with a button's words: 0.00177
    labelled as something else: 0.00388
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.194
    declared: 0.255
    named so: 0.0511
    picked out of a text: 0.000707
  experience:
    prior: 0.0221
    in navigation: 0.000517
    in the footer: 0.00109
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000819
    hidden: 0.00219
    in a dialog: 0.00216
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00251
    cut at a comma: 0.00243
    several elements: 0.00396
    several lines: 0.00164
    holds a label: 0.0008
    joins several things: 0.00346
    a sentence: 0.000463
    in a line of prose: 0.00317
    a question or a cry: 0.00182
    missing from other samples: 0.000174
    in very few samples: 0.000465
    beside the name: 0.0214
    near the name: 0.0398
    far from the name: 0.00307
    inside the body: 0.000436
    after the body: 0.00386
    among the particulars: 0.0188
    well before the name: 0.00409
    inside a sentence: 0.00182
    holds a colon: 0.0018
    follows a colon: 0.0152
    goes on after a dash: 0.000972
    has a whole value: 0.0325
    a piece of the name: 0.000954
    already another field: 0.00029
    as the page declares it: 0.107
    not as the page declares it: 0.00383
    in the head: 0.00489
    in a row: 0.054
    unlike the others in its place: 0.00394
    a label: 0.000161
    ends with a button's words: 0.00177
    labelled as something else: 0.00388
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.273
    declared: 0.444
    named so: 0.0818
    a date: 0.000306
  education:
    prior: 0.0221
    in navigation: 0.000517
    in the footer: 0.00109
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000819
    hidden: 0.00219
    in a dialog: 0.00216
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00251
    cut at a comma: 0.00243
    several elements: 0.00396
    several lines: 0.00164
    holds a label: 0.0008
    joins several things: 0.00346
    a sentence: 0.000463
    in a line of prose: 0.00317
    a question or a cry: 0.00182
    missing from other samples: 0.000174
    in very few samples: 0.000465
    beside the name: 0.0214
    near the name: 0.0398
    far from the name: 0.00307
    inside the body: 0.000436
    after the body: 0.00386
    among the particulars: 0.0188
    well before the name: 0.00409
    inside a sentence: 0.00182
    holds a colon: 0.0018
    follows a colon: 0.0152
    goes on after a dash: 0.000972
    has a whole value: 0.0325
    a piece of the name: 0.000954
    already another field: 0.00029
    as the page declares it: 0.107
    not as the page declares it: 0.00383
    in the head: 0.00489
    in a row: 0.054
    unlike the others in its place: 0.00394
    a label: 0.000161
    ends with a button's words: 0.00177
    labelled as something else: 0.00388
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.273
    declared: 0.444
    named so: 0.0818
  openings:
    prior: 0.0221
    in navigation: 0.000517
    in the footer: 0.00109
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000819
    hidden: 0.00219
    in a dialog: 0.00216
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00251
    cut at a comma: 0.00243
    several elements: 0.00396
    several lines: 0.00164
    holds a label: 0.0008
    joins several things: 0.00346
    a sentence: 0.000463
    in a line of prose: 0.00317
    a question or a cry: 0.00182
    missing from other samples: 0.000174
    in very few samples: 0.000465
    beside the name: 0.0214
    near the name: 0.0398
    far from the name: 0.00307
    inside the body: 0.00262
    after the body: 0.00386
    among the particulars: 0.0188
    well before the name: 0.00409
    inside a sentence: 0.00182
    holds a colon: 0.0018
    follows a colon: 0.0152
    goes on after a dash: 0.000972
    has a whole value: 0.0325
    a piece of the name: 0.000954
    already another field: 0.00029
    as the page declares it: 0.107
    not as the page declares it: 0.00383
    in the head: 0.00489
    in a row: 0.054
    unlike the others in its place: 0.00394
    a label: 0.000161
    ends with a button's words: 0.00177
    labelled as something else: 0.00388
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.628
    declared: 0.878
  skills:
    prior: 0.0221
    in navigation: 0.000517
    in the footer: 0.00109
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000819
    hidden: 0.00219
    in a dialog: 0.00216
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00251
    cut at a comma: 0.00243
    several elements: 0.0239
    several lines: 0.00823
    holds a label: 0.0008
    joins several things: 0.00346
    a sentence: 0.000463
    in a line of prose: 0.00317
    a question or a cry: 0.00182
    missing from other samples: 0.000174
    in very few samples: 0.000465
    beside the name: 0.0214
    near the name: 0.0398
    far from the name: 0.00307
    inside the body: 8.72e-05
    after the body: 0.00386
    among the particulars: 0.0188
    well before the name: 0.00409
    inside a sentence: 0.00182
    holds a colon: 0.0018
    follows a colon: 0.0152
    goes on after a dash: 0.000972
    has a whole value: 0.0325
    a piece of the name: 0.000954
    already another field: 0.00029
    as the page declares it: 0.107
    not as the page declares it: 0.00383
    in the head: 0.00489
    in a row: 0.054
    unlike the others in its place: 0.00394
    a label: 0.000161
    ends with a button's words: 0.00177
    labelled as something else: 0.00388
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.0588
    named so: 0.0511
  job_id:
    prior: 0.0221
    in navigation: 0.000517
    in the footer: 0.00109
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000819
    hidden: 0.00219
    in a dialog: 0.00216
    a word of the interface: 0.000176
    itself a label: 0.000186
    in an attribute: 0.00258
    part of a text: 0.00251
    cut at a comma: 0.00243
    several elements: 0.00396
    several lines: 0.00164
    holds a label: 0.0008
    joins several things: 0.00346
    a sentence: 0.000463
    in a line of prose: 0.00317
    a question or a cry: 0.00182
    missing from other samples: 0.000174
    in very few samples: 0.000465
    beside the name: 0.0214
    near the name: 0.0398
    far from the name: 0.00307
    inside the body: 0.00262
    after the body: 0.00386
    among the particulars: 0.0188
    well before the name: 0.00409
    inside a sentence: 0.00182
    holds a colon: 0.0018
    follows a colon: 0.0152
    goes on after a dash: 0.000972
    has a whole value: 0.0325
    a piece of the name: 0.000954
    already another field: 0.00029
    as the page declares it: 0.107
    not as the page declares it: 0.00383
    in the head: 0.00489
    in a row: 0.054
    unlike the others in its place: 0.00394
    a label: 0.000161
    ends with a button's words: 0.00177
    labelled as something else: 0.00388
    firmly labelled as something else: 0.0008
    firmly labelled in unknown words: 0.00469
    labelled: 0.36
    declared: 0.545
    named so: 0.102
  url:
    prior: 0.0423
    the link of the name: 0.864
    a row's link: 0.712
    first link: 0.0212
    has a number or a slug: 0.0297
    missing from other samples: 6.23e-05
    a job's address: 0.0225
    a company's address: 0.000937
  description:
    prior: 0.0342
    in navigation: 0.000517
    in the footer: 0.00109
    of one of several declared records: 0.000287
    in a menu: 0.00318
    in a long menu: 0.000414
    in a list of like links: 0.000819
    hidden: 0.00284
    in a dialog: 0.00216
    holds the page's prose: 0.0642
    holds little else: 0.253
    holds the section headings: 0.0488
    holds the typical phrases: 0.0488
    full of links: 6.57e-05
    holds the site's furniture: 0.00265
    holds a menu: 0.00303
    starts amid the prose: 0.00176
    starts with prose: 0.0112
    ends with prose: 0.01
    wraps a tighter block: 0.00597
    continues outside: 0.00988
    holds the name: 0.00488
    holds navigation: 0.0045
    holds other records: 0.000931
    holds an aside: 0.00141
    holds a form: 0.000565
    before the name: 0.000901
    a run of siblings: 0.00293
    as long as declared: 0.112
    named a description: 0.021
    named content: 0.0168
    short: 0.00103
    the same everywhere: 0.000488
    missing from other samples: 8.07e-05
    declared: 0.00908
    named a job's description: 0.0375
    labelled: 0.00996
    holds the prose about the job: 0.207
    holds the headings about the job: 0.0684
    starts with a box about something else: 0.0029
    ends with a box about something else: 0.00158
    ends with a section about something else: 0.00261
    starts with short lines: 0.00886
    holds labelled particulars: 0.00107
    about the company or the law: 0.00292
  detail:
    prior: 0.0169
    has a name: 0.169
    has a body: 0.0272
    has other fields: 0.091
    declares one record: 0.333
    has section headings: 0.207
    has typical phrases: 0.0473
    shows no sign of the kind: 0.0009
    has both headings and phrases: 0.00933
    offers the action: 0.0455
    named in its title: 0.0246
    titled as a list: 0.0109
    named as a list: 0.00113
    its name is of the kind: 0.0783
    its name is the main heading: 0.00931
    says that it has nothing: 0.00127
    only in the page's own data: 0.0103
    any page: 1.16e-05
    has some of an advert's words: 0.0201
    has many of an advert's words: 0.00999
    is dense with an advert's words: 0.0108
    has labelled particulars: 0.0299
    states a kind of employment: 0.022
    states pay: 0.00866
    states a deadline: 0.0269
    has words of other subjects: 0.00025
    headed as another subject: 0.000473
    on a page about another subject: 0.00429
    titled as another subject: 0.000343
    headed by a sentence: 0.00125
    its name is one of a list: 0.00064
    its name is a link: 0.00592
    its name is a link, and it says little: 0.0015
    its body is full of links: 0.00208
    has a long body: 0.00966
    on a site of jobs: 0.0244
    its name has a gender mark: 0.12
    its name has a title's mark: 0.00926
  listing:
    prior: 0.00818
    rows have names: 0.0708
    names are of the kind: 0.259
    rows have links: 0.0243
    rows have other fields: 0.233
    many rows: 0.0866
    much of the page: 0.0558
    links of the kind: 0.0375
    titled as a list: 0.0484
    under a heading of the kind: 0.0236
    one row under a heading of the kind: 0.628
    marked up as the kind: 0.0157
    nothing says what it lists: 0.00015
    names of lists: 1.11e-05
    after the page's own record: 0.000104
    beside a full text of the kind: 0.0102
    one row: 0.000663
    holds the page's title: 0.000191
    each holds a menu: 0.000189
    long rows: 0.00389
    unlike each other: 0.000296
    copies of each other: 0.000506
    few rows: 0.00928
    names are sentences: 0.000234
    nothing but names: 0.0037
    in navigation: 0.000103
    in the footer: 0.000543
    beside the main record: 0.000137
    hidden: 0.00109
    says that it has nothing: 0.00651
    only in the page's own data: 0.00236
    any page: 5.55e-05
    headed as another subject: 0.000483
    titled as another subject: 0.000219
    its names have gender marks: 0.037
