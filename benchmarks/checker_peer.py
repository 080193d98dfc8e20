"""Runs the checker and puzzlekit side by side, on a corpus's Masyu, Slitherlink and Nurikabe.

    pip install "knobel[peer]"
    python benchmarks/checker_peer.py CORPUS

puzzlekit builds an OR-Tools model. It gets one worker, and solves again with its first solution
forbidden, so that both sides prove uniqueness. Times are CPU times.
"""

import argparse
import json
import sys
from collections import defaultdict
from pathlib import Path
from statistics import median
from time import process_time

from checker import timed
from ortools.sat.python import cp_model
from puzzlekit.solvers.masyu import MasyuSolver
from puzzlekit.solvers.nurikabe import NurikabeSolver
from puzzlekit.solvers.slitherlink import SlitherlinkSolver

from puzzles import Puzzle, load

# For each genre: puzzlekit's solver, and its attribute that holds the visible marks.
PEERS = {
    "masyu": (MasyuSolver, "arc_vars"),
    "slitherlink": (SlitherlinkSolver, "arc_vars"),
    "nurikabe": (NurikabeSolver, "is_black"),
}
SPELLING = {"○": "w", "●": "b"}


def main() -> int:
    parser = argparse.ArgumentParser(description="Times the checker beside puzzlekit.")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--limit", type=float, default=10, help="seconds for each of its searches")
    arguments = parser.parse_args()
    rows = defaultdict(list)
    for line in (arguments.corpus / "open.jsonl").read_text(encoding="utf-8").splitlines():
        entry = json.loads(line)
        puzzle = load(entry["url"])
        # puzzlekit has no unknown clues.
        if (
            puzzle.genre.id in PEERS
            and "peer_ms" in entry
            and all(x.value != "?" for x in puzzle.clues)
        ):
            ours = median(timed(entry["url"])[0] for _ in range(5))
            rows[puzzle.genre.id].append((ours, *peer(puzzle, arguments.limit)))
    print(
        "| Genre | Puzzles | puzzlekit proved | Median ms | puzzlekit's median ms | Times as fast |"
    )
    print("|---|--:|--:|--:|--:|--:|")
    for genre, own in rows.items():
        times, peer_times, proved = zip(*own, strict=True)
        ours, theirs = median(times), median(peer_times)
        print(
            f"| {genre} | {len(own)} | {sum(proved)} | {ours:.2f} | {theirs:.0f} "
            f"| {theirs / ours:.0f} |"
        )
    return 0


def peer(puzzle: Puzzle, limit: float) -> tuple[float, bool]:
    """Its milliseconds, and whether it proved the puzzle unique within the limit."""
    kind, marks = PEERS[puzzle.genre.id]
    clues = {clue.place: SPELLING.get(clue.value, clue.value) for clue in puzzle.clues}
    grid = [[clues.get(cell, "-") for cell in row] for row in puzzle.grid.rows]
    started = process_time()
    own = kind(puzzle.grid.height, puzzle.grid.width, grid)
    result = own.solve({"num_workers": 1, "time_limit_sec": limit})
    proved = False
    if result.solution_data["status"] in ("Optimal", "Feasible"):
        bits = getattr(own, marks).values()
        own.model.Add(sum(1 - bit if own.solver.Value(bit) else bit for bit in bits) >= 1)
        proved = own.solver.Solve(own.model) == cp_model.INFEASIBLE
    return 1000 * (process_time() - started), proved


if __name__ == "__main__":
    sys.exit(main())
