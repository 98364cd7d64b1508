"""What a site calls itself. A page says so in several ways, and a name counts for more the more of them agree."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator

from extractor.matching.candidates.candidate import Candidate
from extractor.records.compare import squash

DECLARED = ("meta.og:site_name", "meta.application-name", "meta.apple-mobile-web-app-title", "WebSite.name")
_PUBLISHER = re.compile(r"meta\.(?:dc\.)?(?:author|publisher|creator|copyright)$")
_HOME = re.compile(r"(?:(?:https?:)?//[^/?#]+)?(?:/(?:[a-z]{2}/?)?(?:index\.\w+)?)?$")
_LOGO = re.compile(r"logo|brand")
_TOP = 200  # characters of the page's text


class SiteName:
    def __init__(
        self, candidates: Iterable[Candidate], hosts: list[str], top: int, is_no_name: Callable[[str], bool]
    ) -> None:
        self._statements = {("host", label) for label in hosts}
        for candidate in candidates:
            for way in _ways(candidate, top) if candidate.is_text and "address" not in candidate.facts else ():
                if 2 < len(text := squash(candidate.text)) < 70 and not is_no_name(candidate.text):
                    self._statements.add((way, text))

    def ways_of(self, text: str) -> set[str]:
        """The ways in which the page gives this squashed text, or much of it, as its name."""
        more = 1.75 if "\u4e00" <= text[0] <= "\u9fff" else 1  # a full Chinese name adds a town, a trade and a form
        return {
            way
            for way, name in self._statements
            if (name in text and 2.5 * more * len(name) > len(text))
            or (text in name and 2 * more * len(text) > len(name))
        }


def _ways(candidate: Candidate, top: int) -> Iterator[str]:
    node = candidate.node
    if "copyright" in candidate.facts:
        yield "copyright"
    elif "head" in candidate.facts:
        if node.declared in DECLARED or _PUBLISHER.match(node.declared):
            yield "declared"
        elif node.tag == "title" and candidate.cut:
            yield "title"
    elif top <= candidate.start <= top + _TOP and node.tag != "json":
        leads_home = node.link and _HOME.match(node.link.element.get("href", ""))
        if leads_home or (candidate.start <= top + 30 and (node.tag == "img" or _LOGO.search(candidate.hints))):
            yield "logo"
