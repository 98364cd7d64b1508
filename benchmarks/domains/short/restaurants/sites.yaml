sections: [Italian, Chinese, Mexican, Seafood, Steakhouse]
values:
  name: pick(["Luca's Trattoria", 'Golden Lantern', 'The Oyster Shed', 'Cafe Verde', 'Birch & Barrel', 'El Farolito', 'Saffron', '21 Grill', "Mama Jo's Kitchen", 'Tidewater Inn'])
  street: "'%d %s' % (n(10, 4000), pick(['Main St.', 'W. Alder Ave', 'Broadway', 'N 5th Street', 'Canal Rd']))"
  city: pick(['Portland', 'Austin', 'San Diego'])
  town: "'%s, %s %d' % (city, pick(['OR', 'TX', 'CA']), n(70000, 97999))"
  address: "street ~ ', ' ~ town"
  phone: "'(%d) %d-%d' % (pick([503, 512, 619]), n(220, 899), n(1000, 9999))"
  cuisine: pick(['Italian', 'Chinese', 'New American', 'Seafood', 'French'])
  teaser: "street ~ ' - ' ~ phone"
right: {name: [name], address: [address, street], phone: [phone], cuisine: [cuisine]}
sites:
  card:
    frame: guide
    title: '{{ name }} - {{ city }} | {{ site }}'
    main: |
      <div class="vcard"><h1 class="fn org">{{ name }}</h1><h3 class="tel">{{ phone }}</h3><div class="adr"><span class="street-address">{{ street }}</span><br><span class="locality">{{ town }}</span> <a href="/map">Map</a></div></div><fieldset><legend>Cuisine</legend>{{ link(cuisine) }}</fieldset>
  list of facts:
    frame: portal
    title: '{{ name }} Review - {{ city }} Restaurants - {{ site }} Travel Guides'
    main: |
      <h1>{{ name }}</h1><ul class="i"><li><b>Cuisine:</b> {{ cuisine }}</li><li><b>Hours:</b> Daily 11am-10pm</li><li><b>Address:</b> {{ address }}</li><li><b>Phone:</b> {{ phone }}</li>{% if n(0, 1) %}<li><b>Fax:</b> (503) 555-0{{ n(100, 199) }}</li>{% endif %}<li><b>Web address:</b> <a href="http://x.example">www.{{ name|slug }}.example</a></li></ul><h2>Our Review</h2><p>{{ prose(5) }}</p>
  lines:
    frame: tables
    title: '{{ name }} in {{ city }} - menu, reviews, directions'
    main: |
      <font size="5">{{ name }}</font><br>{{ street }}<br>{{ town }}<br>{{ phone }}<br><br><b>Food Type</b> - {{ cuisine }}<br><b>Price</b> - $$<br>{{ reviews() }}<b>Nearby</b><table>{% for o in others %}<tr><td>{{ link(o.name) }}<br>{{ o.street }}</td><td>{{ o.cuisine }}</td><td>{{ o.phone }}</td></tr>{% endfor %}</table>
  profile spans:
    frame: portal
    title: '{{ name }} Restaurant - {{ city }} | {{ site }}'
    main: |
      <h1 class="pt">{{ name }}</h1><div><span id="Profile_lblAddress">{{ street }}<br>{{ town }}</span></div><div class="det"><span id="Profile_lblStyle"><b>Dining Style:</b> Casual</span><br><span id="Profile_lblFood"><b>Cuisines:</b> {{ cuisine }}</span><br><span id="Profile_lblX"><b>Cross Street:</b> {{ n(2, 9) }}0 Oak Street</span><br><span id="Profile_lblP"><b>Phone:</b> {{ phone }}</span></div><p>{{ prose(4) }}</p>
  two columns:
    frame: tables
    title: '{{ site }} :: {{ name }}'
    main: |
      <table><tr><td colspan="2" class="hdr">Restaurant Details</td></tr><tr><td>Name</td><td><b>{{ name }}</b></td></tr><tr><td>Address</td><td>{{ street }}<br>{{ town }}</td></tr><tr><td>Phone Number</td><td>{{ phone }}</td></tr><tr><td>Type of Cuisine</td><td>{{ cuisine }}</td></tr><tr><td>Parking</td><td>Street</td></tr></table>
  under heading:
    frame: guide
    title: '{{ name }}, {{ city }} - Restaurant Reviews - {{ site }}'
    main: |
      <h1>{{ name }}</h1><address>{{ address }}</address><div class="c">Tel. {{ phone }} | <a href="/w">Website</a></div><div class="dt"><b>Cuisines:</b> {{ cuisine }}</div><div class="dt"><b>Ranked:</b> {{ n(2, 300) }} of 900 restaurants</div>
  bars:
    frame: portal
    title: '{{ name }} | {{ city }} | {{ cuisine }} Restaurants | {{ site }}'
    main: |
      <h1>{{ name }}</h1><p class="sub">{{ link(cuisine) }} | {{ link('Downtown') }} | $$</p><p>{{ street }} (at {{ n(2, 9) }}th St.)<br>{{ town }}<br><span class="ph">{{ phone }}</span></p><table><tr><th>Food</th><th>Decor</th><th>Cost</th></tr><tr><td>{{ n(15, 29) }}</td><td>{{ n(15, 29) }}</td><td>${{ n(15, 80) }}</td></tr></table><p>{{ n(10, 90) }} people like this</p>
    right: {address: [address, street]}
  owner's form:
    frame: guide
    title: '{{ name }}, {{ address }} - {{ site }}'
    main: |
      <h2 class="rn">{{ name }}</h2><div class="ad">{{ street }}, {{ link(city) }}</div><div>Call {{ phone }}</div><div><span class="l">Categories:</span> {{ link('Restaurants') }}</div><div><span class="l">Cuisine type:</span> {{ link(cuisine) }}</div><h3>Get directions</h3><form>Your address: <input name="a"> <small>e.g. 100 First Ave</small></form>
    right: {address: [address, street, "street ~ ', ' ~ city"]}
  review:
    frame: tables
    title: '{{ name }} Restaurant {{ city }} Reviews | {{ site }}'
    main: |
      <h1>{{ name }} Restaurant Review</h1><table><tr><td><div>{{ street }}</div><div>{{ town }}</div><div>{{ phone }}</div></td><td><div class="h">Cuisine</div><div>{{ link(cuisine) }}</div><div class="h">Open</div><div>Dinner nightly</div></td></tr></table><p>{{ prose(7) }}</p>
    right: {name: [name, "name ~ ' Restaurant'"]}
