import json
from importlib import import_module


def trust(genre):
    """A genre's sample, its bad grids and its brute-force checker."""
    return import_module(f"tests.puzzles.trust.{genre}")


def toml(**keys):
    return "".join(f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in keys.items())


def tokens(picture):
    """A grid from rows of single characters, with slashes between the rows."""
    return tuple(tuple(row) for row in picture.split("/"))


def spaced(rows):
    return [" ".join(map(str, row)) for row in rows]
