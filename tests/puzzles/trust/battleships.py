from functools import cache
from itertools import combinations

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import WAYS, around, cells, drawn, form, halfway, parts

SAMPLE = toml(
    genre="battleships",
    grid=[". . ~ .", ". . . .", ". . ~ .", ". v . ~"],
    right="0 . . .",
    top=". . . 2",
    fleet="3 2",
    read=["row 2", "column 3"],
)
SOLUTION = "..../.#.#/.#.#/.#.."
CODE = ("WSWS", "WWWW")

BREAKS = [
    (
        "fleet",
        toml(
            genre="battleships",
            grid=[". . . .", ". ~ . ~", ". ~ . .", ". . . ."],
            right=". . 1 .",
            top=". . . 1",
            fleet="3 1",
        ),
        "..../..#./#.../...#",
    ),
    (
        "counts-in-lines",
        toml(
            genre="battleships",
            grid=[". . . .", ". ~ . ~", ". ~ . .", ". . . ."],
            right=". . 1 .",
            top=". . . 1",
            fleet="3 1",
        ),
        "..#./..#./#.#./....",
    ),
    (
        "ship-parts",
        toml(
            genre="battleships",
            grid=[". . . .", "< ~ ~ .", ". . . .", ". . . ."],
            right="1 . . .",
            top=". . 0 .",
            fleet="##/#. 1",
        ),
        "#.../##../..../.#..",
    ),
]

_FLEETS = ["2 1 1", "3 1", "3 2", "##/#. 1"]


def _puzzle(random):
    case = Case(4, 4, more={"fleet": random.choice(_FLEETS)})
    ships = random.choice(_candidates(case))
    counts = {place: len(ships & set(case.line(*place))) for place in case.sides("top", "right")}
    case.outside = some(random, counts, range(3), 0.4)
    case.clues = some(random, {cell: _part(ships, cell) for cell in case.cells}, "~o#?<^┘", 0.15)
    return case


def _candidates(case):
    return _layouts(case.more["fleet"])


@cache
def _layouts(fleet):
    groups = map(frozenset, combinations(cells(4, 4), sum(map(len, _forms(fleet)))))
    return [ships for ships in groups if _is_fleet(ships, fleet)]


@cache
def _forms(fleet):
    return sorted(drawn("#" * int(x) if x.isdigit() else x) for x in fleet.split())


def _is_fleet(ships, fleet):
    return sorted(map(form, parts(ships, around))) == _forms(fleet)


def _part(ships, cell):
    ways = "".join(way for way, step in WAYS.items() if halfway(cell, step) in ships)
    ends = {"": "o", "^": "v", "v": "^", "<": ">", ">": "<"}
    bends = {"v>": "┌", "v<": "┐", "^>": "└", "^<": "┘"}
    return (ends | bends).get(ways, "#") if cell in ships else "~"


def _faults(case, ships):
    if not agree(case.outside, lambda place: len(ships & set(case.line(*place)))):
        yield "counts-in-lines"
    for cell, part in case.clues.items():
        if cell not in ships if part == "?" else part != _part(ships, cell):
            yield "ship-parts"
    if not _is_fleet(ships, case.more["fleet"]):
        yield "fleet"


random_case = brute_force("battleships", _puzzle, _candidates, _faults, as_shading)
