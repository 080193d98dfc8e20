"""The standings as they are stored between the worker, which writes them, and the pages."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from statistics import median_low
from typing import Any

import scoring
from competition.models import Entrant
from scoring import Credit

_EMPTY_FIELD = "-"
_LETTERS = {Credit.FULL: "F", Credit.HALF: "H", Credit.NONE: "N"}
_MARKS = {_EMPTY_FIELD: "empty"} | {letter: credit.value for credit, letter in _LETTERS.items()}


@dataclass(frozen=True, slots=True)
class Person:
    pk: int
    handle: str
    name: str
    country: str
    official: bool


@dataclass(frozen=True, slots=True)
class Total:
    person: Person
    overall_place: int
    place: int | None
    scaled: Mapping[str, Fraction]
    dropped: tuple[str, ...]
    author_bonus: Fraction
    total: Fraction


@dataclass(frozen=True, slots=True)
class Score:
    person: Person
    place: int
    points: Fraction
    time_bonus: Fraction
    seconds: int | None
    """From the start to the last change, which decides a play-off."""
    letters: str

    @property
    def total(self) -> Fraction:
        return self.points + self.time_bonus

    @property
    def marks(self) -> list[str]:
        """For each puzzle: full, half, none or empty."""
        return [_MARKS[letter] for letter in self.letters]


@dataclass(frozen=True)
class RoundTable:
    puzzles: list[str]
    scale: scoring.Scale | None
    """None for a play-off."""
    scores: list[Score]
    authors: list[str]
    seconds: Mapping[str, list[int]]
    """By puzzle: the soonest and the median time from a start to the right code."""

    @cached_property
    def solvers(self) -> dict[str, int]:
        solved = Counter(
            puzzle
            for score in self.scores
            for puzzle, letter in zip(self.puzzles, score.letters, strict=True)
            if letter == _LETTERS[Credit.FULL]
        )
        return {puzzle: solved[puzzle] for puzzle in self.puzzles}


@dataclass(frozen=True, eq=False)
class Tables:
    digest: str = "empty"
    totals: list[Total] = field(default_factory=list)
    rounds: Mapping[str, RoundTable] = field(default_factory=dict)
    playoff: list[list[str]] = field(default_factory=list)
    json_rows: list[dict[str, Any]] = field(default_factory=list)
    """The rows as `knobel score --json` prints them."""


def dump(contest: scoring.Contest, standings: scoring.Standings, people: Iterable[Entrant]) -> str:
    report = scoring.as_json(standings)
    shown = {user for results in standings.results.values() for user in results}
    return json.dumps(
        {
            "people": [
                [person.pk, person.handle, person.shown_name, person.country, person.official]
                for person in people
                if person.handle in shown
            ],
            "standings": report["standings"],
            "playoff": report["playoff"],
            "dropped": {row.user: sorted(row.dropped) for row in standings.rows if row.dropped},
            "rounds": {round.id: _dump_round(round, standings) for round in contest.rounds},
        },
        default=str,
        separators=(",", ":"),
    )


def _dump_round(round: scoring.Round, standings: scoring.Standings) -> dict[str, Any]:
    results = standings.results[round.id]

    def order(user: str) -> object:
        return scoring.playoff_order(results[user]) if round.playoff else -results[user].score

    scale = standings.scales.get(round.id)
    return {
        "puzzles": [puzzle.id for puzzle in round.puzzles if not puzzle.void],
        "authors": sorted(round.authors),
        "seconds": _seconds_to_solve(results.values()),
        "scale": scale and [scale.factor, scale.anchor, scale.place],
        "scores": [
            [user, place, *_dump_result(results[user])]
            for place, user in scoring.places(sorted(results), order)
        ],
    }


def _seconds_to_solve(results: Iterable[scoring.Result]) -> dict[str, list[int]]:
    seconds: defaultdict[str, list[int]] = defaultdict(list)
    for result in results:
        for mark in result.marks:
            if mark.changed and mark.by_key is mark.credit is Credit.FULL:
                seconds[mark.puzzle.id].append(int((mark.changed - result.started).total_seconds()))
    return {id: [min(each), median_low(each)] for id, each in sorted(seconds.items())}


def _dump_result(result: scoring.Result) -> list[object]:
    letters = "".join(
        _LETTERS[mark.credit] if mark.typed or mark.credit is not Credit.NONE else _EMPTY_FIELD
        for mark in result.marks
    )
    seconds = result.last_change and int((result.last_change - result.started).total_seconds())
    return [result.points, result.time_bonus, seconds, letters]


def load(content: str, digest: str) -> Tables:
    stored = json.loads(content)
    people = {row[1]: Person(*row) for row in stored["people"]}
    totals = [
        Total(
            people[row["user"]],
            row["overall_place"],
            row["place"],
            {id: Fraction(round["scaled"]) for id, round in row["rounds"].items()},
            tuple(stored["dropped"].get(row["user"], ())),
            Fraction(row["author_bonus"]),
            Fraction(row["total"]),
        )
        for row in stored["standings"]
    ]
    rounds = {id: _load_round(round, people) for id, round in stored["rounds"].items()}
    return Tables(digest, totals, rounds, stored["playoff"], stored["standings"])


def _load_round(stored: dict[str, Any], people: Mapping[str, Person]) -> RoundTable:
    scale = None
    if stored["scale"]:
        factor, anchor, anchor_place = stored["scale"]
        scale = scoring.Scale(Fraction(factor), anchor and Fraction(anchor), anchor_place)
    scores = [
        Score(people[user], place, Fraction(points), Fraction(bonus), seconds, letters)
        for user, place, points, bonus, seconds, letters in stored["scores"]
    ]
    return RoundTable(stored["puzzles"], scale, scores, stored["authors"], stored["seconds"])
