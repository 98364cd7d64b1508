# Prototypes and patterns for any model, beside those of model.yaml. They are read only by models that use them.
version: 1

patterns:
  initial: <initial> (~ .)?
  name_word: (<Cap> | <UPPER>) (~ "-" ~ <word>)? | (O | D) ~ ("'" | ’) ~ (<Cap> | <UPPER>)
  given_name: $name_word & @given_names (~ "-" ~ <word>)?
  plain_word: '@common_words'
  surname: (van | von | de | der | den | del | di | da | la | le | al | bin){0,2} ($name_word ! $honorific ! @not_names)
  honorific: (<Cap> | <UPPER>) & @honorifics
  # The forms of a person's name, without a title.
  full_name: >-
    (($name_word ! $honorific ! @not_names) | $initial{1,3})
    ($initial{1,2} | $given_name | ($name_word ! $plain_word ! @not_names))?
    ("(" $given_name ")")? $surname (,? (Jr | Sr | II | III))?
  titled_name: ($honorific .?){1,2} ($full_name | $surname)
  email: /[\w.+'-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,5}\.[A-Za-z]{2,12}\b/
  phone: >-
    /(?<![\dA-Z$£€.,\/-])(?:\+ ?\d{1,3}[ .-]{0,2}|1[ .-]{0,3})?(?:\(\d{3}\)[ .-]{0,2}|\d{3} ?[ .\/–·•-] ?)\d{3} ?[ .–·•-]? ?\d{4}(?!\d)/
    | /(?<![\dA-Z$£€.,\/-])(?:\(?\+ ?\d{1,3}\)?[ .-]?(?:\( ?\d{1,4} ?\)[ .-]?)?|\(0\d{1,4}\)[ .-]?|0(?=\d))\d(?:[ .\/-]?\d){6,11}(?![\d\/])/
    | /\b1[ .-]?8(\d)\1[ .-](?=[A-Z\d-]{0,7}[A-Z]{3})[A-Z\d]{2,4}[.-]?[A-Z\d]{3,6}\b/

prototypes:
  plain_name:  # where no list of typical names vouches for it
    extends: name
    evidence:
      the main heading: {fact: h1, precision: 0.15}
      leads the page's title: {fact: leads_title, precision: 0.08}
      a row's link: {fact: [row, link], precision: 0.12}
      a row's heading: {fact: [row, heading], precision: 0.06}
      a remark in brackets: {regex: '^\([^()]*\)$', precision: 0.0005}
      labelled as something else: {fact: other_label, precision: 0.002}
      any text of a page: {fact: page, precision: 0.01}
      the row's longest link: {fact: longest_link, precision: 0.02}
      each row has its own link: {degree: own_links, precision: 0.02}
      the main heading, as in the page's title: {fact: [h1, in_title], precision: 0.025}
      a heading, as in the page's title: {fact: [heading, in_title], precision: 0.02}
      a piece of the main heading: {fact: [h1, part], precision: 0.004}
      a piece of a heading: {fact: [heading, part], precision: 0.005}
      without its remark in brackets: {fact: [in_title, comma_part], precision: 0.01}
      a piece of a text in full: {fact: [uncut, part], precision: 0.001}
      a code: {regex: '^(?=\S*\d{3})[\dA-Z/-]{6,}$', precision: 0.001}
      cut short on its own page: {fact: page, regex: '(?:\.\.\.|…)$', precision: 0.001}
      stated twice: {fact: [page, restated], precision: 0.014}
      differs between samples: {fact: [page, varied], precision: 0.025}
      like the site's name: {fact: site_like, precision: 0.002}
      a logo's description: {fact: [attribute, top], precision: 0.003}
      starts in lower case: {fact: lower_case, precision: 0.004}
      very short: {width: [0, 3], precision: 0.003}
      a web address: {fact: web_address, precision: 0.0001}
      labelled in unknown words: {fact: unknown_label, precision: 0.006}
      ends with a link: {fact: ends_with_link, precision: 0.005}
      ends in a count: {regex: '\(\d{1,3}\)$', precision: 0.002}

  plain_value:  # a short value in a layout
    extends: detail_value
    separator: '\s*[,;](?! (?:Jr|Sr|II|III|Inc|Ltd|LLC)\b)\s+|\s+[/|·•]\s+|(?<=[^\W\d]{3})[/|,](?=[^\W\d]{3})|[，、；]'
    evidence:
      any text of a page: {fact: page, precision: 0.01}
      has a label of its own: {fact: own_label, precision: 0.01}
      has just its label: {fact: whole_label, precision: 0.04}
      firmly labelled: {fact: [own_label, firm_label], precision: 0.02}
      labelled, far from the name: {fact: [whole_label, far], precision: 0.015}
      labelled, in a run of links: {fact: [whole_label, menu], precision: 0.03}
      labelled, in a long run of links: {fact: [whole_label, firm_label, long_menu], precision: 0.05}
      labelled, and cut at a comma: {fact: [own_label, comma_part], precision: 0.008}
      one of several like it: {fact: among_likes, precision: 0.001}
      after another like it: {fact: after_like, precision: 0.003}
      labelled in unknown words: {fact: unknown_label, precision: 0.006}
      named so by the markup: {fact: own_markup, precision: 0.015}
      named so in the declared data: {fact: [own_markup, declared], precision: 0.1}
      looks like the field: {fact: own_shape, precision: 0.025}
      looks like it, near the name: {fact: [own_shape, near_name], precision: 0.015}
      looks like it, in the page's title: {fact: [own_shape, in_title], precision: 0.015}
      differs between samples: {fact: varied, precision: 0.018}
      the same on every page: {fact: [page, constant], precision: 0.005}
      the same in every row: {fact: [row, constant], precision: 0.006}
      a label's remark in brackets: {fact: [own_label, bracketed], precision: 0.0005}
      starts with its label: {fact: opens_with_label, precision: 0.002}
      cut off after its label: {fact: [own_label, part], precision: 0.01}
      the rest of a fixed phrase: {fact: [own_label, part, constant], precision: 0.0005}
      the rest of a phrase: {fact: [own_label, part, lower_case], precision: 0.001}
      the rest of a link's words: {fact: [own_label, part, link], precision: 0.002}
      the rest of a heading: {fact: [own_label, part, heading], precision: 0.004}
      three things in a row: {regex: ' [/-] .* [/-] ', precision: 0.002}
      labelled, among other records: {fact: [own_label, related], precision: 0.001}
      a word of its label: {fact: label_word, precision: 0.06}
      a piece of a list: {fact: fragment, precision: 0.008}
      a heading: {fact: heading, precision: 0.006}
      a link: {fact: link, precision: 0.01}
      long: {width: [90, 9999], precision: 0.002}
      goes on to another label: {regex: '\d.* [^\W\d]+[:：] ?\S', precision: 0.001}
      a field of a form: {regex: '\*$', precision: 0.002}
      ends with a button's words: {fact: ends_with_link, precision: 0.004}
      labelled as something else: {fact: other_label, precision: 0.001}
      several elements: {fact: composite, precision: 0.002}
      a link's tooltip: {fact: [attribute, link], precision: 0.001}
      a typed value near the name: {fact: [typed, near_name], precision: 0.025}
      a typed value that is picked out: {fact: [typed, span], precision: 0.01}
      a typed value in a row: {fact: [typed, row], precision: 0.02}

  typed_value:
    evidence:
      of its type: {fact: typed, precision: 0.08}

  mention:  # a candidate in the lattice
    evidence:
      no word: {regex: '^[\W_]*$', precision: 0}
      itself a label: {fact: is_label, precision: 0.003}
      named elsewhere: {degree: restated, precision: 0.3}
      named otherwise elsewhere: {degree: aliased, precision: 0.1}
      another field elsewhere: {degree: contested, precision: 0.002}
      formatted like others: {degree: formatted, precision: 0.6}
      the CRF finds it: {degree: crf, precision: 0.3}
      the CRF doubts it: {degree: crf_doubt, precision: 0.002}
      the HMM finds it: {degree: hmm, precision: 0.03}
      the HMM passes it by: {degree: hmm_doubt, precision: 0.008}
      the start of a longer one: {fact: cut_end, precision: 0.003}
      the end of a longer one: {fact: cut_start, precision: 0.003}
      outside its pattern: {fact: unforeseen, precision: 0.005}
      a stronger one differs: {degree: rivalled, precision: 0.01}

  instance:  # that some mentions are one record. A record costs its prior, and each member pays that back.
    prior: 0.12
    evidence:
      each member: {degree: members, precision: 0.5}
      part of a run of siblings: {fact: open_ended, precision: 0.11}
      torn from a line or sentence: {fact: torn, precision: 0.04}
      joins two rows: {fact: joins_rows, precision: 0}
      joins the page's frame to its content: {fact: across_zones, precision: 0.1}
      a field comes round again: {fact: comes_round, precision: 0.04}
      the name comes late: {fact: late_name, precision: 0.06}
      starts as the next one does: {fact: periodic, precision: 0.13}
      far apart: {degree: spread, precision: 0.005}

  image:
    extends: placed
    type: image
    schema: image
    evidence:
      a picture: {fact: image, precision: 0.03}
      declared: {declared: '^\w+\.image(?:\.url|\.contentUrl)?$', precision: 0.5}
      the picture to share: {declared: '^meta\.(?:og|twitter):image(?::url|:secure_url|:src)?$|^link\.image_src$', precision: 0.6}
      large: {fact: large_image, precision: 0.05}
      small: {fact: small_image, precision: 0.0005}
      a strip: {fact: strip_image, precision: 0.0002}
      several times on the page: {fact: repeated_image, precision: 0.002}
      described as the page is titled: {fact: titled_image, precision: 0.2}
      described as its neighbour is named: {fact: captioned_image, precision: 0.06}
      a photograph's format: {regex: '(?i)\.(?:jpe?g|webp|avif)\b', precision: 0.025}
      a drawing's format: {regex: '(?i)\.(?:gif|svg|ico)\b', precision: 0.001}
      filed as decoration: {regex: '(?i)logo|banner|icon|sprite|badge|button|spacer|pixel|placeholder|loading|rating|stars?\b|flag|payment|/ads?/', precision: 0.00002}
      named decoration: {hint: 'logo|banner|\bicon|badge|avatar|promo|advert|\bad\b|rating|\bflag|payment', precision: 0.0001}
      named the main picture: {hint: '\bmain|primary|gallery|zoom|photo|product|cover', precision: 0.04}
      in a row: {fact: row, precision: 0.3}
      beside the name: {fact: near_name, precision: 0.025}
      far from the name: {fact: far, precision: 0.004}
      the same everywhere: {fact: constant, precision: 0.00001}
      missing from other samples: {degree: absent, precision: 0.001}
      the classifier wants it: {fact: wanted_image, precision: 0.6}
      the classifier rejects it: {fact: unwanted_image, precision: 0.0001}
      a link: {fact: [address, link_target], precision: 0.00001}

  plain_detail:  # for a class that has no lists of typical names and phrases to know its pages by
    extends: detail
    evidence:
      shows no sign of the kind: null
      has other fields: {degree: fields, precision: 0.5}
      any page: {fact: page, precision: 0.0025}
      has labelled values: {degree: labels, precision: 0.03}
      has pairs of label and value: {degree: pairs, precision: 0.015}

  plain_listing:
    extends: listing
    evidence:
      rows have other fields: {degree: fields, precision: 0.95}
      beside the name that the page is titled for: {degree: beside_name, precision: 0.006}
      beside that record's fields: {degree: beside_fields, precision: 0.0005}
      rows have several texts: {degree: columns, precision: 0.02}
      short names: {degree: short_names, precision: 0.004}
      names are labels: {degree: label_names, precision: 0.001}
      a pager follows: {degree: paged, precision: 0.03}
      in an aside: {degree: aside, precision: 0.003}
