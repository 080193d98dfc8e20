from itertools import combinations, product
from random import Random

import pytest

from puzzles.sat import FALSE, TRUE, Deadline, Formula, Graph, OutOfTime, Search, fold, single_loop


def assignments(formula, bits):
    """Every way to set these bits, as tuples of booleans."""
    found = set()
    with Search(formula) as search:
        while (model := search.model()) is not None:
            found.add(tuple(bit in model for bit in bits))
            formula.add([-bit if bit in model else bit for bit in bits])
    return found


def test_a_bit_that_no_clause_mentions_is_free():
    formula = Formula()
    assert len(assignments(formula, formula.bits(3))) == 8


@pytest.mark.parametrize("clause", [[], [FALSE], [FALSE, FALSE]])
def test_a_clause_without_a_chance_leaves_no_model(clause):
    formula = Formula()
    formula.add(clause)
    assert assignments(formula, [formula.bit()]) == set()


@pytest.mark.parametrize("count", [0, 1, 2, 6, 7, 10, 25])
def test_exactly_one_allows_each_option_alone(count):
    formula = Formula()
    bits = formula.bits(count)
    formula.exactly_one(bits)
    assert assignments(formula, bits) == {tuple(a == b for b in bits) for a in bits}


def test_choices_with_constants_negations_and_repeats_agree_with_a_truth_table():
    for seed in range(300):
        random, formula = Random(seed), Formula()
        bits = formula.bits(5)
        lits = [TRUE, FALSE, *bits, *(-bit for bit in bits)]
        choices = [
            random.choices(lits, k=random.randint(1, 4)) for _ in range(random.randint(1, 3))
        ]
        clause = random.choices(lits, k=random.randint(1, 2))
        for choice in choices:
            formula.exactly_one(choice)
        formula.add(clause)
        expected = {
            tuple(lit > 0 for lit in true[1:])
            for true in product([TRUE], *((bit, -bit) for bit in bits))
            if set(clause) & set(true) and all(sum(x in true for x in c) == 1 for c in choices)
        }
        assert assignments(formula, bits) == expected


def test_any_of_is_a_disjunction_and_folds_constants():
    formula = Formula()
    a, b = formula.bits(2)
    assert [formula.any_of(x) for x in ([], [FALSE, a], [a, TRUE])] == [FALSE, a, TRUE]
    expected = {(x, y, x or y) for x, y in product([False, True], repeat=2)}
    assert assignments(formula, [a, b, formula.any_of([a, b])]) == expected


def line_of_choices(formula, length, values):
    line = [{value: formula.bit() for value in values} for _ in range(length)]
    for cell in line:
        formula.exactly_one(list(cell.values()))
    return line, [bit for cell in line for bit in cell.values()]


@pytest.mark.parametrize("seed", range(40))
def test_a_fold_can_hold_for_just_the_lines_that_its_automaton_accepts(seed):
    random, formula, values = Random(seed), Formula(), "abc"
    table = {(s, value): random.choice([0, 1, 2, 3, None]) for s in range(4) for value in values}
    good = random.sample(range(4), 2)
    line, bits = line_of_choices(formula, 4, values)
    formula.add([fold(formula, line, 0, lambda *move: table[move], good.__contains__)])
    expected = set()
    for word in product(values, repeat=4):
        state = 0
        for letter in word:
            state = table.get((state, letter))
        if state in good:
            expected.add(tuple(letter == value for letter in word for value in values))
    assert assignments(formula, bits) == expected


def test_a_fold_that_nobody_requires_leaves_the_line_free():
    formula = Formula()
    line, bits = line_of_choices(formula, 3, range(3))
    fold(formula, line, 0, int.__add__, lambda total: total == 5)
    assert len(assignments(formula, bits)) == 27


def test_single_loop_finds_every_cycle_of_a_complete_graph_and_no_pair_of_triangles():
    formula = Formula()
    bits = {frozenset(pair): formula.bit() for pair in combinations(range(6), 2)}
    edges = {a: {b: bits[frozenset((a, b))] for b in range(6) if b != a} for a in range(6)}
    used = {node: formula.any_of(list(out.values())) for node, out in edges.items()}
    single_loop(formula, Graph(edges, used))
    assert len(assignments(formula, list(bits.values()))) == 20 + 45 + 72 + 60


def test_a_search_that_cannot_end_is_stopped_and_not_taken_for_a_proof():
    formula = Formula(Deadline(0.2))
    pigeons = [formula.bits(20) for _ in range(21)]
    formula.extend(pigeons)
    for hole in zip(*pigeons, strict=True):
        formula.extend(combinations([-bit for bit in hole], 2))
    with Search(formula) as search, pytest.raises(OutOfTime):
        search.model()
