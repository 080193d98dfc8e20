"""The key `values`: the symbols that go into the cells."""

import re
import unicodedata

from puzzles.errors import fault, quoted
from puzzles.formats.draft import BLANKS

_RANGE = re.compile(r"([0-9]{1,3}|[A-Za-z]) *(?:[-–—−]|\.\.) *([0-9]{1,3}|[A-Za-z])")
_LONGEST = 3
_MOST = 100


def read_values(given: object) -> tuple[str, ...]:
    if isinstance(given, str):
        values = _range(given.strip()) or given.replace(",", " ").split()
    elif isinstance(given, list) and all(type(item) in (str, int) for item in given):
        values = [word(item) for item in given]
    else:
        values = []
    if not 2 <= len(values) <= _MOST:
        raise fault(
            "values",
            f'Gib 2 bis {_MOST} Zeichen an, als Bereich wie "1-9" oder als Liste wie ["A", "B"].',
            f'Give 2 to {_MOST} symbols, as a range such as "1-9" or a list such as ["A", "B"].',
        )
    seen: set[str] = set()
    for value in values:
        _check(value)
        # Codes are compared in this form, so a key could not tell two such symbols apart.
        if (typed := unicodedata.normalize("NFKC", value).upper()) in seen:
            raise fault(
                "values",
                f"{quoted(value)} kommt zweimal vor (groß oder klein zählt nicht). Ersetze eines.",
                f"{quoted(value)} is there twice (letter case doesn't count). Replace one.",
            )
        seen.add(typed)
    return tuple(values)


def word(item: str | int) -> str:
    """An item of a list as a token. TOML has integers that are too long for `str`."""
    if isinstance(item, int):
        return str(item) if item.bit_length() < 64 else hex(item)
    return item.strip()


def _range(words: str) -> list[str]:
    if not (found := _RANGE.fullmatch(words)):
        return []
    first, last = found.groups()
    if first.isdigit() and last.isdigit():
        return [str(number) for number in range(int(first), int(last) + 1)]
    if (first + last).isalpha() and first.isupper() == last.isupper():
        return [chr(point) for point in range(ord(first), ord(last) + 1)]
    return []


def _check(value: str) -> None:
    plain = value.isprintable() and not set(value) & set(" ,`\ufffd") and value not in BLANKS
    if not (plain and 1 <= len(value) <= _LONGEST):
        banned = " ".join(BLANKS)
        raise fault(
            "values",
            f"{quoted(value)} taugt nicht als Zeichen. Nimm 1 bis {_LONGEST} sichtbare "
            f"Schriftzeichen ohne Komma und `, und keines von {banned}",
            f"{quoted(value)} can't be a symbol. Use 1 to {_LONGEST} visible characters "
            f"without a comma or `, and none of {banned}",
        )
