#!/usr/bin/env python3
"""Times netlore and its packaged peers in one run, checks that they agree, and prints a table."""

import argparse
import math
import os
import re
import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

from jobs import ENVIRONMENTS, GENERATED, all_jobs

HERE = Path(__file__).resolve().parent


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="holds netlore and netlore-bench")
    parser.add_argument("--data", type=Path, help="holds data/networks; without it, those rows are left out")
    parser.add_argument("--peers", type=Path, help="where the peers' environments are or will be")
    parser.add_argument("--only", default="", help="a regular expression over 'job method input'")
    parser.add_argument("--no-peers", action="store_true", help="time netlore alone")
    parser.add_argument("--threads", default="2")
    return parser.parse_args()


class Bench:
    def __init__(self, arguments):
        self.arguments = arguments
        self.ours = arguments.build / "netlore-bench"
        self.inputs = arguments.build / "inputs"
        self.inputs.mkdir(exist_ok=True)
        self.answer = self.inputs / "answer"
        threads = dict.fromkeys(("OMP_NUM_THREADS", "RAYON_NUM_THREADS", "OPENBLAS_NUM_THREADS"), arguments.threads)
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("OPENBLAS_")} | threads

    def run(self, command, output):
        """Returns the process's wall seconds and peak megabytes."""
        peak = self.inputs / "peak"
        start = time.perf_counter()
        # Through GNU time, because a child of this process would inherit its peak.
        done = subprocess.run(
            ["time", "-f", "%M", "-o", peak, *command], stdout=output, stderr=subprocess.PIPE, env=self.environment
        )
        if done.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr.decode()}")
        return time.perf_counter() - start, int(peak.read_text()) * 1024 / 1e6

    def contend(self, program, job, path, interface="network"):
        """Returns the contender's own timing, its peak megabytes and its answer."""
        with open(self.inputs / "seconds", "w+") as output:
            _, peak = self.run([*program, job.name, path, job.method, self.answer, interface], output)
            output.seek(0)
            return float(output.readlines()[-1]), peak, [float(x) for x in self.answer.read_text().split()]

    def input_for(self, job):
        if job.graph == "-":
            return "-"
        path = self.inputs / f"{job.graph}.edges"
        make = lambda what: self.run([self.ours, what, path, job.graph, self.answer, "-"], subprocess.DEVNULL)
        if not path.exists():
            if job.graph.startswith(GENERATED):
                make("make-graph")
            elif self.arguments.data:
                shutil.copyfile(self.arguments.data / "data/networks" / path.name, path)
            else:
                return None
        side_file = {"pairs": "pairs", "auc": "probe", "learn": "probe"}.get(job.name)
        if side_file and not Path(f"{path}.{side_file}").exists():
            make(f"make-{side_file}")
        return str(path)

    def peer_program(self, script, name):
        if script is None:
            return [self.ours]
        folder = (self.arguments.peers or self.arguments.build / "peers").resolve() / name
        if not (folder / "bin/python").exists():
            if not shutil.which("micromamba"):
                sys.exit("The peers are installed with micromamba. Install it, or pass --no-peers.")
            print(f"Installing {', '.join(ENVIRONMENTS[name])} into {folder}", file=sys.stderr)
            create = ["micromamba", "create", "-qy", "-c", "conda-forge", "-p", folder, *ENVIRONMENTS[name]]
            subprocess.run(create, check=True, stdout=sys.stderr)
        return [folder / "bin/python", HERE / "peers" / script]

    def through_program(self, words, runs):
        best = min(self.run([self.arguments.build / "netlore", *words], subprocess.DEVNULL) for _ in range(runs))
        return "{:.3g} ({:.0f})".format(*best)

    def row(self, module, job, path):
        """Returns our seconds, the table's cells, and whether every answer agreed."""
        name = job.name if job.method == "-" else f"{job.name} {job.method}"
        words = module.command_line(job, path)
        if job.program_only:
            return None, [name, job.graph, "-", "-", "-", self.through_program(words, 1), "-", "-"], True
        seconds, peak, answer = self.contend([self.ours], job, path)
        agrees = lambda other: len(other) == len(answer) and all(
            math.isclose(a, b, rel_tol=job.tolerance) or (job.is_quality and a > b) for a, b in zip(answer, other)
        )
        gain = boost = program = "-"
        agreed = True
        if seconds < 10:
            gain = f"{self.contend(['env', 'OMP_NUM_THREADS=1', self.ours], job, path)[0] / seconds:.1f}×"
        if words is not None:
            boost_seconds, _, boost_answer = self.contend([self.ours], job, path, "boost")
            agreed = agrees(boost_answer)
            boost = f"{boost_seconds:.3g}" + ("" if agreed else " DISAGREES")
        if words:
            program = self.through_program(words, 3 if seconds < 1 else 1)
        peers = []
        for peer in () if self.arguments.no_peers else job.peers:
            peer_seconds, peer_peak, peer_answer = self.contend(self.peer_program(*module.PEERS[peer]), job, path, peer)
            agreed = agreed and agrees(peer_answer)
            verdict = "" if agrees(peer_answer) else " DISAGREES"
            if job.is_quality and not math.isclose(answer[0], peer_answer[0], rel_tol=job.tolerance):
                verdict += f" with {peer_answer[0]:.4g} against {answer[0]:.4g}"
            peers.append((peer_seconds, f"{peer} {peer_seconds:.3g} ({peer_peak:.0f}){verdict}"))
        ratio = f"{min(peers)[0] / seconds:.1f}× / {job.goal}×" if peers else "-"
        others = ", ".join(text for _, text in sorted(peers)) or "-"
        return seconds, [name, job.graph, f"{seconds:.3g} ({peak:.0f})", gain, boost, program, others, ratio], agreed


def two_hop_paths(path):
    with open(path) as file:
        degrees = Counter(label for line in file for label in line.split())
    return sum(k * (k - 1) // 2 for k in degrees.values())


def main():
    arguments = parse_arguments()
    bench = Bench(arguments)
    print("Seconds, with peak MB in brackets.\n")
    print("| job | input | network | gain from threads | adjacency_list | command line | peers | ratio / goal |")
    print("|---|---|--:|--:|--:|--:|---|--:|")
    times, all_agreed = {}, True
    for module, job in all_jobs():
        if re.search(arguments.only, f"{job.name} {job.method} {job.graph}") and (path := bench.input_for(job)):
            times[job.name, job.method, job.graph], cells, agreed = bench.row(module, job, path)
            all_agreed = all_agreed and agreed
            print("|", " | ".join(cells), "|", flush=True)
    for job in (("top", "ra"), ("auc", "aa")):
        sizes = [graph for graph in ("ba-100k", "ba-1m") if (*job, graph) in times]
        if len(sizes) == 2:
            small, large = (1e9 * times[(*job, g)] / two_hop_paths(bench.inputs / f"{g}.edges") for g in sizes)
            print(f"\n{' '.join(job)}: {small:.2f} ns a two-hop path on ba-100k, {large:.2f} on ba-1m ({large / small:.2f}×)")
    if not all_agreed:
        sys.exit("Some answers disagree.")


main()
