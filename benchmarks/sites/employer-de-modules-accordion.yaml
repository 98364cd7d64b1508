language: de
kind: detail
template: |
  <!DOCTYPE html><html lang="de-DE"><head><meta charset="UTF-8"><title>{{ title }} - Brinkhöfer Kältetechnik</title></head><body class="stelle-template-default single single-stelle dv_pagebuilder_layout"><div id="page-container">
  <div id="top-header"><span>24h-Notdienst: 0 54 71 / 00 00 12</span></div><header id="main-header"><a href="/"><img src="/wp-content/uploads/logo.png" alt="Brinkhöfer Kältetechnik" id="logo"></a>{% for m in ['top-menu', 'mobile_menu'] %}<ul id="{{ m }}"><li><a href="/leistungen/">Leistungen</a><ul class="sub-menu"><li><a href="/gewerbekaelte/">Gewerbekälte</a></li><li><a href="/klima/">Klimaanlagen</a></li><li><a href="/wartung/">Wartung</a></li></ul></li><li><a href="/referenzen/">Referenzen</a></li><li><a href="/karriere/">Karriere</a></li><li><a href="/kontakt/">Kontakt</a></li></ul>{% endfor %}</header>
  <div id="main-content"><div class="dv_builder_inner_content"><div class="dv_section dv_section_0 dv_with_background"><div class="dv_row dv_row_0"><div class="dv_module dv_text dv_text_0"><div class="dv_text_inner"><h1>Cooler Job gesucht?</h1><p>Wir suchen {{ start }}</p><h2>{{ title }}</h2></div></div></div>
  <div class="dv_row dv_row_1">{% for i, v in [('e081', location), ('7d', employment_type), ('e0ed', salary), ('e023', '30 Tage Urlaub')] if v %}<div class="dv_column dv_column_1_4"><div class="dv_module dv_blurb dv_blurb_{{ loop.index0 }}"><div class="dv_blurb_content"><span class="dv-icon">&#x{{ i }};</span><div class="dv_blurb_container"><h4 class="dv_module_header"><span>{{ v }}</span></h4></div></div></div></div>{% endfor %}</div></div>
  <!--[--><div class="dv_section dv_section_1"><div class="dv_row dv_row_2"><div class="dv_module dv_text dv_text_1"><div class="dv_text_inner"><p>{{ intro }}</p></div></div></div></div>
  <div class="dv_section dv_section_2"><div class="dv_row dv_row_3"><div class="dv_module dv_accordion">{% for h, items in parts %}<div class="dv_toggle dv_accordion_item_{{ loop.index0 }} dv_toggle_{{ 'open' if loop.first else 'close' }}"><h5 class="dv_toggle_title">{{ h }}</h5><div class="dv_toggle_content clearfix">{% if items is string %}<p>{{ items }}</p>{% else %}<ul>{% for x in items %}<li>{{ x }}</li>{% endfor %}</ul>{% endif %}</div></div>{% endfor %}</div></div></div><!--]-->
  <div class="dv_section dv_section_3"><div class="dv_row dv_row_4"><div class="dv_column dv_column_1_3"><div class="dv_module dv_team_member"><h4 class="dv_module_header">Wiebke Tönsmann</h4><p class="dv_member_position">Personalleiterin</p><p>Fragen? Schreib mir einfach per Messenger.</p></div></div><div class="dv_column dv_column_2_3"><h2>In 60 Sekunden bewerben</h2><form class="dv_contact_form"><input placeholder="Name"><input placeholder="Telefon"><input placeholder="Wohnort"><label><input type="checkbox">Ich willige ein, dass meine Angaben zum Zweck des Bewerbungsverfahrens gespeichert und verarbeitet werden. Die Einwilligung kann ich jederzeit mit Wirkung für die Zukunft widerrufen. Weitere Hinweise finde ich in der Datenschutzerklärung.</label><button>Absenden</button></form></div></div></div></div></div>
  <footer id="main-footer"><p>Brinkhöfer Kältetechnik GmbH &amp; Co. KG<br>Am Mühlenbach 7<br>49163 Bohmte</p><p>Mo–Do 7:30–16:30 Uhr</p><a href="/impressum/">Impressum</a> | <a href="/datenschutz/">Datenschutz</a></footer></div>
  <div id="CookieBox" role="dialog"><h3>Datenschutzeinstellungen</h3><p>Wir nutzen Cookies auf unserer Website. Einige von ihnen sind essenziell, während andere uns helfen, diese Website und Ihre Erfahrung zu verbessern. Wenn Sie unter 16 Jahre alt sind und Ihre Zustimmung zu freiwilligen Diensten geben möchten, müssen Sie Ihre Erziehungsberechtigten um Erlaubnis bitten.</p><a href="#">Alle akzeptieren</a><a href="#">Nur essenzielle Cookies</a></div></body></html>
pages:
- title: Mechatroniker für Kältetechnik (m/w/d)
  start: ab sofort
  location: Bohmte
  employment_type: Vollzeit
  salary: 3.600 – 4.400 € brutto/Monat
  intro: Seit 1974 sorgen wir dafür, dass bei Bäckern, Fleischern und Molkereien nichts warm wird. Unsere 38 Leute sind abends zu Hause, denn kein Kunde liegt weiter als eine Stunde entfernt. Für den Kundendienst brauchen wir Verstärkung.
  parts:
  - [Deine Aufgaben, [Wartung und Dichtheitsprüfung an Verbundanlagen und Kühlzellen, Störungen eingrenzen und selbstständig beheben, Inbetriebnahme neuer Anlagen mit CO2 und Propan, Dokumentation der Einsätze auf dem Tablet, Rufbereitschaft etwa alle acht Wochen]]
  - [Das bringst du mit, [Gesellenbrief im Kälteanlagenbau oder in der Elektrotechnik, Führerschein der Klasse B, Freundliches Auftreten auch dann wenn es beim Kunden hektisch wird]]
  - [Darauf kannst du dich freuen, [Eigener Servicewagen mit hochwertigem Werkzeug, Fahrzeit ist Arbeitszeit ab der Haustür, Urlaubs- und Weihnachtsgeld sowie 50 € Tankgutschein, Unterstützung auf dem Weg zum Meister, Freitags ist um 13 Uhr Feierabend]]
  labels: {company: &c [Brinkhöfer Kältetechnik, Brinkhöfer Kältetechnik GmbH & Co. KG], salary: [{min: 3600, max: 4400, currency: EUR, period: month}]}
- title: Gute Seele für Lager und Hof (m/w/d)
  start: zum 01.03.2023
  location: Bad Essen
  employment_type: Teilzeit oder Minijob
  intro: In unserem neuen Außenlager holen die Monteure morgens ihr Material ab. Damit dort alles an seinem Platz liegt, suchen wir jemanden mit Ordnungssinn. Die Stelle eignet sich auch gut für Menschen im Ruhestand, denen es zu Hause zu still ist.
  parts:
  - [Worum es geht, "Du nimmst Lieferungen an, prüfst sie anhand des Lieferscheins und stellst die Kisten für den nächsten Tag zusammen. Zwischendurch bringst du ein eiliges Ersatzteil zur Baustelle, fährst die Transporter zum Reifenwechsel oder mähst den Rasen vor der Halle."]
  - [Was wir uns wünschen, "Du bist zuverlässig, stehst gern früh auf und kannst auch einmal einen Verdichter mit anheben. Ein Staplerschein wäre schön; falls du keinen hast, bezahlen wir den Lehrgang."]
  - [Was wir bieten, "Feste Tage nach Absprache, Arbeitskleidung samt Reinigung, eine gründliche Einarbeitung und ein Team, das sich bedankt. Einmal im Monat frühstücken wir alle gemeinsam, und im Winter geht es auf Kohltour."]
  labels: {company: *c, employment_type: [Teilzeit oder Minijob, Teilzeit, Minijob]}
