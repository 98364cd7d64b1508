"""Any text as XML text, attribute values and names."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from extractor.output.values import plain
from extractor.pages.encoding import NOT_XML

DECLARATION = b'<?xml version="1.0" encoding="UTF-8"?>\n'

_NAME_START = "A-Z_a-z\xc0-\xd6\xd8-\xf6\xf8-\u02ff\u0370-\u037d\u037f-\u1fff\u2c00-\u2fef\u3001-\ud7ff"


def legal(text: str) -> str:
    """The text without the characters that XML 1.0 cannot hold, even as references."""
    return NOT_XML.sub("\ufffd", text)


def escape(text: str) -> str:
    return legal(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace("\r", "&#13;")


def attributes(values: Mapping[str, Any]) -> str:
    """The attributes of a start tag, each after a space. None leaves one out."""
    return "".join(
        f' {xml_name(name)}="{_quoted(plain(value))}"' for name, value in values.items() if value is not None
    )


@lru_cache(maxsize=1024)
def xml_name(name: str) -> str:
    if name.isascii() and name.isidentifier():
        return name
    name = re.sub(f"[^-.0-9{_NAME_START}]", "_", name)
    return name if re.match(f"[{_NAME_START}]", name) else f"_{name}"


def _quoted(text: str) -> str:
    return escape(text).replace('"', "&quot;").replace("\n", "&#10;").replace("\t", "&#9;")
