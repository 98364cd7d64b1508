// Puts search, facets, charts and sorting together. Only a screenful or two of results is laid out at a time.

const PAGE = 30;

/** Each order is a name and a function that sorts a list of records in place. */
function makeOrders(model, records, facets) {
  const orders = new Map();
  const by = (compare) => (found) => found.sort(compare);
  if (records.some((record) => record.time)) {
    orders.set("Newest", by((a, b) => (b.time || 0) - (a.time || 0)));
    orders.set("Oldest", by((a, b) => (a.time || 9e15) - (b.time || 9e15)));
  } else {
    orders.set("As found", (found) => found);
  }
  for (const facet of facets.filter((facet) => facet instanceof RangeFacet && facet.counts.size)) {
    for (const [word, sign] of [["highest", -1], ["lowest", 1]]) {
      orders.set(`${facet.label}, ${word}`, (found) => {
        const rank = new Map(commonestFirst(facet.counts).map(([unit], index) => [unit, index]));
        const group = (record) => rank.get(facet.amountOf(record)?.unit) ?? rank.size;
        const amount = (record) => facet.amountOf(record)?.[sign < 0 ? "high" : "low"] ?? 0;
        found.sort((a, b) => group(a) - group(b) || sign * (amount(a) - amount(b)));
      });
    }
  }
  const { compare } = new Intl.Collator();
  orders.set(`${model.withRole("name")?.label ?? "Name"}, A to Z`, by((a, b) => compare(a.name, b.name)));
  return orders;
}

/** Gives each line of a plain text a paragraph's spacing. */
function setBodies(card, terms) {
  for (const body of card.querySelectorAll(".plain")) body.replaceChildren(...body.textContent.split("\n").map((line) => make("p", {}, line)));
  markTerms(card.querySelectorAll(".body"), terms);
}

class Page {
  constructor() {
    this.model = readModel();
    this.records = readRecords(this.model);
    this.facets = makeFacets(this.model, this.records, () => this.change());
    applyFacets(this.records, this.facets);
    this.charts = chooseCharts(this.model, this.records, this.facets);
    this.orders = makeOrders(this.model, this.records, this.facets);
    this.search = { query: "", terms: [], found: this.records };
    byId("facets").append(...this.facets.map((facet) => facet.element));
    byId("order").append(...[...this.orders.keys()].map((name) => make("option", {}, name)));
    byId("query").placeholder = `Search ${this.model.plural}`;
    this.listen();
    this.restore(location.hash.length > 1 ? "" : byId("query").value); // what was typed while the page loaded stays
  }

  listen() {
    // Keys that were pressed during a slow search are answered together.
    byId("query").addEventListener("input", () => {
      clearTimeout(this.waiting);
      this.waiting = setTimeout(() => this.change());
    });
    byId("order").addEventListener("change", () => this.change());
    byId("more").addEventListener("click", () => this.show((this.shown *= 2))?.querySelector("a, summary").focus());
    byId("toggle").addEventListener("click", () => byId("toggle").setAttribute("aria-expanded", byId("facets").classList.toggle("open")));
    document.querySelector(".skip").addEventListener("click", (event) => (event.preventDefault(), byId("found").focus()));
    // The page's policy blocks the handler of this banner's own close button.
    addEventListener("click", (event) => event.target.closest?.("xslt-warning-banner")?.remove());
    addEventListener("hashchange", () => this.restore(""));
    addEventListener("beforeprint", () => this.show(this.found.length));
    addEventListener("afterprint", () => this.show(this.shown));
    addEventListener("keydown", (event) => {
      if (event.key !== "/" || event.ctrlKey || event.metaKey || event.target.matches("input:not([type=checkbox])")) return;
      event.preventDefault();
      byId("query").select();
      byId("query").focus();
    });
  }

  /** The address holds the state, so that a search can be bookmarked or sent on. */
  change() {
    const state = new URLSearchParams();
    if (byId("query").value) state.set("_q", byId("query").value);
    if (byId("order").selectedIndex) state.set("_order", byId("order").value);
    for (const facet of this.facets) for (const value of facet.state) state.append(facet.key, value);
    this.update();
    if (!byId("facets").classList.contains("open")) scrollTo({ top: Math.min(scrollY, byId("found").offsetTop - 76) });
    history.replaceState(null, "", `#${state}`);
  }

  restore(typed) {
    const state = new URLSearchParams(location.hash.slice(1));
    byId("query").value = state.get("_q") ?? typed;
    byId("order").selectedIndex = Math.max(0, [...this.orders.keys()].indexOf(state.get("_order")));
    for (const facet of this.facets) facet.state = state.getAll(facet.key);
    this.update();
  }

  find(query) {
    if (query === this.search.query) return this.search.found;
    const terms = parseQuery(query);
    const implied = (old) => terms.some((term) => term.text.startsWith(old.text) && (term.atStart || !old.atStart));
    const among = this.search.terms.every(implied) ? this.search.found : this.records;
    this.search = { query, terms, found: terms.length ? among.filter((record) => isFound(record, terms)) : this.records };
    return this.search.found;
  }

  update() {
    const found = applyFacets(this.find(byId("query").value), this.facets);
    this.orders.get(byId("order").value)(found);
    this.found = this.bestFirst(found);
    for (const facet of this.facets) facet.draw();
    byId("charts").replaceChildren(...this.charts.map((draw) => draw(found)));
    this.drawSummary();
    byId("results").replaceChildren();
    this.show((this.shown = PAGE));
    byId("nothing").hidden = found.length > 0;
    byId("nothing").textContent = this.records.length ? "Nothing matches. Try fewer words or filters." : `There are no ${this.model.plural} yet.`;
  }

  /** Closed records come last. Until an order is chosen, a match in the name comes before one in the text. */
  bestFirst(found) {
    const terms = byId("order").selectedIndex ? NONE : this.search.terms;
    const groups = [[], [], [], []];
    for (const record of found) groups[2 * (record.status === "closed") + !isNamed(record, terms)].push(record);
    return groups.flat();
  }

  drawSummary() {
    const [count, total] = [this.found.length, this.records.length];
    const noun = total === 1 ? this.model.noun : this.model.plural;
    const rest = count < total ? [` of ${figure(total)}`, ` ${noun}`] : [` ${noun}`];
    byId("found").replaceChildren(figure(count), ...rest.map((text) => make("small", {}, text)));
    const filters = this.facets.flatMap((facet) => facet.filters());
    const button = (className, text, act) =>
      make("button", { type: "button", className, onclick: () => (act(), byId("found").focus({ preventScroll: true })) }, text);
    const buttons = filters.map(({ text, remove }) => Object.assign(button("filter", text, remove), { title: "Remove this filter" }));
    if (filters.length > 1) buttons.push(button("quiet", "Clear all", () => this.clear()));
    if (byId("query").value) buttons.unshift(make("span", { className: "printed" }, `Search: ${byId("query").value}`));
    byId("chosen").replaceChildren(...buttons);
    byId("toggle").textContent = filters.length ? `Filters (${filters.length})` : "Filters";
  }

  clear() {
    for (const facet of this.facets) facet.state = [];
    this.change();
  }

  /** Shows so many of the results, and returns the first card that this adds. */
  show(count) {
    const results = byId("results"), { terms } = this.search;
    while (results.children[count]) results.lastElementChild.remove();
    const cards = this.found.slice(results.childElementCount, count).map(cardOf);
    for (const card of cards) {
      results.append(card);
      markTerms(card.querySelectorAll("h2 > :first-child, [data-f]"), terms);
      card.querySelector("details").addEventListener("toggle", () => setBodies(card, terms), { once: true });
    }
    byId("more").hidden = count >= this.found.length;
    return cards[0];
  }
}

new Page();
