"""What is timed, on which inputs, and against which peers. Each module covers one topic."""

import importlib
import pkgutil
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, cast

# The conda-forge packages of each environment. graph-tool and GRAPE need their own.
ENVIRONMENTS = {
    "main": [
        "python=3.11",
        "scipy",
        "pandas",
        "python-graphblas",
        "networkit",
        "python-igraph",
        "gensim",
        "scikit-learn",
        "networkx",
    ],
    "graph-tool": ["graph-tool-base"],
    "grape": ["ensmallen_graph"],
}

# netlore-bench generates these inputs. Any other name is a file in the data folder.
SHAPES = ("grid", "cliques", "hub", "islands", "path")
GENERATED = tuple(f"{shape}-" for shape in ("ba", *SHAPES))


class Peer(NamedTuple):
    script: str  # in peers/
    environment: str = "main"


# The peers by name. None stands for a baseline that is part of netlore-bench.
Peers = Mapping[str, Peer | None]


@dataclass(frozen=True)
class Job:
    name: str
    method: str
    graph: str
    peers: tuple[str, ...] = ()
    goal: float = 0  # how many times faster than the best peer netlore should be
    tolerance: float = 1e-9  # the relative difference up to which two answers agree
    is_quality: bool = False  # a higher answer is better, so a peer's may be lower
    program_only: bool = False  # so large that it is run once, through the command line


class JobModule(Protocol):
    """What each module of this package defines."""

    PEERS: Peers
    JOBS: Sequence[Job]

    def command_line(self, job: Job, path: str) -> list[str] | None:
        """The arguments that make the program do the same job, reading and printing included.

        With an empty list the job is still timed on an adjacency_list. With None it is not.
        """


def shaped(size: str, without: Container[str] = ()) -> list[str]:
    """The names of the generated inputs of one size, such as grid-5k."""
    return [f"{shape}-{size}" for shape in SHAPES if shape not in without]


def all_jobs() -> Iterator[tuple[JobModule, Job]]:
    for found in pkgutil.iter_modules(__path__):
        module = cast(JobModule, importlib.import_module(f"jobs.{found.name}"))
        for job in module.JOBS:
            yield module, job
