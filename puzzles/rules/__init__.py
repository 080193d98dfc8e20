"""Named rules, each with its sentence in both languages and its encoding.

Rules may import `sat`, the layers, the board and the canvas, but no genre and no format.
"""

from puzzles.rules.badges import BLACK_CIRCLE, WHITE_CIRCLE, At
from puzzles.rules.loops import (
    GOES_STRAIGHT,
    GOES_STRAIGHT_NEXT_TO_IT,
    TURNS,
    TURNS_NEXT_TO_IT,
    SingleLoop,
)
from puzzles.rules.rule import CellRule, ClueRule, OutsideRule, Rule
from puzzles.rules.sight import VisibleSkyscrapers
from puzzles.rules.symbols import Givens, OncePerRegion, OncePerRowAndColumn

__all__ = [
    "BLACK_CIRCLE",
    "GOES_STRAIGHT",
    "GOES_STRAIGHT_NEXT_TO_IT",
    "TURNS",
    "TURNS_NEXT_TO_IT",
    "WHITE_CIRCLE",
    "At",
    "CellRule",
    "ClueRule",
    "Givens",
    "OncePerRegion",
    "OncePerRowAndColumn",
    "OutsideRule",
    "Rule",
    "SingleLoop",
    "VisibleSkyscrapers",
]
