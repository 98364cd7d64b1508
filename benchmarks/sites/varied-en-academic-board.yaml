language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html><head><meta charset="utf-8"><title>{{title|e}} at {{company|e}}</title><meta property="og:site_name" content="Scholarposts"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script><script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{title|tojson}},"datePosted":"{{iso}}","description":{{body|tojson}},"hiringOrganization":{"@type":"Organization","name":{{company|tojson}}}{% if location %},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":{{location.split(", ")[0]|tojson}} } }{% endif %} }</script></head>
  <body><div class="ck-bar"><p>We use cookies to give you the best experience of our site. By continuing you agree to their use.</p><button>Accept</button></div><header><a href="/">scholarposts.example</a><ul>{% for m in ['Find a Job', 'Find PhDs', 'Careers Advice', 'Jobs by Email', 'Advertise a Job', 'Your Account'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><form><input placeholder="Keywords"><input placeholder="Location"><select>{% for m in ['Within 10 miles', 'Within 25 miles', 'Within 50 miles'] %}<option value="{{loop.index}}">{{m}}</option>{% endfor %}</select><button>Search</button></form></header><div class="sp-page"><div class="sp-main"><a href="/search">Back to search results</a><div class="sp-advert"><h1 class="sp-advert__h">{{title|e}}</h1><h3 class="sp-advert__org"><b><span>{{company|e}}</span></b> - School of Ocean and Earth Science</h3><div class="row"><div class="col"><table><tr><th>Location:</th><td>{{location|e}}</td></tr><tr><th>Salary:</th><td>{{pay|e}}</td></tr><tr><th>Hours:</th><td>{{employment_type|e}}</td></tr><tr><th>Contract Type:</th><td>{{extra|e}}</td></tr></table></div><div class="col"><table><tr><th>Placed On:</th><td>{{date_posted|e}}</td></tr><tr><th>Closes:</th><td>30th November 2020</td></tr><tr><th>Job Ref:</th><td>R-20417</td></tr></table></div></div><a class="sp-apply" href="/click">Apply</a><div id="advert-text"><!--[-->{{body}}<!--]--></div></div><div class="sp-share"><p>We value your feedback on the quality of our adverts. If you have a comment to make about the overall quality of this advert, or its categorisation then please <a href="/fb">send us your feedback</a></p></div></div><div class="sp-side"><h4>Advert information</h4><p><b>Type / Role:</b></p><input type="submit" value="Academic or Research"><p><b>Subject Area(s):</b></p><ul>{% for m in ['Physical & Environmental Sciences', 'Ocean Sciences', 'Civil Engineering'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><p><b>Location(s):</b></p><input type="submit" value="United Kingdom"><h4>Job tools</h4><ul>{% for m in ['Save job', 'Email job', 'Print'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><h4>More jobs from {{company|e}}</h4><ul>{% for m in ['Lecturer in Accounting', 'Senior Technician', 'Admissions Officer', 'Research Fellow in Optics', 'Show all jobs for this employer …'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></div></div><footer>{% for m in ['About', 'Contact', 'Terms of use', 'Privacy', 'Accessibility'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}© Scholarposts 1998 - 2020</footer></body></html>
pages:
- title: Research Fellow in Coastal Dynamics
  company: University of Aldermouth
  location: Plymouth
  date_posted: 19th October 2020
  employment_type: Full Time
  pay: £33,797 to £40,322 per annum (Grade 7)
  extra: Fixed-Term/Contract
  iso: '2020-10-19'
  labels:
    date_posted:
    - 19th October 2020
    - '2020-10-19'
    employment_type:
    - Full Time
    - Fixed-Term/Contract
    - Full Time, Fixed-Term/Contract
    salary:
    - min: 33797
      max: 40322
      period: year
  body: |-
    <p>Applications are invited for the post of Research Fellow in Coastal Dynamics in the Coastal Processes Group at University of Aldermouth. The successful candidate will contribute to a programme on sediment transport and flood risk, carried out with partners in Delft and Bergen.</p><p>The group comprises five academic staff and fourteen doctoral students. It operates a 40-metre wave flume, a survey vessel and a network of shoreline cameras that has been recording since 2004.</p>
    <p><strong>Main duties</strong></p><ul><li>Plan and carry out field campaigns and laboratory experiments</li><li>Develop and validate numerical models of estuary change</li><li>Publish results in peer-reviewed journals and present them at international conferences</li><li>Assist with the supervision of undergraduate and postgraduate projects</li><li>Contribute to proposals for further funding</li></ul>
    <p><strong>Selection criteria</strong></p><ul><li>A PhD, awarded or near completion, in oceanography, civil engineering or physical geography</li><li>Experience of analysing large data sets in MATLAB, R or Python</li><li>A publication record appropriate to your career stage</li><li>Willingness to work at sea for short periods</li></ul>
    <p><strong>Further information</strong></p><p>Informal enquiries may be made to Professor Helen Maddrell, although applications sent by email cannot be accepted. Please upload a curriculum vitae, a list of publications and a statement explaining how you meet each of the criteria. Interviews will include a fifteen-minute presentation.</p><p>We are committed to a community in which everyone can do their best work, and we particularly welcome applications from groups that are under-represented in the discipline. Assistance with relocation and visa costs is available, and there is a nursery on campus.</p><p>Applicants who have taken a career break are encouraged to say so, so that the panel can take it into account.</p>
- title: Senior Research Associate (0.6 FTE)
  company: Strathellen University
  location: Dundee
  date_posted: 2nd November 2020
  employment_type: Part Time
  pay: Not Specified
  extra: Permanent
  iso: '2020-11-02'
  labels:
    date_posted:
    - 2nd November 2020
    - '2020-11-02'
    employment_type:
    - Part Time
    - Permanent
    - Part Time, Permanent
    salary: []
  body: |-
    Applications are invited for the post of Senior Research Associate (0.6 FTE) in the Coastal Processes Group at Strathellen University. The successful candidate will contribute to a programme on sediment transport and flood risk, carried out with partners in Delft and Bergen.<br><br>The group comprises five academic staff and fourteen doctoral students. It operates a 40-metre wave flume, a survey vessel and a network of shoreline cameras that has been recording since 2004.<br><br>
    Main duties<br>- Plan and carry out field campaigns and laboratory experiments<br>- Develop and validate numerical models of estuary change<br>- Publish results in peer-reviewed journals and present them at international conferences<br>- Assist with the supervision of undergraduate and postgraduate projects<br>- Contribute to proposals for further funding<br><br>
    Selection criteria<br>- A PhD, awarded or near completion, in oceanography, civil engineering or physical geography<br>- Experience of analysing large data sets in MATLAB, R or Python<br>- A publication record appropriate to your career stage<br>- Willingness to work at sea for short periods<br><br>
    Further information<br>Informal enquiries may be made to Professor Helen Maddrell, although applications sent by email cannot be accepted. Please upload a curriculum vitae, a list of publications and a statement explaining how you meet each of the criteria. Interviews will include a fifteen-minute presentation.<br><br>We are committed to a community in which everyone can do their best work, and we particularly welcome applications from groups that are under-represented in the discipline. Assistance with relocation and visa costs is available, and there is a nursery on campus.<br><br>Applicants who have taken a career break are encouraged to say so, so that the panel can take it into account.<br><br>
