"""Errors that a user can act on. The command line prints each as one line, with no traceback."""


class ExtractorError(Exception):
    """Something is wrong with what was given, and the message says what."""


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
