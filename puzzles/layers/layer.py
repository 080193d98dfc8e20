"""What every layer offers."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from puzzles.drawing.canvas import Canvas
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from puzzles.sat import FALSE, TRUE, Formula
from puzzles.text import Text

_Mark = TypeVar("_Mark", bound=Hashable)


class Layer(ABC, Generic[_Mark]):
    """A mark is one stroke of the pencil, such as a 5 in a cell or a line between two cells.

    An instance has one bit for each possible mark. Solutions are equal if their marks are.
    """

    keys: ClassVar[tuple[str, ...]] = ()  # the keys of a puzzle file that it needs

    def __init__(self, formula: Formula, puzzle: Puzzle, known: frozenset[_Mark] | None) -> None:
        marks = self.possible_marks(puzzle)
        if known is None:
            self.bits = dict(zip(marks, formula.bits(len(marks)), strict=True))
        else:
            self.bits = {mark: TRUE if mark in known else FALSE for mark in marks}

    @staticmethod
    def prepare(puzzle: Puzzle) -> Puzzle:
        """Fills in the defaults of its keys."""
        return puzzle

    @staticmethod
    @abstractmethod
    def sentence(puzzle: Puzzle) -> Text:
        """What to do with the pencil."""

    @staticmethod
    @abstractmethod
    def possible_marks(puzzle: Puzzle) -> Sequence[_Mark]: ...

    @staticmethod
    @abstractmethod
    def tokens(marks: frozenset[_Mark]) -> dict[Cell, str]:
        """How the cells with marks are spelt in a solution."""

    @classmethod
    @abstractmethod
    def marks(cls, puzzle: Puzzle, tokens: Mapping[Cell, str]) -> frozenset[_Mark]:
        """The reverse of `tokens`. For nonsense, any marks that the layer can hold will do."""

    @staticmethod
    @abstractmethod
    def draw(canvas: Canvas, puzzle: Puzzle, marks: frozenset[_Mark]) -> None: ...
