"""What each hiring system answers for an invented employer, with the traps that its real feeds have."""

import json
import re
from datetime import datetime
from html import escape
from urllib.parse import unquote

from tests.crawl.proxy import Reply

SYSTEMS = {}
ROBOTS = {
    "https://api.smartrecruiters.com/robots.txt": "User-agent: *\nDisallow: /\n",
    "https://api.ashbyhq.com/robots.txt": 401,
    "https://boards.greenhouse.io/robots.txt": "User-agent: *\nDisallow: /embed/\n",
}
_XML = '<?xml version="1.0" encoding="UTF-8"?>'


class Vendor:
    """`embed` is the code on the employer's careers page, `board` the board's address, and `link` a posting's."""

    states_pay = False

    def __init_subclass__(cls):
        SYSTEMS[cls.__name__.lower()] = cls

    def __init__(self, employer):
        self.employer, self.token, self.name, self.jobs = employer, employer.token, employer.name, employer.jobs

    def embed(self):
        return f'<p><a href="{self.board}">See our open positions</a></p>'

    def rows(self, start=0, size=None):
        return [self.row(job) for job in self.jobs[start : size and start + size]]

    def one(self, make, missing=404):
        """A route that answers for the posting whose number or UUID is in the address."""

        def answer(asked):
            job = next((job for job in self.jobs if str(job.id) in asked.url or job.uuid in asked.url), None)
            return make(job) if job else missing

        return answer

    def board_page(self, _=None):
        rows = "".join(
            f'<li class="opening"><a href="{self.link(job)}"><h4 class="job-title">{job.title}</h4></a>'
            f'<span class="location">{job.city}, {job.country}</span> <span class="type">Full-time</span></li>'
            for job in self.jobs
        )
        content = f'<ul class="jobs">{rows}</ul>' if rows else "<p>There are no open positions at the moment.</p>"
        return _page(f"Jobs at {self.name}", f"<h1>Open positions at {self.name}</h1>{content}")

    def posting_page(self, job):
        place = {"addressLocality": job.city, "addressCountry": job.country}
        declared = {
            **{"@context": "https://schema.org", "@type": "JobPosting", "title": job.title, "datePosted": job.day},
            **{"hiringOrganization": {"@type": "Organization", "name": self.name}, "url": self.link(job)},
            **{"jobLocation": {"@type": "Place", "address": place}, "description": escape(job.html)},
        }
        content = (
            f'<h1>{job.title}</h1><p class="location">{job.city}, {job.country}</p>'
            f'<div class="description">{job.html}</div><a href="/apply">Apply now</a>'
        )
        head = f'<script type="application/ld+json">{json.dumps(declared)}</script>'
        return _page(f"{job.title} - {self.name}", content, head)


def _page(title, content, head=""):
    return f'<!doctype html><html lang="en"><head><title>{title}</title>{head}</head><body>{content}</body></html>'


class Greenhouse(Vendor):
    states_pay = True
    board = property(lambda self: f"https://job-boards.greenhouse.io/{self.token}")
    feed = property(lambda self: f"https://boards-api.greenhouse.io/v1/boards/{self.token}/jobs")

    def embed(self):
        return f'<script src="//boards.greenhouse.io/embed/job_board/js?for={self.token}"></script>'

    def link(self, job):
        return f"{self.board}/jobs/{job.id}"

    def row(self, job):
        pay = (
            f'<div class="pay-range"><span>${job.low:,}</span><span>&mdash;</span><span>${job.high:,} USD</span></div>'
        )
        return {
            **{"absolute_url": self.link(job), "id": job.id, "internal_job_id": job.id + 1, "title": job.title + " "},
            **{"location": {"name": f"{job.city}, {job.country}"}, "company_name": self.name, "metadata": None},
            **{"updated_at": "2026-04-01T10:00:00-05:00", "first_published": f"{job.day}T09:00:00-05:00"},
            **{"content": escape(job.html + pay), "departments": [{"id": 1, "name": "Operations"}]},
        }

    def routes(self):
        return {
            self.feed: lambda _: {"jobs": self.rows(), "meta": {"total": len(self.jobs)}},
            self.board: self.board_page,
            f"{self.board}/jobs/*": self.one(self.posting_page),
        }


class Ashby(Vendor):
    states_pay = True
    board = property(lambda self: f"https://jobs.ashbyhq.com/{self.token}")
    feed = property(lambda self: f"https://api.ashbyhq.com/posting-api/job-board/{self.token}")

    def embed(self):
        return f'<div id="ashby_embed"></div><script src="{self.board}/embed?version=2"></script>'

    def link(self, job):
        return f"{self.board}/{job.uuid}"

    def row(self, job):
        equity = {"compensationType": "EquityPercentage", "interval": "NONE", "minValue": 0.1, "maxValue": 0.3}
        pay = {"compensationType": "Salary", "interval": "1 YEAR", "currencyCode": "USD"}
        return {
            **{"id": job.uuid, "title": job.title, "department": "Operations", "employmentType": "FullTime"},
            **{"location": job.city, "secondaryLocations": [], "publishedAt": f"{job.day}T10:00:00.000+00:00"},
            **{"isListed": True, "workplaceType": "OnSite", "jobUrl": self.link(job), "descriptionHtml": job.html},
            "descriptionPlain": re.sub("<.*?>", "\n", job.html),
            "compensation": {"summaryComponents": [equity, pay | {"minValue": job.low, "maxValue": job.high}]},
        }

    def routes(self):
        unlisted = {"id": "x", "title": "Chief Executive", "isListed": False, "jobUrl": f"{self.board}/x"}
        return {
            self.feed: lambda _: {"apiVersion": "1", "jobs": [*self.rows(), unlisted]},
            self.board: _page(f"{self.name} Jobs", '<div id="root"></div><script src="/app.js"></script>'),
        }


class Lever(Vendor):
    states_pay = True
    board = property(lambda self: f"https://jobs.lever.co/{self.token}")
    feed = property(lambda self: f"https://api.lever.co/v0/postings/{self.token}")

    def embed(self):
        return f"<script>window.leverJobsOptions = {{accountName: '{self.token}', includeCss: true}};</script>"

    def link(self, job):
        return f"{self.board}/{job.uuid}"

    def row(self, job):
        return {
            "additional": "<div>We welcome applications from everyone.</div>",
            "categories": {"commitment": "Full-time", "location": job.city, "allLocations": [job.city]},
            "createdAt": int(datetime.fromisoformat(f"{job.day}T12:00Z").timestamp() * 1000),
            **{"description": job.intro, "descriptionBody": job.intro, "id": job.uuid, "text": job.title},
            **{"lists": [{"text": "Responsibilities", "content": job.tasks}], "hostedUrl": self.link(job)},
            "salaryRange": {"min": job.low, "max": job.high, "currency": "USD", "interval": "per-year-salary"},
        }

    def routes(self):
        return {
            self.feed: lambda asked: self.rows() if asked.query.get("mode") == "json" else self.board_page(),
            self.board: self.board_page,
            f"{self.board}/*": self.one(self.posting_page),
        }


class Workday(Vendor):
    cap = 2000
    wants_language = True
    origin = property(lambda self: f"https://{self.token}.wd5.myworkdayjobs.com")
    board = property(lambda self: f"{self.origin}/en-US/External")
    feed = property(lambda self: f"{self.origin}/wday/cxs/{self.token}/External/jobs")

    def link(self, job):
        return f"{self.origin}/External/job/{job.city}/{job.slug}_R{job.id}"

    def row(self, job):
        path = self.link(job).partition("/External")[2]
        return {"title": job.title, "externalPath": path, "locationsText": "2 Locations", "postedOn": "Posted Today"}

    def search(self, asked):
        query = json.loads(asked.body or "{}")
        if asked.method != "POST" or query["limit"] > 20:
            return 400
        if self.wants_language and "Accept-Language" not in asked.headers:
            return 406
        jobs = [job for job in self.jobs if job.code in query["appliedFacets"].get("country", [job.code])]
        codes = [job.code for job in self.jobs]
        countries = [{"id": code, "count": codes.count(code)} for code in sorted(set(codes))]
        facets = [
            {"facetParameter": "timeType", "values": [{"id": "full", "count": len(self.jobs)}]},
            {"facetParameter": "locationMainGroup", "values": [{"facetParameter": "country", "values": countries}]},
        ]
        rows = [self.row(job) for job in jobs[: self.cap][query["offset"] :][: query["limit"]]]
        return {"total": 0 if query["offset"] else min(len(jobs), self.cap), "jobPostings": rows, "facets": facets}

    def detail(self, job):
        posting = {
            **{"title": job.title, "jobDescription": job.html, "location": job.city, "additionalLocations": ["Oslo"]},
            **{"startDate": job.day, "timeType": "Full time", "jobReqId": f"R{job.id}", "externalUrl": self.link(job)},
        }
        others = [self.row(other) for other in self.jobs[:2]]
        return {"jobPostingInfo": posting, "hiringOrganization": {"name": f"2100 {self.name}"}, "similarJobs": others}

    def routes(self):
        return {self.feed: self.search, f"{self.feed.removesuffix('s')}/*": self.one(self.detail)}


class SmartRecruiters(Vendor):
    board = property(lambda self: f"https://careers.smartrecruiters.com/{self.token}")
    feed = property(lambda self: f"https://api.smartrecruiters.com/v1/companies/{self.token}/postings")

    def embed(self):
        script = '<script src="https://static.smartrecruiters.com/job-widget/1.6.2/script/smart_widget.js"></script>'
        return f'{script}<script>widget({{"company_code": "{self.token}", "job_title": "true"}});</script>'

    def link(self, job):
        return f"https://jobs.smartrecruiters.com/{self.token}/{job.id}"

    def row(self, job):
        return {
            **{"id": str(job.id), "name": job.title, "company": {"name": self.name}, "ref": f"{self.feed}/{job.id}"},
            **{"location": {"city": job.city, "country": job.code.lower()}, "releasedDate": f"{job.day}T09:00:00.000Z"},
            "typeOfEmployment": {"id": "permanent", "label": "Full-time"},
        }

    def detail(self, job):
        sections = {"jobDescription": {"title": "Job Description", "text": job.html}, "qualifications": {"title": "Q"}}
        return self.row(job) | {"active": True, "postingUrl": self.link(job), "jobAd": {"sections": sections}}

    def routes(self):
        def postings(asked):
            return {"totalFound": len(self.jobs), "content": self.rows(int(asked.query["offset"]), 100)}

        return {
            **{self.feed: postings, f"{self.feed}/*": self.one(self.detail), self.board: self.board_page},
            f"https://jobs.smartrecruiters.com/{self.token}/*": self.one(self.posting_page),
        }


class Workable(Vendor):
    board = property(lambda self: f"https://apply.workable.com/{self.token}/")
    feed = property(lambda self: f"https://apply.workable.com/api/v1/widget/accounts/{self.token}")

    def link(self, job):
        return f"https://apply.workable.com/j/{job.id:X}"

    def row(self, job):
        places = [{"country": job.country, "city": job.city, "hidden": False}, {"city": "Oslo", "hidden": True}]
        return {
            **{"title": job.title, "shortcode": f"{job.id:X}", "employment_type": "Full-time", "url": self.link(job)},
            **{"published_on": job.day, "created_at": "2021-01-01", "locations": places, "description": job.html},
        }

    def routes(self):
        return {self.feed: lambda _: {"name": self.name, "description": "<p>About us</p>", "jobs": self.rows()}}


class Recruitee(Vendor):
    states_pay = True
    board = property(lambda self: f"https://{self.token}.recruitee.com/")
    feed = property(lambda self: f"{self.board}api/offers/")

    def link(self, job):
        return f"{self.board}o/{job.slug}-{job.id}"

    def row(self, job):
        return {
            **{"id": job.id, "title": job.title, "company_name": self.name, "careers_url": self.link(job)},
            **{"locations": [{"city": job.city, "country": job.country}], "location": "Remote job"},
            **{"published_at": f"{job.day} 13:42:26 UTC", "employment_type_code": "fulltime_permanent"},
            **{"requirements": f"<ul>{job.tasks}</ul>", "description": job.intro},
            "salary": {"min": str(job.low), "max": str(job.high), "currency": "USD", "period": "year"},
        }

    def routes(self):
        return {self.feed: lambda _: {"offers": self.rows()}}


class Personio(Vendor):
    board = property(lambda self: f"https://{self.token}.jobs.personio.de/")
    feed = property(lambda self: f"{self.board}xml")

    def embed(self):
        return f'<iframe src="{self.board}?language=en"></iframe>'

    def link(self, job):
        return f"{self.board}job/{job.id}"

    def positions(self, asked):
        def position(job):
            parts = [("About the role", job.intro), ("Responsibilities", f"<ul>{job.tasks}</ul>")]
            is_written = (asked.query.get("language") == "en") == (job.id % 3 == 0)
            texts = "".join(
                f"<jobDescription><name>{name}</name><value><![CDATA[{text}]]></value></jobDescription>"
                for name, text in parts * is_written
            )
            return (
                f"<position><id>{job.id}</id><office>{job.city}</office><name>{job.title}</name>"
                f"<jobDescriptions>{texts}</jobDescriptions><employmentType>permanent</employmentType>"
                f"<schedule>full-time</schedule><createdAt>{job.day}T14:10:41+00:00</createdAt></position>"
            )

        return f"{_XML}<workzag-jobs>{''.join(map(position, self.jobs))}</workzag-jobs>"

    def routes(self):
        return {
            self.feed: self.positions,
            self.board: self.board_page,
            f"{self.board}job/*": self.one(self.posting_page),
        }


class Teamtailor(Vendor):
    """On the employer's own domain."""

    board = property(lambda self: f"https://careers.{self.token}.example/jobs")
    feed = property(lambda self: f"{self.board}.rss")

    def link(self, job):
        return f"{self.board}/{job.id}-{job.slug}"

    def row(self, job):
        place = f"<tt:location><tt:city>{job.city}</tt:city><tt:country>{job.country}</tt:country></tt:location>"
        return (
            f"<item><title>{job.title}</title><description>{escape(job.html)}</description>"
            f"<pubDate>{datetime.fromisoformat(job.day):%a, %d %b %Y} 12:41:59 +0200</pubDate>"
            f"<link>{self.link(job)}</link><remoteStatus>none</remoteStatus><tt:locations>{place}</tt:locations></item>"
        )

    def routes(self):
        def rss(asked):
            items = "".join(self.rows(int(asked.query.get("offset", 0)), 100))
            channel = f"<channel><title>{self.name}</title>{items}</channel>"
            return f'{_XML}<rss version="2.0" xmlns:tt="https://teamtailor.com/locations">{channel}</rss>'

        script = '<script src="https://assets-aws.teamtailor-cdn.com/assets/careersite.js"></script></head>'
        return {
            **{self.feed: rss, f"{self.board}/*": self.one(self.posting_page)},
            self.board: lambda _: self.board_page().replace("</head>", script),
        }


class SuccessFactors(Vendor):
    board = property(lambda self: f"https://jobs.{self.token}.example/")
    feed = property(lambda self: f"{self.board}sitemal.xml")

    def link(self, job):
        return f"{self.board}job/{job.city}-{job.slug}/{job.id}/"

    def row(self, job):
        return (
            f"<item><title>{job.title} ({job.city}, {job.code})</title><link>{self.link(job)}</link>"
            f"<description><![CDATA[{escape(job.html)}]]></description><g:id>{job.id}</g:id>"
            f"<g:expiration_date>2026-05-30</g:expiration_date><g:employer>{self.name}</g:employer>"
            f"<g:location>{job.city}, {job.code}</g:location></item>"
        )

    def routes(self):
        start = f'{_XML}<rss version="2.0" xmlns:g="http://base.google.com/ns/1.0"><channel><title>Jobs</title>'
        style = '<link rel="stylesheet" href="https://rmkcdn.successfactors.com/1a2b/site.css">'
        return {
            self.feed: lambda _: f"{start}{''.join(self.rows())}</channel></rss>",
            self.board: _page(f"Jobs at {self.name}", '<form action="/search/"><input name="q"></form>', style),
            f"{self.board}robots.txt": "User-agent: *\nDisallow: /services/\n",
        }


class Join(Vendor):
    board = feed = property(lambda self: f"https://join.com/companies/{self.token}")

    def link(self, job):
        return f"{self.board}/{job.id}-{job.slug}"

    def row(self, job):
        return {
            **{"id": job.id - 900, "idParam": f"{job.id}-{job.slug}", "title": job.title, "workplaceType": "ONSITE"},
            **{"createdAt": f"{job.day}T15:37:26.494Z", "city": {"cityName": job.city, "countryName": job.country}},
        }

    def routes(self):
        def page(asked):
            rows = self.rows(5 * (int(asked.query.get("page", 1)) - 1), 5)
            jobs = {"items": rows, "pagination": {"pageCount": -(-len(self.jobs) // 5)}}
            state = {"props": {"pageProps": {"initialState": {"company": {"id": 7, "name": self.name}, "jobs": jobs}}}}
            return _page("Jobs", f'<script id="__NEXT_DATA__" type="application/json">{json.dumps(state)}</script>')

        return {self.board: page, f"{self.board}/*": self.one(self.posting_page)}


class Pinpoint(Vendor):
    states_pay = True
    board = property(lambda self: f"https://{self.token}.pinpointhq.com/")
    feed = property(lambda self: f"{self.board}postings.json")

    def link(self, job):
        return f"{self.board}en/postings/{job.uuid}"

    def row(self, job):
        return {
            **{"id": str(job.id), "job": {"id": "1"}, "title": job.title, "url": self.link(job), "benefits": ""},
            **{"benefits_header": "Benefits", "description": job.intro, "location": {"name": job.city}},
            **{"key_responsibilities": f"<ul>{job.tasks}</ul>", "key_responsibilities_header": "Responsibilities"},
            **{"compensation_minimum": float(job.low), "compensation_maximum": float(job.high)},
            **{"compensation_currency": "USD", "compensation_frequency": "year", "compensation_visible": True},
            "employment_type_text": "Full Time",
        }

    def routes(self):
        return {self.feed: lambda _: {"data": self.rows(0, 1000)}}


class Oracle(Vendor):
    origin = property(lambda self: f"https://{self.token}.fa.em2.oraclecloud.com")
    board = property(lambda self: f"{self.origin}/hcmUI/CandidateExperience/en/sites/CX_1")
    feed = property(lambda self: f"{self.origin}/hcmRestApi/resources/latest/recruitingCEJobRequisitions")

    def link(self, job):
        return f"{self.board}/job/{job.id}"

    def row(self, job):
        return {"Id": str(job.id), "Title": job.title, "PostedDate": job.day, "PrimaryLocation": job.city}

    def search(self, asked):
        rows = self.rows(int(re.search(r"offset=(\d+)", unquote(asked.url))[1]), 200)
        return {"items": [{"TotalJobsCount": len(self.jobs) * bool(rows), "requisitionList": rows}], "count": 1}

    def detail(self, job):
        texts = {"ExternalDescriptionStr": job.intro, "ExternalResponsibilitiesStr": f"<ul>{job.tasks}</ul>"}
        return {"items": [self.row(job) | texts | {"ExternalPostedStartDate": f"{job.day}T14:00:09+00:00"}]}

    def routes(self):
        return {self.feed: self.search, f"{self.feed[:-1]}Details": self.one(self.detail, {"items": [], "count": 0})}


class BambooHR(Vendor):
    board = property(lambda self: f"https://{self.token}.bamboohr.com/careers")
    feed = property(lambda self: f"{self.board}/list")

    def embed(self):
        return f'<div id="BambooHR" data-domain="{self.token}.bamboohr.com" data-version="1.0.0"></div>'

    def link(self, job):
        return f"{self.board}/{job.id}"

    def row(self, job):
        return {
            **{"id": str(job.id), "jobOpeningName": job.title, "employmentStatusLabel": "Full-Time"},
            **{"location": {"city": None}, "atsLocation": {"country": job.country, "city": job.city}},
        }

    def detail(self, job):
        more = {"description": job.html, "datePosted": job.day, "jobOpeningShareUrl": self.link(job)}
        return {"meta": {}, "result": {"jobOpening": self.row(job) | more}}

    def routes(self):
        return {
            self.feed: lambda _: {"meta": {"totalCount": len(self.jobs)}, "result": self.rows()},
            f"{self.board}/company-info": {"result": {"name": self.name}},
            f"{self.board}/*": self.one(self.detail),
        }


class Breezy(Vendor):
    states_pay = True
    board = property(lambda self: f"https://{self.token}.breezy.hr/")
    feed = property(lambda self: f"{self.board}json")

    def link(self, job):
        return f"{self.board}p/{job.id:x}-{job.slug}"

    def row(self, job):
        return {
            **{"id": f"{job.id:x}", "name": job.title, "url": self.link(job), "company": {"name": self.name}},
            **{"published_date": f"{job.day}T12:35:28.771Z", "type": {"name": "Full-Time"}, "description": job.html},
            **{"locations": [{"name": job.city}], "salary": f"${job.low:,} – ${job.high:,} / year"},
        }

    def routes(self):
        return {self.feed: lambda asked: self.rows() if asked.query.get("verbose") else Reply(status=400)}


class Rippling(Vendor):
    board = property(lambda self: f"https://ats.rippling.com/en-GB/{self.token}/jobs")
    feed = property(lambda self: f"https://api.rippling.com/platform/api/ats/v1/board/{self.token}/jobs")

    def link(self, job):
        return f"https://ats.rippling.com/{self.token}/jobs/{job.uuid}"

    def row(self, job):
        return {"uuid": job.uuid, "name": job.title, "url": self.link(job), "workLocation": {"label": job.city}}

    def detail(self, job):
        return self.row(job) | {
            **{"description": {"company": job.intro, "role": f"<ul>{job.tasks}</ul>"}, "companyName": self.name},
            **{"workLocations": [job.city, "Oslo"], "createdOn": f"{job.day}T09:07:41.686000-07:00"},
            "employmentType": {"label": "SALARIED_FT", "id": "Salaried, full-time"},
        }

    def routes(self):
        def rows(_):
            return [*self.rows(), *(row | {"workLocation": {"label": "Oslo"}} for row in self.rows())]

        return {self.feed: rows, f"{self.feed}/*": self.one(self.detail)}
