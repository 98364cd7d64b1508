"""The names of boards. A board is a host, or one of the many that a hiring system keeps on a host."""

from __future__ import annotations

import sqlite3
from functools import lru_cache
from urllib.parse import urlsplit

from extractor.urls import authority_of, page_key


@lru_cache(256)
def board_of(url: str) -> str:
    """The name of the board that a start URL belongs to."""
    from extractor.rules.systems.catalogue import board_at

    board = board_at(url)
    if not board or not board.is_vendors or not board.url:
        return authority_of(url)
    return authority_of(board.url) + urlsplit(board.url).path.rstrip("/")


def move_to_board(db: sqlite3.Connection, site: int, board: str) -> None:
    """The site takes its records along."""
    if db.execute("UPDATE sites SET board = ?1 WHERE id = ?2 AND board != ?1", [board, site]).rowcount:
        sql = "UPDATE OR IGNORE entries SET board = ? WHERE id IN (SELECT entry FROM listed WHERE site = ?)"
        db.execute(sql, [board, site])


def is_named(name: str, board: str, url: str, listing_url: str | None) -> bool:
    """Whether a user means this site by a host, a board's name, or an address or its beginning."""
    address = name if "://" in name else f"https://{name}"
    if not (host := authority_of(address)):
        return False
    asked = page_key(address).casefold()
    own = [page_key(each).casefold() for each in (f"https://{board}", url, listing_url) if each]
    if any(key == asked or key.startswith((f"{asked}/", f"{asked}?")) for key in own):
        return True
    return asked != host and "/" in board and board_of(address).casefold() == board.casefold()
