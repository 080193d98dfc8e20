"""What must stay in step with the code: migrations and the German catalogue."""

import re
import shutil

import pytest
from babel.messages.pofile import read_po
from django.core.management import call_command

from tests.support import ROOT

CATALOGUE = "locale/de/LC_MESSAGES/django.po"


def messages(root):
    with (root / CATALOGUE).open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return [text] if isinstance(text, str) else text


def test_no_model_change_lacks_its_migration(db, capsys):
    call_command("makemigrations", "--dry-run")
    assert "No changes detected" in capsys.readouterr().out


def test_every_message_is_german_and_keeps_its_placeholders():
    for message in messages(ROOT):
        assert not message.fuzzy, message.id
        for english, german in zip(forms(message.id), forms(message.string), strict=True):
            marks = [set(re.findall(r"%\(\w+\)[sd]|%%|<\w+", text)) for text in (english, german)]
            assert german
            assert marks[0] == marks[1], english


@pytest.mark.skipif(not shutil.which("xgettext"), reason="GNU gettext is missing.")
def test_the_catalogue_has_exactly_the_messages_of_the_code(tmp_path, monkeypatch, settings):
    for folder in ("competition", "knobel", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "locale").mkdir()
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    monkeypatch.chdir(tmp_path)
    call_command("makemessages", locale=["de"], verbosity=0)
    assert {m.id for m in messages(tmp_path)} == {m.id for m in messages(ROOT)}
