"""The fenced examples of the README and the pages under docs/."""

import re
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))]


class Block(NamedTuple):
    language: str
    title: str
    content: str
    adjoins: bool  # nothing but blank lines parts it from the block before


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def fenced(page):
    found = re.findall(r'(.*?)^```(\w*)(?: title="(.*?)")?\n(.*?)^```', text_of(page), re.S | re.M)
    return [Block(language, title, content, not between.strip()) for between, language, title, content in found]


def blocks(page):
    """Each block's language and content, in the page's order."""
    return [(block.language, block.content) for block in fenced(page)]


def first_block(page, language):
    return next(content for named, content in blocks(page) if named == language)
