language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Oferta de empleo: {{title}} en {{town}} - Bolsa de trabajo CurroNet</title>
  <meta property="og:title" content="Oferta de empleo: {{title}}"><meta property="og:site_name" content="CurroNet">
  <meta name="description" content="Oferta de empleo de {{title}} en {{company}}. Inscríbete gratis en CurroNet."><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/static/favicon.ico"><link rel="stylesheet" href="/static/screen.css"><link rel="stylesheet" media="print" href="/static/print.css"><script src="/static/app.min.js" defer></script></head><body class="cand-site">
  <header id="cabecera"><div class="bar-global"><a class="brand" href="/">CurroNet</a><nav><ul>{% for m in ['Buscar empleo','Buscar empresas','Salarios','Formación','Acceso empresas','Acceso candidatos'] %}<li><a href="/s/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></nav></div></header>
  <div class="cookie-strip">Utilizamos cookies propias y de terceros para mejorar nuestros servicios. Si continúas navegando, consideramos que aceptas su uso. <a href="/cookies">Más información</a></div>
  <div id="wrap-main"><ul class="migas"><li><a href="/">Empleo</a></li><li><a href="/p">{{province}}</a></li><li><a href="/c">{{category}}</a></li></ul>
  <div class="card card-rounded"><div class="card-top inner"><div class="media-left"><img src="/logos/1.png" alt="{{company}}"></div><div class="media-body"><h1 id="puesto" class="heading-xl">{{title}}</h1><div class="heading-extra"><a class="lnk" href="/em-i8812" title="{{company}}">{{company}}</a> <ul class="stars"><li></li><li></li><li></li></ul><a href="/opiniones">{{reviews}} opiniones</a></div></div>
  <div class="row-grid"><div class="col-5"><ul class="bullets-default"><li><span id="poblacion">{{town}}, </span><a href="/p">{{province}}</a> (España)</li><li>Publicada <span class="marked">{{date_posted}}</span>{% if again %} (Publicada de nuevo){% endif %}</li><li><span>{{pay}}</span></li></ul></div>
  <div class="col-4"><ul class="bullets-default"><li><span>Experiencia mínima: {{exp}}</span></li><li><span id="contrato">Tipo de contrato: {{employment_type}}</span></li></ul></div><div class="col-3"><a class="btn btn-orange" href="/inscripcion">Inscribirme en esta oferta</a><button class="btn-link">Guardar</button></div></div></div></div>
  <div class="container-split"><div class="col-8"><div class="card"><div class="inner-wide"><!--[--><h2>Requisitos</h2><ul class="list-plain"><li><h3 class="list-term">Estudios mínimos</h3><span>{{studies}}</span></li><li><h3 class="list-term">Experiencia mínima</h3><span>{{exp}}</span></li>{% if skills %}<li><h3 class="list-term">Conocimientos necesarios</h3><ul class="inline">{% for s in skills %}<li><a class="chip" href="/k/{{loop.index}}">{{s}}</a></li>{% endfor %}</ul></li>{% endif %}<li><h3 class="list-term">Requisitos mínimos</h3><p>{{req}}</p></li></ul>
  <h2>Descripción</h2><div id="texto1">{{body}}</div><!--]-->
  <ul class="list-plain border-top"><li><h3 class="list-term">Categoría</h3><span><a href="/c">{{category}}</a></span></li><li><h3 class="list-term">Nivel</h3><span>Empleado/a</span></li><li><h3 class="list-term">Número de vacantes</h3><span>{{n}}</span></li><li><h3 class="list-term">Salario</h3><span>{{pay}}</span></li></ul>
  <div class="inscritos"><strong>{{reviews*3}} inscritos a esta oferta para {{n}} vacantes</strong><p>Nuestro consejo: inscríbete si tienes el perfil, puede que se ajuste más que el de otros inscritos.</p><a class="btn btn-orange" href="/inscripcion">Inscribirme en esta oferta</a></div><a href="/denuncia">Denunciar oferta</a></div></div></div>
  <aside class="col-4"><div class="card"><h2>Ofertas similares</h2><ul>{% for a,b,c in [('Auxiliar administrativo/a','Gestoría Albareda','Madrid'),('Carretillero/a retráctil','Temporalis ETT','Getafe'),('Técnico/a de nóminas','Grupo Verdal','Valencia'),('Jefe/a de turno','Envases Turiel','Paterna')] %}<li><a href="/of-i77{{loop.index}}">{{a}}</a><div class="small">{{b}}</div><div class="small grey">{{c}} | Hace {{loop.index}}d</div></li>{% endfor %}</ul></div><div class="card"><h2>Cursos recomendados</h2><p><a href="/curso">Máster en Dirección Financiera</a> Online, desde 1.950 €</p></div></aside></div></div>
  <div class="populares"><h4>Búsquedas relacionadas</h4><ul><li><a href="/populares/221/">Trabajo de administrativo</a></li><li><a href="/populares/222/">Trabajo de media jornada</a></li><li><a href="/populares/223/">Trabajo sin experiencia</a></li><li><a href="/populares/224/">Trabajo de fin de semana</a></li></ul></div>
  <footer>{% for h,l in [('Nosotros',['Ayuda','Seguridad','Condiciones legales','Política de privacidad','Uso del servicio']),('Sobre CurroNet',['CurroNet hoy','Trabaja con nosotros','Ofertas de empleo']),('Prensa',['Indicadores','Notas de prensa','Contacto de prensa'])] %}<div class="col-3"><h4>{{h}}</h4><ul>{% for x in l %}<li><a href="/i/{{loop.index}}">{{x}}</a></li>{% endfor %}</ul></div>{% endfor %}<p>© CurroNet S.L. 2019</p></footer>
  <div class="capa-denuncia" role="dialog" style="display:none"><div class="capa-denuncia-inner"><h3>Denunciar oferta</h3><p>Cuéntanos qué ocurre con esta oferta y la revisaremos lo antes posible.</p><div class="capa-denuncia-row"><label for="capa-denuncia0">Motivo</label><input id="capa-denuncia0" name="f0" type="text"></div><div class="capa-denuncia-buttons"><button type="button">Enviar</button><button type="button">Cancelar</button></div></div></div></body></html>
pages:
- title: Administrativo/a contable con inglés
  company: Suministros Valdeolmo, S.L.
  town: Alcobendas
  province: Madrid
  date_posted: hace 3h
  pay: "Salario: 21.000€ - 24.000€ Bruto/año"
  exp: al menos 2 años
  employment_type: indefinido, jornada completa
  category: Administración de empresas
  reviews: 14
  n: 1
  studies: Ciclo Formativo Grado Superior - Administración y Finanzas
  skills: [Contabilidad, Excel, Facturación, IVA]
  req: "- Experiencia demostrable en un departamento de contabilidad.<br>- Nivel B2 de inglés (se realizará prueba).<br>- Manejo avanzado de Excel y de algún ERP.<br>- Residencia en la zona norte de Madrid."
  body: "<p>Empresa dedicada a la distribución de material eléctrico, con más de 30 años en el sector, precisa incorporar un/a administrativo/a contable para sus oficinas centrales.</p><p>Dependiendo de la Dirección Financiera, sus funciones serán:</p><p>- Contabilización de facturas de proveedores y acreedores.<br>- Conciliaciones bancarias y previsión de tesorería.<br>- Preparación de impuestos (modelos 303, 111, 347 y 349).<br>- Gestión de cobros y reclamación de impagados.<br>- Apoyo en los cierres mensuales y en la auditoría anual.</p><p>Buscamos a una persona metódica, resolutiva y acostumbrada a trabajar con plazos, que se integrará en un departamento de cinco personas y mantendrá contacto diario con proveedores extranjeros y con nuestras seis delegaciones.</p><p>Se ofrece:</p><p>- Puesto estable con incorporación inmediata.<br>- Horario de lunes a jueves de 8:30 a 18:00 y viernes de 8:00 a 15:00.<br>- Jornada intensiva en julio y agosto.<br>- Formación a cargo de la empresa y buen ambiente de trabajo.</p>"
  labels: {location: ["Alcobendas, Madrid (España)", "Alcobendas, Madrid", Alcobendas], date_posted: [hace 3h, Publicada hace 3h], salary: [{min: 21000, max: 24000, currency: EUR, period: year}], employment_type: ["indefinido, jornada completa", indefinido, jornada completa]}
- title: Mozo/a de almacén turno de noche
  company: Faenalia ETT
  town: Riba-Roja De Túria
  province: Valencia/València
  date_posted: el 12 de sep
  again: true
  pay: Salario no disponible
  exp: no requerida
  employment_type: de duración determinada, jornada parcial - noche
  category: Compras, logística y almacén
  reviews: 212
  n: 8
  studies: Educación Secundaria Obligatoria
  req: "Vehículo propio para acudir al centro de trabajo. Disponibilidad inmediata y para trabajar de domingo a jueves. Valorable carnet de carretillero en vigor y de manipulador de alimentos."
  body: "¿Tienes ganas de trabajar en el sector logístico? ¿Buscas un empleo que puedas compaginar con tus estudios? ¡Esta es tu oportunidad!<br><br>Desde Faenalia seleccionamos personal de almacén para la plataforma de una importante cadena de alimentación.<br><br>Te encargarás de la carga y descarga de camiones, la preparación de pedidos con radiofrecuencia, el paletizado y retractilado de la mercancía y de mantener el orden y la limpieza del puesto. Parte del trabajo se realiza en cámara de frío.<br><br>Ofrecemos un contrato inicial de tres meses con posibilidad de pasar a plantilla, 25 horas semanales de 23:00 a 04:00 y retribución según convenio más plus de nocturnidad.<br><br>Antes de empezar recibirás una formación remunerada de dos días sobre el puesto y sobre prevención de riesgos. La empresa facilita la ropa térmica y el calzado de seguridad, y el centro dispone de aparcamiento gratuito y comedor.<br><br>Si crees que encajas, no lo dudes e inscríbete. Estamos comprometidos con la igualdad de oportunidades."
  labels: {location: ["Riba-Roja De Túria, Valencia/València (España)", "Riba-Roja De Túria, Valencia/València", Riba-Roja De Túria], date_posted: [el 12 de sep, 12 de sep, Publicada el 12 de sep], salary: [], employment_type: ["de duración determinada, jornada parcial - noche", de duración determinada, jornada parcial, jornada parcial - noche]}
