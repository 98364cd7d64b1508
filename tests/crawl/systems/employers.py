"""Invented employers, each with a home page, a careers page and a board on a hiring system.

    web = Web([Employer.invent(number, system) for number, system in enumerate(SYSTEMS)])
    with Proxy(web) as proxy: ...

An employer's `jobs` may be changed between runs.
"""

from dataclasses import dataclass, field
from random import Random
from urllib.parse import urlsplit
from uuid import NAMESPACE_OID, uuid5

from tests.crawl.systems.vendors import ROBOTS, SYSTEMS

_NAMES = "Alder", "Brindle", "Corvane", "Dunmere", "Elstow", "Fenwold", "Garrow", "Hollin", "Isling", "Jessop"
_SYLLABLES = "ba", "co", "da", "fi", "go", "la", "mi", "no", "ra", "vi"
_TRADES = "Pumps", "Foods", "Robotics", "Freight", "Optics", "Textiles", "Energy"
_LEVELS = "", "Senior ", "Junior ", "Lead "
_ROLES = (
    *("Accountant", "Data Analyst", "Electrician", "Sales Manager", "Software Engineer", "Product Designer"),
    *("Warehouse Operative", "Recruiter", "Project Manager", "Payroll Specialist", "Service Technician"),
)
_PLACES = (
    *(("Leeds", "England", "United Kingdom", "GB"), ("Denver", "Colorado", "United States", "US")),
    *(("Hamburg", "Hamburg", "Germany", "DE"), ("Toronto", "Ontario", "Canada", "CA")),
)
_TASKS = (
    "Plan each week's work with the people who depend on it",
    "Keep records that a colleague can take over at any time",
    "Find the causes of late deliveries and put them right",
    "Report to the head of the team on what went well and what did not",
    "Train new colleagues during their first three months",
)

_PHRASES = (
    ("Our team", "The <strong>right person</strong>", "Everyone here", "The group that you join", "Each colleague"),
    ("helps to improve", "takes care of", "plans and reviews", "reports on", "learns about", "is proud of"),
    ("the tools that customers rely on", "our daily operations", "new products", "the quality of our work"),
    ("in close contact with engineering.", "from the first day.", "across several sites.", "with Excel and SQL."),
)


@dataclass
class Job:
    id: int
    title: str
    city: str
    region: str
    country: str
    code: str
    day: str
    intro: str  # HTML
    tasks: str  # HTML list items
    low: int
    high: int

    @property
    def uuid(self):
        return str(uuid5(NAMESPACE_OID, str(self.id)))

    @property
    def slug(self):
        return self.title.lower().replace(" ", "-")

    @property
    def html(self):
        return f"{self.intro}<h3>Responsibilities</h3><ul>{self.tasks}</ul>"


@dataclass
class Employer:
    name: str
    token: str
    system: str
    jobs: list = field(default_factory=list)
    made: int = 0
    number: int = 0
    paragraphs: int = 0  # more, in each posting's introduction

    @classmethod
    def invent(cls, number, system, jobs=4, paragraphs=0):
        ending = "".join(_SYLLABLES[int(digit)] for digit in str(number)[:-1])
        name = f"{_NAMES[number % len(_NAMES)]}{ending} {_TRADES[number % len(_TRADES)]}"
        employer = cls(name, f"{name.lower().replace(' ', '')}{number}", system, number=number, paragraphs=paragraphs)
        for _ in range(jobs):
            employer.hire()
        return employer

    @property
    def home(self):
        return f"https://{self.token}.example/"

    @property
    def vendor(self):
        return SYSTEMS[self.system](self)

    def hire(self):
        self.made += 1
        own_id = 4_000_000 + 20_000 * self.number + self.made
        random = Random(own_id)
        title = _LEVELS[self.made // len(_ROLES) % len(_LEVELS)] + _ROLES[self.made % len(_ROLES)]
        place, low = random.choice(_PLACES), random.randrange(40, 90) * 1000
        intro = (
            f"<p>{self.name} is looking for a {title} to join our team in {place[0]}. You will work with colleagues in "
            f"four countries, and we offer paid holiday &amp; a learning budget. Quote vacancy {own_id}.</p>"
        )
        tasks = "".join(f"<li>{task}</li>" for task in random.sample(_TASKS, 3))
        for _ in range(self.paragraphs):
            intro += f"<p>{' '.join(' '.join(map(random.choice, _PHRASES)) for _ in range(3))}</p>"
        if self.paragraphs:
            intro += "<h3>Requirements</h3><ul><li>3+ years of experience</li><li>A bachelor's degree</li></ul>"
        day = f"2026-03-{1 + self.made % 28:02}"
        self.jobs.append(Job(own_id, title, *place, day, intro, tasks, low, low + 15_000))
        return self.jobs[-1]

    def routes(self):
        vendor = self.vendor
        home = self.page(self.name, f"<h1>{self.name}</h1><p>We make things that last.</p>")
        careers = self.page(f"Careers | {self.name}", f"<h1>Work with us</h1>{vendor.embed()}")
        return {self.home: home, f"{self.home}careers": careers} | vendor.routes()

    def page(self, title, content):
        return (
            f'<!doctype html><html lang="en"><head><title>{title}</title>'
            f'<meta property="og:site_name" content="{self.name}"></head><body>'
            '<nav><a href="/">Home</a> <a href="/about">About us</a> <a href="/careers">Careers</a></nav>'
            f"<main>{content}</main><footer>© 2026 {self.name}</footer></body></html>"
        )


class Web:
    """Answers for all hosts. A route is an address without its query, or one that ends in `*` for all below it."""

    def __init__(self, employers=()):
        self.routes = dict(ROBOTS)
        for employer in employers:
            self.add(employer)

    def add(self, employer):
        self.routes |= employer.routes()

    def __call__(self, asked):
        address = urlsplit(asked.url)._replace(query="").geturl()
        answer = self.routes.get(address)
        while answer is None and address.count("/") > 2:
            address = address.rpartition("/")[0]
            answer = self.routes.get(f"{address}/*")
        return 404 if answer is None else answer(asked) if callable(answer) else answer
