# People and organisations with their addresses, on any page: a contact page, a footer, a staff list.
version: 1
method: lattice

patterns:
  break: ',? <line> | , | "|" | "-" | – | • | · | "*" | <gap> | .'
  capital: (<Cap> | <UPPER> | <initial>)

  house: /\b\d{1,6}(?:-\d{1,5}|-?[A-Za-z]| 1\/2)?\b/ | (one | two | three) & <Cap>
  ordinal: /\b\d{1,3} ?(?:st|nd|rd|th)\b/i | first | second | third | fourth | fifth | sixth | ground
  direction: '@street_words.directions .? | <initial> . <initial> .?'
  street_word: $capital (~ ("'" | ’) ~ <word>)? (~ .)? | $ordinal | of | the | de | la | del
  unit: >-
    (@street_words.units .? "#"? | "#") (<number> | <initial>) (~ ("-"? ~ (<number> | <initial>))){0,2}
    | $ordinal (floor | fl | flr)
  box: (p .? o .? | po | post office | gpo)? box "#"? <number>
  road: >-
    $house "-"? $street_word{1,4} @street_words.kinds (~ .? $direction)? | $house $direction? broadway
    | $house $street_word{0,3} (highway | hwy .? | route | rte .? | rt .? | road | fm | interstate) "-"? <number> $direction?
  foreign_road: >-
    /\b[^\W\d][\w-]+ ?(?:[Ss]tra(?:ß|ss)e|[Ss]tr\.|[Ww]eg|[Pp]latz|[Aa]llee|gasse|straat|laan|gatan|vej) \d{1,4}[a-z]?\b/
    | $house ,? (rue | avenue | boulevard | chemin | place) (de | du | des | la | l "'" | d "'"){0,2} $capital{1,3}
    | (via | viale | calle | avenida | rua | ul . | ulica) $street_word{1,4} ,? <number>
  unit_after: (.? (, | "-" | "|")? <line>? ($unit | $box)){1,2}
  loose_road: $house $street_word{1,4} $unit_after? (?= $break? $town $break? $region)
  street: (($unit (, | "-")? <line>?)? ($road | $foreign_road) | $box | unit $road) $unit_after? | $loose_road

  zip: '/\b\d{5}(?: ?- ?\d{4})?\b/'
  lettered_code: /\b[A-Z]\d[A-Z][ -]?\d[A-Z]\d\b|\b[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}\b/
  code: $zip | $lettered_code
  region: '@region_codes | @places.regions & $capital <any>* | (<Cap> & /[A-Z][a-z]{1,4}/) (?= .? ,? $zip) ! @places.cities'
  country: '@places.countries & $capital <any>* | U . S . A | USA'
  town_word: $capital (~ ("'" | "-") ~ <word>)? | (st | ft | mt) .
  town: $town_word{1,3}
  known_town: $town & @places.cities
  after_town: $break? $region .? $break? ($country $break?)? ($code | /\b\d{4}\b/)

  org_word: ($capital | /\b[a-z]+[A-Z]\w+/) (~ ("'" | ’ | "-" | .) ~ <word> | ~ <number>)? (~ . (?<= <initial> .))?
  org_name: (the & <Cap>)? $org_word ((of | and | "&" | for | of the | at | "+")? $org_word){0,5}
  legal_form: '@company_forms ! /[A-Z]{2}/ ! <any>* . | LP | PC | PA | AG'
  organization: $org_name (,? $legal_form)?
  year: /\b(?:19|20)\d\d\b/
  copyright: (© | � | copyright | "(c)" | copyrighted){1,2} ,? ($year (("-" | – | ,) ($year | present))? $year?)? (© | copyright)? (. | , | "-" | by | "|")?

  person: $full_name | $titled_name
  role_word: $capital ! @not_names | @roles | sales | office | service | services | program | project | research | engineering
  one_role: >-
    (@roles.ranks .? | $role_word){0,3} @roles.heads
    ((of | for | , | "-") $role_word ((and | "&")? $role_word){0,2})?
  role: $one_role (("/" | "&" | and | ,) $one_role)?
  number: $phone (,? (x | ext | extension) .? ":"? <number>)?
  label_end: (number | no | "#")? .? (":" | "-" | ")")? <line>?

prototypes:
  part:
    extends: mention
    evidence:
      hidden: {fact: hidden, precision: 0.007}

  number:
    extends: part
    cardinality: 0..4
    must_match: '^[(+\d](?:.*\d){2}'
    find: $number
    evidence:
      a date: {regex: '^\d\d?[./-]\d\d?[./-]\d{2,4}$', precision: 0}
      the start of a longer one: {fact: cut_end, precision: 0.0005}
      the end of a longer one: {fact: cut_start, precision: 0.00001}
      another kind of number: {before: '@contact_labels.other $label_end', precision: 0.00002}
      outside its pattern: {fact: unforeseen, precision: 0.0005}
      another field elsewhere: {degree: contested, precision: 0.008}
      named elsewhere: {degree: restated, precision: 0.02}

classes:
  Contact:
    fields:
      person:
        extends: part
        role: name
        schema: name
        alias: last_word
        find: $person
        must_match: '^[^@\d]+$'
        evidence:
          titled: {pattern: '$titled_name', precision: 0.15}
          a known given name: {pattern: '($honorific .?)* $initial? $given_name <any>+', precision: 0.2}
          a known surname: {pattern: '<any>+ @surnames', precision: 0.04}
          has an initial: {pattern: '<any>+ $initial <any>+', precision: 0.03}
          starts with a plain word: {pattern: '($plain_word ! $given_name ! $honorific ! <initial>) <any>*', precision: 0.0005}
          starts with a word that is also a name: {pattern: '($plain_word & $given_name ! <initial>) <any>*', precision: 0.004}
          ends with a plain word: {pattern: '<any>* ($plain_word ! @surnames)', precision: 0.001}
          no plain word: {pattern: '(<any> ! $plain_word | <initial> | $honorific)+', precision: 0.02}
          a place: {pattern: '@places', precision: 0.0003}
          in an address: {inside: '$street', precision: 0.00005}
          before a region: {after: '$after_town', precision: 0.0002}
          a town and its region: {pattern: '$known_town $region', precision: 0.0002}
          names an organisation: {after: '("&" $capital)? (@company_words | ,? $legal_form | @street_words.kinds)', precision: 0.001}
          runs on: {after: '(?! <edge>) ($capital ! @roles ! @not_names)', precision: 0.002}
          continues a name: {before: '($capital ! @roles ! @not_names) (?! <edge>)', precision: 0.002}
          stands alone: {pattern: '<edge> <any>+ <edge>', precision: 0.02}
          before a role: {after: '(, <any>{1,3})? ($break | "(" | is | is the | is our | is a)? $role', precision: 0.15}
          after a role: {before: '$role (":" | $break)?', precision: 0.03}
          before a number or address: {after: '($break | at | on | or write to | "(")? ((@contact_labels.phone | e? "-"? mail) $label_end)? ($phone | $email)', precision: 0.1}
          labelled: {label: contact_labels.person, pattern: $person, precision: 0.3}
          introduced: {before: '(contact | attn | attention | ask for | name | call | email | speak to | handled by | run by | led by | write to) ":"?', precision: 0.15}
          declared: {declared: 'Person\.name$|\.(?:employee|founder|member)\.name$', precision: 0.9}
          named so: {hint: '\bfn\b|\bname\b|author|person|staff|member', precision: 0.02}
          in navigation: {fact: navigation, precision: 0.003}
          named elsewhere: {degree: restated, precision: 0.02}
          named otherwise elsewhere: {degree: aliased, precision: 0.02}
          formatted like others: {degree: formatted, precision: 0.3}
          the start of a longer one: {fact: cut_end, precision: 0.006}

      role:
        extends: part
        schema: jobTitle
        find: $role
        must_match: '^(?!.*(?:@|\d{3}))'
        evidence:
          shaped like a role: {pattern: '$role', precision: 0.015}
          in lower case: {regex: '^[a-z]', precision: 0.002}
          after a person: {before: '<found person> (, <any>{1,3})? ($break | "(" | ":")?', precision: 0.75}
          before a person: {after: '(":" | $break)? <found person>', precision: 0.5}
          stands alone: {pattern: '<edge> <any>+ (<edge> | ":")', precision: 0.04}
          declared: {declared: '\.jobTitle$', precision: 0.9}
          named so: {hint: '\brole|position|job title|designation', precision: 0.1}
          labelled: {label: contact_labels.role, contains: '@roles', precision: 0.75}
          what a person is: {before: '<found person> (is | was) (our | the | a | an)', precision: 0.6}
          itself a label: null
          one of ours: {before: 'our | the company "''" s', precision: 0.03}
          the start of a longer one: {fact: cut_end, precision: 0.006}
          holds a person: {contains: '<found person>', precision: 0.0001}
          in navigation: {fact: navigation, precision: 0.001}
          named elsewhere: {degree: restated, precision: 0.02}
          formatted like others: {degree: formatted, precision: 0.15}
          outside its pattern: {fact: unforeseen, precision: 0.006}

      organization:
        extends: part
        role: owner
        schema: worksFor
        alias: first_word
        find: $organization
        must_match: '^[^@]+$'
        evidence:
          any name: {pattern: '<any>+', precision: 0.004}
          has a legal form: {pattern: '<any>+ $legal_form', precision: 0.6}
          ends as organisations do: {pattern: '<any>+ @company_words', precision: 0.025}
          holds the copyright: {before: '$copyright', after: '<edge> | <sign> | all | $year | <lower>', precision: 0.85}
          before the copyright: {after: '(. | , | "-" | "|")? (© | all rights reserved)', precision: 0.3}
          above an address: {after: '.? $break? <found street>', precision: 0.12}
          like the host name: {fact: like_domain, precision: 0.5}
          the site's name: {fact: site_name, precision: 0.2}
          a part of the page's title: {fact: title_part, precision: 0.04}
          in the page's title: {fact: in_title, precision: 0.025}
          named often: {fact: frequent, precision: 0.03}
          named often and in the title: {fact: [frequent, in_title], precision: 0.04}
          heads an address: {pattern: '<start> <any>+ .?', after: '<line> <found street>', precision: 0.15}
          welcomes: {before: 'welcome to the? | about | contact | at', precision: 0.025}
          is described: {after: 'is (a | an | the | one) | was (founded | established) | provides | offers | specializes | has been', precision: 0.05}
          stands alone: {pattern: '<edge> <any>+ .? <edge>', precision: 0.015}
          declared: {declared: '(?:Organization|Business|Corporation|Store)\.(?:legalN|n)ame$|\.worksFor(?:\.name)?$', precision: 0.9}
          named so: {hint: '\borg\b|company name|organi[sz]ation', precision: 0.05}
          starts with a word of the interface: {pattern: '(contact | about | welcome | home | copyright | all | call | at | our | visit | email | privacy | terms | site | web | thank | why | follow | for | if | find | learn | join | by) <any>*', precision: 0.00005}
          a word of the interface: {is: interface, precision: 0.00005}
          one plain word: {pattern: '$plain_word | <initial>', precision: 0.001}
          only a kind of organisation: {pattern: 'the? (@company_words | $legal_form)', precision: 0.0001}
          a place: {pattern: '@places ,? $region?', precision: 0.0003}
          a department: {pattern: '<any>* (office | offices | headquarters | address | department | information | location | locations | us | hours | support | reserved)', precision: 0.0005}
          the maker of the site: {before: '(powered | designed | design | developed | hosted | hosting | website | site | theme | created | built) (by | ":")', precision: 0.002}
          in an address: {inside: '$street', precision: 0.0001}
          in an e-mail or web address: {inside: '$email | /www\.\S+|https?:\S+/', precision: 0}
          named elsewhere: {degree: restated, precision: 0.12}
          named otherwise elsewhere: {degree: aliased, precision: 0.05}
          formatted like others: {degree: formatted, precision: 0.1}
          the start of a longer one: {fact: cut_end, precision: 0.001}
          the end of a longer one: {fact: cut_start, precision: 0.002}

      street:
        extends: part
        schema: streetAddress
        find: $street
        evidence:
          shaped like a street: {pattern: '$street', precision: 0.12}
          of a usual kind: {contains: '$house $street_word{1,4} (street | st | road | rd | avenue | ave | boulevard | blvd | drive | dr | lane | highway | hwy | parkway | pkwy) | $box', precision: 0.12}
          before a town: {after: '.? $break? ($known_town | $town $after_town | $town $break? $lettered_code | <number> $known_town)', precision: 0.5}
          labelled: {before: '(address | located at | visit us at | location) ":"? <line>?', precision: 0.06}
          opens its line: {before: '<edge>', precision: 0.02}
          continues a number: {before: '<number> ("-" | . | ":" | ,) ~ | ©', precision: 0.0002}
          declared: {declared: '\.streetAddress$', precision: 0.95}
          named so: {hint: 'street', precision: 0.1}
          opens with a suite's number: {before: '@street_words.units', precision: 0.002}
          takes in the town: {after: '.? $break? $region .? $break? $code', precision: 0.0005}
          named elsewhere: {degree: restated, precision: 0.03}
          formatted like others: {degree: formatted, precision: 0.05}
          the start of a longer one: {fact: cut_end, precision: 0.0005}
          the end of a longer one: {fact: cut_start, precision: 0.001}

      city:
        extends: part
        role: place
        schema: addressLocality
        find: $known_town | $town (?= $after_town | $break? $lettered_code | , $region) | (?<= $street .? $break? <number>?) $town
        evidence:
          a known town: {pattern: '$known_town', precision: 0.15}
          where it is or serves: {pattern: '$known_town ! $given_name', before: '(located | based | headquartered | office | offices | serving) in?', precision: 0.08}
          before a region and code: {after: '$after_town', precision: 0.7}
          before a region: {after: '(, | (?= @region_codes)) $region (<edge> | <sign> | <lower>)', precision: 0.15}
          before a code: {after: '($break $town)? $break? $lettered_code', precision: 0.15}
          after a street: {before: '<found street> .? $break? <number>?', precision: 0.25}
          a region: {pattern: '@region_codes | $country', precision: 0.0005}
          a label: {pattern: '(@contact_labels.phone | @contact_labels.fax | @street_words.units | email) <any>*', precision: 0.00005}
          takes in the street: {pattern: '(@street_words.kinds | @street_words.directions | <initial>) <any>+ ! $known_town', precision: 0.0005}
          takes in the region: {pattern: '<any>+ @region_codes', precision: 0.0001}
          in a street's name: {inside: '$road', precision: 0.0005}
          declared: {declared: '\.addressLocality$', precision: 0.95}
          named so: {hint: 'locality|\bcity', precision: 0.1}
          named elsewhere: {degree: restated, precision: 0.02}
          formatted like others: {degree: formatted, precision: 0.05}
          the end of a longer one: {fact: cut_start, precision: 0.005}
          the end of a longer town: {inside: '$known_town', precision: 0.001}

      region:
        extends: part
        schema: addressRegion
        find: $region ! <any>+ .
        evidence:
          a known region: {pattern: '@region_codes | @places.regions', precision: 0.03}
          after a town: {before: '<found city> $break?', precision: 0.75}
          before a code: {after: '.? $break? ($country $break?)? $code', precision: 0.4}
          before a region: {after: '$after_town', precision: 0.0005}
          in a street: {inside: '<found street> <any>?', precision: 0.0005}
          declared: {declared: '\.addressRegion$', precision: 0.95}
          named so: {hint: 'region|\bstate\b', precision: 0.05}
          named elsewhere: {degree: restated, precision: 0.02}
          formatted like others: {degree: formatted, precision: 0.05}

      postcode:
        extends: part
        schema: postalCode
        find: $code | /\b\d{4,6}\b|\b\d{3} \d\d\b|\b\d\d-\d{3}\b/
        evidence:
          has letters: {pattern: '$lettered_code', precision: 0.6}
          five digits: {pattern: '$zip', precision: 0.04}
          after a region: {before: '$region .? $break? ($country $break?)?', pattern: '$code', precision: 0.8}
          after a town: {before: '<found city> $break? (<found region> $break?)?', precision: 0.5}
          between street and town: {before: '<found street> $break', after: '$known_town', precision: 0.8}
          a year: {pattern: '$year', precision: 0.004}
          part of a number: {inside: '$phone | $road | $unit', precision: 0.00005}
          declared: {declared: '\.postalCode$', precision: 0.95}
          named so: {hint: 'postal|\bzip|postcode', precision: 0.3}
          named elsewhere: {degree: restated, precision: 0.05}
          formatted like others: {degree: formatted, precision: 0.05}
          the start of a longer one: {fact: cut_end, precision: 0.0001}
          the end of a longer one: {fact: cut_start, precision: 0.0001}

      country:
        extends: part
        schema: addressCountry
        find: $country | US | UK
        evidence:
          a known country: {pattern: '$country | US | UK', precision: 0.05}
          ends an address: {before: '(<found postcode> | <found region> | <found city>) .? $break?', precision: 0.6}
          declared: {declared: '\.addressCountry(?:\.name)?$', precision: 0.95}
          named so: {hint: 'country', precision: 0.05}
          runs on: {after: '(?! <edge>) <word> ! @contact_labels.phone ! @contact_labels.fax', precision: 0.002}
          named elsewhere: {degree: restated, precision: 0.02}
          formatted like others: {degree: formatted, precision: 0.03}

      phone:
        extends: number
        schema: telephone
        links: 'tel:([+\d][\d ().-]{5,})'
        find: $number | (?<= @contact_labels.phone $label_end) /\+?\(?\d[\d ().-]{5,16}\d/
        evidence:
          shaped like a number: {pattern: '$number', precision: 0.8}
          labelled: {before: '(@contact_labels.phone | p | t | m | o | c) $label_end', precision: 0.7}
          a link to call: {regex: '^tel:', precision: 0.7}
          labelled a fax: {before: '(@contact_labels.fax | f) $label_end', precision: 0.000001}
          followed by fax: {after: '("(" | "-")? (fax | f ")") (?! $label_end $phone)', precision: 0.00001}
          declared: {declared: '\.telephone$', precision: 0.9}

      fax:
        extends: number
        schema: faxNumber
        find: $number | (?<= @contact_labels.fax $label_end) /\+?\(?\d[\d ().-]{5,16}\d/
        evidence:
          labelled: {before: '(@contact_labels.fax | f) $label_end', precision: 0.98}
          followed by fax: {after: '("(" | "-")? (fax | f ")") (?! $label_end $phone)', precision: 0.95}
          in its column: {label: contact_labels.fax, precision: 0.9}
          named so: {hint: '\bfax', precision: 0.9}
          by its icon: {icon: '\bfax|print', precision: 0.9}
          declared: {declared: '\.faxNumber$', precision: 0.99}
          formatted like others: {degree: formatted, precision: 0.05}

      email:
        extends: part
        label: E-mail
        schema: email
        cardinality: 0..3
        find: $email
        must_match: '^\S+@\S+$'
        links: 'mailto: ?([^?,;\s]+@[^?,;\s]+)'
        evidence:
          an address: {pattern: '$email', precision: 0.95}
          a link to write: {regex: '^mailto:', precision: 0.7}
          an example: {regex: '(?i)^(?:you|your\w*|name|user)@|@(?:domain|yourdomain|email)\.com$|\.(?:png|jpe?g|gif)$', precision: 0.00001}
          outside its pattern: {fact: unforeseen, precision: 0}
