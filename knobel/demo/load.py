"""Fills the demo's database."""

from dataclasses import replace
from datetime import datetime, timedelta

from competition.folder.content import Folder
from competition.models import Contest
from competition.services import accounts
from competition.services.importing import delete_contest, import_contest
from knobel.demo import LOGINS
from knobel.demo.simulation import finished_championship
from knobel.trial import example


def load_demo(now: datetime) -> Contest:
    """Returns the contest to play. It is set up afresh unless its first round is still open."""
    for login in LOGINS:
        if accounts.named(login.username) is None:
            organiser = login.username == "organiser"
            user = accounts.add_user(login.username, login.password, organiser=organiser)
            accounts.update_profile(user, f"Demo {login.username}", "DE")
    finished = finished_championship(now)
    if not Contest.objects.filter(slug=finished.slug).exists():
        import_contest(finished, now)
    folder = example("spring-cup")
    if contest := Contest.objects.filter(slug=folder.slug).first():
        first = contest.rounds.first()
        if first and first.opens <= now <= first.closes - first.duration:
            return contest
        delete_contest(contest)
    return import_contest(_beginning_at(folder, now.replace(second=0, microsecond=0)), now).contest


def _beginning_at(folder: Folder, moment: datetime) -> Folder:
    shift: timedelta = moment - folder.rounds[0].opens
    rounds = (replace(r, opens=r.opens + shift, closes=r.closes + shift) for r in folder.rounds)
    appeals_close = folder.appeals_close and folder.appeals_close + shift
    return replace(folder, rounds=tuple(rounds), appeals_close=appeals_close)
