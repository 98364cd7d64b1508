import random

from extractor.domain.values.sieve import Sieve
from extractor.domain.wordlist import WordList

ENTRIES = ["r", "c", "c++", ".net", "ci/cd", "node.js", "sql", "sql server", "*script", "data*"]
ENTRIES += ["schweißen", "čtení výkresů", "1с", "сварка", "焊接"]
OTHERS = ["and", "we", "Net", "ＳＱＬ", "SQL\xadx", "CI / CD", "TypeScript", "database", "Schweissen", "server"]
OTHERS += ["é", "“", "’s", "•", "🚀", "ve\u0301", "Čtení"]


def test_it_finds_what_the_word_list_finds():
    chance, words = random.Random(1), WordList(ENTRIES)
    sieve, found = Sieve(words), 0
    for _ in range(1500):
        vocabulary = ["plain words"] * 6 + chance.sample(ENTRIES + OTHERS, 5)
        gaps = chance.choices([" ", " ", ", ", "\n", "-", "/", " (", ". "], k=chance.randint(0, 25))
        text = "".join(chance.choice([str, str.upper])(chance.choice(vocabulary)) + gap for gap in gaps)[:-1]
        hits = words.find_entries(text)
        assert sieve.find_entries(text) == hits, text
        found += len(hits)
    assert found > 3000
