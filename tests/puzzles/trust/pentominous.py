from functools import cache
from itertools import combinations

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, brute_force, some
from tests.puzzles.trust.plain import (
    connected_sets,
    drawn,
    form,
    halfway,
    is_connected,
    pairs,
    tilings,
)

SAMPLE = toml(
    genre="pentominous",
    grid=["U . . . L", ". . . P .", "U . . . .", "N . N . L"],
    read=["row 2", "column 3"],
)
SOLUTION = "UUPPL/UPPPL/UUNNL/NNNLL"
CODE = ("UPPPL", "PPNN")

BREAKS = [
    (
        "pentominoes",
        toml(genre="pentominous", grid=["P . . . .", ". . . . P", "L L . . .", ". . L L L"]),
        "aggad/aeaah/aaaib/fajck",
    ),
    (
        "equal-shapes-apart",
        toml(genre="pentominous", grid=["P . . . .", ". . . . P", "L L . . .", ". . L L L"]),
        "aabbb/aaabb/cdddd/ccccd",
    ),
    (
        "shape-letters",
        toml(genre="pentominous", grid=["P . . . .", ". . . . P", "L L . . .", ". . L L L"]),
        "aaabc/abbbc/abddc/dddcc",
    ),
    (
        "given-borders",
        toml(
            genre="pentominous",
            grid=[". . . .", "# . . .", "P . . .", ". . . W"],
            between=[
                ". . . | . . .",
                ". . . . . . .",
                ". . . . . . .",
                ". . . . . . .",
                ". . . . . . .",
                ". . . . . . .",
                ". . . . . . .",
            ],
        ),
        "aaaa/.bba/ccbb/cccb",
    ),
]

LAYOUT = {"walls"}

_LETTERS = {
    drawn(rows): letter
    for letter, rows in zip(
        "FILNPTUVWXYZ",
        [
            "#../###/.#.",
            "#####",
            "####/#...",
            "###./..##",
            "###/##.",
            "#../###/#..",
            "###/#.#",
            "###/#../#..",
            "##./.##/..#",
            ".#./###/.#.",
            "####/.#..",
            "#../###/..#",
        ],
        strict=True,
    )
}


def _puzzle(random):
    case = Case(*random.choice([(3, 5), (4, 4), (2, 5), (4, 5), (3, 4)]))
    spare = len(case.cells) % 5 if random.random() < 0.95 else 3
    case.clues = dict.fromkeys(random.sample(case.cells, spare), "#")
    for regions in random.sample(found := _candidates(case), min(len(found), 1)):
        case.clues |= some(random, _letters(regions), "PLU", 0.2)
    if random.random() < 0.3:
        case.between = {halfway(*random.choice(pairs(set(case.cells)))): "|"}
    return case


def _letters(regions):
    return {cell: _LETTERS.get(form(x)) for x in regions for cell in x}


def _candidates(case):
    return _tilings(tuple(cell for cell in case.cells if case.clues.get(cell) != "#"))


@cache
def _tilings(white):
    return tilings(white, [x for x in connected_sets(white, 5) if len(x) == 5])


def _faults(case, regions):
    letters = _letters(regions)
    if None in letters.values():
        yield "pentominoes"
        return
    if not agree(case.clues, letters.get):
        yield "shape-letters"
    if any(form(a) == form(b) and is_connected(a | b) for a, b in combinations(regions, 2)):
        yield "equal-shapes-apart"
    if any(halfway(a, b) in case.between for x in regions for a, b in pairs(x)):
        yield "given-borders"


def _spell(case, regions):
    return case.spell(_letters(regions))


random_case = brute_force("pentominous", _puzzle, _candidates, _faults, _spell)
