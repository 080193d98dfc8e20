import io

import pikepdf
import pytest

from competition.folder.write import zipped
from competition.models import Contest, Puzzle
from tests.people import CONSOLE, CONTEST, ROUND, text_of
from tests.support import SUDOKU, SUDOKU_CODE, at, contest_files, pdf, round_table, upload

LIST = "user,name,country,official\nada,Ada,DE,yes\nbo,Bo,DE,yes\n"


def send_zip(boss, files):
    return boss.post("/organise/upload/", {"file": upload("cup.zip", zipped(files))})


def test_a_contest_made_by_forms_is_a_draft_until_it_is_ready_and_announced(boss, ada):
    boss.submits("/organise/new/", {"title_en": "The Cup", "slug": "cup"})
    times = {"opens": "2027-03-06T09:00", "closes": "2027-03-06T10:00"}
    boss.submits(CONSOLE + "add-round/", times)
    boss.submits(CONSOLE + "rounds/1/add/", {"points": "12,5"})
    assert ada.get(CONTEST).status_code == 404
    assert "Round 1, Puzzle 1.1 : There is no key" in boss.reads(CONSOLE + "readiness/")
    assert boss.post(CONSOLE + "announce/").status_code == 403

    boss.submits(CONSOLE + "rounds/1/puzzles/1.1/", {"code": "AB, CD"})
    boss.post(CONSOLE + "announce/")
    assert "1 puzzle · 12.5 points · 45 minutes" in ada.reads(CONTEST)
    assert Puzzle.objects.get().key.code == ("AB", "CD")
    assert Contest.objects.get().rounds.get().opens == at("09:00")


def test_only_the_sites_organisers_make_contests_and_each_keeps_their_own(boss, ada, person):
    assert ada.get("/organise/new/").status_code == 403
    boss.submits("/organise/new/", {"title_de": "Pokal", "slug": "cup"})
    other = person("other", organiser=True)
    assert other.get(CONSOLE).status_code == 404
    assert "already a contest" in text_of(
        other.submits("/organise/new/", {"title_de": "X", "slug": "cup"})
    )


def test_an_upload_shows_what_it_holds_and_binds_only_the_accounts_that_are_ticked(
    boss, ada, person, worker
):
    person("bo")
    puzzles = [{"id": "1.1", "points": 5, "file": "p.toml"}]
    files = contest_files(
        {"participants.csv": LIST, "p.toml": SUDOKU}, round=[round_table(puzzle=puzzles)]
    )
    preview = send_zip(boss, files)
    assert "Entrants 2" in text_of(preview)
    assert not Contest.objects.exists()

    boss.submits("/organise/upload/", {"bind": ["ada"]}, preview)
    contest = Contest.objects.get(draft=True)
    assert dict(contest.entrants.filter(listed=True).values_list("handle", "user")) == {
        "ada": ada.user.pk,
        "bo": None,
    }
    assert "Proofs finished: 0 of 1" in boss.reads(CONSOLE + "readiness/")
    worker()
    assert "No errors were found" in boss.reads(CONSOLE + "readiness/")
    assert Puzzle.objects.get().key.code == SUDOKU_CODE
    assert boss.get(ROUND + "booklet.pdf").status_code == 200


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (
            {"participants.csv": LIST + "cy,Cy,DE,perhaps\n"},
            'participants.csv line 4: official: "perhaps"',
        ),
        ({"contest.toml": "slug = "}, "not valid TOML"),
    ],
)
def test_a_faulty_upload_is_explained_and_nothing_is_imported(boss, files, cause):
    assert cause in text_of(send_zip(boss, contest_files(files)))
    assert not Contest.objects.exists()


def test_a_file_that_is_no_zip_is_named(boss):
    page = boss.post("/organise/upload/", {"file": upload("notes.zip", "hello")})
    assert "notes.zip: This is neither a contest folder nor a zip" in text_of(page)


def test_a_copy_keeps_the_format_and_the_times_of_day_but_no_secret(boss, contest_from):
    old = contest_from({"participants.csv": LIST}, scoring={"anchor_place": 2}, arbiters=["judge"])
    boss.submits("/organise/copy/", {"title_en": "Next", "slug": "next", "first_day": "2027-07-03"})
    new = Contest.objects.get(slug="next", draft=True)
    round = new.rounds.get()
    assert (round.opens, new.rules.anchor_place) == (at("09:00", "2027-07-03"), 2)
    assert [(p.points, p.key.parts) for p in round.puzzles.all()] == [(30, ()), (20, ())]
    assert round.password != old.rounds.get().password
    assert list(new.entrants.values_list("handle", flat=True)) == ["boss"]


def test_a_draft_whose_round_has_passed_keeps_its_keys_until_it_is_moved(
    boss, contest_from, clock, worker
):
    clock("12:00")
    contest_from(draft=True)
    worker()
    assert "lies in the past" in text_of(boss.post(CONSOLE + "announce/"))
    boss.submits(CONSOLE + "move/", {"shift": "1440", "reason": "a day later"})
    boss.post(CONSOLE + "announce/")
    assert Contest.objects.get(draft=False).rounds.get().opens == at("09:00", "2027-03-07")


def test_a_test_solver_plays_a_draft_and_enters_no_table(contest_from, ada, clock, worker):
    contest = contest_from(
        {"r.pdf": pdf()}, draft=True, testers=["ada"], round=[round_table(pdf="r.pdf")]
    )
    clock("08:00", "2027-03-01")
    ada.post(ROUND + "practice/start/")
    api = "/api/v1/contests/cup/rounds/1/"
    password = ada.get(api + "attempt?practice=true").json()["password"]
    pikepdf.open(io.BytesIO(ada.get(ROUND + "booklet.pdf").content), password=password).close()
    ada.submits(ROUND + "practice/", {"code:1.2": "VELVET7319", "action": "done"})
    assert "20 / 20" in ada.reads(ROUND + "practice/?results")
    Contest.objects.filter(pk=contest.pk).update(draft=False)
    clock("12:00")
    worker()
    assert ada.standings() == {}


def test_only_a_draft_can_be_deleted(boss, contest_from):
    contest_from()
    contest_from(slug="draft", draft=True)
    boss.submits("/contests/draft/console/scoring/", {"anchor_place": "3"})
    for slug in ("cup", "draft"):
        boss.post(f"/contests/{slug}/console/delete/")
    assert Contest.objects.get().slug == "cup"


def test_a_final_contest_and_a_fresh_copy_both_upload_again(over, boss, judge):
    over(round=[round_table(), round_table("2", "10:00", "11:00")])
    judge.post(CONTEST + "desk/final/")
    boss.submits("/organise/copy/", {"title_en": "Next", "slug": "next", "first_day": "2028-03-04"})
    for slug in ("cup", "next"):
        export = upload("x.zip", boss.get(f"/contests/{slug}/console/export.zip").content)
        boss.submits(
            "/organise/upload/",
            {"slug": f"{slug}-2"},
            boss.post("/organise/upload/", {"file": export}),
        )
    boss.post("/contests/cup-2/console/announce/")
    assert Contest.objects.get(slug="cup-2", draft=False).final is not None
    assert Contest.objects.get(slug="next-2").draft
