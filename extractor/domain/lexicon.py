"""A domain's word lists, read when first asked for and merged over folders and languages."""

import csv
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from extractor.domain.languages import languages
from extractor.domain.wordlist import FoldedNames, Search, WordList
from extractor.errors import ModelError
from extractor.files import read_text
from extractor.resources import KNOWLEDGE_BASE

__all__ = ["FOLDED_MARK", "Lexicon", "WordList"]

# Opens a generated file whose entries are already in the form of `folding.key_of`. Its comments precede its sections.
FOLDED_MARK = "# Folded names."
_SECTION = re.compile(r"\n\[([^\]\n]+)\][ \t]*(?=\n|\Z)")
_Part = list[str] | FoldedNames


class Lexicon:
    """The lists `<folder>/<list>.txt` and `<folder>/<subfolder>/<list>.txt`, or `.csv`, by name.

    A `[section]` line in a file starts the sub-list `<list>.<section>`. In the knowledge base, a subfolder that bears a
    language's code is read only where `languages` has it, or is None. A user's folders are always read whole.
    """

    def __init__(self, folders: Sequence[Path], languages: Sequence[str] | None = None) -> None:
        self._folders = list(folders)
        self.languages = languages
        self._added: dict[str, list[tuple[str, _Part]]] = {}
        self._parts: dict[str, dict[str, list[_Part]]] = {}
        self._lists: dict[str, WordList] = {}
        self._whole: Lexicon | None = None

    def in_languages(self, languages: Sequence[str]) -> "Lexicon":
        """The same lists, with the words of just these languages. A list that they lack is empty."""
        narrowed = Lexicon(self._folders, languages)
        narrowed._added, narrowed._whole = self._added, self._whole or self
        return narrowed

    def __getitem__(self, name: str) -> WordList:
        if name not in self._lists:
            parts = self._parts_of(name)
            folded = [part for part in parts if isinstance(part, FoldedNames)]
            self._lists[name] = WordList(self.written_entries(name), folded)
        return self._lists[name]

    def __contains__(self, name: str) -> bool:
        base, _, section = name.partition(".")
        is_here = section in self._sections(base) if section else base in self._files or base in self._added
        return is_here or (self._whole is not None and name in self._whole)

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
        self._added.setdefault(base, []).append((section, list(entries)))
        self._parts.pop(base, None)
        self._lists.pop(name, None)
        self._lists.pop(base, None)

    def _require(self, name: str) -> None:
        if name not in self:
            raise ModelError(f"no word list is named '{name}' in {', '.join(map(str, self._folders))}")

    def _parts_of(self, name: str) -> list[_Part]:
        self._require(name)
        base, _, section = name.partition(".")
        sections = self._sections(base)
        return sections.get(section, []) if section else [part for parts in sections.values() for part in parts]

    def _sections(self, name: str) -> dict[str, list[_Part]]:
        if name not in self._parts:
            sections: dict[str, list[_Part]] = {}
            for parts in (*map(_read_list, self._files.get(name, [])), self._added.get(name, [])):
                for section, part in parts:
                    sections.setdefault(section, []).append(part)
            self._parts[name] = sections
        return self._parts[name]

    @cached_property
    def _files(self) -> dict[str, list[str]]:
        """Those of a language come before the others, so that its meaning of a word is the first."""
        files: dict[str, list[str]] = {}
        for folder in filter(Path.is_dir, self._folders):
            is_built_in = folder.resolve().parent == KNOWLEDGE_BASE.resolve()
            for path in self._built_in_files(str(folder)) if is_built_in else _own_files(folder):
                name, _, suffix = path.rpartition(os.sep)[2].lower().rpartition(".")  # a Path would take thrice as long
                if suffix in ("txt", "csv"):
                    files.setdefault(name, []).append(path)
        return files

    def _built_in_files(self, folder: str) -> Iterator[str]:
        entries = {entry.name: entry for entry in os.scandir(folder)}
        known = languages()
        wanted = known if self.languages is None else self.languages
        for name in (*(code for code in wanted if code in entries), *sorted(entries.keys() - known.keys())):
            yield from self._built_in_files(entries[name].path) if entries[name].is_dir() else [entries[name].path]


def _own_files(folder: Path) -> Iterator[str]:
    for child in sorted(folder.iterdir()):
        yield from map(str, sorted(child.iterdir()) if child.is_dir() else [child])


def _read_list(file: str) -> list[tuple[str, _Part]]:
    path = Path(file)
    text = read_text(path, ModelError)
    return _sections_in("\n".join(_first_column(text, path)) if path.suffix.lower() == ".csv" else text)


@lru_cache(256)  # the lexicons of several languages share the large lists of no language
def _sections_in(text: str) -> list[tuple[str, _Part]]:
    """In order. The entries before any `[section]` line are the section ''."""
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
