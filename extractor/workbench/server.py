"""A web server for one person on this machine: other hosts cannot reach it, and other sites cannot use it."""

from __future__ import annotations

import errno
import re
import sys
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from email.message import Message
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from extractor.errors import ExtractorError
from extractor.files import cause_of
from extractor.pages.limits import MAX_PAGE_BYTES

# Any other name may be one that a hostile site has pointed at this machine. Any port is fine, for tunnels.
_OWN_HOST = re.compile(r"(?:127\.0\.0\.1|localhost)(?::\d+)?", re.IGNORECASE)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    query: dict[str, str]
    body: bytes


@dataclass(frozen=True)
class Response:
    body: bytes
    media: str = "text/html"
    status: HTTPStatus = HTTPStatus.OK

    @classmethod
    def refusal(cls, status: HTTPStatus, message: object) -> Response:
        return cls(str(message).encode(errors="replace"), "text/plain", status)


class Server(ThreadingHTTPServer):
    """Hands `answer` one request at a time. The threads only keep a browser's idle connections out of the way."""

    def __init__(self, answer: Callable[[Request], Response], port: int) -> None:
        self.answer = answer
        self.turn = threading.Lock()
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            hint = "; choose another with --port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else ""
            raise ExtractorError(f"port {port}: {cause_of(error)}{hint}") from None
        self.url = f"http://127.0.0.1:{self.server_port}/"

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab that was closed is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_GET(self) -> None:
        response = _refusal(self.command, self.headers) or self._answer()
        self.send_response(response.status)
        described = {"Content-Type": f"{response.media}; charset=utf-8", "Content-Length": str(len(response.body))}
        for name, value in (_HEADERS | described).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)

    do_POST = do_GET

    def _answer(self) -> Response:
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query, keep_blank_values=True))
        request = Request(self.command, address.path, query, self.rfile.read(int(self.headers["Content-Length"] or 0)))
        try:
            with self.server.turn:
                return self.server.answer(request)
        except ExtractorError as error:
            return Response.refusal(HTTPStatus.BAD_REQUEST, error)
        except OSError as error:
            return Response.refusal(HTTPStatus.INTERNAL_SERVER_ERROR, f"{error.filename}: {cause_of(error)}")
        except Exception as error:  # a fault of ours must not cost the user's corrections, or look like a dead server
            traceback.print_exc()
            return Response.refusal(HTTPStatus.INTERNAL_SERVER_ERROR, f"Extractor failed on this: {error!r}")

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _refusal(method: str, headers: Message) -> Response | None:
    host, length = headers.get("Host", ""), headers.get("Content-Length", "0")
    if not _OWN_HOST.fullmatch(host):
        return Response.refusal(HTTPStatus.FORBIDDEN, "This server answers only as 127.0.0.1 or localhost.")
    # A browser names the origin of every POST. It may not for a GET, which changes nothing.
    origin = headers.get("Origin", f"http://{host}" if method == "GET" else "")
    if origin != f"http://{host}" or headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin"):
        return Response.refusal(HTTPStatus.FORBIDDEN, "Requests from other sites are refused. Type the address in.")
    if not re.fullmatch("[0-9]{1,12}", length) or int(length) > MAX_PAGE_BYTES:
        return Response.refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The limit is {MAX_PAGE_BYTES >> 20} MB a page.")
    return None
