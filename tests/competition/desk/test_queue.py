import pytest
from django.db import DatabaseError, transaction

from competition.models import Appeal, Attempt, Entrant, LogEntry, Ruling
from tests.people import CONSOLE, CONTEST, DESK, ROUND, text_of
from tests.support import KEY_1, KEY_2, at, round_table

APPEAL = ROUND + "puzzles/1.2/appeal/"


def points(someone, user="ada"):
    return someone.standings()[user]["rounds"]["1"]["points"]


def decide(judge, **typed):
    return judge.submits(f"{DESK}appeals/{Appeal.objects.first().pk}/", typed)


@pytest.mark.parametrize(("action", "earned"), [("confirm", "20"), ("dismiss", "0")])
def test_a_code_in_the_wrong_field_scores_once_it_is_confirmed(over, judge, worker, action, earned):
    over({"ada": {"1.1": KEY_2}})
    page = judge.get(DESK)
    assert "The code of 1.2 stands in the field of 1.1" in text_of(page)
    assert "Queue: 0" in text_of(judge.submits(DESK, {"action": action}))
    worker()
    assert points(judge) == earned
    settle = f"{DESK}entries/{Attempt.objects.get().pk}/settle/1.2/"
    assert (judge.post(settle, {"action": "confirm"}).status_code, Ruling.objects.count()) == (
        409,
        1,
    )


def test_guessing_across_fields_is_pointed_out(over, judge):
    puzzles = [{"id": f"1.{n}", "points": 5, "code": f"CODE{n}"} for n in (1, 2, 3)]
    over({"ada": {"1.1": "CODE3", "1.2": "CODE3"}}, round=[round_table(puzzle=puzzles)])
    assert "the same code is in 2 fields" in judge.reads(DESK)


def test_a_stray_code_waits_until_its_owners_time_is_up(contest_from, judge, ada, clock):
    contest_from(arbiters=["judge"])
    clock("09:00")
    ada.start()
    ada.save("1.1", KEY_2)
    assert "Queue: 0" in judge.reads(DESK)
    clock("09:46")
    assert "Queue: 1" in judge.reads(DESK)


def test_a_right_code_saved_implausibly_soon_is_pointed_out(contest_from, judge, person, clock):
    contest_from(arbiters=["judge"])
    clock("09:00")
    quick, honest = person("quick"), person("honest")
    quick.start(), honest.start()
    clock("09:01")
    quick.save("1.1", KEY_1)
    honest.save("1.1", "A WRONG GUESS")
    clock("09:12")
    honest.save("1.1", KEY_1)
    assert "implausibly soon after the start: quick (1.1, 1:00) Final" in judge.reads(DESK)


@pytest.mark.parametrize(("verdict", "earned"), [("full", "50"), ("half", "40"), ("refuse", "30")])
def test_an_appeal_is_decided_and_its_reason_reaches_the_contestant(
    over, ada, judge, worker, settings, mailoutbox, verdict, earned
):
    settings.MAIL_IS_SET_UP = True
    ada.user.email = "ada@example.org"
    ada.user.save()
    over()
    assert "waiting for the arbiter" in text_of(
        ada.submits(APPEAL, {"reason": "Two digits swapped"})
    )
    assert "still waiting" in text_of(ada.submits(APPEAL, {"reason": "Again"}))
    decide(judge, verdict=verdict, response="Because of rule 7")
    worker()
    worker()
    assert points(ada) == earned
    assert "Because of rule 7" in ada.reads(ROUND)
    assert [(mail.to, "Because of rule 7" in mail.body) for mail in mailoutbox] == [
        (["ada@example.org"], True)
    ]


def test_appeals_are_taken_from_the_keys_until_they_close(contest_from, ada, clock, worker):
    contest_from(appeals_close=at("13:00"))
    clock("09:00")
    ada.start()
    replies = []
    for time in ("10:01", "13:00:01", "13:00"):
        clock(time)
        worker()
        replies.append(ada.post(APPEAL, {"reason": "A long plea"}))
    assert ([reply.status_code for reply in replies], Appeal.objects.count()) == (
        [404, 200, 302],
        1,
    )
    assert "Appeals are not open. Why should your entry count? A long plea" in text_of(replies[1])


def test_an_accepted_rule_set_applies_to_all_the_persons_puzzles_of_the_type(
    over, ada, judge, worker
):
    kinds = {"A1": (1, "A"), "A2": (2, "A"), "A3": (4, "A"), "A4": (8, "A"), "B1": (16, "B")}
    puzzles = [{"id": id, "points": p, "code": id, "type": type} for id, (p, type) in kinds.items()]
    over(
        {"ada": {"A1": "X", "A2": "Y", "A4": "A4", "B1": "Z"}}, round=[round_table(puzzle=puzzles)]
    )
    for id in ("A1", "A2"):
        ada.submits(f"{ROUND}puzzles/{id}/appeal/", {"reason": "Mine fit", "rules": "Knights move"})
    page = judge.reads(f"{DESK}appeals/{Appeal.objects.first().pk}/")
    for ground in (
        "Knights move",
        "exactly one solution",
        "every kind of clue",
        "needlessly complex",
    ):
        assert ground in page
    assert "Queue: 0" in text_of(
        decide(judge, verdict="full", response="They do", right=["A1", "A2"])
    )
    worker()
    assert points(ada) == "3"


def test_results_become_final_only_after_the_appeals_and_the_queue(over, ada, judge, clock):
    over(appeals_close=at("13:00"))
    ada.submits(APPEAL, {"reason": "Please"})
    assert "Appeals have not closed. The queue is not empty." in text_of(
        judge.post(DESK + "final/")
    )
    decide(judge, verdict="refuse", response="No")
    clock("13:01")
    judge.post(DESK + "final/")
    assert "Final results" in ada.reads(CONTEST + "standings/")


def test_final_results_are_fixed_until_a_recorded_reopening(
    over, judge, boss, worker, contest_from
):
    over()
    judge.post(DESK + "final/")
    before = boss.standings()
    entries = f"{DESK}entries/{Attempt.objects.first().pk}/"
    ruling = {
        "action": "rule",
        "rule-puzzle": "1.2",
        "rule-credit": "full",
        "rule-reason": "Late pity",
    }
    for refused in (
        judge.post(entries, ruling),
        boss.submits(CONSOLE + "scoring/", {"anchor_points": "1"}),
        boss.submits(CONSOLE + "rounds/1/puzzles/1.1/", {"points": "1"}),
        boss.submits(f"{CONSOLE}people/{Entrant.objects.get(handle='bo').pk}/", {"official": ""}),
    ):
        assert "The results are final" in text_of(refused)
    worker()
    assert boss.standings() == before

    judge.submits(DESK + "reopen/", {"reason": "A protest"})
    judge.post(entries, ruling)
    worker()
    assert points(boss) == "50"
    assert list(LogEntry.objects.order_by("pk").values_list("act", "reason")) == [
        ("final", ""),
        ("reopen", "A protest"),
        ("ruling", "Late pity"),
    ]


def test_the_database_refuses_any_edit_of_the_log(over, judge):
    over()
    judge.post(DESK + "final/")
    with pytest.raises(DatabaseError, match="cannot be edited"), transaction.atomic():
        LogEntry.objects.update(reason="something else")


def test_accepting_a_rule_set_keeps_an_earlier_ruling_by_default(over, ada, judge, worker):
    puzzles = [{"id": id, "points": p, "code": id, "type": "A"} for id, p in (("A1", 1), ("A2", 2))]
    ruling = {"rulings.csv": "round,user,puzzle,credit,at\n1,ada,A2,full,2027-03-06T11:00\n"}
    over({"ada": {"A1": "X"}}, ruling, round=[round_table(puzzle=puzzles)])
    ada.submits(f"{ROUND}puzzles/A1/appeal/", {"reason": "Mine fit", "rules": "Knights move"})
    decide(judge, verdict="full", response="They do")
    worker()
    assert points(ada) == "3"
