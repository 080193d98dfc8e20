"""One grid of a puzzle inside a formula: the layers that rules speak about."""

from typing import Any, TypeVar

from puzzles.layers import Layer
from puzzles.puzzle import Puzzle
from puzzles.sat import Clause, Formula, Model
from puzzles.solution import Solution

_L = TypeVar("_L", bound=Layer[Any])


class Board:
    """With a `known` solution every mark is a constant, so rules fold to true or false."""

    def __init__(self, formula: Formula, puzzle: Puzzle, known: Solution | None = None) -> None:
        self.formula = formula
        self.puzzle = puzzle
        self._layers = [
            layer(formula, puzzle, known.marks[index] if known else None)
            for index, layer in enumerate(puzzle.genre.layers)
        ]

    def __getitem__(self, kind: type[_L]) -> _L:
        return next(layer for layer in self._layers if isinstance(layer, kind))

    def decode(self, model: Model) -> Solution:
        return Solution.from_marks(
            self.puzzle,
            (frozenset(m for m, bit in x.bits.items() if bit in model) for x in self._layers),
        )

    def differs_from(self, model: Model) -> Clause:
        """Some visible mark is different. Helper variables don't count."""
        return [-bit if bit in model else bit for x in self._layers for bit in x.bits.values()]
