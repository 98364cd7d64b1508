"""Chooses a field's rule: the path that reproduces the path table and is likeliest to last, and a second beside it."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import msgspec

from extractor.domain.model import Domain, Field
from extractor.matching.observer import observer_for
from extractor.matching.path_table import Mention
from extractor.matching.spots import is_whole
from extractor.pages.text import BLOCKS, Element, line_text
from extractor.rules.applying import PathReader, Tree, is_positional, needs_json
from extractor.rules.cuts import Cut, cuts
from extractor.rules.proposals import Proposal, Proposer
from extractor.rules.schema import FieldRule, Path
from extractor.rules.steps import Vocabulary
from extractor.rules.xpath import compile_xpath, literal

_LINK = re.compile(r"/a(?:\[[^/]*\])?$")
_NAMED = re.compile(r"(?i)desc|body|content")
_IN_BODY = 3.0  # of a place in the running text, which each record's author lays out anew
_NEXT = "/following-sibling::*[1]"
_PER_LOG_ODDS = 2.0  # by which a body is less likely than the best
_PER_DIFFERENCE = 10.0  # in length, as a share of the body
_ERROR = 40.0  # the cost of being wrong on every sample
_AMBIGUOUS = 2.6  # of a path that also finds other texts, and so would take one where the field is missing
_STURDY = 2.8  # the most that a fallback may cost, since it speaks where the main path is silent
_STURDY_BODY = 5.5  # whose health tells more about a stranger
_FOR_DATA = 2.5  # more for one behind declared data, which sites leave off some of their pages
_PER_RESTATED_LOG_ODDS = 0.1
_LEAST_PRECISION = 0.8
_MOST_TRIALS = 400
_MOST_SAMPLES = 60


@dataclass(frozen=True, slots=True)
class Sample:
    """One record of the sample pages, with what the matcher found for the field."""

    context: Element
    tree: Tree
    row: tuple[Element, ...]
    mention: Mention | None
    body: Element | None
    name: Element | None


@dataclass(frozen=True, slots=True)
class Trial:
    path: Path
    basis: frozenset[str]
    cost: float
    right: frozenset[int]
    wrong: int
    total: float


class Chooser:
    def __init__(self, field: Field, domain: Domain, vocabulary: Vocabulary, head: str, is_partial: bool) -> None:
        """`is_partial` says that the samples without a mention may well have the field."""
        self._field = field
        self._head = head
        self._is_partial = is_partial
        purposes = ("labels", "sections", "action", "related") if field.type == "body" else ("labels",)
        self._labels = [domain.main.words[purpose] for purpose in purposes if purpose in domain.main.words]
        self._words_in = observer_for(domain).words_in
        supporting = [each for each in field.evidence.values() if each.precision > field.prior]
        hints = [pattern for each in supporting for pattern in (each.hint, each.icon) if pattern]
        self._proposer = Proposer(vocabulary, re.compile("|".join(hints)).search if hints else None, self._is_label)

    def choose(self, samples: Sequence[Sample]) -> FieldRule | None:
        samples = _thinned(samples)
        if self._field.type == "body":
            return self._choose_body(samples)
        wanted = {number for number, sample in enumerate(samples) if sample.mention}
        options = self._options(samples, wanted)
        best = self._best(options, samples, wanted)
        if best is None:
            reworded = _reworded(samples)
            return self.choose(reworded) if reworded else None
        if missed := wanted - best.right:
            second = self._best(self._options(samples, missed), samples, missed, best.right)
            second = second if second and second.wrong <= len(second.right) / 20 and second.cost < 8 else None
        else:
            second = self._fallback(best, options, samples, wanted)
        return FieldRule(**msgspec.structs.asdict(best.path), fallback=second.path if second else None)

    def _fallback(
        self, main: Trial, options: list[tuple[Proposal, Path]], samples: Sequence[Sample], wanted: set[int]
    ) -> Trial | None:
        if _LINK.search(main.path.xpath) and self._field.role in ("owner", "place"):
            wrappers = [(p, path) for p, path in options if p.is_wrapper and not _LINK.search(path.xpath)]
            if wrapper := self._best(wrappers[:40], samples, wanted):
                return wrapper  # a value that is a link on some pages is plain text on others
        if self._is_partial:
            return None
        most = _STURDY + 2.5 * (self._field.type == "choice")  # whose few words guard against strays
        most += _FOR_DATA * needs_json(main.path.xpath)

        def independent(options: list[tuple[Proposal, Path]], samples: Sequence[Sample]) -> Trial | None:
            apart = [
                (p, path) for p, path in options if p.cost <= most and not p.basis & main.basis and path != main.path
            ]
            trial = self._best(apart[:25], samples, wanted)
            return trial if trial and trial.total <= most else None

        if (same := independent(options, samples)) or is_positional(main.path.xpath):
            return same  # a path by position is checked against its fallback, which must use the same words
        reworded = _reworded(samples)
        return independent(self._options(reworded, wanted), reworded) if reworded else None

    def _choose_body(self, samples: Sequence[Sample]) -> FieldRule | None:
        """A body's edges are a matter of degree, so one that is a little less likely may have the better path."""
        wanted = {number for number, sample in enumerate(samples) if sample.mention}
        first = next(sample.mention for sample in samples if sample.mention)
        rivals = []
        for rank, odds in enumerate([1.0, *(each.probability for each in first.restatements)]):
            ranked = [replace(each, mention=_ranked(each.mention, rank)) for each in samples]
            rivals.append((ranked, self._options(ranked, wanted), -_PER_LOG_ODDS * math.log(odds)))

        def best(admitted: Callable[[Proposal, Sequence[Sample]], bool]) -> tuple[Trial, bool] | None:
            trials = [
                (trial.total + doubt, trial, any(map(_holds_name, ranked)))
                for ranked, options, doubt in rivals
                if (trial := self._best([each for each in options if admitted(each[0], ranked)], ranked, wanted))
            ]
            return min(trials, key=lambda entry: entry[0])[1:] if trials else None

        if not (chosen := best(lambda proposal, ranked: True)):
            return None
        main, is_wide = chosen
        # A fallback that took in the heading too would hide a redesign behind a slightly wrong value.
        second = best(
            lambda proposal, ranked: (
                proposal.cost < _STURDY_BODY
                and not proposal.basis & main.basis
                and not proposal.xpath.startswith(main.path.xpath)
                and any(map(_holds_name, ranked)) <= is_wide
            )
        )
        return FieldRule(**msgspec.structs.asdict(main.path), fallback=second[0].path if second else None)

    def _is_label(self, text: str) -> bool:
        text = " ".join(text.split())
        known = len(text) < 50 and any(is_whole(text, self._words_in(text).get(name, [])) for name in self._labels)
        return (
            known
            or (0 < len(text) < 3 and unicodedata.category(text[0]) == "So")
            or (2 < len(text) < 50 and text.endswith((":", "：")))
        )

    def _options(self, samples: Sequence[Sample], numbers: set[int]) -> list[tuple[Proposal, Path]]:
        """From a few of the samples, cheapest first."""
        having = [(sample, sample.mention) for number in sorted(numbers) if (sample := samples[number]).mention]
        shared_cuts = dict(cut for _, mention in having[19::-1] for cut in self._cuts(mention))
        options: dict[Path, Proposal] = {}
        for number in dict.fromkeys((0, len(having) // 2, len(having) - 1)):
            sample, chosen = having[number]
            for mention in (chosen, *chosen.restatements):
                ways = shared_cuts | dict(self._cuts(mention)) if mention is chosen else dict(self._cuts(mention))
                doubt = 0.0 if mention is chosen else 0.6 - _PER_RESTATED_LOG_ODDS * math.log(mention.probability)
                for proposal, (cut, cost) in product(
                    self._proposals(sample, mention), sorted(ways.items(), key=lambda way: way[1])[:12]
                ):
                    cost += proposal.cost + doubt + self._risk(sample, mention, bool(cut))
                    path = Path(proposal.xpath, join=proposal.joins, **dict(cut))
                    if path not in options or cost < options[path].cost:
                        options[path] = replace(proposal, cost=cost)
        return sorted(((each, path) for path, each in options.items()), key=lambda o: (o[0].cost, len(o[1].xpath)))

    def _cuts(self, mention: Mention) -> list[Cut]:
        return [((), 0.0)] if self._field.type == "body" else cuts(mention, self._field.value_type.strict)

    def _risk(self, sample: Sample, mention: Mention, is_cut: bool) -> float:
        above = list(mention.node.iterancestors())
        if self._field.type != "body" and sample.body in above:
            return _IN_BODY
        is_unseen = len(above) > 1 and above[-2].tag == "head"  # and so is cut short or left stale more often
        return (
            (1.0 if mention.node.tag == "json" else 1.3 + 2 * is_cut)
            if is_unseen and self._field.role != "link"
            else 0.0
        )

    def _proposals(self, sample: Sample, mention: Mention) -> Iterator[Proposal]:
        if self._field.type == "body" and not (mention.siblings or mention.bounds):
            mention = _as_stretch(mention)
        if self._field.type != "body" or not (mention.siblings or mention.bounds):
            first = replace(mention, text=line_text(mention.node), siblings=()) if mention.siblings else mention
            for each in self._proposer.paths(first, sample.context, sample.row, self._head):
                # A body that is found by its neighbour may be several blocks on the next page.
                by_neighbour = self._field.type == "body" and _NEXT in each.xpath
                yield replace(each, joins=bool(mention.siblings), cost=each.cost + 1.5 * by_neighbour)
                if self._field.role == "place" and each.xpath.endswith(_NEXT) and _has_one_term(mention.node):
                    yield replace(each, xpath=each.xpath.removesuffix("*[1]") + "dd", cost=each.cost - 0.1, joins=True)
        else:
            yield from self._proposer.paths_to_part(mention, sample.context)

    def _best(
        self,
        options: list[tuple[Proposal, Path]],
        samples: Sequence[Sample],
        wanted: set[int],
        served: frozenset[int] = frozenset(),
    ) -> Trial | None:
        best: Trial | None = None
        for proposal, path in options[:_MOST_TRIALS]:
            bound = best.total if best else _ERROR
            if proposal.cost >= bound:
                break
            trial = self._try(proposal, path, samples, wanted, served, bound)
            if trial and trial.wrong and (narrowed := self._without_strays(path, samples)):
                trial = (
                    self._try(replace(proposal, cost=proposal.cost + 1), narrowed, samples, wanted, served, bound)
                    or trial
                )
            if (
                trial
                and trial.total < bound
                and len(trial.right) >= _LEAST_PRECISION * (len(trial.right) + trial.wrong)
            ):
                best = trial
        return best

    def _try(
        self,
        proposal: Proposal,
        path: Path,
        samples: Sequence[Sample],
        wanted: set[int],
        served: frozenset[int],
        bound: float,
    ) -> Trial | None:
        reader, right, wrong, ambiguous = PathReader(path, self._field), set(), 0, 0.0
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
                if not path.join and len(right) <= 5:
                    ambiguous += any(other != found for other in reader.wordings(sample.context)) or self._sifts(
                        path, sample
                    )
            else:
                wrong += bool(found)
                total += each * (1.5 if found else 0.8)
            if total >= bound:
                return None
        total += _AMBIGUOUS * ambiguous / min(len(right), 5) if right else _ERROR
        return Trial(path, proposal.basis, proposal.cost, frozenset(right), wrong, total)

    def _sifts(self, path: Path, sample: Sample) -> float:
        """A path that finds many texts, and leaves it to the type or a cut to pick one, will one day pick a stranger."""
        found = compile_xpath(path.xpath)(sample.context) if self._field.value_type.strict or path.after else []
        return min(1.0, 0.25 * (len(found) - 1)) if found else 0.0

    def _is_right(self, found: str, wanted: str) -> bool:
        if found == wanted or (self._field.type == "body" and _nearly(found, wanted)):
            return True
        kind = self._field.value_type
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


def _reworded(samples: Sequence[Sample]) -> list[Sample] | None:
    if any(each.mention and not each.mention.paraphrase for each in samples):
        return None
    return [replace(each, mention=each.mention and each.mention.paraphrase) for each in samples]


def _as_stretch(mention: Mention) -> Mention:
    """A body that is one unnamed paragraph on this page will be several on the next."""
    node, is_plain = mention.node, not any(each.tag in BLOCKS - {"br", "li"} for each in mention.node.iterdescendants())
    if not is_plain or node.tag == "json" or _NAMED.search(" ".join(node.values())):
        return mention
    while (parent := node.getparent()) is not None and len(parent) == 1 and parent.tag != "body":
        if _NAMED.search(" ".join(parent.values())) or line_text(parent) != line_text(node):
            return replace(mention, node=parent) if line_text(parent) == line_text(node) else mention
        node = parent
    if parent is None or parent.tag == "html":
        return mention
    position = parent.index(node)
    return replace(mention, node=parent, bounds=(position - 1, position + 1))


def _holds_name(sample: Sample) -> bool:
    mention, name = sample.mention, sample.name
    return name is not None and mention is not None and not mention.bounds and mention.node in name.iterancestors()


def _ranked(mention: Mention | None, rank: int) -> Mention | None:
    if mention is None:
        return None
    return replace(
        mention.restatements[rank - 1] if 0 < rank <= len(mention.restatements) else mention, restatements=()
    )


def _nearly(found: str, wanted: str) -> bool:
    """Whether two bodies differ by no more than a line or two at their edges."""
    shorter, longer = sorted((found, wanted), key=len)
    return shorter in longer and len(shorter) > 0.8 * len(longer)


def _has_one_term(element: Element) -> bool:
    """Whether it is a `dd` of a list with one `dt`, so that any further `dd` is another value of the same term."""
    parent = element.getparent()
    return element.tag == "dd" and parent is not None and len(parent.findall("dt")) == 1


def _thinned(samples: Sequence[Sample]) -> Sequence[Sample]:
    """Evenly spread samples with the field and without it, so that a rare field is still seen."""
    kept: list[Sample] = []
    for has in (True, False):
        alike = [sample for sample in samples if bool(sample.mention) is has]
        kept += alike[:: -(-len(alike) // _MOST_SAMPLES) or 1]
    return kept
