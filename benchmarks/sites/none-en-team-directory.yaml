language: en
kind: none
template: |
  <html><head><meta charset="utf-8"><title>Staff Directory • City of Alder Falls</title></head><body><div id="hdr"><a href="/"><img src="/seal.png" alt="City of Alder Falls"></a><a href="/government">Government</a> | <a href="/departments">Departments</a> | <a href="/pay">Pay a Bill</a> | <a href="/employment">Employment</a></div>
  <table width="100%"><tr><td valign="top" width="180"><a href="/agendas">Agendas &amp; Minutes</a><br><a href="/permits">Permits</a><br><a href="/trash">Trash Pickup</a><br><a href="/parks">Parks</a></td><td><h1>Staff Directory</h1><p>City Hall is open Monday to Friday, 8:00 a.m. to 4:30 p.m. For a water main break after hours, call 555-0100.</p><form><select name="dept"><option>All departments</option><option>Finance</option><option>Public Works</option></select><input type="submit" value="Filter"></form>
  <table class="grid" cellpadding="4"><tr><th>Job Title</th><th>Name</th><th>Department</th><th>Location</th><th>Phone</th></tr>
  <tr><td><a href="/directory.aspx?id=11">City Manager</a></td><td>Lorna Tibbetson</td><td>Administration</td><td>City Hall</td><td>555-0111</td></tr>
  <tr><td><a href="/directory.aspx?id=14">Finance Director</a></td><td>Abel Kowalchyk</td><td>Finance</td><td>City Hall</td><td>555-0114</td></tr>
  <tr><td><a href="/directory.aspx?id=19">Payroll Specialist</a></td><td>June Okamura</td><td>Finance</td><td>City Hall</td><td>555-0119</td></tr>
  <tr><td><a href="/directory.aspx?id=23">Civil Engineer II</a></td><td>Mateo Brisk</td><td>Public Works</td><td>Service Center</td><td>555-0123</td></tr>
  <tr><td><a href="/directory.aspx?id=27">Building Inspector</a></td><td>Darla Fenwright</td><td>Planning</td><td>Annex</td><td>555-0127</td></tr>
  <tr><td><a href="/directory.aspx?id=31">Youth Services Librarian</a></td><td>Owen Sarkis</td><td>Library</td><td>Main Library</td><td>555-0131</td></tr></table><p>Showing 1-6 of 42 <a href="?pg=2">Next »</a></p></td></tr></table>
  <div id="ftr">200 Court Street, Alder Falls, WI | <a href="/ada">Accessibility</a> | <a href="/records">Public Records</a></div></body></html>
pages: [{}]
