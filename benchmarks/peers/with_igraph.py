"""igraph's reader, statistics, centrality measures and generators."""

from collections.abc import Callable

import igraph
import numpy as np

from harness import Timed, best_time, serve


def read(path: str, _: str) -> Timed:
    seconds, g = best_time(lambda: igraph.Graph.Read_Edgelist(path, directed=False))
    return seconds, g.degree()


def profile(path: str, _: str) -> Timed:
    """Does less than netlore's profile, which also finds the diameter and the rich club."""
    g = igraph.Graph.Read_Edgelist(path, directed=False)
    return best_time(
        lambda: [
            g.transitivity_avglocal_undirected(mode="zero"),
            g.transitivity_undirected(),
            g.assortativity_degree(),
            g.average_path_length(),
            g.eigenvector_centrality(return_eigenvalue=True)[1],
        ]
    )


def rank(path: str, method: str) -> Timed:
    g = igraph.Graph.Read_Edgelist(path, directed=False)
    measure = {
        "closeness": g.closeness,
        "harmonic": g.harmonic_centrality,
        "betweenness": g.betweenness,
        "pagerank:tolerance=1e-9": g.pagerank,
        "k-shell": g.coreness,
        "eigenvector": g.eigenvector_centrality,
    }[method]
    seconds, scores = best_time(measure)
    if method == "closeness":
        # Scale by the share of the vertices that can be reached, as netlore does.
        parts = g.connected_components()
        scores *= (np.array(parts.sizes())[parts.membership] - 1) / (g.vcount() - 1)
    return seconds, scores / np.linalg.norm(scores) if method == "eigenvector" else scores


def generate(_: str, method: str) -> Timed:
    n = 1_000_000
    make: dict[str, Callable[[], igraph.Graph]] = {
        "ba": lambda: igraph.Graph.Barabasi(n, 8),
        "er": lambda: igraph.Graph.Erdos_Renyi(n, 16 / n),
        "ws": lambda: igraph.Graph.Watts_Strogatz(1, n, 8, 0.1),
    }
    seconds, g = best_time(make[method])
    return seconds, [g.ecount()]


if __name__ == "__main__":
    serve({"generate": generate, "rank": rank, "read": read, "profile": profile})
