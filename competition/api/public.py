"""What anyone may ask: the published standings, and whether there is news."""

from typing import Annotated

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.cache import get_conditional_response
from ninja import Query, Router, Schema
from ninja.responses import codes_4xx

from competition.api.errors import Error
from competition.api.schemas import Moment
from competition.models import Contest
from competition.queries import access, tables

MOST_ROWS = 10_000

router = Router(tags=["public"])


class RoundScore(Schema):
    points: str
    time_bonus: int | str
    scaled: str


class Standing(Schema):
    user: str
    official: bool
    author_bonus: str
    total: str
    rounds: dict[str, RoundScore]
    overall_place: int
    place: int | None


class Standings(Schema):
    standings: list[Standing]
    playoff: list[list[str]]
    count: int


class Pulse(Schema):
    now: Moment
    version: int


@router.get("/{slug}/standings", response={200: Standings, 304: None, codes_4xx: Error})
def standings(
    request: HttpRequest,
    slug: str,
    limit: Annotated[int, Query(ge=0, le=MOST_ROWS)] = 100,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> HttpResponse:
    """The published rounds. Fractions are strings such as "712/3"."""
    published = tables.published(access.viewer(slug, None).contest)
    etag = f'"{published.digest[:32]}-{limit}-{offset}"'
    response = get_conditional_response(request, etag) or JsonResponse(
        {
            "standings": published.json_rows[offset : offset + limit],
            "playoff": published.playoff,
            "count": len(published.json_rows),
        }
    )
    response["ETag"] = etag
    response["Cache-Control"] = "public, no-cache"
    return response


@router.get("/{slug}/pulse", response={200: Pulse, codes_4xx: Error})
def pulse(request: HttpRequest, response: HttpResponse, slug: str) -> Pulse:
    """`version` moves when there are new standings or announcements, or a deadline has changed."""
    response["Cache-Control"] = "public, max-age=2"
    # A draft's staff poll it too, and it gives away nothing but that the address is taken.
    return Pulse(now=timezone.now(), version=get_object_or_404(Contest, slug=slug).pulse)
