"""Invented inputs of any size: ordinary ones, and pages of shapes that tempt a program into quadratic work."""

from __future__ import annotations

import json
import random
from collections.abc import Callable
from datetime import date

from tests.crawl.board import Job

_VOCABULARY = (
    "we you our the a and with for in of team customers kitchen warehouse quality safety reports training schedule "
    "support manage prepare deliver improve review plan daily weekly careful friendly modern local orders stock "
    "equipment colleagues experience skills suppliers records budget projects standards visitors systems"
)
_WORDS = _VOCABULARY.split()


def job(number: int) -> Job:
    return Job.invent(number, date(2026, 3, 1 + number % 28))


def prose(size: int, seed: int = 0) -> list[str]:
    """Paragraphs of about so many bytes in all."""
    chance = random.Random(seed)

    def sentence() -> str:
        return " ".join(chance.choices(_WORDS, k=12)).capitalize() + "."

    return [" ".join(sentence() for _ in range(5)) for _ in range(max(1, size // 400))]


def listing(rows: int) -> str:
    cards = "".join(
        f'<li class="card"><h3><a href="/jobs/{number}">{each.title}</a></h3><span class="company">{each.company}'
        f'</span> <span class="location">{each.town}</span> <span class="salary">£{each.pay + number:,} a year</span> '
        f'<span class="date">{each.posted:%d %B %Y}</span></li>'
        for number in range(rows)
        for each in [job(number)]
    )
    return f"<!DOCTYPE html><title>Jobs</title><h1>Open positions</h1><ul>{cards}</ul>"


def posting(number: int = 0, size: int = 2_000, inside: str = "", after: str = "") -> str:
    each, text = job(number), "".join(f"<p>{paragraph}</p>" for paragraph in prose(size, number))
    return (
        f"<!DOCTYPE html><title>{each.title}</title><main><h1>{each.title}</h1><dl><dt>Company</dt><dd>{each.company}"
        f"</dd><dt>Location</dt><dd>{each.town}</dd><dt>Salary</dt><dd>£{each.pay:,} a year</dd></dl>"
        f'<div class="description"><h2>Responsibilities</h2>{text}{inside}</div><a href="/apply">Apply now</a></main>'
        f"{after}"
    )


def record(number: int) -> dict[str, object]:
    each = job(number)
    return {
        "title": each.title,
        "company": each.company,
        "location": each.town,
        "date_posted": each.posted.isoformat(),
        "salary": {"min": each.pay, "max": each.pay, "currency": "GBP", "period": "year"},
        "url": f"https://board.example/jobs/{number}",
        "description": "\n".join(prose(1_200, number)),
    }


def _repeated(piece: str, size: int) -> str:
    return "".join(piece.replace("#", str(number)) for number in range(size // (len(piece) + 3 * piece.count("#"))))


def _inside(piece: str, around: str = "{}") -> Callable[[int], str]:
    return lambda size: posting(inside=around.replace("{}", _repeated(piece, size)))


def _after(piece: str, around: str = "{}") -> Callable[[int], str]:
    return lambda size: posting(after=around.replace("{}", _repeated(piece, size)))


_CROWDED = "<p " + " ".join(f"a{number}=1" for number in range(1_900)) + ">text</p>"
_DECLARED = json.dumps({"@type": "JobPosting", "title": "Cook #"})

# Each gives a posting with about so many bytes of one thing.
SHAPES: dict[str, Callable[[int], str]] = {
    "one word": _inside("abcdefgh", "<p>{}</p>"),
    "one number": _inside("12345678", "<p>£{}</p>"),
    "one paragraph": _inside("we cook meal # and ", "<p>{}</p>"),
    "one Chinese paragraph": _inside("负责软件开发工作", "<p>{}</p>"),
    "one heading": _after("Senior Cook ", "<h1>{}</h1>"),
    "spaces": _inside(" \n\t&nbsp;", "<p>a{}b</p>"),
    "separators": _after("a | b, c - d: ", "<p>{}</p>"),
    "capitals": _inside("Alpha Beta ", "<p>{}</p>"),
    "amounts and dates": _inside("£# a year, 5 March 2026; ", "<p>{}</p>"),
    "lines of one element": _inside("line #<br>"),
    "labels": _after("<b>Location:</b> Leeds #<br>", "<div>{}</div>"),
    "definitions": _after("<dt>Salary<dd>£#", "<dl>{}</dl>"),
    "headings": _inside("<h2>Part #</h2><p>We cook.</p>"),
    "top headings": _after("<h1>Cook #</h1>"),
    "links": _after('<a href="/jobs/#">Cook</a> '),
    "empty elements": _inside("<i></i>"),
    "element names": _after("<x-#>a</x-#>"),
    "class names": _after('<div class="c#">Cook</div>'),
    "classes of one element": _after("c# ", '<div class="{}">Cook</div>'),
    "crowded elements": _after(_CROWDED),
    "one row of cells": _after("<td>Cook #", "<table><tr>{}</table>"),
    "spanning cells": _after("<tr><td colspan=999 rowspan=999>a", "<table>{}</table>"),
    "short lists": _after("<ul><li><a href=/#>Cook</a><li><a href=/a#>Nurse</a><li><a href=/b#>Driver</a></ul>"),
    "options": _after("<option>Town #", "<select>{}</select>"),
    "pictures": _inside('<img src="#.png" alt="Cook">'),
    "deep towers": _after("<div>a " * 400 + "</div>" * 400),
    "text at depth": _after("<p>We cook meal #.</p>", "<div>" * 400 + "{}"),
    "stray end tags": _after("</b></li>", "<span>" * 400 + "{}"),
    "unclosed rows": _after("<li><div><a href=/#>Cook</a>", "<ul>{}</ul>"),
    "unclosed tags": _after("<source a='"),
    "comments": _inside("a<!-- -->"),
    "declared postings": _after(f'<script type="application/ld+json">{_DECLARED}</script>'),
    "unclosed scripts' data": _after("x = {a: [", "<script>{}</script>"),
    "meta elements": _after('<meta itemprop="title" content="Cook #">'),
}
