"""SciPy, tuned: blocks of rows, a running threshold, and zeros counted by arithmetic."""

import numpy as np
import pandas as pd
import scipy.sparse as sp
from harness import best_time, read_pairs, serve

BLOCK = 512


def adjacency(edges, n=None):
    n = n or edges.max() + 1
    upper = sp.csr_array((np.ones(len(edges)), edges.T.astype(np.int32)), shape=(n, n))
    return upper + upper.T


def shared(a, method):
    """The right-hand factor of A · diag(share) · A."""
    degree = np.maximum(np.diff(a.indptr), 2)
    share = {"cn": np.ones(len(degree)), "ra": 1 / degree, "aa": 1 / np.log(degree)}[method]
    return sp.csr_array((np.repeat(share, np.diff(a.indptr)), a.indices, a.indptr), shape=a.shape)


def blocks(a, method):
    right = shared(a, method)
    for first in range(0, a.shape[0], BLOCK):
        yield first, a[first : first + BLOCK] @ right


def top(path, method, k=1000):
    a = adjacency(read_pairs(path))

    def work():
        best, floor = np.empty(0), 0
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


def per_vertex(path, method, k=10):
    a = adjacency(read_pairs(path))

    def work():
        barred = (a + sp.eye_array(a.shape[0], format="csr")) * 1e9
        sums = np.zeros(a.shape[0])
        for first, block in blocks(a, method):
            block = block - barred[first : first + BLOCK]
            starts = block.indptr.tolist()
            for row in range(block.shape[0]):
                scores = block.data[starts[row] : starts[row + 1]]
                if len(scores) > k:
                    scores = scores[scores.argpartition(-k)[-k:]]
                sums[first + row] = scores[scores > 0].sum()
        return sums

    return best_time(work)


def exact_auc(n, training, probe, method):
    a = adjacency(training, n)
    right = shared(a, method)
    above = []
    positives, linked = np.zeros(len(probe)), np.zeros(len(training))
    for first in range(0, n, BLOCK):
        block = a[first : first + BLOCK] @ right[:, first:]
        rows = np.repeat(np.arange(block.shape[0], dtype=np.int32), np.diff(block.indptr))
        above.append(block.data[block.indices > rows])
        block = block.toarray() if n < 10_000 else block
        for pairs, scores in ((probe, positives), (training, linked)):
            here = (pairs[:, 0] >= first) & (pairs[:, 0] < first + BLOCK)
            if here.any():
                scores[here] = block[pairs[here, 0] - first, pairs[here, 1] - first]
    above = np.sort(np.concatenate(above))
    links = np.sort(np.concatenate([positives, linked]))
    zeros = n * (n - 1) // 2 - len(above)
    low, high = positives * (1 - 1e-11), positives * (1 + 1e-11)

    def wins(scores):
        return (np.searchsorted(scores, low) + np.searchsorted(scores, high, side="right")) / 2

    total = wins(above) + zeros * np.where(positives > 0, 1, 0.5) - wins(links)
    return total.mean() / (n * (n - 1) // 2 - len(links))


def auc(path, method):
    edges = read_pairs(path)
    n = edges.max() + 1

    def work():
        order = np.random.default_rng(1).permutation(len(edges))
        held = round(0.1 * len(edges))
        return exact_auc(n, edges[order[held:]], edges[order[:held]], method)

    # The timed runs draw their own split; the answer is for netlore's, so that it must match exactly.
    probe = read_pairs(path + ".probe")
    training = edges[~np.isin(edges @ [n, 1], probe @ [n, 1])]
    return best_time(work)[0], exact_auc(n, training, probe, method)


def read(path, _):
    seconds, a = best_time(
        lambda: adjacency(pd.read_csv(path, sep=" ", header=None, dtype=np.int32).to_numpy())
    )
    return seconds, np.diff(a.indptr)


if __name__ == "__main__":
    serve({"top": top, "per-vertex": per_vertex, "auc": auc, "read": read})
