"""The systems that are known: those of the package, and the user's own, which come first."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from extractor.domain.model import Domain
from extractor.errors import PageError, RulesError
from extractor.pages.page import Page
from extractor.resources import SYSTEMS
from extractor.rules.apply import LayoutReader, Tree
from extractor.rules.feeds.layout import feed_layout
from extractor.rules.schema import VERSION
from extractor.rules.systems.boards import Board, System, lost_fields
from extractor.rules.systems.schema import SystemFile
from extractor.urls import authority_of
from extractor.yamlfile import load_yaml

OWN_FOLDER = "EXTRACTOR_SYSTEMS"
_ROWS_TRIED = 20


def systems() -> tuple[System, ...]:
    return _systems(os.environ.get(OWN_FOLDER, ""), SYSTEMS)


def system_named(name: str) -> System | None:
    return next((system for system in systems() if system.name == name), None)


def board_at(url: str) -> Board | None:
    """The board that the address of a page, a record or a feed belongs to."""
    boards = (system.board_at(url) for system in systems()) if authority_of(url) else ()
    return next(filter(None, boards), None)


def reader_of(page: Page, domain: Domain) -> tuple[Board, LayoutReader] | None:
    """The board whose response this is by its address, with the layout that reads it.

    None also where the feed has changed, so that its keys show a field that the layout no longer finds.
    """
    if not page.url or not authority_of(page.url):
        return None
    known = board_at(page.url)
    boards = [known] if known else [each.board_on(page.url) for each in systems() if each.may_serve(page.url)]
    for board in (each for each in boards if each.system.domain.folder == domain.folder):
        with suppress(PageError):
            tree = Tree.of(page)
            for reader in board.finder.readers:
                if rows := reader.rows(reader.contexts(tree)[:_ROWS_TRIED], tree):
                    lost = lost_fields(reader.layout, {name for row in rows for name in row})
                    found = feed_layout([page], domain) if lost and page.media != "html" else None
                    return None if found and found.layout.fields.keys() & lost else (board, reader)
    return None


@lru_cache(4)
def _systems(own: str, bundled: Path) -> tuple[System, ...]:
    if own and not Path(own).expanduser().is_dir():
        raise RulesError(f"{own}: is no folder, though {OWN_FOLDER} names it as that of your own hiring systems")
    paths: dict[str, Path] = {}
    for path in [*(_files(Path(own).expanduser()) if own else ()), *_files(bundled)]:
        paths.setdefault(path.stem.lower(), path)
    return tuple(map(_load, paths.values()))


def _files(folder: Path) -> Iterable[Path]:
    return sorted(path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))


def _load(path: Path) -> System:
    file = load_yaml(path, SystemFile, RulesError)
    if file.version != VERSION:
        raise RulesError(f"{path}: is in format version {file.version}, and this release reads version {VERSION}")
    return System(path, file)
