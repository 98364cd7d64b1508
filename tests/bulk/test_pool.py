import faulthandler
import multiprocessing
import os
import random
from itertools import count, islice

import pytest

from extractor.bulk.pool import Pool
from extractor.errors import ExtractorError
from tests.bulk.faults import work


@pytest.fixture(autouse=True)
def quiet_crashes():
    faulthandler.disable()
    yield
    assert multiprocessing.active_children() == []


def lost(item, cause):
    return cause, None


def run(items, size=2, **options):
    with Pool(size, **options) as pool:
        return list(pool.map(work, items, lost))


def test_results_keep_their_order_and_large_inputs_are_shared():
    results = run(range(5000), size=3)
    assert [item for item, _ in results] == list(range(5000))
    assert len({worker for _, worker in results} - {os.getpid()}) == 3
    assert len({worker for _, worker in run(range(4), size=3)}) == 1
    assert run([]) == []


@pytest.mark.parametrize("size", [1, 3])
def test_a_segmentation_fault_costs_only_its_own_item(size):
    items = list(range(300))
    for place in [0, 299, *random.Random(size).sample(range(300), 2)]:
        items[place] = "crash"
    cause = "crashed the process that read it (Segmentation fault"
    results = [str(result)[: len(cause)] for result, _ in run(items, size)]
    assert results == [cause if item == "crash" else str(item) for item in items]


def test_an_endless_item_is_stopped():
    results = [result for result, _ in run([1, "loop", 2], seconds=0.2)]
    assert results == [1, "takes more than 0.2 s to read, the limit for one page", 2]


def test_input_is_taken_only_as_results_are_wanted():
    endless = count()
    with Pool(2) as pool:
        assert len(list(islice(pool.map(work, endless, lost), 3000))) == 3000
    assert next(endless) < 10_000


def test_a_warning_is_said_once_and_an_error_ends_the_run(caplog):
    run(["warn"] * 100)
    assert caplog.messages == ["mind this"]
    with pytest.raises(ExtractorError, match="bad rules"):
        run([1, "raise", 2])
