#!/usr/bin/env python3
"""Compares the default with every single index on real networks, and the learned predictor with SEAL.

usage: accuracy.py PROGRAM DATA_FOLDER
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import mean

# SimRank, which takes minutes on the larger networks, is left out.
INDICES = "auto,cn,salton,jaccard,sorensen,hpi,hdi,lhn1,pa,aa,ra,lp,l3,lrw,srw,katz,rwr,lhn2,mfi,act,cos+"
SPLITS = dict(karate=50, dolphins=50, football=5, celegans=5, usair=5, email=2, pb=2, ns=30, yeast=2)
SPLITS |= dict(facebook=1, power=3, router=1)

# Table 1 of Zhang & Chen (2018).
SEAL = dict(usair=0.966, ns=0.989, pb=0.947, yeast=0.979, celegans=0.903, power=0.876, router=0.964)


def evaluate(path, *words):
    command = [sys.argv[1], "evaluate", path, *map(str, words), "--format", "json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def cells(metrics, *words):
    default, *others = evaluate(*words, "--index", INDICES, "--exact")
    for metric in metrics:
        best = max(others, key=lambda row: row[metric])
        digits = 2 if metric == "precision" else 3
        yield f"{default[metric]:.{digits}f} / {best[metric]:.{digits}f} {best['index']}"


def show(*row):
    print("|", " | ".join(map(str, row)), "|", flush=True)


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    data = Path(sys.argv[2], "data")
    metrics = ("auc", "ap", "precision")
    show("network", "splits", "AUC", "average precision", "precision@100", "AUC, connected split")
    print("|---|--:|---|---|---|---|")
    for name, splits in SPLITS.items():
        common = (data / f"networks/{name}.edges", "--repeats", splits)
        show(name, splits, *cells(metrics, *common), *cells(("auc",), *common, "--split", "connected"))
    show("collegemsg", "temporal", *cells(metrics, data / "networks/collegemsg.temporal", "--split", "temporal"), "-")

    def auc(name, number):
        pairs = data / f"splits/{name}-{number}.pairs"
        return evaluate(data / f"networks/{name}.edges", "--index", "learned", "--test-pairs", pairs)[0]["auc"]

    print()
    show("", *SEAL)
    print("|---" + "|--:" * len(SEAL) + "|")
    show("SEAL", *SEAL.values())
    show("learned", *(f"{mean(auc(name, number) for number in range(1, 6)):.4f}" for name in SEAL))


main()
