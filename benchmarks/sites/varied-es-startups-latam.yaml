language: es
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="es"><head><meta charset="utf-8"><title>{{title|e}} en {{company|e}} - {{location|e}} | Súbete Tech</title><meta property="og:title" content="{{title|e}} en {{company|e}}"><meta property="og:site_name" content="Súbete Tech"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body><div class="st-nav"><a href="/">Súbete Tech</a><ul>{% for m in ['Empleos', 'Empresas', 'Sueldos', 'Eventos', 'Ayuda', 'Ingresa', 'Publica un empleo'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul></div><div id="right-col" itemscope itemtype="http://schema.org/JobPosting"><div class="st-cover"><div class="st-container"><div class="flex"><div itemprop="hiringOrganization" itemscope itemtype="http://schema.org/Organization"><h3 class="size1"><a href="/companies/3"><strong itemprop="name">{{company|e}}</strong></a></h3></div><time itemprop="datePosted" datetime="{{iso}}T13:10:00+00:00">{{date_posted|e}}</time></div><h1 class="st-cover__t"><span itemprop="title">{{title|e}}</span><span class="hide"> en {{company|e}}</span></h1><h2 class="size1"><span itemprop="jobLocation"><a href="/ciudad/1">{{location|e}}</a></span> <span>|</span> Semi Senior <span>|</span> {{employment_type|e}} <span>|</span> <a href="/programacion">Programación</a></h2>{% if pay %}<div class="size0"><span>Sueldo bruto</span> <strong>{{pay|e}}</strong> USD/mes</div>{% endif %}<div class="size0">86 postulaciones · Responde entre 3 y 11 días · Revisado por última vez hoy</div><a class="st-btn" href="/postular">Postular</a></div></div><div class="st-container"><div id="job-body" itemprop="description"><!--[-->{% for s in sections %}<div class="mb4">{% if s.h %}<h3>{{s.h}}</h3>{% endif %}<div class="st-rich">{{s.b}}</div></div>{% endfor %}<!--]--></div><div class="st-perks">{% for r in [['Horario flexible', 'Libertad para atender trámites personales.'], ['Vestimenta informal', 'No se exige código de vestuario.'], ['Estacionamiento de bicicletas', 'Dentro del edificio.']] %}<div class="perk"><strong>{{r[0]}}</strong><p>{{r[1]}}</p></div>{% endfor %}</div><div class="tags">{% for m in ['Python', 'SQL', 'Docker', 'API'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div><a href="/reportar">Reporta este empleo</a></div></div><div class="st-related"><h3>Empleos similares</h3>{% for r in [['QA Automation', 'Kipu Labs', 'Lima'], ['Data Engineer', 'Andesoft', 'Remoto'], ['Líder Técnico', 'Pagolín', 'Bogotá'], ['Desarrollador iOS', 'Rumbea', 'Santiago']] %}<a class="st-item" href="/empleos/{{loop.index}}"><strong>{{r[0]}}</strong> <span>Full time</span><div>{{r[1]}} · {{r[2]}}</div><span>ago 0{{loop.index}}</span></a>{% endfor %}</div><footer>{% for m in ['Acerca de', 'Términos', 'Privacidad', 'API'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</footer></body></html>
pages:
- title: Desarrollador/a Back-end
  company: Reservalia
  location: Santiago
  date_posted: 12 de agosto de 2023
  employment_type: Full time
  pay: $2200 - 2900
  iso: '2023-08-12'
  labels:
    date_posted:
    - 12 de agosto de 2023
    - '2023-08-12'
    salary:
    - min: 2200
      max: 2900
      period: month
  sections:
  - h: ''
    b: <p>¿Te gusta resolver problemas reales con tecnología? En Reservalia desarrollamos una plataforma de reservas que utilizan a diario miles de personas en España, México y Chile, y buscamos Desarrollador/a Back-end para reforzar el equipo de producto.</p><p>Trabajamos en ciclos de dos semanas, revisamos todo el código y desplegamos varias veces al día. Tendrás autonomía para proponer mejoras y tiempo reservado para llevarlas a cabo.</p>
  - h: ¿Qué harás?
    b: <ul><li>Diseñar y mantener las API que conectan con nuestros clientes</li><li>Escribir pruebas automáticas y documentación útil</li><li>Analizar incidencias y mejorar el rendimiento de la base de datos</li><li>Colaborar con diseño y soporte en la definición de nuevas funciones</li><li>Acompañar a las personas con menos experiencia</li></ul>
  - h: ¿Qué esperamos de ti?
    b: <ul><li>Al menos tres años programando con PHP, Java o Python</li><li>Soltura con SQL, Git y contenedores</li><li>Buena comunicación oral y escrita</li><li>Inglés suficiente para leer documentación técnica</li></ul>
  - h: Beneficios
    b: <ul><li>Seguro médico privado y ayuda para comidas</li><li>Presupuesto anual para cursos y conferencias</li><li>Equipo portátil a tu elección</li><li>Día libre en tu cumpleaños</li></ul>
  - h: Cómo es el proceso
    b: <p>Empezamos con una llamada de media hora para conocernos. Después te propondremos un ejercicio corto, que comentarás con dos de tus futuros compañeros. Nos comprometemos a darte una respuesta en menos de diez días.</p><p>La incorporación puede adaptarse al preaviso de tu empresa actual. Si no cumples todos los puntos pero el proyecto te ilusiona, escríbenos igualmente. Nos importan más las ganas de aprender que los títulos, y adaptaremos las entrevistas a lo que necesites.</p>
- title: Ingeniero/a de Software Python
  company: Turnito
  location: Remoto
  date_posted: 31 de julio de 2023
  employment_type: Freelance
  iso: '2023-07-31'
  labels:
    date_posted:
    - 31 de julio de 2023
    - '2023-07-31'
    salary: []
  sections:
  - h: ''
    b: <div><div><span>¿Te gusta resolver problemas reales con tecnología? En Turnito desarrollamos una plataforma de reservas que utilizan a diario miles de personas en España, México y Chile, y buscamos Ingeniero/a de Software Python para reforzar el equipo de producto.</span></div><div><br></div></div><div><div><span>Trabajamos en ciclos de dos semanas, revisamos todo el código y desplegamos varias veces al día. Tendrás autonomía para proponer mejoras y tiempo reservado para llevarlas a cabo.</span></div><div><br></div></div>
  - h: ¿Qué harás?
    b: <div><div>• Diseñar y mantener las API que conectan con nuestros clientes</div><div>• Escribir pruebas automáticas y documentación útil</div><div>• Analizar incidencias y mejorar el rendimiento de la base de datos</div><div>• Colaborar con diseño y soporte en la definición de nuevas funciones</div><div>• Acompañar a las personas con menos experiencia</div></div>
  - h: ¿Qué esperamos de ti?
    b: <div><div>• Al menos tres años programando con PHP, Java o Python</div><div>• Soltura con SQL, Git y contenedores</div><div>• Buena comunicación oral y escrita</div><div>• Inglés suficiente para leer documentación técnica</div></div>
  - h: Beneficios
    b: <div><div>• Seguro médico privado y ayuda para comidas</div><div>• Presupuesto anual para cursos y conferencias</div><div>• Equipo portátil a tu elección</div><div>• Día libre en tu cumpleaños</div></div>
  - h: Cómo es el proceso
    b: <div><div><span>Empezamos con una llamada de media hora para conocernos. Después te propondremos un ejercicio corto, que comentarás con dos de tus futuros compañeros. Nos comprometemos a darte una respuesta en menos de diez días.</span></div><div><br></div></div><div><div><span>La incorporación puede adaptarse al preaviso de tu empresa actual. Si no cumples todos los puntos pero el proyecto te ilusiona, escríbenos igualmente. Nos importan más las ganas de aprender que los títulos, y adaptaremos las entrevistas a lo que necesites.</span></div><div><br></div></div>
