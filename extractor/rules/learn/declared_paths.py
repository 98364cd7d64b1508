"""Paths into the record that a page declares as JSON-LD. Where that agrees with the samples, it backs every rule."""

from __future__ import annotations

from collections.abc import Sequence

from extractor.domain.model import Field
from extractor.domain.regexes import model_regex
from extractor.matching.candidates.candidate import squash
from extractor.pages.embedded import DECLARED
from extractor.rules.apply import PathReader
from extractor.rules.learn.field_paths import record_paths
from extractor.rules.learn.samples import Sample
from extractor.rules.schema import Path
from extractor.rules.xpath import compile_xpath, literal

_TEXTS_BELOW = ("address.addressLocality", "name", "value")  # where schema.org puts a thing's text, best first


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
        """None where it would give a value that a sample lacks or contradicts."""
        if not (path := self._path(field)):
            return None
        reader = PathReader(path, field)
        for sample in samples:
            if (found := reader.read(sample.context, sample.tree)) and not sample.says(field, found):
                return None
        return path

    def _path(self, field: Field) -> Path | None:
        if not (self._xpath and field.schema):
            return None
        patterns = [each.declared for each in field.evidence.values() if each.declared and each.precision > field.prior]

        def is_known(below: str = "") -> bool:
            return any(model_regex(each).search(f"{self._type}.{field.schema}{below}") for each in patterns)

        keys = field.schema.split(".")
        xpath = self._xpath + "".join(f"/json[@key={literal(key)}]" for key in keys)
        if field.value_type.strict:
            return Path(xpath, join=field.many) if is_known() else None
        inner = [below.rpartition(".")[2] for below in _TEXTS_BELOW if is_known(f".{below}")][:1]
        if not inner:
            return Path(f"{xpath}[not(json)]") if is_known() else None
        test = " or ".join(f"@key={literal(key)}" for key in keys[-1:] * is_known() + inner)
        return Path(f"{xpath}/descendant-or-self::json[{test}][not(json)]", join=field.role == "place")


def _names_sample(xpath: str, sample: Sample) -> bool:
    """Whether the XPath finds one record, and that has the sample's name, perhaps with more or fewer words."""
    records, name = compile_xpath(xpath)(sample.context), squash(sample.mention.text if sample.mention else "")
    texts = [squash(child.text) for child in records[0] if 2 < len(child.text or "") < 200] if len(records) == 1 else []
    return any(text and (text in name or name in text) and 0.5 < len(name) / len(text) < 2 for text in texts)
