language: en
kind: none
template: |
  <!DOCTYPE html><html lang="en-IE"><head><meta charset="utf-8"><title>CV advice | Tolland &amp; Brae Recruitment</title></head><body><div class="topbar">Dublin · Cork · Galway <a href="/upload-cv">Upload your CV</a></div><nav><a href="/">Tolland &amp; Brae</a> <a href="/jobs">Jobs</a> <a href="/clients">Clients</a> <a href="/advice">Advice</a> <a href="/contact">Contact</a></nav>
  <main><h1>CV and cover letter advice</h1><p>Our consultants read hundreds of applications each week. Here is what makes them pick up the phone.</p><div class="listing">
  <div class="listing-item"><h2><a href="/advice/project-manager-cv">Project Manager CV: example and tips</a></h2><span class="date">Posted 8 December 2026</span><p>Lead with budgets, team sizes and delivery dates. We annotate a two-page CV line by line.</p><a href="/advice/project-manager-cv">Read more</a></div>
  <div class="listing-item"><h2><a href="/advice/career-gap">How to explain a career gap</a></h2><span class="date">Posted 24 November 2026</span><p>One honest sentence is usually enough. Five ways to word it.</p><a href="/advice/career-gap">Read more</a></div>
  <div class="listing-item"><h2><a href="/advice/accountant-cover-letter">Accountant cover letter template</a></h2><span class="date">Posted 10 November 2026</span><p>For newly qualified candidates making the move from practice into industry.</p><a href="/advice/accountant-cover-letter">Read more</a></div>
  <div class="listing-item"><h2><a href="/advice/salary-expectations">Should you state salary expectations?</a></h2><span class="date">Posted 29 October 2026</span><p>When a number helps, and when it is better to wait for the first interview.</p><a href="/advice/salary-expectations">Read more</a></div></div>
  <div class="pagination"><b>1</b> <a href="/advice?p=2">2</a> <a href="/advice?p=3">3</a></div><form><label>Get our monthly careers email <input type="email"></label><button>Subscribe</button></form></main><footer>Licensed employment agency · <a href="/privacy">Privacy</a> · © 2026 Tolland &amp; Brae</footer></body></html>
pages: [{}]
