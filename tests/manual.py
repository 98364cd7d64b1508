"""The fenced examples of the README and the pages under docs/."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(f"docs/{path.name}" for path in (ROOT / "docs").glob("*.md"))]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page):
    """Each block's language and content, in the page's order."""
    return re.findall(r"^```(\w*)\n(.*?)^```", text_of(page), re.S | re.M)


def first_block(page, language):
    return next(content for named, content in blocks(page) if named == language)
