"""Damages pages, archives, rule files and models for a bounded time. Each must give a result or a clear error.

python -m benchmarks.fuzz_inputs --seconds 60 --seed 1
"""

import argparse
import gzip
import io
import random
import sys
import tempfile
import time
import traceback
import warnings
from contextlib import suppress
from pathlib import Path

from lxml import etree

import extractor
from extractor.domain.patterns import parse_pattern
from extractor.errors import ExtractorError
from extractor.pages.archives import unpack
from extractor.pages.dom import parse
from extractor.pages.javascript import literal_at
from extractor.pages.page import as_page
from extractor.pages.sources import decoded
from extractor.pages.tidy import clean, to_xhtml
from tests.bulk.sites import DETAILS, RULES, SITE
from tests.domain.test_patterns import spans_in
from tests.manual import first_block
from tests.pages.test_sources import response, tarred, zipped

PIECES = (
    b"< > </ /> <!-- --> \" ' = & \0 \xff \r\n : - [ ] { } * \\ ` /* // ${ %s <li> </li> <div> </div> <dd> <td> "
    b"<tr> <p> </p> <h1> </h2> <a> </a> <table> </table> <script> <svg> <ul> </br> <extractor-kept->"
    b" 99999999999999999999"
).split(b" ")
PAGES = [path.read_bytes() for path in (SITE / "index.html", *DETAILS[:3])]
_FILES = {f"{number}.html": page for number, page in enumerate(PAGES[1:])}
_WARC = response("https://a.example/", b"3\r\n<p>\r\n0\r\n\r\n", "Transfer-Encoding: chunked\r\nContent-Encoding: br")
ARCHIVES = [zipped(_FILES), tarred(_FILES), tarred(_FILES, "gz"), _WARC * 2, gzip.compress(_WARC)]
SPANS = spans_in("Dr. Ann van Lee, 12 Mill Road")
SITE_RULES = extractor.Rules.load(RULES)


def damaged(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.choice([1, 2, 5, 30])):
        start, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        new = chance.choice([b"", chance.randbytes(1), data[other : other + 40], *chance.choices(PIECES, k=5)])
        data = data[:start] + new + data[start + chance.choice([0, 0, 1, len(new), 20]) :]
    return data


def try_page(data: bytes) -> None:
    page = as_page(data)
    etree.fromstring(to_xhtml(clean(page)))
    plain, mended = ("".join("".join(parse(page, mend).itertext()).split()) for mend in (False, True))
    assert sorted(plain) == sorted(mended), "mending changed the text"
    extractor.extract(page)
    SITE_RULES.extract(page)


def try_archive(data: bytes) -> None:
    list(decoded(unpack("a.tar", io.BytesIO(data)), None, None))


def try_rules(data: bytes) -> None:
    rules = extractor.Rules.loads(data.decode(errors="replace"))
    for page in PAGES[:2]:
        rules.extract(page)


def try_literal(data: bytes) -> None:
    with suppress(ValueError, RecursionError):
        literal_at(data.decode(errors="replace"), 0)


def try_pattern(data: bytes) -> None:
    try:
        pattern = parse_pattern(source := data.decode(errors="replace"))
    except ValueError:
        return
    if not list(pattern.names("named", "list")):
        list(SPANS.spans(source))


def try_model(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "model.yaml").write_bytes(data)
        extractor.extract("MV Tern leaves Oban at 09:15 and arrives at 11:40.", domain=folder)


TARGETS = {
    try_pattern: [b'(?<= "Dr" .?) <Cap>{1,2} (van | de)? (<Cap> ! /[0-9]+/)+ (?! ,)'],
    try_model: [first_block("docs/reference/models.md", "yaml").encode()],
    try_page: PAGES,
    try_archive: ARCHIVES,
    try_rules: [RULES.read_bytes()],
    try_literal: [rb"""{a: [1, -2.5e3, 'b\u00e9\x41'], "c": {d: f(1, `e`), /* g */ h: !0}}"""],
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    warnings.simplefilter("ignore", FutureWarning)  # of odd regular expressions
    chance, faults = random.Random(args.seed), set()
    for target, samples in TARGETS.items():
        tries, end = 0, time.process_time() + args.seconds / len(TARGETS)
        while time.process_time() < end:
            tries += 1
            try:
                target(data := damaged(chance.choice(samples), chance))
            except ExtractorError:
                pass
            except Exception as error:
                place = traceback.extract_tb(error.__traceback__)[-1]
                if (kind := (type(error), place.filename, place.lineno)) not in faults:
                    faults.add(kind)
                    (path := Path(tempfile.mkdtemp(), "input")).write_bytes(data)
                    print(f"{path}: {error!r:.150} at {place.filename}:{place.lineno}")
        print(f"{target.__name__}: {tries:,} inputs")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
