language: en
kind: detail
template: |
  <!DOCTYPE html><html lang="en" class="scroll-smooth"><head><meta charset="utf-8"><title>Careers | Furrow</title><meta name="description" content="Furrow builds autonomous weeding robots for vegetable growers."></head>
  <body class="bg-stone-50 font-sans antialiased"><div id="__app"><div class="bg-lime-300 py-2 text-center text-sm">We've raised £14m to take herbicide out of the field. <a class="underline" href="/blog/series-a">Read more →</a></div>
  <div class="sticky top-0 z-40 flex h-16 items-center justify-between px-6"><a href="/" aria-label="Furrow home"><svg width="90" height="24"></svg></a><div class="hidden gap-8 lg:flex"><div class="group relative"><button>Product</button><div class="invisible absolute grid w-96 gap-4 group-hover:visible"><a href="/hoe"><p class="font-medium">Hoe One</p><p class="text-sm text-stone-500">In-row weeding at two hectares an hour</p></a><a href="/scout"><p class="font-medium">Scout</p><p class="text-sm text-stone-500">Plant-by-plant counts and sizing from every pass</p></a></div></div><a href="/growers">Growers</a><a href="/pricing">Pricing</a><a href="/careers">Careers</a></div><a class="rounded-full bg-black px-4 py-2 text-white" href="/demo">Book a demo</a></div>
  <div class="mx-auto max-w-3xl px-6 py-20"><a class="text-sm text-stone-500" href="/careers">← All roles</a>
  <h1 class="mt-6 text-4xl font-semibold tracking-tight md:text-5xl">{{ title }}</h1>
  <div class="mt-4 flex flex-wrap gap-2">{% for c in [team, location, employment_type, salary] if c %}<span class="inline-flex items-center rounded-full border border-stone-300 px-3 py-1 text-xs">{{ c }}</span>{% endfor %}</div>
  <a href="#apply" class="mt-8 inline-block rounded-full bg-black px-5 py-2.5 text-white">Apply for this role</a>
  <!--[-->{% for h, t in sections %}<div class="mt-12 grid gap-4 border-t pt-8 md:grid-cols-3"><h2 class="text-lg font-medium">{{ h }}</h2><div class="space-y-3 text-stone-700 md:col-span-2">{% if t is string %}<p>{{ t }}</p>{% else %}{% for x in t %}<div class="flex gap-3"><svg class="mt-1 h-4 w-4 shrink-0"></svg><span>{{ x }}</span></div>{% endfor %}{% endif %}</div></div>
  {% endfor %}<!--]-->
  <div id="apply" class="mt-16 rounded-2xl bg-white p-8 shadow"><h2 class="text-lg font-medium">Sound like you?</h2><form class="mt-4 grid gap-4"><input placeholder="Full name"><input placeholder="Email"><textarea placeholder="Tell us about something you fixed"></textarea><p class="text-xs text-stone-400">By submitting you agree to us processing your data for recruitment purposes. No agencies, please.</p><button>Send application</button></form></div></div>
  <div class="bg-stone-100 py-16"><div class="mx-auto max-w-3xl"><h2 class="text-2xl">Other open roles</h2>{% for t, m in [('Computer Vision Engineer', 'Software · Cambridge · Full time · £65k – £85k'), ('Territory Manager, Iberia', 'Sales · Murcia · Full time'), ('Production Assembler', 'Operations · Ely · Contract')] %}<a href="/careers/{{ loop.index }}" class="flex justify-between border-b py-5"><h3 class="font-medium">{{ t }}</h3><span class="text-sm text-stone-500">{{ m }}</span></a>{% endfor %}</div></div>
  <div class="bg-black px-6 py-12 text-stone-400"><p class="text-white">Field notes, once a month</p><input placeholder="you@farm.example"><div class="mt-8 flex gap-6 text-xs"><span>© 2025 Furrow Robotics Ltd</span><span>Made in Cambridge, UK</span><a href="/privacy">Privacy</a></div></div></div></body></html>
pages:
- title: Robot Wrangler
  team: Field Operations
  location: Spalding
  employment_type: Seasonal
  salary: £2,600 / month
  sections:
  - [About Furrow, "We build machines that tell a lettuce from a weed and remove only one of them. Thirty of our robots worked on commercial farms last year, and this season there will be eighty."]
  - [The role, "From March to October you will look after four robots on neighbouring farms. You get them to the right field at dawn, keep them running, and are the face of the company for the growers who depend on them."]
  - [You will, ["Tow machines between fields and set them up for each crop", "Change blades, clean cameras and swap batteries", "Write clear fault reports for the engineers back at base", "Walk the rows with the farm manager to check the result"]]
  - [You have, ["A full driving licence and some experience with a trailer", "Practical sense from farming, motorsport, the forces or similar", "No objection to mud or early starts"]]
  - [We provide, "A pickup and fuel card, waterproofs that work, a room in a shared farmhouse if you need one, and a £1,000 bonus for finishing the season."]
  labels: {company: &c [Furrow, Furrow Robotics Ltd, Furrow Robotics], salary: [{min: 2600, max: 2600, currency: GBP, period: month}]}
- title: Head of Supply Chain
  team: Operations
  location: Ely (Hybrid)
  employment_type: Full time
  sections:
  - [About Furrow, "We build machines that tell a lettuce from a weed and remove only one of them. Thirty of our robots worked on commercial farms last year, and this season there will be eighty."]
  - [Why this matters, "A robot that is delivered in June has missed the year. Each one has 1,400 parts from ninety suppliers, and at present they are tracked in a spreadsheet that one person understands. You will replace that with a team and a system, reporting to our COO."]
  - [Your first year, ["Choose and introduce an MRP system", "Find second sources for motors, cameras and fabricated frames", "Take a fifth out of the bill of materials", "Hire a buyer and a stores lead", "Set up a spares depot for our Spanish customers"]]
  - [About you, "You have taken electromechanical hardware from tens of units to hundreds. You can read a drawing, negotiate a framework agreement and explain a customs delay to the board without blaming anybody."]
  labels: {company: *c, location: [Ely (Hybrid), Ely]}
