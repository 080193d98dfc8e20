"""An automaton that runs along a line of cells."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import TypeVar

from puzzles.sat.formula import FALSE, TRUE, Formula, Lit

_State = TypeVar("_State", bound=Hashable)
_Value = TypeVar("_Value")


def fold(
    formula: Formula,
    line: Sequence[Mapping[_Value, Lit]],
    start: _State,
    step: Callable[[_State, _Value], _State | None],
    accept: Callable[[_State], bool],
) -> Lit:
    """A literal that can hold only, and always, if the automaton accepts the line.

    Each cell maps its values to literals, of which exactly one holds. `step` returns `None` to
    give up. Until the literal is required, the line is as free as before.
    """
    cells = [
        {value: lit for value, lit in cell.items() if -lit not in formula.certain} for cell in line
    ]
    moves: list[dict[_State, list[tuple[Lit, _State | None]]]] = []
    states = [start]
    for cell in cells:
        formula.deadline.check()
        moves.append({s: [(lit, step(s, value)) for value, lit in cell.items()] for s in states})
        reached = (after for options in moves[-1].values() for _, after in options)
        states = [after for after in dict.fromkeys(reached) if after is not None]

    # Backwards, a state becomes the promise that the rest of the line ends well. States with the
    # same future share one literal, and those with no future get none.
    promises: dict[_State | None, Lit] = {state: TRUE for state in states if accept(state)}
    for layer in reversed(moves):
        formula.deadline.check()
        futures = {
            state: tuple((lit, promises.get(after, FALSE)) for lit, after in options)
            for state, options in layer.items()
        }
        shared = {future: _promise(formula, future) for future in dict.fromkeys(futures.values())}
        promises = {state: shared[future] for state, future in futures.items()}
    return promises.get(start, FALSE)


def _promise(formula: Formula, future: Sequence[tuple[Lit, Lit]]) -> Lit:
    """A literal under which each value of a cell implies the promise that it is paired with."""
    values_for: dict[Lit, list[Lit]] = {}
    for value, promise in future:
        values_for.setdefault(promise, []).append(value)
    if len(values_for) <= 1:
        return next(iter(values_for), FALSE)
    here = formula.bit()
    formula.extend((-here, -value) for value in values_for.pop(FALSE, ()))
    formula.add([-here, *values_for])
    for promise, values in values_for.items():
        if len(values) == 1:
            formula.add((-here, -values[0], promise))
        else:
            # One clause for them all, which fires as soon as the other values are out.
            others = [value for value, after in future if after not in (promise, FALSE)]
            formula.add([-here, promise, *others])
    return here
