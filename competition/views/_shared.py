from collections.abc import Iterable
from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone

from competition.models import User
from competition.queries.access import Viewer


def contest_page(
    request: HttpRequest,
    viewer: Viewer,
    template: str,
    context: dict[str, Any],
    changes: Iterable[datetime | None] = (),
    status: int = 200,
) -> HttpResponse:
    """`changes` are the times at which the clock alone makes the page out of date."""
    now = timezone.now()
    soonest = min(filter(None, changes), default=None)
    refresh_in = soonest and max(0, round((soonest - now).total_seconds() * 1000))
    shared = {"viewer": viewer, "contest": viewer.contest, "now": now, "refresh_in": refresh_in}
    return render(request, template, shared | context, status=status)


def logged_in(request: HttpRequest) -> User:
    """For views behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user
