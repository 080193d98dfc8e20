"""What rules share whose clues are numbers."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from puzzles.board import Board
from puzzles.drawing.canvas import Canvas, Pen
from puzzles.grid import Cell, Place
from puzzles.puzzle import UNKNOWN, Puzzle
from puzzles.rules.rule import CellRule, ClueRule, RegionRule
from puzzles.sat import TRUE, Formula, Lit
from puzzles.solution import Solution
from puzzles.text import Text

_Place = TypeVar("_Place", bound=Place)

LARGEST = 10_000


def number(token: str, least: int = 0, most: int = LARGEST) -> str | None:
    """A whole number in its proper spelling."""
    is_number = token.isascii() and token.isdigit() and len(token) <= 6
    return str(int(token)) if is_number and least <= int(token) <= most else None


def with_unknowns(sentence: Text, values: Sequence[str]) -> Text:
    if not any(UNKNOWN in value for value in values):
        return sentence
    return sentence + Text(
        "Ein Fragezeichen steht für eine unbekannte Zahl.",
        "A question mark stands for an unknown number.",
    )


class Numbered(ClueRule[_Place]):
    """A clue is one number, or `?` for one that isn't told."""

    least: ClassVar[int] = 0
    most: ClassVar[int] = LARGEST
    blank: ClassVar[str | None] = UNKNOWN

    def read(self, puzzle: Puzzle, token: str) -> str | None:
        return token if token == UNKNOWN else number(token, self.least, self.most)

    def spelling(self, puzzle: Puzzle) -> Text:
        if self.most == LARGEST:
            return Text(f'eine Zahl ab {self.least}, "?"', f'a number from {self.least} up, "?"')
        return Text(
            f'eine Zahl von {self.least} bis {self.most}, "?"',
            f'a number from {self.least} to {self.most}, "?"',
        )

    def choices(self, puzzle: Puzzle) -> list[str]:
        return list(map(str, range(self.least, min(self.most, len(puzzle.grid.cells)) + 1)))

    def sentence(self, puzzle: Puzzle) -> Text:
        return with_unknowns(self.meaning(puzzle), list(self.clues(puzzle).values()))

    def meaning(self, puzzle: Puzzle) -> Text:
        return self.says


class Counting(Numbered[_Place]):
    """A number says how many of some literals hold."""

    @abstractmethod
    def counted(self, board: Board, place: _Place) -> Sequence[Lit]: ...

    def holds(self, board: Board, place: _Place, value: str) -> None:
        board.formula.exactly(self.counted(board, place), int(value))

    def measure(self, puzzle: Puzzle, solution: Solution, place: _Place) -> str | None:
        board = Board(Formula(), puzzle, known=solution)
        if (
            self.bare
            and isinstance(place, Cell)
            and any(TRUE in x.touching(place) for x in board.layers)
        ):
            return None
        return str(self.counted(board, place).count(TRUE))


class CountingInRegion(Counting[Cell], CellRule, RegionRule):
    """The number may be typed into any cell of its region."""

    def region(self, puzzle: Puzzle, cell: Cell) -> tuple[Cell, ...]:
        return puzzle.regions[puzzle.region_at[cell]].cells

    def home(self, puzzle: Puzzle, place: Cell) -> Cell:
        return self.region(puzzle, place)[0]

    def draw(self, canvas: Canvas, place: Cell, value: str) -> None:
        canvas.label(place, value, Pen.PRINT, 0.4)
