"""Polyominoes: their names, and the places where they fit."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from puzzles.grid import Cell
from puzzles.sat.flood import indexes

Shape = tuple[Cell, ...]  # in reading order, pushed into the top left corner


def shape_of(cells: Iterable[tuple[int, int]]) -> Shape:
    listed = list(cells)
    top, left = map(min, zip(*listed, strict=True))
    return tuple(sorted(Cell(row - top, column - left) for row, column in listed))


def drawn(rows: str) -> Shape:
    """A shape from rows of `#` and `.`, with slashes between them."""
    lines = enumerate(rows.split("/"))
    return shape_of((r, c) for r, line in lines for c, mark in enumerate(line) if mark == "#")


def ship(length: int) -> Shape:
    return drawn("#" * length)


TETROMINOES = {
    "I": drawn("####"),
    "L": drawn("#../###"),
    "O": drawn("##/##"),
    "S": drawn(".##/##."),
    "T": drawn("###/.#."),
}
PENTOMINOES = {
    "F": drawn(".##/##./.#."),
    "I": drawn("#/#/#/#/#"),
    "L": drawn("#./#./#./##"),
    "N": drawn(".#/##/#./#."),
    "P": drawn("##/##/#."),
    "T": drawn("###/.#./.#."),
    "U": drawn("#.#/###"),
    "V": drawn("#../#../###"),
    "W": drawn("#../##./.##"),
    "X": drawn(".#./###/.#."),
    "Y": drawn(".#/##/.#/.#"),
    "Z": drawn("##./.#./.##"),
}


@lru_cache(maxsize=500)
def orientations(shape: Shape) -> tuple[Shape, ...]:
    """Turned and mirrored. All of them have the same list."""
    flips = [[(r * down, c * right) for r, c in shape] for down in (1, -1) for right in (1, -1)]
    turned = [[(c, r) for r, c in cells] for cells in flips]
    return tuple(sorted(set(map(shape_of, flips + turned))))


def letter_of(cells: Iterable[Cell]) -> str | None:
    """The name of a tetromino or pentomino."""
    shape = shape_of(cells)
    named = {4: TETROMINOES, 5: PENTOMINOES}.get(len(shape), {})
    return next((letter for letter, x in named.items() if shape in orientations(x)), None)


def placements(shapes: Iterable[Shape], cells: Collection[Cell]) -> Iterator[list[list[Cell]]]:
    """For each shape, every way to lay it on these cells."""
    stride = 2 + max((cell.column for cell in cells), default=0)  # a spare column stops wrapping
    at = {cell.row * stride + cell.column: cell for cell in cells}
    room = sum(1 << index for index in at)
    for shape in shapes:
        found: list[list[Cell]] = []
        for turned in orientations(shape):
            offsets, corners = [row * stride + column for row, column in turned], -1
            for offset in offsets:
                corners &= room >> offset
            if corners:
                found += [[at[x + offset] for offset in offsets] for x in indexes(corners)]
        yield found
