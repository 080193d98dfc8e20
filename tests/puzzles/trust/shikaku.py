from functools import cache
from itertools import combinations, product

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_regions, brute_force, some
from tests.puzzles.trust.plain import tilings

SAMPLE = toml(
    genre="shikaku",
    grid=["? ? . 2", ". 3 . ?", "3 . . ?", "1 2 . .", "1 ? 1 1"],
    read=["row 2", "column 3"],
)
SOLUTION = "1 2 3 3/4 4 4 5/6 6 6 7/8 9 9 7/10 11 12 13"
CODE = ("3331", "23321")

BREAKS = [
    (
        "rectangles",
        toml(genre="shikaku", grid=["1 . ? ? ?", "1 1 . . .", ". . 3 ? 1"]),
        "abcde/fbcge/fhhgi",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(4, 4), (3, 5), (5, 4)]))
    left, sizes = set(case.cells), {}
    for box in random.sample(_boxes(*case.size), len(_boxes(*case.size))):
        if box <= left and len(box) <= 6:
            left -= box
            sizes[random.choice(sorted(box))] = random.choice([len(box), len(box), "?"])
    case.clues = some(random, sizes, [1, 2, 4], 0.97)
    return case


@cache
def _boxes(height, width):
    spans = ([range(a, b) for a, b in combinations(range(n + 1), 2)] for n in (height, width))
    return [frozenset(product(rows, columns)) for rows, columns in product(*spans)]


def _candidates(case):
    return tilings(case.cells, [x for x in _boxes(*case.size) if len(x & set(case.clues)) == 1])


def _faults(case, regions):
    for region in regions:
        numbers = [case.clues[cell] for cell in region if cell in case.clues]
        if region not in _boxes(*case.size) or numbers not in (["?"], [len(region)]):
            yield "rectangles"


random_case = brute_force("shikaku", _puzzle, _candidates, _faults, as_regions)
