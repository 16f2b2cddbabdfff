#!/usr/bin/env python3
"""Compares the default index with every built-in one, on the small and middling real networks.

usage: default_index.py PROGRAM DATA_FOLDER
"""

import json
import subprocess
import sys
from pathlib import Path

INDICES = "auto,cn,salton,jaccard,sorensen,hpi,hdi,lhn1,pa,aa,ra,lp,l3,lrw,srw,katz,rwr,lhn2,mfi,act,cos+,simrank"
MOST_VERTICES = 10_000  # above this, SimRank takes minutes a split


def ask(*words):
    return json.loads(subprocess.run([sys.argv[1], *words, "--format", "json"], capture_output=True, check=True).stdout)


def cells(path, split, repeats):
    default, *others = ask("evaluate", path, "--index", INDICES, "--split", split, "--repeats", str(repeats), "--exact")
    for metric, digits in (("auc", 3), ("precision", 2)):
        best = max(others, key=lambda row: row[metric])
        yield f"{default[metric]:.{digits}f} / {best[metric]:.{digits}f} {best['index']}"


def main():
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    files = [path for path in Path(sys.argv[2], "data/networks").iterdir() if path.suffix != ".arcs"]
    sizes = {path: ask("profile", path, "--sources", "1")[0]["value"] for path in files}
    print("| network | splits | random: AUC | precision@100 | connected: AUC | precision@100 |")
    print("|---|--:|---|---|---|---|")
    for path in sorted(files, key=sizes.get):
        if sizes[path] <= MOST_VERTICES:
            repeats = 100 if sizes[path] < 100 else 20 if sizes[path] < 500 else 3 if sizes[path] < 2000 else 1
            row = [*cells(path, "random", repeats), *cells(path, "connected", repeats)]
            print(f"| {path.stem} | {repeats} | {' | '.join(row)} |", flush=True)


main()
