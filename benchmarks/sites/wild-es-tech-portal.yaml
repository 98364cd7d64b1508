language: es
kind: detail
template: |
  <!doctype html><html lang="es"><head><meta charset="utf-8"><title>Oferta de Empleo {{title}} en {{location}}, {{company}} - Bitempleo.com</title><script type="application/ld+json">{"@context":"https://schema.org","@type":"JobPosting","title":{{title|tojson}},"description":{{body|striptags|tojson}},"datePosted":"{{iso}}","employmentType":"FULL_TIME","hiringOrganization":{"@type":"Organization","name":{{company|tojson}}},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{city}}","addressCountry":"ES"}}}</script></head><body><div id="wrapper"><header id="header" class="shadow-xs"><nav class="navbar navbar-expand-lg"><a class="navbar-brand" href="/"><img alt="Bitempleo" src="/l.svg"></a><ul class="navbar-nav">{% for m in ['Empleos','Candidatos','Empresas','Formación','Informe empleo','Publicar oferta','Acceso'] %}<li class="nav-item"><a class="nav-link" href="/s{{loop.index}}.php">{{m}}</a></li>{% endfor %}</ul></nav></header>
  <section class="bg-light py-3"><div class="container"><ol class="breadcrumb fs--13"><li><a href="/">Inicio</a></li><li><a href="/ofertas-trabajo/">Ofertas de Empleo</a></li><li class="active">{{title}}</li></ol><div class="row"><div class="col-12 col-lg-8"><div class="d-flex"><div><h1 class="h3 mb-1">{% if urgent %}<span class="badge badge-danger fs--12">Urgente</span> {% endif %}{{title}}</h1><a class="text-primary fs--18" href="/re-19021"><span>{{company}}</span></a><div class="mt-2"><span><i class="fi fi-pin"></i> {{location}}</span><span class="ml-4"><i class="fi fi-calendar"></i> {{date_posted}} <span class="badge badge-soft">{{flag}}</span></span></div></div></div></div><div class="col-lg-4"><a class="btn btn-warning" href="#">Inscribirme</a></div></div></div></section>
  <section><div class="container"><div class="row"><div class="col-12 col-md-5 order-md-2"><div class="shadow-md p-4"><ul class="list-unstyled fs--15">{% for a,b in facts %}<li class="list-item clearfix border-bottom py-2"><span class="float-end">{{b}}</span><i class="fi fi-check"></i><span class="d-inline-block px-2">{{a}}</span></li>{% endfor %}<li>{% for t in tags %}<a href="/ofertas-trabajo/{{t}}" class="btn btn-sm btn-soft">{{t}}</a> {% endfor %}</li></ul></div><div class="p-4"><p class="h6">CVs inscritos en el proceso: 14</p><a href="/salarios">Compara tu salario</a></div></div><div class="col-12 col-md-7"><h2 class="h5">Descripción de la oferta de empleo</h2><div class="fs--16 text-gray-800"><!--[-->{{body}}<!--]--></div><a class="btn btn-warning">Inscribirme</a><p class="fs--12">Al inscribirte aceptas que tus datos sean cedidos a la empresa anunciante para gestionar tu candidatura.</p><h3 class="h5">Otras ofertas que te pueden interesar</h3>{% for a,b in [('Analista Cobol','Norvia IT'),('QA Automation','Quadrem Labs'),('Consultor SAP FI','Ibernexo'),('DevOps AWS','Tarsis Cloud'),('Técnico CAU','Helpia')] %}<div class="p-3 border rounded"><h3 class="fs-5"><a href="/x/rf-{{loop.index}}ab">{{a}}</a></h3><a href="/re-{{loop.index}}">{{b}}</a><div class="text-right">0{{loop.index}}/03/2023<br><b>Barcelona</b> (Híbrido)<br>27.000€ - 33.000€ b/a</div></div>{% endfor %}</div></div></div></section><footer id="footer"><div class="container">{% for t in ['Java','Python','.NET','PHP','Angular','React','Oracle','Linux','Cisco','Salesforce'] %}<a href="/ofertas-trabajo/{{t}}">Empleo {{t}}</a> {% endfor %}<p>© Bitempleo.com 2000-2023. Portal de empleo especializado en informática y telecomunicaciones</p></div></footer></div></body></html>
pages:
- title: Programador/a Java Spring Boot
  company: Altamar Sistemas
  location: Madrid (Híbrido)
  city: Madrid
  date_posted: 09/03/2023
  iso: "2023-03-09"
  flag: Nueva
  urgent: true
  tags: [Java, Spring, Kafka]
  facts: [[Ubicación, Madrid (Híbrido)], [Funciones, Analista Programador], [Jornada, Jornada completa], [Experiencia, 3-5 años], [Tipo contrato, Indefinido], [Salario, "33.000 € - 39.000 € Bruto/año"]]
  body: "<p>En Altamar Sistemas seguimos creciendo y buscamos un/a desarrollador/a backend para un proyecto de medios de pago.<br><br>¿Qué necesitas?<br>• Al menos 3 años con Java 11 y Spring Boot<br>• Diseño de APIs REST y mensajería con Kafka<br>• Pruebas con JUnit y Mockito<br><br>¿Qué ofrecemos?<br>• Contrato indefinido<br>• Dos días en oficina (zona Las Tablas) y tres en casa<br>• 1.000 € al año para formación<br>• Jornada intensiva en julio y agosto<br><br>Si te encaja, ¡inscríbete y hablamos!</p>"
  labels: {location: [Madrid (Híbrido), Madrid], date_posted: [09/03/2023, "2023-03-09"], salary: [{min: 33000, max: 39000, period: year}], employment_type: [Jornada completa, Indefinido, FULL_TIME]}
- title: Senior Data Engineer
  company: Brightloom Iberia
  location: 100% En remoto
  city: ""
  date_posted: 27/02/2023
  iso: "2023-02-27"
  flag: Actualizada
  tags: [Spark, Airflow]
  facts: [[Ubicación, 100% En remoto], [Funciones, Big Data], [Jornada, Jornada completa], [Experiencia, Más de 5 años], [Idiomas, Inglés (Alto)]]
  body: "<div><b>About the role</b></div><div>Our analytics team builds the pipelines behind pricing for forty airlines. You will report to the Head of Data in Dublin and may work from anywhere in Spain.</div><div><br></div><div><b>What you will do</b></div><ul><li>Design batch and streaming pipelines in Spark</li><li>Own our Airflow deployment and its alerting</li><li>Mentor two junior engineers</li></ul><div><b>What you bring</b></div><ul><li>Five years of Python and SQL</li><li>Fluent English and a valid EU work permit</li></ul><div>We offer private health insurance and 26 days of holiday.</div>"
  labels: {location: [100% En remoto, En remoto, remoto], date_posted: [27/02/2023, "2023-02-27"], salary: [], employment_type: [Jornada completa, FULL_TIME]}
