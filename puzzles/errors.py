"""The one error of this package, and helpers for wording it."""

from collections.abc import Iterable

from puzzles.text import Text

_LONGEST_QUOTE = 40


class PuzzleError(Exception):
    """A puzzle can't be used. The message says where, why, and what to do."""

    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return self.text.en


def fault(where: Text | str, de: str, en: str) -> PuzzleError:
    """An error at a key, or at a place that has a name in each language."""
    place = Text(where, where) if isinstance(where, str) else where
    return PuzzleError(Text(f"{place.de}: {de}", f"{place.en}: {en}"))


def quoted(value: object) -> str:
    """A user's words, short and free of control characters."""
    words = str(value)
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in words[:_LONGEST_QUOTE])
    return f'"{shown}…"' if len(words) > _LONGEST_QUOTE else f'"{shown}"'


def did_you_mean(word: str, known: Iterable[str], otherwise: Text) -> Text:
    from difflib import get_close_matches  # only a faulty file pays for loading it

    for match in get_close_matches(word[:_LONGEST_QUOTE].lower(), list(known), n=1, cutoff=0.65):
        return Text(f'Meintest du "{match}"?', f'Did you mean "{match}"?')
    return otherwise
