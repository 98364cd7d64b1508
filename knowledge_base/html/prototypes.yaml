# HTML's grammar as prototype frames. docs/reference/net.md describes the keys, and how to add a prototype of your own.
# The net is made from six slots: label, relation, about, target, attribute and value. Other slots become properties.
version: 1
prototypes:
  element:
    slots:
      label: {}
      relation: {default: PartOf, one_of: [PartOf, MemberOf, HasAttribute, SeeAlso]}

  html:
    is_a: element
    tags: html
    without_slot: [label, relation]
    slots:
      language: {from: "@lang"}
      head: {type: frame, restr_by: head}
      body: {type: frame, restr_by: body}
    if_added: [join_anchors]
  head:
    tags: head
    slots:
      title: {type: frame, restr_by: title}
      metas: {type: frame, restr_by: meta, many: true}
  title:
    tags: title
    slots:
      about: {from: .}
  meta:
    tags: meta
    when: "@content and (@name or @property)"
    slots:
      name: {from: "lower-case(@name | @property)"}
      content: {from: "@content"}
  keywords:
    is_a: meta
    when: "lower-case(@name) = 'keywords'"
    slots:
      about: {formula: "split($content, ',;，、')", many: true}
  body:
    tags: body
    slots:
      parts: {type: frame, restr_by: content, many: true}

  # What a body holds. Inline frames stand within a text, and blocks between texts.
  content: {is_a: element}
  inline: {is_a: content}
  block:
    is_a: content
    slots:
      parts: {type: frame, restr_by: content, many: true}

  statement:  # a text, which may have the form "attribute: value"
    is_a: content
    slots:
      text: {from: own-text()}
      attribute: {formula: "substring-before($text, ': ')", restr_by: "string-length($value) <= 30"}
      value: {formula: "choose($attribute, substring-after($text, ': '), '')"}
      label: {formula: $text}
      relation: {formula: "choose($attribute, 'HasAttribute', '')"}
      parts: {type: frame, restr_by: content, many: true}
  paragraph:
    is_a: statement
    tags: p div pre blockquote address section article main td center figcaption summary
    when: own-text()
    if_added: [lift_blocks]

  heading:
    is_a: block
    tags: h1 h2 h3 h4 h5 h6
    slots:
      level: {type: integer, from: "substring(name(), 2)", one_of: [1, 2, 3, 4, 5, 6]}
      label: {from: .}
    if_added: [open_section]

  menu:
    is_a: block
    tags: nav menu footer div ul
    when: "self::nav or self::menu or self::footer or @role = 'navigation' or @role = 'menu'"
    slots:
      label: {from: "@aria-label", default: Menu}
    if_added: [leave_section]

  list:
    is_a: block
    tags: ul ol
    without_slot: [parts]
    slots:
      ordered: {type: boolean, from: "name() = 'ol'"}
      label: {default: List}
      items: {type: frame, restr_by: item list, many: true}
  item:
    is_a: statement
    tags: li
    slots:
      text: {from: text-outside-lists()}
      label: {formula: $text, default: Item}
      relation: {formula: "'MemberOf'"}
      parts: {restr_by: inline block}
  definitions:
    is_a: list
    tags: dl
    without_slot: [ordered]
    slots:
      items: {restr_by: definition}
  definition:
    is_a: item
    tags: dd
    slots:
      attribute: {from: "preceding-sibling::dt[1]", restr_by: "string-length($value) <= 200"}
      value: {formula: $text}
      label: {formula: "concat(choose($attribute, concat(unlabel($attribute), ': '), ''), $text)"}
      relation: {formula: "choose($attribute, 'HasAttribute', 'MemberOf')"}

  table:
    is_a: block
    tags: table
    when: "not(.//table or @role = 'presentation')"  # those only lay a page out
    without_slot: [parts]
    slots:
      label: {from: caption, default: Table}
      rows: {type: frame, restr_by: row, many: true}
    if_added: [name_cells]
  row:
    is_a: element
    tags: tr
    slots:
      label: {from: "choose(td and not(parent::thead), *[normalize-space()][1], '')"}
      relation: {default: MemberOf}
      cells: {type: frame, restr_by: cell, many: true}
  cell:
    is_a: element
    tags: td th
    slots:
      value: {from: .}
      header: {type: boolean, from: "self::th or ../parent::thead"}
      rowspan: {type: integer, from: "@rowspan", default: 1, restr_by: "$value >= 0"}
      colspan: {type: integer, from: "@colspan", default: 1, restr_by: "$value >= 1 and $value <= 1000"}
      attribute: {}  # name_cells fills this
      label: {formula: "choose($header or not($value), '', concat(choose($attribute, concat($attribute, ': '), ''), $value))"}
      relation: {formula: "choose($attribute, 'HasAttribute', 'MemberOf')"}
      parts: {type: frame, restr_by: inline block, many: true}

  form:
    is_a: block
    tags: form
    slots:
      method: {from: lower-case(@method), default: get, one_of: [get, post, dialog]}
      action: {from: "@action"}
      fields: {from: ".//*[self::input[not(@type = 'hidden')] or self::select or self::textarea]/@name", many: true}
      label: {from: "@aria-label", default: Form}
  image:
    is_a: inline
    tags: img
    slots:
      label: {from: "@alt"}
      source: {type: url, from: "@src"}
  frame:
    is_a: inline
    tags: frame iframe
    slots:
      target: {type: url, from: "@src"}
  anchor:
    is_a: inline
    tags: a
    when: "@name and not(@href)"
    slots:
      name: {from: "@name"}
  link:
    is_a: inline
    tags: a area
    when: "@href"
    without_slot: [label]
    slots:
      text: {from: .}
      target: {type: url, from: "@href"}
      in_menu: {type: boolean, from: "ancestor::nav or ancestor::menu or ancestor::*[@role = 'navigation' or @role = 'menu']"}
      in_page: {type: boolean, from: "starts-with(@href, '#')"}
      relation: {formula: "choose($in_menu or $in_page, 'PartOf', 'SeeAlso')"}
      parts: {type: frame, restr_by: content, many: true}
    if_added: [lift_blocks]

  # An address is read as <url scheme host port path query fragment address>, with a <step> for each part of its path.
  url:
    tags: url
    slots:
      address: {from: "@address"}
      scheme: {from: "@scheme"}
      fragment: {from: "@fragment"}
  http:
    is_a: url
    when: "@scheme = 'http' or @scheme = 'https'"
    slots:
      server: {from: "@host"}
      port: {type: integer, from: "@port", formula: "choose($scheme = 'https', 443, 80)"}
      path: {from: "@path", default: /}
      query: {from: "@query"}
  ftp:
    is_a: url
    when: "@scheme = 'ftp'"
    without_slot: [fragment]
    slots:
      server: {from: "@host"}
      port: {type: integer, from: "@port", default: 21}
      directories: {from: "step[position() < last()]", many: true}
      file: {from: "step[last()]"}
  mail:
    is_a: url
    when: "@scheme = 'mailto'"
    without_slot: [fragment]
    slots:
      user: {from: "substring-before(@path, '@')"}
      server: {from: "substring-after(@path, '@')"}
