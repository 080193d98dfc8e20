"""Proves the puzzle files, and takes each key from its solution."""

from collections.abc import Callable
from dataclasses import replace

import puzzles
from competition.folder import values
from competition.folder.content import Folder, Puzzle, Round
from competition.folder.problems import Invalid, Report, Severity, place
from competition.folder.problems import gettext_noop as _
from puzzles import Outcome, PuzzleError, Verdict
from scoring import Credit, Key, normalise

SECONDS_FOR_A_PROOF = 60.0

Prover = Callable[[bytes], Outcome]
"""From a puzzle file to its outcome. Raises `PuzzleError`."""

_NOT_UNIQUE = {
    Verdict.SEVERAL: _("The puzzle has several solutions. Add a clue; knobel solve shows two."),
    Verdict.NONE: _("The puzzle has no solution. Check its clues."),
    Verdict.UNDECIDED: _("The proof ran out of time, so the puzzle is undecided."),
}


def prove(content: bytes, timeout: float = SECONDS_FOR_A_PROOF) -> Outcome:
    return puzzles.solve(puzzles.parse(content), timeout)


def require_unique(outcome: Outcome) -> None:
    if outcome.verdict is not Verdict.UNIQUE:
        raise Invalid(_NOT_UNIQUE[outcome.verdict])


def with_proved_keys(folder: Folder, report: Report, prover: Prover = prove) -> Folder:
    rounds = (
        replace(round, puzzles=tuple(_proved(round, p, report, prover) for p in round.puzzles))
        for round in folder.rounds
    )
    return replace(folder, rounds=tuple(rounds))


def _proved(round: Round, puzzle: Puzzle, report: Report, prover: Prover) -> Puzzle:
    if puzzle.file is None:
        return puzzle
    where = f"{place(f'round {round.id}', f'puzzle {puzzle.id}')} ({puzzle.file.name})"
    try:
        try:
            outcome = prover(puzzle.file.content)
        except PuzzleError as error:
            raise Invalid("%(cause)s", cause=error.text) from None
        require_unique(outcome)
        if outcome.code is None:
            if not puzzle.key.parts:
                raise Invalid(_('There is no key. Give the file a "read", or the puzzle a "code".'))
            report.warn(where, _('The file has no "read", so the typed key is unproved.'))
            return puzzle
        return replace(puzzle, key=_agreed(puzzle.key, values.code(list(outcome.code))))
    except Invalid as error:
        # A flaw is the usual reason for voiding a puzzle, and then it harms nobody.
        report.add(Severity.WARNING if puzzle.void else Severity.ERROR, where, error.message)
        return puzzle


def _agreed(typed: Key, code: tuple[str, ...]) -> Key:
    if typed.parts and Key(code).credit(normalise("".join(typed.parts))) is not Credit.FULL:
        raise Invalid(
            _('The key "%(typed)s" disagrees with the solution, whose code is "%(proved)s".'),
            typed=" ".join(typed.parts),
            proved=" ".join(code),
        )
    return typed if typed.halves else replace(typed, code=code)
