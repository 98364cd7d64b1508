from datetime import datetime

from extractor.domain.lexicon import Lexicon
from extractor.resources import KNOWLEDGE_BASE

FOLDERS = [KNOWLEDGE_BASE / "common", KNOWLEDGE_BASE / "jobs"]
LEXICON = Lexicon(FOLDERS, ["en", "de", "fr", "es", "ca", "pt", "it", "nl", "cs", "sk", "pl", "ru", "uk", "zh"])
NOW = datetime(2026, 3, 18, 14, 30)  # a Wednesday


def rows(table):
    return [[cell.strip() for cell in line.split(" | ")] for line in table.strip().splitlines()]


def unmarked(text):
    """A text whose wording stands in «», or is the whole of it: the text without the marks, and the wording."""
    return text.replace("«", "").replace("»", ""), text.partition("«")[2].partition("»")[0] or text


def found(finder, text):
    return [text[start:end] for start, end in finder.find(text)]


def listed(items):
    return items.split(";")
