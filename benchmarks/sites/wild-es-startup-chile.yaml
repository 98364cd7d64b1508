language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>{{title}} en {{company}} - {{city}} | Súbete a Bordo</title><meta property="og:title" content="{{title}} en {{company}}"><meta name="twitter:card" content="summary_large_image"></head><body class="jobs show"><div class="sb-topbar"><a href="/">Súbete a Bordo</a><form><input placeholder="Busca empleos: Ruby, UX, remoto…"></form>{% for m in ['Empleos','Empresas','Sueldos','Publica un empleo','Ingresa'] %}<a class="sb-tab" href="/t{{loop.index}}">{{m}}</a>{% endfor %}</div><div class="sb-split"><div id="col-izq" class="hide-on-mobile">{% for a,b in [('Diseñador/a UX','Pudú Pay'),('SRE','Kelluwa'),('iOS Developer','Rutalia'),('Product Owner','Cosecha Labs'),('Data Analyst','Mapuline')] %}<a class="sb-result" href="/empleos/programacion/x{{loop.index}}"><h4><strong>{{a}}</strong> <span>Full time</span></h4><div>{{b}} · Santiago (híbrido)</div><div class="color-suave">ago 0{{loop.index}}</div></a>{% endfor %}</div><div id="col-der"><div itemscope itemtype="http://schema.org/JobPosting"><div class="sb-portada"><div class="sb-container"><div class="flex" itemprop="hiringOrganization" itemscope itemtype="http://schema.org/Organization"><img src="/l.png" alt=""><div><h3 class="size1"><a href="/companies/c"><strong itemprop="name">{{company}}</strong></a></h3><a class="sb-btn">Seguir</a></div></div><time datetime="{{iso}}T14:02:11+00:00" itemprop="datePosted">{{date_posted}}</time><h1 class="sb-portada__t"><span itemprop="title">{{title}}</span> <span class="fake-hidden size-3">en {{company}}</span></h1><h2 class="size1 w400"><span itemprop="jobLocation"><span class="location"><a href="/empleos/ciudad/s">{{city}}</a>{% if mode %} ({{mode}}){% endif %}<span class="sb-tip hide">{{tip}}</span></span></span><span class="mx1">|</span>{{level}}<span class="mx1">|</span>{{employment_type}}<span class="mx1">|</span><a href="/empleos/programacion">Programación</a></h2>{% if pay %}<div class="size1"><span>Sueldo bruto</span> <strong>{{pay}}</strong> USD/mes</div>{% endif %}<div class="size0">63 postulaciones · Responde entre 3 y 11 días · Revisado por última vez hoy</div><a class="sb-btn" href="/applications/new">Postular</a></div></div><div class="sb-container"><div id="cuerpo" itemprop="description"><!--[--><div class="sb-rich">{{intro}}</div>{% for h,t in parts %}<div class="mb4"><h3>{{h}}</h3><div class="sb-rich">{{t}}</div></div>{% endfor %}<!--]--></div><p class="size-2">ID del empleo: 24117</p><div class="sb-perks">{% for a,b in [('Horario flexible','Libertad para atender trámites familiares o personales.'),('Computadora','La empresa proporciona un equipo para tu trabajo.'),('Vestimenta informal','No se exige ningún código de vestimenta.')] %}<div><strong>{{a}}</strong><span>{{b}}</span></div>{% endfor %}</div><a href="#">Reportar este empleo</a><h3>Acerca de {{company}}</h3><p>Tecnología hecha en Latinoamérica. <a href="/companies/c">Perfil completo</a></p></div></div></div></div><footer>{% for c in ['Chile','Perú','México','Colombia','Argentina'] %}<a href="/p/{{c}}">Empleos tech en {{c}}</a>{% endfor %}</footer></body></html>
pages:
- title: Desarrollador/a Full-Stack Ruby on Rails
  company: Farolito
  city: Santiago
  mode: híbrido
  tip: Este empleo se desempeña algunos días desde la casa y otros en la oficina en Santiago.
  level: Semi Senior
  employment_type: Full time
  pay: $2400 - 3100
  date_posted: 08 de agosto de 2023
  iso: "2023-08-08"
  intro: <p>En Farolito ayudamos a 3.000 comunidades de edificios a cobrar sus gastos comunes. Somos 45 personas y este año abrimos en México.</p>
  parts: [[Funciones del cargo, "<ul><li>Construir funcionalidades de punta a punta junto a producto.</li><li>Revisar código y mantener las integraciones bancarias.</li></ul>"], [Requerimientos del cargo, "<p>Tres años con <strong>Rails</strong> y PostgreSQL, y soltura con React. No pedimos título.</p>"], [Condiciones, "<ul><li>Oficina en Providencia, a pasos del metro.</li><li>Seguro complementario y cinco días extra de vacaciones.</li></ul>"]]
  labels: {location: [Santiago, Santiago (híbrido)], date_posted: [08 de agosto de 2023, "2023-08-08"], salary: [{min: 2400, max: 3100, period: month}]}
- title: QA Automation Engineer
  company: Northpeak Studio
  city: Remoto
  tip: El cargo es 100% remoto y puedes residir en cualquier país.
  level: Senior
  employment_type: Freelance
  date_posted: 31 de julio de 2023
  iso: "2023-07-31"
  intro: <div>We are a product studio with clients in Austin and Toronto, and we need help shipping a telehealth app safely.<br></div>
  parts: [[Job functions, "<div>- Write end-to-end tests in Playwright<br>- Keep the pipeline fast and reliable<br>- Triage bugs with the support team</div>"], [Qualifications and requirements, "<div>Four years in test automation, good TypeScript and conversational English. You need four hours of overlap with Central Time.</div>"], [Desirable skills, "<div>Load testing and some knowledge of accessibility audits.</div>"]]
  labels: {location: [Remoto], date_posted: [31 de julio de 2023, "2023-07-31"], salary: []}
