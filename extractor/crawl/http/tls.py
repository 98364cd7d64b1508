"""One TLS context for all connections. Scrapy makes one for each, and loads every root certificate into it."""

from __future__ import annotations

import os
from typing import Any

from twisted.internet.ssl import optionsForClientTLS

_first: dict[tuple[str | None, ...], Any] = {}


def options_for(hostname: str, **settings: Any) -> Any:
    """As `optionsForClientTLS`, whose own class still checks each connection's certificate against its host."""
    roots = os.environ.get("SSL_CERT_FILE"), os.environ.get("SSL_CERT_DIR")
    if roots not in _first:
        _first[roots] = optionsForClientTLS(hostname, **settings)
    if connect := getattr(_first[roots], "_createConnection", None):
        return type(_first[roots])(connect, hostname)
    return optionsForClientTLS(hostname, **settings)  # before Twisted 26.4, a context is bound to its host
