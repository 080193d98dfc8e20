"""The web processes' heartbeat. A gap in it is the only trace that an outage leaves."""

from datetime import datetime, timedelta

from django.db import transaction

from competition.models import Uptime
from competition.queries.uptime import OUTAGE

BEAT = timedelta(seconds=4)


@transaction.atomic
def beat(now: datetime) -> None:
    latest = Uptime.objects.select_for_update().order_by("until").last()
    if latest is None or now - latest.until > OUTAGE:
        Uptime.objects.create(began=now, until=now)
    elif now > latest.until:
        Uptime.objects.filter(pk=latest.pk).update(until=now)
