language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Oferta de empleo: {{title}} en {{town}} - Bolsa trabajo CurroNet</title><meta property="og:title" content="{{title}}"><meta property="og:site_name" content="CurroNet"><meta name="description" content="Ofertas de trabajo de {{title}} en {{town}}. {{company}} busca candidatos. Inscríbete en CurroNet."></head><body class="pg-oferta"><div id="aviso-ck"><p>Utilizamos cookies propias y de terceros para mejorar nuestros servicios y mostrarte publicidad relacionada con tus preferencias mediante el análisis de tus hábitos de navegación. Si continúas navegando, consideramos que aceptas su uso.</p></div>
  <header class="barra-global"><div class="envoltura"><a href="/" class="marca">CurroNet</a><nav><ul>{% for m in ['Empleo','Empresas','Salarios','Formación','Acceso empresas','Acceso candidatos'] %}<li><a href="/n{{loop.index}}.xhtml">{{m}}</a></li>{% endfor %}</ul></nav><form><label>Busco ofertas de...</label><input placeholder="Puesto, empresa o palabra clave"><select>{% for p in ['Toda España','A Coruña','Álava/Araba','Albacete','Alicante/Alacant','Barcelona','Madrid','Sevilla','Zaragoza'] %}<option>{{p}}</option>{% endfor %}</select><button>Buscar</button></form></div></header>
  <div id="envoltura-ppal"><div class="caja caja-top"><div class="panel-lienzo panel-redondo"><div class="fila-matriz"><div class="c-9"><div class="media-izq"><img src="/l.png" alt="Logo {{company}}"></div><div class="titulares"><h1 id="preTitulo" class="txt-corta">{{title}}</h1><div><a class="enlace" href="/e/em-i9810" title="{{company}}">{{company}}</a>{% if ops %}<ul class="estrellas"><li>3,6</li><li><a href="#op">{{ops}} opiniones</a></li></ul>{% endif %}</div></div>
  <div class="fila-matriz"><div class="c-6"><ul class="lista-punto"><li><span id="prePob">{{town}}</span>{% if prov %}, <a href="/ofertas-trabajo/p">{{prov}}</a>{% endif %} <span>(España)</span></li><li>Publicada <span class="marcado">{{date_posted}}</span>{% if again %} (Publicada de nuevo){% endif %}</li><li><span>{{pay}}</span></li></ul></div><div class="c-6"><ul class="lista-punto"><li><span>Experiencia mínima: {{exp}}</span></li><li><span id="preJor">Tipo de contrato: {{employment_type}}</span></li></ul></div></div></div><div class="c-3"><a class="btn btn-insc" href="/inscribir">Inscribirme en esta oferta</a><a href="#">Guardar</a></div></div></div></div>
  <div class="caja"><div class="contenido-con-lateral"><div class="panel-lienzo"><div class="interior"><!--[--><h2>Requisitos</h2><ul class="lista-def"><li><h3 class="lista-def-tit">Estudios mínimos</h3><span>{{study}}</span></li><li><h3 class="lista-def-tit">Experiencia mínima</h3><span>{{exp}}</span></li>{% if tags %}<li><h3 class="lista-def-tit">Conocimientos necesarios</h3><ul>{% for t in tags %}<li><a class="etiq" href="/ofertas-trabajo/{{t}}">{{t}}</a></li>{% endfor %}</ul></li>{% endif %}<li><h3 class="lista-def-tit">Requisitos mínimos</h3><p>{{req}}</p></li></ul><div class="borde-sup"><h2>Descripción</h2><div id="preDesc1" class="txt-largo">{{body}}</div></div><!--]--><div class="borde-sup"><ul class="lista-def">{% for a,b in [('Tipo de industria de la oferta','Servicios'),('Categoría',cat),('Nivel','Empleado/a'),('Número de vacantes','2'),('Salario',pay)] %}<li><h3 class="lista-def-tit">{{a}}</h3><span>{{b}}</span></li>{% endfor %}</ul></div><div class="inscritos"><strong>147 inscritos a esta oferta</strong><p>Nuestro consejo: inscríbete si tienes el perfil, puede que se ajuste más que el de otros inscritos.</p><a class="btn">Inscribirme en esta oferta</a></div></div></div></div>
  <aside><h2>Ofertas similares</h2><ul>{% for a,b,c in [('Administrativo/a de tráfico','Portes Almenara','Coslada'),('Mozo/a carretillero/a','Activa Sur ETT','Pinto'),('Técnico/a de nóminas','Asesoría Berrocal','Madrid'),('Jefe/a de turno','Cartonajes Lur','Utebo')] %}<li><h3><a href="/of-i{{loop.index}}77c">{{a}}</a></h3><span>{{b}}</span><p>{{c}} | Hace {{loop.index}}d</p><p>Contrato indefinido | Jornada completa | 1{{loop.index+4}}.000€ - 21.000€ Bruto/año</p></li>{% endfor %}</ul><h2>Cursos para mejorar tu CV</h2><a href="/f">Máster en Dirección de Operaciones</a></aside></div></div>
  <footer>{% for h in ['Nosotros','Sobre CurroNet','Prensa'] %}<div><h4>{{h}}</h4><ul>{% for x in ['Ayuda','Seguridad','Condiciones legales','Política de privacidad','Trabaja con nosotros'] %}<li><a href="/p{{loop.index}}">{{x}}</a></li>{% endfor %}</ul></div>{% endfor %}</footer></body></html>
pages:
- title: Administrativo/a contable con inglés
  company: Frigoríficos Valdemar, S.L.
  town: Getafe
  prov: Madrid
  ops: 38
  again: true
  date_posted: hace 3h
  pay: "Salario: 18.000€ - 21.000€ Bruto/año"
  exp: al menos 2 años
  employment_type: indefinido, jornada completa
  study: Ciclo Formativo Grado Superior - Administración y Finanzas
  cat: Administración de empresas - Facturación
  tags: [Contabilidad, Excel, Navision]
  req: "- Experiencia en ciclo contable completo.<br>- Inglés B2.<br>- Vehículo propio."
  body: "Empresa líder en almacenamiento a temperatura controlada precisa incorporar en sus oficinas de Getafe un/a administrativo/a contable.<br><br>Funciones:<br>- Contabilización de facturas de proveedores y acreedores.<br>- Conciliaciones bancarias y previsión de tesorería.<br>- Preparación de los modelos 303, 347 y 349.<br>- Apoyo en cierres mensuales y auditoría.<br><br>Se ofrece:<br>- Contrato estable.<br>- Horario de lunes a jueves de 8:30 a 18:00 y viernes intensivo.<br>- Cheques restaurante."
  labels: {location: ["Getafe, Madrid (España)", "Getafe, Madrid", Getafe], salary: [{min: 18000, max: 21000, period: year}], employment_type: ["indefinido, jornada completa", jornada completa, indefinido]}
- title: DEPENDIENTE/A 20H CAMPAÑA DE REBAJAS
  company: CALZADOS MIRAVET
  town: Zaragoza
  date_posted: el 12 de dic
  pay: Salario no disponible
  exp: no requerida
  employment_type: de duración determinada, jornada parcial - tarde
  study: Educación Secundaria Obligatoria
  cat: Ventas al detalle - Venta al detalle
  req: Disponibilidad para trabajar sábados y festivos de apertura.
  body: "<p>¿Te apasiona la moda? ¡Te estamos buscando!</p><p>Con más de 60 tiendas en toda España, reforzamos nuestro equipo para la campaña de enero y febrero. Te encargarás de asesorar a nuestros clientes, del cobro en caja, de la recepción y el alarmado de la mercancía y de mantener la tienda en perfecto estado.</p><p>Buscamos personas dinámicas, con ganas de aprender y de trabajar en equipo. Ofrecemos formación inicial, fijo según convenio más comisiones y un 25% de descuento en todas las colecciones.</p>"
  labels: {location: [Zaragoza, Zaragoza (España)], date_posted: [el 12 de dic, 12 de dic], salary: [], employment_type: ["de duración determinada, jornada parcial - tarde", jornada parcial, jornada parcial - tarde, de duración determinada]}
- title: Jefe/a de mantenimiento industrial
  company: Selecta Norte Consultores
  town: Aranda de Duero
  prov: Burgos
  date_posted: hace 6d
  pay: "Salario: 2.800€ - 3.300€ Bruto/mes"
  exp: más de 5 años
  employment_type: indefinido, jornada completa
  study: Ingeniería Técnica - Industrial
  cat: Ingenieros y técnicos - Industrial
  req: "Experiencia dirigiendo equipos en industria alimentaria o farmacéutica.<br>Residencia en la zona o disponibilidad para trasladarse."
  body: "<div><b>¿Quién es nuestro cliente?</b></div><div>Un grupo lácteo familiar con tres fábricas y 480 personas en plantilla, que invertirá doce millones de euros en una nueva nave de envasado durante los próximos dos años.</div><div><br></div><div><b>Tu misión</b></div><div>En dependencia de la dirección de planta, asegurarás la disponibilidad de las instalaciones y liderarás a catorce técnicos repartidos en tres turnos.</div><div><ul><li>Definir el plan anual de mantenimiento preventivo y predictivo y velar por su cumplimiento.</li><li>Elaborar y controlar el presupuesto del departamento, incluido el almacén de repuestos.</li><li>Negociar con contratas y coordinar las paradas técnicas con producción y calidad.</li><li>Supervisar las inspecciones reglamentarias de calderas, frío industrial y alta tensión.</li><li>Analizar la causa de las averías repetitivas y proponer mejoras.</li><li>Participar en la compra y la puesta en marcha de las nuevas líneas.</li></ul></div><div><b>Se valorará</b></div><div><ul><li>Conocimientos de autómatas y de envasado aséptico.</li><li>Haber implantado un programa de gestión del mantenimiento.</li><li>Inglés suficiente para tratar con los fabricantes de maquinaria.</li></ul></div><div><b>Condiciones</b></div><div>Ubicación: Aranda de Duero<br>Contrato: indefinido, directamente con la empresa<br>Horario: de 8:00 a 17:00, con guardias telefónicas<br>Variable de hasta el 10% y ayuda de 3.000 € para la mudanza</div><div><br></div><div>El proceso consta de una entrevista con nuestra consultora y una visita a la fábrica. Garantizamos la confidencialidad de todas las candidaturas y estamos comprometidos con la igualdad de oportunidades.</div>"
  labels: {location: ["Aranda de Duero, Burgos (España)", "Aranda de Duero, Burgos", Aranda de Duero], salary: [{min: 2800, max: 3300, period: month}], employment_type: ["indefinido, jornada completa", jornada completa, indefinido]}
