from puzzles.genres.genre import Genre
from puzzles.layers.shading import Shading
from puzzles.readings.lines import SHADED_OR_NOT
from puzzles.rules.shading import UNSHADED, Connected, NoNeighbours
from puzzles.rules.views import CellsInSight
from puzzles.text import Text

KURODOKO = Genre(
    "kurodoko",
    Text("Kurodoko", "Kurodoko"),
    layers=(Shading,),
    rules=(NoNeighbours(), Connected(UNSHADED), CellsInSight(circled=True)),
    readings=(SHADED_OR_NOT,),
)
