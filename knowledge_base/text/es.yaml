name: Spanish
script: latin
adjectives_stand: after
articles: el la los las un una unos unas lo
joiners: de del
determiners: >-
  este esta estos estas ese esa esos esas cada todo toda todos todas algún alguna algunos algunas varios varias mucho
  mucha muchos muchas mi mis tu tus su sus nuestro nuestra nuestros nuestras otro otra otros otras mismo misma cualquier
  dos tres cuatro cinco
prepositions: a al ante bajo con contra desde durante en entre hacia hasta mediante para por según sin sobre tras como dentro través
conjunctions: y e o u pero ni sino
auxiliaries: >-
  soy eres es somos son era eran fue fueron ser será serás sido estoy estás está estamos están estar he has ha hemos han
  había hay haber puede pueden puedes debe deben
before_verbs: yo tú él ella nosotros ellos ellas usted se no que te nos
function_words: >-
  me le les qué quien quién cual cuál cuando donde dónde cómo si sí porque aunque pues más menos muy también tan tanto ya
  aún así además siempre nunca aquí allí bien solo sólo etc esto eso ti algo nada
vague_adjectives: >-
  bueno buen nuevo gran grande diferente diverso importante posible necesario primero primer último excelente principal
  actual mejor ideal propio capaz imprescindible valorable mínimo
general_words: >-
  año día mes semana hora tiempo parte área tipo ejemplo pregunta caso fin objetivo tema posibilidad tarea función
  experiencia conocimiento habilidad capacidad requisito forma persona trabajo puesto empresa equipo información perfil
  ventaja página resultado nivel manera cosa vez oferta candidato oportunidad
adjectives: solar nuclear escolar familiar particular popular militar modular similar regular circular celular estándar
nouns: >-
  lugar hogar taller mujer alquiler líder auxiliar bienestar mar bar dólar chófer médico técnico mecánico hospital
  personal material local canal capital comercial contable responsable objetivo archivo dispositivo administrativo
endings:
  adverb: mente
  adjective: ico ivo oso able ible al
  verb: ar er ir ír arse erse irse
abbreviations: sr sra srta dr dra ud uds av avda núm tel pág aprox ej
summary_cues: buscamos, en resumen, en conclusión, este artículo
