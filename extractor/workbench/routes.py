"""What the workbench answers at each address."""

from __future__ import annotations

import io
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

from extractor.errors import PageError, UsageError
from extractor.pages.document import Document
from extractor.pages.page import Page
from extractor.store.store import Store
from extractor.workbench.bench import Bench
from extractor.workbench.health import health_view
from extractor.workbench.report import Report
from extractor.workbench.screen import screen, workspace
from extractor.workbench.server import Request, Response

_NOT_FOUND = Response.refusal(HTTPStatus.NOT_FOUND, "There is nothing at this address.")


class Routes:
    """`decode` turns an uploaded file into a page, with the address and date that the command line gave."""

    def __init__(self, bench: Bench, store: Path | None, decode: Callable[[Document], Page | PageError]) -> None:
        self._bench = bench
        self._store = store
        self._decode = decode

    def __call__(self, request: Request) -> Response:
        if request.method == "POST":
            return self._act(request)
        if request.path == "/":
            shown = min(_number(request.query.get("sample", "0")), len(self._bench.samples) - 1)
            return Response(screen("/", workspace(self._bench, shown), self._store is not None, live=True))
        if self._store and request.path == "/health":
            with Store.open(self._store) as store:
                return Response(screen("/health", health_view(store.sites()), has_store=True))
        if self._store and request.path.startswith("/report/"):
            return _report_file(self._store, request.path.removeprefix("/report/") or "index.html")
        return _NOT_FOUND

    def _act(self, request: Request) -> Response:
        bench, query = self._bench, request.query
        match request.path:
            case "/upload":
                bench.add(self._decode(Document(query.get("name") or "page.html", request.body)))
            case "/fetch":
                from extractor.crawl.http.fetcher import fetch_pages

                [page] = fetch_pages([query.get("url", "")])
                bench.add(page)
                bench.relearn()
            case "/relearn":
                bench.relearn()
            case "/remove" if (index := _number(query.get("index", ""))) < len(bench.samples):
                bench.remove(index)
            case "/correct":
                bench.correct(query.get("field", ""), request.body.decode(errors="replace").strip())
            case "/undo":
                bench.undo(query.get("field", ""))
            case "/save":
                bench.save()
            case _:
                return _NOT_FOUND
        return Response(b"", "text/plain")


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9):
        raise UsageError("That is no sample's number.")
    return int(text)


def _report_file(path: Path, name: str) -> Response:
    with Store.open(path) as store:
        write = Report(store, served=True).files.get(name)
        if write is None:
            return _NOT_FOUND
        write(stream := io.BytesIO())
    return Response(stream.getvalue(), "text/html" if name.endswith(".html") else "application/xml")
