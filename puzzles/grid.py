"""Geometry: cells, lines, and the places around a grid. Rows and columns count from 0."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import cached_property
from typing import NamedTuple


class Cell(NamedTuple):
    row: int
    column: int

    def step(self, way: "Way") -> "Cell":
        rows, columns = way
        return Cell(self.row + rows, self.column + columns)


class Way(tuple[int, int], Enum):
    UP = (-1, 0)
    DOWN = (1, 0)
    LEFT = (0, -1)
    RIGHT = (0, 1)


class Side(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class Outside:
    """The place beside the grid at one end of a row or column."""

    side: Side
    index: int


Place = Cell | Outside


@dataclass(frozen=True)
class Grid:
    height: int
    width: int

    @cached_property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(tuple(Cell(r, c) for c in range(self.width)) for r in range(self.height))

    @cached_property
    def columns(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(zip(*self.rows, strict=True))

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        return tuple(cell for row in self.rows for cell in row)

    def along(self, side: Side) -> tuple[Outside, ...]:
        length = self.width if side in (Side.TOP, Side.BOTTOM) else self.height
        return tuple(Outside(side, index) for index in range(length))

    def seen_from(self, place: Outside) -> tuple[Cell, ...]:
        """The cells of the row or column, the nearest first."""
        lines = self.columns if place.side in (Side.TOP, Side.BOTTOM) else self.rows
        line = lines[place.index]
        return line if place.side in (Side.TOP, Side.LEFT) else line[::-1]

    def position(self, place: Place) -> Cell:
        """Where a place lies, on a grid that goes on beyond its frame."""
        if isinstance(place, Cell):
            return place
        return {
            Side.TOP: Cell(-1, place.index),
            Side.BOTTOM: Cell(self.height, place.index),
            Side.LEFT: Cell(place.index, -1),
            Side.RIGHT: Cell(place.index, self.width),
        }[place.side]


def is_connected(cells: Collection[Cell]) -> bool:
    unseen = set(cells)
    frontier = [unseen.pop()]
    while frontier:
        cell = frontier.pop()
        found = unseen.intersection(cell.step(way) for way in Way)
        unseen -= found
        frontier.extend(found)
    return not unseen
