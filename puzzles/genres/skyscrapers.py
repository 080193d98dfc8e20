from puzzles.genres.genre import Genre
from puzzles.layers.symbols import Symbols
from puzzles.readings.lines import MarkedLines
from puzzles.rules.sight import VisibleSkyscrapers
from puzzles.rules.symbols import Givens, OncePerRowAndColumn
from puzzles.text import Text

SKYSCRAPERS = Genre(
    "skyscrapers",
    Text("Hochhäuser", "Skyscrapers"),
    layers=(Symbols,),
    rules=(Givens(), OncePerRowAndColumn(), VisibleSkyscrapers()),
    readings=(MarkedLines(),),
    longest_side=16,
)
