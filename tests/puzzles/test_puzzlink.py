from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from puzzles import PuzzleError, load, parse, solve
from tests.puzzles.helpers import toml, trust

SITE = "https://puzz.link/p?"
SAMPLES = {
    "masyu": "mashu/5/5/k009900i0",
    "skyscrapers": "skyscrapers/4/4/h4233h2h3g4g2",
    "sudoku": "sudoku/4/4/3h4g1j4g1h3",
}


def clues(address):
    return {clue.place: clue.value for clue in load(SITE + address).clues}


@pytest.mark.parametrize("genre", SAMPLES)
def test_an_address_gives_the_same_puzzle_as_its_file(genre):
    from_file, from_address = parse(trust(genre).SAMPLE), load(SITE + SAMPLES[genre])
    assert (from_address.genre, from_address.grid) == (from_file.genre, from_file.grid)
    assert set(from_address.clues) == set(from_file.clues)


@pytest.mark.parametrize(
    "address",
    [
        "http://pzv.jp/p.html?mashu/5/5/k009900i0",
        "https://pzprxs.vercel.app/p?masyu/5/5/k009900i0/",
        " puzz.link/p?pearl/5/5/k009900i0&fbclid=a/b ",
        "https://puzz.link/p?mashu_edit/5/5/k009900i0#top",
        "https://puzz.link/p?type=editor&mashu%2F5%2F5%2Fk009900i0",
    ],
)
def test_an_address_is_read_as_it_is_passed_around(address):
    assert load(address) == load(SITE + SAMPLES["masyu"])


def test_an_address_gives_columns_before_rows():
    assert clues("mashu/3/2/2c") == {(0, 2): "●", (1, 0): "○", (1, 1): "○"}


def test_numbers_above_fifteen_are_read():
    assert clues("sudoku/16/16/f-10" + "z" * 12 + "t") == {(0, 0): "15", (0, 1): "16"}


def test_given_heights_follow_the_outside_clues():
    assert clues("skyscrapers/3/3/rj2j") == {(1, 1): "2"}


def test_a_file_adds_a_reading_to_an_address():
    text = toml(url=SITE + SAMPLES["masyu"], genre="masyu", read=["row 4", "column 2"])
    assert solve(parse(text)).code == trust("masyu").CODE


@pytest.mark.parametrize(
    ("keys", "message"), [({"genre": "sudoku"}, 'holds "masyu"'), ({"grid": "x"}, '"grid"')]
)
def test_a_file_cannot_contradict_its_address(keys, message):
    with pytest.raises(PuzzleError, match=message):
        parse(toml(url=SITE + SAMPLES["masyu"], **keys))


@pytest.mark.parametrize(
    ("address", "message"),
    [
        (SITE + "nurikabe/2/2/1i", 'genre "nurikabe" is unknown'),
        (SITE + "mashu/f/5/5/k009900i0", '"f", which marks a variant'),
        (SITE + "mashu/v:/5/5/k009900i0", '"v:", which marks a variant'),
        (SITE + "mashu/5/5/k009900i00", "more than fits"),
        (SITE + "mashu/5/5/k009900i1", "more than fits"),
        (SITE + "sudoku/4/4/z", "more than fits"),
        (SITE + "sudoku/4/4/v/extra", "more than fits"),
        (SITE + "mashu/5/5/k009900iz", '"z" can\'t be part'),
        (SITE + "mashu/5/5/k009…", "cut off"),
        (SITE + "sudoku/4/4/3h4...", "cut off"),
        (SITE + "sudoku/4/4/.u", 'row 1, column 1: "?"'),
        (SITE + "sudoku/8/8/zzzj", "has the size 4, 6, 9"),
        (SITE + "mashu/500/500/0", "to 100×100"),
        ("https://puzz.link.example/p?mashu/5/5/k009900i0", "not a puzzle's address"),
    ],
)
def test_an_address_that_may_mean_something_else_is_refused(address, message):
    with pytest.raises(PuzzleError) as caught:
        load(address)
    assert message in str(caught.value)


@pytest.mark.parametrize("genre", SAMPLES)
def test_an_address_that_ends_early_says_so(genre):
    whole = SAMPLES[genre]
    for end in range(whole.index("/"), len(whole)):
        with pytest.raises(PuzzleError, match="cut off"):
            load(SITE + whole[:end])


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    st.sampled_from(["", "mashu/", "mashu/2/3/", "sudoku/4/4/", "skyscrapers/2/2/"]),
    st.text("0124afghnvz-+./%&", max_size=9) | st.text(),
)
def test_no_address_crashes_the_reader(start, rest):
    with suppress(PuzzleError):
        load(SITE + start + rest)
