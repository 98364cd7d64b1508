"""What a person does in the workbench."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)


def column(tab, field):
    return expect(tab.locator(f".records [data-cell$=' {field}']"))


def use(tab, field=None, added=None, option="New field…"):
    tab.get_by_label("Field", exact=True).select_option(**{"value": field} if field else {"label": option})
    if added:
        tab.get_by_label("The new field's name").fill(added)
    tab.get_by_role("button", name="Use").click()


def select(locator, text):
    """Drags the mouse over the first such text in the element."""
    start, end, y = locator.evaluate(
        """(element, text) => {
          const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
          while (!texts.nextNode().data.includes(text));
          const at = texts.currentNode.data.indexOf(text);
          range.setStart(texts.currentNode, at), range.setEnd(texts.currentNode, at + text.length);
          element.scrollIntoView({block: "center"});
          const box = range.getBoundingClientRect();
          return [box.left + 1, box.right - 1, (box.top + box.bottom) / 2];
        }""",
        text,
    )
    mouse = locator.page.mouse
    mouse.move(start, y), mouse.down(), mouse.move(end, y, steps=3), mouse.up()
