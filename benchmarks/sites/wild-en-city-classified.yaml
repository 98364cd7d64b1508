language: en
kind: detail
template: |
  <!DOCTYPE html><html class="no-js"><head><title>{{title}} - {{cat}} - job employment - townlist</title><meta property="og:title" content="{{title}} - {{cat}} - job employment - townlist"><meta name="geo.placename" content="{{geo}}"><meta name="geo.region" content="US-OR"></head><body class="post"><section class="pg-container"><header class="glb-header"><a href="/">TL</a><ul class="crumbs">{% for x in ['portland', 'all areas', 'jobs'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}<li>{{cat}}</li></ul>{% for x in ['post', 'account', 'favorites', 'hidden'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</header><section class="body"><header class="rplybar"><div>{% for x in ['◀ prev', '▲', 'next ▶'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</div><button>reply</button>{% for x in ['favorite', 'hide', 'flag', 'share'] %}<div role="button">{{x}}</div>{% endfor %}<p class="pinfo reveal">Posted <time class="date ago" datetime="{{iso}}T09:41:07-0700">{{iso}} 09:41</time></p><a>print</a></header><h1 class="ptitle"><span class="ptitletext"><span id="ttlonly">{{title}}</span>{% if location %}<small> ({{location}})</small>{% endif %}</span></h1><section class="usrbody"><div class="mapAttrs">{% if location %}<div class="mapbox"><div id="map"></div><div class="mapaddr">SE 17th near Tacoma</div><small>(<a>view map</a>)</small></div>{% endif %}<p class="attrs">{% if company %}<span><b>{{company}}</b></span><br>{% endif %}<span>compensation: <b>{{pay}}</b></span><br><span>employment type: <b>{{employment_type}}</b></span><br></p></div><section id="pbody"><div class="print-only"><p>QR Code Link to This Post</p></div><!--[-->{{body}}<!--]--></section><ul class="ntc"><li>Principals only. Recruiters, please don't contact this job poster.</li><li>do NOT contact us with unsolicited services or offers</li></ul><div class="pinfos"><p class="pinfo">post id: 7361049922</p><p class="pinfo reveal">posted: <time datetime="{{iso}}T09:41:07-0700">{{iso}} 09:41</time></p>{% if upd %}<p class="pinfo reveal">updated: <time>{{upd}}</time></p>{% endif %}<p class="pinfo"><a>♥ best of</a></p></div></section></section><footer><ul><li>© 2021 townlist</li>{% for x in ['help', 'safety', 'privacy', 'feedback', 'terms', 'about', 'app'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></section></body></html>
pages:
- title: Early Morning Bread Baker
  company: Heron & Rye Bakery
  location: Sellwood
  geo: Portland
  cat: food / beverage / hospitality
  iso: '2021-08-04'
  pay: $18-$21/hr plus tips
  employment_type: full-time
  body: |-
    Heron &amp; Rye is a small neighborhood bakery making naturally leavened bread from flour we mill ourselves. One of our bakers is leaving to start a farm (we're proud, and sad) so we have a spot on the oven shift.<br><br>
    The schedule is Thursday through Sunday, 3am to 1pm. Yes it's early. Please think honestly about whether you can do that in February before you write to us. The buses aren't running at that hour so you'll need your own way of getting here.<br><br>
    <br>THE JOB<br>
    * scoring and loading about 400 loaves on a four deck oven<br>* dividing and shaping for the next day<br>* feeding the starters and scaling out mixes<br>* packing restaurant and farmers market orders<br>* cleaning, lots of it, same as everybody including the owners<br><br>
    <br>YOU<br>
    * have a year or more in a production bakery or a serious kitchen<br>* can tell when dough is ready without looking at the clock<br>* can lift 50 lb sacks and stand all shift<br>* have a food handler card or will get one<br>* are kind to your coworkers even when tired<br><br>
    Tips are pooled across the whole staff and have been adding around $4 an hour. We pay half of your health insurance after sixty days, close for two paid weeks in January, and you will never have to buy bread again.<br><br>
    Reply to this ad with your resume pasted in the email and tell us about something you baked that went wrong and what you changed. We'll ask a few people in for a paid half day. Please don't drop by on the weekend, we're slammed.<br><br>
    There are nine of us, and most have been here over three years. We split the music democratically. People of color, queer and trans folks and career changers are all very much encouraged to write. We will take this ad down when the spot is filled.<br><br>
  labels:
    location:
    - Sellwood
    - Portland
    - Sellwood, Portland
    date_posted:
    - '2021-08-04'
    - 2021-08-04 09:41
    salary:
    - min: 18
      max: 21
      period: hour
- title: '*** GUTTER INSTALLER / HELPER - START MONDAY ***'
  geo: Gresham
  cat: skilled trades/artisan
  iso: '2021-07-22'
  upd: 2021-08-02 17:05
  pay: DOE
  employment_type: employee's choice
  body: |-
    Established gutter company is booked out 7 weeks and needs help NOW. We do seamless aluminum and steel, mostly on houses, some new construction. Work is year round, we have not laid anybody off in eleven years.<br><br>
    Looking for one lead installer and one helper. If you have done roofing or siding you will pick it up fast. If you have never done any of it but you show up every day and listen we will teach you the trade.<br><br>
    LEAD must be able to measure a job, run the machine, cut miters that dont leak and talk to the homeowner. Must have a clean license because you will be driving our box truck and the insurance company checks.<br><br>
    HELPER tears off the old stuff, carries ladders, builds downspouts and leaves the yard cleaner than we found it.<br><br>
    <br>BOTH MUST<br>
    * be ok on a 32 foot ladder<br>* be willing to work in the rain, this is Oregon<br>* have reliable transportation to the shop by 6:45<br>* have a working phone and stay off it on the job<br>* pass a drug test<br><br>
    You are on the payroll with workers comp, this is not under the table. Paid every Friday. Drive time is paid. We supply power tools, rain gear and shirts. Raise at 30 days if you are worth it and six paid holidays after probation. Full or part time, we can work around school.<br><br>
    Call or text Dale between 7 and 6 with your name and what kind of work you have done. If I dont pick up I am on a roof, leave a message. If you set up an interview and dont show do not call again.<br><br>
    Most jobs are within 40 minutes of the shop and there is no overnight travel. We are not looking for subs right now and we do not need a website, leads or help with our search ranking so dont bother. Se habla un poco de espanol.<br><br>
  labels:
    location: null
    date_posted:
    - '2021-07-22'
    - 2021-07-22 09:41
    employment_type: null
