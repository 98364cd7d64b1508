// The search. Each term is a pattern that runs over the records as they stand, so nothing has to be indexed first.

/** For each plain letter, all that fold to it. */
const VARIANTS = new Map();
for (const [first, last] of [[0xc0, 0x2bc], [0x370, 0x4ff], [0x1e00, 0x1fff], [0x2018, 0x2019]]) {
  for (let code = first; code <= last; code++) {
    const letter = String.fromCharCode(code), plain = fold(letter);
    if (plain !== letter) VARIANTS.set(plain, (VARIANTS.get(plain) ?? plain) + letter);
  }
}
const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };
const OUTSIDE_TAGS_AND_ENTITIES = "(?![^<>]*>|(?<=&[a-z]*)[a-z]*;)";

function patternOf(text, inMarkup) {
  return [...text].map((sign) => {
    if (sign === " ") return inMarkup ? "(?:\\s|&nbsp;|<[^>]*>)+" : "\\s+";
    if (VARIANTS.has(sign)) return `[${VARIANTS.get(sign)}][\\u0300-\\u036f]*`;
    return (inMarkup && ENTITIES[sign]) || sign.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
  }).join("");
}

/** Words and "quoted phrases". A short word must begin a word, or "go" would find every "Chicago". */
function parseQuery(query) {
  const found = fold(query).replace(/[“”„«»]/g, '"').replace(/\s+/g, " ").matchAll(/" ?([^"]*[^" ]) ?"?|([^ "]+)/g);
  return [...found].map((match) => {
    const text = match[1] ?? match[2], atStart = /^[a-zа-я]{1,3}$/.test(text);
    const start = atStart ? "(?<![a-z\\xc0-\\u04ff])" : "";
    const inMarkup = new RegExp(start + patternOf(text, true) + OUTSIDE_TAGS_AND_ENTITIES, "i");
    return { text, atStart, inText: new RegExp(start + patternOf(text, false), "i"), inMarkup };
  });
}

function bodyOf(record) {
  if (record.body === undefined) {
    const markup = markupOf(record), start = markup.indexOf('<div class="body');
    record.body = start < 0 ? "" : markup.slice(start, markup.lastIndexOf('<dl class="facts">'));
  }
  return record.body;
}

const isFound = (record, terms) => terms.every((term) => term.inText.test(record.words) || term.inMarkup.test(bodyOf(record)));
const isNamed = (record, terms) => terms.every((term) => term.inText.test(record.name));

/** Wraps the query's words in <mark>. */
function markTerms(parts, terms) {
  if (!terms.length) return;
  const any = new RegExp(`(${terms.map((term) => term.inText.source).join("|")})`, "i");
  for (const part of parts) {
    const texts = [], walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) text.replaceWith(...text.data.split(any).map((piece, at) => (at % 2 ? make("mark", {}, piece) : piece)));
  }
}
