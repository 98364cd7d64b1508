import json

from tests.crawl.systems.employers import Employer


def prepare(reader):
    (reader.folder / "saved.json").write_text(json.dumps({"jobs": Employer.invent(0, "greenhouse").vendor.rows()}))
