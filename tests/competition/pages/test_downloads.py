import io

import pikepdf
import pytest

from tests.people import CONTEST, ROUND
from tests.support import PASSWORD, SUDOKU, pdf, round_table

BOOKLET = ROUND + "booklet.pdf"


def test_downloads_open_a_day_before_the_first_round(contest_from, ada, clock):
    files = {"r.pdf": pdf(2), "i.pdf": pdf()}
    contest_from(files, instructions="i.pdf", round=[round_table(pdf="r.pdf")])
    urls = [BOOKLET, CONTEST + "instructions.pdf"]
    clock("08:59:59", "2027-03-05")
    assert [ada.get(url).status_code for url in urls] == [403, 403]
    assert "Downloads open on Fri" in ada.reads(CONTEST)
    clock("09:00", "2027-03-05")
    assert [ada.get(url).status_code for url in urls] == [200, 200]
    assert ada.get(urls[1]).content == files["i.pdf"]


@pytest.mark.parametrize(
    "brought",
    [
        {},
        {"user": "", "owner": "only restricts printing"},
        {"user": PASSWORD, "owner": "x", "R": 3, "aes": False, "metadata": False},
        {"user": "another", "owner": PASSWORD},
    ],
)
def test_a_booklet_is_served_under_aes_256_and_the_shown_password(contest_from, ada, brought):
    contest_from({"r.pdf": pdf(3, **brought)}, round=[round_table(pdf="r.pdf")])
    content = ada.get(BOOKLET).content
    for wrong in ("", "another"):
        with pytest.raises(pikepdf.PasswordError):
            pikepdf.open(io.BytesIO(content), password=wrong)
    with pikepdf.open(io.BytesIO(content), password=PASSWORD) as opened:
        assert (len(opened.pages), opened.encryption.R, opened.encryption.bits) == (3, 6, 256)
        assert opened.allow.print_highres
    assert b"telling title" not in content
    assert b"/Count" not in content


def test_a_round_of_puzzle_files_gets_a_typeset_booklet(contest_from, ada):
    puzzles = [{"id": id, "points": 5, "file": "p.toml"} for id in "ab"]
    contest_from({"p.toml": SUDOKU}, round=[round_table(puzzle=puzzles)])
    with pikepdf.open(io.BytesIO(ada.get(BOOKLET).content), password=PASSWORD) as opened:
        assert len(opened.pages) == 2


def test_a_booklet_that_comes_later_is_said_to_be_missing_until_then(cup, ada, contest_from):
    assert ada.get(BOOKLET).status_code == 404
    assert "has not put up a booklet" in ada.reads(ROUND)
    contest_from({"r.pdf": pdf()}, update=True, round=[round_table(pdf="r.pdf")])
    assert ada.get(BOOKLET).status_code == 200


def test_an_author_gets_only_their_own_booklet_early(contest_from, ada, clock):
    rounds = [round_table(pdf="r.pdf", authors=["ada"]), round_table("2", pdf="r.pdf")]
    contest_from({"r.pdf": pdf(2), "i.pdf": pdf()}, instructions="i.pdf", round=rounds)
    clock("09:00", "2027-03-01")
    urls = [BOOKLET, CONTEST + "rounds/2/booklet.pdf", CONTEST + "instructions.pdf"]
    assert [ada.get(url).status_code for url in urls] == [200, 403, 403]
