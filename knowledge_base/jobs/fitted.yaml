# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.114
    in navigation: 0.000583
    in the footer: 0.00115
    of one of several declared records: 0.000312
    in a menu: 0.00202
    in a list of like links: 0.00103
    on a control: 0.00108
    hidden: 0.00217
    in a dialog: 0.00222
    in the page's own data: 0.00485
    a word of the interface: 0.000179
    itself a label: 0.000173
    in an attribute: 0.0013
    part of a text: 0.000618
    cut at a comma: 0.00585
    several elements: 0.00137
    several lines: 0.000942
    holds a label: 0.000919
    joins several things: 0.00345
    a sentence: 0.000584
    in a line of prose: 0.00554
    a question or a cry: 0.00155
    missing from other samples: 3.04e-05
    in very few samples: 0.000456
    the main heading: 0.0326
    a heading: 0.0553
    just above the prose: 0.0633
    below the start of the prose: 0.00312
    a heading above the prose: 0.00983
    beside the data's longest text: 0.106
    the first heading: 0.0382
    large: 0.0436
    a link on the record's own page: 0.00179
    bold: 0.0165
    in the page's title: 0.166
    a part of the page's title: 0.0094
    leads the page's title: 0.0287
    the site's name: 0.000449
    like the host name: 0.000844
    spelled out in the address: 0.0402
    as the page declares it: 0.129
    not as the page declares it: 0.0023
    in the head: 0.00269
    named a title: 0.0525
    inside a title: 0.0227
    a row's link: 0.0899
    a row's heading: 0.0215
    first in its row: 0.0171
    cut short: 0.00106
    a text in full: 0.154
    very long: 0.00115
    the same everywhere: 0.000293
    repeats much: 0.00214
    names an occupation: 0.633
    names an occupation, on its own page: 0.0106
    before the employer's name: 0.0792
    goes on to name the employer: 0.00157
    like the site's name: 0.00114
    firmly labelled: 0.0323
    starts in lower case: 0.00175
    ends like a list's item: 0.00097
    has a title's mark: 0.0181
    has a gender mark: 0.161
    labelled: 0.0798
    declared: 0.286
    named a job title: 0.0563
    named something else: 0.00146
    a label or heading: 9.49e-05
    has a section's word: 0.00435
    names a list of jobs: 0.000824
    a company: 0.00173
    a place: 0.000525
    a kind of employment: 0.000412
    labelled as something else: 0.00452
    ends in a count: 0.00183
  company:
    prior: 0.0157
    in navigation: 0.000573
    in the footer: 0.0019
    of one of several declared records: 0.000381
    in a menu: 0.00185
    on a control: 0.00157
    hidden: 0.00194
    in a dialog: 0.00211
    in the page's own data: 0.00635
    a word of the interface: 0.000159
    itself a label: 0.000173
    in an attribute: 0.00699
    part of a text: 0.0056
    cut at a comma: 0.000826
    several elements: 0.00143
    several lines: 0.00142
    holds a label: 0.000908
    joins several things: 0.00282
    a sentence: 0.000472
    in a line of prose: 0.0104
    a question or a cry: 0.00166
    missing from other samples: 9.04e-05
    in very few samples: 0.000444
    beside the name: 0.0153
    near the name: 0.0256
    far from the name: 0.00249
    inside the body: 0.00257
    after the body: 0.00238
    among the particulars: 0.0135
    well before the name: 0.00358
    inside a sentence: 0.00131
    holds a colon: 0.00184
    follows a colon: 0.0309
    goes on after a dash: 0.000965
    has a whole value: 0.0445
    a piece of the name: 0.000102
    already another field: 0.000259
    as the page declares it: 0.116
    not as the page declares it: 0.00233
    in the head: 0.00978
    in a row: 0.0947
    unlike the others in its place: 0.00393
    a label: 0.00012
    ends with a button's words: 0.00154
    a button or heading: 0.000183
    labelled as something else: 0.00667
    firmly labelled as something else: 0.000865
    has a legal form: 0.194
    has a company's word: 0.0388
    labelled: 0.2
    firmly labelled: 0.031
    straight after the name: 0.042
    straight before the place: 0.0332
    beside the name on a board: 0.0173
    the name of an employer's site: 0.0298
    thrice the name of an employer's site: 0.0114
    the logo of an employer's site: 0.0343
    the publisher of an employer's site: 0.0317
    in the title of an employer's site: 0.00974
    the name of a board: 0.000734
    the publisher of a board: 0.000678
    on a board: 0.0155
    a link near the name: 0.0161
    a proper name: 0.125
    after a lead-in in the heading: 0.0346
    a reference number: 0.000472
    follows a lead-in: 0.0812
    declared: 0.737
    named a company: 0.195
    inside a company: 0.0292
    named a name: 0.013
    named a logo: 0.0134
    named something else: 0.000606
    by a company's icon: 0.0444
    links to a company: 0.132
    in the page's title: 0.153
    a part of the page's title: 0.0117
    the site's name: 0.00989
    like the host name: 0.0157
    spelled out in the address: 0.0168
    named in the body: 0.0462
    named in full in the body: 0.0296
    after the title in the page's title: 0.064
    speaks in the body: 0.0162
    holds the copyright: 0.0617
    an institution that holds the copyright: 0.0304
    holds the copyright and not in the body: 0.0047
    without the word logo or careers: 0.0592
    named often in the body: 0.0099
    the site's name and not in the body: 0.00041
    the host's name and not in the body: 0.00187
    at the top of the page: 0.0255
    stated twice: 0.0123
    a heading: 0.0138
    starts in lower case: 0.00117
    starts with a number: 0.00112
    long: 0.000895
    names an occupation: 0.0017
    names a list of jobs: 0.00045
    says logo or about: 0.000365
    a department or skill: 0.000371
    a place: 0.00135
    a kind of employment: 0.000195
    a date: 0.00053
    money: 0.000513
    the same in every row: 0.00153
    differs between samples: 0.0389
  location:
    prior: 0.00914
    in navigation: 0.000639
    in the footer: 0.00108
    among other records: 2.78e-05
    of one of several declared records: 0.000312
    in a menu: 0.00265
    in a list of like links: 0.00097
    hidden: 0.0036
    in a dialog: 0.00299
    in the page's own data: 0.00314
    a word of the interface: 0.000179
    itself a label: 0.000135
    in an attribute: 0.00144
    part of a text: 0.00377
    cut at a comma: 0.00104
    several elements: 0.0054
    several lines: 0.00115
    holds a label: 0.000862
    joins several things: 0.00463
    a sentence: 0.000424
    in a line of prose: 0.00508
    a question or a cry: 0.00139
    missing from other samples: 9.7e-05
    in very few samples: 0.000437
    near the name: 0.0713
    far from the name: 0.00194
    inside the body: 0.00194
    after the body: 0.000995
    among the particulars: 0.0361
    well before the name: 0.000664
    inside a sentence: 0.00131
    holds a colon: 0.00183
    follows a colon: 0.0117
    goes on after a dash: 0.000974
    has a whole value: 0.0445
    a piece of the name: 0.0012
    already another field: 0.00118
    as the page declares it: 0.0624
    not as the page declares it: 0.00357
    in the head: 0.00327
    in a row: 0.127
    unlike the others in its place: 0.00393
    a label: 0.000132
    ends with a button's words: 0.00122
    a button or heading: 0.000194
    labelled as something else: 0.00415
    firmly labelled as something else: 0.00103
    names a place: 0.0739
    is all places: 0.161
    names a city: 0.0517
    only a country: 0.00328
    says remote: 0.0605
    only a way of working: 0.00449
    has an address word: 0.0172
    town and region: 0.0648
    labelled: 0.248
    declared: 0.0536
    firmly labelled: 0.0542
    postcode and town: 0.239
    a place in brackets: 0.096
    like the site's name: 0.00498
    labelled as the region: 0.00225
    declared as the region: 0.00178
    named a location: 0.0502
    inside a location: 0.0104
    named something else: 0.00202
    in the page's title: 0.0228
    a piece of a longer place: 0.00108
    has a legal form: 0.00107
    has a company's word: 0.00212
    street and number: 0.0584
    names an occupation: 0.00317
    names a list of jobs: 0.000516
    a kind of employment: 0.000735
    a department or skill: 0.00121
    a date: 0.000519
    long: 0.00177
  date_posted:
    prior: 0.108
    in navigation: 0.000703
    in the footer: 0.00118
    among other records: 1.5e-05
    of one of several declared records: 0.00029
    in a menu: 0.00235
    in a list of like links: 0.000327
    on a control: 0.00109
    hidden: 0.00228
    in a dialog: 0.00223
    in the page's own data: 0.00519
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00098
    part of a text: 0.00321
    cut at a comma: 0.00237
    several elements: 0.00476
    several lines: 0.00182
    holds a label: 0.000939
    joins several things: 0.00325
    in a line of prose: 0.00204
    a question or a cry: 0.00172
    missing from other samples: 2.95e-05
    in very few samples: 0.000301
    beside the name: 0.0213
    near the name: 0.035
    far from the name: 0.00234
    inside the body: 0.0103
    after the body: 0.00277
    among the particulars: 0.0397
    inside a sentence: 0.000737
    holds a colon: 0.00191
    follows a colon: 0.0097
    has a whole value: 0.0206
    a piece of the name: 0.00104
    already another field: 0.000393
    as the page declares it: 0.0985
    not as the page declares it: 0.0037
    in the head: 0.00355
    in a row: 0.108
    unlike the others in its place: 0.00365
    a label: 0.000155
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00904
    firmly labelled as something else: 0.00179
    a time element: 0.0163
    by a clock or calendar: 0.0184
    a date: 0.136
    labelled: 0.126
    firmly labelled: 0.0349
    declared: 0.397
    named posted: 0.0411
    named a date: 0.0132
    named another date: 0.000401
    counted back from today: 0.0712
    a deadline: 0.00017
    a start or an end: 0.000122
    another date: 0.00017
  valid_through:
    prior: 0.0262
    in navigation: 0.000608
    in the footer: 0.00118
    of one of several declared records: 0.000312
    in a menu: 0.00235
    in a list of like links: 0.000768
    on a control: 0.00109
    hidden: 0.00229
    in a dialog: 0.00223
    in the page's own data: 0.00444
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00213
    part of a text: 0.00415
    cut at a comma: 0.0024
    several elements: 0.00345
    several lines: 0.00182
    holds a label: 0.000938
    joins several things: 0.00336
    in a line of prose: 0.00417
    a question or a cry: 0.00172
    missing from other samples: 0.000154
    in very few samples: 0.00049
    beside the name: 0.0226
    near the name: 0.0377
    far from the name: 0.00258
    inside the body: 0.00919
    after the body: 0.00254
    among the particulars: 0.0221
    well before the name: 0.00303
    inside a sentence: 0.00131
    holds a colon: 0.00191
    follows a colon: 0.0169
    has a whole value: 0.0445
    a piece of the name: 0.00104
    already another field: 0.000393
    as the page declares it: 0.0931
    not as the page declares it: 0.00383
    in the head: 0.00412
    in a row: 0.0767
    unlike the others in its place: 0.00393
    a label: 0.000155
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00541
    firmly labelled as something else: 0.00108
    a time element: 0.0219
    by a clock or calendar: 0.0195
    labelled: 0.699
    declared: 0.877
  salary:
    prior: 0.0272
    in navigation: 0.000604
    in the footer: 0.00118
    among other records: 1.86e-05
    of one of several declared records: 0.000312
    in a menu: 0.00217
    in a list of like links: 0.00047
    on a control: 0.00109
    hidden: 0.00229
    in a dialog: 0.00223
    in the page's own data: 0.00425
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00159
    part of a text: 0.00103
    cut at a comma: 0.0024
    several elements: 0.00766
    several lines: 0.00608
    holds a label: 0.000939
    joins several things: 0.00474
    in a line of prose: 0.00222
    a question or a cry: 0.00172
    missing from other samples: 0.00195
    in very few samples: 0.000731
    beside the name: 0.0429
    near the name: 0.0421
    far from the name: 0.00178
    inside the body: 0.00404
    after the body: 0.000819
    among the particulars: 0.0123
    well before the name: 0.00177
    inside a sentence: 0.000943
    holds a colon: 0.00191
    follows a colon: 0.016
    has a whole value: 0.131
    already another field: 0.00253
    as the page declares it: 0.0454
    not as the page declares it: 0.00383
    in the head: 0.00391
    in a row: 0.177
    unlike the others in its place: 0.00629
    a label: 0.000155
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00839
    firmly labelled as something else: 0.00109
    money: 0.168
    labelled: 0.0818
    firmly labelled: 0.0256
    declared: 0.36
    named a salary: 0.231
    by a money icon: 0.029
    a range: 0.145
    one figure inside the body: 0.00171
    other money: 0.000976
    the same in every row: 0.00119
  employment_type:
    prior: 0.0735
    in navigation: 0.000583
    in the footer: 0.00118
    among other records: 2.44e-05
    of one of several declared records: 0.000312
    in a menu: 0.00194
    in a list of like links: 0.000741
    hidden: 0.00229
    in a dialog: 0.00222
    in the page's own data: 0.00451
    a word of the interface: 0.00018
    itself a label: 0.000171
    in an attribute: 0.00212
    part of a text: 0.00404
    cut at a comma: 0.0101
    several elements: 0.0034
    several lines: 0.00169
    holds a label: 0.000927
    joins several things: 0.00265
    in a line of prose: 0.00435
    a question or a cry: 0.00172
    missing from other samples: 0.000518
    in very few samples: 0.000676
    beside the name: 0.0136
    near the name: 0.07
    far from the name: 0.00209
    inside the body: 0.00321
    after the body: 0.00287
    among the particulars: 0.0272
    well before the name: 0.00216
    inside a sentence: 0.00126
    holds a colon: 0.00189
    follows a colon: 0.0169
    has a whole value: 0.109
    a piece of the name: 0.00104
    already another field: 0.000376
    as the page declares it: 0.068
    not as the page declares it: 0.00385
    in the head: 0.00409
    in a row: 0.123
    unlike the others in its place: 0.00485
    a label: 0.00199
    ends with a button's words: 0.00168
    a button or heading: 0.000194
    labelled as something else: 0.0066
    labelled: 0.0516
    firmly labelled: 0.0406
    declared: 0.0474
    named so: 0.0834
    by a briefcase or clock: 0.0285
    names an occupation: 0.0044
    picked out of a text: 0.000519
    one of several words: 0.00573
  workplace:
    prior: 0.0262
    in navigation: 0.000608
    in the footer: 0.00118
    of one of several declared records: 0.000312
    in a menu: 0.00235
    in a list of like links: 0.000768
    on a control: 0.00109
    hidden: 0.00229
    in a dialog: 0.00223
    in the page's own data: 0.00444
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00213
    part of a text: 0.00259
    cut at a comma: 0.0024
    several elements: 0.00345
    several lines: 0.00182
    holds a label: 0.000938
    joins several things: 0.00336
    in a line of prose: 0.00417
    a question or a cry: 0.00172
    missing from other samples: 0.00077
    in very few samples: 0.00049
    beside the name: 0.0226
    near the name: 0.0377
    far from the name: 0.00258
    inside the body: 0.00345
    after the body: 0.00254
    among the particulars: 0.0221
    well before the name: 0.00303
    inside a sentence: 0.00131
    holds a colon: 0.00191
    follows a colon: 0.0169
    has a whole value: 0.0445
    a piece of the name: 0.00104
    already another field: 0.000393
    as the page declares it: 0.0931
    not as the page declares it: 0.00383
    in the head: 0.00412
    in a row: 0.0767
    unlike the others in its place: 0.00393
    a label: 0.00388
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00541
    firmly labelled as something else: 0.00108
    labelled: 0.15
    declared: 0.254
    named so: 0.0554
    picked out of a text: 0.000582
  experience:
    prior: 0.0262
    in navigation: 0.000608
    in the footer: 0.00118
    of one of several declared records: 0.000312
    in a menu: 0.00235
    in a list of like links: 0.000768
    on a control: 0.00109
    hidden: 0.00229
    in a dialog: 0.00223
    in the page's own data: 0.00444
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00213
    part of a text: 0.00259
    cut at a comma: 0.0024
    several elements: 0.00345
    several lines: 0.00182
    holds a label: 0.000938
    joins several things: 0.00336
    in a line of prose: 0.00417
    a question or a cry: 0.00172
    missing from other samples: 0.000154
    in very few samples: 0.00049
    beside the name: 0.0226
    near the name: 0.0377
    far from the name: 0.00258
    inside the body: 0.000575
    after the body: 0.00254
    among the particulars: 0.0221
    well before the name: 0.00303
    inside a sentence: 0.00131
    holds a colon: 0.00191
    follows a colon: 0.0169
    has a whole value: 0.0445
    a piece of the name: 0.00104
    already another field: 0.000393
    as the page declares it: 0.0931
    not as the page declares it: 0.00383
    in the head: 0.00412
    in a row: 0.0767
    unlike the others in its place: 0.00393
    a label: 0.000155
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00541
    firmly labelled as something else: 0.00108
    labelled: 0.215
    declared: 0.443
    named so: 0.0884
    a date: 0.000327
    long: 0.000947
  education:
    prior: 0.0262
    in navigation: 0.000608
    in the footer: 0.00118
    of one of several declared records: 0.000312
    in a menu: 0.00235
    in a list of like links: 0.000768
    on a control: 0.00109
    hidden: 0.00229
    in a dialog: 0.00223
    in the page's own data: 0.00444
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00213
    part of a text: 0.00259
    cut at a comma: 0.0024
    several elements: 0.00345
    several lines: 0.00182
    holds a label: 0.000938
    joins several things: 0.00336
    in a line of prose: 0.00417
    a question or a cry: 0.00172
    missing from other samples: 0.000154
    in very few samples: 0.00049
    beside the name: 0.0226
    near the name: 0.0377
    far from the name: 0.00258
    inside the body: 0.000575
    after the body: 0.00254
    among the particulars: 0.0221
    well before the name: 0.00303
    inside a sentence: 0.00131
    holds a colon: 0.00191
    follows a colon: 0.0169
    has a whole value: 0.0445
    a piece of the name: 0.00104
    already another field: 0.000393
    as the page declares it: 0.0931
    not as the page declares it: 0.00383
    in the head: 0.00412
    in a row: 0.0767
    unlike the others in its place: 0.00393
    a label: 0.000155
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00541
    firmly labelled as something else: 0.00108
    labelled: 0.215
    declared: 0.443
    named so: 0.0884
    long: 0.000947
  openings:
    prior: 0.0262
    in navigation: 0.000608
    in the footer: 0.00118
    of one of several declared records: 0.000312
    in a menu: 0.00235
    in a list of like links: 0.000768
    on a control: 0.00109
    hidden: 0.00229
    in a dialog: 0.00223
    in the page's own data: 0.00444
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00213
    part of a text: 0.00259
    cut at a comma: 0.0024
    several elements: 0.00345
    several lines: 0.00182
    holds a label: 0.000938
    joins several things: 0.00336
    in a line of prose: 0.00417
    a question or a cry: 0.00172
    missing from other samples: 0.000154
    in very few samples: 0.00049
    beside the name: 0.0226
    near the name: 0.0377
    far from the name: 0.00258
    inside the body: 0.00345
    after the body: 0.00254
    among the particulars: 0.0221
    well before the name: 0.00303
    inside a sentence: 0.00131
    holds a colon: 0.00191
    follows a colon: 0.0169
    has a whole value: 0.0445
    a piece of the name: 0.00104
    already another field: 0.000393
    as the page declares it: 0.0931
    not as the page declares it: 0.00383
    in the head: 0.00412
    in a row: 0.0767
    unlike the others in its place: 0.00393
    a label: 0.000155
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00541
    firmly labelled as something else: 0.00108
    labelled: 0.552
    declared: 0.877
  skills:
    prior: 0.0262
    in navigation: 0.000608
    in the footer: 0.00118
    of one of several declared records: 0.000312
    in a menu: 0.00235
    in a list of like links: 0.000768
    on a control: 0.00109
    hidden: 0.00229
    in a dialog: 0.00223
    in the page's own data: 0.00444
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00213
    part of a text: 0.00259
    cut at a comma: 0.0024
    several elements: 0.0209
    several lines: 0.00909
    holds a label: 0.000938
    joins several things: 0.00336
    in a line of prose: 0.00417
    a question or a cry: 0.00172
    missing from other samples: 0.000154
    in very few samples: 0.00049
    beside the name: 0.0226
    near the name: 0.0377
    far from the name: 0.00258
    inside the body: 0.000115
    after the body: 0.00254
    among the particulars: 0.0221
    well before the name: 0.00303
    inside a sentence: 0.00131
    holds a colon: 0.00191
    follows a colon: 0.0169
    has a whole value: 0.0445
    a piece of the name: 0.00104
    already another field: 0.000393
    as the page declares it: 0.0931
    not as the page declares it: 0.00383
    in the head: 0.00412
    in a row: 0.0767
    unlike the others in its place: 0.00393
    a label: 0.000155
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00541
    firmly labelled as something else: 0.00108
    labelled: 0.0436
    named so: 0.0554
  job_id:
    prior: 0.0262
    in navigation: 0.000608
    in the footer: 0.00118
    of one of several declared records: 0.000312
    in a menu: 0.00235
    in a list of like links: 0.000768
    on a control: 0.00109
    hidden: 0.00229
    in a dialog: 0.00223
    in the page's own data: 0.00444
    a word of the interface: 0.000183
    itself a label: 0.000175
    in an attribute: 0.00213
    part of a text: 0.00259
    cut at a comma: 0.0024
    several elements: 0.00345
    several lines: 0.00182
    holds a label: 0.000938
    joins several things: 0.00336
    in a line of prose: 0.00417
    a question or a cry: 0.00172
    missing from other samples: 0.000154
    in very few samples: 0.00049
    beside the name: 0.0226
    near the name: 0.0377
    far from the name: 0.00258
    inside the body: 0.00345
    after the body: 0.00254
    among the particulars: 0.0221
    well before the name: 0.00303
    inside a sentence: 0.00131
    holds a colon: 0.00191
    follows a colon: 0.0169
    has a whole value: 0.0445
    a piece of the name: 0.00104
    already another field: 0.000393
    as the page declares it: 0.0931
    not as the page declares it: 0.00383
    in the head: 0.00412
    in a row: 0.0767
    unlike the others in its place: 0.00393
    a label: 0.000155
    ends with a button's words: 0.00167
    a button or heading: 0.000194
    labelled as something else: 0.00541
    firmly labelled as something else: 0.00108
    labelled: 0.291
    declared: 0.544
    named so: 0.11
    repeats much: 0.000102
  url:
    prior: 0.0291
    the link of the name: 0.902
    a row's link: 0.583
    first link: 0.0217
    has a number or a slug: 0.0302
    missing from other samples: 8.54e-05
    a job's address: 0.0234
    a company's address: 0.000964
  description:
    prior: 0.0306
    in navigation: 0.000608
    in the footer: 0.00118
    in a menu: 0.00235
    in a list of like links: 0.000768
    on a control: 0.00109
    hidden: 0.00252
    in a dialog: 0.00223
    in the page's own data: 0.00446
    holds the page's prose: 0.364
    holds little else: 0.234
    holds the section headings: 0.358
    holds the typical phrases: 0.0783
    full of links: 5.33e-05
    holds the site's furniture: 0.00257
    holds a menu: 0.00177
    starts amid the prose: 0.0066
    starts with prose: 0.0142
    ends with prose: 0.0249
    wraps a tighter block: 0.00985
    continues outside: 0.00192
    holds the name: 0.00432
    holds navigation: 0.00333
    holds other records: 0.000955
    holds an aside: 0.00248
    holds a form: 0.000493
    before the name: 0.000952
    a run of siblings: 0.00503
    named a description: 0.0362
    named content: 0.0133
    short: 0.00151
    missing from other samples: 0.000101
    declared: 0.00754
    named a job's description: 0.0233
    about the company or the law: 0.00328
  detail:
    prior: 0.0234
    has a name: 0.105
    has a body: 0.0497
    declares one record: 0.305
    has section headings: 0.129
    has typical phrases: 0.0734
    shows no sign of the kind: 0.00865
    has both headings and phrases: 0.00975
    offers the action: 0.0447
    named in its title: 0.0116
    titled as a list: 0.0104
    named as a list: 0.00219
    its name is of the kind: 0.0335
    its name is the main heading: 0.00914
    only in the page's own data: 0.0101
    any page: 1.33e-05
    has some of an advert's words: 0.0347
    has many of an advert's words: 0.0117
    is dense with an advert's words: 0.011
    has labelled particulars: 0.0097
    states a kind of employment: 0.0508
    states pay: 0.00913
    states a deadline: 0.0359
    has words of other subjects: 0.000244
    headed as another subject: 0.0002
    headed by a sentence: 0.00234
    on a site of jobs: 0.0115
    its name has a gender mark: 0.0187
  listing:
    prior: 0.0153
    rows have names: 0.0797
    names are of the kind: 0.336
    rows have links: 0.0243
    rows have other fields: 0.373
    many rows: 0.0717
    much of the page: 0.0324
    links of the kind: 0.0488
    titled as a list: 0.0511
    under a heading of the kind: 0.0173
    one row under a heading of the kind: 0.293
    marked up as the kind: 0.0175
    nothing says what it lists: 0.000227
    names of lists: 9.08e-06
    after the page's own record: 0.000126
    beside a full text of the kind: 0.00641
    one row: 0.000735
    each holds a menu: 0.000195
    long rows: 0.00341
    unlike each other: 0.000233
    copies of each other: 0.000544
    few rows: 0.00433
    names are sentences: 0.000138
    in navigation: 0.000181
    in the footer: 0.000589
    beside the main record: 0.00016
    hidden: 0.00114
    only in the page's own data: 0.00263
    any page: 8.57e-05
