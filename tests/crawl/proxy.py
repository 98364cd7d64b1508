"""A proxy on 127.0.0.1 that answers for any host, over HTTP and HTTPS, and never connects anywhere."""

import datetime
import json
import ssl
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


@dataclass
class Asked:
    method: str
    url: str
    headers: object
    body: bytes
    status: int = 0

    @property
    def host(self):
        return urlsplit(self.url).netloc

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.url).query, keep_blank_values=True, separator="&"))


@dataclass
class Reply:
    body: object = ""  # text, or a dict or list to send as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)

    def content(self):
        if isinstance(self.body, bytes):
            return self.body, "application/octet-stream"
        if not isinstance(self.body, str):
            return json.dumps(self.body).encode(), "application/json"
        kind = "application/xml" if self.body.startswith("<?xml") else "text/html" if self.body[:1] == "<" else None
        return self.body.encode(), f"{kind or 'text/plain'}; charset=utf-8"


class Proxy:
    """`answer` turns an Asked into a Reply, a body or a status. Clients use `url`, and must trust `ca_file`."""

    def __init__(self, answer):
        self.answer, self.log, self.errors = answer, [], []
        self._folder = tempfile.TemporaryDirectory()
        self._key, self._contexts, self._lock = ec.generate_private_key(ec.SECP256R1()), {}, threading.Lock()
        self.ca_file = Path(self._folder.name, "ca.pem")
        self.ca_file.write_bytes(self._certificate(None))
        self._server = _Server(("127.0.0.1", 0), lambda *arguments: _Handler(self, *arguments))
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
        self._folder.cleanup()
        if self.errors:
            raise self.errors[0]

    def reply_to(self, asked):
        try:
            answer = self.answer(asked)
        except Exception as error:
            self.errors.append(error)
            answer = 500
        reply = answer if isinstance(answer, Reply) else Reply(status=answer) if type(answer) is int else Reply(answer)
        asked.status = reply.status
        self.log.append(asked)
        return reply

    def context_for(self, host):
        with self._lock:
            if host not in self._contexts:
                key = self._key.private_bytes(
                    serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
                )
                (path := Path(self._folder.name, "host.pem")).write_bytes(key + self._certificate(host))
                self._contexts[host] = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
                self._contexts[host].load_cert_chain(path)
            return self._contexts[host]

    def _certificate(self, host):
        """That of the authority itself where there is no host."""
        issuer, subject = (
            x509.Name.from_rfc4514_string(f"CN={name}") for name in ("tests", "host" if host else "tests")
        )
        now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
        extension = x509.SubjectAlternativeName([x509.DNSName(host)]) if host else x509.BasicConstraints(True, None)
        builder = x509.CertificateBuilder(
            issuer, subject, self._key.public_key(), x509.random_serial_number(), now - day, now + day
        )
        signed = builder.add_extension(extension, critical=not host).sign(self._key, hashes.SHA256())
        return signed.public_bytes(serialization.Encoding.PEM)


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, proxy, *arguments):
        self.proxy, self.origin = proxy, ""
        with suppress(OSError):  # the client has left
            super().__init__(*arguments)
        self.connection.close()

    def do_CONNECT(self):
        context = self.proxy.context_for(self.path.rpartition(":")[0])
        self.send_response(200)
        self.end_headers()
        self.finish()
        self.request = context.wrap_socket(self.connection, server_side=True)
        self.setup()
        self.origin, self.close_connection = "https://" + self.path.removesuffix(":443"), False

    def do_GET(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        reply = self.proxy.reply_to(Asked(self.command, self.origin + self.path, self.headers, sent))
        body, kind = reply.content()
        self.send_response(reply.status)
        for name, value in ({"Content-Type": kind, "Content-Length": len(body)} | reply.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass
