// Sends the user's actions to the server, which does all the learning, and then shows its new page in place.

const byId = (id) => document.getElementById(id);
const PANES = [".copy", ".side", ".records", ".toolbar nav"];
let picked = null; // the element of the page's copy whose text the picker holds

async function send(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("The workbench does not answer. Is `extractor serve` still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

const post = (address, body = "") => send(address, { method: "POST", body });

/** Runs an action, says what went wrong if anything did, and otherwise shows the result. */
async function act(action) {
  const focused = document.activeElement.closest(".toolbar") ? ".toolbar [aria-current] a" : "#type";
  byId("notice").textContent = "";
  byId("bench").inert = true;
  try {
    const problems = await action();
    show(new DOMParser().parseFromString(await send(location.href), "text/html").getElementById("bench"));
    byId("notice").textContent = problems ?? "";
    document.querySelector(focused)?.focus({ preventScroll: true });
  } catch (error) {
    byId("notice").textContent = error.message;
    byId("bench").inert = false;
    if (byId("picker")?.hidden === false) byId("picker").elements.text.focus();
  }
}

function show(bench) {
  const old = byId("bench");
  const scrolls = PANES.map((pane) => old.querySelector(pane)).map((pane) => [pane?.scrollLeft, pane?.scrollTop]);
  const cells = new Map([...old.querySelectorAll("[data-cell]")].map((cell) => [cell.dataset.cell, cell.textContent]));
  for (const cell of bench.querySelectorAll("[data-cell]")) {
    if (cells.size && (cells.get(cell.dataset.cell) ?? "") !== cell.textContent) cell.classList.add("fresh");
  }
  if (old.querySelector(".rules[open]")) bench.querySelector(".rules")?.setAttribute("open", "");
  old.replaceWith(bench);
  PANES.forEach((pane, index) => bench.querySelector(pane)?.scrollTo(...scrolls[index]));
  bench.querySelector(".fresh")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!cells.size) revealMatches();
}

/** One bad file costs none of the others. */
function upload(files) {
  act(async () => {
    const problems = [];
    for (const file of files) {
      await post(`/upload?${new URLSearchParams({ name: file.name })}`, file).catch((error) => problems.push(error.message));
    }
    await post("/relearn");
    return problems.join("\n");
  });
}

const oneLine = (text) => text.replace(/\s+/g, " ").trim();

function openPicker(text, element, x, y) {
  closePicker();
  const picker = byId("picker");
  const mark = element?.closest("[data-m]");
  if (mark) picker.elements.field.value = document.querySelector(`[data-row="${mark.dataset.m.split(" ")[0]}"]`).dataset.field;
  picker.hidden = false;
  picker.style.left = `${Math.max(8, Math.min(x - 20, innerWidth - picker.offsetWidth - 8))}px`;
  picker.style.top = `${Math.max(8, y + picker.offsetHeight + 30 < innerHeight ? y + 20 : y - picker.offsetHeight - 20)}px`;
  byId("wider").hidden = !element;
  pick(element, text);
  picker.elements[element ? "field" : "text"].focus();
}

function pick(element, text) {
  picked?.classList.remove("picked");
  picked = element;
  picked?.classList.add("picked");
  byId("picker").dataset.text = oneLine(text);
  fillPicker();
}

/** A field that holds an address takes the link's, and any other takes its text. */
function fillPicker(keepTyped = false) {
  const picker = byId("picker");
  const { text, field, added } = picker.elements;
  const link = field.selectedOptions[0].dataset.type === "url" && picked?.closest("[data-href]")?.dataset.href;
  if (!keepTyped || text.value === picker.dataset.offered) text.value = picker.dataset.offered = link || picker.dataset.text;
  added.hidden = Boolean(field.value);
  added.required = !field.value;
}

function widen() {
  let wider = picked;
  while (oneLine(wider.textContent) === byId("picker").dataset.text && !wider.matches(".t-body, .data > *")) wider = wider.parentElement;
  pick(wider, wider.textContent);
}

function closePicker() {
  picked?.classList.remove("picked");
  if (byId("picker")) byId("picker").hidden = true;
}

function correct(text) {
  const { field, added } = byId("picker").elements;
  act(() => post(`/correct?${new URLSearchParams({ field: field.value || added.value })}`, text));
}

/** What was selected; else the one piece of text that was clicked, without the label or badge beside it. */
function pickAt({ target, clientX, clientY }) {
  const selected = getSelection().toString();
  const caret = document.caretPositionFromPoint?.(clientX, clientY)?.offsetNode;
  const piece = caret?.nodeType === Node.TEXT_NODE && caret.parentElement === target && caret.data.trim();
  const text = selected.trim() || piece || target.textContent;
  if (text.trim() && !target.matches(".copy, .data, h3")) openPicker(text, target, clientX, clientY);
  else closePicker();
}

const BUTTONS = {
  wider: widen,
  cancel: closePicker,
  absent: () => correct(""),
  type: (button) => openPicker("", null, button.getBoundingClientRect().left, button.getBoundingClientRect().bottom),
};

addEventListener("click", (event) => {
  const { target } = event;
  if (target.dataset.post) act(() => post(target.dataset.post));
  else if (BUTTONS[target.id]) BUTTONS[target.id](target);
  else if (target.closest(".copy")) pickAt(event);
  else if (target.id === "notice") target.textContent = "";
  else if (!target.closest("#picker")) closePicker();
});
addEventListener("submit", (event) => {
  event.preventDefault();
  const { text, url } = event.target.elements;
  if (text?.value.trim()) correct(text.value);
  else if (url?.value) act(() => post(`/fetch?${new URLSearchParams({ url: url.value })}`));
});
addEventListener("change", ({ target }) => {
  if (target.id === "files") upload([...target.files]);
  else if (target.name === "field") fillPicker(true);
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") closePicker();
  if (event.key === "Enter" && !event.isComposing && event.target.name === "text") {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer.files.length) upload([...event.dataTransfer.files]);
});
