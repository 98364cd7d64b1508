"use strict";
// The records, read from the page's own HTML, and the search over them.

/** An element. Children that are strings stay text: nothing here ever parses markup. */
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
  for (let element = byId("records").firstElementChild; element; element = element.nextElementSibling) {
    const record = {
      element,
      name: element.firstElementChild.firstElementChild.textContent,
      site: element.getAttribute("data-site"),
      status: element.getAttribute("data-status"),
      mark: element.getAttribute("data-mark"),
      time: Date.parse(element.getAttribute("data-first_seen")),
      values: Object.create(null),
    };
    for (const span of element.querySelectorAll("[data-f]")) {
      const field = fields.get(span.getAttribute("data-f"));
      if (!field || span.hasAttribute("data-untyped")) continue;
      if (field.role === "published") record.time = Date.parse(span.getAttribute("data-value"));
      else (record.values[field.name] ??= []).push(isQuantity(field) ? quantity(field, span.dataset) : span.textContent);
    }
    records.push(record);
  }
  return records;
}

/** Amounts in different currencies or periods are never compared: each pair of the two is a unit of its own. */
function quantity(field, { min, max, amount, value, currency = isMoney(field) && "no currency", period }) {
  const [low, high] = [Number(min ?? max ?? amount ?? value), Number(max ?? min ?? amount ?? value)];
  return { low, high, middle: (low + high) / 2, unit: [currency, period && `per ${period}`].filter(Boolean).join(" ") };
}

/** Text without case and accents, so that "plzen" finds "Plzeň". */
function fold(text) {
  return text.toLowerCase().normalize("NFD").replace(/[\u0300-\u036f]/g, "").replaceAll("ł", "l");
}

function searchable(record) {
  if (record.text === undefined) {
    const parts = [record.name, record.site];
    for (const part of record.element.querySelectorAll("[data-f], .body")) parts.push(part.textContent, part.title);
    record.text = fold(parts.join("\n"));
  }
  return record.text;
}

/** Prepares the search a slice at a time, so that the page answers meanwhile. */
function prepareSearch(records, from = 0) {
  const until = performance.now() + 25;
  while (from < records.length && performance.now() < until) searchable(records[from++]);
  if (from < records.length) setTimeout(() => prepareSearch(records, from));
}

/** Words and "quoted phrases". A short word must begin a word, or "go" would find every "Chicago". */
function parseQuery(query) {
  const terms = [...fold(query).matchAll(/"([^"]+)"?|([^\s"]+)/g)].map((match) => match[1] ?? match[2]);
  return terms.map((text) => ({ text, atStart: /^[a-zа-я]{1,3}$/.test(text) }));
}

function findTerm(text, term, from = 0) {
  let at = text.indexOf(term.text, from);
  while (term.atStart && at > 0 && /[a-zа-я]/.test(text[at - 1])) at = text.indexOf(term.text, at + 1);
  return at;
}

const hasAll = (text, terms) => terms.every((term) => findTerm(text, term) >= 0);

/** Wraps the query's words in <mark>, wherever folding has left each letter in its place. */
function markTerms(parts, terms) {
  for (const part of parts) {
    const text = part.textContent;
    const folded = fold(text);
    if (folded.length !== text.length) continue;
    const spans = [];
    for (const term of terms) {
      for (let at = findTerm(folded, term); at >= 0 && spans.length < 200; at = findTerm(folded, term, at + 1)) {
        spans.push([at, at + term.text.length]);
      }
    }
    const pieces = [];
    let done = 0;
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
      if (start < done) continue;
      pieces.push(text.slice(done, start), make("mark", {}, text.slice(start, end)));
      done = end;
    }
    if (done) part.replaceChildren(...pieces, text.slice(done));
  }
}
