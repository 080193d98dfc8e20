from puzzles.genres.genre import Genre
from puzzles.layers.symbols import LettersWithGaps
from puzzles.readings.lines import MarkedLines, empty
from puzzles.rules.sight import FirstSymbols
from puzzles.rules.symbols import Givens, OncePerRowAndColumn
from puzzles.text import Text

EASY_AS_ABC = Genre(
    "easy-as-abc",
    Text("Buchstabensalat", "Easy as ABC"),
    layers=(LettersWithGaps,),
    rules=(Givens(), OncePerRowAndColumn(), FirstSymbols()),
    readings=(MarkedLines((empty("-", "ein leeres Feld", "an empty cell"),)),),
    longest_side=25,
)
