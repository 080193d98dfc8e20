"""People's entries beside the keys, for the desk. Not a gate."""

from collections.abc import Sequence
from dataclasses import dataclass

import scoring
from competition.insight import QuickCode, against
from competition.models import Attempt, Contest, Puzzle, Round
from competition.queries import desk, facts
from scoring import Credit, normalise

_MOST_GROUPS = 100


@dataclass(frozen=True)
class Line:
    puzzle: Puzzle
    mark: scoring.Mark | None
    belongs_to: list[str]
    """The other puzzles whose code this entry is, or would be but for a field that has it right."""

    @property
    def pieces(self) -> list[tuple[str, bool]]:
        if self.mark is None or self.mark.by_key is Credit.FULL or self.belongs_to:
            return [(self.mark.typed if self.mark else "", False)]
        return against(self.puzzle.key, entry) if (entry := normalise(self.mark.typed)) else []


@dataclass(frozen=True)
class Case:
    attempt: Attempt
    proposal: scoring.Proposal
    lines: list[Line]

    @property
    def repeats(self) -> int:
        """In how many fields the same code stands: trying it everywhere is guessing."""
        return sum(self.proposal.puzzle in line.belongs_to for line in self.lines)


@dataclass(frozen=True)
class Group:
    code: str
    pieces: list[tuple[str, bool]]
    users: list[str]
    flagged: bool
    half: bool


@dataclass(frozen=True)
class RoundSummary:
    round: Round
    flagged: list[str]
    quick: list[QuickCode]


def lines(attempt: Attempt) -> list[Line]:
    marks = {mark.puzzle.id: mark for mark in facts.result_of(attempt).marks}
    puzzles = list(attempt.round.puzzles.all())
    found = []
    for puzzle in puzzles:
        mark = marks.get(puzzle.slug)
        stray = normalise(mark.typed) if mark and mark.by_key is not Credit.FULL else ""
        found.append(
            Line(puzzle, mark, [p.slug for p in puzzles if p.key.credit(stray) is Credit.FULL])
        )
    return found


def claims(waiting: Sequence[desk.Claim]) -> list[Case]:
    attempts = ((claim, desk.attempt_of(claim.round, claim.user)) for claim in waiting)
    return [Case(attempt, claim.proposal, lines(attempt)) for claim, attempt in attempts if attempt]


def wrong_groups(puzzle: Puzzle) -> list[Group]:
    found = desk.insight_of(puzzle.round).puzzles[puzzle.slug]
    return [
        Group(
            group.code,
            against(puzzle.key, group.code),
            group.users,
            found.is_suspicious(group),
            puzzle.key.credit(group.code) is Credit.HALF,
        )
        for group in found.wrong[:_MOST_GROUPS]
    ]


def round_summaries(contest: Contest) -> list[RoundSummary]:
    insights = ((round, desk.insight_of(round)) for round in desk.played_rounds(contest))
    return [
        RoundSummary(round, [id for id, each in found.puzzles.items() if each.flagged], found.quick)
        for round, found in insights
    ]
