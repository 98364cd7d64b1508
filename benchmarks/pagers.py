"""How often `extractor.next_pages` is right on saved pages.

    python -m benchmarks.pagers FOLDER

The folder holds the pages and `next.json`, which maps each file's name to its `url` and to `next`, the addresses of
its next page. A page counts as right when the first address given is one of those, or when neither names any.
"""

import json
import sys
import time
from pathlib import Path

import extractor
from extractor.urls import page_key


def main(folder):
    labels = json.loads((folder / "next.json").read_text(encoding="utf-8"))
    found = invented = 0
    started = time.process_time()
    for name, label in labels.items():
        given = extractor.next_pages(folder / name, url=label["url"])
        is_found = bool(given) and page_key(given[0]) in map(page_key, label["next"])
        found += is_found
        invented += bool(given) and not label["next"]
        if not is_found and (given or label["next"]):
            print(f"{name}: {label['url']} goes on at {label['next'][:1]}, not at {given[:1]}")
    seconds = time.process_time() - started
    with_next = sum(bool(label["next"]) for label in labels.values())
    without = len(labels) - with_next
    right = found + without - invented
    print(f"Found {found} of {with_next} next pages, and made one up on {invented} of {without} pages.")
    print(f"Right on {right} of {len(labels)} ({right / len(labels):.1%}), in {seconds:.1f} processor seconds.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
