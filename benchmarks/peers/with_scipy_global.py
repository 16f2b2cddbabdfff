"""The path and walk indices in SciPy, in several formulations; the fifth argument names one.

A formulation yields every score in blocks of columns. Only that is timed: ranking the scores, which
netlore's time includes, is done afterwards for the comparison.
"""

import sys
from collections import deque

import numpy as np
import scipy.sparse as sp
from harness import best_time, read_pairs, serve
from scipy.linalg.lapack import dpotrf, dpotri
from scipy.sparse.linalg import cg, eigsh, splu
from with_scipy import adjacency

FORMULATION = sys.argv[5]
BLOCK = 64


def system(a, k, method):
    """The matrix to invert, and the function from entries of its inverse to scores."""
    diagonal, coupling, finish = np.ones(len(k)), 0.001, lambda g, columns: g
    if method == "rwr":
        diagonal, coupling, finish = k, 0.9, lambda g, columns: g * (0.1 * k[:, None] + 0.1 * k[columns])
    elif method == "lhn2":
        radius = eigsh(a, 1, which="LA", return_eigenvectors=False)[0]
        coupling, finish = 0.9 / radius, lambda g, columns: g * np.outer(k.sum() * radius / k, 1 / k[columns])
    elif method == "mfi":
        diagonal, coupling = 1 + k, 1
    elif method in ("act", "cos+"):  # a connected graph, grounded at vertex 0
        diagonal, coupling = k + (np.arange(len(k)) == 0), 1
    return sp.csc_array(sp.diags_array(diagonal) - coupling * a), finish


def inverse_blocks(matrix):
    n = matrix.shape[0]
    if FORMULATION == "LAPACK":  # the lower triangle
        factor = dpotrf(matrix.toarray(order="F"), lower=1, overwrite_a=1)[0]
        inverse = dpotri(factor, lower=1, overwrite_c=1)[0]
        solve = lambda first: inverse[:, first : first + BLOCK]
    else:
        lu = splu(matrix, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
        solve = lambda first: lu.solve(np.eye(n, min(BLOCK, n - first), -first, order="F"))
    for first in range(0, n, BLOCK):
        yield slice(first, first + BLOCK), solve(first)


def from_inverse(a, k, method):
    matrix, finish = system(a, k, method)
    blocks = inverse_blocks(matrix)
    if method in ("act", "cos+"):
        blocks = list(blocks)
        own = np.concatenate([g[columns].diagonal() for columns, g in blocks])
        finish = lambda g, columns: 1 / (own[:, None] + own[columns] - 2 * g)
    if method == "cos+":
        means = sum(g.sum(1) for _, g in blocks)
        if FORMULATION == "LAPACK":
            means += np.concatenate([g.sum(0) for _, g in blocks]) - own
        shift = (means - means.mean() / 2) / len(k)
        scale = 1 / np.sqrt(own - 2 * shift)
        finish = lambda g, columns: (g - shift[:, None] - shift[columns]) * np.outer(scale, scale[columns])
    with np.errstate(divide="ignore", invalid="ignore"):
        for columns, g in blocks:
            yield columns, finish(g, columns)


def walks(a, k, method):
    """The function from columns of A to the same columns of the scores."""
    step = a if method == "lp" else a @ sp.diags_array(k ** (-0.5 if method == "l3" else -1))
    edges = k.sum() / 2
    return {
        "lp": lambda x: a @ (x + a @ (0.001 * x)),
        "l3": lambda x: step @ (step @ x),
        "lrw": lambda x: step @ (step @ (x / edges)),
        "srw": lambda x: step @ ((x := x / edges) + step @ x),  # t = 1 scores only links
    }[method]


def from_walks(a, k, method):
    scores = walks(a, k, method)
    if FORMULATION == "SciPy sparse":
        yield slice(0, len(k)), scores(a)
        return
    for first in range(0, len(k), BLOCK):
        columns = slice(first, first + BLOCK)
        yield columns, scores(a[columns].T.toarray(order="C"))


def simrank(a, k, _):
    mean = sp.diags_array(np.sqrt(0.8) / k) @ a
    similar = np.eye(len(k))
    while True:
        before, similar = similar, mean @ np.ascontiguousarray((mean @ similar).T)
        np.fill_diagonal(similar, 1)
        if (similar[:BLOCK] - before[:BLOCK] <= 1e-11 * similar[:BLOCK]).all():  # a cheap test, on some rows
            yield slice(0, len(k)), similar
            return


def load(path):
    a = adjacency(read_pairs(path))
    return a, np.diff(a.indptr).astype(float)


def all_pairs(path, method, count=1000):
    a, k = load(path)
    blocks = {"simrank": simrank, **dict.fromkeys(("lp", "l3", "lrw", "srw"), from_walks)}.get(method, from_inverse)
    seconds, _ = best_time(lambda: deque(blocks(a, k, method), maxlen=0))
    best = np.empty(0)
    for columns, block in blocks(a, k, method):
        unlinked = sp.tril(block, -1 - columns.start, format="csr")
        unlinked = unlinked - unlinked.multiply(a[:, columns])
        best = np.sort(np.concatenate([best, unlinked.data]))[-count:]
    return seconds, best[::-1]


def one_vertex(path, method, source=5000, count=10):
    a, k = load(path)

    def work():
        if method in ("lp", "srw"):
            share = 0.001 if method == "lp" else 1 / k
            near = a[[source]] if method == "lp" else a[[source]].multiply(share).tocsr()
            scores = ((near + (near @ a).multiply(share)) @ a).toarray()[0] / (1 if method == "lp" else a.nnz / 2)
        else:
            matrix, finish = system(a, k, method)
            unit = np.eye(1, len(k), source)[0]
            column = cg(matrix.T, unit, rtol=1e-12, M=sp.diags_array(1 / matrix.diagonal()))[0]
            scores = finish(column[:, None], [source])[:, 0]
        scores[[source, *a[[source]].indices]] = 0
        return -np.sort(np.partition(-scores, count)[:count])

    return best_time(work)


serve({"all-pairs": all_pairs, "one-vertex": one_vertex})
