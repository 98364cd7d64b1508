"""Text analysis beside its baselines, on the held-out half of each set. Needs the `bench` extra.

python -m benchmarks.text_analysis CORPUS/texts [--only concepts summaries clusters search speed] [--megabytes 100]
"""

import argparse
import random
import re
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import numpy as np
import Stemmer
import yake
from rank_bm25 import BM25Okapi
from rouge_score.rouge_scorer import RougeScorer
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, TfidfVectorizer
from sklearn.metrics import adjusted_rand_score
from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
from sumy.summarizers.lex_rank import LexRankSummarizer

from benchmarks.text_sets import Half, folded, keyphrase_set, rows
from extractor.net.text.article import Article
from extractor.net.text.clusters import themes
from extractor.net.text.concepts import ConceptNet
from extractor.net.text.corpus import Array, Corpus
from extractor.net.text.ranking import Ranking
from extractor.net.text.search import SemanticIndex
from extractor.net.text.summary import weighted_sentences
from extractor.net.text.words import read_word

Row = tuple[str, float, dict[str, float]]  # the measure, our figure, and each baseline's
_stem = cache(Stemmer.Stemmer("english").stemWord)


def ranked(texts: list[str]) -> Ranking:
    return Ranking(Corpus(map(Article.from_text, texts)))


def stems(text: str) -> list[str]:
    return [_stem(word) for word in re.findall(r"[^\W_]+", text.lower()) if word not in ENGLISH_STOP_WORDS]


def concepts(folder: Path, half: Half) -> Iterator[Row]:
    for name in ("Inspec", "KPCrowd", "SemEval"):
        labelled = [row for row in rows(folder / "keyphrases.jsonl", half) if keyphrase_set(row) == name]
        texts, answers = [row["text"] for row in labelled], [row["keyphrases"] for row in labelled]
        ranking = ranked(texts)
        ours = [[concept for concept, _ in ranking.concepts(number, 10, 1)] for number in range(len(texts))]
        # Each baseline gets the better of single words and phrases of up to three, chosen on the scored half itself.
        baselines = {
            label: max(_mean_f1(find(texts, longest), answers) for longest in (1, 3))
            for label, find in (("YAKE", _yake_phrases), ("TF-IDF", _tfidf_phrases))
        }
        yield f"Concepts, F1 of the top 10, {name} ({len(texts)} texts)", _mean_f1(ours, answers), baselines


def _yake_phrases(texts: list[str], longest: int) -> list[list[str]]:
    extractor = yake.KeywordExtractor(lan="en", n=longest, top=20)
    return [[phrase for phrase, _ in extractor.extract_keywords(text)] for text in texts]


def _tfidf_phrases(texts: list[str], longest: int) -> list[list[str]]:
    vectorizer = TfidfVectorizer(stop_words="english", ngram_range=(1, longest))
    matrix, names = vectorizer.fit_transform(texts), vectorizer.get_feature_names_out()
    return [list(names[row.indices[np.argsort(-row.data, kind="stable")[:20]]]) for row in matrix]


def _mean_f1(found: list[list[str]], answers: list[list[str]]) -> float:
    scores = []
    for phrases, right in zip(found, answers, strict=True):
        top, wanted = list(dict.fromkeys(map(folded, phrases)))[:10], set(map(folded, right))
        scores.append(2 * len(wanted.intersection(top)) / (len(top) + len(wanted)))
    return float(np.mean(scores))


def summaries(folder: Path, half: Half) -> Iterator[Row]:
    """Each method's sentences, best first, cut to the number of words in the written summary."""
    labelled = rows(folder / "summaries.jsonl", half)
    ranking, scorer = ranked([row["text"] for row in labelled]), RougeScorer(["rouge1", "rouge2"], use_stemmer=True)
    scores: dict[str, list[dict]] = {"ours": [], "first sentences": [], "LexRank": []}
    for number, row in enumerate(labelled):
        sentences = [ranking.corpus.sentences[each] for each in ranking.corpus.sentences_of(number)]
        ours = [sentence.text for sentence in weighted_sentences(ranking, number)]
        for method, order in zip(scores, (ours, sentences, _lexrank(sentences)), strict=True):
            words = " ".join(order).split()[: len(row["summary"].split())]
            scores[method].append(scorer.score(row["summary"], " ".join(words)))
    for size in "12":
        means = {name: float(np.mean([s[f"rouge{size}"].fmeasure for s in found])) for name, found in scores.items()}
        yield f"Summaries, ROUGE-{size} ({len(labelled)} papers)", means.pop("ours"), means


def _lexrank(sentences: list[str]) -> list[str]:
    class Words:
        to_words = staticmethod(stems)

    order = []

    def note_order(infos: list) -> list:  # sumy passes the sentences best first, then restores the text's order
        order.extend(str(info.sentence) for info in infos)
        return infos

    LexRankSummarizer()(ObjectDocumentModel([Paragraph([Sentence(text, Words) for text in sentences])]), note_order)
    return order


def clusters(folder: Path, half: Half) -> Iterator[Row]:
    labelled = rows(folder / "topics.jsonl", half)
    texts, topics = [row["text"] for row in labelled], [row["topic"] for row in labelled]
    found = themes(ranked(texts))
    ours = {document: number for number, theme in enumerate(found) for document, _ in theme.members}
    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True, min_df=2).fit_transform(texts)
    tries = (KMeans(len(set(topics)), n_init=10, random_state=seed).fit_predict(vectors) for seed in range(5))
    baseline = float(np.mean([adjusted_rand_score(topics, labels) for labels in tries]))
    yield (
        f"Clustering, adjusted Rand index ({len(texts)} articles; it chose {len(found)} themes)",
        adjusted_rand_score(topics, [ours[number] for number in range(len(texts))]),
        {"TF-IDF with k-means, told the number": baseline},
    )


def search(folder: Path, half: Half) -> Iterator[Row]:
    documents, queries = rows(folder / "search-documents.jsonl"), rows(folder / "search-queries.jsonl", half)
    ids = np.array([int(row["id"]) for row in documents])

    def mean_average_precision(score: Callable[[str], Array]) -> float:
        averages = []
        for row in queries:
            places = 1 + np.flatnonzero(np.isin(ids[np.argsort(-score(row["query"]), kind="stable")], row["relevant"]))
            averages.append((np.arange(1, len(places) + 1) / places).sum() / len(set(row["relevant"])))
        return float(np.mean(averages))

    index = SemanticIndex(Corpus(Article.from_text(row["text"]) for row in documents))
    bm25 = BM25Okapi([stems(row["text"]) for row in documents])
    yield (
        f"Semantic search, mean average precision ({len(queries)} queries)",
        mean_average_precision(index.document_scores),
        {"BM25, stemmed": mean_average_precision(lambda query: bm25.get_scores(stems(query)))},
    )


def speed(folder: Path, half: Half, megabytes: int) -> Iterator[Row]:
    """Processor time for the whole net with its links, starting with no word remembered."""
    texts = [row["text"] for name in ("topics", "keyphrases") for row in rows(folder / f"{name}.jsonl", half)]

    def rate(work: Callable[[list[str]], object], sample: list[str]) -> float:
        read_word.cache_clear()
        start = time.process_time()
        work(sample)
        return sum(len(text.encode()) for text in sample) / 1e6 / (time.process_time() - start)

    def net(sample: list[str]) -> object:
        return ConceptNet(ranked(sample)).links()

    net(texts[:1])  # loads the dictionary
    baseline = {"YAKE": rate(lambda sample: _yake_phrases(sample, 3), texts)}
    yield f"Concept net, MB a second, {sum(map(len, texts)) / 1e6:.1f} MB", rate(net, texts), baseline
    paragraphs = [part for row in rows(folder / "topics.jsonl") for part in row["text"].split("\n\n")]
    shuffler, size = random.Random(0), np.mean([len(paragraph) + 2 for paragraph in paragraphs])
    for total in sorted({min(10, megabytes), megabytes}):
        mixed = ["\n\n".join(shuffler.choices(paragraphs, k=8)) for _ in range(int(total * 1e6 / size / 8))]
        yield f"Concept net, MB a second, {total} MB of shuffled paragraphs", rate(net, mixed), {}


def main() -> None:
    tasks = {task.__name__: task for task in (concepts, summaries, clusters, search)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=[*tasks, "speed"], default=[*tasks, "speed"])
    parser.add_argument("--half", choices=["held-out", "tuning"], default="held-out")
    parser.add_argument("--megabytes", type=int, default=100)
    args = parser.parse_args()
    tasks["speed"] = lambda folder, half: speed(folder, half, args.megabytes)
    print("| Task | Extractor | Baselines |\n|---|---|---|")
    for name in args.only:
        for measure, ours, baselines in tasks[name](args.folder, args.half):
            others = "; ".join(f"{label} {figure:.3f}" for label, figure in baselines.items())
            print(f"| {measure} | {ours:.3f} | {others} |", flush=True)


if __name__ == "__main__":
    main()
