import json
import random

import pytest

from extractor.pages.javascript import literal_at


@pytest.mark.parametrize(
    ("literal", "value"),
    [
        ("{a: 1, 'b': [2.5, -3, .5,], \"c\": {},}", {"a": 1, "b": [2.5, -3, 0.5], "c": {}}),
        ("{/* } */ a: !0, // ]\n b: false, c: null, d: void 0}", {"a": True, "b": False, "c": None, "d": None}),
        (r"""['it\'s', "\$5\n", `\x41\u00e9\u{1F989}\ud83e\udd89`]""", ["it's", "$5\n", "Aé🦉🦉"]),
        ("{a: f(1, {b: '}'}), c: x => { return 1, 2 }, d: 'e' + f, g: 7}", {"a": None, "c": None, "d": None, "g": 7}),
        ("{a, b() { c: 1 }, ...d, [e]: 1, 2: 'f'}", {"2": "f"}),
        ("[1, /2/, 4]", [1, None, 4]),
        ("[1, , 2]", [1, None, 2]),
        ("'{\"a\": 1}'", '{"a": 1}'),
    ],
)
def test_a_literal_gives_its_value_and_its_end(literal, value):
    assert literal_at(f"x = {literal}; y = 1", 4) == (value, 4 + len(literal))


@pytest.mark.parametrize("literal", ["{a: 1", "{a: 'b}", "[1, /* 2]", "{a: f(1}", ""])
def test_a_literal_with_no_end_has_no_value(literal):
    with pytest.raises(ValueError, match="no end"):
        literal_at(literal, 0)


def any_value(chance, depth=0):
    text = "".join(chance.choices("a \"'`\\/*{}[],:\n\té🦉", k=chance.randrange(6)))
    kind = chance.randrange(3 if depth < 4 else 1)
    if kind == 0:
        return chance.choice([text, True, False, None, chance.randint(-99, 99), chance.random() * 1e-7])
    members = [any_value(chance, depth + 1) for _ in range(chance.randrange(4))]
    return members if kind == 1 else {f"{text}{number}": member for number, member in enumerate(members)}


def test_any_json_reads_as_json():
    chance = random.Random(0)
    for _ in range(500):
        value = [any_value(chance)]
        text = json.dumps(value, ensure_ascii=chance.random() < 0.5, indent=chance.choice([None, 1]))
        assert literal_at(text, 0) == (value, len(text))
