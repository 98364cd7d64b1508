"""A system, and one owner's board on it: its addresses, and its rules."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import msgspec
from msgspec.structs import replace

from extractor.domain.loading import load_domain
from extractor.domain.model import Domain
from extractor.errors import RulesError
from extractor.pages.page import Page
from extractor.rules.apply import Tree, text_of
from extractor.rules.finder import Finder
from extractor.rules.schema import VERSION, FieldRule, Health, Layout, RuleFile, checksum, frame_checksum
from extractor.rules.systems.paths import Variables, field_rule, from_top, in_full, with_keys_of
from extractor.rules.systems.schema import LayoutSpec, SystemFile
from extractor.urls import host_of
from extractor.version import __version__

_VARIABLE = re.compile(r"\{([a-z_]+)\}")
_WORD = r"[\w-](?:[\w.%~-]{0,98}[\w%-])?"  # what `{name}` stands for in a pattern
CONFIDENCE = 0.99  # of a rule in a system's file
_NEARLY_ALWAYS = 0.95


class System:
    def __init__(self, path: Path, file: SystemFile) -> None:
        self.name, self.path, self.file = path.stem, path, file
        self._patterns: dict[str, re.Pattern[str]] = {}
        self._not_tokens = {word.lower() for word in file.not_tokens}

    @cached_property
    def domain(self) -> Domain:
        return load_domain(self.path.parent / self.file.domain if "/" in self.file.domain else self.file.domain)

    @cached_property
    def checksum(self) -> str:
        """Another release may read the same file's rules otherwise."""
        return checksum(msgspec.json.encode([__version__, self.file]))

    def pattern(self, source: str) -> re.Pattern[str]:
        if source not in self._patterns:
            try:
                self._patterns[source] = re.compile(_VARIABLE.sub(lambda name: f"(?P<{name[1]}>{_WORD})", source))
            except re.error as error:
                raise RulesError(f"{self.path}: /{source:.60}/ is no regular expression: {error}") from None
        return self._patterns[source]

    def is_vendors(self, url: str) -> bool:
        host = f".{host_of(url)}"
        return any(host.endswith(f".{each}") for each in self.file.hosts)

    def board_at(self, url: str) -> Board | None:
        """The board that an address of a page or a feed belongs to."""
        origin, rest = self._split(url)
        for source in self.file.addresses if self.is_vendors(url) else ():
            if board := self.board_of(self.pattern(source).match(origin.partition("://")[2] + rest), origin):
                return board
        for source in self.file.paths:
            if board := self.board_of(self.pattern(source).match(rest), origin):
                return board
        return None

    def board_of(self, found: re.Match[str] | None, origin: str | None = None) -> Board | None:
        if not found or (found.groupdict().get("token") or "").lower() in self._not_tokens:
            return None
        variables = {name: value for name, value in found.groupdict().items() if value is not None}
        board = Board(self, variables | ({"origin": origin} if origin else {}))
        return board if board.url else None

    def board_on(self, url: str) -> Board:
        """The board that has the address's host to itself."""
        return Board(self, {"origin": self._split(url)[0]})

    def may_serve(self, url: str) -> bool:
        rest = self._split(url)[1]
        return any(self.pattern(source).match(rest) for source in self.file.feeds)

    def _split(self, url: str) -> tuple[str, str]:
        parts = urlsplit(url)
        scheme = "https" if self.is_vendors(url) else parts.scheme
        origin = f"{scheme}://{parts.netloc.rpartition('@')[2].lower()}"
        return origin.removesuffix(":443") if scheme == "https" else origin, parts._replace(
            scheme="", netloc=""
        ).geturl()


@dataclass(frozen=True)
class Board:
    system: System
    variables: Mapping[str, str]

    @cached_property
    def url(self) -> str:
        """Its public address, which is the same whatever it was recognised by. Empty where too little is known."""
        templates = self.system.file.board
        filled = (_filled(each, self.variables) for each in ([templates] if isinstance(templates, str) else templates))
        return next(filter(None, filled), "")

    @property
    def token(self) -> str:
        return self.variables.get("token") or host_of(self.url) or ""

    @property
    def is_vendors(self) -> bool:
        """False for a board on its owner's own host."""
        return self.system.is_vendors(self.url)

    def address(self, template: str, **more: object) -> str | None:
        """None where the template needs a variable that this board lacks."""
        return _filled(template, {**self.variables, "board": self.url, **more})

    def body(self, template: str, **more: object) -> bytes | None:
        escaped = {name: json.dumps(str(value))[1:-1] for name, value in {**self.variables, **more}.items()}
        return text.encode() if (text := _filled(template, escaped)) else None

    @cached_property
    def finder(self) -> Finder:
        system = self.system
        layouts = tuple(map(self._layout, system.file.layouts))
        file = RuleFile(version=VERSION, domain=system.domain.name, site=host_of(self.url), layouts=layouts)
        try:
            return Finder(file, system.domain)
        except RulesError as error:
            raise RulesError(f"{system.path}: {error}") from None

    def fact(self, page: Page, xpath: str | None) -> str:
        """The text that one of the file's paths finds in a response, such as its total."""
        return self.text(Tree.of(with_keys_of(xpath, page)), xpath) if xpath else ""

    def nodes(self, tree: Tree, xpath: str, context: Any = None) -> list[Any]:
        """What one of the file's paths finds in a response, from its top unless there is a context."""
        if xpath.startswith("/"):
            return tree.find(xpath)
        contexts = [context] if context is not None else tree.find(self.system.file.top)
        return tree.find(in_full(xpath, self._xpath_variables), contexts[0]) if contexts else []

    def text(self, tree: Tree, xpath: str, context: Any = None) -> str:
        """The first text that the path finds. It is empty for nothing and for false."""
        return next(filter(None, map(text_of, self.nodes(tree, xpath, context))), "")

    @cached_property
    def _xpath_variables(self) -> Variables:
        return {**self.variables, **({"board": self.url} if self.url else {}), "is_vendors": self.is_vendors}

    def _layout(self, spec: LayoutSpec) -> Layout:
        top, variables = self.system.file.top, self._xpath_variables
        fields = dict(self._fields(spec))
        try:
            when = spec.when and f"{top}[{in_full(spec.when, variables)}]"
            record = from_top(top, spec.record, variables)
        except KeyError as name:
            raise RulesError(f"{self.system.path}: no address gives the variable {name}") from None
        fills = {self.system.domain.main.name_field.name: 1.0} | spec.fill
        healthy = {  # a system's fallback serves some owners all the time
            name: Health(fills.get(name, 0), CONFIDENCE, by_fallback=float(bool(rule.fallback)), checksum=rule.checksum)
            for name, rule in fields.items()
        }
        layout = Layout(kind=spec.kind, when=when, record=record, fields=fields, healthy=healthy)
        return replace(layout, checksum=frame_checksum(layout))  # or it would pass for a person's edits

    def _fields(self, spec: LayoutSpec) -> Iterator[tuple[str, FieldRule]]:
        for name, rule in spec.fields.items():
            with suppress(KeyError):  # such as a link, where a saved response does not show whose it is
                yield name, field_rule(rule, self._xpath_variables)


def lost_fields(layout: Layout, filled: Collection[str]) -> list[str]:
    """Those that a system nearly always states, and that are not among the filled ones."""
    return [name for name, health in layout.healthy.items() if health.fill >= _NEARLY_ALWAYS and name not in filled]


def _filled(template: str, variables: Mapping[str, object]) -> str | None:
    try:
        return _VARIABLE.sub(lambda name: str(variables[name[1]]), template)
    except KeyError:
        return None
