"""An Atom feed (RFC 4287) with an entry for each record."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, BinaryIO
from uuid import NAMESPACE_URL, uuid5

from extractor.output.markup import DECLARATION, attributes, escape, legal
from extractor.output.values import DERIVED, as_list, is_web_address, plain, reading, with_role
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field


def write(
    records: Iterable[Record], stream: BinaryIO, domain: Domain, fields: Sequence[Field], title: str | None = None
) -> None:
    now = datetime.now(UTC).isoformat(timespec="seconds")
    title = title or domain.name.capitalize()
    head = (
        '<feed xmlns="http://www.w3.org/2005/Atom">\n'
        f"  <id>{_urn('feed', domain.name, title)}</id>\n"
        f"  <title>{escape(title)}</title>\n"
        f"  <updated>{now}</updated>\n"
        "  <author><name>Extractor</name></author>\n"
    )
    stream.write(DECLARATION + head.encode())
    for record in records:
        stream.write(_entry(record, fields, now).encode())
    stream.write(b"</feed>\n")


def _entry(record: Record, fields: Sequence[Field], now: str) -> str:
    name, link, body = (with_role(fields, role) for role in ("name", "link", "body"))
    shown = [field for field in fields if field.name not in (name, link, body) and field.type not in DERIVED]
    facts = [f"{field.label}: {text}" for field in shown if (text := reading(record, field.name))]
    content = "\n\n".join(filter(None, ["\n".join(facts), plain(record.get(body))]))
    published = _moment(record.get(with_role(fields, "published")))
    updated = _moment(record.get("_changed_at")) or _moment(record.get("_first_seen")) or published or now
    lines = [
        f"<id>{_identity(record, fields)}</id>",
        f"<title>{escape(reading(record, name) or record.get('_source', ''))}</title>",
        f"<updated>{updated}</updated>",
    ]
    if published:
        lines.append(f"<published>{published}</published>")
    if is_web_address(record.get(link)):
        lines.append(f"<link{attributes({'href': record[link]})}/>")
    if owner := reading(record, with_role(fields, "owner")):
        lines.append(f"<author><name>{escape(owner)}</name></author>")
    lines += [f"<category{attributes({'term': tag})}/>" for tag in as_list(record.get(with_role(fields, "tags")))]
    # As HTML, because readers fold the line ends of plain text. The inner escaping keeps the page's text as text.
    markup = escape(content).replace("\n", "<br>")
    lines.append(f'<content type="html">{escape(markup)}</content>')
    return "  <entry>\n" + "".join(f"    {line}\n" for line in lines) + "  </entry>\n"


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
