import pytest

from competition.models import Contest, LogEntry, Puzzle
from competition.queries.export import setup_of
from tests.people import CONSOLE, CONTEST, ROUND, text_of
from tests.support import PASSWORD, SUDOKU, SUDOKU_CODE, pdf, pdf_text, round_table, upload

OF_ROUND = CONSOLE + "rounds/1/"
EDITOR = OF_ROUND + "puzzles/1.1/"
GRID = [{"id": "1.1", "points": 5, "file": "p.toml"}]


def key(id="1.1"):
    return Puzzle.objects.get(slug=id).key


@pytest.mark.parametrize(
    "page",
    ["settings/", "scoring/", "rounds/1/edit/", "rounds/1/puzzles/1.1/", "rounds/1/puzzles/1.2/"],
)
def test_saving_a_form_as_it_was_served_changes_nothing(boss, contest_from, page):
    puzzles = [*GRID, {"id": "1.2", "points": 0.125, "halves": [["A", "B"], "C"], "also": ["D"]}]
    contest = contest_from(
        {"p.toml": SUDOKU},
        description="Two\nlines",
        keys_after_minutes=0.1,
        scoring={"bonus_points": 1.125},
        round=[round_table(puzzle=puzzles, title="One")],
    )
    before = setup_of(contest)
    assert "errorlist" not in boss.submits(CONSOLE + page).text
    assert (setup_of(Contest.objects.get()), LogEntry.objects.count()) == (before, 0)


def test_a_change_is_logged_with_who_before_after_and_why(cup, boss):
    boss.submits(CONSOLE + "scoring/", {"anchor_place": "3", "reason": "a small field"})
    page = boss.reads("/contests/cup/desk/log/")
    assert "08:00 boss Changed the settings a small field scoring, anchor_place: 4 3" in page


@pytest.mark.parametrize(
    ("page", "typed", "cause"),
    [
        ("rounds/1/edit/", {"closes": "2027-03-06T08:30"}, "must close after it opens"),
        ("rounds/1/edit/", {"closes": "2027-03-28T02:30"}, "does not exist in Europe/Berlin"),
        ("rounds/1/edit/", {"opens": "2026-03-06T09:00"}, "would lie in the past"),
        ("add-round/", {"opens": "2027-03-06T07:30", "closes": "2027-03-06T07:50"}, "in the past"),
        ("settings/", {"appeals_close": "2027-03-06T09:30"}, "Appeals cannot close before"),
        ("scoring/", {"bonus_seconds": "0"}, "must be more than 0"),
        ("add-round/", {"id": "1"}, 'Two rounds have the id "1"'),
        ("rounds/1/add/", {"points": "5", "source": "https://puzz.link/p?nosuch/2/2/a"}, "nosuch"),
    ],
)
def test_a_bad_value_is_explained_and_changes_nothing(cup, boss, page, typed, cause):
    before = setup_of(cup)
    assert cause in text_of(boss.submits(CONSOLE + page, typed))
    assert setup_of(Contest.objects.get()) == before


@pytest.mark.parametrize(
    "table",
    [
        "1.2\tSecond\t25\t\r\n1.3\tThird\t7,5\t0012, AB\r\n",
        "Nr;Titel;Punkte;Code\n1.2;;25;\n1.3;Third;7.5;0012,AB",
        'Points,ID,Code,Title\n25,1.2,,\n7.5,1.3,"0012,AB",Third',
    ],
)
def test_a_pasted_table_is_previewed_and_then_applied(cup, boss, table):
    preview = boss.post(OF_ROUND + "paste/", {"table": table})
    assert "1.2 changed Second 20 25 VELVET7319 1.3 new Third 7.5 0012 AB" in text_of(preview)
    assert Puzzle.objects.count() == 2
    boss.submits(OF_ROUND + "paste/", {"apply": ""}, preview)
    assert [p.points for p in Puzzle.objects.all()] == [30, 25, 7.5]
    assert (key("1.2").code, key("1.3").code) == (("VELVET7319",), ("0012", "AB"))


def test_one_bad_line_keeps_a_whole_table_out(cup, boss):
    page = boss.post(OF_ROUND + "paste/", {"table": "1.3;A;5;X\n1.4;B;five;Y", "apply": ""})
    assert ('line 2: "five" is not a number' in text_of(page), Puzzle.objects.count()) == (True, 2)


def test_puzzle_files_are_proved_in_the_worker_and_two_solutions_are_shown(
    boss, contest_from, worker
):
    contest_from(round=[round_table(puzzle=[])])
    files = [upload("1.1.toml", SUDOKU), upload("1.2.toml", SUDOKU.replace("3", "."))]
    preview = boss.post(OF_ROUND + "files/", {"texts": files, "points": "10"})
    boss.submits(OF_ROUND + "files/", {"apply": ""}, preview)
    worker()
    page = boss.get(CONSOLE + "readiness/")
    assert "Puzzle 1.2 (puzzles/1.2.toml) : The puzzle has several solutions" in text_of(page)
    assert (page.text.count("<svg"), key().code) == (2, SUDOKU_CODE)


def test_the_editor_takes_an_address_and_its_marked_lines_give_the_key(boss, contest_from, worker):
    contest_from(round=[round_table(puzzle=[])])
    boss.submits(
        OF_ROUND + "add/", {"points": "5", "source": "https://puzz.link/p?sudoku/4/4/1k1h3k2"}
    )
    boss.submits(EDITOR, {"read": ["row 2", "column 1"]})
    worker()
    assert key().code == ("3214", "1324")
    assert "one solution Code: 3214 1324" in boss.reads(EDITOR)
    assert "Sudoku" in pdf_text(boss.get(ROUND + "booklet.pdf").content, PASSWORD)[0]


def test_the_editor_warns_of_a_shared_and_of_a_guessable_code(boss, contest_from):
    one_row = SUDOKU.replace('["row 1", "row 4"]', '["row 1"]')
    twin = {"id": "1.2", "points": 5, "code": "1423"}
    contest_from({"p.toml": one_row}, round=[round_table(puzzle=[*GRID, twin])])
    page = boss.reads(EDITOR)
    assert "Puzzle 1.2 has the same code" in page
    assert "guess" in page


def test_puzzles_are_reordered_and_deleted(cup, boss):
    boss.post(OF_ROUND + "puzzles/1.2/change/", {"action": "up"})
    assert [puzzle.slug for puzzle in Puzzle.objects.all()] == ["1.2", "1.1"]
    boss.post(OF_ROUND + "puzzles/1.2/change/", {"action": "delete"})
    assert Puzzle.objects.get().slug == "1.1"


def test_an_upload_tries_the_pdfs_password_and_serves_it_under_the_rounds(cup, boss):
    locked = pdf(2, user="theirs", owner="x")
    assert "does not open" in text_of(
        boss.post(OF_ROUND + "pdf/", {"file": upload("r.pdf", locked)})
    )
    boss.post(OF_ROUND + "pdf/", {"file": upload("r.pdf", locked), "opened_by": "theirs"})
    assert len(pdf_text(boss.get(ROUND + "booklet.pdf").content, PASSWORD)) == 2


def test_each_booklet_and_round_page_gives_the_address_for_codes(boss, contest_from, worker):
    rounds = [round_table(pdf="r.pdf"), round_table("2", puzzle=GRID)]
    contest_from({"r.pdf": pdf(2), "p.toml": SUDOKU}, round=rounds, contact="old@example.org")
    boss.submits(CONSOLE + "settings/", {"contact": "codes@example.org"})
    worker()
    pages = pdf_text(boss.get(ROUND + "booklet.pdf").content, PASSWORD)
    pages += pdf_text(boss.get(CONTEST + "rounds/2/booklet.pdf").content, PASSWORD + "2")
    for page in [*pages, boss.reads(ROUND)]:
        assert ("codes@example.org" in page, "old@" in page) == (True, False)


def test_new_instructions_are_a_new_version_with_its_changes(boss, ada, contest_from):
    contest_from({"i.pdf": pdf()}, instructions="i.pdf")
    second = pdf(2)
    boss.post(
        CONSOLE + "instructions/", {"file": upload("i.pdf", second), "changes": "A clue\nA typo"}
    )
    assert "Version 2, Sat, 6 Mar 2027 A clue A typo" in ada.reads(CONTEST)
    assert ada.get(CONTEST + "instructions.pdf").content == second


def test_an_author_edits_their_own_round_until_it_is_played_and_sees_no_other(
    ada, person, contest_from, clock
):
    contest_from(round=[round_table(authors=["ada"]), round_table("2", total=1 + 49)])
    ada.submits(EDITOR, {"code": "NEW"})
    assert key().code == ("NEW",)
    assert ada.get(CONSOLE + "rounds/2/").status_code == 403
    assert "Round 2" not in ada.reads(CONSOLE) + ada.reads(CONSOLE + "readiness/")
    ada.submits(OF_ROUND + "edit/", {"closes": "2027-03-06T23:00"})
    assert setup_of(Contest.objects.get()).rounds[0].closes.hour == 9

    clock("09:00")
    person("bo").start()
    assert "Ask the organiser" in text_of(ada.submits(EDITOR, {"points": "99"}))
    assert ada.start("2").status_code == 200


def test_the_console_cannot_change_the_key_of_a_round_that_is_played(over, boss, judge, worker):
    over(
        {"ada": {"1.1": " ".join(SUDOKU_CODE)}},
        {"p.toml": SUDOKU},
        round=[round_table(puzzle=GRID)],
    )
    boss.submits(EDITOR, {"read": ["row 2"]})
    assert "at the desk" in text_of(
        boss.post(OF_ROUND + "paste/", {"table": "1.1;;5;X", "apply": ""})
    )
    boss.submits(EDITOR, {"source": SUDOKU.replace("3", ".")})
    worker()
    assert key().code == SUDOKU_CODE
    assert "readiness page still shows errors" in text_of(judge.post("/contests/cup/desk/final/"))


def test_a_table_without_a_header_is_not_misread(cup, boss):
    assert "1.3 new Turning Points 20" in text_of(
        boss.post(OF_ROUND + "paste/", {"table": "1.3;Turning Points;20;1"})
    )
    assert "more cells" in text_of(
        boss.post(OF_ROUND + "paste/", {"table": "1.3,Sudoku,20,123,321"})
    )
