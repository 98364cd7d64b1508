language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="en"><head><meta charset="utf-8"><title>{{title|e}} | quillonfarms</title><meta property="og:site_name" content="quillonfarms"><meta property="og:title" content="{{title|e}} | quillonfarms"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><div id="SITE_CONTAINER"><div class="mR4t"><div class="site-root"><div class="mesh-layout"><header id="SITE_HEADER"><div class="Xq1v"><div class="Zb7k"><div class="cmp-k8x2 rt-box" data-testid="richTextElement"><h1 class="font_0"><a href="/">QUILLON FARMS</a></h1></div><nav aria-label="Site"><ul>{% for m in ['HOME', 'OUR STORY', 'FARM STORE', 'WEDDINGS', 'JOIN THE TEAM', 'More'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></nav><button>Log In</button><a href="/cart">Cart 0</a></div></div></header><main id="PAGES_CONTAINER"><div class="Pp0a"><div class="Hh3s"><section><div class="inline-content"><div class="grid-box"><div class="cmp-l1"><a href="/jobs"><span>&lt; Back</span></a></div><div class="cmp-k8x2 rt-box" data-testid="richTextElement"><h2 class="font_2" style="font-size:44px"><span><span>{{title|e}}</span></span></h2></div><div class="cmp-k8x2 rt-box" data-testid="richTextElement"><p class="font_8">{{location|e}}</p></div><div class="cmp-k8x2 rt-box" data-testid="richTextElement"><p class="font_7">Job Type</p></div><div class="cmp-k8x2 rt-box" data-testid="richTextElement"><p class="font_8">{{employment_type|e}}</p></div>{% if pay %}<div class="cmp-k8x2 rt-box" data-testid="richTextElement"><p class="font_8">Starting at {{pay|e}}</p></div>{% endif %}</div></div></section><!--[-->{% for s in sections %}<section><div class="bg-layers"></div><div class="inline-content"><div class="grid-box"><div class="cmp-k8x2 rt-box" data-testid="richTextElement"><h5 class="font_5">{{s.h or 'About the Role'}}</h5></div><div class="cmp-k8x2 rt-box" data-testid="richTextElement">{{s.b}}</div></div></div></section>{% endfor %}<!--]--><a class="btn-x9" href="mailto:jobs@quillon.example"><span>Apply Now</span></a></div></div></main><footer id="SITE_FOOTER"><h6>Get the harvest letter</h6><form>{% for m in ['Enter your email here*'] %}<div class="form-group"><label for="f{{loop.index}}">{{m}}</label><input id="f{{loop.index}}" name="f{{loop.index}}" type="text"></div>{% endfor %}<button>Join</button><p>Thanks for submitting!</p></form><p>4410 Orchard Road, Odell, OR 97044</p><p>©2023 by Quillon Farms. Proudly created with Pagelark</p></footer></div></div></div></div></body></html>
pages:
- title: Packhouse Mechanic
  company: Quillon Farms
  location: Hood River, OR, USA
  employment_type: Full Time
  pay: $26/hr
  labels:
    location:
    - Hood River, OR, USA
    - Hood River, OR
    - Hood River
    salary:
    - min: 26
      max: 26
      period: hour
  sections:
  - h: ''
    b: <div><div><span>Do you like to finish the day knowing that things work because of you? Quillon Farms has an opening for a Packhouse Mechanic to help keep our buildings, grounds and equipment safe and running well.</span></div><div><br></div></div><div><div><span>Under general supervision, you will perform skilled and semi-skilled repairs at several sites. This is a hands-on position with a steady crew, and the right person can expect training toward a lead role.</span></div><div><br></div></div>
  - h: Essential Functions
    b: <div><div>• Inspect, troubleshoot and repair pumps, motors, lighting, plumbing and HVAC units</div><div>• Complete preventive maintenance on schedule and record it in the work order system</div><div>• Read blueprints, wiring diagrams and equipment manuals</div><div>• Keep an inventory of parts and request supplies as needed</div><div>• Respond to after-hours emergencies on a rotating basis</div><div>• Other duties as assigned</div></div>
  - h: Minimum Requirements
    b: <div><div>• High school diploma or equivalent and two years of related experience</div><div>• Valid driver's license with a clean record</div><div>• Working knowledge of lockout/tagout and other safety procedures</div></div>
  - h: Physical Demands
    b: <div><div><span>The employee must be able to lift 50 pounds, climb ladders, kneel and work in confined spaces. Work is performed both indoors and outdoors in all kinds of weather, and the noise level is sometimes loud.</span></div><div><br></div></div>
  - h: We Offer
    b: <div><div>• Medical and dental insurance after 60 days for eligible employees</div><div>• Retirement plan with employer match</div><div>• Uniforms and a $175 yearly boot allowance</div></div><div><div><span>The statements above describe the general nature of the work and are not a complete list of duties. Employment is contingent on a background check. All qualified applicants will receive consideration without regard to race, color, religion, sex, national origin, disability or veteran status.</span></div><div><br></div></div>
- title: Grounds & Facilities Assistant
  company: Quillon Farms
  location: Parkdale, OR, USA
  employment_type: Seasonal
  labels:
    location:
    - Parkdale, OR, USA
    - Parkdale, OR
    - Parkdale
    salary: []
  sections:
  - h: ''
    b: <p>Do you like to finish the day knowing that things work because of you? Quillon Farms has an opening for a Grounds &amp; Facilities Assistant to help keep our buildings, grounds and equipment safe and running well.</p><p>Under general supervision, you will perform skilled and semi-skilled repairs at several sites. This is a hands-on position with a steady crew, and the right person can expect training toward a lead role.</p>
  - h: Essential Functions
    b: <ul><li>Inspect, troubleshoot and repair pumps, motors, lighting, plumbing and HVAC units</li><li>Complete preventive maintenance on schedule and record it in the work order system</li><li>Read blueprints, wiring diagrams and equipment manuals</li><li>Keep an inventory of parts and request supplies as needed</li><li>Respond to after-hours emergencies on a rotating basis</li><li>Other duties as assigned</li></ul>
  - h: Minimum Requirements
    b: <ul><li>High school diploma or equivalent and two years of related experience</li><li>Valid driver's license with a clean record</li><li>Working knowledge of lockout/tagout and other safety procedures</li></ul>
  - h: Physical Demands
    b: <p>The employee must be able to lift 50 pounds, climb ladders, kneel and work in confined spaces. Work is performed both indoors and outdoors in all kinds of weather, and the noise level is sometimes loud.</p>
  - h: We Offer
    b: <ul><li>Medical and dental insurance after 60 days for eligible employees</li><li>Retirement plan with employer match</li><li>Uniforms and a $175 yearly boot allowance</li></ul><p>The statements above describe the general nature of the work and are not a complete list of duties. Employment is contingent on a background check. All qualified applicants will receive consideration without regard to race, color, religion, sex, national origin, disability or veteran status.</p>
