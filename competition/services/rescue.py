"""What an organiser does when something goes wrong on the day, and when it ends in a tie."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from competition.acts import Act
from competition.models import Attempt, Contest, Entrant, Extension, Round
from competition.models.entrants import new_secret
from competition.phases import Stage, stage
from competition.queries import desk
from competition.queries.access import Viewer
from competition.refusals import Refused
from competition.services import publishing
from competition.services.audit import changing_facts, changing_setup, record, signature
from competition.services.rounds import set_times

_GRACE = timedelta(seconds=5)  # an outage is dated by the last heartbeat before it


def extend(
    by: Viewer,
    round: Round,
    length: timedelta,
    now: datetime,
    *,
    entrant: Entrant | None = None,
    since: datetime | None = None,
    reason: str = "",
) -> int:
    """Gives one entrant more time; or all whose time ran at `since`; or all who have started."""
    with changing_facts(by):
        round = by.contest.rounds.get(pk=round.pk)
        if stage(round, now) is Stage.KEYS_OUT:
            message = _("The keys of round %(round)s are out, so nobody can get more time.")
            raise Refused("keys-out", message % {"round": round.slug})
        attempts = round.attempts.filter(practice=False).prefetch_related("extensions")
        chosen: list[Attempt] = list(attempts.filter(entrant=entrant) if entrant else attempts)
        if since and not entrant:
            chosen = [a for a in chosen if a.started <= since + _GRACE and since <= a.deadline()]
        if not chosen:
            raise Refused("nobody", _("Nobody whom this would concern has started the round."))
        signed = signature(by)
        Extension.objects.bulk_create(
            Extension(attempt=attempt, length=length, since=since, by=signed, reason=reason)
            for attempt in chosen
        )
        publishing.withdraw_if_anyone_has_time(round, now)
        given = {"seconds": int(length.total_seconds()), "people": len(chosen)}
        after = given | ({"since": since.astimezone(by.contest.zone).isoformat()} if since else {})
        record(by, Act.EXTENSION, round=round, about=entrant, after=after, reason=reason)
    return len(chosen)


def move_remaining_rounds(by: Viewer, shift: timedelta, now: datetime, reason: str = "") -> int:
    """Moves each round that nobody has started, and the close of appeals with them."""
    with changing_setup(by, Act.MOVE, reason):
        contest = by.contest
        remaining = list(contest.rounds.filter(published=None).exclude(attempts__practice=False))
        if not remaining:
            raise Refused("nothing", _("Every round has been started or published."))
        for round in remaining:
            if round.closes + shift <= now:
                message = _("Round %(round)s would lie in the past.")
                raise Refused("times", message % {"round": round.slug})
            set_times(round, round.opens + shift, round.closes + shift, round.duration, now)
        if contest.appeals_close and shift > timedelta(0):
            contest.appeals_close += shift
            contest.save(update_fields=["appeals_close"])
    return len(remaining)


def open_playoff(by: Viewer, opens: datetime, now: datetime) -> Round:
    """Moves the play-off's window to begin then. Only the tied can ever start it."""
    tie = desk.tie(by.contest, now)
    if tie is None or tie.round is None or not tie.queue_is_clear:
        raise Refused("no-tie", _("A play-off needs a tie, a clear queue and a play-off round."))
    with changing_setup(by, Act.PLAYOFF, round=tie.round):
        round = by.contest.rounds.get(pk=tie.round.pk)
        set_times(round, opens, opens + (round.closes - round.opens), round.duration, now)
    return round


@transaction.atomic
def set_live_link(by: Viewer, exists: bool) -> None:
    """Makes a new link or revokes it. Either way, the old one stops working."""
    before = bool(by.contest.live_secret)
    Contest.objects.filter(pk=by.contest.pk).update(live_secret=new_secret() if exists else "")
    record(by, Act.LIVE_LINK, before={"link": before}, after={"link": exists})
