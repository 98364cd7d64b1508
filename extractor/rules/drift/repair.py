"""Mends rules after drift. The comparison that found the drift also accepts the mended rules."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from msgspec import convert
from msgspec.structs import replace

from extractor.errors import LearningError
from extractor.pages.page import Page, PageLike, as_page
from extractor.records.compare import agree, same_value
from extractor.records.result import Record, Verdict
from extractor.rules.apply import LayoutReader, Row, Tree
from extractor.rules.drift.audit import Audit, in_languages_of, learn_with
from extractor.rules.drift.comparison import Fault, Finding, Rival, compare, is_shown
from extractor.rules.drift.profile import PageRows
from extractor.rules.learn.corrections import is_persons
from extractor.rules.rules import Rules
from extractor.rules.schema import FieldRule, Layout, Path, frame_checksum

_ROWS_KEPT = 0.9  # of the old rules', some of which may have been adverts
Known = Callable[[Page, Record], Row]  # the wordings that a record had before the site changed


def repair(rules: Rules, pages: Iterable[PageLike], known: Known = lambda page, record: {}) -> Rules:
    """Rules that fit these pages too. They keep a person's corrections where those still find something.

    Raises LearningError, with the reason, where no such rules are found.
    """
    verdicts = {page: rules.read(page).verdict for page in map(as_page, pages)}
    samples = [page for page, verdict in verdicts.items() if verdict in (Verdict.FOUND, Verdict.DRIFT)]
    if not samples:
        raise LearningError("the pages hold no records")
    rules = in_languages_of(samples, rules)
    audit, reason = Audit(rules, samples), "nothing can be learned from the pages"
    for candidate in _candidates(rules, samples, audit):
        if not (reason := _objection(candidate, rules, samples, audit, known)):
            return candidate
    raise LearningError(reason)


def _candidates(rules: Rules, pages: list[Page], audit: Audit) -> Iterator[Rules]:
    """From the smallest change to the largest."""
    rules = rules.with_layouts(_exchanged(each.layout, audit.findings.get(each, [])) for each in rules.readers)
    served = {page: rules.find(page) for page in pages}
    findings = audit.findings_in([found for found in served.values() if found])
    unserved = [page for page in pages if rules.read(page).verdict is Verdict.DRIFT and not rules.read(page).kind]
    if not (findings or unserved):
        yield rules
    own = {reader: [page for page, found in served.items() if found and found.reader is reader] for reader in findings}
    if findings and not unserved:
        with suppress(LearningError):
            yield rules.with_layouts(
                _mended(rules, each.layout, findings[each], own[each], audit) if each in findings else each.layout
                for each in rules.readers
            )
    with suppress(LearningError):
        changed = [page for page in pages if page in unserved or any(page in each for each in own.values())]
        yield _replaced(rules, changed or pages, findings, audit)


def _exchanged(layout: Layout, findings: Sequence[Finding]) -> Layout:
    """Where two fields have traded places under their old markup, learning again would be misled by that markup."""
    for one, other in (each.fields for each in findings if each.fault is Fault.SWAPPED):
        traded = {
            name: replace(layout.fields[source], fallback=None, example=layout.fields[name].example)
            for name, source in ((one, other), (other, one))
        }
        layout = _with_rules(layout, traded, layout)
    return layout


def _mended(rules: Rules, layout: Layout, findings: Sequence[Finding], pages: list[Page], audit: Audit) -> Layout:
    """With new rules for the faulty fields alone, and for those that it lacked."""
    fresh = next((each for each in (audit.fresh.layouts if audit.fresh else ()) if each.kind == layout.kind), None)
    if fresh is None or fresh.record != layout.record:
        frame = replace(layout, fields={}, healthy={}, checksum="kept")  # learning keeps an edited `record`
        fresh = learn_with(audit.examples, pages, rules, frame).layouts[0]
    unwanted = {*layout.absent, *(name for name, health in layout.healthy.items() if health.fill), *layout.fields}
    new = {name: rule for name, rule in fresh.fields.items() if name not in unwanted and fresh.healthy[name].fill}
    read, moved = list(filter(None, map(rules.with_layouts([layout]).find, pages))), []
    for fault, names in findings:
        for name in names:
            old, rule = layout.fields[name], fresh.fields.get(name)
            if rule and fault is Fault.LOST:
                # The old path stays in front, so that pages which did not change read as they did.
                kept = (
                    None
                    if any(found.is_by_fallback(name, row) for found in read for row in found.rows)
                    else old.fallback
                )
                new[name] = replace(old, fallback=_either(kept, convert(rule, Path, from_attributes=True)))
                moved.append(name)
            elif rule:
                new[name] = rule
            elif fault is Fault.WRONG:
                layout = _without(layout, [name])
    healthy = {name: replace(health, by_fallback=1.0) for name, health in layout.healthy.items() if name in moved}
    return _with_rules(replace(layout, healthy=layout.healthy | healthy), new, fresh)


def _either(old: Path | None, new: Path) -> Path:
    """A rule has one fallback. The old one, which other pages may need, joins the new where both are cut alike."""
    if not old or old == new or old != replace(new, xpath=old.xpath) or old.join:
        return new
    return replace(new, xpath=f"{old.xpath} | {new.xpath}") if old.xpath[0] == new.xpath[0] == "." else new


def _replaced(rules: Rules, pages: list[Page], findings: dict[LayoutReader, list[Finding]], audit: Audit) -> Rules:
    """With new layouts for the changed pages. The old ones stay for the pages that they alone fit."""
    fresh = {each.kind: each for each in (audit.fresh.layouts if audit.fresh else ())}
    earlier, notes = [], []
    for reader in (each for each in rules.readers if each.layout.kind in fresh):
        layout, broken = reader.layout, {name for each in findings.get(reader, []) for name in each.fields}
        if not (working := _fields_found(rules, layout, pages)) or reader in findings:
            layout = replace(layout, record=fresh[layout.kind].record, when=None)
            layout, working = replace(layout, checksum=frame_checksum(layout)), _fields_found(rules, layout, pages)
        dead = [name for name in layout.fields if is_persons(layout, name) and (name not in working or name in broken)]
        notes += [f"your own rule for {name} no longer finds it" for name in dead]
        earlier.append(_without(layout, dead))
    learned = learn_with(audit.examples, pages, rules, *earlier)
    new = [each for each in learned.layouts if _fields_found(rules, each, pages)]
    unaffected = [each.layout for each in rules.readers if not any(map(rules.with_layouts([each.layout]).find, pages))]
    others = [each.layout for each in rules.readers if each.layout not in unaffected and each not in findings]
    repaired = rules.with_layouts([*unaffected, *new, *others])
    repaired.notes = list(dict.fromkeys([*learned.notes, *notes]))
    return repaired


def _objection(candidate: Rules, rules: Rules, pages: list[Page], audit: Audit, known: Known) -> str:
    """Why the candidate will not do: the fresh rules, the old rules or the known records are better somewhere."""
    rivals: dict[tuple[LayoutReader, str], list[tuple[PageRows, Rival]]] = defaultdict(list)
    measured = []
    edited, total = Counter[str](), Counter[str]()
    for page in pages:
        new, old, reading = candidate.find(page), rules.find(page), candidate.read(page)
        if not new or reading.verdict is not Verdict.FOUND:
            return f"{page.source}: {reading.reason}"
        if new.lacks_names():
            return f"even when they are learned again, many rows on {page.source} have no name"
        # The candidate's own samples are these pages, so the old samples are the measure where there are any.
        readers = (each for each in ([old.reader] if old else rules.readers) if each.layout.kind == reading.kind)
        found = PageRows(page, next(readers, new.reader), new.tree, [], new.rows)
        measured.append(found)
        if old and old.reader is found.reader:
            findings = audit.findings_for(old)
            if not findings and not old.is_thin and (name := _altered(old, new)):
                return f"they would alter {name} on {page.source}, which did not change"
            if len(new.rows) < _ROWS_KEPT * len(old.rows) and not any(each.fault is Fault.WRONG for each in findings):
                return f"they find {len(new.rows)} of the {len(old.rows)} records on {page.source}"
            faulty = {name for each in findings if each.fault is not Fault.LOST for name in each.fields}
            if any(
                each.fault is Fault.SWAPPED and not new.reader.fields.keys() >= set(each.fields) for each in findings
            ):
                return f"even when they are learned again, {findings[0]}"
            rows = [{n: row[n] for n in row if n not in faulty and not old.is_by_fallback(n, row)} for row in old.rows]
            rivals[found.reader, "the old rules"].append((found, Rival(rows, dict.fromkeys(old.reader.fields, 0.99))))
        stored = [known(page, record) for record in reading.records]
        for row, before in zip(new.rows, stored, strict=True):
            total.update(before.keys() & row.keys())
            for name in [name for name, text in before.items() if not is_shown(page, text)]:
                text = before.pop(name)  # the site has edited it or dropped it
                edited[name] += name in row and not agree(candidate.domain.fields[name], row[name], text)
        rivals[found.reader, "the known records"].append((found, Rival(stored, dict.fromkeys(found.reader.fields, 1))))
    for name, count in edited.items():
        if count > max(1, total[name] / 2):  # a site hardly edits most of its records at once
            return f"they read another {name} for {count} of {total[name]} known records"
    for findings in audit.findings_in(measured).values():
        return f"even when they are learned again, {findings[0]}"
    for (_, source), pairs in rivals.items():
        for finding in compare(pairs):
            return f"beside {source}, {finding}"
    return ""


def _altered(old: PageRows, new: PageRows) -> str | None:
    """A field of which the new rows lack an old value."""
    for name, each in old.reader.fields.items():
        texts = [row[name] for row in new.rows if name in row]
        if not all(any(same_value(each.field, row[name], text) for text in texts) for row in old.rows if name in row):
            return name
    return None


def _fields_found(rules: Rules, layout: Layout, pages: list[Page]) -> set[str]:
    reader = LayoutReader(layout, rules.domain)
    trees = (Tree.of(page) for page in pages)
    return {name for tree in trees for context in reader.contexts(tree) for name in reader.row(context, tree)}


def _with_rules(layout: Layout, new: dict[str, FieldRule], source: Layout) -> Layout:
    """A field keeps its samples' profile, and a rule that was learned does not pass for a person's."""
    healthy = {
        name: replace(health, checksum=rule.checksum)
        for name, rule in new.items()
        if not (name in layout.fields and is_persons(layout, name))
        and (health := layout.healthy.get(name) or source.healthy.get(name))
    }
    return replace(layout, fields=layout.fields | new, healthy=layout.healthy | healthy)


def _without(layout: Layout, names: list[str]) -> Layout:
    fields = {name: rule for name, rule in layout.fields.items() if name not in names}
    return replace(layout, fields=fields, healthy={n: each for n, each in layout.healthy.items() if n not in names})
