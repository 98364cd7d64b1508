language: en
kind: detail
template: |
  {% macro w(id, kind, inner) %}<div class="pb-element pb-element-{{ id }} pb-widget pb-widget-{{ kind }}" data-id="{{ id }}" data-element_type="widget"><div class="pb-widget-container">{{ inner }}</div></div>{% endmacro %}
  <!DOCTYPE html><html lang="en-GB"><head><meta charset="UTF-8"><title>{{ title }} &#8211; Thistle &amp; Oak Joinery</title>
  <meta property="og:type" content="article"><meta property="og:site_name" content="Thistle &amp; Oak Joinery"><meta property="article:modified_time" content="2023-11-02T09:14:51+00:00"><meta name="generator" content="WordPress 6.3.2"></head>
  <body class="page-template-default page page-id-{{ id }} page-child pb-default pb-kit-7">
  <a class="skip-link screen-reader-text" href="#content">Skip to content</a>
  <div data-pb-type="header" class="pb pb-31"><section class="pb-section pb-top-section"><div class="pb-container"><div class="pb-column pb-col-100"><ul class="pb-icon-list-items pb-inline-items"><li><i class="fas fa-phone-alt"></i><span>01632 960 418</span></li><li><i class="fas fa-map-marker-alt"></i><span>Showroom: 14 Castle Street, Ludlow</span></li><li><i class="far fa-clock"></i><span>Mon - Fri 8am - 5pm</span></li></ul></div></div></section>
  <section class="pb-section"><a href="/"><img src="/wp-content/uploads/2021/03/logo-green.png" alt=""></a>
  {% for c in ['main', 'dropdown'] %}<nav class="pb-nav-menu--{{ c }}"><ul><li><a href="/windows/">Sash Windows</a></li><li><a href="/doors/">Timber Doors</a></li><li><a href="/stairs/">Staircases</a></li><li><a href="/gallery/">Our Work</a></li><li><a href="/join-us/">Join Us</a></li><li><a href="/quote/">Get a Quote</a></li></ul></nav>{% endfor %}</section></div>
  <div id="content" data-pb-type="wp-page" class="pb pb-{{ id }}">
  <section class="pb-section pb-section-height-min-height"><div class="pb-background-overlay"></div><div class="pb-container">{{ w('5e1a07c', 'heading', '<h1 class="pb-heading-title">Make something that lasts</h1>') }}</div></section>
  <section class="pb-section pb-top-section pb-section-boxed"><div class="pb-container pb-column-gap-default"><div class="pb-column pb-col-66"><div class="pb-widget-wrap pb-element-populated">
  {{ w(id ~ 'a1f', 'heading', '<h2 class="pb-heading-title pb-size-default">' ~ title ~ '</h2>') }}
  <div class="pb-element pb-element-{{ id }}c90 pb-widget pb-widget-icon-list"><div class="pb-widget-container"><ul class="pb-icon-list-items">{% for icon, text in [('map-marker-alt', location), ('briefcase', employment_type), ('pound-sign', salary), ('calendar-times', closes)] if text %}<li class="pb-icon-list-item"><span class="pb-icon-list-icon"><i aria-hidden="true" class="fas fa-{{ icon }}"></i></span><span class="pb-icon-list-text">{{ text }}</span></li>{% endfor %}</ul></div></div>
  <!--[-->{% for b in blocks %}{{ w(id ~ loop.index ~ 'e4', 'heading' if b.startswith('<h') else 'text-editor', b) }}
  {% endfor %}<!--]-->
  {{ w('77b02d1', 'button', '<a class="pb-button" href="/join-us/"><span class="pb-button-text">Back to all vacancies</span></a>') }}
  </div></div><div class="pb-column pb-col-33"><div class="pb-widget-wrap">
  {{ w('19cc3a0', 'heading', '<h3 class="pb-heading-title">Interested?</h3>') }}
  <form class="pb-form" method="post"><label>Name</label><input name="form_fields[name]"><label>Phone</label><input name="form_fields[tel]"><label>Upload your CV</label><input type="file"><label><input type="checkbox"> I am happy for my details to be kept on file for six months in line with the privacy policy.</label><button>Send</button></form>
  {{ w('c41d9e2', 'testimonial', '<div class="pb-testimonial-content">I came here at seventeen to sweep up and twelve years on I run the stair shop. Nobody rushes you, they would rather it was right.</div><div class="pb-testimonial-name">Owen Tarbuck</div><div class="pb-testimonial-job">Workshop Foreman</div>') }}
  </div></div></div></section></div>
  <div data-pb-type="footer" class="pb pb-44">{{ w('0d3e771', 'text-editor', '<p>Handmade timber windows and doors for period homes across Shropshire and the Marches since 1987. Free survey on orders over £2,500.</p>') }}{{ w('a90f2b6', 'text-editor', '<p>© 2023 Thistle &amp; Oak Joinery Ltd. Registered in England and Wales. | Website by Pixelbarn</p>') }}</div>
  <div id="cookie-notice" role="dialog"><span>We use cookies to ensure that we give you the best experience on our website. If you continue to use this site we will assume that you are happy with it.</span><a href="#">Ok</a></div></body></html>
pages:
- id: 2184
  title: Bench Joiner / Wood Machinist
  location: Craven Arms, Shropshire
  employment_type: Full time, permanent
  salary: £14.50 - £17.00 per hour depending on experience
  closes: Closes 30th November 2023
  blocks:
  - <p>Our order book is full until next summer and we need another pair of skilled hands in the main workshop. You will be one of nine joiners making box sash windows, casements and entrance doors, mostly for listed buildings.</p>
  - <h4 class="pb-heading-title">The work</h4>
  - <ul><li>Working from rods and cutting lists to make each piece from start to finish</li><li>Setting and running the spindle moulder, tenoner and four-sided planer</li><li>Matching existing mouldings from samples brought back from site</li><li>Fitting ironmongery, weights and draught seals before spraying</li></ul>
  - <h4 class="pb-heading-title">What we are after</h4>
  - <p>You will be time served or hold a Level 3 in Bench Joinery, with at least three years in a commercial shop. We care more about tight joints than speed. You will need your own hand tools and your own transport, as the first bus does not get here until nine.</p>
  - <h4 class="pb-heading-title">In return</h4>
  - <p>A heated, properly extracted workshop, 28 days holiday including the Christmas shutdown, a one o'clock finish on Fridays and use of the machines for your own projects on Saturday mornings.</p>
  labels: {company: &c [Thistle & Oak Joinery, Thistle & Oak Joinery Ltd], location: ["Craven Arms, Shropshire", Craven Arms], employment_type: ["Full time, permanent", Full time, permanent], salary: [{min: 14.5, max: 17, currency: GBP, period: hour}]}
- id: 2240
  title: Office All-Rounder
  location: Ludlow
  employment_type: Part time
  blocks:
  - <p><strong>After nineteen years Maureen is retiring, and we are not sure how we will manage.</strong></p>
  - <p>We are looking for somebody calm and organised to look after the showroom office three days a week. You will be the first voice our customers hear, and the person who knows where every job has got to.</p>
  - <p>A typical day involves booking surveys, typing up quotations from the surveyor's notes, chasing glass and paint deliveries, raising deposit invoices and making a cup of tea for whoever has come in to look at door furniture.</p>
  - <p>You do not need to know anything about joinery, we will teach you that. You do need good written English, some experience of an accounts package and the confidence to tell a builder that his windows will be ready on Thursday and not before.</p>
  - <p>The days can be arranged to suit you so long as one of them is a Monday. There is free parking behind the showroom, a workplace pension and a four week handover, so you will not be thrown in at the deep end.</p>
  labels: {company: *c}
