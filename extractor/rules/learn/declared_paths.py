"""Paths into the record that a page declares as JSON-LD. Where that agrees with the samples, it backs every rule."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from extractor.domain.model import Field
from extractor.domain.regexes import model_regex
from extractor.pages.embedded import DECLARED
from extractor.records.compare import squash
from extractor.rules.apply import PathReader
from extractor.rules.learn.field_paths import record_paths
from extractor.rules.learn.samples import Sample
from extractor.rules.schema import Path
from extractor.rules.xpath import compile_xpath, literal

_TEXTS_BELOW = (".address.addressLocality", ".name", ".value", "")  # where schema.org puts a thing's text, best first


class DeclaredRecord:
    def __init__(self, samples: Sequence[Sample]) -> None:
        record_class = samples[0].instance.record_class
        named = [each.of(record_class.name_field.name) for each in samples if not each.instance.row]
        self._type = record_class.schema
        self._xpath = ""
        declared = f"/html/head/json[@from={literal(DECLARED)}]/descendant-or-self::json[@type={literal(self._type)}]"
        declaring = [each for each in named if compile_xpath(declared)(each.context)]
        for record in compile_xpath(declared)(declaring[0].context) if declaring else ():
            for xpath in record_paths(record):
                if all(_names_sample(xpath, each) for each in declaring):
                    self._xpath = xpath
                    return

    def path(self, field: Field, samples: Sequence[Sample]) -> Path | None:
        """None where it would give a value that a sample contradicts, or that most of them do not show."""
        paths = list(self._paths(field))
        for path in paths:
            reader = PathReader(path, field)
            if found := [(each, text) for each in samples if (text := reader.read(each.context, each.tree))]:
                agreeing = [each.says(field, text) for each, text in found if each.mention]
                return path if all(agreeing) and 2 * len(agreeing) > len(found) else None
        return paths[0] if paths else None

    def behind(self, record: str) -> str:
        """The XPath of a page's record, with the declared one in its place on a page that has other markup."""
        return f"({record} | ({self._xpath})[last()=1])[last()]" if self._xpath else record

    def _paths(self, field: Field) -> Iterator[Path]:
        """Those that the model knows the field by."""
        patterns = [
            each.declared for each in field.evidence.values() if each.declared and each.precision >= field.prior
        ]
        for below in ("",) if field.value_type.strict else _TEXTS_BELOW:
            keys = f"{field.schema}{below}"
            if self._xpath and any(model_regex(each).search(f"{self._type}.{keys}") for each in patterns):
                xpath = self._xpath + "".join(f"/json[@key={literal(key)}]" for key in keys.split("."))
                is_text = not below and not field.value_type.strict and field.role not in ("name", "body")
                yield Path(xpath + "[not(json)]" * is_text, join=field.many or field.role == "place")


def _names_sample(xpath: str, sample: Sample) -> bool:
    """Whether the XPath finds one record, and that has the sample's name, perhaps with more or fewer words."""
    records, name = compile_xpath(xpath)(sample.context), squash(sample.mention.text if sample.mention else "")
    texts = [squash(child.text) for child in records[0] if 2 < len(child.text or "") < 200] if len(records) == 1 else []
    return any(text and (text in name or name in text) and 0.5 < len(name) / len(text) < 2 for text in texts)
