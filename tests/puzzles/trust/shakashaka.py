from functools import cache
from itertools import product

from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, agree, as_symbols, brute_force, some
from tests.puzzles.trust.plain import WAYS, cells, halfway, near, parts, rest

SAMPLE = toml(
    genre="shakashaka",
    grid=[". 1 . .", ". # . .", ". . 2 1", ". . . 0"],
    read=["row 2", "column 3"],
)
SOLUTION = "..◤◥/..◣◢/◤◥../◣◢.."
CODE = ("--NZ", "ZN--")

BREAKS = [
    (
        "white-rectangles",
        toml(genre="shakashaka", grid=[". . . #", ". . . 0", ". . . .", ". . . ."]),
        "..../..../.◤◥./.◣◢.",
    ),
    (
        "triangles-at-walls",
        toml(genre="shakashaka", grid=[". . . #", ". . . 0", ". . . .", ". . . ."]),
        "..../..../◤◥◤◥/◣◢◣◢",
    ),
]

# A cell has four quarters, each named for its side. A triangle blackens two.
_BLACK = {"◤": "^<", "◥": "^>", "◣": "v<", "◢": "v>"}
_TRIANGLES = {frozenset(sides): token for token, sides in _BLACK.items()}
_OPPOSITE = dict(zip("^v<>", "v^><", strict=True))


def _puzzle(random):
    case = Case(*random.choice([(3, 4), (4, 4), (3, 5), (4, 4)]))
    triangles = random.choice(_layouts(*case.size))
    free = sorted(rest(case, set(triangles)))
    walls = {x: len(near(x) & set(triangles)) for x in free if random.random() < 0.5}
    case.clues = dict.fromkeys(walls, "#") | some(random, walls, [0, 1, 2])
    return case


def _candidates(case):
    return [x for x in _layouts(*case.size) if case.clues.keys().isdisjoint(x)]


@cache
def _layouts(height, width):
    """Every triangle borders a tilted rectangle, so these are all the sets of such rectangles."""
    found = [{}]
    for (top, x), left, right in product(cells(height, width), range(1, 4), range(1, 4)):
        edges = {}
        for n in range(left):
            edges |= {(top + n, x - 1 - n): "◤", (top + right + n, x + right - 1 - n): "◢"}
        for n in range(right):
            edges |= {(top + n, x + n): "◥", (top + left + n, x - left + n): "◣"}
        if set(edges) <= set(cells(height, width)):
            found += [old | edges for old in found if old.keys().isdisjoint(edges)]
    return found


def _faults(case, triangles):
    if not agree(case.clues, lambda wall: len(near(wall) & set(triangles))):
        yield "triangles-at-walls"
    quarters = product(rest(case, set(case.clues)), WAYS)
    white = {(x, side) for x, side in quarters if side not in _BLACK.get(triangles.get(x), "")}
    if not all(map(_is_rectangle, parts(white, _next_quarters))):
        yield "white-rectangles"


@cache
def _next_quarters(quarter):
    cell, side = quarter
    inside = {(cell, other) for other in WAYS if other not in (side, _OPPOSITE[side])}
    return inside | {(halfway(cell, WAYS[side]), _OPPOSITE[side])}


@cache
def _is_rectangle(area):
    """It fills its bounding box, upright or tilted. In half steps, a quarter has the area 1."""
    points = [
        (2 * r + (WAYS[side][0] or sign) * far, 2 * c + (WAYS[side][1] or sign) * far)
        for (r, c), side in area
        for sign, far in ((0, 0), (1, 1), (-1, 1))
    ]
    axes = zip(*((y, x, y + x, y - x) for y, x in points), strict=True)
    high, wide, falling, rising = (max(axis) - min(axis) for axis in axes)
    return len(area) in (high * wide, falling * rising / 2)


random_case = brute_force("shakashaka", _puzzle, _candidates, _faults, as_symbols)
