"""Reads the CSV files, and checks each row against the contest and the other rows."""

from collections.abc import Callable, Iterator, Mapping
from datetime import datetime, timedelta
from functools import cache
from typing import Any, TypeVar

from competition import countries
from competition.folder import limits, times, values
from competition.folder.content import (
    Answer,
    Attempt,
    Extension,
    Folder,
    Participant,
    Records,
    Ruling,
)
from competition.folder.problems import Invalid, Report, suggestion
from competition.folder.problems import gettext_noop as _
from competition.folder.sheets import Columns, read_sheet
from competition.folder.source import Source
from scoring import Credit

_Row = TypeVar("_Row")

AUTO = "auto"
SHEETS = {
    "participants": Columns(("user", "name", "country", "official"), ("email", "disqualified")),
    "attempts": Columns(("round", "user", "started"), ("done",)),
    "extensions": Columns(("round", "user", "seconds"), ("since", "by", "reason")),
    "answers": Columns(("round", "user", "puzzle", "code", "at")),
    "rulings": Columns(("round", "user", "puzzle", "credit", "at"), ("by", "reason")),
}
_CREDITS: dict[str, Credit | None] = {**{credit.value: credit for credit in Credit}, AUTO: None}


def read_records(source: Source, folder: Folder, report: Report) -> Records:
    return _Reader(source, folder, report).records()


class _Reader:
    def __init__(self, source: Source, folder: Folder, report: Report) -> None:
        self._source = source
        self._folder = folder
        self._report = report
        self._files = {name.lower(): name for name in source.names()}
        self._rounds = {round.id: round for round in folder.rounds}
        self._puzzles = {round.id: {p.id for p in round.puzzles} for round in folder.rounds}
        self._spellings: dict[str, str] = {}
        self._participants: dict[str, Participant] = {}
        self._attempts: dict[tuple[str, str], Attempt] = {}
        self._attempts_are_sound = True
        # The caches make a million rows share a few strings.
        self._cells: Mapping[str, Callable[[str], Any]] = {
            "round": cache(values.identifier),
            "puzzle": cache(values.identifier),
            "user": cache(self._handle),
            "name": lambda cell: values.line(cell, limits.NAME),
            "country": cache(values.country),
            "official": values.flag,
            "disqualified": values.flag,
            "email": lambda cell: values.line(cell, limits.EMAIL),
            "started": self._moment,
            "at": self._moment,
            "done": self._moment_if_any,
            "since": self._moment_if_any,
            "seconds": _seconds,
            "code": cache(lambda cell: values.text(cell, limits.CODE)),
            "credit": values.choice(_CREDITS),
            "by": lambda cell: values.line(cell, limits.HANDLE),
            "reason": lambda cell: values.text(cell).strip(),
        }

    def records(self) -> Records:
        self._warn_of_misnamed_files()
        for handle in self._folder.staff:
            try:
                self._handle(handle)
            except Invalid as error:
                self._report.invalid("contest.toml", error)
        for where, participant in self._rows("participants", Participant):
            self._add_participant(where, participant)
        errors = self._report.errors
        for where, attempt in self._rows("attempts", Attempt):
            self._add_attempt(where, attempt)
        # One broken start would otherwise be reported again for each of its saves.
        self._attempts_are_sound = self._report.errors == errors
        return Records(
            participants=tuple(self._participants.values()),
            attempts=tuple(self._attempts.values()),
            extensions=tuple(r for w, r in self._rows("extensions", Extension) if self._fits(w, r)),
            answers=tuple(r for w, r in self._rows("answers", Answer) if self._fits(w, r)),
            rulings=tuple(r for w, r in self._rows("rulings", Ruling) if self._fits(w, r)),
        )

    def _rows(self, sheet: str, make: Callable[..., _Row]) -> Iterator[tuple[str, _Row]]:
        if (name := self._files.get(f"{sheet}.csv")) is None:
            return
        try:
            content = self._source.read(name, limits.SHEET_BYTES)
        except Invalid as error:
            self._report.invalid(name, error)
            return
        for line, cells in read_sheet(name, content, SHEETS[sheet], self._report):
            fields = {}
            for column, cell in cells.items():
                try:
                    fields[column] = self._cells[column](cell)
                except Invalid as error:
                    self._report.invalid(f"{name}:{line}: {column}", error)
            if len(fields) == len(cells):
                yield f"{name}:{line}", make(**fields)

    def _add_participant(self, where: str, row: Participant) -> None:
        if row.user in self._participants:
            self._report.error(where, _('"%(user)s" is listed twice.'), user=row.user)
        if row.country and not countries.code_of(row.country):
            self._report.warn(
                where,
                _('"%(country)s" is no known country. Use a two-letter code such as DE.'),
                country=row.country,
            )
        self._participants[row.user] = row

    def _add_attempt(self, where: str, row: Attempt) -> None:
        if not self._is_round(where, row.round):
            return
        round = self._rounds[row.round]
        names = {"user": row.user, "round": row.round}
        if (row.round, row.user) in self._attempts:
            self._report.error(where, _('"%(user)s" starts round %(round)s twice.'), **names)
        if round.has_window and not round.opens <= row.started <= round.closes:
            self._report.error(
                where, _('"%(user)s" starts round %(round)s outside its window.'), **names
            )
        if row.user in round.authors:
            self._report.warn(
                where, _('"%(user)s" wrote round %(round)s, so this start is not scored.'), **names
            )
        if row.user not in self._participants:
            self._report.warn(
                where,
                _('"%(user)s" is not in participants.csv, and counts as a guest.'),
                user=row.user,
            )
            self._participants[row.user] = Participant(row.user, row.user)
        self._attempts[row.round, row.user] = row

    def _fits(self, where: str, row: Extension | Answer | Ruling) -> bool:
        if not self._is_round(where, row.round):
            return False
        if not isinstance(row, Extension) and row.puzzle not in self._puzzles[row.round]:
            self._report.error(
                where,
                _('Round %(round)s has no puzzle "%(puzzle)s". %(hint)s'),
                round=row.round,
                puzzle=row.puzzle,
                hint=suggestion(row.puzzle, self._puzzles[row.round]),
            )
            return False
        if (attempt := self._attempts.get((row.round, row.user))) is None:
            if self._attempts_are_sound:
                self._report.error(
                    where,
                    _('attempts.csv does not say when "%(user)s" started round %(round)s.'),
                    user=row.user,
                    round=row.round,
                )
            return False
        if isinstance(row, Answer) and row.at < attempt.started:
            self._report.error(
                where, _('This save is before the start of "%(user)s".'), user=row.user
            )
        return True

    def _is_round(self, where: str, id: str) -> bool:
        if id not in self._rounds:
            hint = suggestion(id, self._rounds)
            self._report.error(where, _('There is no round "%(id)s". %(hint)s'), id=id, hint=hint)
        return id in self._rounds

    def _warn_of_misnamed_files(self) -> None:
        absent = [name for sheet in SHEETS if (name := f"{sheet}.csv") not in self._files]
        for lower, name in self._files.items():
            hint = suggestion(lower, absent)
            if hint.template and lower.removesuffix(".csv") not in SHEETS:
                self._report.warn(name, _("This file is not read. %(hint)s"), hint=hint)

    def _handle(self, cell: str) -> str:
        handle = values.handle(cell)
        if (first := self._spellings.setdefault(handle.casefold(), handle)) != handle:
            raise Invalid(
                _('"%(one)s" and "%(other)s" differ only in letter case. Spell them alike.'),
                one=handle,
                other=first,
            )
        return handle

    def _moment(self, cell: str) -> datetime:
        return times.moment(cell, self._folder.timezone)

    def _moment_if_any(self, cell: str) -> datetime | None:
        return self._moment(cell) if cell.strip() else None


def _seconds(cell: str) -> timedelta:
    return values.seconds(values.number(cell))
