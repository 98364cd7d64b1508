language: pl
kind: listing
template: |
  <!DOCTYPE html><html lang="pl"><head><meta charset="utf-8"><title>Nabór na wolne stanowiska - BIP Urzędu Miasta Jarzębowo</title></head><body><nav><ul>{% for m in ["Prezydent Miasta","Rada Miasta","Uchwały","Zarządzenia","Budżet","Zamówienia publiczne","Oświadczenia majątkowe","Praca w urzędzie","Petycje","Rejestr zmian"] %}<li><a href="/artykuly/{{loop.index}}">{{m}}</a></li>{% endfor %}</ul></nav><main><h1>Nabór na wolne stanowiska</h1>{% for r in rows %}<table class="table table-borderless"><tr><th scope="row">Stanowisko</th><td><a href="{{r.url}}">{{r.title}}</a></td></tr><tr><th scope="row">Komórka organizacyjna</th><td>{{r.unit}}</td></tr><tr><th scope="row">Wymiar etatu</th><td>{{r.employment_type}}</td></tr><tr><th scope="row">Termin składania dokumentów</th><td>{{r.end}} godz. 15:30</td></tr></table>{% endfor %}<div class="metryka">Wytworzył: Anna Wilczura, ostatnia aktualizacja: 06.10.2023</div></main></body></html>
pages:
- rows:
  - {title: "Podinspektor ds. wymiaru podatków i opłat lokalnych", unit: Wydział Finansowy, employment_type: pełny etat, end: 20.10.2023, url: /oferta-pracy/912, labels: &l {company: null}}
  - {title: "Główny specjalista ds. zamówień publicznych", unit: Biuro Zamówień Publicznych, employment_type: pełny etat, end: 17.10.2023, url: /oferta-pracy/909, labels: *l}
  - {title: "Audytor wewnętrzny", unit: Biuro Audytu i Kontroli, employment_type: 1/2 etatu, end: 13.10.2023, url: /oferta-pracy/904, labels: *l}
