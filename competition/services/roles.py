"""Roles come and go, but what someone has seen stays with them."""

from competition.models import Entrant, Role, Round, User
from competition.queries.access import names_organisers
from competition.services.entrants import enter


def grant(entrant: Entrant, kind: Role.Kind, round: Round | None = None) -> None:
    contest = entrant.contest
    if kind is Role.Kind.ORGANISER and not names_organisers(contest) and contest.rounds.exists():
        # Until now, all of the site's organisers could see this contest.
        for user in User.objects.filter(is_organiser=True).exclude(pk=entrant.user_id or 0):
            grant(enter(contest, user), Role.Kind.INSIDER)
    entrant.roles.get_or_create(kind=kind, round=round)


def revoke(role: Role) -> None:
    grant(role.entrant, Role.Kind.INSIDER, role.round)
    role.delete()
