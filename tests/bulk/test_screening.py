"""A page that crashes a C library costs only itself, whatever the command."""

import json
import os
import subprocess
import sys

import pytest

from tests.bulk.sites import DETAILS
from tests.crawl.scenario import Scenario
from tests.crawl.server import Server

CRASH = """
import ctypes, sys
if "extractor" in " ".join(sys.orig_argv) or "--multiprocessing-fork" in sys.orig_argv:
    from extractor.pages import {module} as module
    sound = module.{function}
    module.{function} = lambda given: ctypes.string_at(0) if {test} else sound(given)
"""
CRASHES = {
    "parser": CRASH.format(module="tree", function="parse_markup", test='"poison" in given'),
    "tidy": CRASH.format(module="tidy", function="_tidied", test='"poison" in "".join(given.itertext())'),
}


@pytest.fixture(params=CRASHES)
def run(request, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(CRASHES[request.param])
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    return lambda *words: subprocess.run(
        [sys.executable, "-m", "extractor", *map(str, words)], capture_output=True, encoding="utf-8", env=env
    )


@pytest.mark.parametrize(("command", "sign"), [("learn", "xpath"), ("explain", "title"), ("net", "JobPosting")])
def test_the_other_pages_are_still_used(run, tmp_path, command, sign):
    (bad := tmp_path / "bad.html").write_text("<p>poison")
    done = run(command, DETAILS[0], bad, DETAILS[1])
    assert (done.returncode, sign in done.stdout) == (1, True)
    assert f"{bad}: crashed the process that read it" in done.stderr


@pytest.mark.parametrize("run", ["parser"], indirect=True)  # a page that rules read does not pass through Tidy
def test_a_crawl_stores_the_other_pages(run, tmp_path):
    site = Scenario(Server, tmp_path / "jobs.db")
    site.server.replies[site.board.path(max(site.board.jobs))] = "<p>poison"
    done = run(*site.arguments())
    site.server.close()
    assert (done.returncode, "crashed the process that read it" in done.stderr) == (1, True)
    stored = map(json.loads, run("search", "--store", site.path, "--format", "jsonl").stdout.splitlines())
    assert sum("description" in record for record in stored) == len(site.board.jobs) - 1


def test_the_other_labelled_pages_are_still_scored(run, tmp_path):
    (tmp_path / "bad.html").write_text("<p>poison")
    right = json.loads(run("extract", DETAILS[0], "--format", "jsonl").stdout)
    (labels := tmp_path / "right.jsonl").write_text(
        f"{json.dumps(right)}\n{json.dumps(right | {'_source': 'bad.html'})}"
    )
    done = run("evaluate", labels)
    assert (done.returncode, "1.000" in done.stdout) == (1, True)
    assert "bad.html: crashed the process that read it" in done.stderr
