"""Facts. Saves, extensions and rulings are appended and never edited; a snapshot is a cache."""

from competition.models.accounts import LoginFailure, Token, User
from competition.models.attempts import Answer, Attempt, Extension, Ruling
from competition.models.contests import Contest, Document, Puzzle, PuzzleFile, Round
from competition.models.entrants import Entrant, Role
from competition.models.snapshots import Snapshot

__all__ = [
    "Answer",
    "Attempt",
    "Contest",
    "Document",
    "Entrant",
    "Extension",
    "LoginFailure",
    "Puzzle",
    "PuzzleFile",
    "Role",
    "Round",
    "Ruling",
    "Snapshot",
    "Token",
    "User",
]
