"""Crawls invented employers on mixed hiring systems in one command, twice, and runs ats-scrapers on the same responses.

    python -m benchmarks.employers --employers 1000

Every request goes to a proxy on loopback, and any other connection fails. The systems have their shares of real
boards, a posting's text has about 4 kB, and no response has an ETag. Extractor starts from home pages, obeys
robots.txt, and writes a store with history, kept pages and a search index. ats-scrapers is given each board's system
and token, and writes JSON lines. The two are compared on the systems where it asks for the same responses.
"""

import argparse
import asyncio
import json
import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

SHARES = {
    **{"greenhouse": 2545, "ashby": 930, "join": 276, "workday": 253, "lever": 184, "teamtailor": 146},
    **{"successfactors": 138, "recruitee": 109, "pinpoint": 102, "smartrecruiters": 74, "workable": 58, "oracle": 56},
    **{"personio": 51, "bamboohr": 50, "breezy": 50, "rippling": 50},
}
COMPARED = "greenhouse", "ashby", "workday", "lever", "successfactors", "pinpoint", "rippling"
_PARAGRAPHS = 14
# Python runs this first in each process of a measured command.
_GUARD = """
import socket

def only_loopback(function, place):
    def guarded(*arguments, **named):
        host = arguments[place] if isinstance(arguments[place], (str, bytes)) else arguments[place][0]
        if host not in ("127.0.0.1", b"127.0.0.1"):
            raise OSError(f"{host} is not the proxy")
        return function(*arguments, **named)
    return guarded

socket.getaddrinfo = only_loopback(socket.getaddrinfo, 0)
socket.socket.connect = only_loopback(socket.socket.connect, 1)
socket.socket.connect_ex = only_loopback(socket.socket.connect_ex, 1)
"""


def invented(count: int) -> list:
    from tests.crawl.systems.employers import Employer

    random = Random(0)
    systems = [*SHARES, *random.choices(list(SHARES), list(SHARES.values()), k=count)][:count]
    sizes = (min(400, 1 + int(random.lognormvariate(2.7, 1))) for _ in systems)
    return [Employer.invent(n, *both, _PARAGRAPHS) for n, both in enumerate(zip(systems, sizes, strict=True))]


def measure(command: list[str], environment: dict[str, str]) -> tuple[float, float]:
    """Processor seconds, and the most megabytes that its processes held together."""
    import psutil

    process, most = psutil.Popen(command, env=environment), 0
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        try:
            most = max(most, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        except psutil.NoSuchProcess:
            continue
        time.sleep(0.2)
    if ended[1]:
        raise SystemExit(f"{command[:4]} ended with status {os.waitstatus_to_exitcode(ended[1])}")
    return ended[2].ru_utime + ended[2].ru_stime, most / 1e6


async def run_peer(boards: list[list[str]], output: Path) -> None:
    from ats_scrapers.scrapers import get_scraper

    at_once = asyncio.Semaphore(16)
    with output.open("w") as lines:

        async def fetch(system: str, token: str) -> None:
            async with at_once:
                lines.writelines(f"{job.model_dump_json()}\n" for job in await get_scraper(system, token).afetch())

        await asyncio.gather(*(fetch(*board) for board in boards))


class Bench:
    def __init__(self, folder: Path, proxy, prefix: list[str]) -> None:
        import certifi

        self.folder, self.proxy, self.prefix = folder, proxy, prefix
        (folder / "sitecustomize.py").write_text(_GUARD)
        (folder / "roots.pem").write_bytes(Path(certifi.where()).read_bytes() + proxy.ca_file.read_bytes())
        self.environment = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()} | {
            **{"http_proxy": proxy.url, "https_proxy": proxy.url, "SSL_CERT_FILE": str(folder / "roots.pem")},
            "PYTHONPATH": os.pathsep.join([str(folder), str(Path.cwd())]),
        }

    def row(self, name: str, employers: list, command: list[str]) -> None:
        self.proxy.log.clear()
        seconds, megabytes = measure(command, self.environment)
        postings = sum(len(each.jobs) for each in employers)
        figures = f"{len(employers):,} | {postings:,} | {len(self.proxy.log):,} | {seconds:.1f}"
        print(f"| {name} | {figures} | {1000 * seconds / postings:.2f} | {megabytes:.0f} |", flush=True)

    def crawl(self, name: str, employers: list, store: str, from_home: bool = True) -> None:
        from extractor.store.store import Store

        (sites := self.folder / "sites.txt").write_text(
            "\n".join(
                each.home if from_home or ".example" in each.vendor.board else each.vendor.board for each in employers
            )
        )
        options = ["--store", str(self.folder / store), "--delay", "0", "--quiet"]
        self.row(name, employers, [*self.prefix, sys.executable, "-m", "extractor", "crawl", str(sites), *options])
        with Store.open(self.folder / store) as opened:
            stored = sorted(record["url"] for record in opened.records() if record.get("description"))
        assert stored == sorted(each.vendor.link(job) for each in employers for job in each.jobs)

    def peer(self, employers: list) -> None:
        addressed = "workday", "successfactors"
        boards = [
            (e.system, e.vendor.board.replace("/en-US", "") if e.system in addressed else e.token) for e in employers
        ]
        (given := self.folder / "boards.json").write_text(json.dumps(boards))
        self.row("ats-scrapers", employers, [sys.executable, "-m", "benchmarks.employers", "--peer", str(given)])
        with given.with_suffix(".jsonl").open() as lines:
            found = len({job["url"] for job in map(json.loads, lines) if job["description"]})
        assert found == sum(len(each.jobs) for each in employers), found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--employers", type=int, default=1000)
    parser.add_argument("--runs", nargs="+", choices=["all", "again", "compared", "peer"], help="(default: each)")
    parser.add_argument("--under", type=str.split, default=[], help="a profiler's command, to run Extractor under")
    parser.add_argument("--peer", type=Path, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.peer:
        asyncio.run(run_peer(json.loads(args.peer.read_text()), args.peer.with_suffix(".jsonl")))
        return
    from tests.crawl.proxy import Proxy
    from tests.crawl.systems.employers import Web
    from tests.crawl.systems.vendors import Workday

    Workday.wants_language = False  # as on most of its hosts; ats-scrapers does not send that header

    employers, runs = invented(args.employers), args.runs or ["all", "again", "compared", "peer"]
    compared = [each for each in employers if each.system in COMPARED]
    print("| Run | Employers | Postings | Requests | Processor seconds | ms a posting | MB |\n|---|" + "--:|" * 6)
    with tempfile.TemporaryDirectory() as folder, Proxy(Web(employers)) as proxy:
        bench = Bench(Path(folder), proxy, args.under)
        if "all" in runs:
            bench.crawl("All systems, from home pages", employers, "all.db")
        if "again" in runs:
            bench.crawl("The same again, with no change", employers, "all.db")
        if "compared" in runs:
            bench.crawl("The compared systems, from their boards", compared, "compared.db", from_home=False)
            bench.crawl("The same again, with no change", compared, "compared.db", from_home=False)
        if "peer" in runs:
            bench.peer(compared)


if __name__ == "__main__":
    main()
