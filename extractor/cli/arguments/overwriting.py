"""What no command's --output may replace. An earlier result can be made again; a store or an input cannot."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from extractor.errors import UsageError
from extractor.files import is_database

_FILES_AS_TEXT = ("pages", "xslt", "domain")  # other options that name files have the type Path


def refuse_to_destroy(args: argparse.Namespace) -> None:
    """A command that writes back what it read lists those options in `args.rewrites`."""
    output: Path | None = getattr(args, "output", None)
    if output is None or str(output) == "-":
        return
    if is_database(output):
        raise UsageError(f"{output}: is a database, which --output would destroy: give another name")
    if output.is_file() and any(os.path.samestat(output.stat(), each) for each in _inputs(args)):
        raise UsageError(f"{output}: is an input, which --output would destroy: give another name")


def _inputs(args: argparse.Namespace) -> Iterator[os.stat_result]:
    for option, given in vars(args).items():
        if option in ("output", *getattr(args, "rewrites", ())):
            continue
        for name in given if isinstance(given, list) else [given]:
            if isinstance(name, Path) or (name and option in _FILES_AS_TEXT):
                with suppress(OSError, ValueError):  # an address, a missing file, or a stdin that is none
                    yield from [os.fstat(sys.stdin.fileno())] if name == "-" else _files_read(option, Path(name))


def _files_read(option: str, path: Path) -> Iterator[os.stat_result]:
    from extractor.pages.sources import find_documents

    if not path.is_dir():
        files: Iterator[Path] = iter([path])
    elif option == "pages":
        files = (Path(found.source) for found in find_documents([path]))
    else:
        files = path.rglob("*") if option == "domain" else path.glob("*.[yY]*[lL]")
    return (file.stat() for file in files if file.exists())
