"""A small invented job board, whose markup a test can vary."""

from tests.matching.pages import BODY, JOBS, NAV, html

PAY = ["£31,000 a year", None, "£14.50 an hour", None, "£26,000 - £28,000 a year"]
TEAMS = ["Ward Four", "Fleet North", "Kitchen Two", "Upper School", "Night Dock"]


def detail(number):
    title, company, place = JOBS[number]
    pay = f"<dt>Salary</dt><dd>{PAY[number]}</dd>" if PAY[number] else ""
    return html(
        f"{title} | Worklark",
        f'{NAV}<main><h1>{title}</h1><p class="employer">{company}</p><p class="unit">Unit: {TEAMS[number]}</p>'
        f"<dl><dt>Location</dt><dd>{place}</dd>{pay}<dt>Posted</dt><dd>{number + 1} March 2026</dd></dl>"
        f'<div class="text"><p>{company} needs a {title} in {place}, to start next month.</p>{BODY}</div></main>',
    )


def listing(numbers=range(5)):
    rows = "".join(
        f'<li class="job"><h2><a href="/job/{n}">{JOBS[n][0]}</a></h2><span class="employer">{JOBS[n][1]}</span>'
        f'<span class="place">{JOBS[n][2]}</span>{f"<span class=tag>{PAY[n]}</span>" if PAY[n] else ""}'
        f"<span class=tag>Full-time</span><span class=unit>{TEAMS[n]}</span></li>"
        for n in numbers
    )
    return html("Jobs | Worklark", f"{NAV}<h1>Latest jobs</h1><ul>{rows}</ul>")


def saved(folder, pages):
    folder.mkdir(exist_ok=True)
    for number, page in enumerate(pages):
        (folder / f"{number}.html").write_text(page, encoding="utf-8")
    return folder
