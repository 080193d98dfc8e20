"""Hands a booklet to Typst. All text travels as JSON, so none of it can become markup."""

import json
from dataclasses import asdict
from fractions import Fraction
from functools import cache
from importlib.resources import files

import typst

from puzzles.booklet.contents import Booklet, Page
from puzzles.drawing.svg import picture
from puzzles.errors import fault, quoted
from puzzles.text import Text

_FONT_PACKAGES = ("fontpkg_ibm_plex_sans", "fontpkg_ibm_plex_serif", "fontpkg_ibm_plex_mono")
_LONGEST_HEADING = 160
_GLYPH_PROBE = b'#set text(font: "IBM Plex Sans")\n#sys.inputs.words'


def typeset(booklet: Booklet) -> bytes:
    """An A4 PDF with one puzzle a page. Raises `PuzzleError` if a symbol can't be printed."""
    for page in booklet.pages:
        _check_glyphs(page)
    data = {
        "contest": _heading(booklet.contest),
        "round": _heading(booklet.round),
        "footer": _one_line(booklet.footer),
        "pages": [_page(page) for page in booklet.pages],
        "printer-test": booklet.printer_test,
    }
    template = (files(__package__) / "booklet.typ").read_bytes()
    return typst.compile(template, font_paths=_fonts(), sys_inputs={"booklet": json.dumps(data)})


def _page(page: Page) -> dict[str, object]:
    puzzle = page.puzzle
    return {
        "id": _one_line(page.id),
        "title": _heading(page.title or puzzle.genre.name),
        "points": _points(page.points),
        "rules": [asdict(sentence) for sentence in puzzle.genre.sentences(puzzle)],
        "symbols": puzzle.values,
        "code": asdict(puzzle.reading.sentence()) if puzzle.reading else None,
        "arrows": [arrow.letter for arrow in puzzle.reading.arrows] if puzzle.reading else [],
        "picture": picture(puzzle)._asdict(),
    }


def _heading(text: Text) -> list[str]:
    """The German and the English words, or just one if they are the same."""
    return list(dict.fromkeys(filter(None, map(_one_line, (text.de, text.en))))) or [""]


def _one_line(words: str) -> str:
    line = "".join(filter(str.isprintable, " ".join(words.split())))
    return line if len(line) <= _LONGEST_HEADING else line[: _LONGEST_HEADING - 1] + "…"


def _points(points: Fraction) -> str:
    """Exact: as a decimal where a short one exists, and otherwise as a fraction."""
    if (points * 100).denominator > 1:
        return str(points)
    return f"{float(points):.2f}".rstrip("0").removesuffix(".")


def _check_glyphs(page: Page) -> None:
    """A symbol that the fonts lack would silently print as an empty box."""
    labels = [
        region.label
        for region in page.puzzle.regions
        if not page.puzzle.grid.is_connected(region.cells)
    ]
    for key, symbols in (("values", page.puzzle.values), ("regions", labels)):
        for symbol in symbols:
            if not symbol.isascii() and not _is_printable(symbol):
                raise fault(
                    f"{page.id}, {key}",
                    f"Die Schrift des Hefts hat kein {quoted(symbol)}. Wähle ein anderes Zeichen.",
                    f"The booklet's font has no {quoted(symbol)}. Choose another symbol.",
                )


def _is_printable(words: str) -> bool:
    try:  # PDF/A forbids missing glyphs, so Typst looks for them
        typst.compile(
            _GLYPH_PROBE, font_paths=_fonts(), sys_inputs={"words": words}, pdf_standards="a-2b"
        )
    except typst.TypstError:
        return False
    return True


@cache
def _fonts() -> typst.Fonts:
    folders = [str(files(package)) for package in _FONT_PACKAGES]
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)
