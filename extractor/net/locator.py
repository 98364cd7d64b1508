"""Finds where on its page a record's values stand, whichever way the record was read."""

from __future__ import annotations

from bisect import bisect_right

from extractor.domain.folding import key_of
from extractor.net.articles import children_with_paths, looks_like_navigation
from extractor.pages.text import UNSHOWN, Element, line_text

_LONGEST_VALUE = 200
_NAVIGATION_OFFSET = 10**7  # puts menus and lists of similar items after all else


class Locator:
    """Records are to be located in the page's order."""

    def __init__(self, tree: Element | None = None) -> None:
        self._places: dict[str, list[tuple[int, str]]] = {}
        self._record = (-1, "")
        waiting = [] if tree is None else [(body, "/html/body", 0) for body in tree.iterfind("body")]
        number = 0
        while waiting:
            element, path, offset = waiting.pop()
            number += 1
            texts = [element.text, *(child.tail for child in element)]
            if len(element) and not any(map(len, element)) and any(text and text.strip() for text in texts):
                texts.append(line_text(element))
            short = (" ".join(text.split()) for text in texts if text and 0 < len(text.strip()) <= _LONGEST_VALUE)
            for key in set(map(key_of, short)):
                self._places.setdefault(key, []).append((offset + number, path))
            waiting += [
                (child, child_path, _NAVIGATION_OFFSET if offset or looks_like_navigation(child) else 0)
                for child, child_path in reversed(list(children_with_paths(element, path)))
                if child.tag not in UNSHOWN
            ]
        for places in self._places.values():
            places.sort()

    def next_record(self, name: str) -> str:
        """The XPath of its name, or "" where no element holds just that."""
        places = self._places.get(key_of(name), [(self._record[0], "")])
        self._record = places[bisect_right(places, self._record) % len(places)]
        return self._record[1]

    def value(self, text: str) -> str:
        """The XPath of the value that is nearest to the last record's name, or else that of the name."""
        places = self._places.get(key_of(text), [])
        after = bisect_right(places, self._record)
        nearest = places[max(after - 1, 0) : after + 1]
        own = self._record[1].split("/")

        def shared_steps(place: tuple[int, str]) -> int:
            return next((n for n, (a, b) in enumerate(zip(own, place[1].split("/"), strict=False)) if a != b), len(own))

        return max(reversed(nearest), key=shared_steps, default=self._record)[1]
