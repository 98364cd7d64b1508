// The filters. Each can test a record, count those that the others let through, and draw itself.

const FEW = 5;
const SEARCHED_FROM = 12;
const MORE = 100;

class ListFacet {
  constructor(key, label, valuesOf, changed, order = null) {
    Object.assign(this, { key, label, valuesOf, changed, order, chosen: new Set(), counts: new Map(), room: FEW });
    this.finder = make("input", { type: "search", placeholder: "Find", "aria-label": `Find in ${label}` });
    this.finder.oninput = () => this.draw();
    this.list = make("div");
    this.expander = make("button", { type: "button", className: "quiet", onclick: () => this.expand() });
    this.element = make("fieldset", {}, make("legend", {}, label), this.finder, this.list, this.expander);
  }

  accepts(record) {
    return !this.chosen.size || this.valuesOf(record).some((value) => this.chosen.has(value));
  }

  count(record) {
    for (const value of this.valuesOf(record)) tally(this.counts, value);
  }

  toggle(value) {
    if (!this.chosen.delete(value)) this.chosen.add(value);
    this.changed();
  }

  expand() {
    this.room = this.left > 0 ? this.room + MORE : FEW;
    this.draw();
  }

  draw() {
    const wanted = fold(this.finder.value);
    const ranked = this.order?.filter((value) => this.counts.has(value)) ?? commonestFirst(this.counts).map(([value]) => value);
    const offered = wanted ? ranked.filter((value) => fold(value).includes(wanted)) : ranked;
    const shown = new Set([...offered.slice(0, this.room), ...this.chosen]);
    const focused = this.list.contains(document.activeElement) ? document.activeElement.value : null;
    this.list.replaceChildren(...[...shown].map((value) => this.option(value)));
    [...this.list.querySelectorAll("input")].find((box) => box.value === focused)?.focus();
    this.left = offered.length - this.room;
    this.finder.hidden = !wanted && ranked.length < SEARCHED_FROM;
    this.expander.hidden = offered.length <= FEW;
    this.expander.textContent = this.left > 0 ? `${figure(this.left)} more` : "Fewer";
    this.element.hidden = !ranked.length && !this.chosen.size;
  }

  option(value) {
    const box = make("input", { type: "checkbox", value, checked: this.chosen.has(value), onchange: () => this.toggle(value) });
    return make("label", { title: value }, box, make("span", {}, value), make("small", {}, figure(this.counts.get(value) || 0)));
  }

  filters() {
    return [...this.chosen].map((value) => ({ text: value, remove: () => this.toggle(value) }));
  }

  get state() {
    return [...this.chosen];
  }

  set state(values) {
    this.chosen = new Set(values);
  }
}

class RangeFacet {
  constructor(field, changed) {
    Object.assign(this, { key: field.name, label: field.label, changed, counts: new Map(), unit: null, isUnitChosen: false });
    const bound = (word) =>
      make("input", { type: "number", step: "any", placeholder: word, "aria-label": `${field.label} ${word.toLowerCase()}`, oninput: () => this.limit() });
    [this.from, this.to] = [bound("From"), bound("To")];
    this.units = make("select", { "aria-label": `${field.label} in`, onchange: () => this.choose() });
    const range = make("div", { className: "range" }, this.from, this.to);
    this.element = make("fieldset", {}, make("legend", {}, field.label), this.units, range);
  }

  amountOf(record) {
    return record.values[this.key]?.[0];
  }

  /** The unit that was chosen, or else the commonest among the results. */
  mainUnit() {
    return this.unit ?? commonestFirst(this.counts)[0]?.[0] ?? "";
  }

  /** A figure needs a unit. One that was not chosen goes with the figure. */
  limit() {
    this.unit = this.from.value || this.to.value || this.isUnitChosen ? this.mainUnit() : null;
    this.changed();
  }

  choose() {
    this.state = this.units.selectedIndex ? [this.units.value, this.from.value, this.to.value] : [];
    this.isUnitChosen = this.unit !== null;
    this.changed();
  }

  /** Reads the boxes once for a whole pass over the records. */
  prepare() {
    this.least = this.from.value ? Number(this.from.value) : -Infinity;
    this.most = this.to.value ? Number(this.to.value) : Infinity;
  }

  accepts(record) {
    if (this.unit === null) return true;
    const amount = this.amountOf(record);
    return amount?.unit === this.unit && amount.most >= this.least && amount.least <= this.most;
  }

  count(record) {
    const amount = this.amountOf(record);
    if (amount) tally(this.counts, amount.unit);
  }

  draw() {
    const units = commonestFirst(this.counts);
    if (this.unit !== null && !this.counts.has(this.unit)) units.push([this.unit, 0]);
    const option = ([unit, count]) =>
      make("option", { value: unit, selected: unit === this.unit }, `${unit} (${figure(count)})`);
    this.units.replaceChildren(make("option", {}, "Any"), ...units.map(option));
    this.units.hidden = units.every(([unit]) => !unit);
    this.element.hidden = !units.length;
  }

  filters() {
    if (this.unit === null) return [];
    const bound = (word, box) => box.value && `${word} ${figure(Number(box.value))}`;
    const text = [this.label, bound("from", this.from), bound("to", this.to), this.unit].filter(Boolean).join(" ");
    return [{ text, remove: () => ((this.state = []), this.changed()) }];
  }

  get state() {
    return this.unit === null ? [] : [this.unit, this.from.value, this.to.value];
  }

  set state([unit = null, from = "", to = ""]) {
    [this.unit, this.from.value, this.to.value] = [unit, from, to];
    this.isUnitChosen = unit !== null && !from && !to;
  }
}

const STATUSES = { new: ["Open", "New"], changed: ["Open", "Changed"], reopened: ["Open", "Reopened"], closed: ["Closed"], open: ["Open"] };
const AGES = [["Past day", 2], ["Past week", 8], ["Past month", 32]]; // a date counts from its midnight

/** Whether a plain text field is worth a filter: its values are short, and come up again and again. */
function repeats(records, field) {
  const values = records.flatMap((record) => record.values[field.name] ?? NONE);
  return values.length > 3 && new Set(values).size <= values.length / 2 && values.every((value) => value.length < 80);
}

/** Resolved places go by their first name unless two share it. A record with none goes by its page's wording. */
function placeFacet(field, records, changed) {
  const first = (name) => name.split(", ")[0];
  const namesOf = (record) => (record.places.length ? record.places.map((place) => place.name) : record.values[field.name] ?? NONE);
  const sharing = new Map();
  for (const name of new Set(records.flatMap(namesOf))) tally(sharing, first(name));
  for (const record of records) {
    const names = record.places.map(({ name }) => (sharing.get(first(name)) > 1 ? name : first(name)));
    record.towns = names.length ? names : namesOf(record);
  }
  return new ListFacet(field.name, field.label, (record) => record.towns, changed);
}

function countryFacet(records, changed) {
  const regions = new Intl.DisplayNames("en", { type: "region" }), names = new Map();
  const nameOf = ({ country }) => names.get(country) ?? names.set(country, /^[A-Z]{2}$/.test(country) ? regions.of(country) : country).get(country);
  for (const record of records) record.countries = record.places.map(nameOf).filter((name, at, all) => all.indexOf(name) === at);
  return names.size > 1 && new ListFacet("_country", "Country", (record) => record.countries, changed);
}

function makeFacets(model, records, changed) {
  const list = (field) => new ListFacet(field.name, field.label, (record) => record.values[field.name] ?? NONE, changed);
  const [place, owner, tags] = ["place", "owner", "tags"].map(model.withRole);
  const rest = model.fields.filter((field) => !field.role);
  const now = Date.now();
  for (const record of records) record.ages = AGES.filter(([, days]) => now - record.time < days * DAY).map(([age]) => age);
  const dated = model.withRole("published")?.label ?? "First seen";
  const statuses = (record) => STATUSES[record.mark || record.status] ?? NONE;
  return [
    new ListFacet("_status", "Status", statuses, changed, ["Open", "New", "Changed", "Reopened", "Closed"]),
    countryFacet(records, changed),
    place && placeFacet(place, records, changed),
    owner && list(owner),
    ...rest.filter(isMoney).slice(0, 1).map((field) => new RangeFacet(field, changed)),
    ...rest.filter((field) => ["choice", "term", "level"].includes(field.type)).map(list),
    tags && list(tags),
    new ListFacet("_age", dated, (record) => record.ages, changed, AGES.map(([age]) => age)),
    records.some((record) => record.site !== records[0].site) &&
      new ListFacet("_site", "Site", (record) => (record.site ? [record.site] : NONE), changed),
    ...rest.filter((field) => field.type === "text" && repeats(records, field)).map(list),
    ...rest.filter((field) => field.type === "number").map((field) => new RangeFacet(field, changed)),
  ].filter(Boolean);
}

/** The records that pass every facet. A facet counts those that pass all the others, so its options can be added up. */
function applyFacets(records, facets) {
  for (const facet of facets) {
    facet.counts = new Map();
    facet.prepare?.();
  }
  const active = facets.filter((facet) => facet.state.length);
  return records.filter((record) => {
    const refusing = active.filter((facet) => !facet.accepts(record));
    if (refusing.length < 2) for (const facet of refusing.length ? refusing : facets) facet.count(record);
    return !refusing.length;
  });
}
