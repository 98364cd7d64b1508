# Written by benchmarks/fit_jobs.py. These replace the priors and precisions of model.yaml.
version: 1
precisions:
  title:
    prior: 0.104
    in navigation: 0.000529
    among other records: 2.27e-05
    in a long menu: 0.000401
    in a list of like links: 0.0011
    hidden: 0.00209
    in a dialog: 0.0022
    in the page's own data: 0.00413
    a word of the interface: 0.000175
    itself a label: 0.000182
    in an attribute: 0.00234
    part of a text: 0.000625
    cut at a comma: 0.00472
    several elements: 0.00176
    several lines: 0.00102
    holds a label: 0.000625
    joins several things: 0.00371
    a sentence: 0.000574
    in a line of prose: 0.0047
    a question or a cry: 0.00173
    missing from other samples: 5.36e-05
    in very few samples: 0.000482
    the main heading: 0.0399
    a heading: 0.0636
    just above the prose: 0.0467
    below the start of the prose: 0.00337
    a heading above the prose: 0.0124
    beside the data's longest text: 0.0947
    the first heading: 0.0271
    a link on the record's own page: 0.00205
    bold: 0.0165
    in the page's title: 0.125
    a part of the page's title: 0.00986
    leads the page's title: 0.0271
    the site's name: 0.000449
    like the host name: 0.000857
    spelled out in the address: 0.0408
    as the page declares it: 0.145
    not as the page declares it: 0.00246
    in the head: 0.00287
    named a title: 0.0566
    inside a title: 0.0215
    a row's link: 0.0971
    a row's heading: 0.0227
    first in its row: 0.0151
    cut short: 0.00103
    a text in full: 0.183
    very long: 0.00111
    repeats much: 0.00216
    names an occupation: 0.624
    names an occupation, on its own page: 0.0106
    before the employer's name: 0.0639
    announced by the employer: 0.165
    names who is hiring: 0.000533
    ends with a link: 0.00292
    goes on to name the employer: 0.00186
    like the site's name: 0.00118
    firmly labelled: 0.0353
    starts in lower case: 0.00214
    ends like a list's item: 0.00097
    has a title's mark: 0.0214
    has a gender mark: 0.176
    labelled: 0.106
    declared: 0.315
    named a job title: 0.0533
    named something else: 0.00161
    a label or heading: 9.69e-05
    has a section's word: 0.0043
    names a list of jobs: 0.00101
    a company: 0.00171
    a place: 0.000429
    a kind of employment: 0.000451
    labelled as something else: 0.00399
    ends in a count: 0.00188
  company:
    prior: 0.0113
    in navigation: 0.000652
    in the footer: 0.00118
    among other records: 2.32e-05
    of one of several declared records: 0.000312
    in a long menu: 0.000823
    in a list of like links: 0.00113
    on a control: 0.00116
    hidden: 0.00192
    in a dialog: 0.00212
    in the page's own data: 0.00453
    a word of the interface: 0.000141
    itself a label: 0.000179
    in an attribute: 0.0102
    part of a text: 0.00454
    cut at a comma: 0.00167
    several elements: 0.00169
    several lines: 0.00157
    holds a label: 0.000628
    joins several things: 0.0028
    in a line of prose: 0.00247
    a question or a cry: 0.00176
    missing from other samples: 0.000115
    beside the name: 0.0126
    near the name: 0.0342
    inside the body: 0.00139
    after the body: 0.00228
    among the particulars: 0.0102
    well before the name: 0.0056
    inside a sentence: 0.00163
    holds a colon: 0.00154
    follows a colon: 0.0111
    goes on after a dash: 0.000951
    has a whole value: 0.0375
    a piece of the name: 9.48e-05
    already another field: 0.000283
    as the page declares it: 0.118
    not as the page declares it: 0.00254
    in the head: 0.00783
    in a row: 0.0817
    unlike the others in its place: 0.00401
    a label: 0.000123
    ends with a button's words: 0.0018
    a button or heading: 0.000185
    labelled as something else: 0.0059
    firmly labelled as something else: 0.000695
    has a legal form: 0.155
    has a company's word: 0.0398
    labelled: 0.21
    firmly labelled: 0.0299
    firmly labelled, after the body: 0.00963
    straight after the name: 0.0605
    straight before the place: 0.0249
    beside the name on a board: 0.0266
    the name of an employer's site: 0.0521
    thrice the name of an employer's site: 0.0183
    the logo of an employer's site: 0.0397
    the publisher of an employer's site: 0.0221
    in the title of an employer's site: 0.00988
    the name of a board: 0.000835
    the publisher of a board: 0.000791
    on a board: 0.0124
    a link near the name: 0.0115
    a proper name: 0.0815
    a person's name: 0.00315
    after a lead-in in the heading: 0.0321
    announces the title: 0.0912
    a town and its region: 0.00339
    a reference number: 0.000333
    follows a lead-in: 0.0689
    declared: 0.778
    named a company: 0.126
    inside a company: 0.0309
    named a name: 0.0108
    named a logo: 0.0168
    named something else: 0.000689
    by a company's icon: 0.0453
    links to a company: 0.141
    in the page's title: 0.116
    a part of the page's title: 0.0124
    the site's name: 0.00993
    like the host name: 0.0149
    spelled out in the address: 0.0151
    named in the body: 0.044
    named in full in the body: 0.0179
    after the title in the page's title: 0.0557
    speaks in the body: 0.0141
    holds the copyright: 0.0775
    an institution that holds the copyright: 0.0489
    holds the copyright and not in the body: 0.0023
    without the word logo or careers: 0.0471
    named often in the body: 0.0168
    the site's name and not in the body: 0.000407
    the host's name and not in the body: 0.00178
    at the top of the page: 0.0278
    stated twice: 0.0132
    a heading: 0.0247
    starts in lower case: 0.00152
    starts with a number: 0.00142
    long: 0.000948
    names an occupation: 0.00302
    names a list of jobs: 0.000529
    says logo or about: 0.000446
    a department or skill: 0.000402
    a place: 0.000676
    a kind of employment: 0.000247
    a date: 0.000535
    money: 0.000564
    the same in every row: 0.00172
    differs between samples: 0.0412
  location:
    in navigation: 0.000567
    in the footer: 0.000909
    among other records: 3.14e-05
    in a menu: 0.00704
    in a list of like links: 0.00106
    on a control: 0.000931
    hidden: 0.00305
    in a dialog: 0.00295
    in the page's own data: 0.00289
    a word of the interface: 0.000174
    itself a label: 0.000163
    in an attribute: 0.00152
    part of a text: 0.00245
    cut at a comma: 0.00116
    several elements: 0.0067
    several lines: 0.00114
    holds a label: 0.000711
    joins several things: 0.00432
    a sentence: 0.000449
    in a line of prose: 0.0023
    a question or a cry: 0.0015
    missing from other samples: 5.16e-05
    in very few samples: 0.000455
    beside the name: 0.0204
    near the name: 0.0868
    far from the name: 0.00255
    inside the body: 0.00144
    after the body: 0.0013
    among the particulars: 0.0208
    well before the name: 0.00136
    inside a sentence: 0.00163
    holds a colon: 0.00168
    follows a colon: 0.00999
    goes on after a dash: 0.000955
    has a whole value: 0.0375
    already another field: 0.00034
    as the page declares it: 0.0726
    not as the page declares it: 0.00422
    in the head: 0.00373
    in a row: 0.0878
    unlike the others in its place: 0.00401
    a label: 0.000141
    ends with a button's words: 0.00188
    a button or heading: 0.000194
    labelled as something else: 0.00411
    firmly labelled as something else: 0.000698
    names a place: 0.0829
    is all places: 0.165
    names a city: 0.0491
    only a country: 0.00278
    says remote: 0.0534
    only a way of working: 0.00438
    has an address word: 0.0152
    town and region: 0.029
    labelled: 0.25
    declared: 0.0539
    firmly labelled: 0.0513
    postcode and town: 0.146
    a place in brackets: 0.0838
    like the site's name: 0.00541
    labelled as the region: 0.00222
    firmly labelled, after the body: 0.0258
    announces the title: 0.00016
    declared as the region or the street: 0.00158
    named a location: 0.0564
    inside a location: 0.0112
    named something else: 0.00219
    by a map pin: 0.136
    links to a map or place: 0.0207
    in the page's title: 0.0203
    a piece of a longer place: 0.000881
    has a legal form: 0.00115
    has a company's word: 0.00218
    street and number: 0.0391
    names an occupation: 0.00333
    names a list of jobs: 0.000553
    a kind of employment: 0.000827
    a department or skill: 0.00121
    a date: 0.00053
    money: 0.000719
    long: 0.00188
  date_posted:
    prior: 0.0905
    in navigation: 0.00057
    among other records: 2.05e-05
    of one of several declared records: 0.000278
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000581
    hidden: 0.0022
    in a dialog: 0.00222
    in the page's own data: 0.00447
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00117
    part of a text: 0.00421
    cut at a comma: 0.00249
    several elements: 0.00417
    several lines: 0.00185
    holds a label: 0.000787
    joins several things: 0.00315
    in a line of prose: 0.00203
    a question or a cry: 0.0018
    missing from other samples: 3.22e-05
    in very few samples: 0.000331
    beside the name: 0.0127
    near the name: 0.0612
    far from the name: 0.00352
    inside the body: 0.00648
    after the body: 0.00262
    among the particulars: 0.0175
    well before the name: 0.00536
    inside a sentence: 0.00116
    holds a colon: 0.0018
    follows a colon: 0.0098
    goes on after a dash: 0.000977
    has a whole value: 0.0143
    as the page declares it: 0.102
    not as the page declares it: 0.00406
    in the head: 0.00385
    in a row: 0.113
    unlike the others in its place: 0.00386
    a label: 0.000159
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00577
    firmly labelled as something else: 0.000554
    a time element: 0.0172
    a date: 0.135
    labelled: 0.153
    firmly labelled: 0.0379
    declared: 0.431
    named posted: 0.0428
    named a date: 0.0151
    named another date: 0.00044
    later from row to row: 0.000175
    counted back from today: 0.0602
    a deadline: 0.000228
    a start or an end: 0.000276
    another date: 0.000371
  valid_through:
    prior: 0.0261
    in navigation: 0.000548
    among other records: 2.33e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000894
    hidden: 0.00221
    in a dialog: 0.00222
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00258
    part of a text: 0.00405
    cut at a comma: 0.00263
    several elements: 0.00371
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00295
    a question or a cry: 0.0018
    missing from other samples: 0.000157
    in very few samples: 0.000512
    beside the name: 0.0186
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.0169
    well before the name: 0.00394
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0375
    as the page declares it: 0.0986
    not as the page declares it: 0.0041
    in the head: 0.00414
    in a row: 0.0699
    unlike the others in its place: 0.00401
    a label: 0.000159
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.005
    firmly labelled as something else: 0.000769
    a time element: 0.0223
    labelled: 0.722
    declared: 0.885
  salary:
    prior: 0.037
    in navigation: 0.000548
    among other records: 2.52e-05
    in a menu: 0.00315
    in a long menu: 0.000403
    in a list of like links: 0.000617
    hidden: 0.00221
    in a dialog: 0.00222
    in the page's own data: 0.00368
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00189
    part of a text: 0.00109
    cut at a comma: 0.00263
    several elements: 0.00719
    several lines: 0.00561
    holds a label: 0.000784
    joins several things: 0.00398
    in a line of prose: 0.00136
    a question or a cry: 0.0018
    missing from other samples: 0.00158
    in very few samples: 0.000725
    beside the name: 0.0321
    near the name: 0.0433
    far from the name: 0.00222
    inside the body: 0.00496
    after the body: 0.00111
    among the particulars: 0.0124
    well before the name: 0.00258
    inside a sentence: 0.00113
    holds a colon: 0.0018
    follows a colon: 0.0125
    goes on after a dash: 0.000977
    has a whole value: 0.109
    a piece of the name: 0.000965
    as the page declares it: 0.0448
    not as the page declares it: 0.00409
    in the head: 0.00383
    in a row: 0.165
    unlike the others in its place: 0.00616
    a label: 0.000159
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.0093
    firmly labelled as something else: 0.000747
    money: 0.173
    labelled: 0.0932
    firmly labelled: 0.0347
    declared: 0.397
    named a salary: 0.247
    by a money icon: 0.0284
    a range: 0.127
    one figure inside the body: 0.0022
    other money: 0.00124
    the same in every row: 0.00126
  employment_type:
    prior: 0.0701
    in navigation: 0.000546
    among other records: 2.64e-05
    in a menu: 0.00339
    in a long menu: 0.00039
    in a list of like links: 0.000842
    on a control: 0.000946
    hidden: 0.00221
    in a dialog: 0.00221
    in the page's own data: 0.00388
    a word of the interface: 0.000176
    itself a label: 0.000174
    in an attribute: 0.00256
    part of a text: 0.00447
    cut at a comma: 0.0101
    several elements: 0.004
    several lines: 0.00175
    holds a label: 0.00078
    joins several things: 0.00213
    in a line of prose: 0.00448
    a question or a cry: 0.0018
    missing from other samples: 0.000491
    in very few samples: 0.000718
    beside the name: 0.0109
    near the name: 0.0803
    far from the name: 0.0031
    inside the body: 0.00395
    after the body: 0.00291
    well before the name: 0.00348
    inside a sentence: 0.0021
    holds a colon: 0.00179
    follows a colon: 0.0135
    goes on after a dash: 0.000974
    has a whole value: 0.0787
    a piece of the name: 0.000978
    already another field: 0.000294
    as the page declares it: 0.0808
    not as the page declares it: 0.00415
    in the head: 0.00411
    in a row: 0.112
    unlike the others in its place: 0.00519
    a label: 0.00211
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.00636
    firmly labelled as something else: 0.00074
    is a kind of employment: 0.231
    labelled: 0.0591
    firmly labelled: 0.0371
    named so: 0.0773
    by a briefcase or clock: 0.0273
    names an occupation: 0.00487
    picked out of a text: 0.000716
    one of several words: 0.00645
  workplace:
    prior: 0.0261
    in navigation: 0.000548
    among other records: 2.33e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000894
    hidden: 0.00221
    in a dialog: 0.00222
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00263
    several elements: 0.00371
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00295
    a question or a cry: 0.0018
    missing from other samples: 0.000787
    in very few samples: 0.000512
    beside the name: 0.0186
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.0169
    well before the name: 0.00394
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0375
    as the page declares it: 0.0986
    not as the page declares it: 0.0041
    in the head: 0.00414
    in a row: 0.0699
    unlike the others in its place: 0.00401
    a label: 0.00399
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.005
    firmly labelled as something else: 0.000769
    labelled: 0.164
    declared: 0.269
    named so: 0.0541
    picked out of a text: 0.000643
  experience:
    prior: 0.0261
    in navigation: 0.000548
    among other records: 2.33e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000894
    hidden: 0.00221
    in a dialog: 0.00222
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00263
    several elements: 0.00371
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00295
    a question or a cry: 0.0018
    missing from other samples: 0.000157
    in very few samples: 0.000512
    beside the name: 0.0186
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.0169
    well before the name: 0.00394
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0375
    as the page declares it: 0.0986
    not as the page declares it: 0.0041
    in the head: 0.00414
    in a row: 0.0699
    unlike the others in its place: 0.00401
    a label: 0.000159
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.005
    firmly labelled as something else: 0.000769
    labelled: 0.234
    declared: 0.462
    named so: 0.0864
    a date: 0.000328
    long: 0.000974
  education:
    prior: 0.0261
    in navigation: 0.000548
    among other records: 2.33e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000894
    hidden: 0.00221
    in a dialog: 0.00222
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00263
    several elements: 0.00371
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00295
    a question or a cry: 0.0018
    missing from other samples: 0.000157
    in very few samples: 0.000512
    beside the name: 0.0186
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.0169
    well before the name: 0.00394
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0375
    as the page declares it: 0.0986
    not as the page declares it: 0.0041
    in the head: 0.00414
    in a row: 0.0699
    unlike the others in its place: 0.00401
    a label: 0.000159
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.005
    firmly labelled as something else: 0.000769
    labelled: 0.234
    declared: 0.462
    named so: 0.0864
    long: 0.000974
  openings:
    prior: 0.0261
    in navigation: 0.000548
    among other records: 2.33e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000894
    hidden: 0.00221
    in a dialog: 0.00222
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00263
    several elements: 0.00371
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00295
    a question or a cry: 0.0018
    missing from other samples: 0.000157
    in very few samples: 0.000512
    beside the name: 0.0186
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.0169
    well before the name: 0.00394
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0375
    as the page declares it: 0.0986
    not as the page declares it: 0.0041
    in the head: 0.00414
    in a row: 0.0699
    unlike the others in its place: 0.00401
    a label: 0.000159
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.005
    firmly labelled as something else: 0.000769
    labelled: 0.578
    declared: 0.885
  skills:
    prior: 0.0261
    in navigation: 0.000548
    among other records: 2.33e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000894
    hidden: 0.00221
    in a dialog: 0.00222
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00263
    several elements: 0.0224
    several lines: 0.00924
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00295
    a question or a cry: 0.0018
    missing from other samples: 0.000157
    in very few samples: 0.000512
    beside the name: 0.0186
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.0169
    well before the name: 0.00394
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0375
    as the page declares it: 0.0986
    not as the page declares it: 0.0041
    in the head: 0.00414
    in a row: 0.0699
    unlike the others in its place: 0.00401
    a label: 0.000159
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.005
    firmly labelled as something else: 0.000769
    labelled: 0.0484
    named so: 0.0541
  job_id:
    prior: 0.0261
    in navigation: 0.000548
    among other records: 2.33e-05
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000894
    hidden: 0.00221
    in a dialog: 0.00222
    in the page's own data: 0.00389
    a word of the interface: 0.000177
    itself a label: 0.000183
    in an attribute: 0.00258
    part of a text: 0.00253
    cut at a comma: 0.00263
    several elements: 0.00371
    several lines: 0.00185
    holds a label: 0.000784
    joins several things: 0.00319
    in a line of prose: 0.00295
    a question or a cry: 0.0018
    missing from other samples: 0.000157
    in very few samples: 0.000512
    beside the name: 0.0186
    near the name: 0.0447
    far from the name: 0.00328
    after the body: 0.00272
    among the particulars: 0.0169
    well before the name: 0.00394
    inside a sentence: 0.00163
    holds a colon: 0.0018
    follows a colon: 0.0135
    goes on after a dash: 0.000977
    has a whole value: 0.0375
    as the page declares it: 0.0986
    not as the page declares it: 0.0041
    in the head: 0.00414
    in a row: 0.0699
    unlike the others in its place: 0.00401
    a label: 0.000159
    ends with a button's words: 0.00192
    a button or heading: 0.000195
    labelled as something else: 0.005
    firmly labelled as something else: 0.000769
    labelled: 0.314
    declared: 0.563
    named so: 0.108
    repeats much: 0.000102
  url:
    prior: 0.0382
    the link of the name: 0.902
    a row's link: 0.676
    first link: 0.0206
    has a number or a slug: 0.0282
    missing from other samples: 9.03e-05
    a job's address: 0.0218
    a company's address: 0.000962
  description:
    prior: 0.032
    in navigation: 0.000548
    among other records: 2.33e-05
    of one of several declared records: 0.000285
    in a menu: 0.00346
    in a long menu: 0.000404
    in a list of like links: 0.000894
    hidden: 0.00244
    in a dialog: 0.00222
    in the page's own data: 0.0037
    holds the page's prose: 0.49
    holds little else: 0.286
    holds the section headings: 0.34
    holds the typical phrases: 0.0586
    full of links: 7.11e-05
    holds the site's furniture: 0.00195
    holds a menu: 0.00211
    starts amid the prose: 0.00316
    starts with prose: 0.00996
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
    missing from other samples: 0.000119
    declared: 0.0076
    named a job's description: 0.0237
    about the company or the law: 0.00434
  detail:
    prior: 0.0215
    has a name: 0.0793
    has a body: 0.0329
    has other fields: 0.14
    declares one record: 0.305
    has section headings: 0.13
    has typical phrases: 0.0782
    shows no sign of the kind: 0.00437
    has both headings and phrases: 0.00958
    offers the action: 0.0421
    named in its title: 0.0186
    titled as a list: 0.0107
    named as a list: 0.0017
    its name is of the kind: 0.0622
    its name is the main heading: 0.00898
    says that it has nothing: 0.0014
    only in the page's own data: 0.00907
    any page: 1.18e-05
    has some of an advert's words: 0.0274
    has many of an advert's words: 0.0111
    is dense with an advert's words: 0.011
    has labelled particulars: 0.0112
    states a kind of employment: 0.0419
    states pay: 0.00913
    states a deadline: 0.025
    has words of other subjects: 0.000223
    headed as another subject: 0.000222
    headed by a sentence: 0.00201
    its name is one of a list: 0.000634
    its name is a link: 0.00369
    its name is a link, and it says little: 0.00132
    its body is full of links: 0.00178
    has a long body: 0.0098
    on a site of jobs: 0.0225
    its name has a gender mark: 0.07
  listing:
    prior: 0.0153
    rows have names: 0.0715
    names are of the kind: 0.334
    rows have links: 0.0208
    rows have other fields: 0.176
    many rows: 0.0579
    much of the page: 0.0556
    links of the kind: 0.0824
    titled as a list: 0.0374
    under a heading of the kind: 0.021
    one row under a heading of the kind: 0.515
    marked up as the kind: 0.0127
    nothing says what it lists: 0.00014
    names of lists: 1.06e-05
    after the page's own record: 0.000106
    beside a full text of the kind: 0.00578
    one row: 0.000437
    holds the page's title: 0.000195
    each holds a menu: 0.000196
    long rows: 0.0029
    unlike each other: 0.000255
    copies of each other: 0.000579
    few rows: 0.00518
    names are sentences: 0.000172
    nothing but names: 0.00268
    in navigation: 0.00011
    beside the main record: 0.000155
    hidden: 0.0011
    says that it has nothing: 0.00508
    only in the page's own data: 0.00233
    any page: 8.37e-05
    headed as another subject: 0.00038
