"""Lines from the middle of one cell to the middle of the next."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from puzzles.drawing.canvas import Canvas
from puzzles.grid import Cell, Way
from puzzles.layers.layer import Layer
from puzzles.puzzle import Puzzle
from puzzles.sat import FALSE, Formula, Graph, Lit
from puzzles.text import Text

Segment = tuple[Cell, Cell]  # the upper or left end first

STRAIGHTS = "─│"
TURNS = "┌┐└┘"

# A token's index is the sum of the ways in which lines leave its cell.
_TOKENS = ".╵╷│╴┘┐┤╶└┌├─┴┬┼"
_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8


class Loop(Layer[Segment]):
    def __init__(self, formula: Formula, puzzle: Puzzle, known: frozenset[Segment] | None) -> None:
        super().__init__(formula, puzzle, known)
        edges: dict[Cell, dict[Cell, Lit]] = {cell: {} for cell in puzzle.grid.cells}
        for (one, other), bit in self.bits.items():
            edges[one][other] = edges[other][one] = bit
        used = {cell: formula.any_of(list(out.values())) for cell, out in edges.items()}
        self.graph = Graph(edges, used)

    def visits(self, cell: Cell) -> Lit:
        return self.graph.used[cell]

    def leaves(self, cell: Cell, way: Way) -> Lit:
        """A line leaves the cell this way. Beyond the frame there are none."""
        return self.graph.edges.get(cell, {}).get(cell.step(way), FALSE)

    @staticmethod
    def sentence(puzzle: Puzzle) -> Text:
        return Text(
            "Verbinde die Mitten benachbarter Felder mit waagerechten und senkrechten Linien.",
            "Join the centres of neighbouring cells with horizontal and vertical lines.",
        )

    @staticmethod
    def possible_marks(puzzle: Puzzle) -> Sequence[Segment]:
        grid = puzzle.grid
        return [segment for line in grid.rows + grid.columns for segment in pairwise(line)]

    @staticmethod
    def tokens(marks: frozenset[Segment]) -> dict[Cell, str]:
        ways: dict[Cell, int] = defaultdict(int)
        for one, other in marks:
            ways[one] += _RIGHT if one.row == other.row else _DOWN
            ways[other] += _LEFT if one.row == other.row else _UP
        return {cell: _TOKENS[index] for cell, index in ways.items()}

    @classmethod
    def marks(cls, puzzle: Puzzle, tokens: Mapping[Cell, str]) -> frozenset[Segment]:
        ways = {token: index for index, token in enumerate(_TOKENS)}
        return frozenset(
            (one, other)
            for one, other in cls.possible_marks(puzzle)
            if ways.get(tokens.get(one, ""), 0) & (_RIGHT if one.row == other.row else _DOWN)
        )

    @staticmethod
    def draw(canvas: Canvas, puzzle: Puzzle, marks: frozenset[Segment]) -> None:
        canvas.join(sorted(marks))
