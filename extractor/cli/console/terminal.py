"""Text for a terminal, which text from a page must not be able to steer."""

import re
import sys

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(message: object) -> None:
    """Tell the user something on stderr."""
    print(harmless(str(message)), file=sys.stderr, flush=True)


def harmless(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)
