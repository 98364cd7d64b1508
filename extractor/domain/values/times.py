"""The type `time`: a time of day, as "15:30"."""

import re
from functools import cached_property

from extractor.domain.lexicon import Lexicon
from extractor.domain.values.base import Span, ValueType
from extractor.domain.values.context import Context

_HOUR = r"(?<![\d:$£€])(?<!\d[.,])(?P<hour>[01]?\d|2[0-4])"
_MINUTES = r"(?:[:：.h](?P<minute>[0-5]\d)(?::[0-5]\d)?|[点點时](?:(?P<counted>[0-5]?\d)分?|(?P<half>半))?)?(?!\d)"


class TimeType(ValueType):
    strict = True

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon

    def find(self, text: str) -> list[Span]:
        return [span for span, _ in self._read(text)]

    def parse(self, text: str, context: Context) -> str | None:
        return next((value for _, value in self._read(text)), None)

    @cached_property
    def _words(self) -> dict[str, str]:
        """Each word with what it says: "am", "pm", "hour" (o'clock), "through", or a time such as "12:00"."""
        sections = self._lexicon.sections("time_words")
        return {word.lower(): name for name in sections for word in self._lexicon.written_entries(f"time_words.{name}")}

    def _any_of(self, *meanings: str) -> str:
        words = [word for word, meaning in self._words.items() if meaning in meanings]
        return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        marks = self._any_of("am", "pm", "hour")
        named = self._any_of(*(meaning for meaning in self._words.values() if ":" in meaning))
        # In "3 - 5 pm" the second time tells that the first is one, and in which half of the day.
        through = self._any_of("through")
        closing = rf"(?=\s?(?:{through})\s?(?P<end>\d\d?)(?:[:.]\d\d)?\s?(?P<end_mark>{marks})(?![a-z]))?"
        lead = f"(?P<lead>{self._any_of('am before', 'pm before')})?"
        return re.compile(
            rf"{lead}{_HOUR}{_MINUTES}(?:\s?(?P<mark>{marks})(?![^\W\d]))?{closing}|\b(?P<named>{named})\b",
            re.IGNORECASE,
        )

    def _read(self, text: str) -> list[tuple[Span, str]]:
        return [(match.span(), value) for match in self._pattern.finditer(text) if (value := self._value(match))]

    def _value(self, match: re.Match[str]) -> str | None:
        if match["named"]:
            return self._words.get(match["named"].lower())
        mark = match["mark"] or match["lead"] or match["end_mark"]
        if not mark and not re.search("[:：h点點]", match[0]):
            return None
        hour = int(match["hour"])
        half = self._words.get((mark or "").lower(), "")[:2]
        if half == "pm" and mark == match["end_mark"] and not match["mark"] and hour % 12 > int(match["end"]) % 12:
            half = "am"  # 11 - 1 pm
        if half in ("am", "pm") and hour <= 12:
            hour = hour % 12 + (12 if half == "pm" else 0)
        minute = 30 if match["half"] else int(match["minute"] or match["counted"] or 0)
        return f"{hour % 24:02}:{minute:02}"
