"""What text analysis adds to the net: concepts, their links and tree, and each text with its concepts marked."""

from __future__ import annotations

from itertools import groupby

import numpy as np

from extractor.net.collection import Collection
from extractor.net.markup import add
from extractor.net.text import segmentation
from extractor.net.text.concepts import ConceptNet
from extractor.net.text.corpus import Corpus
from extractor.net.text.ranking import Ranking, as_weights
from extractor.net.text.summary import weighted_sentences
from extractor.net.text.topics import Topic, topic_tree
from extractor.net.things import node_id
from extractor.output.markup import legal
from extractor.pages.text import Element

_CONCEPTS_OF_A_TEXT = 12
_ORIGINS_OF_A_CONCEPT = 5  # the marked texts hold all the others


class Hypertext:
    def __init__(self, collection: Collection, top: int, min_weight: int) -> None:
        self._members = collection.members
        self._corpus = Corpus(member.article for member in collection.members)
        self._net = ConceptNet(Ranking(self._corpus), top, min_weight)
        # A concept that a record names as a thing, such as its place, is that thing.
        things = sorted(collection.catalogue.things.values(), key=lambda thing: len(thing.entries))
        self._named = {node_id("", thing.label): thing.id for thing in things}
        self._things = set(self._named.values())
        self._ids: list[str] = []
        taken: set[str] = set()
        for number, concept in enumerate(self._net.concepts):
            name = self._named.setdefault(node_id("", concept.name), node_id("concept", concept.lemmas))
            self._ids.append(f"concept._{number}" if name in taken else name)
            taken.add(name)

    def node_named(self, text: str) -> str | None:
        return self._named.get(node_id("", text))

    def write(self, root: Element) -> None:
        net, corpus = self._net, self._corpus
        for number, (name, concept) in enumerate(zip(self._ids, net.concepts, strict=True)):
            if name in self._things:
                continue
            node = add(root, "concept", id=name, label=concept.name, weight=concept.weight)
            sentences = net.sentences_of(number)[:_ORIGINS_OF_A_CONCEPT]
            places = ((self._members[corpus.document_of[each]].id, corpus.passage(each).xpath) for each in sentences)
            for page, xpath in dict.fromkeys(places):
                add(node, "origin", page=page, xpath=xpath or None)
        for link in net.links():
            source, target = self._ids[link.source], self._ids[link.target]
            add(root, "link", relation="RelatedTo", source=source, target=target, weight=link.weight)
        self._write_topics(add(root, "topics"), topic_tree(net))
        self._first_mention = np.searchsorted(net.sentence_of, np.arange(len(corpus.sentences) + 1)).tolist()
        mentioned: set[tuple[str, int]] = set()
        for document, member in enumerate(self._members):
            rows = net.ranking.of(document)
            numbers, weights = net.numbers(net.ranking.phrases.key[rows]), as_weights(net.ranking.score[rows])
            for place in np.flatnonzero(numbers >= 0)[:_CONCEPTS_OF_A_TEXT]:
                if (member.subject, numbers[place]) not in mentioned:
                    mentioned.add((member.subject, numbers[place]))
                    target = self._ids[numbers[place]]
                    add(root, "link", relation="Mentions", source=member.subject, target=target, weight=weights[place])
            self._write_text(
                add(
                    root,
                    "text",
                    page=member.id,
                    about=member.subject,
                    title=member.article.title,
                    language=corpus.languages[document],
                ),
                document,
            )

    def _write_topics(self, parent: Element, topics: list[Topic]) -> None:
        for topic in topics:
            concept = self._net.concepts[topic.concept]
            element = add(parent, "topic", node=self._ids[topic.concept], label=concept.name, weight=concept.weight)
            self._write_topics(element, topic.subtopics)

    def _write_text(self, text: Element, document: int) -> None:
        corpus = self._corpus
        weights = {sentence.number: sentence.weight for sentence in weighted_sentences(self._net.ranking, document)}
        for number, sentences in groupby(corpus.sentences_of(document), corpus.passage_of.__getitem__):
            passage = corpus.passages[number]
            element = add(text, "passage", xpath=passage.xpath or None, heading="true" if passage.heading else None)
            for sentence in sentences:
                self._mark(add(element, "sentence", weight=weights.get(sentence, 1)), sentence)

    def _mark(self, element: Element, sentence: int) -> None:
        """Where mentions overlap, the first and longest is marked."""
        net, written = self._net, legal(self._corpus.sentences[sentence])
        mentions = slice(*self._first_mention[sentence : sentence + 2])
        element.text = written
        if mentions.start == mentions.stop:
            return
        spans = segmentation.spans(self._corpus.sentences[sentence])
        firsts = (net.mentions.start[mentions] - self._corpus.first_token[sentence]).tolist()
        done, last = 0, None
        for first, length, concept in zip(
            firsts, net.mentions.length[mentions].tolist(), net.concept_of[mentions].tolist(), strict=True
        ):
            start, end = spans[first][0], spans[first + length - 1][1]
            if start < done:
                continue
            if last is None:
                element.text = written[:start]
            else:
                last.tail = written[done:start]
            done, last = end, add(element, "mention", written[start:end], node=self._ids[concept])
        assert last is not None
        last.tail = written[done:]
