"""The part of a report that search engines read: a page for each open record, and a sitemap."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from extractor.files import replacing
from extractor.output.linked_data import as_thing, lacking, with_published
from extractor.output.record_page import MARK, MOST_IN_A_SITEMAP, record_page, sitemap
from extractor.store.store import Store


def write_pages(store: Store, folder: Path, title: str | None, base_url: str) -> Iterator[str]:
    """Yields remarks for the user. `base_url` is the folder's address with its last slash, or empty."""
    domain = store.domain()
    fields, pages = list(domain.keys.values()), folder / domain.name
    open_ids = {entry for (entry,) in store.db.execute("SELECT id FROM entries WHERE closed_at IS NULL")}
    listed: list[tuple[str, str | None]] = []
    gaps: Counter[str] = Counter()
    for record in store.records():
        original = record["_duplicate_of"] if record.get("_duplicate_of") in open_ids else record["_id"]
        address = f"{base_url}{quote(pages.name)}/{original}.html"
        thing = as_thing(with_published(record, domain), domain, fields)
        gaps.update(lacking(thing))
        page = record_page(record, domain, thing, title or domain.name.capitalize(), address if base_url else None)
        _write(pages / f"{record['_id']}.html", page)
        if original == record["_id"]:
            listed.append((address, record.get("_changed_at") or record["_first_seen"]))
    for path in pages.glob("*.html"):
        if path.stem.isdecimal() and int(path.stem) not in open_ids and MARK.encode() in path.read_bytes():
            path.unlink()
    _write_sitemaps(folder, listed, base_url)
    yield f"Wrote {len(open_ids):,} page{'s' * (len(open_ids) != 1)} to {pages}, and sitemap.xml."
    for name, count in gaps.most_common():
        yield f"Google requires {name}, which is missing from {count:,} of them."
    if not base_url:
        yield "Search engines need whole addresses in the sitemap: give --base-url before you publish it."


def _write_sitemaps(folder: Path, listed: list[tuple[str, str | None]], base_url: str) -> None:
    if len(listed) <= MOST_IN_A_SITEMAP:
        _write(folder / "sitemap.xml", sitemap(listed))
        return
    parts = {
        f"sitemap-{1 + start // MOST_IN_A_SITEMAP}.xml": start for start in range(0, len(listed), MOST_IN_A_SITEMAP)
    }
    for name, start in parts.items():
        _write(folder / name, sitemap(listed[start : start + MOST_IN_A_SITEMAP]))
    _write(folder / "sitemap.xml", sitemap([(base_url + name, None) for name in parts], is_index=True))


def _write(path: Path, content: bytes) -> None:
    """A file that is unchanged keeps its time, so that an upload can pass it by."""
    if not path.is_file() or path.read_bytes() != content:
        with replacing(path) as stream:
            stream.write(content)
