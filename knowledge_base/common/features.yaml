# All that the matcher observes, by the names that a model's `fact` and `degree` take.
# `python tools/generate_reference.py` writes it into docs/reference/models.md.
fact:
  Where a candidate stands:
    h1: in the main heading
    heading: in a lesser heading
    bold: in bold type, a table's header or a term
    large: in large type
    link: in a link, or mostly made of one
    time: in a `time` element
    head: in the page's head
    navigation: in navigation
    footer: in the page's footer, or a cookie notice
    aside: in an aside
    dialog: in a dialog
    tooltip: in a tooltip, or in what has one
    badge: in a badge or a tag
    control: on a button, or in a form's label
    hidden: hidden, or only for screen readers
    related: in a section about other records
    menu: in a run of three or more short links
    long_menu: in a run of five or more
    in_list: in a list of like links on a record's own page
    state: in the data of the page's scripts
    declared: in JSON-LD
    ligature: the name of an icon, which a font draws
    top: at the very top of the page
    first_heading: the page's first heading
    prose_line: in a line of running text
    above_prose: just above the running text
    below_prose_start: after the start of the running text
    only_member: the only member of its object in the page's data
    beside_prose: in the same object as the longest text of the page's data
  How it was cut:
    attribute: an attribute's value
    uncut: an attribute with all of a text that is shown cut short
    address: a link's address
    own_text: one text node of an element that has others
    composite: the text of several elements
    unlike_pieces: those elements differ in their markup
    foreign_edge: the first or the last of them has no word of the field's lists
    core_of_text: an attribute that repeats most of its element's text
    lines: several lines
    parts: an object of the page's data that states a value in parts
    part: a part of a text
    comma_part: cut at a comma, a bracket or highlighting
    bracketed: what stands in brackets at a text's end
    after_colon: what follows a colon, after words that are no known label
    span: a wording that was picked out by its type
    in_prose: such a wording, inside a sentence
    continues: a dash or an element parts it from more words of the field's kind
    fragment: a comma joins it to more text
    trimmed: a name without a word such as "logo" or "careers"
    copyright: the holder in a copyright notice
    before_lead: what stands before a lead-in such as "at"
    before_link: a text that a link follows
    ends_with_link: a text with a link or a button at its end
    announcer: what stands before words such as "is hiring"
    announced: what stands after them
  What it is:
    typed: a wording of the field's type
    complete: its value lacks no part, such as a currency
    outdone: another wording of the same sum says more
    answer: a "yes" or "no" after a label that names a choice
    question: a "yes" or "no" follows it
    unvalued: words that stand in for a value, such as "on request"
    is_label: itself a label
    holds_label: a label with its value
    firm_label: a colon or the markup gives it a label
    own_label: it has one of the field's labels
    whole_label: that label has no further words, except in brackets
    opens_with_label: its own text starts with one of the field's labels
    label_word: it has none, but one is among the few words before it
    own_markup: a `hint`, `icon` or `link` test that speaks for the field passes
    own_shape: a test of its text that speaks for the field passes
    among_likes: two or more others on the page have its markup, its label and its evidence
    after_like: one such stands before it
    other_label: its label is another field's
    unknown_label: its firm label is in no list
    term: the term of a definition list, or a table's header cell
    holds_hidden: some of its text is hidden, or only for screen readers
    holds_badge: some of its text is a badge
    holds_tooltip: some of its text is a tooltip
    holds_ligature: some of its text is the name of an icon
    led_up_to: in a sentence, it follows one of the field's labels
  What it looks like:
    no_letters: it has no letter
    web_address: it is a web or mail address
    sentence: it reads as a sentence
    separated: a dot or a bar parts it
    lower_case: its first word is in lower case
    capitalised: up to seven words, all but the small ones with a capital
    plain_words: up to three words, each with one capital, and no digit
    caseless: it is in a script that has no capitals
  A date:
    future: it is after the day on which the page was saved
    later_date: its record has an earlier date
    earliest_date: its record's other dates are later
    range_start: it starts a range of dates
    range_end: it ends a range of dates
  The page agrees:
    in_title: it stands in the page's title
    title_part: it is a whole part of the title
    leads_title: it is the title's first part
    in_url: the page's address, or its own link, spells it
    restated: it stands in several places
    named_elsewhere: a label or the markup gives the same text as the field in another place
    pictured: a picture close by is described by the same words
    unshown: it is declared, and the page does not show it
    agrees_declared: the page declares the same value
    contradicts_declared: the page declares another value
    exceeds_declared: it is the declared value with more words
    other_record: it belongs to a declared record of another name
    one_of_several: it belongs to one of several declared records
  The site:
    on_board: the site carries the records of many owners
    own_site: the site carries only its own
    other_owner: a label or a link gives an owner that is not the site
    site_name: it is the site's declared name
    like_host: it is like the host's name
    site_like: the site gives it as its name in two ways
    site_thrice: in three ways
    as_logo: it names the site's logo
    as_publisher: it is the site's name by more than the page's title
  The fields that were found before:
    taken: it is another field's value
    is_name: it is the record's name
    in_name: it is a piece of the name
    on_name: it is the address of the name's link
    beside_name: it is within two texts of the name
    near_name: it is near the name
    after_name: it follows the name at once
    before_name: it stands well before the name
    far: it is far from the name
    before_place: the place follows it at once
    among_particulars: two other labelled or typed values stand close by
    in_body: it is inside the body
    after_body: it follows the body
    said_in_body: the body names it
    said_in_full: the body names it in full
    said_often: the body names it three times or more
    opens_sentence: it opens a sentence of the body
    unsaid: the body does not name it
  The samples:
    page: it is read as part of a whole page
    row: it is read as part of a row
    first: it starts its row
    longest_link: it is in its row's longest link
    other_link: it is in a link that leads elsewhere than the name's
    constant: every sample has the same text there
    varied: the samples differ there
  A body:
    short: it has few words
    loose: one child has nearly all of its prose
    whole_page: it is all that the page shows
    siblings: it is a run of siblings
    continued: prose goes on just outside it
    follows_prose: prose stands just before it
    starts_well: it starts with prose or a section's heading
    ends_well: it ends with prose
    holds_name: it holds the record's name
    holds_navigation: it holds navigation
    holds_footer: it holds the footer
    holds_dialog: it holds a dialog
    holds_related: it holds other records
    holds_aside: it holds an aside
    holds_control: it holds a form's controls, as a short value may too
    holds_menu: it holds a menu
  A page:
    notice: it says that its record is closed or its list empty
    vouched: a person gave it to `learn` as a page with records
    action: it has the button of the list `action`
    numbered_address: its address has a long number or a slug
    few_known_words: under four of its short texts have a word of the domain
    declares_one: it declares exactly one record
    known_name: the record's name has a word of `names`
    list_name: the record's name has a word of `lists`
    list_title: its heading or title has a word of `lists`
    site_of_the_kind: its title or address has a word of `lists`
    other_heading: its heading has a word of `other_headings`
    other_title: its title has one
    typical_body: the body has both typical headings and typical phrases
    no_sign: neither the name nor the body has a typical word
    opened_row: the record is a row that is shown beside its list
    has_choice: the record has a value of this type, and likewise `has_` with any other type or role
  A candidate in the lattice:
    lattice: always
    cut_start: a longer candidate has the same end
    cut_end: a longer candidate has the same start
    unforeseen: it does not come from the field's `find`
    frequent: it stands three times on the page
    like_domain: it spells a web or mail domain on the page
  An instance in the lattice:
    open_ended: it is only a part of a run of siblings
    torn: it starts or ends inside a line or a sentence
    joins_rows: it runs over two rows of a table
    across_zones: it joins the page's frame to its content
    comes_round: a field comes round again in it
    late_name: its name comes late
    periodic: it starts as the next one does
  A picture:
    image: it is a picture
    large_image: its sides are 200 pixels or more
    small_image: its sides are under 70 pixels
    strip_image: one side is over three times the other
    repeated_image: it stands three times on the page
    titled_image: the page's title has its description
    captioned_image: the text beside it has its description
    link_target: it is a link's address, and so no picture
    wanted_image: the classifier wants it
    unwanted_image: the classifier rejects it

degree:
  A slot among the samples:
    absent: the share of samples that lack it
    rare: how far it is from being in a quarter of the samples
    lone: it is in one of four or more samples
    mixed: the share of samples that have something else in its place
    repeats: the share of its values that repeat another
    fixed_edge: how many of its values start or end with one and the same element
    ascending: how far its dates get later from row to row
    descending: how far they get earlier
    unsorted: how far they do neither
    own_links: the share of rows in which it has a link of its own
    recognised: how many of its values have a word of the field's lists, in full from a third
    wanted: how clearly it is a later field of the same type
  A body:
    prose_share: its share of the page's prose
    core_share: the same, without the boxes about something else
    prose_purity: the share of it that is prose
    section_share: its share of the page's section headings
    core_sections: the same, without those about something else
    phrase_share: its share of the page's typical phrases
    repeated_lines: how much of it repeats another of its lines
    link_share: how much of it is links
    furniture: how much of it is menus, buttons and fine print
    particulars: how much of it is labelled values
    declared_length: how nearly it is as long as the declared one
    leading_bits: how much of it is short lines before its prose
    leading_boxes: how much of it is boxes about something else, at its start
    trailing_boxes: the same at its end
    trailing_sides: how much of it is sections about something else, at its end
  Either kind of page:
    name: how surely the records have a name
    link: how surely they have a link
    body: how surely they have a body
    fields: how many other fields they have, up to three
    whole_records: how far each row of a list on the page is a whole record, with a typical text
    page_share: the share of the page's text that the body or the rows have
  A page about one record:
    sections: the body's section headings, up to three
    phrases: its typical phrases, up to four
    some_words: its typical words, up to three
    many_words: the same, up to ten
    dense_words: how dense those words are
    other_words: the share of its telling words that are `untypical`
    body_length: its length, up to 900 letters
    items: its list items, up to eight
    list_in_body: the texts of a list of like links inside it, up to eight
    list_before_body: the same between the name and the body
    linked_body: how much of it is links
    labels: the kinds of labelled or typed values, up to six
    pairs: the kinds of labelled values, known or not, up to eight
  A listing:
    rows: the number of rows, on a logarithmic scale up to fifteen
    single: there is one row
    few: there are fewer than four
    long_rows: their length, up to 2,000 characters
    unlike: how little markup neighbouring rows share
    copies: the share of rows that repeat another
    bare: the share of rows with nothing but a name
    columns: the texts in a row, up to five
    like_links: the share of links that differ only in a number, a last part or their values
    numbered_links: the share of links with a number of their own
    short_names: the share of unknown names under twelve letters
    label_names: the share of names that are labels or section headings
    below_address: the share of links that extend the page's own address
    beside_address: the share of links that are numbered like the page's own address
    under_heading: the rows stand just under the main heading
    in_main: the rows are in the `main` element
    declared_names: the share of names that the page also declares
    after_titled_text: the length of a text that the page is titled after, and that ends before the rows
    paged: a pager follows the rows
    menus: how many links each row has
    known_names: the share of names with a word of `names`
    list_names: the share of names with a word of `lists`
    sentences: the share of names that are sentences
    list_links: the share of links with a word of `lists`
    titled: one of a few names leads the page's title
    announced: a heading with a word of `lists` stands before the rows
    announced_single: the same, before one short row whose link has such a word
    list_markup: the rows' markup has a word of `lists`
    no_sign: nothing says what the rows are
    beside_record: how surely the page is titled after one record, which it tells of before the rows
    beside_name: the page is titled after a name that stands outside the rows
    beside_fields: that record's other fields outside the rows, up to two
    beside_body: how typical a body stands outside the rows
    navigation: the share of rows in navigation
    footer: the share in the footer
    related: the share in a section about other records
    aside: the share in an aside
    hidden: the share that are hidden
    control: the share on controls
    state: the share in the data of the page's scripts
    declared: the share in JSON-LD
  A candidate in the lattice:
    restated: how surely the same text is this field elsewhere
    aliased: the same for another wording of it
    contested: how surely it is another field elsewhere
    rivalled: how surely another value is this field
    formatted: how many accepted values have its markup
    crf: its probability by the trained CRF
    crf_doubt: how unlikely the CRF finds it
    hmm: its probability by the trained HMM
    hmm_doubt: how unlikely the HMM finds it
  An instance in the lattice:
    members: the number of its members
    spread: how far apart they stand
