"""Recognises the boards of hiring systems that a page links to, frames, embeds, or is itself a part of."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from extractor.crawl.http.messages import Request
from extractor.pages.page import Page
from extractor.rules.systems.boards import Board, System
from extractor.rules.systems.catalogue import board_at, systems

__all__ = ["Board", "board_at", "boards_in", "request_to"]

_ESCAPES = {"\\/": "/", "\\u002F": "/", "\\u002f": "/", "&#x2F;": "/", "&amp;": "&", "&#038;": "&", "\\u0026": "&"}
_EMBED_WEIGHT = 3  # links; a board that a page shows is likelier to be its own than one that it mentions


def boards_in(page: Page) -> list[Board]:
    """The likeliest first. One on the page's own host comes last, since a mark may be no more than a picture's."""
    if page.url and (board := board_at(page.url)):
        return [board]
    text = page.content.decode()
    for escape, character in _ESCAPES.items():
        text = text.replace(escape, character)
    boards: dict[str, Board] = {}
    counts = Counter[str]()
    for system in systems():
        for board, weight in _named(system, text):
            boards.setdefault(board.url, board)
            counts[board.url] += weight if _has_list(board) else 0
    marked = [system.board_on(page.url) for system in systems() if page.url and _is_marked(system, text)]
    return [*(boards[url] for url, _ in counts.most_common()), *(board for board in marked if board.url)]


def request_to(
    board: Board,
    url: str,
    body: str | None = None,
    variables: Mapping[str, object] = {},
    body_variables: Mapping[str, object] | None = None,
) -> Request | None:
    """From the templates in a system's file. None where they need a variable that is not known."""
    headers = tuple(board.system.file.headers.items())
    if not (address := board.address(url, **variables)):
        return None
    if body is None:
        return Request(address, is_page=False, headers=headers)
    if (content := board.body(body, **(body_variables or variables))) is None:
        return None
    headers = (("Content-Type", "application/json"), *headers)
    return Request(address, is_page=False, method="POST", body=content, headers=headers)


def _named(system: System, text: str) -> Iterator[tuple[Board, int]]:
    for source in system.file.embeds:
        boards = map(system.board_of, system.pattern(source).finditer(text))
        yield from ((board, _EMBED_WEIGHT) for board in boards if board)
    for host in system.file.hosts:
        addresses = Counter(_addresses_on(host).findall(text) if host in text else ())
        yield from (
            (board, count) for each, count in addresses.items() if (board := system.board_at(f"https://{each}"))
        )


@lru_cache(256)
def _addresses_on(host: str) -> re.Pattern[str]:
    """With or without a scheme, in a link, a script or an attribute of any name."""
    return re.compile(
        rf"""(?<![\w.@%-])(?:[\w-]{{1,63}}\.){{0,6}}{re.escape(host)}(?![\w-]|\.\w)[^\s"'`<>\\()]{{0,500}}"""
    )


def _has_list(board: Board) -> bool:
    return any(board.address(spec.first or spec.url, offset=0, page=1, next="") for spec in board.system.file.lists)


def _is_marked(system: System, text: str) -> bool:
    return any(system.pattern(source).search(text) for source in system.file.marks)
