"""A round's booklet as a PDF. This package may import the rest of `puzzles`, and Typst."""

from puzzles.booklet.contents import Booklet, Page
from puzzles.booklet.typesetting import typeset

__all__ = ["Booklet", "Page", "typeset"]
