"""A contest as the content of a folder, secrets and all. Only for those who may see everything."""

from collections import defaultdict
from dataclasses import replace

from django.db.models import Exists, OuterRef, Q

from competition.folder import content
from competition.models import (
    Answer,
    Attempt,
    Contest,
    Document,
    Extension,
    Puzzle,
    Role,
    Round,
    Ruling,
)

_Handles = defaultdict[tuple[str, int | None], tuple[str, ...]]


def folder_of(contest: Contest) -> content.Folder:
    return replace(setup_of(contest), records=records_of(contest))


def setup_of(contest: Contest) -> content.Folder:
    """The contest without its records."""
    handles: _Handles = defaultdict(tuple)
    for role in Role.objects.filter(entrant__contest=contest).select_related("entrant"):
        handles[role.kind, role.round_id] += (role.entrant.handle,)
    return content.Folder(
        slug=contest.slug,
        title=contest.title,
        timezone=contest.zone,
        rounds=tuple(_round(round, handles) for round in contest.rounds.all()),
        home_country=contest.home_country,
        description=contest.description,
        aids=contest.aids,
        organisers=handles[Role.Kind.ORGANISER, None],
        arbiters=handles[Role.Kind.ARBITER, None],
        testers=handles[Role.Kind.TESTER, None],
        insiders=handles[Role.Kind.INSIDER, None],
        publish=content.Publish(contest.publish),
        keys_after=contest.keys_after,
        instructions=_pdf("instructions.pdf", contest.instructions),
        downloads_open=contest.downloads_open,
        appeals_close=contest.appeals_close,
        rules=contest.rules,
    )


def records_of(contest: Contest) -> content.Records:
    real = Q(attempt__round__contest=contest, attempt__practice=False)
    whose = ("attempt__round__slug", "attempt__entrant__handle")
    # Each table is read before the one that it refers to, so that an export made in the
    # middle of a round has no row without its start and no start without its participant.
    rulings = tuple(
        content.Ruling(
            r.attempt.round.slug,
            r.attempt.entrant.handle,
            r.puzzle.slug,
            r.given,
            r.by,
            r.at,
            r.reason,
        )
        for r in Ruling.objects.filter(real)
        .select_related("attempt__round", "attempt__entrant", "puzzle")
        .order_by("pk")
    )
    saves = Answer.objects.filter(real).order_by("pk")
    answers = tuple(
        content.Answer(*row) for row in saves.values_list(*whose, "puzzle__slug", "code", "at")
    )
    given = Extension.objects.filter(real).order_by("pk")
    extensions = tuple(
        content.Extension(*row)
        for row in given.values_list(*whose, "length", "since", "by", "reason")
    )
    starts = Attempt.objects.filter(round__contest=contest, practice=False).order_by("pk")
    attempts = tuple(
        content.Attempt(*row)
        for row in starts.values_list("round__slug", "entrant__handle", "started", "done")
    )
    has_started = Exists(Attempt.objects.filter(entrant=OuterRef("pk"), practice=False))
    participants = tuple(
        content.Participant(e.handle, e.name, e.country, e.official, e.email, e.disqualified)
        for e in contest.entrants.filter(Q(listed=True) | Q(has_started)).order_by("handle")
    )
    return content.Records(participants, attempts, extensions, answers, rulings)


def _round(round: Round, handles: _Handles) -> content.Round:
    return content.Round(
        id=round.slug,
        opens=round.opens,
        closes=round.closes,
        duration=round.duration,
        puzzles=tuple(map(_puzzle, round.puzzles.select_related("file"))),
        title=round.title,
        authors=handles[Role.Kind.AUTHOR, round.pk],
        insiders=handles[Role.Kind.INSIDER, round.pk],
        total=round.total,
        pdf=None if round.typeset else _pdf(f"round-{round.slug}.pdf", round.booklet),
        password=round.password,
        playoff=round.playoff,
        published=round.published,
    )


def _puzzle(puzzle: Puzzle) -> content.Puzzle:
    file = content.File(puzzle.file.name, bytes(puzzle.file.content)) if puzzle.file else None
    return content.Puzzle(
        puzzle.slug, puzzle.points, puzzle.key, puzzle.title, puzzle.type, puzzle.void, file
    )


def _pdf(name: str, document: Document | None) -> content.File | None:
    return content.File(name, bytes(document.content)) if document else None
