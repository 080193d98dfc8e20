"""The genres, each a short declaration of layers, rules and readings, which is all they import.

Listing one here brings its file format, its drawing, its booklet page and its tests.
"""

from collections.abc import Mapping

from puzzles.genres.genre import Genre
from puzzles.genres.masyu import MASYU
from puzzles.genres.skyscrapers import SKYSCRAPERS
from puzzles.genres.sudoku import SUDOKU

GENRES: Mapping[str, Genre] = {genre.id: genre for genre in (MASYU, SKYSCRAPERS, SUDOKU)}

__all__ = ["GENRES", "Genre"]
