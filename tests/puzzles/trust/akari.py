from itertools import takewhile

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import WAYS, near, rest, subsets

SAMPLE = toml(genre="akari", grid=[". . 1 .", "3 . . .", ". # . ."], read=["row 2", "column 3"])
SOLUTION = "#..#/.#../#.#."
CODE = ("-L--", "--L")

BREAKS = [
    (
        "everything-lit",
        toml(genre="akari", grid=["# . . .", "1 . . #", "0 . . ."]),
        "..../.#../...#",
    ),
    ("lamps-unlit", toml(genre="akari", grid=["# . . .", "1 . . #", "0 . . ."]), "..#./.#../..#."),
    (
        "numbered-walls",
        toml(genre="akari", grid=["# . . .", "1 . . #", "0 . . ."]),
        ".#../..#./...#",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 3), (3, 4), (2, 5)]))
    case.clues = dict.fromkeys(random.sample(case.cells, random.randint(1, 4)), "#")
    lamps = random.choice([x for x in _candidates(case) if not any(_faults(case, x))])
    case.clues |= some(random, {wall: len(near(wall) & lamps) for wall in case.clues}, range(4))
    return case


def _candidates(case):
    return [lamps for lamps in subsets(case.cells, near) if lamps.isdisjoint(case.clues)]


def _faults(case, lamps):
    if not lamps.isdisjoint(case.clues) or not agree(case.clues, lambda x: len(near(x) & lamps)):
        yield "numbered-walls"
    rays = (case.ray(lamp, way) for lamp in lamps for way in WAYS.values())
    lit = {cell for ray in rays for cell in takewhile(lambda x: x not in case.clues, ray)}
    if lit & lamps:
        yield "lamps-unlit"
    if rest(case, lit | lamps) - set(case.clues):
        yield "everything-lit"


random_case = brute_force("akari", _puzzle, _candidates, _faults, as_shading)
