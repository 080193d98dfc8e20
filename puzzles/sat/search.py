"""The solver: Glucose, because python-sat can interrupt it."""

import threading
from itertools import islice
from math import inf
from typing import Self

from pysat.solvers import Glucose4

from puzzles.sat.formula import Formula, Lit, Model, Objection

_CLAUSES_AT_A_TIME = 20_000
_CONFLICTS_AT_A_TIME = 10_000


class Search:
    """Finds models of a formula, which may grow between two calls."""

    def __init__(self, formula: Formula) -> None:
        self._formula = formula
        self._solver = Glucose4()
        self._alarm: threading.Timer | None = None
        self._best: list[Lit] = []
        self._best_distance = inf

    def __enter__(self) -> Self:
        seconds = self._formula.deadline.seconds_left
        if seconds < threading.TIMEOUT_MAX:
            self._alarm = threading.Timer(seconds, self._solver.interrupt)
            self._alarm.daemon = True
            self._alarm.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm.join()  # it must not ring on a solver that has been freed
        self._solver.delete()

    def model(self) -> Model | None:
        """A model that no lazy constraint objects to. `None` is a proof that there is none."""
        while self._satisfiable():
            model = frozenset(self._solver.get_model())
            objections = [found for judge in self._formula.lazy if (found := judge(model))]
            self._steer(model, objections)
            if not objections:
                return model
            for objection in objections:
                for cut in objection.cuts:
                    self._formula.add(cut)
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
        self._solver.set_phases(self._best)

    def _satisfiable(self) -> bool:
        deadline, add = self._formula.deadline, self._solver.add_clause
        clauses = self._formula.drain()
        while batch := list(islice(clauses, _CLAUSES_AT_A_TIME)):
            deadline.check()
            for clause in batch:
                add(clause)
        while True:
            deadline.check()
            # Python hears Ctrl-C only between calls, so the search comes up for air.
            self._solver.conf_budget(_CONFLICTS_AT_A_TIME)
            answer: bool | None = self._solver.solve_limited(expect_interrupt=True)
            if answer is not None:
                return answer
