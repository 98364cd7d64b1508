language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en"><head><title>{{title}} - {{location}} - Vacanza</title><meta property="og:title" content="{{title}} job in {{location}}">{% if iso %}<script type="application/ld+json">{"@context":"http://schema.org","@type":"JobPosting","title":"{{title}}","datePosted":"{{iso}}T02:11:45","hiringOrganization":{"@type":"Organization","name":"{{company}}"},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{location}}"}},"description":{{body|tojson}},"directApply":"False"}</script>{% endif %}</head><body class="font-sans"><header class="flex p-4"><a href="/"><svg><title>Vacanza</title></svg></a><form><label>What?</label><input placeholder="job, company, title"><label>Where?</label><input placeholder="city, county or postcode"><button>Search</button></form>{% for x in ['Login', 'Register', 'Advertise'] %}<a href="/{{x|lower|urlencode}}">{{x}}</a>{{" | " if not loop.last}}{% endfor %}</header><main class="container mx-auto"><a class="text-sm">❮ back to last search</a><div class="lg:flex gap-8"><div class="flex-grow"><div class="border rounded-lg p-4"><h1 class="leading-none font-bold text-2xl">{{title}}</h1><div class="grid md:grid-cols-2 text-sm">{% for v in [company,location,pay] if v %}<div class="flex gap-2"><svg class="w-4"><use href="#i{{loop.index}}"></use></svg><div>{{v}}</div></div>{% endfor %}</div><div class="flex gap-1">{% for t in tags %}<span class="inline-flex rounded-full px-2 text-xs">{{t}}</span>{% endfor %}</div><a class="bg-green-600 text-white">Apply for this job</a></div><section class="vz-body mx-4 mb-4 text-sm"><!--[-->{{body}}<!--]--></section><a class="bg-green-600">Apply for this job</a><section><h2>Stats for this job</h2><h3>Salary comparison:</h3><div>National Average <b>£41,208</b></div><div>Regional Average <b>£37,915</b></div><h3>Salaries</h3><p>The number of jobs in each salary range for all:</p></section></div><aside class="lg:w-1/3"><h2>Similar jobs</h2>{% for x in [['Site Engineer', '£42,000', 'Colmere Civils', 'Derby'], ['Sous Chef', '£33,500', 'The Tollgate', 'Bakewell'], ['Lab Analyst', '£26,000', 'Assayco', 'Loughborough'], ['Service Advisor', '£29,000', 'Trent Motors', 'Newark'], ['Planner', '£45,000', 'Railform', 'Lincoln']] %}<div class="py-2 border-b"><a href="/details/50{{loop.index}}">{{x[0]}}</a><div>{{x[1]}}</div><div>{{x[2]}}</div><div>{{x[3]}}</div></div>{% endfor %}<h2>Popular searches</h2><ul>{% for x in ['Part time', 'Warehouse', 'Remote', 'Graduate', 'Driver', 'Cleaner', 'Teaching assistant'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul></aside></div></main><div class="fixed hidden"><h2>Receive similar jobs by email</h2><p>{{title}} in {{location}}</p><input><p>By creating an alert, you agree to our T&amp;Cs and Privacy Notice, and Cookie Use.</p><a>No thanks, take me to the job</a></div><footer><ul>{% for x in ['Browse jobs', 'Value my CV', 'Blog', 'API', 'Australia', 'Brazil', 'Canada', 'France', 'India', 'South Africa'] %}<li><a href="/{{x|lower|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© 2026 Vacanza Ltd</footer></body></html>
pages:
- title: Ecologist
  company: Fernleigh Environmental
  location: Nottingham, Nottinghamshire
  pay: £34,617 per year - estimated ?
  tags:
  - Permanent
  - Full time
  - NEW
  iso: '2026-02-09'
  body: |-
    <p>Fernleigh is an employee owned consultancy of sixty people advising on housing, solar and river restoration schemes. Our Nottingham team has a full order book for the coming season and would like to add an ecologist who is ready to start running projects of their own.</p>
    <h3>The role</h3>
    <p>Between April and September you will be outdoors for about three days a week. In winter the balance shifts to reporting and design work with our landscape architects.</p>
    <ul><li><p>Carry out habitat surveys and condition assessments</p></li><li><p>Lead surveys for bats, newts, badgers and water voles</p></li><li><p>Complete biodiversity net gain calculations</p></li><li><p>Write appraisals that a planning officer can follow</p></li><li><p>Supervise contractors during vegetation clearance</p></li><li><p>Prepare fee proposals with help from a senior colleague</p></li></ul>
    <h3>About you</h3>
    <ul><li><p>A relevant degree and at least two seasons in consultancy</p></li><li><p>Good botanical identification skills</p></li><li><p>One protected species licence, or close to obtaining it</p></li><li><p>Confidence with mapping software</p></li><li><p>A full driving licence</p></li></ul>
    <h3>Looking after you</h3>
    <p>We know that the survey season can wear people out. Nobody here does more than two night surveys in a week, all extra hours come back as time off, and we book a hotel whenever the drive home would be over an hour. After a year you will share equally in our profits.</p>
    <p>We pay your professional subscription and give you five training days annually. Salary depends on experience and will be discussed at the first conversation, before you spend time on an interview.</p>
    <p>Our office is a short walk from the tram and has showers, secure cycle parking and a drying room for wet kit. Two electric pool cars and a van are available for site work, and we provide good boots and waterproofs in a size that fits you.</p>
  labels:
    salary: null
    date_posted:
    - '2026-02-09'
    employment_type:
    - Permanent
    - Full time
    - Permanent, Full time
- title: School Minibus Driver
  company: Wolds Community Transport
  location: Louth, Lincolnshire
  pay: £13.10 per hour
  tags:
  - Part time
  body: 'Job Description  Are you looking for rewarding work that leaves the middle of your day free? We take children with additional needs to and from school and are recruiting a driver for a new route starting after half term.  Hours: 7.15am to 9.15am and 2.30pm to 4.30pm, term time only. Pay: £13.10 per hour plus holiday pay.  What you will be doing: Collecting the same six pupils each day with the help of a passenger assistant. Operating the tail lift and securing wheelchairs correctly. Completing a walk round check every morning and reporting any faults. Keeping the vehicle clean and fuelled. Passing messages between parents and school staff.  What we need from you: A licence held for at least three years with category D1 and no more than three points. A calm and patient nature, as some of our passengers find changes to their routine upsetting. Somewhere safe to park the bus overnight would be helpful but is not essential.  What you get from us: Paid training in first aid, safeguarding and accessible driving. The cost of your medical and enhanced disclosure is covered. There is also the chance of extra shifts on our shopping and hospital services during the holidays.  Many of our drivers came to us after retiring from the forces, farming or the post, and say that it is the best job they have had. We are committed to the welfare of children and will take up two references before you begin. Click apply and a member of the team will ring you within two days. '
  labels:
    salary:
    - min: 13.1
      max: 13.1
      period: hour
    employment_type:
    - Part time
