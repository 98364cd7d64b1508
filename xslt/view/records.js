// The records, read from the lines of data and the cards that view.xsl wrote.

/** An element. Children that are strings stay text. */
function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children.filter((child) => child != null));
  return element;
}

const byId = (id) => document.getElementById(id);
const figure = (number) => number.toLocaleString("en");
const DAY = 864e5;
const NONE = [];

function tally(counts, key) {
  counts.set(key, (counts.get(key) || 0) + 1);
}

const commonestFirst = (counts) => [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));

function readModel() {
  const fields = [...byId("model").children].map((field) => ({ ...field.dataset }));
  const noun = (byId("model").dataset.class || "record").replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  const plural = noun.replace(/(s|x|ch|sh)$/, "$1e").replace(/([^aeiou])y$/, "$1ie") + "s";
  return { fields, noun, plural, withRole: (role) => fields.find((field) => field.role === role) };
}

const isMoney = (field) => field.type === "salary" || field.type === "price";
const isQuantity = (field) => isMoney(field) || field.type === "number";

function readRecords(model) {
  const fields = new Map(model.fields.map((field) => [field.name, field]));
  const records = [];
  for (let line = byId("records").firstElementChild; line; line = line.nextElementSibling.nextElementSibling) {
    const cells = line.textContent.split("\t");
    const [given, status, mark, firstSeen, source, link, name] = cells;
    const site = given || hostOf(source) || hostOf(link) || source.replace(/[/\\]?[^/\\]*$/, "");
    const record = { holder: line.nextElementSibling, site, status, mark, source, link, name, words: `${name}\n${given}`,
      time: Date.parse(firstSeen), values: Object.create(null), places: NONE };
    for (let at = 7; at < cells.length; at += 3) addValue(record, fields.get(cells[at]), cells[at + 1], cells[at + 2]);
    records.push(record);
  }
  return withoutRowsOfPages(records);
}

function addValue(record, field, value, wording) {
  const isWords = !field || !(isQuantity(field) || field.type === "places");
  record.words += isWords ? `\n${value}\n${wording}` : `\n${wording}`;
  if (!field || !value) return;
  if (field.role === "published") record.time = Date.parse(value);
  else if (field.type === "places") record.places = [...record.places, { country: value, name: wording }];
  else (record.values[field.name] ??= []).push(isQuantity(field) ? quantity(field, value, record.site) : value);
}

const hostOf = (address) => /^https?:\/\/(?:www\.)?([^/?#]+)/i.exec(address)?.[1];

/** Amounts of different units are never compared. Without a currency, each site's amounts are a unit of their own. */
function quantity(field, cell, site) {
  const [min, max, currency, period] = cell.split("|");
  const [low, high] = [Number(min || max), Number(max || min)];
  const unknown = isMoney(field) && !currency;
  const unit = [unknown ? "no currency" : currency, period && `per ${period}`, unknown && site && `on ${site}`].filter(Boolean).join(" ");
  return { low, high, unit, least: min ? low : -Infinity, most: max ? high : Infinity };
}

/** A list's row is left out where its own page was read too. A store has already joined the two. */
function withoutRowsOfPages(records) {
  if (records[0]?.status) return records;
  const fromSource = new Map();
  for (const record of records) tally(fromSource, record.source);
  const resolved = (link, source) => {
    const base = hostOf(source) ? source : `file:///${source.split(/[/\\]/).map(encodeURIComponent).join("/")}`;
    return URL.canParse(link, base) ? new URL(link, base).href : link;
  };
  const isPage = (record) => record.source && fromSource.get(record.source) === 1;
  const rows = new Set(records.filter((record) => record.link && !isPage(record)));
  if (!rows.size) return records;
  const pages = new Set(records.filter(isPage).flatMap(({ link, source }) => [resolved("", source), resolved(link, source)]));
  return records.filter((record) => !rows.has(record) || !pages.has(resolved(record.link, record.source)));
}

/** Firefox builds the elements of a page that XSLT made, even inside noscript. */
const markupOf = ({ holder }) => holder.firstElementChild?.outerHTML ?? holder.textContent;

/** The only markup that is parsed here is view.xsl's own, in which all scraped text is escaped. */
function cardOf(record) {
  return Object.assign(document.createElement("template"), { innerHTML: markupOf(record) }).content.firstElementChild;
}
