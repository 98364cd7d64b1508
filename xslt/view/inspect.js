"use strict";
// Ties each highlight in a page's copy to its row of the path table, both ways.

/** Where the sample's elements are: among the panes, or in the frame that shows it in its own styles. */
const copyIn = (panes) => panes.querySelector(".own")?.contentDocument ?? panes;

/** Scrolls only the element's own pane, and only if the element is out of sight. */
function reveal(element) {
  if (element && element.ownerDocument !== document) return element.scrollIntoView({ block: "nearest" });
  const pane = element?.closest(".copy, .side");
  if (!pane) return;
  const [box, view] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  const top = pane.querySelector(".corrections")?.getBoundingClientRect().bottom ?? view.top;
  if (box.top < top || box.top + Math.min(box.height, 140) > view.bottom) pane.scrollTop += box.top - top - 50;
}

function choose(panes, number) {
  for (const holder of [panes, copyIn(panes)]) {
    for (const old of holder.querySelectorAll("[data-chosen]")) delete old.dataset.chosen;
  }
  const row = panes.querySelector(`[data-row="${number}"]`);
  const marks = copyIn(panes).querySelectorAll(`[data-m~="${number}"]`);
  for (const element of [row, ...marks]) element.dataset.chosen = "";
  row.closest("details").open = true;
  return { row, mark: marks[0] };
}

function revealMatches() {
  for (const copy of document.querySelectorAll(".copy")) {
    const first = copy.querySelector("[data-m]");
    const below = first ? first.getBoundingClientRect().top - copy.getBoundingClientRect().top : 0;
    if (below > copy.clientHeight / 2) copy.scrollTop += below - 70;
  }
}

addEventListener("click", ({ target }) => {
  const [panes, mark, row] = [".panes", "[data-m]", "[data-row]"].map((selector) => target.closest(selector));
  if (mark) reveal(choose(panes, mark.dataset.m.split(" ")[0]).row);
  else if (row) reveal(choose(panes, row.dataset.row).mark);
});
revealMatches();
