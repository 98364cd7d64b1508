language: cs
kind: listing
template: |
  <!DOCTYPE html><html lang="cs"><head><meta charset="utf-8"><title>Volná místa: Město Březnov nad Lučinou</title></head><body><div id="menu"><ul class="ui">{% for m in ["Úřední deska","Odbory úřadu","Zastupitelstvo","Rozpočet","Vyhlášky a nařízení","Veřejné zakázky","Volná místa","Formuláře","Povinné informace","Kontakty"] %}<li><a href="/ds-10{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></div><div id="stred"><h1>Výběrová řízení a volná místa</h1><div class="dok"><ul class="ui">{% for r in rows %}<li><strong><a href="{{r.url}}">{{r.title}}</a></strong><div>{{r.unit}}, {{r.g}}. platová třída. Přihlášky do {{r.end}}.</div><span class="datum">Vyvěšeno: {{r.date_posted}}</span></li>{% endfor %}</ul></div></div><div id="pata">Dnes je 20. 3. 2024, svátek má Světlana. <a href="/pristupnost">Prohlášení o přístupnosti</a></div></body></html>
pages:
- rows:
  - {title: "Referent/ka státní správy na úseku ochrany přírody a krajiny", unit: Odbor životního prostředí, g: 10, end: "12. 4. 2024", date_posted: "18. 3. 2024", url: /referent/d-4412, labels: {company: null, date_posted: ["18. 3. 2024", "2024-03-18"]}}
  - {title: "Sociální pracovník/pracovnice OSPOD", unit: Odbor sociálních věcí, g: 11, end: "5. 4. 2024", date_posted: "14. 3. 2024", url: /ospod/d-4407, labels: {company: null, date_posted: ["14. 3. 2024", "2024-03-14"]}}
  - {title: "Mzdová účetní", unit: Odbor finanční, g: 9, end: "28. 3. 2024", date_posted: "29. 2. 2024", url: /ucetni/d-4391, labels: {company: null, date_posted: ["29. 2. 2024", "2024-02-29"]}}
