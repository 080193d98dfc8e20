"""Which announcements and answers someone may read."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from competition.models import Question, Round
from competition.phases import Stage, stage
from competition.queries.access import Viewer


@dataclass(frozen=True)
class Notice:
    at: datetime
    round: Round | None
    text: str
    question: str = ""
    private: bool = False


def notices(viewer: Viewer, now: datetime, only: Round | None = None) -> list[Notice]:
    """The newest first. `only` leaves out what belongs to other rounds."""
    started = viewer.entrant.attempts.values_list("round", flat=True) if viewer.entrant else ()
    readable = [
        round.pk
        for round in ([only] if only else viewer.contest.rounds.all())
        if round.pk in started or viewer.sees_inside(round) or stage(round, now) is Stage.KEYS_OUT
    ]
    in_scope = Q(round=None) | Q(round__in=readable)
    announcements = viewer.contest.announcements.filter(in_scope).select_related("round")
    found = [Notice(each.at, each.round, each.text) for each in announcements]
    theirs = Q(public=True) | Q(entrant=viewer.entrant) if viewer.entrant else Q(public=True)
    questions = Question.objects.filter(in_scope, theirs, entrant__contest=viewer.contest)
    found += [
        Notice(each.answered, each.round, each.answer, each.text, not each.public)
        for each in questions.select_related("round")
        if each.answered
    ]
    return sorted(found, key=lambda notice: notice.at, reverse=True)


def round_under_way(viewer: Viewer, now: datetime) -> Round | None:
    """The round whose puzzles this person has seen and others may not have: a question's scope."""
    if viewer.entrant is None:
        return None
    attempts = viewer.entrant.attempts.select_related("round__contest").order_by("-started")
    return next((a.round for a in attempts if stage(a.round, now) is not Stage.KEYS_OUT), None)
