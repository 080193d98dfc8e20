from django.urls import URLPattern, URLResolver, include, path

from competition.api import api
from competition.views import accounts, public, rounds, standings

_round = [
    path("", rounds.round, name="round"),
    path("start/", rounds.start, name="start"),
    path("again/", rounds.again, name="again"),
    path("booklet.pdf", public.download, name="booklet"),
    path("puzzles/<puzzle_id>/solution.svg", public.solution, name="solution"),
]

_contest: list[URLPattern | URLResolver] = [
    path("", public.contest, name="contest"),
    path("instructions.pdf", public.download, name="instructions"),
    path("standings/", standings.standings, name="standings"),
    path("rounds/<round_id>/", include(_round)),
]

urlpatterns = [
    path("", public.home, name="home"),
    path("healthz", public.health, name="health"),
    path("trial/", public.trial, name="trial"),
    path("accounts/profile/", accounts.profile, name="profile"),
    path("invitations/<slug:secret>/", accounts.invitation, name="invitation"),
    path("contests/<slug:slug>/", include(_contest)),
    path("api/v1/", api.urls),
]
