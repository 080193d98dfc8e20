"""Checks the checker against a corpus of published puzzles, and times it.

    python benchmarks/checker.py CORPUS

CORPUS is a folder with `open.jsonl` (addresses with their solutions, and a peer's times) and
`altered.jsonl` (addresses with their verdicts). Exits with 1 if any answer is wrong.
"""

import argparse
import json
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import Any

from puzzles import PuzzleError, Solution, load, solve

# Our id for each of the corpus's genres that Knobel knows. It must refuse all others.
GENRES = {"mashu": "masyu", "skyscrapers": "skyscrapers", "sudoku": "sudoku"}


@dataclass
class Tally:
    right: dict[str, list[bool]] = field(default_factory=lambda: {"open": [], "altered": []})
    ms: list[float] = field(default_factory=list)
    ms_with_peer: list[tuple[float, float]] = field(default_factory=list)


def main() -> int:
    parser = argparse.ArgumentParser(description="Checks and times the checker on a corpus.")
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--runs", type=int, default=9, help="a puzzle's time is their median")
    arguments = parser.parse_args()
    tallies: dict[str, Tally] = defaultdict(Tally)
    wrong, refused = [], 0
    for part in ("open", "altered"):
        for line in (arguments.corpus / f"{part}.jsonl").read_text(encoding="utf-8").splitlines():
            entry = json.loads(line)
            if entry["genre"] in GENRES:
                tally = tallies[GENRES[entry["genre"]]]
                right = measure(entry, tally, arguments.runs)
                tally.right[part].append(right)
            else:
                right = is_refused(entry["url"])
                refused += right
            if not right:
                wrong.append(entry["id"])
    report(tallies)
    print(f"\nAddresses of other genres, refused: {refused}")
    print("Wrong:", ", ".join(wrong) or "none")
    return 1 if wrong else 0


def measure(entry: dict[str, Any], tally: Tally, runs: int) -> bool:
    outcomes = [solve(load(entry["url"])) for _ in range(runs)]
    ms = 1000 * median(outcome.seconds for outcome in outcomes)
    tally.ms.append(ms)
    if "peer_ms" in entry:
        tally.ms_with_peer.append((ms, entry["peer_ms"]))
    outcome = outcomes[0]
    if "verdict" in entry:
        return bool(outcome.verdict == entry["verdict"])
    published = entry["solution"]
    return outcome.verdict == "unique" and as_published(entry, outcome.solutions[0]) == published


def as_published(entry: dict[str, Any], solution: Solution) -> list[list[int]]:
    if entry["genre"] == "mashu":
        return sorted([*one, *other] for one, other in solution.marks[0])
    return [[int(token) for token in row] for row in solution.tokens]


def is_refused(address: str) -> bool:
    try:
        load(address)
    except PuzzleError:
        return True
    return False


def report(tallies: dict[str, Tally]) -> None:
    print("| Genre | Published | Altered | Slowest ms | Median ms | Peer's median ms | Ratio |")
    print("|---|---|---|---|---|---|---|")
    for genre, tally in sorted(tallies.items()):
        counts = [f"{sum(right)}/{len(right)}" for right in tally.right.values()]
        times = [f"{median(tally.ms):.2f}", "", ""]
        if tally.ms_with_peer:  # compare like with like: only the puzzles that the peer solved
            ours, peer = (median(column) for column in zip(*tally.ms_with_peer, strict=True))
            times = [f"{ours:.2f}", f"{peer:.2f}", f"{ours / peer:.2f}"]
        print("|", " | ".join([genre, *counts, f"{max(tally.ms):.2f}", *times]), "|")


if __name__ == "__main__":
    sys.exit(main())
