"""From a solution to its code, and the sentence that tells a contestant how.

Readings may import the layers and the plain data types, but no rule and no genre.
"""
