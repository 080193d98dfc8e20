"""The strokes that a puzzle is drawn with. All SVG is written here, in presentation attributes."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from html import escape

from puzzles.grid import Cell, Grid, Outside, Side

_CELL = 40  # in SVG units
_MARGIN = 0.1  # in cells, as are all lengths below
_ARROW = 0.78
_FACE = "'IBM Plex Sans', 'Helvetica Neue', Arial, sans-serif"
_GREY = "#555"

Corner = tuple[int, int]  # row and column of a crossing of grid lines


class Pen(Enum):
    PRINT = ("#000", 600)
    PENCIL = (_GREY, 400)


class Stroke(Enum):
    THIN = (_GREY, 0.018)
    THICK = ("#000", 0.065)


@dataclass(frozen=True)
class Picture:
    svg: str
    width: float  # in cells
    height: float
    lean: float  # how far the middle of the grid lies to the right of the picture's


class Canvas:
    """It grows to hold what is drawn beside the grid."""

    def __init__(self, grid: Grid) -> None:
        self._columns = grid.width
        self._shapes: list[str] = []
        self._left = self._top = 0.0
        self._right, self._bottom = float(grid.width), float(grid.height)
        self._inset: dict[Side, float] = {}

    def rule(self, lines: Iterable[tuple[Corner, Corner]], stroke: Stroke) -> None:
        colour, width = stroke.value
        self._path(lines, 0, colour, width, "square")

    def join(self, segments: Iterable[tuple[Cell, Cell]]) -> None:
        """Pencil lines between the centres of cells."""
        self._path(segments, 0.5, _GREY, 0.11, "round")

    def write(self, cell: Cell, words: str, pen: Pen) -> None:
        size = {1: 0.58, 2: 0.48}.get(len(words), 0.34)
        self._text(cell.column + 0.5, cell.row + 0.5, words, size, *pen.value)
        self._left, self._right = min(self._left, cell.column), max(self._right, cell.column + 1)
        self._top, self._bottom = min(self._top, cell.row), max(self._bottom, cell.row + 1)

    def label(self, cell: Cell, words: str) -> None:
        """Small print in a cell's corner."""
        self._text(cell.column + 0.1 + 0.06 * len(words), cell.row + 0.18, words, 0.2, _GREY, 400)

    def white_circle(self, cell: Cell) -> None:
        self._circle(cell, "#fff")

    def black_circle(self, cell: Cell) -> None:
        self._circle(cell, "#000")

    def arrow(self, start: Outside, letter: str) -> None:
        """A lettered pointer into a row from the left, or into a column from above.

        It keeps clear of the clues that are already there.
        """
        is_row = start.side is Side.LEFT
        tip = self._inset.setdefault(start.side, self._left if is_row else self._top)
        tip -= 0 if tip else 0.16
        tail, neck, middle = tip - _ARROW + 0.1, tip - 0.24, start.index + 0.5
        outline = [(tail, -0.23), (neck, -0.23), (tip, 0), (neck, 0.23), (tail, 0.23)]
        points = [(along, middle + across) for along, across in outline]
        x, y = tail + 0.25, middle
        if is_row:
            self._left = tail
        else:
            points, (x, y), self._top = [point[::-1] for point in points], (y, x), tail
        corners = " ".join(f"{_units(x)},{_units(y)}" for x, y in points)
        self._shapes.append(f'<polygon points="{corners}" fill="#000"/>')
        self._text(x, y, letter, 0.32, "#fff", 600)

    def handle(self, start: Outside, name: str) -> None:
        is_row = start.side is Side.LEFT
        edge = self._inset.setdefault(start.side, self._left if is_row else self._top) - 1
        x, y = (edge, start.index) if is_row else (start.index, edge)
        self._left, self._top = min(self._left, x), min(self._top, y)
        self._square(x, y, f'data-line="{name}" fill="#000" fill-opacity="0"')

    def highlight(self, cell: Cell) -> None:
        self._square(cell.column, cell.row, 'data-differs="" fill="#ffd9a0"')

    def _square(self, x: float, y: float, more: str) -> None:
        self._shapes.append(
            f'<rect x="{_units(x)}" y="{_units(y)}" width="{_CELL}" height="{_CELL}" {more}/>'
        )

    def picture(self, description: str) -> Picture:
        width = self._right - self._left + 2 * _MARGIN
        height = self._bottom - self._top + 2 * _MARGIN
        x, y, w, h = map(_units, (self._left - _MARGIN, self._top - _MARGIN, width, height))
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {w} {h}" width="{w}" '
            f'height="{h}" role="img" aria-label="{escape(description)}" font-family="{_FACE}" '
            f'text-anchor="middle"><rect x="{x}" y="{y}" width="{w}" height="{h}" fill="#fff"/>'
            f"{''.join(self._shapes)}</svg>"
        )
        return Picture(svg, width, height, (self._columns - self._left - self._right) / 2)

    def _path(
        self,
        lines: Iterable[tuple[Corner, Corner]],
        shift: float,
        colour: str,
        width: float,
        cap: str,
    ) -> None:
        steps = "".join(
            f"{verb}{_units(column + shift)} {_units(row + shift)}"
            for line in lines
            for verb, (row, column) in zip("ML", line, strict=True)
        )
        self._shapes.append(
            f'<path d="{steps}" fill="none" stroke="{colour}" stroke-width="{_units(width)}" '
            f'stroke-linecap="{cap}"/>'
        )

    def _circle(self, cell: Cell, fill: str) -> None:
        self._shapes.append(
            f'<circle cx="{_units(cell.column + 0.5)}" cy="{_units(cell.row + 0.5)}" '
            f'r="{_units(0.3)}" fill="{fill}" stroke="#000" stroke-width="{_units(0.045)}"/>'
        )

    def _text(self, x: float, y: float, words: str, size: float, fill: str, weight: int) -> None:
        baseline = y + 0.35 * size  # half the height of a capital; not every viewer can centre
        self._shapes.append(
            f'<text x="{_units(x)}" y="{_units(baseline)}" font-size="{_units(size)}" '
            f'font-weight="{weight}" fill="{fill}">{escape(words)}</text>'
        )


def _units(cells: float) -> str:
    return f"{round(cells * _CELL, 2):g}"
