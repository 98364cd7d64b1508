"""A real scheduler and two worker processes, on the loopback interface."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from extractor.bulk import storage
from extractor.bulk.cluster import read_on_cluster
from extractor.bulk.job import Job
from extractor.bulk.pool import Pool
from extractor.bulk.rule_folder import RuleFolder
from extractor.bulk.run import read_all
from extractor.cli import main
from extractor.pages.sources import find_documents
from tests.bulk.sites import RULES, many_pages

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as scheduler:
        address = scheduler.scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1"]
        command += ["--nthreads", "1", "--no-nanny", "--no-dashboard"]
        elsewhere = tmp_path_factory.mktemp("workers")
        workers = [subprocess.Popen(command, cwd=elsewhere, stderr=subprocess.DEVNULL) for _ in range(2)]
        try:
            scheduler.wait_for_workers(2, timeout=120)
            yield address, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


@pytest.mark.parametrize("how", [["--rules", str(RULES)], []])
def test_the_command_gives_what_a_local_run_does(cluster, tmp_path, monkeypatch, capsys, how):
    monkeypatch.chdir(tmp_path)
    with zipfile.ZipFile("pages.zip", "w") as archive:
        for path in many_pages(tmp_path / "pages", 30):
            archive.write(path, path.name)
    words = ["extract", "pages", "gone.html", f"file://{tmp_path}/pages.zip", "--format", "jsonl", "--quiet", *how]
    assert main(words) == 1
    local = capsys.readouterr()
    assert (local.out.count("\n"), local.err) == (60, "gone.html: No such file or directory\n")
    assert main([*words, "--cluster", cluster[0]]) == 1
    assert capsys.readouterr() == local


def test_a_worker_killed_half_way_loses_nothing(cluster, tmp_path):
    address, workers = cluster
    many_pages(tmp_path / "pages", 40)
    archives = [shutil.make_archive(str(tmp_path / f"part-{n}"), "gztar", tmp_path / "pages") for n in range(20)]
    job = Job(rulebook=RuleFolder.load(RULES))
    with Pool(1) as pool:
        local = list(read_all(find_documents(archives), job, pool))
    readings = []
    for reading in read_on_cluster(find_documents(archives), job, address):
        readings.append(reading)
        if len(readings) == 400:
            workers[0].kill()
    assert workers[0].poll() is not None
    assert readings == local
    assert sum(len(reading.records) for reading in readings) == 800


def test_folders_and_patterns_in_an_object_store():
    import fsspec

    for name in ("10.html", "2.html", "logo.png"):
        fsspec.filesystem("memory").pipe(f"/bucket/{name}", b"<p>" + name.encode())
    for address in ("memory://bucket", "memory://bucket/*.html"):
        assert [each.data for each in storage.opened(storage.find_documents(address))] == [b"<p>2.html", b"<p>10.html"]
    assert [str(each) for each in storage.opened(storage.find_documents("memory://gone"))] == [
        "memory://gone: No such file or directory"
    ]
