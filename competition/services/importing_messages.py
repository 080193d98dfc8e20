"""The appeals, announcements, questions, versions and log of an imported folder."""

import json
from collections.abc import Mapping

from competition.folder import content
from competition.models import Appeal, Contest, LogEntry, Question

_Pks = Mapping[tuple[str, str], int]


def import_messages(contest: Contest, new: content.Records, attempts: _Pks, puzzles: _Pks) -> None:
    """`new` has the rows that differ from the stored ones. The site's own version of one wins."""
    rounds = dict(contest.rounds.values_list("slug", "pk"))
    entrants = dict(contest.entrants.values_list("handle", "pk"))
    for appeal in new.appeals:
        attempt, puzzle = attempts[appeal.round, appeal.user], puzzles[appeal.round, appeal.puzzle]
        stored = Appeal.objects.filter(attempt=attempt, puzzle=puzzle)
        if appeal.verdict or not stored.filter(verdict="").exists():
            keys = ("reason", "rules", "response", "by", "decided")
            rest = {key: getattr(appeal, key) for key in keys} | {"verdict": appeal.verdict or ""}
            stored.get_or_create(attempt_id=attempt, puzzle_id=puzzle, at=appeal.at, defaults=rest)
    for said in new.announcements:
        contest.announcements.create(
            round_id=rounds.get(said.round), text=said.text, by=said.by, at=said.at
        )
    for asked in new.questions:
        Question.objects.get_or_create(
            entrant_id=entrants[asked.user],
            at=asked.at,
            text=asked.text,
            defaults={
                "round_id": rounds.get(asked.round),
                "answer": asked.answer,
                "answered": asked.answered,
                "public": asked.public,
            },
        )
    for each in new.versions:
        contest.versions.get_or_create(
            version=each.version, defaults={"changes": each.changes, "at": each.at}
        )
    LogEntry.objects.bulk_create(
        LogEntry(
            contest=contest,
            at=entry.at,
            by_id=entrants.get(entry.by),
            act=entry.act,
            round=entry.round,
            puzzle=entry.puzzle,
            about_id=entrants.get(entry.about),
            before=json.loads(entry.before),
            after=json.loads(entry.after),
            reason=entry.reason,
        )
        for entry in new.log
    )
