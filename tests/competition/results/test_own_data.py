from competition.folder.write import files
from competition.models import Contest, SitePage, User
from competition.queries.export import folder_of
from competition.services.accounts import update_profile
from tests.people import CONSOLE, CONTEST, DESK, LOGIN_PASSWORD, ROUND, text_of
from tests.support import KEY_1, sound

DELETE = "/accounts/delete/"


def test_a_person_downloads_their_own_data_and_nobody_elses(over, ada):
    over()
    data = ada.get("/accounts/data.json").json()
    (attempt,) = data["contests"][0]["attempts"]
    assert [answer["code"] for answer in attempt["answers"]] == [KEY_1, "VELVET7391"]
    assert (data["account"]["username"], "password" in data["account"]) == ("ada", False)


def test_deleting_an_account_takes_away_the_name_and_keeps_the_final_scores(
    contest_from, person, boss, judge, clock, worker
):
    contest_from(arbiters=["judge"])
    leaver = person("zelda")
    update_profile(leaver.user, "Zelda Zimt", "DE")
    clock("09:00")
    leaver.start()
    leaver.save("1.1", KEY_1)
    leaver.submits(CONTEST + "questions/", {"text": "This is Zelda"})
    boss.submits(
        CONSOLE + "rounds/1/extend/", {"length": "1", "entrant": "zelda", "reason": "Printer"}
    )
    assert "still running" in text_of(leaver.post(DELETE, {"password": LOGIN_PASSWORD}))
    clock("10:01")
    worker()
    clock("12:00")
    judge.post(DESK + "final/")
    (before,) = boss.standings().values()

    assert "not your password" in text_of(leaver.post(DELETE, {"password": "wrong"}))
    for someone in (leaver, judge):
        someone.post(DELETE, {"password": LOGIN_PASSWORD})
    worker()
    (after,) = boss.standings().values()
    assert after | {"user": "zelda"} == before
    assert list(User.objects.values_list("username", flat=True)) == ["boss"]
    exported = files(folder_of(Contest.objects.get()))
    sound(exported)
    everything = [*exported.values(), boss.get(CONTEST + "folder.zip").content]
    everything += [
        boss.get(page).content for page in (CONTEST + "standings/", DESK + "log/", ROUND)
    ]
    assert not any(name in text.lower() for text in everything for name in (b"zelda", b"judge"))


def test_the_operators_pages_are_linked_and_stay_text(db, person):
    assert person().get("/imprint/").status_code == 404
    SitePage.objects.create(name="imprint", language="de", text="<script>Verein e. V.")
    assert 'href="/imprint/"' in person().get("/").text
    assert "&lt;script&gt;Verein e. V." in person().get("/imprint/").text
