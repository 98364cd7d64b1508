import socket

import pytest

from tests.crawl.discover.employer import Tern
from tests.crawl.proxy import Proxy


@pytest.fixture
def tern(tmp_path, monkeypatch):
    """No name is resolved, so that nothing but the proxy can be reached."""

    def only_loopback(host, *more, resolve=socket.getaddrinfo, **named):
        if host != "127.0.0.1":
            raise socket.gaierror(f"{host} was asked for past the proxy")
        return resolve(host, *more, **named)

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    site = Tern(tmp_path / "jobs.db")
    with Proxy(site.web) as site.proxy:
        monkeypatch.setenv("SSL_CERT_FILE", str(site.proxy.ca_file))
        yield site
