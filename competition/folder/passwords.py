"""Passwords for booklets. The file is out for a day before, and can be attacked at leisure."""

import math
import secrets
import string

_LETTERS = "abcdefghjkmnpqrstuvwxyz"  # no i, l or o, which get misread
_LENGTH = 16  # 72 bits
LEAST_BITS = 60


def made_up() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def is_plain(password: str) -> bool:
    """Whether every PDF reader and keyboard treats it alike."""
    return set(password) <= set(string.ascii_lowercase + string.digits + "-")


def most_bits(password: str) -> float:
    """Its strength if it was drawn at random from the kinds of character in it."""
    kinds = (string.ascii_lowercase, string.ascii_uppercase, string.digits)
    alphabet = sum(len(kind) for kind in kinds if set(kind) & set(password))
    alphabet += len(set(password).difference(*kinds))
    return len(password) * math.log2(alphabet) if len(set(password)) > 4 else 0
