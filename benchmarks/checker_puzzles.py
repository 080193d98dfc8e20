"""Seeded puzzles of any size, one genre for each layer and a few more.

Each starts from a random solution. Where a genre's clues can be measured anywhere, it starts with
some of them and gets more wherever a second solution differs, until it is unique.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from puzzles import GENRES, Puzzle, Solution, solve
from puzzles.grid import RING, SQUARE, WAYS, Cell, Grid, Place, Side
from puzzles.layers.bridges import Bridge
from puzzles.puzzle import WALL, Clue

_MOST_REPAIRS = 60


def slitherlink(random: Random, grid: Grid) -> Puzzle:
    puzzle = Puzzle(GENRES["slitherlink"], grid)
    return _clued(random, puzzle, _shaded(puzzle, _tree(random, grid, holes=False)), 0.5)


def masyu(random: Random, grid: Grid) -> Puzzle:
    inner = Puzzle(GENRES["slitherlink"], Grid(grid.height - 1, grid.width - 1))
    loop = _shaded(inner, _tree(random, inner.grid, holes=False))
    puzzle = Puzzle(GENRES["masyu"], grid)
    return _clued(random, puzzle, Solution.from_marks(puzzle, loop.marks), 0.9)


def tapa(random: Random, grid: Grid) -> Puzzle:
    puzzle = Puzzle(GENRES["tapa"], grid)
    return _clued(random, puzzle, _shaded(puzzle, _tree(random, grid, holes=True)), 0.5)


def nurikabe(random: Random, grid: Grid) -> Puzzle:
    sea = _tree(random, grid, holes=True, rings=True)
    islands = grid.areas(cell for cell in grid.cells if cell not in sea)
    return _with(Puzzle(GENRES["nurikabe"], grid), {random.choice(x): len(x) for x in islands})


def nonogram(random: Random, grid: Grid) -> Puzzle:
    puzzle = Puzzle(GENRES["nonogram"], grid)
    picture = _shaded(puzzle, {cell for cell in grid.cells if random.random() < 0.65})
    return _measured(puzzle, picture, grid.along(Side.TOP, Side.LEFT))


def shikaku(random: Random, grid: Grid) -> Puzzle:
    free, sizes = set(grid.cells), {}
    for top, left in grid.cells:
        shapes = [(h, w) for h in range(1, 7) for w in range(1, 7) if 3 <= h * w <= 18]
        for height, width in [*random.sample(shapes, len(shapes)), (2, 1), (1, 2), (1, 1)]:
            box = [cell.step((top, left)) for cell in Grid(height, width).cells]
            if free.issuperset(box):
                free.difference_update(box)
                sizes[random.choice(box)] = len(box)
    return _with(Puzzle(GENRES["shikaku"], grid), sizes)


def kakuro(random: Random, grid: Grid) -> Puzzle:
    walls = {x for x in grid.cells if min(x) == 0 or (x.row + 2 * x.column) % 5 == 0}
    walls.update(random.sample(grid.cells, len(grid.cells) // 8))  # about as many as in print
    puzzle = _with(Puzzle(GENRES["kakuro"], grid, tuple("123456789")), dict.fromkeys(walls, WALL))
    digits: dict[Cell, str] = {}
    for cell in puzzle.open_cells:  # extreme digits make for telling sums
        taken = {digits.get(cell.step(x)) for n in (1, 2, 3, 4) for x in ((-n, 0), (0, -n))}
        order = random.choice(["123456789", "987654321"])
        digits[cell] = next(digit for digit in order if digit not in taken)
    return _measured(
        puzzle, Solution.from_marks(puzzle, [frozenset(digits.items())]), sorted(walls)
    )


def hashi(random: Random, grid: Grid) -> Puzzle:
    islands, water, bridges = [Cell(0, 0)], set[Cell](), set[Bridge]()
    for _ in range(20 * len(grid.cells)):
        start, (down, right), length = (
            random.choice(islands),
            random.choice(WAYS),
            random.randint(2, 4),
        )
        *span, end = (start.step((down * n, right * n)) for n in range(1, length + 1))
        near = grid.neighbours.get(end)
        if near and water.isdisjoint([*span, end]) and not {*span, end, *near} & set(islands):
            islands.append(end)
            water.update(span)
            one, other = sorted((start, end))
            bridges |= {Bridge(one, other, False), Bridge(one, other, random.random() < 0.4)}
    counts = {island: sum(island in bridge[:2] for bridge in bridges) for island in islands}
    return _with(Puzzle(GENRES["hashi"], grid), counts)


def shakashaka(random: Random, grid: Grid) -> Puzzle:
    walls = {cell for cell in grid.cells if random.random() < 0.1}
    taken, triangles = set(walls), {}
    for corner in random.sample(grid.cells, len(grid.cells)):
        square = [corner.step(step) for step in SQUARE]
        if taken.isdisjoint(square) and square[-1] in grid.neighbours:
            taken.update(square)
            triangles.update(zip(square, "◤◥◣◢", strict=True))
    for area in grid.areas(cell for cell in grid.cells if cell not in taken):
        rows, columns = map(set, zip(*area, strict=True))
        if len(area) < len(rows) * len(columns):  # no rectangle, so break it up
            walls.update(cell for cell in area if sum(cell) % 2)
    counts = {x: sum(other in triangles for other in grid.neighbours[x]) for x in sorted(walls)}
    return _with(Puzzle(GENRES["shakashaka"], grid), counts)


MAKERS: dict[str, Callable[[Random, Grid], Puzzle]] = {
    maker.__name__: maker
    for maker in (tapa, nurikabe, nonogram, masyu, slitherlink, kakuro, shikaku, hashi, shakashaka)
}


def _tree(random: Random, grid: Grid, holes: bool, rings: bool = False) -> set[Cell]:
    """A winding area without a 2×2 square. Without holes, its outline is one loop."""
    area = {grid.cells[len(grid.cells) // 2]}
    frontier = list(area)
    while frontier:
        cell = frontier.pop(random.randrange(max(len(frontier) - 6, 0), len(frontier)))
        ring = [cell.step(way) in area for way in RING]
        squares = any(all((ring * 2)[at : at + 3]) for at in (1, 3, 5, 7))
        pieces = sum(ring[at] and not ring[at - 1] for at in range(8))
        if cell in area and len(area) > 1:
            continue
        if not squares and (
            pieces <= 1 or (holes and (sum(ring[1::2]) == 1 or (rings and random.random() < 0.5)))
        ):
            area.add(cell)
            frontier += [other for other in grid.neighbours[cell] if other not in area]
    return area


def _shaded(puzzle: Puzzle, cells: set[Cell]) -> Solution:
    return Solution.from_tokens(
        puzzle, [[".#"[x in cells] for x in row] for row in puzzle.grid.rows]
    )


def _with(puzzle: Puzzle, values: dict[Cell, int] | dict[Cell, str]) -> Puzzle:
    rule = puzzle.genre.clue_rules[0].name
    return replace(puzzle, clues=tuple(Clue(rule, at, str(x)) for at, x in sorted(values.items())))


def _measured(puzzle: Puzzle, solution: Solution, places: Iterable[Place]) -> Puzzle:
    clues = (
        Clue(rule.name, place, value)
        for place in places
        for rule in puzzle.genre.clue_rules
        if (value := rule.measure(puzzle, solution, place))
    )
    return replace(puzzle, clues=tuple(clues))


def _clued(random: Random, puzzle: Puzzle, solution: Solution, share: float) -> Puzzle:
    spare = {clue.place: clue for clue in _measured(puzzle, solution, puzzle.grid.cells).clues}
    wanted = [place for place in spare if random.random() < share]
    for _ in range(_MOST_REPAIRS):
        puzzle = replace(puzzle, clues=(*puzzle.clues, *map(spare.pop, wanted)))
        wrong = {
            x for other in solve(puzzle, 30).solutions for x in other.differences(solution, puzzle)
        }
        near = (
            [x for cell in area for x in (cell, *map(cell.step, RING)) if x in spare]
            for area in puzzle.grid.areas(sorted(wrong))
        )
        if not (wanted := list(dict.fromkeys(random.choice(x) for x in near if x))):
            break
    return puzzle
