"""The labelled data that `train` and `evaluate` read."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from extractor.bulk.pool import Pool
from extractor.bulk.screening import screened
from extractor.cli.console.terminal import say
from extractor.domain.model import Domain
from extractor.errors import PageError
from extractor.pages.site import site_of
from extractor.training.labelled import Labelled, read_labelled


def labelled_from(paths: Iterable[Path], domain: Domain) -> tuple[list[Labelled], int]:
    """Without the pages that are not safe to parse, each of which is named; and the exit code."""
    sound = []
    with Pool(1) as pool:
        labelled = read_labelled(paths, domain, lambda page: next(pool.map(site_of, [page], lambda *_: None)))
        for each, page in zip(labelled, screened((each.page for each in labelled), pool), strict=True):
            if isinstance(page, PageError):
                say(str(page))
            else:
                sound.append(each)
    return sound, int(len(sound) < len(labelled))
