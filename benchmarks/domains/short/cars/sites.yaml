sections: [Sedans, Coupes, Trucks, Hybrids, Wagons]
values:
  make: pick(['Arden', 'Voltra', 'Kestrel', 'Norde', 'Tamura'])
  name: pick(['2010', '2011']) ~ ' ' ~ make ~ ' ' ~ pick(['Solace', 'GT40', 'Ridgeway', 'Mira', 'C300', 'Tundo Hybrid', 'Ventura Wagon'])
  price: "'$%d,%03d' % (n(14, 60), n(0, 999))"
  amount: price[1:].replace(',', '')|int
  invoice: "'$%d,%03d' % (n(11, 13), n(0, 999))"
  engine: "'%d.%dL %s' % (n(1, 5), n(0, 9), pick(['V6', 'I4', 'V8', '4-Cylinder']))"
  city: n(14, 24)
  hwy: n(25, 38)
  mpg: "'%d city / %d hwy' % (city, hwy)"
  teaser: "'MSRP: ' ~ price"
right: {model: [name], price: [price, amount], engine: [engine], fuel_economy: [mpg]}
sites:
  spec table:
    frame: tables
    title: '{{ name }} Specs, Prices and Reviews - {{ site }}'
    main: |
      <font size="4"><b>{{ name }}</b></font><br>{{ links(['Overview', 'Specs', 'Photos', 'Safety']) }}<table><tr><td><b>Invoice Price:</b></td><td>{{ invoice }}</td></tr><tr><td><b>MSRP:</b></td><td>{{ price }}</td></tr>
      <tr><td><b>Engine:</b></td><td>{{ engine }}</td></tr><tr><td><b>Engine Location:</b></td><td>Front</td></tr><tr><td><b>Fuel Economy:</b></td><td>{{ mpg }}</td></tr><tr><td><b>Fuel Tank:</b></td><td>{{ n(12, 22) }} gal</td></tr></table><p>{{ prose(4) }}</p>
  overview heading:
    frame: guide
    title: 'New {{ name }} | {{ site }}'
    right: {model: [name, "name ~ ' Overview'"]}
    main: |
      <h1>{{ name }} Overview</h1><div class="pr"><span>Starting MSRP</span> <strong>{{ price }}</strong><br><span>Est. payment</span> <strong>${{ n(200, 700) }}/mo</strong></div>
      <ul class="k"><li><span>Available Engines</span> {{ engine }}</li><li><span>EPA Fuel Economy</span> {{ mpg }}</li><li><span>Seating</span> 5</li></ul><p>{{ prose(5) }}</p>
  trims:
    frame: portal
    title: '{{ name }} - {{ site }} Autos'
    main: |
      <h2 class="t">{{ name }}</h2><dl><dt>MSRP</dt><dd>{{ price }}</dd><dt>Invoice</dt><dd>{{ invoice }}</dd><dt>Standard Engine</dt><dd>{{ engine }}</dd><dt>MPG</dt><dd>{{ mpg }}</dd></dl><p>{{ prose(3) }}</p>
      <h3>Styles</h3><table><tr><th>Style</th><th>MSRP</th><th>Engine</th><th>MPG</th></tr>{% for o in others[:n(3, 6)] %}<tr><td>{{ link(pick(['LX', 'EX', 'Sport', 'Base']) ~ ' 4dr Sedan') }}</td><td>{{ o.price }}</td><td>{{ o.engine }}</td><td>{{ o.mpg }}</td></tr>{% endfor %}</table>
  no labels:
    frame: guide
    title: '{{ site }}: {{ name }} Pricing'
    right: {fuel_economy: ["mpg ~ ' MPG'", mpg]}
    main: |
      <h1>{{ name }}</h1><div class="big">{{ price }}</div><h3>Highlights</h3><ul class="f"><li>{{ engine }}</li><li>{{ n(5, 6) }}-speed automatic</li><li>{{ mpg }} MPG</li><li>Front wheel drive</li></ul><p>{{ prose(4) }}</p>
  one cell:
    frame: tables
    title: '{{ name }} Price Quote, Buy a {{ name }}'
    main: |
      <h1>{{ name }}</h1><table><tr><td><img src="/c.jpg" alt="{{ name }}"></td><td><b>Price</b> (MSRP): {{ price }}<br><b>Body Style</b>: Sedan<br><b>Engine</b>: {{ engine }}<br><b>Gas Mileage</b>: {{ mpg }}<br></td></tr></table>{{ reviews() }}
  header row:
    frame: portal
    title: '{{ name }} Review'
    right: {fuel_economy: ["city ~ '/' ~ hwy"]}
    main: |
      <div class="ttl"><h1>{{ name }}</h1></div><table class="s"><tr class="h"><td>Invoice</td><td>MSRP</td><td>Engine</td><td>MPG (City/Hwy)</td><td>Doors</td></tr><tr><td>{{ invoice }}</td><td>{{ price }}</td><td>{{ engine }}</td><td>{{ city }}/{{ hwy }}</td><td>4</td></tr></table><p>{{ prose(6) }}</p>
  price range:
    frame: portal
    title: '{{ name }} Reviews, Pricing & Specs | {{ site }}'
    right: {price: [price, "price ~ ' - $68,100'"], engine: [engine, "engine ~ ', 2.0L Turbo'"], fuel_economy: ["'%d City / %d Hwy' % (city, hwy)"]}
    main: |
      <div class="mmy"><h1>{{ name }}</h1><div class="stars">Consumer rating: {{ n(3, 4) }}.{{ n(0, 9) }}</div><table><tr><td class="lb">MSRP Price Range</td><td class="v">{{ price }} - $68,100</td></tr><tr><td class="lb">Invoice Range</td><td class="v">{{ invoice }} - $61,000</td></tr><tr><td class="lb">Available Engines:</td><td class="v">{{ engine }}, 2.0L Turbo</td></tr><tr><td class="lb">Gas Mileage <a href="/help">(?)</a></td><td class="v">{{ city }} City / {{ hwy }} Hwy</td></tr></table></div>
      <h3>Compare with</h3>{% for o in others[:3] %}<div class="cc"><b>{{ link(o.name) }}</b><br>MSRP: {{ o.price }}<br>MPG: {{ o.mpg }}</div>{% endfor %}
  sections:
    frame: tables
    title: '{{ make }} cars - {{ name }} - new car prices'
    right: {fuel_economy: ["'%d mpg City, %d mpg Hwy' % (city, hwy)"]}
    main: |
      <div style="font-size:18px">{{ name }}</div><div>Price: <span class="red">{{ price }}*</span></div><div>Rebates up to $1,{{ n(100, 999) }}</div><div class="sh">Engine</div><div class="sb">{{ engine }}</div><div class="sh">Transmission</div><div class="sb">6-speed manual</div><div class="sh">Fuel Economy</div><div class="sb">{{ city }} mpg City, {{ hwy }} mpg Hwy</div><div class="sh">Warranty</div><div class="sb">3 years / 36,000 miles</div><p>* Price does not include a $750 destination charge.</p>
  tabs:
    frame: guide
    title: '{{ name }} | New {{ make }} Sedans - {{ site }}'
    main: |
      <h1><span>{{ name[:4] }}</span> <span>{{ name[5:] }}</span></h1><ul class="tabs"><li><a href="#p">Price</a></li><li><a href="#e">Engine</a></li><li><a href="#m">MPG</a></li><li><a href="#s">Safety</a></li></ul><p class="from">From <em>{{ price }}</em></p><div class="row"><div class="c1">Engine Type</div><div class="c2">{{ engine }}</div></div><div class="row"><div class="c1">Horsepower</div><div class="c2">{{ n(120, 300) }} hp</div></div><div class="row"><div class="c1">Fuel Economy (est.)</div><div class="c2">{{ mpg }}</div></div>
