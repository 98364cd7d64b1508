language: en
kind: detail
template: |
  <!DOCTYPE html>
  <html><head><meta charset="utf-8"><title>{{company|e}} Employment Site | {{title|e}}</title><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><div id="wrapper"><div id="header"><img src="/banner.jpg" alt="{{company|e}}"><h1>Employment Opportunities</h1></div><div id="sidebar"><ul>{% for m in ['Home', 'Search Jobs', 'Job Alerts', 'Create Account', 'Log In', 'Help', 'Benefits', 'Human Resources Home'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></div><div id="content"><div class="mainContent"><div id="content_inner"><h2>{{title|e}}</h2><div class="posting-actions">{% for m in ['Bookmark this Posting', 'Print Preview', 'Apply for this Job'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div><p>Please see Special Instructions for more details.</p><div id="form_view"><div class="form_tab"><h3>Posting Details</h3><table><tr><th>Posting Number</th><td>F00482P</td></tr><tr><th>Working Title</th><td>{{title|e}}</td></tr><tr><th>Classification Title</th><td>Research Scientist 1</td></tr><tr><th>Department</th><td>Marine Sciences - 4410</td></tr><tr><th>Work Location</th><td>{{location|e}}</td></tr><tr><th>Position Type</th><td>Non-Tenure Track</td></tr><tr><th>Full-Time/Part-Time</th><td>{{employment_type|e}}</td></tr><tr><th>Salary Range</th><td>{{pay|e}}</td></tr><!--[-->{% for s in sections %}<tr><th>{{['Position Summary','Duties','Minimum Qualifications','Additional Information'][loop.index0]}}</th><td>{{s.b}}</td></tr>{% endfor %}<!--]--></table><h3>Posting Detail Information</h3><table><tr><th>Open Date</th><td>{{date_posted|e}}</td></tr><tr><th>Close Date</th><td>{{extra|e}}</td></tr><tr><th>Open Until Filled</th><td>{{'No' if extra else 'Yes'}}</td></tr><tr><th>Special Instructions to Applicants</th><td>Unofficial transcripts are accepted.</td></tr></table></div><h2>Supplemental Questions</h2><p>Required fields are indicated with an asterisk (*).</p><ol><li>* How did you hear about this employment opportunity?<ul>{% for r in [['Public Job Posting'], ['Internal Job Posting'], ['Agency Referral'], ['Advertisement/Publication'], ['Personal Referral'], ['Website'], ['Other']] %}<li>{{r[0]}}</li>{% endfor %}</ul></li></ol><h2>Documents Needed to Apply</h2><b>Required Documents</b><ol><li>Cover Letter</li><li>Curriculum Vitae</li></ol></div></div></div></div><div id="footer">Office of Human Resources, 120 Alden Hall, Wexcombe, ME 04400. To ensure the security of your data, you will be logged out due to inactivity in 3 minutes.</div></div></body></html>
pages:
- title: Postdoctoral Research Associate
  company: Wexcombe State University
  location: Walpole, ME
  date_posted: 09/14/2018
  employment_type: Full-Time
  pay: $48,000 - $54,000 annually
  extra: 10/31/2018
  labels:
    location:
    - Walpole, ME
    - Walpole
    salary:
    - min: 48000
      max: 54000
      period: year
  sections:
  - h: ''
    b: Applications are invited for the post of Postdoctoral Research Associate in the Coastal Processes Group at Wexcombe State University. The successful candidate will contribute to a programme on sediment transport and flood risk, carried out with partners in Delft and Bergen.<br><br>The group comprises five academic staff and fourteen doctoral students. It operates a 40-metre wave flume, a survey vessel and a network of shoreline cameras that has been recording since 2004.<br><br>
  - h: Main duties
    b: '- Plan and carry out field campaigns and laboratory experiments<br>- Develop and validate numerical models of estuary change<br>- Publish results in peer-reviewed journals and present them at international conferences<br>- Assist with the supervision of undergraduate and postgraduate projects<br>- Contribute to proposals for further funding<br><br>'
  - h: Selection criteria
    b: '- A PhD, awarded or near completion, in oceanography, civil engineering or physical geography<br>- Experience of analysing large data sets in MATLAB, R or Python<br>- A publication record appropriate to your career stage<br>- Willingness to work at sea for short periods<br><br>'
  - h: Further information
    b: Informal enquiries may be made to Professor Helen Maddrell, although applications sent by email cannot be accepted. Please upload a curriculum vitae, a list of publications and a statement explaining how you meet each of the criteria. Interviews will include a fifteen-minute presentation.<br><br>We are committed to a community in which everyone can do their best work, and we particularly welcome applications from groups that are under-represented in the discipline. Assistance with relocation and visa costs is available, and there is a nursery on campus.<br><br>Applicants who have taken a career break are encouraged to say so, so that the panel can take it into account.<br><br>
- title: Research Scientist, Estuarine Modeling
  company: Wexcombe State University
  location: Machias
  date_posted: 01/22/2019
  employment_type: Part-Time
  pay: Commensurate with experience
  labels:
    salary: []
  sections:
  - h: ''
    b: <p class="MsoNormal"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Applications are invited for the post of Research Scientist, Estuarine Modeling in the Coastal Processes Group at Wexcombe State University. The successful candidate will contribute to a programme on sediment transport and flood risk, carried out with partners in Delft and Bergen.<o:p></o:p></span></p><p class="MsoNormal">&nbsp;</p><p class="MsoNormal"><span style="font-size:10.0pt;font-family:Arial,sans-serif">The group comprises five academic staff and fourteen doctoral students. It operates a 40-metre wave flume, a survey vessel and a network of shoreline cameras that has been recording since 2004.<o:p></o:p></span></p><p class="MsoNormal">&nbsp;</p>
  - h: Main duties
    b: <p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">Plan and carry out field campaigns and laboratory experiments<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">Develop and validate numerical models of estuary change<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">Publish results in peer-reviewed journals and present them at international conferences<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">Assist with the supervision of undergraduate and postgraduate projects<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">Contribute to proposals for further funding<o:p></o:p></span></p>
  - h: Selection criteria
    b: <p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">A PhD, awarded or near completion, in oceanography, civil engineering or physical geography<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">Experience of analysing large data sets in MATLAB, R or Python<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">A publication record appropriate to your career stage<o:p></o:p></span></p><p class="MsoListParagraph" style="text-indent:-18pt"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp;</span></span><span style="font-size:10.0pt;font-family:Arial,sans-serif">Willingness to work at sea for short periods<o:p></o:p></span></p>
  - h: Further information
    b: <p class="MsoNormal"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Informal enquiries may be made to Professor Helen Maddrell, although applications sent by email cannot be accepted. Please upload a curriculum vitae, a list of publications and a statement explaining how you meet each of the criteria. Interviews will include a fifteen-minute presentation.<o:p></o:p></span></p><p class="MsoNormal">&nbsp;</p><p class="MsoNormal"><span style="font-size:10.0pt;font-family:Arial,sans-serif">We are committed to a community in which everyone can do their best work, and we particularly welcome applications from groups that are under-represented in the discipline. Assistance with relocation and visa costs is available, and there is a nursery on campus.<o:p></o:p></span></p><p class="MsoNormal">&nbsp;</p><p class="MsoNormal"><span style="font-size:10.0pt;font-family:Arial,sans-serif">Applicants who have taken a career break are encouraged to say so, so that the panel can take it into account.<o:p></o:p></span></p><p class="MsoNormal">&nbsp;</p>
