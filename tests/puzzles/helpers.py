import json
from importlib import import_module


def trust(genre):
    """A genre's sample, its bad grids and its brute-force checker."""
    return import_module(f"tests.puzzles.trust.{genre.replace('-', '_')}")


def toml(**keys):
    return "".join(f"{key} = {json.dumps(v, ensure_ascii=False)}\n" for key, v in keys.items())


def tokens(picture):
    """A grid from rows with slashes between them. Longer tokens need spaces."""
    return tuple(tuple(row.split() if " " in row else row) for row in picture.split("/"))


def spaced(rows):
    return [" ".join(map(str, row)) for row in rows]
