language: es
kind: detail
template: |
  <!DOCTYPE html>
  <html lang="es"><head><meta charset="utf-8"><title>Oferta de empleo: {{title|e}} | Sumamanos.org</title><meta property="og:site_name" content="Sumamanos"><link rel="stylesheet" href="/assets/site.css"><script src="/assets/site.js"></script></head>
  <body class="node-type-oferta"><div id="page"><header><ul>{% for m in ['Voluntariado', 'Empleo', 'Donaciones', 'Directorio de ONG', 'Blog', 'Entra', 'Regístrate'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><form><input placeholder="¿Qué buscas?"><select>{% for m in ['Provincia', 'A Coruña', 'Barcelona', 'Bizkaia', 'Madrid', 'Málaga', 'Sevilla', 'Valencia', 'Zaragoza'] %}<option value="{{loop.index}}">{{m}}</option>{% endfor %}</select></form></header><div class="container"><div class="breadcrumb">{% for m in ['Inicio', 'Empleo en ONG', 'Administración y finanzas'] %}<a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a> {% endfor %}</div><div class="row"><div class="col-md-8"><div class="region-content"><h1 class="page-header">{{title|e}}</h1><p class="entidad">Por <a href="/ong/41">{{company|e}}</a></p><div class="contador"><b>47</b> personas inscritas</div><div class="field field-name-body"><div class="field-label">Descripción:</div><div class="field-items"><div class="field-item even"><!--[-->{{body}}<!--]--></div></div></div><h2>Competencias</h2><ul>{% for m in ['Organización y planificación', 'Fiabilidad técnica y personal', 'Trabajo en equipo'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul><h2>Detalles de la oferta</h2>{% for a,b in [('Nivel','Empleado'),('Tipo contrato',employment_type),('Duración',extra),('Salario',pay),('Estudios mínimos','Ciclo formativo de grado superior'),('Fecha de inicio','01/06/2022'),('Nº de vacantes','1')] if b %}<div class="field field-label-inline"><div class="field-label">{{a}}:&nbsp;</div><div class="field-items"><div class="field-item">{{b}}</div></div></div>{% endfor %}</div></div><aside class="col-md-4"><div class="caja"><p><i class="ico-pin"></i>{{location|e}}</p><p>Publicada el {{date_posted|e}}</p><p>Inscripción hasta el 25/05/2022</p><a class="btn" href="/login">Inscríbete</a></div><h3>Otras ofertas que te pueden interesar</h3>{% for r in [['Captador/a de socios', 'Madrid'], ['Psicólogo/a', 'Cádiz'], ['Técnico/a de empleo', 'Murcia']] %}<div class="views-row"><a href="/oferta/{{loop.index}}">{{r[0]}}</a><span>{{r[1]}}</span></div>{% endfor %}</aside></div></div><footer><ul>{% for m in ['Quiénes somos', 'Transparencia', 'Aviso legal', 'Contacto'] %}<li><a href="/{{m|lower|replace(" ","-")|urlencode}}/">{{m}}</a></li>{% endfor %}</ul>Fundación Sumamanos</footer></div></body></html>
pages:
- title: Técnico/a de administración y subvenciones
  company: Fundación Puente Claro
  location: Madrid, España
  date_posted: 04/05/2022
  employment_type: Jornada completa
  pay: Entre 18.001 y 24.000 € bruto/anual
  extra: 1 a 2 años
  labels:
    location:
    - Madrid, España
    - Madrid
    salary:
    - min: 18001
      max: 24000
      period: year
  body: |-
    <p>En Fundación Puente Claro llevamos más de veinte años dando servicio a nuestra comunidad y seguimos creciendo. Queremos incorporar a una persona para el puesto de Técnico/a de administración y subvenciones, que se integrará en un equipo de siete profesionales.</p><p>Dependiendo de la dirección financiera, se ocupará de que la gestión diaria sea ágil y rigurosa, y será el contacto habitual de proveedores, entidades bancarias y auditores.</p>
    <p><strong>Funciones</strong></p><ul><li>Registro y revisión de facturas emitidas y recibidas</li><li>Conciliaciones bancarias y seguimiento de cobros y pagos</li><li>Preparación de los cierres mensuales y apoyo en la liquidación de impuestos</li><li>Archivo de contratos y justificación documental de proyectos</li><li>Atención telefónica y por correo electrónico</li></ul>
    <p><strong>Requisitos</strong></p><ul><li>Formación en administración, contabilidad o similar</li><li>Experiencia mínima de dos años en un puesto equivalente</li><li>Dominio de Excel y de algún programa de gestión</li><li>Capacidad de organización, discreción y atención al detalle</li><li>Se valorará un nivel intermedio de inglés</li></ul>
    <p><strong>Se ofrece</strong></p><ul><li>Incorporación inmediata, con un plan de acogida de cuatro semanas</li><li>Horario de entrada flexible y jornada intensiva en verano</li><li>Formación continua a cargo de la entidad</li></ul><p>El proceso consta de una entrevista telefónica, una prueba práctica y una reunión con el equipo. Las personas interesadas deben enviar su currículum actualizado y una breve carta de motivación, indicando su disponibilidad.</p><p>Fundación Puente Claro mantiene un compromiso firme con la igualdad de oportunidades y valora todas las candidaturas con criterios objetivos, sin distinción de género, edad, origen o discapacidad.</p>
- title: Auxiliar contable
  company: Asociación Alborea
  location: Sevilla, España
  date_posted: 28/04/2022
  employment_type: Media jornada
  labels:
    location:
    - Sevilla, España
    - Sevilla
    salary: []
  body: |-
    En Asociación Alborea llevamos más de veinte años dando servicio a nuestra comunidad y seguimos creciendo. Queremos incorporar a una persona para el puesto de Auxiliar contable, que se integrará en un equipo de siete profesionales.<br><br>Dependiendo de la dirección financiera, se ocupará de que la gestión diaria sea ágil y rigurosa, y será el contacto habitual de proveedores, entidades bancarias y auditores.<br><br>
    Funciones<br>- Registro y revisión de facturas emitidas y recibidas<br>- Conciliaciones bancarias y seguimiento de cobros y pagos<br>- Preparación de los cierres mensuales y apoyo en la liquidación de impuestos<br>- Archivo de contratos y justificación documental de proyectos<br>- Atención telefónica y por correo electrónico<br><br>
    Requisitos<br>- Formación en administración, contabilidad o similar<br>- Experiencia mínima de dos años en un puesto equivalente<br>- Dominio de Excel y de algún programa de gestión<br>- Capacidad de organización, discreción y atención al detalle<br>- Se valorará un nivel intermedio de inglés<br><br>
    Se ofrece<br>- Incorporación inmediata, con un plan de acogida de cuatro semanas<br>- Horario de entrada flexible y jornada intensiva en verano<br>- Formación continua a cargo de la entidad<br><br>El proceso consta de una entrevista telefónica, una prueba práctica y una reunión con el equipo. Las personas interesadas deben enviar su currículum actualizado y una breve carta de motivación, indicando su disponibilidad.<br><br>Asociación Alborea mantiene un compromiso firme con la igualdad de oportunidades y valora todas las candidaturas con criterios objetivos, sin distinción de género, edad, origen o discapacidad.<br><br>
