# The keys under which feeds and APIs give a posting's fields. docs/reference/feeds.md describes this file.
# A key also counts where it is one of the field's labels, in any of the response's languages.
before: job|position|posting|opening|vacancy|offer|role|ad|advert|listing|external|primary|formatted|display|full|public|main|wp|normalized|standardized
after: name|label|text|value|str|string|html|descriptor|display|rendered|formatted|en|default|plain|info|details?|data|list|libelle|nom|nombre|nazwa
others: \b(?:similar|related|recommended|suggested|facets?|filters?|aggregations?|translations?|questions?|compliance|breadcrumbs?|navigation|seo|recruiter|contact|manager|creator|logo|image|sharing)\b

fields:
  title:
    keys:
    - title|titel|intitule|titre|titulo|titolo|tytul|headline|heading
    - (?:job|position|posting|opening|vacancy|offer|role)name|position|role|designation|puesto|stanowisko
    - name|text
    known: occupations

  company:
    keys:
    - (?:hiring)?(?:company|employer|organi[sz]ation)|arbeitgeber|entreprise|empresa|firma|azienda|werkgever|pracodawca
    - (?:sub|parent|client)company|org|business|advertiser(?:description)?|employerdescription|agency|institution|legalentity
    - client|brand
    unless: \b(?:id|ids|url|slug|code|size|type|industry|identifier|uid|number)\b

  location:
    keys:
    - (?:work|all|office|required|candidaterequired|ats)?locations?(?:location|address|postaladdress|addresspostaladdress)?|arbeitsorte?|standorte?|lieu(?:de)?(?:travail)?|ubicacion|localizacao|lokalizacja
    - (?:work)?(?:places?|address(?:es)?)|workplaceaddress(?:es)?|postaladdress|requisitionlocation
    - (?:additional|secondary|other)(?:locations?|offices?)(?:location|office)?|offices?
    - geo|area|locationrestrictions?|multilocation
    hint: \blocations?\b
    unless: \b(?:id|ids|url|type|option|slug|lat|lng|latitude|longitude|postal code|zip|street|metro|timezone|flexibility|headquarters?)\b
    known: places
    parts:
      town: (?:address|location)?(?:city|cities|town|locality|municipality)|citycity|ort|stadt|ville|ciudad|cidade|citta|miasto|plaats
      region: (?:address|location)?(?:state|region|province|county)|bundesland|provincia|countrysubdivision
      country: (?:address|location)?country(?:code)?|countrycountry|land|pays|pais
      more: (?:additional|secondary|other)(?:locations?|offices?)

  department:
    keys: [departments?, 'teams?|division|abteilung']
    unless: \b(?:id|ids|url|slug|tree)\b

  date_posted:
    keys:
    - (?:first|date)?(?:published|posted|released|publication|publish|posting|post|pub)(?:start)?(?:date|time|datetime|at|on|ts|timestamp)?|(?:aktuelle|erste)?veroeffentlichungsdatum|datepublication|fechapublicacion
    - (?:posting(?:info)?|publication)startdate|(?:listing|listed|live|open|opened)(?:date|at|on)
    - (?:date)?(?:created|creation|added)(?:date|time|datetime|at|on|ts|timestamp)?
    - date|dategmt|epoch
    hint: \b(?:published|posted|publication)\b
    unless: \b(?:updated?|modified|modification|changed|last|end|until|expir\w+|clos\w+|unpublish\w*|build)\b

  valid_through:
    keys:
    - (?:application|apply)?(?:deadline|validthrough|validuntil|validto|closing|closes?|by|due)(?:date|time|at|on)?|bewerbungsfrist|datelimite
    - (?:date)?(?:expires?|expiry|expiration|expired)(?:date|time|at|on|ts)?|(?:posted|posting(?:info)?|publication|application)end(?:date)?
    hint: \bdeadline\b
    unless: \b(?:updated?|modified|created|start)\b

  salary:
    keys:
    - (?:base|annual)?salary(?:range|summary|description)?|gehalt|salaire|salario|wynagrodzenie
    - (?:compensation|pay|wage|remuneration)(?:range|rate|summary|description)?
    hint: salar|compensation|\bpay\b|\bwages?\b|remuneration|gehalt|salaire
    unless: \b(?:id|bonus|equity|predicted|estimated|budget|converted)\b
    parts:
      hundredths: \bcents\b

  employment_type:
    keys:
    - (?:employment|time|work|schedule|contracttime|workinghours)(?:type|status|form)s?(?:code)?|typeofemployment|employment|commitment|contracttime|arbeitszeit(?:modelle)?
    - (?:work)?schedule|contract(?:type)?s?|jobtypes?|typecontrat|befristung|hours
    - types?
    unless: \b(?:workplace|location|remote|salary|compensation)\b
    values: {full: full time, part: part time}

  workplace:
    keys:
    - (?:workplace|worklocation|location|remote)(?:type|option|status|details|policy)|workplace|work(?:mode|model|arrangement)

  experience:
    keys: ['(?:minimum|required)?experience(?:level|code|requirements)?|seniority(?:level)?|level']
    unless: \bid\b

  education:
    keys: ['(?:minimum|required)?education(?:level|code|requirements)?|studylevel']
    unless: \bid\b

  job_id:
    keys:
    - id|uuid|identifier|postid
    - (?:req|requisition|vacancy)(?:id|number)|ref(?:erence)?(?:number|nr|id)?|shortcode

  apply_url:
    keys: ['(?:careers)?(?:apply|application)(?:alternate)?(?:url|link|uri)']

  url:
    keys:
    - (?:absolute|hosted|canonical|careers?|web|webpage|share|detail|view|alternate|redirect)?(?:url|link|uri|permalink)(?:href)?
    - (?:canonical)?path|href|guid|shortlink
    - (?:apply|application)(?:url|link)
    hint: \b(?:url|link|uri|href|page)\b
    unless: \b(?:referral|website|feed|video|icon|picture|next|self)\b

  description:
    keys:
    - (?:content)?encoded|(?:long)?descriptions?(?:role|jobdescription|sections?)?|content|body|beschreibung|stellenbeschreibung|descripcion|descricao|descrizione|opis
    - sections?|text|advert|details
    - summary
    unless: \b(?:short|snippet|excerpt|teaser|meta|corporate|salary|pay|compensation|error)\b
    parts:
      opening: opening|intro(?:duction)?|(?:company|about)(?:description|us|company)?|descriptioncompany|overview
      section: (?:key|basic|preferred|minimum|required)?(?:responsibilities|duties|tasks|requirements|qualifications?(?:summary)?)|majorduties|skillsknowledgeexpertise|profile?|aufgaben|anforderungen|missions?|(?:lists|sections?)content
      closing: additional(?:information)?|benefits|perks|(?:what)?weoffer|closing
      heading: title|name|text|header|heading
