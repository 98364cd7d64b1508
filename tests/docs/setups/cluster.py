import gzip

from tests.bulk.sites import DETAILS
from tests.pages.test_sources import response


def prepare(reader):
    responses = (response(f"https://larkfield.example/jobs/{page.name}", page.read_bytes()) for page in DETAILS[:3])
    (reader.folder / "crawl.warc.gz").write_bytes(b"".join(map(gzip.compress, responses)))
