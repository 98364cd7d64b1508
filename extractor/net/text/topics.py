"""The topic tree: concepts as themes and subthemes."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from extractor.net.text.concepts import ConceptNet

_LEAST_LINK = 0.15
_DEEPEST = 3


@dataclass(slots=True)
class Topic:
    concept: int
    link: int = 0  # the weight of its link to the theme above it
    subtopics: list[Topic] = field(default_factory=list)


def topic_tree(net: ConceptNet) -> list[Topic]:
    """Each concept goes under the heavier one that most of its text concerns. With no such, it is a theme."""
    strength = net.strength
    topics = [Topic(number) for number in range(len(net.concepts))]
    depth = np.zeros(len(topics), dtype=int)
    themes = []
    for number, topic in enumerate(topics):
        upward = strength[number, :number]
        # The link back counts a little, or everything would hang from the one concept that is everywhere.
        fit = upward * strength[:number, number] ** 0.3 * (upward >= _LEAST_LINK) * (depth[:number] < _DEEPEST)
        if not fit.any():
            themes.append(topic)
            continue
        parent = int(fit.argmax())
        topic.link = round(100 * upward[parent])
        depth[number] = depth[parent] + 1
        topics[parent].subtopics.append(topic)
    return themes
