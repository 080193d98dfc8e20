"""A thin vocabulary over python-sat. It knows no puzzles, and imports nothing else of ours.

A literal is a plain integer, and its negation is its negative. `TRUE` and `FALSE` are literals too.
"""

from puzzles.sat.deadline import Deadline, OutOfTime
from puzzles.sat.fold import fold
from puzzles.sat.formula import FALSE, TRUE, Clause, Formula, Lit, Model
from puzzles.sat.graphs import Graph, single_loop
from puzzles.sat.search import Search

__all__ = [
    "FALSE",
    "TRUE",
    "Clause",
    "Deadline",
    "Formula",
    "Graph",
    "Lit",
    "Model",
    "OutOfTime",
    "Search",
    "fold",
    "single_loop",
]
