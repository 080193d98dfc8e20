"""Pictures of puzzles, as SVG and as text for a terminal.

`canvas` imports only the geometry, so that layers and rules can draw on it. The other modules
take a whole puzzle, and know no genre by name.
"""
