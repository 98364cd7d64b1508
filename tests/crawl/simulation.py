"""A month of a board with a known truth, which adds, edits, reorders and drops postings, and goes wrong."""

import random
import re
from collections import Counter
from dataclasses import replace

from extractor.store.store import Store
from tests.crawl.board import BOT_CHECK, EXPIRED, MAINTENANCE, Board, Job
from tests.crawl.scenario import Scenario
from tests.crawl.server import Reply, redirect

SOFT_404 = "<html><title>Tern Jobs</title><h1>Sorry, page not found</h1><p>Please try again later.</p>"
_PAY_STEP = 200  # between postings, so that a stored pay tells whose it is, whatever else was edited
_DROPS = ("404", "410", "expired", "notice", "listed notice", "soft 404", "to the list", "to another", "lag", "reuse")
_FAULTS = (
    *("list down", "list gone", "bot check", "maintenance", "second page down", "cut short", "empty search"),
    *("stated cap", "silent cap", "unstable order", "page down", "error pages", "banner"),
)


class Month:
    """`mistakes` gathers what the store got wrong. A healthy day is one on which no fault was put in."""

    def __init__(self, serve, path, seed):
        self.chance, self.board = random.Random(seed), Board(0)
        self.site = Scenario(serve, path, self.board)
        self.site.server.default = self._answer
        self.mistakes, self.events = [], Counter()
        self._serials = iter(range(1, 10_000))
        self._titles = {}  # of each posting, by its serial number: all that it has had
        self._ended, self._lagging = {}, []  # what answers for each link's number; the numbers still listed
        self._healthy_since_removal, self._seen, self._serial_of = {}, set(), {}
        self._fault, self._victim, self._cap_days, self._day = None, None, 0, 0
        for _ in range(12):
            self._add()

    def run(self, days=30):
        redesign = self.chance.randrange(3, days)
        for self._day in range(days):
            if self._day:
                self.board.next_day()
                self._change()
                self._choose_fault()
            if self._day == redesign:
                self.board.design = "table"
            self._check(self.site.crawl())
        return self

    def _add(self, number=None):
        serial = next(self._serials)
        job = replace(Job.invent(1000 + serial, self.board.now.date()), pay=20_000 + _PAY_STEP * serial)
        job.number = number or job.number
        self.board.jobs[job.number], self._titles[serial] = job, {job.title}

    def _live(self):
        return [job for number, job in self.board.jobs.items() if number not in self._ended]

    def _change(self):
        chance, board = self.chance, self.board
        while self._lagging:
            del board.jobs[self._lagging.pop()]
        for _ in range(chance.choice([0, 1, 1, 2])):
            self._add()
        edited, dropped, other = chance.sample(self._live(), 3)
        if _serial(edited.pay) in self._seen:
            self._edit(edited, chance.choice(["pay", "title", "town", "text"]))
        if len(self._live()) > 8 and chance.random() < 0.8:
            self._drop(dropped, other, chance.choice(_DROPS))
        if chance.random() < 0.3:
            self._shuffle()
        board.link_suffix = chance.choice(["", "", f"?utm_campaign={self._day}", f"?ref=r{self._day}"])

    def _edit(self, job, what):
        self.events[f"edit {what}"] += 1
        if what == "pay":
            job.pay += 5
        elif what == "town":
            job.town = self.chance.choice(["Dundee", "Exeter", "Swansea"])
        elif what == "text":
            job.text += f"<p>Interviews take place in week {self._day}, and go on until the position is filled.</p>"
        else:
            job.title = job.title.removeprefix("Senior ") if "Senior" in job.title else f"Senior {job.title}"
            self._titles[_serial(job.pay)].add(job.title)

    def _drop(self, job, other, how):
        board, old = self.board, replace(job)
        self.events[f"drop {how}"] += 1
        self._healthy_since_removal[_serial(job.pay)] = 0
        if how == "reuse":
            self._add(job.number)
            return
        noticed = lambda: board.detail(old).replace("<main>", "<main><p>This role has now been filled.</p>")  # noqa: E731
        self._ended[job.number] = {
            "410": Reply("", 410),
            "expired": EXPIRED,
            "notice": noticed,
            "listed notice": noticed,
            "soft 404": SOFT_404,
            "to the list": redirect("/jobs"),
            "to another": redirect(board.path(other.number)),
        }.get(how, Reply("", 404))
        if how in ("lag", "listed notice"):
            self._lagging.append(job.number)
        else:
            del board.jobs[job.number]

    def _shuffle(self):
        self.board.jobs = dict(self.chance.sample(list(self.board.jobs.items()), len(self.board.jobs)))

    def _choose_fault(self):
        if self._cap_days:
            self._cap_days -= 1
            return
        self._fault = self.chance.choice(_FAULTS) if self.chance.random() < 0.35 else None
        self._victim = self.chance.choice(self._live()).number
        self._cap_days = self.chance.randrange(4) if "cap" in str(self._fault) else 0
        self.events[self._fault or "healthy"] += 1

    def _answer(self, seen):
        found = re.match(r"/jobs/(\d+)-", seen.path)
        reply = self._posting(int(found[1])) if found else self._list(seen) if seen.path.startswith("/jobs") else None
        if self._fault == "banner" and not reply and (page := self.board.page(seen.path)):
            return page.replace("</header>", "</header><p>Our old app is no longer available.</p>")
        return reply or self.board(seen)

    def _posting(self, number):
        if self._fault == "error pages":
            return SOFT_404
        if self._fault == "page down" and number == self._victim:
            return Reply("", 500)
        ending = self._ended.get(number)
        return ending() if callable(ending) else ending

    def _list(self, seen):
        board, is_first = self.board, "page=" not in seen.path
        if self._fault == "unstable order":
            self._shuffle()
        capped = board.listing(1, pager="")
        return {
            "list down": Reply("", 503),
            "list gone": Reply("", 404),
            "bot check": BOT_CHECK,
            "maintenance": MAINTENANCE,
            "second page down": None if is_first else Reply("", 500),
            "cut short": capped[: capped.index(board.row(list(board.jobs.values())[-4]))] + "<b>Fatal error</b>",
            "empty search": board.listing(99, pager=""),
            "stated cap": capped.replace("</h1>", f"</h1><p>Showing the newest 5 of {len(board.jobs)} jobs</p>"),
            "silent cap": capped,
        }.get(self._fault)

    def _check(self, outcome):
        live, stored = {_serial(job.pay): job for job in self._live()}, {}
        for record in self.site.all():
            if "salary" not in record:  # only its row was read
                continue
            serial = _serial(record["salary"]["min"])
            if (
                self._serial_of.setdefault(record["_id"], serial) != serial
                or record["title"] not in self._titles[serial]
            ):
                self._wrong("merged", record)
            if stored.setdefault(serial, record) is not record:
                self._wrong("stored twice", record)
            if serial in live and record["_status"] == "closed":
                self._wrong("closed early", record)
        self._seen |= stored.keys()
        for serial in self._seen - stored.keys():
            self._wrong("lost", {"title": self._titles[serial]})
        if self._fault in (None, "banner"):
            self._check_healthy_day(outcome, live, stored)

    def _check_healthy_day(self, outcome, live, stored):
        for serial, job in live.items():
            record = stored.get(serial, {})
            values = (
                record.get("title"),
                record.get("company"),
                record.get("location"),
                record.get("salary", {}).get("min"),
            )
            if values != (job.title, job.company, job.town, job.pay):
                self._wrong("missing or stale", record or {"title": job.title})
        for serial in self._healthy_since_removal:
            self._healthy_since_removal[serial] += 1
            if self._healthy_since_removal[serial] >= 2 and stored.get(serial, {}).get("_status") == "open":
                self._wrong("left open", stored[serial])
        if not self._lagging:
            if outcome.exit_code:
                self._wrong("false alarm", {"title": outcome.messages})
            links = [record["url"] for record in self.site.all() if record["_status"] == "open"]
            if len(links) > len(live) + sum(runs < 2 for runs in self._healthy_since_removal.values()):
                self._wrong("too many open", {"title": links})

    def _wrong(self, kind, record):
        with Store.open(self.site.path) as store:
            history = store.history(record["_id"])[-2:] if "_id" in record else ""
        self.mistakes.append(
            (kind, f"day {self._day} ({self._fault}): {record['title']} {record.get('url', '')} {history}")
        )


def _serial(pay):
    return int(pay - 20_000) // _PAY_STEP
