from puzzles.genres.genre import Genre
from puzzles.layers.loop import Loop
from puzzles.readings.lines import MarkedLines, empty, straight, turn
from puzzles.readings.tallies import TurnsInEachRow
from puzzles.rules.loops import SingleLoop, VisitsEveryCell
from puzzles.rules.walls import Walls
from puzzles.text import Text

SIMPLE_LOOP = Genre(
    "simple-loop",
    Text("Einfacher Rundweg", "Simple Loop"),
    layers=(Loop,),
    rules=(SingleLoop(), VisitsEveryCell(), Walls()),
    readings=(
        MarkedLines((straight("I"), turn("L"), empty("-", "ein schwarzes Feld", "a black cell"))),
        TurnsInEachRow(),
    ),
)
