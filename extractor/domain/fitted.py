"""A domain's `fitted.yaml`: priors and precisions that were fitted to labelled data, over the hand-written ones."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import msgspec

from extractor.errors import ModelError
from extractor.yamlfile import load_yaml

FITTED_FILE = "fitted.yaml"
Fitted = dict[str, dict[str, float]]  # field or layout -> "prior" or the name of its evidence -> probability


class _File(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    precisions: Fitted


def load_fitted(folder: Path) -> Fitted:
    path = folder / FITTED_FILE
    return load_yaml(path, _File, ModelError).precisions if path.is_file() else {}
