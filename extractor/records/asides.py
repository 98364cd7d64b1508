"""Leaves out the sections of a text that are about its owner or its offer, and so say nothing of what it asks for."""

from functools import lru_cache

from extractor.domain.folding import key_of
from extractor.domain.lexicon import Lexicon
from extractor.domain.model import RecordClass

_OFFERS = "requirements.offered"
_DEMANDS = ("requirements.heading", "requirements.required", "requirements.preferred")
_LONGEST_HEADING = 45
_MOST_LINES = 20  # the heading that ends an aside may be an unknown one
_AROUND_A_HEADING = " :：?!*#+-【】[]■"


class Asides:
    def __init__(self, record_class: RecordClass, lexicon: Lexicon) -> None:
        def keys(*names: str | None) -> list[str]:
            return [key_of(entry) for name in names if name and name in lexicon for entry in lexicon[name].written]

        words = record_class.words
        self._opens = dict.fromkeys(keys(words.get("sections"), words.get("body_labels"), *_DEMANDS), False)
        self._opens |= dict.fromkeys(keys(words.get("sides"), _OFFERS), True)
        self._leads = tuple(f"{lead} " for lead in keys(words.get("side_leads")))
        self._offers = tuple(f" {offer}" for offer in keys(_OFFERS))
        self._heading = lru_cache(4096)(self._heading_afresh)

    def left_out_of(self, text: str, owner: str) -> str:
        kept, lines_left, owner = [], 0, key_of(owner).partition(" ")[0]
        for line in text.split("\n"):
            if len(line) <= _LONGEST_HEADING and (opens := self._heading(line, owner)) is not None:
                lines_left = _MOST_LINES * opens
            if lines_left:
                lines_left -= 1
            else:
                kept.append(line)
        return "\n".join(kept)

    def _heading_afresh(self, line: str, owner: str) -> bool | None:
        """Whether it opens an aside or another section. None where it is no heading."""
        key = key_of(line.strip(_AROUND_A_HEADING))
        if key in self._opens:
            return self._opens[key]
        if key.startswith(self._leads):  # "About Quillon", but "About the role"
            return bool(owner) and owner in key.split()
        return key.endswith(self._offers) if line.rstrip("* ").endswith((":", "：")) else None


asides_of = lru_cache(32)(Asides)
