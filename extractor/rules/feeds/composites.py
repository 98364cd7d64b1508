"""The values that feeds give in parts: places, sums, texts in sections, and a name with its owner or place in it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from html import unescape

from msgspec.structs import replace

from extractor.domain.model import Field
from extractor.records.compare import squash
from extractor.rules.feeds.columns import Choice, best_of, choices, is_wording, known_share, share, with_fallback
from extractor.rules.feeds.keys import KeyReader, words_of
from extractor.rules.feeds.tables import UP, Column, Keys, Table, xpath_of
from extractor.rules.schema import FieldRule
from extractor.rules.xpath import literal

_COUNT, _NO_COUNT = re.compile(r"\d+ \w+"), r"^(?!\d+ \w+$).+"  # "3 Locations"
_NUMBER = re.compile(r"\D{0,4}\d[\d., ]*[kK]?")
_TAG = re.compile(r"<[^<>]*>")
_SEPARATOR = re.compile(r"[:|]| [-–] ")
_BRACKETS = r"\(((?:[^()]|\([^()]*\))+)\)"
_SHORTEST_SECTION, _SHORTEST_UNNAMED_BODY = 20, 300
_MORE = "more"  # the part that names further places
_OPENING, _HEADING, _CLOSING = "opening", "heading", "closing"


def place(table: Table, field: Field, keys: KeyReader) -> Choice | None:
    """Of several columns that are about as likely, that which names the most places."""
    found = [*_place_texts(table, field, keys), *_place_objects(table, field, keys)]
    extra = [each for each in found if keys.part(field, each.columns[0].keys[:1]) == _MORE]
    if not (found := [each for each in found if each not in extra]):
        return None
    likely = [each for each in found if each.weight >= 0.88 * max(other.weight for other in found)]
    most = max(likely, key=lambda each: (max(len(column.values) for column in each.columns), each.weight))
    best = best_of([Choice(each.rule, each.weight + (each is most) / 3, each.columns) for each in found])
    more = best and best_of([each for each in extra if each.rule.parts == best.rule.parts or each.rule.parts == (".",)])
    if best and more and more.rule.parts == best.rule.parts and not best.columns[0].has_several:
        return Choice(replace(best.rule, xpath=f"{best.rule.xpath} | {more.rule.xpath}"), best.weight, best.columns)
    return best


def _place_texts(table: Table, field: Field, keys: KeyReader) -> Iterator[Choice]:
    for choice in choices(table, field, keys):
        (column,) = choice.columns
        if keys.part(field, column.keys[-1:]) in (None, _MORE) or keys.match("", column.keys[-1:]):
            match = _NO_COUNT if any(map(_COUNT.fullmatch, column.values)) else None
            weight = choice.weight * (0.8 + 0.2 * known_share(column, field, keys))
            yield Choice(FieldRule(column.xpath, parts=(".",), match=match), weight, choice.columns)


def _place_objects(table: Table, field: Field, keys: KeyReader) -> Iterator[Choice]:
    """A town with its region and country, which may stand in the row itself."""
    groups: dict[Keys, dict[str, Column]] = defaultdict(dict)
    for column in sorted(table.columns, key=lambda column: -min(column.length, 4)):  # a name before a code
        if column.is_shared or keys.is_vetoed(field, column.keys) or share(column, is_wording) < 0.7:
            continue
        for start in range(max(0, len(column.keys) - 2), len(column.keys)):
            part = keys.part(field, column.keys[start:])
            if part and part not in (_MORE, keys.part(field, column.keys[start + 1 :])):
                groups[column.keys[:start]].setdefault(part, column)
                break
    order = [part for part in keys.of_field(field).parts if part != _MORE]
    for holder, parts in groups.items():
        weight = (
            0.75
            if not holder or keys.match("", holder) or keys.part(field, holder) == order[0]
            else keys.weight(field, holder)
        )
        columns = tuple(parts[part] for part in order if part in parts)
        weight *= (0.97 if order[0] in parts else 0.6) * (0.75 + 0.25 * max(column.fill for column in columns))
        paths = tuple(xpath_of(column.keys[len(holder) :]) for column in columns)
        if weight:
            yield Choice(FieldRule(xpath_of(holder), parts=paths), weight, columns)


def sum_of_money(table: Table, field: Field, keys: KeyReader) -> Choice | None:
    """Numbers are surer than a wording, unless only the wording has the currency."""
    texts = [each for each in choices(table, field, keys) if share(each.columns[0], _NUMBER.fullmatch) < 0.5]
    numbers = max(_sums(table, field, keys), key=lambda each: each.weight, default=None)
    text = best_of(texts)
    if not (numbers and text):
        return numbers or text
    first, second = (numbers, text) if "currency" in numbers.rule.parts else (text, numbers)
    return Choice(with_fallback(first.rule, second.rule), first.weight, (*first.columns, *second.columns))


def _sums(table: Table, field: Field, keys: KeyReader) -> Iterator[Choice]:
    hint, columns = keys.of_field(field).hint, [each for each in table.columns if not each.is_shared]
    groups: dict[Keys, dict[str, Column]] = defaultdict(dict)
    for column in columns:
        part = _part_of_sum(field, column.keys[-1])
        is_named = re.search(hint, words_of(column.keys)) and not keys.is_vetoed(field, column.keys)
        if part in ("min", "max", "value") and is_named and share(column, _NUMBER.fullmatch) > 0.8:
            groups[column.keys[:-1]].setdefault(part, column)
    for holder, amounts in groups.items():
        paths = {part: _amount(column, field, keys) for part, column in amounts.items()}
        for column in sorted(columns, key=lambda each: -len(each.keys)):
            is_above = bool(holder) and column.keys[:-1] == holder[:-1]
            is_below = column.keys[: len(holder)] == holder and len(column.keys) <= len(holder) + 2
            if not (is_above or is_below) or not share(column, is_wording):
                continue
            own = column.keys[len(holder) :] if is_below else (UP, column.keys[-1])
            part = _part_of_sum(field, own[0] if is_below else own[1])
            is_about_it = part == "currency" or re.search(hint, words_of(column.keys))
            if part in ("currency", "period") and is_about_it:
                paths.setdefault(part, xpath_of(own))
        xpath = xpath_of(holder) + _kind_test(holder, columns, field, keys)
        fill = max(column.fill for column in amounts.values())
        weight = 0.6 + 0.05 * len(paths) + 0.1 * fill - 0.02 * len(holder)
        yield Choice(FieldRule(xpath, parts=paths), weight, tuple(amounts.values()))


def _part_of_sum(field: Field, key: str) -> str | None:
    words = set(words_of((key,)).split())
    parts = ("other", "currency", "period", "min", "max", "value")
    return next(
        (part for part in parts if words.intersection(field.lexicon.written_entries(f"money_keys.{part}"))), None
    )


def _amount(column: Column, field: Field, keys: KeyReader) -> str:
    hundredths = keys.of_field(field).parts.get("hundredths")
    return xpath_of(column.keys[-1:]) + " div 100" * bool(hundredths and re.search(hundredths, words_of(column.keys)))


def _kind_test(holder: Keys, columns: list[Column], field: Field, keys: KeyReader) -> str:
    """Of several sums, such as shares and a bonus, the one that a neighbouring value calls by the field's own key."""
    for column in (each for each in columns if holder and each.keys[:-1] == holder):
        for value in dict.fromkeys(column.values):
            if len(value) < 20 and keys.match(keys.of_field(field).keys[0], (value,)):
                return f"[{xpath_of(column.keys[-1:])}={literal(value)}]"
    return ""


def body(table: Table, field: Field, keys: KeyReader) -> Choice | None:
    """The main text, with the other sections that it does not repeat."""
    texts = [each for each in table.columns if not each.is_shared and max(map(len, each.values)) >= _SHORTEST_SECTION]
    texts = [each for each in texts if not keys.is_vetoed(field, each.keys) and share(each, lambda v: " " in v) > 0.5]
    weights = {each: keys.weight(field, each.keys, table.keys[-1] if table.keys else "") for each in texts}
    for each in (each for each in texts if not weights[each] and each.length > _SHORTEST_UNNAMED_BODY):
        weights[each] = 0.2 * (keys.is_free(field, each.keys) and each.values[0][0] not in "{[")
    weights = {each: weight for each, weight in weights.items() if not _is_heading(each, field, keys)}
    if not (named := [each for each, weight in weights.items() if weight]):
        return None
    single = [each for each in named if not each.has_several and not _section(each, field, keys)]
    main = max(single or named, key=lambda each: weights[each] * each.fill * each.length**0.3 * (5 + _has_markup(each)))
    chosen = [main]
    for each in sorted(weights, key=lambda each: (-_has_markup(each), -each.length)):
        is_section = _section(each, field, keys) or (weights[each] and each.keys[:-1] and each.keys[0] == main.keys[0])
        if is_section and not any(_repeats(each, other) or _repeats(other, each) for other in chosen):
            chosen.append(each)
    if len(chosen) == 1 and not main.has_several:
        return Choice(FieldRule(main.xpath), weights[main], (main,))
    chosen.sort(key=table.columns.index)
    chosen.sort(key=lambda each: _turn(each, main, field, keys))
    paths = tuple(_with_heading(each, table, field, keys) for each in chosen)
    return Choice(FieldRule(".", parts=paths), weights[main], tuple(chosen))


def _section(column: Column, field: Field, keys: KeyReader) -> str | None:
    if column.keys[:-1] and not all(keys.is_free(field, (key,)) or key == UP for key in column.keys[:-2]):
        return None
    parts = (keys.part(field, column.keys[start:]) for start in range(len(column.keys)))
    part = next((part for part in parts if part and part != _HEADING), None)
    return part if len(column.keys) == 1 or column.length > 100 or _has_markup(column) else None


def _turn(column: Column, main: Column, field: Field, keys: KeyReader) -> int:
    return 1 if column is main else {_OPENING: 0, _CLOSING: 3}.get(_section(column, field, keys) or "", 2)


def _is_heading(column: Column, field: Field, keys: KeyReader) -> bool:
    last = tuple(words_of(column.keys[-1:]).split()[-1:])
    is_short = max(map(len, column.values)) < 100 and not _has_markup(column)
    return is_short and bool(re.fullmatch(keys.of_field(field).parts.get(_HEADING, ""), "".join(last)))


def _with_heading(column: Column, table: Table, field: Field, keys: KeyReader) -> str:
    for other in table.columns:
        if other is not column and other.keys[:-1] == column.keys[:-1] and _is_heading(other, field, keys):
            test = f"[../{xpath_of(column.keys[-1:])}]"
            if other.keys[-1].startswith(column.keys[-1]):
                return f"{other.xpath}{test} | {column.xpath}" if _is_before(other, column, table) else column.xpath
            if len(column.keys) > 1 and _is_before(other, column, table):
                return f"{other.xpath}{test} | {column.xpath}"
    return column.xpath


def _is_before(one: Column, other: Column, table: Table) -> bool:
    return table.columns.index(one) < table.columns.index(other)


def _has_markup(column: Column) -> bool:
    return any("</" in value or "&lt;" in value for value in column.values[:3])


def _repeats(part: Column, whole: Column) -> bool:
    """As an excerpt does, or the same text without its markup."""
    rows = [row for row in part.cells if row in whole.cells][:3]
    texts = [(_letters(part.cells[row][0]), _letters(" ".join(whole.cells[row]))) for row in rows]
    return any(text[:60] in other and text[len(text) // 2 :][:30] in other for text, other in texts if text)


def _letters(value: str) -> str:
    return squash(unescape(_TAG.sub("", unescape(value[:20_000]))))


def owner_outside(table: Table, text: Choice, keys: KeyReader) -> Choice | None:
    """A feed's own title is its owner's name if the records' texts have it. That of a board of many owners is not."""
    record_class, lexicon = keys.domain.main, keys.domain.lexicon
    texts = [squash(" ".join(cell)[:20_000]) for cell in text.columns[0].cells.values()]
    for column in table.columns:
        title, lists = column.values[0], record_class.list_words
        if not (column.is_shared and column.keys[:-1] == (UP,) and keys.weight(record_class.name_field, column.keys)):
            continue
        word = squash(title.split()[0])
        is_name = len(word) > 2 and not _SEPARATOR.search(title) and not (lists and lexicon[lists].contains(title))
        if is_name and 2 * sum(word in each for each in texts) >= len(texts):
            return Choice(FieldRule(column.xpath), 0.5, (column,))
    return None


def cut_from_name(chosen: dict[Field, Choice], keys: KeyReader) -> dict[Field, Choice]:
    """RSS has no key for an owner or a place, so feeds write "Owner: Name" or "Name (Town, Country)"."""
    record_class = keys.domain.main
    name, owner, where = record_class.name_field, record_class.with_role("owner"), record_class.with_role("place")
    (column, *_), rule = chosen[name].columns, chosen[name].rule

    def split(other: Field, of_name: str, of_other: str) -> dict[Field, Choice]:
        added = {} if other in chosen else {other: Choice(FieldRule(column.xpath, match=of_other), 0.5, (column,))}
        return {name: Choice(replace(rule, match=of_name), chosen[name].weight, (column,))} | added

    def is_known(field: Field, text: str) -> bool:
        return bool((words := keys.of_field(field).known) and field.lexicon[words].contains(text))

    def ends_in_place(text: str) -> bool:
        found = re.search(f"{_BRACKETS}$", text)
        return bool(
            where and found and "," in found[1] and (is_known(where, found[1]) or re.search(r", [A-Z]{2}\b", found[1]))
        )

    def starts_with_owner(text: str) -> bool:
        return ": " in text and not is_known(name, text.partition(": ")[0])

    if where and share(column, ends_in_place) >= 0.7:
        return split(where, rf"^(.+?)(?:\s*{_BRACKETS})?$", f"{_BRACKETS}$")
    is_headed = column.rows > 2 and share(column, starts_with_owner) >= 0.7 and all(": " in v for v in column.values)
    if owner and owner not in chosen and is_headed:
        return split(owner, "^(?:.+?: )?(.+)", "^(.+?): ")
    return {}
