from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_loop, brute_force, some
from tests.puzzles.trust.plain import (
    exits,
    is_loop,
    loops,
    pairs,
    random_regions,
    rest,
    stray_border,
)

SAMPLE = toml(
    genre="country-road",
    grid=[". . .", ". . 1", "3 . ."],
    regions=["c f f", "c d e", "c b a"],
    read=["row 2", "column 3"],
)
SOLUTION = "┌┐./│└┐/└─┘"
CODE = ("ILL", "-LL")

BREAKS = [
    (
        "single-loop",
        toml(
            genre="country-road",
            grid=[". . . .", ". . . .", ". . . .", ". . . 14"],
            regions=["a a a a", "a a a a", "a a a a", "a a a a"],
        ),
        ".┌─┐/.└─┘/┌──┐/└──┘",
    ),
    (
        "each-region-once",
        toml(
            genre="country-road",
            grid=["1 . 1", "1 . .", "1 2 ."],
            regions=["b d c", "e d f", "a d f"],
        ),
        "┌─┐/│.│/└─┘",
    ),
    (
        "no-gap-across-borders",
        toml(genre="country-road", regions=["c c b b d", "c c a a d", "c c a a d"]),
        "┌───┐/└──┐│/...└┘",
    ),
    (
        "visits-in-regions",
        toml(
            genre="country-road",
            grid=[". . . .", ". . . .", ". . . .", ". . . 14"],
            regions=["a a a a", "a a a a", "a a a a", "a a a a"],
        ),
        "..../..┌┐/..││/..└┘",
    ),
]

LAYOUT = {"inner-borders"}


def _puzzle(random):
    case = Case(*random.choice([(4, 4), (3, 5), (4, 4), (3, 3)]))
    case.regions = random_regions(random, case, random.choice([1, 2, 3, 4, 4, 5, 6]))
    case.between = stray_border(random, case)
    valid = [x for x in _candidates(case) if not any(_faults(case, x))]
    visited = exits(random.choice(valid or _candidates(case)))
    case.clues = some(random, {max(x): len(x & set(visited)) for x in case.regions}, [1, 2, "?"])
    return case


def _candidates(case):
    return loops(*case.size)


def _faults(case, lines):
    visited = set(exits(lines))
    if not agree(
        case.clues, lambda cell: next(len(x & visited) for x in case.regions if cell in x)
    ):
        yield "visits-in-regions"
    crossings = [cell for line in lines if case.is_border(*line) for cell in line]
    if any(not x & visited or sum(cell in x for cell in crossings) > 2 for x in case.regions):
        yield "each-region-once"
    if any(case.is_border(a, b) for a, b in pairs(rest(case, visited))):
        yield "no-gap-across-borders"
    if not is_loop(lines):
        yield "single-loop"


random_case = brute_force("country-road", _puzzle, _candidates, _faults, as_loop)
