language: ca
kind: detail
template: |
  <!DOCTYPE html><html lang="ca" class="h-full"><head><meta charset="utf-8"><title>{{title}} - {{company}}</title><meta property="og:title" content="{{title}} - {{company}}"><script type="application/ld+json">{"@context":"http://schema.org/","@type":"JobPosting","title":{{title|tojson}},"description":{{body|e|string|tojson}},"datePosted":"{{date_posted}}T09:14:02+02:00","employmentType":"{{code}}","hiringOrganization":{"@type":"Organization","name":"{{company}}"},"jobLocation":[{% for c in location.split(', ') %}{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{c}}","addressCountry":"ES"}}{{',' if not loop.last}}{% endfor %}]}</script></head><body><dialog data-controller="common--galetes" open><h2>Aquest lloc web utilitza galetes</h2><p>Fem servir galetes per millorar la teva experiència, analitzar el trànsit i oferir-te contingut personalitzat.</p><button>Accepta-les totes</button><button>Rebutja les no necessàries</button></dialog><header class="flex items-center"><button>Menú de carreres</button><a href="/"><img alt="{{company}}" src="/l.png"></a><nav class="hidden">{% for m in ['Inici','Feines','Departaments','Ubicacions','Persones','Connecta'] %}<a href="/{{m|lower}}">{{m}}</a>{% endfor %}</nav><button>Comparteix la pàgina</button></header><main class="flex-1"><section class="relative bg-marca"><div class="mx-auto text-center"><div class="uppercase text-md"><span>{{dept}}</span><span class="mx-2">·</span><span>{{location}}</span>{% if remote %}<span class="mx-2">·</span><span>{{remote}}</span>{% endif %}</div><h1 class="font-marca"><span class="textFitted">{{title}}</span></h1>{% if pitch %}<h2 class="text-xl">{{pitch}}</h2>{% endif %}<button><span class="truncate">Sol·licita aquesta feina</span></button></div></section><section class="pt-20"><div class="mx-auto max-w-750 prose"><!--[-->{{body}}<!--]--></div></section><section><dl class="md:grid"><dt>Departament</dt><dd><a href="/departments/1">{{dept}}</a></dd><dt>Ubicacions</dt><dd>{{location}}</dd>{% for a,b in facts %}<dt>{{a}}</dt><dd>{{b}}</dd>{% endfor %}</dl></section><section><h2>Contacte</h2><a href="/people/1">Núria Casadevall</a><span>Tècnica de selecció</span></section><section><h2>Més feines</h2><ul>{% for a,b in [('Xarcuter/a','Olot'),('Mosso/a de magatzem','Vilamalla'),('Encarregat/da de botiga','Blanes')] %}<li><a href="/jobs/48{{loop.index}}"><span>{{a}}</span><div><span>Botigues</span> · <span>{{b}}</span></div></a></li>{% endfor %}</ul></section><section><h2>Sobre {{company}}</h2><div class="prose"><p>Som una empresa familiar de distribució alimentària, arrelada a les comarques gironines. Treballem amb més de dos-cents productors de proximitat i creiem que el comerç de barri té futur. Vine a créixer amb nosaltres.</p></div><div><span>Fundada el</span> <b>1968</b> <span>Companys</span> <b>740</b></div></section></main><footer><h3>Ja treballes a {{company}}?</h3><p>Ajuda'ns a trobar el teu proper company.</p><a href="https://equipador.example">Sistema de seguiment de candidats d'Equipador</a></footer></body></html>
pages:
- title: Tècnic/a de qualitat alimentària
  company: Rebost Tramuntana
  dept: Serveis centrals
  location: Girona
  remote: Híbrid
  pitch: Ajuda'ns a garantir que tot el que venem és fresc i segur!
  date_posted: "2024-05-14"
  code: FULL_TIME
  facts: [[Estat remot, Híbrid], [Salari anual, "28.000 € - 32.000 €"], [Tipus d'ocupació, Jornada completa]]
  body: "<p>T'incorporaràs a un equip de quatre persones que vetlla per la seguretat dels nostres obradors.</p><h3>Què faràs?</h3><ul><li><p>Mantenir el sistema APPCC i els plans d'higiene.</p></li><li><p>Auditar proveïdors i botigues.</p></li><li><p>Gestionar alertes i reclamacions.</p></li></ul><h3>Què busquem?</h3><ul><li><p>Grau en Tecnologia dels Aliments o Veterinària.</p></li><li><p>Dos anys d'experiència i carnet de conduir.</p></li></ul><p>Oferim contracte indefinit, horari flexible i un 10% de descompte en les compres.</p>"
  labels: {salary: [{min: 28000, max: 32000, period: year}], employment_type: [Jornada completa, FULL_TIME]}
- title: Caixer/a reposador/a - estiu
  company: Rebost Tramuntana
  dept: Botigues
  location: Roses, Palamós
  date_posted: "2024-04-29"
  code: TEMPORARY
  facts: []
  body: "<p><strong>Vols treballar aquest estiu a la Costa Brava?</strong><br><br>Reforcem les botigues del 15 de juny a l'11 de setembre.<br><br>🛒 Atendràs la caixa i ajudaràs els clients<br>📦 Reposaràs el gènere i en revisaràs les caducitats<br>🧹 Mantindràs la secció neta i endreçada<br><br>No cal experiència: et formem nosaltres. Només et demanem ser major d'edat, parlar català i castellà i tenir disponibilitat els caps de setmana. El francès suma punts!<br><br>Torns seguits de matí o de tarda i sou segons conveni.</p>"
  labels: {location: ["Roses, Palamós", Roses, Palamós], salary: [], employment_type: [TEMPORARY]}
