"""The settings of the embedding jobs, and the statistics by which random results are compared."""

import numpy as np

from harness import Floats, Integers, read_pairs

DIMENSIONS, LENGTH, WINDOW, NEGATIVES = 128, 80, 5, 5


def walks_per_vertex(method: str) -> int:
    return int(method.removesuffix("-walks"))


def mean_log_degree(path: str, vertices: Integers) -> float:
    return float(np.log(np.bincount(read_pairs(path).ravel())[vertices]).mean())


def cosines(unit_vectors: Floats, pairs: Integers) -> Floats:
    products: Floats = np.einsum("ij,ij->i", unit_vectors[pairs[:, 0]], unit_vectors[pairs[:, 1]])
    return products


def edge_auc(path: str, vectors: Floats) -> float:
    """The AUC of the cosine, for up to 100,000 edges against as many random pairs."""
    edges = read_pairs(path)
    edges = edges[:: 1 + len(edges) // 100_000]
    unit = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    others = np.sort(cosines(unit, np.random.default_rng(1).integers(len(unit), size=edges.shape)))
    return float(np.searchsorted(others, cosines(unit, edges)).mean() / len(others))
