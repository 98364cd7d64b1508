language: en
kind: none
template: |
  <!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>Applicant FAQs · Wexcombe County Careers</title><link rel="icon" href="/favicon.ico"><link rel="canonical" href="https://careers.wexcombe.example/applicant-questions"><link rel="stylesheet" href="https://careers.wexcombe.example/assets/main.css"></head>
  <body><a class="skip" href="#content">Skip to content</a><div class="hd"><a href="/" class="site-name"><img src="/assets/logo.svg" alt="" width="40" height="40">Wexcombe County Careers</a><div class="nav"><span><a href="/current-vacancies">Current vacancies</a></span> <span><a href="/working-here">Working here</a></span> <span><a href="/apprenticeships">Apprenticeships</a></span> <span><a href="/help">Help</a></span> <span><a href="/log-in">Log in</a></span> </div><form action="/search" role="search"><input type="search" name="q" aria-label="Search"><button type="submit">Search</button></form></div>
  <table class="layout" width="100%"><tr><td id="content" valign="top"><h1>Applicant FAQs</h1><div class="accordion"><details class="job-faq"><summary>How do I apply?</summary><p>Select Apply now on the vacancy and complete the form before midnight on the closing date. We do not accept CVs by email.</p></details>
  <details class="job-faq"><summary>What is a person specification?</summary><p>It lists the essential and desirable qualifications, skills and experience against which the panel scores you.</p></details>
  <details class="job-faq"><summary>Where on the salary scale would I start?</summary><p>Usually at the bottom of the grade. Our lowest rate is £13.10 per hour.</p></details>
  <details class="job-faq"><summary>Can I work part-time?</summary><p>Most full-time posts of 37 hours can be considered for a job share.</p></details>
  <details class="job-faq"><summary>Will I need a background check?</summary><p>Yes, if your duties involve children or vulnerable adults. We pay the fee.</p></details>
  <details class="job-faq"><summary>When will I hear?</summary><p>Within three weeks of the closing date, whatever the result.</p></details></div></td>
  <td class="side" width="240" valign="top"><b>Still need help?</b><p>Email resourcing@wexcombe.example and allow two working days.</p><ul><li><a href="/reset-your-password">Reset your password</a></li><li><a href="/request-an-adjustment">Request an adjustment</a></li></ul></td></tr></table>
  <div class="ft"><a href="/privacy-notice">Privacy notice</a> <a href="/terms-of-use">Terms of use</a> <a href="/accessibility">Accessibility</a> <a href="/contact-us">Contact us</a> <br>© 2027 Wexcombe County Careers. All rights reserved.</div>
  <div class="notice-bottom"><p>We use cookies to remember your settings and count visits. You can change your choice at any time.</p><button type="button">Accept cookies</button></div><script src="/assets/site.js" defer></script></body></html>
pages: [{}]
