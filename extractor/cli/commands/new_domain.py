"""Start a domain of your own: a folder with a small model that works, a word list and a page to try it on.

Examples:
  extractor new-domain recipes
  extractor new-domain my-shop --extends products
"""

from __future__ import annotations

import argparse
import json
import re
import shlex
import shutil
from pathlib import Path

from extractor.cli.console.terminal import say
from extractor.domain.loading import MODEL_FILE, built_in_domains, is_built_in, load_domain
from extractor.errors import UsageError
from extractor.resources import EXAMPLES

_EXTENSION = """\
# Everything that the model named below has, and what you add here. docs/reference/models.md is the reference.
version: 1
extends: {parent}

classes:
  {record_class}:
    fields:
      note:  # a new field; naming one that is inherited adds to it
        labels: [note, remarks]
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", type=Path, metavar="NAME", help="the new folder")
    parser.add_argument("--extends", metavar="DOMAIN", help="start from this built-in domain or folder")


def run(args: argparse.Namespace) -> int:
    folder: Path = args.name
    if folder.exists():
        raise UsageError(f"{folder} is there already: give another name")
    if str(folder) in built_in_domains():
        raise UsageError(f"'{folder}' is a built-in domain: give another name, with --extends {folder} to build on it")
    if args.extends:
        base = load_domain(args.extends)
        parent = base.name if is_built_in(base.folder) else json.dumps(str(base.folder), ensure_ascii=False)
        model, page = _EXTENSION.format(parent=parent, record_class=base.main.name), "PAGE"
        folder.mkdir(parents=True)
    else:
        shutil.copytree(EXAMPLES / "starter", folder, copy_function=shutil.copyfile)
        class_name = re.sub(r"^\d+", "", "".join(re.findall(r"[^\W_]+", folder.name.title()))) or "Item"
        model = (folder / MODEL_FILE).read_text(encoding="utf-8").replace("  Item:", f"  {class_name}:")
        page = str(folder / "sample.html")
    (folder / MODEL_FILE).write_text(model, encoding="utf-8")
    trial = shlex.join(["extractor", "extract", page, "--domain", str(folder), "--format", "jsonl"])
    say(f"wrote {folder / MODEL_FILE}; try it with\n  {trial}")
    return 0
