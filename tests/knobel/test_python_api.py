import re
import subprocess
import sys
from pathlib import Path

import pytest

import knobel

ROOT = Path(__file__).parents[2]


def run(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True, cwd=ROOT)


def test_the_documented_example_prints_what_it_says_and_loads_no_django():
    page = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    script, printed = re.findall(r"```\w*\n(.*?)```", page, re.DOTALL)[:2]
    assert run(script + "import sys; assert 'django' not in sys.modules") == printed


def test_every_public_name_is_there_and_documented():
    page = (ROOT / "docs/python-api.md").read_text(encoding="utf-8")
    for name in knobel.__all__:
        assert getattr(knobel, name)
        assert f"`{name}" in page


def test_another_name_is_no_attribute():
    with pytest.raises(AttributeError):
        knobel.Board  # noqa: B018


def test_importing_knobel_alone_does_not_load_the_checker():
    assert run("import sys, knobel; print('puzzles' in sys.modules)") == "False\n"
