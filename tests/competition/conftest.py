import pytest

from tests.support import KEY_1, KEY_2, played


@pytest.fixture
def boss(clock, person):
    return person("boss", organiser=True)


@pytest.fixture
def judge(clock, person):
    return person("judge")


@pytest.fixture
def over(contest_from, ada, judge, boss, clock):
    """Makes a contest whose round is over and whose keys are out. Everyone in it is official."""

    def make(entries=None, files=None, **changes):
        entries = entries or {"ada": {"1.1": KEY_1, "1.2": "VELVET7391"}, "bo": {"1.2": KEY_2}}
        clock("12:00")
        return contest_from(played(entries) | (files or {}), arbiters=["judge"], **changes)

    return make
