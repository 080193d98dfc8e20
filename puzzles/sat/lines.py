"""Constraints on a short sequence of literals."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from puzzles.sat.formula import FALSE, TRUE, Formula, Lit


def run(formula: Formula, lits: Iterable[Lit]) -> list[Lit]:
    """How far the literals hold without a break: the first; the first two; and so on."""
    found, so_far, certain = [], TRUE, formula.certain
    for lit in lits:
        if -lit in certain:
            break
        if so_far == TRUE:
            so_far = TRUE if lit in certain else lit
        elif lit not in certain:
            before, so_far = so_far, formula.bit()
            formula.define(((-so_far, before), (-so_far, lit), (so_far, -before, -lit)))
        found.append(so_far)
    return found


def table(formula: Formula, lits: Sequence[Lit], patterns: Iterable[int]) -> None:
    """The literals spell one of these binary numbers, the lowest bit first."""
    on = sum(1 << index for index, lit in enumerate(lits) if lit in formula.certain)
    off = sum(1 << index for index, lit in enumerate(lits) if -lit in formula.certain)
    fitting = [pattern for pattern in patterns if pattern & on == on and not pattern & off]
    choices = formula.bits(len(fitting))
    formula.add(choices)
    for index, lit in enumerate(lits):
        sides: tuple[list[Lit], list[Lit]] = ([lit], [-lit])
        for choice, pattern in zip(choices, fitting, strict=True):
            sides[pattern >> index & 1].append(choice)
        if len(sides[0]) == 1 or len(sides[1]) == 1:
            formula.add(min(sides, key=len))
        else:
            formula.exactly_one_in_each(sides)


def blocks(formula: Formula, lits: Sequence[Lit], lengths: Sequence[int]) -> None:
    """The literals hold in just these blocks, in this order, with gaps between them."""
    slack = len(lits) - sum(lengths) - len(lengths) + 1
    if slack < 0:
        formula.add([FALSE])
        return
    # For each block and each place: the block starts there or later.
    earliest, ended = 0, [FALSE] * len(lits)
    shifts = [FALSE] * slack
    for length in lengths:
        before, shifts = shifts, formula.bits(slack)
        formula.extend((-further, nearer) for nearer, further in pairwise(shifts))
        formula.extend((-own, next_) for own, next_ in zip(before, shifts, strict=True))
        starts = [TRUE] * (earliest + 1) + shifts + [FALSE] * len(lits)
        unfinished = ([TRUE] * (length - 1) + starts)[: len(lits)]
        for lit, later, here, waiting in zip(lits, starts[1:], unfinished, ended, strict=False):
            if later != TRUE and here != FALSE:
                formula.add((later, -here, lit))
            if later != FALSE and waiting != TRUE:
                formula.add((waiting, -later, -lit))
        earliest, ended = earliest + length + 1, unfinished
    formula.extend((waiting, -lit) for lit, waiting in zip(lits, ended, strict=True))


def subset_sum(
    formula: Formula, chosen: Mapping[int, Lit], total: int, sizes: Collection[int]
) -> dict[int, Lit]:
    """The chosen numbers add up to the total. For each size: just so many are chosen."""
    subsets = [x for size in sizes for x in _subsets(tuple(chosen), size, total)]
    picks = dict(zip(subsets, formula.bits(len(subsets)), strict=True))
    formula.exactly(list(picks.values()), 1)
    for number, lit in chosen.items():
        formula.exactly([-lit, *(pick for subset, pick in picks.items() if number in subset)], 1)
    if len(sizes) == 1:
        return dict.fromkeys(sizes, TRUE)
    return {size: formula.any_of([p for x, p in picks.items() if len(x) == size]) for size in sizes}


@lru_cache(maxsize=2000)
def _subsets(numbers: tuple[int, ...], size: int, total: int) -> list[tuple[int, ...]]:
    return [subset for subset in combinations(numbers, size) if sum(subset) == total]
