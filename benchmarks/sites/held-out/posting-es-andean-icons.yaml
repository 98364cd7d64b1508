language: es
kind: detail
template: |
  <!DOCTYPE html><html lang="es"><head><title>Oferta de empleo {{title}} en {{location}} | tuvacante.com</title></head><body><header class="tv-header"><a href="/co">tuvacante</a><ul>{% for x in ["Ofertas de empleo", "Noticias laborales", "Cursos", "Registrar hoja de vida", "Iniciar sesión", "Soy empresa"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul><form><input placeholder="Cargo o palabra clave"><select>{% for x in ["Ciudad", "Bogotá", "Medellín", "Cali", "Barranquilla", "Pereira"] %}<option value="{{loop.index0}}">{{x}}</option>{% endfor %}</select></form></header><div class="tv-page-container"><div class="container"><a href="/co/ofertas">Volver a resultados</a><div class="tv-offer-data-wrapper"><div class="row"><div class="col-xs-12 col-md-8"><h1 class="tv-mod"><span class="js-titulo">{{title}}</span></h1><div class="row data-column"><div class="col-sm-6"><p><i class="fa fa-usd"></i><span><span>{{pay}}</span></span></p><p><i class="fa fa-map-marker"></i><span>{{location}}</span></p><p><i class="fa fa-calendar"></i><span>Publicado {{date_posted}}</span></p></div><div class="col-sm-6"><p><i class="fa fa-puzzle-piece"></i>Administrativa y Financiera</p><p><i class="fa fa-user"></i>2 Vacantes</p><p><i class="fa fa-clock-o"></i>Vence {{end}}</p></div></div></div><div class="col-md-4"><div class="tv-company"><h2><strong>{{company}}</strong></h2><span>Sector: Comercio al por mayor</span></div>{% for x in ["Aplicar a oferta"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div></div></div><div class="tv-offer-detail"><div class="texto-block"><h2>Descripción general</h2><p><span><!--[-->{{body}}<!--]--></span></p></div><h2>Datos complementarios</h2><div class="row"><div class="col-md-4"><p><i class="fa fa-graduation-cap"></i><span>Técnico</span></p><p><i class="fa fa-briefcase"></i><span>2 años de experiencia</span></p></div><div class="col-md-4"><p><i class="fa fa-file-text"></i><span>{{employment_type}}</span></p><p>ID: 1884{{ref}}</p></div></div><h3>Cargos relacionados</h3>{% for x in ["Asistente", "Auxiliar", "Analista"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><h2>Ofertas similares</h2>{% for t,c in similar %}<div class="result-item"><a href="/co/o/{{loop.index}}">{{t}}</a><span>{{c}}</span><span>$1 a $1,5 millones</span><span>Cali</span><span>Publicado {{loop.index}} Ago 2019</span></div>{% endfor %}</div></div><div class="modal fade"><h4>Tu hoja de vida no cumple con algunos requisitos</h4><p>La empresa definió unos requisitos para esta oferta. Puedes actualizar tu hoja de vida o continuar con la aplicación.</p>{% for x in ["Actualizar", "Continuar"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><footer><p>Vinculado a la red de prestadores del Servicio Público de Empleo.</p><ul>{% for x in ["Términos y condiciones", "Contáctenos", "Preguntas frecuentes"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></body></html>
pages:
- ref: 399226
  title: Auxiliar contable
  company: Comercializadora Altamira S.A.S.
  location: Bogotá
  date_posted: 21 Ago 2019
  employment_type: Contrato Indefinido
  pay: $2 a $2,5 millones
  body: |
    En Comercializadora Altamira S.A.S. llevamos más de veinte años dando servicio a clientes de todo el país. Por crecimiento del área de administración, buscamos una persona ordenada y resolutiva que se incorpore a un equipo de seis profesionales, con dependencia directa de la dirección financiera.<br>
    <br>
    FUNCIONES<br>
    - Registro de facturas de proveedores y clientes<br>
    - Conciliaciones bancarias y seguimiento de cobros<br>
    - Preparación de impuestos y apoyo en los cierres mensuales<br>
    - Archivo de documentación y atención a auditorías<br>
    <br>
    REQUISITOS<br>
    - Formación en administración o contabilidad<br>
    - Experiencia mínima de dos años en un puesto similar<br>
    - Manejo avanzado de Excel y de algún ERP<br>
    <br>
    SE OFRECE<br>
    - Incorporación inmediata a un equipo consolidado y con buen ambiente<br>
    - Plan de formación inicial y continua a cargo de la organización<br>
    - Posibilidades reales de desarrollo profesional<br>
    - Seguro médico y ayuda para el transporte<br>
    <br>
    El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.<br>
    <br>
    En Comercializadora Altamira S.A.S. estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!<br>
    <br>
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
  end: 20 Sep 2019
  labels:
    title:
    - Auxiliar contable
    company:
    - Comercializadora Altamira S.A.S.
    location:
    - Bogotá
    date_posted:
    - 21 Ago 2019
    employment_type:
    - Contrato Indefinido
    - Indefinido
    salary:
    - min: 2000000
      max: 2500000
- ref: 149122
  title: Auxiliar de almacén y despacho
  company: Empresa confidencial
  location: Medellín y alrededores
  date_posted: 14 Ago 2019
  employment_type: Contrato Por obra o labor
  pay: Salario a convenir
  body: |+
    Importante compañía requiere personal para su centro de distribución. La persona seleccionada se encargará de que cada pedido salga completo y a tiempo, cumpliendo las normas de seguridad y cuidando los productos desde la recepción hasta la entrega al transportista.

    Tareas principales
    - Recibir, contar y ubicar la mercancía
    - Preparar pedidos con lector de radiofrecuencia
    - Participar en los inventarios semanales
    - Mantener limpia y ordenada la zona de trabajo

    Perfil
    - Estudios secundarios completos
    - Un año de experiencia en logística
    - Disponibilidad para turnos rotativos, incluidos los sábados

    Se ofrece
    - Incorporación inmediata a un equipo consolidado y con buen ambiente
    - Plan de formación inicial y continua a cargo de la organización
    - Posibilidades reales de desarrollo profesional
    - Seguro médico y ayuda para el transporte

    El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.

    En Importante compañía estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!

  similar:
  - - Técnico de soporte
    - Redvia Sistemas
  - - Jefe de tienda
    - Modas Arlanza
  - - Asesor comercial
    - Seguros Brial
  - - Analista de datos
    - Grupo Tesela
  end: 13 Sep 2019
  labels:
    title:
    - Auxiliar de almacén y despacho
    company: null
    location:
    - Medellín y alrededores
    - Medellín
    date_posted:
    - 14 Ago 2019
    employment_type:
    - Contrato Por obra o labor
    - Por obra o labor
    salary: []
