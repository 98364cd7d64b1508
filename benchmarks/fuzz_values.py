"""Feeds the value parsers and word lists random text for a bounded time, and checks that their time is linear.

python benchmarks/fuzz_values.py --seconds 60 --seed 1
"""

import argparse
import gc
import json
import random
import sys
import time
from datetime import UTC, date, datetime
from itertools import pairwise

from extractor.domain.lexicon import Lexicon
from extractor.domain.values.context import Context, country_of_host, country_of_place
from extractor.domain.values.types import TYPE_NAMES, ValueType, value_type
from extractor.resources import KNOWLEDGE_BASE

LEXICON = Lexicon([KNOWLEDGE_BASE / "common", KNOWLEDGE_BASE / "jobs"])
WORDS = {"choice": "employment_types", "term": "skills"}
TYPES = {name: value_type(name, LEXICON, WORDS.get(name)) for name in TYPE_NAMES}
TYPES["deadline"] = value_type("date", LEXICON, role="expires")
VOCABULARIES = [
    LEXICON[name].entries
    for name in ("money_words", "currencies", "date_words", "calendar", "time_words", *WORDS.values())
]
SIGNS = [*".,-/:+'()[]%$€#*年月日万点İſßŉ²½٣６\u0301\xad\u200d\0\n\ud800", "//", "T", "http://"]
CONTEXTS = [
    Context(),
    Context("en", "US", "USD", datetime(2024, 2, 29, 9, tzinfo=UTC), "https://example.org/a"),
    Context("zh", "CN", None, date(2026, 1, 31), "http://["),
]
REPEATED = [
    "1",
    "1,",
    "1 ",
    "111 ",
    "1.",
    "$",
    "$1-",
    "1 Jan ",
    "1 day ",
    "a",
    "a\u0301",
    " ",
    "(",
    "/a",
    "万",
    "1:",
    "Go ",
]


def random_text(chance: random.Random) -> str:
    vocabularies = chance.sample(VOCABULARIES, 2)
    pieces = []
    for _ in range(chance.randint(1, 9)):
        number = chance.choice([chance.randrange(32), chance.randrange(2100), 10 ** chance.randrange(400)])
        word = chance.choice(chance.choice(vocabularies))
        pieces += [
            chance.choice([str(number), str(number), word, word, chance.choice(SIGNS)]),
            chance.choice(["", " "]),
        ]
    return "".join(pieces)


def check_spans(spans: list[tuple[int, int]], text: str) -> None:
    assert all(0 <= start < end <= len(text) for start, end in spans), spans
    assert all(one[1] <= other[0] for one, other in pairwise(spans)), spans


def check(name: str, kind: ValueType, text: str, context: Context) -> None:
    check_spans(kind.find(text), text)
    value = kind.parse(text, context)
    json.dumps([value, kind.compose({"min": text, "currency": text, "unit": text}, context)], allow_nan=False)
    if name in ("date", "deadline", "salary", "price") and not kind.needs_context(text):
        assert value == kind.parse(text, Context(fetched_at=context.fetched_at)), "the context was needed"
    if value and name in ("date", "deadline"):
        date.fromisoformat(value)
    if value and name == "salary":
        assert 0 < (value["min"] or value["max"]) <= (value["max"] or value["min"]), value


def fuzz(seconds: float, seed: int) -> int:
    chance, deadline = random.Random(seed), time.monotonic() + seconds
    texts = faults = 0
    while time.monotonic() < deadline and faults < 20:
        text, context = random_text(chance), chance.choice(CONTEXTS)
        texts += 1
        try:
            country_of_host(text), country_of_place(text)
            check_spans(LEXICON["places"].find(text), text)
            for name, kind in TYPES.items():
                check(name, kind, text, context)
        except Exception as error:
            faults += 1
            print(f"{text!r}: {error!r}")
    print(f"{texts} texts, {faults} faults")
    return faults


def seconds_for(kind: ValueType, text: str) -> float:
    start = time.process_time()
    kind.find(text), kind.parse(text, CONTEXTS[1])
    return time.process_time() - start


def count_superlinear() -> int:
    gc.disable()  # one collection over the word lists would outweigh what is timed
    faults = 0
    for name, kind in TYPES.items():
        for piece in REPEATED:
            short, long = (seconds_for(kind, piece * count + "1x") for count in (2_000, 20_000))
            if long > 0.05 and long > 30 * short:
                faults += 1
                print(f"{name}: ten times as many {piece!r} took {long / short:.0f} times as long")
    return faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    sys.exit(bool(fuzz(arguments.seconds, arguments.seed) + count_superlinear()))
