from puzzles.genres.genre import Genre
from puzzles.layers import Loop
from puzzles.readings import MarkedLines, TurnsInEachRow, empty, straight, turn
from puzzles.rules import (
    BLACK_CIRCLE,
    GOES_STRAIGHT,
    GOES_STRAIGHT_NEXT_TO_IT,
    TURNS,
    TURNS_NEXT_TO_IT,
    WHITE_CIRCLE,
    At,
    SingleLoop,
)
from puzzles.text import Text

MASYU = Genre(
    "masyu",
    Text("Masyu", "Masyu"),
    layers=(Loop,),
    rules=(
        SingleLoop(),
        At(WHITE_CIRCLE, GOES_STRAIGHT & TURNS_NEXT_TO_IT),
        At(BLACK_CIRCLE, TURNS & GOES_STRAIGHT_NEXT_TO_IT),
    ),
    readings=(MarkedLines((straight("I"), turn("L"), empty("-"))), TurnsInEachRow()),
)
