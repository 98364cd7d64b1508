from tests.manual import first_block
from tests.net.samples import net_of, triples


def test_the_python_example():
    exec(first_block("docs/reference/text-analysis.md", "python"), names := {})
    assert "heat pump" in dict(names["ranking"].concepts(0, 3))


def test_the_prototype_example(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(first_block("docs/reference/net.md", "yaml"))
    assert ("Figure: Untitled", "PartOf", "page.html") in triples(net_of("<figure></figure>", prototypes=[path]))
