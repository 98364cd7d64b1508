language: es
kind: detail
template: |
  {% macro w(n) %}{% for i in range(n) %}<div class="sc-kQz{{n}}x{{i}} bHf{{i}}Yt">{% endfor %}{{caller()}}{{'</div>'*n}}{% endmacro %}<!DOCTYPE html><html lang="es"><head><title>{{title}} en {{company}} - Empleos | Laburando</title></head><body><noscript>Necesitás habilitar JavaScript para usar esta aplicación.</noscript><div id="root">{% call w(3) %}<a href="/"><img alt="Laburando" src="/l.svg"></a><input placeholder="Puesto, empresa o palabra clave">{% for x in ["Buscar empresas", "Jóvenes profesionales", "Puestos ejecutivos", "Crear cuenta", "Ingresar"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}{% endcall %}{% call w(5) %}<div id="header-component"><h1 class="sc-fTq dLmA">{{title}}</h1><a href="/perfiles/empresa_{{ref}}.html"><div><span>{{company}}</span></div></a>{% for x in ["Seguir empresa"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><div id="ficha">{% call w(2) %}<div><i name="icon-light-clock"></i><h2 class="sc-iUw gKq">Publicado {{date_posted}}</h2></div><div><i name="icon-light-pin"></i><a href="/empleos-zona"><h2 class="sc-iUw gKq">{{location}}</h2></a></div>{% endcall %}{% call w(2) %}<h3>Descripción del puesto</h3><div class="sc-pRt eWz"><p><!--[-->{{body}}<!--]--></p></div>{% if ben %}<h3>Beneficios</h3><ul><li><p>Comedor en planta</p></li><li><p>Descuentos en gimnasios</p></li></ul>{% endif %}{% endcall %}{% call w(2) %}{% for l in [[mode,area],[employment_type,'Semi Sr'],['1 vacante disponible']] %}<ul>{% for v in l %}<li><i class="sc-ic"></i><p class="sc-hGb">{{v}}</p></li>{% endfor %}</ul>{% endfor %}{% endcall %}</div>{% call w(2) %}<form><label>Sueldo pretendido (bruto)</label><input placeholder="$">{% for x in ["Postularme"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</form><p>El contenido de este aviso es de propiedad del anunciante. Los requisitos de la posición son definidos y administrados por el anunciante sin que Laburando sea responsable por ello.</p>{% endcall %}{% endcall %}{% call w(3) %}<h2>Empleos relacionados</h2>{% for t,c in similar %}<a href="/empleos/{{loop.index}}.html">{% call w(2) %}<h3>Publicado hace {{loop.index+5}} días</h3><h2>{{t}}</h2><h3>{{c}}</h3><p>Nos encontramos en la búsqueda de un perfil proactivo para sumarse a nuestro equipo, con experiencia comprobable y ganas de crecer...</p><h3>Rosario, Santa Fe</h3><h3>Presencial</h3>{% endcall %}</a>{% endfor %}{% endcall %}{% call w(2) %}{% for x in ["Términos y condiciones", "Política de privacidad", "Preguntas frecuentes", "Ofertas de empleo"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}{% endcall %}</div></body></html>
pages:
- ref: 162563
  title: Auxiliar de almacén y despacho
  company: Frigorífico Las Acacias
  location: Pilar, Buenos Aires, Argentina
  date_posted: hace 2 días
  employment_type: Full-time, Indeterminado
  body: <p>Frigorífico Las Acacias requiere personal para su centro de distribución. La persona seleccionada se encargará de que cada pedido salga completo y a tiempo, cumpliendo las normas de seguridad y cuidando los productos desde la recepción hasta la entrega al transportista.</p><p><strong>Tareas principales</strong></p><ul><li>Recibir, contar y ubicar la mercancía</li><li>Preparar pedidos con lector de radiofrecuencia</li><li>Participar en los inventarios semanales</li><li>Mantener limpia y ordenada la zona de trabajo</li></ul><p><strong>Perfil</strong></p><ul><li>Estudios secundarios completos</li><li>Un año de experiencia en logística</li><li>Disponibilidad para turnos rotativos, incluidos los sábados</li></ul><p><strong>Se ofrece</strong></p><ul><li>Incorporación inmediata a un equipo consolidado y con buen ambiente</li><li>Plan de formación inicial y continua a cargo de la organización</li><li>Posibilidades reales de desarrollo profesional</li><li>Seguro médico y ayuda para el transporte</li></ul><p>El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.</p><p>En Frigorífico Las Acacias estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!</p>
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
  mode: Presencial
  area: Almacén / Depósito
  ben: 1
  labels:
    title:
    - Auxiliar de almacén y despacho
    company:
    - Frigorífico Las Acacias
    location:
    - Pilar, Buenos Aires, Argentina
    - Pilar, Buenos Aires
    date_posted:
    - hace 2 días
    employment_type:
    - Full-time, Indeterminado
    - Full-time
    salary: []
- ref: 729272
  title: Analista de Cuentas a Pagar
  company: Estudio Barrenechea
  location: Capital Federal, Buenos Aires, Argentina
  date_posted: ayer
  employment_type: Part-time, Temporario
  body: <p>En Estudio Barrenechea llevamos más de veinte años dando servicio a clientes de todo el país. Por crecimiento del área de administración, buscamos una persona ordenada y resolutiva que se incorpore a un equipo de seis profesionales, con dependencia directa de la dirección financiera.</p><p>Funciones</p><p>* Registro de facturas de proveedores y clientes</p><p>* Conciliaciones bancarias y seguimiento de cobros</p><p>* Preparación de impuestos y apoyo en los cierres mensuales</p><p>* Archivo de documentación y atención a auditorías</p><p>Requisitos</p><p>* Formación en administración o contabilidad</p><p>* Experiencia mínima de dos años en un puesto similar</p><p>* Manejo avanzado de Excel y de algún ERP</p><p>Se ofrece</p><p>* Incorporación inmediata a un equipo consolidado y con buen ambiente</p><p>* Plan de formación inicial y continua a cargo de la organización</p><p>* Posibilidades reales de desarrollo profesional</p><p>* Seguro médico y ayuda para el transporte</p><p>El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.</p><p>En Estudio Barrenechea estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!</p>
  similar:
  - - Técnico de soporte
    - Redvia Sistemas
  - - Jefe de tienda
    - Modas Arlanza
  - - Asesor comercial
    - Seguros Brial
  - - Analista de datos
    - Grupo Tesela
  mode: Híbrido
  area: Contabilidad
  labels:
    title:
    - Analista de Cuentas a Pagar
    company:
    - Estudio Barrenechea
    location:
    - Capital Federal, Buenos Aires, Argentina
    - Capital Federal, Buenos Aires
    date_posted:
    - ayer
    employment_type:
    - Part-time, Temporario
    - Part-time
    salary: []
