from itertools import cycle
from pathlib import Path

ROOT = Path(__file__).parents[2]
SITE = ROOT / "examples/larkfield"
RULES = ROOT / "rules/larkfield.yaml"
DETAILS = sorted((SITE / "jobs").iterdir())


def many_pages(folder, count):
    folder.mkdir(exist_ok=True)
    paths = [folder / f"{number}.html" for number in range(count)]
    for path, original in zip(paths, cycle(DETAILS)):
        path.write_bytes(original.read_bytes().replace(b"LF-", f"LF-{path.stem}".encode()))
    return paths


def other_site(folder):
    paths = []
    for title, place in [("Accountant", "Leeds"), ("Nurse", "York"), ("Teacher", "London"), ("Welder", "Bristol")]:
        paths.append(folder / f"{title}.html")
        paths[-1].write_text(
            f'<title>{title} | Careers</title><meta property="og:url" content="https://www.other.example/{title}">'
            f'<section id="offer"><h2 id="role">{title}</h2><table><tr><th>Job location:<td>{place}'
            f"<tr><th>Employment type:<td>Full-time</table><section id=about><h3>Responsibilities</h3>"
            f"<p>We are looking for a {title} "
            f"to join our team in {place}. You will work with colleagues on projects for our customers, and report to "
            f"the manager.<h3>Requirements</h3><p>You have two years of experience as a {title}, and good "
            "communication skills.<h3>Benefits</h3><p>We offer training and a pension.</section>"
            "<a href=/apply>Apply now</a></section>"
        )
    return paths
