// Sends the user's actions to the server, which does all the learning, and then shows its new page in place.

const byId = (id) => document.getElementById(id);
const PANES = [".copy", ".side", ".records", ".toolbar nav"];
let picks = []; // what was chosen in the sample, and before it each narrower choice that it was widened from

async function send(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("The workbench does not answer. Is `extractor serve` still running?");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

const post = (address, body = "") => send(address, { method: "POST", body });

function say(text, isBusy = false) {
  byId("notice").textContent = text;
  byId("notice").classList.toggle("busy", isBusy);
}

/** Runs an action, says what went wrong if anything did, and otherwise shows the result. */
async function act(action, isSlow = false) {
  const focused = document.activeElement.closest(".toolbar") ? ".toolbar [aria-current] a" : "#type";
  say(isSlow ? "Fetching the page…" : "", isSlow);
  byId("bench").inert = !isSlow;
  try {
    const problems = await action();
    show(new DOMParser().parseFromString(await send(location.href), "text/html").getElementById("bench"));
    say(problems ?? "");
    document.querySelector(focused)?.focus({ preventScroll: true });
  } catch (error) {
    say(error.message);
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
  const isSame = old.dataset.sample === bench.dataset.sample;
  const top = isSame ? old.querySelector(".own")?.contentWindow.scrollY : 0;
  old.replaceWith(bench);
  watchFrame(top);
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
    await post("/add");
    return problems.join("\n");
  });
}

/** No script runs in the frame, so its clicks are heard from here. */
function watchFrame(top) {
  const frame = document.querySelector(".own");
  const listen = () => {
    frame.contentWindow.scrollTo(0, top ?? 0);
    frame.contentDocument.onclick = (event) => {
      event.preventDefault();
      const [box, mark] = [frame.getBoundingClientRect(), event.target.closest("[data-m]")];
      if (mark) reveal(choose(frame.closest(".panes"), mark.dataset.m.split(" ")[0]).row);
      openPicker(pickAt(event), box.left + event.clientX, box.top + event.clientY, mark);
    };
  };
  frame?.addEventListener("load", listen);
  if (frame?.contentDocument?.querySelector("[data-n]")) listen();
}

function openPicker(first, x, y, mark) {
  closePicker();
  if (first === null) return;
  const picker = byId("picker");
  if (mark) picker.elements.field.value = document.querySelector(`[data-row="${mark.dataset.m.split(" ")[0]}"]`).dataset.field;
  picker.hidden = false;
  picker.style.left = `${Math.max(8, Math.min(x - 20, innerWidth - picker.offsetWidth - 8))}px`;
  picker.style.top = `${Math.max(8, y + picker.offsetHeight + 30 < innerHeight ? y + 20 : y - picker.offsetHeight - 20)}px`;
  setPicks(first ? [first] : []);
  picker.elements[first ? "field" : "text"].focus();
}

function setPicks(all) {
  delete picks.at(-1)?.element.dataset.picked;
  picks = all;
  if (picks.length) picks.at(-1).element.dataset.picked = "";
  fillPicker();
}

/** A field that holds an address takes the link's, and any other takes its text. */
function fillPicker(keepTyped = false) {
  const [picker, pick] = [byId("picker"), picks.at(-1)];
  const { text, field, added } = picker.elements;
  const link = isForLink() && (pick?.element.closest("[data-href]") ?? pick?.element.querySelector("[data-href]"))?.dataset.href;
  if (!keepTyped || text.value === picker.dataset.offered) text.value = picker.dataset.offered = link || oneLine(pick?.text ?? "");
  added.hidden = Boolean(field.value);
  added.required = !field.value;
  byId("wider").disabled = !(pick && wider(pick));
  byId("narrower").disabled = !(picks.length > 1 || (pick && narrower(pick)));
}

const isForLink = () => byId("picker").elements.field.selectedOptions[0].dataset.type === "url";

function closePicker() {
  if (!byId("picker")) return;
  setPicks([]);
  byId("picker").hidden = true;
}

/** A text that was shortened by hand is still a place. Any other typed text is looked for in the page. */
function correct(typed) {
  const picker = byId("picker");
  const { field, added } = picker.elements;
  const pick = picks.length && (typed === picker.dataset.offered ? picks.at(-1) : within(picks.at(-1), typed));
  const place = pick ? { element: Number(pick.element.dataset.n), before: pick.before, text: pick.text } : { text: typed };
  const choice = { sample: Number(byId("bench").dataset.sample), field: field.value || added.value, is_link: isForLink() };
  act(() => post("/correct", JSON.stringify({ ...choice, ...place })));
}

const BUTTONS = {
  wider: () => setPicks([...picks, wider(picks.at(-1))]),
  narrower: () => setPicks(picks.length > 1 ? picks.slice(0, -1) : [narrower(picks[0])]),
  cancel: closePicker,
  absent: () => act(() => post(`/drop?${new URLSearchParams({ sample: byId("bench").dataset.sample, field: byId("picker").elements.field.value })}`)),
  type: (button) => openPicker(undefined, button.getBoundingClientRect().left, button.getBoundingClientRect().bottom),
};

addEventListener("click", (event) => {
  const { target } = event;
  if (target.matches(".open")) post(target.dataset.post).then(() => location.assign("/"), (error) => say(error.message));
  else if (target.dataset.post) act(() => post(target.dataset.post));
  else if (BUTTONS[target.id]) BUTTONS[target.id](target);
  else if (target.closest(".copy")) openPicker(pickAt(event), event.clientX, event.clientY, target.closest("[data-m]"));
  else if (target.id === "notice") target.textContent = "";
  else if (!target.closest("#picker")) closePicker();
});
addEventListener("submit", (event) => {
  event.preventDefault();
  const { text, url } = event.target.elements;
  if (text?.value.trim()) correct(text.value);
  else if (url?.value) act(() => post(`/fetch?${new URLSearchParams({ url: url.value })}`), true);
});
addEventListener("change", ({ target }) => {
  if (target.id === "files") upload([...target.files]);
  else if (target.name === "field") fillPicker(true);
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") closePicker();
  if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && byId("bench") && !event.target.matches("input, textarea")) {
    act(() => post(event.shiftKey ? "/redo" : "/undo"));
  }
  if (event.key === "Enter" && !event.isComposing && event.target.name === "text") {
    event.preventDefault();
    event.target.form.requestSubmit();
  }
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer.files.length && byId("bench")) upload([...event.dataTransfer.files]);
});
watchFrame();
