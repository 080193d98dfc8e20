"""Named rules, each with its sentence in both languages and its encoding.

Rules may import `sat`, the layers, the board and the canvas, but no genre and no format. A genre
imports each rule from its module, so that solving one puzzle loads only the rules that it needs.
"""
