import re
import runpy

import pytest

from extractor.domain.features import feature_names, registry
from extractor.domain.loading import built_in_domains, load_domain
from extractor.errors import ModelError
from extractor.resources import KNOWLEDGE_BASE
from tests.manual import text_of

ROOT = KNOWLEDGE_BASE.parent


def model_with(folder, test):
    fields = f"{{name: {{evidence: {{some: {{{test}, precision: 0.1}}}}}}}}"
    (folder / "model.yaml").write_text(f"version: 1\nclasses:\n  Thing:\n    fields: {fields}\n")
    return load_domain(folder)


def test_the_reference_is_current():
    text = text_of("docs/reference/models.md")
    assert "| `before_link` |" in text
    assert runpy.run_path(str(ROOT / "tools" / "generate_reference.py"))["updated"](text) == text


@pytest.mark.parametrize("name", built_in_domains())
def test_built_in_models_name_only_registered_features(name):
    classes = load_domain(name).classes.values()
    hypotheses = [each for kind in classes for each in (*kind.fields.values(), *kind.layouts.values())]
    tests = {test for each in hypotheses for evidence in each.evidence.values() for test in evidence.tests}
    assert [(k, a) for k, a in tests if k in ("fact", "degree") and a[0] not in feature_names(k)] == []


def test_the_matcher_observes_every_registered_feature():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "extractor" / "matching").rglob("*.py"))
    names = {name for groups in registry().values() for group in groups.values() for name in group}
    composed = re.compile(r"^holds_|^has_|_doubt$")
    assert {name for name in names if f'"{name}"' not in source and not composed.search(name)} == set()


@pytest.mark.parametrize("test", ["degree: lone", "fact: before_link", "fact: has_expires", "degree: footer"])
def test_a_model_may_name_a_feature_that_no_built_in_one_uses(tmp_path, test):
    assert "some" in model_with(tmp_path, test).fields["name"].evidence


def test_a_misspelt_feature_is_named(tmp_path):
    with pytest.raises(ModelError, match="did you mean 'before_link'"):
        model_with(tmp_path, "fact: befor_link")
