"""Rules about a loop, and what it may do in a cell."""

from collections.abc import Iterator
from itertools import combinations

from puzzles.board import Board
from puzzles.grid import Cell, Way
from puzzles.layers import Loop
from puzzles.puzzle import Puzzle
from puzzles.rules.badges import Condition
from puzzles.rules.rule import Rule
from puzzles.sat import Clause, single_loop
from puzzles.text import Text

_THE_LOOP = Text("der Rundweg", "the loop")
_AXES = ((Way.LEFT, Way.RIGHT), (Way.UP, Way.DOWN))


class SingleLoop(Rule):
    name = "single-loop"

    def sentence(self, puzzle: Puzzle) -> Text:
        return Text(
            "Alle Linien zusammen ergeben einen einzigen Rundweg, der kein Feld zweimal betritt. "
            "Felder dürfen frei bleiben.",
            "All the lines together make one closed loop that enters no cell twice. "
            "Cells may stay empty.",
        )

    def encode(self, board: Board) -> None:
        single_loop(board.formula, board[Loop].graph)


def _goes_straight(board: Board, cell: Cell) -> Iterator[Clause]:
    loop = board[Loop]
    yield [loop.visits(cell)]
    for axis in _AXES:
        one, other = (loop.leaves(cell, way) for way in axis)
        yield [-one, other]
        yield [one, -other]


def _turns(board: Board, cell: Cell) -> Iterator[Clause]:
    loop = board[Loop]
    yield [loop.visits(cell)]
    for axis in _AXES:
        one, other = (loop.leaves(cell, way) for way in axis)
        yield [one, other]
        yield [-one, -other]


def _goes_straight_next_to_it(board: Board, cell: Cell) -> Iterator[Clause]:
    loop = board[Loop]
    for way in Way:
        yield [-loop.leaves(cell, way), loop.leaves(cell.step(way), way)]


def _turns_next_to_it(board: Board, cell: Cell) -> Iterator[Clause]:
    """No two arms both run on through the next cell."""
    loop = board[Loop]
    arms = [(loop.leaves(cell, way), loop.leaves(cell.step(way), way)) for way in Way]
    for one, other in combinations(arms, 2):
        yield [-segment for segment in one + other]


GOES_STRAIGHT = Condition(
    _THE_LOOP, Text("läuft geradeaus hindurch", "passes straight through it"), (_goes_straight,)
)
TURNS = Condition(_THE_LOOP, Text("biegt dort ab", "makes a turn there"), (_turns,))
GOES_STRAIGHT_NEXT_TO_IT = Condition(
    _THE_LOOP,
    Text(
        "läuft im Feld davor und im Feld danach geradeaus",
        "runs straight through both the cell before and the cell after",
    ),
    (_goes_straight_next_to_it,),
)
TURNS_NEXT_TO_IT = Condition(
    _THE_LOOP,
    Text(
        "biegt im Feld davor, im Feld danach oder in beiden ab",
        "turns in the cell before, the cell after, or both",
    ),
    (_turns_next_to_it,),
)
