from functools import cache

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import has_square, is_connected, rest, winding

SAMPLE = toml(
    genre="yin-yang", grid=["o . . .", "x . . .", ". . x .", ". . . x"], read=["row 2", "column 3"]
)
SOLUTION = "..../#.#./#.#./####"
CODE = ("XOXO", "OXXX")

BREAKS = [
    ("given-circles", toml(genre="yin-yang", grid=["x . .", ". . ."]), ".../##."),
    ("shaded-connected", toml(genre="yin-yang", grid=["x . .", ". . ."]), "#.#/..#"),
    ("unshaded-connected", toml(genre="yin-yang", grid=["x . .", ". . ."]), "##./.#."),
    ("no-shaded-2x2", toml(genre="yin-yang", grid=["x . .", ". . ."]), "##./##."),
    ("no-unshaded-2x2", toml(genre="yin-yang", grid=["x . .", ". . ."]), "#../#.."),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 4), (4, 4), (3, 3), (2, 3)]))
    black = random.choice(_candidates(case))
    case.clues = some(random, {x: "ox"[x in black] for x in case.cells}, "ox", 0.4)
    return case


def _candidates(case):
    return _colourings(*case.size)


@cache
def _colourings(height, width):
    return [x for x in winding(height, width) if not any(_faults(Case(height, width), x))]


def _faults(case, black):
    if not agree(case.clues, lambda cell: "ox"[cell in black]):
        yield "given-circles"
    for name, group in (("shaded", black), ("unshaded", rest(case, black))):
        if has_square(group):
            yield f"no-{name}-2x2"
        if not is_connected(group):
            yield f"{name}-connected"


random_case = brute_force("yin-yang", _puzzle, _candidates, _faults, as_shading)
