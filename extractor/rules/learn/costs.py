"""What each trait of a path costs: how unlikely it makes the path to hold on a site's other pages, and to last.

The guesses are where `tools/fit_path_costs.py` starts, and `costs.yaml` holds what it found.
"""

from __future__ import annotations

from pathlib import Path

from extractor.errors import ModelError
from extractor.yamlfile import load_yaml

BARE = 3.0  # an element that only its tag names; this sets the scale
FITTED = Path(__file__).with_name("costs.yaml")
GUESSES = {
    # What names an element.
    "main heading": 1.2,
    "subheading": 2.2,
    "page title": 0.5,
    "landmark": 1.2,
    "telling tag": 1.5,  # time, address, or a custom element
    "microdata": 0.1,
    "test attribute": 0.5,  # data-testid and the like, which a site's own tests rely on
    "name attribute": 0.6,
    "id": 1.0,
    "numbered id": 1.6,
    "rel or role": 1.7,
    "data attribute": 2.3,
    "generated value": 2.0,  # more for an attribute whose value a build tool made up
    "link's folder": 2.6,
    "class": 1.5,
    "hashed class": 1.6,  # by its part before the hash
    "modifier class": 2.0,
    "styling class": 2.9,
    "generated class": 3.1,
    "all classes": 3.3,
    "later class": 0.02,  # for each class before it
    # How a path leads there.
    "anchor": 0.4,  # it starts from a named ancestor
    "anchor's height": 0.25,
    "bare below anchor": 0.6,
    "tags below anchor": 0.9,
    "tags alone": 1.0,
    "position": 3.0,
    "level": 0.15,
    "wrapper": 0.3,  # on other pages a wrapper also holds badges and ratings
    "own text": 0.1,
    "counted text": 1.5,
    "label": 0.6,
    "loose label": 0.9,
    "label in the text": 1.0,
    "icon": 0.5,
    "neighbour": 2.6,
    # Where the value stands.
    "declared data": 1.0,
    "script data": 2.0,
    "head": 1.3,  # which is cut short or left stale more often
    "running text": 3.0,  # which each record's author lays out anew
    "restatement": 0.6,  # another place than the matcher's first choice
    # What else it finds on the samples.
    "other value": 4.0,  # which it would take where the field is missing
    "other record": 6.0,
    "sifted by type": 2.6,
}
COST = GUESSES | load_yaml(FITTED, dict[str, float], ModelError)
