language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><title>Oferta de Empleo {{title}} en {{town}} - {{company}} - bitempleo.com</title>{{ld}}</head><body><div id="wrapper"><nav class="navbar"><a href="/">bitempleo</a><ul>{% for x in ["Ofertas", "Teletrabajo", "Empresas", "Informe salarial", "Candidatos", "Publicar oferta"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></nav><section class="bg-light"><div class="container"><ol class="breadcrumb">{% for x in ["Inicio", "Ofertas de Empleo"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}<li>{{title}}</li></ol><div class="row"><div class="col-12 col-lg-8"><h1 class="h3 mb-1">{{title}} {% if urg %}<span class="badge">Urgente</span>{% endif %}</h1><a class="text-primary fs--18" href="/re-{{ref}}"><span>{{company}}</span></a><div class="mt-2"><span class="ml-4"><i class="fi fi-calendar"></i> {{date_posted}} {% if urg %}<span class="badge">Actualizada</span>{% endif %}</span></div></div></div><div class="row"><div class="col-12 col-md-5 order-md-2"><ul class="list-unstyled fs--15">{% for k,v in [('Ubicación',location),('Funciones','Programador'),('Jornada',employment_type),('Experiencia','3-5 años'),('Tipo contrato',con),('Salario',pay)] if v %}<li class="list-item clearfix border-bottom py-2"><span class="float-end">{{v}}</span><i class="fi text-muted"></i><span class="d-inline-block px-2">{{k}}</span></li>{% endfor %}</ul><div>{% for x in ["Java", "Spring", "SQL", "Git"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><p>CVs inscritos en el proceso: 12</p></div><div class="col-12 col-md-7"><h2 class="h5">Descripción de la oferta de empleo</h2><div class="fs--16 text-gray-800"><p><!--[-->{{body}}<!--]--></p></div><a class="btn">Inscribirme a esta oferta</a></div></div><h3>Otras ofertas que te pueden interesar</h3>{% for t,c in similar %}<div class="p-3 border rounded"><h5><a href="/rf-{{loop.index}}">{{t}}</a></h5><a href="/c">{{c}}</a><span><b>Barcelona</b> (Híbrido) - 0{{loop.index}}/05/2023<br>27.000€ - 30.000€ b/a</span></div>{% endfor %}</div></section><div class="modal"><h5>Acceso candidatos</h5>{% for x in ["Email", "Contraseña"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}{% for x in ["Entrar"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><footer><ul>{% for x in ["Quiénes somos", "Tarifas", "Aviso legal", "Empleo Java", "Empleo .NET", "Empleo SAP", "Empleo Python"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul>© 2000-2023 bitempleo</footer></div></body></html>
pages:
- ref: 792642
  title: Analista Programador Java
  company: Nexoria Consulting
  location: Madrid (Híbrido)
  date_posted: 16/05/2023
  employment_type: Jornada completa
  pay: 33.000€ - 39.000€ Bruto/año
  body: |
    Nexoria Consulting amplía su equipo de tecnología para un proyecto estable de modernización de sistemas. Trabajarás con metodologías ágiles junto a analistas, diseñadores y personal de calidad, en aplicaciones que utilizan a diario más de doscientas mil personas.<br>
    <br>
    ¿QUÉ HARÁS?<br>
    - Diseñar y desarrollar microservicios con Spring Boot<br>
    - Escribir pruebas y revisar el código del equipo<br>
    - Analizar incidencias en producción y proponer mejoras<br>
    - Documentar las soluciones técnicas<br>
    <br>
    ¿QUÉ BUSCAMOS?<br>
    - Al menos tres años de experiencia con Java<br>
    - Conocimientos sólidos de SQL, Git y servicios REST<br>
    - Se valorará Docker y un nivel intermedio de inglés<br>
    <br>
    SE OFRECE<br>
    - Incorporación inmediata a un equipo consolidado y con buen ambiente<br>
    - Plan de formación inicial y continua a cargo de la organización<br>
    - Posibilidades reales de desarrollo profesional<br>
    - Seguro médico y ayuda para el transporte<br>
    <br>
    El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.<br>
    <br>
    En Nexoria Consulting estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!<br>
    <br>
  similar:
  - - Recepcionista
    - Hoteles Almenar
  - - Técnico de soporte
    - Redvia Sistemas
  - - Jefe de tienda
    - Modas Arlanza
  - - Asesor comercial
    - Seguros Brial
  - - Analista de datos
    - Grupo Tesela
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Analista Programador Java", "datePosted": "2023-05-16", "description": "Nexoria Consulting amplía su equipo de tecnología para un proyecto estable de modernización de sistemas. Trabajarás con metodologías ágiles junto a analistas, diseñadores y personal de calidad, en aplicaciones que utilizan a diario más de doscientas mil personas.<br>\n<br>\n¿QUÉ HARÁS?<br>\n- Diseñar y desarrollar microservicios con Spring Boot<br>\n- Escribir pruebas y revisar el código del equipo<br>\n- Analizar incidencias en producción y proponer mejoras<br>\n- Documentar las soluciones técnicas<br>\n<br>\n¿QUÉ BUSCAMOS?<br>\n- Al menos tres años de experiencia con Java<br>\n- Conocimientos sólidos de SQL, Git y servicios REST<br>\n- Se valorará Docker y un nivel intermedio de inglés<br>\n<br>\nSE OFRECE<br>\n- Incorporación inmediata a un equipo consolidado y con buen ambiente<br>\n- Plan de formación inicial y continua a cargo de la organización<br>\n- Posibilidades reales de desarrollo profesional<br>\n- Seguro médico y ayuda para el transporte<br>\n<br>\nEl proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.<br>\n<br>\nEn Nexoria Consulting estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!<br>\n<br>\n", "hiringOrganization": {"@type": "Organization", "name": "Nexoria Consulting"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Madrid", "addressCountry": "ES"}}, "employmentType": "FULL_TIME"}</script>'
  town: Madrid
  con: Indefinido
  urg: 1
  labels:
    title:
    - Analista Programador Java
    company:
    - Nexoria Consulting
    location:
    - Madrid (Híbrido)
    - Madrid
    date_posted:
    - 16/05/2023
    - '2023-05-16'
    employment_type:
    - Jornada completa
    - Indefinido
    - FULL_TIME
    salary:
    - min: 33000
      max: 39000
      period: year
- ref: 766436
  title: Desarrollador/a Backend Spring Boot
  company: Alboran Digital
  location: Málaga
  date_posted: 09/05/2023
  employment_type: Jornada completa
  body: Alboran Digital amplía su equipo de tecnología para un proyecto estable de modernización de sistemas. Trabajarás con metodologías ágiles junto a analistas, diseñadores y personal de calidad, en aplicaciones que utilizan a diario más de doscientas mil personas.<br><br><strong>¿Qué harás?<br><br></strong><ul><li>Diseñar y desarrollar microservicios con Spring Boot</li><li>Escribir pruebas y revisar el código del equipo</li><li>Analizar incidencias en producción y proponer mejoras</li><li>Documentar las soluciones técnicas</li></ul><strong>¿Qué buscamos?<br><br></strong><ul><li>Al menos tres años de experiencia con Java</li><li>Conocimientos sólidos de SQL, Git y servicios REST</li><li>Se valorará Docker y un nivel intermedio de inglés</li></ul><strong>Se ofrece<br><br></strong><ul><li>Incorporación inmediata a un equipo consolidado y con buen ambiente</li><li>Plan de formación inicial y continua a cargo de la organización</li><li>Posibilidades reales de desarrollo profesional</li><li>Seguro médico y ayuda para el transporte</li></ul>El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.<br><br>En Alboran Digital estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!<br><br>
  similar:
  - - Técnico de soporte
    - Redvia Sistemas
  - - Jefe de tienda
    - Modas Arlanza
  - - Asesor comercial
    - Seguros Brial
  - - Analista de datos
    - Grupo Tesela
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Desarrollador/a Backend Spring Boot", "datePosted": "2023-05-09", "description": "Alboran Digital amplía su equipo de tecnología para un proyecto estable de modernización de sistemas. Trabajarás con metodologías ágiles junto a analistas, diseñadores y personal de calidad, en aplicaciones que utilizan a diario más de doscientas mil personas.<br><br><strong>¿Qué harás?<br><br></strong><ul><li>Diseñar y desarrollar microservicios con Spring Boot</li><li>Escribir pruebas y revisar el código del equipo</li><li>Analizar incidencias en producción y proponer mejoras</li><li>Documentar las soluciones técnicas</li></ul><strong>¿Qué buscamos?<br><br></strong><ul><li>Al menos tres años de experiencia con Java</li><li>Conocimientos sólidos de SQL, Git y servicios REST</li><li>Se valorará Docker y un nivel intermedio de inglés</li></ul><strong>Se ofrece<br><br></strong><ul><li>Incorporación inmediata a un equipo consolidado y con buen ambiente</li><li>Plan de formación inicial y continua a cargo de la organización</li><li>Posibilidades reales de desarrollo profesional</li><li>Seguro médico y ayuda para el transporte</li></ul>El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.<br><br>En Alboran Digital estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!<br><br>", "hiringOrganization": {"@type": "Organization", "name": "Alboran Digital"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Málaga", "addressCountry": "ES"}}, "employmentType": "FULL_TIME"}</script>'
  town: Málaga
  labels:
    title:
    - Desarrollador/a Backend Spring Boot
    company:
    - Alboran Digital
    location:
    - Málaga
    date_posted:
    - 09/05/2023
    - '2023-05-09'
    employment_type:
    - Jornada completa
    - FULL_TIME
    salary: []
