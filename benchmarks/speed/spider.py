"""The baseline: parsel with hand-written XPaths, writing JSON Lines. It types no values and checks nothing.

python -m benchmarks.speed.spider SITE FIELD,FIELD FOLDER
"""

from __future__ import annotations

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any, BinaryIO

import yaml
from parsel import Selector

SPIDERS: dict[str, Any] = yaml.load(Path(__file__).with_name("spiders.yaml").read_bytes(), yaml.CSafeLoader)


def scrape(site: str, fields: Iterable[str], paths: Iterable[Path], out: BinaryIO) -> None:
    rows = SPIDERS[site].get("rows")
    queries = {name: f"normalize-space({SPIDERS[site]['fields'][name]})" for name in fields}
    for path in paths:
        page = Selector(body=path.read_bytes(), type="html")
        for row in page.xpath(rows) if rows else [page]:
            record = {name: row.xpath(query).get() for name, query in queries.items()}
            out.write(json.dumps(record, ensure_ascii=False).encode() + b"\n")


if __name__ == "__main__":
    scrape(sys.argv[1], sys.argv[2].split(","), sorted(Path(sys.argv[3]).iterdir()), sys.stdout.buffer)
