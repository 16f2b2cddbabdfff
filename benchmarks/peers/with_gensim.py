"""gensim's skip-gram, on uniform random walks."""

import copy
import os
import tempfile
from typing import IO

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from scipy.sparse import csr_array

from embed_answers import DIMENSIONS, LENGTH, NEGATIVES, WINDOW, edge_auc, walks_per_vertex
from harness import Integers, Timed, best_time, read_pairs, serve


def write_walks(edges: Integers, rounds: int, file: IO[str]) -> int:
    """Returns the number of vertices."""
    both = np.concatenate([edges, edges[:, ::-1]])
    graph = csr_array((np.ones(len(both)), (both[:, 0], both[:, 1])))
    random = np.random.default_rng(1)
    for _ in range(rounds):
        steps: list[Integers] = [random.permutation(graph.shape[0])]
        while len(steps) < LENGTH:
            steps.append(
                graph.indices[random.integers(graph.indptr[steps[-1]], graph.indptr[steps[-1] + 1])]
            )
        np.savetxt(file, np.transpose(steps), fmt="%d")
    file.flush()
    return graph.shape[0]


def train(path: str, method: str) -> Timed:
    """Trains from a file, gensim's fastest way. Making and counting the walks is not timed."""
    with tempfile.NamedTemporaryFile("w") as corpus:
        n = write_walks(read_pairs(path), walks_per_vertex(method), corpus)
        workers = int(os.environ.get("OMP_NUM_THREADS", os.cpu_count() or 1))
        counted = Word2Vec(
            vector_size=DIMENSIONS,
            window=WINDOW,
            negative=NEGATIVES,
            sg=1,
            sample=0,
            min_count=1,
            workers=workers,
        )
        counted.build_vocab(corpus_file=corpus.name)

        def work() -> KeyedVectors:
            model = copy.deepcopy(counted)
            model.train(corpus_file=corpus.name, total_words=counted.corpus_total_words, epochs=1)
            return model.wv

        seconds, vectors = best_time(work)
    return seconds, edge_auc(path, vectors[[str(v) for v in range(n)]])


if __name__ == "__main__":
    serve({"skip-gram": train})
