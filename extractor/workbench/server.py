"""A web server for one person on this machine: other hosts cannot reach it, and other sites and users cannot use it."""

from __future__ import annotations

import errno
import re
import secrets
import sys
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
    """Only those who were told `token` are answered. A browser gives it once in the address, and then as a cookie."""

    def __init__(self, answer: Callable[[Request], Response], port: int) -> None:
        self.answer = answer
        self.token = secrets.token_hex(24)
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            hint = "; choose another with --port" if error.errno in (errno.EADDRINUSE, errno.EACCES) else ""
            raise ExtractorError(f"port {port}: {cause_of(error)}{hint}") from None
        self.cookie = f"extractor-{self.server_port}"  # since a host's ports share their cookies

    def address(self, path: str) -> str:
        return f"http://127.0.0.1:{self.server_port}{path}?token={self.token}"

    def is_token(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(errors="replace"), self.token.encode())

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab that was closed is no fault
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: Server
    timeout = 60

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query, keep_blank_values=True))
        has_token = self.server.is_token(query.get("token", ""))
        response = _refusal(self.command, self.headers, has_token) or self._answer(address.path, query, has_token)
        self.send_response(response.status)
        if has_token:
            self.send_header(
                "Set-Cookie", f"{self.server.cookie}={self.server.token}; Path=/; HttpOnly; SameSite=Strict"
            )
        described = {"Content-Type": f"{response.media}; charset=utf-8", "Content-Length": str(len(response.body))}
        for name, value in (_HEADERS | described).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(response.body)

    do_POST = do_GET

    def _answer(self, path: str, query: dict[str, str], has_token: bool) -> Response:
        cookies = re.findall(rf"(?:^|; *){self.server.cookie}=(\w+)", self.headers.get("Cookie", ""))
        if not (has_token or any(map(self.server.is_token, cookies))):
            return Response.refusal(
                HTTPStatus.FORBIDDEN, "Open the address that `extractor serve` printed, with its token."
            )
        request = Request(self.command, path, query, self.rfile.read(int(self.headers["Content-Length"] or 0)))
        try:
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


def _refusal(method: str, headers: Message, has_token: bool) -> Response | None:
    host, length = headers.get("Host", ""), headers.get("Content-Length", "0")
    if not _OWN_HOST.fullmatch(host):
        return Response.refusal(HTTPStatus.FORBIDDEN, "This server answers only as 127.0.0.1 or localhost.")
    # A browser names the origin of every POST. It may not for a GET, which changes nothing.
    origin = headers.get("Origin", f"http://{host}" if method == "GET" else "")
    is_foreign = origin != f"http://{host}" or headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    if is_foreign and not has_token:
        return Response.refusal(HTTPStatus.FORBIDDEN, "Requests from other sites are refused. Type the address in.")
    if not re.fullmatch("[0-9]{1,12}", length) or int(length) > MAX_PAGE_BYTES:
        return Response.refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The limit is {MAX_PAGE_BYTES >> 20} MB a page.")
    return None
