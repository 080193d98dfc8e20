"""The solver: Gluecard, which is Glucose with counting built in.

python-sat's compiled module is called directly. Its Python wrapper would add a third to the cost
of loading a clause, which is most of the work, and 60 ms to every start.
"""

from collections import deque
from functools import partial
from itertools import starmap
from math import inf
from typing import Self

import pysolvers  # type: ignore[import-not-found, unused-ignore]

from puzzles.sat.formula import Formula, Lit, Model, Objection

_AT_A_TIME = 20_000
_CONFLICTS_AT_A_TIME = 2_000
_PROPAGATIONS_AT_A_TIME = 1_000_000
_ROUNDS_BEFORE_STEERING = 8


class Search:
    """Finds models of a formula, which may grow between two calls."""

    def __init__(self, formula: Formula) -> None:
        self._formula = formula
        self._solver = pysolvers.gluecard41_new()
        self._rounds = 0
        self._best: list[Lit] = []
        self._best_distance = inf

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pysolvers.gluecard41_del(self._solver)

    def model(self) -> Model | None:
        """A model that no lazy constraint objects to. `None` is a proof that there is none."""
        while self._satisfiable():
            model = frozenset(pysolvers.gluecard41_model(self._solver))
            objections = [found for judge in self._formula.lazy if (found := judge(model))]
            self._rounds += 1
            if self._rounds > _ROUNDS_BEFORE_STEERING:
                self._steer(model, objections)
            if not objections:
                return model
            for objection in objections:
                self._formula.extend(objection.cuts)
        return None

    def _steer(self, model: Model, objections: list[Objection]) -> None:
        """Starts the next round from the best model so far.

        Left alone on a grid with few clues, the solver makes new faults as fast as they are cut.
        """
        distance = sum(objection.distance for objection in objections)
        if distance <= self._best_distance:
            needless = {lit for objection in objections for lit in objection.needless}
            self._best = [*(model - needless), *(-lit for lit in needless)]
            self._best_distance = distance
        pysolvers.gluecard41_setphases(self._solver, self._best)

    def _satisfiable(self) -> bool:
        solver, deadline = self._solver, self._formula.deadline
        clauses, limits = self._formula.drain()
        add, limit = (
            partial(pysolvers.gluecard41_add_cl, solver),
            partial(pysolvers.gluecard41_add_am, solver),
        )
        for start in range(0, len(clauses), _AT_A_TIME):
            deadline.check()
            deque(map(add, clauses[start : start + _AT_A_TIME]), maxlen=0)
        for start in range(0, len(limits), _AT_A_TIME):
            deadline.check()
            deque(starmap(limit, limits[start : start + _AT_A_TIME]), maxlen=0)
        while True:
            # The search comes up for air, to look at the clock and to let Python hear Ctrl-C.
            deadline.check()
            pysolvers.gluecard41_cbudget(solver, _CONFLICTS_AT_A_TIME)
            pysolvers.gluecard41_pbudget(solver, _PROPAGATIONS_AT_A_TIME)
            # No assumptions, no signal handler of its own, and other threads may run meanwhile.
            answer: bool | None = pysolvers.gluecard41_solve_lim(solver, (), 0, 1)
            if answer is not None:
                return answer
