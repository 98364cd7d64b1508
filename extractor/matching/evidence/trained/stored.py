"""Reads a trained model's file."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec

from extractor.errors import ModelError

S = TypeVar("S")
T = TypeVar("T")


def load_trained(path: Path, stored: type[S], build: Callable[[S], T]) -> T:
    try:
        return build(msgspec.json.decode(path.read_bytes(), type=stored))
    except (ValueError, LookupError, msgspec.MsgspecError) as error:
        raise ModelError(f"{path}: is damaged or of another version ({error}): run `extractor train` again") from None
