"""What a booklet holds."""

from dataclasses import dataclass
from fractions import Fraction

from puzzles.puzzle import Puzzle
from puzzles.text import Text


@dataclass(frozen=True)
class Page:
    id: str
    title: Text | None  # None: the genre's name
    points: Fraction
    puzzle: Puzzle


@dataclass(frozen=True)
class Booklet:
    contest: Text
    round: Text
    pages: tuple[Page, ...]
    footer: str = ""
    printer_test: bool = False  # adds a last page for trying out a PDF reader and a printer
