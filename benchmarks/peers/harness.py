"""What the peers' scripts share. Each takes the same arguments as netlore-bench."""

import sys
import time

import numpy as np


def read_pairs(path):
    return np.loadtxt(path, dtype=np.int64, ndmin=2, usecols=(0, 1))


def best_time(work):
    """The best of at least three runs or 10 seconds' worth, and of more while they fit in 0.3 s."""
    times = []
    while (len(times) < 3 or sum(times) < 0.3) and sum(times) < 10:
        outcome = None  # so that two results are never in memory together
        start = time.perf_counter()
        outcome = work()
        times.append(time.perf_counter() - start)
    return min(times), outcome


def serve(jobs):
    """A job takes the file and the method, and returns its seconds and its answer."""
    job, path, method, answer_path = sys.argv[1:5]
    seconds, answer = jobs[job](path, method)
    np.savetxt(answer_path, np.atleast_1d(answer), fmt="%.17g")
    print(seconds)
