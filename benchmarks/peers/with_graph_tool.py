"""graph-tool's similarity indices and centrality measures."""

from collections.abc import Callable

import graph_tool
from graph_tool.centrality import betweenness, pagerank
from graph_tool.topology import kcore_decomposition, vertex_similarity

from harness import Timed, best_time, read_pairs, serve


def load(path: str) -> graph_tool.Graph:
    g = graph_tool.Graph(directed=False)
    g.add_edge_list(read_pairs(path))
    return g


def pairs(path: str, method: str) -> Timed:
    g, asked = load(path), read_pairs(path + ".pairs")
    kind = {"aa": "inv-log-weight", "ra": "resource-allocation"}[method]
    return best_time(lambda: vertex_similarity(g, kind, vertex_pairs=asked))


def rank(path: str, method: str) -> Timed:
    g = load(path)
    measures: dict[str, Callable[[], graph_tool.VertexPropertyMap]] = {
        "betweenness": lambda: betweenness(g, norm=False)[0],
        "pagerank:tolerance=1e-9": lambda: pagerank(g, epsilon=1e-9),
        "k-shell": lambda: kcore_decomposition(g),
    }
    seconds, scores = best_time(measures[method])
    return seconds, scores.a


if __name__ == "__main__":
    serve({"rank": rank, "pairs": pairs})
