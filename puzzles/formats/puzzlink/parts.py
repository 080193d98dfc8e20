"""The parts of an address. Each adds to a draft, and writes itself from a puzzle.

Writing need not notice what it can't express: the address is read back and compared.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from puzzles.errors import fault, quoted
from puzzles.formats.draft import Draft
from puzzles.formats.pieces import is_piece
from puzzles.formats.puzzlink import codes
from puzzles.formats.puzzlink.codes import DIGITS, KEY, Body, Codes, write_dense, write_sparse
from puzzles.grid import Cell, Grid, Place, Point, Segment, Side
from puzzles.puzzle import BORDER, WALL, Puzzle, Region
from puzzles.shapes import Shape, orientations, shape_of

_Places = Callable[[Grid], Sequence[Place]]


class Part(ABC):
    @abstractmethod
    def read(self, body: Body, draft: Draft) -> Draft: ...

    @abstractmethod
    def write(self, puzzle: Puzzle) -> str: ...


def _with(draft: Draft, tokens: Iterable[tuple[Place, str]]) -> Draft:
    return replace(draft, tokens={**draft.tokens, **dict(tokens)})


def _tokens(puzzle: Puzzle, places: Iterable[Place]) -> list[str | None]:
    return list(map({clue.place: clue.value for clue in puzzle.clues}.get, places))


class Sparse(Part):
    def __init__(self, places: _Places, table: Callable[[], Codes]) -> None:
        self._places, self._table = places, table

    def read(self, body: Body, draft: Draft) -> Draft:
        places = self._places(draft.grid)
        found = body.sparse(len(places), self._table())
        return _with(draft, ((places[index], token) for index, token in found.items()))

    def write(self, puzzle: Puzzle) -> str:
        return write_sparse(_tokens(puzzle, self._places(puzzle.grid)), self._table())


class Dense(Part):
    """Every place has one of one or two tokens, or none."""

    def __init__(self, places: _Places, tokens: str) -> None:
        self._places, self._choices = places, [None, *tokens]
        self._packing = (2, 5) if len(tokens) == 1 else (3, 3)

    def read(self, body: Body, draft: Draft) -> Draft:
        places = self._places(draft.grid)
        found = map(self._choices.__getitem__, body.dense(len(places), *self._packing))
        return _with(draft, ((place, x) for place, x in zip(places, found, strict=True) if x))

    def write(self, puzzle: Puzzle) -> str:
        tokens = _tokens(puzzle, self._places(puzzle.grid))
        return write_dense(list(map(self._choices.index, tokens)), *self._packing)


class IfAny(Part):
    """A last part, which is left out if it would hold nothing."""

    def __init__(self, part: Part) -> None:
        self._part = part

    def read(self, body: Body, draft: Draft) -> Draft:
        return draft if body.is_used_up else self._part.read(body, draft)

    def write(self, puzzle: Puzzle) -> str:
        written = self._part.write(puzzle)
        return "" if written == self._part.write(replace(puzzle, clues=())) else written


class Borders(Part):
    """Each of them is a clue."""

    def read(self, body: Body, draft: Draft) -> Draft:
        return _with(draft, ((Point.between(*x), BORDER) for x in self._read(body, draft.grid)))

    def write(self, puzzle: Puzzle) -> str:
        borders = set(puzzle.borders)
        halves = self._halves(puzzle.grid)
        return "".join(write_dense([int(x in borders) for x in half], 2, 5) for half in halves)

    def _read(self, body: Body, grid: Grid) -> list[Segment]:
        pairs = (zip(half, body.dense(len(half), 2, 5), strict=True) for half in self._halves(grid))
        return [segment for half in pairs for segment, is_border in half if is_border]

    @staticmethod
    def _halves(grid: Grid) -> tuple[Sequence[Segment], Sequence[Segment]]:
        across = grid.height * (grid.width - 1)
        return grid.segments[:across], grid.segments[across:]


class Rooms(Borders):
    """Borders that outline regions. One inside a region is kept where the rules heed it."""

    def read(self, body: Body, draft: Draft) -> Draft:
        borders = dict.fromkeys(self._read(body, draft.grid))
        rooms = draft.grid.areas(draft.grid.cells, draft.grid.segments - borders.keys())
        regions = tuple(Region(str(n), tuple(sorted(x))) for n, x in enumerate(rooms, start=1))
        at = {cell: region.label for region in regions for cell in region.cells}
        inner = (
            [x for x in borders if at[x[0]] == at[x[1]]] if "between" in draft.genre.keys else []
        )
        return _with(replace(draft, regions=regions), ((Point.between(*x), BORDER) for x in inner))


class RoomNumbers(Part):
    def read(self, body: Body, draft: Draft) -> Draft:
        found = body.sparse(len(draft.regions), any_numbers(draft.grid))
        return _with(draft, ((draft.regions[index].cells[0], x) for index, x in found.items()))

    def write(self, puzzle: Puzzle) -> str:
        homes = sorted(region.cells[0] for region in puzzle.regions)
        return write_sparse(_tokens(puzzle, homes), any_numbers(puzzle.grid))


class Numbers(Part):
    """In the cells."""

    def read(self, body: Body, draft: Draft) -> Draft:
        cells = draft.grid.cells
        found = body.sparse(len(cells), any_numbers(draft.grid))
        return _with(draft, ((cells[index], token) for index, token in found.items()))

    def write(self, puzzle: Puzzle) -> str:
        return write_sparse(_tokens(puzzle, puzzle.grid.cells), any_numbers(puzzle.grid))


def any_numbers(grid: Grid) -> Codes:
    return codes.numbers(largest=min(max(len(grid.cells), 255), 8191))


class UsualBoxes(Part):
    """It takes no room. At other sizes, puzz.link draws boxes that aren't the usual ones."""

    def read(self, body: Body, draft: Draft) -> Draft:
        if draft.grid.width not in (4, 6, 9, 16, 25):
            raise fault(
                KEY,
                "Als Adresse geht ein Sudoku der Größe 4, 6, 9, 16 oder 25. Schreibe es als grid.",
                "A Sudoku in an address has the size 4, 6, 9, 16 or 25. Write this one as a grid.",
            )
        return draft

    def write(self, puzzle: Puzzle) -> str:
        return ""


class Amount(Part):
    def read(self, body: Body, draft: Draft) -> Draft:
        amount = int(body.take("[1-9][0-9]?"))
        body.take("/")
        return replace(draft, amount=amount)

    def write(self, puzzle: Puzzle) -> str:
        return f"{puzzle.amount}/"


class Alphabet(Amount):
    def read(self, body: Body, draft: Draft) -> Draft:
        return replace(draft, values=tuple(ascii_uppercase[: super().read(body, draft).amount]))

    def write(self, puzzle: Puzzle) -> str:
        return f"{len(puzzle.values)}/"


class Runs(Part):
    """Each column, then each row, has a slot for every block that fits, the last block first."""

    def read(self, body: Body, draft: Draft) -> Draft:
        slots = [place for place, count in self._slots(draft.grid) for _ in range(count)]
        lengths: dict[Place, list[str]] = {place: [] for place in slots}
        for index, length in body.sparse(len(slots), codes.numbers()).items():
            lengths[slots[index]].insert(0, length)
        return _with(draft, ((place, " ".join(own) or "0") for place, own in lengths.items()))

    def write(self, puzzle: Puzzle) -> str:
        clues = {clue.place: clue.value for clue in puzzle.clues}
        tokens: list[str | None] = []
        for place, count in self._slots(puzzle.grid):
            lengths = [length for length in reversed(clues[place].split()) if length != "0"]
            tokens += [*lengths, *[None] * count][:count]
        return write_sparse(tokens, codes.numbers())

    @staticmethod
    def _slots(grid: Grid) -> list[tuple[Place, int]]:
        return [(x, (len(grid.seen_from(x)) + 1) // 2) for x in grid.along(Side.TOP, Side.LEFT)]


class Sums(Part):
    """The inner cells come first, and then the top row and the left column, where a run begins."""

    def read(self, body: Body, draft: Draft) -> Draft:
        grid, inner = draft.grid, self._inner(draft.grid)
        sums = {cell: ["", ""] for cell in grid.rows[0] + grid.columns[0]}
        for index, token in body.sparse(len(inner), codes.pairs_of_sums()).items():
            sums[inner[index]] = token.split("\\")
        heads = self._heads(grid, sums)
        for index, total in body.sparse(len(heads), codes.sum_of()).items():
            cell, way = heads[index]
            sums[cell][way] = total
        white = set(inner).difference(sums)
        for cell, totals in sums.items():  # puzz.link hides a sum that has no run
            for way, step in enumerate(((1, 0), (0, 1))):
                totals[way] *= cell.step(step) in white
        return _with(draft, ((cell, "\\".join(sums[cell])) for cell in sorted(sums)))

    def write(self, puzzle: Puzzle) -> str:
        sums = {clue.place: clue.value.replace(WALL, "\\") for clue in puzzle.clues}
        inner = write_sparse(list(map(sums.get, self._inner(puzzle.grid))), codes.pairs_of_sums())
        totals = [sums[cell].split("\\")[way] for cell, way in self._heads(puzzle.grid, sums)]
        return inner + write_sparse(totals, codes.sum_of())

    @staticmethod
    def _inner(grid: Grid) -> list[Cell]:
        return [cell for row in grid.rows[1:] for cell in row[1:]]

    @staticmethod
    def _heads(
        grid: Grid, blocks: Mapping[Cell, object] | Mapping[Place, object]
    ) -> list[tuple[Cell, int]]:
        lines = (grid.columns[1:], grid.rows[1:])
        return [(line[0], way) for way in (0, 1) for line in lines[way] if line[1] not in blocks]


class Stock(Part):
    """A preset's letter, or a count and each piece as its width, its height and its cells."""

    def __init__(self, presets: Mapping[str, Sequence[Shape]]) -> None:
        self._presets = presets

    def read(self, body: Body, draft: Draft) -> Draft:
        body.take("/")
        if (start := body.take("/|[1-9][0-9]?")) == "/":
            pieces = self._presets[body.take(f"[{''.join(self._presets)}]")]
        else:
            pieces = [self._piece(body) for _ in range(int(start))]
        return replace(draft, pieces=tuple(pieces))

    def write(self, puzzle: Puzzle) -> str:
        for letter, pieces in self._presets.items():
            if Counter(map(orientations, pieces)) == Counter(map(orientations, puzzle.pieces)):
                return f"//{letter}"
        return f"/{len(puzzle.pieces)}" + "".join(f"/{self._spelt(x)}" for x in puzzle.pieces)

    @staticmethod
    def _piece(body: Body) -> Shape:
        spelt = "".join(map(body.take, ("/", "[1-9a-z]", "[1-9a-z]", "[0-9a-v]+")))[1:]
        width, height, *digits = map(DIGITS.index, spelt)
        bits = "".join(f"{digit:05b}" for digit in digits)
        cells = [divmod(index, width) for index, bit in enumerate(bits) if bit == "1"]
        # Its cells reach every side of its box, unless the last characters are missing.
        if not cells or cells[-1][0] < height - 1 or max(x for _, x in cells) < width - 1:
            raise codes.cut_off()
        if not is_piece(piece := shape_of(cells)):
            raise fault(
                KEY,
                f"Das Teil {quoted(spelt)} hängt nicht zusammen.",
                f"The piece {quoted(spelt)} is not in one part.",
            )
        return piece

    @staticmethod
    def _spelt(piece: Shape) -> str:
        box = Grid(*(max(axis) + 1 for axis in zip(*piece, strict=True)))
        cells = write_dense([int(cell in piece) for cell in box.cells], 2, 5)
        return DIGITS[box.width] + DIGITS[box.height] + cells.rstrip("0")
