from xml.etree import ElementTree

import pytest

from puzzles import GENRES, draw, parse, solve
from puzzles.drawing.terminal import sketch
from tests.puzzles.helpers import toml, trust

CELL = 40


def shapes(svg, tag):
    return ElementTree.fromstring(svg).findall(f"{{*}}{tag}")


def writing(svg):
    """The words of a picture, by the row and column that they stand in."""
    return {
        (float(text.get("y")) // CELL, float(text.get("x")) // CELL): text.text
        for text in shapes(svg, "text")
    }


@pytest.mark.parametrize("genre", GENRES)
def test_a_picture_needs_no_style_script_or_other_file(genre):
    puzzle = parse(trust(genre).SAMPLE)
    root = ElementTree.fromstring(draw(puzzle, solve(puzzle).solutions[0]))
    assert root.get("viewBox")
    for element in root.iter():
        assert element.tag.split("}")[1] in {"svg", "rect", "path", "circle", "polygon", "text"}
        assert not {"style", "href", "class", "id"} & set(element.attrib)


def test_clues_and_arrows_stand_in_their_places_and_inside_the_picture():
    sides = {"top": "1..", "left": ".2.", "right": "..3", "bottom": ".2."}
    svg = draw(parse(toml(genre="skyscrapers", size="3x3", read=["column 3", "row 2"], **sides)))
    outside = {(-1, 0): "1", (1, -1): "2", (2, 3): "3", (3, 1): "2"}
    assert writing(svg) == outside | {(-2, 2): "A", (1, -2): "B"}
    x, y, width, height = map(float, ElementTree.fromstring(svg).get("viewBox").split())
    for text in shapes(svg, "text"):
        assert x < float(text.get("x")) < x + width
        assert y < float(text.get("y")) < y + height


def test_only_a_solved_picture_shows_the_solution_and_each_cell_once():
    puzzle = parse(trust("sudoku").SAMPLE)
    [solution] = solve(puzzle).solutions
    assert len(shapes(draw(puzzle), "text")) == len(puzzle.clues) + 2
    solved = draw(puzzle, solution)
    assert len(shapes(solved, "text")) == 16 + 2
    assert all(writing(solved)[cell] == solution[cell] for cell in puzzle.grid.cells)


def test_circles_have_their_colours_and_the_loop_joins_the_centres():
    puzzle = parse(toml(genre="masyu", grid=["xo.", "...", "..."]))
    svg = draw(puzzle, solve(puzzle).solutions[0])
    circles = [(circle.get("cx"), circle.get("fill")) for circle in shapes(svg, "circle")]
    assert sorted(circles) == [("20", "#000"), ("60", "#fff")]
    assert "M20 20L60 20" in shapes(svg, "path")[-1].get("d")


def test_thick_lines_follow_the_regions():
    svg = draw(parse(toml(genre="sudoku", size="2x2", regions=["a a", "b b"])))
    thick = shapes(svg, "path")[1].get("d")
    assert "M0 40L40 40" in thick
    assert "M40 0L40 40" not in thick


def test_a_region_in_pieces_is_labelled_and_the_rules_say_so():
    puzzle = parse(toml(genre="sudoku", size="2x2", regions=["a b", "b a"]))
    assert writing(draw(puzzle)) == {(0, 0): "a", (0, 1): "b", (1, 0): "b", (1, 1): "a"}
    assert "same label" in puzzle.genre.sentences(puzzle)[-1].en


def test_symbols_that_look_like_markup_stay_text():
    symbols = ["<a>", "&", '"', "]]>"]
    grid = [" ".join(symbols)] + [". . . ."] * 3
    svg = draw(parse(toml(genre="sudoku", values=symbols, grid=grid)))
    assert [text.text for text in shapes(svg, "text")] == symbols


def test_the_terminal_shows_outside_clues_around_the_solution():
    puzzle = parse(toml(genre="skyscrapers", size="2x2", top="2 .", right=". 2"))
    assert sketch(puzzle, solve(puzzle).solutions[0]) == [
        "    2",
        "  ╔══════╗",
        "  ║ 1  2 ║",
        "  ║ 2  1 ║ 2",
        "  ╚══════╝",
    ]
