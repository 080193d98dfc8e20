"""Rules about black triangles."""

from collections.abc import Sequence
from operator import neg

from puzzles.board import Board
from puzzles.grid import WAYS, Cell
from puzzles.layers.triangles import TRIANGLES, Triangles
from puzzles.rules.lamps import NumberedWalls
from puzzles.rules.rule import Rule
from puzzles.sat import Lit, Plane
from puzzles.text import Text


class TrianglesAtWalls(NumberedWalls):
    name = "triangles-at-walls"
    says = Text(
        "Eine Zahl in einem schwarzen Feld zählt die Dreiecke in den Feldern, die waagerecht oder "
        "senkrecht angrenzen.",
        "A number in a black cell counts the triangles in the cells next to it, horizontally or "
        "vertically.",
    )

    def counted(self, board: Board, place: Cell) -> Sequence[Lit]:
        return board[Triangles].halved.around(place, WAYS)


class WhiteRectangles(Rule):
    """An area is a rectangle if all its corners are right angles, which can be seen locally."""

    name = "white-rectangles"
    says = Text(
        "Jede Fläche, die weiß bleibt, ist ein Rechteck, aufrecht oder um 45 Grad gedreht.",
        "Every area that stays white is a rectangle, upright or turned by 45 degrees.",
    )

    def encode(self, board: Board) -> None:
        formula, layer = board.formula, board[Triangles]
        white, filling = layer.white, layer.filling
        for down, right in TRIANGLES:
            formula.deadline.check()
            absent = list(map(neg, filling[down, right].flat))
            opposite = filling[-down, -right]
            # At each end, a diagonal turns by a right angle, or goes on past a white corner.
            for side, onwards in (
                ((0, -right), (down, -right)),
                ((-down, 0), (-down, right)),
            ):
                turn = filling[onwards].shifted(side)
                formula.extend(
                    zip(absent, turn, filling[down, right].shifted(onwards), strict=True)
                )
                formula.extend(
                    zip(absent, turn, white.shifted(side), opposite.shifted(side), strict=True)
                )
        # Around a point, three white corners need a fourth.
        corners = []
        for down, right in TRIANGLES:  # the corner that faces this way is white
            own = zip(white.flat, filling[-down, -right].flat, strict=True)
            corners.append(Plane([formula.any_of(lits) for lits in own], white.width))
        top_left, top_right, bottom_left, bottom_right = (plane.rows() for plane in corners)
        for row in range(white.height - 1):
            formula.deadline.check()
            for a, b, c, d in zip(
                bottom_right[row],
                bottom_left[row][1:],
                top_right[row + 1],
                top_left[row + 1][1:],
                strict=False,
            ):
                formula.extend(((a, -b, -c, -d), (-a, b, -c, -d), (-a, -b, c, -d), (-a, -b, -c, d)))
