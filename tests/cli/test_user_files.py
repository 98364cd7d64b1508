import msgspec
import pytest

from extractor.errors import RulesError
from extractor.files import replacing
from extractor.yamlfile import line_of, load_yaml, parse_yaml


class Site(msgspec.Struct, forbid_unknown_fields=True):
    words: list[str] = []
    delay: float = 1
    browser: bool = False
    note: str | None = None


class Config(msgspec.Struct):
    sites: dict[str, Site]


TEXT = """\
sites:
  NO: &norway
    words: [NO, on, 1.10, 08:00, 007, 2026-03-05, "null", Žďár]
    delay: 0.5
    browser: yes
    note:
  on:
    <<: *norway
    browser: false
"""


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_scalars_stay_as_written_unless_the_type_asks(tmp_path, encoding, newline):
    path = tmp_path / "a.yaml"
    path.write_text(TEXT, encoding=encoding, newline=newline)
    words = ["NO", "on", "1.10", "08:00", "007", "2026-03-05", "null", "Žďár"]
    assert load_yaml(path, Config, RulesError).sites == {"NO": Site(words, 0.5, True), "on": Site(words, 0.5, False)}
    assert line_of(path, ["sites", "on", "browser"]) == 9
    assert line_of(path, ["sites", "on", "absent"]) == 7


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sites:\n  a: {}\n  b: {}\n  a: {}", "a.yaml, line 4: 'a' is given twice, first on line 2"),
        ("sites:\n  a: {}\n  b.c:\n    delay: soon", "a.yaml, line 4: sites.b.c.delay: expected a number, got 'soon'"),
        ("sites:\n  a:\n    note: x\n    dleay: 1", "a.yaml, line 4: sites.a: unknown key 'dleay'"),
        ("sites:\n  a:\n    words:\n    - x\n    - [y]", "line 5: sites.a.words.1: expected text, got a list"),
        ("sites:\n  a: {browser: perhaps}", "line 2: sites.a.browser: expected true or false, got 'perhaps'"),
        ("other: 1", "a.yaml, line 1: lacks 'sites'"),
        ("sites:\n\ta: {}", "line 2: is indented with a tab"),
        ("sites: !!python/object/apply:os.getcwd []", "tags are not supported"),
        ("# nothing\n", "a.yaml: is empty"),
        ("sites: {}\n---\nsites: {}", "line 2: a second document"),
        ("sites: &a [*a]", "names no anchor"),
        ("[" * 60 + "]" * 60, "nested more than 50 deep"),
        ("[" * 200_000, "nest"),
        (ALIAS_BOMB, "aliases expand to more than 100,000 values"),
    ],
    ids=range(14),
)
def test_a_mistake_is_named_with_its_line(text, message):
    with pytest.raises(RulesError) as caught:
        parse_yaml(text, "a.yaml", Config, RulesError)
    assert message in str(caught.value)


def test_an_unreadable_file_is_the_callers_error(tmp_path):
    with pytest.raises(RulesError, match=r"a\.yaml: No such file"):
        load_yaml(tmp_path / "a.yaml", Config, RulesError)
    (tmp_path / "a.yaml").write_text(TEXT, encoding="cp1250")
    with pytest.raises(RulesError, match="save it as UTF-8"):
        load_yaml(tmp_path / "a.yaml", Config, RulesError)


def test_a_file_is_replaced_only_once_whole(tmp_path):
    path, link = tmp_path / "out.xml", tmp_path / "link.xml"
    path.write_bytes(b"old")
    path.chmod(0o600)
    link.symlink_to(path)
    with pytest.raises(KeyboardInterrupt), replacing(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert (path.read_bytes(), len(list(tmp_path.iterdir()))) == (b"old", 2)
    with replacing(link) as stream:
        stream.write(b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777, link.is_symlink()) == (b"new", 0o600, True)


@pytest.mark.parametrize(
    ("text", "message"),
    [("```yaml\na: 1\n```", "line 1: is a Markdown fence"), ("a:\xa01\n\nb: 2", "line 1: has a no-break space")],
)
def test_what_pasting_leaves_behind_is_named(text, message):
    with pytest.raises(RulesError, match=message):
        parse_yaml(text, "a.yaml", dict, RulesError)
