language: en
kind: detail
template: |
  <html><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8"><title>LecternPost :: Vacancy {{ ref }}</title></head>
  <body bgcolor="#FFFFFF" topmargin="0"><table width="900" align="center" cellpadding="0" cellspacing="0" border="0">
  <tr><td colspan="2" bgcolor="#22335A"><h1 class="mast">LecternPost</h1><span class="strap">Careers in research, teaching and university administration</span></td><td bgcolor="#22335A" align="right"><font color="#FFFFFF" size="1">{{ today }}<br>1,942 vacancies online</font></td></tr>
  <tr valign="top"><td width="150" class="lnav"><b>Jobseekers</b><br><a href="/search.asp">Search vacancies</a><br><a href="/alerts.asp">Jobs by email</a><br><a href="/phd.asp">Studentships</a><br><a href="/advice/">Careers advice</a><br><br><b>Disciplines</b><br><a href="/d/1">Agriculture</a><br><a href="/d/2">Biological Sciences</a><br><a href="/d/3">Engineering</a><br><a href="/d/4">History &amp; Classics</a><br><a href="/d/5">Law</a><br><br><b>Recruiters</b><br><a href="/rates.asp">Advertise from £145</a><br><a href="/login.asp">Log in</a></td>
  <td width="570"><table width="100%" cellpadding="5" cellspacing="0">
  <tr><td colspan="4" class="sm"><a href="javascript:history.back()">&laquo; Back to results</a> | <a href="/print.asp">Printer friendly</a> | <a href="/basket.asp">Add to shortlist</a></td></tr>
  <tr><td colspan="4" align="center"><font size="4" color="#22335A"><b>{{ title }}</b></font><br><font size="3"><b>{{ company }}</b></font> - <i>{{ dept }}</i></td></tr>
  <tr bgcolor="#EEF0F6"><td class="k">Based at</td><td>{{ location }}</td><td class="k">Closes</td><td>{{ closes }}</td></tr>
  <tr bgcolor="#EEF0F6"><td class="k">Hours</td><td>{{ employment_type }}</td><td class="k">Placed on</td><td>{{ date_posted }}</td></tr>
  <tr bgcolor="#EEF0F6"><td class="k">Remuneration</td><td>{{ pay }}</td><td class="k">Job ref</td><td>{{ ref }}</td></tr>
  {% for part in parts %}<tr><td colspan="4" class="txt"><!--[-->{{ part }}<!--]--></td></tr>
  {% endfor %}<tr><td colspan="4" align="center"><a href="/go.asp?r={{ ref }}"><img src="/img/btn_apply.gif" alt="Apply" border="0"></a></td></tr>
  <tr><td colspan="4" class="sm">When applying, please say that you saw this advertisement on LecternPost. We are not responsible for the content of advertisements, and applications sent to us cannot be forwarded.</td></tr></table></td>
  <td width="180"><table class="box" cellpadding="4"><tr><th>Featured vacancies</th></tr><tr><td><a href="/v.asp?id=4410">Chair in Fluid Mechanics</a><br>Wexcombe Institute of Technology<br>Professorial scale</td></tr><tr><td><a href="/v.asp?id=4452">Deputy Academic Registrar</a><br>University of Carrow<br>£46,696 - £52,556</td></tr><tr><td><a href="/v.asp?id=4467">Lecturer in Midwifery</a><br>Fenmouth University<br>£37,012 - £44,166</td></tr><tr><th>Article of the week</th></tr><tr><td><a href="/advice/panel">Surviving the interview panel: ten questions to expect</a></td></tr></table></td></tr>
  <tr><td colspan="3" align="center" class="sm"><hr size="1">About us | Terms | Accessibility | Contact<br>&copy; 2003-2012 LecternPost Ltd, Science Park, Coventry</td></tr></table></body></html>
pages:
- title: Postdoctoral Research Associate in Peatland Hydrology
  company: University of Strathellan
  dept: School of Geosciences
  location: Thurso
  employment_type: Full Time
  pay: £29,249 to £35,938 per annum (Grade 7)
  date_posted: 14th May 2012
  closes: 15th June 2012
  today: Monday 21 May 2012
  ref: GEO-1184
  parts:
  - <p>Applications are invited for a researcher to join a £1.2 million consortium project on the recovery of blanket bog after the removal of conifer plantations. Funding is available for 36 months from 1 September 2012.</p>
  - <b>The post</b><br>You will maintain a network of dipwells and weirs at four remote sites, develop a catchment model of water table response, and lead the writing of papers. Fieldwork takes place in all seasons and involves walking long distances over wet ground.
  - <b>The person</b><ul><li>A PhD (awarded or submitted) in hydrology, soil physics or a related subject</li><li>Experience of data loggers and of programming in R or MATLAB</li><li>A full driving licence</li></ul>
  - Informal enquiries may be made to Dr Ishbel Rennard. Interviews are expected to be held on 3 July.<br><br><i>The University is a charity registered in Scotland and is committed to equality of opportunity.</i>
  labels: {date_posted: [14th May 2012, "2012-05-14"], salary: [{min: 29249, max: 35938, currency: GBP, period: year}]}
- title: Assistant Keeper of Manuscripts
  company: St Osyth's College
  dept: Old Library
  location: Durham
  employment_type: Part Time
  pay: Competitive, with dining rights
  date_posted: 29th May 2012
  closes: 22nd June 2012
  today: Friday 1 June 2012
  ref: SOC/L/12
  parts:
  - The College wishes to appoint an Assistant Keeper to help care for its 310 medieval manuscripts and the papers of former Fellows.<br><br>The successful candidate will supervise the reading room on three days each week, answer scholarly enquiries and continue the conversion of the 1908 printed catalogue to TEI. Good Latin and training in palaeography are essential; a qualification in archives administration would be an advantage.<br><br>Further particulars may be obtained from the Bursar's Secretary, to whom a letter, curriculum vitae and the names of two referees should be sent.
  labels: {date_posted: [29th May 2012, "2012-05-29"]}
