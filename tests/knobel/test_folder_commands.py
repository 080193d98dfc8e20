import json
import sys

import pytest

from knobel.cli import main
from tests.processes import Site
from tests.support import CASES, ROOT, SCORING_CASES, SUDOKU, contest_files, write_folder


@pytest.mark.parametrize("case", SCORING_CASES, ids=lambda case: case.name)
def test_score_prints_the_worked_standings(capsys, case):
    assert main(["score", str(case), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == json.loads((case / "expected.json").read_text())


def test_score_prints_a_table_for_people(capsys):
    main(["score", str(CASES / "scoring" / "author")])
    assert capsys.readouterr().out.splitlines()[-1].split() == [
        *("writer", "5", "5", "-", "84.00", "10.50", "94.50")
    ]


def test_check_names_the_two_misprinted_totals(capsys):
    assert main(["check", str(CASES / "lm-2021-as-printed"), "--json"]) == 1
    problems = json.loads(capsys.readouterr().out)["problems"]
    assert [problem["message"] for problem in problems if problem["severity"] == "error"] == [
        "The announced total is 540, but the puzzles add up to 500.",
        "The announced total is 550, but the puzzles add up to 525.",
    ]


def test_check_proves_the_example_contest(capsys):
    assert main(["check", str(ROOT / "examples" / "spring-cup")]) == 0
    assert "8 puzzles, 8 proved unique): 0 errors, 0 warnings" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "status"), [(SUDOKU, 0), (SUDOKU.replace("3", "."), 1), ("genre = ", 2)]
)
def test_check_takes_a_puzzle_file(tmp_path, capsys, text, status):
    (tmp_path / "p.toml").write_text(text)
    assert main(["check", str(tmp_path / "p.toml"), "--json"]) == status
    assert json.loads(capsys.readouterr().out)["ok"] == (status == 0)


@pytest.mark.parametrize("command", ["check", "score", "import"])
def test_a_folder_that_is_not_there_is_unreadable(tmp_path, capsys, command):
    assert main([command, str(tmp_path / "nowhere")]) == 2
    assert "nowhere: There is no such folder" in capsys.readouterr().err


def test_check_and_score_start_no_django_and_make_no_data_folder(tmp_path):
    program = (
        "import sys; from knobel.cli import main; "
        "[main([command, sys.argv[1]]) for command in ('check', 'score')]; "
        "print('django' in sys.modules)"
    )
    site = Site(tmp_path, [sys.executable, "-c", program], PYTHONPATH=str(ROOT))
    assert site.run(ROOT / "examples" / "spring-cup").endswith("False\n")
    assert not (tmp_path / "data").exists()


def test_import_refuses_what_check_faults_and_changes_nothing(tmp_path):
    site = Site(tmp_path)
    assert "Nothing was imported" in site.run("import", CASES / "lm-2021-as-printed", status=1)
    assert "This site has: none" in site.run("export", "lm-2021", "out", status=1)


def test_a_contest_goes_in_and_out_through_the_commands(tmp_path):
    site, case = Site(tmp_path), CASES / "scoring" / "time-bonus"
    site.run("user", "add", "resaves", "--password", "secret")
    assert "of the same name: resaves\n" in site.run("import", case)
    assert site.run("user", "invite", "time-bonus").count("/invitations/") == 10
    site.run("export", "time-bonus", "out.zip")
    assert "is in use" in site.run("export", "time-bonus", "out.zip", status=2)
    assert site.run("score", "out.zip", "--json") == site.run("score", case, "--json")
    assert "Use --update" in site.run("import", "out.zip", status=1)


def test_release_publishes_a_manual_round(tmp_path):
    site = Site(tmp_path)
    contest = contest_files(publish="manual")["contest.toml"].replace(b"2027-", b"2021-")
    site.run("import", write_folder(tmp_path / "cup", {"contest.toml": contest}))
    site.run("release", "cup", "1")
    site.run("export", "cup", "out")
    assert "published = " in (tmp_path / "out" / "contest.toml").read_text()


def test_the_operator_sets_and_removes_a_page(tmp_path):
    site = Site(tmp_path)
    (tmp_path / "imprint.txt").write_bytes("Rätselverein".encode("cp1252"))
    (tmp_path / "empty.txt").touch()
    for name, file in [("imprint", "imprint"), ("privacy", "imprint"), ("privacy", "empty")]:
        site.run("page", name, f"{file}.txt")
    with site.serving():
        assert "Rätselverein" in site.request("GET", "/imprint/")[1].decode()
        assert site.request("GET", "/privacy/")[0] == 404
