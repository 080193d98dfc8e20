"""Literals laid out in rows and columns, so that a rule can be stated for all places at once."""

from collections.abc import Iterable, Iterator
from itertools import chain, compress, cycle
from operator import neg

from puzzles.sat.formula import FALSE, Lit

Spot = tuple[int, int]  # a row and a column, or a step in both


class Plane:
    """One literal for each spot of a rectangle. `flat` has them in reading order."""

    def __init__(self, flat: list[Lit], width: int) -> None:
        self.flat, self.width, self.height = flat, width, len(flat) // width

    def __getitem__(self, spot: Spot) -> Lit:
        """Beyond the frame, nothing holds."""
        row, column = spot
        if 0 <= row < self.height and 0 <= column < self.width:
            return self.flat[row * self.width + column]
        return FALSE

    def __neg__(self) -> "Plane":
        return Plane(list(map(neg, self.flat)), self.width)

    def of(self, spots: Iterable[Spot]) -> list[Lit]:
        """The literals of spots inside the frame."""
        flat, width = self.flat, self.width
        return [flat[row * width + column] for row, column in spots]

    def around(self, spot: Spot, steps: Iterable[Spot]) -> list[Lit]:
        (row, column), flat, height, width = spot, self.flat, self.height, self.width
        return [
            flat[(row + down) * width + column + right]
            if 0 <= row + down < height and 0 <= column + right < width
            else FALSE
            for down, right in steps
        ]

    def ray(self, spot: Spot, step: Spot) -> list[Lit]:
        """From a spot's neighbour straight on to the frame."""
        (row, column), width = spot, self.width
        if step[0]:
            line, index, way = self.flat[column::width], row, step[0]
        else:
            line, index, way = self.flat[row * width : (row + 1) * width], column, step[1]
        return line[index + 1 :] if way > 0 else line[:index][::-1]

    def rows(self) -> list[list[Lit]]:
        return [self.flat[at : at + self.width] for at in range(0, len(self.flat), self.width)]

    def columns(self) -> list[list[Lit]]:
        return [self.flat[column :: self.width] for column in range(self.width)]

    def shifted(self, step: Spot, beyond: Lit = FALSE) -> list[Lit]:
        """For each spot in reading order, the literal that is one such step away."""
        (down, right), width, size = step, self.width, len(self.flat)
        offset = down * width + right
        padding = [beyond] * abs(offset)
        moved = (self.flat[offset:] + padding if offset > 0 else padding + self.flat)[:size]
        for column in (
            range(max(width - right, 0), width) if right > 0 else range(min(-right, width))
        ):
            moved[column::width] = [beyond] * self.height
        return moved

    def windows(self, *shape: Spot) -> Iterator[tuple[Lit, ...]]:
        """The literals under a shape, wherever all of it fits. Its steps go down and right."""
        wide = max(right for _, right in shape)
        fitting = cycle([column + wide < self.width for column in range(self.width)])
        moved = [self.flat[down * self.width + right :] for down, right in shape]
        return compress(zip(*moved, strict=False), fitting)

    def framed(self, frame: Lit) -> "Plane":
        edge = [frame] * (self.width + 2)
        inner = chain.from_iterable([frame, *row, frame] for row in self.rows())
        return Plane([*edge, *inner, *edge], self.width + 2)


class Links:
    """One literal for each two neighbouring spots, listed under the upper or left one."""

    def __init__(self, bits: list[Lit], height: int, width: int) -> None:
        """`bits` has the links across in reading order, and then those down."""
        split = height * (width - 1)
        rows = Plane(bits[:split], width - 1).rows()
        self.across = Plane(list(chain.from_iterable([*row, FALSE] for row in rows)), width)
        self.down = Plane(bits[split:] + [FALSE] * width, width)
        self.width = width
        # For each spot in reading order: its links up, down, left and right.
        self.stars = list(
            zip(
                self.down.shifted((-1, 0)),
                self.down.flat,
                self.across.shifted((0, -1)),
                self.across.flat,
                strict=True,
            )
        )

    def star(self, spot: Spot) -> tuple[Lit, Lit, Lit, Lit]:
        return self.stars[spot[0] * self.width + spot[1]]

    def arms(self, spot: Spot) -> list[tuple[Lit, Lit]]:
        """Up, down, left and right: the first link, and the next if the first may hold."""
        stars, width = self.stars, self.width
        at = spot[0] * width + spot[1]
        up, down, left, right = stars[at]
        return [
            (up, FALSE if up == FALSE else stars[at - width][0]),
            (down, FALSE if down == FALSE else stars[at + width][1]),
            (left, FALSE if left == FALSE else stars[at - 1][2]),
            (right, FALSE if right == FALSE else stars[at + 1][3]),
        ]

    def between(self, one: Spot, other: Spot) -> Lit:
        row, column = min(one, other)
        return (self.across if one[0] == other[0] else self.down).flat[row * self.width + column]

    def ray(self, spot: Spot, step: Spot) -> list[Lit]:
        """The links from a spot straight on to the frame."""
        plane = self.down if step[0] else self.across
        ahead = plane.ray(spot, step)
        return [plane[spot], *ahead][:-1] if sum(step) > 0 else ahead
