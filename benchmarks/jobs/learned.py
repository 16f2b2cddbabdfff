"""The learned link predictor."""

from jobs import Job, Peer, Peers, shaped

PEERS: Peers = {"scikit-learn": Peer("with_sklearn.py")}


def command_line(job: Job, path: str) -> list[str] | None:
    return ["predict", path, "--index", "learned", "--top", "1000"] if job.name == "top" else None


# "learn" fits a model, and scores the held-out links and as many non-links. The two models must
# agree in AUC within their noise.
JOBS = [
    *(
        Job("learn", "-", graph, ("scikit-learn",), 10, 0.03)
        for graph in ("usair", "pb", "yeast", "facebook")
    ),
    *(Job("learn", "-", graph) for graph in ("ns", "celegans", "power", "router", "ba-1m")),
    *(Job("top", "learned", graph) for graph in ("facebook", *shaped("5k"))),
]
