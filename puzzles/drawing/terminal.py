"""A solution as lines of text."""

from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from puzzles.solution import EMPTY, Solution

_REACH_LEFT = "─┐┘┼"
_REACH_RIGHT = "─┌└┼"

# For `str.translate`, where the output can't hold box-drawing characters.
IN_ASCII = str.maketrans("─│┌┐└┘┼═║╔╗╚╝○●×", "-|+++++=|++++oxx")


def sketch(puzzle: Puzzle, solution: Solution, other: Solution | None = None) -> list[str]:
    """The framed grid with its clues. Cells in which `other` differs are in brackets."""
    grid = puzzle.grid
    clues = {grid.position(clue.place): clue.value for clue in puzzle.clues}
    width = max(map(len, [EMPTY, *clues.values(), *puzzle.values]))

    def inside(cell: Cell) -> str:
        token = solution[cell]
        if other and other[cell] != token:
            return f"[{token:>{width}}]"
        left = "─" if token in _REACH_LEFT else " "
        right = "─" if token in _REACH_RIGHT else " "
        return f"{left}{clues.get(cell, token):{left}>{width}}{right}"

    def outside(row: int, column: int) -> str:
        return f"{clues.get(Cell(row, column), ''):>{width}}"

    def beside(row: int) -> list[str]:
        line = indent + " " + "".join(f" {outside(row, c)} " for c in range(grid.width))
        return [line] if line.strip() else []

    indent, bar = " " * (width + 1), "═" * (width + 2) * grid.width
    rows = [
        f"{outside(r, -1)} ║{''.join(map(inside, row))}║ {outside(r, grid.width)}"
        for r, row in enumerate(grid.rows)
    ]
    lines = [*beside(-1), f"{indent}╔{bar}╗", *rows, f"{indent}╚{bar}╝", *beside(grid.height)]
    return [line.rstrip() for line in lines]
