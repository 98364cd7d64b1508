"""Fit knowledge_base/text/concept-weights.json to the tuning half of the keyphrase sets.

python -m benchmarks.fit_concepts CORPUS/texts
"""

import json
import sys
from pathlib import Path

import numpy as np

from benchmarks.text_sets import folded, keyphrase_set, rows
from extractor.net.text.article import Article
from extractor.net.text.corpus import Array, Corpus
from extractor.net.text.evidence import candidates
from extractor.net.text.phrases import PhraseGrammar
from extractor.net.text.ranking import WEIGHTS_FILE, WEIGHTS_VERSION

SET_WEIGHTS = {"Inspec": 1.0, "KPCrowd": 0.5, "SemEval": 0.3}  # the longer texts have many more candidates
NETWORKS, UNITS, STEPS, BATCH, DECAY = 4, 12, 1500, 256, 1.5e-3


def examples(folder: Path) -> tuple[list[str], Array, Array, Array]:
    """The names of the evidence, and for each candidate its evidence, whether it is right, and how much it counts."""
    labelled = rows(folder / "keyphrases.jsonl", "tuning")
    answers = [set(map(folded, row["keyphrases"])) for row in labelled]
    grammar = PhraseGrammar(Corpus(Article.from_text(row["text"]) for row in labelled))
    batches = list(candidates(grammar))
    right, counts = [], []
    for batch in batches:
        for start, length, document in zip(batch.phrases.start, batch.phrases.length, batch.document, strict=True):
            right.append(folded(grammar.name(start, length)) in answers[document])
            counts.append(SET_WEIGHTS[keyphrase_set(labelled[document])])
    evidence = np.vstack([np.column_stack(list(batch.evidence.values())) for batch in batches])
    return list(batches[0].evidence), evidence, np.array(right), np.array(counts)


def fit(evidence: Array, right: Array, counts: Array, seed: int) -> tuple[Array, Array, Array]:
    """One network, by Adam on the log loss. It returns weights for the evidence as it is, unscaled."""
    random = np.random.default_rng(seed)
    centre, scale = evidence.mean(axis=0), evidence.std(axis=0) / 2 + 0.25
    scaled = (evidence - centre) / scale
    weights = random.normal(0, 0.1, (evidence.shape[1], UNITS + 1))
    bias, output = np.append(np.zeros(UNITS), -2.0), random.normal(0, 0.1, UNITS)
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part in (weights, bias, output)]
    for step, chosen in enumerate(random.choice(len(right), (STEPS, BATCH), p=counts / counts.sum())):
        sums = scaled[chosen] @ weights + bias
        hidden = np.maximum(sums[:, :-1], 0)
        error = (1 / (1 + np.exp(-hidden @ output - sums[:, -1])) - right[chosen]) / BATCH
        back = np.column_stack([np.outer(error, output) * (hidden > 0), error])
        slopes = scaled[chosen].T @ back + DECAY * weights, back.sum(axis=0), hidden.T @ error + DECAY * output
        for part, slope, (mean, square) in zip((weights, bias, output), slopes, moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            part -= 0.01 * (1 - step / STEPS) * mean / (np.sqrt(square) + 1e-8)
    return weights / scale[:, None], bias - (centre / scale) @ weights, output


def main(folder: Path) -> None:
    names, *data = examples(folder)
    weights, biases, outputs = zip(*(fit(*data, seed) for seed in range(NETWORKS)), strict=True)

    def side_by_side(parts: tuple[Array, ...]) -> Array:
        """The mean of several networks is one network with all their hidden units."""
        direct = np.mean([part[..., -1:] for part in parts], axis=0)
        return np.concatenate([*(part[..., :-1] for part in parts), direct], axis=-1)

    def line(name: str, numbers: Array) -> str:
        return f'"{name}": {json.dumps((numbers.round(3) + 0.0).tolist(), separators=(",", ":"))}'

    evidence = ",\n".join(map(line, names, side_by_side(weights)))
    rest = f"{line('bias', side_by_side(biases))},\n{line('output', np.concatenate(outputs) / NETWORKS)}"
    WEIGHTS_FILE.write_text(f'{{"version": {WEIGHTS_VERSION},\n"evidence": {{\n{evidence}}},\n{rest}}}\n')


if __name__ == "__main__":
    main(Path(sys.argv[1]))
