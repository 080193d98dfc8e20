from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import Credit, Key, normalise


@pytest.mark.parametrize(
    ("typed", "normalised"),
    [
        ("ab, cd", "ABCD"),
        ("1\N{EM DASH}2", "1--2"),
        ("1\N{SMALL EM DASH}2", "1--2"),
        ("\N{EN DASH}\N{MINUS SIGN}\N{NON-BREAKING HYPHEN}\N{FULLWIDTH HYPHEN-MINUS}", "----"),
        ("０００１，２", "00012"),
        ("A\N{ZERO WIDTH SPACE}\N{SOFT HYPHEN}\N{NO-BREAK SPACE}\t\nB\ufeff", "AB"),
        ("0O;1.I", "0O;1.I"),
    ],
)
def test_normalising_changes_only_what_phones_and_habits_add(typed, normalised):
    assert normalise(typed) == normalised


def test_an_empty_entry_is_wrong_even_where_there_is_no_key():
    assert Key().credit("") is Credit.NONE


@given(st.lists(st.text("AB", min_size=1, max_size=3), min_size=1, max_size=5), st.randoms())
def test_an_entry_is_right_exactly_if_it_is_the_parts_in_some_order(parts, random):
    letters = list("".join(parts))
    random.shuffle(letters)
    entry = "".join(letters)
    right = entry in {"".join(order) for order in permutations(parts)}
    assert Key(tuple(parts)).credit(entry) is (Credit.FULL if right else Credit.NONE)


def test_thirty_parts_are_matched_without_trying_every_order():
    parts = tuple(f"{number:02}X" for number in range(30))
    assert Key(parts).credit("".join(reversed(parts))) is Credit.FULL
    assert Key(parts).credit("".join(parts)[::-1]) is Credit.NONE


@pytest.mark.parametrize(
    ("entry", "credit"),
    [
        ("CDABGHEF", Credit.FULL),
        ("ABEFCDGH", Credit.FULL),
        ("CDAB", Credit.HALF),
        ("XXGHEF", Credit.HALF),
        ("XABCDX", Credit.NONE),
        ("ABEF", Credit.NONE),
        ("AB", Credit.NONE),
    ],
)
def test_one_grid_at_either_end_earns_half(entry, credit):
    assert Key(halves=(("AB", "CD"), ("EF", "GH"))).credit(entry) is credit
