language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><title>Oferta de empleo: {{title}} en {{town}} - Bolsa trabajo LaborNet</title>{{ld}}</head><body><header><a href="/">LaborNet</a><ul>{% for x in ["Buscar empleo", "Buscar empresas", "Salarios", "Formación", "Acceso empresas", "Acceso candidatos"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul></header><div class="container"><div class="panel-canvas"><div class="row"><img alt="Logo de {{company}}" src="/l.png"><div class="heading-addons"><h1 id="pf-puesto">{{title}}</h1><a class="link" href="/em-{{ref}}">{{company}}</a><span class="stars"></span><a href="/op">34 opiniones</a></div></div><div class="row"><div class="col-4"><ul class="list-bullet"><li><span>{{town}}, </span><a href="/p">{{prov}}</a> (España)</li><li>Publicada <span class="marked">{{date_posted}}</span>{% if again %} (Publicada de nuevo){% endif %}</li><li><span>{{pay}}</span></li></ul></div><div class="col-4"><ul class="list-bullet"><li>Experiencia mínima: al menos 2 años</li><li>Tipo de contrato: {{employment_type}}</li></ul></div><div class="col-4">{% for x in ["Inscribirme en esta oferta", "Guardar"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div></div></div><div class="row"><div class="col-9 panel-canvas"><h2>Requisitos</h2><ul class="list-default"><li><h3>Estudios mínimos</h3><span>Ciclo Formativo Grado Superior</span></li><li><h3>Experiencia mínima</h3><span>Al menos 2 años</span></li>{% if again %}<li><h3>Conocimientos necesarios</h3><ul>{% for x in ["Contabilidad", "Excel", "Facturación", "ERP"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></li>{% endif %}</ul><div class="border-top"><h2>Descripción</h2><div id="pf-texto1"><!--[-->{{body}}<!--]--></div><ul class="list-default">{% for k,v in [('Tipo de industria de la oferta','Servicios'),('Categoría','Administración de empresas'),('Nivel','Empleado/a'),('Personal a cargo','0'),('Número de vacantes','1'),('Salario',pay)] %}<li><h3>{{k}}</h3><span>{{v}}</span></li>{% endfor %}</ul></div><h3>148 inscritos a esta oferta para 1 vacante</h3><p>Nuestro consejo: inscríbete si tienes el perfil, puede que se ajuste más que el de otros inscritos.</p>{% for x in ["Reportar oferta"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><aside class="col-3"><h2>Ofertas similares</h2>{% for t,c in similar %}<div><a href="/of-{{loop.index}}">{{t}}</a><p>{{c}}</p><span>Madrid | Hace {{loop.index}}d</span></div>{% endfor %}<h2>Cursos recomendados</h2><ul>{% for x in ["Máster en tributación", "Curso de nóminas", "Excel avanzado"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></aside></div></div><footer><ul>{% for x in ["Ayuda", "Seguridad", "Condiciones legales", "Política de privacidad", "Uso de cookies", "Sobre LaborNet"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></body></html>
pages:
- ref: 894166
  title: Administrativo/a contable
  company: Distribuciones Valdemar, S.L.
  location: Paterna, Valencia (España)
  date_posted: hace 3d
  employment_type: indefinido, jornada completa
  pay: 'Salario: 21.000€ - 24.000€ Bruto/año'
  body: <p>En Distribuciones Valdemar, S.L. llevamos más de veinte años dando servicio a clientes de todo el país. Por crecimiento del área de administración, buscamos una persona ordenada y resolutiva que se incorpore a un equipo de seis profesionales, con dependencia directa de la dirección financiera.</p><p>Funciones</p><p>* Registro de facturas de proveedores y clientes</p><p>* Conciliaciones bancarias y seguimiento de cobros</p><p>* Preparación de impuestos y apoyo en los cierres mensuales</p><p>* Archivo de documentación y atención a auditorías</p><p>Requisitos</p><p>* Formación en administración o contabilidad</p><p>* Experiencia mínima de dos años en un puesto similar</p><p>* Manejo avanzado de Excel y de algún ERP</p><p>Se ofrece</p><p>* Incorporación inmediata a un equipo consolidado y con buen ambiente</p><p>* Plan de formación inicial y continua a cargo de la organización</p><p>* Posibilidades reales de desarrollo profesional</p><p>* Seguro médico y ayuda para el transporte</p><p>El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.</p><p>En Distribuciones Valdemar, S.L. estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!</p>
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
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Administrativo/a contable", "datePosted": "2020-02-10", "description": "<p>En Distribuciones Valdemar, S.L. llevamos más de veinte años dando servicio a clientes de todo el país. Por crecimiento del área de administración, buscamos una persona ordenada y resolutiva que se incorpore a un equipo de seis profesionales, con dependencia directa de la dirección financiera.</p><p>Funciones</p><p>* Registro de facturas de proveedores y clientes</p><p>* Conciliaciones bancarias y seguimiento de cobros</p><p>* Preparación de impuestos y apoyo en los cierres mensuales</p><p>* Archivo de documentación y atención a auditorías</p><p>Requisitos</p><p>* Formación en administración o contabilidad</p><p>* Experiencia mínima de dos años en un puesto similar</p><p>* Manejo avanzado de Excel y de algún ERP</p><p>Se ofrece</p><p>* Incorporación inmediata a un equipo consolidado y con buen ambiente</p><p>* Plan de formación inicial y continua a cargo de la organización</p><p>* Posibilidades reales de desarrollo profesional</p><p>* Seguro médico y ayuda para el transporte</p><p>El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.</p><p>En Distribuciones Valdemar, S.L. estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!</p>", "hiringOrganization": {"@type": "Organization", "name": "Distribuciones Valdemar, S.L."}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Paterna", "addressCountry": "ES"}}, "employmentType": "FULL_TIME", "baseSalary": {"@type": "MonetaryAmount", "currency": "EUR", "value": {"@type": "QuantitativeValue", "minValue": 21000, "maxValue": 24000, "unitText": "YEAR"}}}</script>'
  town: Paterna
  prov: Valencia
  again: 1
  labels:
    title:
    - Administrativo/a contable
    company:
    - Distribuciones Valdemar, S.L.
    location:
    - Paterna, Valencia (España)
    - Paterna, Valencia
    - Paterna
    date_posted:
    - hace 3d
    - '2020-02-10'
    employment_type:
    - indefinido, jornada completa
    - indefinido
    - jornada completa
    - FULL_TIME
    salary:
    - min: 21000
      max: 24000
      period: year
- ref: 250333
  title: Auxiliar de almacén y despacho
  company: Logística Ebromar
  location: Tudela, Navarra (España)
  date_posted: el 28 de ene
  employment_type: de duración determinada, jornada parcial
  pay: Salario no disponible
  body: |
    Logística Ebromar requiere personal para su centro de distribución. La persona seleccionada se encargará de que cada pedido salga completo y a tiempo, cumpliendo las normas de seguridad y cuidando los productos desde la recepción hasta la entrega al transportista.<br>
    <br>
    TAREAS PRINCIPALES<br>
    - Recibir, contar y ubicar la mercancía<br>
    - Preparar pedidos con lector de radiofrecuencia<br>
    - Participar en los inventarios semanales<br>
    - Mantener limpia y ordenada la zona de trabajo<br>
    <br>
    PERFIL<br>
    - Estudios secundarios completos<br>
    - Un año de experiencia en logística<br>
    - Disponibilidad para turnos rotativos, incluidos los sábados<br>
    <br>
    SE OFRECE<br>
    - Incorporación inmediata a un equipo consolidado y con buen ambiente<br>
    - Plan de formación inicial y continua a cargo de la organización<br>
    - Posibilidades reales de desarrollo profesional<br>
    - Seguro médico y ayuda para el transporte<br>
    <br>
    El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.<br>
    <br>
    En Logística Ebromar estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!<br>
    <br>
  similar:
  - - Técnico de soporte
    - Redvia Sistemas
  - - Jefe de tienda
    - Modas Arlanza
  - - Asesor comercial
    - Seguros Brial
  - - Analista de datos
    - Grupo Tesela
  ld: '<script type="application/ld+json">{"@context": "http://schema.org", "@type": "JobPosting", "title": "Auxiliar de almacén y despacho", "datePosted": "2020-01-28", "description": "Logística Ebromar requiere personal para su centro de distribución. La persona seleccionada se encargará de que cada pedido salga completo y a tiempo, cumpliendo las normas de seguridad y cuidando los productos desde la recepción hasta la entrega al transportista.<br>\n<br>\nTAREAS PRINCIPALES<br>\n- Recibir, contar y ubicar la mercancía<br>\n- Preparar pedidos con lector de radiofrecuencia<br>\n- Participar en los inventarios semanales<br>\n- Mantener limpia y ordenada la zona de trabajo<br>\n<br>\nPERFIL<br>\n- Estudios secundarios completos<br>\n- Un año de experiencia en logística<br>\n- Disponibilidad para turnos rotativos, incluidos los sábados<br>\n<br>\nSE OFRECE<br>\n- Incorporación inmediata a un equipo consolidado y con buen ambiente<br>\n- Plan de formación inicial y continua a cargo de la organización<br>\n- Posibilidades reales de desarrollo profesional<br>\n- Seguro médico y ayuda para el transporte<br>\n<br>\nEl proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.<br>\n<br>\nEn Logística Ebromar estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!<br>\n<br>\n", "hiringOrganization": {"@type": "Organization", "name": "Logística Ebromar"}, "jobLocation": {"@type": "Place", "address": {"@type": "PostalAddress", "addressLocality": "Tudela", "addressCountry": "ES"}}, "employmentType": "PART_TIME"}</script>'
  town: Tudela
  prov: Navarra
  labels:
    title:
    - Auxiliar de almacén y despacho
    company:
    - Logística Ebromar
    location:
    - Tudela, Navarra (España)
    - Tudela, Navarra
    - Tudela
    date_posted:
    - el 28 de ene
    - 28 de ene
    - '2020-01-28'
    employment_type:
    - de duración determinada, jornada parcial
    - de duración determinada
    - jornada parcial
    - PART_TIME
    salary: []
