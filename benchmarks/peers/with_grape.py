"""GRAPE's Adamic-Adar index and betweenness."""

import numpy as np

from grape_graph import load_graph
from harness import Timed, best_time, pair_keys, read_pairs, serve


def pairs(path: str, _: str) -> Timed:
    """GRAPE takes the pairs as a second graph, whose building and sorting is not timed."""
    n = int(read_pairs(path).max()) + 1
    g, asked = load_graph(path, n), load_graph(path + ".pairs", n, directed=True)
    g.enable()
    asked.enable()
    seconds, scores = best_time(lambda: g.get_adamic_adar_scores(asked))
    return seconds, scores[np.argsort(np.argsort(pair_keys(read_pairs(path + ".pairs"), n)))]


def rank(path: str, _: str) -> Timed:
    g = load_graph(path, int(read_pairs(path).max()) + 1)
    g.enable()
    return best_time(lambda: g.get_betweenness_centrality(verbose=False))


if __name__ == "__main__":
    serve({"rank": rank, "pairs": pairs})
