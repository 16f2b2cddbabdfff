import graphblas as gb
import numpy as np
from harness import best_time, read_pairs, serve
from with_scipy import adjacency, shared


def factors(path):
    a = adjacency(read_pairs(path))
    return a, gb.io.from_scipy_sparse(a)


def top(path, method, k=1000):
    plain, a = factors(path)

    def work():
        scores = gb.Matrix(float, *a.shape)
        scores(~a.S) << a.mxm(gb.io.from_scipy_sparse(shared(plain, method)))
        values = gb.select.triu(scores, 1).new().to_coo(rows=False, columns=False, sort=False)[2]
        return np.sort(np.partition(values, -k)[-k:])[::-1]

    return best_time(work)


def per_vertex(path, method, k=10):
    plain, a = factors(path)

    def work():
        scores = gb.Matrix(float, *a.shape)
        scores(~a.S) << a.mxm(gb.io.from_scipy_sparse(shared(plain, method)))
        rows = gb.select.offdiag(scores).new().ss.export("csr", give_ownership=True, sort=False)
        starts, sums = rows["indptr"].tolist(), np.zeros(a.nrows)
        for row in range(a.nrows):
            values = rows["values"][starts[row] : starts[row + 1]]
            sums[row] = (values[values.argpartition(-k)[-k:]] if len(values) > k else values).sum()
        return sums

    return best_time(work)


serve({"top": top, "per-vertex": per_vertex})
