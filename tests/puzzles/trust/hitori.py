from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_shading, brute_force
from tests.puzzles.trust.plain import is_connected, rest, scattered, touch

SAMPLE = toml(
    genre="hitori", grid=["4 1 1 3", "1 4 2 3", "4 3 2 1", "3 1 4 1"], read=["row 2", "column 3"]
)
SOLUTION = ".#.#/..../#.#./...#"
CODE = ("OOOO", "OOXO")

BREAKS = [
    (
        "no-repeats-unshaded",
        toml(genre="hitori", grid=["? 2 2 1", "1 4 1 2", "4 4 3 3"]),
        "..#./..../..#.",
    ),
    ("no-neighbours", toml(genre="hitori", grid=["? 3 3", "1 1 3", "1 1 1"]), "#.#/#../###"),
    ("unshaded-connected", toml(genre="hitori", grid=["? 3 3", "1 1 3", "1 1 1"]), "#.#/.#./#.#"),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 3), (3, 4), (4, 4)]))
    numbers = [*range(1, case.width + 1)] * 6 + ["?"]
    case.clues = {cell: random.choice(numbers) for cell in case.cells}
    return case


def _candidates(case):
    return scattered(*case.size)


def _faults(case, shaded):
    white = [(cell, n) for cell, n in case.clues.items() if cell not in shaded and n != "?"]
    if any(len({(cell[axis], n) for cell, n in white}) < len(white) for axis in (0, 1)):
        yield "no-repeats-unshaded"
    if touch(shaded):
        yield "no-neighbours"
    if not is_connected(rest(case, shaded)):
        yield "unshaded-connected"


random_case = brute_force("hitori", _puzzle, _candidates, _faults, as_shading)
