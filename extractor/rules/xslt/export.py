"""Writes rules as a standalone XSLT 1.0 stylesheet, from `clean`'s XHTML to the extraction XML."""

from __future__ import annotations

from lxml import etree
from msgspec.structs import replace

from extractor.domain.model import Field
from extractor.errors import RulesError
from extractor.pages.text import BLOCKS, UNSHOWN, Element
from extractor.records.typed import TELLING_ROLES
from extractor.resources import XSLT
from extractor.rules.apply import ANY_PART, LayoutReader, flows
from extractor.rules.learn.unsampled_fields import is_unseen
from extractor.rules.rules import Rules
from extractor.rules.schema import Path
from extractor.rules.xpath import is_xpath_1_0, literal, with_prefix
from extractor.rules.xslt.type_tests import WORDS, foreign_tests, type_tests

_MOST_PARTS = 8
_XSL = "{http://www.w3.org/1999/XSL/Transform}"


def to_xslt(rules: Rules) -> bytes:
    """It finds each field's wording. Typed values, and the fields that are derived from others, need Python."""
    sheet = etree.parse(XSLT / "exported-text.xsl", etree.XMLParser(remove_blank_text=True)).getroot()
    shared = list(sheet)[1:]
    sheet.set("exclude-result-prefixes", "h")
    _constants(sheet)
    page = _xsl(etree.SubElement(_xsl(sheet, "template", match="/"), "extraction"), "for-each", select="*")
    for number, reader in enumerate(rules.readers, 1):
        page = _layout(page, sheet, reader, f"layout-{number}")
    for field in dict.fromkeys(each.field for reader in rules.readers for each in reader.fields.values()):
        _type_template(sheet, field)
    sheet.extend(shared)
    return etree.tostring(sheet, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def _constants(sheet: Element) -> None:
    odd_spaces = "".join(each for each in map(chr, range(0x80, 0x3001)) if each.isspace())
    for name, text in {
        "break": "\ue000",
        "end": "\ue001",
        "odd-spaces": odd_spaces,
        "spaces": " " * len(odd_spaces),
        "blocks": f" {' '.join(sorted(BLOCKS))} ",
        "unshown": f" {' '.join(sorted(UNSHOWN))} ",
    }.items():
        _xsl(sheet, "variable", name=name, select=literal(text))


def _layout(page: Element, sheet: Element, reader: LayoutReader, name: str) -> Element:
    """Adds the layout's records, and returns the branch for pages that have none of them."""
    layout, record_class = reader.layout, reader.record_class
    rows = _xpath(layout.record, "the record")
    if layout.when:
        rows = f"({rows})[current()[{_xpath(layout.when, 'when')}]]"
    _xsl(page, "variable", name=f"{name}-rows", select=f"({rows})[1]" if layout.kind == "detail" else rows)
    required = (
        record_class.name_field.name if record_class.name_field.name in layout.fields else next(iter(layout.fields))
    )
    roles = {each: reader.fields[each].field.role for each in layout.fields}
    identity = [required, *(each for each in layout.fields if each != required)]
    link = next((f"$value-{each}" for each in identity if roles[each] == "link"), "''")
    # As in `distinct`: with no link, any value tells two rows apart.
    parts = [
        f"$value-{each}"
        if each == required or roles[each] in TELLING_ROLES
        else f"substring($value-{each}, 1, string-length($value-{each}) * not(string({link})))"
        for each in identity
    ]
    key = f"concat($end, {', $break, '.join(parts)}, $end)"

    others = [each for each in identity[1:] if roles[each] not in TELLING_ROLES]
    stated = "".join(f"$break, '{each}=', $value-{each}, " for each in others)
    whole = f"concat($end, '*', {', $break, '.join(f'$value-{each}' for each in identity)}, $end)"

    # Each named row's keys with its number and values, by which a row that repeats an earlier one is left out.
    each_row = _xsl(_xsl(page, "variable", name=f"{name}-keys"), "for-each", select=f"${name}-rows")
    _values(each_row, identity, name)
    entry = f"concat({key}, position(), ';', {stated}$break, {whole}, position(), ';')"
    _xsl(_xsl(each_row, "if", test=f"string($value-{required})"), "value-of", select=entry)

    choice = _xsl(page, "choose")
    each_row = _xsl(_xsl(choice, "when", test=f"string(${name}-keys)"), "for-each", select=f"${name}-rows")
    _values(each_row, list(layout.fields), name)
    _xsl(each_row, "variable", name="first", select=f"substring-before(substring-after(${name}-keys, {key}), $end)")
    contradicts = " or ".join(map(_contradicts_first, others)) or "false()"
    is_variant = f"({contradicts}) and substring-before(substring-after(${name}-keys, {whole}), ';') = position()"
    is_first = _xsl(each_row, "if", test=f"substring-before($first, ';') = position() or {is_variant}")
    record = etree.SubElement(is_first, record_class.name)
    for field, rule in layout.fields.items():
        if is_unseen(layout, field):
            record.append(etree.Comment(f" {field} is left out: no sample stated it "))
            _xsl(sheet, "template", name=f"{name}-{field}")
            continue
        element = etree.SubElement(_xsl(record, "if", test=f"string($value-{field})"), field)
        _xsl(element, "value-of", select=f"$value-{field}")
        template = _xsl(sheet, "template", name=f"{name}-{field}")
        _path(_xsl(template, "variable", name="main"), rule, reader.fields[field].field)
        _xsl(template, "value-of", select="$main")
        if rule.fallback:
            _path(_xsl(template, "if", test="not(string($main))"), rule.fallback, reader.fields[field].field)
    return _xsl(choice, "otherwise")


def _contradicts_first(field: str) -> str:
    other = f"substring-before(substring-after($first, concat($break, '{field}=')), $break)"
    return f"string($value-{field}) and {other} and {other} != $value-{field}"


def _values(parent: Element, fields: list[str], layout: str) -> None:
    for field in fields:
        _xsl(_xsl(parent, "variable", name=f"value-{field}"), "call-template", name=f"{layout}-{field}")


def _path(parent: Element, path: Path, field: Field) -> None:
    """The first text that the path finds and that is of the field's type, or all of them joined."""
    if setting := next((key for key in ("find", "alone", "parts", "match", "values") if getattr(path, key)), None):
        raise RulesError(
            f"{field.name}: XSLT 1.0 cannot express `{setting}`; cut its text with `after` and `before` instead"
        )
    xpath, found = _xpath(path.xpath, field.name), _xsl(parent, "variable", name="found")
    if flows(path, field):
        each = _xsl(found, "if", test=xpath)
        _call(_xsl(each, "variable", name="whole"), "text", nodes=xpath, gap="'\n'")
    elif isinstance(etree.XPath(path.xpath)(etree.Element("html")), list):
        each = _xsl(found, "for-each", select=xpath)
        _call(_xsl(each, "variable", name="whole"), "text", gap="'\n'" if field.type == "body" else "' '")
    else:
        each = found
        _xsl(each, "variable", name="whole", select=f"normalize-space(translate({xpath}, $odd-spaces, $spaces))")
    if path.split and path.part == ANY_PART:
        for part in range(1, _MOST_PARTS + 1):
            _wording(_xsl(each, "if", test="string($whole)"), replace(path, part=part), field)
    else:
        _wording(each, path, field)
    if path.join:
        _call(parent, "joined", texts="$found", gap="'\n'" if field.type == "body" else "', '")
    else:
        _xsl(parent, "value-of", select="substring-before($found, $end)")


def _wording(parent: Element, path: Path, field: Field) -> None:
    text = _cut(parent, path, field)
    _xsl(parent, "variable", name="text", select=f"{'string' if field.type == 'body' else 'normalize-space'}({text})")
    if not path.unchecked:
        _call(_xsl(parent, "variable", name="fits"), f"is-{field.name}", text="$text")
    test = "$text" if path.unchecked else "$text and string($fits)"
    _xsl(_xsl(parent, "if", test=test), "value-of", select="concat($text, $end)")


def _cut(parent: Element, path: Path, field: Field) -> str:
    """The expression for what is left of `$whole` after the cuts."""
    text = "$whole"
    if path.split:
        _call(_xsl(parent, "variable", name="tally"), "tally", text=text, split=literal(path.split))
        part = str(path.part) if path.part >= 0 else f"string-length($tally) - {-path.part - 1}"
        _call(_xsl(parent, "variable", name="part"), "part", text=text, split=literal(path.split), part=part)
        text = "$part"
    if path.after:
        marker = literal(path.after)
        whole = f"substring({text}, 1, string-length({text}) * number(not(contains({text}, {marker}))))"
        after = f"substring-after({text}, {marker})"
        text = f"concat({after}, {whole})" if field.value_type.strict and not path.unchecked else after
    if path.before:
        marker = literal(path.before)
        text = f"translate(substring-before(concat({text}, $end, {marker}), {marker}), $end, '')"
    return text


def _type_template(sheet: Element, field: Field) -> None:
    template = _xsl(sheet, "template", name=f"is-{field.name}")
    _xsl(template, "param", name="text")
    if not (tests := type_tests(field)):
        _xsl(template, "text").text = "yes"
        return
    _xsl(template, "variable", name="words", select=WORDS)
    choice = _xsl(template, "choose")
    for test in foreign_tests(field):
        _xsl(choice, "when", test=test)
    for test in tests:
        _xsl(choice, "when", test=test).text = "yes"


def _xpath(expression: str, owner: str) -> str:
    if not is_xpath_1_0(expression):
        raise RulesError(f"{owner}: XSLT 1.0 cannot express its XPath, which needs version 2.0: {expression}")
    return with_prefix(expression, "h")


def _call(parent: Element, template: str, **parameters: str) -> None:
    call = _xsl(parent, "call-template", name=template)
    for name, expression in parameters.items():
        _xsl(call, "with-param", name=name, select=expression)


def _xsl(parent: Element, instruction: str, /, **attributes: str) -> Element:
    return etree.SubElement(parent, _XSL + instruction, attributes)
