from functools import cache

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_symbols, brute_force, some
from tests.puzzles.trust.plain import all_latin_squares, cells, halfway, is_latin, pairs

SAMPLE = toml(
    genre="kropki",
    grid=[". . 3 4", ". . . .", ". . . .", ". . . ."],
    between=[
        ". x . . . o .",
        "o . . . . . x",
        ". o . . . o .",
        ". . x . . . o",
        ". o . x . o .",
        ". . o . x . .",
        ". o . o . o .",
    ],
    values=["1", "2", "3", "4"],
    read=["row 2", "column 3"],
)
SOLUTION = "2134/3412/1243/4321"
CODE = ("3412", "3142")

BREAKS = [
    (
        "givens",
        toml(
            genre="kropki",
            grid=["1 . . .", ". . . .", ". . . .", ". . . ."],
            values=["1", "3", "5", "7"],
        ),
        "5317/1735/3571/7153",
    ),
    (
        "once-per-row-and-column",
        toml(
            genre="kropki",
            grid=["1 . . .", ". . . .", ". . . .", ". . . ."],
            values=["1", "3", "5", "7"],
        ),
        "1357/5713/7135/3551",
    ),
    (
        "dots",
        toml(
            genre="kropki",
            between=[
                ". . . o . x .",
                ". . . . o . x",
                ". . . . . o .",
                "x . . . . . o",
                ". x . . . . .",
                "o . x . . . .",
                ". o . x . . .",
            ],
            values=["1", "2", "3", "4"],
        ),
        "1324/3142/2413/4231",
    ),
    (
        "all-dots-given",
        toml(
            genre="kropki",
            between=[". . . o .", ". . o . o", ". . . o .", "o . . . o", ". o . . ."],
            values=["1", "2", "3"],
        ),
        "123/312/231",
    ),
]


def _puzzle(random):
    values = random.choice(["123", "1234", "1234", "1357", "1248", "1258"])
    case = Case(len(values), len(values), more={"values": list(values)})
    filled = random.choice(_candidates(case))
    dots = {halfway(a, b): _dots(filled[a], filled[b]) for a, b in pairs(set(case.cells))}
    case.between = some(random, {x: random.choice(y) for x, y in dots.items() if y}, "ox", 0.98)
    case.clues = some(random, filled, values, 0.08)
    return case


def _dots(one, other):
    low, high = sorted((int(one), int(other)))
    return "o" * (high - low == 1) + "x" * (high == 2 * low)


def _candidates(case):
    return all_latin_squares("".join(case.more["values"]))


def _faults(case, filled):
    if not agree(case.clues, filled.get):
        yield "givens"
    for a, b in _neighbours(*case.size):
        dot, fitting = case.between.get(halfway(a, b)), _dots(filled[a], filled[b])
        if dot not in fitting if dot else fitting:
            yield "dots" if dot else "all-dots-given"
    if not is_latin(case, filled, case.more["values"]):
        yield "once-per-row-and-column"


@cache
def _neighbours(height, width):
    return pairs(set(cells(height, width)))


random_case = brute_force("kropki", _puzzle, _candidates, _faults, as_symbols)
