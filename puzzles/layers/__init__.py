"""What a person writes into the grid. A layer owns its variables, and spells and draws itself.

Layers may import `sat`, the canvas and the plain data types, but no rule and no genre.
"""
