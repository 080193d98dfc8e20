"""The keys `fleet` and `pieces`: the shapes that go into the grid."""

import re

from puzzles.errors import fault, quoted
from puzzles.formats.values import word
from puzzles.grid import Grid
from puzzles.shapes import PENTOMINOES, TETROMINOES, Shape, drawn, ship

STOCKS = {"pentominoes": tuple(PENTOMINOES.values()), "tetrominoes": tuple(TETROMINOES.values())}

_MOST_PIECES = 99
_LARGEST = 35


def read_pieces(key: str, given: object) -> tuple[Shape, ...]:
    if isinstance(given, str):
        words = given.replace(",", " ").split()
    elif isinstance(given, list) and all(type(item) in (str, int) for item in given):
        words = [word(item) for item in given]
    else:
        words = []
    pieces = tuple(piece for each in words for piece in _pieces(key, each))
    if not 1 <= len(pieces) <= _MOST_PIECES:
        raise fault(
            key,
            f'Gib 1 bis {_MOST_PIECES} Teile an, etwa {key} = "3 2 2" oder {key} = "pentominoes".',
            f'Give 1 to {_MOST_PIECES} pieces, such as {key} = "3 2 2" or {key} = "pentominoes".',
        )
    return pieces


def is_piece(shape: Shape) -> bool:
    return Grid(*(max(axis) + 2 for axis in zip(*shape, strict=True))).is_connected(shape)


def _pieces(key: str, words: str) -> tuple[Shape, ...]:
    if words.lower() in STOCKS:
        return STOCKS[words.lower()]
    if re.fullmatch("[1-9][0-9]?", words) and int(words) <= _LARGEST:
        return (ship(int(words)),)
    if re.fullmatch("[#./]{1,200}", words) and "#" in words and is_piece(drawn(words)):
        return (drawn(words),)
    raise fault(
        key,
        f"{quoted(words)} ist kein Teil. Schreibe eine Länge bis {_LARGEST}, eine zusammenhängende "
        'Form wie "##/#.", "tetrominoes" oder "pentominoes".',
        f"{quoted(words)} is not a piece. Write a length up to {_LARGEST}, a connected shape such "
        'as "##/#.", "tetrominoes" or "pentominoes".',
    )
