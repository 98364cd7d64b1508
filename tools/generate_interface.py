"""Writes what follows from the code and the jobs model: two pages of the manual's reference, and the typed record."""

import argparse
import inspect
import re
from collections.abc import Iterator
from pathlib import Path

import extractor
from extractor.cli.arguments.fetching import OF_A_REQUEST
from extractor.cli.parser import COMMANDS, parser_for
from extractor.output.values import PARTS

ROOT = Path(__file__).parent.parent
NOTE = "Written by tools/generate_interface.py."
_GENERATED = re.compile(r"(?s)(<!-- generated -->\n).*")
_LISTS = ("places",)  # types whose value is a list
_MEMBERS = {
    "Rules": ("extract", "load", "loads", "save", "dumps"),
    "Monitor": ("extract", "read"),
    "Store": ("open", "records", "search", "history", "sites"),
    "Page": ("from_bytes",),
}


def commands() -> Iterator[str]:
    for name in COMMANDS:
        [choice] = [each for each in parser_for([name])._actions if isinstance(each, argparse._SubParsersAction)]
        command = choice.choices[name]
        own = [each for each in command._actions if each.dest not in ("help", *OF_A_REQUEST)]
        shared = [each for each in command._actions if each.dest in OF_A_REQUEST]
        yield f"\n## {name}\n\n{COMMANDS[name].capitalize()}."
        yield " It also takes the [options for fetching](#options-for-fetching).\n" if shared else "\n"
        yield from _arguments(own)
        if name == "crawl":
            fetching = shared
    yield "\n## Options for fetching\n"
    yield from _arguments(fetching)


def _arguments(actions: list[argparse.Action]) -> Iterator[str]:
    yield "\n| Argument | Meaning |\n|---|---|\n"
    for each in (each for each in actions if each.help != argparse.SUPPRESS):
        value = (
            "" if each.nargs == 0 else each.metavar or (", ".join(each.choices) if each.choices else each.dest.upper())
        )
        words = " ".join(filter(None, [", ".join(each.option_strings), value]))
        yield (
            "| "
            + " | ".join(cell.replace("|", "\\|") for cell in (f"`{words}`", (each.help or "") % vars(each)))
            + " |\n"
        )


def python() -> Iterator[str]:
    from extractor.crawl.run import crawl

    for name in ("learn", "extract", "next_pages", "crawl", "explain", "read_pages", "write_records", "load_domain"):
        yield _described(name, crawl if name == "crawl" else getattr(extractor, name))
    for name, members in _MEMBERS.items():
        yield from (_described(f"{name}.{each}", getattr(getattr(extractor, name), each)) for each in members)
    yield "\n## Errors\n\n| Error | Meaning |\n|---|---|\n"
    yield from (
        f"| `{name}` | {getattr(extractor, name).__doc__} |\n" for name in dir(extractor) if name.endswith("Error")
    )


def _described(name: str, function: object) -> str:
    signature = inspect.signature(function)
    plain = [each.replace(annotation=each.empty) for each in signature.parameters.values() if each.name != "self"]
    shown = [each for each in plain if not callable(each.default) or each.default is each.empty]
    call = signature.replace(parameters=shown, return_annotation=signature.empty)
    return f"\n### `{name}{call}`\n\n{inspect.getdoc(function)}\n"


def typed_record() -> Iterator[str]:
    domain = extractor.load_domain("jobs")
    yield f'"""The keys of a job posting\'s record, for type checkers and editors. {NOTE}"""\n\n'
    yield "from typing import TypedDict\n"
    for kind in dict.fromkeys(each.type for each in domain.keys.values() if each.type in PARTS):
        yield f"\n\nclass {kind.title()}Parts(TypedDict, total=False):\n"
        yield from (f"    {part}: {'float' if of == 'number' else 'str'} | None\n" for part, of in PARTS[kind].items())
    yield f"\n\nclass {domain.main.name}(TypedDict, total=False):\n"
    yield "    _source: str\n    _class: str\n    _text: dict[str, str | list[str]]\n"
    for name, field in domain.keys.items():
        one = f"{field.type.title()}Parts" if field.type in PARTS else "float" if field.type == "number" else "str"
        yield f"    {name}: {f'list[{one}]' if field.many or field.type in _LISTS else one}\n"


def files() -> dict[Path, str]:
    pages = {ROOT / "docs/reference/commands.md": commands(), ROOT / "docs/reference/python.md": python()}
    written = {
        path: _GENERATED.sub(r"\1", path.read_text(encoding="utf-8")) + "".join(parts) for path, parts in pages.items()
    }
    return written | {ROOT / "extractor/records/job_posting.py": "".join(typed_record())}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
