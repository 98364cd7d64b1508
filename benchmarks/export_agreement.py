"""How often an exported stylesheet finds the same records, with the same wording, as the rules that it came from.

python benchmarks/export_agreement.py CORPUS/jobs
"""

from __future__ import annotations

import json
import sys
from collections import Counter
from pathlib import Path

from lxml import etree

import extractor
from extractor.errors import LearningError, RulesError
from extractor.pages.embedded import attach_declared, attach_state
from extractor.pages.page import as_page
from extractor.pages.tidy import clean, to_xhtml
from extractor.rules.apply import Tree
from extractor.rules.xslt.export import to_xslt


def by_stylesheet(transform, page):
    tree = clean(page)
    attach_declared(tree)
    attach_state(tree)
    result = transform(etree.fromstring(to_xhtml(tree), etree.XMLParser(huge_tree=True)))
    return [{field.tag: field.text for field in record} for record in result.getroot()]


def by_rules(rules, page):
    for reader in rules.readers:
        tree = Tree.of(page)
        if rows := reader.rows(reader.contexts(tree), tree):
            return rows
    return []


def main():
    outcomes = Counter()
    for gold in sorted(Path(sys.argv[1]).glob("*/gold.json")):
        pages = [as_page(gold.parent / name) for name in json.loads(gold.read_text(encoding="utf-8"))["pages"]]
        try:
            rules = extractor.learn(pages[:3])
            transform = etree.XSLT(etree.fromstring(to_xslt(rules)))
        except LearningError:
            continue
        except RulesError as error:
            outcomes["refused"] += 1
            print(f"{gold.parent.name}: {error}")
            continue
        wanted, got = (
            [row for page in pages for row in read(way, page)]
            for read, way in ((by_rules, rules), (by_stylesheet, transform))
        )
        outcomes["same" if wanted == got else "different"] += 1
        differences = [
            (name, a.get(name), b.get(name))
            for a, b in zip(wanted, got, strict=False)
            for name in a | b
            if a.get(name) != b.get(name)
        ]
        if wanted != got:
            print(f"{gold.parent.name}: {len(wanted)} and {len(got)} records; {str(differences[:2])[:300]}")
    print(dict(outcomes))


if __name__ == "__main__":
    main()
