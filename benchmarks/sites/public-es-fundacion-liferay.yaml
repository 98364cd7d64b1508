language: es
kind: detail
template: |
  <!DOCTYPE html><html class="ltr" dir="ltr" lang="es-ES"><head><title>Trabaja con nosotros - Fundación Biomédica Río Almar</title><meta content="text/html; charset=UTF-8" http-equiv="content-type" /><script>var Liferay = Liferay || {}; Liferay.ThemeDisplay = {getPlid: function(){return "40218";}, getLanguageId: function(){return "es_ES";} };</script></head>
  <body class="controls-visible guest-site signed-out public-page site"><div id="wrapper"><header id="banner"><h1 class="site-title"><a class="logo custom-logo" href="/web/guest" title="Ir a Fundación Biomédica Río Almar"><img alt="Fundación Biomédica Río Almar" src="/image/company_logo?img_id=31207" /></a></h1>
  <nav id="navigation"><ul role="menubar">{% for m in ["La Fundación","Grupos de investigación","Ensayos clínicos","Biobanco","Innovación","Formación","Trabaja con nosotros","Perfil del contratante","Transparencia","Colabora"] %}<li class="lfr-nav-item" id="layout_{{ loop.index }}"><a href="/web/guest/p{{ loop.index }}" role="menuitem"><span>{{ m }}</span></a></li>{% endfor %}</ul></nav></header>
  <section id="content"><div class="columns-2" id="main-content"><div class="portlet-layout row"><div class="col-md-9 portlet-column" id="column-1"><div class="portlet-boundary portlet-asset-publisher" id="p_p_id_101_INSTANCE_k7Qx2_"><section class="portlet"><h2 class="portlet-title-text">Convocatorias de empleo</h2><div class="portlet-content"><div class="portlet-body"><div class="asset-full-content"><div class="taglib-header"><span class="header-back-to"><a href="/web/guest/empleo">Atrás</a></span><h3 class="header-title"><span>{{ title }}</span></h3></div>
  <div class="asset-content"><div class="journal-content-article"><span class="label label-success">Plazo abierto</span>
  <div class="row">{% for l, v in [("Referencia","FBRA-2022-047"),("Publicada",date_posted),("Plazo de solicitud","Del 10/10/2022 al 24/10/2022"),("Centro de trabajo",location),("Modalidad de contrato",employment_type),("Dedicación","Jornada completa"),("Retribución bruta anual","24.350,00 €")] %}<div class="col-sm-4"><p><span class="text-muted">{{ l }}</span><br /><strong>{{ v }}</strong></p></div>{% endfor %}</div>
  <!--[--><h4>Objeto de la convocatoria</h4><p style="text-align:justify">Se convoca una plaza para la Unidad de Investigación en Hematología, con cargo al proyecto PI22/00418, financiado con 187.550 € y cofinanciado por la Unión Europea.</p><h4>Tareas a realizar</h4><ul><li>Organizar las visitas de los pacientes según el protocolo de cada estudio.</li><li>Cumplimentar los cuadernos de recogida de datos y resolver discrepancias.</li><li>Atender las visitas de monitorización y notificar acontecimientos adversos.</li></ul><h4>Requisitos</h4><p>Grado en Enfermería, Farmacia o Biología. Certificado de buenas prácticas clínicas.</p><h4>Méritos valorables</h4><table border="1"><tbody><tr><td>Experiencia en ensayos de fase II y III</td><td>hasta 5 puntos</td></tr><tr><td>Inglés B2 o superior</td><td>2 puntos</td></tr><tr><td>Entrevista personal</td><td>hasta 3 puntos</td></tr></tbody></table><h4>Presentación de solicitudes</h4><p>Envíe currículum, título y vida laboral a seleccion@rioalmar.example, indicando la referencia en el asunto.</p><!--]-->
  <div class="documentos"><a href="/documents/20143/0/bases047.pdf">Bases firmadas (07/10/2022)</a></div></div></div><div class="asset-metadata"><span class="metadata-entry metadata-modified-date">Modificado: 13/10/22</span><span class="metadata-entry metadata-view-count">638 Accesos</span></div></div></div></div></section></div></div>
  <div class="col-md-3 portlet-column" id="column-2"><section class="portlet"><h2 class="portlet-title-text">Últimas resoluciones</h2><div class="asset-abstract"><h3 class="asset-title"><a href="/-/041">Técnico/a de animalario</a></h3><div class="asset-summary">Resuelta el 29/09/2022</div></div><div class="asset-abstract"><h3 class="asset-title"><a href="/-/039">Bioestadístico/a</a></h3><div class="asset-summary">Declarada desierta el 21/09/2022</div></div></section></div></div></div></section>
  <footer id="footer"><p>Fundación Biomédica Río Almar · Paseo de las Huertas, s/n · 37999 Peñalmar</p><a href="/aviso-legal">Aviso legal</a> <a href="/cookies">Política de cookies</a></footer></div></body></html>
pages:
- title: Coordinador/a de ensayos clínicos
  company: Fundación Biomédica Río Almar
  date_posted: 09/10/2022
  location: Hospital Comarcal de Torrelaguía
  employment_type: Indefinido
  labels:
    date_posted: [09/10/2022, "2022-10-09"]
    location: [Hospital Comarcal de Torrelaguía, Torrelaguía]
    employment_type: [Indefinido, Jornada completa, "Indefinido, Jornada completa"]
    salary: [{min: 24350, max: 24350, currency: EUR, period: year}]
