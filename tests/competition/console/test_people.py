import re

from django.test import Client

from competition.models import Entrant, Role
from tests.people import CONSOLE, CONTEST, DESK, LOGIN_PASSWORD, Person, text_of
from tests.support import KEY_2, upload

PEOPLE = CONSOLE + "people/"


def page_of(handle):
    return f"{PEOPLE}{Entrant.objects.get(contest__slug='cup', handle=handle).pk}/"


def test_a_list_from_german_excel_is_previewed_and_read_right(cup, boss, ada):
    content = "User;Name;Country;Official\r\nada;Müller;DE;ja\r\nbo;Bo;AT;nein\r\n".encode("cp1252")
    preview = boss.post(PEOPLE + "upload/", {"file": upload("liste.csv", content)})
    assert "ada new Müller DE official" in text_of(preview)
    assert not Entrant.objects.exists()
    boss.submits(PEOPLE + "upload/", {"apply": "", "bind": ["ada"]}, preview)
    assert Entrant.objects.get(user=ada.user, official=True).name == "Müller"
    assert boss.get(PEOPLE + "invitations.csv").text.splitlines()[1].startswith("bo,Bo,,http://")


def test_a_bad_row_keeps_the_whole_list_out(cup, boss):
    content = "user,name,country,official\nada,Ada,DE,yes\nbo,Bo,DE,vielleicht\n"
    page = boss.post(PEOPLE + "upload/", {"file": upload("l.csv", content), "apply": ""})
    assert ("line 3" in text_of(page), Entrant.objects.exists()) == (True, False)


def test_a_disqualified_entrant_leaves_the_table_and_the_scale_until_reinstated(over, boss, worker):
    over(scoring={"anchor_place": 1})
    assert "Say why" in text_of(boss.submits(page_of("ada"), {"disqualified": "on"}))
    boss.submits(page_of("ada"), {"disqualified": "on", "reason": "used a solver"})
    worker()
    assert [(user, row["total"], row["place"]) for user, row in boss.standings().items()] == [
        ("bo", "100", 1)
    ]
    boss.submits(page_of("ada"), {"disqualified": "", "reason": "a mistake"})
    worker()
    assert (boss.standings()["bo"]["total"], boss.standings()["bo"]["place"]) == ("200/3", 2)


def test_who_is_official_can_be_changed(over, boss, worker):
    over()
    boss.submits(page_of("ada"), {"official": ""})
    worker()
    assert [row["place"] for row in boss.standings().values()] == [None, 1]


def test_a_role_opens_the_desk_and_taking_it_away_closes_it(cup, boss, ada, clock):
    boss.submits(CONSOLE + "roles/", {"handle": "Ada", "is_account": "on", "kind": "arbiter"})
    assert (ada.get(DESK).status_code, ada.get(CONSOLE).status_code) == (200, 403)
    boss.post(f"{CONSOLE}roles/{Role.objects.get().pk}/take/")
    clock("09:00")
    assert (ada.get(DESK).status_code, ada.start().status_code) == (403, 403)


def test_a_role_waits_for_its_invitation_unless_the_account_is_vouched_for(cup, boss, ada):
    page = boss.submits(CONSOLE + "roles/", {"handle": "ada", "kind": "arbiter"})
    assert ada.get(DESK).status_code == 403
    ada.post(re.search(r"/invitations/[\w-]+/", page.text)[0])
    assert ada.get(DESK).status_code == 200


def test_nobody_who_is_solving_gets_a_role(cup, boss, ada, clock):
    clock("09:00")
    ada.start()
    page = boss.submits(
        CONSOLE + "roles/", {"handle": "ada", "is_account": "on", "kind": "arbiter"}
    )
    assert ("competes in round 1" in text_of(page), Role.objects.count()) == (True, 0)


def test_naming_an_organiser_keeps_the_giver_in_and_the_last_one_stays(cup, boss, ada):
    boss.submits(CONSOLE + "roles/", {"handle": "someone", "kind": "organiser"})
    own = Role.objects.get(entrant__user=boss.user, kind="organiser")
    assert "Name another organiser" in text_of(boss.post(f"{CONSOLE}roles/{own.pk}/take/"))
    assert boss.get(CONSOLE).status_code == 200


def test_a_login_link_works_once_and_only_for_its_contest(cup, contest_from, boss, ada, clock):
    contest_from(slug="other", arbiters=["ada"], organisers=["someone"])
    clock("09:00")
    ada.start()
    link = re.search(r"/accounts/link/[\w-]+/", boss.post(page_of("ada") + "login-link/").text)[0]
    phone = Person(Client(), None)
    assert "This link is for ada" in phone.reads(link)
    assert phone.post(link).url == CONTEST
    assert phone.save("1.2", KEY_2).status_code == 200
    for elsewhere in ("/contests/other/desk/", "/accounts/profile/", "/accounts/data.json"):
        assert phone.get(elsewhere).status_code == 403
    assert Client().post(link).status_code == 404


def test_a_login_link_expires(cup, boss, ada, clock):
    clock("09:00")
    ada.start()
    link = re.search(r"/accounts/link/[\w-]+/", boss.post(page_of("ada") + "login-link/").text)[0]
    clock("10:00")
    assert Client().post(link).status_code == 404


def test_a_stranger_who_signed_up_with_a_handle_gets_neither_its_role_nor_its_place(
    cup, boss, person
):
    strangers = [person("judge"), person("star")]
    for stranger in strangers:
        stranger.submits(CONTEST + "questions/", {"text": "Hello?"})
    boss.submits(CONSOLE + "roles/", {"handle": "judge", "kind": "arbiter"})
    content = "user,name,country,official\nstar,The Real One,DE,yes\n"
    preview = boss.post(PEOPLE + "upload/", {"file": upload("l.csv", content)})
    assert 'name="bind" value="star"' in preview.text
    boss.submits(PEOPLE + "upload/", {"apply": ""}, preview)
    assert strangers[0].get(DESK).status_code == 403
    assert Entrant.objects.get(official=True).user is None
    assert strangers[1].user.entrants.get().handle == "star-2"


def test_the_only_organiser_of_a_running_contest_cannot_delete_their_account(contest_from, ada):
    contest_from(organisers=["ada"])
    page = ada.post("/accounts/delete/", {"password": LOGIN_PASSWORD})
    assert ("Name another organiser" in text_of(page), ada.get(CONSOLE).status_code) == (True, 200)
