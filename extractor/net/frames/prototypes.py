"""Prototype frames: read from YAML, checked, and with their inheritance worked out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec
from lxml import etree

from extractor.errors import ModelError
from extractor.net.frames.expressions import compiled
from extractor.resources import KNOWLEDGE_BASE
from extractor.yamlfile import line_of, load_yaml

BUILT_IN = KNOWLEDGE_BASE / "html" / "prototypes.yaml"

SlotType = Literal["text", "integer", "boolean", "url", "frame"]
ProcedureName = Literal["open_section", "leave_section", "lift_blocks", "name_cells", "join_anchors"]


class _SlotSpec(msgspec.Struct, forbid_unknown_fields=True):
    type: SlotType | None = None
    many: bool | None = None
    from_: str | None = msgspec.field(default=None, name="from")
    formula: str | None = None
    default: str | None = None
    restr_by: str | None = None
    one_of: list[str] | None = None


class _Spec(msgspec.Struct, forbid_unknown_fields=True):
    is_a: str | None = None
    tags: str | None = None
    when: str | None = None
    slots: dict[str, _SlotSpec] = {}
    without_slot: str | list[str] = []
    if_added: ProcedureName | list[ProcedureName] = []


class _File(msgspec.Struct, forbid_unknown_fields=True):
    prototypes: dict[str, _Spec]
    version: Literal[1] = 1


@dataclass(frozen=True, slots=True)
class FrameSlot:
    name: str
    type: SlotType
    many: bool
    source: etree.XPath | None
    formula: etree.XPath | None
    default: str | None
    condition: etree.XPath | None  # on a plain value
    admitted: frozenset[str]  # the prototypes that a frame slot takes; empty for any
    one_of: list[str] | None


@dataclass(frozen=True, eq=False)
class Prototype:
    name: str
    lineage: tuple[str, ...]  # itself, then each wider one
    tags: frozenset[str]
    conditions: tuple[etree.XPath, ...]
    slots: dict[str, FrameSlot]
    if_added: tuple[ProcedureName, ...]
    origin: Path

    def fits(self, slot: FrameSlot) -> bool:
        return not slot.admitted or not slot.admitted.isdisjoint(self.lineage)


class Prototypes:
    """The built-in ones and a user's, which replace those of the same name."""

    def __init__(self, files: Sequence[Path] = ()) -> None:
        self._specs: dict[str, tuple[_Spec, Path]] = {}
        for path in [BUILT_IN, *files]:
            self._specs |= {name: (spec, path) for name, spec in load_yaml(path, _File, ModelError).prototypes.items()}
        self.by_name = {name: self._resolved(name) for name in self._specs}
        self.by_tag: dict[str, list[Prototype]] = {}
        for prototype in sorted(self.by_name.values(), key=_precedence):
            for tag in prototype.tags:
                self.by_tag.setdefault(tag, []).append(prototype)

    def _resolved(self, name: str) -> Prototype:
        lineage = self._lineage(name)
        slots: dict[str, _SlotSpec] = {}
        tags, conditions, procedures = "", list[etree.XPath](), list[ProcedureName]()
        for each in reversed(lineage):
            spec = self._specs[each][0]
            for dropped in [spec.without_slot] if isinstance(spec.without_slot, str) else spec.without_slot:
                if slots.pop(dropped, None) is None:
                    raise self._mistake(each, ["without_slot"], f"inherits no slot '{dropped}'")
            for slot_name, slot in spec.slots.items():
                facets = {key: value for key, value in msgspec.structs.asdict(slot).items() if value is not None}
                slots[slot_name] = msgspec.structs.replace(slots.pop(slot_name, slot), **facets)
            if spec.tags is not None:
                tags, conditions = spec.tags, []
            if spec.when is not None:
                conditions.append(self._xpath(each, ["when"], spec.when))
            procedures += [spec.if_added] if isinstance(spec.if_added, str) else spec.if_added
        return Prototype(
            name,
            tuple(lineage),
            frozenset(tags.lower().replace(",", " ").split()),
            tuple(conditions),
            {slot_name: self._slot(name, slot_name, slot) for slot_name, slot in slots.items()},
            tuple(dict.fromkeys(procedures)),
            self._specs[name][1],
        )

    def _lineage(self, name: str) -> list[str]:
        if not name.isidentifier():
            raise self._mistake(name, [], "a name may hold only letters, digits and _")
        lineage = [name]
        while (wider := self._specs[lineage[-1]][0].is_a) is not None:
            if wider not in self._specs:
                raise self._mistake(lineage[-1], ["is_a"], f"there is no prototype '{wider}'")
            if wider in lineage:
                raise self._mistake(name, ["is_a"], f"inherits in a circle: {', '.join([*lineage, wider])}")
            lineage.append(wider)
        return lineage

    def _slot(self, owner: str, name: str, spec: _SlotSpec) -> FrameSlot:
        def xpath(key: str, expression: str | None) -> etree.XPath | None:
            return None if expression is None else self._xpath(owner, ["slots", name, key], expression)

        if not name.isidentifier():
            raise self._mistake(owner, ["slots", name], "a slot's name may hold only letters, digits and _")
        holds_frames = spec.type in ("frame", "url")
        admitted = frozenset((spec.restr_by or "").split() if holds_frames else ())
        if unknown := admitted - self._specs.keys():
            raise self._mistake(owner, ["slots", name, "restr_by"], f"there is no prototype '{min(unknown)}'")
        if spec.one_of and spec.default is not None and spec.default not in spec.one_of:
            raise self._mistake(owner, ["slots", name], f"the default is not one of {', '.join(spec.one_of)}")
        return FrameSlot(
            name,
            spec.type or "text",
            bool(spec.many),
            xpath("from", spec.from_),
            xpath("formula", spec.formula),
            spec.default,
            None if holds_frames else xpath("restr_by", spec.restr_by),
            admitted,
            spec.one_of,
        )

    def _xpath(self, owner: str, keys: list[str], expression: str) -> etree.XPath:
        try:
            return compiled(expression)
        except etree.XPathSyntaxError:
            raise self._mistake(owner, keys, f"'{expression}' is no XPath") from None

    def _mistake(self, name: str, keys: list[str], problem: str) -> ModelError:
        path = self._specs[name][1]
        return ModelError(f"{path}, line {line_of(path, ['prototypes', name, *keys])}: {name}: {problem}")


def _precedence(prototype: Prototype) -> tuple[bool, int, int]:
    """Of those for one tag, a user's is tried first, then the one with most conditions, then the narrowest."""
    return prototype.origin == BUILT_IN, -len(prototype.conditions), -len(prototype.lineage)
