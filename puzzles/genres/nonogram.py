from puzzles.genres.genre import Genre
from puzzles.layers.shading import Shading
from puzzles.readings.lines import SHADED_OR_NOT
from puzzles.rules.runs import RunsInLines
from puzzles.text import Text

NONOGRAM = Genre(
    "nonogram",
    Text("Nonogramm", "Nonogram"),
    layers=(Shading,),
    rules=(RunsInLines(),),
    readings=(SHADED_OR_NOT,),
)
