"""From a solution to its code, and the sentence that tells a contestant how."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import ClassVar

from puzzles.errors import fault, quoted
from puzzles.grid import Grid, Outside, Side
from puzzles.layers.loop import STRAIGHTS, TURNS
from puzzles.puzzle import Puzzle
from puzzles.solution import EMPTY, Solution
from puzzles.text import Text, listing

_LINE = re.compile(r"(?:(row|zeile)|column|col|spalte) ?([0-9]{1,4})")


@dataclass(frozen=True)
class Arrow:
    letter: str
    start: Outside


@dataclass(frozen=True)
class Reading(ABC):
    examples: ClassVar[tuple[str, ...]]  # of what `read` may say

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return ()

    def understands(self, phrase: str) -> bool:
        return phrase in self.examples

    def chosen(self, phrases: Sequence[str], grid: Grid) -> "Reading":
        """This reading as one puzzle asks for it, in phrases that it understands."""
        return self

    @abstractmethod
    def sentence(self) -> Text: ...

    @abstractmethod
    def code(self, puzzle: Puzzle, solution: Solution) -> tuple[str, ...]: ...


@dataclass(frozen=True)
class Letter:
    """What a contestant types for a kind of cell."""

    typed: str
    tokens: tuple[str, ...]
    meaning: Text


def straight(typed: str) -> Letter:
    return Letter(typed, tuple(STRAIGHTS), Text("ein gerades Stück", "a straight piece"))


def turn(typed: str) -> Letter:
    return Letter(typed, tuple(TURNS), Text("einen Knick", "a turn"))


def empty(typed: str) -> Letter:
    return Letter(typed, (EMPTY,), Text("ein freies Feld", "an empty cell"))


@dataclass(frozen=True)
class MarkedLines(Reading):
    """Rows and columns, cell by cell. A token that the alphabet lacks stands for itself."""

    alphabet: tuple[Letter, ...] = ()
    starts: tuple[Outside, ...] = ()

    examples = ("row 1", "column 2")

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return tuple(map(Arrow, ascii_uppercase, self.starts))

    def understands(self, phrase: str) -> bool:
        return bool(_LINE.fullmatch(phrase))

    def chosen(self, phrases: Sequence[str], grid: Grid) -> Reading:
        if len(phrases) > (most := len(ascii_uppercase)):
            raise fault(
                "read",
                f"Markiere höchstens {most} Zeilen und Spalten.",
                f"Mark at most {most} rows and columns.",
            )
        starts: list[Outside] = []
        for phrase in phrases:
            [(is_row, number)] = _LINE.findall(phrase)
            places = grid.along(Side.LEFT if is_row else Side.TOP)
            if not 1 <= int(number) <= len(places):
                raise fault(
                    "read",
                    f"{quoted(phrase)} liegt nicht im Gitter. Zähle von 1 bis {len(places)}.",
                    f"{quoted(phrase)} is not in the grid. Count from 1 to {len(places)}.",
                )
            if (start := places[int(number) - 1]) in starts:
                raise fault(
                    "read",
                    f"{quoted(phrase)} steht zweimal da. Streiche einen Eintrag.",
                    f"{quoted(phrase)} is there twice. Remove one of them.",
                )
            starts.append(start)
        return replace(self, starts=tuple(starts))

    def sentence(self) -> Text:
        lines = listing(
            Text(f"Zeile {arrow.letter}", f"row {arrow.letter}")
            if arrow.start.side is Side.LEFT
            else Text(f"Spalte {arrow.letter}", f"column {arrow.letter}")
            for arrow in self.arrows
        )
        sentence = Text(
            f"Gib {lines.de} ein, Feld für Feld in Pfeilrichtung.",
            f"Enter {lines.en}, cell by cell in the direction of the arrow.",
        )
        if not self.alphabet:
            return sentence
        key = listing(
            Text(f"`{x.typed}` für {x.meaning.de}", f"`{x.typed}` for {x.meaning.en}")
            for x in self.alphabet
        )
        return sentence + Text(f"Schreibe {key.de}.", f"Write {key.en}.")

    def code(self, puzzle: Puzzle, solution: Solution) -> tuple[str, ...]:
        typed = {token: letter.typed for letter in self.alphabet for token in letter.tokens}
        lines = ([solution[cell] for cell in puzzle.grid.seen_from(s)] for s in self.starts)
        return tuple("".join(typed.get(token, token) for token in line) for line in lines)


class TurnsInEachRow(Reading):
    examples = ("turns in each row",)

    def sentence(self) -> Text:
        return Text(
            "Zähle in jeder Zeile die Felder, in denen der Rundweg abbiegt. Gib diese Anzahlen "
            "von oben nach unten ein, auch jede `0`.",
            "In each row, count the cells in which the loop turns. Enter these counts from top "
            "to bottom, with every `0`.",
        )

    def code(self, puzzle: Puzzle, solution: Solution) -> tuple[str, ...]:
        return ("".join(str(sum(token in TURNS for token in row)) for row in solution.tokens),)
