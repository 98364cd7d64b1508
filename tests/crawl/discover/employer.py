"""One invented employer's own site, behind a proxy that answers for every host."""

from datetime import timedelta

from extractor.crawl.options import Options
from extractor.crawl.run import crawl
from extractor.store.store import Store
from tests.crawl.board import FIRST_DAY, Job
from tests.crawl.systems.employers import Employer, Web

NAME, HOME = "Tern Boats", "http://tern.example/"
MENU = '<a href="/">Home</a> <a href="/boats">Our boats</a> <a href="/careers">Careers</a>'


def page(title, content, menu=MENU, footer=""):
    return (
        f'<!doctype html><html lang="en-GB"><head><title>{title} | {NAME}</title></head><body><header><nav>{menu}</nav>'
        f"</header><main>{content}</main><footer>© 2026 {NAME} Ltd. {footer}</footer></body></html>"
    )


def pdf_of(lines):
    """Each line is a text and its type size."""
    text, height = "", 800
    for words, size in lines:
        height -= 1.25 * size if size < 12 else 2.2 * size
        words = words.replace("(", r"\(").replace(")", r"\)")
        text += f"BT /F1 {size} Tf 50 {height} Td ({words}) Tj ET\n"
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F1 {font}>>>>>>",
        f"<</Length {len(text)}>>\nstream\n{text}endstream",
    ]
    file, places = "%PDF-1.4\n", ""
    for number, content in enumerate(objects, 1):
        places += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{content}\nendobj\n"
    file += f"xref\n0 5\n0000000000 65535 f \n{places}trailer\n<</Size 5/Root 1 0 R>>\nstartxref\n{len(file)}\n%%EOF\n"
    return file.encode("cp1252")


class Tern:
    """`routes` maps an address without its query to an answer, or to a function of the request."""

    def __init__(self, path):
        self.web, self.path, self.now, self.proxy = Web(), path, FIRST_DAY, None
        self.routes, self.jobs = self.web.routes, []
        self.home()
        self.hire(4)

    def hire(self, count):
        first = 1001 + len(self.jobs)
        self.jobs += [Job.invent(number, FIRST_DAY.date()) for number in range(first, first + count)]

    def home(self, content="", **parts):
        self.routes[HOME] = page("Home", f"<h1>Boats that last</h1><p>Built by hand since 1998.</p>{content}", **parts)

    def careers(self, content, at=f"{HOME}careers", **parts):
        self.routes[at] = lambda asked: page(
            "Careers", f"<h1>Work with us</h1>{content() if callable(content) else content}", **parts
        )

    def posting(self, job):
        facts = f"<dl><dt>Location</dt><dd>{job.town}</dd><dt>Job type</dt><dd>Full-time</dd></dl>"
        return f'<h1>{job.title}</h1>{facts}<div class="text">{job.text}</div><a href="/apply">Apply now</a>'

    def link(self, job, origin=HOME):
        """Also puts its page up."""
        url = f"{origin}vacancy/{job.number}-{job.title.lower().replace(' ', '-')}"
        self.routes.setdefault(url, lambda asked: page(job.title, self.posting(job)) if job in self.jobs else 404)
        return url

    def rows(self, jobs=None, origin=HOME):
        rows = "".join(
            f'<li class="job"><h3><a href="{self.link(job, origin)}">{job.title}</a></h3>'
            f'<span class="location">{job.town}</span> <span class="type">Full-time</span></li>'
            for job in (self.jobs if jobs is None else jobs)
        )
        return f'<h2>Open positions</h2><ul class="jobs">{rows}</ul>'

    def board(self, system, token="ternboats", jobs=4, number=0):
        """The vendor's side of a board on a hiring system."""
        owner = Employer(NAME, token, system, number=number)
        for _ in range(jobs):
            owner.hire()
        self.routes |= owner.vendor.routes()
        return owner.vendor

    def crawl(self, url=HOME, days_later=1, **options):
        self.proxy.log.clear()
        self.now += timedelta(days=days_later)
        options = Options(delay=0, retries=0, proxy=self.proxy.url, **options)
        return crawl(url, self.path, options, clock=lambda: self.now)

    def records(self):
        with Store.open(self.path) as store:
            return list(store.records())

    def hosts(self):
        return {asked.host for asked in self.proxy.log}

    def assert_whole(self, outcome, jobs=None):
        records = self.records()
        assert outcome.exit_code == 0, outcome.messages
        assert sorted(record["title"] for record in records) == sorted(job.title for job in jobs or self.jobs)
        assert all("looking for" in record.get("description", "") for record in records), outcome.messages
        assert all(record.get("company", "").startswith(NAME) for record in records), records[0]
