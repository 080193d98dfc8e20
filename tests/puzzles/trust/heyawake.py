from itertools import pairwise

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import (
    is_connected,
    random_regions,
    rest,
    scattered,
    stray_border,
    touch,
)

SAMPLE = toml(
    genre="heyawake",
    grid=[". . 1 .", "1 . . .", "0 . . 1"],
    regions=["g e b d", "f c c d", "a c d d"],
    read=["row 2", "column 3"],
)
SOLUTION = "..#./#.../..#."
CODE = ("XOOO", "XOX")

BREAKS = [
    (
        "no-neighbours",
        toml(
            genre="heyawake",
            grid=[". . . .", ". . . .", "2 . . 2"],
            regions=["a a c c", "a b c b", "a b b b"],
        ),
        "#.##/..##/#..#",
    ),
    (
        "unshaded-connected",
        toml(
            genre="heyawake",
            grid=[". . . .", "0 2 . 0", ". . . .", "0 . . 2"],
            regions=["b a a a", "b a e d", "c c f f", "c f f f"],
        ),
        ".#.#/..#./..../.#.#",
    ),
    (
        "no-run-over-two-borders",
        toml(
            genre="heyawake",
            grid=[". . . .", "0 2 . 0", ". . . .", "0 . . 2"],
            regions=["b a a a", "b a e d", "c c f f", "c f f f"],
        ),
        "..#./.#../..../.#.#",
    ),
    (
        "counts-in-regions",
        toml(
            genre="heyawake",
            grid=[". . . .", "0 2 . 0", ". . . .", "0 . . 2"],
            regions=["b a a a", "b a e d", "c c f f", "c f f f"],
        ),
        "...#/.#../..#./#...",
    ),
]

LAYOUT = {"inner-borders"}


def _puzzle(random):
    case = Case(*random.choice([(3, 4), (4, 4), (3, 5)]))
    case.regions = random_regions(random, case, random.randint(3, 7))
    case.between = stray_border(random, case)
    valid = [x for x in _candidates(case) if not any(_faults(case, x))]
    shaded = random.choice(valid or _candidates(case))
    case.clues = some(random, {max(x): len(x & shaded) for x in case.regions}, [0, 2, "?"], 0.8)
    return case


def _candidates(case):
    return scattered(*case.size)


def _faults(case, shaded):
    if not agree(case.clues, lambda cell: next(len(x & shaded) for x in case.regions if cell in x)):
        yield "counts-in-regions"
    for place in case.sides("top", "left"):
        crossed = 0
        for a, b in pairwise(case.line(*place)):
            crossed = 0 if a in shaded or b in shaded else crossed + case.is_border(a, b)
            if crossed > 1:
                yield "no-run-over-two-borders"
    if touch(shaded):
        yield "no-neighbours"
    if not is_connected(rest(case, shaded)):
        yield "unshaded-connected"


random_case = brute_force("heyawake", _puzzle, _candidates, _faults, as_shading)
