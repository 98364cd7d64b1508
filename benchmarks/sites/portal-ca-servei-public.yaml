language: ca
kind: detail
template: |
  {% macro li(s) %}<ul class="llista-enllacos">{% for x in s.split('|') %}<li class="llista-enllacos__item"><a href="/web/portal/{{x|lower|replace(' ','-')}}" title="Vés a {{x}}">{{x}}</a></li>{% endfor %}</ul>{% endmacro %}
  <!DOCTYPE html><html lang="ca"><head><meta charset="utf-8"><title>Detall de l'oferta - Feina a Prop</title></head><body class="portal"><div id="avis-galetes">Aquest web utilitza galetes pròpies i de tercers per obtenir dades estadístiques. <a href="#">D'acord</a></div><div id="capcalera"><h1><a href="/">Feina a Prop. El portal d'ocupació</a></h1>{{li('Català|Castellano|Mapa web|Contacte')}}<div id="menu">{{li('Inici|Cerca ofertes|El meu currículum|Les meves candidatures|Alertes|Empreses|Formació|Ajuda')}}</div></div><div id="fil">Sou a: <a href="/">Inici</a> &gt; <a href="/cerca">Cerca ofertes</a> &gt; Detall de l'oferta</div>
  <div id="contingut" class="row"><div class="col-md-8"><div class="portlet-cos"><a href="/cerca" class="tornar">Torna als resultats</a><div class="cap-oferta"><h2>{{title}}</h2><p class="dades"><span>Ref. {{ref}}</span> | <span>Data de publicació: {{date_posted}}</span> | <span>{{llocs}}</span></p><p class="lloc"><i class="fa fa-map-marker"></i> {{location}}</p></div>
  <div class="bloc"><!--[--><h3>Descripció de l'oferta</h3><div class="text">{{body}}</div><h3>Requisits</h3><ul>{% for r in req %}<li>{{r}}</li>{% endfor %}</ul><h3>Condicions del lloc de treball</h3><ul>{% for r in cond %}<li>{{r}}</li>{% endfor %}</ul><!--]--></div><div class="accions"><a class="boto" href="/inscripcio">Inscriu-t'hi</a> <a href="#">Imprimeix</a> <a href="#">Envia a un amic</a><p>Termini d'inscripció: {{fi}}</p></div><p class="nota">Per inscriure-us a l'oferta cal que estigueu registrats al portal i que tingueu el currículum publicat. El contingut de l'anunci és responsabilitat de l'empresa ofertant.</p></div></div>
  <div class="col-md-4"><div class="caixa"><h3>Dades de l'empresa</h3>{% if logo %}<img src="/logos/{{logo}}" alt="Logotip">{% endif %}<dl><dt>Nom de l'empresa</dt><dd>{{company}}</dd><dt>Sector</dt><dd>{{sector}}</dd><dt>Nombre de treballadors</dt><dd>De 50 a 249</dd></dl></div><div class="caixa"><h3>Ofertes relacionades</h3><ul>{% for t,l in [('Auxiliar de geriatria','Manlleu'),('Cuiner/a de col·lectivitats','Olot'),('Administratiu/iva comptable','Reus'),('Carretoner/a','Valls')] %}<li><a href="/oferta/FP0921{{loop.index}}">{{t}}</a><br><small>{{l}} - 1{{loop.index}}/09/2019</small></li>{% endfor %}</ul></div><div class="caixa"><h3>Us pot interessar</h3>{{li('Com fer un bon currículum|Preparar una entrevista|Garantia Juvenil|Certificats de professionalitat|Treballar a Europa|Renovar la demanda')}}</div></div></div>
  <div id="peu"><h4>Ofertes per comarca</h4>{{li('Alt Camp|Alt Empordà|Anoia|Bages|Baix Camp|Baix Ebre|Baix Llobregat|Barcelonès|Berguedà|Garraf|Garrotxa|Gironès|Maresme|Osona|Segrià|Selva|Tarragonès|Vallès Occidental|Vallès Oriental')}}{{li('Avís legal|Accessibilitat|Política de galetes|Sobre el web')}}<p>Darrera actualització: 02/07/2019</p></div></body></html>
pages:
- title: INFERMER/A PER A RESIDÈNCIA DE GENT GRAN
  company: Fundació Mas Vilardell
  logo: fmv.png
  sector: Serveis socials amb allotjament
  location: Vic (Osona)
  date_posted: 17/09/2019
  fi: 17/10/2019
  ref: FP09218834
  llocs: 2 llocs de treball
  req: ['Experiència: 12 mesos en geriatria o atenció sociosanitària', 'Grau o diplomatura en Infermeria i col·legiació vigent', 'Català (parlat Superior, escrit Mitjà)', 'Permís de conduir: B']
  cond: [Contracte laboral indefinit, Jornada completa, Salari mensual brut des de 1900 fins a 2200, "Altres dades d'interès: un cap de setmana de cada tres"]
  labels: {location: [Vic (Osona), Vic], date_posted: [17/09/2019, '2019-09-17'], employment_type: [Contracte laboral indefinit, laboral indefinit, indefinit, Jornada completa], salary: [{min: 1900, max: 2200, period: month}]}
  body: |
    <p>Som una entitat sense ànim de lucre que gestiona una residència de 96 places i un centre de dia. Treballem amb un model d'atenció centrada en la persona i lliure de contencions. Amb motiu de l'obertura d'una nova unitat de convivència, volem ampliar l'equip d'infermeria.</p><p>En dependència de la responsable higienicosanitària, les funcions seran:</p><p>- Valorar l'estat de salut de les persones residents i fer-ne el seguiment.<br>- Preparar i administrar la medicació.<br>- Fer cures, extraccions i controls de constants.<br>- Elaborar els plans d'atenció individual amb l'equip interdisciplinari.<br>- Coordinar la feina del personal gerocultor del torn.<br>- Informar i acompanyar les famílies, especialment en el final de la vida.<br>- Mantenir el contacte amb el centre d'atenció primària i l'hospital de referència.</p><p>L'equip està format per sis infermeres, una metgessa, dues fisioterapeutes, una psicòloga i una treballadora social, que es reuneixen cada setmana per revisar els casos. Es valorarà la formació en demències, cures pal·liatives o tractament de ferides cròniques, així com l'experiència amb programes de gestió assistencial. El procés de selecció consta d'una entrevista i d'una visita al centre.</p><p>Busquem una persona empàtica, organitzada i amb ganes de treballar en equip. Oferim estabilitat, formació continuada dins l'horari laboral, servei de menjador i un calendari anual pactat que facilita la conciliació. La incorporació és prevista per a principis de novembre.</p>
- title: Mosso/a de celler per a la verema
  company: Cellers Roca Foradada SCCL
  sector: Fabricació de begudes
  location: Gandesa (Terra Alta)
  date_posted: 21/08/2019
  fi: 05/09/2019
  ref: FP09207712
  llocs: 4 llocs de treball
  req: [No cal experiència, Es valorarà el carnet de carretó elevador, 'Disponibilitat de vehicle: sí']
  cond: [Contracte laboral temporal (2 mesos), Jornada intensiva]
  labels: {location: [Gandesa (Terra Alta), Gandesa], date_posted: [21/08/2019, '2019-08-21'], employment_type: [Contracte laboral temporal (2 mesos), Contracte laboral temporal, temporal, Jornada intensiva]}
  body: |
    Cooperativa vinícola necessita personal de reforç per a la campanya. Tasques: recepció i pesatge del raïm, control de la tremuja i de les premses, remuntatges, trasbalsos i neteja de dipòsits i mànegues. Es treballa en torns de matí o de tarda, també alguns dissabtes segons el ritme d'entrada de la collita. L'empresa facilita la roba de feina i la formació en prevenció de riscos. No s'ofereix allotjament.
