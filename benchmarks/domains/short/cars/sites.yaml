sections: [Sedans, Coupes, Trucks, Hybrids, Wagons]
values:
  make: pick(['Arden', 'Voltra', 'Kestrel', 'Norde', 'Tamura'])
  name: pick(['2010', '2011']) ~ ' ' ~ make ~ ' ' ~ pick(['Solace', 'GT40', 'Ridgeway', 'Mira', 'C300', 'Tundo Hybrid', 'Ventura Wagon'])
  price: "'$%d,%03d' % (n(14, 60), n(0, 999))"
  invoice: "'$%d,%03d' % (n(11, 13), n(0, 999))"
  engine: "'%d.%dL %s' % (n(1, 5), n(0, 9), pick(['V6', 'I4', 'V8', '4-Cylinder']))"
  city: n(14, 24)
  hwy: n(25, 38)
  mpg: "'%d city / %d hwy' % (city, hwy)"
  teaser: "'MSRP: ' ~ price"
right: {model: [name], price: [price], engine: [engine], fuel_economy: [mpg]}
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
