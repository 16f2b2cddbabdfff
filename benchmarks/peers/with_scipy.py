"""Local indices as sparse products in SciPy.

The code is tuned: it multiplies blocks of rows, filters by a running threshold, and counts the
pairs that score zero without listing them.
"""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
import pandas as pd
import scipy.sparse as sp

from harness import Floats, Integers, Timed, best_time, pair_keys, read_pairs, serve

BLOCK = 512

Sparse: TypeAlias = "sp.csr_array[np.float64]"


def adjacency(edges: Integers, n: int | None = None) -> Sparse:
    n = n or int(edges.max()) + 1
    rows, columns = edges.T.astype(np.int32)
    upper = sp.csr_array((np.ones(len(edges)), (rows, columns)), shape=(n, n))
    both: Sparse = upper + upper.T
    return both


def right_factor(a: Sparse, method: str) -> Sparse:
    """The right-hand factor of A · diag(share) · A."""
    degree = np.maximum(np.diff(a.indptr), 2)
    share = {"cn": np.ones(len(degree)), "ra": 1 / degree, "aa": 1 / np.log(degree)}[method]
    return sp.csr_array((np.repeat(share, np.diff(a.indptr)), a.indices, a.indptr), shape=a.shape)


def blocks(a: Sparse, method: str) -> Iterator[tuple[int, Sparse]]:
    """Yields the first row of each block, and the block's scores."""
    right = right_factor(a, method)
    for first in range(0, a.shape[0], BLOCK):
        yield first, a[first : first + BLOCK] @ right


def top(path: str, method: str, k: int = 1000) -> Timed:
    a = adjacency(read_pairs(path))

    def work() -> Floats:
        best, floor = np.empty(0), 0.0
        for first, block in blocks(a, method):
            kept = np.flatnonzero(block.data > floor)
            rows = np.searchsorted(block.indptr, kept, side="right") - 1 + first
            later = block.indices[kept] > rows
            kept, rows = kept[later], rows[later]
            if len(kept):
                best = np.concatenate([best, block.data[kept][a[rows, block.indices[kept]] == 0]])
            if len(best) >= k:
                best = np.partition(best, -k)[-k:]
                floor = best[0]
        return np.sort(best)[::-1]

    return best_time(work)


def per_vertex(path: str, method: str, k: int = 10) -> Timed:
    a = adjacency(read_pairs(path))

    def work() -> Floats:
        barred = (a + sp.eye_array(a.shape[0], format="csr")) * 1e9
        sums = np.zeros(a.shape[0])
        for first, products in blocks(a, method):
            block = products - barred[first : first + BLOCK]
            starts = block.indptr.tolist()
            for row in range(block.shape[0]):
                scores = block.data[starts[row] : starts[row + 1]]
                if len(scores) > k:
                    scores = scores[scores.argpartition(-k)[-k:]]
                sums[first + row] = scores[scores > 0].sum()
        return sums

    return best_time(work)


def exact_auc(n: int, training: Integers, probe: Integers, method: str) -> float:
    a = adjacency(training, n)
    right = right_factor(a, method)
    nonzero = []
    positives, linked = np.zeros(len(probe)), np.zeros(len(training))
    for first in range(0, n, BLOCK):
        block = a[first : first + BLOCK] @ right[:, first:]
        rows = np.repeat(np.arange(block.shape[0], dtype=np.int32), np.diff(block.indptr))
        nonzero.append(block.data[block.indices > rows])
        lookup = block.toarray() if n < 10_000 else block
        for pairs, scores in ((probe, positives), (training, linked)):
            here = (pairs[:, 0] >= first) & (pairs[:, 0] < first + BLOCK)
            if here.any():
                scores[here] = lookup[pairs[here, 0] - first, pairs[here, 1] - first]
    candidates = np.sort(np.concatenate(nonzero))
    links = np.sort(np.concatenate([positives, linked]))
    zeros = n * (n - 1) // 2 - len(candidates)
    low, high = positives * (1 - 1e-11), positives * (1 + 1e-11)

    def wins(scores: Floats) -> Floats:
        """How many of the sorted scores each held-out link beats. A tie counts half."""
        return (np.searchsorted(scores, low) + np.searchsorted(scores, high, side="right")) / 2

    total = wins(candidates) + zeros * np.where(positives > 0, 1, 0.5) - wins(links)
    return float(total.mean() / (n * (n - 1) // 2 - len(links)))


def auc(path: str, method: str) -> Timed:
    edges = read_pairs(path)
    n = int(edges.max()) + 1

    def work() -> float:
        order = np.random.default_rng(1).permutation(len(edges))
        held = round(0.1 * len(edges))
        return exact_auc(n, edges[order[held:]], edges[order[:held]], method)

    # The timed runs draw their own split. The answer is for netlore's split, so it must match.
    probe = read_pairs(path + ".probe")
    training = edges[~np.isin(pair_keys(edges, n), pair_keys(probe, n))]
    return best_time(work)[0], exact_auc(n, training, probe, method)


def read(path: str, _: str) -> Timed:
    seconds, a = best_time(
        lambda: adjacency(pd.read_csv(path, sep=" ", header=None, dtype=np.int32).to_numpy())
    )
    return seconds, np.diff(a.indptr)


if __name__ == "__main__":
    serve({"top": top, "per-vertex": per_vertex, "auc": auc, "read": read})
