// The net, read from the page. Scraped text reaches the page only through textContent.
const $ = (selector) => document.querySelector(selector);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];

function make(tag, properties = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/1999/xhtml", tag);
  for (const [name, value] of Object.entries(properties)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

const words = (name) => name.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ").toLowerCase();
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
const shortened = (text, most) => (text.length > most ? text.slice(0, most - 1).trimEnd() + "…" : text);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const GROUP_NAMES = { concept: "Concept", subject: "Subject", page: "Page", structure: "Structure", address: "Link", class: "Class" };
const GROUP_ORDER = ["thing", "concept", "record", "subject", "page", "structure", "address", "class"];
const GROUP_COLOURS = { concept: 0, record: 4, subject: 5, page: 6, structure: 7, address: 7, class: 7 };
const THING_COLOURS = [1, 2, 3, 5];
// What nodes weigh that have no weight of their own.
const GROUP_WEIGHTS = { record: 30, page: 25, subject: 20, structure: 10, address: 8, class: 15 };

function readNode(line) {
  const [id, type, group, label, weight, url] = line.split("\t", 6);
  const node = { id, type, group, label, url, line, stated: !!weight, weight: +weight || GROUP_WEIGHTS[group], edges: [] };
  if (group === "thing") node.records = new Set();
  if (group === "record") Object.assign(node, { things: [], closed: line.includes("\tstatus\t\tclosed") });
  return node;
}

// Each as [name, label, text]. An origin has no name, its page for a label, and its XPath for a text.
function factsOf(node) {
  const cells = node.line.split("\t").slice(6);
  return cells.flatMap((_, at) => (at % 3 ? [] : [cells.slice(at, at + 3)]));
}

function readNet() {
  const nodes = new Map(), edgeLines = new Set();
  for (const line of $("#net").textContent.split("\n")) {
    if (!line.includes("\t")) edgeLines.add(line);
    else nodes.set(line.slice(0, line.indexOf("\t")), readNode(line));
  }
  for (const line of edgeLines) {
    const [source, relation, target, weight] = line.split(" "), from = nodes.get(source), to = nodes.get(target);
    if (!from || !to) continue;
    const edge = { from, to, relation, weight: +weight || 0 };
    from.edges.push(edge);
    to.edges.push(edge);
    if (from.things && to.records && relation !== "Mentions") {
      from.things.push(to);
      to.records.add(from);
    }
  }
  for (const node of nodes.values()) {
    if (!node.stated && node.group !== "class") node.weight += Math.min(20, 3 * Math.log2(1 + node.edges.length));
  }
  const heaviest = [...nodes.values()].sort((a, b) => b.weight - a.weight);
  return { nodes, heaviest, kinds: kindsOf(heaviest, nodes), note: $("#net").dataset.note };
}

// Records and things are told apart by their type, and all else by its group.
function kindsOf(heaviest, nodes) {
  const kinds = new Map();
  for (const node of heaviest) {
    const typed = !GROUP_NAMES[node.group];
    const key = typed ? `${node.group}.${node.type}` : node.group;
    if (!kinds.has(key)) {
      const name = typed ? capitalised(words(nodes.get(`class.${node.type}`)?.label ?? node.type)) : GROUP_NAMES[node.group];
      const isTag = nodes.get(`class.${node.type}`)?.edges.some((edge) => edge.to.id === "class.DefinedTerm");
      kinds.set(key, { key, name, isTag, group: node.group, nodes: [] });
    }
    node.kind = kinds.get(key);
    node.kind.nodes.push(node);
  }
  const ordered = [...kinds.values()].sort(
    (a, b) => GROUP_ORDER.indexOf(a.group) - GROUP_ORDER.indexOf(b.group) || a.name.localeCompare(b.name),
  );
  ordered.forEach((kind, place) => (kind.colour = `var(--kind-${GROUP_COLOURS[kind.group] ?? THING_COLOURS[place % 4]})`));
  return ordered;
}

const TWO_WAY = new Set(["RelatedTo", "GoesWith"]); // the way back is a link of its own
const otherEnd = (edge, node) => (edge.from === node ? edge.to : edge.from);

// A posting's page has the posting's name, and would be found beside it.
const isOnlyOfRecord = (page) => page.edges.some((edge) => edge.relation === "FoundOn" && edge.from.label === page.label);

// The nodes whose label has these words: an exact match first, then those in which a word starts so.
function findNodes(net, query) {
  const wanted = fold(query.trim()), ranks = [[], [], [], []];
  for (const node of wanted ? net.heaviest : []) {
    const label = (node.folded ??= fold(node.label));
    if (!label.includes(wanted) || (node.group === "page" && isOnlyOfRecord(node))) continue;
    const spaced = ` ${label.replace(/[,;:()/–-]/g, " ")} `;
    ranks[label === wanted ? 0 : spaced.includes(` ${wanted} `) ? 1 : spaced.includes(` ${wanted}`) ? 2 : 3].push(node);
  }
  return ranks.flat();
}

// How much an edge tells of a node: a strong link to a heavy node tells most.
const interest = (edge, node) =>
  (edge.weight || 70) * (edge.from === node ? 1 : TWO_WAY.has(edge.relation) ? 0.1 : 0.6) * Math.sqrt(otherEnd(edge, node).weight);
