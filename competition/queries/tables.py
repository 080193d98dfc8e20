"""The published standings, and the lines of the three public tables."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter

import scoring
from competition import snapshot
from competition.models import Contest, Round, Snapshot
from competition.phases import Stage, stage
from competition.snapshot import RoundTable, Score, Tables, Total
from scoring.display import distinguishable


class Origin(StrEnum):
    ALL = "all"
    HOME = "home"
    INTERNATIONAL = "international"


@dataclass(frozen=True, slots=True)
class Line:
    place: int
    row: Total | Score
    total: str
    """With as many digits as tell it from its neighbours."""


def published(contest: Contest) -> Tables:
    return _stored(contest, live=False)


def live(contest: Contest) -> Tables:
    """Not a gate: it has the rounds that are still running."""
    return _stored(contest, live=True)


def _stored(contest: Contest, live: bool) -> Tables:
    digest = contest.snapshots.filter(live=live).values_list("digest", flat=True).first()
    try:
        return _load(digest) if digest else Tables()
    except Snapshot.DoesNotExist:  # replaced between the two reads
        return _stored(contest, live)


@lru_cache(maxsize=8)
def _load(digest: str) -> Tables:
    content = Snapshot.objects.filter(digest=digest).values_list("content", flat=True).first()
    if content is None:
        raise Snapshot.DoesNotExist
    return snapshot.load(content, digest)


def overall(tables: Tables, *, official: bool) -> list[Line]:
    placed = [(row.place if official else row.overall_place, row) for row in tables.totals]
    rows = sorted(((place, row) for place, row in placed if place), key=lambda pair: pair[0])
    shown = distinguishable(row.total for _, row in rows)
    return [Line(place, row, shown[row.total]) for place, row in rows]


def of_round(table: RoundTable, origin: Origin, home_country: str) -> list[Line]:
    scores = [
        score
        for score in table.scores
        if origin is Origin.ALL or (score.person.country == home_country) == (origin is Origin.HOME)
    ]
    whole = all(score.total.denominator == 1 for score in scores)
    shown = distinguishable((score.total for score in scores), digits=0 if whole else 1)
    return [
        Line(place, score, shown[score.total])
        for place, score in scoring.places(scores, attrgetter("place"))
    ]


def by_puzzle(table: RoundTable, round: Round, now: datetime) -> dict[str, int]:
    """How many solved each puzzle. It is empty, and no marks are shown, until the keys are out."""
    return table.solvers if stage(round, now) is Stage.KEYS_OUT else {}


def matching(lines: Sequence[Line], search: str) -> list[Line]:
    """The lines whose name or handle has every word, whatever its case and accents."""
    words = _folded(search).split()
    if not words:
        return list(lines)
    names = (_folded(f"{line.row.person.name} {line.row.person.handle}") for line in lines)
    return [line for line, name in zip(lines, names, strict=True) if all(w in name for w in words)]


def _folded(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in decomposed if not unicodedata.combining(c))
