"""A round's booklet: checked beforehand, and made ready for download."""

import puzzles
from competition.folder import passwords, pdf
from competition.folder.content import Folder, Round
from competition.folder.problems import Invalid, Report, place
from competition.folder.problems import gettext_noop as _
from puzzles import Text


def check_booklets(folder: Folder, report: Report, typeset: bool) -> None:
    if folder.instructions:
        try:
            pdf.verify(folder.instructions.content, "")
        except Invalid as error:
            report.invalid(place("instructions"), error)
    first_with: dict[str, str] = {}
    for round in folder.rounds:
        _check_pdf(folder, round, report, typeset)
        if round.password:
            _check_password(round, first_with.setdefault(round.password, round.id), report)


def encrypted_booklet(folder: Folder, round: Round, printer_test: bool = False) -> bytes | None:
    """The round's own PDF or else one typeset from its puzzle files; None if it has neither."""
    if round.pdf:
        return pdf.encrypt(round.pdf.content, round.password, footer=_footer(folder))
    if not round.can_be_typeset:
        return None
    return pdf.encrypt(_typeset(folder, round, printer_test), round.password)


def _footer(folder: Folder) -> str:
    if not folder.contact:
        return ""
    return f"Seite nicht erreichbar? Codes an / Site down? Mail your codes to: {folder.contact}"


def _typeset(folder: Folder, round: Round, printer_test: bool = False) -> bytes:
    from puzzles.booklet import Booklet, Page, typeset  # Typst is slow to load

    pages = tuple(
        Page(puzzle.id, puzzle.title, puzzle.points, puzzles.parse(puzzle.file.content))
        for puzzle in round.puzzles
        if puzzle.file and not puzzle.void
    )
    title = round.title or Text(f"Runde {round.id}", f"Round {round.id}")
    return typeset(Booklet(folder.title, title, pages, _footer(folder), printer_test))


def _check_pdf(folder: Folder, round: Round, report: Report, typeset: bool) -> None:
    where = place(f"round {round.id}", "pdf")
    if round.pdf is None:
        if not round.can_be_typeset:
            report.note(
                where, _("The booklet is missing. Add a PDF, or a file for every puzzle, in time.")
            )
        elif typeset:
            try:
                _typeset(folder, round)
            except puzzles.PuzzleError as error:
                report.error(where, "%(cause)s", cause=error.text)
        return
    if folder.instructions and folder.instructions.content == round.pdf.content:
        report.error(where, _("This PDF is also the instructions, which everyone can read."))
    try:
        pdf.verify(round.pdf.content, round.password)
    except Invalid as error:
        report.invalid(f"{where} ({round.pdf.name})", error)


def _check_password(round: Round, first_with: str, report: Report) -> None:
    where = place(f"round {round.id}", "password")
    if first_with != round.id:
        report.warn(
            where,
            _("Round %(other)s has the same password, so whoever starts one can open both."),
            other=first_with,
        )
    if not passwords.is_plain(round.password):
        report.warn(
            where,
            _(
                "This password may be mistyped, or fail in some PDF readers. "
                "Use lower-case ASCII letters and digits, or let Knobel make one up."
            ),
        )
    if passwords.most_bits(round.password) < passwords.LEAST_BITS:
        report.warn(
            where,
            _(
                "This password is weak enough to be guessed before the round. "
                "Use 14 random letters or more, or let Knobel make one up."
            ),
        )
