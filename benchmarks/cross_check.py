#!/usr/bin/env python3
"""Compares the program's answers with NetworkX's and igraph's on small random graphs.

usage: cross_check.py PROGRAM [GRAPHS]
"""

import json
import math
import random
import subprocess
import sys

import igraph
import networkx as nx


def random_graph(seed):
    draw = random.Random(seed)
    n = draw.randint(5, 40)
    g = draw.choice(
        [
            lambda: nx.gnp_random_graph(n, draw.uniform(0.04, 0.6), seed),
            lambda: nx.gnp_random_graph(n, draw.uniform(0.04, 0.3), seed, directed=True),
            lambda: nx.barabasi_albert_graph(n, draw.randint(1, 3), seed),
            lambda: nx.watts_strogatz_graph(n, 4, draw.random(), seed),
        ]
    )()
    g.add_edge(0, 1)
    g.remove_nodes_from(list(nx.isolates(g)))
    if draw.random() < 0.4:
        nx.set_edge_attributes(g, {edge: draw.randint(1, 4) for edge in g.edges}, "weight")
    return nx.convert_node_labels_to_integers(g)


def ask(g, command, *words):
    text = "".join(f"{u} {v} {weight}\n" for u, v, weight in g.edges(data="weight", default=1))
    flags = ["--directed"] * g.is_directed() + ["--weighted"] * nx.is_weighted(g)
    done = subprocess.run([sys.argv[1], command, "-", *flags, *words, "--format", "json"], input=text, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return json.loads(done.stdout)


def comparisons(g):
    """Yields a name, our values and a peer's."""
    twin, weight = igraph.Graph.from_networkx(g), "weight" if nx.is_weighted(g) else None
    outward, listed = g.reverse() if g.is_directed() else g, lambda scores: [scores[v] for v in g]
    peers = {
        "pagerank": [listed(nx.pagerank(g, tol=1e-13, max_iter=10_000)), twin.pagerank(weights=weight)],
        "betweenness": [listed(nx.betweenness_centrality(g, normalized=False, weight=weight)), twin.betweenness(weights=weight)],
        "closeness": [listed(nx.closeness_centrality(outward, distance=weight))],
        "harmonic": [twin.harmonic_centrality(mode="out", weights=weight)],
    }
    plain = not (g.is_directed() or weight)
    if plain:
        peers["k-shell"] = [listed(nx.core_number(g)), twin.coreness()]
        if nx.is_connected(g):
            peers["eigenvector"] = [listed(nx.eigenvector_centrality_numpy(g))]
    rows = {int(row["vertex"]): row for row in ask(g, "rank", "--by", ",".join(peers), "--top", "100")}
    for name, answers in peers.items():
        yield from ((name, [rows[v][name] for v in g], answer) for answer in answers)
    if not plain:
        return

    facts = {row["statistic"]: row["value"] for row in ask(g, "profile")}
    yield "profile", [facts[name] for name in ("clustering", "transitivity", "components")], [
        nx.average_clustering(g), nx.transitivity(g), nx.number_connected_components(g)]
    for index, peer in (("ra", nx.resource_allocation_index), ("aa", nx.adamic_adar_index),
                        ("jaccard", nx.jaccard_coefficient), ("pa", nx.preferential_attachment)):
        wanted = sorted((min(u, v), max(u, v), score) for u, v, score in peer(g) if score > 0)
        links = ask(g, "predict", "--index", index, "--top", "1000")
        found = sorted((*sorted((int(row["source"]), int(row["target"]))), row["score"]) for row in links)
        yield index, sum(found, ()), sum(wanted, ())


def main():
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    graphs, compared, faults = int((sys.argv[2:] or [300])[0]), 0, 0
    for seed in range(graphs):
        for name, ours, theirs in comparisons(random_graph(seed)):
            compared += 1
            close = (math.isclose(a, b, rel_tol=1e-6, abs_tol=1e-8) for a, b in zip(ours, theirs))
            if len(ours) != len(theirs) or not all(close):
                faults += 1
                print(f"graph {seed}: {name} differs")
    print(f"{compared} comparisons on {graphs} graphs, {faults} differ")
    sys.exit(faults > 0)


main()
