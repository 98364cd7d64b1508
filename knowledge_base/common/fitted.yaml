# Written by tools/fit_prototypes.py. These replace the precisions of the prototypes in shared.yaml.
version: 1
precisions:
  plain_name:
    in navigation: 0.000441
    hidden: 0.0014
    in an attribute: 0.00168
    part of a text: 0.00156
    cut at a comma: 0.00164
    several elements: 0.00459
    the same element at each one's edge: 0.00349
    several lines: 0.0018
    in a line of prose: 0.00503
    missing from other samples: 0.00066
    the main heading: 0.113
    a heading: 0.0269
    just above the prose: 0.0601
    below the start of the prose: 0.0052
    a heading above the prose: 0.0111
    the first heading: 0.0166
    large: 0.0529
    a link on the record's own page: 0.00259
    bold: 0.0171
    in the page's title: 0.135
    a part of the page's title: 0.0123
    leads the page's title: 0.0392
    like the host name: 0.0009
    in the head: 0.00142
    named a title: 0.0486
    inside a title: 0.0196
    a row's link: 0.201
    a row's heading: 0.0687
    first in its row: 0.0251
    the main heading that leads the page's title: 0.0159
    a badge: 0.00534
    a text in full: 0.167
    very long: 0.00094
    labelled as something else: 0.00174
    any text of a page: 0.0442
    the row's longest link: 0.0365
    each row has its own link: 0.0383
    the main heading, as in the page's title: 0.0178
    a heading, as in the page's title: 0.0228
    a piece of the main heading: 0.00273
    a piece of a heading: 0.00382
    without its remark in brackets: 0.00883
    a piece of a text in full: 0.000868
    stated twice: 0.0113
    differs between samples: 0.0398
    like the site's name: 0.0012
    very short: 0.00277
    labelled in unknown words: 0.00977
    ends with a link: 0.00475
  plain_value:
    in navigation: 0.000441
    in the footer: 0.000935
    among other records: 2.31e-05
    in a menu: 0.00254
    in a long menu: 0.000353
    in a list of like links: 0.000766
    on a control: 0.00116
    hidden: 0.00154
    in the page's own data: 0.00177
    in an attribute: 0.00377
    part of a text: 0.00141
    cut at a comma: 0.00365
    several elements: 0.00579
    unlike elements: 0.00859
    something else at its edge: 0.00364
    the same element at each one's edge: 0.00656
    holds a badge: 0.00556
    several lines: 0.00243
    the term of a pair: 0.00137
    joins several things: 0.00166
    in a line of prose: 0.00233
    ends with a comma: 0.00366
    missing from other samples: 0.000291
    in very few samples: 0.000619
    beside the name: 0.0308
    far from the name: 0.00521
    among the particulars: 0.0173
    well before the name: 0.01
    inside a sentence: 0.00238
    holds a colon: 0.00144
    follows a colon: 0.0347
    has a whole value: 0.0168
    says less than another wording: 0.0024
    named so in another place: 0.0295
    already another field: 0.000247
    in a row: 0.0505
    unlike the others in its place: 0.00436
    any text of a page: 0.00647
    has a label of its own: 0.00162
    has just its label: 0.0255
    labelled, far from the name: 0.0162
    labelled, in a run of links: 0.0273
    labelled, in a long run of links: 0.0618
    labelled, and cut at a comma: 0.00543
    one of several like it: 0.000272
    labelled in unknown words: 0.0051
    named so by the markup: 0.0769
    named so in the declared data: 0.121
    looks like the field: 0.0201
    looks like it, near the name: 0.0423
    differs between samples: 0.0303
    the same on every page: 0.00342
    the same in every row: 0.00479
    starts with its label: 0.00173
    cut off after its label: 0.00228
    the rest of a fixed phrase: 0.000631
    the rest of a phrase: 0.00092
    the rest of a link's words: 0.00189
    the rest of a heading: 0.00283
    labelled, among other records: 0.00117
    a piece of a list: 0.00224
    a heading: 0.01
    a link: 0.00945
    labelled as something else: 0.00093
    a typed value near the name: 0.0226
    a typed value that is picked out: 0.0149
    a typed value in a row: 0.0393
  plain_detail:
    has a name: 0.194
    has other fields: 0.714
    named in its title: 0.0135
    its name is the main heading: 0.0095
    only in the page's own data: 0.00661
    its address spells its name: 0.00943
    its address is numbered: 0.00997
    any page: 0.00542
    a person gave the page: 0.125
    has labelled values: 0.0587
    has pairs of label and value: 0.0202
  plain_listing:
    rows have names: 0.18
    rows have other fields: 0.985
    under the main heading: 0.0114
    in the main element: 0.0166
    each holds a menu: 0.00023
    long rows: 0.00235
    unlike each other: 0.000271
    copies of each other: 0.00122
    few rows: 0.01
    nothing but names: 0.0017
    only in the page's own data: 0.00235
    only declared: 0.000532
    any page: 0.000441
    a person gave the page: 0.164
    beside the name that the page is titled for: 0.00507
    beside that record's fields: 0.00164
    rows have several texts: 0.0281
    short names: 0.00186
    a pager follows: 0.026
    in an aside: 0.00319
  typed_value:
    of its type: 0.247
