"""One time limit for encoding and search together."""

from math import inf
from time import monotonic


class OutOfTime(Exception):
    pass


class Deadline:
    def __init__(self, seconds: float | None = None) -> None:
        self._end = inf if seconds is None else monotonic() + seconds

    @property
    def seconds_left(self) -> float:
        return self._end - monotonic()

    def check(self) -> None:
        if monotonic() >= self._end:
            raise OutOfTime
