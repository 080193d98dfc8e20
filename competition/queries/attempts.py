"""A contestant's own attempt, and what the public may know of everyone's."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from competition.models import Answer, Attempt, Extension, Puzzle, Round
from competition.queries.access import Viewer


@dataclass(frozen=True)
class Field:
    """A puzzle's line on the answer form."""

    puzzle: Puzzle
    entry: Answer | None
    """The save that counts."""
    late: Answer | None
    """The last save that came after the deadline."""


@dataclass(frozen=True)
class Sitting:
    """All that Start gives a contestant."""

    attempt: Attempt
    deadline: datetime
    password: str
    fields: list[Field]


@dataclass(frozen=True)
class Turnout:
    started: int
    finished: int


def own_attempt(viewer: Viewer, round: Round, practice: bool) -> Attempt | None:
    if viewer.user is None:
        return None
    return round.attempts.filter(entrant__user=viewer.user, practice=practice).first()


def sitting(attempt: Attempt) -> Sitting:
    deadline = attempt.deadline()
    counted: dict[int, Answer] = {}
    late: dict[int, Answer] = {}
    for answer in attempt.answers.order_by("at", "revision"):
        (counted if answer.at <= deadline else late)[answer.puzzle_id] = answer
    puzzles = attempt.round.puzzles.filter(void=False).select_related("file")
    fields = [
        Field(puzzle, counted.get(puzzle.pk), late.get(puzzle.pk))
        for puzzle in puzzles.defer("key", "file__content", "file__solution")
    ]
    return Sitting(attempt, deadline, attempt.round.password, fields)


def turnout(round: Round, now: datetime) -> Turnout:
    attempts = round.attempts.filter(practice=False)
    running = {a.pk for a in _extended(round) if a.done is None and now <= a.deadline()}
    if now <= round.closes:
        in_time = Q(done=None, started__gte=now - round.duration)
        running.update(attempts.filter(in_time).values_list("pk", flat=True))
    started = attempts.count()
    return Turnout(started, started - len(running))


def last_deadline(round: Round) -> datetime:
    """When the window has closed and nobody has time left."""
    return max([round.closes, *(attempt.deadline() for attempt in _extended(round))])


def _extended(round: Round) -> QuerySet[Attempt]:
    with_extension = Extension.objects.filter(attempt__round=round).values("attempt")
    attempts = round.attempts.filter(practice=False, pk__in=with_extension)
    return attempts.prefetch_related("extensions")
