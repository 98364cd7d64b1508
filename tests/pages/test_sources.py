import gzip
import io
import os
import random
import sys
import tarfile
import zipfile
import zlib
from datetime import UTC, datetime

import brotli
import pytest
from warcio import StatusAndHeaders, WARCWriter

from extractor.errors import PageError
from extractor.pages.http_bodies import zstd
from extractor.pages.sources import read_pages

FILES = {
    "2.html": b"<p>two",
    "10.HTM": b"<p>ten",
    "saved.html": b"<p>saved",
    "saved_files/frame.html": b"<p>advert",
    "site/html_files/é ü.html.gz": gzip.compress(b"<p>accents"),
    "site/job?id=3": b"<!doctype html><p>mirrored",
    "site/style.css": b"p {}",
    "site/logo.png": b"\x89PNG",
    "site/._4.html": b"\0\x05",
    "__MACOSX/5.html": b"\0\x05",
}
WANTED = ["<p>two", "<p>ten", "<p>saved", "<p>accents", "<!doctype html><p>mirrored"]


def outcomes(*inputs):
    return [item.cause if isinstance(item, PageError) else item.content.decode() for item in read_pages(inputs)]


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def tarred(files, compression=""):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode=f"w:{compression}") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(f"./{name}")
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return stream.getvalue()


def response(url, body, headers="Content-Type: text/html", status="200 OK", kind="response"):
    block = f"HTTP/1.1 {status}\r\n{headers}\r\n\r\n".encode() + body
    head = (
        f"WARC/1.1\r\nWARC-Type: {kind}\r\nWARC-Target-URI: {url}\r\nWARC-Date: 2026-03-05T10:00:00Z\r\n"
        f"Content-Type: application/http; msgtype=response\r\nContent-Length: {len(block)}\r\n\r\n"
    )
    return head.encode() + block + b"\r\n\r\n"


def saved(folder, name, data):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    return folder / name


def test_a_folder_gives_its_pages_in_natural_order_without_clutter(tmp_path):
    for name, data in FILES.items():
        saved(tmp_path, name, data)
    (tmp_path / "site" / "up").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe.html")
    assert outcomes(tmp_path) == WANTED


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.ZIP", zipped(FILES)),
        ("a.tar", tarred(FILES)),
        ("a.tgz", tarred(FILES, "gz")),
        ("a.tar.xz", tarred(FILES, "xz")),
    ],
    ids=range(4),
)
def test_an_archive_reads_like_the_folder_also_from_a_pipe(tmp_path, monkeypatch, name, data):
    path = saved(tmp_path, name, data)
    assert outcomes(path) == WANTED
    assert next(read_pages([path])).source == f"{path}/2.html"
    reading, writing = os.pipe()
    os.write(writing, data)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        monkeypatch.setattr(sys, "stdin", pipe)
        assert outcomes("-") == WANTED


def test_bad_inputs_are_named_and_the_good_are_still_read(tmp_path):
    (tmp_path / "nothing").mkdir()
    inputs = [
        tmp_path / "gone.html",
        tmp_path / "nothing",
        saved(tmp_path, "mixed/offer.pdf", b"%PDF-1.4").parent,
        saved(tmp_path, "cut.zip", zipped(FILES)[:-40]),
        saved(tmp_path, "fake.warc", b"<p>"),
        saved(tmp_path, "twice.zip", zipped({"inner.zip": zipped(FILES)})),
        saved(tmp_path, "good.html", b"<p>good"),
    ]
    assert outcomes(*inputs) == [
        "No such file or directory",
        "holds no pages",
        "is a PDF, not a page",
        "is a zip archive that is damaged or was cut short",
        "is no WARC, zip or tar archive",
        "is an archive inside an archive",
        "<p>good",
    ]


def test_a_file_name_in_another_encoding_is_still_printable(tmp_path):
    saved(tmp_path, os.fsdecode(b"caf\xe9.html"), b"<p>ok")
    assert next(read_pages([tmp_path])).source.endswith("caf\\xe9.html")


def test_warc_pages_keep_their_address_date_and_charset(tmp_path):
    packed = gzip.compress(b"<p>chunked")
    records = [
        response("<https://jobs.example/1>", "<p>Повар".encode("cp1251"), "content-type: TEXT/HTML; charset=cp1251"),
        response("https://jobs.example/logo", b"\x89PNG", "Content-Type: image/png"),
        response("https://jobs.example/old", b"<p>moved", status="301 Moved"),
        response("https://jobs.example/robots.txt", b"Allow: /", "Content-Type: text/plain"),
        response("https://jobs.example/1", b"", kind="revisit"),
        response(
            "https://jobs.example/2",
            b"%x\r\n%s\r\n0\r\n\r\n" % (len(packed), packed),
            "Content-Type: text/html\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked",
        ),
        response("https://jobs.example/3", brotli.compress(b"<p>brotli"), "Content-Encoding: br"),
        response("https://jobs.example/4", zlib.compress(b"<p>deflate"), "Content-Encoding: deflate"),
    ]
    for name, data in [
        ("a.warc", b"".join(records)),
        ("each.warc.gz", b"".join(map(gzip.compress, records))),
        ("whole.warc.gz", gzip.compress(b"".join(records))),
        ("a.wacz", zipped({"archive/data.warc.gz": gzip.compress(b"".join(records))})),
    ]:
        path = saved(tmp_path, name, data)
        assert outcomes(path) == ["<p>Повар", "<p>chunked", "<p>brotli", "<p>deflate"]
        first = next(read_pages([path], url="https://other.example/"))
        assert (first.url, first.fetched_at) == ("https://jobs.example/1", datetime(2026, 3, 5, 10, tzinfo=UTC))


def test_what_http_allows_in_a_warc_response(tmp_path):
    url, page = "https://jobs.example/1", b"<p>" + random.Random(0).randbytes(400).hex().encode()
    in_part = "was archived only in part"
    cases = [
        (response(url, b"HTTP/1.1 200 OK\r\n\r\n<p>hinted", "Link: </a.css>", "103 Early Hints"), ["<p>hinted"]),
        (response(url.upper(), b"<p>upper"), ["<p>upper"]),
        (response(url, b"<p>folded", "Content-Type:\r\n text/html" + "\r\n ;" * 200_000), ["<p>folded"]),
        (response(url, b"\x89PNG\r\n", "Server: untyped"), []),
        (response(url, zstd.compress(page), "Content-Encoding: zstd"), [page.decode()]),
        (response(url, b"9\r\n<p>half", "Transfer-Encoding: chunked"), [in_part]),
        (response(url, zstd.compress(page)[:-50], "Content-Encoding: zstd"), [in_part]),
        (response(url, zlib.compress(page)[:-50], "Content-Encoding: deflate"), [in_part]),
        (response(url, brotli.compress(page)[:-50], "Content-Encoding: br"), [in_part]),
        (response(url, page, "Content-Encoding: br"), [page.decode()]),
    ]
    for record, wanted in cases:
        assert outcomes(saved(tmp_path, "a.warc", record + response(url, b"<p>next"))) == [*wanted, "<p>next"]


def test_a_warc_written_by_warcio(tmp_path):
    with (tmp_path / "a.warc.gz").open("wb") as file:
        writer = WARCWriter(file)
        writer.write_record(writer.create_warcinfo_record("a.warc.gz", {"software": "test"}))
        for kind, details in [
            ("response", {"http_headers": StatusAndHeaders("200 OK", [("Content-Type", "text/html")], "HTTP/1.1")}),
            ("resource", {"warc_content_type": "text/html"}),
        ]:
            body = io.BytesIO(f"<p>{kind}".encode())
            writer.write_record(writer.create_warc_record("https://jobs.example/", kind, body, 11, **details))
    assert outcomes(tmp_path / "a.warc.gz") == ["<p>response", "<p>resource"]


PAGES = {f"{n}.html": f"<p>{random.Random(n).randbytes(400).hex()}".encode() for n in range(6)}
WARC = b"".join(response(f"https://jobs.example/{name}", page) for name, page in PAGES.items())
ARCHIVES = {"a.tar": tarred(PAGES), "a.tar.gz": tarred(PAGES, "gz"), "a.warc": WARC, "a.warc.gz": gzip.compress(WARC)}


@pytest.mark.parametrize("name", ARCHIVES)
def test_a_cut_archive_gives_its_whole_pages_and_then_says_so(tmp_path, name):
    data, texts = ARCHIVES[name], [page.decode() for page in PAGES.values()]
    end = len(data.rstrip(b"\0")) - 60
    for size in [*range(700, end, 97), 1536, end]:
        if name == "a.warc" and data[size - 4 : size + 9].count(b"\r\n\r\nWARC/"):
            continue  # cut between two records, it is a sound shorter file
        *pages, last = outcomes(saved(tmp_path, name, data[:size]))
        assert pages == texts[: len(pages)]
        assert "cut short" in last or "damaged" in last
    assert len(pages) >= 5


def test_damaged_archives_never_raise(tmp_path):
    chance = random.Random(2)
    for name, data in (ARCHIVES | {"a.zip": zipped(dict.fromkeys(PAGES, b"<p>x"))}).items():
        for _ in range(300):
            damaged = bytearray(data)
            for _ in range(3):
                damaged[chance.randrange(min(len(data), 1500))] = chance.randrange(256)
            assert outcomes(saved(tmp_path, name, damaged))


def test_bombs_are_refused(tmp_path):
    member = tarfile.TarInfo("huge.html")
    member.size = 2**32
    bomb = gzip.compress(member.tobuf()) + gzip.compress(bytes(2**24)) * 256
    assert outcomes(saved(tmp_path, "a.tgz", bomb)) == [
        "is larger than 32 MB, the limit for one page",
        "unpacks to more than 1,000 times its size, the limit for an archive",
    ]
    big = zipped({"big.html": bytes(2**25 + 1), "good.html": b"<p>good"})
    assert outcomes(saved(tmp_path, "a.zip", big)) == ["is larger than 32 MB, the limit for one page", "<p>good"]


def test_a_zip_member_with_no_name_costs_nothing(tmp_path):
    data = zipped({"Z.html": b"<p>nameless", "b.html": b"<p>named"}).replace(b"Z.html", b"\0.html")
    assert outcomes(saved(tmp_path, "a.zip", data)) == ["<p>named"]
