"""Finds the wordings of dates in a text, and says what each states. Working out the day is left to `dates`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from extractor.domain.folding import is_unspaced
from extractor.domain.lexicon import Lexicon
from extractor.domain.values.calendars import Calendars
from extractor.domain.values.scanner import Scanner, Token, with_plain_figures, words_of


def _figures(calendars: Calendars) -> str:
    year = calendars.year_pattern()
    in_era = (
        r"| (?:1\d\d|\d\d?)(?:\.\d\d?\.|/\d\d?/|-\d\d-)\d\d?(?!\d|[./-]\d)"
        if any(e > 0 for e in calendars.eras)
        else ""
    )
    return rf"""(?x:
    (?<![\d/])(?<!\d[.,-])(?P<numeric>
        {year}(?:-\d\d?-|[ ]?/[ ]?\d\d?[ ]?/[ ]?|\.[ ]?\d\d?\.[ ]?)\d\d?(?!\d)
            (?:T\d\d:?\d\d(?::?\d\d(?:[.,]\d{{1,9}})?)?(?:Z|[+-]\d\d(?::?\d\d)?)?)?
      | \d\d?(?:\.\s?\d\d?\.\s?|\s?/\s?\d\d?\s?/\s?|-\d\d?-){year}(?!\d)
      | (?:\d\d?\.\d\d\.|\d\d?/\d\d?/|\d\d-\d\d-)\d\d(?![\d]|[./-]\d)
      | \d\d?\.\d\.[23]\d(?!\d|[./-]\d) | \d\d?\.[ ]\d\d?\.[ ]\d\d?\.(?![ ]?\d) {in_era})
  | (?<![\d:])(?P<clock>(?:[01]?\d|2[0-3])(?:[:：][0-5]\d(?::[0-5]\d(?:\.\d{{1,9}})?)?|h[0-5]\d)(?!\d))
  | (?<![\d/])(?<!\d[.,-])(?P<pair>\d\d?\.[ ]?\d\d?\.(?!\d)|(?:\d\d-\d\d|\d\d?/\d\d?|\d\d\.\d\d)(?![\d]|[./-]\d))
  | (?P<year>{year}(?!\d))
  | (?P<small>\d\d?(?!\d))
  | (?P<large>\d+))"""


# Patterns over tokens, one character each: <role> is any token with that role, and signs stand for themselves.
# A dash after a space is ~, and brackets are L and R.
_ZONE = "(?:<zone>(?:(?:<plus>|-)(?:<large>|<clock>|<small>))?|<plus>(?:<large>|<clock>))"
_TIME = f"(?:<clock><meridiem>?|<small><meridiem>){_ZONE}?"
_THEN_TIME = f"(?P<bracketed>L<weekday>R)?(?P<time>[,~-]?<at>?<meridiem>?{_TIME})?"
_YEAR_PART = (
    "(?:[,/-]?<of>?(?P<year><year>)<year_word>?"
    "|(?:[/'-]|<era>|(?:,?(?=<small>$)))(?P<short_year><small>)(?![/-]|<month>))"
)
_DAY = "(?P<day><small>|<nth>)"
_COUNT = "(?P<count><small>|<large>|<count>)"
_SPAN = f"(?P<hedge><about>|<over>|<under>)?{_COUNT}?(?P<plus><plus>|<or_more>)?(?P<unit><unit>)(?P<more><or_more>)?"
_SMALLER_UNITS = "(?:,?<and>?(?P<lesser_count><small>)(?P<lesser_unit><unit>)(?:,?<small><unit>)?)?"
_CALENDAR = {
    "numeric": "(?P<era><era>)?(?P<numeric><numeric>)<year_word>?",
    "marked": "(?:(?P<era><era>)?(?P<year><year>|<large>|<small>)<year_mark>)?"
    "(?P<month><small>)<month_mark>(?P<day><small>)(?:<day_mark>|(?!<year_mark>|<month_mark>))",
    "numbered_month": "<day_lead>?(?P<day><small>),?<month_lead>(?P<month><small>)(?:[,/]?<of>?(?P<year><year>))?",
    "year_first": "(?P<year><year>)[./-]?<year_word>?(?P<month><month>)[./-]?(?P<day><small>)"
    "(?!<ordinal>?,?<year>)<day_word>?",
    "year_then_day": "(?P<year><year>)\\.?<year_word>(?P<day><small>)\\.?(?P<month><month>)",
    "day_first": f"{_DAY}(?:-?<ordinal>)?[./-]?<of>?(?P<month><month>)(?!<small><ordinal>?,?<year>){_YEAR_PART}?",
    "spaced": "(?P<day><small>)~(?P<month><month>)~(?P<year><year>)",
    "month_first": f"(?P<month><month>)[/-]?(?:<of>(?=<nth>))?{_DAY}(?:<ordinal>|<day_word>)?"
    f"(?:(?:<clock><zone>?(?=<year>))?{_YEAR_PART})?",
    "pair": "(?P<pair><pair>)",
    "named": "(?P<named><day>)",
}
_RELATIVE = {
    "ago_before": f"<ago_before>{_SPAN}{_SMALLER_UNITS}<ago_after>?",
    "ago_after": f"{_SPAN}{_SMALLER_UNITS}(?:<ago_after>|(?<=<ago_after>))",
    "ahead_before": f"<ahead_before>{_SPAN}{_SMALLER_UNITS}",
    "ahead_after": f"{_SPAN}{_SMALLER_UNITS}<ahead_after>",
    "ahead_countdown": "(?P<unit><countdown>)(?P<count><small>|<large>)",
    "age": "(?P<count><small>)(?P<plus><plus>)?(?P<unit><unit>)(?P<more><plus>)?",
    "weekday": "(?P<weekday><weekday>)",
    "clock": "<clock>(?P<announced><posted>)?",
}
_LONG_FIGURE = re.compile(r"\d\s?[-./:：h]\s?\d")  # in every date that has no word
_DASHES = frozenset("-‐–—－~～〜→")
_SIGNS = {sign: sign for sign in ",./-'"} | {"’": "'", "–": "-", "，": ",", "(": "L", ")": "R"}


@dataclass(frozen=True, slots=True)
class Wording:
    """`form` is a key of the patterns above, and `parts` holds the tokens that their groups name."""

    form: str
    parts: dict[str, Token]
    start: int
    end: int
    #: False where only a label could tell that this is a date: "3 days", "4/5", a "today" inside a sentence.
    is_evident: bool


@lru_cache(4)
def _vocabulary(lexicon: Lexicon) -> tuple[Scanner, Calendars]:
    """Slow to build, and the same for all of a domain's dates."""
    sections = lexicon.sections("date_words")
    calendars = Calendars(tuple(int(name[4:]) for name in sections if name.startswith("era ")), "solar" in sections)
    return Scanner(lexicon, ["date_words", "calendar"], _figures(calendars)), calendars


class DateGrammar:
    def __init__(self, lexicon: Lexicon, upcoming: bool) -> None:
        self._scanner, self.calendars = _vocabulary(lexicon)
        self._codes = {roles: chr(0x80 + i) for i, roles in enumerate(self._scanner.role_sets())}
        lead = "(?:<weekday>,?<of>?|(?P<early_time><clock>),?)?"
        forms = {form: f"{lead}{pattern}{_THEN_TIME}" for form, pattern in _CALENDAR.items()}
        forms |= {form: pattern for form, pattern in _RELATIVE.items() if upcoming or not form.startswith("ahead")}
        self._forms = forms
        self._telltales = self._scanner.telltales("month", "day", "unit", "weekday", "month_mark", "month_lead")
        self._compiled: dict[str, re.Pattern[str]] = {}

    def read(self, text: str) -> list[Wording]:
        """The wordings in order. Where two overlap, the evident one wins, then the earlier, then the longer."""
        text = with_plain_figures(text)
        if not _LONG_FIGURE.search(text) and self._telltales.isdisjoint(words_of(text)):
            return []
        tokens = self._scanner.scan(text)
        present = {role for token in tokens for role in token.roles}
        if not (forms := [form for form in self._forms if _KEY_ROLES[form] in present]):
            return []
        codes = self._codes
        shape = "".join(codes[frozenset(t.roles)] if t.roles else _sign(t, text) for t in tokens[:-1])
        found = [wording for form in forms for wording in self._wordings(form, shape, tokens)]
        kept: list[Wording] = []
        for wording in sorted(found, key=lambda wording: (wording.start, -wording.end)):
            if not kept or wording.start >= kept[-1].end:
                kept.append(wording)
            elif wording.is_evident and not kept[-1].is_evident:
                kept[-1] = wording
        return kept

    def joins_a_range(self, gap: str) -> bool:
        """Whether this text between two dates makes them a range's ends."""
        tokens = [token for token in self._scanner.scan(gap)[:-1] if token.text not in ".,"]
        return 0 < len(tokens) < 3 and all(t.text in _DASHES or "through" in t.roles for t in tokens)

    def _wordings(self, form: str, shape: str, tokens: list[Token]) -> Iterator[Wording]:
        if form not in self._compiled:  # a page uses few of the forms, and compiling all would slow a short run
            self._compiled[form] = re.compile(re.sub(r"(?<!\?P)<(\w+)>", self._class_of, self._forms[form]))
        for match in self._compiled[form].finditer(shape):
            parts = {name: tokens[match.start(name)] for name, part in match.groupdict().items() if part}
            first, last = match.start(), match.end() - 1
            if "unit" in parts and "count" not in parts and "alone" not in parts["unit"].roles:
                continue  # "před hodinou" is one hour, but "years ago" is no date
            if not _is_part_of_code(tokens[first - 1], tokens[first]):
                evident = _is_evident(form, parts, tokens, first, last)
                yield Wording(form, parts, tokens[first].start, tokens[last].end, evident)

    def _class_of(self, role: re.Match[str]) -> str:
        return "[\0" + "".join(code for roles, code in self._codes.items() if role[1] in roles) + "]"


# The role without which a form cannot match.
_KEY_ROLES = {form: form for form in (*_CALENDAR, *_RELATIVE)} | {"named": "day", "age": "unit"}
_KEY_ROLES |= dict.fromkeys(("year_first", "day_first", "month_first", "year_then_day", "spaced"), "month")
_KEY_ROLES |= {"marked": "month_mark", "numbered_month": "month_lead", "ahead_countdown": "countdown"}


def _sign(token: Token, text: str) -> str:
    sign = _SIGNS.get(token.text, "x")
    return "~" if sign == "-" and text[token.start - 1].isspace() else sign


def _is_part_of_code(before: Token, first: Token) -> bool:
    joined = before.end == first.start and first.text[0].isdigit()
    return joined and before.is_word() and before.text.isascii() and before.text.isupper()


def _is_evident(form: str, parts: dict[str, Token], tokens: list[Token], first: int, last: int) -> bool:
    before, after = tokens[first - 1], tokens[last + 1]
    if before.text in (":", "：") or "of" in before.roles or "at" in before.roles:
        before = tokens[first - 2]
    is_announced = "posted" in before.roles or "posted" in after.roles
    is_whole = first == 0 and last == len(tokens) - 2
    has_time = "time" in parts or "early_time" in parts
    if form == "pair":
        text = parts["pair"].text
        if "bracketed" in parts or (before.text in ("~", "～", "〜") and first == 1 and last == len(tokens) - 2):
            return True
        return is_announced or (is_whole and (has_time or text[-1] == "." or (len(text) == 5 and "." not in text)))
    if form == "weekday":
        return "posted" in before.roles and len(parts["weekday"].text) > 4
    if form == "clock":
        return "announced" in parts or "posted" in before.roles
    if form == "age":
        unit, count = parts["unit"], parts["count"]
        is_short = (
            "short" in unit.roles and unit.text.islower() and (unit.roles["unit"][0] != "hour" or int(count.text) < 25)
        )
        return (is_whole and is_short) or ("posted" in before.roles and not after.is_word())
    if form == "named":
        return is_announced or has_time or _stands_apart(parts["named"], tokens[first - 1], after)
    if form.startswith("ahead"):
        return is_announced or first == 0 or form != "ahead_before"
    if "day" in parts and "nth" in parts["day"].roles:  # "you may first"
        return "year" in parts or is_announced or is_whole
    if "month" in parts and "year" not in parts and "doubtful" in (month := parts["month"]).roles:
        is_led = any("of" in token.roles for token in tokens[first:last])  # 12 de dic
        return is_announced or is_whole or is_led or (month.text[0].isupper() and "foreign" not in month.roles)
    return True


def _stands_apart(word: Token, before: Token, after: Token) -> bool:
    """The word "today" is a date in "Leeds · Today", and none in "Apply today" or "Today we build"."""
    if after.is_word() and (after.text[0].islower() or (is_unspaced(after.text[0]) and after.start == word.end)):
        return False
    if after.text in ("!", ":", "'", "’") or "urging" in before.roles or "urging" in after.roles:
        return False
    if is_unspaced(word.text[0]):
        return not before.is_word() or before.end < word.start
    return not before.is_word() or word.text[0].isupper()
