import sqlite3
from contextlib import closing

from tests.docs.setups.watch_employers import prepare

__all__ = ["before", "prepare"]


def before(reader, command):
    reader.crawls += "extractor watch" in command
    if reader.crawls == 2 and "extractor watch" in command:
        reader.employers[2].hire()
        with closing(sqlite3.connect(reader.folder / "jobs.db")) as db, db:  # a day passes
            db.execute("UPDATE runs SET started_at = strftime('%Y-%m-%dT%H:%M:%SZ', started_at, '-1 day')")
