language: en
kind: detail
template: |
  <!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
  <html><head><title>{{ title }} - Valley Swapsheet</title><link rel="stylesheet" href="/s.css"></head>
  <body>
  <div id="top"><a href="/"><b>valley swapsheet</b></a> - free ads for the tri-county area since 1998<br>
  <a href="/sale/">for sale</a> | <a href="/autos/">cars &amp; trucks</a> | <a href="/farm/">farm &amp; garden</a> | <a href="/rent/">rentals</a> | <a href="/help/">help wanted</a> | <a href="/svc/">services</a> | <a href="/lost/">lost &amp; found</a> | <a href="/new.php">place an ad</a>
  <form action="/find.php">search <input name="q" size="20"> in <select name="c"><option>help wanted<option>everything</select> <input type="submit" value="go"></form></div>
  <div id="flag">please flag with care:<br><a href="/f.php?1">wrong category</a><br><a href="/f.php?2">prohibited</a><br><a href="/f.php?3">spam/overpost</a></div>
  <div id="pg">
  <a href="/">home</a> &gt; <a href="/help/">help wanted</a> &gt; <a href="/help/{{ cat[:4] }}/">{{ cat }}</a>
  <p class="warn"><i>Avoid scams: deal locally! Any "employer" who mails you a check and asks you to wire part of it back is a thief. Never give your social security number before an in-person interview.</i> <a href="/scams.html">More info</a></p>
  <h2>{{ title }} ({{ location }})</h2>
  <hr>
  Date: {{ date_posted }}<br>
  Reply to: <a href="mailto:ad-{{ id }}@swapsheet.example">ad-{{ id }}@swapsheet.example</a> <sup>[<a href="/mail.html">trouble replying?</a>]</sup><br>
  <hr>
  <br>
  <!--[-->{{ body }}<!--]-->
  <br><br>
  <ul class="sm">{% if company %}<li>Business: {{ company }}{% endif %}<li>Location: {{ location }}<li>Compensation: {{ pay }}{% if employment_type %}<li>This is a {{ employment_type }} job.{% endif %}<li>Principals only. No recruiters.<li>Do not contact this poster about other services or products.</ul>
  Ad #{{ id }} &nbsp; viewed {{ id % 400 }} times &nbsp; expires {{ expires }}<br>
  <a href="/friend.php?id={{ id }}">email to a friend</a> - <a href="javascript:print()">print</a>
  <hr>
  <b>more in help wanted:</b><br>
  Oct 11 - <a href="/help/771203.html">CDL-A milk hauler, home nightly</a> <font size="-1">(Dunmore Center)</font><br>
  Oct 11 - <a href="/help/771188.html">Sitter for 2 boys after school $9/hr</a> <font size="-1">(East Alder)</font><br>
  Oct 10 - <a href="/help/771140.html">Dental front desk, full time</a> <font size="-1">(Pruitt Falls)</font><br>
  Oct 9 - <a href="/help/771092.html">Apple pickers needed NOW</a> <font size="-1">(Orchard Hill)</font><br>
  </div>
  <hr><center><small>Copyright &copy; 2009 Valley Swapsheet &nbsp; <a href="/terms.html">terms of use</a> &nbsp; <a href="/privacy.html">privacy</a> &nbsp; Bold your ad for just $3 a week!</small></center>
  </body></html>
pages:
- id: 771254
  cat: skilled trades
  title: Small Engine Mechanic
  company: Hatch's Saw & Mower
  location: Cobleskill
  date_posted: "2009-10-12, 8:41AM EDT"
  expires: "2009-11-11"
  pay: $13-$16 per hour DOE
  body: |
    Busy family shop needs a second mechanic before snowblower season hits. Mostly 2 and 4 cycle, chainsaws, riders, some generators and the odd golf cart.<br>
    <br>
    MUST have own hand tools and a clean license, you will be doing pickups with our trailer. Factory certs are a plus but we will send the right person to school in February.<br>
    <br>
    Shop is heated. We close at noon Saturdays and for opening day of deer season. $200 tool allowance after 90 days.<br>
    <br>
    Stop in and ask for Walt, we are behind the feed store. No calls please we can't hear the phone anyway.
  labels: {date_posted: ["2009-10-12, 8:41AM EDT", "2009-10-12"], salary: [{min: 13, max: 16, currency: USD, period: hour}]}
- id: 771301
  cat: restaurant / hotel
  title: Early morning donut fryer
  location: Sharon Springs
  date_posted: "2009-10-13, 2:07PM EDT"
  expires: "2009-11-12"
  employment_type: part-time
  pay: to be discussed
  body: |
    <p>Small bakery looking for somebody dependable Thurs thru Sun, 3:30am to about 8. Yes that is 3:30 in the morning, please think about it before you write, the last two didn't.
    <p>You would be mixing, cutting, frying and glazing, then filtering the oil and mopping up. Need to lift 50 lb flour bags. No experience needed, will train. Would suit a retiree or a student with late classes.
    <p>Email with a phone number and two references and I will get back to you this week.
  labels: {date_posted: ["2009-10-13, 2:07PM EDT", "2009-10-13"]}
