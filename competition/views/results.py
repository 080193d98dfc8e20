"""After the rounds: a page for each entrant, statistics, and files to take home."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from competition import phases
from competition.downloads import calendar, printed, sheets
from competition.folder import write
from competition.models import Contest
from competition.queries import access, statistics, tables
from competition.queries.export import public_folder
from competition.snapshot import Tables, Total
from competition.views._shared import attachment, contest_page
from competition.views.chart import Course, charts

_LINES = 8
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@require_safe
def entrant(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    viewer = access.viewer(slug, request.user)
    published = tables.published(viewer.contest)
    row = _row(published, pk)
    context = {
        "row": row,
        "career": statistics.career(viewer.contest, published, row, timezone.now()),
    }
    return contest_page(request, viewer, "results/entrant.html", context)


@require_safe
def overview(request: HttpRequest, slug: str) -> HttpResponse:
    viewer, now = access.viewer(slug, request.user), timezone.now()
    contest = viewer.contest
    published = tables.published(contest)
    official = any(row.place for row in published.totals)
    places = statistics.places_by_round(published, contest.rules, official)
    top = [line.row for line in tables.overall(published, official=official)[:_LINES]]
    courses = [
        Course(row.person.name, [after.get(row.person.handle) for after in places.values()])
        for row in top
    ]
    context = {
        "official": official,
        "courses": courses,
        "charts": charts(courses, list(places)),
        "columns": list(places),
        "rounds": statistics.by_puzzle(contest, published, now),
    }
    changes = [phases.next_change(round, now) for round in contest.rounds.all()]
    return contest_page(request, viewer, "results/statistics.html", context, changes)


@require_safe
def standings_file(request: HttpRequest, slug: str, kind: str) -> HttpResponse:
    contest, now = access.viewer(slug, request.user).contest, timezone.now()
    published, name = tables.published(contest), f"{slug}-standings.{kind}"
    if kind == "csv":
        return attachment(sheets.as_csv(published), name, "text/csv; charset=utf-8")
    if kind == "pdf":
        return attachment(printed.standings_pdf(contest, published), name, "application/pdf")
    out = [r.slug for r in contest.rounds.all() if phases.stage(r, now) is phases.Stage.KEYS_OUT]
    return attachment(sheets.as_xlsx(published, out), name, _XLSX)


@require_safe
def certificate(request: HttpRequest, slug: str, pk: int) -> HttpResponse:
    contest = access.viewer(slug, request.user).contest
    if not contest.final:
        raise Http404
    published = tables.published(contest)
    content = printed.certificate_pdf(contest, published, _row(published, pk))
    return attachment(content, f"{slug}-certificate-{pk}.pdf", "application/pdf")


@require_safe
def schedule_file(request: HttpRequest, slug: str) -> HttpResponse:
    contest = access.viewer(slug, request.user).contest
    content = calendar.as_calendar(contest, request.build_absolute_uri("/")[:-1], timezone.now())
    return attachment(content, f"{slug}.ics", "text/calendar; charset=utf-8")


@require_safe
def folder(request: HttpRequest, slug: str) -> HttpResponse:
    contest = access.viewer(slug, request.user).contest
    content = _public_zip(contest, (contest.final, contest.facts_version))
    return attachment(content, f"{slug}.zip", "application/zip")


@lru_cache(maxsize=1)
def _public_zip(contest: Contest, state: object) -> bytes:
    return write.zipped(write.files(public_folder(contest, timezone.now())))


def _row(published: Tables, pk: int) -> Total:
    if (row := next((row for row in published.totals if row.person.pk == pk), None)) is None:
        raise Http404
    return row
