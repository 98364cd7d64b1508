import io
import json
import random
import shutil
from itertools import product
from math import exp
from pathlib import Path

import pytest

from extractor.cli import main
from extractor.domain.loading import load_domain
from extractor.errors import ModelError
from extractor.matching.evidence.trained.crf import Crf, CrfWeights, spans_of
from extractor.training.evaluation import score_domain
from extractor.training.labelled import read_labelled
from tests.domain.helper import records, write_model

pytest.importorskip("pycrfsuite")
Image = pytest.importorskip("PIL.Image")

# It knows a vessel by its label alone.
MODEL = "method: lattice\nclasses: {Call: {fields: {vessel: {labels: vessel}, berth: {labels: berth}}}}"
STORED = Path(__file__).parent / "trained-1"
UNSEEN = "Harbour log. Pilot boarded Zorvath at dawn and took her to quay 7.\n"


def log_entries(count, seed=0):
    rng = random.Random(seed)
    for _ in range(count):
        name = "".join(rng.choices(["ka", "lo", "mir", "su", "ten", "vo"], k=3)).title()
        berth = f"quay {rng.randint(1, 9)}"
        opening = rng.choice(["Harbour log.", "Wind from Norway.", "Calm."])
        text = f"{opening} Pilot boarded {name} at dawn and took her to {berth}.\n"
        spans = [("vessel", name), ("berth", berth)]
        yield {
            "text": text,
            "spans": [{"field": f, "start": (at := text.index(t)), "end": at + len(t)} for f, t in spans],
        }


def write_lines(path, entries):
    path.write_text("".join(json.dumps(entry) + "\n" for entry in entries), encoding="utf-8")
    return str(path)


def test_training_on_spans_finds_what_the_model_did_not(tmp_path, capsys):
    write_model(tmp_path / "base", MODEL)
    domain = write_model(tmp_path / "calls", "extends: ../base")
    labelled = write_lines(tmp_path / "log.jsonl", log_entries(30))
    assert records(UNSEEN, domain) == []
    assert main(["train", labelled, "--domain", str(domain), "-o", str(tmp_path / "trained")]) == 0
    assert capsys.readouterr().out.splitlines()[-1].split() == ["all", "60", *["0.000"] * 3, *["1.000"] * 3]
    shutil.rmtree(tmp_path / "base")
    assert records(UNSEEN, tmp_path / "trained") == [{"vessel": "Zorvath", "berth": "quay 7"}]
    assert {path.suffix for path in (tmp_path / "trained").rglob("*.*")} == {".yaml", ".json"}
    assert main(["train", labelled, "--domain", str(domain), "-o", str(tmp_path / "trained")]) == 2


def test_training_on_pages_with_their_values(tmp_path):
    domain, entries = write_model(tmp_path / "calls", MODEL), []
    for number, entry in enumerate(log_entries(20)):
        (tmp_path / f"{number}.html").write_text(f"<p>{entry['text']}</p>")
        values = {span["field"]: entry["text"][span["start"] : span["end"]] for span in entry["spans"]}
        entries.append({"_source": f"{number}.html"} | values)
    labelled = write_lines(tmp_path / "right.jsonl", entries)
    assert main(["train", labelled, "--domain", str(domain), "-o", str(tmp_path / "trained")]) == 0
    assert records(f"<p>{UNSEEN}</p>", tmp_path / "trained") == [{"vessel": "Zorvath", "berth": "quay 7"}]


def test_training_refits_a_domain_of_layouts(tmp_path, capsys):
    weak = "classes: {Tool: {fields: {name: {}, code: {evidence: {dashed: {regex: '^X-', precision: 0.03}}}}}}"
    domain, entries = write_model(tmp_path / "tools", weak), []
    for number in range(12):
        head = f"<title>Plane {number}</title><link rel=canonical href=https://shop{number}.example/p>"
        (tmp_path / f"{number}.html").write_text(f"{head}<h1>Plane {number}</h1><p>Good value</p><p>X-{number}</p>")
        entries.append({"_source": f"{number}.html", "name": f"Plane {number}", "code": f"X-{number}"})
    labelled = write_lines(tmp_path / "right.jsonl", entries)
    assert main(["train", labelled, "--domain", str(domain), "-o", str(tmp_path / "trained"), "--folds", "3"]) == 0
    before, after = map(float, capsys.readouterr().out.splitlines()[-1].split()[4::3])
    assert before < 0.7 and after == 1


def test_the_first_trained_format_still_opens(tmp_path):
    assert records(UNSEEN, STORED) == [{"vessel": "Zorvath", "berth": "quay 7"}]
    shutil.copytree(STORED, tmp_path / "cut")
    (tmp_path / "cut" / "crf.json").write_bytes((STORED / "crf.json").read_bytes()[:200])
    with pytest.raises(ModelError, match=r"crf\.json: is damaged"):
        records(UNSEEN, tmp_path / "cut")


def test_the_crfs_span_probabilities_agree_with_summing_every_path():
    rng, labels = random.Random(2), ["B-a", "I-a", "O"]
    steps = [[rng.uniform(-2, 2) for _ in labels] for _ in labels]
    weights = {str(token): {label: rng.uniform(-2, 2) for label in range(3)} for token in range(4)}
    tagging = Crf(CrfWeights(1, labels, steps, weights)).tag_features([[str(token)] for token in range(4)])
    mass = {
        path: exp(sum(weights[str(n)][y] + (steps[path[n - 1]][y] if n else 0) for n, y in enumerate(path)))
        for path in product(range(3), repeat=4)
    }
    for span in [(0, 1), (1, 3), (2, 4)]:
        having = [
            m for path, m in mass.items() if path[span[0]] == 0 and ("a", span) in spans_of([labels[y] for y in path])
        ]
        assert tagging.probability("a", span) == pytest.approx(sum(having) / sum(mass.values()))


def picture(rng, is_photo):
    """Noise for a photograph, and a flat colour for a logo."""
    size = (rng.randint(60, 90), rng.randint(60, 90))
    flat = Image.new("RGB", size, tuple(rng.randbytes(3)))
    stream = io.BytesIO()
    (Image.frombytes("RGB", size, rng.randbytes(3 * size[0] * size[1])) if is_photo else flat).save(stream, "PNG")
    return stream.getvalue()


def test_the_classifier_picks_the_photo_where_the_markup_cannot(tmp_path, capsys):
    rng = random.Random(1)
    for name in ("photos", "logos", "page"):
        (tmp_path / name).mkdir()
        for number in range(10):
            (tmp_path / name / f"{number}.png").write_bytes(
                picture(rng, name == "photos" or (name, number) == ("page", 1))
            )
    (tmp_path / "logos" / "notes.txt").write_text("no picture")
    folders = ["--images", str(tmp_path / "photos"), "--other-images", str(tmp_path / "logos")]
    assert main(["train", "--domain", "products", *folders, "-o", str(tmp_path / "trained")]) == 0
    said = capsys.readouterr()
    assert "0.0% wrong" in said.out and "notes.txt: is no picture" in said.err
    page = tmp_path / "page" / "kettle.html"
    markup = "<title>Kettle</title><h1>Kettle</h1><img src=0.png><img src={}>"
    markup += "<p class=price>£20<p>SKU: K-100<button>Buy</button>"
    page.write_text(markup.format("1.png"))
    assert records(page, tmp_path / "trained")[0]["image"] == "1.png"
    page.write_text(markup.format("../photos/1.png"))  # outside the page's folder, so never opened
    assert "image" not in records(page, tmp_path / "trained")[0]


def test_evaluate_counts_right_wrong_and_missed(tmp_path, capsys):
    domain = write_model(tmp_path / "calls", MODEL)
    text = "Calm.\r\nVessel: Tern\r\nBerth: none today\r\nThen came Skua.\r\n"
    spans = [
        {"field": "vessel", "start": float(text.index(name)), "end": text.index(name) + 4} for name in ("Tern", "Skua")
    ]
    labelled = write_lines(tmp_path / "log.jsonl", [{"id": "a", "text": text, "spans": spans}])
    assert main(["evaluate", labelled, "--domain", str(domain), "--mistakes"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["a: berth: wrong 'none today'", "a: vessel: missed 'Skua'"]
    assert lines[-1].split() == ["all", "2", "0.500", "0.500", "0.500"]


def test_a_value_in_the_wrong_record_is_wrong(tmp_path):
    (tmp_path / "a.html").write_text("<ul><li>Susan Albright, Director, 312-555-0141<li>Peter Jones, Accountant</ul>")
    right = [
        {"person": ["Peter Jones"], "phone": ["312 555 0141"]},
        {"person": ["S. Albright", "Susan Albright"], "phone": []},
    ]
    (tmp_path / "gold.json").write_text(
        json.dumps({"pages": {"a.html": [right[1] | {"role": ["Director"]}, right[0] | {"role": ["Accountant"]}]}})
    )
    domain = load_domain("contacts")
    scores = score_domain(read_labelled([tmp_path], domain), domain).by_field
    assert (scores["person"].f1, scores["phone"].wrong, scores["phone"].missed) == (1, 1, 1)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", "log.jsonl, line 1: "),
        ('{"text": "a"}', "needs 'text' and 'spans'"),
        ('{"text": "a", "spans": [{"field": "speaker", "start": 0, "end": 9}]}', "holds none of the text"),
        ('{"text": "a", "spans": [{"field": "host", "start": 0, "end": 1}]}', "labels 'host'"),
        ('{"_source": "gone.html"}', "gone.html"),
        ("", "holds no labels"),
    ],
)
def test_bad_labels_get_one_line(tmp_path, capsys, line, message):
    (tmp_path / "log.jsonl").write_text(line)
    assert main(["evaluate", str(tmp_path / "log.jsonl"), "--domain", "seminars"]) == 1
    assert message in capsys.readouterr().err
