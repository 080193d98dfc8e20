from itertools import combinations, product

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_shading, brute_force
from tests.puzzles.trust.plain import near, random_regions

SAMPLE = toml(
    genre="norinori",
    regions=["a a d d", "a b d d", "a b d d", "b b c c"],
    read=["row 2", "column 3"],
)
SOLUTION = ".#.#/.#.#/#.../#.##"
CODE = ("OXOX", "OOOX")

BREAKS = [
    (
        "dominoes",
        toml(genre="norinori", regions=["b a a a", "b a c a", "c c c c", "c c c c"]),
        "###./#.../..#./.#..",
    ),
    (
        "count-in-each-region",
        toml(genre="norinori", regions=["b a a a", "b a c a", "c c c c", "c c c c"]),
        "#.../#.../..##/....",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 4), (4, 4), (3, 5)]))
    case.regions = random_regions(random, case, random.randint(2, 4))
    return case


def _candidates(case):
    twos = (combinations(sorted(region), 2) for region in case.regions)
    return [frozenset().union(*choice) for choice in product(*twos)]


def _faults(case, shaded):
    if any(len(near(cell) & shaded) != 1 for cell in shaded):
        yield "dominoes"
    if any(len(region & shaded) != 2 for region in case.regions):
        yield "count-in-each-region"


random_case = brute_force("norinori", _puzzle, _candidates, _faults, as_shading)
