from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, as_shading, brute_force, some
from tests.puzzles.trust.plain import around, has_square, is_connected, parts, rest, winding

SAMPLE = toml(
    genre="tapa", grid=[". 3 . .", "2 . . 3", "4 . 5 .", ". . . 1"], read=["row 2", "column 3"]
)
SOLUTION = "..##/.##./.#../###."
CODE = ("OXXO", "XXOX")

BREAKS = [
    (
        "shaded-connected",
        toml(genre="tapa", grid=[". . . .", "? . ? .", ". . 0 ."]),
        "#.##/..../....",
    ),
    (
        "no-shaded-2x2",
        toml(genre="tapa", grid=[". ? . ?", ". . . .", ". 7 . .", ". . . ."]),
        "..../####/#.##/#.#.",
    ),
    (
        "runs-around",
        toml(genre="tapa", grid=["?1 . . .", ". . . ?", ". . . ?", ". 5 . ?"]),
        ".##./.#../##../#...",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(3, 4), (4, 4), (3, 3)]))
    shaded = random.choice(_candidates(case))
    true = {
        cell: "".join(random.choice([x, x, x, "?"]) for x in _runs(shaded, cell))
        for cell in sorted(rest(case, shaded))
    }
    case.clues = some(random, true, ["0", "11", "?", "3", "??"], 0.6)
    return case


def _runs(shaded, cell):
    """Around a cell, neighbours in the ring are neighbours in the grid."""
    return [str(len(block)) for block in parts(around(cell) & shaded)] or ["0"]


def _candidates(case):
    return [shaded for shaded in winding(*case.size) if shaded.isdisjoint(case.clues)]


def _faults(case, shaded):
    for cell, clue in case.clues.items():
        runs, known = _runs(shaded, cell), clue.replace("?", "")
        if (
            cell in shaded
            or len(runs) != len(clue)
            or any(known.count(x) > runs.count(x) for x in known)
        ):
            yield "runs-around"
    if has_square(shaded):
        yield "no-shaded-2x2"
    if not is_connected(shaded):
        yield "shaded-connected"


random_case = brute_force("tapa", _puzzle, _candidates, _faults, as_shading)
