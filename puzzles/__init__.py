"""Puzzles: reading them, proving that they have one solution, and drawing them.

Pure Python over python-sat. Nothing here imports Django or the project's other packages, and
only `puzzles.booklet` loads Typst.
"""

from puzzles.checker import Outcome, Verdict, broken_rules, solve
from puzzles.drawing.svg import draw
from puzzles.errors import PuzzleError
from puzzles.formats import load, parse
from puzzles.genres import GENRES
from puzzles.puzzle import Puzzle
from puzzles.solution import Solution
from puzzles.text import Text

__all__ = [
    "GENRES",
    "Outcome",
    "Puzzle",
    "PuzzleError",
    "Solution",
    "Text",
    "Verdict",
    "broken_rules",
    "draw",
    "load",
    "parse",
    "solve",
]
