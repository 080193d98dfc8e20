"""Constraints on a graph whose edges are chosen by the solver."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Generic, TypeVar

from puzzles.sat.formula import Clause, Formula, Lit, Model

_Node = TypeVar("_Node", bound=Hashable)


@dataclass(frozen=True)
class Graph(Generic[_Node]):
    edges: Mapping[_Node, Mapping[_Node, Lit]]  # both ends list an edge
    used: Mapping[_Node, Lit]  # holds exactly if one of the node's edges does


def single_loop(formula: Formula, graph: Graph[_Node]) -> None:
    """The chosen edges form one cycle. No edge at all is no cycle."""
    for neighbours in graph.edges.values():
        formula.deadline.check()
        edges = list(neighbours.values())
        formula.extend([[*edges[:i], -edge, *edges[i + 1 :]] for i, edge in enumerate(edges)])
        formula.extend(combinations([-edge for edge in edges], 3))
    formula.add(list(graph.used.values()))
    formula.lazy.append(partial(_cuts, formula, graph))


def _cuts(formula: Formula, graph: Graph[_Node], model: Model) -> Iterator[Clause]:
    """For each of several loops: what visits a node inside it and one outside must leave it."""
    loops = list(_components(graph, model))
    if len(loops) == 1:
        return
    # A node that is certainly visited drops out of the clause, which makes the cut stronger.
    witnesses = [
        next((lit for lit in used if lit in formula.certain), used[0])
        for used in ([graph.used[node] for node in loop] for loop in loops)
    ]
    first, second = sorted(range(len(loops)), key=lambda i: witnesses[i] not in formula.certain)[:2]
    for index, loop in enumerate(loops):
        inside = set(loop)
        exits = [e for node in loop for to, e in graph.edges[node].items() if to not in inside]
        yield [-witnesses[index], -witnesses[second if index == first else first], *exits]


def _components(graph: Graph[_Node], model: Model) -> Iterator[list[_Node]]:
    seen: set[_Node] = set()
    for root, used in graph.used.items():
        if used in model and root not in seen:
            seen.add(root)
            component = [root]
            for node in component:
                for neighbour, edge in graph.edges[node].items():
                    if edge in model and neighbour not in seen:
                        seen.add(neighbour)
                        component.append(neighbour)
            yield component
