language: ca
kind: detail
template: |
  <!DOCTYPE html>
  <html xmlns="http://www.w3.org/1999/xhtml" lang="ca"><head><meta charset="utf-8" /><title>{{ title }} — Ajuntament de Sant Iscle del Grau</title><meta name="generator" content="Plone - http://plone.org" /></head>
  <body class="template-document_view portaltype-document site-ajuntament section-seu"><div id="visual-portal-wrapper"><div id="portal-top" class="row"><div id="portal-header"><p class="hiddenStructure"><a href="#content">Ves al contingut.</a> | <a href="#portal-globalnav">Salta a la navegació</a></p>
  <div id="portal-searchbox"><form action="/@@search"><label class="hiddenStructure" for="q">Cerca</label><input id="q" name="SearchableText" /><input type="checkbox" name="path" /> només en aquesta secció</form></div><a id="portal-logo" href="/"><img src="/logo.png" alt="Ajuntament de Sant Iscle del Grau" /></a>
  <h5 class="hiddenStructure">Seccions</h5><ul id="portal-globalnav">{% for m in ["Inici","El municipi","L'Ajuntament","Serveis","Actualitat","Turisme","Entitats","Seu electrònica","Transparència"] %}<li class="plain"><a href="/seccio-{{ loop.index }}">{{ m }}</a></li>{% endfor %}</ul></div></div>
  <div id="portal-columns" class="row"><div id="portal-column-content" class="cell width-1:2 position-1:4"><div id="portal-breadcrumbs"><span id="breadcrumbs-you-are-here">Sou a:</span> <a href="/">Inici</a> / <a href="/ajuntament">L'Ajuntament</a> / <a href="/ajuntament/oferta-publica">Oferta pública d'ocupació</a> / <span id="breadcrumbs-current">{{ title }}</span></div>
  <div id="content"><h1 id="parent-fieldname-title" class="documentFirstHeading">{{ title }}</h1><div id="viewlet-below-content-title"><div class="documentByLine" id="plone-document-byline"><span class="documentPublished"><span>publicat</span> {{ date_posted }}</span>, <span class="documentModified"><span>darrera modificació</span> {{ changed }}</span></div></div>
  <div id="content-core"><div id="parent-fieldname-text"><!--[-->{{ body }}<!--]--></div></div>
  <div id="relatedItemBox"><dl><dt>Documents relacionats</dt><dd><a href="bases.pdf">Bases de la convocatòria</a></dd><dd><a href="/tramits/instancia.pdf">Instància genèrica</a></dd></dl></div></div><div class="documentActions"><h5 class="hiddenStructure">Accions del document</h5><ul><li><a href="sendto_form">Envia-ho</a></li><li><a href="javascript:this.print();">Imprimeix-ho</a></li></ul></div></div>
  <div id="portal-column-one" class="cell width-1:4 position-0"><dl class="portlet portletNavigationTree"><dt class="portletHeader">L'Ajuntament</dt><dd class="portletItem"><ul class="navTree">{% for m in ["Salutació de l'alcaldessa","Cartipàs","Actes del Ple","Ordenances","Pressupost","Perfil de contractant","Oferta pública d'ocupació","Tauler d'anuncis"] %}<li class="navTreeItem"><a href="/ajuntament/p{{ loop.index }}"><span>{{ m }}</span></a></li>{% endfor %}</ul></dd></dl></div>
  <div id="portal-column-two" class="cell width-1:4 position-3:4"><dl class="portlet portletEvents"><dt class="portletHeader">Agenda</dt><dd class="portletItem odd"><a href="/agenda/fira">Fira del formatge i la mel</a><span class="portletItemDetails">19/05/2018 — <span class="location">Plaça Major</span></span></dd><dd class="portletItem even"><a href="/agenda/sang">Donació de sang</a><span class="portletItemDetails">24/05/2018 — <span class="location">Casal d'avis</span></span></dd></dl></div></div>
  <div id="portal-footer">Ajuntament de Sant Iscle del Grau · Plaça de la Vila, 1 · 17999 Sant Iscle del Grau · Tel. 972 00 01 12 · <a href="/avis-legal">Avís legal</a></div></div></body></html>
pages:
- title: Peó/ona de la brigada municipal
  company: Ajuntament de Sant Iscle del Grau
  date_posted: 23/04/2018
  changed: 07/05/2018 12:14
  body: |
    <p style="text-align: justify;">La Junta de Govern Local, en sessió del 17 d'abril de 2018, va aprovar les bases per cobrir una plaça de la brigada d'obres i serveis mitjançant concurs oposició.</p>
    <p><b>Lloc de treball:</b> Sant Iscle del Grau<br /><b>Tipus de contracte:</b> Laboral interí<br /><b>Jornada:</b> Completa<br /><b>Grup:</b> AP, nivell 12<br /><b>Retribució:</b> 1.284,50 € bruts mensuals</p>
    <p><u>Funcions</u></p><p>- Neteja viària i manteniment de parcs, camins i cementiri.<br />- Petites feines de paleta, pintura i lampisteria.<br />- Muntatge de tarimes i cadires per a les festes.</p><p><u>Requisits</u></p><p>- Certificat d'escolaritat i permís de conduir B.<br />- Nivell A2 de català.</p>
    <p>Les sol·licituds es poden presentar al registre general fins al <b>14 de maig de 2018</b>. Els drets d'examen són de 12 €.</p>
  labels:
    date_posted: [23/04/2018, publicat 23/04/2018, "2018-04-23"]
    location: [Sant Iscle del Grau]
    employment_type: [Laboral interí, Completa, "Laboral interí, Completa"]
    salary: [{min: 1284.5, max: 1284.5, currency: EUR, period: month}]
- title: Monitors/es per al casal d'estiu
  company: Ajuntament de Sant Iscle del Grau
  date_posted: 03/05/2018
  changed: 04/05/2018 09:30
  body: |
    <p>L'Ajuntament necessita quatre persones per al casal d'estiu, que es farà del 25 de juny al 3 d'agost amb infants de 3 a 12 anys. S'encarregaran de preparar i dinamitzar els tallers, els jocs i les sortides a la piscina.</p><h3>Què cal?</h3><ul><li>Tenir 18 anys i el títol de monitor/a de lleure.</li><li>Nivell C1 de català.</li><li>Certificat negatiu del registre de delinqüents sexuals.</li></ul><p class="callout">Porteu la instància i el currículum a les oficines municipals abans del 22 de maig, de 9 a 14 h.</p>
  labels:
    date_posted: [03/05/2018, publicat 03/05/2018, "2018-05-03"]
    location: null
