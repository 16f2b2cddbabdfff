"""The learned predictor in SciPy and scikit-learn.

It has the same kinds of feature as netlore's, as many samples, and as many neural networks.
"""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, cast

import numpy as np
import scipy.sparse as sp
from scipy.sparse.csgraph import connected_components
from sklearn.metrics import roc_auc_score
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

from harness import Floats, Integers, Timed, best_time, pair_keys, read_pairs, serve

warnings.simplefilter("ignore")
BLOCK = 256

Sparse: TypeAlias = "sp.csr_array[np.float32]"


def adjacency(edges: Integers, n: int) -> Sparse:
    ones = np.ones(len(edges), np.float32)
    a = sp.coo_array((ones, (edges[:, 0], edges[:, 1])), shape=(n, n)).tocsr()
    return a + a.T


def scaled(a: Sparse, by_column: Floats) -> Sparse:
    return cast("sp.coo_array[np.float32]", a * by_column).tocsr()


def core_numbers(a: Sparse, k: Floats) -> Floats:
    core, left, level = np.zeros_like(k), k.copy(), 0
    alive = np.ones(len(k), bool)
    while alive.any():
        level = max(level, left[alive].min())
        gone = alive & (left <= level)
        core[gone], alive[gone] = level, False
        left -= a @ gone.astype(np.float32)
    return core


def nearest_neighbours(common: Sparse, scale: Floats, count: int = 24) -> Sparse:
    """Keeps the highest Salton indices of each row."""
    alike = (common * scale * scale[:, None]).tocsr()
    alike.setdiag(0)
    for row in np.nonzero(np.diff(alike.indptr) > count)[0]:
        values = alike.data[alike.indptr[row] : alike.indptr[row + 1]]
        values[np.argpartition(values, -count)[:-count]] = 0
    alike.eliminate_zeros()
    return alike


class Features:
    def __init__(self, a: Sparse) -> None:
        self.a = a
        self.k: Floats = a.sum(axis=1)
        k = self.k
        per_degree: Floats = 1 / np.maximum(k, 1)
        self.step = scaled(a, per_degree)
        self.root_step = scaled(a, np.sqrt(per_degree))
        self.component = connected_components(a)[1]
        two = self.step @ a
        self.returns = (two * two) @ per_degree
        common = a @ a
        triangles = (common * a).sum(axis=1) / 2
        self.nearest = nearest_neighbours(common, np.sqrt(per_degree))
        self.total_similarity = np.maximum(self.nearest.sum(axis=1), 1e-9)
        fewest = 1 / np.maximum(self.step.max(axis=1).toarray().ravel(), 1e-9) * (k > 0)
        component_size = np.bincount(self.component)[self.component]
        logged = [k, core_numbers(a, k), triangles, component_size, a @ k * per_degree, fewest]
        self.of_vertex = np.column_stack(
            [
                *np.log1p(logged),
                k == 0,
                2 * triangles / np.maximum(k * (k - 1), 1),
                np.log(0.01 + a @ per_degree),
                np.log(0.001 + self.returns),
            ]
        )

    def walks(self, sources: Integers) -> list[Floats]:
        """Common neighbours, paths of three, L3, and walks of 2 to 6 steps.

        Each is a matrix with one column for each source.
        """
        first = self.a[sources].T.toarray(order="C")
        common = self.a @ first
        levels = [self.step @ first]
        while len(levels) < 5:
            levels.append(self.step @ levels[-1])
        return [common, self.a @ common, self.root_step @ (self.root_step @ first), *levels]

    def of_pairs(
        self, walks: list[Floats], u: Integers, column: Integers, v: Integers
    ) -> tuple[Floats, Floats]:
        """The features and the affinity of the pairs (u, v). `column` is that of u in `walks`."""
        common, paths, l3, *levels = (level[v, column] for level in walks)
        low, high = np.where(self.k[u] <= self.k[v], [u, v], [v, u])
        damped = sum(level / 2**i for i, level in enumerate(levels))
        cosine = levels[2] / np.sqrt(np.maximum(self.returns[u] * self.returns[v], 1e-12))
        pair = [
            np.log1p(common),
            np.log1p(paths),
            np.log1p(l3),
            *np.log(np.add(levels, 1e-5)),
            np.log(damped + 1e-9),
            cosine,
        ]
        pair += [
            common / np.maximum(self.k[u] + self.k[v] - common, 1),
            common / np.maximum(self.k[low], 1),
        ]
        pair += [
            np.arcsinh(60 * (levels[i] - levels[j])) for i, j in ((0, 2), (1, 3), (2, 4), (3, 4))
        ]
        for end, other in ((low, high), (high, low)):
            votes = self.nearest[end] * self.a[other]
            pair += [
                votes.max(axis=1).toarray().ravel(),
                votes.sum(axis=1) / self.total_similarity[end],
            ]
        pair += [
            (np.cumsum(levels, axis=0) == 0).sum(axis=0),
            self.component[u] == self.component[v],
        ]
        features = np.column_stack([*pair, self.of_vertex[low], self.of_vertex[high]])
        return features.astype(np.float32), levels[0] + levels[1]


@dataclass(frozen=True)
class SamplingRate:
    """The probability that a non-link is drawn for training, which grows with its affinity."""

    uniform: float
    per_affinity: float

    def __call__(self, affinity: Floats) -> Floats:
        rate: Floats = self.uniform + np.minimum(1, self.per_affinity * affinity)
        return rate


class Batch(NamedTuple):
    features: Floats  # the last column holds the log of the sampling probability
    labels: Integers
    rate: SamplingRate


def sample_fold(
    edges: Integers, known: Sparse, random: np.random.Generator, share_of_rows: float
) -> Iterator[Batch]:
    """Hides a tenth of the edges, and yields them and sampled non-links as training data."""
    n = known.shape[0]
    hidden = random.random(len(edges)) < 0.1
    features, links = Features(adjacency(edges[~hidden], n)), adjacency(edges[hidden], n)
    rate = SamplingRate(5 * hidden.sum() / n**2, 4 * hidden.sum() / (2 * (~hidden).sum()))
    rows = random.permutation(n)[: int(share_of_rows * n)]
    for sources in np.array_split(rows, 1 + len(rows) // BLOCK):
        walks = features.walks(sources)
        chance = rate(walks[3] + walks[4])
        chance[known[sources].T.nonzero()] = chance[sources, np.arange(len(sources))] = 0
        drawn = np.nonzero(random.random(chance.shape, np.float32) < chance)
        classes: list[tuple[Integers, ...]] = [drawn, links[sources].T.nonzero()]
        for label, (v, column) in enumerate(classes):
            if len(v) > 0:
                x, affinity = features.of_pairs(walks, sources[column], column, v)
                x = np.column_stack([x, np.log(rate(affinity))])
                yield Batch(x, np.full(len(x), label), rate)


def fit_and_score(edges: Integers, n: int, pairs: Integers) -> Floats:
    random, known = np.random.default_rng(1), adjacency(edges, n)
    passes = 20_000 / (0.2 * len(edges))
    folds = min(40, int(np.ceil(passes)))
    share_of_rows = min(1, passes / folds)
    batches = [
        batch for _ in range(folds) for batch in sample_fold(edges, known, random, share_of_rows)
    ]
    scaler = StandardScaler()
    x = scaler.fit_transform(np.vstack([batch.features for batch in batches]).astype(np.float32))
    y = np.concatenate([batch.labels for batch in batches])
    nets = [
        MLPClassifier(
            (32,), batch_size=64, learning_rate_init=0.003, max_iter=4, random_state=i
        ).fit(x, y)
        for i in range(2)
    ]

    features, scores = Features(known), np.empty(len(pairs))
    sources, place = np.unique(pairs[:, 0], return_inverse=True)
    for first in range(0, len(sources), BLOCK):
        some = np.nonzero(place // BLOCK == first // BLOCK)[0]
        walks = features.walks(sources[first : first + BLOCK])
        x, affinity = features.of_pairs(walks, pairs[some, 0], place[some] - first, pairs[some, 1])
        log_rate = np.log(batches[0].rate(affinity))
        x = scaler.transform(np.column_stack([x, log_rate]))
        log_odds = [np.diff(net.predict_log_proba(x).clip(-30))[:, 0] for net in nets]
        scores[some] = log_rate + np.mean(log_odds, axis=0)
    return scores


def learn(path: str, _: str) -> Timed:
    edges, probe = read_pairs(path), read_pairs(path + ".probe")
    n = int(edges.max()) + 1
    training = edges[~np.isin(pair_keys(edges, n), pair_keys(probe, n))]
    drawn = np.random.default_rng(2).choice(np.unique(edges), (2 * len(probe), 2))
    is_link = np.isin(pair_keys(np.sort(drawn), n), pair_keys(edges, n))
    non_links = drawn[(drawn[:, 0] != drawn[:, 1]) & ~is_link][: len(probe)]
    seconds, scores = best_time(lambda: fit_and_score(training, n, np.vstack([probe, non_links])))
    return seconds, roc_auc_score(np.arange(len(scores)) < len(probe), scores)


if __name__ == "__main__":
    serve({"learn": learn})
