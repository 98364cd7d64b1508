import subprocess
import sys

import pytest
from lxml import html

from extractor.errors import ExtractorError
from extractor.output import saxon_process, transform
from tests.output.samples import COOK, written

pytest.importorskip("saxonche")

NEW_PROCESSOR = """
<xsl:variable name="settings"><configuration xmlns="http://saxon.sf.net/ns/configuration"/></xsl:variable>
<xsl:variable name="inner" as="element()"><o><xsl:attribute name="xsl:version">3.0</xsl:attribute>
  <xsl:element name="xsl:value-of">
    <xsl:attribute name="select">unparsed-text('FOLDER/secret.xml')</xsl:attribute></xsl:element>
</o></xsl:variable>
<xsl:value-of select="transform(map { 'source-node': /, 'stylesheet-text': serialize($inner),
  'vendor-options': map { QName('http://saxon.sf.net/', 'configuration'): $settings/* } })?output"/>"""


@pytest.fixture
def stylesheet(tmp_path):
    (tmp_path / "secret.xml").write_text("<secret>hunter2</secret>")

    def save(body, top="", prolog="", encoding="utf-8"):
        text = f"""{prolog}<xsl:stylesheet version="3.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">{top}
            <xsl:template match="/">{body}</xsl:template></xsl:stylesheet>"""
        (tmp_path / "stylesheet.xsl").write_text(text.replace("FOLDER", tmp_path.as_uri()), encoding)
        return tmp_path / "stylesheet.xsl"

    return save


def test_the_digest_groups_by_company_and_place():
    baker = COOK | {"title": "Baker", "location": "Brno", "salary": COOK["salary"] | {"min": 30000}}
    driver = {"title": "<Driver>", "company": "Auto", "url": "javascript:alert(1)"}
    page = html.fromstring(written([driver, COOK, baker], "xml", stylesheet="digest").decode())
    assert [element.text_content() for element in page.xpath("//h2 | //h3 | //a")] == [
        *("U Lípy 2 · 30,000–42,000 CZK per month", "Brno", "Baker", "Plzeň", "Cook"),
        *("Auto 1", "Place not stated", "<Driver>"),
    ]
    assert set(page.xpath("//@href")) == {COOK["url"]}


def test_a_users_stylesheet_may_be_utf16_and_ask_for_any_encoding(stylesheet):
    path = stylesheet(
        "<xsl:value-of select=\"'č', //company ! upper-case(.)\"/>&end;",
        top='<xsl:output method="text" encoding="windows-1250"/>',
        prolog='<!DOCTYPE s [<!ENTITY end "!">]>',
        encoding="utf-16",
    )
    assert written([COOK], "xml", stylesheet=path).decode() == "č U LÍPY!"


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"body": "<xsl:value-of select=\"unparsed-text('FOLDER/secret.xml')\"/>"}, "prohibited"),
        ({"body": "<xsl:value-of select=\"doc('FOLDER/secret.xml')\"/>"}, "prohibited"),
        ({"body": "<xsl:value-of select=\"collection('FOLDER')\"/>"}, "disallowed"),
        ({"body": '<xsl:result-document href="FOLDER/out.txt">x</xsl:result-document>'}, "disabled"),
        ({"body": "", "top": '<xsl:include href="FOLDER/secret.xml"/>'}, "prohibited"),
        ({"body": "&e;", "prolog": '<!DOCTYPE s [<!ENTITY e SYSTEM "FOLDER/secret.xml">]>'}, "not well-formed"),
        ({"body": NEW_PROCESSOR}, r"transform\(\) is off"),
        ({"body": "<xsl:evaluate xpath=\"'1'\"/>"}, "xsl:evaluate is off"),
        ({"body": "<xsl:nonsense/>"}, "line 2.*Unknown XSLT instruction"),
    ],
)
def test_a_stylesheet_reaches_no_file_and_says_why(stylesheet, tmp_path, parts, message):
    with pytest.raises(ExtractorError, match=message):
        written([COOK], "xml", stylesheet=stylesheet(**parts))
    assert not (tmp_path / "out.txt").exists()


def test_a_stylesheet_reaches_no_server(stylesheet, listener):
    with pytest.raises(ExtractorError, match="prohibited"):
        written([COOK], "xml", stylesheet=stylesheet(f"<xsl:value-of select=\"doc('{listener.url}/x')\"/>"))
    assert listener.connections == 0


@pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits")
def test_the_process_is_confined_even_if_a_stylesheet_replaces_saxons_settings(stylesheet, tmp_path):
    stylesheet(NEW_PROCESSOR)
    (tmp_path / "records.xml").write_text("<extraction/>")
    done = subprocess.run([sys.executable, "-P", saxon_process.__file__], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "") and "Cannot read" in done.stderr


def test_an_endless_stylesheet_is_stopped(stylesheet, monkeypatch):
    monkeypatch.setattr(transform, "SECONDS", 1)
    endless = '<xsl:template name="again"><xsl:call-template name="again"/></xsl:template>'
    with pytest.raises(ExtractorError, match="stopped after 1 s"):
        written([COOK], "xml", stylesheet=stylesheet('<xsl:call-template name="again"/>', top=endless))
