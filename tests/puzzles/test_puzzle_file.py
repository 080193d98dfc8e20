import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles import GENRES, PuzzleError, draw, load, parse, solve
from tests.puzzles.helpers import toml, trust

UMLAUTS = (
    'genre = "sudoku"\nvalues = "Ä Ö Ü A"\ngrid = """\nÄ . . .\n. . Ö .\n. Ü . .\n. . . A\n"""\n'
)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def sudoku(**keys):
    return toml(**{"genre": "sudoku", "size": "4x4"} | keys)


def skyscrapers(**keys):
    return sudoku(genre="skyscrapers", **keys)


@pytest.mark.parametrize(
    "content",
    [
        UMLAUTS.encode(),
        UMLAUTS.encode("utf-8-sig"),
        UMLAUTS.encode("utf-16"),
        UMLAUTS.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + UMLAUTS.encode("utf-16-be"),
        UMLAUTS.replace("\n", "\r\n").encode("cp1252"),
        UMLAUTS.replace("\n", "\r"),
        UMLAUTS.replace(" ", "\u00a0"),
        UMLAUTS.replace(" .", "\t."),
        UMLAUTS.replace("Ä .", "A\u0308 ."),
        UMLAUTS.replace("Ä .", "ä _"),
        UMLAUTS.replace(" .", ".").replace(". ", "."),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_and_saved(content):
    assert parse(content) == parse(UMLAUTS)


@pytest.mark.parametrize(("white", "black"), ["ox", "OX", "wb", "WB", "○●", "o*"])
def test_circles_may_be_spelt_in_the_obvious_ways(white, black):
    puzzle = parse(toml(genre="masyu", grid=[f"{white} .", f". {black}"]))
    assert [clue.rule for clue in puzzle.clues] == ["white-circle", "black-circle"]


@pytest.mark.parametrize("top", ["4...", ["4", ".", "", "."], [4, ".", ".", "."]])
def test_outside_clues_may_be_a_list_or_unspaced(top):
    assert parse(skyscrapers(top=top)) == parse(skyscrapers(top="4 . . ."))


@pytest.mark.parametrize(
    ("values", "symbols"),
    [("0-3", "0123"), ("A–D", "ABCD"), ("2, 4, 6, 8", "2468"), ([1, 2, "X", "Y"], "12XY")],
)
def test_values_are_a_range_or_a_list(values, symbols):
    assert parse(sudoku(values=values)).values == tuple(symbols)


@pytest.mark.parametrize(
    ("size", "box"),
    [(4, (2, 2)), (6, (2, 3)), (8, (2, 4)), (9, (3, 3)), (12, (3, 4)), (16, (4, 4))],
)
def test_a_sudoku_without_regions_has_the_usual_boxes(size, box):
    puzzle = parse(sudoku(size=f"{size}x{size}"))
    assert puzzle.regions[0].cells[-1] == (box[0] - 1, box[1] - 1)
    assert sorted(c for region in puzzle.regions for c in region.cells) == list(puzzle.grid.cells)


def test_size_is_rows_by_columns():
    grid = parse(toml(genre="masyu", size="3×7")).grid
    assert (grid.height, grid.width) == (3, 7)


def test_marked_lines_may_be_named_in_german():
    assert parse(sudoku(read="Zeile 1, Spalte 4")) == parse(sudoku(read=["row 1", "column 4"]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "genre: The genre is missing"),
        ('gener = "sudoku"', 'Unknown key "gener". Did you mean "genre"?'),
        (sudoku(genre="suduko"), 'genre: The genre "suduko" is unknown. Did you mean "sudoku"?'),
        (sudoku(genre=7), "genre: This must be text"),
        (sudoku(region="a"), 'Did you mean "regions"?'),
        (sudoku(top="1 . . ."), 'Unknown key "top". For Sudoku the keys are genre, grid,'),
        ('genre = "sudoku"\nsize = 4x4', "line 2: This is not valid TOML"),
        ("genre = „sudoku“", "Use straight quotes"),
        ('genre = "sudoku"', "grid: The grid is missing"),
        (sudoku(grid=["1...", "..", "....", "...."]), "grid, row 2: Other rows have 4 cells"),
        (sudoku(grid=["....", "..5.", "....", "...."]), 'grid, row 2, column 3: "5" can\'t'),
        (sudoku(grid=["...."] * 3), "grid: This has 3×4 cells, but the puzzle has 4×4"),
        (sudoku(size="4x6"), "Make it square"),
        (sudoku(size="four"), "size: Write rows x columns"),
        (sudoku(size="5x5"), "regions: A 5×5 grid has no usual boxes"),
        (sudoku(regions=["aabb", "aabb", "ccdd", "cccd"]), '4 cells, but "c" has 5'),
        (sudoku(values="1-5"), "values: A row has 4 cells. Give 4 symbols, not 5"),
        (sudoku(values="a A b c"), 'values: "A" is there twice'),
        (sudoku(values=["a", ".", "b", "c"]), 'values: "." can\'t be a symbol'),
        (sudoku(values=["a", "\x1b", "b", "c"]), 'values: "\\x1b" can\'t be a symbol'),
        (sudoku(read=["row 5"]), 'read: "row 5" is not in the grid'),
        (sudoku(read=["row 0"]), 'read: "row 0" is not in the grid'),
        (sudoku(read=["row 1", "Row 1"]), "twice"),
        (sudoku(read=["turns in each row"]), "is not a reading of this genre"),
        (sudoku(genre="masyu", read=["turns in a row"]), 'Did you mean "turns in each row"?'),
        (sudoku(genre="masyu", read=["row 1", "turns in each row"]), "can't be mixed"),
        (toml(genre="masyu", grid=["0 .", ". ."]), 'Write "o" for ○, "x" for ● or "."'),
        (skyscrapers(values="A-D"), "values: Heights are"),
        (skyscrapers(values="1 01 2 3"), "values: Heights are"),
        (skyscrapers(left="1 2 3"), "left: This side needs 4 entries"),
        (skyscrapers(left=". 5 . ."), 'left, clue 2: "5" can\'t stand here'),
        (toml(genre="lits", size="4x4"), "regions: The regions are missing"),
        (toml(genre="star-battle", regions=["ab", "ab"]), "stars: The number of stars"),
        (toml(genre="star-battle", regions=["ab", "ab"], stars="two"), "stars: This must be"),
        (toml(genre="battleships", size="4x4"), "fleet: The fleet is missing"),
        (toml(genre="battleships", size="4x4", fleet="2 #.#"), 'fleet: "#.#" is not a piece'),
        (toml(genre="kropki", size="3x3", between=["...", "..."]), "between: This needs 5 rows"),
        (toml(genre="kropki", between=["o..", "...", "..."]), "between, row 1, column 1:"),
        (toml(genre="heyawake", regions=["aa", "bb"], grid=["11", ".."]), "has a number already"),
        (toml(genre="doppelblock", size="5x5", values="1-4"), "room for 3 numbers"),
        (toml(genre="nurikabe", grid=["0.", ".."]), "a number from 1 up"),
        ('genre = "kakuro"\ngrid = """\n# 3\\ #\n"""', "between two lines of '''"),
        (sudoku(size="36x36"), "size: The grid is 36×36. Sudoku can be from 2×2 to 25×25"),
        (toml(genre="masyu", size="999999x999999"), "to 100×100"),
        (toml(genre="masyu", grid=[".."] * 101), "to 100×100"),
        (b"#\n" * 200_000, "at most 256 KiB"),
        ("a." * 3000 + "a = 1", "line 1: A line has at most"),
        ("a = " + "[\n" * 5000, "Nested too deeply"),
        (f"{sudoku()}values = [0x{'f' * 3900}, 1]", "can't be a symbol"),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_a_fault_is_named_with_its_place_in_both_languages(content, message):
    with pytest.raises(PuzzleError) as caught:
        parse(content)
    assert message in str(caught.value)
    assert caught.value.text.en == str(caught.value) != caught.value.text.de


@pytest.mark.parametrize("name", ["missing.toml", ".", "nul\0.toml"])
def test_a_path_that_holds_no_file_is_a_puzzle_error(tmp_path, name):
    with pytest.raises(PuzzleError, match="file"):
        load(f"{tmp_path}/{name}")


def use(content):
    """Whatever can be read can also be solved and drawn."""
    try:
        puzzle = parse(content)
    except PuzzleError as error:
        assert str(error).isprintable()  # noqa: PT017
    else:
        draw(puzzle, *solve(puzzle, timeout=0.05).solutions[:1])


@SEEDED
@given(st.binary() | st.text(st.characters()))
def test_no_content_crashes_the_reader(content):
    use(content)


@SEEDED
@given(st.sampled_from(list(GENRES)), st.integers(0, 150), st.integers(0, 3), st.text(max_size=2))
def test_no_slip_of_the_finger_crashes_the_reader(genre, start, length, typed):
    sample = trust(genre).SAMPLE
    use(sample[:start] + typed + sample[start + length :])


_WORDS = st.text('0123ABox.- \n"²٣', max_size=9) | st.sampled_from(["2x2", "4x4", "1-4", "row 1"])
_ITEMS = _WORDS | st.sampled_from([0, 1, -1, True, 1.5, [], ["1"], {}])
_VALUES = _ITEMS | st.lists(_ITEMS, max_size=4)
_KEYS = st.sampled_from(
    [
        "genre",
        "grid",
        "size",
        "values",
        "regions",
        "top",
        "read",
        "url",
        "between",
        "stars",
        "fleet",
    ]
)


@SEEDED
@given(st.sampled_from(list(GENRES)), st.dictionaries(_KEYS, _VALUES, max_size=2))
def test_no_value_of_the_wrong_kind_crashes_the_reader(genre, keys):
    use(sudoku(**{"genre": genre} | keys))
