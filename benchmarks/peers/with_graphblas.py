"""Local indices as masked sparse products in SuiteSparse:GraphBLAS."""

import graphblas as gb
import numpy as np

from harness import Floats, Timed, best_time, read_pairs, serve
from with_scipy import Sparse, adjacency, right_factor


def load(path: str) -> tuple[Sparse, gb.Matrix]:
    a = adjacency(read_pairs(path))
    return a, gb.io.from_scipy_sparse(a)


def top(path: str, method: str, k: int = 1000) -> Timed:
    plain, a = load(path)

    def work() -> Floats:
        scores = gb.Matrix(float, *a.shape)
        scores(~a.S) << a.mxm(gb.io.from_scipy_sparse(right_factor(plain, method)))
        values = gb.select.triu(scores, 1).new().to_coo(rows=False, columns=False, sort=False)[2]
        return np.sort(np.partition(values, -k)[-k:])[::-1]

    return best_time(work)


def per_vertex(path: str, method: str, k: int = 10) -> Timed:
    plain, a = load(path)

    def work() -> Floats:
        scores = gb.Matrix(float, *a.shape)
        scores(~a.S) << a.mxm(gb.io.from_scipy_sparse(right_factor(plain, method)))
        rows = gb.select.offdiag(scores).new().ss.export("csr", give_ownership=True, sort=False)
        starts, sums = rows["indptr"].tolist(), np.zeros(a.nrows)
        for row in range(a.nrows):
            values = rows["values"][starts[row] : starts[row + 1]]
            sums[row] = (values[values.argpartition(-k)[-k:]] if len(values) > k else values).sum()
        return sums

    return best_time(work)


if __name__ == "__main__":
    serve({"top": top, "per-vertex": per_vertex})
