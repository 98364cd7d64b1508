language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Oferta de trabajo de {{title}} en {{location}} | Puestoteca</title>
  <script type="application/ld+json">{"@context":"http://schema.org","@type":"JobPosting","title":{{title|tojson}},"datePosted":"{{iso}}","employmentType":"FULL_TIME","description":{{tasks|tojson}},"hiringOrganization":{"@type":"Organization","name":{{company|tojson}}},"jobLocation":{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{town}}","addressCountry":"ES"}}}</script>
  <meta name="description" content="{{company}} busca {{title}} en {{location}}. Consulta los requisitos e inscríbete."><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/content/favicon.ico"><link rel="stylesheet" href="/content/screen.css"><link rel="stylesheet" media="print" href="/content/print.css"><script src="/content/app.min.js" defer></script></head><body>
  <header class="top"><a class="logo" href="/">Puestoteca</a><nav><ul>{% for m in ['Ofertas de empleo','Primer empleo','Empleo internacional','Cursos','Guías y recursos','Soy empresa','Entrar','Regístrate'] %}<li><a href="/{{m|lower|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></nav></header>
  <div class="wrapper"><p class="miga"><a href="/">Inicio</a> / <a href="/trabajo/">Trabajo</a> / <a href="/trabajo/area/">{{area}}</a></p><div class="main-col"><div class="oferta-cab"><div class="title-wrap"><h1 class="h1 regular">{{title}}</h1><ul class="details inline"><li class="nom-emp"><a href="/ofertasempresa/31/">{{company}}</a></li><li class="block"><svg class="icon icon-pin"></svg>{{location}}</li><li><svg class="icon icon-clock"></svg>{{date_posted}}</li><li>{{n}} inscritos</li></ul></div><a class="btn principal" href="/inscribete">Inscríbete</a></div>
  <ul class="tabs"><li class="active"><a href="#oferta">Oferta</a></li><li><a href="#empresa">Empresa</a></li></ul>
  <div id="oferta" class="oferta-cuerpo"><div class="resumen"><ul class="inline"><li><h3>Experiencia</h3><p>{{exp}}</p></li><li><h3>Salario</h3><p>{{pay}}</p></li></ul><ul class="inline"><li><h3>Área - Puesto</h3><p><strong>{{area}}</strong></p></li><li><h3>Categoría o nivel</h3><p>Técnicos</p></li></ul><ul class="inline"><li><h3>Vacantes</h3><p>1</p></li><li><h3>Inscritos</h3><p>{{n}}</p></li></ul><ul class="inline"><li><h3>Contrato</h3><p>{{contract}}</p></li><li><h3>Jornada</h3><p>Jornada Completa</p></li></ul></div><p class="small">Duración de la oferta: hasta el {{until}}</p>
  <!--[--><h2>Funciones</h2><pre>{{tasks}}</pre><h2>Requisitos</h2><pre>{{req}}</pre>{% if offer %}<h2>Se ofrece</h2><pre>{{offer}}</pre>{% endif %}<!--]-->
  <div class="cta"><a class="btn principal" href="/inscribete">Inscríbete</a><a href="#">Compartir</a></div></div>
  <div class="relacionadas"><h2>Otras personas también se inscribieron en</h2><ul>{% for a,b in [('Electromecánico/a','Burgos'),('Farmacéutico/a adjunto/a','Oviedo'),('Encargado/a de obra','Logroño'),('Delegado/a comercial','Vigo')] %}<li class="bloque"><h3><a href="/ofertasdetrabajo/27{{loop.index}}04/">{{a}}</a></h3><p>{{b}}</p><p class="extra">Hace {{loop.index+1}} días</p></li>{% endfor %}</ul></div></div>
  <aside><h3>Mejora tu candidatura</h3><ul>{% for c in ['Curso de Prevención de Riesgos Laborales','Curso de Autómatas Programables','Inglés para entrevistas'] %}<li><a href="/cursos/{{loop.index}}">{{c}}</a><span>A distancia · 60 horas</span></li>{% endfor %}</ul></aside></div>
  <div class="areas"><h4>Empleo por áreas</h4><ul><li><a href="/areas/161/">Administrativos y secretariado</a></li><li><a href="/areas/162/">Atención al cliente</a></li><li><a href="/areas/163/">Banca y seguros</a></li><li><a href="/areas/164/">Comercial, ventas</a></li><li><a href="/areas/165/">Compras, logística y transporte</a></li><li><a href="/areas/166/">Educación, formación</a></li><li><a href="/areas/167/">Hostelería, turismo</a></li><li><a href="/areas/168/">Recursos humanos</a></li></ul></div>
  <footer><h4>Empleo por provincias</h4><ul>{% for x in ['Madrid','Barcelona','Valencia','Sevilla','Alicante','Murcia','Asturias','Navarra','Valladolid','A Coruña','Granada','Toledo'] %}<li><a href="/trabajo/en_{{x|lower|urlencode}}/">Trabajo en {{x}}</a></li>{% endfor %}</ul><p>© Puestoteca 2021. Agencia de colocación autorizada. <a href="/legal">Condiciones de uso</a></p></footer>
  <div class="lightbox-acceso" role="dialog" style="display:none"><div class="lightbox-acceso-inner"><h3>Accede para inscribirte</h3><p>¿Todavía no tienes cuenta? Regístrate gratis y deja que las empresas te encuentren.</p><div class="lightbox-acceso-row"><label for="lightbox-acceso0">Correo electrónico</label><input id="lightbox-acceso0" name="f0" type="text"></div><div class="lightbox-acceso-row"><label for="lightbox-acceso1">Contraseña</label><input id="lightbox-acceso1" name="f1" type="text"></div><div class="lightbox-acceso-buttons"><button type="button">Entrar</button><button type="button">Crear cuenta</button></div></div></div></body></html>
pages:
- title: Técnico/a de mantenimiento industrial
  company: Conservas Ribera del Cidacos
  location: Calahorra (La Rioja)
  town: Calahorra
  date_posted: Hace 2 días
  iso: "2021-10-04"
  until: 03/12/2021
  n: 19
  area: Ingeniería y producción
  exp: Entre 3 y 5 años de experiencia
  pay: Entre 26.000 y 30.000€ Brutos/anuales
  contract: Contrato Indefinido
  tasks: "Somos una compañía dedicada desde 1974 a la elaboración de conservas vegetales, con dos fábricas y presencia en más de veinte países. Estamos inmersos en un proceso de modernización de nuestras instalaciones y queremos reforzar el equipo técnico.\n\nPara nuestra planta de envasado seleccionamos un/a técnico/a que, en dependencia del jefe de mantenimiento, se responsabilizará de:\n- Realizar el mantenimiento preventivo y correctivo de las líneas de producción.\n- Diagnosticar y reparar averías eléctricas, mecánicas y neumáticas.\n- Llevar a cabo los cambios de formato y los ajustes de maquinaria.\n- Registrar las intervenciones en el GMAO y controlar el stock de repuestos.\n- Proponer mejoras para reducir los tiempos de parada."
  req: "- Ciclo de Grado Superior en Mecatrónica, Electricidad o similar.\n- Experiencia mínima de tres años, preferiblemente en industria alimentaria.\n- Interpretación de esquemas y nociones de autómatas.\n- Disponibilidad para trabajar a tres turnos.\n- Carnet de conducir y vehículo propio."
  offer: "- Incorporación directa a una empresa familiar en pleno crecimiento.\n- Plan de formación continua y posibilidades reales de promoción.\n- Seguro médico a partir del primer año y descuento en nuestros productos."
  labels: {location: [Calahorra (La Rioja), Calahorra, "Calahorra, ES"], date_posted: [Hace 2 días, "2021-10-04"], salary: [{min: 26000, max: 30000, currency: EUR, period: year}], employment_type: [Contrato Indefinido, Jornada Completa, FULL_TIME, "Contrato Indefinido, Jornada Completa"]}
- title: FISIOTERAPEUTA RESIDENCIA DE MAYORES
  company: Residencias Monteluz
  location: Valladolid
  town: Valladolid
  date_posted: Hace 6 horas
  iso: "2021-10-06"
  until: 05/11/2021
  n: 4
  area: Sanidad, salud y servicios sociales
  exp: Al menos 1 año de experiencia
  pay: Retribución sin especificar
  contract: Contrato Temporal
  tasks: "Residencias Monteluz es un grupo de atención a personas mayores con doce centros y más de novecientos profesionales. Trabajamos con un modelo de atención centrada en la persona y libre de sujeciones, y apostamos por la formación continua y la promoción interna. Nuestras instalaciones cuentan con gimnasio de rehabilitación totalmente equipado, sala de estimulación y jardín terapéutico, y están bien comunicadas por transporte público. Precisamos cubrir una baja de larga duración en nuestro centro de 140 plazas. La persona seleccionada realizará la valoración funcional de los residentes a su ingreso, diseñará y aplicará los tratamientos individuales y grupales de rehabilitación, participará en el programa de prevención de caídas y asesorará al personal auxiliar sobre movilizaciones y ayudas técnicas. Formará parte del equipo interdisciplinar y mantendrá informadas a las familias. El horario es de lunes a viernes de 9 a 17 horas."
  req: "Grado o Diplomatura en Fisioterapia y colegiación en vigor. Se valorará formación en geriatría y experiencia previa en centros sociosanitarios. Buscamos una persona empática, organizada y con vocación por el cuidado de las personas mayores."
  labels: {location: [Valladolid, "Valladolid, ES"], date_posted: [Hace 6 horas, "2021-10-06"], salary: [], employment_type: [Contrato Temporal, Jornada Completa, FULL_TIME, "Contrato Temporal, Jornada Completa"]}
