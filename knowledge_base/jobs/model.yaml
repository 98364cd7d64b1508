# Job postings. The precisions are written by hand against a prior of 0.01; fitted.yaml refines them.
version: 1

prototypes:
  particular:  # a short value of a posting, other than its title
    extends: detail_value
    evidence:
      a label: {is: labels, precision: 0.0002}
      ends with a button's words: {fact: ends_with_link, precision: 0.002}
      a button or heading: {is: [apply, sections, related], precision: 0.0002}
      labelled as something else: {fact: other_label, precision: 0.003}
      firmly labelled as something else: {fact: [other_label, firm_label], precision: 0.001}
      firmly labelled in unknown words: {fact: unknown_label, precision: 0.005}
      a row's first text: {fact: first, precision: 0.009}

  optional:  # a value that a few rows may state, and most not
    evidence:
      in very few samples: {degree: rare, precision: 0.002}

  choice:
    extends: [particular, optional]
    type: choice
    evidence:
      yes or no to its label: {fact: answer, precision: 0.6}

  day:
    extends: particular
    type: date
    evidence:
      already another field: {fact: taken, precision: 0.00001}
      in a meta element: {declared: '^meta\.', precision: 0.004}
      a time element: {fact: time, precision: 0.025}
      part of a text: {fact: part, precision: 0.008}
      by a clock or calendar: {icon: 'clock|calendar|time|date|schedule', precision: 0.02}

classes:
  JobPosting:
    words:
      lists: job_words
      names: occupations
      related: related
      latest: latest
      sections: sections
      sides: side_sections.headings
      side_leads: side_sections.leads
      side_markup: side_sections.markup
      body_labels: labels.description
      prose: posting_phrases
      typical: ad_words
      fine_print: fine_print
      untypical: other_subjects.text
      other_headings: other_subjects.headings
      board: board_signs
      board_menus: board_menus
      leads: employer_leads
      announcing: hiring_leads
      action: apply
      labels: labels
      closed: notices.closed
      empty: notices.no_results

    fields:
      title:
        extends: name
        schema: title
        evidence:
          names an occupation: {has: occupations, precision: 0.12}
          names an occupation, on its own page: {fact: page, has: occupations, precision: 0.006}
          before the employer's name: {fact: before_lead, has: occupations, precision: 0.04}
          announced by the employer: {fact: announced, precision: 0.1}
          names who is hiring: {has: hiring_leads, precision: 0.001}
          ends with a link: {fact: ends_with_link, precision: 0.003}
          ends with a lead-in: {regex: ' (?:at|bei|chez|@|en|für|ve?|w|[ву])$', precision: 0.0005}
          goes on to name the employer: {regex: '\S (?:at|bei|chez|@) [A-Z]', precision: 0.003}
          goes on to name a firm: {regex: '\S (?:at|bei|chez|@) [A-Z]', has: [company_words, company_forms], precision: 0.003}
          like the site's name: {fact: site_like, precision: 0.001}
          firmly labelled: {label: labels.title, fact: firm_label, precision: 0.05}
          starts in lower case: {fact: lower_case, precision: 0.003}
          very short: {width: [0, 7], precision: 0.003}
          of a title's length: {width: [14, 80], precision: 0.018}
          the row's longest link: {fact: longest_link, precision: 0.025}
          each row has its own link: {degree: own_links, precision: 0.03}
          a column with known occupations: {degree: recognised, precision: 0.025}
          the main heading, as in the page's title: {fact: [h1, in_title], precision: 0.025}
          stated twice: {fact: [page, restated], precision: 0.014}
          differs between samples: {fact: [page, varied], precision: 0.025}
          describes a picture: {fact: pictured, precision: 0.007}
          a title's key in data: {fact: state, hint: '^(?:(?:job|position|posting|vacancy) )?(?:title|name)$', precision: 0.03}
          a web address: {fact: web_address, precision: 0.0001}
          a date: {typed: date_posted, width: [0, 30], precision: 0.002}
          money: {typed: salary, width: [0, 30], precision: 0.002}
          a labelled value: {fact: unknown_label, precision: 0.006}
          ends like a list's item: {regex: '[;,；]$', precision: 0.001}
          has a title's mark: {has: title_marks, precision: 0.025}
          has a gender mark: {regex: '(?i)\b[mwfhk] ?/ ?[mwfhdkžx]\b|\(all genders\)', precision: 0.1}
          labelled: {label: labels.title, precision: 0.15}
          declared: {declared: '^JobPosting\.(?:title|name)$', precision: 0.4}
          named a job title: {hint: '(?:job|position|vacanc\w+|posting|role|offer|stellen?) ?(?:title|name|titel)|\bposition\b(?! (?:rel|abs|fix|sti|sta))', precision: 0.05}
          named something else: {hint: 'compan|employer|location|\bcity|salary|\bdate|\btags?\b|categor|department|breadcrumb|snippet|descr|skill', precision: 0.002}
          a label or heading: {is: [labels, apply, sections, related, job_words], precision: 0.0001}
          has a section's word: {has: sections, precision: 0.004}
          names a list of jobs: {has: job_words, precision: 0.002}
          a department: {is: departments, precision: 0.002}
          a company: {has: company_forms, precision: 0.002}
          a place: {covered_by: [places, workplaces], precision: 0.0005}
          a kind of employment: {covered_by: employment_types, precision: 0.0005}
          labelled as something else: {fact: other_label, precision: 0.002}
          a logo's description: {fact: [attribute, top], precision: 0.003}
          has a label's word: {has: [labels.valid_through, labels.date_posted, labels.salary], precision: 0.005}
          a slug: {regex: '^[a-z\d]+(?:[-_][a-z\d]+)+$', precision: 0.0005}
          ends in a count: {regex: '\(\d+\)$|^\d[\d,. ]*\+? \w', precision: 0.002}

      company:
        extends: particular
        role: owner
        schema: hiringOrganization
        evidence:
          has a legal form: {has: company_forms, precision: 0.1}
          has a company's word: {has: company_words, precision: 0.03}
          labelled: {label: labels.company, precision: 0.4}
          firmly labelled: {label: labels.company, fact: firm_label, precision: 0.1}
          firmly labelled, after the body: {label: labels.company, fact: [firm_label, after_body], precision: 0.025}
          straight after the name: {fact: after_name, precision: 0.015}
          straight before the place: {fact: before_place, precision: 0.02}
          beside the name on a board: {fact: [on_board, beside_name], precision: 0.03}
          the name of an employer's site: {fact: [own_site, site_like], precision: 0.15}
          thrice the name of an employer's site: {fact: [own_site, site_thrice], precision: 0.02}
          the logo of an employer's site: {fact: [own_site, as_logo], precision: 0.03}
          the publisher of an employer's site: {fact: [own_site, as_publisher], precision: 0.02}
          in the title of an employer's site: {fact: [own_site, title_part], precision: 0.02}
          the name of a board: {fact: [on_board, site_like], precision: 0.001}
          the publisher of a board: {fact: [on_board, as_publisher], precision: 0.001}
          the publisher, where another employer is named: {fact: [as_publisher, other_owner], precision: 0.002}
          a logo in the navigation: {fact: [own_site, as_logo, navigation], precision: 0.03}
          the copyright in an employer's footer: {fact: [own_site, copyright, footer], precision: 0.025}
          a field of a form: {regex: '\*$', precision: 0.001}
          the author of the page: {declared: '^meta\.(?:dc\.)?(?:author|publisher|creator)$', has: company_words, precision: 0.04}
          named so by a label that it holds: {regex: '^(?:at|bei|chez) ', precision: 0.002}
          the copyright, where another employer is named: {fact: [copyright, other_owner], precision: 0.004}
          ends in a count or a code: {regex: '[(\[]\d+[)\]]$', precision: 0.002}
          a web site's name: {regex: '(?i)\w\.(?:com|org|net|[a-z]{2})$|网$', precision: 0.003}
          on a board: {fact: on_board, precision: 0.015}
          a link near the name: {fact: [page, link, near_name], precision: 0.013}
          a proper name: {fact: capitalised, precision: 0.02}
          a short name without capitals: {fact: caseless, width: [6, 60], precision: 0.018}
          beside a picture of that name: {fact: pictured, precision: 0.04}
          a link of its own in the row: {fact: other_link, precision: 0.02}
          a column with legal forms: {degree: recognised, precision: 0.025}
          straight after the name in a row: {fact: [row, after_name], precision: 0.013}
          first in its row: {fact: first, precision: 0.013}
          repeats much: {fact: row, degree: repeats, precision: 0.006}
          stands for a name: {is: no_employers, precision: 0.00001}
          a region's code: {regex: '^[A-Z]{2}$', precision: 0.001}
          names a part of the site: {has: [interface, site_words.logo], precision: 0.005}
          has a label's word: {has: labels.company, fact: attribute, precision: 0.003}
          a person's name: {has: given_names, regex: '^[^\W\d]+ [^\W\d]+$', precision: 0.004}
          after a lead-in in the heading: {fact: [part, in_title], label: employer_leads, precision: 0.03}
          announces the title: {fact: announcer, precision: 0.08}
          a town and its region: {has: places, regex: '^[^,]{3,30}, [^,]{2,25}$', precision: 0.004}
          a piece of a trail: {regex: '^[>»›/]', precision: 0.0002}
          a reference number: {regex: '^\S*(?:\d{3}|/\d)\S*$|\d{5}|^\S+ 0\d+$', precision: 0.0005}
          follows a lead-in: {label: employer_leads, precision: 0.06}
          declared: {declared: '^JobPosting\.hiringOrganization(?:\.name|\.legalName)?$', precision: 0.85}
          named a company: {hint: 'compan|employer|organi[sz]ation|\borg\b|firm[ae]|\bcorp|\bcname|\bcomp\b|arbeitgeber|entreprise|empresa|startup|institution|advertiser|\bclient|business name|azienda|bedrijf|werkgever|pracodawc|zamestnav|perusahaan|gongsi|kaisha|sirket|foretag|arbeidsgiver|yritys|\bcom name|\bco name', precision: 0.15}
          inside a company: {outer_hint: 'compan|employer|organi[sz]ation|firm[ae]|arbeitgeber|entreprise|empresa', precision: 0.025}
          named a name: {hint: '\bname\b', precision: 0.016}
          named a logo: {hint: 'logo|brand', precision: 0.02}
          named something else: {hint: 'locat|\bcity|address|salary|\bdate|\btags?\b|categor|department|industr|rating|review|badge|descr|snippet|skill|\bsize|\b(?:id|url|slug|type)\b', precision: 0.001}
          by a company's icon: {icon: 'compan|building|employer|business|office|organi', precision: 0.05}
          links to a company: {link: '(?i)compan|employer|/cmp/|firm[aey]|/org|arbeitgeber|unternehmen|entreprise|empresa|pracodawc|spolecnost|gongsi', precision: 0.06}
          in the page's title: {fact: in_title, precision: 0.02}
          a part of the page's title: {fact: title_part, precision: 0.025}
          the site's name: {fact: site_name, precision: 0.014}
          like the host name: {fact: like_host, precision: 0.014}
          spelled out in the address: {fact: in_url, precision: 0.02}
          named in the body: {fact: said_in_body, precision: 0.08}
          named in full in the body: {fact: said_in_full, precision: 0.025}
          after the title in the page's title: {fact: [head, part, said_in_body], precision: 0.025}
          speaks in the body: {fact: opens_sentence, precision: 0.02}
          holds the copyright: {fact: copyright, precision: 0.05}
          an institution that holds the copyright: {fact: copyright, has: company_words, precision: 0.1}
          holds the copyright and not in the body: {fact: [copyright, unsaid], precision: 0.001}
          without the word logo or careers: {fact: trimmed, precision: 0.015}
          a piece of the name: {fact: in_name, precision: 0.0001}
          has a copyright sign: {regex: '©|[Cc]opyright', precision: 0.0001}
          named often in the body: {fact: said_often, precision: 0.03}
          the site's name and not in the body: {fact: [site_name, unsaid], precision: 0.001}
          the host's name and not in the body: {fact: [like_host, unsaid], precision: 0.002}
          at the top of the page: {fact: top, precision: 0.018}
          stated twice: {fact: restated, precision: 0.02}
          in the head: {fact: head, precision: 0.01}
          a heading: {fact: heading, precision: 0.012}
          starts in lower case: {fact: lower_case, precision: 0.003}
          no letters: {fact: no_letters, precision: 0.00001}
          a web address: {fact: web_address, precision: 0.00001}
          starts with a number: {regex: '^\W?\d', precision: 0.002}
          long: {width: [65, 9999], precision: 0.001}
          names an occupation: {has: occupations, precision: 0.002}
          names a list of jobs: {has: [job_words, apply], precision: 0.002}
          says logo or about: {regex: '(?i)\blogo\b|^about |^über |^à propos|^welcome', precision: 0.0005}
          a department or skill: {covered_by: [departments, skills], precision: 0.001}
          a place: {covered_by: [places, workplaces, address_words], precision: 0.001}
          a kind of employment: {covered_by: [employment_types, experience, education, title_marks, unstated_pay], precision: 0.0003}
          a date: {typed: date_posted, precision: 0.0005}
          money: {typed: salary, precision: 0.0005}
          the same in every row: {fact: [row, constant], precision: 0.002}
          differs between samples: {fact: varied, precision: 0.018}

      location:
        extends: particular
        role: place
        schema: jobLocation
        evidence:
          names a place: {has: places, precision: 0.025}
          is all places: {covered_by: [places, address_words, workplaces.remote], precision: 0.08}
          names a city: {has: places.cities, precision: 0.02}
          only a country: {is: places.countries, precision: 0.005}
          spelled like a town: {fact: plain_words, precision: 0.018}
          a short name without capitals: {fact: caseless, width: [4, 40], precision: 0.014}
          a column with known places: {degree: recognised, precision: 0.03}
          a column in which values recur: {fact: [row, varied], degree: repeats, precision: 0.018}
          a count of places: {regex: '^\+?\d{1,2} ?[^\W\d]+$', precision: 0.002}
          a part of what is named a location: {fact: part, hint: 'locat|\bcity|address|standort', precision: 0.005}
          declared, and shown nowhere: {fact: unshown, precision: 0.007}
          all that the declared address has: {declared: '^JobPosting\.jobLocation\.address\.address(?:Region|Country)', fact: only_member, precision: 0.3}
          labelled, over several lines: {label: labels.location, fact: [firm_label, lines], precision: 0.015}
          firmly labelled in the body: {label: labels.location, fact: [firm_label, in_body], precision: 0.02}
          starts in lower case: {fact: lower_case, precision: 0.005}
          has a flag: {regex: '[\U0001F1E6-\U0001F1FF]{2}', precision: 0.05}
          says remote: {has: workplaces.remote, precision: 0.015}
          only a way of working: {is: workplaces, precision: 0.003}
          has an address word: {has: address_words, precision: 0.016}
          town and region: {regex: '^[^\W\d][\w .''-]+, ?[A-Z]{2}\b', precision: 0.025}
          labelled: {label: labels.location, precision: 0.4}
          declared: {declared: '^JobPosting\.jobLocation\.(?:address\.addressLocality|address|name)$', precision: 0.08}
          firmly labelled: {label: labels.location, fact: firm_label, precision: 0.05}
          postcode and town: {regex: '^(?:[A-Z]{1,2}-)?\d{4,5} [^\W\d]\D+$|^[^\W\d]\D+ (?:\(\d{2,5}\)|- \d\d)$', precision: 0.06}
          a place in brackets: {fact: bracketed, covered_by: [places, workplaces.remote], precision: 0.08}
          like the site's name: {fact: site_like, precision: 0.003}
          labelled as the region: {label: region_labels, precision: 0.003}
          firmly labelled, after the body: {label: labels.location, fact: [firm_label, after_body], precision: 0.035}
          announces the title: {fact: announcer, precision: 0.0002}
          in a long menu: {fact: long_menu, precision: 0}
          declared as the region or the street: {declared: '\.address(?:Region|Country)|\.streetAddress', precision: 0.002}
          named a location: {hint: 'locat|\bloc\b|\bcity|address|\bplace\b|region|\barea\b|locality|\bort\b|standort|\blieu|ville|\bgeo|\btown|lokal|ubicaci|\blocal\b|\baddr|\bcidade|ciudad|citta|miasto|mesto|plaats|\bplats|\bsted\b|lokasi|sehir|kinmuchi|district|prefecture|arbeitsort|einsatzort|lugar|\bsede\b', precision: 0.12}
          inside a location: {outer_hint: 'locat|\bcity|address|standort', precision: 0.02}
          named something else: {hint: 'compan|employer|salary|\bdate|categor|department|metro|\bhq\b|headquarter|descr|snippet|\b(?:id|url|slug|type|code)\b', precision: 0.003}
          by a map pin: {icon: 'locat|\bpin\b|marker|\bmap|\bplace|\bgeo|globe|pushpin|address|\bcity', precision: 0.15}
          links to a map or place: {link: '(?i)maps?\b|location|city', precision: 0.02}
          in the page's title: {fact: in_title, precision: 0.018}
          several elements: {fact: composite, precision: 0.009}
          holds its label: {has: labels.location, precision: 0.005}
          has a department's word: {has: departments, precision: 0.005}
          cut short: {regex: '\.\.\.|…', precision: 0.006}
          starts with a stray sign: {regex: '^[,;·•|]', precision: 0.003}
          an address in ideographs or syllables: {regex: '^\w{2,3}[都道府県省]\w{1,6}[市区町村郡县]|^(?:\w{2,6} )?\w{1,4}[시구군] \w{1,6}$', precision: 0.05}
          a piece of a longer place: {fact: fragment, precision: 0.002}
          has a legal form: {has: company_forms, precision: 0.003}
          has a company's word: {has: company_words, precision: 0.005}
          only a street: {has: address_words, regex: '^\d{1,5} [^,]+ (?i:st|street|ave|avenue|road|rd|drive|dr|blvd|way|lane)\.?$', precision: 0.001}
          street and number: {regex: '^\d{1,5} [A-Z]\w+ .*, |[^\W\d]{3},? \d{1,4}(?:/\d+|[a-z])?, [^\W\d]', has: places, precision: 0.03}
          names an occupation: {has: occupations, precision: 0.002}
          names a list of jobs: {has: [job_words, apply], precision: 0.001}
          a kind of employment: {has: [employment_types, experience, education], precision: 0.001}
          a department or skill: {covered_by: [departments, skills], precision: 0.002}
          a date: {typed: date_posted, precision: 0.0005}
          money: {typed: salary, precision: 0.0005}
          no letters: {fact: no_letters, precision: 0.00001}
          a web address: {fact: web_address, precision: 0.00001}
          long: {width: [90, 9999], precision: 0.002}

      date_posted:
        extends: day
        role: published
        schema: datePosted
        prior: 0.01
        evidence:
          a date: {fact: typed, precision: 0.1}
          labelled: {near: labels.date_posted, precision: 0.3}
          firmly labelled: {near: labels.date_posted, fact: firm_label, precision: 0.03}
          declared: {declared: '^JobPosting\.datePosted$', precision: 0.5}
          named posted: {hint: 'posted|publi|creat|\blist(?:ed|date)|\bage\b|\bago\b|added|release|issue|post date|posting date|pub date|reg date', precision: 0.06}
          named posted, in the data: {fact: state, hint: 'posted|publi|pub date', precision: 0.05}
          named posted, and later from row to row: {hint: 'posted|publi|pub date', degree: ascending, precision: 0.3}
          labelled, and later from row to row: {near: labels.date_posted, degree: ascending, precision: 0.5}
          counted back, after the body: {fact: after_body, regex: '(?i)\bago\b', precision: 0.02}
          named a date: {hint: 'date|time|datum', precision: 0.02}
          named another date: {hint: 'expir|deadline|valid|clos(?:e|ing)|\bend|start|updat|modif|\bdue|frist|found|refresh', precision: 0.0005}
          later from row to row: {degree: ascending, precision: 0.00005}
          earlier from row to row: {degree: descending, precision: 0.03}
          in no order from row to row: {degree: unsorted, precision: 0.006}
          after the day of saving: {fact: future, precision: 0.00001}
          after another date: {fact: later_date, precision: 0.004}
          a column in which days recur: {fact: [row, varied], degree: repeats, precision: 0.03}
          the earliest date: {fact: earliest_date, precision: 0.018}
          the end of a range: {fact: range_end, precision: 0.0005}
          counted back from today: {regex: &counted_back '(?i)\bago\b|\bvor\b|il y a|\bhace\b|\bpřed\b|temu|назад|тому|前|today|yesterday', precision: 0.04}
          a deadline: {near: labels.valid_through, precision: 0.0001}
          a start or an end: {label: date_leads, precision: 0.001}
          another date: {near: labels.other_date, precision: 0.0002}

      valid_through:
        extends: day
        role: expires
        schema: validThrough
        evidence:
          labelled: {near: labels.valid_through, precision: 0.85}
          declared: {declared: '^JobPosting\.validThrough$', precision: 0.9}
          named a deadline: {hint: 'expir|deadline|valid (?:through|until|to)|clos(?:ing|e date)|\bdue|frist|\bend date|date (?:to|end)\b|apply by', precision: 0.6}
          firmly labelled: {near: labels.valid_through, fact: firm_label, precision: 0.03}
          a date: {fact: typed, precision: 0.02}
          later from row to row: {degree: ascending, precision: 0.2}
          after the day of saving: {fact: future, precision: 0.08}
          after another date: {fact: later_date, precision: 0.05}
          the earliest date: {fact: earliest_date, precision: 0.003}
          the end of a range: {fact: range_end, precision: 0.1}
          the start of a range: {fact: range_start, precision: 0.0005}
          the sentence says so: {fact: led_up_to, precision: 0.03}
          a day of posting: {near: labels.date_posted, precision: 0.0003}
          counted back: {regex: *counted_back, precision: 0.0005}
          minutes away: {has: [date_words.unit second, date_words.unit minute], precision: 0.0001}
          another date: {near: labels.other_date, precision: 0.0003}
          named another date: {hint: 'posted|publi|pub date|creat|start|updat|modif', precision: 0.0001}
          inside the body: {fact: in_body, precision: 0.008}
          labelled as something else: {fact: other_label, precision: 0.003}

      salary:
        extends: [particular, optional]
        type: salary
        schema: baseSalary
        unvalued: unstated_pay
        often_unstated: true
        evidence:
          money: {fact: typed, precision: 0.15}
          labelled: {near: labels.salary, precision: 0.35}
          firmly labelled: {near: labels.salary, fact: firm_label, precision: 0.04}
          declared: {declared: '^JobPosting\.baseSalary$', precision: 0.3}
          named a salary: {hint: 'salar|\bpay\b|compensation|wage|money|gehalt|remuner|stipend|\bprice|\brate\b|sueldo|salaire|\bgaji|\bmaas\b|\blohn|\bplat\b|\bmzda|wynagr|kyuyo', precision: 0.12}
          named a salary, and rare: {hint: 'salar|\bpay\b|compensation|wage', degree: rare, precision: 0.04}
          inside a salary: {outer_hint: 'salar|compensation|wage|gehalt', precision: 0.025}
          by a money icon: {icon: 'money|banknote|salar|dollar|euro|cash|coin|wallet|\bpay|rupee|currenc', precision: 0.06}
          a range: {regex: '\d\D{0,9}(?:[-–—~～〜]|\b(?:to|до|à|bis|až|do|a|y)\b)\D{0,6}\d', precision: 0.03}
          one figure inside the body: {fact: in_body, regex: '^\D*\d[\d,. ]*\D*$', precision: 0.003}
          the sentence speaks of pay: {fact: led_up_to, precision: 0.05}
          a range in a sentence on pay: {fact: led_up_to, regex: '\d\D{0,12}(?:[-–—]|\b(?:to|and)\b)\D{0,6}\d', precision: 0.05}
          firmly labelled in the body: {near: labels.salary, fact: [firm_label, in_body], precision: 0.02}
          declared, and shown nowhere: {fact: unshown, precision: 0.003}
          not as the page declares it: null
          says that it is not stated: {fact: unvalued, precision: 0.1}
          millions: {regex: '(?i)\d ?(?:[mb]n?\b|million|billion|mio|mrd|亿)', precision: 0.0005}
          other money: {near: labels.other_money, precision: 0.001}
          in a meta element: {fact: [head, attribute], precision: 0.003}
          an estimate or average: {hint: 'estimat|average|median|funding|bonus|filter', precision: 0.001}
          part of a text: {fact: part, precision: 0.008}
          already another field: {fact: taken, precision: 0.002}
          missing from other samples: {degree: absent, precision: 0.005}
          the same in every row: {fact: [row, constant], precision: 0.001}

      employment_type:
        extends: choice
        words: employment_types
        often_unstated: true
        schema: employmentType
        evidence:
          is a kind of employment: {covered_by: employment_types, precision: 0.15}
          labelled: {label: labels.employment_type, precision: 0.3}
          firmly labelled: {label: labels.employment_type, fact: firm_label, precision: 0.03}
          declared: {declared: '^JobPosting\.employmentType$', precision: 0.05}
          named so: {hint: 'employment|job ?type|contract|commitment|work type|schedule|\btype\b|\bhours', precision: 0.06}
          by a briefcase or clock: {icon: 'briefcase|clock|contract|\btime|\bwork|suitcase', precision: 0.025}
          a label: {is: labels, precision: 0.003}
          names an occupation: {has: occupations, precision: 0.003}
          picked out of a text: {fact: span, precision: 0.003}
          one of several words: {fact: fragment, precision: 0.004}
          a level of seniority: {label: labels.experience, precision: 0.002}
          missing from other samples: {degree: absent, precision: 0.003}

      workplace:
        extends: choice
        words: workplaces
        schema: jobLocationType
        derived_from: [location, title]
        evidence:
          is a way of working: {covered_by: workplaces, precision: 0.15}
          labelled: {label: [labels.workplace, labels.location], precision: 0.3}
          declared: {declared: '^JobPosting\.jobLocationType$', precision: 0.3}
          named so: {hint: 'remote|workplace|work (?:mode|model|arrangement)|location type', precision: 0.05}
          a label: {is: labels, precision: 0.005}
          picked out of a text: {fact: span, precision: 0.001}
          missing from other samples: {degree: absent, precision: 0.005}

      experience:
        extends: particular
        schema: experienceRequirements
        evidence:
          labelled: {label: labels.experience, precision: 0.4}
          speaks of experience: {has: experience, precision: 0.04}
          is a level: {covered_by: experience, precision: 0.04}
          a count of years: {regex: '(?i)^\D{0,12}\d+\+?(?: ?[-–] ?\d+)? ?(?:years?|yrs?|jahre?|ans?|años?|let|rok[yu]?|lata?|года?|лет|рок\w+|рік|年)\D{0,16}$', precision: 0.06}
          firmly labelled: {label: labels.experience, fact: firm_label, precision: 0.04}
          firmly labelled in the body: {label: labels.experience, fact: [firm_label, in_body], precision: 0.1}
          named something else: {hint: 'compan|employer|salary|locat|categor', precision: 0.003}
          declared: {declared: '^JobPosting\.experienceRequirements$', precision: 0.5}
          named so: {hint: 'experience|seniority', precision: 0.08}
          a date: {typed: date_posted, precision: 0.0003}
          long: {width: [50, 9999], precision: 0.001}
          inside the body: {fact: in_body, precision: 0.0005}

      education:
        extends: particular
        schema: educationRequirements
        evidence:
          labelled: {label: labels.education, precision: 0.4}
          names a level: {has: education, precision: 0.03}
          is a level: {covered_by: education, precision: 0.08}
          declared: {declared: '^JobPosting\.educationRequirements(?:\.credentialCategory)?$', precision: 0.5}
          named so: {hint: 'education|degree', precision: 0.08}
          long: {width: [80, 9999], precision: 0.001}
          inside the body: {fact: in_body, precision: 0.0005}

      openings:
        extends: particular
        type: number
        schema: totalJobOpenings
        evidence:
          labelled: {label: labels.openings, precision: 0.75}
          declared: {declared: '^JobPosting\.totalJobOpenings$', precision: 0.9}
          not a small count: {regex: '\d{4}|\d[.,/]\d|^.{12}', precision: 0.00001}

      skills:
        extends: particular
        type: term
        words: skills
        many: true
        role: tags
        schema: skills
        derived_from: [title, description]
        evidence:
          labelled: {label: labels.skills, precision: 0.1}
          named so: {hint: 'skills|technolog|\bstack', precision: 0.05}
          lists skills: {covered_by: skills, precision: 0.05}
          an item of a list of skills: {outer_hint: '\bskills?\b|\bstack\b|technologies', precision: 0.1}
          under its heading, in a box of its own: {label: labels.skills, outer_hint: '\bskills?\b|\bstack\b|technologies', precision: 0.1}
          long: {width: [40, 9999], fact: sentence, precision: 0.002}
          several elements: {fact: composite, precision: 0.03}
          several lines: {fact: lines, precision: 0.01}
          inside the body: {fact: in_body, precision: 0.0001}

      job_id:
        extends: particular
        role: id
        label: Job ID
        schema: identifier
        evidence:
          labelled: {label: labels.job_id, precision: 0.5}
          declared: {declared: '^JobPosting\.identifier(?:\.value)?$', precision: 0.6}
          named so: {hint: '\b(?:job|vacancy|posting|requisition|req|offer) ?(?:id|key|number)\b', precision: 0.1}
          looks like an id: {regex: '^#?(?=[\w./-]*\d)[\w./-]{3,40}$', precision: 0.06}
          no id: {regex: '^\D*$|\S+ \S+ \S+ ', precision: 0.0001}
          the same everywhere: {fact: constant, precision: 0.00001}
          repeats much: {degree: repeats, precision: 0.0001}

      url:
        extends: link
        label: URL
        evidence:
          a job's address: {regex: '(?i)job|vacan|stelle|career|offer|offre|emploi|empleo|oferta|prac[ae]|position|posting', precision: 0.02}
          a link of the row's data: {fact: [row, state], hint: '\b(?:url|link|href|path)\b', precision: 0.02}
          for applying, or of a logo: {hint: 'apply|logo|image|compan|employer', precision: 0.004}
          a company's address: {regex: '(?i)/(?:company|companies|employer|cmp|firma)/[^/]+/?$', precision: 0.001}

      description:
        extends: body
        evidence:
          declared: {declared: '^JobPosting\.description$', precision: 0.01}
          named a job's description: {hint: '(?:job|vacanc\w+|posting|position|offer|advert|\bad) ?(?:descr|desc\b|body|content|text|detail)|\bjd\b', precision: 0.025}
          labelled: {label: labels.description, precision: 0.02}
          holds the prose about the job: {degree: core_share, precision: 0.1}
          holds the headings about the job: {degree: core_sections, precision: 0.06}
          holds the section headings: {degree: section_share, precision: 0.025}
          holds the page's prose: {degree: prose_share, precision: 0.08}
          starts with a box about something else: {degree: leading_boxes, precision: 0.004}
          ends with a box about something else: {degree: trailing_boxes, precision: 0.002}
          ends with a section about something else: {degree: trailing_sides, precision: 0.007}
          starts with short lines: {degree: leading_bits, precision: 0.004}
          holds labelled particulars: {degree: particulars, precision: 0.003}
          in a row: {fact: row, precision: 0.03}
          about the company or the law: {hint: '\bbio\b|founder|review|compan|employer|cookie|consent|privacy|legal|disclaimer', precision: 0.003}

      department:
        extends: [particular, optional]
        schema: employmentUnit
        evidence:
          firmly labelled: {label: labels.department, fact: firm_label, precision: 0.8}
          declared: {declared: '^JobPosting\.employmentUnit(?:\.name)?$', precision: 0.8}
          named so: {hint: '\bdepartments?\b', precision: 0.1}
          named something else: {hint: '\b(?:id|ids|url|slug|code)\b|locat|\bcity|address', precision: 0.0001}
          a known department: {is: departments, precision: 0.02}
          a place: {covered_by: places, precision: 0.00001}  # as a French department is
          a kind of employment: {covered_by: [employment_types, workplaces], precision: 0.00001}
          a code or a count: {regex: '^\W*\d|^\S*\d\S*$|\(\d+\)$', precision: 0.00001}
          long: {width: [70, 9999], precision: 0.0001}
          ends with a separator: {regex: '[/|·•–-]$', precision: 0.00001}
          inside the body: {fact: in_body, precision: 0.005}

      apply_url:
        extends: [placed, optional]
        type: url
        label: Apply
        schema: potentialAction
        evidence:
          its link says to apply: {is: apply, precision: 0.65}
          declared: {declared: '^JobPosting\.(?:appl(?:y|ication)(?:Url|URL|Link)|potentialAction\.target(?:\.urlTemplate)?)$', precision: 0.9}
          named so: {hint: '\bappl(?:y|ication) (?:url|link)\b', precision: 0.1}
          its address says so: {regex: '(?i)appl[yi]', precision: 0.1}
          in a row, where it mostly leads to the posting: {fact: row, precision: 0.001}
          names the posting: {regex: '\d{3}|\w-\w+-\w|=\w*\d', precision: 0.05}
          names no posting: {regex: '^(?!.*(?:\d|\w-\w+-\w))', precision: 0.0005}
          a place on the same page: {regex: '^#', precision: 0.00001}
          for sharing or signing in: {regex: '(?i)share|log-?in|sign-?(?:in|up)|regist|mailto', precision: 0.00001}
          a form to print: {regex: '(?i)\.(?:pdf|docx?)\b', precision: 0.00001}
          a template: {regex: '[{}]', precision: 0}
          the same everywhere: {fact: constant, precision: 0.00001}
          repeats much: {degree: repeats, precision: 0.0005}

    derived:
      places: {type: places, from: location, schema: jobLocation}
      salary_annual: {type: annual, from: salary, label: Annual salary}
      seniority:
        type: level
        from: [title, experience]
        words: seniority
        levels: [intern, entry, mid, senior, lead, executive]
      experience_years:
        type: years
        from: [experience, description]
        words: requirements
        declared_months: monthsOfExperience
        label: Years of experience
        schema: experienceRequirements
      education_level:
        type: level
        from: [education, description]
        words: degrees
        levels: [secondary, vocational, bachelor, master, doctorate]
        schema: educationRequirements
      description_html: {type: html, from: description, label: Description as HTML, schema: description}

    layouts:
      detail:
        evidence:
          has some of an advert's words: {degree: some_words, precision: 0.06}
          an occupation over an advert's sections: {fact: [known_name, typical_body], degree: sections, precision: 0.06}
          has many of an advert's words: {degree: many_words, precision: 0.06}
          is dense with an advert's words: {degree: dense_words, precision: 0.04}
          has labelled particulars: {degree: labels, precision: 0.02}
          states a kind of employment: {fact: has_choice, precision: 0.04}
          states pay: {fact: has_salary, precision: 0.02}
          states a deadline: {fact: has_expires, precision: 0.02}
          has words of other subjects: {degree: other_words, precision: 0.0003}
          headed as another subject: {has: other_subjects.headings, precision: 0.0005}
          on a page about another subject: {fact: other_heading, precision: 0.003}
          titled as another subject: {fact: other_title, precision: 0.003}
          headed by a sentence: {regex: '[?!]$|^(?:[^\s(|/–-]+ ){3,}[a-z]+ [a-z]+ [a-z]+\b', precision: 0.004}
          its name is one of a list: {fact: in_list, precision: 0.0005}
          a row that is shown beside its list: {fact: opened_row, precision: 0.0005}
          its name is a link: {fact: link, precision: 0.004}
          its name is a link, and it says little: {fact: [link, short], precision: 0.001}
          its name is among other records: {fact: related, precision: 0.001}
          its body is full of links: {degree: linked_body, precision: 0.002}
          has a long body: {degree: body_length, precision: 0.02}
          on a site of jobs: {fact: site_of_the_kind, precision: 0.025}
          its name has a gender mark: {regex: '(?i)\b[mwfhk] ?/ ?[mwfhdkžx]\b|\(all genders\)', precision: 0.1}
          its name has a title's mark: {has: title_marks, precision: 0.025}
          any page: {fact: page, precision: 0.00002}
          among several whole postings: {degree: whole_records, precision: 0.000005}
          has pairs of labels and values: {degree: pairs, precision: 0.015}
          its body is much of the page: {degree: page_share, precision: 0.015}
          its name leads its title: {fact: leads_title, precision: 0.015}
          has a place: {fact: has_place, precision: 0.02}
          a person gave the page: {fact: vouched, precision: 0.5}
          given, and with no sign of the kind: {fact: [vouched, no_sign], precision: 0.015}
          given, and in unknown words: {fact: [vouched, few_known_words], precision: 0.2}
          given, and says that it has nothing: {fact: [vouched, notice], precision: 0.003}
          given, and with list items: {fact: vouched, degree: items, precision: 0.015}
          given, and named as a list: {fact: [vouched, list_name], precision: 0.007}
          given, and with a long body: {fact: vouched, degree: body_length, precision: 0.04}
          given, and named in its title: {fact: [vouched, in_title], precision: 0.025}
          given, and with pairs: {fact: vouched, degree: pairs, precision: 0.02}
          given, and headed by its name: {fact: [vouched, h1], precision: 0.02}
      listing:
        evidence:
          headed as another subject: {fact: other_heading, precision: 0.0005}
          titled as another subject: {fact: other_title, precision: 0.003}
          its names have gender marks: {regex: '(?i)\b[mwfhk] ?/ ?[mwfhdkžx]\b|\(all genders\)', precision: 0.15}
          each row is a whole posting: {degree: whole_records, precision: 0.95}
          rows have several columns: {degree: columns, precision: 0.02}
          links of one make: {degree: like_links, precision: 0.02}
          numbered links: {degree: numbered_links, precision: 0.02}
          short names: {degree: short_names, precision: 0.003}
          names are departments: {covered_by: departments, precision: 0.001}
          names are places: {covered_by: places, precision: 0.001}
          names end in a count: {regex: '\(\d+\)$', precision: 0.002}
          names are labels or headings: {degree: label_names, precision: 0.0002}
          before a pager: {degree: paged, precision: 0.015}
          in an aside: {degree: aside, precision: 0.003}
          rows have places: {fact: has_place, precision: 0.025}
          rows have dates: {fact: has_date, precision: 0.013}
          rows have a kind of employment: {fact: has_choice, precision: 0.025}
          a person gave the page: {fact: vouched, precision: 0.1}
          given, and nothing says what it lists: {fact: vouched, degree: no_sign, precision: 0.08}
          given, and in unknown words: {fact: [vouched, few_known_words], precision: 0.1}
          given, and says that it has nothing: {fact: [vouched, notice], precision: 0.003}
          given, and titled as another subject: {fact: [vouched, other_title], precision: 0.03}
          rows have an employer: {fact: has_owner, precision: 0.013}
          given, and with links of one make: {fact: vouched, degree: like_links, precision: 0.025}
          given, and with several columns: {fact: vouched, degree: columns, precision: 0.025}
          given, and much of the page: {fact: vouched, degree: page_share, precision: 0.025}
