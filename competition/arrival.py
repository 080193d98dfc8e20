"""A request counts from when it reached the server, not from when it got its turn."""

from datetime import datetime

from django.http import HttpRequest
from django.utils import timezone

ENVIRON_KEY = "knobel.arrived"  # no header can become this key


def arrived(request: HttpRequest) -> datetime:
    moment: datetime = request.META.setdefault(ENVIRON_KEY, timezone.now())
    return moment
