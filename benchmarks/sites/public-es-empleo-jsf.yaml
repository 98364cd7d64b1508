language: es
kind: detail
template: |
  <!DOCTYPE html>
  <html xmlns="http://www.w3.org/1999/xhtml" lang="es"><head id="j_idt2"><meta charset="UTF-8" /><link type="text/css" rel="stylesheet" href="/ofertas/javax.faces.resource/theme.css.xhtml?ln=primefaces-aristo" /><title>Servicio de Empleo de Valdeduero - Detalle de la oferta</title></head>
  <body><div id="cabecera"><img src="/ofertas/img/logo.png" alt="Servicio de Empleo de Valdeduero" /><img src="/ofertas/img/fse.png" alt="Fondo Social Europeo" /><span class="hoy">Martes, 21 de marzo de 2017</span><a href="/mapa">Mapa web</a> | <a href="/accesibilidad">Accesibilidad</a> | <a href="/acceso">Acceso con certificado</a></div>
  <form id="j_idt14" name="j_idt14" method="post" action="/ofertas/detalle.xhtml"><div class="ui-menu ui-menubar ui-widget" role="menubar"><ul class="ui-menu-list">{% for m in ["Inicio","Busco empleo","Renovar mi demanda","Cita previa","Cursos de formación","Garantía Juvenil","Empresas","Autónomos","Ayudas y subvenciones","Red de oficinas","Estadísticas"] %}<li class="ui-menuitem"><a class="ui-menuitem-link" href="#" onclick="PrimeFaces.ab({s:'j_idt14:j_idt{{ 15 + loop.index }}'});return false;"><span class="ui-menuitem-text">{{ m }}</span></a></li>{% endfor %}</ul></div></form>
  <div id="migas">Está en: <a href="/">Inicio</a> &gt; <a href="/ofertas/buscar.xhtml">Ofertas en difusión</a> &gt; Detalle</div>
  <div id="contenido"><h1>Detalle de la oferta</h1><form id="frm" name="frm" method="post" action="/ofertas/detalle.xhtml">
  <div id="frm:j_idt41" class="ui-panel ui-widget ui-widget-content"><div class="ui-panel-titlebar ui-widget-header"><span class="ui-panel-title">Oferta n.º {{ ref }}</span></div><div class="ui-panel-content">
  <table id="frm:j_idt43" class="ui-panelgrid" role="grid"><tbody>
  <tr><td role="gridcell"><label class="ui-outputlabel">Puesto ofertado:</label></td><td role="gridcell" colspan="3"><span class="negrita">{{ title }}</span></td></tr>
  <tr><td><label class="ui-outputlabel">Fecha de publicación:</label></td><td>{{ date_posted }}</td><td><label class="ui-outputlabel">Fin de difusión:</label></td><td>{{ end }}</td></tr>
  <tr><td><label class="ui-outputlabel">Localidad del puesto:</label></td><td>{{ location }}</td><td><label class="ui-outputlabel">N.º de puestos:</label></td><td>{{ n }}</td></tr>
  {% if company %}<tr><td><label class="ui-outputlabel">Entidad ofertante:</label></td><td colspan="3">{{ company }}</td></tr>{% endif %}</tbody></table>
  <fieldset id="frm:j_idt60" class="ui-fieldset ui-widget"><legend class="ui-fieldset-legend">Condiciones</legend><div class="ui-fieldset-content"><table><tbody><tr><td><label class="ui-outputlabel">Tipo de contrato:</label></td><td>{{ employment_type }}</td></tr><tr><td><label class="ui-outputlabel">Jornada:</label></td><td>{{ hours }}</td></tr><tr><td><label class="ui-outputlabel">Salario:</label></td><td>{{ pay }}</td></tr>{% if start %}<tr><td><label class="ui-outputlabel">Fecha de incorporación:</label></td><td>{{ start }}</td></tr>{% endif %}</tbody></table></div></fieldset>
  <!--[--><fieldset id="frm:j_idt72" class="ui-fieldset ui-widget"><legend class="ui-fieldset-legend">Funciones</legend><div class="ui-fieldset-content"><span style="white-space:pre-line">{{ body }}</span></div></fieldset>
  <fieldset id="frm:j_idt76" class="ui-fieldset ui-widget"><legend class="ui-fieldset-legend">Requisitos</legend><div class="ui-fieldset-content"><span style="white-space:pre-line">{{ req }}</span></div></fieldset><!--]-->
  <button id="frm:j_idt82" type="submit" class="ui-button"><span class="ui-button-text">Inscribirme</span></button><button type="submit" class="ui-button"><span class="ui-button-text">Volver</span></button></div></div>
  <div id="frm:dlg" class="ui-dialog ui-overlay-hidden" aria-hidden="true"><span class="ui-dialog-title">Aviso</span><div class="ui-dialog-content">Su sesión está a punto de caducar. Para inscribirse en una oferta debe figurar de alta como demandante de empleo y tener actualizados sus datos de contacto.</div></div><input type="hidden" name="javax.faces.ViewState" value="-4410298817:7730021" /></form></div>
  <div id="pie">Servicio de Empleo de Valdeduero · Avda. de los Tilos, 14 · 47999 Castrolmedo · <a href="/aviso">Aviso legal</a> · Versión 3.8.2 (14/02/2017)</div></body></html>
pages:
- ref: 08/2017/1843
  title: AYUDANTE DE QUESERÍA
  company: LÁCTEOS EL TOMILLAR, S.L.
  date_posted: 16/03/2017
  end: 31/03/2017
  start: 10/04/2017
  location: VILLAR DE LAS ERAS (ZAMORA)
  n: 2
  employment_type: LABORAL TEMPORAL
  hours: COMPLETA
  pay: 1.050 euros brutos/mes
  body: |
    RECEPCIÓN DE LECHE, LLENADO DE MOLDES, PRENSADO, SALADO Y VOLTEO DE QUESOS EN CÁMARA. ETIQUETADO Y PREPARACIÓN DE PEDIDOS. LIMPIEZA DE CUBAS E INSTALACIONES. HORARIO DE 6 A 14 H, DE LUNES A VIERNES Y SÁBADOS ALTERNOS.
  req: |
    EXPERIENCIA MÍNIMA DE 6 MESES EN INDUSTRIA ALIMENTARIA.
    CARNÉ DE MANIPULADOR DE ALIMENTOS EN VIGOR.
    PERMISO B Y VEHÍCULO PROPIO, YA QUE NO HAY TRANSPORTE PÚBLICO HASTA LA FÁBRICA. SE VALORARÁ CARNÉ DE CARRETILLERO.
  labels:
    date_posted: [16/03/2017, "2017-03-16"]
    location: [VILLAR DE LAS ERAS (ZAMORA), VILLAR DE LAS ERAS]
    salary: [{min: 1050, max: 1050, currency: EUR, period: month}]
    employment_type: [LABORAL TEMPORAL, COMPLETA, "LABORAL TEMPORAL, COMPLETA"]
- ref: 08/2017/1902
  title: GEROCULTOR/A PARA TURNO DE NOCHE
  date_posted: 20/03/2017
  end: 04/04/2017
  location: FUENTELASNA (SORIA)
  n: 1
  employment_type: INDEFINIDO
  hours: PARCIAL
  pay: Según convenio
  body: |
    Residencia de 48 plazas precisa una persona para la atención nocturna de los residentes: rondas, cambios posturales, aseo, administración de la medicación pautada y registro de incidencias. Tres noches por semana.
  req: |
    - Certificado de profesionalidad de atención sociosanitaria o título de auxiliar de enfermería.
    - Un año de experiencia con personas dependientes.
    - Residir en la comarca o estar dispuesto/a a trasladarse.
  labels:
    date_posted: [20/03/2017, "2017-03-20"]
    location: [FUENTELASNA (SORIA), FUENTELASNA]
    employment_type: [INDEFINIDO, PARCIAL, "INDEFINIDO, PARCIAL"]
