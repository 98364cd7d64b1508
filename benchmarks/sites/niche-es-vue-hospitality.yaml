language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Oferta de {{ title }} en {{ location }} | Fogón y Sala</title></head><body><div id="__nuxt"><div id="__layout"><div data-v-3f1a9c20 class="shell">
  <header data-v-71be04d2 class="cab"><a data-v-71be04d2 href="/" class="nuxt-link-active">Fogón y Sala</a><nav data-v-71be04d2><a href="/ofertas">Ofertas</a><a href="/extras">Extras de fin de semana</a><a href="/cursos">Cursos</a><a href="/negocios" class="b b--line">Publica por 39 €</a><a href="/entrar">Entrar</a></nav></header>
  <div data-v-c82d55e6 class="wrap"><ol data-v-c82d55e6 class="migas"><li><a href="/">Inicio</a></li><li><a href="/ofertas/{{ area|lower }}">{{ area }}</a></li><li>{{ title }}</li></ol>
  <div data-v-c82d55e6 class="hoja"><img data-v-c82d55e6 src="/fotos/{{ id }}.webp" alt="Foto del local"><a data-v-c82d55e6 href="/local/{{ id }}" class="t-sub">{{ company }}</a><h1 data-v-c82d55e6 class="t-xl">{{ title }} {% if urgente %}<span data-v-0a6e77b1 class="chapa">Urgente</span>{% else %}<!---->{% endif %}</h1><p data-v-c82d55e6 class="t-gris">{{ location }} · {{ date_posted }} · {{ inscritos }} inscritos</p>
  <div data-v-c82d55e6 class="datos">{% for v, k in [(employment_type, "Jornada"), (pay, "Sueldo"), (exp, "Experiencia"), (inicio, "Incorporación")] %}{% if v %}<div data-v-5d90e3fa class="dato"><b data-v-5d90e3fa>{{ v }}</b><span data-v-5d90e3fa>{{ k }}</span></div>{% else %}<!---->{% endif %}{% endfor %}</div>
  <button data-v-c82d55e6 class="b b--full">Me interesa</button>
  <!--[-->{% for h, t in bloques %}<section data-v-e41b2c08 class="bloque">{% if h %}<h2 data-v-e41b2c08 class="t-m">{{ h }}</h2>{% endif %}<div data-v-e41b2c08 class="pre">{{ t }}</div></section>{% endfor %}<!--]-->
  <div data-v-c82d55e6 class="pie"><button>Guardar</button><button>Compartir por WhatsApp</button><a href="/denunciar/{{ id }}">Denunciar oferta</a></div></div>
  <section data-v-9b7710ac class="bloque"><h2 data-v-9b7710ac class="t-m">Otras ofertas que encajan contigo</h2>{% for t, c, l, s in [("Ayudante de cocina", "Taberna El Candil", "Oviedo", "1.300 € al mes"), ("Recepcionista de noche", "Hostal Miramar", "Santander", "18.500 € al año"), ("Barista", "Grano Gordo", "Gijón", "9 € la hora")] %}<a data-v-9b7710ac href="/oferta/{{ 5500 + loop.index }}" class="mini"><span class="t-sub">{{ c }}</span><h3>{{ t }}</h3><p class="t-gris">{{ l }} · hace {{ loop.index + 3 }} días</p><b>{{ s }}</b></a>{% endfor %}</section>
  <div data-v-c82d55e6 class="app"><h3>Chatea con el local desde la app</h3><p>Nueve de cada diez negocios responden en menos de 48 horas. Nunca te pediremos dinero por inscribirte.</p></div></div>
  <footer data-v-2c6f8d13><a href="/camarero-madrid">Camarero en Madrid</a> <a href="/cocinero-barcelona">Cocinero en Barcelona</a> <a href="/legal">Aviso legal</a> <a href="/cookies">Cookies</a><p>© 2023 Fogón y Sala, S.L.</p></footer></div></div></div></body></html>
pages:
- id: 5612
  area: Cocina
  title: Parrillero/a
  company: La Marea Baja
  location: Ribadesella, Asturias
  date_posted: hace 2 días
  inscritos: 14
  urgente: true
  employment_type: Completa
  pay: 1.700 - 1.950 € al mes
  exp: 2 años
  inicio: 01/06/2023
  bloques:
  - [El puesto, "Somos un asador de 60 plazas frente al puerto y trabajamos pescado entero de la rula y chuleta a la brasa de encina. Te encargarás de encender y mantener la parrilla, limpiar y racionar el género y sacar el servicio junto a otras tres personas."]
  - [Qué pedimos, "- Dominio de puntos en piezas grandes<br>- Carné de manipulador de alimentos<br>- Calma cuando entran veinte comandas a la vez"]
  - [Qué ofrecemos, "- Dos días libres seguidos, también en agosto<br>- Habitación individual a cinco minutos del restaurante<br>- Propinas a partes iguales entre sala y cocina"]
  labels: {location: ["Ribadesella, Asturias", Ribadesella], employment_type: [Completa, Jornada completa, Completa Jornada], salary: [{min: 1700, max: 1950, currency: EUR, period: month}]}
- id: 5640
  area: Pisos
  title: Camarera/o de pisos y desayunos
  company: Posada Los Tilos
  location: Potes, Cantabria
  date_posted: hace 5 horas
  inscritos: 3
  employment_type: Media jornada
  exp: No necesaria
  bloques:
  - [null, "¡Hola! Tenemos una posada de once habitaciones y nos hace falta una mano por las mañanas, de 8:30 a 12:30. Primero se monta el desayuno (bizcocho, fruta, cafés, nada complicado) y después se hacen las salidas con Marisa, que lleva aquí toda la vida y te lo enseña todo.<br><br>Conviene tener coche porque estamos a tres kilómetros del pueblo. Si te interesa escríbenos por el chat y te vienes un día a conocernos."]
  labels: {location: ["Potes, Cantabria", Potes]}
