"""Random walks and skip-gram."""

from jobs import Job, Peer, Peers, shaped

PEERS: Peers = {
    "GRAPE": Peer("with_grape_embed.py", "grape"),
    "gensim": Peer("with_gensim.py"),
}


def command_line(job: Job, path: str) -> list[str] | None:
    if job.graph.startswith("ba-"):
        return None
    return ["embed", path, "--dimensions", "128"] if job.name == "skip-gram" else []


# The results are random, so a statistic of each is compared; see peers/embed_answers.py.
JOBS = [
    *(Job("walks", "uniform", graph, ("GRAPE",), 2, 0.01) for graph in ("facebook", "ba-100k")),
    # After some pairs of vertices GRAPE's steps depart from node2vec's probabilities, so its figure
    # needs a wider tolerance.
    Job("walks", "node2vec", "facebook", ("GRAPE",), 2, 0.03),
    Job("skip-gram", "10-walks", "facebook", ("GRAPE", "gensim"), 2, 0.01),
    # gensim takes eight minutes for ten walks, so it is compared on one. GRAPE is not, since after
    # one walk its vectors are at a different stage of training from ours.
    Job("skip-gram", "10-walks", "ba-100k", ("GRAPE",), 2, 0.01, is_quality=True),
    Job("skip-gram", "1-walks", "ba-100k", ("gensim",), 8, 0.05),
    # Other shapes.
    *(Job("walks", "uniform", graph, ("GRAPE",), 2, 0.02) for graph in shaped("5k")),
    *(
        Job("skip-gram", "10-walks", graph, ("GRAPE",), 2, 0.02, is_quality=True)
        for graph in shaped("2k")
    ),
    # How time and memory grow.
    Job("skip-gram", "1-walks", "ba-1m"),
]
