"""Finds an installed Chromium, or a browser that is built on it."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from extractor.errors import ExtractorError

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "microsoft-edge")
_ON_MACOS = ("Chromium", "Google Chrome", "Microsoft Edge")
_ON_WINDOWS = (
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_ON_LINUX = ("/usr/bin/chromium", "/snap/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge")
_PLAYWRIGHT_CACHES = ("AppData/Local/ms-playwright", "Library/Caches/ms-playwright", ".cache/ms-playwright")
_IN_PLAYWRIGHT_CACHE = ("chrome", "chrome.exe", "*.app/Contents/MacOS/*")


def find_browser() -> str:
    for place in _places():
        if found := shutil.which(place):
            return found
    raise ExtractorError(
        "--render needs Chromium, Chrome or Edge, and none was found. Install one, or run: playwright install chromium"
    )


def _places() -> Iterator[str]:
    yield from _COMMANDS
    if sys.platform == "darwin":
        folders = Path("/Applications"), Path.home() / "Applications"
        yield from (f"{folder}/{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS for folder in folders)
    elif sys.platform == "win32":
        roots = list(filter(None, map(os.environ.get, ("LOCALAPPDATA", "PROGRAMFILES", "PROGRAMFILES(X86)"))))
        yield from (str(Path(root, path)) for path in _ON_WINDOWS for root in roots)
    else:
        yield from _ON_LINUX
    for cache in filter(None, [os.environ.get("PLAYWRIGHT_BROWSERS_PATH"), *_PLAYWRIGHT_CACHES]):
        for program in _IN_PLAYWRIGHT_CACHE:
            yield from map(str, sorted(Path.home().joinpath(cache).glob(f"chromium-*/*/{program}"), reverse=True))
