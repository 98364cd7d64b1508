import json
import random

from tests.training.test_training import picture


def prepare(reader):
    folder, chance = reader.folder, random.Random(0)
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
