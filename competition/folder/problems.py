"""What is wrong with a folder. Messages stay templates, so that a page can translate them."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import StrEnum

from puzzles import Text

_LONGEST_QUOTE = 120
_MOST_PROBLEMS = 500


def gettext_noop(template: str) -> str:
    """Marks a template for translation, under the name that `makemessages` looks for."""
    return template


_ = gettext_noop


class Message:
    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values: Mapping[str, object] = values

    def render(self, translate: Callable[[str], str] = str, language: str = "en") -> str:
        def shown(value: object) -> str:
            if isinstance(value, Message):
                return value.render(translate, language)
            if isinstance(value, Text):
                return value.de if language == "de" else value.en
            return printable(str(value))

        values = {name: shown(value) for name, value in self.values.items()}
        return (translate(self.template) % values if self.template else "").strip()

    def __str__(self) -> str:
        return self.render()


class Invalid(Exception):
    """One value can't be used. Whoever catches this knows where the value stands."""

    def __init__(self, template: str, **values: object) -> None:
        self.message = Message(template, **values)
        super().__init__(self.message)


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Problem:
    severity: Severity
    where: str
    message: Message

    @property
    def rank(self) -> int:
        """Errors first."""
        return list(Severity).index(self.severity)

    @property
    def ids(self) -> tuple[str | None, str | None]:
        """The round and the puzzle that `place` has named, if any."""
        match = re.match(r"contest\.toml: round ([^, ]+)(?:, puzzle ([^, ]+))?", self.where)
        return (match[1], match[2]) if match else (None, None)

    def __str__(self) -> str:
        return f"{self.severity}: {self.where}: {self.message}"


class Unreadable(Exception):
    """There is no folder to go on checking."""

    def __init__(self, where: str, message: Message) -> None:
        self.problem = Problem(Severity.ERROR, where, message)
        super().__init__(f"{where}: {message}")


@dataclass
class Report:
    problems: list[Problem] = field(default_factory=list)
    errors: int = 0
    left_out: int = 0

    def error(self, where: str, template: str, **values: object) -> None:
        self.add(Severity.ERROR, where, Message(template, **values))

    def warn(self, where: str, template: str, **values: object) -> None:
        self.add(Severity.WARNING, where, Message(template, **values))

    def note(self, where: str, template: str, **values: object) -> None:
        self.add(Severity.NOTE, where, Message(template, **values))

    def invalid(self, where: str, error: Invalid) -> None:
        self.add(Severity.ERROR, where, error.message)

    def add(self, severity: Severity, where: str, message: Message) -> None:
        self.errors += severity is Severity.ERROR
        # A flood of warnings must not push out the errors that explain a refusal.
        listed = self.errors if severity is Severity.ERROR else len(self.problems)
        if listed < _MOST_PROBLEMS:
            self.problems.append(Problem(severity, where, message))
        else:
            self.left_out += 1


def place(*keys: str) -> str:
    """A place in contest.toml, such as `contest.toml: round 1, puzzle 1.2, points`."""
    path = ", ".join(printable(key) for key in keys)
    return f"contest.toml: {path}" if keys else "contest.toml"


def suggestion(word: str, choices: Iterable[str]) -> Message:
    by_lower_case = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word.lower()[:_LONGEST_QUOTE], by_lower_case, n=1, cutoff=0.7)
    if not close:
        return Message("")
    return Message(_('Did you mean "%(choice)s"?'), choice=by_lower_case[close[0]])


def printable(text: str) -> str:
    """Users' text, cut short and with nothing in it that a terminal would obey."""
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "…"
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
