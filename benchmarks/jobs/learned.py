from jobs import Job, shaped

PEERS = {"scikit-learn": ("with_sklearn.py", "main")}


def command_line(job, path):
    return ["predict", path, "--index", "learned", "--top", "1000"] if job.name == "top" else None


# Fit, and score the held-out links and as many non-links. The two models agree in AUC, within their noise.
JOBS = [
    *(Job("learn", "-", graph, ("scikit-learn",), 10, 0.03) for graph in ("usair", "pb", "yeast", "facebook")),
    *(Job("learn", "-", graph) for graph in ("ns", "celegans", "power", "router", "ba-1m")),
    *(Job("top", "learned", graph) for graph in ("facebook", *shaped("5k"))),
]
