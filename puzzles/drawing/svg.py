"""A puzzle as a picture, put together from what its layers and rules draw."""

from collections.abc import Iterator

from puzzles.codes import line_name, line_starts
from puzzles.drawing.canvas import Canvas, Corner, Picture, Stroke
from puzzles.grid import Cell, is_connected
from puzzles.puzzle import Puzzle
from puzzles.solution import Solution


def draw(
    puzzle: Puzzle,
    solution: Solution | None = None,
    *,
    other: Solution | None = None,
    handles: bool = False,
) -> str:
    """A self-contained SVG with no styles and no scripts.

    The cells in which `other` differs from the solution are marked. With `handles`, each line that
    can be marked gets a transparent `<rect data-line="row 2">` where its arrow belongs.
    """
    return picture(puzzle, solution, other, handles).svg


def picture(
    puzzle: Puzzle,
    solution: Solution | None = None,
    other: Solution | None = None,
    handles: bool = False,
) -> Picture:
    grid, genre = puzzle.grid, puzzle.genre
    canvas = Canvas(grid)
    if solution and other:
        for cell in grid.cells:
            if solution[cell] != other[cell]:
                canvas.highlight(cell)
    across = [((row, 0), (row, grid.width)) for row in range(grid.height + 1)]
    down = [((0, column), (grid.height, column)) for column in range(grid.width + 1)]
    canvas.rule(across[1:-1] + down[1:-1], Stroke.THIN)
    canvas.rule([across[0], across[-1], down[0], down[-1], *_borders(puzzle)], Stroke.THICK)
    for region in puzzle.regions:
        if not is_connected(region.cells):  # outlines alone would show another puzzle
            for cell in region.cells:
                canvas.label(cell, region.label)
    for rule in genre.clue_rules:
        for clue in rule.clues(puzzle):
            rule.draw(canvas, grid.position(clue.place), clue.value)
    if solution:
        for layer, marks in zip(genre.layers, solution.marks, strict=True):
            layer.draw(canvas, puzzle, marks)
    for arrow in puzzle.reading.arrows if puzzle.reading else ():
        canvas.arrow(arrow.start, arrow.letter)
    for start in line_starts(puzzle) if handles else ():
        canvas.handle(start, line_name(start))
    names = " / ".join(dict.fromkeys((genre.name.de, genre.name.en)))
    return canvas.picture(f"{names}, {grid.height}×{grid.width}")


def _borders(puzzle: Puzzle) -> Iterator[tuple[Corner, Corner]]:
    labels = {cell: region.label for region in puzzle.regions for cell in region.cells}
    for (row, column), label in labels.items():
        if labels.get(Cell(row, column + 1), label) != label:
            yield (row, column + 1), (row + 1, column + 1)
        if labels.get(Cell(row + 1, column), label) != label:
            yield (row + 1, column), (row + 1, column + 1)
