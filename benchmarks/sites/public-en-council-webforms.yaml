language: en
kind: detail
template: |
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-transitional.dtd">
  <html xmlns="http://www.w3.org/1999/xhtml" lang="en-GB"><head id="ctl00_Head1"><title>
    Vacancy details - Wendlemere District Council
  </title><meta http-equiv="Content-Type" content="text/html; charset=utf-8" /><meta name="DC.publisher" content="Wendlemere District Council" /><meta name="DC.date.modified" content="2012-11-02" /><meta name="eGMS.subject.category" scheme="IPSV" content="Jobs and careers" /><link href="../App_Themes/Main/screen.css" type="text/css" rel="stylesheet" /></head>
  <body><form name="aspnetForm" method="post" action="VacancyDetails.aspx?id={{ id }}" id="aspnetForm">
  <div><input type="hidden" name="__VIEWSTATE" id="__VIEWSTATE" value="/wEPDwUKMTY1NDU2MTA1Mg9kFgJmD2QWAgIDD2QWBAIBDxYCHgdWaXNpYmxlaGQCBQ9kFgICAQ8PFgIeBFRleHQFB0RldGFpbHNkZGQ=" /></div>
  <div id="ctl00_pnlCookies" class="notice">We use cookies to help make this website better. If you continue we will assume you are happy with this. <input type="submit" name="ctl00$btnOk" value="Continue" /></div>
  <div id="wrap"><div id="top"><ul class="access"><li><a href="#main" accesskey="s">Skip to content</a></li><li><a href="/accessibility">Accessibility</a></li><li><a href="/listen">Listen</a></li><li><a href="/sitemap">Site map</a></li><li><a href="/contact">Contact us</a></li></ul>
  <a href="/"><img src="/images/crest.gif" alt="Wendlemere District Council" /></a>
  <div class="srch"><label for="ctl00_txtQ">Search this site</label><input name="ctl00$txtQ" type="text" id="ctl00_txtQ" /><input type="submit" value="Go" /></div>
  <div id="az">A to Z of services: {% for c in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" %}<a href="/atoz.aspx?l={{ c }}">{{ c }}</a> {% endfor %}</div></div>
  <div id="crumb">You are here: <span id="ctl00_SiteMapPath1"><span><a href="/">Home</a></span><span> &gt; </span><span><a href="/jobs/">Jobs and careers</a></span><span> &gt; </span><span>Vacancy details</span></span></div>
  <div id="leftcol"><ul>{% for m in ["Advice and benefits","Business","Community and living","Council and democracy","Council tax","Environment and planning","Housing","Jobs and careers","Leisure and culture","Rubbish and recycling","Transport and streets"] %}<li><a href="/default.aspx?page={{ 120 + loop.index }}">{{ m }}</a></li>{% endfor %}</ul></div>
  <div id="midcol"><a name="main"></a><h1>Jobs and careers</h1>
  <div id="ctl00_cphMain_UpdatePanel1"><table cellspacing="0" cellpadding="4" border="0" id="ctl00_cphMain_dvVac" style="width:100%;border-collapse:collapse;">
  <tr><td class="lbl" style="width:140px">Post:</td><td><span id="ctl00_cphMain_dvVac_Label1" style="font-weight:bold;">{{ title }}</span></td></tr>
  <tr><td class="lbl">Post no:</td><td><span id="ctl00_cphMain_dvVac_Label2">{{ ref }}</span></td></tr>
  <tr><td class="lbl">Directorate:</td><td><span id="ctl00_cphMain_dvVac_Label3">{{ dept }}</span></td></tr>
  <tr><td class="lbl">Based at:</td><td><span id="ctl00_cphMain_dvVac_Label4">{{ location }}</span></td></tr>
  <tr><td class="lbl">Grade / salary:</td><td><span id="ctl00_cphMain_dvVac_Label5">{{ pay }}</span></td></tr>
  <tr><td class="lbl">Terms:</td><td><span id="ctl00_cphMain_dvVac_Label6">{{ employment_type }}</span></td></tr>
  <tr><td class="lbl">Closing date:</td><td><span id="ctl00_cphMain_dvVac_Label7">{{ closes }}</span></td></tr>
  {% if interview %}<tr><td class="lbl">Interview date:</td><td><span id="ctl00_cphMain_dvVac_Label8">{{ interview }}</span></td></tr>{% endif %}
  <tr><td class="lbl" valign="top">Details:</td><td><span id="ctl00_cphMain_dvVac_Label9"><!--[-->{{ body }}<!--]--></span></td></tr>
  <tr><td class="lbl">Documents:</td><td><a href="GetDoc.ashx?d={{ id }}1">Job description (PDF, 84kb)</a><br /><a href="GetDoc.ashx?d=7">Application form (Word, 212kb)</a></td></tr></table>
  <input type="submit" name="ctl00$cphMain$btnApply" value="Apply online" /> <input type="submit" name="ctl00$cphMain$btnBack" value="Back to list" /></div>
  <p class="upd">This page was last updated on 02/11/2012</p></div>
  <div id="rightcol"><div class="box"><h2>Contact</h2><p>Human Resources<br />Tel: 01632 960 214<br /><a href="mailto:hr@wendlemere.example">hr@wendlemere.example</a></p></div><div class="box"><h2>Latest news</h2><p><a href="/news/881">£250,000 boost for village halls</a><br />14 January 2013</p><p><a href="/news/879">Bin collections in icy weather</a><br />11 January 2013</p></div></div>
  <div id="foot">&copy; Wendlemere District Council, Civic Offices, Sheep Street, Market Aldham WM4 2QT | <a href="/foi">Freedom of information</a> | <a href="/privacy">Privacy</a></div></div></form></body></html>
pages:
- id: 412
  title: Dog Warden / Pest Control Officer
  company: Wendlemere District Council
  ref: EH/0231
  dept: Neighbourhood Services
  location: Fen Road Depot, Stoke Harling
  pay: Scale 4 (SCP 18-21) £17,161 - £19,126 per annum
  employment_type: Permanent, Full Time
  closes: 01/02/2013
  interview: 12/02/2013
  body: |
    <p class="MsoNormal" style="MARGIN: 0cm 0cm 0pt"><font face="Arial" size="2">We are looking for a practical and level-headed person to join our small Environmental Health team. You will collect stray dogs, patrol parks and open spaces, and treat rats, mice and wasps in homes across the district.<o:p></o:p></font></p><p class="MsoNormal">&nbsp;</p>
    <p class="MsoNormal"><font face="Arial" size="2">You will hold the Level 2 Award in Pest Management, or be willing to gain it within a year, and have a full driving licence. A van and protective clothing are provided. You will be on call one weekend in four, for which an allowance of £42 is paid.</font></p><p class="MsoNormal">&nbsp;</p>
    <p class="MsoNormal"><font face="Arial" size="2">For an informal discussion please ring Maureen Tolhurst on 01632 960 377. <b>We do not accept CVs.</b></font></p>
  labels:
    location: ["Fen Road Depot, Stoke Harling", Stoke Harling]
    salary: [{min: 17161, max: 19126, currency: GBP, period: year}]
    employment_type: ["Permanent, Full Time", Permanent, Full Time]
- id: 415
  title: Casual Lifeguards (several posts)
  company: Wendlemere District Council
  ref: LC/0088
  dept: Leisure and Culture
  location: Market Aldham
  pay: £7.04 per hour
  employment_type: Casual
  closes: Ongoing
  body: |
    Our swimming pool needs extra lifeguards to cover early mornings, evenings and the school holidays. Duties include supervising bathers, setting up equipment and keeping the poolside and changing village clean.<br /><br />You must be 16 or over and hold a current pool lifeguard qualification. Monthly training is paid and staff swim free of charge.<br /><br />This post is subject to an enhanced criminal records check and two satisfactory references.
  labels:
    salary: [{min: 7.04, max: 7.04, currency: GBP, period: hour}]
- id: 419
  title: Senior Planning Officer (Policy)
  company: Wendlemere District Council
  ref: PL/0140
  dept: Planning and Regeneration
  location: Civic Offices, Market Aldham
  pay: PO2 (subject to job evaluation)
  employment_type: Fixed Term
  closes: 08/02/2013
  interview: Week commencing 18/02/2013
  body: |
    <div>Our new Local Plan goes to examination next spring and we need an experienced planner to help see it through.</div><div><strong>You will:</strong></div><ul><li>lead on the housing land supply evidence</li><li>advise parishes preparing neighbourhood plans</li><li>write and present reports to Cabinet</li></ul><div><strong>You will need:</strong></div><ul><li>a degree in town planning and three years in a policy team</li><li>confidence in giving evidence at hearings</li></ul><div>We offer flexitime, 26 days' leave and a relocation package of up to £5,000.</div>
  labels:
    location: ["Civic Offices, Market Aldham", Market Aldham]
    salary: []
