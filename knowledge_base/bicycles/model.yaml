# Offers of bicycles: in shops' templates, and in tables and prose that follow none.
version: 1
extends: products
method: both

patterns:
  year: /\b(?:19[6-9]|20[0-4])\d\b/ (?! ~ (. | ,) ~ <number>) ! (?<= /[$£€]/) <any>
  inches: '(/"|”|″/ | inch | inches | ~ in | zoll)'
  wheel: /\b(?:12|16|20|24|26|27[.,]5|28|29)\b/ "-"? $inches | /\b(?:700 ?c|650 ?b|29er)\b/i
  frame_size: /\b[3-6]\d(?:[.,]5)? ?cm\b/i | /\b(?:1[3-9]|2[0-3])(?:\.5)?\b/ "-"? $inches | (?<= size ":"?) $lettered_size
  lettered_size: /\b(?:X{0,2}[SL]|M|M\/L|S\/M)\b/ | (extra "-"?)? (small | large) | medium
  gears: /\b[1-3]?\d\b/ (?= "-"? (speed | speeds | spd | gears | gang | gänge | vitesses))
  colour: '@colours.shades? @colours.plain (("/" | and | "&") @colours.shades? @colours.plain)?'
  model_word: >-
    (<Cap> | <UPPER> | <initial> | /\d{1,4}(?:\.\d)?/ (?! "-"? (speed | cm | kg | $inches | "%" | ~ , ~ <number>)))
    (~ ("-"? ~ (<word> | <number>) | "+")){0,2} ! $year ! @colours ! @labels ! @buying ! @currencies ! <price>
  model_name: (@bicycle_brands & (<Cap> | <UPPER>) <any>*) $model_word{1,5}

prototypes:
  feature:
    extends: [particular, mention]
    evidence:
      inside the body: {fact: in_body, precision: 0.008}
      inside a sentence: null
      part of a text: null
      cut at a comma: null
      already another field: {fact: taken, precision: 0.005}
      outside its pattern: {fact: unforeseen, precision: 0.002}
      named elsewhere: {degree: restated, precision: 0.012}

classes:
  Bicycle:
    extends: Product

    fields:
      name:
        extends: mention
        cardinality: 1
        find: $model_name
        alias: first_word
        evidence:
          a make and a model: {pattern: $model_name, precision: 0.6}
          in the lattice: {fact: lattice, pattern: $model_name, precision: 0.3}
          named elsewhere: {degree: restated, precision: 0.012}
          the start of a longer one: {fact: cut_end, precision: 0.0005}
          formatted like others: {degree: formatted, precision: 0.85}

      brand:
        extends: mention
        type: term
        words: bicycle_brands
        derived_from: [name]
        evidence:
          a known make: {is: bicycle_brands, precision: 0.05}
          the start of a name: {inside: $model_name, precision: 0.0001}

      price:
        extends: mention
        evidence:
          any money in the lattice: {fact: lattice, precision: 0.3}
          called the old price: {before: '@labels.old_price ":"? | (reduced | down) from? | instead of | cost | new for | paid', precision: 0.00005}
          called other money: {before: '@labels.other_money (":" | is | costs | from | of)?', precision: 0.0005}
          inside a sentence: null
          too little for a bicycle: {range: [0, 25], precision: 0.0002}
          named elsewhere: null

      old_price:
        extends: mention
        evidence:
          called so: {before: '@labels.old_price ":"? | (reduced | down) from? | instead of | cost | new for | paid', precision: 0.85}
          inside a sentence: null
          struck out in the lattice: {fact: lattice, pattern: '(<in del> | <in s> | <in strike>)+', precision: 0.1}
          named elsewhere: null

      kind:
        extends: feature
        type: choice
        words: kinds
        schema: category
        evidence:
          a kind: {covered_by: kinds, precision: 0.1}
          labelled: {label: labels.kind, precision: 0.5}
          said of the bicycle: {pattern: '@kinds', after: 'bike | bicycle | <sign> | <edge> | with | in', before: 'a | an | , | speed | @frames | @colours', precision: 0.3}
          named in full: {regex: '(?i)bike$|hardtail', precision: 0.2}

      frame:
        extends: feature
        type: choice
        words: frames
        schema: material
        evidence:
          a material: {covered_by: frames, precision: 0.5}
          labelled: {label: labels.frame, precision: 0.5}
          of the frame: {after: '"-"? (frame | framed | frameset) | @kinds', precision: 0.3}
          what the frame is: {before: 'frame (is | in | of | made of)', precision: 0.3}
          of another part: {after: 'fork | forks | wheels | rims | seatpost | bars | handlebar | cranks | rack', precision: 0.00005}
          on its own: {before: '<edge> | , | ·', after: '<edge> | <sign>', precision: 0.05}

      size:
        extends: feature
        schema: size
        find: $frame_size
        must_match: '(?i)\d|\b(?:x*[sl]|m|small|medium|large|one size)\b'
        evidence:
          a frame's size: {pattern: $frame_size, precision: 0.7}
          in letters: {pattern: $lettered_size, precision: 0.1}
          labelled: {label: labels.size, precision: 0.7}
          of the frame: {after: frame, precision: 0.2}
          of the wheels: {after: 'wheel | wheels | tyres | tires', precision: 0.00005}

      wheel_size:
        extends: feature
        find: $wheel
        evidence:
          a wheel's size: {pattern: $wheel, precision: 0.6}
          labelled: {label: labels.wheels, precision: 0.7}
          of the wheels: {after: 'wheel | wheels', precision: 0.2}
          of the frame: {after: frame, precision: 0.0001}

      colour:
        extends: feature
        schema: color
        find: $colour
        must_match: '^\D+$'
        evidence:
          a colour: {pattern: $colour, precision: 0.7}
          labelled: {label: labels.colour, precision: 0.7}
          of another part: {after: 'saddle | tape | grips | tyres | tires | friday | basket', precision: 0.00005}

      speeds:
        extends: feature
        type: number
        find: $gears
        must_match: '^\D*\d\d?\D*$'
        evidence:
          counted: {pattern: $gears, precision: 0.85}
          labelled: {label: labels.speeds, precision: 0.85}
          a usual number: {range: [1, 33], recall: 0.99, precision: 0.02}

      year:
        extends: feature
        type: number
        find: $year
        must_match: '\d{4}'
        evidence:
          a year: {pattern: $year, precision: 0.15}
          labelled: {label: labels.year, precision: 0.7}
          of a model: {after: '$model_name | model', precision: 0.4}
          after the name: {before: '$model_name ("(" | , | from | <line>)?', precision: 0.4}
          on its own: {before: '<edge> | , | ·', after: '<edge> | , | · | .', precision: 0.1}
          of a copyright or a date: {before: '© | copyright | since | established | <date> | in', precision: 0.0001}
          in a date: {inside: <date>, precision: 0.0001}
          no year: {range: [0, 1900], precision: 0}

      weight:
        extends: feature
        schema: weight
        find: /\b\d{1,2}(?:[.,]\d{1,2})? ?(?:kg|lbs?)\b/i
        evidence:
          a weight: {regex: '(?i)^\d{1,2}(?:[.,]\d{1,2})? ?(?:kg|lbs?)$', precision: 0.7}
          labelled: {label: labels.weight, precision: 0.5}
          a load: {before: '(load | limit | max | maximum | up to | carries) <any>{0,2}', precision: 0.00005}
