"""One digit, letter or other symbol in each cell."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from puzzles.drawing.canvas import Canvas, Pen
from puzzles.grid import Cell
from puzzles.layers.layer import Layer
from puzzles.puzzle import Puzzle
from puzzles.sat import Formula, Lit
from puzzles.text import OR, Text, listing

Entry = tuple[Cell, str]


class Symbols(Layer[Entry]):
    keys = ("values",)

    def __init__(self, formula: Formula, puzzle: Puzzle, known: frozenset[Entry] | None) -> None:
        super().__init__(formula, puzzle, known)
        bits = iter(self.bits.values())
        self.options: dict[Cell, dict[str, Lit]] = {
            cell: dict(zip(puzzle.values, bits, strict=False)) for cell in puzzle.grid.cells
        }
        for options in self.options.values():
            formula.exactly_one(list(options.values()))

    @staticmethod
    def prepare(puzzle: Puzzle) -> Puzzle:
        usual = tuple(str(number + 1) for number in range(puzzle.grid.width))
        return replace(puzzle, values=puzzle.values or usual)

    @staticmethod
    def sentence(puzzle: Puzzle) -> Text:
        one_of = noun(puzzle.values).one_of + spelt_out(puzzle.values)
        return Text(
            f"Schreibe in jedes leere Feld {one_of.de}.",
            f"Write {one_of.en} into every empty cell.",
        )

    @staticmethod
    def possible_marks(puzzle: Puzzle) -> Sequence[Entry]:
        return list(product(puzzle.grid.cells, puzzle.values))

    @staticmethod
    def tokens(marks: frozenset[Entry]) -> dict[Cell, str]:
        return dict(marks)

    @classmethod
    def marks(cls, puzzle: Puzzle, tokens: Mapping[Cell, str]) -> frozenset[Entry]:
        # Every cell gets a symbol, so tokens with a gap or a stranger spell some other solution.
        return frozenset(
            (cell, tokens[cell] if tokens.get(cell) in puzzle.values else puzzle.values[0])
            for cell in puzzle.grid.cells
        )

    @staticmethod
    def draw(canvas: Canvas, puzzle: Puzzle, marks: frozenset[Entry]) -> None:
        printed = {(clue.place, clue.value) for clue in puzzle.clues}
        for cell, symbol in sorted(marks - printed):
            canvas.write(cell, symbol, Pen.PENCIL)


@dataclass(frozen=True)
class Noun:
    """What a sentence calls the symbols. German needs each case spelt out."""

    one_of: Text
    each: Text
    plural: Text


_DIGITS = Noun(
    Text("eine der Ziffern", "one of the digits"),
    Text("jede Ziffer", "each digit"),
    Text("Ziffern", "digits"),
)
_NUMBERS = Noun(
    Text("eine der Zahlen", "one of the numbers"),
    Text("jede Zahl", "each number"),
    Text("Zahlen", "numbers"),
)
_LETTERS = Noun(
    Text("einen der Buchstaben", "one of the letters"),
    Text("jeder Buchstabe", "each letter"),
    Text("Buchstaben", "letters"),
)
_OTHERS = Noun(
    Text("eines der Zeichen", "one of the symbols"),
    Text("jedes Zeichen", "each symbol"),
    Text("Zeichen", "symbols"),
)


def are_numbers(values: Sequence[str]) -> bool:
    return all(value.isascii() and value.isdigit() for value in values)


def noun(values: Sequence[str]) -> Noun:
    single = all(len(value) == 1 for value in values)
    if are_numbers(values):
        return _DIGITS if single else _NUMBERS
    return _LETTERS if single and all(value.isalpha() for value in values) else _OTHERS


def spelt_out(values: Sequence[str]) -> Text:
    """`1 to 9`, or `K, N or O`."""
    if are_numbers(values) and len(values) > 2:
        first = int(values[0])
        if list(values) == [str(first + step) for step in range(len(values))]:
            return Text(f"{first} bis {values[-1]}", f"{first} to {values[-1]}")
    return listing(values, OR)
