"""A domain's word lists, read when first asked for and merged over folders and languages."""

import csv
import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from pathlib import Path

from extractor.domain.wordlist import FoldedNames, Search, WordList
from extractor.errors import ModelError
from extractor.files import read_text

__all__ = ["FOLDED_MARK", "Lexicon", "WordList"]

# Opens a generated file whose entries are already in the form of `folding.key_of`. Its comments precede its sections.
FOLDED_MARK = "# Folded names."
_SECTION = re.compile(r"\n\[([^\]\n]+)\][ \t]*(?=\n|\Z)")
_Part = list[str] | FoldedNames


class Lexicon:
    """The lists `<folder>/<list>.txt` and `<folder>/<language>/<list>.txt`, or `.csv`, by name.

    A `[section]` line in a file starts the sub-list `<list>.<section>`.
    """

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = list(folders)
        self._parts: dict[str, dict[str, list[_Part]]] = {}
        self._lists: dict[str, WordList] = {}

    def __getitem__(self, name: str) -> WordList:
        if name not in self._lists:
            parts = self._parts_of(name)
            folded = [part for part in parts if isinstance(part, FoldedNames)]
            self._lists[name] = WordList(self.written_entries(name), folded)
        return self._lists[name]

    def __contains__(self, name: str) -> bool:
        base, _, section = name.partition(".")
        return section in self._sections(base) if section else base in self._files or bool(self._parts.get(base))

    def scanner(self, names: Iterable[str]) -> Search:
        """A function from a text to the spans of each of these lists that it holds."""
        return Search({name: self[name] for name in names})

    def sections(self, name: str) -> list[str]:
        self._require(name)
        return [section for section in self._sections(name) if section]

    def written_entries(self, name: str) -> list[str]:
        """A list's entries, less the generated ones, for callers that do their own matching."""
        return [entry for part in self._parts_of(name) if isinstance(part, list) for entry in part]

    def add(self, name: str, entries: Iterable[str]) -> None:
        """Add entries to a list or to its `list.section`, making it if need be."""
        base, _, section = name.partition(".")
        self._sections(base).setdefault(section, []).append(list(entries))
        self._lists.pop(name, None)
        self._lists.pop(base, None)

    def _require(self, name: str) -> None:
        if name not in self:
            raise ModelError(f"no word list is named '{name}' in {', '.join(map(str, self._folders))}")

    def _parts_of(self, name: str) -> list[_Part]:
        self._require(name)
        base, _, section = name.partition(".")
        sections = self._sections(base)
        return sections[section] if section else [part for parts in sections.values() for part in parts]

    def _sections(self, name: str) -> dict[str, list[_Part]]:
        if name not in self._parts:
            sections: dict[str, list[_Part]] = {}
            for path in self._files.get(name, []):
                for section, part in _read_list(path):
                    sections.setdefault(section, []).append(part)
            self._parts[name] = sections
        return self._parts[name]

    @cached_property
    def _files(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for folder in filter(Path.is_dir, self._folders):
            for child in sorted(folder.iterdir()):
                for path in sorted(child.iterdir()) if child.is_dir() else [child]:
                    if path.suffix.lower() in (".txt", ".csv"):
                        files.setdefault(path.stem.lower(), []).append(path)
        return files


def _read_list(path: Path) -> list[tuple[str, _Part]]:
    """The file's sections in order. The entries before any `[section]` line are the section ''."""
    text = read_text(path, ModelError)
    if path.suffix.lower() == ".csv":
        text = "\n".join(_first_column(text, path))
    chunks = ["", *_SECTION.split("\n" + text)]
    sections = [(name.strip(), lines) for name, lines in zip(chunks[::2], chunks[1::2], strict=True)]
    if text.startswith(FOLDED_MARK):
        return [(name, FoldedNames(lines)) for name, lines in sections[1:]]
    return [
        (name, [line for line in map(str.strip, lines.split("\n")) if line and line[0] != "#"])
        for name, lines in sections
    ]


def _first_column(text: str, path: Path) -> list[str]:
    lines = text.splitlines(keepends=True)
    # Spreadsheets separate by semicolons wherever the comma is the decimal mark.
    delimiter = next((mark for mark in "\t;" if lines and mark in lines[0]), ",")
    try:
        return [" ".join(row[0].split()) for row in csv.reader(lines, delimiter=delimiter) if row]
    except csv.Error as error:
        raise ModelError(f"{path}: {error}") from None
