"""Reads a domain's folder: its `model.yaml`, those that it extends, and its word lists."""

from __future__ import annotations

from functools import cache, lru_cache, partial
from pathlib import Path

from extractor.domain.assembly import Assembly, Shared
from extractor.domain.fitted import Fitted, load_fitted
from extractor.domain.lexicon import Lexicon
from extractor.domain.model import Domain
from extractor.domain.spec import MODEL_FILE, Source
from extractor.errors import UsageError
from extractor.resources import KNOWLEDGE_BASE

__all__ = ["COMMON", "MODEL_FILE", "built_in_domains", "is_built_in", "load_domain"]

COMMON = "common"


def load_domain(name_or_folder: str | Path | Domain = "jobs") -> Domain:
    """A built-in domain by its name, or a user's by its folder."""
    if isinstance(name_or_folder, Domain):
        return name_or_folder
    folder = _folder_of(name_or_folder, Path())
    if folder is None:
        known = ", ".join(built_in_domains())
        raise UsageError(f"no domain '{name_or_folder}': give one of {known}, or a folder with a {MODEL_FILE}")
    # A long run, such as `serve`, sees a user's edits.
    edited = 0 if is_built_in(folder) else max(path.lstat().st_mtime_ns for path in (folder, *folder.iterdir()))
    return _load(folder, edited)


def built_in_domains() -> list[str]:
    return sorted(path.parent.name for path in KNOWLEDGE_BASE.glob(f"*/{MODEL_FILE}") if path.parent.name != COMMON)


def is_built_in(folder: Path) -> bool:
    return folder.parent == KNOWLEDGE_BASE.resolve()


def _folder_of(name: str | Path, base: Path) -> Path | None:
    """A bare name is a built-in domain's first, and `./name` or a Path is always a folder."""
    folder = (base / name).resolve()
    if (
        isinstance(name, str)
        and name.isidentifier()
        and name != COMMON
        and (KNOWLEDGE_BASE / name / MODEL_FILE).is_file()
    ):
        return (KNOWLEDGE_BASE / name).resolve()
    if folder.name == MODEL_FILE:
        folder = folder.parent
    return folder if (folder / MODEL_FILE).is_file() else None


@cache
def _common(name: str = MODEL_FILE) -> Source:
    return Source.read(KNOWLEDGE_BASE / COMMON / name)


@cache
def _shared() -> Shared:
    return _common("shared.yaml"), load_fitted(KNOWLEDGE_BASE / COMMON)


@lru_cache(16)
def _load(folder: Path, edited: int) -> Domain:
    sources = _lineage(folder)
    folders = tuple(source.folder for source in sources)
    lexicon = Lexicon([KNOWLEDGE_BASE / COMMON, *folders])
    assembly = Assembly([_common(), *sources], _shared, lexicon)
    patterns = {name: text for source in sources for name, text in source.model.patterns.items()}
    fitted = cache(partial(_fitted, sources))
    domain = Domain(folder.name, folder, assembly.classes(), lexicon, assembly.method, patterns, fitted, folders)
    if patterns or domain.has_own_candidates:
        patterns |= _shared()[0].model.patterns | patterns
    # The tests check the built-in models, which saves every run the time.
    if own := [source for source in sources if not is_built_in(source.folder)]:
        from extractor.domain.checks import check

        check(domain, own)
        fitted()
    return domain


def _lineage(folder: Path) -> list[Source]:
    """The folder's model, after those that it extends."""
    sources = [Source.read(folder / MODEL_FILE)]
    while name := sources[0].model.extends:
        place, parent = sources[0].place.at("extends"), _folder_of(name, sources[0].folder)
        if parent is None:
            known = built_in_domains()
            raise place.unknown("domain", name, known, f"give one of {', '.join(known)}, or a folder such as ../base")
        if any(source.folder == parent for source in sources):
            raise place.mistake(f"'{name}' leads back to this model: remove one 'extends'")
        sources.insert(0, Source.read(parent / MODEL_FILE))
    return sources


def _fitted(sources: list[Source]) -> Fitted:
    """A model inherits fitted numbers, except for the evidence that it writes anew."""
    fitted: Fitted = {}
    for source in sources:
        for spec, place in source.specs() if fitted else ():
            names = list(fitted) if place.keys[0] == "prototypes" else [str(place.keys[-1])]
            written = {*spec.evidence, *(["prior"] if spec.prior else [])}
            for name in set(names) & set(fitted):
                fitted[name] = {key: value for key, value in fitted[name].items() if key not in written}
        fitted |= load_fitted(source.folder)
    return fitted
