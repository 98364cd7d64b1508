"""Writes a trained domain: a copy of the model and its word lists, with what was fitted as YAML and JSON."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

import msgspec
import yaml

from extractor.domain.fitted import FITTED_FILE, Fitted
from extractor.domain.loading import MODEL_FILE, is_built_in, load_domain
from extractor.domain.model import Domain
from extractor.errors import UsageError
from extractor.files import read_text
from extractor.matching.candidates.images import IMAGES_FILE
from extractor.matching.evidence.trained.tagging import CRF_FILE, HMM_FILE

_HEADER = "# Written by `extractor train`. These replace the priors and precisions of model.yaml.\n"
_KEPT = (MODEL_FILE, FITTED_FILE, CRF_FILE, HMM_FILE, IMAGES_FILE)
_EXTENDS = re.compile(r"""^["']?extends["']?\s*:.*""", re.M)
_BASE = "extended/base"  # deeper than word lists are looked for


def check_target(folder: Path) -> None:
    """Nothing is overwritten, since a model in it may have been edited."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} is there already: remove it, or give a new folder")


def save(domain: Domain, folder: Path, fitted: Fitted | None, files: Mapping[str, object]) -> None:
    """The folder appears only once it is whole. With `fitted` None, the domain's own numbers stay."""
    check_target(folder)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
        copy = Path(scratch, "domain")
        _copy(domain.folders, copy)
        if fitted is not None:
            # Every field is named, so that none inherits numbers that were fitted beside other taggers.
            precisions: Fitted = {name: {} for name in domain.fitted()} | fitted
            text = yaml.safe_dump({"version": 1, "precisions": precisions}, sort_keys=False, allow_unicode=True)
            (copy / FITTED_FILE).write_text(_HEADER + text, encoding="utf-8")
        for name, content in files.items():
            (copy / name).write_bytes(msgspec.json.encode(content))
        load_domain(copy)
        if folder.is_dir():
            folder.rmdir()
        copy.rename(folder)


def _copy(folders: tuple[Path, ...], target: Path) -> None:
    """The last folder's model and lists, and inside the copy those of the user's models that it extends."""
    source = folders[-1]
    for path in [*source.glob("*"), *source.glob("*/*")]:
        if path.is_file() and (path.suffix.lower() in (".txt", ".csv") or path in (source / name for name in _KEPT)):
            (copied := target / path.relative_to(source)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copied)
    if len(folders) > 1:
        parent = folders[-2].name if is_built_in(folders[-2]) else _BASE
        text = _EXTENDS.sub(f"extends: {parent}", read_text(source / MODEL_FILE), 1)
        (target / MODEL_FILE).write_text(text, encoding="utf-8")
        if parent == _BASE:
            _copy(folders[:-1], target / _BASE)
