"""When the site was down, and whether that cost anyone time."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise

from competition.models import Round, Uptime

OUTAGE = timedelta(minutes=1)
"""A gap in the heartbeat that is longer than this."""


@dataclass(frozen=True)
class Outage:
    began: datetime
    ended: datetime

    @property
    def length(self) -> timedelta:
        return self.ended - self.began


def is_known_up_to(moment: datetime) -> bool:
    """A site that has never had a heartbeat is not served by `knobel serve`, and is trusted."""
    latest = Uptime.objects.order_by("until").last()
    return latest is None or latest.until >= moment


def outages_during(round: Round) -> list[Outage]:
    """The outages in which someone's time ran, or in the window of a round that nobody started."""
    before = Uptime.objects.filter(until__lt=round.opens).order_by("until").last()
    since = Uptime.objects.filter(until__gte=before.until if before else round.opens)
    outages = [Outage(a.until, b.began) for a, b in pairwise(since.order_by("until"))]
    if not outages:
        return []
    attempts = round.attempts.filter(practice=False).prefetch_related("extensions")
    running = [(attempt.started, attempt.deadline()) for attempt in attempts]
    if not running and not round.playoff:
        running = [(round.opens, round.closes)]
    return [
        outage
        for outage in outages
        # The heartbeat is not exact: someone may start just before it resumes.
        if any(start < outage.ended - OUTAGE / 2 and end > outage.began for start, end in running)
    ]
