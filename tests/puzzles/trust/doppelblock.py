from itertools import permutations

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_symbols, brute_force, some
from tests.puzzles.trust.plain import is_latin, latin_squares

SAMPLE = toml(
    genre="doppelblock", size="5x5", left=". 0 1 0 3", top="3 4 0 0 5", read=["row 2", "column 3"]
)
SOLUTION = "#213#/3##12/#1#23/132##/2#3#1"
CODE = ("3XX12", "1XX23")

BREAKS = [
    (
        "givens",
        toml(
            genre="doppelblock", grid=[". . . .", ". 1 . .", ". . . .", ". . . ."], left=". . 0 ."
        ),
        "21##/#21#/1##2/##21",
    ),
    (
        "once-per-row-and-column",
        toml(
            genre="doppelblock", grid=[". . . .", ". 1 . .", ". . . .", ". . . ."], left=". . 0 ."
        ),
        "#2##/#1#2/##21/2#1#",
    ),
    (
        "sums-between-blocks",
        toml(
            genre="doppelblock",
            grid=[". . . .", ". . . 1", ". . . .", ". . . ."],
            left=". . . 3",
            top=". 3 0 1",
        ),
        "##12/2##1/12##/#12#",
    ),
]


def _puzzle(random):
    size = random.choice([3, 4, 4, 4, 5])
    case, symbols = Case(size, size), random.sample(_symbols(size), size)
    rows, columns = (random.sample(range(size), size) for _ in range(2))
    filled = {(r, c): symbols[(rows[r] + columns[c]) % size] for r, c in case.cells}
    sums = {
        place: _sum(filled[x] for x in case.line(*place)) for place in case.sides("top", "left")
    }
    case.outside = some(random, sums, [0, 1, 3], 0.95 if size == 5 else None)
    case.clues = some(random, {x: n for x, n in filled.items() if n != "#"}, "1", 0.15)
    return case


def _symbols(size):
    return "##" + "123"[: size - 2]


def _sum(line):
    return sum(map(int, "".join(line).split("#")[1]))


def _candidates(case):
    rows = sorted(set(permutations(_symbols(case.width))))
    clues = (case.outside.get(place) for place in case.sides("left"))
    return latin_squares([[row for row in rows if clue in (None, _sum(row))] for clue in clues])


def _faults(case, filled):
    if not agree(case.clues, filled.get):
        yield "givens"
    if not is_latin(case, filled, _symbols(case.width)):
        yield "once-per-row-and-column"
    elif not agree(case.outside, lambda place: _sum(filled[x] for x in case.line(*place))):
        yield "sums-between-blocks"


random_case = brute_force("doppelblock", _puzzle, _candidates, _faults, as_symbols)
