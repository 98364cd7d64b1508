"""Seeded changes to a site's pages, as redesigns make them. The drift benchmark uses them too."""

import random
import zlib
from dataclasses import replace

from lxml import etree

from extractor.domain.loading import load_domain
from extractor.pages.dom import parse
from extractor.records.typed import label_lists, plain_value
from extractor.rules.apply import Tree

_OWNER_AND_PLACE = ("company", "location")
_LABELS = {
    "salary": ("Pay", "Compensation", "Salary"),
    "employment_type": ("Contract", "Job type", "Employment"),
    "valid_through": ("Apply by", "Deadline", "Closes"),
    "date_posted": ("Published", "Listed", "Posted"),
    "location": ("Based in", "Where", "Location"),
    "company": ("Employer", "Organisation", "Company"),
}


def classes_renamed(root, records, seed):
    for element in root.iter():
        for name in ("class", "id"):
            if words := element.get(name, "").split():
                element.set(name, " ".join(f"c{zlib.crc32(f'{seed}{word}'.encode()):x}" for word in words))


def wrappers_added(root, records, seed):
    for element in list(root.iterfind("body//*")):
        is_chosen = zlib.crc32(f"{seed}{element.tag}{element.get('class')}".encode()) % 3 == 0
        if is_chosen and len(element) and element.tag in ("div", "li", "td", "section", "article", "header"):
            wrapper = etree.Element("div")
            wrapper.text, element.text = element.text, None
            wrapper.extend(list(element))
            element.append(wrapper)


def rows_reordered(root, records, seed):
    rows = [context for context, _ in records]
    siblings = [row for row in rows if row.getparent() is rows[0].getparent()]
    parent, first = siblings[0].getparent(), siblings[0].getparent().index(siblings[0])
    if parent.index(siblings[-1]) - first + 1 == len(siblings):
        parent[first : first + len(siblings)] = random.Random(seed).sample(siblings, len(siblings))


def column_inserted(root, records, seed, choices=("Engineering", "Sales", "Finance", "Operations", "Marketing")):
    """Another cell with the markup of a field's own, just before it."""
    texts = random.Random(seed)
    for _, nodes in records:
        if (node := nodes.get("company", nodes.get("location"))) is not None:
            while len(node.getparent()) == 1 and not (node.getparent().text or "").strip():
                node = node.getparent()
            cell = etree.Element(node.tag)
            cell.text = texts.choice(choices)
            node.addprevious(cell)


def fields_swapped(root, records, seed):
    """Two fields trade their text, while the markup stays as it was."""
    pairs = [("company", "location"), ("title", "company"), ("title", "location")]
    names = {name for _, nodes in records for name in nodes}
    for one, other in [pair for pair in pairs[seed % 3 :] + pairs if names.issuperset(pair)][:1]:
        for _, nodes in records:
            if one in nodes and other in nodes and nodes[one] is not nodes[other]:
                texts = {name: "".join(nodes[name].itertext()) for name in (one, other)}
                for name, source in ((one, other), (other, one)):
                    _set_text(nodes[name], texts[source])


def strangers_inserted(root, records, seed):
    """A column of texts that no word list knows."""
    columns = [
        ("Ref. 48-2211", "Ref. 17-9034", "Ref. 60-1178", "Ref. 33-4502"),
        ("Ilse Brandvold", "Tomas Okafor", "Mira Szalai", "Dev Anand"),
        ("Be among the first 25", "Replies within a week", "12 people viewed this"),
    ]
    column_inserted(root, records, seed, columns[seed % 3])


def fields_moved(root, records, seed):
    """The owner and the place trade positions, each with its own markup."""
    for _, nodes in records:
        if {"company", "location"} <= nodes.keys():
            lines = [[*reversed(list(nodes[name].iterancestors())), nodes[name]] for name in ("company", "location")]
            for one, other in [pair for pair in zip(*lines, strict=False) if pair[0] is not pair[1]][:1]:
                parent, children = one.getparent(), list(one.getparent())
                one.tail, other.tail = other.tail, one.tail
                parent[:] = [other if each is one else one if each is other else each for each in children]


def labels_renamed(root, records, seed):
    """Each field's label gives way to another word for it, unless it says more, as "Annual salary" does.

    The description is its author's text, and stays.
    """
    prose = {each for _, nodes in records if "description" in nodes for each in nodes["description"].iter()}
    for element in (each for each in root.iterfind("body//*") if each not in prose):
        for side in ("text", "tail"):
            label, colon, rest = (getattr(element, side) or "").partition(":")
            if (name := _field_labelled(label)) and not _states_period(label):
                word = next(word for word in _LABELS[name][seed % 2 :] if word.lower() != label.strip().lower())
                setattr(element, side, f"{word}{colon}{rest}")


def optional_fields_moved(root, records, seed):
    """Pay and kind of employment leave their places and their labels, and become badges after the title."""
    for _, nodes in records:
        for name in ("salary", "employment_type"):
            node, title = nodes.get(name), nodes.get("title")
            if any(each is None or root not in each.iterancestors() for each in (node, title)):
                continue
            if not _stands_apart(node, nodes):
                continue
            badge = etree.Element("div", {"class": "badge"})
            badge.text = " ".join("".join(node.itertext()).split())
            node = _outermost(node)
            if (label := node.getprevious()) is not None and _field_labelled("".join(label.itertext()).strip(": \n")):
                _remove(label)
            _remove(node)
            _outermost(title).addnext(badge)


def tags_changed(root, records, seed):
    """Headings, lists and definition lists become plain blocks, with their classes."""
    for element in root.iter("h1", "h2", "h3", "dl", "dt", "dd", *("ul", "li")[: 2 * (len(records) > 1)]):
        element.tag = {"h1": "h2", "h2": "h3", "h3": "h4"}.get(element.tag, "div")


def declared_data_dropped(root, records, seed):
    for element in root.xpath("//script[contains(@type, 'ld+json')]"):
        _remove(element)


def fields_merged(root, records, seed):
    """The place joins the owner in one text."""
    for _, nodes in records:
        if {"company", "location"} <= nodes.keys() and all(_stands_apart(nodes[n], nodes) for n in _OWNER_AND_PLACE):
            company, place = (" ".join("".join(nodes[name].itertext()).split()) for name in _OWNER_AND_PLACE)
            nodes["company"].text, nodes["company"][:] = f"{company} · {place}", []
            _remove(nodes["location"])


def badge_added(root, records, seed):
    """Inside the title's element."""
    for _, nodes in records:
        if (title := nodes.get("title")) is not None:
            etree.SubElement(title, "span", {"class": "badge"}).text = (" Featured", " New", " Easy apply")[seed % 3]


def body_split(root, records, seed):
    """The description's second half moves to a section of its own."""
    for _, nodes in records:
        if (body := nodes.get("description")) is not None and _stands_apart(body, nodes):
            inner = body
            while len(inner) == 1:
                inner = inner[0]
            if len(inner) > 3:
                body.addnext(section := etree.Element("section", {"class": "more"}))
                section.extend(inner[len(inner) // 2 :])


def some_rows_restyled(root, records, seed):
    """Every third row gets markup of its own, as a promoted one does."""
    for context, _ in records[1::3]:
        for element in context.iter("*"):
            if element.get("class"):
                element.set("class", " ".join(f"promo-{word}" for word in element.get("class").split()))


def _field_labelled(text):
    domain = load_domain("jobs")
    for name in _LABELS if 0 < len(text.strip()) < 30 else ():
        if any(domain.lexicon[words].matches(text.strip()) for words in label_lists(domain.fields[name])[0]):
            return name
    return None


def _states_period(label):
    pay = plain_value(load_domain("jobs").fields["salary"], f"{label} $1,000")
    return bool(pay and pay["period"])


def _stands_apart(node, nodes):
    others = [each for each in nodes.values() if each is not node]
    is_nested = any(each in node.iterancestors() or node in each.iterancestors() for each in others)
    return len(others) == len(nodes) - 1 and not is_nested and node.tag != "json"


def _outermost(node):
    while len(node.getparent()) == 1 and not (node.getparent().text or "").strip() and node.getparent().tag != "td":
        node = node.getparent()
    return node


def _set_text(node, text):
    """In the place of its first text, so that a link inside it stays."""
    first = next((each for each in node.iter() if (each.text or "").strip()), node)
    for each in node.iter():
        each.text, each.tail = None, each.tail if each is node else None
    first.text = text


def _remove(node):
    node.tag = "removed"
    etree.strip_elements(node.getparent(), "removed", with_tail=False)


CHANGES = [
    classes_renamed,
    wrappers_added,
    rows_reordered,
    column_inserted,
    fields_swapped,
    labels_renamed,
    optional_fields_moved,
]
FURTHER_CHANGES = [
    strangers_inserted,
    fields_moved,
    tags_changed,
    declared_data_dropped,
    fields_merged,
    badge_added,
    body_split,
    some_rows_restyled,
]


def redesigned(page, rules, change, seed=0):
    tree = Tree(parse(page), has_json=True)  # JSON is left as it is
    records = [
        (context, dict(_field_nodes(reader, context)))
        for reader in rules.readers
        for context in reader.contexts(tree)
        if reader.rows([context], tree)
    ]
    if records:
        change(tree.root, records, seed)
    return replace(page, content=etree.tostring(tree.root, method="html", encoding="utf-8"))


def _field_nodes(reader, context):
    for name, field in reader.fields.items():
        for node, attribute in field.main.places(context)[:1]:
            if (
                not attribute
                and context in node.iterancestors()
                and not (field.main.path.after or field.main.path.before)
            ):
                yield name, node
