from itertools import permutations

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_shading, brute_force
from tests.puzzles.trust.plain import around, random_regions, touch

SAMPLE = toml(
    genre="star-battle",
    regions=[
        "b b b c c c",
        "e b b c c c",
        "e b b c c f",
        "e e b a a f",
        "d b b a a a",
        "d b b b a a",
    ],
    stars=1,
    read=["row 2", "column 3"],
)
SOLUTION = "....#./..#.../.....#/.#..../...#../#....."
CODE = ("--X---", "-X----")

BREAKS = [
    (
        "stars-per-row-and-column",
        toml(genre="star-battle", regions=["d d d d", "c a a a", "b a a a", "b a a a"], stars=1),
        "..#./#.../...#/#...",
    ),
    (
        "stars-per-region",
        toml(
            genre="star-battle",
            regions=[
                "b b b b b c",
                "f f b b c c",
                "f f b b c c",
                "f f a a c c",
                "e a a a a c",
                "e e d d a a",
            ],
            stars=1,
        ),
        "#...../..#.../....#./.#..../.....#/...#..",
    ),
    (
        "no-touching",
        toml(
            genre="star-battle",
            regions=[
                "b b b b b c",
                "f f b b c c",
                "f f b b c c",
                "f f a a c c",
                "e a a a a c",
                "e e d d a a",
            ],
            stars=1,
        ),
        "....#./.....#/.#..../..#.../#...../...#..",
    ),
]


def _puzzle(random):
    size = random.choice([4, 5, 5, 6])
    case = Case(size, size, more={"stars": 1})
    case.regions = random_regions(random, case, size)
    return case


def _candidates(case):
    return [frozenset(enumerate(columns)) for columns in permutations(range(case.width))]


def _faults(case, stars):
    if touch(stars, around):
        yield "no-touching"
    if any(len(region & stars) != case.more["stars"] for region in case.regions):
        yield "stars-per-region"
    if any(
        len(stars & set(case.line(*x))) != case.more["stars"] for x in case.sides("top", "left")
    ):
        yield "stars-per-row-and-column"


random_case = brute_force("star-battle", _puzzle, _candidates, _faults, as_shading)
