from itertools import product

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import around, near, subsets, touch

SAMPLE = toml(
    genre="tents",
    grid=["T . . . T", ". . . . .", ". . . . .", ". T . . T"],
    bottom="2 0 . 1 .",
    left=". . . 1",
    read=["row 2", "column 3"],
)
SOLUTION = "...#./#..../....#/#...."
CODE = ("Z----", "----")

BREAKS = [
    (
        "tent-for-each-tree",
        toml(genre="tents", grid=["T . . . T", ". . . . .", ". T . T ."], left="2 0 1"),
        "#..#./...../.#...",
    ),
    (
        "no-touching",
        toml(genre="tents", grid=["T . . .", ". . T .", "T . . .", ". . T ."], bottom=". . . 2"),
        ".#../#..#/..../...#",
    ),
    (
        "counts-in-lines",
        toml(genre="tents", grid=["T . . . T", ". . . . .", ". T . T ."], left="2 0 1"),
        ".#.#./...../#...#",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(4, 4), (3, 5), (4, 5)]))
    tents = random.choice(subsets(case.cells, around))
    case.clues = {random.choice(sorted(near(x) & set(case.cells))): "T" for x in sorted(tents)}
    counts = {place: len(tents & set(case.line(*place))) for place in case.sides("bottom", "left")}
    case.outside = some(random, counts, [0, 1, 2], 0.3)
    return case


def _candidates(case):
    return [tents for tents in subsets(case.cells, around) if len(tents) == len(case.clues)]


def _faults(case, tents):
    choices = product(*(near(tree) & tents for tree in case.clues))
    if not tents.isdisjoint(case.clues) or not any(sorted(x) == sorted(tents) for x in choices):
        yield "tent-for-each-tree"
    if not agree(case.outside, lambda place: len(tents & set(case.line(*place)))):
        yield "counts-in-lines"
    if touch(tents, around):
        yield "no-touching"


random_case = brute_force("tents", _puzzle, _candidates, _faults, as_shading)
