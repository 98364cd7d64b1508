# Announcements of talks, as plain text or pages. Each is one record.
version: 1
method: lattice

patterns:
  clock: >-
    /(?<![\d:.$])(?:[01]?\d|2[0-3])(?:[:.][0-5]\d(?![\d:]))?(?: {0,2}(?:[ap]\.? ?m|noon|o'clock)\b)/i
    | /(?<![\d:.$])(?:[01]?\d|2[0-3]):[0-5]\d(?![\d:])/
    | noon | midday
  hour: /\b(?:1[0-2]|[1-9])\b/
  until: '"-"{1,2} | – | to | until | till | til | through'
  time: $clock | (?<! (":" | . | "/" | "-") ~) $hour (?= $until $clock)
  aside: refreshments | reception | coffee | cookies | donuts | doughnuts | snacks | tea | pizza | lunch | dinner | deadline | appointments | hours
  in_sentence: (<word> | <number> | , | ":" | "-" | "(" | ")" | "'" | <gap>){0,12}

  room_number: /\b(?:[A-Z]-?)?\d{3,4}[A-Z]?\b|\b\d[A-Z]\d\d\b/ ! /\b(?:19[89]|20[0-3])\d\b/
  any_number: /\b(?:[A-Z]-?)?\d{1,4}(?:[A-Z]\d{0,2})?\b/ | <initial>
  proper: ((<Cap> | <UPPER> | <initial> .) (~ "'" s)?) ! @not_names ! @venues
  abbreviation: /\b[A-Z][a-z]?[A-Z]{1,4}(?=\b|\d)/ ! (am | pm)
  building: ($proper{1,3} | (student | university | research)) @venues.buildings | @venues.buildings of <Cap>
  named_room: ($proper | main | large | small){1,3} (conference | seminar | lecture)? @venues.rooms{1,2} | (conference | seminar | lecture) room
  numbered_room: (room | rm .? | suite) "#"? $any_number
  floor: (/\d\d?(?:st|nd|rd|th)/i | first | second | third | fourth | fifth | ground) floor
  short_place: ($abbreviation | <Cap> & $proper) "-"? $room_number | $room_number ($abbreviation | <Cap> & $proper)
  part: $building $room_number? | $room_number ,? $building | $named_room $room_number? | $numbered_room | $short_place
  beside_part: $part | $floor | $proper ! @common_words ! @given_names & <Cap> (?= <end> | .)
  place: >-
    $part ((, | in | of | "-" | , located in)? $beside_part){0,3} | ($abbreviation | $proper ! @common_words) ,? $numbered_room
    | $numbered_room ,? ($abbreviation | $proper ! @common_words)
  place_label: (place | location | where | venue | room) ":"
  rest_of_line: (<any> ! ":"){1,16} <end>

  person: $full_name | $titled_name
  speaker_label: (who | speaker | speakers | presenter | lecturer | author | by | guest | name) ":" <line>?
  affiliation: <any>{0,5} @affiliations

prototypes:
  time:
    extends: mention
    type: time
    find: $time
    # Nobody holds a talk at half past three in the night.
    value: >-
      if ($value lt '08:00' and not(matches($text, '^0|a\.? ?m', 'i')))
      then concat(number(substring($value, 1, 2)) + 12, substring($value, 3)) else $value
    evidence:
      when the message was sent: {before: '<start> (postedby | posted | sent | received | date ":" <any>{0,3} <number> <word> <number>) <any>{0,24}', precision: 0.00001}
      of something on the side: {before: '$aside $in_sentence', precision: 0.001}
      something on the side follows: {after: '($until $time)? (":" | "-" | ,)? <gap>? $aside', precision: 0.002}
      the start of a longer one: {fact: cut_end, precision: 0}
      the end of a longer one: {fact: cut_start, precision: 0}
      a stronger one differs: {degree: rivalled, precision: 0.002}

classes:
  Seminar:
    per_page: 0..1
    axioms:
      ends after it starts: $end_time gt $start_time

    fields:
      speaker:
        extends: mention
        role: name
        schema: performer
        cardinality: 0..n
        alias: last_word
        find: $person
        evidence:
          any name: {pattern: '<any>+', precision: 0.003}
          titled: {pattern: '$titled_name', precision: 0.2}
          a known given name: {pattern: '($honorific .?)* $initial? $given_name <any>+', precision: 0.15}
          a known surname: {pattern: '<any>+ @surnames', precision: 0.025}
          has an initial: {contains: '<initial> .', precision: 0.04}
          starts with a plain word: {pattern: '($plain_word ! $given_name ! $honorific ! <initial>) <any>*', precision: 0.0005}
          ends with a plain word: {pattern: '<any>* ($plain_word ! @surnames)', precision: 0.001}
          no plain word: {pattern: '(<any> ! $plain_word | <initial> | $honorific)+', precision: 0.025}
          part of a place: {inside: '$building | $named_room', precision: 0.0005}
          is a place: {pattern: '$building | @places', precision: 0.0005}
          names a body: {after: '@affiliations.bodies | @venues | lecture | award | memorial | street | avenue', precision: 0.001}
          after a body: {before: '@affiliations.bodies (of | for | at)?', precision: 0.002}
          labelled: {before: '$speaker_label', precision: 0.9}
          introduced: {before: '(given | presented | talk | lecture | seminar | presentation | led) by | (speaker | guest) (is | will be) | welcome | welcomes | presents | featuring | features', precision: 0.5}
          will speak: {after: '(,? (<any> ! .){0,16})? (will | to | is going to) (be | also)? (speak | speaking | talk | talking | give | giving | present | presenting | discuss | discussing | describe | lecture | deliver | visit | visiting | lead | explore)', precision: 0.25}
          to be met: {before: '(meet | speak | talk | meeting | appointment) with', precision: 0.1}
          alone on its line: {pattern: '<start> <any>+ <end>', precision: 0.1}
          opens its line: {before: '<start>', precision: 0.025}
          below the time or place: {before: '($time .? | <found location>) <line>', precision: 0.025}
          above an affiliation: {after: '<line> $affiliation', precision: 0.06}
          before an affiliation: {after: '(, | "(" | of | from | "-" | <gap>) $affiliation', precision: 0.08}
          whose talk it is: {after: '~ "''" s (talk | lecture | seminar | presentation | research | work | visit)', precision: 0.2}
          before a title: {after: '(, | ":" | "-" | on | <line>)? /"/ (<Cap> | <UPPER>)', precision: 0.06}
          has a biography: {after: '(is | was) (a | an | the | currently) | received | joined | earned | holds', precision: 0.06}
          in the subject: {before: '<start> (topic | subject) ":" <any>*', precision: 0.025}
          the host: {before: '(host | hosts | hosted | sponsor | sponsored | organizer | coordinator | advisor | adviser | supervisor | committee | chair | contact | call | see | mail | email | appointments | appointment | information | questions | thanks | direction | joint work) (by | to | with | of)? ":"? <line>? ($honorific .?)? ($person (, | and))*', precision: 0.0002}
          the sender: {before: '<start> (postedby | from | "<" | sender | cc | to ":") (<any>+ | <any>{0,20} <gap> <any>*)', precision: 0.00002}
          has a telephone: {after: '(, | at | "(")? (x | ext .?)? (<number> "-" <number> | /\b\d{4,5}\b/ | $email)', precision: 0.003}
          one of several authors: {before: '$person (, | and | , and)', precision: 0.005}
          named elsewhere: {degree: restated, precision: 0.6}
          named otherwise elsewhere: {degree: aliased, precision: 0.3}
          the start of a longer one: {fact: cut_end, precision: 0.004}
          a stronger one differs: {degree: rivalled, precision: 0.004}

      location:
        extends: mention
        role: place
        schema: location
        alias: number
        find: $place | (?<= $place_label <gap>?) $rest_of_line | (?<= in) $room_number
        evidence:
          shaped like a place: {pattern: '$place', precision: 0.1}
          a room and its building: {contains: '$room_number | $named_room | $numbered_room', pattern: '<any>* $building <any>*', precision: 0.15}
          a building's short name: {pattern: '($abbreviation & /\w{2,3}/) "-"? $room_number | $room_number ($abbreviation & /\w{2,3}/)', precision: 0.06}
          a building alone: {pattern: '$building', precision: 0.01}
          a word and a number: {pattern: '$short_place', precision: 0.006}
          a numbered or named room: {contains: '$numbered_room | $named_room', precision: 0.04}
          labelled: {before: '$place_label', precision: 0.8}
          all that follows its label: {before: '$place_label', after: '<end>', precision: 0.1}
          after "in": {before: '(in | at) the?', precision: 0.1}
          beside the time: {before: '$time .? (, | "-" | <line> | in | in the | "*" | , <word> <word> <number> ,? in the?)?', precision: 0.08}
          before the time: {after: '(, | at | from | <line>)? $time', precision: 0.04}
          alone on its line: {pattern: '<start> <any>+ <end>', precision: 0.04}
          of something on the side: {before: '($aside | office | contact | sign) $in_sentence', precision: 0.003}
          part of a date or number: {after: '~ ("-" | "/" | .) ~ <number>', precision: 0.0005}
          a postal address: {after: '(, | <line>)? <any>{0,8} (<line> <any>{0,4})? <UPPER> <gap>? /\d{5}/', precision: 0.002}
          in the message's header: {before: '<start> (postedby | "<") <any>*', precision: 0.00001}
          holds the time: {contains: '$clock', precision: 0.0002}
          not yet known: {regex: '(?i)^(?:tb[ad]|to be)', precision: 0.00001}
          the start of a longer one: {fact: cut_end, precision: 0.002}
          a stronger one differs: {degree: rivalled, precision: 0.005}

      start_time:
        extends: time
        evidence:
          a time: {fact: typed, precision: 0.35}
          labelled: {before: '(time | when | start | starts) ":" (<any> ! $time){0,12}', precision: 0.4}
          after "at": {before: 'at | from', precision: 0.04}
          opens a range: {after: '.? $until $time', precision: 0.05}
          closes a range: {before: '$time .? $until', precision: 0.00002}

      end_time:
        extends: time
        evidence:
          closes a range: {before: '$time .? $until', precision: 0.85}
          closes the talk's range: {before: '<found start_time> .? $until', precision: 0.1}
          labelled: {before: '(end | ends | ending | finish | finishes) (time | at | by)? ":"? | until', precision: 0.6}
          opens a range: {after: '.? $until $time', precision: 0.001}
