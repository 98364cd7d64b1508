"""What a run tells its user, and how healthy it has been."""

import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from extractor.crawl import remedies
from extractor.errors import Cause, ExtractorError, remedy_of
from extractor.store.runs import Outcome

_EXIT_CODES = {"ok": 0, "partial": 1, "failed": 1, "drift": 3}  # by state, the worst last
_MOST_OF_A_KIND = 10  # the counts tell of the rest


def failure(cause: str) -> Outcome:
    """Of a run that could not tell its own."""
    log = RunLog(lambda message: None)
    log.trouble(cause)
    return log.outcome


def explained(error: Exception) -> Cause:
    """A fault's own text may quote a secret, so only its kind and place are told."""
    if isinstance(error, ExtractorError):
        return error.message
    if isinstance(error, OSError):
        return Cause(str(error))
    place = traceback.extract_tb(error.__traceback__)[-1]
    fault = f"{type(error).__name__} in {Path(place.filename).name}, line {place.lineno}"
    return Cause(f"met a fault in Extractor: {fault}", remedies.REPORT)


class RunLog:
    def __init__(self, say: Callable[[str], None]) -> None:
        self.outcome = Outcome()
        self.is_healthy = True
        self.is_counted = False  # the list had as many rows as it said it had
        self.progress = say  # for lines that are not worth keeping
        self._said = Counter[str]()

    def notice(self, message: str, about: str | None = None) -> None:
        """Said once, or once for all messages about the same thing."""
        self._say(message, about or message, 1)

    def partial(self, reason: str) -> None:
        """The list is not shown to be whole, so being missing from it closes nothing."""
        if not (self.outcome.partial or self.outcome.trouble):
            self.outcome.remedy = remedy_of(reason)
        self.outcome.partial = self.outcome.partial or str(reason)
        self._worsen("partial")
        self._say(f"the list is partial: {reason}", reason, 1)

    def page_failed(self, url: str, cause: str, is_chronic: bool = False) -> None:
        self.outcome.failed += 1
        self.trouble(Cause.within(f"{url}: ", cause), "failed", is_chronic)

    def page_drifted(self, url: str, cause: str, is_chronic: bool = False) -> None:
        self.outcome.drifted += 1
        self._worsen("drift")
        self.trouble(Cause.within(f"{url}: ", cause), "drifted", is_chronic)

    def trouble(self, message: str, about: str | None = None, is_chronic: bool = False) -> None:
        """One page that fails in run after run is still trouble, but no sign of an outage."""
        self._worsen("failed")
        if not self.outcome.trouble:
            self.outcome.trouble, self.outcome.remedy = str(message), remedy_of(message)
        self.is_healthy &= is_chronic
        self._say(message, about or message, _MOST_OF_A_KIND)

    def _worsen(self, state: str) -> None:
        self.outcome.state = max(self.outcome.state, state, key=list(_EXIT_CODES).index)
        self.outcome.exit_code = _EXIT_CODES[self.outcome.state]

    def _say(self, message: str, about: str, most: int) -> None:
        self._said[about] += 1
        if self._said[about] <= most:
            self.outcome.messages.append(str(message))
            self.progress(message)
