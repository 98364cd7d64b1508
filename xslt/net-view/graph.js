// The graph. It starts with the heaviest nodes, and a click brings in a node's nearest neighbours.
const MOST_AT_FIRST = 40, NEIGHBOURS = 8, EDGES_OF_A_NODE = 2;

function drawn(tag, properties = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(properties)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

class Graph {
  constructor(net, canvas, filters) {
    Object.assign(this, { net, canvas, filters, places: new Map(), opened: new Set(), extra: 0, selected: null });
    const arrow = (id) => drawn("marker", { id, viewBox: "0 0 8 8", refX: 7, refY: 4, markerWidth: 8, markerHeight: 8,
      markerUnits: "userSpaceOnUse", orient: "auto-start-reverse" }, drawn("path", { d: "M0 .8 8 4 0 7.2z" }));
    this.scene = drawn("g");
    this.svg = drawn("svg", { "aria-label": "The net" }, drawn("defs", {}, arrow("arrow"), arrow("lit-arrow")), this.scene);
    canvas.prepend(this.svg);
    this.ruler = make("canvas").getContext("2d");
    this.ruler.font = `600 12px ${getComputedStyle(canvas).fontFamily}`;
    this.listen();
  }

  passes(node) { return this.filters.kinds.has(node.kind) && node.weight >= this.filters.least; }

  edgesOf(node) {
    const { relations, least } = this.filters;
    return node.edges.filter((edge) => relations.has(edge.relation) && (edge.weight || 100) >= least)
      .sort((a, b) => interest(b, node) - interest(a, node));
  }

  // Each kind's heaviest, so that one numerous kind does not crowd out the others.
  heaviest() {
    const room = Math.round((this.canvas.clientWidth * this.canvas.clientHeight) / 14000);
    const ranked = this.net.kinds.flatMap((kind) => kind.nodes.filter((node) => this.passes(node))
      .map((node, rank) => ({ node, worth: node.weight / (rank + 3) ** (kind.group === "concept" ? 0.25 : 0.35) })));
    this.passing = ranked.length;
    ranked.sort((a, b) => b.worth - a.worth);
    return ranked.slice(0, Math.max(10, Math.min(MOST_AT_FIRST, room)) + this.extra).map(({ node }) => node);
  }

  restart() {
    Object.assign(this, { places: new Map(), opened: new Set(), extra: 0, selected: null });
    this.update();
  }

  select(node) {
    this.selected = node;
    if (node) this.opened.add(node);
    this.update();
  }

  update() {
    if (!this.canvas.clientWidth) return; // another tab is shown
    const wanted = new Map(this.heaviest().map((node) => [node, null]));
    for (const node of this.opened) {
      if (node !== this.selected && !this.passes(node)) continue;
      if (!wanted.has(node)) wanted.set(node, null);
      const nearest = new Set(this.edgesOf(node).map((edge) => otherEnd(edge, node)).filter((each) => this.passes(each)));
      for (const each of [...nearest].slice(0, NEIGHBOURS)) if (!wanted.has(each)) wanted.set(each, node);
    }
    const size = `${this.canvas.clientWidth} ${this.canvas.clientHeight}`;
    const moved = size !== this.size || wanted.size !== this.places.size || [...wanted.keys()].some((node) => !this.places.has(node));
    this.size = size;
    this.places = new Map([...wanted].map(([node, near]) => [node, this.places.get(node) ?? this.placeFor(node, near)]));
    const links = this.links();
    if (moved && wanted.size) arrange([...this.places.values()], links, this.canvas.clientWidth, this.canvas.clientHeight - 56);
    this.draw(links);
    if (moved) this.fit();
    $("#nothing").hidden = wanted.size > 0;
    $("#more").disabled = wanted.size >= this.passing || wanted.size > 300;
    $("#shown").textContent = `${wanted.size} of ${counted(Math.max(this.passing, wanted.size), "node")}`;
  }

  placeFor(node, near) {
    const label = shortened(node.label, 26), radius = 4 + 11 * (node.weight / 100) ** 1.2;
    return { node, label, radius, width: Math.max(2 * radius, this.ruler.measureText(label).width), near: this.places.get(near) };
  }

  // One line for each pair of nodes. Only each node's strongest are drawn, until it is pointed at.
  links() {
    const links = new Map();
    for (const [node, a] of this.places) {
      const own = new Set();
      for (const edge of this.edgesOf(node)) {
        const b = this.places.get(otherEnd(edge, node));
        if (!b || b === a) continue;
        const key = [node.id, b.node.id].sort().join(" ");
        if (!links.has(key)) links.set(key, { a, b, edges: new Set(), strength: 0.03, main: false, of: new Set() });
        const link = links.get(key);
        link.edges.add(edge);
        own.add(link);
        if (own.size <= NEIGHBOURS) link.of.add(node);
        if (own.size <= EDGES_OF_A_NODE) Object.assign(link, { main: true, strength: 1 });
      }
    }
    return [...links.values()].filter((link) => link.of.size);
  }

  draw(links) {
    const focused = document.activeElement?.closest?.(".node")?.dataset.node;
    this.lines = links.map((link) => ({ link, element: this.line(link) }));
    for (const place of this.places.values()) {
      const { node, radius } = place;
      place.element = drawn("g", { class: `node ${node.weight >= 60 ? "heavy" : ""} ${node.closed ? "closed" : ""}`, "data-node": node.id, tabindex: 0, role: "button",
        "aria-label": node.label, transform: `translate(${place.x} ${place.y})`, style: `--kind: ${node.kind.colour}` },
        drawn("title", {}, `${node.kind.name}: ${shortened(node.label, 300)}`), drawn("circle", { class: "halo", r: radius + 5 }),
        drawn("circle", { r: radius }), drawn("text", { y: radius + 15 }, place.label));
    }
    this.scene.replaceChildren(...this.lines.map((line) => line.element), ...[...this.places.values()].map((place) => place.element));
    this.places.get(this.net.nodes.get(focused))?.element.focus({ preventScroll: true });
    this.light(this.selected);
  }

  line({ a, b, edges, main }) {
    const length = Math.hypot(b.x - a.x, b.y - a.y) || 1, x = (b.x - a.x) / length, y = (b.y - a.y) / length;
    const strongest = [...edges].reduce((best, edge) => (edge.weight > best.weight ? edge : best));
    return drawn("line", {
      class: `edge ${main ? "" : "minor"} ${strongest.to === b.node ? "forward" : "backward"}`,
      x1: a.x + x * (a.radius + 3), y1: a.y + y * (a.radius + 3), x2: b.x - x * (b.radius + 3), y2: b.y - y * (b.radius + 3),
      "stroke-width": 0.7 + (strongest.weight || 40) / 90,
    }, drawn("title", {}, [...edges].map((edge) => `${edge.from.label} — ${words(edge.relation)} → ${edge.to.label} ${edge.weight || ""}`).join("\n")));
  }

  light(node) {
    const near = new Set([node]);
    for (const { link, element } of this.lines) {
      const lit = link.of.has(node);
      element.classList.toggle("lit", lit);
      if (lit) near.add(link.a.node).add(link.b.node);
    }
    for (const [each, { element }] of this.places) {
      element.classList.toggle("lit", near.has(each));
      element.classList.toggle("selected", each === this.selected);
    }
    this.svg.classList.toggle("focused", this.places.has(node));
  }

  fit() {
    const width = this.canvas.clientWidth, height = this.canvas.clientHeight - 48;
    const box = this.places.size ? bounds([...this.places.values()]) : { left: 0, right: 1, top: 0, bottom: 1 };
    const scale = Math.min(1.1, (width - 32) / (box.right - box.left), (height - 32) / (box.bottom - box.top));
    this.look(width / 2 - (scale * (box.left + box.right)) / 2, height / 2 - (scale * (box.top + box.bottom)) / 2, scale);
  }

  look(x, y, scale) {
    this.view = { x, y, scale };
    this.scene.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  }

  zoom(by, atX = this.canvas.clientWidth / 2, atY = this.canvas.clientHeight / 2) {
    const { x, y, scale } = this.view, factor = Math.min(4, Math.max(0.2, scale * by)) / scale;
    this.look(atX - (atX - x) * factor, atY - (atY - y) * factor, scale * factor);
  }

  listen() {
    const nodeAt = (event) => this.net.nodes.get(event.target.closest(".node")?.dataset.node);
    this.svg.addEventListener("pointerover", (event) => this.light(nodeAt(event) ?? this.selected));
    this.svg.addEventListener("pointerleave", () => this.light(this.selected));
    this.svg.addEventListener("pointerdown", () => (this.dragged = 0));
    this.svg.addEventListener("pointermove", (event) => {
      if (event.buttons !== 1) return;
      this.dragged += Math.abs(event.movementX) + Math.abs(event.movementY);
      this.look(this.view.x + event.movementX, this.view.y + event.movementY, this.view.scale);
    });
    this.svg.addEventListener("wheel", (event) => {
      event.preventDefault();
      const box = this.svg.getBoundingClientRect();
      this.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1, event.clientX - box.left, event.clientY - box.top);
    }, { passive: false });
  }
}
