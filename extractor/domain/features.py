"""The registry of what the matcher observes: the names that a model's `fact` and `degree` may take."""

from __future__ import annotations

from functools import cache
from typing import get_args

from extractor.domain.model import Role
from extractor.domain.values.types import TYPE_NAMES
from extractor.errors import ModelError
from extractor.resources import KNOWLEDGE_BASE
from extractor.yamlfile import load_yaml

Groups = dict[str, dict[str, str]]  # a heading -> a feature's name -> its meaning


@cache
def registry() -> dict[str, Groups]:
    """The facts and the degrees."""
    return load_yaml(KNOWLEDGE_BASE / "common" / "features.yaml", dict[str, Groups], ModelError)


@cache
def feature_names(kind: str) -> frozenset[str]:
    of_fields = [f"has_{name}" for name in (*TYPE_NAMES, *get_args(Role))] if kind == "fact" else []
    return frozenset(name for group in registry()[kind].values() for name in group).union(of_fields)
