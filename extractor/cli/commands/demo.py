"""Learn the bundled example site's rules from four of its pages, and extract all of its records.

Example:
  extractor demo -o extractor-demo
"""

from __future__ import annotations

import argparse
import shlex
import shutil
from pathlib import Path

from extractor.errors import ExtractorError
from extractor.files import replacing
from extractor.output.formats import write_records
from extractor.pages.page import as_page
from extractor.resources import EXAMPLES
from extractor.rules.learn.learner import learn

_SITE = EXAMPLES / "larkfield"
_MARK = ".demo"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o", "--output", type=Path, default="extractor-demo", metavar="FOLDER", help="default: %(default)s"
    )


def run(args: argparse.Namespace) -> int:
    folder: Path = args.output
    if folder.exists() and any(folder.iterdir()) and not (folder / _MARK).exists():
        raise ExtractorError(f"{folder}: holds other files, which the demo could overwrite; name a new folder with -o")
    site = shutil.copytree(_SITE, folder / "site", dirs_exist_ok=True, copy_function=shutil.copyfile)
    (folder / _MARK).touch()
    details = sorted((site / "jobs").glob("*.html"), reverse=True)
    samples = [site / "index.html", *details[:3]]

    rules = learn([as_page(path) for path in samples])
    rules.save(folder / "rules.yaml")
    records = [record for path in details for record in rules.extract(as_page(path))]
    for ending in ("xml", "jsonl", "csv", "html"):
        with replacing(folder / f"jobs.{ending}") as stream:
            write_records(records, stream, ending, rules.domain)

    print(f"Learned rules from {len(samples)} pages, with no labels, and extracted {len(records)} records:\n")
    shown = [field.name for field in rules.domain.fields.values() if field.role in ("name", "owner", "place")]
    for record in records[:5]:
        print("  " + "".join(f"{record.get(name, '')!s:30}" for name in shown).rstrip())
    print(f"""  ...

In {folder}/:
  site/        the invented site: open site/index.html
  rules.yaml   the learned rules, to read and edit
  jobs.html    the records, for a browser; also as jobs.xml, jobs.jsonl and jobs.csv

The same by hand, as for a site of your own:
  cd {shlex.quote(str(folder))}
  extractor learn site -o my-rules.yaml
  extractor extract site/jobs --rules my-rules.yaml --format jsonl""")
    return 0
