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
    thick = shapes(svg, "path")[2].get("d")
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
        "  2",
        "╔══════╗",
        "║ 1  2 ║",
        "║ 2  1 ║ 2",
        "╚══════╝",
    ]


def cells_of(svg, attribute):
    """The rectangles with this attribute: its value, by their row and column."""
    marked = (x for x in shapes(svg, "rect") if attribute in x.attrib)
    return {(float(x.get("y")) / CELL, float(x.get("x")) / CELL): x.get(attribute) for x in marked}


def test_two_solutions_are_marked_where_they_differ():
    puzzle = parse(toml(genre="masyu", grid=[". o . .", ". . . ."]))
    one, other = solve(puzzle).solutions
    assert set(cells_of(draw(puzzle, one, other=other), "data-differs")) == {
        (0, 2),
        (0, 3),
        (1, 2),
        (1, 3),
    }
    assert not cells_of(draw(puzzle, one), "data-differs")


def test_regions_differ_where_their_shapes_do_and_not_their_labels():
    puzzle = parse(toml(genre="shikaku", grid=["2 . 1", ". 2 1"]))
    one, other = solve(puzzle).solutions
    assert one.differences(other, puzzle) == {(0, 0), (0, 1), (1, 0), (1, 1)}


def test_handles_lie_outside_the_clues_where_the_arrows_are():
    puzzle = parse(toml(genre="skyscrapers", size="2x2", top="2 .", read=["column 2"]))
    svg = draw(puzzle, handles=True)
    handles = {(0, -1): "row 1", (1, -1): "row 2", (-2, 0): "column 1", (-2, 1): "column 2"}
    assert cells_of(svg, "data-line") == handles
    assert writing(svg)[-2, 1] == "A"
    assert not cells_of(draw(puzzle), "data-line")


@pytest.mark.parametrize("genre", GENRES)
def test_a_solved_picture_adds_to_the_empty_one(genre):
    puzzle = parse(trust(genre).SAMPLE)
    [solution] = solve(puzzle).solutions
    empty, solved = (set(draw(puzzle, x).split("<")) for x in (None, solution))
    assert empty < solved
    assert len(sketch(puzzle, solution)) >= puzzle.grid.height + 2
