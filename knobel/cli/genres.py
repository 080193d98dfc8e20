"""`knobel genres`: the kinds of puzzle that the checker knows."""

import argparse
import json
from dataclasses import asdict

from knobel.cli import FINE
from puzzles import GENRES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a JSON list")


def run(arguments: argparse.Namespace) -> int:
    if arguments.json:
        entries = [
            {
                "id": genre.id,
                "name": asdict(genre.name),
                "rules": [rule.name for rule in genre.rules],
                "keys": genre.keys,
                "read": [example for reading in genre.readings for example in reading.examples],
                "longest_side": genre.longest_side,
            }
            for genre in GENRES.values()
        ]
        print(json.dumps(entries))
        return FINE
    width = max(map(len, GENRES))
    for genre in GENRES.values():
        names = " / ".join(dict.fromkeys((genre.name.en, genre.name.de)))
        print(f"{genre.id:<{width}}  {names}, up to {genre.longest_side}×{genre.longest_side}")
    return FINE
