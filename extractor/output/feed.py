"""An Atom feed (RFC 4287) with an entry for each record."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from typing import TYPE_CHECKING, BinaryIO
from uuid import NAMESPACE_URL, uuid5

from extractor.output.markup import DECLARATION, attributes, escape, legal
from extractor.output.summary import link_of
from extractor.output.values import as_list, is_web_address, plain, reading, with_role
from extractor.records.markup import sanitized
from extractor.records.result import Record
from extractor.urls import host_of

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field


_NO_DATE = datetime.fromtimestamp(0, UTC).isoformat()
_IN_MEMORY = 4_000_000  # bytes


def write(
    records: Iterable[Record],
    stream: BinaryIO,
    domain: Domain,
    fields: Sequence[Field],
    title: str | None = None,
    identity: str | None = None,
    address: str | None = None,
) -> None:
    """The same records give the same bytes. Without an `identity`, the feed is that of its first record's site."""
    latest = _NO_DATE
    with SpooledTemporaryFile(_IN_MEMORY) as entries:  # the feed's date comes before them
        for record in records:
            identity = identity or _origin(record, domain)
            latest = max(latest, updated := _updated(record, fields), key=datetime.fromisoformat)
            entries.write(_entry(record, fields, updated).encode())
        lines = [
            f"<id>{_urn('feed', domain.name, identity)}</id>",
            f"<title>{escape(title or domain.name.capitalize())}</title>",
            f"<updated>{latest}</updated>",
            "<author><name>Extractor</name></author>",
            *([f"<link{attributes({'rel': 'self', 'href': address})}/>"] if address else []),
        ]
        head = '<feed xmlns="http://www.w3.org/2005/Atom">\n' + "".join(f"  {line}\n" for line in lines)
        stream.write(DECLARATION + head.encode())
        entries.seek(0)
        copyfileobj(entries, stream)
    stream.write(b"</feed>\n")


def _origin(record: Record, domain: Domain) -> str:
    return host_of(link_of(record, domain)) or str(Path(record.get("_source", "")).absolute().parent)


def _updated(record: Record, fields: Sequence[Field]) -> str:
    """A record that has no date is as old as its file."""
    for key in ("_changed_at", "_first_seen", with_role(fields, "published")):
        if moment := _moment(record.get(key)):
            return moment
    try:
        return datetime.fromtimestamp(int(Path(record["_source"]).stat().st_mtime), UTC).isoformat()
    except (KeyError, OSError, ValueError):
        return _NO_DATE


def _entry(record: Record, fields: Sequence[Field], updated: str) -> str:
    name, link, body = (with_role(fields, role) for role in ("name", "link", "body"))
    lines = [
        f"<id>{_identity(record, fields)}</id>",
        f"<title>{escape(reading(record, name) or record.get('_source', ''))}</title>",
        f"<updated>{updated}</updated>",
    ]
    if published := _moment(record.get(with_role(fields, "published"))):
        lines.append(f"<published>{published}</published>")
    if is_web_address(record.get(link)):
        lines.append(f"<link{attributes({'href': record[link]})}/>")
    if owner := reading(record, with_role(fields, "owner")):
        lines.append(f"<author><name>{escape(owner)}</name></author>")
    lines += [f"<category{attributes({'term': tag})}/>" for tag in as_list(record.get(with_role(fields, "tags")))]
    lines.append(f'<content type="html">{escape(_content(record, fields, (name, link, body)))}</content>')
    return "  <entry>\n" + "".join(f"    {line}\n" for line in lines) + "  </entry>\n"


def _content(record: Record, fields: Sequence[Field], apart: tuple[str, str, str]) -> str:
    """As HTML, because readers fold the line ends of plain text. The page's text is escaped, and so stays text."""
    shown = [field for field in fields if field.name not in apart and field.type != "html"]
    facts = "\n".join(f"{field.label}: {text}" for field in shown if (text := reading(record, field.name)))
    html = next((record[field.name] for field in fields if field.type == "html" and field.name in record), "")
    text = "\n\n".join(filter(None, [facts, "" if html else plain(record.get(apart[2]))]))
    return escape(text).replace("\n", "<br>") + (html and sanitized(html))


def _identity(record: Record, fields: Sequence[Field]) -> str:
    """An id that stays the same from run to run, so that a reader shows each entry once."""
    if "_id" in record:
        return _urn(record.get("_site"), record["_id"], record.get("_first_seen"))
    naming = [record.get(with_role(fields, role)) for role in ("link", "id", "name", "owner", "place")]
    return _urn(*naming) if any(naming) else _urn(*(record.get(field.name) for field in fields))


def _urn(*parts: object) -> str:
    return uuid5(NAMESPACE_URL, legal("\n".join(map(plain, parts)))).urn


def _moment(value: object) -> str | None:
    if isinstance(value, str):
        with suppress(ValueError):
            moment = datetime.fromisoformat(value)
            return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).isoformat(timespec="seconds")
    return None
