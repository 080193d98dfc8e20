from functools import cache
from itertools import product

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_regions, brute_force
from tests.puzzles.trust.plain import cells, connected_sets, halfway, rest, tilings

SAMPLE = toml(
    genre="galaxies",
    grid=[". . . .", ". . . .", ". . . .", ". . # ."],
    between=[
        "o . . o . . o",
        ". . . . . . .",
        "o . o . . . .",
        ". . . . o . .",
        "o . . . . . o",
        ". . o . . . .",
        "o . . . . . .",
    ],
    read=["row 2", "column 3"],
)
SOLUTION = "1 2 2 3/4 5 6 7/8 9 6 7/10 9 . 7"
CODE = ("1123", "222-")

BREAKS = [
    (
        "symmetric-about-centres",
        toml(
            genre="galaxies",
            between=[
                ". . o . o . o . .",
                ". . . . . . . . .",
                ". . . . o . . . .",
                ". . . . . . . . .",
                ". . o . . o . . .",
            ],
        ),
        "aabbb/aaaaa/cccaa",
    ),
]

LAYOUT = {"walls"}


def _puzzle(random):
    case = Case(*random.choice([(4, 4), (3, 5), (4, 3)]))
    left = set(case.cells)
    for galaxy in random.sample(list(_galaxies(*case.size)), 60) + [
        frozenset([x]) for x in case.cells
    ]:
        if galaxy <= left:
            left -= galaxy
            chance = random.random()
            if len(galaxy) == 1 and chance < 0.2:
                case.clues[min(galaxy)] = "#"
            elif len(galaxy) > 1 or chance < 0.9:
                case.between[_galaxies(*case.size)[galaxy]] = "o"
    return case


@cache
def _galaxies(height, width):
    """Every symmetric region that covers its centre, with that centre."""
    found = {}
    for group in connected_sets(cells(height, width)):
        y, x = centre = halfway(min(group), max(group))
        if all((y - r, x - c) in group for r, c in group) and _under(centre) <= group:
            found[group] = centre
    return found


def _under(point):
    return set(product(*({half // 2, (half + 1) // 2} for half in point)))


def _candidates(case):
    fitting = [x for x, centre in _galaxies(*case.size).items() if centre in case.between]
    return tilings(rest(case, set(case.clues)), fitting)


def _faults(case, regions):
    if sorted(_galaxies(*case.size).get(x, (-1, -1)) for x in regions) != sorted(case.between):
        yield "symmetric-about-centres"


random_case = brute_force("galaxies", _puzzle, _candidates, _faults, as_regions)
