"""When a round's scores become public, and the snapshot that shows them."""

import hashlib
from datetime import datetime

from django.db import transaction
from django.db.models import F, Q
from django.utils.translation import gettext as _

import scoring
from competition import snapshot
from competition.folder.content import Publish
from competition.models import Contest, Round, Snapshot
from competition.phases import PUBLICATION_DELAY, Stage, stage
from competition.queries import facts
from competition.queries.attempts import last_deadline
from competition.refusals import Refused
from competition.services.changes import lock, pages_are_due, standings_are_due


def publish_due_rounds(now: datetime) -> None:
    due = Round.objects.filter(
        published=None,
        closes__lte=now - PUBLICATION_DELAY,
        contest__publish=Publish.AFTER_ROUND,
        contest__trial=False,
    )
    for round in due.select_related("contest"):
        if now >= earliest_publication(round):
            _publish(round, now)


def release(round: Round, now: datetime) -> None:
    """Publishes a round that waits for an organiser."""
    if round.contest.trial or not _publish(round, now):
        raise Refused("too-early", _("Someone still has time in this round, or it has not closed."))


def earliest_publication(round: Round) -> datetime:
    return last_deadline(round) + PUBLICATION_DELAY


@transaction.atomic
def _publish(round: Round, now: datetime) -> bool:
    lock(round.contest)  # an extension may be on its way
    round.refresh_from_db()
    if round.published is None and now >= earliest_publication(round):
        round.published = now
        round.save(update_fields=["published"])
        standings_are_due(round.contest_id)
    return round.published is not None


def withdraw_if_anyone_has_time(round: Round, now: datetime) -> None:
    """For whoever has moved a deadline, inside their transaction."""
    if stage(round, now) is Stage.PUBLISHED and now < earliest_publication(round):
        round.published = None
        round.save(update_fields=["published"])
        Snapshot.objects.filter(contest=round.contest_id).delete()


def contests_with_stale_standings() -> list[int]:
    behind = Q(snapshot=None) | Q(snapshot__facts_version__lt=F("facts_version"))
    return list(Contest.objects.filter(behind, trial=False).values_list("pk", flat=True))


def compute_standings(contest_pk: int) -> None:
    """Stores the standings of the published rounds. Harmless when it runs twice, or late."""
    contest = Contest.objects.filter(pk=contest_pk).first()
    if contest is None:
        return
    version = contest.facts_version  # read first: a fact that comes meanwhile leaves it due
    up_to_date = Snapshot.objects.filter(contest=contest, facts_version__gte=version)
    if up_to_date.exists():
        return
    published = contest.rounds.exclude(published=None)
    rounds = list(published.all())
    scored = facts.of_contest(contest, rounds)
    content = snapshot.dump(scored, scoring.standings(scored), contest.entrants.order_by("pk"))
    digest = hashlib.sha256(content.encode()).hexdigest()
    with transaction.atomic():
        lock(contest)
        if up_to_date.exists() or list(published.all()) != rounds:
            return
        if not Snapshot.objects.filter(contest=contest, digest=digest).exists():
            pages_are_due(contest.pk)
        Snapshot.objects.update_or_create(
            contest=contest,
            defaults={"facts_version": version, "digest": digest, "content": content},
        )
