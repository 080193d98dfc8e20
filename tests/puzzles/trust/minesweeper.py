from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_shading, brute_force, some
from tests.puzzles.trust.plain import around, rest, subsets

SAMPLE = toml(
    genre="minesweeper", grid=[". 2 . 1", ". . 5 3", ". . . ."], mines=6, read=["row 2", "column 3"]
)
SOLUTION = "..#./.#../####"
CODE = ("OXOO", "XOX")

BREAKS = [
    (
        "counts-around",
        toml(genre="minesweeper", grid=[". . . .", ". . . .", ". 1 . 2"], mines=6),
        "#.##/##../#...",
    ),
    (
        "total-of-mines",
        toml(genre="minesweeper", grid=[". . . .", ". . . .", ". 1 . 2"], mines=6),
        "..../...#/..#.",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 3), (3, 4)]))
    mines = frozenset(random.sample(case.cells, random.randint(0, 6)))
    case.clues = some(
        random, {x: len(around(x) & mines) for x in rest(case, mines)}, [1, 4, "?"], 0.6
    )
    case.more = random.choice([{}, {"mines": len(mines)}])
    return case


def _candidates(case):
    return subsets(tuple(sorted(rest(case, set(case.clues)))))


def _faults(case, mines):
    if case.more.get("mines", len(mines)) != len(mines):
        yield "total-of-mines"
    if not mines.isdisjoint(case.clues) or not agree(case.clues, lambda x: len(around(x) & mines)):
        yield "counts-around"


random_case = brute_force("minesweeper", _puzzle, _candidates, _faults, as_shading)
