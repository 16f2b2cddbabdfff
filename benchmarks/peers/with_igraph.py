import igraph
import numpy as np
from harness import best_time, serve


def read(path, _):
    seconds, g = best_time(lambda: igraph.Graph.Read_Edgelist(path, directed=False))
    return seconds, g.degree()


def profile(path, _):
    """Less than netlore's profile: the diameter and the rich club are left out."""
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


def rank(path, method):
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
        parts = g.connected_components()
        scores *= (np.array(parts.sizes())[parts.membership] - 1) / (g.vcount() - 1)
    return seconds, scores / np.linalg.norm(scores) if method == "eigenvector" else scores


def generate(_, method):
    n, of = 1_000_000, igraph.Graph
    make = {"ba": lambda: of.Barabasi(n, 8), "er": lambda: of.Erdos_Renyi(n, 16 / n), "ws": lambda: of.Watts_Strogatz(1, n, 8, 0.1)}
    seconds, g = best_time(make[method])
    return seconds, [g.ecount()]


serve({"generate": generate, "rank": rank, "read": read, "profile": profile})
