"""What a genre declares."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from puzzles.layers.layer import Layer
from puzzles.puzzle import Puzzle
from puzzles.readings.reading import Reading
from puzzles.rules.rule import ClueRule, Rule
from puzzles.text import Text


@dataclass(frozen=True)
class Genre:
    id: str
    name: Text
    layers: tuple[type[Layer[Any]], ...] = field(repr=False)
    rules: tuple[Rule, ...] = field(repr=False)
    readings: tuple[Reading, ...] = field(repr=False)
    longest_side: int = 100

    @property
    def keys(self) -> tuple[str, ...]:
        """The keys that a puzzle file of this genre may have, beside those of every genre."""
        needs = [layer.keys for layer in self.layers] + [rule.keys for rule in self.rules]
        return tuple(dict.fromkeys(key for keys in needs for key in keys))

    @cached_property
    def clue_rules(self) -> tuple[ClueRule[Any], ...]:
        return tuple(rule for rule in self.rules if isinstance(rule, ClueRule))

    def sentences(self, puzzle: Puzzle) -> tuple[Text, ...]:
        """The rules as a contestant reads them."""
        return (
            *(layer.sentence(puzzle) for layer in self.layers),
            *(rule.sentence(puzzle) for rule in self.rules if rule.matters_in(puzzle)),
        )
