language: es
kind: detail
template: |
  <!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN"><html><head><title>Portal de Cargos del Estado - Aviso de Convocatoria</title></head><body><form id="form1" method="post"><input type="hidden" name="__VIEWSTATE" value="{{'dDwtMTI3OTMz'*60}}"><div id="cabecera"><img src="/gob.png" alt="Dirección del Servicio Estatal"><ul>{% for x in ["Inicio", "Convocatorias", "Cómo postular", "Preguntas frecuentes", "Ingresar"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></div><div id="contenedor"><h1>Ficha de la convocatoria</h1><div class="pestanas">{% for x in ["Descripción", "Requisitos", "Etapas", "Calendario"] %}<a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a> {% endfor %}</div><div class="caja"><span id="lblFichaDatos">{% for k,v in [('Ministerio',mini),('Institución / Entidad',company),('Cargo',title),('Nº de Vacantes',1),('Área de Trabajo','Área para cumplir misión institucional'),('Región',reg),('Ciudad',location),('Tipo de Vacante',employment_type),('Renta Bruta',pay)] if v %}<h3>{{k}}</h3><p>{{v}}</p>{% endfor %}</span></div><div class="caja"><!--[--><h2>Objetivo del cargo</h2><span id="lblObjetivo">{{parts[0]}}</span><h2>Perfil del Cargo</h2><span id="lblPerfil">{{parts[1:]|join}}</span><!--]--></div><div class="caja"><h2>Documentos Requeridos para Postular</h2><ul><li>Copia de Cédula de Identidad</li><li>Certificado que acredite nivel educacional</li><li>CV Formato del Portal</li></ul><h2>Calendarización del Proceso</h2><table><tr><th>Fase</th><th>Fechas</th></tr>{% for f in ['Postulación','Proceso de Evaluación','Finalización del Proceso'] %}<tr><td>{{f}}</td><td>0{{loop.index}}/0{{loop.index+5}}/2016-1{{loop.index}}/0{{loop.index+5}}/2016</td></tr>{% endfor %}</table><h2>Condiciones Generales</h2><p>Las personas que presenten alguna discapacidad deberán informarlo en su postulación, para adoptar las medidas pertinentes.</p><input type="submit" value="Postular"></div></div><div id="pie">Dirección del Servicio Estatal, Avenida Central 115, Santiago. Mesa de ayuda 800 000 270</div></form></body></html>
pages:
- ref: 789148
  title: Analista Programador Java
  company: Instituto de Fomento Costero
  location: Valparaíso
  employment_type: Contrata
  pay: $ 1.684.000
  parts:
  - |
    Instituto de Fomento Costero amplía su equipo de tecnología para un proyecto estable de modernización de sistemas. Trabajarás con metodologías ágiles junto a analistas, diseñadores y personal de calidad, en aplicaciones que utilizan a diario más de doscientas mil personas.<br>
    <br>
  - |
    ¿QUÉ HARÁS?<br>
    - Diseñar y desarrollar microservicios con Spring Boot<br>
    - Escribir pruebas y revisar el código del equipo<br>
    - Analizar incidencias en producción y proponer mejoras<br>
    - Documentar las soluciones técnicas<br>
    <br>
  - |
    ¿QUÉ BUSCAMOS?<br>
    - Al menos tres años de experiencia con Java<br>
    - Conocimientos sólidos de SQL, Git y servicios REST<br>
    - Se valorará Docker y un nivel intermedio de inglés<br>
    <br>
  - |
    SE OFRECE<br>
    - Incorporación inmediata a un equipo consolidado y con buen ambiente<br>
    - Plan de formación inicial y continua a cargo de la organización<br>
    - Posibilidades reales de desarrollo profesional<br>
    - Seguro médico y ayuda para el transporte<br>
    <br>
  - |
    El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.<br>
    <br>
  - |
    En Instituto de Fomento Costero estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!<br>
    <br>
  mini: Ministerio de Economía
  reg: Región de Valparaíso
  labels:
    title:
    - Analista Programador Java
    company:
    - Instituto de Fomento Costero
    location:
    - Valparaíso
    - Valparaíso, Región de Valparaíso
    date_posted: null
    employment_type:
    - Contrata
    salary:
    - min: 1684000
      max: 1684000
- ref: 662122
  title: Auxiliar de almacén y despacho
  company: Hospital San Lázaro del Sur
  location: Temuco
  employment_type: Honorarios
  parts:
  - <p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">Hospital San Lázaro del Sur requiere personal para su centro de distribución. La persona seleccionada se encargará de que cada pedido salga completo y a tiempo, cumpliendo las normas de seguridad y cuidando los productos desde la recepción hasta la entrega al transportista.</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p>
  - <p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><b><u>Tareas principales</u></b></span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Recibir, contar y ubicar la mercancía</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Preparar pedidos con lector de radiofrecuencia</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Participar en los inventarios semanales</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Mantener limpia y ordenada la zona de trabajo</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p>
  - <p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><b><u>Perfil</u></b></span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Estudios secundarios completos</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Un año de experiencia en logística</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Disponibilidad para turnos rotativos, incluidos los sábados</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p>
  - <p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><b><u>Se ofrece</u></b></span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Incorporación inmediata a un equipo consolidado y con buen ambiente</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Plan de formación inicial y continua a cargo de la organización</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Posibilidades reales de desarrollo profesional</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif"><span style="font-family:Symbol">·<span>&nbsp;&nbsp;&nbsp; </span></span>Seguro médico y ayuda para el transporte</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p>
  - <p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">El proceso de selección consta de una entrevista telefónica, una breve prueba práctica y una reunión con la persona responsable del área. Responderemos a todas las candidaturas en un plazo de tres semanas.</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p>
  - <p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">En Hospital San Lázaro del Sur estamos comprometidos con la igualdad de oportunidades y valoramos a cada persona por su capacidad, sin distinción de género, edad u origen. Si crees que encajas, envíanos tu currículum actualizado. ¡Queremos conocerte!</span></span></p><p class="MsoNormal" style="margin:0in 0in 0pt"><span style="font-size:10.0pt"><span style="font-family:Arial,sans-serif">&nbsp;</span></span></p>
  mini: Ministerio de Salud
  reg: Región de La Araucanía
  labels:
    title:
    - Auxiliar de almacén y despacho
    company:
    - Hospital San Lázaro del Sur
    location:
    - Temuco
    - Temuco, Región de La Araucanía
    date_posted: null
    employment_type:
    - Honorarios
    salary: []
