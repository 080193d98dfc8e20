"""What every registered genre must show before its verdicts count."""

from dataclasses import replace
from random import Random

import pytest

from puzzles import GENRES, Solution, Verdict, broken_rules, parse, solve
from puzzles.checker import solutions
from puzzles.puzzle import Clue
from tests.puzzles.helpers import tokens, trust

pytestmark = pytest.mark.parametrize("genre", GENRES)


def test_the_sample_is_unique_and_gives_its_code(genre):
    puzzle = parse(trust(genre).SAMPLE)
    outcome = solve(puzzle)
    assert (puzzle.genre.id, outcome.verdict) == (genre, Verdict.UNIQUE)
    assert [solution.tokens for solution in outcome.solutions] == [tokens(trust(genre).SOLUTION)]
    assert outcome.code == trust(genre).CODE
    assert broken_rules(puzzle, outcome.solutions[0]) == ()


def test_each_rule_is_named_for_a_grid_that_breaks_it_alone(genre):
    breaks = trust(genre).BREAKS
    assert {name for name, _, _ in breaks} == {rule.name for rule in GENRES[genre].rules}
    for name, text, grid in breaks:
        puzzle = parse(text)
        assert broken_rules(puzzle, Solution.from_tokens(puzzle, tokens(grid))) == (name,), grid


def test_the_solutions_are_exactly_those_that_brute_force_finds(genre):
    verdicts = set()
    for seed in range(80):
        text, expected = trust(genre).random_case(Random(seed))
        puzzle = parse(text)
        assert sorted(solution.tokens for solution in solutions(puzzle)) == sorted(expected), text
        verdict = solve(puzzle).verdict
        assert verdict == {0: "none", 1: "unique"}.get(len(expected), "several"), text
        verdicts.add(verdict)
    assert verdicts == {"none", "unique", "several"}


def test_a_rule_measures_the_very_clue_that_its_encoding_accepts(genre):
    puzzle = parse(trust(genre).SAMPLE)
    [solution] = solve(puzzle).solutions
    for rule in puzzle.genre.clue_rules:
        values = {*puzzle.values, *(clue.value for clue in rule.clues(puzzle))}
        for place in rule.places(puzzle.grid):
            measured = rule.measure(puzzle, solution, place)
            for value in values:
                alone = replace(puzzle, clues=(Clue(rule.name, place, value),))
                assert (broken_rules(alone, solution) == ()) == (value == measured)


def test_every_rule_has_a_sentence_in_each_language(genre):
    puzzle = parse(trust(genre).SAMPLE)
    for rule in puzzle.genre.rules:
        sentence = rule.sentence(puzzle)
        assert sentence.de != sentence.en
        assert all(words[0].isupper() and words[-1] == "." for words in (sentence.de, sentence.en))
