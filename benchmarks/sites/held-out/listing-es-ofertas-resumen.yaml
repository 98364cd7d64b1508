language: es
kind: listing
template: |
  <!DOCTYPE html><html lang="es"><head><meta charset="utf-8"><title>Ofertas de trabajo en Valencia - Página {{page}} - Faenas</title><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/favicon.ico">{% for a in ['base','layout','forms','print'] %}<link rel="stylesheet" type="text/css" href="/themes/main/css/{{a}}.css?v=29">{% endfor %}{% for a in ['vendor','menu','site'] %}<script src="/themes/main/js/{{a}}.min.js"></script>{% endfor %}<script>var _stats = _stats || []; _stats.push(['site', '5998']); _stats.push(['pageview']);</script></head><body><div id="cabecera"><a href="/"><img src="/logo.gif" alt="Faenas"></a><ul>{% for m in 'Buscar empleo|Mi currículum|Mis candidaturas|Alertas|Cursos|Acceso empresas'.split('|') %}<li><a href="/zona/{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div><div id="filtros"><h3>Afina tu búsqueda</h3><ul>{% for m in 'Administración|Comercial y ventas|Hostelería|Industria|Informática|Logística|Sanidad|Educación'.split('|') %}<li><a href="/area/{{loop.index}}">{{m}}</a> ({{loop.revindex*23}})</li>{% endfor %}</ul></div><div id="resultados"><h1>828 ofertas de trabajo en Valencia</h1>{% for r in rows %}<div class="listado2015 card"><div class="titulo"><a class="j4m" href="{{r.url}}" title="{{r.title}}">{{r.title}}</a></div><a class="empr" href="/empresa/{{loop.index}}/"><span>{{r.company}}</span></a><div class="info"><span class="loc"><strong>{{r.town}}</strong>, Valencia</span> <span class="fecha">{{r.date_posted}}</span></div><div class="doextended">{{r.text}}... <a href="{{r.url}}">ver más</a></div><p class="oi"><span>{{r.ct}}</span> | <span>{{r.jor}}</span>{% if r.salary %} | <span class="sal">{{r.salary}}</span>{% endif %}</p></div>{% endfor %}<div class="paginas">{% for i in range(1,7) %}<a href="?pag={{i}}">{{i}}</a> {% endfor %}<a href="?pag={{page+1}}">Siguiente »</a></div></div><div id="dcha"><h3>Cursos recomendados</h3><a href="/c/1">Curso de Nóminas y Seguros Sociales</a> 180 €<br><a href="/c/2">Carné de carretillero</a> 65 €</div><div id="pie">{% for group in 'Información|Quiénes somos|Política de privacidad|Política de cookies|Accesibilidad|Mapa web;Ayuda|Contacto|Preguntas frecuentes|Sugerencias|Seguridad|Darse de baja;Síguenos|Boletín|Blog|Sala de prensa|Agenda|RSS'.split(';') %}{% set g = group.split('|') %}{% set outer = loop.index %}<div class="ft-links"><strong>{{g[0]}}</strong> {% for x in g[1:] %}<span class="ft-links-link"><a href="/info/{{outer}}-{{loop.index}}" title="{{x}}">{{x}}</a></span> {% endfor %}</div>{% endfor %}© 2015 Faenas Internet S.L. | <a href="/legal">Condiciones de uso</a></div></body></html>
pages:
- page: 1
  rows:
  - title: Administrativo/a de exportación
    company: Cítricos Benamar
    town: Alzira
    date_posted: 19/10/2015
    iso: '2015-10-19'
    ct: Contrato indefinido
    jor: Jornada completa
    salary: 18.000 € - 21.000 € brutos/año
    text: Se encargará de la documentación aduanera y de la atención a clientes franceses
    url: /ofertas/1190438/administrativo-a-de-exportacion/
    labels:
      salary:
      - min: 18000
        max: 21000
        currency: EUR
        period: year
      date_posted:
      - 19/10/2015
      - '2015-10-19'
      location:
      - Alzira, Valencia
      - Alzira
      employment_type:
      - Contrato indefinido
      - Jornada completa
  - title: Carretillero/a turno de noche
    company: Activalia ETT
    town: Riba-roja de Túria
    date_posted: 19/10/2015
    iso: '2015-10-19'
    ct: Contrato temporal
    jor: Jornada completa
    salary: 9 € brutos/hora
    text: Para importante plataforma logística seleccionamos personal con carné en vigor
    url: /ofertas/1190478/carretillero-a-turno-de-noche/
    labels:
      salary:
      - min: 9
        max: 9
        currency: EUR
        period: hour
      date_posted:
      - 19/10/2015
      - '2015-10-19'
      location:
      - Riba-roja de Túria, Valencia
      - Riba-roja de Túria
      employment_type:
      - Contrato temporal
      - Jornada completa
  - title: Fisioterapeuta
    company: Residencial La Marjal
    town: Gandia
    date_posted: 18/10/2015
    iso: '2015-10-18'
    ct: Contrato temporal
    jor: Jornada parcial
    text: Centro de mayores precisa cubrir una baja por maternidad en horario de mañanas
    url: /ofertas/1190520/fisioterapeuta/
    labels:
      date_posted:
      - 18/10/2015
      - '2015-10-18'
      location:
      - Gandia, Valencia
      - Gandia
      employment_type:
      - Contrato temporal
      - Jornada parcial
  - title: Comercial canal horeca
    company: Cafés Almirall Roig
    town: Paterna
    date_posted: 17/10/2015
    iso: '2015-10-17'
    ct: Contrato indefinido
    jor: Jornada completa
    salary: Salario a convenir
    text: Buscamos una persona dinámica para gestionar y ampliar la cartera de la zona
    url: /ofertas/1190553/comercial-canal-horeca/
    labels:
      salary: []
      date_posted:
      - 17/10/2015
      - '2015-10-17'
      location:
      - Paterna, Valencia
      - Paterna
      employment_type:
      - Contrato indefinido
      - Jornada completa
  - title: Profesor/a de inglés
    company: Academia Puente Alto
    town: Torrent
    date_posted: 16/10/2015
    iso: '2015-10-16'
    ct: Contrato por obra
    jor: Jornada parcial
    text: Clases a grupos de primaria y secundaria de lunes a jueves por la tarde
    url: /ofertas/1190588/profesor-a-de-ingles/
    labels:
      date_posted:
      - 16/10/2015
      - '2015-10-16'
      location:
      - Torrent, Valencia
      - Torrent
      employment_type:
      - Contrato por obra
      - Jornada parcial
- page: 2
  rows:
  - title: Tornero fresador CNC
    company: Mecanizados Orvay
    town: Almussafes
    date_posted: 16/10/2015
    iso: '2015-10-16'
    ct: Contrato indefinido
    jor: Jornada completa
    salary: 1.400 € - 1.700 € brutos/mes
    text: Imprescindible interpretación de planos y tres años de experiencia
    url: /ofertas/1190625/tornero-fresador-cnc/
    labels:
      salary:
      - min: 1400
        max: 1700
        currency: EUR
        period: month
      date_posted:
      - 16/10/2015
      - '2015-10-16'
      location:
      - Almussafes, Valencia
      - Almussafes
      employment_type:
      - Contrato indefinido
      - Jornada completa
  - title: Dependiente/a campaña de Navidad
    company: Juguetes Tirolina
    town: Alfafar
    date_posted: 15/10/2015
    iso: '2015-10-15'
    ct: Contrato temporal
    jor: Jornada parcial
    text: Atención al cliente, reposición y caja en nuestra tienda del parque comercial
    url: /ofertas/1190664/dependiente-a-campana-de-navidad/
    labels:
      date_posted:
      - 15/10/2015
      - '2015-10-15'
      location:
      - Alfafar, Valencia
      - Alfafar
      employment_type:
      - Contrato temporal
      - Jornada parcial
  - title: Programador PHP
    company: Webaltea
    town: Burjassot
    date_posted: 15/10/2015
    iso: '2015-10-15'
    ct: Contrato indefinido
    jor: Jornada completa
    salary: 20.000 € - 26.000 € brutos/año
    text: Te unirás al equipo que desarrolla tiendas en línea para nuestros clientes
    url: /ofertas/1190705/programador-php/
    labels:
      salary:
      - min: 20000
        max: 26000
        currency: EUR
        period: year
      date_posted:
      - 15/10/2015
      - '2015-10-15'
      location:
      - Burjassot, Valencia
      - Burjassot
      employment_type:
      - Contrato indefinido
      - Jornada completa
  - title: Ayudante de cocina
    company: Arrocería El Palangre
    town: Cullera
    date_posted: 14/10/2015
    iso: '2015-10-14'
    ct: Contrato temporal
    jor: Jornada completa
    text: Preparación de fondos, limpieza de pescado y apoyo durante el servicio
    url: /ofertas/1190737/ayudante-de-cocina/
    labels:
      date_posted:
      - 14/10/2015
      - '2015-10-14'
      location:
      - Cullera, Valencia
      - Cullera
      employment_type:
      - Contrato temporal
      - Jornada completa
