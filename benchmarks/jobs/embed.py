from jobs import Job, shaped

PEERS = {
    "GRAPE": ("with_grape_embed.py", "grape"),
    "gensim": ("with_gensim.py", "main"),
}


def command_line(job, path):
    if job.graph.startswith("ba-"):
        return None
    return ["embed", path, "--dimensions", "128"] if job.name == "skip-gram" else []


# The results are random, so a figure of each is compared; see peers/embed_answers.py.
JOBS = [
    *(Job("walks", "uniform", graph, ("GRAPE",), 2, 0.01) for graph in ("facebook", "ba-100k")),
    # GRAPE's steps stray from node2vec's probabilities after some pairs of vertices, so its figure is only near.
    Job("walks", "node2vec", "facebook", ("GRAPE",), 2, 0.03),
    Job("skip-gram", "10-walks", "facebook", ("GRAPE", "gensim"), 2, 0.01),
    # gensim takes eight minutes for ten walks. After one walk, only its vectors are at the same stage as ours.
    Job("skip-gram", "10-walks", "ba-100k", ("GRAPE",), 2, 0.01, is_quality=True),
    Job("skip-gram", "1-walks", "ba-100k", ("gensim",), 8, 0.05),
    # Other shapes.
    *(Job("walks", "uniform", graph, ("GRAPE",), 2, 0.02) for graph in shaped("5k")),
    *(Job("skip-gram", "10-walks", graph, ("GRAPE",), 2, 0.02, is_quality=True) for graph in shaped("2k")),
    # How time and memory grow.
    Job("skip-gram", "1-walks", "ba-1m"),
]
