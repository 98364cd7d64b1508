language: es
kind: detail
template: |
  <!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
  <html><head><meta http-equiv="Content-Type" content="text/html; charset=utf-8">
  <title>Bolsa de trabajo TrabajoSur México - Empleos - {{ title }}</title>
  <meta name="keywords" content="empleo, bolsa de trabajo, vacantes, curriculum, México"><link rel="stylesheet" href="/estilos.css">
  <script language="JavaScript">function ventana(u){window.open(u,'amigo','width=420,height=380');}</script></head>
  <body bgcolor="#FFFFFF" topmargin="0"><center>
  <table width="770" border="0" cellpadding="0" cellspacing="0"><tr><td width="230"><a href="/"><img src="/img/logo.gif" alt="TrabajoSur" border="0"></a></td><td align="right"><font face="Verdana" size="1">{{ hoy }} | Hoy tenemos <b>18,402</b> ofertas</font></td></tr>
  <tr bgcolor="#666699"><td colspan="2" class="mn"><a href="/">Portada</a> | <a href="/bt-ofrlistado.htm">Ofertas de empleo</a> | <a href="/cv.htm">Ingrese su currículum</a> | <a href="/emp.htm">Empresas</a> | <a href="/cursos.htm">Cursos</a> | <a href="/ayuda.htm">Ayuda</a></td></tr></table>
  <table width="770" border="0" cellpadding="4"><tr><td width="160" valign="top" bgcolor="#EEEEEE">
  <form action="/entrar.cgi" method="post"><font face="Verdana" size="1"><b>Acceso candidatos</b><br>Usuario:<br><input name="u" size="14"><br>Contraseña:<br><input type="password" name="c" size="14"><br><input type="submit" value="Entrar"><br><a href="/olvido.htm">¿Olvidó su clave?</a></font></form>
  <font face="Verdana" size="1"><b>Empleos por estado</b><br>{% for e in ['Aguascalientes','Baja California','Coahuila','Distrito Federal','Guanajuato','Hidalgo','Jalisco','Nuevo León','Puebla','Querétaro','Veracruz','Yucatán'] %}&raquo; <a href="/bt-est-{{ loop.index }}.htm">{{ e }}</a><br>{% endfor %}</font></td>
  <td valign="top"><font face="Verdana" size="1"><a href="/">Portada</a> &gt; <a href="/bt-ofrlistado.htm">Ofertas</a> &gt; Detalle de la oferta</font><br><br>
  <table width="100%" border="0" cellpadding="3" cellspacing="1">
  <tr><td colspan="2" bgcolor="#CCCCDD"><font face="Arial" size="4" color="#333366"><b>{{ title }}</b></font></td></tr>
  <tr><td colspan="2"><p align="justify"><font face="Arial" size="2"><!--[-->{{ body }}<!--]--></font></p></td></tr>
  {% for k, v in facts %}<tr><td width="130" bgcolor="#EEEEEE" align="right"><font face="Arial" size="2"><b>{{ k }}:</b></font></td><td><font face="Arial" size="2">{{ v }}</font></td></tr>
  {% endfor %}<tr><td colspan="2" align="center"><a href="/postular.cgi?o=77120"><img src="/img/enviarcv.gif" alt="Enviar currículum" border="0"></a><br><font face="Verdana" size="1"><a href="javascript:ventana('/amigo.cgi')">Enviar a un amigo</a> - <a href="javascript:print()">Imprimir</a> - <a href="/abuso.cgi">Reportar esta oferta</a></font></td></tr></table>
  <hr size="1"><font face="Verdana" size="1" color="#990000"><b>Aviso:</b> ninguna empresa debe solicitarle dinero para participar en un proceso de selección. TrabajoSur no se hace responsable del contenido de los anuncios, que es facilitado por los anunciantes.</font><br><br>
  <table width="100%" cellpadding="2"><tr bgcolor="#CCCCDD"><td colspan="3"><font face="Arial" size="2"><b>Otras ofertas que le pueden interesar</b></font></td></tr>
  {% for a, b, c in [('Chofer repartidor $5,200 mensuales','León','14 de marzo'),('Auxiliar de almacén','Silao','14 de marzo'),('Cajera medio tiempo','Pachuca','11 de marzo'),('Supervisor de calidad','Celaya','9 de marzo')] %}<tr><td><font size="2"><a href="/bt-ofrd-{{ 5510 + loop.index }}.htm">{{ a }}</a></font></td><td><font size="2">{{ b }}</font></td><td><font size="1">{{ c }}</font></td></tr>{% endfor %}</table>
  </td></tr></table><font face="Verdana" size="1">&copy; 2001-2011 trabajosur.example | <a href="/legal.htm">Aviso legal</a> | <a href="/contacto.htm">Contacto</a> | Otros países: <a href="//co.trabajosur.example">Colombia</a> <a href="//pe.trabajosur.example">Perú</a> <a href="//cl.trabajosur.example">Chile</a></font></center></body></html>
pages:
- title: SOLDADOR PAILERO (MICROALAMBRE)
  company: Remolques Arizmendi
  hoy: Martes, 15 de marzo de 2011
  body: >-
    EMPRESA DEDICADA A LA FABRICACION DE REMOLQUES Y TOLVAS SOLICITA POR EXPANSION PERSONAL PARA SU PLANTA.<br><br>REQUISITOS:<br>- SECUNDARIA TERMINADA<br>- EXPERIENCIA MINIMA DE 2 AÑOS EN SOLDADURA DE MICROALAMBRE Y ELECTRODO 7018<br>- INTERPRETACION DE PLANOS, TRAZO Y CORTE CON OXIACETILENO<br>- DISPONIBILIDAD PARA ROLAR TURNOS<br><br>OFRECEMOS:<br>- PRESTACIONES DE LEY DESDE EL PRIMER DIA<br>- BONO DE PUNTUALIDAD DE $300<br>- TRANSPORTE Y COMEDOR SUBSIDIADO<br><br>INTERESADOS PRESENTARSE CON SOLICITUD ELABORADA, COPIA DE IFE Y DOS CARTAS DE RECOMENDACION DE LUNES A VIERNES DE 9 A 13 HRS. SE APLICARA PRUEBA PRACTICA EL MISMO DIA, TRAER CALZADO DE SEGURIDAD.
  facts: [[Fecha, 10 de marzo de 2011], [Localidad, Apaseo el Grande], [Estado, Guanajuato], [Salario, "$7,000 a $8,500 MXN mensuales"], [Comienzo, Inmediato], [Duración, Indefinida], [Tipo de trabajo, Tiempo Completo], [Solicitudes, En persona], [Empresa, Remolques Arizmendi], [Contacto, Lic. Noemí Barrón]]
  labels:
    location: [Apaseo el Grande, "Apaseo el Grande, Guanajuato"]
    date_posted: [10 de marzo de 2011, "2011-03-10"]
    salary: [{min: 7000, max: 8500, currency: MXN, period: month}]
    employment_type: [Tiempo Completo]
- title: Maestra de inglés para preescolar
  company: Colegio Los Ahuehuetes
  hoy: Miércoles, 16 de marzo de 2011
  body: >-
    Institución educativa con 22 años de trayectoria busca docente para cubrir incapacidad por maternidad en los grupos de segundo y tercero de kínder. Las funciones son elaborar la planeación semanal, impartir clase a grupos de 18 niños, preparar el festival de fin de cursos y atender juntas con padres de familia. Se requiere licenciatura en educación o teacher's diploma, 550 puntos TOEFL comprobables y un año frente a grupo.<br>El horario es de 8:00 a 12:30. Buscamos a una persona paciente, creativa y puntual, que de preferencia viva cerca de la zona. Favor de enviar currículum por este medio indicando sus pretensiones económicas; las candidatas seleccionadas presentarán una clase muestra.
  facts: [[Fecha, 15 de marzo de 2011], [Localidad, Tepeji del Río], [Estado, Hidalgo], [Salario, A convenir], [Comienzo, 4 de abril de 2011], [Tipo de trabajo, "Medio Tiempo, Temporal"], [Empresa, Colegio Los Ahuehuetes], [Contacto, Dirección académica], [Teléfono, No disponible]]
  labels:
    location: [Tepeji del Río, "Tepeji del Río, Hidalgo"]
    date_posted: [15 de marzo de 2011, "2011-03-15"]
    salary: []
    employment_type: ["Medio Tiempo, Temporal", Medio Tiempo, Temporal]
