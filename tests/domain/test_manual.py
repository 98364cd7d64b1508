import re

from extractor.domain.model import Evidence
from extractor.domain.spec import ClassSpec, ModelSpec, Spec
from extractor.resources import EXAMPLES
from tests.domain.helper import records
from tests.manual import first_block, text_of

REFERENCE = text_of("docs/reference/models.md")


def first_model(page, folder):
    (folder / "model.yaml").write_text(first_block(page, "yaml"), encoding="utf-8")
    return folder


def test_the_references_model_reads_its_sentence(tmp_path):
    assert records(
        re.search(r'This reads "(.*?)"', REFERENCE)[1], first_model("docs/reference/models.md", tmp_path)
    ) == [{"vessel": "MV Tern", "port": "Oban", "departure": "09:15", "arrival": "11:40"}]


def test_the_tutorials_first_step_reads_a_plain_page(tmp_path):
    model = first_model("docs/guides/add-a-domain.md", tmp_path)
    page = EXAMPLES / "books" / "pages" / "1.html"
    (record,) = records(page, model)
    assert len(record) == 5 and [record] == records(page, EXAMPLES / "books")


def test_the_reference_names_every_key():
    keys = {key for spec in (ModelSpec, ClassSpec, Spec, Evidence) for key in spec.__struct_encode_fields__}
    assert {name for name in keys if not re.search(rf"`{name}[`:]", REFERENCE)} == set()
