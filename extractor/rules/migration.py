"""Brings a rule file of version 1, whose paths were written for libxml2's tree, to the tree that a browser builds."""

from __future__ import annotations

import re
from typing import Annotated, TypeVar

import msgspec
from msgspec.structs import replace

from extractor.pages.text import visible
from extractor.rules.schema import VERSION, Layout, Path, RuleFile, frame_checksum
from extractor.rules.xpath import names_marked

_AnyPath = TypeVar("_AnyPath", bound=Path)
_ROW_GROUPS = ("tbody", "thead", "tfoot")
_IMPLIED = {"tr": "tbody/", "td": "tbody/tr/", "th": "tbody/tr/", "col": "colgroup/"}  # between a table and these
_FORM_AROUND_ROWS = re.compile(r"(\btable(?:\[[^\[\]]*\])*)/form(?:\[[^\[\]]*\])*(?=/(?:tr|tbody)\b)")
_SVG_NAMES = {
    name.lower(): name for name in ("clipPath", "foreignObject", "linearGradient", "radialGradient", "viewBox")
}

# Version 1 read every page with the words of all these.
_LANGUAGES = ("en", "de", "fr", "es", "ca", "pt", "it", "nl", "cs", "sk", "pl", "ru", "uk", "zh")


class _Layout1(Layout, frozen=True, kw_only=True):
    tidy: bool = False
    shortcut: str = ""


class RuleFile1(RuleFile, frozen=True, kw_only=True):
    layouts: Annotated[tuple[_Layout1, ...], msgspec.Meta(min_length=1)]


def migrated(file: RuleFile) -> RuleFile:
    layouts = tuple(map(_layout, file.layouts))
    return RuleFile(**msgspec.structs.asdict(replace(file, version=VERSION, languages=_LANGUAGES, layouts=layouts)))


def _layout(old: Layout) -> Layout:
    """A checksum that was right stays right, so that a person's edits are still told from what was learned."""
    record, context = _xpath(old.record, "html")
    fields = {
        name: replace(_path(rule, context), fallback=rule.fallback and _path(rule.fallback, context))
        for name, rule in old.fields.items()
    }
    healthy = {
        name: replace(health, checksum=fields[name].checksum)
        if name in fields and health.checksum == old.fields[name].checksum
        else health
        for name, health in old.healthy.items()
    }
    kept = {name: getattr(old, name) for name in Layout.__struct_fields__}
    when = old.when and _xpath(old.when, "html")[0]
    new = replace(Layout(**kept), record=record, when=when, fields=fields, healthy=healthy)
    return replace(new, checksum=frame_checksum(new)) if old.checksum == frame_checksum(old) else new


def _path(path: _AnyPath, context: str) -> _AnyPath:
    cuts = {name: visible(text) for name in ("split", "after", "before") if (text := getattr(path, name))}
    return replace(path, xpath=_xpath(path.xpath, context)[0], **cuts)


def _xpath(xpath: str, context: str) -> tuple[str, str]:
    """With the steps that a browser adds to a table, and with the name of the element that it ends on, or "*"."""
    tokens: list[str] = []
    pieces: list[str] = []
    inserted: dict[int, str] = {}
    starts, current = [context], context  # what each open predicate starts from, and where the path has come to
    for text, is_element in names_marked(_FORM_AROUND_ROWS.sub(r"\1", xpath)):
        token = text.strip()
        if is_element or tokens[-1:] == ["@"]:
            text = text.replace(token, _SVG_NAMES.get(token, token))
        if is_element:
            is_child = tokens[-2:] != ["/", "/"] and (tokens[-1:] != ["::"] or tokens[-2] == "child")
            start = len(tokens) - 2 * (tokens[-1:] == ["::"])  # of the step, with its axis
            if is_child:
                parent = current if tokens[start - 1 : start] == ["/"] else starts[-1]
                inserted[start] = _steps_between(parent, token)
            current = token
        elif token == "[":
            starts.append(current)
        elif token == "]":
            current = starts.pop() if len(starts) > 1 else current
        elif token in ("*", "..", "node"):
            current = "*"
        elif token == "." and tokens[-1:] != ["/"]:
            current = starts[-1]
        tokens.append(token)
        pieces.append(text)
    return "".join(inserted.get(number, "") + piece for number, piece in enumerate(pieces)), current


def _steps_between(parent: str, child: str) -> str:
    if parent == "table":
        return _IMPLIED.get(child, "")
    if parent in _ROW_GROUPS and child in ("td", "th"):
        return "tr/"
    return "descendant-or-self::tbody[1]/" if (parent, child) == ("*", "tr") else ""
