"""What the peers' scripts share. Each script takes the same arguments as netlore-bench."""

import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Integers = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

# A job takes the network's file and the method. It returns its seconds and its answer.
Timed = tuple[float, ArrayLike]
Job = Callable[[str, str], Timed]

Result = TypeVar("Result")


def read_pairs(path: str | Path) -> Integers:
    return np.loadtxt(path, dtype=np.int64, ndmin=2, usecols=(0, 1))


def pair_keys(pairs: Integers, vertices: int) -> Integers:
    """One number for each ordered pair, by which pairs can be sorted and looked up."""
    return pairs[:, 0] * vertices + pairs[:, 1]


def best_time(work: Callable[[], Result]) -> tuple[float, Result]:
    """Returns the shortest time and the last result.

    `work` runs three times, and more often until 0.3 s have passed. No run starts after 10 s.
    """
    times = []
    while True:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
        if (len(times) >= 3 and sum(times) >= 0.3) or sum(times) >= 10:
            return min(times), result
        del result  # so that two results are never in memory together


def serve(jobs: Mapping[str, Job]) -> None:
    """Runs the job that the command line names, saves its answer and prints its seconds."""
    job, path, method, answer_path = sys.argv[1:5]
    seconds, answer = jobs[job](path, method)
    np.savetxt(answer_path, np.atleast_1d(answer), fmt="%.17g")
    print(seconds)
