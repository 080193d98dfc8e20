"""Clauses on their way to the solver."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import chain, combinations

from puzzles.sat.deadline import Deadline

Lit = int
Clause = Sequence[Lit]
Model = frozenset[Lit]  # the literals that hold

TRUE: Lit = 1
FALSE: Lit = -1

_MOST_IN_PAIRS = 6
_SETTLING_PASSES = 2  # any further deduction is cheaper in the solver than in Python


@dataclass(frozen=True)
class Objection:
    """What a lazy constraint has against a model. Only the cuts bear on the verdict."""

    cuts: Sequence[Clause]  # false in this model, and true in every real solution
    needless: Set[Lit]  # a hint: true in this model, and better tried false
    distance: int  # a hint: how much would be left to mend without them


class Formula:
    def __init__(self, deadline: Deadline | None = None) -> None:
        self.deadline = deadline or Deadline()
        self.certain: set[Lit] = {TRUE}  # known to hold without any search
        self.lazy: list[Callable[[Model], Objection | None]] = []
        self._last_bit = TRUE
        self._clauses: list[Clause] = []
        self._choices: list[Sequence[Lit]] = []
        self._sent: set[Lit] = set()

    def bit(self) -> Lit:
        self._last_bit += 1
        return self._last_bit

    def bits(self, count: int) -> Sequence[Lit]:
        self._last_bit += count
        return range(self._last_bit - count + 1, self._last_bit + 1)

    def add(self, clause: Clause) -> None:
        """At least one of these holds."""
        if TRUE in clause:
            return
        if FALSE in clause:
            clause = [lit for lit in clause if lit != FALSE]
        if len(clause) > 1:
            self._clauses.append(clause)
        else:
            self.certain.add(clause[0] if clause else FALSE)

    def extend(self, clauses: Iterable[Clause]) -> None:
        """Adds clauses in bulk, and leaves their constants for the solver to fold."""
        self._clauses.extend(clauses)

    def any_of(self, lits: Sequence[Lit]) -> Lit:
        """A literal that holds exactly if one of these does."""
        if TRUE in lits:
            return TRUE
        lits = [lit for lit in lits if lit != FALSE]
        if len(lits) <= 1:
            return lits[0] if lits else FALSE
        result = self.bit()
        self._clauses.append([-result, *lits])
        self._clauses += [(result, -lit) for lit in lits]
        return result

    def exactly_one(self, lits: Sequence[Lit]) -> None:
        # Encoded last: by then the clues have ruled out most of the options.
        self._choices.append(lits)

    def drain(self) -> Iterator[Clause]:
        """The clauses that the solver hasn't had yet."""
        for options in self._open_choices():
            self.deadline.check()
            self._clauses.append(options)
            self._at_most_one(options)
        clauses, self._clauses = self._clauses, []
        units = self.certain - self._sent
        self._sent |= units
        # The first clause declares every variable, so that a model has a value for each.
        return chain([(TRUE, self._last_bit)], zip(sorted(units)), clauses)

    def _open_choices(self) -> list[Sequence[Lit]]:
        """Settles the choices that need no search, and strikes dead options from the others."""
        choices, self._choices = self._choices, []
        certain = self.certain
        for _ in range(_SETTLING_PASSES):
            still_open: list[Sequence[Lit]] = []
            for options in choices:
                if not certain.isdisjoint(options):
                    others = list(options)
                    others.remove(min(certain.intersection(options)))
                    certain.update([-lit for lit in others])
                elif len(alive := [lit for lit in options if -lit not in certain]) > 1:
                    still_open.append(alive)
                else:
                    self.add(alive)
            choices = still_open
        return choices

    def _at_most_one(self, lits: Sequence[Lit]) -> None:
        negated = [-lit for lit in lits]
        while len(negated) > _MOST_IN_PAIRS:
            # One new bit stands in for four options, which keeps the count of clauses linear.
            group = self.bit()
            self._clauses += combinations([*negated[:4], group], 2)
            negated = [*negated[4:], -group]
        self._clauses += combinations(negated, 2)
