import json

from knobel.cli import main
from puzzles import GENRES


def test_json_is_a_list_of_objects_with_an_id(capsys):
    assert main(["genres", "--json"]) == 0
    listed = {entry["id"]: entry for entry in json.loads(capsys.readouterr().out)}
    assert list(listed) == list(GENRES)
    assert listed["skyscrapers"]["name"] == {"de": "Hochhäuser", "en": "Skyscrapers"}


def test_each_genre_has_a_line_that_begins_with_its_id(capsys):
    assert main(["genres"]) == 0
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == list(GENRES)
