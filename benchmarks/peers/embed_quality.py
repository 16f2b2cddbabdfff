"""Trains netlore and gensim on the same walks, and compares the quality of their vectors."""

import argparse
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path
from urllib.parse import unquote

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from scipy.stats import mannwhitneyu

from embed_answers import cosines
from harness import Floats, Integers, read_pairs

TOLERANCE = 0.005


def unit_length(vectors: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(vectors, axis=1, keepdims=True)
    return vectors / np.maximum(lengths, 1e-30)


def both_embeddings(
    bench: str, job: str, source: Path, folder: Path
) -> tuple[dict[str, int], Floats, Floats]:
    """Returns the row of each label, and netlore's and gensim's vectors at unit length."""
    subprocess.run(
        [bench, job, source, folder, folder / "answer", "-"], check=True, stdout=subprocess.DEVNULL
    )
    ours = KeyedVectors.load_word2vec_format(folder / "vectors")
    trained = Word2Vec(
        corpus_file=str(folder / "walks"),
        vector_size=ours.vector_size,
        sg=1,
        sample=0,
        min_count=1,
        epochs=1,
        workers=2,
    ).wv
    theirs = np.zeros_like(ours.vectors)
    theirs[[int(word) for word in trained.index_to_key]] = trained.vectors
    rows = {unquote(word): row for word, row in ours.key_to_index.items()}
    return rows, unit_length(ours.vectors), unit_length(theirs)


def link_auc(bench: str, data: Path, folder: Path) -> tuple[float, float]:
    """The AUC of the cosine, for a held-out tenth of the edges against random non-links."""
    random = np.random.default_rng(1)
    edges = random.permutation(read_pairs(data / "networks/facebook.edges"))
    probe, training = np.split(edges, [len(edges) // 10])
    np.savetxt(folder / "training", training, fmt="%d")
    rows, ours, theirs = both_embeddings(bench, "embed-plain", folder / "training", folder)
    linked = set(map(tuple, edges))
    drawn = random.integers(edges.max() + 1, size=(400_000, 2))

    def rows_of(pairs: Iterable[Iterable[object]]) -> Integers:
        labels = ((str(u), str(v)) for u, v in pairs)
        return np.array([(rows[u], rows[v]) for u, v in labels if u in rows and v in rows])

    links = rows_of(probe)
    non_links = rows_of((u, v) for u, v in drawn if u < v and (u, v) not in linked)

    def auc(vectors: Floats) -> float:
        wins = mannwhitneyu(cosines(vectors, links), cosines(vectors, non_links)).statistic
        return float(wins / len(links) / len(non_links))

    return auc(ours), auc(theirs)


def area_accuracy(bench: str, data: Path, folder: Path) -> tuple[float, float]:
    """The accuracy of a least-squares classifier of the authors' areas, over five folds."""
    rows, ours, theirs = both_embeddings(bench, "embed-dblp", data / "dblp", folder)
    lines = (data / "dblp/author_area.tsv").read_text().splitlines()[1:]
    authors, areas = zip(*(line.split("\t") for line in lines), strict=True)
    truth = np.unique(areas, return_inverse=True)[1]
    one_hot = np.eye(truth.max() + 1)[truth]
    folds = np.random.default_rng(1).integers(5, size=len(truth))

    def accuracy(vectors: Floats) -> float:
        x = np.c_[vectors[[rows[f"author:{name}"] for name in authors]], np.ones(len(truth))]
        correct = 0
        for fold in range(5):
            weights = np.linalg.lstsq(x[folds != fold], one_hot[folds != fold], rcond=None)[0]
            correct += ((x @ weights).argmax(axis=1) == truth)[folds == fold].sum()
        return correct / len(truth)

    return accuracy(ours), accuracy(theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bench", help="the netlore-bench program")
    parser.add_argument("data", type=Path, help="holds data/networks and data/dblp")
    arguments = parser.parse_args()
    measures = {"link AUC on facebook": link_auc, "author-area accuracy on DBLP": area_accuracy}
    worst = 0.0
    for name, measure in measures.items():
        with tempfile.TemporaryDirectory() as folder:
            ours, theirs = measure(arguments.bench, arguments.data / "data", Path(folder))
        print(f"{name}: netlore {ours:.4f}, gensim {theirs:.4f}", flush=True)
        worst = max(worst, theirs - ours)
    if worst > TOLERANCE:
        sys.exit(f"gensim is better by more than {TOLERANCE}.")


if __name__ == "__main__":
    main()
