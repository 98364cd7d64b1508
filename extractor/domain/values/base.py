"""What every value type offers."""

from collections.abc import Mapping
from typing import Any

from extractor.domain.values.context import Context

Span = tuple[int, int]


class ValueType:
    """Finds a type's wordings in a text and turns them into values. This base is plain text."""

    #: Whether a text in which `find` finds nothing is not of this type.
    strict = False

    def find(self, text: str) -> list[Span]:
        """Where wordings of this type stand in the text, with their qualifiers and without their labels."""
        wording = text.strip()
        start = len(text) - len(text.lstrip())
        return [(start, start + len(wording))] if wording else []

    def parse(self, text: str, context: Context) -> Any:
        """The value of a text that holds one wording, or None where it would be a guess."""
        return " ".join(text.split()) or None

    def needs_context(self, text: str) -> bool:
        """Whether the page's language, country or currency could change the text's value."""
        return False

    def compose(self, parts: Mapping[str, str], context: Context) -> Any:
        """The value stated by keyed parts, such as schema.org's minValue and currency, if this type has parts."""
        return None
