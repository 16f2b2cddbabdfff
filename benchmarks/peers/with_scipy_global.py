"""The path and walk indices in SciPy, in several formulations. The fifth argument names one.

A formulation yields every score, in blocks of columns. Only that is timed. Ranking the scores,
which netlore's time includes, is done afterwards for the comparison.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias, cast

import numpy as np
import scipy.sparse as sp
from scipy.linalg.lapack import dpotrf, dpotri
from scipy.sparse.linalg import cg, eigsh, splu

from harness import Floats, Timed, best_time, read_pairs, serve
from with_scipy import Sparse, adjacency

FORMULATION = sys.argv[5]
BLOCK = 64

# Some columns of a matrix, and their entries.
Block = tuple[slice, Floats]
# Turns some columns of the inverse into scores.
Formula = Callable[[Floats, slice], Floats]
ByColumns: TypeAlias = "sp.csc_array[np.float64]"
Matrix: TypeAlias = "Floats | Sparse"


def linear_system(a: Sparse, k: Floats, method: str) -> tuple[ByColumns, Formula]:
    """The matrix to invert, and the formula for the scores. `k` holds the degrees."""

    def matrix(diagonal: Floats, coupling: float) -> ByColumns:
        return sp.csc_array(sp.diags_array(diagonal) - coupling * a, dtype=np.float64)

    if method == "rwr":
        return matrix(k, 0.9), lambda g, columns: g * (0.1 * k[:, None] + 0.1 * k[columns])
    if method == "lhn2":
        radius = eigsh(a, 1, which="LA", return_eigenvectors=False)[0]
        return matrix(
            np.ones(len(k)), 0.9 / radius
        ), lambda g, columns: g * np.outer(k.sum() * radius / k, 1 / k[columns])
    if method == "mfi":
        return matrix(1 + k, 1), lambda g, _: g
    if method in ("act", "cos+"):  # the Laplacian of a connected graph, grounded at vertex 0
        return matrix(k + (np.arange(len(k)) == 0), 1), lambda g, _: g
    return matrix(np.ones(len(k)), 0.001), lambda g, _: g


def inverse_blocks(matrix: ByColumns) -> Iterator[Block]:
    n = matrix.shape[0]
    blocks = [slice(first, min(first + BLOCK, n)) for first in range(0, n, BLOCK)]
    if FORMULATION == "LAPACK":  # which fills only the lower triangle
        factor = dpotrf(matrix.toarray(order="F"), lower=1, overwrite_a=1)[0]
        inverse = dpotri(factor, lower=1, overwrite_c=1)[0]
        for columns in blocks:
            yield columns, inverse[:, columns]
        return
    lu = splu(
        matrix, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True}
    )
    for columns in blocks:
        yield columns, lu.solve(np.eye(n, columns.stop - columns.start, -columns.start, order="F"))


def laplacian_formula(blocks: list[Block], method: str) -> Formula:
    """The formula of act or cos+, which needs the whole inverse of the grounded Laplacian."""
    diagonal = np.concatenate([g[columns].diagonal() for columns, g in blocks])
    if method == "act":
        return lambda g, columns: 1 / (diagonal[:, None] + diagonal[columns] - 2 * g)
    sums = np.sum([g.sum(1) for _, g in blocks], axis=0)
    if FORMULATION == "LAPACK":
        sums += np.concatenate([g.sum(0) for _, g in blocks]) - diagonal
    shift = (sums - sums.mean() / 2) / len(diagonal)
    scale = 1 / np.sqrt(diagonal - 2 * shift)
    return lambda g, columns: (
        (g - shift[:, None] - shift[columns]) * np.outer(scale, scale[columns])
    )


def from_inverse(a: Sparse, k: Floats, method: str) -> Iterator[Block]:
    matrix, formula = linear_system(a, k, method)
    blocks: Iterable[Block] = inverse_blocks(matrix)
    if method in ("act", "cos+"):
        blocks = list(blocks)
        formula = laplacian_formula(blocks, method)
    with np.errstate(divide="ignore", invalid="ignore"):
        for columns, g in blocks:
            yield columns, formula(g, columns)


def walk_scores(step: Sparse, edges: float, method: str, x: Matrix) -> Matrix:
    """Turns the columns `x` of the adjacency matrix into the same columns of the scores."""
    if method == "lp":
        return cast(Matrix, step @ (x + step @ (0.001 * x)))
    if method == "l3":
        return cast(Matrix, step @ (step @ x))
    x = cast(Matrix, x / edges)
    # The first step of a superposed walk scores only links, so it is left out.
    return cast(Matrix, step @ (step @ x if method == "lrw" else x + step @ x))


def from_walks(a: Sparse, k: Floats, method: str) -> Iterator[tuple[slice, Matrix]]:
    step = a if method == "lp" else a @ sp.diags_array(k ** (-0.5 if method == "l3" else -1))
    edges = float(k.sum()) / 2
    if FORMULATION == "SciPy sparse":
        yield slice(0, len(k)), walk_scores(step, edges, method, a)
        return
    for first in range(0, len(k), BLOCK):
        columns = slice(first, first + BLOCK)
        yield columns, walk_scores(step, edges, method, a[columns].T.toarray(order="C"))


def simrank(a: Sparse, k: Floats) -> Iterator[Block]:
    mean = sp.diags_array(np.sqrt(0.8) / k) @ a
    similar: Floats = np.eye(len(k))
    while True:
        before, similar = similar, mean @ np.ascontiguousarray((mean @ similar).T)
        np.fill_diagonal(similar, 1)
        # To be cheap, the test for convergence reads only the first rows.
        if (similar[:BLOCK] - before[:BLOCK] <= 1e-11 * similar[:BLOCK]).all():
            yield slice(0, len(k)), similar
            return


def all_scores(a: Sparse, k: Floats, method: str) -> Iterator[tuple[slice, Matrix]]:
    if method == "simrank":
        return simrank(a, k)
    if method in ("lp", "l3", "lrw", "srw"):
        return from_walks(a, k, method)
    return from_inverse(a, k, method)


def load(path: str) -> tuple[Sparse, Floats]:
    a = adjacency(read_pairs(path))
    return a, np.diff(a.indptr).astype(float)


def all_pairs(path: str, method: str, count: int = 1000) -> Timed:
    a, k = load(path)
    seconds, _ = best_time(lambda: deque(all_scores(a, k, method), maxlen=0))
    best = np.empty(0)
    for columns, block in all_scores(a, k, method):
        lower = sp.tril(block, -1 - columns.start, format="csr")
        unlinked = cast(Sparse, lower - lower.multiply(a[:, columns]))
        best = np.sort(np.concatenate([best, unlinked.data]))[-count:]
    return seconds, best[::-1]


def scaled(row: Sparse, factors: float | Floats) -> "sp.coo_array[np.float64]":
    return cast("sp.coo_array[np.float64]", row.multiply(factors))


def one_vertex(path: str, method: str, source: int = 5000, count: int = 10) -> Timed:
    a, k = load(path)

    def work() -> Floats:
        if method in ("lp", "srw"):
            share = 0.001 if method == "lp" else 1 / k
            near = a[[source]] if method == "lp" else scaled(a[[source]], share).tocsr()
            scores = ((near + scaled(near @ a, share)) @ a).toarray()[0] / (
                1 if method == "lp" else a.nnz / 2
            )
        else:
            matrix, formula = linear_system(a, k, method)
            unit = np.eye(1, len(k), source)[0]
            column = cg(matrix.T, unit, rtol=1e-12, M=sp.diags_array(1 / matrix.diagonal()))[0]
            scores = formula(column[:, None], slice(source, source + 1))[:, 0]
        scores[[source, *a[[source]].indices]] = 0
        return -np.sort(np.partition(-scores, count)[:count])

    return best_time(work)


if __name__ == "__main__":
    serve({"all-pairs": all_pairs, "one-vertex": one_vertex})
