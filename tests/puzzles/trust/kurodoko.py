from functools import partial

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import is_connected, rest, scattered, seen, touch

SAMPLE = toml(
    genre="kurodoko", grid=[". 4 . .", "5 . 6 .", "3 . 5 .", ". . 6 ."], read=["row 2", "column 3"]
)
SOLUTION = "#.../...#/.#../...#"
CODE = ("OOOX", "OOOO")

BREAKS = [
    (
        "no-neighbours",
        toml(genre="kurodoko", grid=[". . . . .", ". ? . . .", ". . . 3 ."]),
        "...../#.##./#...#",
    ),
    (
        "unshaded-connected",
        toml(genre="kurodoko", grid=[". . . . .", ". ? . . .", ". . . 3 ."]),
        "...#./....#/..#..",
    ),
    (
        "cells-in-sight",
        toml(genre="kurodoko", grid=["4 . . .", ". . . .", ". . . 4", "3 6 4 ."]),
        "#.../.#../..../.#.#",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 4), (4, 4), (3, 5)]))
    shaded = random.choice(_candidates(case))
    case.clues = some(
        random, {x: seen(case, shaded, x) for x in rest(case, shaded)}, [2, 4, "?"], 0.35
    )
    return case


def _candidates(case):
    return scattered(*case.size)


def _faults(case, shaded):
    if not shaded.isdisjoint(case.clues) or not agree(case.clues, partial(seen, case, shaded)):
        yield "cells-in-sight"
    if touch(shaded):
        yield "no-neighbours"
    if not is_connected(rest(case, shaded)):
        yield "unshaded-connected"


random_case = brute_force("kurodoko", _puzzle, _candidates, _faults, as_shading)
