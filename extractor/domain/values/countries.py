"""Which country a host, a place or a language points to, and its currency. The tables load when first needed."""

import re
from functools import cache, lru_cache

from extractor.domain.folding import key_of
from extractor.domain.languages import language_of
from extractor.domain.separators import FIRM_SEPARATORS
from extractor.resources import KNOWLEDGE_BASE

# Country codes that are sold as ordinary endings, and so say nothing of a site's country.
_VANITY_ENDINGS = frozenset(["ai", "cc", "co", "fm", "gg", "im", "io", "la", "ly", "me", "sh", "so", "to", "tv", "ws"])
_OTHER_ENDINGS = {"uk": "GB", "gov": "US", "edu": "US", "mil": "US", "cat": "ES", "рф": "RU", "xn--p1ai": "RU"}
_SEPARATOR = re.compile(rf"[,;/()，{FIRM_SEPARATORS}]|\s[-–—]\s")
_MOST_WORDS = 4
_LONGEST_PLACE = 300


def country_of_host(host: str | None) -> str | None:
    """The country of the ending (jobs.example.co.uk) or of the first label (uk.example.com)."""
    labels = (host or "").lower().partition(":")[0].rstrip(".").split(".")
    if len(labels) < 2:
        return None
    if labels[-1] not in _VANITY_ENDINGS or labels[-2] in ("com", "gov", "org", "edu"):
        country = _OTHER_ENDINGS.get(labels[-1], labels[-1].upper())
        if country in _currencies():
            return country
    country = "GB" if labels[0] == "uk" else labels[0].upper()
    return country if len(labels) > 2 and country in _currencies() and labels[0] not in ("hr", "my") else None


@lru_cache(maxsize=4096)
def country_of_place(text: str) -> str | None:
    """The one country that fits most of the countries, states and big cities that the text names."""
    names = _places()
    votes: dict[str, float] = {}
    for part in _SEPARATOR.split(text[:_LONGEST_PLACE]):
        for word in re.findall(r"\b[A-Z]{2,3}\b", part):
            _vote(votes, names.get(word, ""), 1.1)
        words = key_of(part).split()
        start = 0
        while start < len(words):
            phrases = (" ".join(words[start : start + n]) for n in range(_MOST_WORDS, 0, -1))
            name = next(
                (phrase for phrase in (*phrases, words[start][:3], words[start][:2]) if _is_name(phrase, words[start])),
                "",
            )
            _vote(votes, names.get(name, ""), 1)
            start += name.count(" ") + 1
    ranked = sorted(votes, key=votes.__getitem__, reverse=True)
    return ranked[0] if ranked and (len(ranked) == 1 or votes[ranked[0]] > votes[ranked[1]]) else None


def _is_name(phrase: str, word: str) -> bool:
    """Only Chinese names are known by their start: 上海市浦东新区."""
    return phrase in _places() and (len(phrase) >= len(word) or word[0] >= "\u3400")


def _vote(votes: dict[str, float], countries: str, weight: float) -> None:
    """A name's first country is its likeliest. The others win only with a second name: "London, ON"."""
    for rank, country in enumerate(countries.split()):
        votes[country] = votes.get(country, 0) + weight * (0.8 if rank else 1)


def country_of_language(language: str | None) -> str | None:
    return (known.country or None) if (known := language_of(language)) else None


def currency_of_country(country: str | None) -> str | None:
    return _currencies().get(country) if country else None


@cache
def _currencies() -> dict[str, str]:
    return _table("country_currencies.tsv")


@cache
def _places() -> dict[str, str]:
    return _table("place_countries.tsv")


def _table(name: str) -> dict[str, str]:
    lines = (KNOWLEDGE_BASE / "common" / name).read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines if not line.startswith("#"))
