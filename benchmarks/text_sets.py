"""The labelled texts, each set cut once into a tuning half and a held-out half, and how answers are compared."""

import json
import re
from pathlib import Path
from typing import Any, Literal

Half = Literal["tuning", "held-out"]


def rows(path: Path, half: Half | None = None) -> list[dict[str, Any]]:
    """Lines 1, 3, 5, … are for tuning, and the others are held out."""
    found = [json.loads(line) for line in path.read_text(encoding="utf-8").split("\n") if line]
    return found if half is None else found[half == "held-out" :: 2]


def keyphrase_set(row: dict[str, Any]) -> str:
    return next(name for name in ("Inspec", "KPCrowd", "SemEval") if name in row["id"])


def folded(phrase: str) -> str:
    """A whole phrase without case, punctuation or plurals."""
    return " ".join(map(_singular, re.findall(r"[^\W_]+", phrase.lower())))


def _singular(word: str) -> str:
    if len(word) > 4 and word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "xes", "ches", "shes")):
        return word[:-2]
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word
