"""Invented records, from tame to hostile."""

import io
import random

from extractor.domain.loading import load_domain
from extractor.output.formats import write_records

COOK = {
    "_source": "pages/7.html",
    "_class": "JobPosting",
    "title": "Cook",
    "company": "U Lípy",
    "location": "Plzeň",
    "date_posted": "2026-03-05",
    "salary": {"min": 35000, "max": 42000, "currency": "CZK", "period": "month"},
    "employment_type": "FULL_TIME",
    "skills": ["Baking", "HACCP"],
    "url": "https://jobs.example/7",
    "description": "Cook lunches.\nKeep the kitchen clean.",
    "_text": {"date_posted": "5. března 2026", "salary": "35 000 – 42 000 Kč/měsíc", "employment_type": "Plný úvazek"},
}
_PIECES = [
    *"<>&\"'\n\r\t ,;\\",
    "]]>",
    "<!--",
    "-->",
    "&amp;",
    "&{",
    "}",
    "žluť",
    "中文",
    "🙂",
    "Cook",
    "</script>",
    "0",
]


def jobs():
    return load_domain("jobs")


def written(records, format, domain=None, **options):
    stream = io.BytesIO()
    write_records(records, stream, format, domain or jobs(), **options)
    return stream.getvalue()


def random_records(seed, count=150):
    chance = random.Random(seed)

    def text():
        return "x" + "".join(chance.choices(_PIECES, k=chance.randint(0, 8))) + "y"

    def amount():
        return chance.choice([chance.randint(1, 10**9), round(chance.uniform(1, 500), 2), 1e16, 0.00001])

    for _ in range(count):
        low, high = chance.choice([(amount(), None), (None, amount()), sorted([amount(), amount()])])
        currency, period = chance.choice(["EUR", None]), chance.choice(["hour", "year", None])
        values = {
            "company": text(),
            "date_posted": f"20{chance.randint(10, 30)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
            "salary": {"min": low, "max": high, "currency": currency, "period": period},
            "employment_type": chance.choice(["FULL_TIME", "INTERN"]),
            "openings": chance.randint(0, 40),
            "skills": chance.sample(["C++", "C#", "SQL", "R&D"], chance.randint(1, 3)),
            "description": text(),
        }
        values = {name: value for name, value in values.items() if chance.random() < 0.7}
        wording = {name: text() for name in ("date_posted", "salary") if chance.random() < 0.6}
        record = {"_source": text(), "_class": "JobPosting", "title": text(), **values}
        yield record | ({"_text": wording} if wording else {})


def hostile_page(url):
    """A posting among attempts to run a script, which sets `ran`, or to make the browser call `url`."""
    attacks = f"""
    <script>top.ran = 1</script><script src="{url}/script"></script><img src="{url}/img" onerror="top.ran = 1">
    <iframe src="{url}/frame"></iframe><iframe srcdoc="<script>top.ran = 1</script>"></iframe>
    <svg onload="top.ran = 1"><image href="{url}/svg"/></svg><object data="{url}/object"></object>
    <video poster="{url}/poster"></video><p style="background: url({url}/style)" onclick="top.ran = 1">Styled</p>
    <form action="{url}/form" id="picker"><input autofocus onfocus="top.ran = 1" name="text">
    <button>Send</button></form>
    <p><a href="javascript:top.ran = 1">Script link</a> <a href="{url}/link" ping="{url}/ping">Web link</a></p>
    <noscript><p title="</noscript><img src={url}/noscript>"></p></noscript><p data-post="/save">Own attribute</p>
    <p><img alt='"><img src={url}/alt onerror="top.ran = 1">'></p>"""
    return f"""<html><head><title>Cook</title><base href="{url}/"><link rel="stylesheet" href="{url}/css">
    <link rel="preconnect" href="{url}"><meta http-equiv="refresh" content="0; url={url}/refresh">
    <style>@import "{url}/import";</style></head><body onload="top.ran = 1"><main>
    <h1>Head Cook &lt;img src={url}/title&gt;</h1>
    <dl><dt>Company</dt><dd>Copper Pot Ltd</dd><dt>Location</dt><dd>Leeds</dd>
    <dt>Salary</dt><dd>£30,000 per year</dd><dt>Job type</dt><dd>Full-time</dd></dl>
    <div class="job-description"><p>We are looking for a cook to join our team. You will run a busy kitchen, write the
    menus, and train our apprentices in a friendly place.</p><h2>Responsibilities</h2><ul><li>Cook lunches for sixty
    guests</li><li>Order from suppliers</li></ul><h2>Requirements</h2><ul><li>Three years of experience in a
    kitchen</li></ul><p>We offer a pension and paid holiday. Apply now.</p></div></main>{attacks}</body></html>"""
