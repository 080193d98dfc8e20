from collections import Counter
from functools import cache, partial

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import WAYS, around, cells, connected_sets, drawn, form, parts, rest

SAMPLE = toml(
    genre="pentopia",
    grid=[". v< . .", ". . . .", ". . . .", ". <> . ."],
    pieces="pentominoes",
    read=["row 2", "column 3"],
)
SOLUTION = "#..#/##.#/#..#/#.##"
CODE = ("YY-L", "---L")

BREAKS = [
    (
        "some-pieces",
        toml(
            genre="pentopia",
            grid=[". . . .", ". . . <", "^> . . <", "^ . . ."],
            pieces="tetrominoes",
        ),
        "##../.##./..#./....",
    ),
    (
        "arrows-to-the-nearest",
        toml(
            genre="pentopia",
            grid=["v . . .", ". . . .", ". . . .", ". v> ^ ^"],
            pieces="pentominoes",
        ),
        "..../..##/.###/....",
    ),
]


def _puzzle(random):
    case = Case(4, 4, more={"pieces": random.choice(["tetrominoes", "pentominoes", "2 2 ##/#."])})
    shaded = random.choice(_candidates(case))
    arrows = {cell: _arrows(case, shaded, cell) or "?" for cell in rest(case, shaded)}
    case.clues = some(random, arrows, ["^", "v>", "<>"], 0.3)
    return case


def _arrows(case, shaded, cell):
    rays = {way: case.ray(cell, step) for way, step in WAYS.items()}
    hits = [(n, way) for way, ray in rays.items() for n, x in enumerate(ray) if x in shaded]
    return "".join(way for n, way in hits if n == min(hits)[0])


@cache
def _stock(pieces):
    if size := {"tetrominoes": 4, "pentominoes": 5}.get(pieces):
        return Counter({form(x) for x in connected_sets(cells(3, 5), 5) if len(x) == size})
    return Counter(drawn("#" * int(x) if x.isdigit() else x) for x in pieces.split())


def _candidates(case):
    return [x for x in _layouts(case.more["pieces"]) if x.isdisjoint(case.clues)]


@cache
def _layouts(pieces):
    found = {frozenset()}
    for shape in _stock(pieces).elements():
        places = [x for x in connected_sets(cells(4, 4), 5) if form(x) == shape]
        found |= {x | new for x in found for new in places if not any(around(y) & x for y in new)}
    return sorted(found, key=sorted)


def _faults(case, shaded):
    if not shaded.isdisjoint(case.clues) or not agree(case.clues, partial(_arrows, case, shaded)):
        yield "arrows-to-the-nearest"
    if not Counter(map(form, parts(shaded, around))) <= _stock(case.more["pieces"]):
        yield "some-pieces"


random_case = brute_force("pentopia", _puzzle, _candidates, _faults, as_shading)
