#!/usr/bin/env python3
"""Compares the default with each single index on real networks, and `learned` with SEAL."""

import argparse
import json
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Literal, TypedDict

# The default comes first. SimRank, which takes minutes on the larger networks, is left out.
INDICES = (
    "auto,cn,salton,jaccard,sorensen,hpi,hdi,lhn1,pa,aa,ra,lp,l3,lrw,srw,katz,rwr,lhn2,mfi,act,cos+"
)
SPLITS = {
    "karate": 50,
    "dolphins": 50,
    "football": 5,
    "celegans": 5,
    "usair": 5,
    "email": 2,
    "pb": 2,
    "ns": 30,
    "yeast": 2,
    "facebook": 1,
    "power": 3,
    "router": 1,
}

# The AUC in Table 1 of Zhang & Chen (2018).
SEAL = {
    "usair": 0.966,
    "ns": 0.989,
    "pb": 0.947,
    "yeast": 0.979,
    "celegans": 0.903,
    "power": 0.876,
    "router": 0.964,
}

Metric = Literal["auc", "ap", "precision"]
METRICS: Sequence[Metric] = ("auc", "ap", "precision")


class Report(TypedDict):
    """The columns of `netlore evaluate` that are used here."""

    index: str
    auc: float
    ap: float
    precision: float


def evaluate(program: str, *words: object) -> list[Report]:
    command = [program, "evaluate", *map(str, words), "--format", "json"]
    reports: list[Report] = json.loads(subprocess.check_output(command, stderr=subprocess.PIPE))
    return reports


def default_and_best(program: str, metrics: Sequence[Metric], *words: object) -> Iterator[str]:
    """Yields a cell for each metric: the default's figure, then the best single index's."""
    default, *others = evaluate(program, *words, "--index", INDICES, "--exact")
    for metric in metrics:
        figures = [report[metric] for report in others]
        best = others[figures.index(max(figures))]
        digits = 2 if metric == "precision" else 3
        yield f"{default[metric]:.{digits}f} / {best[metric]:.{digits}f} {best['index']}"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def compare_with_indices(program: str, data: Path) -> None:
    print_row(
        "network", "splits", "AUC", "average precision", "precision@100", "AUC, connected split"
    )
    print("|---|--:|---|---|---|---|")
    for name, splits in SPLITS.items():
        words = (data / f"networks/{name}.edges", "--repeats", splits)
        random = default_and_best(program, METRICS, *words)
        connected = default_and_best(program, ("auc",), *words, "--split", "connected")
        print_row(name, splits, *random, *connected)
    messages = data / "networks/collegemsg.temporal"
    temporal = default_and_best(program, METRICS, messages, "--split", "temporal")
    print_row("collegemsg", "temporal", *temporal, "-")


def compare_with_seal(program: str, data: Path) -> None:
    def auc(name: str, split: int) -> float:
        network, pairs = data / f"networks/{name}.edges", data / f"splits/{name}-{split}.pairs"
        return evaluate(program, network, "--index", "learned", "--test-pairs", pairs)[0]["auc"]

    print_row("", *SEAL)
    print("|---" + "|--:" * len(SEAL) + "|")
    print_row("SEAL", *SEAL.values())
    print_row("learned", *(f"{mean(auc(name, i) for i in range(1, 6)):.4f}" for name in SEAL))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the netlore program")
    parser.add_argument("data", type=Path, help="holds data/networks and data/splits")
    arguments = parser.parse_args()
    compare_with_indices(arguments.program, arguments.data / "data")
    print()
    compare_with_seal(arguments.program, arguments.data / "data")


if __name__ == "__main__":
    main()
