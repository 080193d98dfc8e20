from puzzles.genres.genre import Genre
from puzzles.layers import Symbols
from puzzles.readings import MarkedLines
from puzzles.rules import Givens, OncePerRowAndColumn, VisibleSkyscrapers
from puzzles.text import Text

SKYSCRAPERS = Genre(
    "skyscrapers",
    Text("Hochhäuser", "Skyscrapers"),
    layers=(Symbols,),
    rules=(Givens(), OncePerRowAndColumn(), VisibleSkyscrapers()),
    readings=(MarkedLines(),),
    longest_side=16,
)
