"""Rounding, which only a page or a printed table does."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import pairwise


def decimal(value: Fraction, digits: int = 2) -> str:
    """The value rounded half up, with exactly that many digits after a point."""
    units = int(abs(value) * 10**digits + Fraction(1, 2))
    whole, rest = divmod(units, 10**digits)
    sign = "-" if value < 0 and units else ""
    return f"{sign}{whole}.{rest:0{digits}}" if digits else f"{sign}{whole}"


def short(value: Fraction, digits: int = 3) -> str:
    """Like `decimal`, without trailing zeros: for points, which are mostly whole."""
    return decimal(value, digits).rstrip("0").rstrip(".")


def distinguishable(values: Iterable[Fraction], digits: int = 2) -> dict[Fraction, str]:
    """Each value with `digits` digits, or with as many more as tell it from its neighbours."""
    ordered = sorted(set(values))
    needed = dict.fromkeys(ordered, digits)
    settled = False
    while not settled:  # more digits for one pair can bring it level with the next neighbour
        settled = True
        for low, high in pairwise(ordered):
            while _shown(low, needed[low]) >= _shown(high, needed[high]):
                level = needed[low] == needed[high]
                needed[low] = needed[high] = max(needed[low], needed[high]) + level
                settled = False
    return {value: decimal(value, needed[value]) for value in ordered}


def _shown(value: Fraction, digits: int) -> Fraction:
    return Fraction(decimal(value, digits))
