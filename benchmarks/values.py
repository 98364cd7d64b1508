"""CPU time to type pay and dates and to search the word lists, beside price-parser and dateparser if installed.

python benchmarks/values.py
"""

import random
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta

from extractor.domain.lexicon import Lexicon
from extractor.domain.values.context import Context
from extractor.domain.values.types import value_type
from extractor.resources import KNOWLEDGE_BASE

FOLDERS = [KNOWLEDGE_BASE / "common", KNOWLEDGE_BASE / "jobs"]
CONTEXT = Context("en", "GB", fetched_at=datetime(2026, 3, 18, 12))


def report(name: str, work: Callable[[str], object], texts: Sequence[str]) -> None:
    start = time.process_time()
    work(texts[0])
    ready = time.process_time()
    for text in texts[1:]:
        work(text)
    each = (time.process_time() - ready) / (len(texts) - 1)
    print(f"{name:24} first {1e3 * (ready - start):6.1f} ms, then {1e6 * each:7.1f} µs each")


def main() -> None:
    chance = random.Random(1)
    forms = ["£{:,} - £{:,} a year", "от {} до {} руб.", "{}–{} Kč/měsíc"]
    pay = [chance.choice(forms).format(20_000 + n, 40_000 + n) for n in range(3000)]
    days = [date(2016, 1, 1) + timedelta(days=n) for n in range(3000)]
    dates = [day.strftime(chance.choice(["%d %B %Y", "%a, %b %d, %Y", "%d.%m.%Y"])) for day in days]
    lines = [f"Senior Night Nurse {n}, Linden Care Ltd, Leeds" for n in range(3000)]

    lexicon = Lexicon(FOLDERS)
    for name, texts in (("salary", pay), ("date", dates)):
        kind = value_type(name, lexicon)
        for label in (name, f"{name}, seen before"):
            report(label, lambda text, kind=kind: kind.parse(text, CONTEXT), texts)
    names = sorted({path.stem for folder in FOLDERS for path in folder.rglob("*.txt")})
    start = time.process_time()
    scan = Lexicon(FOLDERS).scanner(names)
    scan("Leeds")
    print(f"loading {len(names)} word lists: {1e3 * (time.process_time() - start):.0f} ms")
    report("all word lists", scan, lines)
    with suppress(ImportError):
        from price_parser import Price

        report("price-parser", Price.fromstring, pay)
    with suppress(ImportError):
        import dateparser

        report("dateparser", dateparser.parse, dates[:300])


if __name__ == "__main__":
    main()
