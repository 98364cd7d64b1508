"""What the workbench answers at each address."""

from __future__ import annotations

import io
import threading
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path

import msgspec

from extractor.errors import LearningError, PageError, UsageError
from extractor.pages.document import Document
from extractor.pages.page import Page
from extractor.rules.learn.selection import Selection
from extractor.rules.rules import Rules
from extractor.store.store import Store
from extractor.workbench.bench import Bench
from extractor.workbench.health import health_view
from extractor.workbench.report import Report
from extractor.workbench.screen import screen, workspace
from extractor.workbench.server import Request, Response
from extractor.workbench.targets import SiteTarget

_NOT_FOUND = Response.refusal(HTTPStatus.NOT_FOUND, "There is nothing at this address.")


class _Choice(msgspec.Struct):
    """What a person chose for a field: a stretch of an element's text, or with no element a text that was typed."""

    sample: int
    field: str
    text: str
    element: int | None = None
    before: str = ""
    is_link: bool = False


class Routes:
    """`decode` turns an uploaded file into a page, and `fetch` an address, each with the command line's options."""

    def __init__(
        self,
        bench: Bench,
        store: Path | None,
        decode: Callable[[Document], Page | PageError],
        fetch: Callable[[str], Page | PageError],
    ) -> None:
        self._bench = bench
        self._store = store
        self._decode = decode
        self._fetch = fetch
        self._turn = threading.Lock()  # at the bench; a slow site or report holds up nothing else

    def __call__(self, request: Request) -> Response:
        if request.method == "POST":
            page = self._fetch(request.query.get("url", "")) if request.path == "/fetch" else None
            with self._turn:
                return self._act(request, page)
        if request.path == "/":
            with self._turn:
                content = workspace(self._bench, _number(request.query.get("sample", "0")), request.query.get("view"))
            return Response(screen("/", content, self._store is not None))
        if self._store and request.path == "/health":
            with Store.open(self._store) as store:
                return Response(screen("/health", health_view(store.sites()), has_store=True))
        if self._store and request.path.startswith("/report/"):
            return _report_file(self._store, request.path.removeprefix("/report/") or "index.html")
        return _NOT_FOUND

    def _act(self, request: Request, fetched: Page | PageError | None) -> Response:
        bench, query = self._bench, request.query
        match request.path:
            case "/upload":
                bench.upload(self._decode(Document(query.get("name") or "page.html", request.body)))
            case "/fetch" if fetched:
                bench.upload(fetched)
                bench.add()
            case "/add":
                bench.add()
            case "/remove":
                bench.remove(_number(query.get("sample", "")))
            case "/correct":
                self._correct(request.body)
            case "/drop":
                bench.drop(_number(query.get("sample", "")), query.get("field", ""))
            case "/forget":
                bench.forget(_number(query.get("layout", "")), query.get("field", ""))
            case "/undo":
                bench.undo()
            case "/redo":
                bench.redo()
            case "/save":
                bench.save()
            case "/open" if self._store:
                self._open(SiteTarget(self._store, query.get("site", "")))
            case _:
                return _NOT_FOUND
        return Response(b"", "text/plain")

    def _correct(self, body: bytes) -> None:
        try:
            choice = msgspec.json.decode(body, type=_Choice)
        except msgspec.DecodeError as error:
            raise UsageError(f"That is no correction: {error}") from None
        root = self._bench.sample(choice.sample).root
        element = next((each for number, each in enumerate(root.iter()) if number == choice.element), None)
        place = (
            Selection.of_text(root, choice.text)
            if element is None
            else Selection.after(element, choice.before, choice.text)
        )
        if place is None:
            raise LearningError(f"This page does not have the text “{choice.text[:200]}”.")
        self._bench.correct(choice.field, place, choice.is_link)

    def _open(self, site: SiteTarget) -> None:
        with Store.open(site.store) as store:
            domain = store.domain()
        self._bench.open(domain, site, Rules.loads(text) if (text := site.read()) else None, site.pages())


def _number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 9):
        raise UsageError(f"'{text[:20]}' is no number.")
    return int(text)


def _report_file(path: Path, name: str) -> Response:
    with Store.open(path) as store:
        write = Report(store, served=True).files.get(name)
        if write is None:
            return _NOT_FOUND
        write(stream := io.BytesIO())
    return Response(stream.getvalue(), "text/html" if name.endswith(".html") else "application/xml")
