"""Values that come from the environment as `${NAME}`. They exist only on the wire: elsewhere the name stands in."""

from __future__ import annotations

import os
import re
from urllib.parse import quote

from extractor.errors import UsageError

_REFERENCE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
_REFERENCE_IN_URL = re.compile(r"(?:\$|%24)(?:\{|%7B)([A-Za-z_][\w.]*?)(?:\}|%7D)", re.I)
_SHORTEST_HIDDEN = 8  # a shorter value may be an ordinary word or number of the page
_TOKEN = re.compile(r"[^\s=;:@/,&?]{12,}")


class Secrets:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._marks: list[tuple[bytes, bytes]] = []

    def expand(self, text: str) -> str:
        """Fill in a text that the user wrote."""
        return _REFERENCE.sub(lambda found: self._read(found[1]), text)

    def restore(self, url: str) -> str:
        """Fill in a URL, which may come from a page, with none but the values that the user named."""
        if not self._values:
            return url
        return _REFERENCE_IN_URL.sub(
            lambda found: quote(self._values[found[1]], safe="") if found[1] in self._values else found[0], url
        )

    def hide(self, data: bytes) -> bytes:
        """A site may echo a secret in its pages, which are stored, or in its links, which are printed."""
        for value, mark in self._marks:
            data = data.replace(value, mark)
        return data

    def hide_in_text(self, text: str) -> str:
        return self.hide(text.encode(errors="replace")).decode() if self._marks else text

    def _read(self, name: str) -> str:
        value = os.environ.get(name, "").strip()
        if not value:
            raise UsageError(f"the environment variable {name} is not set")
        self._remember(name, value)
        # "Bearer …" or "session=…; lang=en" is echoed as its token alone.
        for number, token in enumerate(_TOKEN.findall(value), 1):
            if token != value and any(map(str.isdigit, token)) and not re.fullmatch(r"[\d.]+", token):
                self._remember(f"{name}.{number}", token)
        return value

    def _remember(self, name: str, value: str) -> None:
        self._values[name] = value
        if len(value) >= _SHORTEST_HIDDEN:
            spellings = {value, quote(value, safe="", errors="replace")}
            self._marks += [(text.encode(errors="replace"), f"${{{name}}}".encode()) for text in spellings]
            self._marks.sort(key=lambda mark: -len(mark[0]))
