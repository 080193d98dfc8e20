"""Proves the puzzle files, and takes each key from its solution."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

import puzzles
from competition.children import children, cores
from competition.folder import values
from competition.folder.content import Folder, Puzzle, Round
from competition.folder.problems import Invalid, Report, Severity, place
from competition.folder.problems import gettext_noop as _
from puzzles import Outcome, PuzzleError, Verdict
from scoring import Credit, Key, normalise

SECONDS_FOR_A_PROOF = 60.0

Prover = Callable[[bytes], Outcome | None]
"""From a puzzle file to its outcome, or to None if that comes later. Raises `PuzzleError`."""

_NOT_UNIQUE = {
    Verdict.SEVERAL: _("The puzzle has several solutions. Add a clue."),
    Verdict.NONE: _("The puzzle has no solution. Check its clues."),
    Verdict.UNDECIDED: _("The proof ran out of time, so the puzzle is undecided."),
}


def prove(content: bytes, timeout: float = SECONDS_FOR_A_PROOF) -> Outcome:
    return puzzles.solve(puzzles.parse(content), timeout)


def prove_all(folder: Folder, timeout: float = SECONDS_FOR_A_PROOF) -> Prover:
    """Proves the folder's files on every core, and returns a prover that knows them."""
    files = {p.file.content for round in folder.rounds for p in round.puzzles if p.file}
    if min(len(files), cores()) < 2:
        return cache(partial(prove, timeout=timeout))
    with children(min(cores(), len(files))) as pool:
        # Long files first, so that no core is left alone with one at the end.
        proofs = {f: pool.submit(prove, f, timeout) for f in sorted(files, key=len, reverse=True)}
    return lambda content: proofs[content].result()


def require_unique(outcome: Outcome) -> None:
    if outcome.verdict is not Verdict.UNIQUE:
        raise Invalid(_NOT_UNIQUE[outcome.verdict])


def with_proved_keys(folder: Folder, report: Report, prover: Prover) -> Folder:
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
        if outcome is None:
            return puzzle
        require_unique(outcome)
        if outcome.code is None:
            if not puzzle.key.parts:
                raise Invalid(_('There is no key. Give the file a "read", or the puzzle a "code".'))
            report.warn(where, _('The file has no "read", so the typed key is unproved.'))
            return puzzle
        return replace(puzzle, key=agreed_key(puzzle.key, values.code(list(outcome.code))))
    except Invalid as error:
        # A flaw is the usual reason for voiding a puzzle or overruling its file.
        settled = puzzle.void or (puzzle.overruled and puzzle.key.parts)
        report.add(Severity.WARNING if settled else Severity.ERROR, where, error.message)
        return puzzle


def agreed_key(typed: Key, code: tuple[str, ...]) -> Key:
    if typed.parts and Key(code).credit(normalise("".join(typed.parts))) is not Credit.FULL:
        raise Invalid(
            _('The key "%(typed)s" disagrees with the solution, whose code is "%(proved)s".'),
            typed=" ".join(typed.parts),
            proved=" ".join(code),
        )
    return typed if typed.halves else replace(typed, code=code)
