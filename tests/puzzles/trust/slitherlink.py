from functools import partial

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import cells, halfway, is_loop, loops

SAMPLE = toml(
    genre="slitherlink", grid=["1 3 . 0", "2 2 . .", ". 1 2 ."], read=["row 2", "column 3"]
)
SOLUTION = ".#../.#../####"
CODE = ("XOXX", "XXO")

BREAKS = [
    ("single-loop", toml(genre="slitherlink", grid=[". . . . 1", "3 . . . 0"]), "##.#./#...."),
    (
        "sides-on-the-loop",
        toml(genre="slitherlink", grid=["1 . 1", ". . .", "3 . 2", "3 2 2"]),
        "##./##./.##/###",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 3), (3, 4), (2, 5), (4, 3)]))
    lines = random.choice(_candidates(case))
    case.clues = some(
        random, {cell: _sides(lines, cell) for cell in case.cells}, [0, 3, 4, "?"], 0.55
    )
    return case


def _sides(lines, cell):
    a, b, c, d = (halfway(cell, step) for step in cells(2, 2))
    return len(lines & {(a, b), (a, c), (b, d), (c, d)})


def _candidates(case):
    return loops(case.height + 1, case.width + 1)


def _faults(case, lines):
    if not agree(case.clues, partial(_sides, lines)):
        yield "sides-on-the-loop"
    if not is_loop(lines):
        yield "single-loop"


def _spell(case, lines):
    above = {
        (r, c): sum(((y, c), (y, c + 1)) in lines for y in range(r + 1)) for r, c in case.cells
    }
    return as_shading(case, [cell for cell, crossed in above.items() if crossed % 2])


random_case = brute_force("slitherlink", _puzzle, _candidates, _faults, _spell)
