"""A puzzle whose tokens have been found but not yet understood."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from puzzles.errors import did_you_mean, fault, quoted
from puzzles.genres import Genre
from puzzles.grid import Cell, Grid, Outside, Place, Point
from puzzles.puzzle import Clue, Puzzle, Region
from puzzles.readings.reading import Reading
from puzzles.shapes import Shape
from puzzles.text import OR, Text, listing

BLANKS = (".", "·", "_", "-")
_BLANKS_BETWEEN = (".", "·", "+")  # there, a dash looks like a border
_SHORTEST_SIDE = 2


@dataclass(frozen=True)
class Draft:
    genre: Genre
    grid: Grid
    tokens: Mapping[Place, str]
    values: tuple[str, ...] = ()
    regions: tuple[Region, ...] = ()
    pieces: tuple[Shape, ...] = ()
    amount: int | None = None
    read: tuple[str, ...] = ()
    key: str | None = None  # to blame for a bad token, if not the grid or side that it is in

    def puzzle(self) -> Puzzle:
        puzzle = Puzzle(
            self.genre, self.grid, self.values, self.regions, pieces=self.pieces, amount=self.amount
        )
        for layer in self.genre.layers:
            puzzle = layer.prepare(puzzle)
        for rule in self.genre.rules:
            puzzle = rule.prepare(puzzle)
        return replace(puzzle, clues=tuple(self._clues(puzzle)), reading=self._reading())

    def _clues(self, puzzle: Puzzle) -> Iterator[Clue]:
        places = [(rule, set(rule.places(self.grid))) for rule in self.genre.clue_rules]
        homes: set[Place] = set()
        for place, token in self.tokens.items():
            if token in (_BLANKS_BETWEEN if isinstance(place, Point) else BLANKS):
                continue
            rules = [rule for rule, allowed in places if place in allowed]
            for rule in rules:
                if (value := rule.read(puzzle, token)) is not None:
                    if (home := rule.home(puzzle, place)) in homes:
                        raise fault(
                            _name(place, self.key),
                            "In diesem Gebiet steht schon eine Zahl. Streiche eine der beiden.",
                            "This region has a number already. Remove one of the two.",
                        )
                    homes.add(home)
                    yield Clue(rule.name, home, value)
                    break
            else:
                blank = Text('"." für keinen Hinweis', '"." for no clue')
                fitting = listing([*(rule.spelling(puzzle) for rule in rules), blank], OR)
                raise fault(
                    _name(place, self.key),
                    f"{quoted(token)} kann hier nicht stehen. Schreibe {fitting.de}.",
                    f"{quoted(token)} can't stand here. Write {fitting.en}.",
                )

    def _reading(self) -> Reading | None:
        if not self.read:
            return None
        readings = self.genre.readings
        for reading in readings:
            if all(map(reading.understands, self.read)):
                return reading.chosen(self.read, self.grid)
        examples = [example for reading in readings for example in reading.examples]
        for phrase in self.read:
            if not any(reading.understands(phrase) for reading in readings):
                offer = listing(map(quoted, examples), OR)
                advice = Text(f"Schreibe etwa {offer.de}.", f"Write something like {offer.en}.")
                if not any(map(str.isdigit, phrase)):  # a guess must not change a line's number
                    advice = did_you_mean(phrase, examples, advice)
                raise fault(
                    "read",
                    f"{quoted(phrase)} lässt sich hier nicht ablesen. {advice.de}",
                    f"{quoted(phrase)} is not a reading of this genre. {advice.en}",
                )
        raise fault(
            "read",
            "Verschiedene Arten von Lösungscode lassen sich nicht mischen. Wähle eine.",
            "Different kinds of reading can't be mixed. Choose one.",
        )


def grid_within_limits(genre: Genre, height: int, width: int, key: str) -> Grid:
    least, most = _SHORTEST_SIDE, genre.longest_side
    if not (least <= height <= most and least <= width <= most):
        raise fault(
            key,
            f"Das Gitter ist {height}×{width} groß. "
            f"{genre.name.de} geht von {least}×{least} bis {most}×{most}.",
            f"The grid is {height}×{width}. "
            f"{genre.name.en} can be from {least}×{least} to {most}×{most}.",
        )
    return Grid(height, width)


def _name(place: Place, key: str | None) -> Text:
    if isinstance(place, Outside):
        side = f"{key}, {place.side}" if key else place.side
        return Text(f"{side}, Hinweis {place.index + 1}", f"{side}, clue {place.index + 1}")
    key = key or ("grid" if isinstance(place, Cell) else "between")
    row, column = place.row + 1, place.column + 1
    return Text(f"{key}, Zeile {row}, Spalte {column}", f"{key}, row {row}, column {column}")
