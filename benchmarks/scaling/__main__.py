"""Runs every command on an input and on one ten times as large, and gives processor time and peak memory.

    python -m benchmarks.scaling commands [WORD...]     # only the rows whose names hold one of the words
    python -m benchmarks.scaling shapes [WORD...]

Growth is the large input's time over the small one's, each less that of a tiny input. Linear work gives about 10.
"""

from __future__ import annotations

import argparse
import json
import os
import resource
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.scaling import inputs
from benchmarks.speed.timing import heading, row
from tests.crawl.board import Board
from tests.crawl.server import Server
from tests.store.filling import fill

MOST_SECONDS, MOST_BYTES = 120, 6 << 30
_NOISE = 0.05  # seconds
Maker = Callable[[Path, int], str]  # writes an input of a size into a folder, and gives the argument that names it


class Cost(NamedTuple):
    seconds: float
    megabytes: int
    problem: str


def cost_of(words: str, folder: Path) -> Cost:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))

    command = [sys.executable, "-m", "extractor", *shlex.split(words)]
    with tempfile.TemporaryFile() as messages:
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=messages, preexec_fn=cap)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = code = os.waitstatus_to_exitcode(status)
        messages.seek(0)
        last = messages.read().decode().strip().rpartition("\n")[2]
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024, f"exit {code}: {last[-70:]}" if code else "")


def one_page(markup: Callable[[int], str]) -> Maker:
    def make(folder: Path, size: int) -> str:
        (folder / "page.html").write_text(markup(size), encoding="utf-8")
        return "page.html"

    return make


def pages(folder: Path, count: int) -> str:
    (folder / "pages").mkdir()
    with (folder / "right.jsonl").open("w") as labels:
        for number in range(count):
            (folder / f"pages/{number}.html").write_text(inputs.posting(number), encoding="utf-8")
            right = {name: inputs.record(number)[name] for name in ("title", "company", "location")}
            print(json.dumps({"_source": f"pages/{number}.html"} | right), file=labels)
    return "pages"


def store(folder: Path, count: int) -> str:
    fill(folder / "jobs.db", "https://board.example/", map(inputs.record, range(count)))
    return "--store jobs.db"


def board(folder: Path, count: int) -> str:
    site = Board(count)
    site.per_page = 25
    url = f"{Server(site).url}/jobs"
    (folder / "sites.yaml").write_text(f"store: watched.db\nsites:\n- {{url: '{url}', every: 1d, delay: 0}}")
    return url


# A command may use what those before it wrote.
_ON_PAGES = [
    "learn {} -o rules.yaml",
    "extract {} --rules rules.yaml --jobs 1",
    "extract {} --jobs 1",
    "check {} --rules rules.yaml",
    "explain {}",
    "net {}",
    "concepts {}",
    "summarize {}",
]
_ON_ONE_PAGE = [*_ON_PAGES, "explain {} --format html", "clean {}"]
_ON_STORES = ["search nurse {}", "search {} --format csv", "status {}", "report {} -o site", "net {}", "cluster {}"]
COMMANDS: dict[str, tuple[Maker, tuple[int, int, int], list[str]]] = {
    "rows": (one_page(inputs.listing), (5, 500, 5_000), _ON_ONE_PAGE),
    "bytes of description": (one_page(lambda size: inputs.posting(size=size)), (1_000, 10**5, 10**6), _ON_ONE_PAGE),
    "pages": (
        pages,
        (3, 20, 200),
        [*_ON_PAGES, "cluster {}", "evaluate right.jsonl", "train right.jsonl --domain jobs -o trained"],
    ),
    "stored postings": (store, (10, 2_000, 20_000), _ON_STORES),
    "served postings": (board, (10, 200, 2_000), ["crawl {} --store jobs.db --delay 0", "watch sites.yaml --once"]),
}
_ON_SHAPES = ["extract {} --jobs 1", "learn {} -o rules.yaml", "net {} --no-records"]


def measure(name: str, make: Maker, sizes: tuple[int, int, int], commands: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch, str(size)) for size in sizes]
        arguments = [folder.mkdir() or make(folder, size) for folder, size in zip(folders, sizes, strict=True)]
        for command in commands:
            tiny, small, large = map(cost_of, map(command.format, arguments), folders)
            extra = small.seconds - tiny.seconds
            growth = f"{(large.seconds - tiny.seconds) / extra:.0f}" if extra > _NOISE else ""
            shown = " ".join(command.format("").split())
            figures = small.seconds, large.seconds, growth, small.megabytes, large.megabytes
            row([f"{sizes[1]:,} {name}", f"`{shown}`", *figures, large.problem])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("table", choices=["commands", "shapes"])
    parser.add_argument("words", nargs="*")
    parser.add_argument("--bytes", type=int, default=50_000, help="of a shape's small input (default: %(default)s)")
    args = parser.parse_intermixed_args()
    sizes = (100, args.bytes, 10 * args.bytes)
    shapes = {f"bytes: {name}": (one_page(shape), sizes, _ON_SHAPES) for name, shape in inputs.SHAPES.items()}
    heading(args.table.capitalize(), "Small input", "Command", "s", "s at 10×", "Growth", "MB", "MB at 10×", "")
    for name, (make, sizes, commands) in (COMMANDS if args.table == "commands" else shapes).items():
        if not args.words or any(word in name for word in args.words):
            measure(name, make, sizes, commands)


if __name__ == "__main__":
    main()
