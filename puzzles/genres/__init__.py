"""The genres, each a short declaration of layers, rules and readings, which is all they import.

The module `star_battle` declares `STAR_BATTLE`, whose id is `star-battle`. That it is here brings
the genre's file format, its drawing, its booklet page, its tests and its entry in the docs.
"""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path

from puzzles.genres.genre import Genre


class _Genres(Mapping[str, Genre]):
    """Loads a genre when it is first asked for, so that a command starts quickly."""

    def __init__(self) -> None:
        names = {path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"genre"}
        self._modules = {name.replace("_", "-"): name for name in sorted(names)}

    def __getitem__(self, id: str) -> Genre:
        name = self._modules[id]
        genre: Genre = getattr(import_module(f"{__name__}.{name}"), name.upper())
        return genre

    def __iter__(self) -> Iterator[str]:
        return iter(self._modules)

    def __len__(self) -> int:
        return len(self._modules)


GENRES: Mapping[str, Genre] = _Genres()

__all__ = ["GENRES", "Genre"]
