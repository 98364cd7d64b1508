"""What differs on Windows and macOS, and on a network with IPv6 alone, by simulation."""

import os
import socket
import ssl
import subprocess
import sys
from datetime import datetime, timedelta

import pytest

from extractor.crawl.http import browser
from extractor.errors import ExtractorError
from tests.crawl import server as loopback

FETCH = """
from extractor.crawl.http.fetcher import fetch_pages
from extractor.crawl.options import Options
(page,) = fetch_pages([sys.argv[1]], Options(delay=0, retries=0))
print(getattr(page, "cause", None) or page.content.decode())
"""


def fetched(url, setup, **variables):
    environment = {name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")}
    environment = {name: value for name, value in environment.items() if not name.startswith("SSL_CERT")} | variables
    command = [sys.executable, "-c", f"import sys\n{setup}\n{FETCH}", url]
    return subprocess.check_output(command, env=environment, text=True).strip()


def test_certifi_serves_where_openssl_has_no_roots_unless_the_user_names_some(serve, tmp_path):
    from ipaddress import ip_address

    import certifi
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=Test")
    now, pem, root = datetime.now(), serialization.Encoding.PEM, tmp_path / "root.pem"
    own = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    own = own.add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    root.write_bytes(private + own.sign(key, hashes.SHA256()).public_bytes(pem))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(root)
    url = serve("<p>Hello", tls).url
    setup = f"""import certifi, extractor.crawl.http.engine as engine
certifi.where, engine._WITHOUT_ROOTS = lambda: {str(root)!r}, [sys.platform]"""
    assert fetched(url, setup) == "<p>Hello"
    assert "not trusted" in fetched(url, setup, SSL_CERT_FILE=certifi.where())


def test_a_host_with_only_an_ipv6_address_is_reached(monkeypatch):
    class OverIpv6(loopback._Http):
        address_family = socket.AF_INET6

        def __init__(self, address, handler):
            super().__init__(("::1", 0), handler)

    monkeypatch.setattr(loopback, "_Http", OverIpv6)
    try:
        server = loopback.Server("<p>Hello")
    except OSError:
        pytest.skip("no IPv6 on loopback")
    setup = """import socket
resolve = socket.getaddrinfo
socket.getaddrinfo = lambda host, *more, **named: resolve("::1", *more, **named)"""
    try:
        assert fetched(server.url.replace("127.0.0.1", "board.example"), setup) == "<p>Hello"
    finally:
        server.close()


@pytest.mark.skipif(os.name != "posix", reason="the stand-ins are marked as programs by their mode")
@pytest.mark.parametrize(
    ("platform", "place"),
    [
        ("win32", "Programs/Microsoft/Edge/Application/msedge.exe"),
        ("darwin", "Applications/Chromium.app/Contents/MacOS/Chromium"),
        ("linux", ".cache/ms-playwright/chromium-1200/chrome-linux/chrome"),
    ],
)
def test_a_browser_is_found_off_the_path(monkeypatch, tmp_path, platform, place):
    monkeypatch.setattr(browser, "sys", type("System", (), {"platform": platform}))
    monkeypatch.setattr(browser, "_ON_LINUX", ())
    monkeypatch.setattr(os, "environ", {"HOME": str(tmp_path), "PATH": "", "PROGRAMFILES": str(tmp_path / "Programs")})
    with pytest.raises(ExtractorError, match="playwright install"):
        browser.find_browser()
    (tmp_path / place).parent.mkdir(parents=True)
    (tmp_path / place).touch(0o755)
    assert browser.find_browser() == str(tmp_path / place)
