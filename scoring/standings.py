"""Scaling, totals, places and the play-off."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from fractions import Fraction
from functools import partial
from itertools import groupby
from typing import Any, TypeVar

from scoring.facts import Contest, Rules
from scoring.grading import Result, grade

_T = TypeVar("_T")


@dataclass(frozen=True)
class Scale:
    """`anchor` is the score that became the anchor's points, and `place` where it stood."""

    factor: Fraction = Fraction(1)
    anchor: Fraction | None = None
    place: int | None = None


@dataclass(frozen=True, slots=True)
class Row:
    user: str
    official: bool
    scaled: Mapping[str, Fraction]
    dropped: frozenset[str]
    """The rounds that `best_rounds` leaves out of the total."""
    author_bonus: Fraction
    total: Fraction
    overall_place: int
    place: int | None


@dataclass(frozen=True)
class Standings:
    rows: tuple[Row, ...]
    playoff: tuple[tuple[str, ...], ...]
    """The groups that still share a place that a play-off decides."""
    results: Mapping[str, Mapping[str, Result]]
    """By round, then by user."""
    scales: Mapping[str, Scale]
    """By round; a play-off has none."""


@dataclass(frozen=True, slots=True)
class _Sum:
    scaled: dict[str, Fraction]
    dropped: frozenset[str]
    author_bonus: Fraction
    total: Fraction


def standings(contest: Contest) -> Standings:
    rules = contest.rules
    counted = {entrant.user for entrant in contest.entrants if not entrant.disqualified}
    official = {entrant.user for entrant in contest.entrants if entrant.official}
    results = {
        round.id: {
            attempt.user: grade(round, attempt, rules)
            for attempt in round.attempts
            if attempt.user in counted and attempt.user not in round.authors
        }
        for round in contest.rounds
    }
    regular = [round for round in contest.rounds if not round.playoff]
    scales = {
        round.id: _scale((r.score for u, r in results[round.id].items() if u in official), rules)
        for round in regular
    }

    scaled: dict[str, dict[str, Fraction]] = {}
    for id, scale in scales.items():
        for user, result in results[id].items():
            scaled.setdefault(user, {})[id] = result.score * scale.factor
    sums = {
        user: _sum(scores, sum(user in round.authors for round in regular), rules)
        for user, scores in scaled.items()
    }

    groups = _ties(sorted(sums), lambda user: -sums[user].total)
    among_official = [kept for group in groups if (kept := [u for u in group if u in official])]
    for round in contest.rounds:
        if round.playoff:
            among_official = _play_off(among_official, results[round.id], rules)
    official_place = {user: place for place, group in _placed(among_official) for user in group}
    rows = tuple(
        Row(
            user,
            user in official,
            sums[user].scaled,
            sums[user].dropped,
            sums[user].author_bonus,
            sums[user].total,
            place,
            official_place.get(user),
        )
        for place, group in _placed(groups)
        for user in group
    )
    tied = tuple(
        tuple(group)
        for place, group in _placed(among_official)
        if len(group) > 1 and place <= rules.playoff_places
    )
    return Standings(rows, tied, results, scales)


def places(items: Iterable[_T], key: Callable[[_T], Any]) -> list[tuple[int, _T]]:
    """The items from the lowest key up, each with its place. Equal keys share one: 1, 2, 2, 4."""
    return [(place, item) for place, group in _placed(_ties(items, key)) for item in group]


def total(scaled: dict[str, Fraction], rounds_written: int, rules: Rules) -> Fraction:
    """Someone's total, from their scaled scores by round."""
    return _sum(scaled, rounds_written, rules).total


def playoff_order(result: Result | None) -> tuple[Fraction, timedelta]:
    """More points first, then less time. Those without points are all level."""
    if result is None or not result.points:
        return Fraction(0), timedelta(0)
    if result.last_change is None:  # points from a ruling alone
        return -result.points, timedelta.max
    return -result.points, result.last_change - result.started


def _scale(official_scores: Iterable[Fraction], rules: Rules) -> Scale:
    best = sorted((score for score in official_scores if score > 0), reverse=True)
    best = best[: rules.anchor_place]
    return Scale(rules.anchor_points / best[-1], best[-1], len(best)) if best else Scale()


def _sum(scaled: dict[str, Fraction], rounds_written: int, rules: Rules) -> _Sum:
    dropped: frozenset[str] = frozenset()
    if rules.best_rounds is not None:
        dropped = frozenset(sorted(scaled, key=lambda id: -scaled[id])[rules.best_rounds :])
        rounds_written = 0
    earned = sum((score for id, score in scaled.items() if id not in dropped), Fraction(0))
    author_bonus = earned * rounds_written * rules.author_bonus_percent / 100
    return _Sum(scaled, dropped, author_bonus, earned + author_bonus)


def _play_off(
    groups: list[list[str]], results: Mapping[str, Result], rules: Rules
) -> list[list[str]]:
    split = partial(_ties, key=lambda user: playoff_order(results.get(user)))
    return [
        part
        for place, group in _placed(groups)
        for part in (split(group) if place <= rules.playoff_places else [group])
    ]


def _ties(items: Iterable[_T], key: Callable[[_T], Any]) -> list[list[_T]]:
    return [list(group) for _, group in groupby(sorted(items, key=key), key)]


def _placed(groups: Sequence[list[_T]]) -> Iterable[tuple[int, list[_T]]]:
    place = 1
    for group in groups:
        yield place, group
        place += len(group)
