"""The same invented postings in the shapes that feeds and APIs have. Each gives its response and what it states."""

import json
from datetime import datetime
from html import escape

from tests.crawl.systems.employers import Employer

OWNERS = "Tern Pumps", "Halden Foods", "Orrery Ltd"
SHAPES = {}


def shape(stated):
    return lambda make: SHAPES.setdefault(make.__name__, (make, set(stated.split())))


def postings(count):
    jobs = Employer.invent(1, "lever", count).jobs
    for job in jobs:
        job.owner, job.url = OWNERS[job.id % 3], f"https://board.example/jobs/{job.id}"
        job.moment = datetime.fromisoformat(f"{job.day}T12:00Z")
        job.list = f"<ul>{job.tasks}</ul>"
    return jobs


def response(name, jobs):
    made = SHAPES[name][0](jobs)
    return '<?xml version="1.0"?>' + made if isinstance(made, str) else json.dumps(made)


def _of(text):
    """An object from the words "key=value", in which a key with dots is a path."""

    def make(job):
        row = {}
        for pair in text.split():
            path, _, value = pair.partition("=")
            *outer, key = path.split(".")
            holder = row
            for step in outer:
                holder = holder.setdefault(step, {})
            values = vars(job) | {"html": job.html, "epoch": int(job.moment.timestamp()), "later": "2026-06-30"}
            values |= {"place": f"{job.city}, {job.country}", "pay": f"${job.low:,} - ${job.high:,}"}
            bare = value.strip("[]")
            found = values[bare[1:]] if bare.startswith("$") else bare.replace("+", " ")
            holder[key] = [found] if value.startswith("[") else found
        return row

    return lambda jobs: list(map(make, jobs))


@shape("company location date_posted salary employment_type url description")
def display_names(jobs):
    rows = _of(
        "title=$title description=$html id=$id created=$day redirect_url=$url location.area=[$country] "
        "location.display_name=$place company.display_name=$owner category.label=IT+Jobs salary_min=$low "
        "salary_max=$high salary_is_predicted=0 contract_time=full_time contract_type=permanent"
    )
    return {"count": 90, "mean": 51000.5, "results": rows(jobs)}


@shape("company location date_posted valid_through salary employment_type url description")
def government(jobs):
    rows = _of(
        "PositionID=$id PositionTitle=$title PositionURI=$url ApplyURI=[https://apply.example/1] "
        "PositionLocationDisplay=$place OrganizationName=$owner DepartmentName=Department+of+Works "
        "PositionSchedule.Name=Full-time PositionRemuneration.MinimumRange=$low "
        "PositionRemuneration.MaximumRange=$high "
        "PositionRemuneration.RateIntervalCode=Per+Year PositionStartDate=2026-09-01 PublicationStartDate=$day "
        "ApplicationCloseDate=$later UserArea.Details.JobSummary=$intro UserArea.Details.MajorDuties=[$list]"
    )
    items = [{"MatchedObjectId": "1", "MatchedObjectDescriptor": row} for row in rows(jobs)]
    return {"LanguageCode": "EN", "SearchResult": {"SearchResultCount": 3, "SearchResultItems": items}}


@shape("company location date_posted valid_through salary employment_type url description")
def seconds(jobs):
    rows = _of(
        "title=$title excerpt=A+short+word+on+the+role+and+the+team companyName=$owner "
        "companyLogo=https://board.example/logo.png employmentType=Full+Time minSalary=$low maxSalary=$high "
        "currency=USD locationRestrictions=[$place] description=$html pubDate=$epoch expiryDate=$later "
        "applicationLink=$url"
    )
    return {"updatedAt": 1780000000, "totalCount": 3, "jobs": rows(jobs)}


@shape("company location date_posted salary employment_type url description")
def prefixed(jobs):
    rows = _of(
        "id=$id url=$url jobTitle=$title companyName=$owner jobIndustry=[Engineering] jobType=[full-time] "
        "jobGeo=$place "
        "jobExcerpt=A+short+word+on+the+role+and+the+team jobDescription=$html pubDate=$day annualSalaryMin=$low "
        "annualSalaryMax=$high salaryCurrency=USD"
    )
    return {"friendlyNotice": "Please link back to us if you use this feed on your own site.", "jobs": rows(jobs)}


@shape("company location date_posted salary url description")
def notice_first(jobs):
    rows = _of(
        "id=$id epoch=$epoch date=$day company=$owner position=$title tags=[excel] description=$html location=$place "
        "salary_min=$low salary_max=$high apply_url=https://apply.example/1 url=$url"
    )
    return [{"last_updated": 1780000000, "legal": "By using this feed you agree to link back to us."}, *rows(jobs)]


@shape("company location date_posted")
def german(jobs):
    rows = _of(
        "beruf=Fachkraft titel=$title refnr=$id arbeitsort.plz=20095 arbeitsort.ort=$city arbeitsort.land=$country "
        "arbeitgeber=$owner aktuelleVeroeffentlichungsdatum=$day modifikationsTimestamp=2026-04-02T10:00:00 "
        "eintrittsdatum=2026-09-01"
    )
    return {"stellenangebote": rows(jobs), "maxErgebnisse": 3}


@shape("company location date_posted salary url description")
def french(jobs):
    rows = _of(
        "id=$id intitule=$title description=$html dateCreation=$day dateActualisation=2026-04-02 "
        "lieuTravail.libelle=$place romeLibelle=Comptabilité entreprise.nom=$owner salaire.libelle=$pay "
        "entreprise.description=Une+maison+fondée+il+y+a+cent+ans origineOffre.urlOrigine=$url"
    )
    return {"resultats": rows(jobs)}


@shape("company location date_posted valid_through url description")
def nordic(jobs):
    rows = _of(
        "id=$id webpage_url=$url headline=$title application_deadline=$later description.text=$html "
        "description.company_information=A+firm+with+a+long+history employer.name=$owner employer.workplace=Plant+2 "
        "employer.url=https://employer.example/ occupation.label=Engineer workplace_address.municipality=$city "
        "workplace_address.country=$country publication_date=$day last_publication_date=$later timestamp=$epoch"
    )
    return {"total": {"value": 3}, "positions": 4, "hits": rows(jobs)}


@shape("company location date_posted valid_through url description")
def content_system(jobs):
    return _of(
        "id=$id date=$day modified=2026-04-02 guid.rendered=https://board.example/?p=1 type=job_listing link=$url "
        "title.rendered=$title content.rendered=$html excerpt.rendered=$intro meta._job_location=$place "
        "meta._company_name=$owner meta._company_website=https://employer.example/ meta._job_expires=$later"
    )(jobs)


@shape("company location date_posted salary url description")
def search_engine(jobs):
    rows = _of(
        "_id=$id _score=1 _source.name=$title _source.organization.name=$owner _source.offices.city=$city "
        "_source.published_at=$day _source.salary_minimum=$low _source.salary_maximum=$high "
        "_source.salary_currency=USD _source.link=$url _source.summary=$intro _source.profile=$list"
    )
    return {"took": 3, "hits": {"total": 3, "hits": rows(jobs)}, "aggregations": {"name": [{"title": "Nurse"}]}}


@shape("location date_posted url description")
def attributes(jobs):
    rows = _of(
        "id=$id type=jobs links.self=https://api.board.example/jobs/1 links.careersite-job-url=$url "
        "attributes.title=$title attributes.body=$html attributes.city=$city attributes.created-at=$day "
        "attributes.updated-at=2026-04-02 attributes.start-date=2026-09-01"
    )
    return {"data": rows(jobs), "meta": {"record-count": 3}}


@shape("company location date_posted url description")
def references(jobs):
    rows = _of(
        "contents=$html name=$title type=external publication_date=$day id=$id locations.name=$place "
        "levels.name=Senior+Level refs.landing_page=$url company.short_name=x company.name=$owner"
    )
    return {"page": 1, "results": rows(jobs)}


@shape("company location date_posted valid_through salary url description")
def flat(jobs):
    rows = _of(
        "jobId=$id employerId=7 employerName=$owner jobTitle=$title locationName=$place minimumSalary=$low "
        "maximumSalary=$high currency=USD expirationDate=$later date=$day jobDescription=$html jobUrl=$url"
    )
    return {"results": rows(jobs), "totalResults": 3}


@shape("location date_posted employment_type url description")
def wrapped(jobs):
    rows = _of(
        "data.req_id=$id data.title=$title data.description=$intro data.responsibilities=$list data.city=$city "
        "data.country=$country data.country_code=$code data.employment_type=FULL_TIME data.posted_date=$day "
        "data.update_date=2026-04-02 data.create_date=2021-01-01 data.meta_data.canonical_url=$url"
    )
    return {"jobs": rows(jobs), "totalCount": 3}


@shape("company location date_posted url description")
def keyed(jobs):
    rows = _of("vacancy_title=$title employer=$owner town=$city posted=$day permalink=$url advert_text=$html")
    return {"vacancies": {str(job.id): row for job, row in zip(jobs, rows(jobs), strict=True)}}


@shape("company location url description")
def sections(jobs):
    rows = _of(
        "name=$title location.name=$place location.timezone=Europe/London company_name=$owner uid=$id "
        "time_updated=2026-04-02 url_active_page=$url position_url=https://board.example/api/positions/1"
    )(jobs)
    parts = ([{"name": "Description", "value": job.intro}, {"name": "Duties", "value": job.list}] for job in jobs)
    return [row | {"details": details} for row, details in zip(rows, parts, strict=True)]


@shape("company location date_posted valid_through employment_type url description")
def rss_with_the_owner_in_the_title(jobs):
    items = "".join(
        f"<item><title>{job.owner}: {job.title}</title><region>{job.city}</region><type>Full-Time</type>"
        f"<description>{escape(job.html)}</description><pubDate>{job.moment:%a, %d %b %Y %H:%M:%S} +0000</pubDate>"
        f"<expires_at>Tue, 30 Jun 2026 12:00:00 +0000</expires_at><link>{job.url}</link></item>"
        for job in jobs
    )
    return f"<rss><channel><title>Far Away: Jobs</title><link>https://board.example/</link>{items}</channel></rss>"


@shape("company location date_posted url description")
def atom(jobs):
    entries = "".join(
        f'<entry><id>tag:{job.id}</id><title type="html">{job.title}</title><link rel="alternate" href="{job.url}"/>'
        f"<published>{job.day}T09:00:00Z</published><updated>2026-04-02T09:00:00Z</updated><summary>Apply now</summary>"
        f'<j:company>{job.owner}</j:company><j:location>{job.city}</j:location><content type="xhtml">'
        f'<div xmlns="http://www.w3.org/1999/xhtml">{job.html}</div></content></entry>'
        for job in jobs
    )
    return f'<feed xmlns="http://www.w3.org/2005/Atom" xmlns:j="urn:j"><title>Vacancies</title>{entries}</feed>'


@shape("company location date_posted salary employment_type url description")
def for_aggregators(jobs):
    def element(job):
        texts = {"title": job.title, "date": f"{job.moment:%a, %d %b %Y %H:%M:%S} GMT", "referencenumber": job.id}
        texts |= {"url": job.url, "company": job.owner, "city": job.city, "state": "", "country": job.code}
        texts |= {"description": job.html, "salary": f"${job.low:,} - ${job.high:,} per year", "jobtype": "fulltime"}
        return "".join(f"<{tag}><![CDATA[{text}]]></{tag}>" for tag, text in texts.items())

    return f"<source><publisher>Feedwell</publisher>{''.join(f'<job>{element(job)}</job>' for job in jobs)}</source>"
