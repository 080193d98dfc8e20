import csv
import io
import zipfile

import icalendar
import openpyxl

import scoring
from competition.folder.score import facts
from competition.models import Appeal, Entrant
from tests.people import CONTEST, DESK, ROUND
from tests.support import KEY_1, KEY_2, at, pdf_text, round_table, sound

ODD_NAMES = {
    "participants.csv": "user,name,country,official,email\n"
    "ada,'=1+1,DE,yes,ada@example.org\nbo,#panic() *B* ]ö,AT,no,\nabsent,Never Came,DE,yes,\n"
}


def test_names_stay_text_in_csv_and_xlsx(over, ada):
    over(files=ODD_NAMES)
    rows = list(
        csv.DictReader(io.StringIO(ada.get(CONTEST + "standings.csv").content.decode("utf-8-sig")))
    )
    assert [(row["name"], row["total"], row["exact_total"]) for row in rows] == [
        ("'=1+1", "100.0000", "100 / 1"),
        ("#panic() *B* ]ö", "66.6667", "200 / 3"),
    ]
    book = openpyxl.load_workbook(io.BytesIO(ada.get(CONTEST + "standings.xlsx").content))
    name, total = book["standings"]["D2"], book["standings"]["G2"]
    assert (name.value, name.data_type, total.value) == ("=1+1", "s", 100)
    assert [cell.value for cell in book["round 1"][2]][-2:] == ["full", "none"]


def test_the_pdf_has_both_tables_and_takes_no_name_for_markup(over, ada):
    over(files=ODD_NAMES)
    official, everyone = pdf_text(ada.get(CONTEST + "standings.pdf").content)
    assert "Provisional results Official standings" in official
    assert "2 #panic() *B* ]ö AT 66.67" in everyone


def test_a_certificate_comes_with_the_final_results(over, ada, judge):
    over()
    address = f"{CONTEST}entrants/{Entrant.objects.get(handle='bo').pk}/certificate.pdf"
    assert ada.get(address).status_code == 404
    judge.post(DESK + "final/")
    (page,) = pdf_text(ada.get(address, headers={"Accept-Language": "de"}).content)
    assert "Der Pokal Bo Platz 2 von 2 offiziell Teilnehmenden 100,00 Punkte 6. März 2027" in page


def test_the_calendar_has_each_rounds_window(contest_from, ada):
    contest_from(round=[round_table(title="One; two, three")])
    (event,) = icalendar.Calendar.from_ical(ada.get(CONTEST + "schedule.ics").content).events
    assert (event.start, event.end) == (at("09:00"), at("10:00"))
    assert event["summary"] == "The Cup: Round 1: One; two, three"


def test_a_final_contests_folder_recomputes_and_holds_nothing_private(
    over, ada, judge, person, worker
):
    unplayed = round_table(
        "2", "11:00", "11:30", playoff=True, puzzle=[{"id": "p", "points": 1, "code": "UNSEEN"}]
    )
    over(files=ODD_NAMES, contact="codes@example.org", round=[round_table(), unplayed])
    ada.submits(ROUND + "puzzles/1.2/appeal/", {"reason": "A private plea"})
    decision = {"verdict": "half", "response": "A private reply"}
    judge.submits(f"{DESK}appeals/{Appeal.objects.get().pk}/", decision)
    assert person().get(CONTEST + "folder.zip").status_code == 404
    judge.post(DESK + "final/")

    archive = zipfile.ZipFile(io.BytesIO(person().get(CONTEST + "folder.zip").content))
    files = {name: archive.read(name) for name in archive.namelist()}
    for private in (b"@example.org", b"private", b"Never Came", b"UNSEEN"):
        assert private not in b"".join(files.values())
    recomputed = scoring.as_json(scoring.standings(facts(sound(files))))["standings"]
    assert recomputed == list(ada.standings().values())


def test_an_entrants_page_and_the_statistics_follow_the_rounds(over, ada):
    second = "2,{},2027-03-06T10:00\n"
    files = {
        "attempts.csv": "round,user,started\n1,ada,2027-03-06T09:00\n1,bo,2027-03-06T09:00\n"
        + second.format("bo"),
        "answers.csv": "round,user,puzzle,code,at\n"
        f"1,ada,1.1,{KEY_1},2027-03-06T09:10\n1,bo,1.2,{KEY_2},2027-03-06T09:20\n"
        f"1,bo,1.1,X,2027-03-06T09:20\n2,bo,2.1,{KEY_1},2027-03-06T10:05\n",
    }
    over(files=files, round=[round_table(), round_table("2", "10:00", "11:00", authors=["ada"])])
    page = ada.reads(f"{CONTEST}entrants/{Entrant.objects.get(handle='ada').pk}/")
    assert "Round 1 30 150.00 1 1 ✓ · Round 2 wrote it 2" in page
    statistics = ada.reads(CONTEST + "statistics/")
    assert "Name 1 2 Bo 2 1 Ada 1 2" in statistics
    assert "1.1 First 30 1 / 2 1 10:00 10:00" in statistics


def test_a_replay_tells_the_place_one_would_have_had_and_changes_no_table(over, person, worker):
    over()
    before, cy = person().standings(), person("cy")
    cy.post(ROUND + "practice/start/")
    cy.submits(ROUND + "practice/", {"code:1.2": KEY_2, "action": "done"})
    assert "would have been place 2, among 2" in cy.reads(ROUND + "practice/?results")
    worker()
    assert cy.standings() == before
