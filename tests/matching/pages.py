"""Invented pages, one for each kind of layout or trap."""

# ruff: noqa: E501, UP031

import json

from extractor.records.result import Verdict

NAV = (
    '<nav><a href="/">Home</a> <a href="/about">About</a> <a href="/jobs">Jobs</a> <a href="/contact">Contact</a></nav>'
)
INTRO = "<p>We are looking for a colleague who enjoys careful work and likes to help the people around them.</p>"
DUTIES = """<h3>Responsibilities</h3><ul><li>Plan each week together with the rest of the team</li>
<li>Keep accurate records of everything that is done</li><li>Train and support newer colleagues</li></ul>"""
NEEDS = """<h3>Requirements</h3><ul><li>At least two years of experience in a similar role</li>
<li>Good spoken and written English</li><li>A calm manner when things get busy</li></ul>"""
OFFER = "<h3>What we offer</h3><p>You will get 28 days of holiday, a pension plan and time set aside for training.</p>"
BODY = INTRO + DUTIES + NEEDS + OFFER
BODY_ES = """<p>Buscamos una persona con ganas de aprender para incorporarse a nuestro equipo de forma inmediata.</p>
<p><b>Funciones</b></p><ul><li>Preparar los pedidos y revisar la mercancía</li><li>Mantener el orden en el almacén</li></ul>
<p><b>Requisitos</b></p><ul><li>Experiencia mínima de un año en un puesto similar</li><li>Carnet de carretillero en vigor</li></ul>"""
BODY_DE = """<p>Wir suchen zum nächstmöglichen Zeitpunkt Verstärkung für unser freundliches Team am Standort.</p>
<h3>Ihre Aufgaben</h3><ul><li>Sie betreuen unsere Bewohner im Alltag</li><li>Sie führen die Dokumentation</li></ul>
<h3>Ihr Profil</h3><ul><li>Abgeschlossene Ausbildung in der Pflege</li><li>Freude an der Arbeit mit Menschen</li></ul>"""


def html(title, body, head="", lang="en"):
    return f'<!doctype html><html lang="{lang}"><head><title>{title}</title>{head}</head><body>{body}</body></html>'


def declared(**posting):
    return f'<script type="application/ld+json">{json.dumps({"@type": "JobPosting", **posting})}</script>'


def card(number, title, company, place, extra=""):
    link = f'<a href="/job/{number}">{title}</a>'
    return f'<div class="card"><h3>{link}</h3><span class="co">{company}</span> <span class="at">{place}</span>{extra}</div>'


JOBS = [
    ("Staff Nurse", "Alder House Care Ltd", "Leeds"),
    ("Delivery Driver", "Quillon", "Derby"),
    ("Head Chef", "The Pewter Pot", "York"),
    ("Maths Teacher", "Fenwick Academy", "Bristol"),
    ("Forklift Operator", "Norvane Logistics", "Swindon"),
]
SIMILAR = "<section><h2>Similar jobs</h2>%s</section>" % "".join(
    card(n, *job, " <span>£31,000 a year</span> <span>2 days ago</span>") for n, job in enumerate(JOBS[1:])
)

DETAILS = {
    "similar jobs hold the only pay and date": (
        html(
            "Welder - Brassing Works",
            f"{NAV}<h1>Welder</h1><p>Brassing Works Ltd</p><p>Sheffield</p><div>{BODY}</div>{SIMILAR}",
        ),
        {
            "title": "Welder",
            "company": "Brassing Works Ltd",
            "location": "Sheffield",
            "salary": None,
            "date_posted": None,
        },
    ),
    "an employer's own site names itself only around the edges": (
        html(
            "Field Technician | Vantrel Careers",
            f'<header><img alt="Vantrel logo" src="v.png">{NAV}</header><main><h1>Field Technician</h1><div>Tulsa, OK</div>'
            f"<div><p>At Vantrel, we keep wind farms turning in all weathers, all over the country.</p>{BODY}</div></main>"
            "<footer>© 2025 Vantrel. All rights reserved.</footer>",
        ),
        {"title": "Field Technician", "company": "Vantrel", "location": "Tulsa, OK"},
    ),
    "an employer whose posting never names it": (
        html(
            "Laboratory Assistant – University of Harrowmere",
            f"{NAV}<h1>Laboratory Assistant</h1>{BODY}<p>Application deadline: 14 March 2026</p>"
            "<footer>© University of Harrowmere</footer>",
        ),
        {"company": "University of Harrowmere", "date_posted": None, "valid_through": "2026-03-14"},
    ),
    "a board is not the employer": (
        html(
            "Barista job in Leeds | Worklark",
            f'{NAV}<h1>Barista</h1><div><a href="/company/bean-and-bell">Bean & Bell</a></div><div>Leeds</div>'
            f"<div>{BODY}</div><footer>© 2025 Worklark</footer>",
            '<meta property="og:site_name" content="Worklark">',
        ),
        {"company": "Bean & Bell", "location": "Leeds"},
    ),
    "a board that names no employer": (
        html(
            "Barista | Worklark",
            f"{NAV}<h1>Barista</h1><div>Leeds</div><div>{BODY}</div><footer>© 2025 Worklark</footer>",
            '<meta property="og:site_name" content="Worklark">',
        ),
        {"company": None},
    ),
    "a table of labels, with other dates and other money": (
        html(
            "Vacancy details",
            f"{NAV}<h1>Vacancy details</h1><table><tr><td>Job title:</td><td>Payroll Officer</td></tr>"
            "<tr><td>Employer:</td><td>Marlow Vale</td></tr><tr><td>Start date:</td><td>1 June 2026</td></tr>"
            "<tr><td>Published:</td><td>2 March 2026</td></tr><tr><td>Signing bonus:</td><td>£1,000</td></tr>"
            "<tr><td>Pay:</td><td>£27,000 - £29,500 per annum</td></tr><tr><td>Town:</td><td>Little Wenlow</td></tr>"
            f"<tr><td>Hours:</td><td>Part time</td></tr></table><div>{BODY}</div>",
        ),
        {
            "title": "Payroll Officer",
            "company": "Marlow Vale",
            "location": "Little Wenlow",
            "date_posted": "2026-03-02",
            "employment_type": "PART_TIME",
            "salary": {"min": 27000, "max": 29500, "currency": "GBP", "period": "year"},
        },
    ),
    "labels that share one paragraph": (
        html(
            "Research Fellow",
            f"{NAV}<h1>Research Fellow</h1><div>{BODY}</div><div><b>Location:</b> Aarhus<br><b>Working hours:</b> Full time<br>"
            "<b>Posted:</b> 21-04-2026<br><b>Deadline:</b> 19-05-2026</div>",
        ),
        {
            "location": "Aarhus",
            "employment_type": "FULL_TIME",
            "date_posted": "2026-04-21",
            "valid_through": "2026-05-19",
        },
    ),
    "several fields in one text node": (
        html(
            "Pharmacist",
            f"{NAV}<h1>Pharmacist</h1><p>Corvane Health Inc. · Denver, CO · Full-time · $58/hr</p><div>{BODY}</div>",
        ),
        {"company": "Corvane Health Inc.", "location": "Denver, CO", "employment_type": "FULL_TIME"},
    ),
    "made-up class names and a title that names no known trade": (
        html(
            "Trust and Safety, Escalations | Orbelo",
            '<div class="x9f"><div class="a1b"><div class="k2j">Trust and Safety, Escalations</div><div class="k7q">Dublin, Ireland</div>'
            f'<a class="z0z" href="/apply">Apply now</a></div><div class="q4w"><p>Orbelo builds tools that help people talk to each other, and we are growing.</p>{BODY}</div></div>',
        ),
        {"title": "Trust and Safety, Escalations", "company": "Orbelo", "location": "Dublin, Ireland"},
    ),
    "no heading, and only the site's name in the page's title": (
        html(
            "Orbelo Careers",
            f"<div><div>Production Engineer</div><div>Boise, ID</div></div><div><p>Orbelo is seeking an engineer to keep our services running, by day and by night.</p>{BODY}</div><div>© 2026 Orbelo</div>",
        ),
        {"title": "Production Engineer", "company": "Orbelo", "location": "Boise, ID"},
    ),
    "bare figures that a label vouches for": (
        html(
            "Receptionist",
            f"{NAV}<h1>Receptionist</h1><table><tr><td>Compensation:</td><td>25.00 - 30.00</td></tr></table><div>{BODY}</div>",
        ),
        {"salary": {"min": 25, "max": 30, "currency": None, "period": None}},
    ),
    "the first heading is the site's": (
        html(
            "Dental Hygienist - Jobwren",
            f"<h1>Jobwren</h1>{NAV}<h2>Dental Hygienist</h2><p>Company: Smilefield</p><div>{BODY}</div>",
        ),
        {"title": "Dental Hygienist", "company": "Smilefield"},
    ),
    "declared data that says pay is 0, after that of another posting": (
        html(
            "Plumber",
            f"{NAV}<h1>Plumber</h1><div>{BODY}</div>",
            declared(title="Roofer", datePosted="2026-01-02", hiringOrganization={"name": "Slate Co"})
            + declared(
                title="Plumber",
                datePosted="2026-02-03",
                hiringOrganization={"name": "Pipewell"},
                baseSalary={"value": 0},
            ),
        ),
        {"title": "Plumber", "company": "Pipewell", "date_posted": "2026-02-03", "salary": None},
    ),
    "money in the prose that is not pay": (
        html(
            "Data Analyst at Lumeny",
            f"{NAV}<h1>Data Analyst</h1><div><p>Lumeny has raised $12M from patient investors, and we are growing fast.</p>{BODY}"
            "<ul><li>$1,500 per year for books and courses</li><li>$100/month towards a gym</li><li>401k matching</li></ul></div>",
        ),
        {"company": "Lumeny", "salary": None},
    ),
    "pay in the prose": (
        html(
            "Data Analyst at Lumeny",
            f"{NAV}<h1>Data Analyst</h1><div>{BODY}<p>The base salary range for this role is $85,000 - $105,000 per year, "
            "and depends on experience.</p></div>",
        ),
        {"salary": {"min": 85000, "max": 105000, "currency": "USD", "period": "year"}},
    ),
    "a hidden notice over a live posting": (
        html("Gardener", f"{NAV}<div hidden>This job is no longer available</div><h1>Gardener</h1><div>{BODY}</div>"),
        {"title": "Gardener"},
    ),
    "several places": (
        html(
            "Auditor",
            f"{NAV}<h1>Auditor</h1><dl><dt>Locations</dt><dd>Madrid</dd><dd>Lisbon</dd></dl><div>{BODY}</div>",
        ),
        {"location": "Madrid, Lisbon"},
    ),
    "Spanish": (
        html(
            "Mozo/a de almacén | Frutas Olmedal",
            f'<img src="l.png" alt="Frutas Olmedal"><h1>Mozo/a de almacén</h1><div>{BODY_ES}</div><div><div><h4>Ubicación</h4><p>Getafe (España)</p></div>'
            "<div><h4>Jornada laboral</h4><p>Completa</p></div><div><h4>Salario</h4><p>18.000 - 20.000 € brutos/año</p></div></div><a href='/i'>Inscríbete</a>",
            lang="es",
        ),
        {
            "title": "Mozo/a de almacén",
            "company": "Frutas Olmedal",
            "location": "Getafe (España)",
            "employment_type": "FULL_TIME",
        },
    ),
    "German, with icons": (
        html(
            "Pflegefachkraft (m/w/d)",
            '<h1>Pflegefachkraft (m/w/d)</h1><ul><li><i class="icon-building"></i>Haus Lindenau</li><li><i class="icon-pin"></i>Oberwiesbach</li>'
            f'<li><i class="icon-clock"></i>Teilzeit</li></ul><div>{BODY_DE}</div>',
            lang="de",
        ),
        {"company": "Haus Lindenau", "location": "Oberwiesbach", "employment_type": "PART_TIME"},
    ),
    "only in the page's own data": (
        html(
            "Careers",
            '<div id="app"></div><script>window.STATE = %s;</script>'
            % json.dumps(
                {
                    "user": None,
                    "job": {
                        "title": "Bus Driver",
                        "company": {"name": "Tramline"},
                        "city": "Graz",
                        "description": BODY,
                    },
                }
            ),
        ),
        {"title": "Bus Driver", "company": "Tramline", "location": "Graz"},
    ),
}

BODIES = {
    "in sibling sections": f'<main><h1>Baker</h1><div class="share">Share this job</div><section class="s">{INTRO}</section><section class="s">{DUTIES}</section>'
    f'<section class="s">{NEEDS}{OFFER}</section>{SIMILAR}</main>',
    "straight after the heading": f"<main><h1>Baker</h1>{BODY}<form><label>Your name</label><input><button>Apply</button></form></main>",
    "in a column beside other prose": f"<h1>Baker</h1><div><div>{BODY}</div><aside><p>Sign up to our newsletter to hear about "
    "everything that happens in our shops, every week of the year.</p></aside></div>",
    "as lines broken by br": "<h1>Baker</h1><div>%s</div>"
    % BODY.replace("<li>", "- ")
    .replace("</li>", "<br>")
    .replace("</h3>", "<br>")
    .replace("</p>", "<br>")
    .replace("<p>", "")
    .replace("<h3>", "")
    .replace("<ul>", "")
    .replace("</ul>", ""),
}

ROWS = [{"title": title, "company": company, "location": place} for title, company, place in JOBS]
LISTINGS = {
    "cards, with an advert among them": "".join(card(n, *job) for n, job in enumerate(JOBS)).replace(
        '<div class="card">', '<div class="card"><p>Upload your CV today</p></div><div class="card">', 1
    ),
    "a table with headers": "<table><tr><th>Employer</th><th>Position</th><th>Town</th></tr>%s</table>"
    % "".join(
        f'<tr><td>{c}</td><td><a href="/v?id={n}">{t}</a></td><td>{p}</td></tr>' for n, (t, c, p) in enumerate(JOBS)
    ),
    "rows that run over siblings": "<div>%s</div>"
    % "".join(
        f'<h3><a href="/job/{n}">{t}</a></h3><p class="firm">{c}</p><p class="town">{p}</p>'
        for n, (t, c, p) in enumerate(JOBS)
    ),
    "rows repeated for phones": '<div class="wide">{0}</div><div class="narrow">{0}</div>'.format(
        "".join(card(n, *job) for n, job in enumerate(JOBS))
    ),
    "one line a row": "<ul>%s</ul>"
    % "".join(f'<li><a href="/job/{n}">{t}</a> <span>{c} - {p}</span></li>' for n, (t, c, p) in enumerate(JOBS)),
    "beside a filter panel": "<ul>%s</ul><div>%s</div>"
    % (
        "".join(
            f'<li><a href="/jobs?q={t}">{t} jobs</a> (12)</li>'
            for t in ("Nurse", "Driver", "Chef", "Teacher", "Welder", "Cleaner")
        ),
        "".join(card(n, *job) for n, job in enumerate(JOBS)),
    ),
}

NOT_POSTINGS = {
    "a staff page": (
        "<h1>Our team</h1>%s"
        % "".join(
            f'<div class="p"><h3>{n}</h3><p>{t}</p></div>'
            for n, (t, _, _) in zip(("Ann Pell", "Bo Marsh", "Cy Dunn", "Di Frost"), JOBS, strict=False)
        ),
        Verdict.NOTHING,
    ),
    "news about trades": (
        "<h1>Local news</h1><ul>%s</ul>"
        % "".join(
            f'<li><a href="/news/{n}">{t} wins award after thirty years in {p}</a> <time>2 March 2026</time></li>'
            for n, (t, _, p) in enumerate(JOBS)
        ),
        Verdict.NOTHING,
    ),
    "no results": (f"{NAV}<h1>Welder jobs in Leeds</h1><p>No jobs found. Try another search.</p>", Verdict.NOTHING),
    "expired": (f"{NAV}<h1>Welder</h1><p>This job has expired.</p>{SIMILAR}", Verdict.CLOSED),
    "a bot check": ("<h1>Just a moment...</h1><p>Checking your browser before you continue.</p>", Verdict.BLOCKED),
    "a login wall": (
        '<h1>Sign in</h1><form><input name="u"><input type="password"><button>Go</button></form>',
        Verdict.BLOCKED,
    ),
    "an app shell": ('<div id="root"></div><script src="/app.js"></script>', Verdict.APP_SHELL),
}
