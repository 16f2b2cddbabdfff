"""NetworKit's reader, link indices and centrality measures."""

from collections.abc import Callable

import networkit as nk

from harness import Timed, best_time, read_pairs, serve

INDICES = {
    "aa": nk.linkprediction.AdamicAdarIndex,
    "ra": nk.linkprediction.ResourceAllocationIndex,
}


def load(path: str) -> nk.Graph:
    return nk.graphio.EdgeListReader(" ", 0).read(path)


def pairs(path: str, method: str) -> Timed:
    g, asked = load(path), list(map(tuple, read_pairs(path + ".pairs").tolist()))
    seconds, scored = best_time(lambda: INDICES[method](g).runOn(asked))
    scores = dict(scored)
    return seconds, [scores[pair] for pair in asked]


def top(path: str, method: str, k: int = 1000) -> Timed:
    g = load(path)

    def work() -> list[float]:
        candidates = nk.linkprediction.MissingLinksFinder(g).findAtDistance(2)
        return sorted((score for _, score in INDICES[method](g).runOn(candidates)), reverse=True)[
            :k
        ]

    return best_time(work)


def read(path: str, _: str) -> Timed:
    seconds, g = best_time(lambda: load(path))
    return seconds, [g.degree(v) for v in g.iterNodes()]


def rank(path: str, method: str) -> Timed:
    g = load(path)
    measures: dict[str, Callable[[], nk.centrality.Centrality]] = {
        "closeness": lambda: nk.centrality.Closeness(
            g, True, nk.centrality.ClosenessVariant.GENERALIZED
        ),
        "pagerank:tolerance=1e-9": lambda: nk.centrality.PageRank(g, tol=1e-9),
        "k-shell": lambda: nk.centrality.CoreDecomposition(g),
    }
    seconds, done = best_time(lambda: measures[method]().run())
    return seconds, done.scores()


if __name__ == "__main__":
    serve({"rank": rank, "pairs": pairs, "top": top, "read": read})
