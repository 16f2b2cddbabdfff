"""What is timed, on what, and against whom: a module a folder of the library."""

import importlib
import pkgutil
from dataclasses import dataclass

# graph-tool and GRAPE need environments of their own.
ENVIRONMENTS = {
    "main": ["python=3.11", "scipy", "pandas", "python-graphblas", "networkit", "python-igraph", "gensim", "scikit-learn", "networkx"],
    "graph-tool": ["graph-tool-base"],
    "grape": ["ensmallen_graph"],
}

# Inputs that netlore generates; any other name is a file in the data folder.
SHAPES = ("grid", "cliques", "hub", "islands", "path")
GENERATED = tuple(f"{shape}-" for shape in ("ba", *SHAPES))


@dataclass
class Job:
    name: str
    method: str
    graph: str
    peers: tuple = ()
    goal: float = 0
    tolerance: float = 1e-9
    is_quality: bool = False  # the answer is a merit, and a peer's may be lower
    program_only: bool = False  # too large to run more than once


def shaped(size, without=()):
    return [f"{shape}-{size}" for shape in SHAPES if shape not in without]


def all_jobs():
    """Each job with its module, which has PEERS (a script in peers/ and an environment, by name), JOBS, and
    command_line(job, path): the same job through the program, reading and printing included. An empty one
    still has the job timed on an adjacency_list, and None does not."""
    modules = (importlib.import_module(f"jobs.{found.name}") for found in pkgutil.iter_modules(__path__))
    return [(module, job) for module in modules for job in module.JOBS]
