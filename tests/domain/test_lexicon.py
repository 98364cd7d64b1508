import random
from unicodedata import normalize

import pytest

from extractor.domain.folding import key_of
from extractor.domain.lexicon import Lexicon, WordList
from extractor.errors import ModelError
from tests.domain.values.helper import LEXICON, found, listed


@pytest.mark.parametrize(
    ("entries", "text", "wanted"),
    [
        (["cook"], "Cook, cookie, COOK", ["Cook", "COOK"]),
        (["new", "new york", "york city"], "New York City", ["New York"]),
        (["*entwickler*"], "Die Softwareentwicklerin.", ["Softwareentwicklerin"]),
        (["повар*"], "Поваров, суповар", ["Поваров"]),
        (["工程师"], "高级Java工程师（北京）", ["工程师"]),
        (["full time"], "full-time FULL_TIME full\xa0\n time", ["full-time", "FULL_TIME", "full\xa0\n time"]),
        (["AG"], "ag Ag AG", ["AG"]),
        (["стажер", "кур'єр"], "Стажёр, курʼєр, кур’єр", ["Стажёр", "курʼєр", "кур’єр"]),
        (["straße", "x"], "İİ STRASSE x", ["STRASSE", "x"]),
        (["řidič"], normalize("NFD", "a řidič"), [normalize("NFD", "řidič")]),
        (["krankenpfleger"], "Kranken\xadpfleger", ["Kranken\xadpfleger"]),
        (["s.r.o.", "C#"], "Lípa s. r. o. C# C", ["s. r. o.", "C#"]),
        (["*", "-", ""], "a - b", []),
    ],
)
def test_finding(entries, text, wanted):
    assert found(WordList(entries), text) == wanted


def test_matching_a_whole_text():
    words = WordList(["location", "学历", "pfleger*"])
    assert all(map(words.matches, [" Location: ", "学　历：", "(Pflegerin)"]))
    assert not any(map(words.matches, ["Location: Leeds", "学历高", "", ":"]))


def test_lists_merge_over_folders_languages_and_formats(tmp_path):
    (tmp_path / "a/de").mkdir(parents=True)
    (tmp_path / "b").mkdir()
    (tmp_path / "a/pets.txt").write_bytes("\ufeff# note\r\nnewt\r\n[furry] \r\ncat\r\n".encode())
    (tmp_path / "a/de/pets.txt").write_bytes("[furry]\r\nBär\r\n".encode("utf-16"))
    (tmp_path / "b/Pets.CSV").write_bytes(b'"toad, common";4\r\n\r\nfrog;2\r\n')
    lexicon = Lexicon([tmp_path / "a", tmp_path / "b", tmp_path / "absent"])
    assert sorted(lexicon["pets"].entries) == ["Bär", "cat", "frog", "newt", "toad, common"]
    assert lexicon.sections("pets") == ["furry"]
    lexicon.add("pets.furry", ["dog"])
    assert found(lexicon["pets"], "dog") == found(lexicon["pets.furry"], "dog newt") == ["dog"]
    assert "pets.scaly" not in lexicon
    with pytest.raises(ModelError, match="plants"):
        lexicon["plants"]


def test_an_unreadable_list_is_named(tmp_path):
    (tmp_path / "pets.txt").write_bytes("Bär".encode("cp1252"))
    with pytest.raises(ModelError, match=r"pets\.txt"):
        Lexicon([tmp_path])["pets"]


def test_one_pass_finds_what_each_list_finds():
    names = ["places", "places.cities", "occupations", "labels", "labels.salary", "company_forms"]
    words = listed("New;York;Salary;range;nurse;上海;工程师;GmbH;AG;Brno;,;:;Köchin;CA;of;head")
    scan, chance = LEXICON.scanner(names), random.Random(3)
    for _ in range(300):
        text = " ".join(chance.choices(words, k=6))
        assert scan(text) == {name: spans for name in names if (spans := LEXICON[name].find(text))}


def test_the_generated_names_are_in_the_form_that_texts_are_folded_to():
    names = [name for part in LEXICON["places"].folded for name in part.names]
    assert len(names) > 50_000
    assert [name for name in names[::20] if key_of(name) != name] == []


@pytest.mark.parametrize(
    "place",
    listed(
        "Wien;Plzeň;Köln;Cologne;Warszawa;Łódź;Lodz;Genève;Oxford;Reading;Ludlow;Sevilla;Girona;Львів;Бровари;Казань;"
        "Лондон;Telč;St. Albans;Frankfurt am Main;Saint-Étienne;Deutschland;Německo;TX;mazowieckie;苏州;海淀;leeds"
    ),
)
def test_places(place):
    assert LEXICON["places"].matches(place)


@pytest.mark.parametrize("text", ["Mobile", "Best", "Job", "Manager", "Data", "Of", "in or me", "A nice bath", "Date"])
def test_everyday_words_are_no_places(text):
    assert not LEXICON["places"].contains(text)


@pytest.mark.parametrize(
    "title",
    listed(
        "Night Porter;Staff Nurse;Altenpflegerin;Berufskraftfahrer;Aide-soignante;Cocinera;Svářečka;Nauczycielka;"
        "Водитель-экспедитор;Вихователька;幼儿园老师"
    ),
)
def test_occupations(title):
    assert LEXICON["occupations"].contains(title)


@pytest.mark.parametrize("word", listed("Technology;Administration;Monitoring;Führerschein;Ingeniería;Логистика"))
def test_subjects_are_no_occupations(word):
    assert not LEXICON["occupations"].contains(word)
