"""What an editor needs: a file for pasted text, the lines to mark, and a word on the code."""

import pytest

from puzzles import (
    PuzzleError,
    file_for,
    load,
    markable_lines,
    marked_lines,
    parse,
    solve,
    why_guessable,
)
from tests.puzzles.helpers import toml, trust

ADDRESS = "https://puzz.link/p?mashu/5/5/k009900i0"
SUDOKU = "..4..2..1...6..2.461...38..3..75.48..4.....6..85.46..9..15....67.3..4.....62..9.."


def test_an_address_becomes_a_file_with_its_reading():
    puzzle = parse(file_for(f" {ADDRESS}\n", ["row 4", "column 2"]))
    assert solve(puzzle).code == trust("masyu").CODE


def test_an_address_too_long_for_a_line_still_becomes_a_file():
    url = "https://puzz.link/p?hitori/80/80/" + "1" * 6400
    assert parse(file_for(url)) == load(url)


@pytest.mark.parametrize(
    "text",
    [
        SUDOKU,
        SUDOKU.replace(".", "0"),
        "\n".join(" ".join(SUDOKU[at : at + 9]) for at in range(0, 81, 9)),
    ],
)
def test_81_characters_are_a_sudoku(text):
    assert solve(parse(file_for(text, ["row 1"]))).code == ("534872691",)
    assert load(text) == parse(file_for(text))


@pytest.mark.parametrize(
    "old", ['read = ["row 1"]', 'read = [\n  "row 1", # top\n]', 'read = "row 1"', ""]
)
def test_a_new_reading_replaces_the_files_own_and_keeps_its_comments(old):
    text = f'# by the club\ngenre = "masyu"\n{old}\nsize = "3x3"\n'
    edited = file_for(text, ["column 2", "row 3"])
    assert marked_lines(parse(edited)) == ("column 2", "row 3")
    assert edited.startswith("# by the club")
    assert file_for(text) == text


def test_a_reading_that_is_spelt_oddly_is_replaced_too():
    text = 'genre = "masyu"\nsize = "3x3"\nread = """\nrow 1"""\n'
    assert marked_lines(parse(file_for(text, ["row 2"]))) == ("row 2",)


@pytest.mark.parametrize(
    ("text", "read"), [("hello", []), (ADDRESS[:-2], []), (ADDRESS, ["row 6"]), (SUDOKU[1:], [])]
)
def test_what_is_no_puzzle_is_refused(text, read):
    with pytest.raises(PuzzleError):
        file_for(text, read)


def test_every_row_and_column_can_be_marked():
    puzzle = parse(toml(genre="masyu", size="2x3", read=["turns in each row"]))
    assert markable_lines(puzzle) == ("row 1", "row 2", "column 1", "column 2", "column 3")
    assert marked_lines(puzzle) == ()


@pytest.mark.parametrize(
    ("keys", "code", "warning"),
    [
        ({"genre": "masyu", "size": "9x9"}, "IIIIIIIIL", 'nearly all, "I"'),
        ({"genre": "tapa", "size": "5x5"}, "XOXXO", "so few possible codes"),
        ({"genre": "skyscrapers", "size": "4x4"}, "2143", "so few possible codes"),
        (
            {"genre": "sudoku", "grid": ["1234567.."] + ["." * 9] * 8},
            "123456789",
            "already printed",
        ),
        ({"genre": "masyu", "size": "9x9"}, "LIIL-LLIL", None),
        ({"genre": "sudoku", "grid": ["12......."] + ["." * 9] * 8}, "123456789", None),
    ],
)
def test_a_code_that_can_be_guessed_earns_a_warning(keys, code, warning):
    found = why_guessable(parse(toml(**keys, read=["row 1"])), (code,))
    assert warning in found.en if warning else found is None
