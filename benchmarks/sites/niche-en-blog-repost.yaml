language: en
kind: detail
template: |
  <!DOCTYPE html><html dir='ltr'><head><meta content='text/html; charset=UTF-8' http-equiv='Content-Type'/><title>Daily Kazi Alerts: {{ title }} at {{ company }} ({{ location }})</title><meta content='{{ title }} at {{ company }} ({{ location }})' property='og:title'/></head>
  <body><div class='content-outer'><div class='header section' id='header'><div class='titlewrapper'><h1 class='title'><a href='/'>Daily Kazi Alerts</a></h1></div><p class='description'><span>Latest NGO, bank, hotel and county vacancies. Updated every day!</span></p></div>
  <div class='tabs section'><ul><li><a href='/'>Home</a></li><li><a href='/search/label/NGO'>NGO Jobs</a></li><li><a href='/search/label/Internships'>Internships</a></li><li><a href='/p/cv.html'>CV Writing @ Ksh 1,500</a></li><li><a href='/p/advertise.html'>Advertise</a></li></ul></div>
  <div class='column-center-inner'><div class='widget Blog' id='Blog1'><div class='date-outer'><h2 class='date-header'><span>{{ date_posted }}</span></h2><div class='post hentry'><a name='5529'></a>
  <h3 class='post-title entry-title'>{{ title }} at {{ company }} ({{ location }})</h3>
  <div class='post-body entry-content' id='post-body-5529'><div class='adslot'><ins class='ad-unit'></ins></div><div dir="ltr" style="text-align: left;">
  <!--[-->{{ body }}<!--]--></div>
  <div style='background:#ffffcc;padding:6px'><b>Never miss a job!</b> <a href='/p/subscribe.html'>Click here to join 48,000 subscribers</a> and get vacancies by email.</div></div>
  <div class='post-footer'><span class='post-author vcard'>Posted by <span class='fn'>Mwalimu Ken</span></span> <span class='post-timestamp'>at <a href='/2015/08/camp.html' rel='bookmark'>6:52 AM</a></span> <span class='post-labels'>Labels: <a href='/search/label/Hotel' rel='tag'>Hotel Jobs</a>, <a href='/search/label/Diploma' rel='tag'>Diploma</a>, <a href='/search/label/Technical' rel='tag'>Technical</a></span></div></div>
  <div class='comments' id='comments'><h4>2 comments:</h4><dl><dt class='comment-author'>Anonymous said...</dt><dd class='comment-body'><p>I have grade II in plumbing and 6 yrs experience in Mombasa hotels but no diploma, can I still apply? Kindly advise</p></dd><dd class='comment-footer'>August 12, 2015 at 11:20 AM</dd><dt class='comment-author'>Mwalimu Ken said...</dt><dd class='comment-body'><p>Just try. And please people stop posting your CVs in the comments, we are not the employer.</p></dd><dd class='comment-footer'>August 13, 2015 at 7:03 AM</dd></dl><a href='/comment'>Post a Comment</a></div></div>
  <div class='blog-pager'><a href='/2015/08/tellers.html'>Newer Post</a> <a href='/'>Home</a> <a href='/2015/08/drivers.html'>Older Post</a></div></div></div>
  <div class='column-right-inner'><div class='widget Text'><h2 class='title'>Warning</h2><div class='widget-content'>Do NOT send money for medicals, uniforms or interview booking. Genuine employers do not charge any fee at any stage of recruitment.</div></div>
  <div class='widget PopularPosts'><h2>Popular Posts</h2><ul><li><a href='/2015/08/a.html'>40 Graduate Trainees at Umoja Crest Bank (Nairobi)</a></li><li><a href='/2015/07/b.html'>Data Clerks Job in Kisumu - Salary 35K</a></li><li><a href='/2015/07/c.html'>How to answer "tell me about yourself"</a></li></ul></div>
  <div class='widget BlogArchive'><h2>Blog Archive</h2><ul><li><a href='/2015/08/'>August 2015</a> (212)</li><li><a href='/2015/07/'>July 2015</a> (604)</li><li><a href='/2015/06/'>June 2015</a> (571)</li></ul></div></div><div class='foot section'>All adverts belong to their owners. Simple template.</div></div></body></html>
pages:
- title: Camp Maintenance Supervisor
  company: Whistling Thorn Lodges
  location: Nanyuki
  date_posted: Tuesday, August 11, 2015
  body: |
    Whistling Thorn Lodges operates three tented camps with a total of 64 beds. We wish to recruit a hands-on person to keep our flagship property running smoothly, reporting to the Camp Manager.<br /><br />
    <b><u>Key Responsibilities</u></b><br /><ul style="text-align: left;"><li>Service the solar plant, two standby generators and the borehole pump</li><li>Supervise a team of five fundis and casuals</li><li>Inspect the electric fence daily and repair wildlife damage</li><li>Keep records of fuel and spares</li></ul>
    <b><u>Qualifications</u></b><br /><ul style="text-align: left;"><li>Diploma in Electrical or Mechanical Engineering</li><li>3 - 5 years in a lodge, farm or similar remote setting</li><li>Valid driving licence and certificate of good conduct</li></ul>
    Accommodation and meals are provided while on duty.<br /><br /><b>How to Apply</b><br /><br />Send your CV stating current and expected salary to careers@whistlingthorn.example on or before <b>28th August 2015</b>.<br /><br />Only shortlisted candidates will be contacted. Canvassing will lead to automatic disqualification.
  labels: {date_posted: ["Tuesday, August 11, 2015", "August 11, 2015", "2015-08-11"]}
