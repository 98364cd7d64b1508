import math
import random

import pytest

from extractor.domain.model import Evidence, Hypothesis
from extractor.matching.evidence.log_odds import Odds, sigmoid
from extractor.training.conditional import Contest, Contests


def odds_of(prior, evidence):
    named = {str(number): Evidence(fact=str(number), **each) for number, each in enumerate(evidence)}
    return Odds(Hypothesis("a", prior, named), lambda test: 1 << int(test[1][0]), {})


@pytest.mark.parametrize("seed", range(20))
def test_evidence_combines_by_the_published_formula(seed):
    chance = random.Random(seed)
    prior, seen = chance.uniform(0.001, 0.05), chance.getrandbits(5)
    evidence = [{"precision": chance.uniform(0.1, 0.95), "recall": chance.random()} for _ in range(5)]
    qs = [
        each["precision"]
        if seen >> n & 1
        else (1 - each["recall"]) * prior / (1 - each["recall"] * prior / each["precision"])
        for n, each in enumerate(evidence)
    ]
    wanted = 1 / (1 + (prior / (1 - prior)) ** 4 * math.prod((1 - q) / q for q in qs))
    assert sigmoid(odds_of(prior, evidence).of(seen)) == pytest.approx(wanted)


def test_a_precision_of_0_vetoes_where_seen_and_is_neutral_where_absent():
    odds = odds_of(0.01, [{"precision": 0.9}, {"precision": 0, "recall": 0.5}])
    assert sigmoid(odds.of(0b01)) == pytest.approx(0.9)
    assert sigmoid(odds.of(0b11)) < 1e-9


def test_only_the_most_precise_of_a_group_counts():
    odds = odds_of(0.01, [{"precision": 0.6, "group": "g"}, {"precision": 0.8, "group": "g"}])
    assert sigmoid(odds.of(0b11)) == pytest.approx(0.8)


def test_fitting_recovers_how_often_evidence_is_right():
    import numpy as np

    contests = [Contest("a", "site", 1, [{0: 1.0}], [number < 800]) for number in range(1000)]
    (weight,) = Contests(contests, 1).fit(np.array([4.0]), [0], 3, 3)
    assert sigmoid(weight) == pytest.approx(0.8, abs=0.01)


def test_a_few_contrary_cases_do_not_turn_evidence_round():
    import numpy as np

    contests = [Contest("a", "site", 1, [{0: 1.0}], [False]) for _ in range(5)]
    (weight,) = Contests(contests, 1).fit(np.array([1.0]), [0], 3, 3)
    assert weight == pytest.approx(0, abs=0.15)
