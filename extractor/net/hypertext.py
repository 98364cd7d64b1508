"""What text analysis adds to the net: concepts, their links and tree, and each text with its concepts marked."""

from __future__ import annotations

from collections.abc import Iterator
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
        self._members = collection.analysed
        self._corpus = Corpus(member.article for member in self._members)
        self._net = ConceptNet(Ranking(self._corpus), top, min_weight)
        # A concept that a record names as a thing, such as its place, is that thing.
        self._things = collection.catalogue.things
        self._named = {node_id("", thing.label): thing.id for thing in reversed(collection.catalogue.commonest())}
        self.mentions: dict[str, list[str]] = {}  # the main concepts of each page or record, once written
        self._first_mention = np.searchsorted(
            self._net.sentence_of, np.arange(len(self._corpus.sentences) + 1)
        ).tolist()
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
        things = {thing.get("id"): thing for thing in root.iterfind("thing")}
        for number, (name, concept) in enumerate(zip(self._ids, net.concepts, strict=True)):
            if name in things:
                things[name].set("weight", str(max(concept.weight, int(things[name].attrib["weight"]))))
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
        for document in range(len(self._members)):
            self._write_mentions(root, document)

    def texts(self) -> Iterator[Element]:
        """One at a time, since together they are far larger than the rest of the net."""
        return map(self._text, range(len(self._members)))

    def _write_topics(self, parent: Element, topics: list[Topic]) -> None:
        for topic in topics:
            concept, name = self._net.concepts[topic.concept], self._ids[topic.concept]
            label = self._things[name].label if name in self._things else concept.name
            self._write_topics(add(parent, "topic", node=name, label=label, weight=concept.weight), topic.subtopics)

    def _write_mentions(self, root: Element, document: int) -> None:
        ranking, subject = self._net.ranking, self._members[document].subject
        rows = ranking.of(document)
        numbers, weights = self._net.numbers(ranking.phrases.key[rows]), as_weights(ranking.score[rows])
        named = self.mentions.setdefault(subject, [])
        for place in np.flatnonzero(numbers >= 0)[:_CONCEPTS_OF_A_TEXT]:
            if (target := self._ids[numbers[place]]) not in named:
                named.append(target)
                add(root, "link", relation="Mentions", source=subject, target=target, weight=weights[place])

    def _text(self, document: int) -> Element:
        corpus, member = self._corpus, self._members[document]
        language = corpus.languages[document]
        text = add(None, "text", page=member.id, about=member.subject, title=member.article.title, language=language)
        weights = {sentence.number: sentence.weight for sentence in weighted_sentences(self._net.ranking, document)}
        for number, sentences in groupby(corpus.sentences_of(document), corpus.passage_of.__getitem__):
            passage = corpus.passages[number]
            element = add(text, "passage", xpath=passage.xpath or None, heading="true" if passage.heading else None)
            for sentence in sentences:
                self._mark(add(element, "sentence", weight=weights.get(sentence, 1)), sentence)
        return text

    def _mark(self, element: Element, sentence: int) -> None:
        """Of mentions that overlap, one is marked, and the others' concepts are listed as `also`."""
        written = element.text = legal(self._corpus.sentences[sentence])
        marked, also = self._choose_marks(sentence)
        if also:
            element.set("also", " ".join(self._ids[concept] for concept in also))
        if not marked:
            return
        spans = segmentation.spans(self._corpus.sentences[sentence])
        starts = [spans[tokens[0]][0] for tokens, _ in marked]
        element.text = written[: starts[0]]
        for (tokens, concept), start, following in zip(marked, starts, [*starts[1:], None], strict=True):
            end = spans[tokens[-1]][1]
            add(element, "mention", written[start:end], node=self._ids[concept]).tail = written[end:following]

    def _choose_marks(self, sentence: int) -> tuple[list[tuple[range, int]], list[int]]:
        """The tokens and concept of each mark, in order. A heavy and long mention wins its place."""
        net, rows = self._net, slice(*self._first_mention[sentence : sentence + 2])
        firsts = net.mentions.start[rows] - self._corpus.first_token[sentence]
        places = map(range, firsts.tolist(), (firsts + net.mentions.length[rows]).tolist())
        mentions = list(zip(places, net.concept_of[rows].tolist(), strict=True))
        marked, taken = [], set[int]()
        for tokens, concept in sorted(mentions, key=lambda each: -len(each[0]) * net.concepts[each[1]].weight):
            if taken.isdisjoint(tokens):
                taken.update(tokens)
                marked.append((tokens, concept))
        also = {concept for _, concept in mentions} - {concept for _, concept in marked}
        return sorted(marked, key=lambda each: each[0].start), sorted(also)
