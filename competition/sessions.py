"""A login does not expire during an attempt."""

from datetime import datetime, timedelta

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone


def keep_logged_in(request: HttpRequest, deadline: datetime) -> None:
    if request.user.is_authenticated:
        full_term = timedelta(seconds=settings.SESSION_COOKIE_AGE)
        request.session.set_expiry(max(deadline, timezone.now()) + full_term)
