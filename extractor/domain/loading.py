"""Reads a domain's folder: its `model.yaml`, those that it extends, and its word lists."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path
from typing import Any, Literal

import msgspec

from extractor.domain.lexicon import Lexicon
from extractor.domain.model import Domain, Evidence, Field, Hypothesis, RecordClass, Role, label_of
from extractor.errors import ModelError, UsageError
from extractor.resources import KNOWLEDGE_BASE
from extractor.yamlfile import load_yaml

MODEL_FILE = "model.yaml"
COMMON = "common"


class _Spec(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    extends: str | tuple[str, ...] = ()
    prior: float | None = None
    evidence: dict[str, Evidence] = {}
    type: str | None = None
    label: str | None = None
    role: Role | None = None
    many: bool | None = None
    schema: str | None = None
    words: str | None = None
    unvalued: str | None = None
    derived_from: tuple[str, ...] | None = None


class _ClassSpec(msgspec.Struct, forbid_unknown_fields=True):
    fields: dict[str, _Spec]
    layouts: dict[Literal["detail", "listing"], _Spec] = {}
    words: dict[str, str] = {}


class _ModelSpec(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    prototypes: dict[str, _Spec] = {}
    classes: dict[str, _ClassSpec] = {}


def load_domain(name_or_folder: str | Path | Domain = "jobs") -> Domain:
    """A built-in domain by its name, or a user's by its folder."""
    if isinstance(name_or_folder, Domain):
        return name_or_folder
    for folder in (KNOWLEDGE_BASE / name_or_folder, Path(name_or_folder)):
        if (folder / MODEL_FILE).is_file() and folder.name != COMMON:
            return _load(folder.resolve())
    known = sorted(path.parent.name for path in KNOWLEDGE_BASE.glob(f"*/{MODEL_FILE}") if path.parent.name != COMMON)
    raise UsageError(f"no domain '{name_or_folder}': give one of {', '.join(known)}, or a folder with a {MODEL_FILE}")


@lru_cache(16)
def _load(folder: Path) -> Domain:
    folders = [KNOWLEDGE_BASE / COMMON, folder]
    common, model = (load_yaml(each / MODEL_FILE, _ModelSpec, ModelError) for each in folders)
    prototypes = common.prototypes | model.prototypes
    lexicon = Lexicon(folders)
    classes = {}
    for class_name, spec in model.classes.items():
        fields = {
            name: Field(name, lexicon=lexicon, **({"label": label_of(name)} | _settings(each, prototypes)))
            for name, each in spec.fields.items()
        }
        layouts = {
            kind: Hypothesis(kind, **_settings(spec.layouts.get(kind, _Spec(extends=kind)), prototypes))
            for kind in ("detail", "listing")
        }
        classes[class_name] = RecordClass(class_name, fields, dict(layouts.items()), spec.words)
    return Domain(folder.name, folder, classes, lexicon)


def _settings(spec: _Spec, prototypes: dict[str, _Spec]) -> dict[str, Any]:
    """The spec's own settings and evidence, over those of what it extends."""
    parents = (spec.extends,) if isinstance(spec.extends, str) else spec.extends
    own = {key: value for key, value in msgspec.structs.asdict(spec).items() if value is not None and key != "extends"}
    settings: dict[str, Any] = {"evidence": {}}
    for layer in [*(_settings(prototypes[parent], prototypes) for parent in parents), own]:
        settings |= layer | {"evidence": settings["evidence"] | layer["evidence"]}
    return settings
