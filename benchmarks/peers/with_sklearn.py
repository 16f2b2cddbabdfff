"""The learned predictor in SciPy and scikit-learn: the same kinds of feature, numbers of samples and networks."""

import warnings

import numpy as np
import scipy.sparse as sp
from harness import best_time, read_pairs, serve
from scipy.sparse.csgraph import connected_components
from sklearn.metrics import roc_auc_score
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import StandardScaler

warnings.simplefilter("ignore")
BLOCK = 256


def adjacency(edges, n):
    a = sp.coo_array((np.ones(len(edges), np.float32), edges.T), shape=(n, n)).tocsr()
    return a + a.T


def core_numbers(a, k):
    core, left, level = np.zeros_like(k), k.copy(), 0
    alive = np.ones(len(k), bool)
    while alive.any():
        level = max(level, left[alive].min())
        gone = alive & (left <= level)
        core[gone], alive[gone] = level, False
        left -= a @ gone.astype(np.float32)
    return core


def lookalikes(common, scale, count=24):
    """Each row's highest Salton indices."""
    alike = (common * scale * scale[:, None]).tocsr()
    alike.setdiag(0)
    for row in np.nonzero(np.diff(alike.indptr) > count)[0]:
        values = alike.data[alike.indptr[row] : alike.indptr[row + 1]]
        values[np.argpartition(values, -count)[:-count]] = 0
    alike.eliminate_zeros()
    return alike


class Features:
    def __init__(self, a):
        self.a, self.k = a, a.sum(axis=1)
        k, per_degree = self.k, 1 / np.maximum(self.k, 1)
        self.step = (a * per_degree).tocsr()
        self.root_step = (a * np.sqrt(per_degree)).tocsr()
        self.part = connected_components(a)[1]
        two = self.step @ a
        self.returns = (two * two) @ per_degree
        common = a @ a
        triangles = (common * a).sum(axis=1) / 2
        self.alike = lookalikes(common, np.sqrt(per_degree))
        self.likeness = np.maximum(self.alike.sum(axis=1), 1e-9)
        fewest = 1 / np.maximum(self.step.max(axis=1).toarray().ravel(), 1e-9) * (k > 0)
        logged = [k, core_numbers(a, k), triangles, np.bincount(self.part)[self.part], a @ k * per_degree, fewest]
        self.ends = np.column_stack(
            [*np.log1p(logged), k == 0, 2 * triangles / np.maximum(k * (k - 1), 1)]
            + [np.log(0.01 + a @ per_degree), np.log(0.001 + self.returns)]
        )

    def walks(self, sources):
        """Common neighbours, paths of three, L3, and walks of 2 to 6 steps: a column a source."""
        first = self.a[sources].T.toarray(order="C")
        common = self.a @ first
        levels = [self.step @ first]
        while len(levels) < 5:
            levels.append(self.step @ levels[-1])
        return [common, self.a @ common, self.root_step @ (self.root_step @ first), *levels]

    def of(self, walks, u, column, v):
        common, paths, l3, *levels = (level[v, column] for level in walks)
        low, high = np.where(self.k[u] <= self.k[v], [u, v], [v, u])
        damped = sum(level / 2**i for i, level in enumerate(levels))
        cosine = levels[2] / np.sqrt(np.maximum(self.returns[u] * self.returns[v], 1e-12))
        pair = [np.log1p(common), np.log1p(paths), np.log1p(l3), *np.log(np.add(levels, 1e-5)), np.log(damped + 1e-9), cosine]
        pair += [common / np.maximum(self.k[u] + self.k[v] - common, 1), common / np.maximum(self.k[low], 1)]
        pair += [np.arcsinh(60 * (levels[i] - levels[j])) for i, j in ((0, 2), (1, 3), (2, 4), (3, 4))]
        for liked, other in ((low, high), (high, low)):
            votes = self.alike[liked] * self.a[other]
            pair += [votes.max(axis=1).toarray().ravel(), votes.sum(axis=1) / self.likeness[liked]]
        pair += [(np.cumsum(levels, axis=0) == 0).sum(axis=0), self.part[u] == self.part[v]]
        return np.column_stack([*pair, self.ends[low], self.ends[high]]).astype(np.float32), levels[0] + levels[1]


def sample_fold(edges, known, random, share_of_rows):
    n = known.shape[0]
    hidden = random.random(len(edges)) < 0.1
    features, links = Features(adjacency(edges[~hidden], n)), adjacency(edges[hidden], n)
    uniform, per_affinity = 5 * hidden.sum() / n**2, 4 * hidden.sum() / (2 * (~hidden).sum())
    rate = lambda affinity: uniform + np.minimum(1, per_affinity * affinity)
    rows = random.permutation(n)[: int(share_of_rows * n)]
    for sources in np.array_split(rows, 1 + len(rows) // BLOCK):
        walks = features.walks(sources)
        chance = rate(walks[3] + walks[4])
        chance[known[sources].T.nonzero()] = chance[sources, np.arange(len(sources))] = 0
        drawn = np.nonzero(random.random(chance.shape, np.float32) < chance)
        for label, (v, column) in enumerate((drawn, links[sources].T.nonzero())):
            if len(v) > 0:
                x, affinity = features.of(walks, sources[column], column, v)
                yield np.column_stack([x, np.log(rate(affinity))]), np.full(len(x), label), rate


def fit_and_score(edges, n, pairs):
    random, known = np.random.default_rng(1), adjacency(edges, n)
    passes = 20_000 / (0.2 * len(edges))
    folds = min(40, int(np.ceil(passes)))
    xs, ys, rates = zip(*(part for _ in range(folds) for part in sample_fold(edges, known, random, min(1, passes / folds))))
    scaler = StandardScaler()
    x, y = scaler.fit_transform(np.vstack(xs).astype(np.float32)), np.concatenate(ys)
    nets = [MLPClassifier((32,), batch_size=64, learning_rate_init=0.003, max_iter=4, random_state=i).fit(x, y) for i in range(2)]

    features, scores = Features(known), np.empty(len(pairs))
    sources, place = np.unique(pairs[:, 0], return_inverse=True)
    for first in range(0, len(sources), BLOCK):
        some = np.nonzero(place // BLOCK == first // BLOCK)[0]
        x, affinity = features.of(features.walks(sources[first : first + BLOCK]), pairs[some, 0], place[some] - first, pairs[some, 1])
        log_rate = np.log(rates[0](affinity))
        x = scaler.transform(np.column_stack([x, log_rate]))
        scores[some] = log_rate + np.mean([np.diff(net.predict_log_proba(x).clip(-30))[:, 0] for net in nets], axis=0)
    return scores


def learn(path, _):
    edges, probe = read_pairs(path), read_pairs(path + ".probe")
    n = edges.max() + 1
    training = edges[~np.isin(edges @ [n, 1], probe @ [n, 1])]
    drawn = np.random.default_rng(2).choice(np.unique(edges), (2 * len(probe), 2))
    non_links = drawn[(drawn[:, 0] != drawn[:, 1]) & ~np.isin(np.sort(drawn) @ [n, 1], edges @ [n, 1])][: len(probe)]
    seconds, scores = best_time(lambda: fit_and_score(training, n, np.vstack([probe, non_links])))
    return seconds, roc_auc_score(np.arange(len(scores)) < len(probe), scores)


serve({"learn": learn})
