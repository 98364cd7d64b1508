"""The extraction XML, as xslt/extraction.rng describes it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, BinaryIO

from extractor.output.markup import attributes, escape, xml_name
from extractor.output.values import DERIVED, VERBATIM, readable, stated
from extractor.records.markup import as_xml
from extractor.records.result import Record

if TYPE_CHECKING:
    from extractor.domain.model import Domain, Field

VERSION = 1
MODEL_NAMESPACE = "urn:extractor:model"


class ExtractionXml:
    """The parts of one extraction document. `about` becomes attributes of its root, and `sites` follow its model."""

    def __init__(
        self,
        domain: Domain,
        fields: Sequence[Field],
        about: Mapping[str, Any] | None = None,
        sites: Sequence[Mapping[str, Any]] = (),
    ) -> None:
        self._domain = domain
        self._sites = sites
        self._fields = fields
        self._typed = {field.name for field in fields if field.type not in VERBATIM}
        self._html = {field.name for field in domain.keys.values() if field.type == "html"}
        self.start = (
            f"<extraction{attributes({'version': VERSION, 'domain': domain.name, **(about or {})})}>\n".encode()
        )
        self.end = b"</extraction>\n"

    def model(self) -> bytes:
        """What a stylesheet needs to know of the domain."""
        lines = [f'  <model xmlns="{MODEL_NAMESPACE}"{attributes({"class": self._domain.main.name})}>\n']
        for field in self._fields:
            facts = {"name": xml_name(field.name), "label": field.label, "type": field.type, "role": field.role}
            derived_from = " ".join(field.derived_from) if field.type in DERIVED else None
            lines.append(f"    <field{attributes({**facts, 'many': field.many or None, 'from': derived_from})}/>\n")
        lines.append("  </model>\n")
        if sites := [f"    <site{attributes(site)}/>\n" for site in self._sites]:
            lines += [f'  <sites xmlns="{MODEL_NAMESPACE}">\n', *sites, "  </sites>\n"]
        return "".join(lines).encode()

    def record(self, record: Record) -> bytes:
        tag = xml_name(record.get("_class") or self._domain.main.name)
        facts = {
            key[1:]: value
            for key, value in record.items()
            if key[0] == "_" and key != "_class" and not isinstance(value, dict | list)
        }
        lines = [f"  <{tag}{attributes(facts)}>\n"]
        for name in record | record.get("_text", {}):
            if name[0] != "_":
                lines += [self._value(name, value, wording) for value, wording in stated(record, name)]
        lines += [_change(**change) for change in record.get("_changes", ())]
        lines.append(f"  </{tag}>\n")
        return "".join(lines).encode()

    def write(self, records: Iterable[Record], stream: BinaryIO, appendix: bytes = b"") -> None:
        stream.write(self.start)
        for record in records:
            stream.write(self.record(record))
        stream.write(appendix + self.end)

    def _value(self, name: str, value: Any, wording: str | None) -> str:
        if name in self._html:
            return f"    <{xml_name(name)}>{as_xml(value)}</{xml_name(name)}>\n"
        if value is None:
            typed = ' untyped="true"'
        elif isinstance(value, dict):
            typed = attributes(value)
        else:
            typed = "" if wording is None and name not in self._typed else attributes({"value": value})
        tag = xml_name(name)
        return f"    <{tag}{typed}>{escape(readable(value) if wording is None else wording)}</{tag}>\n"


def _change(difference: Sequence[tuple[str, str]] = (), **facts: Any) -> str:
    pieces = (f"<{kind}>{escape(text.rstrip())}</{kind}> " if kind else escape(text) for kind, text in difference)
    return f"    <_change{attributes(facts)}>{''.join(pieces)}</_change>\n"
