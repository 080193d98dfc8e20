from puzzles.genres.genre import Genre
from puzzles.layers.shading import Shading
from puzzles.readings.lines import SHADED_OR_NOT
from puzzles.rules.counts import InEachRegion
from puzzles.rules.shading import Dominoes
from puzzles.text import Text

NORINORI = Genre(
    "norinori",
    Text("Norinori", "Norinori"),
    layers=(Shading,),
    rules=(Dominoes(), InEachRegion(2)),
    readings=(SHADED_OR_NOT,),
)
