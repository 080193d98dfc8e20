"""Clues that are a little picture in a cell, and ask that a condition holds there."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from puzzles.board import Board
from puzzles.drawing.canvas import Canvas
from puzzles.grid import Cell
from puzzles.puzzle import Puzzle
from puzzles.rules.rule import CellRule
from puzzles.sat import TRUE, Clause, Formula
from puzzles.solution import Solution
from puzzles.text import AND, Text


@dataclass(frozen=True)
class Badge:
    name: str
    at_every: Text  # how a sentence about it begins
    tokens: tuple[str, ...]  # the one that is shown, the one to type, and other spellings
    draw: Callable[[Canvas, Cell], None]


WHITE_CIRCLE = Badge(
    "white-circle",
    Text("Für jeden weißen Kreis gilt:", "At every white circle,"),
    ("○", "o", "w", "◯", "⚪"),
    Canvas.white_circle,
)
BLACK_CIRCLE = Badge(
    "black-circle",
    Text("Für jeden schwarzen Kreis gilt:", "At every black circle,"),
    ("●", "x", "b", "*", "•", "⬤", "⚫"),
    Canvas.black_circle,
)


@dataclass(frozen=True)
class Condition:
    """Something that is true of a cell, in words and in clauses without helper variables."""

    subject: Text
    predicate: Text
    parts: tuple[Callable[[Board, Cell], Iterable[Clause]], ...]

    def __and__(self, other: "Condition") -> "Condition":
        more = other.predicate if other.subject == self.subject else other.subject + other.predicate
        return Condition(self.subject, self.predicate + AND + more, self.parts + other.parts)


@dataclass(frozen=True)
class At(CellRule):
    badge: Badge
    condition: Condition

    @property
    def name(self) -> str:
        return self.badge.name

    def sentence(self, puzzle: Puzzle) -> Text:
        claim = self.condition.subject + self.condition.predicate
        return self.badge.at_every + Text(f"{claim.de[0].upper()}{claim.de[1:]}.", f"{claim.en}.")

    def read(self, puzzle: Puzzle, token: str) -> str | None:
        return self.badge.tokens[0] if token.lower() in self.badge.tokens else None

    def spelling(self, puzzle: Puzzle) -> Text:
        shown, typed, *_ = self.badge.tokens
        return Text(f'"{typed}" für {shown}', f'"{typed}" for {shown}')

    def holds(self, board: Board, place: Cell, value: str) -> Iterable[Clause]:
        return [clause for part in self.condition.parts for clause in part(board, place)]

    def measure(self, puzzle: Puzzle, solution: Solution, place: Cell) -> str | None:
        value = self.badge.tokens[0]
        clauses = self.holds(Board(Formula(), puzzle, known=solution), place, value)
        return value if all(TRUE in clause for clause in clauses) else None

    def draw(self, canvas: Canvas, position: Cell, value: str) -> None:
        self.badge.draw(canvas, position)
