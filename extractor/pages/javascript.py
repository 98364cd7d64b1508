"""The value of a JavaScript literal, read in one pass and never run."""

from __future__ import annotations

import re
from typing import Any

from extractor.pages.searching import repeated

_STRING = "|".join(quote + repeated(rf"[^{quote}\\]++|\\.") + quote for quote in "\"'`")
_GAP = repeated(r"\s++|//[^\n]*+|/\*.*?(?:\*/|\Z)")
_TOKEN = re.compile(rf"""{_GAP}({_STRING}|[^\s"'`/,:;(){{}}\[\]]++|[^"'`])""", re.S)
_ESCAPE = re.compile(
    r"\\(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|u\{(10[0-9a-fA-F]{4}|[0-9a-fA-F]{1,5})\}|(\r\n|.))", re.S
)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", "v": "\v", "0": "\0", "\n": "", "\r\n": ""}
_WORDS = {"true": True, "false": False, "!0": True, "!1": False}
_NUMBER = re.compile(r"-?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:e[+-]?\d\d?)?", re.I | re.A)
_OPENING, _CLOSING = frozenset("([{"), frozenset(")]}")
_VALUE_ENDS = _CLOSING | {","}


def literal_at(text: str, start: int) -> tuple[Any, int]:
    """The object, array or string that starts there, and where it ends. Raises ValueError or RecursionError.

    Code within it, such as a function or a variable, has the value None.
    """
    reader = _Reader(text, start)
    return reader.literal(reader.take()), reader.position


class _Reader:
    def __init__(self, text: str, position: int) -> None:
        self.text, self.position = text, position

    def take(self) -> str:
        found = _TOKEN.match(self.text, self.position)
        if not found:
            raise ValueError("the literal has no end")
        self.position = found.end()
        return found[1]

    def literal(self, token: str) -> Any:
        if token == "{":
            return self._object()
        if token == "[":
            return self._array()
        if token[0] in "\"'`":
            return _unquoted(token)
        if _NUMBER.fullmatch(token):
            return int(token) if token.lstrip("-").isdecimal() else float(token)
        return _WORDS.get(token)

    def _object(self) -> dict[str, Any]:
        members, token = {}, ","
        while token == "," and (key := self.take()) not in _CLOSING:
            if key in _OPENING:  # a computed key
                token = self._skip_code(key)
            elif (token := self.take()) == ":":
                members[_unquoted(key) if key[0] in "\"'" else key], token = self._value(self.take())
            else:  # a method, or a variable's name alone
                token = self._skip_code(token)
        return members

    def _array(self) -> list[Any]:
        members, token = [], ","
        while token == "," and (token := self.take()) not in _CLOSING:
            value, token = self._value(token)
            members.append(value)
        return members

    def _value(self, token: str) -> tuple[Any, str]:
        """The value, and the comma or bracket after it."""
        if token not in _VALUE_ENDS and token != "(":
            value, token = self.literal(token), self.take()
            if token in _VALUE_ENDS:
                return value, token
        return None, self._skip_code(token)

    def _skip_code(self, token: str) -> str:
        depth = 0
        while depth or token not in _VALUE_ENDS:
            depth += (token in _OPENING) - (token in _CLOSING)
            token = self.take()
        return token


def _unquoted(token: str) -> str:
    text = token[1:-1]
    if "\\" not in text:
        return text
    halves = _ESCAPE.sub(_unescaped, text).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace")


def _unescaped(found: re.Match[str]) -> str:
    code = found[1] or found[2] or found[3]
    return chr(int(code, 16)) if code else _ESCAPED.get(found[4], found[4])
