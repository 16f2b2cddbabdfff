"""GRAPE's random walks and skip-gram."""

import numpy as np
from ensmallen import Graph, models

from embed_answers import (
    DIMENSIONS,
    LENGTH,
    NEGATIVES,
    WINDOW,
    edge_auc,
    mean_log_degree,
    walks_per_vertex,
)
from grape_graph import load_graph
from harness import Timed, best_time, read_pairs, serve


def load(path: str) -> Graph:
    g = load_graph(path, int(read_pairs(path).max()) + 1)
    g.enable()
    return g


def walks(path: str, method: str) -> Timed:
    """Without max_neighbours, GRAPE would only approximate the walks at hubs."""
    g = load(path)
    bias = {"return_weight": 2.0, "explore_weight": 0.5} if method == "node2vec" else {}
    most = g.get_maximum_node_degree()
    seconds, found = best_time(
        lambda: g.complete_walks(walk_length=LENGTH, iterations=10, max_neighbours=most, **bias)
    )
    return seconds, mean_log_degree(path, found[:, -1])


def train(path: str, method: str) -> Timed:
    """GRAPE's window is fixed, so 3 gives it as many pairs as one drawn from 1 to 5."""
    g = load(path)
    model = models.SkipGram(
        embedding_size=DIMENSIONS,
        window_size=(WINDOW + 1) // 2,
        number_of_negative_samples=NEGATIVES,
        walk_length=LENGTH,
        iterations=walks_per_vertex(method),
        epochs=1,
        learning_rate=0.025,
        verbose=False,
    )
    seconds, matrices = best_time(lambda: model.fit_transform(g))
    return seconds, edge_auc(path, np.asarray(matrices[0]))


if __name__ == "__main__":
    serve({"walks": walks, "skip-gram": train})
