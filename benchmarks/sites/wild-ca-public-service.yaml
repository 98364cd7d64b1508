language: ca
kind: detail
template: |
  <!DOCTYPE html><html lang="ca"><head><meta charset="utf-8"><title>Feina Oberta. Detall de l'oferta</title></head><body><div id="contenidor"><div id="capcalera"><a href="#c" class="ocult">Salta al contingut</a><h1><a href="/"><img alt="Feina Oberta" src="/l.gif"></a></h1><ul class="idiomes"><li><a href="?l=es">Castellano</a></li><li><a href="/mapa">Mapa web</a></li></ul><ul id="nav">{% for m in ['Inici','Persones candidates','Empreses','Cerca ofertes','Orientació','Ajuda'] %}<li><a href="/web/g{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></div><div class="portlet-layout"><div class="portlet-column" id="column-1"><div class="portlet"><h2>Accés d'usuaris</h2><form><label>NIF/NIE</label><input><label>Contrasenya</label><input type="password"><input type="submit" value="Entra"></form></div><div class="portlet"><h2>Ofertes per comarca</h2><ul>{% for c in ['Alt Camp','Anoia','Bages','Baix Llobregat','Barcelonès','Garrotxa','Maresme','Osona','Segrià'] %}<li><a href="/c/{{loop.index}}">{{c}} ({{loop.index*17}})</a></li>{% endfor %}</ul></div></div><div class="portlet-column" id="column-2"><div class="portlet-boundary"><div class="portlet-body"><h2>Detall de l'oferta</h2><a href="javascript:history.back()">Torna als resultats</a><div class="capOferta"><h3>{{title}}</h3><p>Referència: {{ref}} <span class="sep">|</span> {{date_posted}}</p><p>{{location}}</p>{% if company %}<dl><dt>Nom de l'empresa</dt><dd>{{company}}</dd></dl>{% endif %}<p>Nombre de llocs de treball: 1</p></div><div class="blocOferta"><!--[--><h4>Descripció de l'oferta</h4><p>{{body}}</p><h4>Requisits</h4><ul>{% for r in req %}<li>{{r}}</li>{% endfor %}</ul><!--]--></div><div class="blocOferta"><h4>Condicions del lloc de treball</h4><ul>{% for r in cond %}<li>{{r}}</li>{% endfor %}</ul></div><div class="botons"><a href="/ins">Apunta-t'hi</a> <a href="#">Imprimeix</a></div><p class="nota">Per apuntar-vos a aquesta oferta cal que estigueu registrats i tingueu el currículum complet. El servei no es fa responsable del contingut de les ofertes que publiquen les empreses.</p></div></div></div></div><div id="peu"><p>Avís legal: es permet la reutilització dels continguts sempre que se'n citi la font i la data d'actualització.</p><p>Data d'actualització: 01/02/2016</p></div></div></body></html>
pages:
- title: ELECTROMECÀNIC/A DE MANTENIMENT
  ref: FO09214477
  company: EMBOTITS CAN RIERA SA
  location: Vic (Osona)
  date_posted: 18/10/2016
  body: "Indústria càrnia necessita incorporar una persona per al manteniment preventiu i correctiu de les línies d'envasat.<br>Tasques: diagnosi d'avaries elèctriques i pneumàtiques, canvi de formats, revisió de les cambres de fred i registre de les intervencions. Es fa una guàrdia de cap de setmana al mes, que es paga a part."
  req: ["Experiència 24 mesos. MECÀNIC DE MANTENIMENT", "TÍTOL FP DE GRAU MIG", "català (parlat Mitjà, escrit Mitjà)", "Permisos de conduir: B"]
  cond: [Contracte laboral indefinit, Jornada completa, "Salari mensual brut des de '1600' fins a '1900'"]
  labels: {location: [Vic (Osona), Vic], salary: [{min: 1600, max: 1900, period: month}], employment_type: [Jornada completa, Contracte laboral indefinit, indefinit]}
- title: Auxiliar de geriatria (caps de setmana)
  ref: FO09215902
  location: Mataró (Maresme)
  date_posted: 21/10/2016
  body: "Residència de 60 places cerca gerocultor/a per cobrir una baixa. Donarà suport als residents en la higiene, els àpats i les mobilitzacions, administrarà la medicació pautada per infermeria i anotarà les incidències del torn. Busquem una persona pacient, responsable i acostumada a treballar en equip. Incorporació immediata."
  req: ["Experiència 6 mesos. GEROCULTOR/A", "Certificat d'atenció sociosanitària", "castellà (parlat Superior, escrit Mitjà)"]
  cond: [Contracte laboral temporal (3 mesos), Jornada parcial (24 hores - jornada setmanal), "Altres dades d'interès: dissabtes i diumenges de 8 a 20 h"]
  labels: {location: [Mataró (Maresme), Mataró], salary: [], employment_type: [Jornada parcial, Jornada parcial (24 hores - jornada setmanal), Contracte laboral temporal, Contracte laboral temporal (3 mesos)]}
