from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_loop, brute_force, some
from tests.puzzles.trust.plain import exits, is_loop, loops, rest

SAMPLE = toml(
    genre="simple-loop",
    grid=[". . # . .", ". . # . .", ". . . . .", ". . . . ."],
    read=["row 2", "column 3"],
)
SOLUTION = "┌┐.┌┐/││.││/│└─┘│/└───┘"
CODE = ("II-II", "--II")

BREAKS = [
    (
        "single-loop",
        toml(genre="simple-loop", grid=["# . . #", "# . . #", "# . . .", "# . . ."]),
        ".┌┐./.└┘./.┌─┐/.└─┘",
    ),
    (
        "visits-every-cell",
        toml(genre="simple-loop", grid=["# # . . #", "# # . . .", ". . . . .", ". . . . ."]),
        "...../..┌┐./┌─┘│./└──┘.",
    ),
    (
        "walls",
        toml(genre="simple-loop", grid=["# # . . #", "# # . . .", ". . . . .", ". . . . ."]),
        "┌───┐/│┌──┘/│└──┐/└───┘",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(4, 4), (4, 5), (3, 5)]))
    longest = max(random.sample(_candidates(case), 5), key=len)
    case.clues = some(random, dict.fromkeys(rest(case, set(exits(longest))), "#"), share=0.85)
    return case


def _candidates(case):
    return loops(*case.size)


def _faults(case, lines):
    if not case.clues.keys().isdisjoint(exits(lines)):
        yield "walls"
    if any(cell not in exits(lines) and cell not in case.clues for cell in case.cells):
        yield "visits-every-cell"
    if not is_loop(lines):
        yield "single-loop"


random_case = brute_force("simple-loop", _puzzle, _candidates, _faults, as_loop)
