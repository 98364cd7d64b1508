language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en-GB"><head><meta charset="UTF-8"><title>{{ title }} &#8211; Kindly Jobs South West</title><meta name="generator" content="WordPress 5.4.2">
  <script type="application/ld+json">{"@context":"http://schema.org/","@type":"JobPosting","datePosted":"{{ iso }}T09:12:44+01:00","validThrough":"2020-10-31T23:59:59+00:00","title":{{ title|tojson }},"description":{{ body|e|string|tojson }},"hiringOrganization":{"@type":"Organization","name":{{ company|tojson }}},"jobLocation":{"@type":"Place","address":{{ location|tojson }}}}</script></head>
  <body class="vacancy-template-default single single-vacancy postid-{{ id }} has-sidebar"><a class="skip-link screen-reader-text" href="#content">Skip to content</a><div id="page" class="site">
  <header id="masthead" class="site-header"><h1 class="site-title"><a href="/" rel="home">Kindly Jobs South West</a></h1><p class="site-description">Care and support work, close to home</p><ul id="primary-menu" class="menu"><li class="menu-item"><a href="/vacancies/">Find a Job</a></li><li class="menu-item"><a href="/is-care-for-me/">Is Care for Me?</a></li><li class="menu-item"><a href="/submit/">Post a Vacancy</a></li><li class="menu-item"><a href="/news/">News</a></li></ul></header>
  <div id="content" class="site-content"><div id="primary" class="content-area"><article id="post-{{ id }}" class="post-{{ id }} vacancy type-vacancy status-publish hentry"><header class="entry-header"><h2 class="entry-title">{{ title }}{% if urgent %} <span class="flag">Urgent</span>{% endif %}</h2></header><div class="entry-content">
  <ul class="vb-meta">{% for t in types %}<li class="vb-term term-{{ loop.index + 11 }}">{{ t }}</li>{% endfor %}<li><i class="fa fa-map-marker"></i> <a href="https://maps.example/?q={{ location|urlencode }}">{{ location }}</a></li><li><i class="fa fa-calendar"></i> <time>Posted {{ date_posted }}</time></li>{% if pay %}<li><i class="fa fa-money"></i> {{ pay }}</li>{% endif %}<li><i class="fa fa-hourglass-end"></i> Closes: 31 October 2020</li></ul>
  <div class="vb-org"><img src="/wp-content/uploads/2020/06/logo-{{ id }}-150x150.png" alt=""><p class="name"><a class="website" href="https://org{{ id }}.example" rel="nofollow">Website</a> <strong>{{ company }}</strong></p><p class="tagline">{{ tagline }}</p></div>
  <!--[-->{{ body }}<!--]-->
  <div class="vb-apply"><input type="button" class="button" value="Apply for job"><form style="display:none"><p><label>Full name</label><input></p><p><label>Message</label><textarea></textarea></p><p><label>Upload CV <small>(optional)</small></label><input type="file"><small>Maximum file size: 8 MB.</small></p><input type="submit" value="Send application"></form></div>
  <div class="share-row"><h3>Share this:</h3><a href="?share=facebook">Facebook</a> <a href="?share=email">Email</a> <a href="#print">Print</a></div></div></article>
  <nav class="navigation post-navigation"><h2 class="screen-reader-text">Post navigation</h2><div class="nav-previous"><a href="/vacancy/kitchen-assistant-4/" rel="prev">Kitchen Assistant</a></div></nav></div>
  <aside id="secondary" class="widget-area"><section class="widget"><h2 class="widget-title">Recent Jobs</h2><ul>{% for t, l, c, k in [("Registered Nurse (RGN)", "Tiverton", "Larkrise House", "Full Time"), ("Live-in Carer", "Lyme Regis", "Homeward", "Temporary"), ("Deputy Manager", "Bodmin", "Tregenna Court", "Full Time")] %}<li><a href="/vacancy/{{ 900 + loop.index }}/"><h3>{{ t }}</h3><ul class="vb-meta"><li>{{ l }}</li><li>{{ c }}</li><li class="vb-term">{{ k }}</li></ul></a></li>{% endfor %}</ul></section><section class="widget widget_text"><h2 class="widget-title">COVID-19</h2><div class="textwidget"><p>Most of our employers are now interviewing by video. Fast-track DBS checks are free of charge for the time being.</p></div></section></aside></div>
  <footer id="colophon">&copy; 2020 Kindly Jobs CIC | <a href="/privacy-policy/">Privacy Policy</a> | Proudly powered by WordPress</footer></div><div id="cookie-bar">We use cookies to give you the best experience on our website. <a href="#">Ok</a></div></body></html>
pages:
- id: 1418
  title: Waking Night Support Worker
  company: Stepping Stones
  tagline: Ordinary lives, well supported
  location: Okehampton, Devon
  date_posted: 3 days ago
  iso: "2020-09-14"
  urgent: true
  types: [Full Time, Part Time]
  pay: £9.40 - £10.15 per hour
  body: |
    <p>Are you a night owl? We support five adults with learning disabilities in a bungalow on the edge of town and need someone to join the night team, 9.45pm to 7.15am.</p>
    <p><strong>A typical night includes:</strong></p>
    <p>&#8211; Helping people get ready for bed<br>&#8211; Checking on two gentlemen who have epilepsy<br>&#8211; Laundry, packed lunches and writing up notes</p>
    <p><strong>What you get:</strong></p>
    <p>&#8211; Paid induction and Care Certificate<br>&#8211; 28 days holiday pro rata<br>&#8211; £250 when you refer a friend</p>
    <p>You don&#8217;t need experience, some of our best staff came from shops and pubs. This post is subject to an enhanced DBS check.</p>
  labels: {date_posted: [3 days ago, Posted 3 days ago, "2020-09-14"], location: ["Okehampton, Devon", Okehampton], employment_type: [Full Time, Part Time, "Full Time, Part Time"], salary: [{min: 9.4, max: 10.15, currency: GBP, period: hour}]}
- id: 1377
  title: Activities Co-ordinator &amp; Minibus Driver
  company: The Old Rectory
  tagline: Family-run residential home rated Good
  location: Wiveliscombe
  date_posted: 2 weeks ago
  iso: "2020-09-02"
  types: [Permanent]
  body: |
    <div><span style="font-family: Calibri;">After eleven years our wonderful Maureen is retiring, and our 24 residents would like somebody just as lively to take over.</span></div><div>&nbsp;</div>
    <div><span style="font-family: Calibri;">You will plan the weekly programme, from armchair yoga to the gardening club, spend one to one time with those who prefer their rooms and help families keep in touch by video call. Once outings start again you will also drive our nine seater bus.</span></div><div>&nbsp;</div>
    <div><span style="font-family: Calibri;">Lunch and parking are free. Piano players especially welcome! Ring Denise for a chat.</span></div>
  labels: {title: [Activities Co-ordinator & Minibus Driver], date_posted: [2 weeks ago, Posted 2 weeks ago, "2020-09-02"]}
