// The panel beside the graph: one node with its links, sentences and origins, or else an overview.
const ROWS = 6, MORE_ROWS = 50;
const INCOMING = { PartOf: "Consists of", MemberOf: "Members", IsA: "Instances", Mentions: "Mentioned in", SeeAlso: "Linked from",
  FoundOn: "Records", IsAbout: "Subject of", HasAttribute: "Attribute of" };

const dot = (kind) => make("i", { class: "dot", style: `--kind: ${kind.colour}` });
const propertyOf = (node, name) => all("b", node.element).find((each) => each.dataset.name === name)?.textContent;

function nodeRow(node, weight = node.stated && node.weight) {
  const row = make("button", { type: "button", class: "row", "data-node": node.id, title: shortened(node.label, 300) }, dot(node.kind), make("span", {}, node.label));
  if (weight) row.append(make("b", { class: "meter", style: `--share: ${weight}%; --kind: ${node.kind.colour}` }), make("small", {}, weight));
  return row;
}

// The first few items, and a button for more.
function listed(title, items, render, first = ROWS) {
  const list = make("div"), more = make("button", { type: "button", class: "quiet" });
  const show = (count) => {
    list.append(...items.slice(list.children.length, list.children.length + count).map((item) => render(item)));
    more.textContent = `${(items.length - list.children.length).toLocaleString("en")} more`;
    more.hidden = list.children.length >= items.length;
  };
  more.addEventListener("click", () => show(MORE_ROWS));
  show(first);
  return make("section", {}, make("h2", {}, title), list, more);
}

function webLink(url, text) {
  return /^https?:\/\//i.test(url ?? "") ? make("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, text) : make("span", {}, text);
}

function overview(net) {
  const count = (group) => net.heaviest.filter((node) => node.group === group).length;
  const figures = [["text", all("article").length], ["record", count("record")], ["concept", count("concept")]].filter(([, number]) => number);
  const weighed = net.kinds.filter((kind) => kind.group === "thing" || kind.group === "concept");
  return [
    make("dl", { class: "figures" }, ...figures.map(([noun, number]) =>
      make("div", {}, make("dd", {}, number.toLocaleString("en")), make("dt", {}, number === 1 ? noun : `${noun}s`)))),
    make("p", { class: "hint" }, `${net.note} Click a node to bring in its neighbours and read its sentences.`),
    ...weighed.map((kind) => listed(kind.name, kind.nodes, nodeRow, weighed.length > 2 ? 5 : 10)),
  ];
}

function details(net, node, sentences) {
  const type = node.group === "structure" ? capitalised(words(node.type)) : node.kind.name;
  const properties = all("b", node.element).flatMap((each) =>
    [make("dt", {}, each.dataset.label || capitalised(words(each.dataset.name))), make("dd", {}, each.textContent)]);
  if (node.stated) properties.unshift(make("dt", {}, "Weight"), make("dd", {}, node.weight));
  const origins = all("i", node.element);
  return [
    make("header", {}, make("p", {}, dot(node.kind), type, make("button", { type: "button", id: "close", "aria-label": "Close" }, "×")),
      make("h3", {}, webLink(node.url, shortened(node.label, 600)))),
    make("dl", { class: "facts" }, ...properties),
    ...(net.texts.has(node.id) ? [make("button", { type: "button", "data-read": node.id }, "Read the text")] : []),
    ...relationLists(node),
    ...(sentences.length ? [listed(counted(sentences.length, "sentence"), sentences, (each) => quotation(each, node, net), 3)] : []),
    ...(origins.length ? [listed("Found at", origins, (origin) => originRow(net, origin), 2)] : []),
  ];
}

function relationLists(node) {
  const groups = new Map();
  for (const edge of node.edges) {
    const outgoing = edge.from === node, other = otherEnd(edge, node);
    if (!outgoing && TWO_WAY.has(edge.relation)) continue;
    let title = outgoing ? capitalised(words(edge.relation)) : (INCOMING[edge.relation] ?? other.kind.name);
    if (edge.relation === "GoesWith") title += ` · ${other.kind.name}`;
    if (!groups.has(title)) groups.set(title, []);
    groups.get(title).push(edge);
  }
  const rank = (edges) => ({ GoesWith: 0, RelatedTo: 1, Mentions: 3, FoundOn: 4, IsA: 5 })[edges[0].relation] ?? 2;
  return [...groups].sort(([, a], [, b]) => rank(a) - rank(b)).map(([title, edges]) =>
    listed(title, edges.sort((a, b) => b.weight - a.weight), (edge) => nodeRow(otherEnd(edge, node), edge.weight), 5));
}

function quotation(sentence, node, net) {
  const parts = [...sentence.childNodes].map((part) => (part.dataset?.node === node.id ? make("mark", {}, part.textContent) : part.textContent));
  const quote = make("button", { type: "button", class: "quote" }, ...parts);
  if (net.articles.length > 1) quote.append(make("small", {}, shortened(sentence.closest("article").dataset.title, 60)));
  quote.sentence = sentence;
  return quote;
}

function originRow(net, origin) {
  const page = net.nodes.get(origin.dataset.page);
  return make("p", { class: "origin" }, webLink(page.url, propertyOf(page, "source")), make("code", {}, origin.textContent));
}
