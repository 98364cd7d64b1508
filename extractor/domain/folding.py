"""The form in which texts and word lists are compared: folded tokens, with one space between them."""

import re
from unicodedata import normalize

# Scripts written without spaces, whose words may start and end anywhere.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
# A combining accent or a soft hyphen does not end a word.
AFTER_MARKS = r"(?:[\u0300-\u036f\xad][a-zA-ZÀ-ÖØ-öø-ɏЀ-ӿ]*)*"
# Letters of one kind of script, or one sign. Spaces, hyphens and underscores only separate tokens.
_TOKEN = rf"[^\W_ʼ{UNSPACED}]+{AFTER_MARKS}|[{UNSPACED}]+|[^\s_\-‐‑–－\u200b-\u200f\ufeff]|\n"
# The same, and a third quicker, since spaces and ASCII words need no look at Unicode's tables. `split` keeps the group.
TOKEN = re.compile(rf"(?! )([a-zA-Z0-9]++(?![^\0-\x7f])|{_TOKEN})")
_LOOK_ALIKE = re.compile("[ё’‘ʼ`´\xad\uff01-\uff5e\ud800-\udfff]")  # JSON can hold half a surrogate pair
_PLAIN = {"ё": "е", "\xad": ""} | dict.fromkeys("’‘ʼ`´", "'") | {chr(c + 0xFEE0): chr(c) for c in range(0x21, 0x7F)}


def fold(text: str) -> str:
    """Drop the differences that a reader ignores: case, composed accents, apostrophe forms, full-width forms."""
    if text.isascii():
        return text.lower().replace("`", "'")
    return _LOOK_ALIKE.sub(lambda found: _PLAIN.get(found[0], "\ufffd"), normalize("NFC", text.casefold()))


def key_of(text: str) -> str:
    """The text's folded tokens, joined by spaces. A line end stays a token of its own."""
    return fold(" ".join(TOKEN.findall(text)))


def is_unspaced(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff" or "\u3040" <= character <= "\u30ff"
