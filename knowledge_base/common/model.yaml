# Evidence that holds in any domain. A model's fields and layouts take it with `extends`.
# Every prior here is 0.01, so a precision above that speaks for a candidate and one below it against.
version: 1

prototypes:
  placed:  # anything that belongs to the record, and not to the page around it
    evidence:
      in navigation: {fact: navigation, precision: 0.0005}
      in the footer: {fact: footer, precision: 0.001}
      among other records: {fact: related, precision: 0.00002}
      of another declared record: {fact: other_record, precision: 0}
      of one of several declared records: {fact: one_of_several, precision: 0.002}
      in a menu: {fact: menu, precision: 0.003}
      in a long menu: {fact: long_menu, precision: 0.0003}
      in a list of like links: {fact: in_list, precision: 0.001}
      on a control: {fact: control, precision: 0.001}
      hidden: {fact: hidden, precision: 0.002}
      in a dialog: {fact: dialog, precision: 0.002}
      in a tooltip: {fact: tooltip, precision: 0.005}
      in the page's own data: {fact: state, precision: 0.004}

  value:  # a short value
    extends: placed
    evidence:
      a word of the interface: {is: interface, precision: 0.0002}
      itself a label: {fact: is_label, precision: 0.0002}
      in an attribute: {fact: attribute, precision: 0.003}
      part of a text: {fact: part, precision: 0.005}
      cut at a comma: {fact: comma_part, precision: 0.002}
      several elements: {fact: composite, precision: 0.005}
      unlike elements: {fact: unlike_pieces, precision: 0.007}
      something else at its edge: {fact: foreign_edge, precision: 0.004}
      the same element at each one's edge: {degree: fixed_edge, precision: 0.004}
      holds a badge: {fact: holds_badge, precision: 0.006}
      holds a tooltip: {fact: holds_tooltip, precision: 0.005}
      several lines: {fact: lines, precision: 0.002}
      holds a label: {fact: holds_label, precision: 0.001}
      the term of a pair: {fact: term, precision: 0.002}
      holds hidden text: {fact: holds_hidden, precision: 0.002}
      holds a control: {fact: holds_control, precision: 0.003}
      holds an icon's name: {fact: holds_ligature, precision: 0.0005}
      joins several things: {fact: separated, precision: 0.003}
      a sentence: {fact: sentence, precision: 0.0005}
      an icon's name: {fact: ligature, precision: 0}
      in a line of prose: {fact: prose_line, precision: 0.004}
      ends with a comma: {regex: '[,，、]$', precision: 0.004}
      a question or a cry: {regex: '[?!？！؟]$', precision: 0.002}
      no word: {regex: '^[\W_]*$', precision: 0}
      missing from other samples: {degree: absent, precision: 0.001}
      in very few samples: {degree: rare, precision: 0.0005}

  detail_value:  # a short value that goes with the record's name
    extends: value
    evidence:
      beside the name: {fact: beside_name, precision: 0.025}
      near the name: {fact: near_name, precision: 0.025}
      far from the name: {fact: far, precision: 0.004}
      inside the body: {fact: in_body, precision: 0.003}
      after the body: {fact: after_body, precision: 0.006}
      among the particulars: {fact: among_particulars, precision: 0.02}
      well before the name: {fact: before_name, precision: 0.006}
      inside a sentence: {fact: in_prose, precision: 0.002}
      the record's name: {fact: is_name, precision: 0}
      holds a colon: {regex: '^[^:：\d]{2,25}[:：]\D', precision: 0.002}
      follows a colon: {fact: after_colon, precision: 0.02}
      goes on after a dash: {fact: continues, precision: 0.001}
      has a whole value: {fact: complete, precision: 0.025}
      says less than another wording: {fact: outdone, precision: 0.003}
      a part that says less: {fact: [outdone, part], precision: 0.001}
      answered with yes or no: {fact: question, precision: 0}
      named so in another place: {fact: named_elsewhere, precision: 0.02}
      a piece of the name: {fact: in_name, precision: 0.001}
      already another field: {fact: taken, precision: 0.0003}
      as the page declares it: {fact: agrees_declared, precision: 0.15}
      not as the page declares it: {fact: contradicts_declared, precision: 0.005}
      in the head: {fact: head, precision: 0.004}
      in a row: {fact: row, precision: 0.025}
      unlike the others in its place: {degree: mixed, precision: 0.003}
      more like a later field: {degree: wanted, precision: 0.002}

  name:
    extends: value
    role: name
    evidence:
      the main heading: {fact: h1, precision: 0.1}
      a heading: {fact: heading, precision: 0.03}
      just above the prose: {fact: above_prose, precision: 0.03}
      below the start of the prose: {fact: below_prose_start, precision: 0.003}
      a heading above the prose: {fact: [heading, above_prose], precision: 0.015}
      beside the data's longest text: {fact: beside_prose, precision: 0.08}
      the first heading: {fact: first_heading, precision: 0.025}
      large: {fact: large, precision: 0.03}
      a link on the record's own page: {fact: [page, link], precision: 0.004}
      bold: {fact: bold, precision: 0.013}
      in the page's title: {fact: in_title, precision: 0.025}
      a part of the page's title: {fact: title_part, precision: 0.025}
      leads the page's title: {fact: leads_title, precision: 0.025}
      the site's name: {fact: site_name, precision: 0.0005}
      like the host name: {fact: like_host, precision: 0.001}
      spelled out in the address: {fact: in_url, precision: 0.035}
      as the page declares it: {fact: agrees_declared, precision: 0.2}
      not as the page declares it: {fact: contradicts_declared, precision: 0.003}
      more than the page declares: {fact: exceeds_declared, precision: 0.004}
      in the head: {fact: head, precision: 0.0015}
      named a title: {hint: '\btitle|\bname\b|head(?:ing|line)', precision: 0.025}
      inside a title: {outer_hint: '\btitle|head(?:ing|line)', precision: 0.014}
      a row's link: {fact: [row, link], precision: 0.05}
      a row's heading: {fact: [row, heading], precision: 0.025}
      first in its row: {fact: first, precision: 0.02}
      cut short: {regex: '(?:\.\.\.|…)$', precision: 0.001}
      repeats the text without its extras: {fact: core_of_text, precision: 0.02}
      the main heading that leads the page's title: {fact: [h1, leads_title], precision: 0.02}
      a sentence as both heading and title: {fact: [h1, in_title, sentence], precision: 0.08}
      long, as both heading and title: {fact: [h1, in_title], width: [120, 400], precision: 0.06}
      long, without capitals: {fact: caseless, width: [80, 300], precision: 0.025}
      a row's link that reads as a sentence: {fact: [longest_link, sentence], precision: 0.03}
      a badge: {fact: badge, precision: 0.007}
      a text in full: {fact: uncut, precision: 0.2}
      very long: {width: [120, 9999], precision: 0.001}
      no letters: {fact: no_letters, precision: 0.00001}
      the same everywhere: {fact: constant, precision: 0.0003}
      repeats much: {degree: repeats, precision: 0.002}

  link:
    role: link
    type: url
    schema: url
    evidence:
      the link of the name: {fact: on_name, precision: 0.95}
      a row's link: {fact: row, precision: 0.5}
      first link: {fact: first, precision: 0.02}
      the row's longest link: {fact: longest_link, precision: 0.015}
      the page's own address: {declared: '^link\.canonical$', precision: 0.9}
      the address to share: {declared: '^meta\.og:url$', precision: 0.8}
      a home page: {regex: '^(?:https?://[^/?]+)?/?$', precision: 0.00001}
      has a number or a slug: {regex: '\d{3}|\w-\w+-\w', precision: 0.025}
      for sharing or signing in: {regex: '(?i)share|login|sign-?in|mailto', precision: 0.001}
      a picture: {fact: image, precision: 0}
      of a picture: {regex: '(?i)\.(?:png|jpe?g|gif|svg|webp)\b', precision: 0.00001}
      the same everywhere: {fact: constant, precision: 0.00001}
      repeats much: {degree: repeats, precision: 0.0005}
      missing from other samples: {degree: absent, precision: 0.001}

  body:
    extends: placed
    role: body
    type: body
    schema: description
    evidence:
      holds the page's prose: {degree: prose_share, precision: 0.5}
      holds little else: {degree: prose_purity, precision: 0.2}
      holds the section headings: {degree: section_share, precision: 0.15}
      holds the typical phrases: {degree: phrase_share, precision: 0.05}
      full of links: {degree: link_share, precision: 0.0001}
      holds the site's furniture: {degree: furniture, precision: 0.003}
      repeats itself: {degree: repeated_lines, precision: 0.003}
      the whole page: {fact: whole_page, precision: 0.002}
      holds the footer: {fact: holds_footer, precision: 0.004}
      holds a menu: {fact: holds_menu, precision: 0.006}
      starts amid the prose: {fact: follows_prose, precision: 0.007}
      starts with prose: {fact: starts_well, precision: 0.013}
      ends with prose: {fact: ends_well, precision: 0.013}
      wraps a tighter block: {fact: loose, precision: 0.004}
      continues outside: {fact: continued, precision: 0.003}
      holds the name: {fact: holds_name, precision: 0.003}
      holds navigation: {fact: holds_navigation, precision: 0.003}
      holds other records: {fact: holds_related, precision: 0.001}
      holds an aside: {fact: holds_aside, precision: 0.003}
      holds a form: {fact: holds_control, precision: 0.006}
      before the name: {fact: before_name, precision: 0.001}
      a run of siblings: {fact: siblings, precision: 0.004}
      as long as declared: {degree: declared_length, precision: 0.15}
      named a description: {hint: 'descr|\bdesc\b|beschreib|popis|opis', precision: 0.04}
      named content: {hint: 'content|body|\btext|rich|markup|markdown|wysiwyg|prose|detail', precision: 0.015}
      short: {fact: short, precision: 0.002}
      the same everywhere: {fact: constant, precision: 0.0005}
      missing from other samples: {degree: absent, precision: 0.001}

  detail:  # that the page is about one record
    prior: 0.01
    evidence:
      has a name: {degree: name, precision: 0.15}
      has a body: {degree: body, precision: 0.04}
      has other fields: {degree: fields, precision: 0.2}
      declares one record: {fact: declares_one, precision: 0.3}
      has section headings: {degree: sections, precision: 0.15}
      has typical phrases: {degree: phrases, precision: 0.1}
      shows no sign of the kind: {fact: no_sign, precision: 0.001}
      has both headings and phrases: {fact: typical_body, precision: 0.06}
      offers the action: {fact: action, precision: 0.03}
      named in its title: {fact: in_title, precision: 0.02}
      titled as a list: {fact: list_title, precision: 0.006}
      named as a list: {fact: list_name, precision: 0.001}
      its name is of the kind: {fact: known_name, precision: 0.06}
      its name is the main heading: {fact: h1, precision: 0.02}
      says that it has nothing: {fact: notice, precision: 0.001}
      only in the page's own data: {fact: state, precision: 0.004}
      its body has list items: {degree: items, precision: 0.018}
      its body holds a list of links: {degree: list_in_body, precision: 0.004}
      a list of links comes before its body: {degree: list_before_body, precision: 0.004}
      its address spells its name: {fact: in_url, precision: 0.016}
      its address is numbered: {fact: numbered_address, precision: 0.014}
      any page: {fact: page, precision: 0.0002}
      a person gave the page: {fact: vouched, precision: 0.08}

  listing:  # that a set of rows are the page's records
    evidence:
      rows have names: {degree: name, precision: 0.1}
      names are of the kind: {degree: known_names, precision: 0.4}
      rows have links: {degree: link, precision: 0.03}
      rows have other fields: {degree: fields, precision: 0.3}
      many rows: {degree: rows, precision: 0.1}
      much of the page: {degree: page_share, precision: 0.1}
      links of the kind: {degree: list_links, precision: 0.04}
      titled as a list: {fact: list_title, precision: 0.025}
      under a heading of the kind: {degree: announced, precision: 0.04}
      one row under a heading of the kind: {degree: announced_single, precision: 0.3}
      marked up as the kind: {degree: list_markup, precision: 0.02}
      nothing says what it lists: {degree: no_sign, precision: 0.0002}
      names of lists: {degree: list_names, precision: 0.00001}
      offered in place of what is gone: {fact: notice, degree: related, precision: 0.00001}
      after the page's own record: {degree: beside_record, precision: 0.0001}
      beside a full text of the kind: {degree: beside_body, precision: 0.001}
      after the text that the page is titled for: {degree: after_titled_text, precision: 0.003}
      links that extend the page's address: {degree: below_address, precision: 0.02}
      links like the page's own address: {degree: beside_address, precision: 0.001}
      under the main heading: {degree: under_heading, precision: 0.016}
      in the main element: {degree: in_main, precision: 0.013}
      names that the page declares: {degree: declared_names, precision: 0.03}
      one row: {degree: single, precision: 0.0002}
      holds the page's title: {degree: titled, precision: 0.0002}
      each holds a menu: {degree: menus, precision: 0.0002}
      long rows: {degree: long_rows, precision: 0.002}
      unlike each other: {degree: unlike, precision: 0.0002}
      copies of each other: {degree: copies, precision: 0.001}
      few rows: {degree: few, precision: 0.003}
      names are sentences: {degree: sentences, precision: 0.0001}
      nothing but names: {degree: bare, precision: 0.002}
      in navigation: {degree: navigation, precision: 0.0001}
      in the footer: {degree: footer, precision: 0.0005}
      beside the main record: {degree: related, precision: 0.0002}
      hidden: {degree: hidden, precision: 0.001}
      on controls: {degree: control, precision: 0.0001}
      says that it has nothing: {fact: notice, precision: 0.002}
      says so, and yet its rows fill the page: {fact: notice, degree: page_share, precision: 0.05}
      only in the page's own data: {degree: state, precision: 0.002}
      only declared: {degree: declared, precision: 0.0003}
      any page: {fact: page, precision: 0.0002}
      a person gave the page: {fact: vouched, precision: 0.08}
