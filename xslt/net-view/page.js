// Ties the tabs, the filters, the graph and the panels together.
const SUMMARIES = 30;

class Page {
  constructor() {
    const net = (this.net = readNet());
    net.articles = all("article");
    net.texts = new Map(net.articles.flatMap((article) => [[article.dataset.page, article], [article.dataset.about, article]]));
    this.summaries = SUMMARIES;
    this.graph = new Graph(net, $("#canvas"), this.filters());
    $("#document").append(...net.articles.map((article, place) => make("option", { value: place }, shortened(article.dataset.title, 90))));
    $("#document").hidden = net.articles.length < 2;
    this.read(net.articles[0]);
    this.listen();
    this.show("graph");
    this.follow();
  }

  filters() {
    const { kinds, heaviest } = this.net;
    const weighed = kinds.filter((kind) => kind.group === "thing" || kind.group === "concept");
    const records = kinds.filter((kind) => kind.group === "record" && kind.nodes.length <= 3);
    const filters = { least: 5, kinds: new Set(weighed.length ? [...weighed, ...records] : kinds), relations: new Set() };
    this.joined = new Map(); // for each relation, the pairs of kinds that it joins
    for (const node of heaviest) {
      for (const { relation, from, to } of node.edges) {
        if (from !== node) continue;
        if (!this.joined.has(relation)) this.joined.set(relation, new Map());
        this.joined.get(relation).set(`${from.kind.key} ${to.kind.key}`, [from.kind, to.kind]);
      }
    }
    filters.relations = new Set(this.joined.keys());
    const chip = (set, member, ...content) => {
      const button = make("button", { type: "button", "aria-pressed": set.has(member) }, ...content);
      button.addEventListener("click", () => {
        if (!set.delete(member)) set.add(member);
        button.setAttribute("aria-pressed", set.has(member));
        this.offerRelations(filters);
        this.graph.update();
      });
      return button;
    };
    $("#kinds").append(...kinds.map((kind) => chip(filters.kinds, kind, dot(kind), kind.name)));
    this.relationChips = new Map([...this.joined.keys()].map((name) => [name, chip(filters.relations, name, words(name))]));
    $("#relations").append(...this.relationChips.values());
    this.offerRelations(filters);
    return filters;
  }

  // Only the relations that join kinds which are shown.
  offerRelations({ kinds }) {
    for (const [name, chip] of this.relationChips) {
      chip.hidden = ![...this.joined.get(name).values()].some((pair) => pair.every((kind) => kinds.has(kind)));
    }
  }

  show(tab) {
    for (const button of all("[data-tab]")) {
      button.setAttribute("aria-selected", button.dataset.tab === tab);
      $(`#${button.dataset.tab}`).hidden = button.dataset.tab !== tab;
    }
    if (tab === "graph") this.graph.update();
    if (tab === "summary") this.summarize();
  }

  // The address names the chosen node, so that Back and bookmarks work.
  go(node) {
    if (node !== this.selected) history.pushState(null, "", node ? `#${new URLSearchParams({ node: node.id })}` : "#");
    this.follow();
  }

  // The details get the focus, which on a phone brings them into view. Closing them gives it back to the drawing.
  follow() {
    const node = this.net.nodes.get(new URLSearchParams(location.hash.slice(1)).get("node")) ?? null, before = this.selected;
    this.select(node);
    if (node) {
      $("#details").focus({ preventScroll: true });
      $("#details header").scrollIntoView({ block: $("#details").offsetLeft ? "nearest" : "start" });
    } else if (before) {
      this.graph.places.get(before)?.element.focus();
    }
  }

  select(node) {
    this.selected = node;
    for (const each of all(".chosen")) each.classList.remove("chosen");
    const naming = node ? all(`:is(.sheet, #topics) [data-node="${CSS.escape(node.id)}"]`) : [];
    for (const each of naming) each.classList.add("chosen");
    const sentences = new Set(naming.filter((each) => each.closest("article")).map((mention) => mention.parentElement));
    if (node) for (const each of all(`article [data-also~="${CSS.escape(node.id)}"]`)) sentences.add(each);
    const bestFirst = [...sentences].sort((a, b) => b.dataset.weight - a.dataset.weight);
    $("#details").replaceChildren(...(node ? details(this.net, node, bestFirst) : overview(this.net)));
    $("#details").scrollTop = 0;
    this.graph.select(node);
  }

  read(article, sentence) {
    if (!article) return;
    for (const each of this.net.articles) each.hidden = each !== article;
    $("#document").value = this.net.articles.indexOf(article);
    const page = this.net.nodes.get(article.dataset.page);
    $("#source").replaceChildren(webLink(page.url, propertyOf(page, "source")));
    this.show("text");
    $(".found")?.classList.remove("found");
    $("#text .sheet").scrollTop = 0;
    sentence?.classList.add("found");
    sentence?.scrollIntoView({ block: "center" });
  }

  summarize() {
    const least = +$("#length").value, { articles } = this.net;
    let chosen = 0, total = 0;
    $("#summaries").replaceChildren(...articles.slice(0, this.summaries).map((article) => {
      const sentences = all("[data-weight]", article), best = sentences.filter((each) => +each.dataset.weight >= least);
      chosen += best.length, total += sentences.length;
      return make("section", { lang: article.lang },
        make("h3", {}, make("a", { href: "#", "data-read": article.dataset.about }, article.dataset.title)),
        ...best.map((each) => make("p", {}, make("small", {}, each.dataset.weight), make("span", {}, ...each.cloneNode(true).childNodes))));
    }));
    $("#more-summaries").hidden = this.summaries >= articles.length;
    $("#summarized").textContent = `${chosen.toLocaleString("en")} of ${counted(total, "sentence")}`;
  }

  find(query) {
    const wanted = query.trim(), found = findNodes(this.net, wanted);
    const row = (node) => (node.things ? recordRow(node) : nodeRow(node, 0));
    $("#matches").replaceChildren(listed(`${found.length.toLocaleString("en")} found`, found, row, 40));
    $("#matches").hidden = !wanted;
    $("#topics").hidden = !!wanted;
  }

  listen() {
    const { graph, net } = this;
    const on = (selector, event, act) => $(selector).addEventListener(event, ({ target }) => act(target));
    document.addEventListener("click", (event) => this.click(event));
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.go(null);
      if (["Enter", " "].includes(event.key) && event.target.matches(".node")) this.click(event);
    });
    for (const slider of all(".slider input")) slider.addEventListener("input", () => (slider.nextElementSibling.value = slider.value));
    on("#least", "input", (slider) => { graph.filters.least = +slider.value; graph.update(); });
    on("#length", "input", () => this.summarize());
    on("#more-summaries", "click", () => { this.summaries += SUMMARIES; this.summarize(); });
    on("#more", "click", () => { graph.extra += 20; graph.update(); });
    on("#restart", "click", () => { graph.restart(); this.go(null); });
    on("#in", "click", () => graph.zoom(1.25));
    on("#out", "click", () => graph.zoom(0.8));
    on("#find", "input", (input) => this.find(input.value));
    on("#document", "change", (list) => this.read(net.articles[list.value]));
    addEventListener("popstate", () => this.follow());
    new ResizeObserver(() => graph.update()).observe($("#canvas"));
  }

  click(event) {
    event.target.closest("xslt-warning-banner")?.remove(); // the page's policy blocks its own close button
    const target = event.target.closest("[data-node], [data-tab], [data-read], .quote, #close, svg");
    if (!target || (event.type === "click" && target.closest("svg") && this.graph.dragged > 5)) return;
    event.preventDefault();
    const { node, tab, read } = target.dataset;
    if (tab) this.show(tab);
    else if (read) this.read(this.net.texts.get(read));
    else if (target.sentence) this.read(target.sentence.closest("article"), target.sentence);
    else this.go(this.net.nodes.get(node) ?? null);
  }
}

document.documentElement.classList.add("live");
new Page();
