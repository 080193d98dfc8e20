"""The contest folder: read it, check it, score it, write it.

Needs no database and no Django. It may import `scoring` and `puzzles`.
"""
