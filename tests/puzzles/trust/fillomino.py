from functools import cache

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, brute_force, some
from tests.puzzles.trust.plain import connected_sets, halfway, near, pairs, tilings

SAMPLE = toml(genre="fillomino", grid=[". 4 2 . .", ". . 1 3 3"], read=["row 2", "column 3"])
SOLUTION = "44223/44133"
CODE = ("44133", "21")

BREAKS = [
    (
        "given-sizes",
        toml(
            genre="fillomino",
            grid=["2 . 1", ". . .", "1 . 1"],
            between=[". . . . .", ". . . . .", ". . . . .", ". . | . .", ". . . . ."],
        ),
        "abb/abb/aaa",
    ),
    (
        "equal-sizes-apart",
        toml(
            genre="fillomino",
            grid=["2 . 1", ". . .", "1 . 1"],
            between=[". . . . .", ". . . . .", ". . . . .", ". . | . .", ". . . . ."],
        ),
        "ddg/hae/bfc",
    ),
    (
        "given-borders",
        toml(
            genre="fillomino",
            grid=["5 5 .", "2 5 .", "2 . ."],
            between=[". . . . .", ". . | . .", ". . . . .", ". . . . .", ". . . . ."],
        ),
        "aab/caa/cad",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 3), (2, 5), (2, 4), (3, 3)]))
    sizes = _sizes(random.choice(_candidates(case)))
    case.clues = some(random, sizes, [1, 2, 3, 5, "?"], random.choice([0.3, 0.5]))
    if random.random() < 0.3:
        case.between = {halfway(*random.choice(pairs(set(case.cells)))): "|"}
    return case


@cache
def _sizes(regions):
    return {cell: len(region) for region in regions for cell in region}


def _candidates(case):
    return _divisions(*case.size)


@cache
def _divisions(height, width):
    case = Case(height, width)
    return [x for x in tilings(case.cells, connected_sets(case.cells)) if not any(_faults(case, x))]


def _faults(case, regions):
    sizes = _sizes(regions)
    if not agree(case.clues, sizes.get):
        yield "given-sizes"
    elif any(sizes.get(b) == len(x) for x in regions for a in x for b in near(a) - x):
        yield "equal-sizes-apart"
    if any(halfway(a, b) in case.between for x in regions for a, b in pairs(x)):
        yield "given-borders"


def _spell(case, regions):
    return case.spell(_sizes(regions))


random_case = brute_force("fillomino", _puzzle, _candidates, _faults, _spell)
