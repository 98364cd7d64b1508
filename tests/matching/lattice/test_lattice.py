import random
from itertools import combinations, pairwise

import pytest

from extractor.domain.loading import load_domain
from extractor.matching.lattice.paths import best_paths
from extractor.matching.matcher import match, read
from extractor.matching.n_best import read_n_best
from extractor.pages.page import as_page
from extractor.rules.learn.learner import learn
from tests.domain.helper import records, text_page, write_model

TALK = """\
Subject: Tides and turbines
Time:    3:30 - 5:00
Place:   Orwell Hall 2204

Speaker: Dr. Maren Oduya
         Institute of Marine Engineering

It runs from 3:30 pm to 5:00 pm.

Coffee is served from 3:10. Host: Peter Lindqvist.
To meet with Professor Oduya, write to the office.
"""
STAFF = [
    {"person": "Susan Albright", "role": "Director", "phone": ["(312) 555-0141"]},
    {"person": "Peter Lindqvist", "role": "Office Manager"},
    {"person": "Maria Sandoval", "role": "Accountant", "phone": ["(312) 555-0163"]},
]


def test_a_seminar_and_every_mention_of_its_values():
    assert records(TALK, "seminars") == [
        {"speaker": ["Dr. Maren Oduya"], "location": "Orwell Hall 2204", "start_time": "15:30", "end_time": "17:00"}
    ]
    mentions = match([text_page(TALK)], load_domain("seminars"))[0].instances[0].mentions
    speakers = [each for each in mentions if each.field == "speaker"]
    assert [TALK[each.start : each.end] for each in speakers] == ["Dr. Maren Oduya", "Professor Oduya"]
    assert speakers[0].entity == speakers[1].entity


def test_an_axiom_keeps_out_an_end_before_the_start():
    assert records("Time: 4:00 pm - 2:00 pm\nSpeaker: Susan Albright\n", "seminars")[0].keys() == {
        "speaker",
        "start_time",
    }


@pytest.mark.parametrize(
    ("row", "around"),
    [
        ("<tr><td>{}<td>{}<td>{}", "<table>{}</table>"),
        ("<div><h3>{}</h3><p>{}</p><p>{}</p></div>", "<main>{}</main>"),
        ("<h3>{}</h3><p>{}</p><p>{}</p>", "<main>{}</main>"),
        ("<li><p>{2}</p><p><b>{0}</b>, {1}</p>", "<ul>{}</ul>"),
        ("<b>{}</b><br>{}<br>{}<br><br>", "<p>{}</p>"),
        ("Name: {}\nTitle: {}\n{}\n\n", "{}"),
        ("Call {}, {}, {}. ", "{}"),
    ],
)
def test_each_person_gets_their_own_phone(row, around):
    rows = "".join(row.format(each["person"], each["role"], *each.get("phone", [""])) for each in STAFF)
    assert records(around.format(rows), "contacts") == STAFF


def test_an_address_and_a_link_to_write():
    page = """<p>Tarnwick Joinery Ltd<br>18 Alder Street, Suite 4<br>Dayton, OH 45402<br>
        Tel: 937-555-0110 Fax: 937-555-0111<br><a href="mailto:shop@tarnwick.example?subject=Hi">Write to us</a></p>
        <footer>© 2026 Tarnwick Joinery Ltd</footer>"""
    address = {"street": "18 Alder Street, Suite 4", "city": "Dayton", "region": "OH", "postcode": "45402"}
    numbers = {"phone": ["937-555-0110"], "fax": ["937-555-0111"], "email": ["shop@tarnwick.example"]}
    assert records(page, "contacts") == [{"organization": "Tarnwick Joinery Ltd"} | address | numbers]


def test_formatting_finds_a_name_that_no_list_knows():
    def people(*names):
        cards = "".join(f"<div><b class=who>{name}</b><p>312-555-01{n}0</p></div>" for n, name in enumerate(names))
        return [record.get("person") for record in records(f"<main>{cards}</main>", "contacts")]

    assert people("Xolo Qwabe") == [None]
    assert people("Susan Albright", "Peter Jones", "Maria Sandoval", "Xolo Qwabe")[-1] == "Xolo Qwabe"


def test_a_mention_that_ends_the_text():
    text = "Call Susan Albright on 312-555-0141.\nCall Susan M. Jones on 312-555-0163.\nThanks to Susan Albright"
    assert [record["person"] for record in records(text, "contacts")] == ["Susan Albright", "Susan M. Jones"]


def test_classes_compete_within_their_limits(tmp_path):
    model = """
        method: lattice
        classes:
          Ferry:
            per_page: 0..2
            fields:
              ferry: {cardinality: 1, find: MV <Cap>, prior: 0.2, evidence: {today: {before: today, precision: 0.9}}}
              fare: {type: price, evidence: {any: {fact: typed, precision: 0.9}}}
            layouts:
              instance: {evidence: {dear: {axiom: $fare gt 100, precision: 0}}}
          Notice:
            fields:
              gale: {labels: gale warning}
    """
    text = "Today MV Tern, £12. MV Skua. Today MV Auk, £900.\n\nGale warning: west, later\n"
    write_model(
        tmp_path,
        model.replace("prior: 0.2, evidence: {", "evidence: {fits its pattern: {pattern: MV <Cap>, precision: 0.7}, "),
    )
    assert records(text, tmp_path) == [
        {"ferry": "MV Tern", "fare": {"amount": 12, "currency": "GBP"}},
        {"ferry": "MV Auk"},
        {"gale": "west, later"},
    ]


def test_best_paths_agree_with_trying_every_set():
    rng = random.Random(5)
    for _ in range(60):
        nodes = [(start := rng.randrange(9), start + rng.randint(1, 3), rng.uniform(-1, 3), n) for n in range(7)]
        most = rng.choice([None, 1, 2])
        sets = (sorted(some) for size in range((most or 7) + 1) for some in combinations(nodes, size))
        scores = [sum(node[2] for node in some) for some in sets if all(a[1] <= b[0] for a, b in pairwise(some))]
        assert [score for score, _ in best_paths(nodes, 4, most)] == pytest.approx(sorted(scores)[::-1][:4])


@pytest.mark.parametrize(
    ("domain", "page"),
    [
        ("seminars", text_page(TALK)),
        (
            "products",
            as_page(
                "<title>Kettle</title><h1>Kettle</h1><p class=price>£20</p><p>£35<p>SKU: K-100<button>Buy</button>"
            ),
        ),
    ],
)
def test_n_best_starts_with_the_best_and_goes_on_with_different_readings(domain, page):
    ranked = read_n_best(page, load_domain(domain), 3).records
    probabilities = [record.pop("_probability") for record in ranked]
    assert [record.pop("_rank") for record in ranked] == [1, 2, 3]
    assert ranked[:1] == read(page, load_domain(domain)).records
    assert len({repr(record | {"_text": None}) for record in ranked}) == 3
    assert probabilities == sorted(probabilities, reverse=True) and 0 < sum(probabilities) <= 1.001


def test_rules_are_learned_from_the_lattice_with_a_persons_example():
    def page(*desks):
        cells = [
            [each["person"], each["role"], *each.get("phone", [""]), desk]
            for each, desk in zip(STAFF, desks, strict=True)
        ]
        return "<table class=staff>" + "".join("<tr><td>" + "<td>".join(row) for row in cells) + "</table>"

    rules = learn([page("north", "attic", "annex")], "contacts", {"desk": "attic"})
    found = rules.extract(page("cellar", "yard", "porch"))
    assert [(each["person"], each.get("phone"), each["desk"]) for each in found] == [
        (each["person"], each.get("phone"), desk) for each, desk in zip(STAFF, ("cellar", "yard", "porch"), strict=True)
    ]


def test_a_forms_labels_name_nobody():
    form = (
        "<form><p>Name: <b>*</b><input><p>Title: <i>(optional)</i><input><p>Phone: <input></form><p>Tel. 312-555-0141"
    )
    assert records(form, "contacts") == [{"phone": ["312-555-0141"]}]
