language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><title>{{ title }} - Marea</title><meta property="og:title" content="{{ title }} - Marea">
  <script type="application/ld+json">{"@context":"http://schema.org/","@type":"JobPosting","title":{{ title|tojson }},"description":{{ body|e|string|tojson }},"datePosted":"{{ iso }}T09:12:40+01:00","hiringOrganization":{"@type":"Organization","name":"Marea"},"jobLocation":[{"@type":"Place","address":{"@type":"PostalAddress","addressLocality":"{{ location }}","addressCountry":"ES"}}]}</script></head>
  <body data-controller="careersite"><dialog data-controller="cookies--alert" open><h2>Este sitio web utiliza cookies</h2><p>Elige qué cookies aceptas. Las estrictamente necesarias permiten que el sitio funcione; las analíticas nos ayudan a entender cómo se utiliza. Puedes retirar tu consentimiento en cualquier momento desde el pie de página.</p><button>Aceptar todas</button><button>Rechazar las no necesarias</button></dialog>
  <header class="flex items-center justify-between"><button>Menú de empleo</button><a href="/"><img alt="Página de empleo de Marea" src="/logo.png"></a><button>Compartir página</button></header>
  <main><section class="relative bg-cover text-center text-white"><div class="mb-4 text-md uppercase tracking-widest"><span>{{ team }}</span> <span class="mx-2">·</span> <a href="/locations/1">{{ location }}</a>{% if mode %} <span class="mx-2">·</span> <span>{{ mode }}</span>{% endif %}</div><h1 class="font-brand text-5xl"><span class="textFitted">{{ title }}</span></h1><button class="cs-button">Enviar solicitud</button></section>
  <section class="block-px pt-20"><div class="prose mx-auto max-w-750"><!--[-->{{ body }}<!--]--></div></section>
  <section class="block-px"><dl class="md:grid-cols-[auto_1fr]">{% for k, v in [('Departamento', team), ('Ubicaciones', location), ('Estado remoto', mode), ('Salario anual', salary), ('Tipo de empleo', employment_type)] if v %}<dt class="font-semibold">{{ k }}</dt><dd>{{ v }}</dd>{% endfor %}</dl></section>
  <section class="block-px"><h2>Compañeros</h2>{% for n, r in [('Uxía Barreiro', 'Directora de Planta'), ('Brais Outeiral', 'Jefe de Compras'), ('Nerea Solla', 'Técnica de Selección')] %}<a href="/people/{{ loop.index }}"><div class="font-medium">{{ n }}</div><div class="text-sm">{{ r }}</div></a>{% endfor %}</section>
  <section class="block-px"><h2>Más ofertas</h2><ul><li><a href="/jobs/311"><span class="text-block-link">Carretillero/a turno de noche</span><div class="text-md"><span>Logística</span> · <span>Boiro</span></div></a></li><li><a href="/jobs/318"><span class="text-block-link">Controller industrial</span><div class="text-md"><span>Finanzas</span> · <span>Vigo</span></div></a></li></ul></section>
  <section class="block-px"><h2>Acerca de Marea</h2><p>Enlatamos pescado y marisco de las rías desde hace tres generaciones.</p><div><span>Fundada en</span> <b>1952</b></div><div><span>Compañeros</span> <b>340</b></div><div><span>Facturación</span> <b>61 M€</b></div></section></main>
  <footer><h3>¿Ya trabajas en Marea?</h3><p>Ayúdanos a encontrar a tu próximo compañero.</p><a href="/data-privacy">Datos y privacidad</a><a href="https://equipalo.example">Sistema de seguimiento de candidatos de Equipalo</a></footer></body></html>
pages:
- title: Técnico/a de Calidad y Seguridad Alimentaria
  team: Calidad
  location: Cambados
  salary: 26.000 € - 30.000 €
  employment_type: Jornada completa
  iso: "2024-02-13"
  body: <p>Cada lata que sale de nuestra fábrica lleva detrás el visto bueno de alguien. Queremos que ese alguien seas tú. Te incorporarás a un equipo de cinco personas, a medio camino entre el laboratorio y la línea.</p><p><strong>¿Qué harás?</strong></p><ul><li>Controlar la recepción de materia prima y realizar los análisis de histamina</li><li>Verificar cierres y registros de esterilización</li><li>Mantener al día el plan APPCC y preparar las auditorías de clientes</li><li>Investigar reclamaciones y proponer acciones correctivas</li><li>Formar al personal de campaña en buenas prácticas</li></ul><p><strong>¿Qué buscamos?</strong></p><ul><li>Grado en Biología, Veterinaria o Tecnología de los Alimentos</li><li>Dos años de experiencia en industria alimentaria</li><li>Inglés suficiente para atender una auditoría</li></ul><p><strong>¿Qué ofrecemos?</strong></p><p>Turnos rotativos de mañana y tarde de lunes a viernes, comedor subvencionado, seguro médico y un lote de producto todos los meses.</p>
  labels: {company: [Marea], date_posted: null, salary: [{min: 26000, max: 30000, currency: EUR, period: year}]}
- title: Responsable de Tienda Online
  team: Marketing
  location: Vigo
  mode: Híbrido
  iso: "2024-03-04"
  body: <h3>El reto</h3><p>Nuestra tienda en internet nació casi por casualidad y hoy envía dos mil pedidos al mes. Creemos que pueden ser diez mil y buscamos a la persona que lo consiga, con presupuesto propio y línea directa con la dirección comercial.</p><h3>Tu día a día</h3><p>Decidirás el calendario de campañas, coordinarás a la agencia de publicidad y cuidarás las fichas de producto como si fueran un escaparate. También pondrás en marcha una suscripción mensual y la venta a Francia y Alemania. En Navidad bajarás al almacén a cerrar cajas, como hacemos todos.</p><h3>Sobre ti</h3><p>Llevas al menos cuatro años gestionando un comercio electrónico, a ser posible de alimentación. Te manejas con los márgenes tan bien como con los textos y sabes distinguir una sardinilla de una xouba, o tienes ganas de aprender.</p><h3>El proceso</h3><p>Una llamada de veinte minutos, un caso práctico breve y una visita a la fábrica con cata incluida.</p>
  labels: {company: [Marea], date_posted: null}
