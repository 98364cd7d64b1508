import pytest

from extractor.cli import main
from extractor.domain.checks import check
from extractor.domain.loading import built_in_domains, load_domain
from extractor.domain.spec import Source
from extractor.errors import ModelError
from extractor.resources import KNOWLEDGE_BASE
from tests.domain.helper import records, write_model


@pytest.mark.parametrize("name", built_in_domains())
def test_built_in_models_pass_the_checks(name):
    domain = load_domain(name)
    check(domain, [Source.read(domain.folder / "model.yaml")])
    assert all(field.evidence or field.derived_from for field in domain.fields.values())


def test_shared_patterns_pass_the_checks():
    check(load_domain("contacts"), [Source.read(KNOWLEDGE_BASE / "common" / "shared.yaml")])


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("type: prise", "did you mean 'price'"),
        ("extends: mentoin", "did you mean 'mention'"),
        ("extends: size", "there is no prototype or field 'size'"),
        ("cardinality: 3..1", "write one like 1, 0..1"),
        ("prior: 2", "give one such as 0.01"),
        ("find: (<Cap>", r'add "\)"'),
        ("find: <Kap>", "use one of <Cap>"),
        ("find: $nowhere", "define it under 'patterns:'"),
        ("find: '@nowhere'", "put its words in nowhere.txt"),
        ("find: <found nam>", "did you mean 'name'"),
        ("links: mailto", "put one pair of brackets"),
        ("must_match: (", "is no regular expression"),
        ("value: $valeu", "did you mean 'value'"),
        ("value: doc('a.xml')", "reads files or the network"),
        ("evidence: {a: {precision: 0.5}}", "tests nothing"),
        ("evidence: {a: {regex: a, precision: 50}}", "give one from 0 to 1"),
        ("evidence: {a: {regex: '[', precision: 0.5}}", "is no regular expression"),
        ("evidence: {a: {fact: heding, precision: 0.5}}", "did you mean 'heading'"),
        ("evidence: {a: {range: [9, 1], precision: 0.5}}", "put the smaller first"),
        ("evidence: {a: {members: name, precision: 0.5}}", "only an instance"),
        ("evidence: {a: {regex: a, precision: 0.001, recall: 0.9}}", "raise the precision above 0.009"),
        ("evidance: {}", "unknown key 'evidance'"),
    ],
)
def test_a_mistake_is_told_with_its_file_line_and_remedy(tmp_path, line, remedy):
    write_model(tmp_path, f"classes:\n  Thing:\n    fields:\n      name: {{}}\n      size:\n        {line}\n")
    with pytest.raises(ModelError, match=rf"model\.yaml, line 7: .*{remedy}"):
        load_domain(tmp_path)


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("extends: prodcts", "line 2: .*did you mean 'products'"),
        ("extends: .", "line 2: .*leads back to this model"),
        ("method: lattice", "has no class"),
        ("extends: products\npatterns: {a: $b, b: x $a}", "line 3: .*refers to itself"),
        ("prototypes: {a: {extends: a}}\nclasses: {A: {fields: {b: {extends: a}}}}", "line 2: .*extends itself"),
        ("classes: {A: {fields: {b: {}}, axioms: {c: $d gt 1}}}", "line 2: .*no variable 'd'"),
        ("classes: {A: {fields: {two words: {}}}}", "cannot be a name"),
        ("classes: {A: {fields: {b: {type: choice}}}}", "add 'words:'"),
        ("classes: {A: {fields: {b: {}}}, C: {fields: {d: {}}}}", "add 'method: lattice'"),
    ],
)
def test_mistakes_of_the_whole(tmp_path, model, message):
    with pytest.raises(ModelError, match=message):
        load_domain(write_model(tmp_path, model))


def test_a_model_extends_another_with_its_lists_and_fitted_numbers(tmp_path):
    base = """
        method: lattice
        classes:
          Bird:
            fields:
              species:
                find: '@birds'
                evidence: {listed: {is: birds, precision: 0.5}, short: {length: [1, 4], precision: 0}}
    """
    fitted = "version: 1\nprecisions: {species: {prior: 0.02, listed: 0.4}}"
    write_model(tmp_path / "base", base, birds_dot_txt="heron\nwren", fitted_dot_yaml=fitted)
    child = """
        extends: ../base
        classes:
          Sighting:
            extends: Bird
            fields:
              species: {evidence: {short: null, listed: {is: birds, precision: 0.6}}}
              count: {type: number, evidence: {before: {after: '@birds', range: [1, 99], precision: 0.9}}}
    """
    folder = write_model(tmp_path / "child", child, birds_dot_csv="\ufeffkite;Milvus\r\n".encode())
    assert records("We saw 2 heron. Then 300 wren. And 1 kite.", folder) == [
        {"species": "heron", "count": 2},
        {"species": "wren"},
        {"species": "kite", "count": 1},
    ]
    assert records("A heron. A wren. A kite.", tmp_path / "base") == [{"species": "heron"}]
    assert (list(load_domain(folder).classes), load_domain(folder).fitted()) == (
        ["Sighting"],
        {"species": {"prior": 0.02}},
    )


def test_a_new_domain_reads_its_sample(tmp_path, capsys):
    folder = tmp_path / "tea things"
    assert main(["new-domain", str(folder)]) == 0
    price = {"amount": 24.5, "currency": "GBP"}
    assert records(folder / "sample.html", folder) == [
        {"name": "Enamel teapot", "price": price, "code": "TP-1042", "colour": "green"}
    ]
    assert load_domain(folder).main.name == "TeaThings"
    assert main(["new-domain", str(folder)]) == 2
    assert main(["new-domain", str(tmp_path / "more"), "--extends", str(folder)]) == 0
    assert list(load_domain(tmp_path / "more").fields) == ["name", "price", "code", "colour", "note"]
