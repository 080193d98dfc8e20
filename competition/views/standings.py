"""The three public tables."""

from datetime import timedelta
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_safe

from competition import phases
from competition.phases import Stage
from competition.queries import access, attempts, tables
from competition.views._shared import contest_page

ROWS_ON_A_PAGE = 100


@require_safe
def standings(request: HttpRequest, slug: str) -> HttpResponse:
    viewer, now = access.viewer(slug, request.user), timezone.now()
    contest = viewer.contest
    if contest.trial:
        return redirect("trial")
    published = tables.published(contest)
    rounds = list(contest.rounds.all())
    shown = [round for round in rounds if round.slug in published.rounds]
    context: dict[str, Any] = {
        "rounds": shown,
        "columns": [round for round in shown if not round.playoff],
        "rounds_in_all": sum(not round.playoff for round in rounds),
        "under_way": [
            (round, attempts.turnout(round, now))
            for round in rounds
            if phases.stage(round, now) in (Stage.OPEN, Stage.CLOSED) and not round.playoff
        ],
    }
    chosen = next((round for round in shown if round.slug == request.GET.get("round")), None)
    if chosen:
        asked = request.GET.get("from") if contest.home_country else None
        origin = next((origin for origin in tables.Origin if origin == asked), tables.Origin.ALL)
        table = published.rounds[chosen.slug]
        lines = tables.of_round(table, origin, contest.home_country)
        context |= {
            "table": "round",
            "round": chosen,
            "origin": origin,
            "by_puzzle": tables.by_puzzle(table, chosen, now),
            "keys_out": phases.keys_out_at(chosen),
        }
    else:
        anyone_official = any(row.place for row in published.totals)
        official = request.GET.get("table", "official" if anyone_official else "open") == "official"
        lines = tables.overall(published, official=official)
        context |= {
            "table": "official" if official else "open",
            "any_author_bonus": any(row.author_bonus for row in published.totals),
            "tied": {handle for group in published.playoff for handle in group},
        }
    search = request.GET.get("q", "")[:100].strip()
    page = Paginator(tables.matching(lines, search), ROWS_ON_A_PAGE).get_page(
        request.GET.get("page")
    )
    own_pk = viewer.entrant and viewer.entrant.pk
    own = next((line for line in lines if line.row.person.pk == own_pk), None)
    context["own_page"] = own and lines.index(own) // ROWS_ON_A_PAGE + 1
    context |= {"search": search, "page": page, "own": own, "any_lines": bool(lines)}
    changes = [phases.next_change(round, now) for round in rounds]
    if context["under_way"]:  # the counts move without the pulse
        changes.append(now + timedelta(minutes=1))
    return contest_page(request, viewer, "standings/page.html", context, changes)
