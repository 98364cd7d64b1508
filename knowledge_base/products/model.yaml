# Offers in shops and classified adverts: a product's own page, or a list of them.
version: 1

patterns:
  code: /(?<![\w\/.-])(?=[\w\/.-]{0,30}\d)[A-Za-z\d][A-Za-z\d_\/.-]{1,30}[A-Za-z\d](?!\w)/ | /\d{4,20}/

prototypes:
  particular:
    extends: plain_value
    evidence:
      a label: {is: labels, precision: 0.0002}
      a button or heading: {is: [buying, related], precision: 0.0002}
      # These stand in for evidence that a short model lacks, and that the fields below weigh themselves.
      has a label of its own: null
      a word of its label: null
      named so by the markup: null
      named so in the declared data: null
      looks like the field: null
      looks like it, near the name: null

  money:
    extends: particular
    type: price
    evidence:
      money: {fact: typed, precision: 0.1}
      other money: {near: labels.other_money, precision: 0.0003}
      named other money: {hint: 'ship|deliver|postage|\bsav(?:e|ing)|\bcart|basket|total|month|instal|credit|\bunit\b|convert|\btax|coupon', precision: 0.001}
      nothing: {range: [0, 0], precision: 0.00001}
      part of a text: {fact: part, precision: 0.008}
      several elements: {fact: composite, precision: 0.01}
      labelled as something else: {fact: other_label, precision: 0.005}

classes:
  Product:
    words:
      related: related
      action: buying
      labels: labels
      leads: bylines

    axioms:
      was dearer: $old_price gt $price

    layouts:
      detail:
        evidence:
          offers the action: {fact: action, precision: 0.15}
          any page: {fact: page, precision: 0.001}
          has a price: {fact: has_price, precision: 0.05}
      listing:  # the variants and the accessories on a product's own page have prices and pictures too
        evidence:
          rows have other fields: {degree: fields, precision: 0.7}
          beside that record's fields: {degree: beside_fields, precision: 0.0003}

    fields:
      name:
        extends: plain_name
        schema: name
        evidence:
          labelled: {label: labels.name, precision: 0.05}
          declared: {declared: '^Product\.name$', precision: 0.4}
          shared: {declared: '^meta\.og:title$', precision: 0.03}
          named a product's name: {hint: '(?:product|item|prod|article|goods) ?(?:title|name)', precision: 0.05}
          named something else: {hint: 'price|brand|author|categor|breadcrumb|descr|logo|\bcart|review', precision: 0.002}
          a label or heading: {is: [labels, buying, related, availabilities], precision: 0.0001}
          a byline: {regex: '^(?i:by|von):? ', precision: 0.0002}
          after a byline's word: {label: bylines, precision: 0.001}
          a price: {typed: price, precision: 0.002}

      brand:
        extends: particular
        role: owner
        schema: brand
        evidence:
          labelled: {label: labels.brand, precision: 0.85}
          declared: {declared: '^Product\.(?:brand|manufacturer)(?:\.name)?$|^meta\.(?:og|product):brand$|^Brand\.name$', precision: 0.9}
          named a brand: {hint: 'brand|manufactur|vendor|\bmake\b', precision: 0.15}
          links to a brand: {link: '(?i)brand|manufactur|/marke|/marque|/marca', precision: 0.04}
          in the page's title: {fact: in_title, precision: 0.04}
          named a brand and in the title: {hint: 'brand', fact: in_title, precision: 0.06}
          the site's name: {fact: site_name, precision: 0.0005}
          a number or address: {regex: '^[\W\d_]*$|^https?:', precision: 0.00001}
          long: {length: [35, 9999], precision: 0.0005}
          far from the name: {fact: far, precision: 0.007}

      price:
        extends: money
        schema: offers.price
        evidence:
          nearly every offer states one: {fact: [page, typed], precision: 0.03}
          labelled: {near: labels.price, precision: 0.06}
          declared: {declared: '^(?:Product\.offers|(?:Aggregate)?Offer|Product)(?:\.offers|\.priceSpecification)?\.(?:price|lowPrice)$', precision: 0.85}
          shared: {declared: '^meta\.(?:og|product):(?:sale_)?price(?::amount)?$', precision: 0.85}
          named a price: {hint: 'price|\bprc|preis|prix|prezzo|precio|\bcena', precision: 0.06}
          inside a price: {outer_hint: 'price|\bprc|preis|prix|prezzo|precio|\bcena', precision: 0.025}
          named the current price: {hint: '\b(?:sale|special|final|current|now|our|new|actual|main|offer)\b', precision: 0.025}
          labelled an old price: {near: labels.old_price, precision: 0.0002}
          named an old price: {hint: &old '\b(?:old|list|orig\w*|compare(?: at)?|before|previous|retail|market) ?pr(?:ice|c)|price (?:old|orig|before|compare|previous)|\b(?:was|rrp|msrp|strike\w*|crossed|line through)\b', precision: 0.0003}
          struck out: {pattern: '(<in del> | <in s> | <in strike>)+', precision: 0.00005}
          the same in every row: {fact: [row, constant], precision: 0.003}

      old_price:
        extends: money
        evidence:
          money: {fact: typed, precision: 0.015}
          labelled: {near: labels.old_price, precision: 0.6}
          named so: {hint: *old, precision: 0.4}
          struck out: {pattern: '(<in del> | <in s> | <in strike>)+', precision: 0.7}
          far from the name: {fact: far, precision: 0.0001}
          in an attribute: {fact: attribute, precision: 0.0005}
          missing from other samples: {degree: absent, precision: 0.008}

      sku:
        extends: particular
        role: id
        label: SKU
        schema: sku
        find: (?<= @labels.sku .? (":" | "：" | "#"){0,2}) $code
        evidence:
          nearly every offer has one: {fact: page, precision: 0.018}
          labelled: {label: labels.sku, precision: 0.7}
          labelled a model: {label: labels.model, precision: 0.2}
          labelled a barcode: {label: labels.barcode, precision: 0.06}
          declared: {declared: '^(?:Product|Offer)(?:\.offers)?\.sku$', precision: 0.85}
          declared an id: {declared: '^Product\.(?:productI[Dd]|identifier)$|^meta\.product:retailer_(?:item_id|part_no)$', precision: 0.5}
          declared a part number: {declared: '^Product\.mpn$', precision: 0.15}
          named so: {hint: '\bsku|(?:product|item|article|prod|catalog) ?(?:code|number|num|no|nr|ref)\b|\breference\b', precision: 0.15}
          named an id: {hint: '(?:product|item|article|prod|goods|listing) ?id\b', precision: 0.04}
          looks like a code: {regex: '^#?(?=[\w ./-]*\d)[\w./-]{3,40}$', precision: 0.06}
          spelled out in the address: {fact: in_url, precision: 0.06}
          a number that the address repeats: {fact: in_url, regex: '^\d{5,}$', precision: 0.05}
          named an id, and in the address: {hint: '(?:product|item|article|prod|goods|listing) ?id\b', fact: in_url, precision: 0.05}
          a file: {regex: '\.(?:jpe?g|png|gif|html?)$', precision: 0.00001}
          no code: {regex: '\S+ \S+ \S+ |^.{0,2}$|^\d+[.,]\d\d?\D?$|^https?:', precision: 0.0001}
          no digit: {regex: '^\D*$', precision: 0.002}
          far from the name: {fact: far, precision: 0.007}
          the same everywhere: {fact: constant, precision: 0.00001}
          repeats much: {degree: repeats, precision: 0.0001}

      availability:
        extends: particular
        type: choice
        words: availabilities
        schema: offers.availability
        evidence:
          says so: {covered_by: availabilities, precision: 0.33}
          says so among other words: {fact: typed, precision: 0.05}
          labelled: {label: labels.availability, precision: 0.3}
          declared: {declared: '\.availability$|^meta\.(?:og|product):availability$', precision: 0.95}
          named so: {hint: 'stock|availab', precision: 0.06}
          hidden: {fact: hidden, precision: 0.0003}
          a label: null
          a button or heading: null
          picked out of a text: {fact: span, precision: 0.002}
          says just that: {is: availabilities, precision: 0.03}
          only a button to buy: {is: buying, precision: 0.004}
          that button, on a control: {is: buying, fact: control, precision: 0.1}
          of a picture or an option: {regex: '(?i)image|photo|picture|video|size|colou?r|delivery|shipping', precision: 0.001}
          long: {width: [45, 9999], precision: 0.002}
          the same on every page: null
          a word of the interface: null

      image:
        extends: image

      url:
        extends: link
        label: URL
