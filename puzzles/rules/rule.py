"""What every rule offers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar, cast

from puzzles.board import Board
from puzzles.drawing.canvas import Canvas, Pen
from puzzles.grid import Cell, Grid, Outside, Place, Side
from puzzles.puzzle import Clue, Puzzle
from puzzles.sat import Clause
from puzzles.solution import Solution
from puzzles.text import Text

_Place = TypeVar("_Place", bound=Place)


@dataclass(frozen=True)
class Rule(ABC):
    keys: ClassVar[tuple[str, ...]] = ()  # the keys of a puzzle file that it needs

    @property
    @abstractmethod
    def name(self) -> str: ...

    def prepare(self, puzzle: Puzzle) -> Puzzle:
        """Fills in the defaults of its keys, and refuses a grid on which it makes no sense."""
        return puzzle

    def matters_in(self, puzzle: Puzzle) -> bool:
        """Whether a contestant needs to be told."""
        return True

    @abstractmethod
    def sentence(self, puzzle: Puzzle) -> Text: ...

    @abstractmethod
    def encode(self, board: Board) -> None: ...


class ClueRule(Rule, Generic[_Place]):
    """A rule that gives one kind of clue its spelling, its look and its meaning."""

    settles_its_cell: ClassVar[bool] = False  # the clue shows what its cell reads as

    @abstractmethod
    def places(self, grid: Grid) -> Sequence[_Place]:
        """Where such a clue may stand."""

    @abstractmethod
    def read(self, puzzle: Puzzle, token: str) -> str | None:
        """The clue that a token of a puzzle file spells, if it is one of this kind."""

    @abstractmethod
    def spelling(self, puzzle: Puzzle) -> Text:
        """The tokens that `read` takes, for an error message."""

    @abstractmethod
    def holds(self, board: Board, place: _Place, value: str) -> Iterable[Clause]:
        """Clauses that say that the clue is true. Until they are added, nothing is constrained.

        So a caller can make a clue optional, by adding a literal to each of its clauses.
        """

    @abstractmethod
    def measure(self, puzzle: Puzzle, solution: Solution, place: _Place) -> str | None:
        """The clue of this kind that is true of a solution at a place, if one is."""

    def draw(self, canvas: Canvas, position: Cell, value: str) -> None:
        canvas.write(position, value, Pen.PRINT)

    def clues(self, puzzle: Puzzle) -> list[Clue]:
        return [clue for clue in puzzle.clues if clue.rule == self.name]

    def matters_in(self, puzzle: Puzzle) -> bool:
        return bool(self.clues(puzzle))

    def encode(self, board: Board) -> None:
        for clue in self.clues(board.puzzle):
            board.formula.deadline.check()
            for clause in self.holds(board, cast(_Place, clue.place), clue.value):
                board.formula.add(clause)


class CellRule(ClueRule[Cell]):
    """Its clues stand in cells."""

    def places(self, grid: Grid) -> Sequence[Cell]:
        return grid.cells


class OutsideRule(ClueRule[Outside]):
    """Its clues stand beside the grid."""

    keys = tuple(side.value for side in Side)

    def places(self, grid: Grid) -> Sequence[Outside]:
        return [place for side in Side for place in grid.along(side)]
