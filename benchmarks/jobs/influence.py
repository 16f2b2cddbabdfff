"""Centrality measures, spread models and seed selection."""

from jobs import Job, Peer, Peers, shaped

PEERS: Peers = {
    "NetworKit": Peer("with_networkit.py"),
    "igraph": Peer("with_igraph.py"),
    "graph-tool": Peer("with_graph_tool.py", "graph-tool"),
    "GRAPE": Peer("with_grape.py", "grape"),
    "plain C++": None,
}


def command_line(job: Job, path: str) -> list[str] | None:
    model = ["--model", job.method]
    return {
        "rank": ["rank", path, "--by", job.method, "--top", "1000"],
        "power": ["spread", path, *model],
        "seeds": ["seeds", path, *model, "--k", "50"],
        "ten-seeds": ["seeds", path, "--model", "lt", "--k", "10", "--method", job.method],
        "spread": [],
    }.get(job.name)


PACKAGED = ("NetworKit", "igraph", "graph-tool")
PLAIN = ("plain C++",)

JOBS = [
    *(
        Job("rank", "closeness", graph, ("NetworKit", "igraph"), 20)
        for graph in ("facebook", "wiki-vote")
    ),
    Job("rank", "closeness", "power", ("NetworKit", "igraph"), 2),
    # GRAPE computes in single precision.
    *(
        Job("rank", "betweenness", graph, ("graph-tool", "GRAPE", "igraph"), 3, 1e-3)
        for graph in ("facebook", "wiki-vote")
    ),
    Job("rank", "betweenness", "power", ("graph-tool", "GRAPE", "igraph"), 2, 1e-3),
    # NetworKit's tolerance is on the Euclidean norm, so it stops earlier than the others.
    Job("rank", "pagerank:tolerance=1e-9", "ba-1m", PACKAGED, 2, 1e-3),
    Job("rank", "pagerank:tolerance=1e-9", "facebook", PACKAGED, 2, 1e-3),
    *(Job("rank", "k-shell", graph, PACKAGED, 2) for graph in ("ba-1m", "grid-1m")),
    Job("rank", "eigenvector", "ba-100k", ("igraph",), 2, 1e-6),
    *(
        Job("rank", method, "ba-1m")
        for method in ("degree", "cnc+", "ksd", "ncae", "h-index", "nb", "betweenness:samples=64")
    ),
    Job("rank", "gravity", "ba-100k"),
    Job("rank", "harmonic", "facebook", ("igraph",), 2),
    # Estimates agree within their noise.
    Job("power", "sir:beta=0.07", "email", PLAIN, 20, 0.05),
    *(
        Job("power", f"sir:{setting}", "hamster", PLAIN, 20, 0.05)
        for setting in ("beta=0.06", "beta=0.03:gamma=0.5")
    ),
    Job("one-way-power", "sir:beta=0.12", "hamster", PLAIN, 20, 0.05),
    *(Job("power", method, "ba-1m") for method in ("sir", "sir:beta=0.013:gamma=0.5")),
    *(Job("spread", "lt", graph, PLAIN, 2, 0.01) for graph in ("nethept", "facebook")),
    *(Job("spread", model, "nethept") for model in ("ic", "sir")),
    *(
        Job("seeds", model, graph, PLAIN, 2, 0.03, is_quality=True)
        for model in ("lt", "ic")
        for graph in ("nethept", "ba-1m")
    ),
    *(Job("ten-seeds", method, "email") for method in ("greedy", "im-ssa")),
    # A tiny network, and other shapes.
    *(
        Job("rank", method, graph, ("igraph", other), 2, 1e-6)
        for method, other, without in (
            ("closeness", "NetworKit", ()),
            ("betweenness", "graph-tool", ("grid",)),
        )
        for graph in ("karate", *shaped("5k", without))
    ),
    # On the grid the path counts exceed 2⁶⁴, and graph-tool disagrees with igraph and netlore.
    Job("rank", "betweenness", "grid-5k", ("igraph",), 2, 1e-6),
    *(
        Job("rank", method, graph, ("igraph", "NetworKit"), 2, 1e-3)
        for method in ("pagerank:tolerance=1e-9", "k-shell")
        for graph in ("karate", *shaped("100k"))
    ),
    *(Job("power", "sir:beta=0.02", graph, PLAIN, 2, 0.05) for graph in ("karate", *shaped("2k"))),
    *(Job("spread", "lt", graph, PLAIN, 2, 0.01) for graph in shaped("5k")),
    *(Job("seeds", "ic", graph, PLAIN, 2, 0.03, is_quality=True) for graph in shaped("5k")),
    *(
        Job(name, method, "ba-10m", program_only=True)
        for name, method in (
            ("rank", "ncae"),
            ("rank", "pagerank"),
            ("power", "sir"),
            ("seeds", "lt"),
        )
    ),
]
