#!/usr/bin/env python3
"""Times the compilation of a ten-line program against one that includes only Boost.Graph and Eigen.

usage: compile_time.py [COMPILER]
"""

import resource
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = {
    "adjacency_list and Eigen/Dense alone": "#include <boost/graph/adjacency_list.hpp>\n#include <Eigen/Dense>\nint main() {}",
    "the headers that the program needs": (ROOT / "tests/consumer/main.cpp").read_text(),
    "netlore.hpp": (ROOT / "examples/quick_start.cpp").read_text(),
}


def seconds(source, level):
    eigen = subprocess.check_output(["pkg-config", "--cflags", "eigen3"], text=True).split()
    command = [(sys.argv[1:] or ["c++"])[0], "-std=c++20", level, "-fopenmp", f"-I{ROOT}/include", *eigen]
    used = lambda: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    before = used()
    subprocess.run([*command, "-c", "-xc++", "-", "-o", "/dev/null"], input=source, text=True, check=True)
    return used() - before


print("| program | -O0 | -O2 |\n|---|--:|--:|")
baseline = None
for name, source in PROGRAMS.items():
    times = [seconds(source, level) for level in ("-O0", "-O2")]
    baseline = baseline or times
    print("|", name, *(f"| {time:.1f} s ({time / base:.1f}×)" for time, base in zip(times, baseline)), "|")
