"""The round page through all its phases: before the start, the form, and one's results."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from competition import phases
from competition.arrival import arrived
from competition.models import Attempt, Round
from competition.phases import Phase
from competition.queries import access, attempts, messages, results, schedule
from competition.services import attempts as services
from competition.sessions import keep_logged_in
from competition.views import answer_form
from competition.views._shared import contest_page


@dataclass(frozen=True)
class _Visit:
    request: HttpRequest
    viewer: access.Viewer
    round: Round
    practice: bool
    now: datetime

    @property
    def url(self) -> str:
        replay = self.practice and not self.viewer.contest.trial
        return self.round.get_absolute_url() + ("practice/" if replay else "")

    def page(self, template: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
        shared = {
            "round": self.round,
            "round_url": self.url,
            "practice": self.practice,
            "slot": schedule.slots(self.viewer, self.now, only=self.round)[0],
            "can_download": schedule.may_download(self.viewer, self.now),
            "notices": [] if self.practice else messages.notices(self.viewer, self.now, self.round),
            "may_appeal": not self.practice and results.appeals_are_open(self.round, self.now),
            "keys_out": phases.keys_out_at(self.round),
        }
        changes = [None if self.practice else phases.next_change(self.round, self.now)]
        return contest_page(self.request, self.viewer, template, shared | context, changes, status)


def _visit(request: HttpRequest, slug: str, round_id: str, practice: bool) -> _Visit:
    viewer = access.viewer(slug, request.user)
    round, now = viewer.round(round_id), timezone.now()
    if practice and (refusal := access.why_no_start(viewer, round, now, practice)):
        raise refusal
    return _Visit(request, viewer, round, practice or viewer.contest.trial, now)


@require_http_methods(["GET", "HEAD", "POST"])
def round(request: HttpRequest, slug: str, round_id: str, practice: bool = False) -> HttpResponse:
    visit = _visit(request, slug, round_id, practice)
    attempt = attempts.own_attempt(visit.viewer, visit.round, visit.practice)
    if request.method == "POST":
        return _submit(visit, attempt)
    deadline = attempt.deadline() if attempt else None
    phase = phases.phase(visit.round, deadline, visit.now, visit.practice)
    wanted = phase is Phase.RESULTS or "results" in request.GET
    if wanted and (found := results.results(visit.viewer, visit.round, visit.now, visit.practice)):
        return visit.page("round/results.html", {"phase": Phase.RESULTS, "results": found})
    if attempt:
        return _form(visit, attempt, {})
    return visit.page("round/before.html", _offer(visit) | {"phase": phase})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def start(request: HttpRequest, slug: str, round_id: str, practice: bool = False) -> HttpResponse:
    """The one confirmation."""
    visit = _visit(request, slug, round_id, practice)
    if request.method == "POST":
        services.start_attempt(visit.viewer, visit.round, arrived(request), visit.practice)
        return redirect(visit.url)
    started = attempts.own_attempt(visit.viewer, visit.round, visit.practice)
    if started or access.why_no_start(visit.viewer, visit.round, visit.now, visit.practice):
        return redirect(visit.url)
    return visit.page("round/confirm.html", _offer(visit) | {"phase": "confirm"})


@login_required
@require_POST
def again(request: HttpRequest, slug: str, round_id: str, practice: bool = False) -> HttpResponse:
    visit = _visit(request, slug, round_id, practice)
    services.discard_practice(visit.viewer, visit.round)
    return redirect(visit.url)


def _offer(visit: _Visit) -> dict[str, Any]:
    on_offer = phases.time_on_offer(visit.round, visit.now, visit.practice)
    sitting_out = None if visit.practice else access.why_sitting_out(visit.viewer, visit.round)
    return {
        "sitting_out": sitting_out,
        "cut_short": on_offer < visit.round.duration,
        "minutes_on_offer": int(on_offer.total_seconds() // 60),
        "last_full_start": max(visit.round.opens, visit.round.closes - visit.round.duration),
        "downloads_open": schedule.downloads_open(visit.viewer.contest),
        "turnout": attempts.turnout(visit.round, visit.now),
    }


def _submit(visit: _Visit, attempt: Attempt | None) -> HttpResponse:
    """The form without JavaScript."""
    posted = visit.request.POST
    if attempt is None or posted.get("started") != attempt.started.isoformat():
        context = {"phase": "unsaved", "typed": answer_form.changed(posted)}
        return visit.page("round/unsaved.html", context, status=403)
    if trouble := answer_form.save(attempt, posted, arrived(visit.request)):
        return _form(visit, attempt, trouble, status=max(t.status for t in trouble.values()))
    if posted.get("action") in ("done", "resume"):
        services.set_done(attempt, posted["action"] == "done", visit.now)
    return redirect(visit.url)


def _form(
    visit: _Visit, attempt: Attempt, trouble: dict[str, answer_form.Trouble], status: int = 200
) -> HttpResponse:
    sitting = attempts.sitting(attempt)
    time_up = visit.now > sitting.deadline
    if not time_up:
        keep_logged_in(visit.request, sitting.deadline)
    context = {
        "phase": "form",
        "sitting": sitting,
        "fields": [(field, trouble.get(field.puzzle.slug)) for field in sitting.fields],
        "trouble": trouble,
        "time_up": time_up,
        "locked": time_up or (attempt.done is not None and not trouble),
        "left": sitting.deadline - visit.now,
        "longest_code": answer_form.LONGEST_CODE,
    }
    return visit.page("round/form.html", context, status)
