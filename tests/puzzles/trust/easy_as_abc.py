from functools import partial

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_symbols, brute_force, some
from tests.puzzles.trust.plain import all_latin_squares, is_latin

SAMPLE = toml(
    genre="easy-as-abc",
    grid=[". . . B", "B . . .", ". . . .", ". . . ."],
    bottom=". C . .",
    left="A . C .",
    right=". . A B",
    values=["A", "B", "C"],
    read=["row 2", "column 3"],
)
SOLUTION = ".ACB/B.AC/CB.A/ACB."
CODE = ("B-AC", "CA-B")

BREAKS = [
    (
        "givens",
        toml(
            genre="easy-as-abc",
            grid=["A B . .", ". . . .", ". . . .", ". . . A"],
            bottom=". . B .",
            left=". . . B",
            right="B . . .",
            top="A . . B",
            values=["A", "B"],
        ),
        "A..B/.BA./.AB./B..A",
    ),
    (
        "once-per-row-and-column",
        toml(
            genre="easy-as-abc",
            grid=[". . .", ". B C", ". . ."],
            bottom="C . .",
            right="A . B",
            top="B C A",
            values=["A", "B", "C"],
        ),
        "BCA/CBC/CAB",
    ),
    (
        "first-symbols",
        toml(
            genre="easy-as-abc",
            grid=[". . .", ". B C", ". . ."],
            bottom="C . .",
            right="A . B",
            top="B C A",
            values=["A", "B", "C"],
        ),
        "CAB/ABC/BCA",
    ),
]


def _puzzle(random):
    size, letters = random.choice([(3, "AB"), (4, "AB"), (4, "ABC"), (3, "ABC")])
    case = Case(size, size, more={"values": list(letters)})
    filled = random.choice(_candidates(case))
    firsts = {x: _first(case, filled, x) for x in case.sides("top", "bottom", "left", "right")}
    case.outside = some(random, firsts, letters, 0.4)
    case.clues = some(random, {x: y for x, y in filled.items() if y != "."}, letters, 0.1)
    return case


def _symbols(case):
    return "".join(case.more["values"]).ljust(case.width, ".")


def _first(case, filled, place):
    return "".join(filled[cell] for cell in case.line(*place)).strip(".")[:1]


def _candidates(case):
    return all_latin_squares(_symbols(case))


def _faults(case, filled):
    if not agree(case.clues, filled.get):
        yield "givens"
    if not agree(case.outside, partial(_first, case, filled)):
        yield "first-symbols"
    if not is_latin(case, filled, _symbols(case)):
        yield "once-per-row-and-column"


random_case = brute_force("easy-as-abc", _puzzle, _candidates, _faults, as_symbols)
