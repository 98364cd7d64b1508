from tests.crawl.systems.employers import Employer, Web

_BOARD = "https://jobs.hirewell.example/tern"
_FEED = "https://api.hirewell.example/v1/tern/openings"


def prepare(reader):
    employer = Employer.invent(0, "lever", 60)
    employer.name, employer.token = "Tern Pumps", "tern"
    routes = (web := Web([employer])).routes
    routes["https://tern.example/careers"] = employer.page("Careers", f'<iframe src="{_BOARD}"></iframe>')

    def openings(asked):
        jobs = employer.jobs[int(asked.query["start"]) :][:50]
        rows = [{"id": job.id, "name": job.title, "office": {"city": job.city, "country": job.code}} for job in jobs]
        return {"count": len(employer.jobs), "openings": rows}

    def opening(job):
        pay = {"from": job.low, "to": job.high, "currency": "EUR"}
        return {
            "opening": {"name": job.title, "live_since": job.day, "pay": pay, "intro": job.intro, "tasks": job.tasks}
        }

    routes |= {_FEED: openings, f"{_FEED}/*": employer.vendor.one(opening)}
    reader.web = web
