"""A real HTTP server on loopback, whose answers a test sets."""

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Reply:
    body: str | bytes = ""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Seen:
    path: str
    headers: dict
    at: float
    body: bytes
    status: int = 0


def redirect(to, status=302):
    return Reply("", status, {"Location": to})


def in_turn(*replies):
    """Each reply once, and the last from then on."""
    waiting = list(replies)
    return lambda seen: waiting.pop(0) if len(waiting) > 1 else waiting[0]


class Server:
    """`replies` maps a path to a Reply, a text, or a function of the request. Other paths go to `default`."""

    def __init__(self, default=None, tls=None):
        self.replies, self.log = {}, []
        self.default = default or Reply("Not found", 404)
        self._http = _Http(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.host = f"127.0.0.1:{self._http.server_port}"
        self.url = f"{'https' if tls else 'http'}://{self.host}"
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()

    @property
    def paths(self):
        return [seen.path for seen in self.log]

    def close(self):
        self._http.shutdown()
        self._http.server_close()

    def reply_to(self, seen):
        reply = self.replies.get(seen.path, self.replies.get(seen.path.partition("?")[0] + "?*", self.default))
        reply = reply(seen) if callable(reply) else reply
        return reply if isinstance(reply, Reply) else Reply(reply)


class _Http(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        pass  # clients hang up on purpose


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        seen = Seen(self.path, {name.lower(): value for name, value in self.headers.items()}, time.monotonic(), sent)
        self.server.owner.log.append(seen)
        reply = self.server.owner.reply_to(seen)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        headers = {"Content-Type": "text/html; charset=utf-8", "Content-Length": len(body)} | reply.headers
        seen.status = reply.status
        self.close_connection = headers["Content-Length"] != len(body)
        with suppress(OSError):
            self.send_response(reply.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *arguments):
        pass
