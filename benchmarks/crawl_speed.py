"""Crawls an invented board on loopback, beside a hand-written Scrapy spider on the same server.

    python -m benchmarks.crawl_speed --postings 10000

Extractor's first run includes learning its rules. The spider is given its selectors, writes the fields' text to a
JSONL file, and keeps no pages, history or index.
"""

import argparse
import asyncio
import multiprocessing
import os
import socket
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from extractor.store.store import Store
from tests.crawl.board import Board

SPIDER = """
import scrapy

class Jobs(scrapy.Spider):
    name = "jobs"
    custom_settings = {"ROBOTSTXT_OBEY": True, "FEED_MODE": "create",
                       "TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False}

    async def start(self):
        yield scrapy.Request(self.url)

    def parse(self, response):
        for row in response.css("li.card"):
            posted = row.css(".date::text").get()
            yield response.follow(row.css("h3 a")[0], self.posting, cb_kwargs={"posted": posted})
        yield from response.follow_all(xpath="//nav[@class='pager']/a[.='Next']")

    def posting(self, response, posted):
        company, location, salary, kind = response.css("dl dd::text").getall()
        yield {"url": response.url, "title": response.css("h1::text").get(), "company": company, "location": location,
               "salary": salary, "employment_type": kind, "date_posted": posted,
               "description": " ".join(response.css(".description ::text").getall())}
"""
# Real pages are mostly their site's frame. This brings ours to about 30 kB.
FRAME = "".join(
    f'<li class="menu-item"><a class="link" href="/topic/{n}"><span>Topic {n}</span></a></li>' for n in range(320)
)


def serve(listener: socket.socket, postings: int) -> None:
    """Pages are made ahead, so that the server takes little of the machine."""
    board = Board(postings)
    board.per_page = 25
    paths = ["/jobs", *(f"/jobs?page={n}" for n in range(1, postings // 25 + 2)), *map(board.path, board.jobs)]
    pages = {path.encode(): board.page(path).encode() for path in paths}
    footer = f"<footer><ul>{FRAME}</ul>".encode()

    async def talk(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while request := await reader.readuntil(b"\r\n\r\n"):
                page = pages.get(request.split()[1], b"")
                tag = b'"%d"' % zlib.crc32(page)
                status = b"404 Not Found" if not page else b"304 Not Modified" if tag in request else b"200 OK"
                body = page.replace(b"<footer>", footer) if status == b"200 OK" else b""
                head = (
                    b"HTTP/1.1 %s\r\nContent-Type: text/html; charset=utf-8\r\nETag: %s\r\nContent-Length: %d\r\n\r\n"
                )
                writer.write(head % (status, tag, len(body)) + body)
        except (asyncio.IncompleteReadError, ConnectionError):
            writer.close()

    async def forever() -> None:
        await (await asyncio.start_server(talk, sock=listener)).serve_forever()

    asyncio.run(forever())


def measure(name: str, *arguments: object) -> None:
    start = time.monotonic()
    process = subprocess.Popen([sys.executable, "-m", *map(str, arguments)])
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, f"{name} failed"
    seconds, cpu = time.monotonic() - start, usage.ru_utime + usage.ru_stime
    print(f"{name:28} {seconds:6.1f} s  {cpu:6.1f} s of CPU  {usage.ru_maxrss / 1024:4.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postings", type=int, default=10_000)
    postings = parser.parse_args().postings
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}/jobs"
    multiprocessing.Process(target=serve, args=[listener, postings], daemon=True).start()
    with socket.create_connection(listener.getsockname()) as probe:  # answered once the pages are made
        probe.sendall(b"GET /jobs HTTP/1.1\r\n\r\n")
        probe.recv(1)
    with tempfile.TemporaryDirectory() as name:
        spider, feed, store = (Path(name, file) for file in ("spider.py", "jobs.jsonl", "jobs.db"))
        spider.write_text(SPIDER)
        measure(
            "hand-written Scrapy spider", "scrapy", "runspider", spider, "-a", f"url={url}", "-o", feed, "-L", "ERROR"
        )
        assert len(feed.read_bytes().splitlines()) == postings
        for run in ("first run", "next run"):
            measure(f"extractor crawl, {run}", "extractor", "crawl", url, "--store", store, "--delay", 0)
        with Store.open(store) as opened:
            assert (
                sum({"salary", "description", "date_posted"} <= record.keys() for record in opened.records())
                == postings
            )
        print(f"store: {store.stat().st_size / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
