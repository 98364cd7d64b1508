language: en
kind: detail
template: |
  <!DOCTYPE html><html><head><title>{{title}} | {{skills|join(' | ')}} | Gigmarket</title><meta name="description" content="{{skills[0]}} Projects for {{pay}}. {{body|striptags|truncate(90)}}"></head><body><header class="VisitorHeader"><ul>{% for x in ['How It Works', 'Browse Jobs', 'Log In', 'Sign Up', 'Post a Project'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></header><main><div class="ProjView-header"><ol>{% for x in ['Gigmarket', 'Jobs'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}<li>{{skills[0]}}</li><li>{{title}}</li></ol><h1 class="ProjView-header-title">{{title}}</h1><p class="ProjView-header-byLine"><span>Budget</span> {{pay}}</p><span class="Tag">Open</span> <span>Posted {{date_posted}}</span> • <span>Ends in 6 days</span></div><div class="Grid"><div class="Grid-col--8"><section class="Card"><div class="ProjView-detail"><!--[-->{{body}}<!--]--><p class="ProjView-detail-tags"><strong>Skills:</strong> {% for s in skills %}<a href="/jobs/{{s}}">{{s}}</a>, {% endfor %}</p><p class="ProjView-detail-tags"><strong>See more:</strong> {% for x in ['need expert for small project', 'online work from home', 'hire someone to fix website', 'freelance rates per hour'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</p><div><strong>About the Employer:</strong> <span>4.9</span> ( 12 reviews ) <span>{{client}}</span></div><p><strong>Project ID:</strong> #21873340</p></div></section><section class="Card"><h2>Looking to make some money?</h2><label>Your bid for this job</label><input><label>Your email address</label><input><button>Bid on this job</button><ul>{% for x in ['Set your budget and timeframe', 'Outline your proposal', 'Get paid for your work'] %}<li>{{x}}</li>{% endfor %}</ul></section><section class="Card"><h2>17 freelancers are bidding on average {{avg}} for this job</h2>{% for r in range(2) %}{% for x in [['softpeak', 'Hello sir, I have read your requirements carefully and can start at once. We are a team with eight years of experience and have finished many projects like this one. Please open chat so we can discuss'], ['marta_k', 'Hi there! This is exactly the kind of work I do every day. You can see samples in my portfolio, and I am glad to do a small test first so that you can judge the quality before you award'], ['devraj91', 'Dear client, I guarantee on time delivery with unlimited revisions until you are fully satisfied. I have a few questions about the files and will send a plan after your reply']] %}<div class="Bidder"><a href="/u/{{x[0]}}{{r}}">{{x[0]}}{{r}}</a><p class="Bidder-desc">{{x[1]}} <button>More</button></p><div class="Bidder-price">{{avg}} in {{loop.index+3}} days</div><span>({{loop.index*31}} Reviews)</span></div>{% endfor %}{% endfor %}</section></div><aside><h3>Similar jobs</h3><ul>{% for x in ['Logo for bakery ($10-30 USD)', 'Fix checkout bug (₹1500-12500 INR)', 'Copy typing ($2-8 USD / hour)', 'Android app clone ($750-1500 USD)'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></aside></div></main><footer><ul>{% for x in ['Categories', 'Projects', 'Contests', 'Membership', 'Fees and Charges', 'Investors'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul>38,204,117 Registered Users</footer></body></html>
pages:
- title: Migrate plant nursery shop to WooCommerce
  pay: $250-750 USD
  avg: $486
  client: Nelson, New Zealand
  date_posted: 3 hours ago
  skills:
  - PHP
  - WordPress
  - MySQL
  body: |-
    <p>We sell native plants online and our shop runs on a cart that is no longer maintained. I want everything moved to WooCommerce before our spring rush without losing our search rankings.</p>
    <p>There are about 900 products, most with three pot sizes, and 6,000 customer accounts. I can give you a database dump and access to a staging server. I have already bought a theme so no design is needed.</p>
    <p>What I need done:<br>1. Import products, photos, categories and stock levels<br>2. Import customers and the last three years of orders<br>3. Redirect every old address to the matching new page<br>4. Set up freight by box size, with a surcharge for rural delivery<br>5. Give approved landscapers trade prices when they log in<br>6. Connect our existing card gateway and accounting package</p>
    <p>The freight is the tricky part. Twelve small pots fit in a box, or six large ones, and tall trees cannot be mixed with anything. The last developer never got this right, so please say in your bid how you would handle it. I would rather pay for a well supported plugin than have custom code nobody else understands.</p>
    <p>I will release payment in three milestones: data imported, checkout tested, and one week after going live. The changeover has to happen on a Sunday night our time.</p>
    <p>Start your message with the word FLAX so I know you read this. Automated bids will be ignored. Please include two shops you have migrated yourself.</p>
    <p>EDIT: A few people have asked about hosting. We are on a managed server and I do not want to move. The blog has about 120 planting guides which also need to come across with their pictures. If this goes well there will be a few hours of maintenance work each month.</p>
  labels:
    location: null
    employment_type: null
    salary:
    - min: 250
      max: 750
