language: ca
kind: detail
template: |
  <!DOCTYPE html><html lang="ca"><head><title>Detall de l'oferta - Feina Oberta</title></head><body><div class="contenidor"><header><a href="/">Feina Oberta. Servei Públic de Treball</a><ul>{% for x in ["Inici", "Cerca ofertes", "Persones", "Empreses", "Ajuda", "Castellano"] %}<li class="nav-item"><a class="nav-link" href="/{{x|lower|replace(" ","-")|urlencode}}"><span>{{x}}</span></a></li>{% endfor %}</ul><form>{% for x in ["Paraula clau"] %}<div class="form-group"><label for="f{{x|length}}_{{loop.index}}">{{x}}</label><div><input type="text" id="f{{x|length}}_{{loop.index}}"></div></div>{% endfor %}<select>{% for x in ["Totes les comarques", "Alt Camp", "Anoia", "Bages", "Barcelonès", "Garrotxa", "Maresme", "Osona", "Segrià"] %}<option value="{{loop.index0}}">{{x}}</option>{% endfor %}</select></form></header><div class="portlet-boundary"><div class="portlet-body"><h1>Detall de l'oferta</h1><a href="/cerca">Torna als resultats</a><div class="row"><div class="col-sm-8"><h2 class="titol">{{title}}</h2><p class="gris">Ref. FO{{ref}} | {{date_posted}}</p><p><strong>{{location}}</strong></p><p>Nombre de llocs de treball: 1</p><h3>Descripció de l'oferta</h3><div class="bloc"><p><!--[-->{{body}}<!--]--></p></div><h3>Requisits</h3><ul><li>Experiència 12 mesos</li><li>català (parlat Superior, escrit Superior)</li><li>Permisos de conduir: B</li></ul><h3>Condicions del lloc de treball</h3><ul><li>{{con}}</li><li>{{employment_type}}</li>{% if pay %}<li>{{pay}}</li>{% endif %}</ul>{% for x in ["Inscriu-t'hi"] %}<button type="button"><span>{{x}}</span></button>{% endfor %}</div><div class="col-sm-4">{% if company %}<div class="caixa"><h3>Dades de l'empresa</h3><p>{{company}}</p><p>Sector: serveis a les persones</p></div>{% endif %}<h3>Ofertes relacionades</h3>{% for t,c in similar %}<p><a href="/o/{{loop.index}}">{{t}}</a><br>{{c}}, Terrassa</p>{% endfor %}</div></div></div></div><footer><p>Avís legal: es permet la reutilització dels continguts sempre que se'n citi la font i la data d'actualització.</p><ul>{% for x in ["Accessibilitat", "Mapa web", "Contacte"] %}<li><a href="/{{x|lower|replace(" ","-")|urlencode}}">{{x}}</a></li>{% endfor %}</ul></footer></div></body></html>
pages:
- ref: 256376
  title: Educador/a social
  company: Fundació Pont de Vidre
  location: Manresa (Bages)
  date_posted: 12/03/2018
  employment_type: Jornada completa
  pay: Salari mensual brut des de '1500' fins a '1700'
  body: |
    Fundació Pont de Vidre gestiona serveis d'atenció a infants i famílies des de fa vint-i-cinc anys. Cerquem una persona per a l'equip del centre obert, que atén cada tarda una quarantena de nois i noies del barri, en coordinació amb les escoles i els serveis socials.<br>
    <br>
    FUNCIONS<br>
    - Elaborar i fer el seguiment dels plans educatius individuals<br>
    - Dinamitzar tallers i activitats de reforç escolar<br>
    - Fer entrevistes amb les famílies<br>
    - Redactar informes i la memòria anual<br>
    <br>
    REQUISITS<br>
    - Grau en educació social<br>
    - Un any d'experiència amb adolescents<br>
    - Certificat negatiu de delictes sexuals<br>
    <br>
    OFERIM<br>
    - Incorporació immediata a un equip estable i compromès<br>
    - Formació contínua a càrrec de l'entitat<br>
    - Horari compatible amb la vida familiar<br>
    - Acompanyament durant els primers mesos i servei de menjador<br>
    <br>
    El procés de selecció consta d'una entrevista personal i d'una prova pràctica. Les persones interessades han d'adjuntar el currículum actualitzat i una carta de motivació, i indicar-hi la seva disponibilitat.<br>
    <br>
    A Fundació Pont de Vidre apostem per la igualtat d'oportunitats i valorem especialment les candidatures de persones amb certificat de discapacitat. Només ens posarem en contacte amb les persones preseleccionades, en un termini màxim de quinze dies des del tancament de l'oferta.<br>
    <br>
  similar:
  - - Monitor de lleure
    - Esplai Riera
  - - Auxiliar de geriatria
    - Residència Els Til·lers
  - - Integrador social
    - Associació Brúixola
  con: Contracte laboral indefinit
  labels:
    title:
    - Educador/a social
    company:
    - Fundació Pont de Vidre
    location:
    - Manresa (Bages)
    - Manresa
    date_posted:
    - 12/03/2018
    employment_type:
    - Jornada completa
    - Contracte laboral indefinit
    salary:
    - min: 1500
      max: 1700
      period: month
- ref: 106753
  title: Cuiner/a de col·lectivitats
  location: Vic (Osona)
  date_posted: 27/02/2018
  employment_type: Jornada parcial matí
  body: |
    la nostra empresa necessita incorporar una persona a la cuina central, on es preparen cada dia sis-cents àpats per a escoles i residències de la comarca. Treballem amb producte fresc i de proximitat i amb menús revisats per una dietista.<br>
    <br>
    TASQUES<br>
    - Elaborar els menús diaris i les dietes especials<br>
    - Fer les comandes i controlar les existències<br>
    - Omplir els registres de temperatures i neteja<br>
    - Coordinar dos ajudants de cuina<br>
    <br>
    ES DEMANA<br>
    - Cicle formatiu de cuina o experiència equivalent<br>
    - Formació en al·lèrgens i manipulació d'aliments<br>
    - Vehicle propi per arribar al centre de treball<br>
    <br>
    OFERIM<br>
    - Incorporació immediata a un equip estable i compromès<br>
    - Formació contínua a càrrec de l'entitat<br>
    - Horari compatible amb la vida familiar<br>
    - Acompanyament durant els primers mesos i servei de menjador<br>
    <br>
    El procés de selecció consta d'una entrevista personal i d'una prova pràctica. Les persones interessades han d'adjuntar el currículum actualitzat i una carta de motivació, i indicar-hi la seva disponibilitat.<br>
    <br>
    A la nostra empresa apostem per la igualtat d'oportunitats i valorem especialment les candidatures de persones amb certificat de discapacitat. Només ens posarem en contacte amb les persones preseleccionades, en un termini màxim de quinze dies des del tancament de l'oferta.<br>
    <br>
  similar:
  - - Auxiliar de geriatria
    - Residència Els Til·lers
  - - Integrador social
    - Associació Brúixola
  con: Contracte laboral temporal (6 mesos)
  labels:
    title:
    - Cuiner/a de col·lectivitats
    company: []
    location:
    - Vic (Osona)
    - Vic
    date_posted:
    - 27/02/2018
    employment_type:
    - Jornada parcial matí
    - Jornada parcial
    - Contracte laboral temporal (6 mesos)
    - Contracte laboral temporal
    salary: []
