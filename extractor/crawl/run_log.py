"""What a run tells its user, and how healthy it has been."""

from collections import Counter
from collections.abc import Callable

from extractor.store.runs import Outcome

_MOST_OF_A_KIND = 10  # the counts tell of the rest


class RunLog:
    def __init__(self, say: Callable[[str], None]) -> None:
        self.outcome = Outcome()
        self.is_healthy = True  # so that records may be closed
        self.progress = say  # for lines that are not worth keeping
        self._said = Counter[str]()

    def notice(self, message: str, about: str | None = None) -> None:
        """Said once, or once for all messages about the same thing."""
        self._say(message, about or message, 1)

    def page_failed(self, url: str, cause: str, is_chronic: bool = False) -> None:
        self.outcome.failed += 1
        self.trouble(f"{url}: {cause}", "failed", is_chronic)

    def page_drifted(self, url: str, cause: str, is_chronic: bool = False) -> None:
        self.outcome.drifted += 1
        self.outcome.exit_code = 3
        self.trouble(f"{url}: {cause}", "drifted", is_chronic)

    def trouble(self, message: str, about: str | None = None, is_chronic: bool = False) -> None:
        """One page that fails in run after run is still trouble, but no longer keeps other records from closing."""
        self.outcome.exit_code = max(self.outcome.exit_code, 1)
        self.is_healthy &= is_chronic
        self._say(message, about or message, _MOST_OF_A_KIND)

    def _say(self, message: str, about: str, most: int) -> None:
        self._said[about] += 1
        if self._said[about] <= most:
            self.outcome.messages.append(message)
            self.progress(message)
