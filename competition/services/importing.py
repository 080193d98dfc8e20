"""Brings a checked folder into the database: all of it, or nothing."""

from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet, RestrictedError
from django.utils.translation import gettext as _

import puzzles
from competition.folder import content, passwords
from competition.folder.booklets import encrypted_booklet
from competition.folder.proofs import prove
from competition.models import Contest, Document, Puzzle, PuzzleFile, Round
from competition.phases import Stage, stage
from competition.refusals import Refused
from competition.services import documents, publishing
from competition.services.changes import lock, pages_are_due, standings_are_due
from competition.services.importing_people import import_people
from competition.services.importing_records import import_records


@dataclass(frozen=True)
class Imported:
    contest: Contest
    bound: list[str]
    """The handles that were bound to the account of the same name."""


@dataclass(frozen=True)
class _Prepared:
    """What takes time is made before the transaction, which holds up saves on SQLite."""

    password: str
    booklet: bytes | None
    files: dict[str, PuzzleFile]


def import_contest(
    folder: content.Folder, now: datetime, *, update: bool = False, trial: bool = False
) -> Imported:
    """With `update`, the set-up is replaced and records are added; none is ever removed."""
    contest = Contest.objects.filter(slug=folder.slug).first()
    if contest and (not update or contest.trial != trial):
        raise Refused("exists", _('There is already a contest "%(slug)s".') % {"slug": folder.slug})
    known = {round.slug: round for round in contest.rounds.all()} if contest else {}
    prepared = {r.id: _prepare(folder, r, known.get(r.id), trial) for r in folder.rounds}
    with transaction.atomic():
        if contest:
            lock(contest)
        contest = _store_contest(contest or Contest(trial=trial), folder)
        people = import_people(contest, folder)
        _delete_missing(contest.rounds.exclude(slug__in=prepared))
        for position, round in enumerate(folder.rounds):
            _store_round(contest, round, position, prepared[round.id], now)
        people.give_round_roles()
        import_records(contest, folder.records, now)
        for round in folder.rounds:
            _settle_publication(contest.rounds.get(slug=round.id), round.published, now)
        standings_are_due(contest.pk)
        pages_are_due(contest.pk)
    publishing.compute_standings(contest.pk)
    return Imported(contest, people.bound)


@transaction.atomic
def delete_contest(contest: Contest) -> None:
    pdfs = [contest.instructions_id, *contest.rounds.values_list("booklet", flat=True)]
    files = list(Puzzle.objects.filter(round__contest=contest).values_list("file", flat=True))
    contest.delete()
    Document.objects.filter(pk__in=[pk for pk in pdfs if pk]).delete()
    PuzzleFile.objects.filter(pk__in=files).delete()


def _prepare(
    folder: content.Folder, round: content.Round, known: Round | None, trial: bool
) -> _Prepared:
    # People may have downloaded the booklet, so a round keeps the password that it has.
    password = round.password or (known.password if known else passwords.made_up())
    booklet = encrypted_booklet(folder, round, password, printer_test=trial)
    files = {puzzle.id: _solved(puzzle.file) for puzzle in round.puzzles if puzzle.file}
    return _Prepared(password, booklet, files)


def _solved(file: content.File) -> PuzzleFile:
    stored = PuzzleFile(name=file.name, content=file.content)
    try:
        puzzle, outcome = puzzles.parse(file.content), prove(file.content)
    except puzzles.PuzzleError:  # only a void puzzle gets past the check like this
        return stored
    stored.genre = puzzle.genre.name
    if outcome.verdict is puzzles.Verdict.UNIQUE:
        stored.solution = puzzles.draw(puzzle, outcome.solutions[0])
    return stored


def _store_contest(contest: Contest, folder: content.Folder) -> Contest:
    contest.slug = folder.slug
    contest.title = folder.title
    contest.description = folder.description
    contest.aids = folder.aids
    contest.timezone = folder.timezone.key
    contest.home_country = folder.home_country
    contest.publish = folder.publish
    contest.keys_after = folder.keys_after
    contest.downloads_open = folder.downloads_open
    contest.appeals_close = folder.appeals_close
    contest.rules = folder.rules
    contest.instructions = documents.replaced(
        contest.instructions_id, folder.instructions.content if folder.instructions else None
    )
    contest.save()
    return contest


def _store_round(
    contest: Contest, given: content.Round, position: int, prepared: _Prepared, now: datetime
) -> None:
    round = contest.rounds.filter(slug=given.id).first() or Round(contest=contest, slug=given.id)
    if round.pk:
        require_window_fits(round, given.opens, given.closes, now)
    round.position = position
    round.title = given.title
    round.opens, round.closes, round.duration = given.opens, given.closes, given.duration
    round.total = given.total
    round.playoff = given.playoff
    round.password = prepared.password
    round.booklet = documents.replaced(round.booklet_id, prepared.booklet)
    round.typeset = given.pdf is None
    round.save()
    old_files = list(round.puzzles.values_list("file", flat=True))
    _delete_missing(round.puzzles.exclude(slug__in=[puzzle.id for puzzle in given.puzzles]))
    for index, puzzle in enumerate(given.puzzles):
        if file := prepared.files.get(puzzle.id):
            file.save()
        round.puzzles.update_or_create(
            slug=puzzle.id,
            defaults={
                "position": index,
                "title": puzzle.title,
                "points": puzzle.points,
                "key": puzzle.key,
                "type": puzzle.type,
                "void": puzzle.void,
                "file": file,
            },
        )
    PuzzleFile.objects.filter(pk__in=old_files).delete()


def require_window_fits(round: Round, opens: datetime, closes: datetime, now: datetime) -> None:
    """A window can move only so that every start stays inside, and no key was seen before it."""
    names = {"round": round.slug}
    if round.attempts.filter(practice=False).exclude(started__range=(opens, closes)).exists():
        message = _("People have started round %(round)s outside the new window.")
        raise Refused("started", message % names)
    if stage(round, now) is Stage.KEYS_OUT and closes > round.closes:
        message = _("The keys of round %(round)s are out, so it cannot close any later.")
        raise Refused("keys-out", message % names)


def _delete_missing(rows: QuerySet[Round] | QuerySet[Puzzle]) -> None:
    for row in rows:
        try:
            row.delete()
        except RestrictedError:
            message = _(
                '"%(id)s" has been played, so it cannot be removed. A puzzle can be voided.'
            )
            raise Refused("played", message % {"id": row.slug}) from None


def _settle_publication(round: Round, published: datetime | None, now: datetime) -> None:
    publishing.withdraw_if_anyone_has_time(round, now)
    earliest = publishing.earliest_publication(round)
    if round.published or round.contest.trial or now < earliest:
        return
    if published or round.contest.publish == content.Publish.AFTER_ROUND:
        round.published = min(max(published or earliest, earliest), now)
        round.save(update_fields=["published"])
