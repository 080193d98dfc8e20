"""Pictures of puzzles, as SVG and as text for a terminal.

`canvas`, `glyphs` and `stock` import only geometry, so that layers and rules can draw with them.
`svg` and `terminal` take a whole puzzle, and know no genre by name.
"""
