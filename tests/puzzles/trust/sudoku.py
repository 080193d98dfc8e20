from itertools import product

from tests.puzzles.helpers import spaced, toml

SAMPLE = toml(
    genre="sudoku", grid=["3 . . 4", ". 1 . .", ". . 4 .", "1 . . 3"], read=["row 2", "column 3"]
)
SOLUTION = "3214/4132/2341/1423"
CODE = ("4132", "1342")

_BLANK = toml(genre="sudoku", size="4x4")
BREAKS = [
    ("givens", SAMPLE, "1234/3412/2143/4321"),
    ("once-per-row-and-column", _BLANK, "1234/3412/1234/3412"),
    ("once-per-row-and-column", _BLANK, "1313/2424/3131/4242"),
    ("once-per-region", _BLANK, "1234/2341/3412/4123"),
]


def random_case(random):
    high, wide, share = random.choice([(2, 2, 0.25), (2, 2, 0.4), (2, 3, 0.45), (3, 3, 0.55)])
    size = high * wide
    cells = list(product(range(size), repeat=2))
    symbols = random.sample(random.choice(["123456789", "ABCDEFGHI"]), size)
    filled = {(r, c): symbols[(r % high * wide + r // high + c) % size] for r, c in cells}
    region = {(r, c): f"{r // high}{c // wide}" for r, c in cells}
    keys = {}
    if random.random() < 0.5:
        for symbol in random.sample(symbols, 2):  # trading equal symbols keeps a solution
            a, b = random.sample([cell for cell in cells if filled[cell] == symbol], 2)
            region[a], region[b] = region[b], region[a]
        keys["regions"] = spaced([region[r, c] for c in range(size)] for r in range(size))
    givens = {cell: filled[cell] for cell in cells if random.random() < share}
    if random.random() < 0.3:
        givens[random.choice(cells)] = random.choice(symbols)
    grid = spaced([givens.get((r, c), ".") for c in range(size)] for r in range(size))
    text = toml(genre="sudoku", values=symbols, grid=grid, **keys)
    return text, set(_complete(givens, symbols, region))


def _complete(givens, symbols, region):
    size, grid = len(symbols), {}
    order = sorted(region, key=lambda cell: cell not in givens)
    rivals = {
        a: [b for b in region if a[0] == b[0] or a[1] == b[1] or region[a] == region[b]]
        for a in region
    }

    def fill():
        if len(grid) == len(order):
            yield tuple(tuple(grid[r, c] for c in range(size)) for r in range(size))
            return
        cell = order[len(grid)]
        taken = {grid.get(other) for other in rivals[cell]}
        for symbol in givens.get(cell, symbols):
            if symbol not in taken:
                grid[cell] = symbol
                yield from fill()
                del grid[cell]

    return fill()
