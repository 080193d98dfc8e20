from functools import cache

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import around, near, pairs, winding

SAMPLE = toml(
    genre="snake",
    grid=[". . . .", "o . . .", ". . x .", ". . . ."],
    left="2 1 . 3",
    top="4 . 2 .",
    read=["row 2", "column 3"],
)
SOLUTION = "##../#.../#.#./###."
CODE = ("OXXX", "XXOO")

BREAKS = [
    (
        "one-snake",
        toml(genre="snake", grid=["6 . . .", "7 . . .", ". . . ."], top=". 1 . ."),
        "...#/##.#/....",
    ),
    (
        "no-touch-at-corners",
        toml(genre="snake", grid=[". . . .", ". . . 2", ". . . 1", ". 10 . ."], top=". . 2 ."),
        ".###/##.#/#..#/###.",
    ),
    (
        "counts-in-lines",
        toml(genre="snake", grid=[". . 4 .", ". . . .", ". . . .", ". . . ."], top="2 1 1 ."),
        ".###/.#.#/.#../....",
    ),
    (
        "numbered-segments",
        toml(genre="snake", grid=["6 . . .", "7 . . .", ". . . ."], top=". 1 . ."),
        "...#/#.##/###.",
    ),
    (
        "black-circle",
        toml(genre="snake", grid=[". . . .", ". . . .", "x . . .", ". 1 . ."], left="2 . . ."),
        ".##./..##/...#/.###",
    ),
    (
        "white-circle",
        toml(
            genre="snake",
            grid=[". . . .", ". . . o", ". . . .", ". . . ."],
            left=". 3 . .",
            top="2 1 . .",
        ),
        "..#./###./#.../....",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(4, 4), (3, 4)]))
    snake = max(random.sample(_candidates(case), 2), key=len)
    order = _order(snake)[:: random.choice([1, -1])]
    circles = {cell: "x" if cell in (order[0], order[-1]) else "o" for cell in order}
    true = {cell: random.choice([n, circles[cell]]) for n, cell in enumerate(order, start=1)}
    case.clues = some(random, true, [1, 4, "o", "x"], 0.35)
    counts = {place: len(snake & set(case.line(*place))) for place in case.sides("top", "left")}
    case.outside = some(random, counts, [1, 2], 0.4)
    return case


@cache
def _order(snake):
    """From one end to the other, if it is a plain path."""
    path = [cell for cell in sorted(snake) if len(near(cell) & snake) <= 1][:1]
    while path and len(onwards := near(path[-1]) & snake - set(path)) == 1:
        path += onwards
    return path if len(path) == len(snake) == len(pairs(snake)) + 1 else []


def _candidates(case):
    return [x for x in winding(*case.size) if _order(x)]


def _faults(case, snake):
    for cell, clue in case.clues.items():
        if clue in ("o", "x"):
            count = len(near(cell) & snake) if cell in snake else 0
            if count != 1 if clue == "x" else count < 2:
                yield "black-circle" if clue == "x" else "white-circle"
    if not agree(case.outside, lambda place: len(snake & set(case.line(*place)))):
        yield "counts-in-lines"
    if any(not near(a) & near(b) & snake for a in snake for b in around(a) & snake - near(a)):
        yield "no-touch-at-corners"
    numbers = {(n, cell) for cell, n in case.clues.items() if n not in ("o", "x")}
    if not (order := _order(snake)):
        yield "one-snake"
    elif not any(numbers <= set(enumerate(x, start=1)) for x in (order, order[::-1])):
        yield "numbered-segments"


random_case = brute_force("snake", _puzzle, _candidates, _faults, as_shading)
