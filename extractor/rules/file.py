"""Reads and writes the YAML of a rule file."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.domain.values.types import TYPE_NAMES
from extractor.errors import RulesError, UsageError
from extractor.resources import KNOWLEDGE_BASE
from extractor.rules.schema import VERSION, RuleFile
from extractor.yamlfile import parse_yaml

_HEADER = """\
# Extraction rules. A field's xpath is relative to its layout's record, and yours to edit: learning again keeps edits.
# "healthy" is what the samples were like, by which drift is noticed.
"""
_PLAIN = re.compile(r"(?:[^\W\d]|[./(])[^\0-\x1f\x7f-\xa0\u2028\u2029\ufeff]*(?<![ :])")
_YAML_WORDS = frozenset({"null", "true", "false", "yes", "no", "on", "off", ".inf", ".nan"})


class _Versioned(msgspec.Struct):
    version: int


def parse(text: str, path: Path | None) -> tuple[RuleFile, Domain]:
    name = str(path or "the rules")
    file = _in_this_version(text, name)
    is_folder = "/" in file.domain and path is not None
    try:
        domain = load_domain(path.parent / file.domain if path and is_folder else file.domain)
    except UsageError as error:
        raise RulesError(f"{name}: {error}") from None
    _check(file, domain, name)
    return file, domain


def field_types(text: str) -> dict[str, str]:
    """Of each field that the rules read. Only that of a field which their domain lacks is meant."""
    layouts = _in_this_version(text, "the stored rules").layouts
    return {name: rule.type or "text" for layout in layouts for name, rule in layout.fields.items()}


def _in_this_version(text: str, name: str) -> RuleFile:
    try:
        if (version := (file := parse_yaml(text, name, RuleFile, RulesError)).version) == VERSION:
            return file
    except RulesError:
        if (version := parse_yaml(text, name, _Versioned, RulesError).version) == VERSION:
            raise
    if version != 1:
        raise RulesError(
            f"{name}: is in format version {version}, and this release reads up to version {VERSION}: upgrade it"
        )
    from extractor.rules.migration import RuleFile1, migrated

    return migrated(parse_yaml(text, name, RuleFile1, RulesError))


def _check(file: RuleFile, domain: Domain, name: str) -> None:
    types = [kind for kind in TYPE_NAMES if kind not in ("choice", "term")]
    for layout in file.layouts:
        if layout.record_class and layout.record_class not in domain.classes:
            raise RulesError(f"{name}: the domain has no class {layout.record_class}")
        for field, rule in layout.fields.items():
            if rule.type and rule.type not in types:
                raise RulesError(f"{name}: the type of {field} must be one of {', '.join(types)}")


def format_rules(file: RuleFile, domain: Domain, path: Path | None) -> str:
    content = msgspec.to_builtins(file) | {"domain": _reference(domain, path)}
    return _HEADER + "".join(f"{line}\n" for line in _lines(content))


def _reference(domain: Domain, path: Path | None) -> str:
    """A built-in domain's name, or the way to its folder from the rule file, so that the two can move together."""
    if domain.folder.parent == KNOWLEDGE_BASE.resolve():
        return domain.name
    if path is None or path.resolve().anchor != domain.folder.anchor:
        return domain.folder.as_posix()
    relative = Path(os.path.relpath(domain.folder, path.resolve().parent)).as_posix()
    return relative if "/" in relative else f"./{relative}"


def _lines(mapping: dict[str, Any]) -> Iterator[str]:
    """Written by hand, since PyYAML would quote most XPaths and spread each field's health over six lines."""
    for key, value in mapping.items():
        if key == "layouts":
            yield "layouts:"
            for layout in value:
                yield from (("  " if number else "- ") + line for number, line in enumerate(_lines(layout)))
        elif key == "healthy" and "record" in mapping:
            yield "healthy:"
            for name, health in value.items():
                parts = (f"{part}: {each if part == 'checksum' else json.dumps(each)}" for part, each in health.items())
                yield f"  {_scalar(name)}: {{{', '.join(parts)}}}"
        elif isinstance(value, dict) and value:
            yield f"{_scalar(key)}:"
            yield from (f"  {line}" for line in _lines(value))
        else:
            yield f"{_scalar(key)}: {_scalar(value)}"


def _scalar(value: Any) -> str:
    is_plain = isinstance(value, str) and _PLAIN.fullmatch(value) and not re.search(": | #", value)
    if is_plain and value.lower() not in _YAML_WORDS:
        return str(value)
    return re.sub(
        "[\x7f-\x9f\u2028\u2029\ufeff]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False)
    )
