language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Oferta de empleo: {{ title }} en {{ prov }} - Bolsa de trabajo Currantia</title>
  <meta property="og:site_name" content="Currantia"><meta name="description" content="Inscríbete gratis en esta y otras miles de ofertas de trabajo en {{ prov }}."></head><body class="ficha">
  <div id="aviso-cookies">Utilizamos cookies propias y de terceros para mejorar nuestros servicios y mostrarte publicidad relacionada con tus preferencias. Si continúas navegando, consideramos que aceptas su uso. <a href="/cookies">Más información</a> <button>Aceptar</button></div>
  <div class="navbar navbar-default"><div class="container"><h1 class="navbar-brand"><a href="/">Currantia</a></h1><ul class="nav navbar-nav"><li><a href="/ofertas">Buscar empleo</a></li><li><a href="/empresas">Buscar empresas</a></li><li><a href="/salarios">Salarios</a></li><li><a href="/formacion">Formación</a></li><li><a href="#acceso">Acceso candidatos</a></li></ul></div></div>
  <div class="container"><ol class="breadcrumb"><li><a href="/">Inicio</a></li><li><a href="/p">{{ prov }}</a></li><li><a href="/c">{{ cat }}</a></li></ol>
  <div class="panel panel-default cabecera"><div class="panel-body"><div class="row"><div class="col-sm-2"><img src="/logos/sin-logo.png" alt="Logo"></div><div class="col-sm-7">
  <h1 class="h2 sin-margen">{{ title }}</h1><div class="sub"><a class="enlace" href="/em-i4471">{{ company }}</a>{% if nota %} <span class="estrellas">{{ nota }}</span> <a href="/em-i4471/opiniones" class="small">37 opiniones</a>{% endif %}</div>
  <div class="row"><div class="col-xs-6"><ul class="vinetas"><li><span>{{ town }}</span>, <a href="/p">{{ prov }}</a> (España)</li><li>Publicada {{ cuando }}{% if nueva %} <span class="label label-success">Nueva</span>{% endif %}</li><li>{{ pay }}</li></ul></div>
  <div class="col-xs-6"><ul class="vinetas"><li>Experiencia mínima: {{ exp }}</li><li>Tipo de contrato: {{ contrato }}</li></ul></div></div></div>
  <div class="col-sm-3"><a class="btn btn-warning btn-block" href="/inscripcion">Inscribirme en esta oferta</a><a href="#" class="small">Guardar</a></div></div></div></div>
  <div class="row"><div class="col-md-8"><div class="panel panel-default"><div class="panel-body">
  <!--[--><div class="bloque"><h2 class="h4">Requisitos</h2>{{ req }}</div><div class="bloque borde-sup"><h2 class="h4">Descripción</h2>{{ body }}</div><!--]-->
  <div class="bloque borde-sup"><ul class="lista-datos"><li><h3>Categoría</h3><span>{{ cat }}</span></li><li><h3>Nivel</h3><span>Empleado/a</span></li><li><h3>Número de vacantes</h3><span>2</span></li></ul></div>
  <div class="inscritos"><b>46 inscritos a esta oferta</b><p>Nuestro consejo: inscríbete si tienes el perfil, puede que se ajuste más que el de otros inscritos.</p><a class="btn btn-warning" href="/inscripcion">Inscribirme en esta oferta</a></div></div></div></div>
  <div class="col-md-4"><div class="panel panel-default"><div class="panel-heading">Ofertas similares</div><ul class="list-group">
  {% for a, b, c, d in [('Gerocultor/a fines de semana','Hogar San Telmo','Zaragoza | Hace 2h','14.000€ - 15.000€ Bruto/año'),('Mozo/a carretillero/a','Logística Vadillo, S.L.','Illescas | 03 de oct','1.200€ - 1.350€ Bruto/mes'),('Ayudante de cocina','Grupo Sarmentera','Logroño | 01 de oct','Salario no especificado')] %}<li class="list-group-item"><h4><a href="/of-i90{{ loop.index }}">{{ a }}</a></h4><a class="enlace" href="/em-{{ loop.index }}">{{ b }}</a><p class="text-muted">{{ c }}<br>{{ d }}</p></li>{% endfor %}</ul></div>
  <div class="panel panel-info"><div class="panel-heading">Cursos para mejorar tu CV</div><div class="panel-body"><a href="/curso/12">Máster en Prevención de Riesgos Laborales</a><p>Online · 1.890 € · Inicio 15/11/2017</p></div></div></div></div></div>
  <div class="modal fade" id="acceso"><div class="modal-dialog"><h3>Accede a tu cuenta</h3><form><label>Email</label><input type="email"><label>Contraseña</label><input type="password"><button>Iniciar sesión</button></form></div></div>
  <div class="pie"><a href="/t/madrid">Trabajo en Madrid</a> <a href="/t/barcelona">Trabajo en Barcelona</a> <a href="/t/valencia">Trabajo en Valencia</a> <a href="/t/media">Trabajo de media jornada</a><p>© 2017 Currantia Internet, S.L. · Condiciones legales · Privacidad</p></div></body></html>
pages:
- title: Enfermero/a (DUE) residencia turno de noche
  company: Residencia Valdeolmo
  town: Ejea de los Caballeros
  prov: Zaragoza
  cat: Sanidad y salud - Enfermería
  nota: "3,8"
  cuando: hace 3d
  pay: "Salario: 21.000€ - 24.000€ Bruto/año"
  exp: al menos 1 año
  contrato: indefinido, jornada completa
  req: <h3>Estudios mínimos</h3><p>Diplomatura o Grado en Enfermería</p><h3>Requisitos mínimos</h3><p>- Colegiación en vigor.<br>- Vehículo propio.<br>- Se valorará formación en geriatría y cuidados paliativos.</p>
  body: <p>Centro concertado de 96 plazas precisa incorporar a dos personas a su equipo sanitario.</p><p>Tus funciones serán:</p><ul><li>Preparar y administrar la medicación pautada.</li><li>Realizar curas, sondajes y control de constantes.</li><li>Coordinar al personal auxiliar durante la noche.</li><li>Registrar las incidencias y valorar las derivaciones al hospital.</li></ul><p>Se trabaja en noches alternas de 22 a 8 h, con calendario anual cerrado. Ofrecemos formación continua, cena en el centro y ayuda para encontrar alojamiento si vienes de fuera. Incorporación el 1 de noviembre.</p>
  labels:
    location: [Ejea de los Caballeros, "Ejea de los Caballeros, Zaragoza", "Ejea de los Caballeros, Zaragoza (España)"]
    date_posted: [hace 3d, Publicada hace 3d]
    salary: [{min: 21000, max: 24000, currency: EUR, period: year}]
    employment_type: ["indefinido, jornada completa", indefinido, jornada completa]
- title: Conductor C+E ruta nacional frigo
  company: TRANSPORTES HERMANOS QUILEZ SL
  town: Alhama de Murcia
  prov: Murcia
  cat: Compras, logística y almacén - Transporte
  cuando: hace 5h
  nueva: true
  pay: Salario no disponible
  exp: más de 3 años
  contrato: de duración determinada, jornada completa
  req: <h3>Estudios mínimos</h3><p>Educación Secundaria Obligatoria</p><h3>Requisitos mínimos</h3><p>Carnet C+E, CAP y tarjeta de tacógrafo digital en vigor.</p>
  body: Para la campaña de cítricos y hortaliza necesitamos chóferes de tráiler que salgan de nuestra base hacia las plataformas de distribución del centro y norte peninsular.<br><br>El conductor no carga ni descarga, pero se responsabiliza del control de temperatura, del intercambio de palets y de los albaranes. Camión asignado con menos de tres años y descanso semanal siempre en casa.<br><br>Las dietas se abonan aparte según convenio. Hay posibilidades reales de continuidad al terminar la campaña. Abstenerse personas sin experiencia demostrable con semirremolque.
  labels:
    location: [Alhama de Murcia, "Alhama de Murcia, Murcia", "Alhama de Murcia, Murcia (España)"]
    date_posted: [hace 5h, Publicada hace 5h]
    salary: []
    employment_type: ["de duración determinada, jornada completa", de duración determinada, jornada completa]
