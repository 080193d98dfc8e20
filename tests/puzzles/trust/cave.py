from functools import cache, partial

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import connected_sets, is_connected, parts, rest, seen

SAMPLE = toml(
    genre="cave", grid=[". . 4 .", ". . 4 .", ". 5 7 4", "4 . 6 ."], read=["row 2", "column 3"]
)
SOLUTION = "##.#/##.#/..../...#"
CODE = ("XXOX", "OOOO")

BREAKS = [
    (
        "unshaded-connected",
        toml(genre="cave", grid=[". 3 . .", ". . . .", ". 4 3 ."]),
        "#.#./...#/#..#",
    ),
    ("reach-the-frame", toml(genre="cave", size="3x3"), ".../.#./..."),
    (
        "cells-in-sight",
        toml(genre="cave", grid=["5 . 7 .", ". . 6 .", ". . . .", "3 4 6 ."]),
        ".#.#/...#/..../....",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 4), (4, 4), (4, 3)]))
    shaded = random.choice(_candidates(case))
    case.clues = some(
        random, {x: seen(case, shaded, x) for x in rest(case, shaded)}, [1, 3, 4, "?"], 0.7
    )
    return case


def _candidates(case):
    return [shaded for shaded in _caves(*case.size) if shaded.isdisjoint(case.clues)]


@cache
def _caves(height, width):
    case = Case(height, width)
    walls = (rest(case, cave) for cave in [frozenset(), *connected_sets(case.cells)])
    return [shaded for shaded in walls if not any(_faults(case, shaded))]


def _faults(case, shaded):
    if not shaded.isdisjoint(case.clues) or not agree(case.clues, partial(seen, case, shaded)):
        yield "cells-in-sight"
    if not is_connected(rest(case, shaded)):
        yield "unshaded-connected"
    for wall in parts(shaded):
        if all(0 < r < case.height - 1 and 0 < c < case.width - 1 for r, c in wall):
            yield "reach-the-frame"


random_case = brute_force("cave", _puzzle, _candidates, _faults, as_shading)
