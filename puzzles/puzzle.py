"""A puzzle as its setter gave it: plain data that knows nothing of solving."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from puzzles.grid import Cell, Grid, Place

if TYPE_CHECKING:
    from puzzles.genres.genre import Genre
    from puzzles.readings import Reading


@dataclass(frozen=True)
class Clue:
    rule: str  # the name of the rule that gives it its meaning
    place: Place
    value: str  # in its one proper spelling


@dataclass(frozen=True)
class Region:
    label: str
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Puzzle:
    genre: "Genre"
    grid: Grid
    values: tuple[str, ...] = ()
    regions: tuple[Region, ...] = ()
    clues: tuple[Clue, ...] = ()
    reading: "Reading | None" = None
