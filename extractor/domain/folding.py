"""The form in which texts and word lists are compared: folded tokens, with one space between them."""

import re
from unicodedata import normalize

HAN_AND_KANA = "\u3040-\u30fa\u30fc-\u30ff\u3400-\u9fff"  # without the dot that parts a list's items
# Scripts whose words may start and end anywhere: Thai has no spaces either, and Korean joins its nouns and particles.
UNSPACED = f"\u0e01-\u0e3a\u0e40-\u0e4e{HAN_AND_KANA}\uac00-\ud7a3"
# A combining accent, a Hebrew or Arabic vowel mark or a soft hyphen does not end a word.
_VOWEL_MARKS = "\u05b0-\u05bd\u05c1\u05c2\u064b-\u065f\u0670"
AFTER_MARKS = rf"(?:[\u0300-\u036f\xad{_VOWEL_MARKS}][a-zA-ZÀ-ÖØ-öø-ɏΆ-ӿא-תء-يٱ-ۓ]*)*"
# Letters of one kind of script, or one sign. Spaces, hyphens and underscores only separate tokens.
_SEPARATORS = r"\s_\-‐‑–－־\u200b-\u200f\u202a-\u202e\ufeff"
_TOKEN = rf"[^\W_ʼ{UNSPACED}]+{AFTER_MARKS}|[{UNSPACED}]+|[^{_SEPARATORS}]|\n"
# The same, and a third quicker, since spaces and ASCII words need no look at Unicode's tables. `split` keeps the group.
TOKEN = re.compile(rf"(?! )([a-zA-Z0-9]++(?![^\0-\x7f])|{_TOKEN})")
_PLAIN = (
    dict(zip("ёışţάέήίόύώϊϋΐΰأإآٱىیةۀک״׳", "еișțαεηιουωιυιυااااييههك\"'", strict=True))
    | dict.fromkeys("’‘ʼ`´", "'")
    | {chr(c + 0xFEE0): chr(c) for c in range(0x21, 0x7F)}
)
# Dropped: the soft hyphen, and Arabic's vowel marks and stretching.
_DROPPED = f"\xad{_VOWEL_MARKS}\u0640"
_LOOK_ALIKE = re.compile(f"[{''.join(_PLAIN)}{_DROPPED}\ud800-\udfff]")  # JSON can hold half a surrogate pair


def fold(text: str) -> str:
    """Drop the differences that a reader ignores: case, composed accents, apostrophe forms, full-width forms."""
    if text.isascii():
        return text.lower().replace("`", "'")
    lowered = text.casefold().replace("i\u0307", "i")  # the dot of a Turkish capital
    return _LOOK_ALIKE.sub(_plain, normalize("NFC", lowered))


def _plain(found: re.Match[str]) -> str:
    return _PLAIN.get(found[0]) or ("\ufffd" if found[0] >= "\ud800" else "")


def key_of(text: str) -> str:
    """The text's folded tokens, joined by spaces. A line end stays a token of its own."""
    return fold(" ".join(TOKEN.findall(text)))


def is_unspaced(character: str) -> bool:
    return character >= "\u0e01" and (
        "\u3400" <= character <= "\u9fff"
        or "\u3040" <= character <= "\u30ff"
        or "\uac00" <= character <= "\ud7a3"
        or character <= "\u0e4e"
    )
