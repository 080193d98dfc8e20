from puzzles.genres.genre import Genre
from puzzles.layers.shading import Shading
from puzzles.readings.lines import PiecesInLines, empty
from puzzles.rules.pieces import SomePieces
from puzzles.rules.views import ArrowsToTheNearest
from puzzles.text import Text

PENTOPIA = Genre(
    "pentopia",
    Text("Pentopia", "Pentopia"),
    layers=(Shading,),
    rules=(SomePieces(), ArrowsToTheNearest()),
    readings=(PiecesInLines((empty("-"),)),),
)
