"""A filled-in grid."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from puzzles.errors import PuzzleError
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from puzzles.text import Text

EMPTY = "."


@dataclass(frozen=True)
class Solution:
    tokens: tuple[tuple[str, ...], ...]  # one for each cell
    marks: tuple[frozenset[Any], ...] = field(repr=False)  # for each of the genre's layers

    @classmethod
    def from_marks(cls, puzzle: Puzzle, marks: Iterable[frozenset[Any]]) -> "Solution":
        marks = tuple(marks)
        shown: dict[Cell, str] = {}
        for layer, own in zip(puzzle.genre.layers, marks, strict=True):
            shown |= layer.tokens(own)
        rows = puzzle.grid.rows
        return cls(tuple(tuple(shown.get(cell, EMPTY) for cell in row) for row in rows), marks)

    @classmethod
    def from_tokens(cls, puzzle: Puzzle, tokens: Sequence[Sequence[str]]) -> "Solution":
        """The solution that these tokens spell, whether it keeps the rules or not."""
        shown = {Cell(r, c): token for r, row in enumerate(tokens) for c, token in enumerate(row)}
        solution = cls.from_marks(puzzle, (x.marks(puzzle, shown) for x in puzzle.genre.layers))
        if solution.tokens != tuple(tuple(row) for row in tokens):
            raise PuzzleError(
                Text(
                    "Die Lösung passt nicht ins Gitter. Prüfe ihre Größe und ihre Zeichen.",
                    "The solution doesn't fit the grid. Check its size and its tokens.",
                )
            )
        return solution

    def __getitem__(self, cell: Cell) -> str:
        return self.tokens[cell.row][cell.column]
