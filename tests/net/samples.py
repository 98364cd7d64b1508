"""Invented texts, records and helpers that the net's tests share."""

import io
import random

from extractor.domain.loading import load_domain
from extractor.net.collection import Collection
from extractor.net.formats import write_net
from extractor.net.frames.prototypes import Prototypes
from extractor.net.knowledge import semantic_net
from extractor.net.text.article import Article
from extractor.net.text.corpus import Corpus
from extractor.net.text.ranking import Ranking
from extractor.pages.page import Page

HEAT_PUMPS = """Heat pumps in old houses

A heat pump moves warmth from the outside air into a house. Heat pumps work best with large radiators and thick \
wall insulation. It rained on Tuesday. Without wall insulation, the heat pump must run hotter, and \
the electricity bill rises.

Solar panels can lower the electricity bill. An installer should measure each room first. A noisy heat pump annoys \
the neighbours. We had some tea. Large radiators are cheap.
"""

SUBJECTS = {
    "kitchen": "oven flour dough bread butter pastry recipe yeast sugar baker",
    "sea": "sail harbour anchor mast tide hull rudder deck voyage sailor",
    "sky": "planet telescope orbit comet galaxy moon nebula eclipse meteor astronomer",
}

RECORDS = [
    {"title": title, "company": company, "location": place, "skills": skills, "description": text}
    | {"_source": "list.html", "_class": "JobPosting", "_id": number, "url": f"https://jobs.example/{number}"}
    | {"date_posted": "2026-03-05", "salary": {"min": 30000, "max": 36000.5, "currency": "EUR", "period": "year"}}
    for number, (title, company, place, skills, text) in enumerate(
        [
            ("Data Engineer", "Quillon Ltd", "Brno", ["Python", "SQL"], "You will build data pipelines in Python."),
            ("Analyst", "QUILLON LTD.", "Plzeň", ["SQL", "Excel"], "Our data pipelines feed the sales reports."),
            ("Game Developer", "Moss & Fern", "Brno", ["C++", "C#", "Python"], "We write a physics engine."),
        ]
    )
]


def ranked(*texts):
    return Ranking(Corpus(Article.from_text(text, f"{number}.txt") for number, text in enumerate(texts)))


def texts_on(subject, count, seed=0):
    chooser, words = random.Random(seed), SUBJECTS[subject].split()
    return [
        " ".join("The {} is near the {}.".format(*chooser.sample(words, 2)) for _ in range(5)) for _ in range(count)
    ]


def page(html, source="page.html", url=None):
    return Page(html.encode(), source, url)


def net_of(*pages, records=(), prototypes=()):
    collection = Collection(load_domain("jobs"), Prototypes(prototypes))
    for each in pages:
        collection.add_page(page(each) if isinstance(each, str) else each)
    collection.add_records(records)
    return semantic_net(collection)


def triples(net):
    labels = {node.get("id"): node.get("label") for node in net.iter("node")}
    return {(labels[edge.get("from")], edge.get("relation"), labels[edge.get("to")]) for edge in net.iter("edge")}


def written(net, format):
    write_net(net, stream := io.BytesIO(), format)
    return stream.getvalue()
