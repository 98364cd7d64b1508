import io
import random

import networkx
import pytest
import rdflib
from lxml import etree
from rdflib.compare import isomorphic

from extractor.domain.loading import load_domain
from extractor.net.collection import Collection
from extractor.net.knowledge import semantic_net
from extractor.pages.dom import parse
from extractor.resources import XSLT
from tests.domain.helper import write_model
from tests.manual import first_block
from tests.net.samples import HEAT_PUMPS, RECORDS, net_of, page, triples, written

SCHEMA = etree.RelaxNG(file=str(XSLT / "net.rng"))


@pytest.fixture(scope="module")
def net():
    return net_of(f'<h1>Čaj "na" \\ 茶</h1><p>{HEAT_PUMPS} <a href="/x y">more</a></p>', records=RECORDS)


def check(net):
    SCHEMA.assertValid(etree.fromstring(written(net, "xml")))
    ids = net.xpath("node/@id")
    assert len(ids) == len(set(ids))
    assert set(net.xpath("edge/@from | edge/@to | //@node | //@page | text/@about")) <= set(ids)


def test_the_xml_fits_its_schema(net):
    check(net)
    assert not SCHEMA.validate(etree.fromstring(written(net, "xml").replace(b'weight="100"', b'weight="101"')))


def test_records_share_their_things(net):
    assert triples(net) >= {
        ("Data Engineer", "offeredBy", "Quillon Ltd"),
        ("Analyst", "offeredBy", "Quillon Ltd"),
        ("Game Developer", "locatedIn", "Brno"),
        ("Game Developer", "requires", "C++"),
        ("Game Developer", "requires", "C#"),
        ("Analyst", "IsA", "JobPosting"),
        ("JobPosting", "IsA", "Intangible"),
        ("Company", "IsA", "Organization"),
        ("Data Engineer", "Mentions", "data pipelines"),
    }
    assert net.xpath("node[@label='Python']/@group") == ["thing"]
    assert net.xpath("edge[@from='skills.excel'][@to='skills.sql'][@relation='GoesWith']/@weight") == ["100"]
    assert net.xpath("edge[@from='skills.sql'][@to='skills.excel'][@relation='GoesWith']/@weight") == ["50"]


def test_a_record_on_two_pages_is_one_node_that_leads_back_to_both():
    listing = page("<ul><li><b>Cook</b> <i>Inn</i></li><li><b>Cook</b> <i>Inn</i></li></ul>", "list.html")
    detail = page("<nav><b>Cook</b></nav><h1>Cook</h1>", "2.html")
    collection = Collection(load_domain("jobs"))
    collection.add_page(listing, [{"title": "Cook", "company": "Inn", "url": f"{number}.html"} for number in (1, 2)])
    collection.add_page(detail, [{"title": "Cook"}])
    net = semantic_net(collection)
    assert [node.xpath("origin/@xpath") for node in net.xpath("node[@group='record']")] == [
        ["/html/body/ul/li[1]/b"],
        ["/html/body/ul/li[2]/b", "/html/body/h1"],
    ]
    assert net.xpath("node[@label='Inn']/origin/@xpath") == ["/html/body/ul/li[1]/i", "/html/body/ul/li[2]/i"]


def test_turtle_and_json_ld_hold_the_same_statements():
    net = net_of('<h1>Čaj "na" \\ 茶</h1>', records=RECORDS[:1])
    turtle, json_ld = (
        rdflib.Graph().parse(data=written(net, a), format=b) for a, b in [("turtle", "turtle"), ("jsonld", "json-ld")]
    )
    assert isomorphic(turtle, json_ld)
    assert rdflib.Literal('Čaj "na" \\ 茶') in set(turtle.objects())


def test_sparql(net):
    graph = rdflib.Graph().parse(data=written(net, "turtle"), format="turtle")
    query = first_block("docs/reference/net.md", "sparql")
    assert [tuple(map(str, row)) for row in graph.query(query)] == [
        ("Quillon Ltd", "Brno", "Data Engineer"),
        ("Quillon Ltd", "Plzeň", "Analyst"),
    ]
    pay = "ASK { [] schema:baseSalary/schema:maxValue ?most FILTER (?most > 36000) }"
    assert graph.query(pay, initNs={"schema": "https://schema.org/"}).askAnswer


def test_graphml(net):
    graph = networkx.read_graphml(io.BytesIO(written(net, "graphml")), force_multigraph=True)
    assert (len(graph), graph.number_of_edges()) == (len(net.findall("node")), len(net.findall("edge")))
    (heading,) = (data for _, data in graph.nodes(data=True) if data["type"] == "heading")
    assert (heading["page"], heading["xpath"], heading["level"]) == ("page.html", "/html/body/h1", "1")
    assert graph["skills.excel"]["skills.sql"][0] == {"relation": "GoesWith", "weight": 100}


def test_any_markup_gives_a_sound_net():
    chooser = random.Random(2)
    tags = "h1,h3,p,div,ul,li,dl,dt,dd,table,tr,td,th,nav,footer,form,a,b,img,iframe,pre,x:y,title,meta,base"
    attributes = ";;href=#a;id=a;href=x;src=//[;alt=Owl;rowspan=0;colspan=3;name=keywords content=,a"
    texts = ["", "Owl: barn", "old mill", "数据", "&#1;\x0b", "]]>&lt;", "½ ² _", "\U0001f989 ª"]
    parts = [["<", "<", "</"], tags.split(","), " ", attributes.split(";"), ">", texts]
    for _ in range(60):
        html = page("".join(chooser.choice(part) for _ in range(40) for part in parts))
        check(net := net_of(html))
        assert all(len(parse(html).xpath(path)) == 1 for path in set(net.xpath("//@xpath")))
        graph = rdflib.Graph().parse(data=written(net, "turtle"), format="turtle")
        assert set(map(str, graph.objects(None, rdflib.SDO.name))) == set(net.xpath("node[not(@schema)]/@label"))


def test_a_page_nested_as_deep_as_is_allowed():
    check(net := net_of("<div>mill <ul><li>wheel" * 165))
    assert net.xpath("count(text/passage)") == 330


def test_an_empty_collection_gives_an_empty_net():
    check(net_of())
    check(net_of("<p></p>"))


def test_rdf_invents_no_term_of_schema_org(tmp_path):
    collection = Collection(
        load_domain(write_model(tmp_path, "extends: products\nclasses: {Teapot: {extends: Product}}"))
    )
    collection.add_records(
        [{"_source": "1.html", "_class": "Teapot", "name": "Brown Betty", "availability": "InStock"}]
    )
    graph = rdflib.Graph().parse(data=written(semantic_net(collection), "turtle"), format="turtle")
    (teapot,) = graph.subjects(rdflib.RDF.type, rdflib.SDO.Product)
    assert str(graph.value(teapot, rdflib.URIRef("urn:extractor:net:availability"))) == "InStock"
    assert all(term in rdflib.SDO for term in graph.predicates() if term.startswith("https://schema.org/"))
