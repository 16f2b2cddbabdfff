#!/usr/bin/env python3
"""Compares the program's answers with NetworkX's and igraph's on small random graphs."""

from __future__ import annotations

import argparse
import json
import math
import random
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

import igraph
import networkx as nx


class Comparison(NamedTuple):
    name: str
    ours: Sequence[float]
    theirs: Sequence[float]

    def agrees(self) -> bool:
        return len(self.ours) == len(self.theirs) and all(
            math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-8)
            for a, b in zip(self.ours, self.theirs, strict=True)
        )


def random_graph(seed: int) -> nx.Graph[int]:
    draw = random.Random(seed)
    n = draw.randint(5, 40)
    generators: list[Callable[[], nx.Graph[int]]] = [
        lambda: nx.gnp_random_graph(n, draw.uniform(0.04, 0.6), seed),
        lambda: nx.gnp_random_graph(n, draw.uniform(0.04, 0.3), seed, directed=True),
        lambda: nx.barabasi_albert_graph(n, draw.randint(1, 3), seed),
        lambda: nx.watts_strogatz_graph(n, 4, draw.random(), seed),
    ]
    g = draw.choice(generators)()
    g.add_edge(0, 1)
    g.remove_nodes_from(list(nx.isolates(g)))
    if draw.random() < 0.4:
        nx.set_edge_attributes(g, {edge: draw.randint(1, 4) for edge in g.edges}, "weight")
    numbered: nx.Graph[int] = nx.convert_node_labels_to_integers(g)
    return numbered


def ask(program: str, g: nx.Graph[int], command: str, *words: str) -> list[dict[str, Any]]:
    """Runs a command on the graph, and returns the rows of its JSON."""
    text = "".join(f"{u} {v} {weight}\n" for u, v, weight in g.edges(data="weight", default=1))
    flags = ["--directed"] * g.is_directed() + ["--weighted"] * nx.is_weighted(g)
    line = [program, command, "-", *flags, *words, "--format", "json"]
    done = subprocess.run(line, input=text, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(done.stderr)
    rows: list[dict[str, Any]] = json.loads(done.stdout)
    return rows


def is_plain(g: nx.Graph[int]) -> bool:
    return not (g.is_directed() or nx.is_weighted(g))


def compare_measures(program: str, g: nx.Graph[int]) -> Iterator[Comparison]:
    def listed(scores: Mapping[int, float]) -> list[float]:
        return [scores[v] for v in g]

    twin = igraph.Graph.from_networkx(g)
    weight = "weight" if nx.is_weighted(g) else None
    # NetworkX measures closeness along incoming paths, and netlore along outgoing ones.
    outward = g.reverse() if isinstance(g, nx.DiGraph) else g
    peers: dict[str, list[list[float]]] = {
        "pagerank": [
            listed(nx.pagerank(g, tol=1e-13, max_iter=10_000)),
            twin.pagerank(weights=weight),
        ],
        "betweenness": [
            listed(nx.betweenness_centrality(g, normalized=False, weight=weight)),
            twin.betweenness(weights=weight),
        ],
        "closeness": [listed(nx.closeness_centrality(outward, distance=weight))],
        "harmonic": [twin.harmonic_centrality(mode="out", weights=weight)],
    }
    if is_plain(g):
        peers["k-shell"] = [listed(nx.core_number(g)), twin.coreness()]
        if nx.is_connected(g):
            peers["eigenvector"] = [listed(nx.eigenvector_centrality_numpy(g))]
    ranking = ask(program, g, "rank", "--by", ",".join(peers), "--top", "100")
    rows = {int(row["vertex"]): row for row in ranking}
    for name, answers in peers.items():
        for answer in answers:
            yield Comparison(name, [rows[v][name] for v in g], answer)


def compare_profile(program: str, g: nx.Graph[int]) -> Comparison:
    facts = {row["statistic"]: row["value"] for row in ask(program, g, "profile")}
    return Comparison(
        "profile",
        [facts[name] for name in ("clustering", "transitivity", "components")],
        [nx.average_clustering(g), nx.transitivity(g), nx.number_connected_components(g)],
    )


def compare_indices(program: str, g: nx.Graph[int]) -> Iterator[Comparison]:
    def flattened(links: Iterator[tuple[int, int, float]]) -> list[float]:
        return list(chain(*sorted((min(u, v), max(u, v), score) for u, v, score in links)))

    peers = {
        "ra": nx.resource_allocation_index(g),
        "aa": nx.adamic_adar_index(g),
        "jaccard": nx.jaccard_coefficient(g),
        "pa": nx.preferential_attachment(g),
    }
    for index, scored in peers.items():
        rows = ask(program, g, "predict", "--index", index, "--top", "1000")
        ours = flattened((int(row["source"]), int(row["target"]), row["score"]) for row in rows)
        yield Comparison(index, ours, flattened(link for link in scored if link[2] > 0))


def comparisons(program: str, g: nx.Graph[int]) -> Iterator[Comparison]:
    yield from compare_measures(program, g)
    if is_plain(g):
        yield compare_profile(program, g)
        yield from compare_indices(program, g)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the netlore program")
    parser.add_argument("graphs", type=int, nargs="?", default=300, help="how many graphs to draw")
    arguments = parser.parse_args()
    compared = faults = 0
    for seed in range(arguments.graphs):
        for comparison in comparisons(arguments.program, random_graph(seed)):
            compared += 1
            if not comparison.agrees():
                faults += 1
                print(f"graph {seed}: {comparison.name} differs")
    print(f"{compared} comparisons on {arguments.graphs} graphs, {faults} differ")
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()
