"""Link indices, their evaluation, and reading, profiling and generating networks."""

from jobs import Job, Peer, Peers, shaped

PEERS: Peers = {
    "SciPy": Peer("with_scipy.py"),
    "SuperLU": Peer("with_scipy_global.py"),
    "LAPACK": Peer("with_scipy_global.py"),
    "SciPy sparse": Peer("with_scipy_global.py"),
    "SciPy dense": Peer("with_scipy_global.py"),
    "GraphBLAS": Peer("with_graphblas.py"),
    "NetworKit": Peer("with_networkit.py"),
    "igraph": Peer("with_igraph.py"),
    "graph-tool": Peer("with_graph_tool.py", "graph-tool"),
    "GRAPE": Peer("with_grape.py", "grape"),
}


def command_line(job: Job, path: str) -> list[str] | None:
    index = ["--index", job.method]
    return {
        "pairs": ["predict", path, *index, "--pairs", path + ".pairs"],
        "top": ["predict", path, *index, "--top", "1000"],
        "all-pairs": ["predict", path, *index, "--top", "1000"],
        "one-vertex": ["predict", path, *index, "--for", "5000"],
        "profile": ["profile", path],
        "per-vertex": ["predict", path, *index, "--per-vertex", "10"],
        "queries": [],
        "auc": ["evaluate", path, *index],
    }.get(job.name)


SPARSE = ("SciPy", "GraphBLAS")
PAIRWISE = ("graph-tool", "GRAPE", "NetworKit")

JOBS = [
    Job("top", "ra", "facebook", (*SPARSE, "NetworKit"), 8),
    Job("top", "ra", "ba-100k", SPARSE, 8),
    Job("top", "ra", "email-enron", SPARSE, 8),
    Job("per-vertex", "ra", "facebook", SPARSE, 5),
    Job("per-vertex", "ra", "ba-100k", SPARSE, 5),
    Job("per-vertex", "ra", "email-enron", SPARSE, 5),
    Job("auc", "aa", "facebook", ("SciPy",), 5),
    Job("auc", "aa", "ba-100k", ("SciPy",), 5),
    Job("auc", "aa", "email-enron", ("SciPy",), 5),
    # GRAPE computes in single precision.
    Job("pairs", "aa", "facebook", PAIRWISE, 2, tolerance=1e-5),
    Job("pairs", "aa", "ba-100k", PAIRWISE, 2, tolerance=1e-5),
    Job("pairs", "aa", "email-enron", PAIRWISE, 2, tolerance=1e-5),
    Job("read", "-", "ba-1m", ("SciPy", "igraph", "NetworKit"), 2),
    *(
        Job("all-pairs", method, graph, ("SuperLU", "LAPACK"), 3 if method == "katz" else 2, 1e-7)
        for method in ("katz", "rwr", "lhn2", "mfi", "act", "cos+")
        for graph in ("power", "facebook")
    ),
    Job("all-pairs", "katz", "wiki-vote", ("SuperLU", "LAPACK"), 2),
    *(
        Job("all-pairs", method, graph, ("SciPy sparse", "SciPy dense"), 2)
        for method in ("lp", "l3", "lrw", "srw")
        for graph in ("power", "facebook")
    ),
    Job("all-pairs", "srw", "wiki-vote", ("SciPy sparse", "SciPy dense"), 2),
    *(Job("all-pairs", "simrank", graph, ("SciPy dense",), 2, 1e-7) for graph in ("pb", "yeast")),
    *(
        Job("one-vertex", method, "ba-1m", ("SciPy sparse",), 2, 1e-6)
        for method in ("lp", "srw", "katz", "rwr")
    ),
    *(Job("profile", "-", graph, ("igraph",), 2, 1e-6) for graph in ("power", "facebook")),
    *(Job("one-vertex", method, "grid-1m") for method in ("katz", "rwr")),
    *(Job("top", "auto", graph) for graph in ("facebook", "email-enron", "ba-1m", "grid-1m")),
    Job("profile", "-", "ba-1m"),
    *(Job("generate", method, "-", ("igraph",), 2, 1e-2) for method in ("ba", "er", "ws")),
    # Skip-gram's threads give other vectors each time.
    Job("top", "deepwalk", "facebook", tolerance=0.2),
    # A tiny network, and the remaining indices.
    *(Job(name, "ra", "karate", ("SciPy",), 2) for name in ("top", "per-vertex")),
    *(Job("queries", "ra", graph) for graph in ("karate", "facebook")),
    *(
        Job("top", method, "facebook")
        for method in ("cn", "salton", "jaccard", "sorensen", "hpi", "hdi", "lhn1", "pa")
    ),
    # Other shapes. SciPy would take minutes and gigabytes at a hub of degree 100,000.
    *(
        Job(name, method, graph, ("SciPy",), 2)
        for name, method in (("top", "ra"), ("per-vertex", "ra"), ("auc", "aa"))
        for graph in (*shaped("100k", without=("hub",)), "hub-5k")
    ),
    *(Job("all-pairs", "rwr", graph, ("SuperLU", "LAPACK"), 2, 1e-7) for graph in shaped("2k")),
    *(Job("all-pairs", "srw", graph, ("SciPy sparse",), 2) for graph in shaped("5k")),
    *(Job("profile", "-", graph, ("igraph",), 2, 1e-6) for graph in shaped("2k")),
    # How time and memory grow.
    Job("top", "ra", "ba-1m"),
    Job("auc", "aa", "ba-1m"),
    *(
        Job(name, method, "ba-10m", program_only=True)
        for name, method in (("top", "ra"), ("profile", "-"))
    ),
    *(
        Job(name, method, graph)
        for name, method in (("top", "ra"), ("top", "jaccard"), ("per-vertex", "ra"))
        for graph in ("hub-10k", "hub-100k")
    ),
]
