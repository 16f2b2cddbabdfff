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
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple

from jobs import ENVIRONMENTS, GENERATED, Job, JobModule, Peer, all_jobs

HERE = Path(__file__).resolve().parent

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Options:
    build: Path
    data: Path | None
    peers: Path | None
    only: str
    no_peers: bool
    threads: str


class Usage(NamedTuple):
    seconds: float
    megabytes: float  # at the peak

    def __str__(self) -> str:
        return f"{self.seconds:.3g} ({self.megabytes:.0f})"


class Outcome(NamedTuple):
    usage: Usage
    answer: list[float]


@dataclass
class Row:
    """A row of the table. A cell is "-" if its figure was not measured."""

    job: Job
    usage: Usage | None = None  # netlore's, on a network
    thread_gain: str = "-"
    adjacency_list: str = "-"
    command_line: str = "-"
    peers: str = "-"
    ratio: str = "-"
    agreed: bool = True

    def __str__(self) -> str:
        name = self.job.name if self.job.method == "-" else f"{self.job.name} {self.job.method}"
        ours = (str(self.usage or "-"), self.thread_gain, self.adjacency_list, self.command_line)
        return f"| {' | '.join((name, self.job.graph, *ours, self.peers, self.ratio))} |"


def parse_options() -> Options:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="holds netlore and netlore-bench")
    parser.add_argument(
        "--data", type=Path, help="holds data/networks; without it, those rows are left out"
    )
    parser.add_argument("--peers", type=Path, help="where the peers' environments are or will be")
    parser.add_argument("--only", default="", help="a regular expression over 'job method input'")
    parser.add_argument("--no-peers", action="store_true", help="time netlore alone")
    parser.add_argument("--threads", default="2")
    return Options(**vars(parser.parse_args()))


def agree(job: Job, ours: Sequence[float], theirs: Sequence[float]) -> bool:
    return len(ours) == len(theirs) and all(
        math.isclose(a, b, rel_tol=job.tolerance) or (job.is_quality and a > b)
        for a, b in zip(ours, theirs, strict=True)
    )


class Bench:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.ours = options.build / "netlore-bench"
        self.inputs = options.build / "inputs"
        self.inputs.mkdir(exist_ok=True)
        self.answer = self.inputs / "answer"
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("OPENBLAS_")}
        for name in ("OMP_NUM_THREADS", "RAYON_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
            self.environment[name] = options.threads

    def run(self, command: Command, output: IO[str] | int = subprocess.DEVNULL) -> Usage:
        """Returns the wall time and the peak memory of the whole process."""
        peak = self.inputs / "peak"
        start = time.perf_counter()
        # GNU time measures the memory, because a child of this process would inherit its peak.
        done = subprocess.run(
            ["time", "-f", "%M", "-o", peak, *command],
            stdout=output,
            stderr=subprocess.PIPE,
            env=self.environment,
            check=False,
        )
        if done.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr.decode()}")
        return Usage(time.perf_counter() - start, int(peak.read_text()) * 1024 / 1e6)

    def run_job(self, program: Command, job: Job, path: str, variant: str = "network") -> Outcome:
        """Runs netlore-bench or a peer's script. The seconds are those that it reports itself."""
        with (self.inputs / "seconds").open("w+") as output:
            whole = self.run([*program, job.name, path, job.method, self.answer, variant], output)
            output.seek(0)
            usage = Usage(float(output.readlines()[-1]), whole.megabytes)
        return Outcome(usage, [float(x) for x in self.answer.read_text().split()])

    def input_for(self, job: Job) -> str | None:
        """Makes the job's input files if they are new. Returns None if they need missing data."""
        if job.graph == "-":
            return "-"
        path = self.inputs / f"{job.graph}.edges"

        def make(what: str) -> None:
            self.run([self.ours, f"make-{what}", path, job.graph, self.answer, "-"])

        if not path.exists():
            if job.graph.startswith(GENERATED):
                make("graph")
            elif self.options.data:
                shutil.copyfile(self.options.data / "data/networks" / path.name, path)
            else:
                return None
        side_file = {"pairs": "pairs", "auc": "probe", "learn": "probe"}.get(job.name)
        if side_file and not Path(f"{path}.{side_file}").exists():
            make(side_file)
        return str(path)

    def program_of(self, peer: Peer | None) -> Command:
        """Installs the peer's environment if it is new."""
        if peer is None:
            return [self.ours]
        folder = (self.options.peers or self.options.build / "peers").resolve() / peer.environment
        if not (folder / "bin/python").exists():
            if not shutil.which("micromamba"):
                sys.exit("The peers are installed with micromamba. Install it, or pass --no-peers.")
            packages = ENVIRONMENTS[peer.environment]
            print(f"Installing {', '.join(packages)} into {folder}", file=sys.stderr)
            create = ["micromamba", "create", "-qy", "-c", "conda-forge", "-p", str(folder)]
            subprocess.run([*create, *packages], check=True, stdout=sys.stderr)
        return [folder / "bin/python", HERE / "peers" / peer.script]

    def time_command_line(self, words: Sequence[str], runs: int) -> Usage:
        return min(self.run([self.options.build / "netlore", *words]) for _ in range(runs))

    def add_peers(self, row: Row, module: JobModule, path: str, ours: Outcome) -> None:
        job = row.job
        timings = []
        for name in job.peers:
            usage, answer = self.run_job(self.program_of(module.PEERS[name]), job, path, name)
            text = f"{name} {usage}"
            if not agree(job, ours.answer, answer):
                row.agreed = False
                text += " DISAGREES"
            if job.is_quality and not math.isclose(
                ours.answer[0], answer[0], rel_tol=job.tolerance
            ):
                text += f" with {answer[0]:.4g} against {ours.answer[0]:.4g}"
            timings.append((usage.seconds, text))
        if timings:
            row.peers = ", ".join(text for _, text in sorted(timings))
            row.ratio = f"{min(timings)[0] / ours.usage.seconds:.1f}× / {job.goal}×"

    def measure(self, module: JobModule, job: Job, path: str) -> Row:
        words = module.command_line(job, path)
        if job.program_only:
            assert words, f"{job} has no command line"
            return Row(job, command_line=str(self.time_command_line(words, 1)))
        ours = self.run_job([self.ours], job, path)
        seconds = ours.usage.seconds
        row = Row(job, ours.usage)
        if seconds < 10:
            one_thread = self.run_job(["env", "OMP_NUM_THREADS=1", self.ours], job, path)
            row.thread_gain = f"{one_thread.usage.seconds / seconds:.1f}×"
        if words is not None:
            boost = self.run_job([self.ours], job, path, "boost")
            row.agreed = agree(job, ours.answer, boost.answer)
            row.adjacency_list = f"{boost.usage.seconds:.3g}" + ("" if row.agreed else " DISAGREES")
        if words:
            row.command_line = str(self.time_command_line(words, 3 if seconds < 1 else 1))
        if not self.options.no_peers:
            self.add_peers(row, module, path, ours)
        return row


def two_hop_paths(path: Path) -> int:
    with path.open() as file:
        degrees = Counter(label for line in file for label in line.split())
    return sum(k * (k - 1) // 2 for k in degrees.values())


def print_scaling(seconds: Mapping[tuple[str, str, str], float], inputs: Path) -> None:
    """Shows how the time for one two-hop path grows with the network."""
    graphs = ("ba-100k", "ba-1m")
    for name, method in (("top", "ra"), ("auc", "aa")):
        if all((name, method, graph) in seconds for graph in graphs):
            small, large = (
                1e9 * seconds[name, method, graph] / two_hop_paths(inputs / f"{graph}.edges")
                for graph in graphs
            )
            print(
                f"\n{name} {method}: {small:.2f} ns a two-hop path on ba-100k, "
                f"{large:.2f} on ba-1m ({large / small:.2f}×)"
            )


def main() -> None:
    options = parse_options()
    bench = Bench(options)
    print("Seconds, with peak MB in brackets.\n")
    print(
        "| job | input | network | gain from threads | adjacency_list | command line | peers "
        "| ratio / goal |"
    )
    print("|---|---|--:|--:|--:|--:|---|--:|")
    seconds = {}
    all_agreed = True
    for module, job in all_jobs():
        key = (job.name, job.method, job.graph)
        if re.search(options.only, " ".join(key)) and (path := bench.input_for(job)):
            row = bench.measure(module, job, path)
            print(row, flush=True)
            all_agreed = all_agreed and row.agreed
            if row.usage:
                seconds[key] = row.usage.seconds
    print_scaling(seconds, bench.inputs)
    if not all_agreed:
        sys.exit("Some answers disagree.")


if __name__ == "__main__":
    main()
