from puzzles.genres.genre import Genre
from puzzles.layers.shading import Shading
from puzzles.readings.lines import SHADED_OR_NOT
from puzzles.rules.shading import UNSHADED, Connected, ReachTheFrame
from puzzles.rules.views import CellsInSight
from puzzles.text import Text

CAVE = Genre(
    "cave",
    Text("Höhle", "Cave"),
    layers=(Shading,),
    rules=(Connected(UNSHADED), ReachTheFrame(), CellsInSight()),
    readings=(SHADED_OR_NOT,),
)
