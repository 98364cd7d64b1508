language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es-CO"><head><meta charset="utf-8"><title>Trabajo de {{ title }} - {{ location }} | Camellando Colombia 2025</title></head><body class="bg-slate-50 text-slate-800"><div id="app">
  <header class="flex h-14 items-center justify-between bg-white px-6 shadow"><a href="/" class="text-xl font-black text-teal-600">camellando</a><form class="hidden gap-2 md:flex"><input placeholder="Cargo o área"><input placeholder="Lugar"><button>Buscar empleos</button></form><div class="flex gap-4 text-sm"><a href="/evaluaciones">Evaluaciones de empresa</a><a href="/salarios">Salarios</a><a href="/reclutadores">Reclutadores</a><a href="/hv">Crear HdV</a><a href="/login">Ingresar</a></div></header>
  <main class="mx-auto grid max-w-6xl grid-cols-3 gap-6 py-6"><div class="col-span-2"><a href="/empleos" class="text-sm text-teal-700">Volver al listado</a>
  <div class="rounded-xl bg-white p-6">{% if urgente %}<span class="text-xs font-bold text-red-600">Se precisa Urgente</span>{% endif %}
  <h1 class="mb-1 text-2xl font-bold">{{ title }}</h1><p class="text-base">{{ company }} - {{ location }}</p>
  <div class="my-4 flex gap-6 border-b text-sm"><a href="#o">Oferta</a><a href="#e">Empresa</a><a href="#s">Ofertas similares</a></div>
  <h3 class="mb-3 text-lg font-bold">Descripción de la oferta</h3>
  <div class="mb-4 flex flex-wrap gap-2">{% for c in chips %}<span class="rounded-full bg-slate-100 px-3 py-1 text-sm">{{ c }}</span>{% endfor %}</div>
  <!--[--><p class="mb-4">{{ body }}</p><p class="mb-2 font-bold">Requerimientos</p><ul class="mb-4 list-disc pl-5">{% for r in req %}<li class="mb-1">{{ r }}</li>{% endfor %}</ul><!--]-->
  <p class="mb-2 text-xs text-slate-400">Palabras clave: {{ claves }}</p><p class="text-xs text-slate-400">{{ date_posted }}</p>
  <div class="mt-4 flex gap-3"><button class="rounded-full bg-teal-600 px-8 py-2 text-white">Aplicar</button><button aria-label="Guardar"><svg class="h-5 w-5"><use href="#heart"/></svg></button><button>Compartir</button><button>Denunciar empleo</button></div></div>
  <div id="e" class="mt-6 rounded-xl bg-white p-6"><h2 class="text-lg font-bold">Acerca de {{ company }}</h2><p class="mb-4">{{ about }}</p><p class="text-3xl">4,3</p><p class="text-xs">212 Evaluaciones</p><ul class="text-sm"><li>4,4 Ambiente de trabajo</li><li>3,9 Salario y prestaciones</li><li>4,0 Oportunidades de carrera</li></ul><button>Seguir</button></div></div>
  <div id="s"><h3 class="mb-3 text-lg font-bold">Ofertas similares</h3>{% for a, b, c, d in [('Mesero/a fines de semana','Asados Doña Berta - Chía, Cundinamarca','$ 70.000,00 (Diario)','Ayer'),('Auxiliar de facturación','Clínica Los Guaduales - Pereira, Risaralda','$ 1.600.000,00 (Mensual)','Hace 2 días'),('Operario de empaque','Gente Activa Temporales SAS - Funza, Cundinamarca','$ 1.423.500,00 (Mensual)','12 de mayo'),('Asesor de mostrador','Ferretería El Yunque - Tuluá, Valle del Cauca','$ 1.500.000,00 (Mensual)','Más de 30 días')] %}<article class="mb-3 rounded-xl bg-white p-4"><a class="font-bold" href="/oferta/A7F{{ loop.index }}">{{ a }}</a><p class="text-sm">{{ b }}</p><span class="rounded-full bg-slate-100 px-3 py-1 text-sm">{{ c }}</span><p class="text-xs text-slate-400">{{ d }}</p></article>{% endfor %}</div></main>
  <div class="fixed inset-0 hidden" role="dialog"><p class="text-xl font-bold">¡No te pierdas ninguna oferta!</p><p>Te avisaremos por correo cuando se publiquen empleos como este. Puedes cancelar la alerta cuando quieras.</p><input type="email"><button>Activar alerta</button></div>
  <footer class="bg-slate-900 p-8 text-sm text-white"><p>Empleos más buscados</p>{% for x in ['Auxiliar de bodega','Call center','Conductor','Medio tiempo','Sin experiencia','Bogotá, D.C.','Medellín','Cali'] %}<a class="mr-3" href="/trabajo-{{ loop.index }}">{{ x }}</a> {% endfor %}<p>Vinculado a la red de prestadores del Servicio Público de Empleo. © 2025 Camellando S.A.S.</p></footer></div></body></html>
pages:
- title: Cocinero/a parrillero con experiencia
  company: Fogón de la Vereda
  location: Rionegro, Antioquia
  date_posted: Hace 6 horas
  urgente: true
  chips: ["$ 1.850.000,00 (Mensual)", Contrato a término indefinido, Tiempo Completo, Presencial]
  body: "Restaurante campestre requiere para su equipo de trabajo parrillero con conocimiento en cortes de res y cerdo, términos de cocción y manejo de carbón.<br><br>Funciones:<br>• Realizar el mise en place y porcionar las carnes.<br>• Despachar las comandas respetando la receta estándar.<br>• Rotular y rotar los insumos, y apoyar el inventario semanal.<br>• Entregar la estación limpia al cierre.<br><br>Horario: martes a domingo en turnos rotativos. Pagos quincenales, propinas, alimentación y todas las prestaciones de ley. Si cumples con el perfil aplica con tu hoja de vida actualizada."
  req: ["Educación mínima: Bachillerato / Educación Media", 2 años de experiencia, Certificado de manipulación de alimentos vigente]
  claves: cook, asador, chef
  about: Nacimos en 1998 como un pequeño estadero familiar y hoy contamos con cuatro sedes en el Oriente antioqueño. Nuestra misión es conservar la cocina de leña y generar empleo digno para las familias de la región.
  labels:
    location: ["Rionegro, Antioquia", Rionegro]
    salary: [{min: 1850000, max: 1850000, currency: COP, period: month}]
    employment_type: [Contrato a término indefinido, Tiempo Completo, "Contrato a término indefinido, Tiempo Completo"]
- title: Regente de farmacia
  company: Droguerías Sanavida S.A.S
  location: Garzón, Huila
  date_posted: 19 de mayo
  chips: [A convenir, Contrato de Obra o labor, Tiempo Completo]
  body: "¡Únete a nuestra familia! Buscamos tecnólogo en regencia para asumir la dirección técnica de un punto de dispensación. Serás responsable de la recepción técnica de medicamentos, el control de fechas de vencimiento y cadena de frío, los informes de medicamentos de control especial y la atención de las visitas de la Secretaría de Salud. Tendrás tres auxiliares a cargo y deberás programar sus turnos.<br>Trabajamos de lunes a sábado, sin domingos ni festivos. Contamos con fondo de empleados y auxilio educativo a partir del sexto mes. El proceso de selección no tiene ningún costo."
  req: ["Educación mínima: Universidad / Carrera tecnológica", 1 año de experiencia, "Conocimientos: Excel, inventarios, servicio al cliente"]
  claves: farmacia, droguería
  about: Somos una cadena surcolombiana dedicada a la comercialización y dispensación de productos farmacéuticos, con 41 puntos de atención y más de 300 colaboradores comprometidos con el bienestar de nuestros usuarios.
  labels:
    location: ["Garzón, Huila", Garzón]
    salary: []
    employment_type: [Contrato de Obra o labor, Tiempo Completo, "Contrato de Obra o labor, Tiempo Completo"]
