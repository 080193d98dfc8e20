"""Codes that count something all over the grid."""

from puzzles.layers.loop import TURNS
from puzzles.puzzle import Puzzle
from puzzles.readings.reading import Reading
from puzzles.solution import EMPTY, FILLED, Solution
from puzzles.text import Text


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


class GapsInEachRow(Reading):
    examples = ("gaps in each row",)

    def sentence(self) -> Text:
        return Text(
            "Zähle in jeder Zeile die leeren Felder zwischen dem ersten und dem letzten Stern. Gib "
            "diese Anzahlen von oben nach unten ein.",
            "In each row, count the empty cells between the first star and the last. Enter these "
            "counts from top to bottom.",
        )

    def code(self, puzzle: Puzzle, solution: Solution) -> tuple[str, ...]:
        return ("".join(str("".join(row).strip(EMPTY).count(EMPTY)) for row in solution.tokens),)


class OutsideAreas(Reading):
    examples = ("outside areas",)

    def sentence(self) -> Text:
        return Text(
            "Gib die Größen der Gebiete außerhalb des Rundwegs ein, im Uhrzeigersinn am Rand "
            "entlang und beginnend in der Ecke oben links.",
            "Enter the sizes of the areas outside the loop, clockwise along the edge, beginning "
            "in the top left corner.",
        )

    def code(self, puzzle: Puzzle, solution: Solution) -> tuple[str, ...]:
        grid = puzzle.grid
        areas = grid.areas(cell for cell in (*grid.rim, *grid.cells) if solution[cell] != FILLED)
        return ("".join(str(len(area)) for area in areas) or "0",)
