"""Values that come from the environment as `${NAME}`. They exist only on the wire: elsewhere the name stands in."""

from __future__ import annotations

import os
import re
from base64 import b64encode
from collections.abc import Iterator
from html.entities import html5
from urllib.parse import quote

from extractor.errors import UsageError

_REFERENCE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
_REFERENCE_IN_URL = re.compile(r"(?:\$|%24)(?:\{|%7B)([A-Za-z_][\w.]*?)(?:\}|%7D)", re.I)
_SHORTEST_HIDDEN = 8  # a shorter value may be an ordinary word or number of the page
_TOKEN = re.compile(r"[^\s=;:@/,&?]{12,}")


class Secrets:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._marks: list[tuple[int, re.Pattern[bytes], bytes]] = []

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
        for _, pattern, mark in self._marks:
            data = pattern.sub(mark, data)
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
        if name in self._values:
            return
        self._values[name] = value
        if len(value) >= _SHORTEST_HIDDEN:
            spellings = [b"".join(map(_spellings, value)), *_in_base64(value.encode(errors="replace"))]
            self._marks.append((len(value), re.compile(b"|".join(spellings)), f"${{{name}}}".encode()))
            self._marks.sort(key=lambda mark: -mark[0])


def _spellings(character: str) -> bytes:
    """A pattern for the character as it stands, and as URLs, HTML, JSON and scripts escape it, also twice over."""
    code, plain = ord(character), character.encode(errors="replace")
    units = character.encode("utf-16-be", "replace").hex(" ", 2).split()
    names = [name for name, text in html5.items() if text == character and name.endswith(";")]
    escapes = [
        "".join(f"%(?:25)?{byte:02x}" for byte in plain),
        "".join(rf"\\{{1,4}}u{unit}" for unit in units),
        rf"\\{{1,4}}x{code:02x}",
        f"&(?:amp;)?(?:{'|'.join([f'#0*{code};', f'#x0*{code:x};', *names])})",
        *[r"\+"] * (character == " "),
    ]
    literal = re.escape(plain) if character.isalnum() else rb"\\{0,7}" + re.escape(plain)
    return b"(?:(?i:%s)|%s)" % ("|".join(escapes).encode(), literal)


def _in_base64(value: bytes) -> Iterator[bytes]:
    """The characters that the value alone decides, at each of the three places where it may start in a longer text."""
    for shift in range(3):
        encoded = b64encode(bytes(shift) + value)[(shift * 4 + 2) // 3 : (shift + len(value)) * 4 // 3]
        yield b"".join({43: rb"(?:[-+]|%2[Bb])", 47: rb"(?:_|\\?/|%2[Ff])"}.get(c, bytes([c])) for c in encoded)
