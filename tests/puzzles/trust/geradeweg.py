from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_loop, brute_force, some
from tests.puzzles.trust.plain import WAYS, exits, halfway, is_loop, loops

SAMPLE = toml(
    genre="geradeweg",
    grid=[". 2 . . .", ". . 1 . .", "3 2 . . .", ". . . . ."],
    read=["row 2", "column 3"],
)
SOLUTION = "┌─┐../│┌┘../││.../└┘..."
CODE = ("ILL--", "LL--")

BREAKS = [
    (
        "single-loop",
        toml(genre="geradeweg", grid=[". . . .", "2 . . .", ". . . .", ". . . ."]),
        "┌─┐./│┌┘./└┘┌┐/..└┘",
    ),
    (
        "lengths-of-straights",
        toml(genre="geradeweg", grid=[". . . 1 .", ". . 3 . 2", ". ? 4 . ."]),
        "..┌┐./..││./..└┘.",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(4, 4), (3, 5), (4, 5)]))
    lines = random.choice(_candidates(case))
    lengths = {cell: _lengths(lines, cell) for cell in exits(lines)}
    true = {
        cell: random.choice([min(x), min(x), "?"]) for cell, x in lengths.items() if len(x) == 1
    }
    case.clues = some(random, true, [1, 2, 3])
    return case


def _lengths(lines, cell):
    """Of the straight parts that touch a cell."""
    arms = []
    for way in WAYS.values():
        end, steps = cell, 0
        while halfway(end, way) in exits(lines).get(end, ()):
            end, steps = halfway(end, way), steps + 1
        arms.append(steps)
    return {sum(arms[:2]), sum(arms[2:])} - {0}


def _candidates(case):
    return loops(*case.size)


def _faults(case, lines):
    for cell, clue in case.clues.items():
        if len(lengths := _lengths(lines, cell)) != 1 or clue not in ("?", *lengths):
            yield "lengths-of-straights"
    if not is_loop(lines):
        yield "single-loop"


random_case = brute_force("geradeweg", _puzzle, _candidates, _faults, as_loop)
