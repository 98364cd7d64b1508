import gzip
import shutil
from email.mime.multipart import MIMEMultipart
from email.mime.text import MIMEText

from tests.bulk.sites import DETAILS, RULES
from tests.pages.test_sources import response


def prepare(reader):
    folder = reader.folder
    for name in ("pages", "damaged"):
        (folder / name).mkdir()
        shutil.copy(DETAILS[0], folder / name / "1.html")
    shutil.copy(RULES, folder / "site.yaml")
    saved = MIMEMultipart("related")
    saved.attach(MIMEText(DETAILS[1].read_text(encoding="utf-8"), "html", "utf-8"))
    (folder / "saved.mhtml").write_bytes(saved.as_bytes())
    archive = gzip.compress(response("https://larkfield.example/7", DETAILS[2].read_bytes()))
    (folder / "crawl.warc.gz").write_bytes(archive)
    for name, content in {"2.html": b"", "3.html": b"\x89PNG\r\n", "crawl.warc.gz": archive[:-99]}.items():
        (folder / "damaged" / name).write_bytes(content)
