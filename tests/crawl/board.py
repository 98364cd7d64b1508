"""An invented job board that can change from day to day, in two designs."""

import random
import re
import zlib
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from html import escape
from urllib.parse import parse_qs, urlsplit

from tests.crawl.server import Reply

FIRST_DAY = datetime(2026, 3, 2, 7, tzinfo=UTC)
BOT_CHECK = (
    "<html><title>Just a moment...</title><h1>Checking your browser</h1><p>Verify you are human to continue.</p>"
)
MAINTENANCE = (
    "<html><title>Back soon</title><h1>We are doing some work on the site</h1><p>Thanks for your patience.</p>"
)
EXPIRED = "<html><title>Tern Jobs</title><h1>Sorry</h1><p>This job is no longer available.</p>"

_TITLES = [
    *("Staff Nurse", "Delivery Driver", "Pastry Chef", "Software Engineer", "Maths Teacher", "Accountant"),
    *("Electrician", "Warehouse Operative", "Receptionist", "Project Manager", "Data Analyst", "Care Assistant"),
    *("Sales Representative", "Plumber", "Graphic Designer", "Pharmacist", "Welder"),
]
_COMPANIES = [
    *("Harbour Light Ltd", "Oakum Group plc", "Bramble Foods Ltd", "Quill Systems Ltd", "Fennel Care Ltd"),
    *("Marlin Logistics Ltd", "Tinder Box Works Ltd"),
]
_TOWNS = ["Leeds", "Bristol", "Glasgow", "Manchester", "Cardiff", "Norwich", "Sheffield", "Liverpool", "Oxford"]
_DUTIES = [
    *("plan the week with your team", "keep clear records of your work", "train new colleagues"),
    *("report to the site manager", "answer customers' questions", "look after our equipment"),
    *("order supplies in good time", "follow our safety rules", "suggest better ways of working"),
    *("cover for colleagues on leave", "check the quality of each order", "meet suppliers every month"),
]


@dataclass
class Job:
    number: int
    title: str
    company: str
    town: str
    pay: int
    posted: date
    text: str
    is_listed: bool = True

    @classmethod
    def invent(cls, number, today):
        chance = random.Random(number)
        title, company = _TITLES[number % len(_TITLES)], _COMPANIES[number % len(_COMPANIES)]
        duties = "".join(f"<li>You will {duty}.</li>" for duty in chance.sample(_DUTIES, 5))
        text = (
            f"<p>We are looking for a {title.lower()} to join our team of {chance.randint(5, 90)} people. You will "
            f"work closely with experienced colleagues, and we offer {chance.randint(25, 33)} days of holiday.</p>"
            f"<h2>Responsibilities</h2><ul>{duties}</ul><h2>Requirements</h2>"
            "<p>The ideal candidate has good communication skills and is happy to learn. Send us your CV to apply.</p>"
        )
        posted = today - timedelta(days=2 + number % 6)
        return cls(number, title, company, _TOWNS[number % len(_TOWNS)], 24000 + 500 * (number % 40), posted, text)


class Board:
    """Call it with a request, for a Reply."""

    def __init__(self, count=12, first=1001):
        self.now, self.design, self.per_page = FIRST_DAY, "cards", 5
        self.has_validators, self.link_suffix, self.prefix = True, "", "/jobs/"
        self.jobs, self._next = {}, first
        self.add(count)

    def add(self, count=1):
        for number in range(self._next, self._next + count):
            self.jobs[number] = Job.invent(number, self.now.date())
        self._next += count

    def next_day(self, days=1):
        self.now += timedelta(days=days)

    def path(self, number):
        return f"{self.prefix}{number}-{self.jobs[number].title.lower().replace(' ', '-')}"

    def __call__(self, seen):
        html = self.page(seen.path)
        if html is None:
            return Reply("<h1>Not found</h1>", 404)
        if not self.has_validators:
            return Reply(html)
        tag = f'"{zlib.crc32(html.encode())}"'
        return Reply("", 304) if seen.headers.get("if-none-match") == tag else Reply(html, 200, {"ETag": tag})

    def page(self, target):
        parts = urlsplit(target)
        if parts.path == "/":
            return self.framed(
                "Tern Jobs", "<h1>Welcome to Tern</h1><p>We have brought people together since 1998.</p>"
            )
        if parts.path == "/jobs":
            return self.listing(int(parse_qs(parts.query).get("page", ["1"])[0]))
        found = re.match(rf"{re.escape(self.prefix)}(\d+)-", parts.path)
        return self.detail(self.jobs[int(found[1])]) if found and int(found[1]) in self.jobs else None

    def listing(self, number, pager=None):
        listed = [job for job in reversed(self.jobs.values()) if job.is_listed]
        rows = "".join(map(self.row, listed[(number - 1) * self.per_page : number * self.per_page]))
        if pager is None:
            last = -(-len(listed) // self.per_page)
            near = range(max(1, number - 3), min(last, number + 3) + 1)
            pager = "".join(f'<a href="/jobs?page={n}">{n}</a> ' if n != number else f"<b>{n}</b> " for n in near)
            pager += f'<a href="/jobs?page={number + 1}">Next</a>' * (number < last)
        if not rows:
            rows = "<p>No jobs found. Try another search.</p>"
        elif self.design == "cards":
            rows = f'<ul class="results">{rows}</ul>'
        else:
            heads = "".join(f"<th>{name}</th>" for name in ("Location", "Position", "Employer", "Posted"))
            rows = f'<table id="openings"><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody></table>'
        return self.framed("Jobs | Tern Jobs", f'<h1>Latest jobs</h1>{rows}<nav class="pager">{pager}</nav>')

    def row(self, job):
        link = f'<a href="{escape(self.path(job.number) + self.link_suffix)}">{escape(job.title)}</a>'
        if self.design == "cards":
            return (
                f'<li class="card"><h3>{link}</h3><span class="company">{job.company}</span> '
                f'<span class="location">{job.town}</span> <span class="date">{self.age(job)}</span></li>'
            )
        return f"<tr><td>{job.town}</td><td>{link}</td><td>{job.company}</td><td>{self.age(job)}</td></tr>"

    def detail(self, job):
        pay = f"£{job.pay:,} - £{job.pay + 4000:,} per year"
        facts = {"Company": job.company, "Location": job.town, "Salary": pay, "Job type": "Full-time"}
        if self.design == "cards":
            items = "".join(f"<dt>{name}</dt><dd>{value}</dd>" for name, value in facts.items())
            body = f'<h1 class="job-title">{job.title}</h1><dl>{items}</dl><div class="description">{job.text}</div>'
        else:
            labels = ("Employer", "Where", "Pay", "Contract")
            items = "".join(
                f"<p><b>{name}:</b> <i>{value}</i></p>" for name, value in zip(labels, facts.values(), strict=True)
            )
            body = f'<div id="ad"><h2>{job.title}</h2><div id="key">{items}</div><section>{job.text}</section></div>'
        return self.framed(f"{job.title} | Tern Jobs", f'{body}<a class="button" href="/apply">Apply now</a>')

    def age(self, job):
        days = (self.now.date() - job.posted).days
        return f"{days} days ago" if days < 30 else "1 month ago"

    def framed(self, title, body):
        return (
            f'<!DOCTYPE html><html lang="en-GB"><head><meta charset="utf-8"><title>{title}</title></head><body>'
            '<header><nav><a href="/">Home</a> <a href="/jobs">Find jobs</a> <a href="/about">About</a></nav></header>'
            f"<main>{body}</main><footer>© Tern Media</footer></body></html>"
        )
