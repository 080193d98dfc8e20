from itertools import permutations

from tests.puzzles.helpers import spaced, toml

SAMPLE = toml(
    genre="skyscrapers",
    size="4x4",
    top=". . 4 2",
    bottom="3 3 . .",
    left="2 . . 3",
    right=". 4 . 2",
    read=["row 1", "row 3"],
)
SOLUTION = "3412/4321/2134/1243"
CODE = ("3412", "2134")


def _small(**keys):
    return toml(genre="skyscrapers", size="3x3", **keys)


_WRONG_CLUES = {"top": "2..", "bottom": "3..", "left": "..2", "right": ".1."}
BREAKS = [
    ("givens", _small(grid="2..\n...\n...", left="3 . ."), "123/231/312"),
    ("once-per-row-and-column", _small(left="2 . ."), "113/231/312"),
    *(
        ("visible-skyscrapers", _small(**{side: clues}), "123/231/312")
        for side, clues in _WRONG_CLUES.items()
    ),
]


def random_case(random):
    size = random.choice([2, 3, 3, 4, 4, 4, 4, 5])
    heights = sorted(random.sample(range(12), size))
    shuffled, rows, columns = (random.sample(range(size), size) for _ in range(3))
    grid = [[heights[shuffled[(r + c) % size]] for c in columns] for r in rows]
    share = 0.7 if size == 5 else random.choice([0.2, 0.5])
    clues = {
        side: [_visible(line) if random.random() < share else "." for line in lines]
        for side, lines in _views(grid).items()
    }
    if random.random() < 0.3:
        random.choice(list(clues.values()))[random.randrange(size)] = random.randint(1, size)
    givens = [[height if random.random() < 0.1 else "." for height in row] for row in grid]
    sides = dict(zip(clues, spaced(clues.values()), strict=True))
    text = toml(genre="skyscrapers", values=heights[::-1], grid=spaced(givens), **sides)
    return text, _all_solutions(heights, givens, clues)


def _all_solutions(heights, givens, clues):
    grids = [[]]
    for given, left, right in zip(givens, clues["left"], clues["right"], strict=True):
        rows = [
            row
            for row in permutations(heights)
            if _agree([*given, left, right], [*row, _visible(row), _visible(row[::-1])])
        ]
        grids = [
            [*grid, row]
            for grid in grids
            for row in rows
            if all(a != b for above in grid for a, b in zip(above, row, strict=True))
        ]
    return {
        tuple(tuple(map(str, row)) for row in grid)
        for grid in grids
        if all(_agree(clues[side], map(_visible, lines)) for side, lines in _views(grid).items())
    }


def _agree(clues, facts):
    return all(clue in (".", fact) for clue, fact in zip(clues, facts, strict=True))


def _views(grid):
    columns = list(zip(*grid, strict=True))
    return {
        "top": columns,
        "bottom": [column[::-1] for column in columns],
        "left": grid,
        "right": [row[::-1] for row in grid],
    }


def _visible(line):
    return sum(all(front < height for front in line[:i]) for i, height in enumerate(line))
