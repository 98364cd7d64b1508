"""Tries paths on the samples, and prices what they get wrong."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from extractor.domain.model import Field
from extractor.pages.text import line_text
from extractor.records.typed import plain_value
from extractor.rules.apply import PathReader
from extractor.rules.learn.costs import COST
from extractor.rules.learn.field_paths import Proposal
from extractor.rules.learn.samples import Sample
from extractor.rules.schema import Path
from extractor.rules.xpath import compile_xpath, literal

Option = tuple[Proposal, Path]
_PER_DIFFERENCE = 10.0  # in length, as a share of the body
_ERROR = 40.0  # the cost of being wrong on every sample
_LEAST_PRECISION = 0.8
_LONG = 200  # characters
_FIGURES = ("salary", "price", "number")  # the types of which a bare figure is a wording
_MOST_TRIALS = 400
_MOST_RISKS = 5  # samples on which a path is tried without the value


@dataclass(frozen=True, slots=True)
class Trial:
    path: Path
    basis: frozenset[str]
    cost: float
    right: frozenset[int]
    wrong: int
    total: float
    finds_others: bool  # so it would give another value where the field is missing


class Judge:
    def __init__(self, field: Field, is_partial: bool) -> None:
        """`is_partial` says that the samples without a mention may well have the field."""
        self._field = field
        self._is_partial = is_partial

    def best(
        self,
        options: list[Option],
        samples: Sequence[Sample],
        wanted: set[int],
        served: frozenset[int] = frozenset(),
        is_fallback: bool = False,
    ) -> Trial | None:
        """A fallback speaks just where the value is missing, so one that would find another is no rule."""
        best: Trial | None = None
        for proposal, path in options[:_MOST_TRIALS]:
            bound = best.total if best else _ERROR
            if proposal.cost >= bound:
                break
            trial = self.trial(proposal, path, samples, wanted, served, bound)
            if trial and trial.wrong and (narrowed := self._without_strays(path, samples)):
                trial = (
                    self.trial(replace(proposal, cost=proposal.cost + 1), narrowed, samples, wanted, served, bound)
                    or trial
                )
            if (
                trial
                and trial.total < bound
                and not (is_fallback and trial.finds_others)
                and len(trial.right) >= _LEAST_PRECISION * (len(trial.right) + trial.wrong)
            ):
                best = trial
        return best

    def trial(
        self,
        proposal: Proposal,
        path: Path,
        samples: Sequence[Sample],
        wanted: set[int],
        served: frozenset[int] = frozenset(),
        bound: float = _ERROR,
    ) -> Trial | None:
        reader, right, wrong, risk, finds_others = PathReader(path, self._field), set(), 0, 0.0, False
        total, each = proposal.cost, _ERROR / max(len(wanted), 1)
        for number, sample in enumerate(samples):
            if number in served:
                continue
            found = reader.read(sample.context, sample.tree)
            if sample.mention is None:
                found = None if found and self._field.is_unvalued(found) else found
                wrong += bool(found) and not self._is_partial
                total += (0.5 / len(samples) if not found else 0) if self._is_partial else each * bool(found)
            elif found and self._is_right(found, sample.mention.text):
                right.add(number)
                if self._field.type == "body":
                    total += _PER_DIFFERENCE * abs(len(found) / len(sample.mention.text) - 1) / len(wanted)
                else:
                    total += (0.3 * each if len(wanted) > 3 else 1.0) * (found != sample.mention.text)
                if not path.join and len(right) <= _MOST_RISKS:
                    other = self._without_value(reader, sample, found)
                    risk += max(other, COST["sifted by type"] * self._sifts(path, sample))
                    finds_others |= bool(other)
            else:
                wrong += found is not None and found not in sample.mention.text  # a part of the value is no stranger
                total += each * (1.5 if found else 0.8)
            if total >= bound:
                return None
        total += risk / min(len(right), _MOST_RISKS) if right else _ERROR
        return Trial(path, proposal.basis, proposal.cost, frozenset(right), wrong, total, finds_others)

    def _without_value(self, reader: PathReader, sample: Sample, value: str) -> float:
        """The cost of what the path would find if the true value were not there."""
        others = sample.instance.others
        found = compile_xpath(reader.path.xpath)(sample.context) if others else []
        if isinstance(found, list) and not set(others).isdisjoint(found[1:]):
            return COST["other record"]
        return COST["other value"] * any(other != value for other in reader.wordings(sample.context))

    def _sifts(self, path: Path, sample: Sample) -> float:
        """A path that finds many texts, and lets the type or a cut pick one, will one day pick a stranger."""
        found = compile_xpath(path.xpath)(sample.context) if self._field.value_type.strict or path.after else []
        texts = [each if isinstance(each, str) else line_text(each) for each in found[:8] if not path.after]
        # Sooner or later, any long text holds a sum or a date, and a text with a figure is that figure alone.
        is_long = len(found) > 1 and any(len(text) > _LONG for text in texts)
        has_figures = self._field.type in _FIGURES and sum(any(map(str.isdigit, text)) for text in texts) > 1
        return min(1.0, 0.25 * max(0, len(found) - 1)) + 2 * is_long + has_figures

    def _is_right(self, found: str, wanted: str) -> bool:
        if found == wanted or (self._field.type == "body" and _nearly(found, wanted)):
            return True
        kind = self._field.value_type
        if self._field.type == "choice" and len(found) < 70 and (wanted in found or found in wanted):
            return bool(plain_value(self._field, found) == plain_value(self._field, wanted))
        # A typed wording may keep a few words around it, as long as they change nothing.
        return kind.strict and len(found) < 70 and [found[start:end] for start, end in kind.find(found)] == [wanted]

    def _without_strays(self, path: Path, samples: Sequence[Sample]) -> Path | None:
        """The path, told to pass over the one or two fixed texts, such as a badge, that it finds by mistake."""
        reader = PathReader(path, self._field)
        found = [
            (reader.read(each.context, each.tree), each.mention.text if each.mention else None) for each in samples
        ]
        strays = [text for text, wanted in found if text and text != wanted]
        fixed = sorted(set(strays))
        if (
            len(fixed) > 2
            or len(strays) < 2 * len(fixed)
            or path.xpath == "."
            or any(text in fixed for _, text in found)
        ):
            return None
        tests = " or ".join(f"normalize-space()={literal(text)}" for text in fixed)
        return msgspec.structs.replace(path, xpath=f"{path.xpath}[not({tests})]") if fixed else None


def _nearly(found: str, wanted: str) -> bool:
    """Whether two bodies differ by no more than a line or two at their edges."""
    shorter, longer = sorted((found, wanted), key=len)
    return shorter in longer and len(shorter) > 0.8 * len(longer)
