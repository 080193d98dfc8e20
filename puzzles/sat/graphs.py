"""Constraints on a graph whose edges are chosen by the solver."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Generic, TypeVar

from puzzles.sat.formula import Clause, Formula, Lit, Model, Objection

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
        no_dead_end = [[*edges[:i], -edge, *edges[i + 1 :]] for i, edge in enumerate(edges)]
        no_branch = combinations([-edge for edge in edges], 3)
        formula.extend([*no_dead_end, *no_branch])
    formula.add(list(graph.used.values()))
    formula.lazy.append(partial(_one_component, formula, graph))


def _one_component(formula: Formula, graph: Graph[_Node], model: Model) -> Objection | None:
    """Cuts every one of several loops: what uses a node in it and one outside must leave it."""
    loops = list(_components(graph, model))
    if len(loops) == 1:
        return None
    certain = formula.certain
    # A node that is certainly used drops out of the clause, which makes the cut stronger.
    witnesses = [
        next((lit for lit in used if lit in certain), used[0])
        for used in ([graph.used[node] for node in loop] for loop in loops)
    ]
    first, second, *_ = sorted(range(len(loops)), key=lambda i: witnesses[i] not in certain)
    cuts: list[Clause] = []
    needless: set[Lit] = set()
    for index, loop in enumerate(loops):
        inside = set(loop)
        exits = [e for node in loop for to, e in graph.edges[node].items() if to not in inside]
        cuts.append([-witnesses[index], -witnesses[second if index == first else first], *exits])
        if witnesses[index] not in certain:
            needless.update(e for node in loop for e in graph.edges[node].values() if e in model)
            needless.update(graph.used[node] for node in loop)
    needed = sum(lit in certain for lit in witnesses)
    return Objection(cuts, needless, distance=max(needed - 1, 0))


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
