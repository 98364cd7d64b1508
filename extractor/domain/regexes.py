"""A model's regular expressions. People write them, so each is stopped if it backtracks without end."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from extractor.errors import ModelError
from extractor.pages import limits

if TYPE_CHECKING:
    import regex


class ModelRegex:
    def __init__(self, source: str) -> None:
        import regex  # applying rules seldom needs it

        try:
            self._pattern = regex.compile(source)
        except (regex.error, RecursionError, OverflowError) as error:
            raise ValueError(f"/{source[:60]}/ is no regular expression: {error}") from None
        self.source = source
        self.groups = self._pattern.groups

    def search(self, text: str) -> regex.Match[str] | None:
        try:
            return self._pattern.search(text, timeout=limits.MAX_SECONDS)
        except TimeoutError:
            raise self._too_slow() from None

    def spans(self, text: str) -> list[tuple[int, int]]:
        try:
            return [found.span() for found in self._pattern.finditer(text, timeout=limits.MAX_SECONDS)]
        except TimeoutError:
            raise self._too_slow() from None

    def _too_slow(self) -> ModelError:
        return ModelError(f"the domain's /{self.source[:60]}/ has run for {limits.MAX_SECONDS:g} s: make it simpler")


model_regex = lru_cache(4096)(ModelRegex)
