language: es
kind: detail
template: |
  <!DOCTYPE html><html><head><meta charset="utf-8"><title>Trabajo de {{title}} en {{company}} - {{town}} | ChambaTotal México</title><link rel="stylesheet" href="/c/gral.css">
  <meta name="description" content="Consulta la oferta de trabajo de {{title}} en {{town}} y postúlate gratis."><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="shortcut icon" href="/c/favicon.ico"><link rel="stylesheet" href="/c/screen.css"><link rel="stylesheet" media="print" href="/c/print.css"><script src="/c/app.min.js" defer></script></head><body>
  <header class="cab"><div class="cont"><a href="/" class="logo_ct"><img src="/logo.png" alt="ChambaTotal"></a><span class="pais">Bolsa de trabajo en México</span><nav><ul>{% for m in ['Personas','Reclutadores','Empresas','Cursos','Blog','Login','Ingrese su currículum'] %}<li><a href="/m{{loop.index}}/">{{m}}</a></li>{% endfor %}</ul></nav></div></header>
  <form method="post" id="frmPrincipal"><div class="cont"><div class="bx_busca"><input placeholder="Cargo o área profesional"><select>{% for e in ['Todo México','Aguascalientes','Baja California','Chihuahua','Coahuila','Distrito Federal','Guanajuato','Jalisco','Nuevo León','Puebla','Querétaro','Sonora','Veracruz','Yucatán'] %}<option value="{{loop.index}}">{{e}}</option>{% endfor %}</select><input type="submit" value="Buscar empleos"></div>
  <div class="ruta"><ol><li><a href="/">Inicio</a></li><li><a href="/e">Empleos</a></li><li><a href="/e/1">{{state}}</a></li><li><a href="/e/1/2">{{town}}</a></li><li>Oferta de trabajo de {{title}}</li></ol></div>
  <article class="c-8 fl"><section class="bx det_of"><header><h1 class="m0">{{title}}</h1><p class="fc80">{% if pay %}<span>{{pay}}</span> · {% endif %}<span>{{town}}, {{state}}</span> · <span>{{date_posted}}</span></p></header>
  <div class="c-12 bx_i"><div class="lg_emp"><img src="/e/l.jpg" alt=""></div><h2><a href="/empresas/acerca-de-81">{{company}}</a></h2><a href="/evaluaciones">86 evaluaciones</a> <a class="b_seg">Seguir</a></div>
  <div class="c-12 bx_i bWord"><!--[--><ul class="p0 m0"><li><h3>Descripción</h3></li><li>{{body}}</li><li>Fecha de contratación: {{start}}</li><li>Cantidad de vacantes: {{n}}</li><li><h3>Requerimientos</h3></li>{% for r in req %}<li>{{r}}</li>{% endfor %}</ul><!--]--></div>
  <div class="c-12 tc"><a class="b_post" href="/candidato/postular">Postularme</a></div><ul class="acc"><li><a href="#">Imprimir</a></li><li><a href="#">Enviar a un amigo</a></li><li><a href="#">Denunciar empleo</a></li></ul></section>
  <section class="bx"><h2>Ofertas de trabajo similares</h2>{% for a,b,c in [('Ejecutivo de cobranza','Recupera Norte','$7,000.00'),('Asesor de piso','Muebles Arandas','$5,800.00'),('Auxiliar general','Limpieza Integral Oyamel','$4,600.00'),('Promotor de cambaceo','Telecable del Bajío','$6,500.00')] %}<div class="iOf"><h3><a href="/oferta-de-trabajo-{{loop.index}}A9F">{{a}}</a></h3><span>{{b}}</span> - <span>{{state}}</span><p>{{c}} Mensual</p><span class="dOf">Hoy, 0{{loop.index}}:15 a. m.</span></div>{% endfor %}</section></article>
  <aside class="c-4 fr"><section class="bx bx_r"><h2>Resumen del empleo</h2><ul><li><p class="fw_b">{{title}}</p></li><li><h3>Empresa</h3><p><a href="/empresas/acerca-de-81">{{company}}</a></p></li><li><h3>Localización</h3><p><a href="/e/1/2">{{town}}</a>, <a href="/e/1">{{state}}</a></p></li><li><h3>Jornada</h3><p>{{employment_type}}</p></li><li><h3>Tipo de contrato</h3><p>{{contract}}</p></li><li><h3>Salario</h3><p>{{pay or 'A convenir'}}</p></li></ul><a class="b_post" href="/candidato/postular">Postularme</a></section><section class="bx"><h3>Recibe ofertas similares</h3><input placeholder="Tu correo"><button>Crear alerta</button><p>Nunca pagues por un proceso de selección. Ninguna empresa puede pedirte dinero.</p></section></aside></div></form>
  <div class="bx_rel"><h4>Búsquedas relacionadas</h4><ul><li><a href="/bx_rel/221/">Empleos de ventas</a></li><li><a href="/bx_rel/222/">Empleos de almacén</a></li><li><a href="/bx_rel/223/">Empleos de medio tiempo</a></li><li><a href="/bx_rel/224/">Empleos en Guadalajara</a></li><li><a href="/bx_rel/225/">Empleos en Monterrey</a></li><li><a href="/bx_rel/226/">Empleos sin experiencia</a></li></ul></div>
  <footer><div class="cont"><ul>{% for x in ['¿Quiénes somos?','Contacto para personas','Contacto para reclutadores','Aviso legal y privacidad','Preguntas frecuentes','Argentina','Chile','Colombia','Ecuador','Perú','Venezuela'] %}<li><a href="/pie/{{loop.index}}">{{x}}</a></li>{% endfor %}</ul><p>Copyright 2014 - 2017 ChambaTotal</p></div></footer>
  <div class="pop_amigo" role="dialog" style="display:none"><div class="pop_amigo-inner"><h3>Enviar esta oferta a un amigo</h3><p>Los datos que escribas solo se usarán para enviar este mensaje.</p><div class="pop_amigo-row"><label for="pop_amigo0">Tu nombre</label><input id="pop_amigo0" name="f0" type="text"></div><div class="pop_amigo-row"><label for="pop_amigo1">Correo de tu amigo</label><input id="pop_amigo1" name="f1" type="text"></div><div class="pop_amigo-buttons"><button type="button">Enviar</button><button type="button">Cerrar</button></div></div></div></body></html>
pages:
- title: Chofer repartidor - Licencia tipo C
  company: Abarrotera Los Fresnos SA de CV
  town: Zapopan
  state: Jalisco
  pay: $ 8,500.00 (Neto mensual)
  date_posted: Ayer, 04:37 p. m.
  employment_type: Tiempo Completo
  contract: Contrato por tiempo indeterminado
  start: 03/04/2017
  n: 4
  body: "IMPORTANTE EMPRESA MAYORISTA POR EXPANSIÓN SOLICITA:<br>CHOFER REPARTIDOR<br><br>REQUISITOS:<br>*Secundaria terminada (certificado)<br>*Licencia de chofer vigente<br>*Manejo de camioneta de 3.5 toneladas estándar<br>*Conocer la zona metropolitana<br><br>ACTIVIDADES:<br>*Entrega de mercancía a tiendas de acuerdo a la ruta asignada<br>*Carga y descarga de la unidad<br>*Cobro a clientes y liquidación diaria<br>*Revisión de niveles y cuidado del vehículo<br><br>OFRECEMOS:<br>*Sueldo base con pago semanal<br>*Prestaciones de ley desde el primer día<br>*Vales de despensa de $600<br>*Fondo de ahorro y uniformes<br>*Horario de lunes a sábado de 7:00 a 16:00<br><br>DOCUMENTACIÓN:<br>*Acta de nacimiento, CURP y RFC<br>*Identificación oficial y número de seguro social<br>*Comprobante de domicilio no mayor a tres meses<br>*Dos cartas de recomendación laborales membretadas<br><br>Contratación inmediata y directa por la empresa, con oportunidad de crecimiento a supervisor de ruta.<br><br>Interesados postularse por este medio o presentarse con solicitud elaborada y copia de sus documentos de lunes a viernes de 9 a 13 hrs., con la Lic. Marisol Treviño."
  req: ["Educación mínima: Educación secundaria", "Años de experiencia: 1", "Licencias de conducir: C", "Disponibilidad de viajar: No", "Disponibilidad de cambio de residencia: No"]
  labels: {location: ["Zapopan, Jalisco", Zapopan], date_posted: ["Ayer, 04:37 p. m.", Ayer], salary: [{min: 8500, max: 8500, period: month}], employment_type: [Tiempo Completo, Contrato por tiempo indeterminado, "Tiempo Completo, Contrato por tiempo indeterminado"]}
- title: Enfermera industrial
  company: Troquelados Sierra Alta
  town: Apodaca
  state: Nuevo León
  date_posted: 14 marzo
  employment_type: Medio Tiempo
  contract: Contrato por tiempo determinado
  start: 27/03/2017
  n: 1
  body: "Empresa del ramo metalmecánico busca enfermera general para cubrir incapacidad en el servicio médico de planta. Será responsable de brindar primeros auxilios, aplicar exámenes médicos de ingreso y periódicos, llevar el control de expedientes e incapacidades, dar seguimiento a riesgos de trabajo y organizar las campañas de vacunación. Indispensable contar con título y cédula profesional, así como experiencia en industria y conocimiento de las normas de seguridad e higiene. Ofrecemos prestaciones superiores a las de ley, servicio de comedor y transporte. Favor de enviar su currículum actualizado indicando pretensiones económicas."
  req: ["Educación mínima: Educación superior - Licenciatura", "Años de experiencia: 2", "Conocimientos informáticos: Microsoft Excel", "Disponibilidad de viajar: No"]
  labels: {location: ["Apodaca, Nuevo León", Apodaca], salary: [], employment_type: [Medio Tiempo, Contrato por tiempo determinado, "Medio Tiempo, Contrato por tiempo determinado"]}
