"""Fixtures for tests in a real browser."""

import shutil
import socketserver
import threading

import pytest


@pytest.fixture
def listener():
    """A loopback server for hostile input to point at. It counts connections, so that a preconnect shows too."""

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            server.connections += 1

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        server.connections, server.url = 0, f"http://127.0.0.1:{server.server_address[1]}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def launch(pytestconfig):
    """Starts the browser, with XSLT or without. Module scope, since Playwright holds the thread's event loop."""
    playwright = pytest.importorskip("playwright.sync_api")

    def chromium(xslt=True):
        path = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("needs Chromium on PATH")
        return driver.chromium.launch(executable_path=path, args=[] if xslt else ["--disable-blink-features=XSLT"])

    def firefox(xslt=True):
        """This channel drives an ordinary Firefox, through WebDriver BiDi."""
        path = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.fail("needs Firefox on PATH")
        settings = {"dom.xslt.enabled": xslt}
        return driver.firefox.launch(channel="moz-firefox", executable_path=path, firefox_user_prefs=settings)

    with playwright.sync_playwright() as driver:
        yield firefox if pytestconfig.getoption("firefox") else chromium


@pytest.fixture(scope="module")
def browser(launch):
    with launch() as browser:
        yield browser


@pytest.fixture
def tab(browser):
    """A browser tab. An error in a script fails the test."""
    errors = []
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        tab = context.new_page()
        tab.on("pageerror", lambda error: errors.append(error.message))
        yield tab
    # Firefox reports as an error what a page's policy has rightly blocked.
    assert not [error for error in errors if "violates the following directive" not in error]
