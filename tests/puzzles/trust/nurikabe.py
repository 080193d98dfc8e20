from functools import cache

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_shading, brute_force, some
from tests.puzzles.trust.plain import cells, has_square, is_connected, parts, winding

SAMPLE = toml(
    genre="nurikabe", grid=[". . . 1", "2 . . .", ". . . .", "5 . . ."], read=["row 2", "column 3"]
)
SOLUTION = "###./..##/###./...."
CODE = ("--WW", "WWW-")

BREAKS = [
    (
        "islands",
        toml(genre="nurikabe", grid=["1 . . .", ". 1 . .", ". . . 3", ". 1 . ."]),
        "..#./#.##/###./....",
    ),
    (
        "shaded-connected",
        toml(genre="nurikabe", grid=[". . . .", ". . . .", "8 . . ."]),
        "#.../##.#/....",
    ),
    (
        "no-shaded-2x2",
        toml(genre="nurikabe", grid=[". . . .", ". . . .", "8 . . ."]),
        "..../..##/..##",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 4), (4, 4), (3, 3)]))
    islands = _islands(case.size, random.choice(_candidates(case)))
    case.clues = some(
        random, {random.choice(sorted(x)): len(x) for x in islands}, [2, 5, "?", "?"], 0.97
    )
    return case


@cache
def _islands(size, sea):
    return parts(set(cells(*size)) - sea)


def _candidates(case):
    return [sea for sea in winding(*case.size) if sea.isdisjoint(case.clues)]


def _faults(case, sea):
    for island in _islands(case.size, sea):
        if [case.clues[x] for x in island if x in case.clues] not in (["?"], [len(island)]):
            yield "islands"
    if not sea.isdisjoint(case.clues):
        yield "islands"
    if has_square(sea):
        yield "no-shaded-2x2"
    if not is_connected(sea):
        yield "shaded-connected"


random_case = brute_force("nurikabe", _puzzle, _candidates, _faults, as_shading)
