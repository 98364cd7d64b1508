// The panel beside the graph: one node with its links, sentences and origins, or else an overview.
const ROWS = 6, MORE_ROWS = 50;
const INCOMING = { PartOf: "Consists of", MemberOf: "Members", IsA: "Instances", Mentions: "Mentioned in", SeeAlso: "Linked from",
  FoundOn: "Records", IsAbout: "Subject of", HasAttribute: "Attribute of" };

const dot = (kind) => make("i", { class: "dot", style: `--kind: ${kind.colour}` });
const propertyOf = (node, wanted) => factsOf(node).find(([name]) => name === wanted)?.[2];

// `share` is the length of its bar, from 1 to 100, and `number` stands beside that.
function nodeRow(node, share = node.stated && node.weight, number = share) {
  const row = make("button", { type: "button", class: "row", "data-node": node.id, title: shortened(node.label, 300) }, dot(node.kind), make("span", {}, node.label));
  if (node.closed) row.append(make("b", { class: "mark closed" }, "closed"));
  if (share) row.append(make("b", { class: "meter", style: `--share: ${share}%; --kind: ${node.kind.colour}` }), make("small", {}, number.toLocaleString("en")));
  return row;
}

// Things of one kind, each with a count of records, the commonest first.
function countedList(kind, counts, total, first) {
  const ranked = [...counts].sort((a, b) => b[1] - a[1] || a[0].label.localeCompare(b[0].label));
  const section = listed(`${kind.name} · ${ranked.length.toLocaleString("en")}`, ranked, ([thing, count]) => nodeRow(thing, (100 * count) / total, count), first);
  section.dataset.kind = kind.key;
  return section;
}

// A record, and under it the owner and the place, which tell it from its namesakes.
function recordRow(record) {
  const row = nodeRow(record);
  const named = record.things.filter((thing) => !thing.kind.isTag);
  row.querySelector("span").append(make("small", {}, named.map((thing) => thing.label).join(" · ")));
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
  const first = weighed.length > 2 ? 5 : 10;
  return [
    make("dl", { class: "figures" }, ...figures.map(([noun, number]) =>
      make("div", {}, make("dd", {}, number.toLocaleString("en")), make("dt", {}, number === 1 ? noun : `${noun}s`)))),
    make("p", { class: "hint" }, `The drawing shows only the strongest links. Choose a node to see all that goes with it. ${net.note}`),
    ...weighed.map((kind) => (kind.group === "concept" ? listed(kind.name, kind.nodes, nodeRow, first) :
      countedList(kind, kind.nodes.map((thing) => [thing, thing.records.size]), count("record"), first))),
  ];
}

function details(net, node, sentences) {
  const type = node.group === "structure" ? capitalised(words(node.type)) : node.kind.name;
  const properties = factsOf(node).filter(([name]) => name && !(node.closed && name === "status")).flatMap(([name, label, text]) =>
    [make("dt", {}, label || capitalised(words(name))), make("dd", {}, text)]);
  if (node.group === "concept") properties.unshift(make("dt", {}, "Weight"), make("dd", {}, node.weight));
  const origins = factsOf(node).filter(([name]) => !name);
  return [
    make("header", {}, make("p", {}, dot(node.kind), type, node.closed ? make("b", { class: "mark closed" }, "closed") : "", make("button", { type: "button", id: "close", "aria-label": "Close" }, "×")),
      make("h3", {}, webLink(node.url, shortened(node.label, 600)))),
    make("dl", { class: "facts" }, ...properties),
    ...(net.texts.has(node.id) ? [make("button", { type: "button", "data-read": node.id }, "Read the text")] : []),
    ...recordLists(net, node, sentences),
    ...relationLists(node),
    ...(sentences.length ? [listed(counted(sentences.length, "sentence"), sentences, (each) => quotation(each, node, net), 3)] : []),
    ...(origins.length ? [listed("Found at", origins, (origin) => originRow(net, origin), 2)] : []),
  ];
}

// All the records that name a thing, or whose texts mention a concept, and the things that those records name.
function recordLists(net, node, sentences) {
  const about = (sentence) => net.nodes.get(sentence.closest("article").dataset.about);
  const records = [...(node.records ?? new Set(sentences.map(about)))].filter((each) => each.group === "record");
  if (!records.length) return [];
  const counts = new Map(net.kinds.map((kind) => [kind, new Map()]));
  for (const record of records) {
    for (const thing of record.things) if (thing !== node) counts.get(thing.kind).set(thing, (counts.get(thing.kind).get(thing) ?? 0) + 1);
  }
  const open = records.filter((record) => !record.closed), closed = records.filter((record) => record.closed);
  const title = counted(records.length, records[0].kind.name.toLowerCase()) + (closed.length ? `, ${closed.length.toLocaleString("en")} closed` : "");
  return [
    make("p", { id: "total" }, node.records ? title : `Mentioned in ${title}`, make("small", {}, node.records ? "" : ` ${net.note}`)),
    ...[...counts].filter(([, things]) => things.size).map(([kind, things]) => countedList(kind, things, records.length, 5)),
    Object.assign(listed(title, [...open, ...closed], recordRow, 5), { id: "records" }),
  ];
}

// The links that recordLists does not already tell in full.
function relationLists(node) {
  const groups = new Map();
  for (const edge of node.edges) {
    const outgoing = edge.from === node, other = otherEnd(edge, node);
    if (!outgoing && (TWO_WAY.has(edge.relation) || (other.group === "record" && ["thing", "concept"].includes(node.group)))) continue;
    if (edge.relation === "GoesWith" && other.group === "thing") continue;
    let title = outgoing ? capitalised(words(edge.relation)) : (INCOMING[edge.relation] ?? other.kind.name);
    if (TWO_WAY.has(edge.relation) || (edge.relation === "Mentions" && outgoing)) title += " · the strongest";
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

function originRow(net, [, pageId, xpath]) {
  const page = net.nodes.get(pageId);
  return make("p", { class: "origin" }, webLink(page.url, propertyOf(page, "source")), make("code", {}, xpath));
}
