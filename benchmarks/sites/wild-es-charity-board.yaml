language: es
kind: detail
template: |
  {% set p = 'ctl00_Cuerpo_' %}<!DOCTYPE html><html xmlns="http://www.w3.org/1999/xhtml"><head><meta charset="utf-8"><title>
  Echaunamano.org - Empleo en ONG - {{title}}</title><meta name="keywords" content="voluntariado, empleo, ONG, tercer sector"></head><body><form name="aspnetForm" method="post" id="aspnetForm"><input type="hidden" name="__VIEWSTATE" value="{{'dDwtMTQ4O'*40}}"><div id="pagina"><div id="cabecera"><h1><a href="/">Echaunamano.org</a></h1><div class="acceso"><label>Email</label><input><label>Contraseña</label><input type="password"><a href="/r">Regístrate</a></div><ul id="menu">{% for m in ['Voluntariado','Empleo','Voluntariado internacional','Formación','Noticias','Área ONG'] %}<li><a href="/s{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></div><div id="miga">Estás en: <a href="/">Inicio</a> » <a href="/e">Empleo</a> » Detalle de la oferta</div><div id="contenido"><div class="col_izq"><h2 class="seccion">Oferta de empleo</h2><div class="ficha"><h2><span id="{{p}}lbl1">{{title}}</span></h2><p class="ong">Publicada por <a id="{{p}}hl2" href="/ong/ficha?id=88">{{company}}</a></p><div class="datos"><ul>{% for a,b in [('País','España'),('Provincia',prov),('Población',town),('Fecha de publicación',date_posted),('Fecha de inicio',start),('Fecha límite de inscripción',end),('Nº de vacantes','1')] if b %}<li><strong>{{a}}:</strong> <span id="{{p}}lblD{{loop.index}}">{{b}}</span></li>{% endfor %}</ul></div><!--[--><h3>Descripción del puesto</h3><div class="bloque"><span id="{{p}}lbl7">{{body}}</span></div><h3>Perfil requerido</h3><div class="bloque"><span id="{{p}}lbl8">{{req}}</span></div><!--]--><h3>Condiciones</h3><table class="cond">{% for a,b in cond %}<tr><td class="et">{{a}}</td><td>{{b}}</td></tr>{% endfor %}</table><input type="submit" value="Me interesa"><p><a href="#">Enviar a un amigo</a> | <a href="#">Imprimir</a> | <a href="/e">Volver al listado</a></p></div></div><div class="col_der"><div class="caja"><h3>Sobre la ONG</h3><p>{{company}}</p><p>Año de constitución: 1994<br>Sede: Madrid<br>Personas voluntarias: 230</p></div><div class="caja"><h3>Últimas ofertas</h3><ul>{% for x in ['Captador/a de socios (Bilbao)','Psicólogo/a infantil (Valencia)','Logista en terreno (Níger)','Monitor/a de ocio (Toledo)'] %}<li><a href="/oferta/detalle?id={{loop.index}}">{{x}}</a></li>{% endfor %}</ul></div><div class="caja"><h3>Colabora</h3><p>Con 5 € al mes nos ayudas a mantener este portal.</p></div></div></div><div id="pie">Un proyecto de Fundación Tejer Redes · <a href="/l">Aviso legal</a> · <a href="/a">Accesibilidad</a></div></div></form></body></html>
pages:
- title: Educador/a social para piso de acogida
  company: Asociación Puerta Abierta del Sur
  prov: Sevilla
  town: Dos Hermanas
  date_posted: 06/05/2014
  start: 02/06/2014
  end: 20/05/2014
  cond: [[Tipo de contrato, Obra o servicio], [Jornada, Completa], [Duración, De 1 a 2 años], [Salario, Entre 12.000 y 18.000 € bruto/anual]]
  body: '<p class="MsoNormal"><span style="font-family:Calibri">La persona seleccionada se integrará en el equipo educativo de un recurso residencial para ocho jóvenes extutelados.<o:p></o:p></span></p><p class="MsoListParagraph"><span style="font-family:Symbol">·&nbsp;&nbsp;</span><span>Elaborar y seguir los proyectos educativos individuales.</span></p><p class="MsoListParagraph"><span style="font-family:Symbol">·&nbsp;&nbsp;</span><span>Acompañar en gestiones sanitarias, formativas y de documentación.</span></p><p class="MsoListParagraph"><span style="font-family:Symbol">·&nbsp;&nbsp;</span><span>Coordinarse con los servicios sociales comunitarios.</span></p>'
  req: Diplomatura en Educación Social. Dos años de experiencia con menores en protección. Se valorará francés o árabe y haber realizado voluntariado.
  labels: {location: [Dos Hermanas, Sevilla, "Dos Hermanas, Sevilla", "Dos Hermanas, Sevilla, España"], salary: [{min: 12000, max: 18000, period: year}], employment_type: [Completa, Obra o servicio]}
- title: Técnico/a de proyectos de cooperación
  company: Fundación Agua y Semilla
  prov: Madrid
  date_posted: 28/04/2014
  end: 15/05/2014
  cond: [[Tipo de contrato, Indefinido], [Jornada, Parcial], [Salario, A convenir]]
  body: "Bajo la supervisión de la directora de programas se ocupará de:<br>1. Formular propuestas para convocatorias públicas y privadas.<br>2. Realizar el seguimiento técnico y económico de los proyectos en Bolivia y Guatemala.<br>3. Redactar los informes intermedios y finales.<br>4. Viajar a terreno una o dos veces al año."
  req: "- Titulación superior y posgrado en cooperación.<br>- Dominio del enfoque de marco lógico.<br>- Tres años en un puesto similar.<br><br>Solo se contactará con las personas preseleccionadas."
  labels: {location: [Madrid, "Madrid, España"], salary: [], employment_type: [Parcial, Indefinido]}
