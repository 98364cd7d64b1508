"""Rewrites careless markup so that libxml2 nests it as a browser does.

libxml2 ends an unclosed element only if the next tag stands directly inside it, and ignores most end tags while a
`div` is open, so one row would hold all the rows after it. Here the missing end tags are written out. An element that
has an end tag of its own is never cut short, though a browser may do so: what the author wrapped is one value.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from extractor.pages.tags import Tag, tags_in

KEPT = "extractor-kept-"  # put before the name of an element that libxml2 would end too soon

Edit = tuple[int, int, bytes]  # the bytes from a start to an end, and what takes their place


def _names(names: str) -> frozenset[bytes]:
    return frozenset(names.encode().split())


_VOID = _names("area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr")
_IGNORED = _VOID | _names("html head body")
_HEADINGS = _names("h1 h2 h3 h4 h5 h6")
_CELLS = _names("td th caption")
_ROW_GROUPS = _names("thead tbody tfoot")
_TABLE_PARTS = _CELLS | _ROW_GROUPS | {b"tr"}
_LISTS = _names("ul ol menu")
_BLOCKS = _names(
    "address article aside blockquote button center dd details dialog div dl dt fieldset figcaption figure footer "
    "header hgroup li main nav pre section summary table"
).union(_HEADINGS, _LISTS, _TABLE_PARTS)
_TABLE = _names("table")
_AROUND_ITEMS = _BLOCKS - _names("div address")

# For a start tag: the unclosed elements that it ends, and the elements that it does not look beyond.
_ENDS = {
    b"li": (_names("li"), _AROUND_ITEMS),
    **dict.fromkeys((b"dd", b"dt"), (_names("dd dt"), _AROUND_ITEMS)),
    **dict.fromkeys((b"td", b"th"), (_CELLS, _TABLE)),
    b"tr": (_CELLS | {b"tr"}, _TABLE),
    **dict.fromkeys(_ROW_GROUPS, (_TABLE_PARTS, _TABLE)),
    **dict.fromkeys(_HEADINGS, (_HEADINGS | {b"p"}, _BLOCKS)),
    b"a": (_names("a"), _BLOCKS),
    b"button": (_names("button"), _BLOCKS),
}
_ENDS |= dict.fromkeys((_BLOCKS | {b"p"}) - _ENDS.keys() - _CELLS, (_names("p"), _BLOCKS))
_FARTHEST = 32  # unclosed elements that a start tag looks through, which keeps the time linear

# The children at which libxml2 ends these elements, and a browser does not.
_ENDED_TOO_SOON = {
    b"a": _names("table fieldset"),
    **dict.fromkeys(_HEADINGS, _names("p table form fieldset li")),
    **dict.fromkeys(_LISTS, _names("form address pre menu")),
    **dict.fromkeys((b"address", b"pre"), _names("ul dl form table")),
    b"dl": _names("form li"),
    b"dt": _names("dl"),
}


def mended(content: bytes) -> bytes:
    pieces: list[bytes] = []
    position = 0
    for start, end, new in sorted(_edits(content), key=lambda edit: edit[:2]):
        pieces += content[position:start], new
        position = end
    return b"".join([*pieces, content[position:]])


def _edits(content: bytes) -> Iterator[Edit]:
    tags = list(tags_in(content))
    end_of = _end_tags(tags)
    start_of = {end: start for start, end in end_of.items()}
    kept: set[Tag] = set()
    opened: list[Tag] = []
    for tag in tags:
        if not tag.is_end:
            if tag.name in _ENDS and opened and opened[-1] not in end_of:
                ended = _ended_by(tag, opened, end_of)
                if ended:
                    del opened[-len(ended) :]
                    yield tag.start, tag.start, _div_ends(ended[:-1]) + b"</%s>" % ended[-1].name
            if opened and tag.name in _ENDED_TOO_SOON.get(opened[-1].name, ()) and opened[-1] in end_of:
                kept.add(opened[-1])
            if _opens(tag):
                opened.append(tag)
        elif start := start_of.get(tag):
            unclosed = []
            while (inner := opened.pop()) is not start:
                unclosed.append(inner)
            name = KEPT.encode() + start.name if start in kept else start.name
            if unclosed or name != tag.name:
                yield tag.start, tag.end, _div_ends(unclosed) + b"</%s>" % name
        elif tag.name == b"br" or (tag.name == b"p" and _parts_words(tag, content)):
            yield tag.start, tag.start, b"<br>"
    for tag in kept:
        yield tag.start + 1, tag.start + 1, KEPT.encode()


def _end_tags(tags: list[Tag]) -> dict[Tag, Tag]:
    """The end tag of each start tag that has one."""
    end_of: dict[Tag, Tag] = {}
    opened: list[Tag] = []
    by_name: defaultdict[bytes, list[int]] = defaultdict(list)  # places in `opened`

    def innermost(names: frozenset[bytes]) -> int:
        return max((places[-1] for name in names if (places := by_name.get(name))), default=-1)

    for tag in tags:
        if _opens(tag):
            by_name[tag.name].append(len(opened))
            opened.append(tag)
        elif tag.is_end and opened:
            if opened[-1].name == tag.name:
                place = len(opened) - 1
            else:
                place = innermost(_HEADINGS if tag.name in _HEADINGS else frozenset({tag.name}))
                if place < 0 or place < innermost(_walls(tag.name)):
                    continue
            end_of[opened[place]] = tag
            while len(opened) > place:
                by_name[opened.pop().name].pop()
    return end_of


def _opens(tag: Tag) -> bool:
    return not (tag.is_end or tag.closes_itself or tag.name in _IGNORED)


def _walls(name: bytes) -> frozenset[bytes]:
    """The open elements that an end tag does not reach beyond."""
    if name == b"table" or name in _TABLE_PARTS:
        return _TABLE
    if name in _BLOCKS:
        return _TABLE | _CELLS | _LISTS if name == b"li" else _TABLE | _CELLS
    return _BLOCKS


def _ended_by(tag: Tag, opened: list[Tag], end_of: dict[Tag, Tag]) -> list[Tag]:
    """The unclosed elements that end where the tag starts, innermost first."""
    names, walls = _ENDS[tag.name]
    inner_first, count = opened[: -_FARTHEST - 1 : -1], 0
    for number, each in enumerate(inner_first, 1):
        if each in end_of:
            break
        if each.name in names:
            count = number
        elif each.name in walls:
            break
    return inner_first[:count]


def _div_ends(unclosed: list[Tag]) -> bytes:
    """libxml2 ends the other elements by itself."""
    return b"</div>" * sum(tag.name == b"div" for tag in unclosed)


def _parts_words(tag: Tag, content: bytes) -> bool:
    before, after = content[tag.start - 1 : tag.start], content[tag.end : tag.end + 1]
    return bool(before.strip(b"> \t\r\n") and after.strip(b"< \t\r\n"))
