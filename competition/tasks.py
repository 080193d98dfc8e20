"""Celery's messages, translated into service calls. Each is harmless when it runs twice."""

from celery import shared_task
from django.utils import timezone

from competition.services import publishing


@shared_task(name="knobel.keep_time")
def keep_time() -> None:
    """Runs every second, and finds in the database whatever is due."""
    publishing.publish_due_rounds(timezone.now())
    for contest in publishing.contests_with_stale_standings():
        compute_standings.delay(contest)


@shared_task(name="knobel.compute_standings")
def compute_standings(contest: int) -> None:
    publishing.compute_standings(contest)
