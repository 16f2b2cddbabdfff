#!/usr/bin/env python3
"""Measures the compiler's time and memory for netlore's programs, and compares them with the goals.

A goal is a multiple of the time for a program that includes only adjacency_list and Eigen/Dense.
Run this on an idle machine. It exits 1 if a goal is missed.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BASELINE = "#include <boost/graph/adjacency_list.hpp>\n#include <Eigen/Dense>\nint main() {}\n"


@dataclass(frozen=True)
class Program:
    name: str
    source: Path
    goal: float  # the highest ratio to the baseline that is accepted
    compiled: bool = False  # as with netlore::compiled

    @property
    def mode(self) -> str:
        return "compiled" if self.compiled else "header-only"


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float  # of CPU time
    megabytes: float  # at the peak


def programs(scratch: Path) -> Iterator[Program]:
    """Yields README's program in its two header-only forms, then every example."""
    examples = ROOT / "examples"
    named_index = examples / "quick_start.cpp"
    text, replaced = re.subn(r"netlore::resource_allocation\{\}, ", "", named_index.read_text())
    if replaced != 1:
        sys.exit(f"{named_index} no longer names the index that this script leaves out.")
    default_predictor = scratch / "default_predictor.cpp"
    default_predictor.write_text(text)

    yield Program("quick_start", named_index, goal=4)
    yield Program("quick_start with the default predictor", default_predictor, goal=10)
    for source in (*sorted(examples.glob("*.cpp")), *sorted(examples.glob("papers/*.cpp"))):
        yield Program(source.stem, source, goal=2, compiled=True)


def cost_of(command: Sequence[str | Path]) -> Cost:
    """Runs the compiler once. Its usage includes that of the processes that it starts."""
    words = [str(word) for word in command]
    _, status, usage = os.wait4(os.posix_spawnp(words[0], words, os.environ), 0)
    if status != 0:
        sys.exit(f"{' '.join(words)} failed.")
    bytes_per_unit = 1 if sys.platform == "darwin" else 1024
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * bytes_per_unit / 1e6)


def print_row(name: str, mode: str, cost: Cost, ratio: float, goal: str) -> None:
    figures = f"{cost.seconds:.1f} | {ratio:.2f}× | {goal} | {cost.megabytes:.0f}"
    print(f"| {name} | {mode} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler", nargs="?", default=os.environ.get("CXX", "c++"))
    parser.add_argument("--only", default="", help="a regular expression over 'program mode'")
    parser.add_argument("--runs", type=int, default=1, help="report the median of so many runs")
    arguments = parser.parse_args()
    if arguments.runs < 1:
        parser.error("--runs must be at least 1")

    eigen = subprocess.check_output(["pkg-config", "--cflags", "eigen3"], text=True).split()
    compiler = [arguments.compiler, "-std=c++23", "-O2", "-fopenmp", f"-I{ROOT}/include", *eigen]
    missed = []
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)

        def measure(source: Path, *flags: str) -> Cost:
            return cost_of([*compiler, *flags, "-c", source, "-o", scratch / "program.o"])

        print("| program | mode | CPU seconds | ratio | goal | peak MB |")
        print("|---|---|--:|--:|--:|--:|")
        baseline = scratch / "baseline.cpp"
        baseline.write_text(BASELINE)
        print_row("adjacency_list and Eigen/Dense alone", "-", measure(baseline), 1, "-")
        for program in programs(scratch):
            if not re.search(arguments.only, f"{program.name} {program.mode}"):
                continue
            flags = ["-DNETLORE_COMPILED"] if program.compiled else []
            costs, ratios = [], []
            # A machine's speed drifts, so each run has the baseline before and after it.
            for _ in range(arguments.runs):
                before = measure(baseline)
                costs.append(measure(program.source, *flags))
                ratios.append(2 * costs[-1].seconds / (before.seconds + measure(baseline).seconds))
            ratio = statistics.median(ratios)
            cost = sorted(costs)[len(costs) // 2]
            print_row(program.name, program.mode, cost, ratio, f"{program.goal}×")
            if ratio > program.goal:
                missed.append(f"{program.name} ({program.mode})")
    if missed:
        sys.exit(f"Slower than the goal: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
