"""puzz.link addresses: `https://puzz.link/p?genre/columns/rows/clues`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from urllib.parse import unquote

from puzzles.errors import PuzzleError, fault, quoted
from puzzles.formats.draft import Draft, grid_within_limits
from puzzles.genres import GENRES
from puzzles.grid import Grid, Place, Side
from puzzles.puzzle import Puzzle
from puzzles.text import listing

_KEY = "url"
_LONGEST = 20_000
_HOST = r"(?:www\.)?(?:puzz\.link|pzv\.jp|pzprxs\.vercel\.app)"
_START = re.compile(rf"\s*(?:https?://|{_HOST}/)", re.IGNORECASE)
_ADDRESS = re.compile(
    rf"(?:https?://)?{_HOST}/p(?:\.html)?/?\?(?:type=[a-z]+&)?([^&#]*)", re.IGNORECASE
)
_SIDE_LENGTH = re.compile(r"[0-9]{1,6}")
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"

_Tokens = Iterator[tuple[Place, str]]


class _Body:
    """The clues of an address, read from left to right."""

    def __init__(self, text: str) -> None:
        self.rest = text

    def numbers(self, places: Sequence[Place]) -> _Tokens:
        """A number is one hex digit, or `-` and two. `g` to `z` skip 1 to 20 places."""
        index = 0
        while index < len(places):
            if self._skip("."):
                token = "?"
            elif self._skip("-"):
                token = str(self._digit(16) * 16 + self._digit(16))
            elif (digit := self._digit(36)) < 16:
                token = str(digit)
            else:
                index += digit - 15
                continue
            yield places[index], token
            index += 1
        if index > len(places):
            raise _too_many_clues()

    def circles(self, places: Sequence[Place]) -> _Tokens:
        """A digit to the base 27 holds three places."""
        tokens = ""
        while len(tokens) < len(places):
            digit = self._digit(27)
            tokens += "".join(".○●"[digit // weight % 3] for weight in (9, 3, 1))
        if tokens[len(places) :].strip("."):
            raise _too_many_clues()
        return zip(places, tokens, strict=False)

    def _skip(self, prefix: str) -> bool:
        found = self.rest.startswith(prefix)
        self.rest = self.rest.removeprefix(prefix)
        return found

    def _digit(self, base: int) -> int:
        if not self.rest or self.rest.startswith("…"):
            raise _cut_off()
        character, self.rest = self.rest[0], self.rest[1:]
        if character not in _DIGITS[:base]:
            raise fault(
                _KEY,
                f"{quoted(character)} kann dort nicht stehen. Kopiere die Adresse noch einmal.",
                f"{quoted(character)} can't be part of these clues. Copy the address again.",
            )
        return _DIGITS.index(character)


def _masyu(body: _Body, grid: Grid) -> _Tokens:
    return body.circles(grid.cells)


def _sudoku(body: _Body, grid: Grid) -> _Tokens:
    # At other sizes puzz.link draws boxes that aren't the usual ones.
    if grid.width not in (4, 6, 9, 16, 25):
        raise fault(
            _KEY,
            "Als Adresse geht ein Sudoku der Größe 4, 6, 9, 16 oder 25. Schreibe es als grid.",
            "A Sudoku in an address has the size 4, 6, 9, 16 or 25. Write this one as a grid.",
        )
    return body.numbers(grid.cells)


def _skyscrapers(body: _Body, grid: Grid) -> _Tokens:
    sides = (Side.TOP, Side.BOTTOM, Side.LEFT, Side.RIGHT)
    yield from body.numbers([place for side in sides for place in grid.along(side)])
    if body.rest:
        yield from body.numbers(grid.cells)


@dataclass(frozen=True)
class _Dialect:
    genre: str
    names: tuple[str, ...]
    clues: Callable[[_Body, Grid], _Tokens]


_DIALECTS = (
    _Dialect("masyu", ("mashu", "masyu", "pearl"), _masyu),
    _Dialect("skyscrapers", ("skyscrapers", "skyscraper", "building"), _skyscrapers),
    _Dialect("sudoku", ("sudoku",), _sudoku),
)


def is_address(words: str) -> bool:
    return bool(_START.match(words))


def read_address(address: str) -> Draft:
    found = _ADDRESS.match(unquote(address.strip())) if len(address) <= _LONGEST else None
    if not found:
        raise fault(
            _KEY,
            "Das ist keine Rätseladresse. Sie beginnt mit https://puzz.link/p? und hat "
            f"höchstens {_LONGEST} Zeichen.",
            "This is not a puzzle's address. It begins with https://puzz.link/p? and has "
            f"at most {_LONGEST} characters.",
        )
    name, *parts = found[1].rstrip("/").split("/")
    dialect = _dialect(name)
    for part in parts[:2]:
        if not _SIDE_LENGTH.fullmatch(part):
            raise fault(
                _KEY,
                f"Statt der Größe steht dort {quoted(part)}, wohl für eine Variante. "
                "Knobel prüft nur nach den üblichen Regeln.",
                f"In place of the size it has {quoted(part)}, which marks a variant. "
                "Knobel checks only by the standard rules.",
            )
    if len(parts) < 3:
        raise _cut_off()
    genre = GENRES[dialect.genre]
    grid = grid_within_limits(genre, int(parts[1]), int(parts[0]), _KEY)
    body = _Body("/".join(parts[2:]))
    if body.rest.endswith("..."):
        raise _cut_off()
    tokens = dict(dialect.clues(body, grid))
    if body.rest:
        raise _too_many_clues()
    return Draft(genre, grid, tokens, key=_KEY)


def address(puzzle: Puzzle) -> str | None:
    """The puzzle's address, or `None` where puzz.link can't express it under the same rules."""
    grid, clues = puzzle.grid, {clue.place: clue.value for clue in puzzle.clues}
    [dialect] = (dialect for dialect in _DIALECTS if dialect.genre == puzzle.genre.id)
    if dialect.clues is _masyu:
        trits = "".join(str(".○●".index(clues.get(cell, "."))) for cell in grid.cells) + "00"
        body = "".join(_DIGITS[int(trits[i : i + 3], 3)] for i in range(0, len(grid.cells), 3))
    else:
        sides = [place for side in Side for place in grid.along(side)]
        places: list[Place] = [*(sides if dialect.clues is _skyscrapers else ()), *grid.cells]
        if not all(value.isascii() and value.isdigit() for value in clues.values()):
            return None
        numbers = (int(clues.get(place, -1)) for place in places)
        body = "".join("g" if n < 0 else f"{n:x}" if n < 16 else f"-{n:x}" for n in numbers)
    written = f"https://puzz.link/p?{dialect.names[0]}/{grid.width}/{grid.height}/{body}"
    try:
        back = read_address(written).puzzle()
    except PuzzleError:
        return None
    rooms = [{region.cells for region in each.regions} for each in (puzzle, back)]
    return written if back.values == puzzle.values and rooms[0] == rooms[1] else None


def _dialect(name: str) -> _Dialect:
    if not name:
        raise _cut_off()
    for dialect in _DIALECTS:
        if name.removesuffix("_edit").removesuffix("_play") in dialect.names:
            return dialect
    known = listing(dialect.genre for dialect in _DIALECTS)
    raise fault(
        _KEY,
        f"Die Rätselart {quoted(name)} ist unbekannt. Knobel liest Adressen für {known.de}.",
        f"The genre {quoted(name)} is unknown. Knobel reads addresses of {known.en}.",
    )


def _cut_off() -> PuzzleError:
    return fault(
        _KEY,
        "Die Adresse sieht abgeschnitten aus. Kopiere sie noch einmal ganz.",
        "The address looks cut off. Copy all of it again.",
    )


def _too_many_clues() -> PuzzleError:
    return fault(
        _KEY,
        "Die Adresse enthält mehr, als in ihr Gitter passt. Kopiere sie noch einmal.",
        "The address holds more than fits its grid. Copy it again.",
    )
