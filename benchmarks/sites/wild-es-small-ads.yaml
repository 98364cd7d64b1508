language: es
kind: detail
template: |
  <!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN"><html><head><meta charset="utf-8"><title>TABLONAZO.COM - {{title|capitalize}}</title><meta name="description" content="{{body|striptags|truncate(140)}}"></head><body><div id="cab"><div class="cab1"><a href="/">tablonazo.com</a><span>líder en anuncios gratis</span></div><div class="cab2"><a href="/publicar">PUBLICAR ANUNCIO</a> <a href="/mis">MODIFICAR MIS ANUNCIOS</a> <a href="/sel">MI SELECCIÓN DE ANUNCIOS</a></div></div><div class="migas"><a href="/">Tablonazo</a> &gt; <a href="/ofertas-de-empleo/">Empleo</a> &gt; <a href="/c/">{{cat}}</a> &gt; <a href="/c/p">{{cat}} en {{prov}}</a></div><form><table><tr><td><select>{% for c in ['Todas las categorías','Motor','Inmobiliaria','Empleo','Formación','Servicios','Mascotas'] %}<option>{{c}}</option>{% endfor %}</select></td><td><input name="s"></td><td><input type="submit" value="BUSCAR"></td></tr></table></form>
  <div id="cuerpo"><div class="fichaAnu"><div class="fichaAnuCab"><div class="fichaAnuRef">Ref: <b>{{ref}}</b></div><div class="fichaAnuCat">OFERTA - {{cat}} en <div class="fichaAnuLoc">{{town}} ({{prov|upper}})</div></div><div class="fichaAnuFec">{{date_posted}}</div></div><div class="fichaAnuTit"><a href="/c/{{ref}}.htm">{{title}}</a></div><div class="fichaAnuCuerpo"><p class="fichaAnuTx"><!--[-->{{body}}<!--]--></p>{% if pay %}<div class="pr">{{pay}}<sup>€</sup></div>{% endif %}<div class="pill">{{who}}</div></div><div class="fichaAnuBot">{% for b in ['Contactar','Compartir','Favorito','Estadísticas','Denunciar'] %}<a href="javascript:v({{loop.index}})">{{b}}</a> {% endfor %}</div><div class="stats"><div><strong>2318</strong> veces listado</div><div><strong>41</strong> vieron el teléfono</div><div><strong>3</strong> renovados</div></div></div><div class="consejo"><b>Consejos de seguridad</b> No llames a números de tarificación especial ni envíes dinero para conseguir un trabajo. Desconfía de los sueldos muy altos y de quien te pida copia del DNI antes de una entrevista.</div><div class="rel">ANUNCIOS RELACIONADOS</div>{% for a,b in [('CHICA BUSCA TRABAJO','Responsable y con referencias, se ofrece para limpieza por horas, plancha y cuidado de mayores. Disponibilidad inmediata.'),('COMERCIALES ENERGÍA','Altas comisiones, cartera propia y formación a cargo de la empresa. Imprescindible autónomo.'),('REPARTIDOR CON MOTO','Para pizzería, fines de semana por la noche. Dejar currículum en el local.')] %}<div class="x1"><div class="x4">Empleo en {{prov}}</div><div class="x6">{{loop.index+1}} días</div><a class="cti" href="/c/1840{{loop.index}}.htm">{{a}}</a><div class="tx">{{b}}</div></div>{% endfor %}</div><div id="pie"><a href="/cond">Condiciones de uso</a> | <a href="/priv">Política de privacidad</a> | <a href="/con">Contactar</a> © 2015 Tablonazo</div></body></html>
pages:
- title: SE NECESITA COCINERO/A PARA ARROCERÍA
  cat: Cocineros y camareros
  town: Torrevieja
  prov: Alicante
  ref: r171204558
  who: Particular
  date_posted: 5 horas
  body: "Restaurante en primera linea de playa necesita cocinero o cocinera con experiencia demostrable en arroces y pescado de la zona. se trabaja a turno partido con un dia y medio de descanso, alta en seguridad social desde el primer dia. imprescindible saber llevar pedidos y escandallos y vivir cerca, no damos alojamiento. sueldo a convenir segun valia. abstenerse curiosos y gente sin experiencia. llamar por las mañanas de 10 a 12 y preguntar por Vicente, no atiendo whatsapp."
  labels: {location: [Torrevieja (ALICANTE), Torrevieja, "Torrevieja, Alicante"], salary: []}
- title: CONDUCTOR TRAILER RUTA NACIONAL
  cat: Transportistas
  town: Lorca
  prov: Murcia
  ref: r169877310
  who: Profesional
  pay: "1.900"
  date_posted: 2 días
  body: "EMPRESA DE TRANSPORTE FRIGORIFICO PRECISA CONDUCTOR CON CARNET C+E, CAP Y TARJETA DE TACOGRAFO EN VIGOR.<br>SALIDAS DESDE LORCA A MADRID Y BARCELONA, FINES DE SEMANA EN CASA.<br>MINIMO DOS AÑOS DE EXPERIENCIA EN FRIGO, SE PEDIRA VIDA LABORAL.<br>CAMION ASIGNADO DE MENOS DE TRES AÑOS. NO SE CARGA NI SE DESCARGA.<br>SE PAGAN 1900 EUROS AL MES CON DIETAS INCLUIDAS.<br>INTERESADOS MANDAR CURRICULUM CON FOTO POR ESTA PAGINA O PASAR POR LA NAVE EN HORARIO DE OFICINA."
  labels: {location: [Lorca (MURCIA), Lorca, "Lorca, Murcia"], salary: [{min: 1900, max: 1900, period: month}, {min: 1900, max: 1900}]}
