"""Invented pages of several records each, with the values that belong together: staff lists and bicycle offers.

A page is a layout filled with seeded random records, some of whose fields are left out.
"""

import random
from collections.abc import Callable, Iterator
from html import escape

from extractor.pages.page import Page

Row = dict[str, str]
Layout = Callable[[list[Row]], str]

GIVEN = [
    "Alma",
    "Bruno",
    "Carla",
    "Dmitri",
    "Elena",
    "Farid",
    "Greta",
    "Hugo",
    "Imani",
    "Jonas",
    "Keiko",
    "Lars",
    "Mirela",
    "Nadia",
    "Oskar",
    "Priya",
    "Tendai",
    "Wanda",
]
FAMILY = [
    "Abbott",
    "Brandt",
    "Castillo",
    "Dvorak",
    "Eriksen",
    "Fontaine",
    "Gallagher",
    "Haddad",
    "Ivanova",
    "Jansen",
    "Kowalski",
    "Okafor",
    "Petrakis",
    "Quill",
]
ROLES = (
    "Director|Office Manager|Senior Engineer|Head of Sales|Accountant|Marketing Assistant|Treasurer|Workshop Foreman"
)
BICYCLES = "Trek Marlin 7|Giant Escape 2|Cube Attain Pro|Kona Rove|Scott Aspect 940|Orbea Vector 15"
BICYCLES += "|Bianchi Sprint|Merida Reacto"
BICYCLES += "|Marin Fairfax 1|Raleigh Pioneer|Surly Straggler|Canyon Endurace CF 7|Norco Storm 3|Halvard Fjell"


def people(rng: random.Random, count: int) -> list[Row]:
    rows = []
    for given, family in zip(rng.sample(GIVEN, count), rng.sample(FAMILY, count), strict=True):
        row = {
            "role": rng.choice(ROLES.split("|")),
            "phone": f"({rng.randint(201, 989)}) 555-{rng.randint(100, 9999):04}",
            "email": f"{given[0]}.{family}@tarnwick.example".lower(),
        }
        rows.append({"person": f"{given} {family}"} | {key: text for key, text in row.items() if rng.random() < 0.8})
    return rows


def bicycles(rng: random.Random, count: int) -> list[Row]:
    rows = []
    for name in rng.sample(BICYCLES.split("|"), count):
        row = {
            "year": str(rng.randint(2012, 2026)),
            "frame": rng.choice(["aluminium", "carbon", "steel", "titanium"]),
            "size": rng.choice(["52 cm", "54 cm", "56cm", "58 cm", "17 inch", "19 inch"]),
            "colour": rng.choice(["red", "matt black", "dark green", "silver", "blue/white", "teal"]),
            "speeds": str(rng.choice([7, 8, 11, 18, 21, 22, 24, 27])),
        }
        kept = {key: text for key, text in row.items() if rng.random() < 0.8}
        rows.append({"name": name, "price": f"£{rng.randint(120, 3900):,}"} | kept)
    return rows


def each(template: str, around: str = "{}") -> Layout:
    """In the template, a part between [[ and ]] is left out where its field is."""

    def fill(row: Row) -> str:
        parts = template.replace("]]", "[[").split("[[")
        values = {key: escape(text) for key, text in row.items()}
        has = [not n % 2 or any(f"{{{key}}}" in part for key in row) for n, part in enumerate(parts)]
        return "".join(part.format(**values) for part, is_kept in zip(parts, has, strict=True) if is_kept)

    return lambda rows: around.format("".join(map(fill, rows)))


def table(columns: dict[str, str], header: str = "th") -> Layout:
    def fill(rows: list[Row]) -> str:
        head = "".join(f"<{header}>{title}</{header}>" for title in columns.values())
        lines = ["".join(f"<td>{escape(row.get(name, ''))}</td>" for name in columns) for row in rows]
        return "<table>" + "".join(f"<tr>{line}</tr>" for line in [head, *lines]) + "</table>"

    return fill


def mixed(*layouts: Layout) -> Layout:
    return lambda rows: "".join(layouts[number % len(layouts)]([row]) for number, row in enumerate(rows))


def _is_shown(layout: Layout, rows: list[Row], row: Row, key: str) -> bool:
    return "\0" in layout([each | {key: "\0"} if each is row else each for each in rows])


def pages(layouts: dict[str, Layout], domain: str, seeds: range) -> Iterator[tuple[str, Page, list[Row]]]:
    for name, layout in layouts.items():
        for seed in seeds:
            rng = random.Random(f"{name} {seed}")
            rows = (people if domain == "contacts" else bicycles)(rng, rng.randint(3, 9))
            content = layout(rows)
            # A layout need not show every field.
            rows = [{key: text for key, text in row.items() if _is_shown(layout, rows, row, key)} for row in rows]
            if "<" not in content:
                yield name, Page(content.encode(), name, media="text"), rows
                continue
            title = "Who we are" if domain == "contacts" else "In the shop this week"
            frame = f"<title>{title}</title><nav><a href=/>Home</a> <a href=/news>News</a></nav><h1>{title}</h1>"
            yield name, Page(f"{frame}<main>{content}</main><footer>Open every weekday.</footer>".encode(), name), rows
