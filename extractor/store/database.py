"""The store's SQLite file: opening it, its version, transactions, and the lock that keeps runs apart."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from urllib.parse import quote

from extractor.errors import Cause, ExtractorError

VERSION = 2
LEAST_SQLITE = (3, 27)  # for the index's `remove_diacritics 2`
_FEATURES = {"FTS5 extension": "CREATE VIRTUAL TABLE probe USING fts5 (text)", "JSON functions": "SELECT json('1')"}
_APPLICATION_ID = 0x58545243  # "XTRC"
_WAIT_SECONDS = 60  # for another site's run to finish its write


class StoreError(ExtractorError):
    """The store cannot be read or written."""


class BusyError(StoreError):
    """Another run is at work on the same board."""


@contextmanager
def connect(path: Path, create: bool = False, write: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection in autocommit mode. Faults of the file or the disk leave the block as a StoreError.

    An older store is migrated only to be written. A reader gets a temporary copy, and leaves the file as it is.
    """
    _check_sqlite()
    if not create and not path.exists():
        raise StoreError(f"{path}: no such store; `extractor crawl URL --store {path}` makes one")
    real = path.resolve()
    # SQLite reads a WAL database only if it can make the -wal file, or is promised that the database will not change.
    is_frozen = not create and not os.access(real.parent, os.W_OK) and not Path(f"{real}-wal").exists()
    changed_at = is_frozen and real.stat().st_mtime_ns
    address = real.as_uri() + ("?immutable=1" if is_frozen else "")
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=_WAIT_SECONDS, isolation_level=None)) as db:
            db.execute("PRAGMA foreign_keys = OFF")  # the default differs among builds
            db.execute("PRAGMA synchronous = NORMAL")  # a power cut may undo the last writes, and spoils nothing
            if _version(db, path, create) == VERSION:
                yield db
            elif create or write:
                yield _migrated(db)
            else:
                with closing(sqlite3.connect("", isolation_level=None)) as copy:
                    db.backup(copy)
                    _migrated(copy).execute("PRAGMA query_only = ON")
                    yield copy
        if is_frozen and real.stat().st_mtime_ns != changed_at:
            raise StoreError(f"{path}: was changed while it was read, so the result may be wrong; try again")
    except sqlite3.DatabaseError as error:
        if type(error) not in (sqlite3.DatabaseError, sqlite3.OperationalError):
            raise  # a mistake in our SQL, which no user can mend
        hint = "; is the disk full?" if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_IOERR else ""
        raise StoreError(f"{path}: {error}{hint}") from error


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All of the block's writes, or none. Nothing in it may wait on the network: other runs wait for it."""
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.execute("COMMIT")
    finally:
        if db.in_transaction:  # on a full disk, SQLite may have rolled back by itself
            db.execute("ROLLBACK")


@contextmanager
def board_lock(path: Path, board: str, wait: float = 2.0) -> Iterator[None]:
    """Hold a board for one run. SQLite's own file lock serves: it is portable, and dies with its process."""
    lock = _lock_file(path, board)
    lock.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(lock, timeout=wait, isolation_level=None)) as db:
        try:
            db.execute("PRAGMA journal_mode = OFF")
            db.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            busy = f"{path}: another run is crawling {board}, so this one did nothing"
            raise BusyError(Cause(busy, "run it again later")) from None
        yield


def is_locked(path: Path, board: str) -> bool:
    lock = _lock_file(path, board)
    if not lock.exists():
        return False
    with closing(sqlite3.connect(lock, timeout=0)) as db:
        try:
            _is_blank(db)  # reading needs no right to write, and does not look like a run to another reader
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return True
    return False


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


@cache
def _check_sqlite() -> None:
    least, remedy = ".".join(map(str, LEAST_SQLITE)), "use a Python from python.org, conda or uv"
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        raise StoreError(f"a store needs SQLite {least}, and this Python has {sqlite3.sqlite_version}; {remedy}")
    with closing(sqlite3.connect(":memory:")) as db:
        for feature, sql in _FEATURES.items():
            try:
                db.execute(sql)
            except sqlite3.OperationalError:
                raise StoreError(f"a store needs SQLite's {feature}, which this Python's lacks; {remedy}") from None


def _lock_file(path: Path, board: str) -> Path:
    real = path.resolve()
    return real.with_name(f".{real.name}.locks") / quote(board, safe="")


def _version(db: sqlite3.Connection, path: Path, create: bool) -> int:
    if _is_blank(db):
        if not create:
            raise StoreError(f"{path}: is empty; `extractor crawl URL --store {path}` fills it")
        _create(db)
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
        raise StoreError(f"{path}: is another program's database, not a store")
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise StoreError(
            f"{path}: is a store of version {version}, and this Extractor reads up to {VERSION}; upgrade it"
        )
    return version


def _migrated(db: sqlite3.Connection) -> sqlite3.Connection:
    from extractor.store.migration import records_to_version_2

    with transaction(db):
        if db.execute("PRAGMA user_version").fetchone()[0] == 1:  # still, now that no other run can write
            _run_script(db, "version-2.sql")
            records_to_version_2(db)
            db.execute("PRAGMA user_version = 2")
    return db


def _run_script(db: sqlite3.Connection, name: str) -> None:
    """Statement by statement, since `executescript` would end the transaction."""
    for statement in Path(__file__).with_name(name).read_text(encoding="utf-8").split(";\n"):
        db.execute(statement)


def _is_blank(db: sqlite3.Connection) -> bool:
    return db.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def _create(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA page_size = 16384")  # records of a few kB would leave pages of 4 kB half empty
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")  # readers and the writer never wait for each other
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:  # of two runs that switch at once, one is refused
                raise
    with transaction(db):
        if _is_blank(db):  # still, now that no other run can write
            _run_script(db, "schema.sql")
            db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {VERSION}")
