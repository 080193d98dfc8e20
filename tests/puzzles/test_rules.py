"""Corners of the rules that small random boards don't reach."""

import pytest

from puzzles import Solution, parse, solve
from puzzles.checker import solutions
from tests.puzzles.helpers import tokens, toml


def solved(**keys):
    return {"/".join(map("".join, x.tokens)) for x in solutions(parse(toml(**keys)))}


def test_a_fillomino_region_may_hold_no_number_and_be_larger_than_all():
    assert "1777/7777" in solved(genre="fillomino", grid=["1...", "...."])


def test_no_loop_at_all_is_no_solution():
    assert solved(genre="slitherlink", grid=["0 0", "0 0"]) == set()
    assert solved(genre="yajilin", grid=["# .", ". #"]) == set()


def test_a_grid_without_any_shading_counts_as_a_solution():
    assert "../.." in solved(genre="hitori", grid=["1 2", "2 1"])


def test_two_stars_fit_an_8x8_grid_in_two_ways():
    assert len(solved(genre="star-battle", stars=2, regions=[x * 8 for x in "abcdefgh"])) == 2


def test_parts_with_one_label_that_do_not_touch_are_different_regions():
    assert solved(genre="norinori", regions=["abbba", "abbba"]) == {"#.#.#/#.#.#"}


def test_a_tilted_rectangle_cannot_have_a_hole():
    def with_middle(token):
        rows = ["##..##", "#....#", f"..{token[:2]}..", f"..{token[2:]}..", "#....#", "##..##"]
        return solved(genre="shakashaka", grid=rows)

    diamond = "..◤◥../.◤..◥./◤....◥/◣....◢/.◣..◢./..◣◢.."
    assert diamond in with_middle("....")
    assert diamond not in with_middle("#...") | with_middle("##..") | with_middle("####")


def test_an_island_too_large_for_stepwise_reach_is_still_in_one_piece():
    puzzle = parse(toml(genre="nurikabe", grid=["26 . . . . ."] + [". . . . . ."] * 4))
    for solution in solve(puzzle).solutions:
        land = [cell for cell in puzzle.grid.cells if solution[cell] == "."]
        assert [len(area) for area in puzzle.grid.areas(land)] == [26]


def test_bridges_between_islands_that_touch_tell_solutions_apart():
    outcome = solve(parse(toml(genre="hashi", grid=["3 3", "3 3"])))
    assert outcome.verdict == "several"


@pytest.mark.parametrize(
    ("keys", "grid", "code"),
    [
        ({"genre": "slitherlink", "read": "outside areas"}, ".##./.#../###.", "24"),
        (
            {
                "genre": "star-battle",
                "read": "gaps in each row",
                "stars": 2,
                "regions": ["aaaa"] * 2,
            },
            "#..#/.#.#",
            "21",
        ),
        ({"genre": "shakashaka", "read": "row 1"}, "◤◥./◣◢.", "ZN-"),
        ({"genre": "shikaku", "read": "column 1"}, "aab/ccc", "23"),
        ({"genre": "pentopia", "read": "row 2"}, "#..../##.##/#..##/#..#.", "YY-PP"),
    ],
)
def test_a_reading_spells_its_code(keys, grid, code):
    rows = tokens(grid)
    puzzle = parse(toml(size=f"{len(rows)}x{len(rows[0])}", **keys))
    assert puzzle.reading.code(puzzle, Solution.from_tokens(puzzle, rows)) == (code,)
