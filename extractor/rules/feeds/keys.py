"""What a column's keys say of its field, by the domain's `keys.yaml` and by the labels that pages use."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path

import msgspec

from extractor.domain.model import Domain, Field
from extractor.errors import ModelError
from extractor.records.typed import label_lists
from extractor.rules.feeds.tables import ANY, UP, Keys
from extractor.yamlfile import load_yaml

KEYS_FILE = "keys.yaml"
_BETWEEN_WORDS = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_NEXT_BEST, _LABELLED, _HINTED = 0.08, 0.55, 0.4
_SKIPPED, _OUTSIDE = 0.85, 0.6  # what is left of a weight for each key that says nothing, and outside the row
NEVER = "(?!)"


class FieldKeys(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`keys` match a whole key without its separators, the best first. `hint` and `unless` are found in its words."""

    keys: tuple[str, ...] = ()
    hint: str = NEVER
    unless: str = NEVER
    known: str | None = None  # the word list in which its values are found
    parts: dict[str, str] = {}  # keys of the parts of a value that stands in several
    values: dict[str, str] = {}  # wordings for codes


class KeysFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    before: str  # words that a key may have around those that tell
    after: str
    others: str  # words of the keys under which stands something other than the record
    fields: dict[str, FieldKeys]


class KeyReader:
    def __init__(self, file: KeysFile, domain: Domain) -> None:
        self.file, self.domain = file, domain

    @classmethod
    def of(cls, domain: Domain) -> KeyReader | None:
        path = domain.trained_file(KEYS_FILE)
        return cls(_load(path, path.stat().st_mtime_ns), domain) if path else None

    def of_field(self, field: Field) -> FieldKeys:
        return self.file.fields.get(field.name) or FieldKeys((field.name.replace("_", ""),))

    def weight(self, field: Field, keys: Keys, under: str = "") -> float:
        """From 0 to 1. `under` is the key of the rows, which may be what gives a key its sense."""
        own = tuple(key for key in keys if key not in (UP, ANY))
        if self.is_vetoed(field, own):
            return 0.0
        best = self._weight(field, (under, *own), False) if under and UP not in keys else 0.0
        for start in range(len(own)):
            best = max(best, self._weight(field, own[start:], True) * _SKIPPED**start)
            if self._names_another(field, own[start]):
                break
        return best * _OUTSIDE ** (UP in keys)

    def is_vetoed(self, field: Field, keys: Keys) -> bool:
        return self.is_other(keys) or bool(re.search(self.of_field(field).unless, words_of(keys)))

    def is_other(self, keys: Keys) -> bool:
        return bool(re.search(self.file.others, words_of(keys)))

    def is_free(self, field: Field, keys: Keys) -> bool:
        """Whether the keys do not speak against the field, so that its values alone may speak for it."""
        is_taken = any(self._names_another(field, key) for key in keys)
        return UP not in keys and not is_taken and not self.is_vetoed(field, keys)

    def part(self, field: Field, keys: Keys) -> str | None:
        """Which of the field's parts the keys name."""
        return next((name for name, source in self.of_field(field).parts.items() if self.match(source, keys)), None)

    def match(self, source: str, keys: Keys) -> bool:
        whole = _whole(self.file.before, source, self.file.after)
        return bool(whole.fullmatch(words_of(keys).replace(" ", "")[:80]))

    def _weight(self, field: Field, keys: Keys, may_be_loose: bool) -> float:
        spec, words = self.of_field(field), words_of(keys)
        for rank, source in enumerate(spec.keys):
            if self.match(source, keys):
                return 1 - _NEXT_BEST * rank
        if not may_be_loose or len(keys) > 2:
            return 0.0
        label = words if len(keys) == 1 or not self.match("", keys[1:]) else words_of(keys[:1])
        if any(field.lexicon[name].matches(label) for name in label_lists(field)[0]):
            return _LABELLED
        return _HINTED if re.search(spec.hint, words_of(keys[-1:])) else 0.0

    def _names_another(self, field: Field, key: str) -> bool:
        """As `employer` does in `employer.url`, and `offices` in `offices.location`."""
        if self.match("", (key,)):
            return False
        others = (spec for name, spec in self.file.fields.items() if name != field.name)
        is_own = any(self.match(source, (key,)) for source in self.of_field(field).keys)
        return not is_own and any(self.match(source, (key,)) for spec in others for source in spec.keys)


@lru_cache(8192)
def words_of(keys: Keys) -> str:
    return " ".join(_BETWEEN_WORDS.sub(" ", " ".join(key[:100] for key in keys)).lower().split())


@lru_cache(512)
def _whole(before: str, source: str, after: str) -> re.Pattern[str]:
    return re.compile(f"(?:{before}){{0,3}}(?:{source})(?:{after}){{0,3}}")


@lru_cache(8)
def _load(path: Path, edited: int) -> KeysFile:
    file = load_yaml(path, KeysFile, ModelError)
    specs = file.fields.values()
    sources = (source for each in specs for source in (*each.keys, each.hint, each.unless, *each.parts.values()))
    for source in (file.before, file.after, file.others, *sources):
        try:
            re.compile(source)
        except re.error as error:
            raise ModelError(f"{path}: /{source:.60}/ is no regular expression: {error}") from None
    return file
