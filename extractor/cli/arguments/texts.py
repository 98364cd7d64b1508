"""What the commands of text analysis share: their input, pages or a store, and their tables."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from extractor.cli.arguments.inputs import add_pages, pages_from
from extractor.cli.arguments.outputs import output_from
from extractor.cli.console.terminal import say
from extractor.errors import ExtractorError, PageError, UsageError
from extractor.net.articles import page_article, record_article
from extractor.net.text.article import Article
from extractor.net.text.corpus import Corpus
from extractor.net.text.ranking import Ranking
from extractor.output.json_lines import to_json
from extractor.output.spreadsheet import write_rows
from extractor.pages.page import Page

if TYPE_CHECKING:
    from extractor.store.store import Store

TABLE_FORMATS = ("text", "jsonl", "csv")


def add_input(parser: argparse.ArgumentParser) -> None:
    add_pages(parser, "*")
    parser.add_argument("--store", type=Path, metavar="DB", help="take a store's open records instead of pages")
    parser.add_argument("--all", action="store_true", help="with --store, closed records too")


class Input:
    """An input that cannot be read is named and passed over, and sets `exit_code`."""

    def __init__(self, args: argparse.Namespace) -> None:
        if bool(args.pages) == bool(args.store):
            raise UsageError("give either PAGES or --store")
        self.args = args
        self.exit_code = 0

    def pages(self) -> Iterator[Page]:
        for page in pages_from(self.args):
            if isinstance(page, PageError):
                self.refuse(page)
            else:
                yield page

    def refuse(self, error: PageError, exit_code: int = 1) -> None:
        say(error)
        self.exit_code = max(self.exit_code, exit_code)

    def require(self, anything: object) -> None:
        """So that a mistyped input does not wipe out an earlier result."""
        if self.exit_code and not anything:
            raise ExtractorError("no input could be read")

    def ranking(self) -> Ranking:
        return Ranking(self.corpus())

    def corpus(self) -> Corpus:
        corpus = Corpus(self._stored() if self.args.store else self._articles())
        self.require(corpus.documents)
        if self.args.store and not corpus.documents:
            say(f"{self.args.store}: holds no {'' if self.args.all else 'open '}records")
        return corpus

    def _articles(self) -> Iterator[Article]:
        for page in self.pages():
            try:
                article = page_article(page)
            except PageError as error:
                self.refuse(error)
                continue
            if not article.passages:
                say(f"{page.source}: holds no text to analyse")
            yield article

    def _stored(self) -> Iterator[Article]:
        from extractor.store.store import Store

        with Store.open(self.args.store) as store:
            domain = store.domain()
            yield from (record_article(record, domain) for record in distinct(store, self.args.all))


def distinct(store: Store, include_closed: bool) -> Iterator[dict[str, Any]]:
    """The newest first. A record that several sites carry counts once."""
    from extractor.store.search import Query

    return store.newest(Query(include_closed=include_closed, include_duplicates=False))


def write_table(
    args: argparse.Namespace, columns: Sequence[str], rows: Iterable[Sequence[Any]], lines: Iterable[str]
) -> None:
    """`rows` for JSON Lines and CSV, or `lines` for a person."""
    with output_from(args) as stream:
        if args.format == "csv":
            write_rows([columns, *rows], stream)
        elif args.format == "jsonl":
            stream.writelines(to_json(dict(zip(columns, row, strict=True))) + b"\n" for row in rows)
        else:
            stream.writelines(printable(line).encode(errors="replace") + b"\n" for line in lines)


def printable(line: str) -> str:
    """Text from a page cannot steer the terminal."""
    return line if line.isprintable() else "".join(letter for letter in line if letter.isprintable())


def heading(article: Article) -> str:
    return article.source if article.title == article.source else f"{article.title}  ({article.source})"


def write_passages(args: argparse.Namespace, query: str, limit: int) -> int:
    """`search --semantic` over pages. `args.format` is one of TABLE_FORMATS."""
    from extractor.net.search import search_passages

    source = Input(args)
    hits = search_passages(query, source.corpus(), limit)
    if not hits:
        say("no page has any of the query's words")
    columns = ["_source", "_weight", "_passage", "_xpath", "_through"]
    lines = (f"{hit['_weight']:3}  {hit['_passage']}  ({hit['_source']})" for hit in hits)
    write_table(args, columns, ([hit[column] for column in columns] for hit in hits), lines)
    return source.exit_code
