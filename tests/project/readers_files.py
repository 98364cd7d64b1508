"""The files that the manual's examples name and only its reader would have, for each page that needs some."""

import gzip
import json
import random
import shutil
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText

import pytest

from tests.bulk.sites import DETAILS, RULES


def for_inputs(folder):
    from tests.pages.test_sources import response

    (folder / "pages").mkdir()
    shutil.copy(DETAILS[0], folder / "pages/1.html")
    shutil.copy(RULES, folder / "site.yaml")
    saved = MIMEMultipart("related")
    saved.attach(MIMEText(DETAILS[1].read_text(encoding="utf-8"), "html", "utf-8"))
    (folder / "saved.mhtml").write_bytes(saved.as_bytes())
    archived = response("https://larkfield.example/7", DETAILS[2].read_bytes())
    (folder / "crawl.warc.gz").write_bytes(gzip.compress(archived))


def for_speed(folder):
    pytest.importorskip("pyarrow")
    for_inputs(folder)
    (folder / "rules").mkdir()
    shutil.copy(RULES, folder / "rules")


def for_training(folder):
    from tests.training.test_training import picture

    chance = random.Random(0)
    with (folder / "talks.jsonl").open("w") as talks:
        for number in range(15):
            speaker = f"{chance.choice(['Ann', 'Omar', 'Jana'])} {chance.choice(['Lee', 'Novak', 'Price'])}"
            text = f"Speaker: {speaker}\nPlace: Hall {number}\n\nA talk on tides.\n"
            span = {"field": "speaker", "start": 9, "end": 9 + len(speaker)}
            print(json.dumps({"text": text, "spans": [span]}), file=talks)
    (folder / "notices").mkdir()
    (folder / "notices/1.txt").write_text(text)
    for name in ("photos", "logos", "banners"):
        (folder / name).mkdir()
        for number in range(6):
            (folder / name / f"{number}.png").write_bytes(picture(chance, name == "photos"))


READERS_FILES = {"docs/inputs.md": for_inputs, "docs/speed.md": for_speed, "docs/training.md": for_training}
