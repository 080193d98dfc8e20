"""From a contest's facts to its standings, in exact arithmetic.

Pure functions on frozen values. This package imports only the standard library.
"""

from scoring.clock import Bonus, deadline
from scoring.codes import Code, Credit, Key, normalise
from scoring.facts import (
    Attempt,
    Contest,
    Entrant,
    Extension,
    Puzzle,
    Round,
    Rules,
    Ruling,
    Save,
    Timing,
)
from scoring.grading import Mark, Proposal, Result, grade
from scoring.report import as_json
from scoring.standings import Row, Scale, Standings, places, playoff_order, standings, total

__all__ = [
    "Attempt",
    "Bonus",
    "Code",
    "Contest",
    "Credit",
    "Entrant",
    "Extension",
    "Key",
    "Mark",
    "Proposal",
    "Puzzle",
    "Result",
    "Round",
    "Row",
    "Rules",
    "Ruling",
    "Save",
    "Scale",
    "Standings",
    "Timing",
    "as_json",
    "deadline",
    "grade",
    "normalise",
    "places",
    "playoff_order",
    "standings",
    "total",
]
