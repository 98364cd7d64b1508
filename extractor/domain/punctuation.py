"""The signs that part values, end labels and end sentences, in any script."""

import re

from extractor.domain.separators import FIRM_SEPARATORS, LOOSE_SEPARATORS

COLONS = (":", "：", "﹕", "∶")
COMMA = re.compile(", |[，、،] ?")
SENTENCE_ENDS = tuple(".!?。！？｡؟۔।")
# Catalan has a dot within words: col·legi.
FIRM_SEPARATOR = re.compile(rf"[{FIRM_SEPARATORS[1:]}]|(?<![lL])·|·(?![lL])")
SEPARATOR = re.compile(
    rf"\s*(?:[【】]|{FIRM_SEPARATOR.pattern})\s*|\s+[{LOOSE_SEPARATORS}]+\s+"
    r"|(?<=[\u4e00-\u9fff])_|(?<=[\u3040-\u9fff])[/／](?=[\u3040-\u9fff]{2})"
)
_REMARK = re.compile(r"(?<=\w) ?\([^()]*\)(?=\W*$)")
_IDEOGRAPH = re.compile(r"[\u3400-\u9fff]")
_WIDE = re.compile(r"[^\0-\u303f]")
_SYLLABLE = re.compile(r"[\u3040-\u30ff\uac00-\ud7af]")


def ends_with_colon(text: str) -> bool:
    return text.rstrip(" \u200e\u200f").endswith(COLONS)


def is_cut_short(shown: str, whole: str) -> bool:
    return shown.endswith(("...", "…")) and whole.startswith(shown.rstrip(".… "))


def without_remark(label: str) -> str:
    """As "Weight:" is for "Weight (kg):"."""
    return _REMARK.sub("", label) if ")" in label else label


def before_colon(text: str) -> str:
    for colon in COLONS:
        text = text.partition(colon)[0]
    return text


def width(text: str) -> int:
    """About how many letters would say the same, since an ideograph or a syllable's sign says more than a letter."""
    if text.isascii() or not _WIDE.search(text):
        return len(text)
    return len(text) + 2 * len(_IDEOGRAPH.findall(text)) + len(_SYLLABLE.findall(text))
