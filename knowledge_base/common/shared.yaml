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

  plain_value:  # a short value in a layout
    extends: detail_value
    evidence:
      labelled as something else: {fact: other_label, precision: 0.001}
      several elements: {fact: composite, precision: 0.002}
      a link's tooltip: {fact: [attribute, link], precision: 0.001}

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

  plain_listing:
    extends: listing
    evidence:
      rows have other fields: {degree: fields, precision: 0.95}
