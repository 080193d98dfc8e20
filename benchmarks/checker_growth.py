"""Shows how time and memory grow with the grid, for each layer, and how fast the command starts.

    python benchmarks/checker_growth.py

Each puzzle is made from a seed, and then proved by `knobel solve` in a process of its own.
"""

import json
import os
import subprocess
import sys
import tempfile
from random import Random
from statistics import median
from time import perf_counter

from checker_puzzles import MAKERS

from puzzles import GENRES, address
from puzzles.grid import Grid

SIZES = ((10, 10), (20, 30), (30, 45))
SMALLEST = "https://puzz.link/p?mashu/2/2/00"

# A child inherits its parent's peak of memory, so a small process stands between the two.
_GO_BETWEEN = """
import resource, subprocess, sys
subprocess.run([sys.executable, "-m", "knobel", "solve", "--json", "--timeout=60", sys.argv[1]])
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def main() -> int:
    print("| Layer | Genre |", " | ".join(f"{h}×{w}" for h, w in SIZES), "|")
    print("|---|---|" + "--:|" * len(SIZES))
    for genre, make in MAKERS.items():
        cells = (proof(address(make(Random(1), Grid(*size))) or "") for size in SIZES)
        print(f"| {GENRES[genre].layers[0].__name__} | {genre} |", " | ".join(cells), "|")
    with tempfile.TemporaryDirectory() as cache:  # an installed package has its bytecode too
        environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        seconds = median(start(environment) for _ in range(11))
    print(f"\nStart to finish on a tiny puzzle: {seconds:.2f} s")
    return 0


def proof(url: str) -> str:
    printed = subprocess.check_output([sys.executable, "-c", _GO_BETWEEN, url], text=True)
    line, peak = printed.splitlines()
    outcome, megabytes = json.loads(line), int(peak) >> (20 if sys.platform == "darwin" else 10)
    return f"{1000 * outcome['seconds']:.0f} ms, {megabytes} MB, {outcome['verdict']}"


def start(environment: dict[str, str]) -> float:
    started = perf_counter()
    command = [sys.executable, "-m", "knobel", "solve", SMALLEST]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - started


if __name__ == "__main__":
    sys.exit(main())
