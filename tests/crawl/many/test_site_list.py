import pytest

from extractor.crawl.many.site_list import SiteListError, is_file, sites_from

FIR, ELM = "https://fir.example/jobs?in=Leeds,York", "elm.example"
NAMED, BARE = [(FIR, "Fir, Sons & Co"), (ELM, "Émile.com")], [(FIR, None), (ELM, None)]


def read(tmp_path, name, text, encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return [(site.url, site.name) for site in sites_from(name, folder=tmp_path)]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.txt", f"{FIR}\n{ELM}", BARE),
        ("a.txt", f"{FIR}\n", BARE[:1]),
        ("a", f"My employers\r\n\r\n# old.example\r\n  {FIR}  # see other.example\r\n- <{ELM}> (ask first)\r\n", BARE),
        ("a.csv", f'url\n"{FIR}"\n{ELM}\n', BARE),
        ("a.csv", f'name,url\n"Fir, Sons & Co","{FIR}"\nÉmile.com,{ELM}\n', NAMED),
        (
            "a.csv",
            f"sep=;\nEmployers;;\n;;\nURL;Notes;Company_Name\n{FIR};big;Fir, Sons & Co\n;;\n{ELM};;Émile.com",
            NAMED,
        ),
        ("a.txt", f"Firma\tWeb\nFir, Sons & Co\t{FIR}\nÉmile.com\t{ELM}\n", NAMED),
        ("a.csv", f'"Fir, Sons & Co","{FIR}"\nElm,{ELM}\n', [NAMED[0], (ELM, "Elm")]),
        ("a.csv", f"Contact name;Address\nAnn;{FIR}\nBob;{ELM}\n", BARE),
        ("a.csv", f"Name;Employer;Site\nAnn;Fir, Sons & Co;{FIR}\nBob;Émile.com;{ELM}\n", NAMED),
        ("a.csv", f"Website;Mail;Careers page\nfir.example;a@fir.example;{FIR}\n{ELM};b@elm.example;\n", BARE),
        ("a.csv", f"name;url\nOak;n/a\n-;{ELM}\n", [("", "Oak"), (ELM, None)]),
    ],
)
def test_lists_as_people_keep_them(tmp_path, name, text, expected):
    assert read(tmp_path, name, text) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_encodings(tmp_path, encoding):
    assert read(tmp_path, "a.csv", f"Name;URL\r\nÉmile;{ELM}\r\n", encoding) == [(ELM, "Émile")]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [("a.txt", "", "holds no web address"), ("a.csv", "name,town\nFir,Leeds", "holds no"), ("a.xlsx", "PK", "as CSV")],
)
def test_a_file_that_will_not_do(tmp_path, name, text, message):
    with pytest.raises(SiteListError, match=message):
        read(tmp_path, name, text)


def test_a_missing_file_is_not_taken_for_a_host(tmp_path):
    (tmp_path / "fir.example").mkdir()  # as wget leaves it
    names = ["employers.csv", "lists/a.txt", "fir.example", "fir.example/sitemap.txt", "https://fir.example/a.csv"]
    assert [is_file(name, tmp_path) for name in names] == [True, True, False, False, False]
