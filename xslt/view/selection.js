// A pick is a place in the sample: an `element`, a `text` within it, and all of the element's text `before` that.

const oneLine = (text) => text.replace(/\s+/g, " ").trim();
const packed = (text) => text.replace(/\s+/g, "");
const holderOf = (node) => (node.nodeType === Node.ELEMENT_NODE ? node : node.parentElement).closest("[data-n]");

/** The page's own text in a range of an element, without what the copy shows for a picture or a meta tag. */
function textIn(range) {
  const contents = range.cloneContents();
  for (const shown of contents.querySelectorAll("[data-attribute]")) shown.remove();
  return contents.textContent;
}

function pickOf(range) {
  const element = holderOf(range.commonAncestorContainer);
  if (!element) return null;
  const lead = element.ownerDocument.createRange();
  lead.setStart(element, 0);
  lead.setEnd(range.startContainer, range.startOffset);
  const text = element.matches("img") ? element.alt : textIn(range);
  return text.trim() || element.closest("[data-href]") ? { element, before: textIn(lead), text } : null;
}

function pickOfNode(node) {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  return pickOf(range);
}

/** What was selected; else the one piece of text that was clicked, without the label or badge beside it. */
function pickAt({ target, clientX, clientY }) {
  const page = target.ownerDocument;
  const selected = page.getSelection();
  if (selected.toString().trim()) return pickOf(selected.getRangeAt(0));
  const caret = page.caretPositionFromPoint?.(clientX, clientY)?.offsetNode;
  const isPiece = caret?.nodeType === Node.TEXT_NODE && caret.parentElement === target && caret.data.trim();
  return target.matches("[data-n], mark") ? pickOfNode(isPiece ? caret : target) : null;
}

/** The nearest element that holds more text. */
function wider({ element, text }) {
  for (let holder = element; holder; holder = holder.parentElement?.closest("[data-n]")) {
    const pick = pickOfNode(holder);
    if (pick && packed(pick.text).length > packed(text).length) return pick;
  }
  return null;
}

/** The largest element in the pick that holds less text; else the pick without its last word. */
function narrower(pick) {
  const size = ({ text }) => packed(text).length;
  for (let holder = pick.element; !pick.before.trim() && holder.querySelector("[data-n]"); ) {
    const children = [...holder.querySelectorAll(":scope > [data-n]:not([data-attribute])")].map(pickOfNode).filter(Boolean);
    const largest = children.reduce((one, other) => (size(other) > size(one) ? other : one), children[0]);
    if (!largest || size(largest) > size(pick)) break;
    if (size(largest) < size(pick)) return largest;
    holder = largest.element;
  }
  const text = pick.text.trim().replace(/\s*\S+$/, "");
  return text ? { ...pick, text } : null;
}

function within(pick, text) {
  const at = packed(pick.text).indexOf(packed(text));
  return at < 0 ? null : { ...pick, before: pick.before + packed(pick.text).slice(0, at), text };
}
