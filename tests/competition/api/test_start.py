from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from threading import Barrier

import pytest
from django.db import connection
from django.test import Client

from competition.models import Attempt, Entrant
from competition.services.accounts import issue_token
from tests.people import API, ROUND
from tests.support import KEY_2, PASSWORD, at, round_table


def moment(reply, key):
    return datetime.fromisoformat(reply.json()[key])


def test_start_gives_the_password_and_a_personal_deadline(cup, ada, clock):
    clock("09:05")
    assert ada.get(f"{API}/rounds/1/attempt").status_code == 404
    reply = ada.start()
    assert reply.json()["password"] == PASSWORD
    assert (moment(reply, "started"), moment(reply, "deadline")) == (at("09:05"), at("09:50"))
    assert ada.attempt() == reply.json()


@pytest.mark.parametrize(("time", "error"), [("08:59:59", "not-open"), ("10:00", "closed")])
def test_nobody_starts_outside_the_window(cup, ada, clock, time, error):
    clock(time)
    reply = ada.start()
    assert (reply.status_code, reply.json()["error"], Attempt.objects.count()) == (403, error, 0)


def test_a_late_start_is_warned_and_ends_with_the_window(cup, ada, clock, worker):
    clock("09:40")
    assert "you will have 20 of 45 minutes" in ada.reads(ROUND + "start/")
    assert moment(ada.start(), "deadline") == at("10:00")
    clock("09:59")
    ada.save("1.1", "quartz jinx")
    ada.save("1.2", KEY_2)
    clock("10:01")
    worker()
    assert ada.standings()["ada"]["rounds"]["1"]["time_bonus"] == 12


def test_a_second_start_changes_nothing(cup, ada, clock):
    clock("09:05")
    ada.start()
    clock("10:30")
    assert moment(ada.start(), "started") == at("09:05")


@pytest.mark.django_db(transaction=True)
def test_starts_on_several_devices_at_once_make_one_attempt(cup, person, clock):
    clock("09:05")
    devices = [person("ada") for _ in range(4)]
    together = Barrier(len(devices))

    def start(device):
        together.wait()
        try:
            return device.start().status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(devices)) as pool:
        assert list(pool.map(start, devices)) == [200] * 4
    assert (Attempt.objects.count(), Entrant.objects.count()) == (1, 1)


def test_a_round_across_the_clock_change_gives_real_minutes(contest_from, ada, clock):
    night = "2027-03-28"
    contest_from(round=[round_table("1", at("01:00", night), at("04:00", night))])
    clock("01:45", night)
    assert moment(ada.start(), "deadline") == at("03:30", night)


def test_an_author_is_told_why_they_sit_out_and_plays_the_other_rounds(contest_from, ada, clock):
    contest_from(round=[round_table(authors=["ada"]), round_table("2")])
    clock("09:05")
    assert "You wrote this round" in ada.reads(ROUND)
    assert "author bonus of 12.5%" in ada.start().json()["message"]
    assert ada.start("2").status_code == 200


@pytest.mark.parametrize("role", ["arbiters", "organisers", "testers"])
def test_whoever_could_see_the_keys_cannot_start_even_after_giving_up_the_role(
    contest_from, ada, clock, role
):
    contest_from(**{role: ["ada"]})
    clock("09:05")
    assert ada.start().json()["error"] == "insider"
    contest_from(update=True)
    assert ada.start().json()["error"] == "insider"


def test_the_sites_organisers_sit_out_unless_the_contest_always_had_its_own(
    contest_from, person, clock
):
    boss = person("boss", organiser=True)
    contest_from()
    contest_from(slug="other", organisers=["someone"])
    clock("09:05")
    assert boss.start().json()["error"] == "insider"
    contest_from(update=True, organisers=["someone"])
    assert boss.start().json()["error"] == "insider"
    assert boss.post("/api/v1/contests/other/rounds/1/attempt").status_code == 200


def test_only_the_tied_can_start_the_play_off(contest_from, person, clock, worker):
    a, b, c = map(person, "abc")
    people = "user,name,country,official\na,A,DE,yes\nb,B,DE,yes\nc,C,DE,yes\n"
    rounds = [round_table(), round_table("2", "09:30", "11:00", playoff=True)]
    contest_from({"participants.csv": people}, round=rounds)
    clock("09:40")
    for someone in (a, b, c):
        someone.start()
    c.save("1.2", KEY_2)
    assert a.start("2").json()["error"] == "not-tied"
    clock("10:01")
    worker()
    assert [someone.start("2").status_code for someone in (a, b, c)] == [200, 200, 403]


def test_a_login_outlasts_the_attempt(cup, ada, clock):
    session = ada.client.session
    session.set_expiry(at("09:06"))
    session.save()
    clock("09:05")
    ada.start()
    clock("09:49")
    assert ada.save("1.1", "A").status_code == 200
    assert ada.client.session.get_expiry_date() > at("09:50") + timedelta(days=1)


def test_a_token_needs_no_csrf_and_a_login_does(cup, ada, clock):
    clock("09:05")
    url, client = f"{API}/rounds/1/attempt", Client(enforce_csrf_checks=True)
    assert client.post(url).json()["error"] == "login"
    assert client.post(url, headers={"Authorization": "Bearer wrong"}).status_code == 401
    token = issue_token(ada.user)
    assert client.post(url, headers={"Authorization": f"Bearer {token}"}).status_code == 200
    client.force_login(ada.user)
    assert client.post(url).json()["error"] == "csrf"
