"""Errors that a user can act on. The command line prints each as one line, with no traceback."""

from __future__ import annotations


class Cause(str):
    """Why something failed, with what the user can do about it."""

    remedy: str | None

    def __new__(cls, text: str, remedy: str | None = None) -> Cause:
        cause = super().__new__(cls, text)
        cause.remedy = remedy
        return cause

    @classmethod
    def within(cls, before: str, cause: str, after: str = "") -> Cause:
        """A longer message with the same remedy."""
        return cls(f"{before}{cause}{after}", remedy_of(cause))


def remedy_of(cause: str) -> str | None:
    return cause.remedy if isinstance(cause, Cause) else None


class ExtractorError(Exception):
    """Something is wrong with what was given, and the message says what."""

    @property
    def message(self) -> Cause:
        return Cause(str(self), next(filter(None, map(remedy_of, self.args)), None))


class UsageError(ExtractorError):
    """The request itself makes no sense, such as a field that the domain lacks."""


class PageError(ExtractorError):
    """One input cannot be read. The other inputs are unaffected."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(source, cause)
        self.source = source
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.source}: {self.cause}"


class DriftError(PageError):
    """The page holds records that the rules no longer fit."""


class ModelError(ExtractorError):
    """A domain's model or word list is missing or mistaken."""


class RulesError(ExtractorError):
    """A rule file is missing or mistaken, or cannot be exported."""


class LearningError(ExtractorError):
    """The sample pages hold nothing to learn."""


class MissingExtraError(ExtractorError):
    """An optional part is not installed."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(f"{feature} needs the '{extra}' extra: in the project's folder, run pip install '.[{extra}]'")
