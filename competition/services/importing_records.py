"""The starts, extensions, saves and rulings of an imported folder."""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import fields
from datetime import datetime
from typing import TypeVar

from django.db.models import Max
from django.utils.translation import gettext as _

from competition.folder import content
from competition.models import Answer, Attempt, Contest, Extension, Puzzle, Ruling
from competition.phases import Stage, stage
from competition.queries.export_records import records_of
from competition.refusals import Refused
from competition.services.importing_messages import import_messages

_Row = TypeVar("_Row", bound=Hashable)
_BATCH = 2_000


def import_records(contest: Contest, records: content.Records, now: datetime) -> None:
    """Adds the rows that the contest does not have yet."""
    stored = records_of(contest)
    _add_attempts(contest, records.attempts, stored.attempts)
    new = content.Records(
        **{f.name: _new(getattr(records, f.name), getattr(stored, f.name)) for f in fields(records)}
    )
    starts = Attempt.objects.filter(round__contest=contest, practice=False)
    attempts = {
        (r, u): pk for pk, r, u in starts.values_list("pk", "round__slug", "entrant__handle")
    }
    listed = Puzzle.objects.filter(round__contest=contest).values_list("pk", "round__slug", "slug")
    puzzles = {(round, slug): pk for pk, round, slug in listed}

    import_messages(contest, new, attempts, puzzles)
    for round in contest.rounds.filter(slug__in={row.round for row in new.extensions}):
        if stage(round, now) is Stage.KEYS_OUT:
            message = _("The keys of round %(round)s are out, so nobody can get more time.")
            raise Refused("keys-out", message % {"round": round.slug})
    Extension.objects.bulk_create(
        (
            Extension(
                attempt_id=attempts[row.round, row.user],
                length=row.seconds,
                since=row.since,
                by=row.by,
                reason=row.reason,
            )
            for row in new.extensions
        ),
        _BATCH,
    )
    Ruling.objects.bulk_create(
        (
            Ruling(
                attempt_id=attempts[row.round, row.user],
                puzzle_id=puzzles[row.round, row.puzzle],
                credit=row.credit or "",
                by=row.by,
                at=row.at,
                reason=row.reason,
            )
            for row in new.rulings
        ),
        _BATCH,
    )
    answers = new.answers
    latest = Answer.objects.filter(attempt__in=starts).values_list("attempt", "puzzle")
    revisions = Counter({(a, p): last for a, p, last in latest.annotate(last=Max("revision"))})
    for first in range(0, len(answers), _BATCH):
        batch = []
        for row in answers[first : first + _BATCH]:
            attempt, puzzle = attempts[row.round, row.user], puzzles[row.round, row.puzzle]
            revisions[attempt, puzzle] += 1
            batch.append(
                Answer(
                    attempt_id=attempt,
                    puzzle_id=puzzle,
                    code=row.code,
                    at=row.at,
                    by=row.by,
                    revision=revisions[attempt, puzzle],
                )
            )
        Answer.objects.bulk_create(batch)


def _add_attempts(
    contest: Contest, given: Iterable[content.Attempt], stored: Iterable[content.Attempt]
) -> None:
    started = {(row.round, row.user): row.started for row in stored}
    rounds = dict(contest.rounds.values_list("slug", "pk"))
    entrants = dict(contest.entrants.values_list("handle", "pk"))
    new = []
    for row in given:
        if (row.round, row.user) not in started:
            new.append(
                Attempt(
                    round_id=rounds[row.round],
                    entrant_id=entrants[row.user],
                    started=row.started,
                    done=row.done,
                )
            )
        elif started[row.round, row.user] != row.started:
            message = _('"%(user)s" started round %(round)s at another time than the folder says.')
            raise Refused("started", message % {"user": row.user, "round": row.round})
    Attempt.objects.bulk_create(new, _BATCH)


def _new(given: Iterable[_Row], stored: Iterable[_Row]) -> tuple[_Row, ...]:
    unmatched = Counter(stored)
    new = []
    for row in given:
        if unmatched.get(row):
            unmatched[row] -= 1
        else:
            new.append(row)
    return tuple(new)
