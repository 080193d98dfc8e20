from tests.puzzles.helpers import toml
from tests.puzzles.trust.case import Case, brute_force, loop_tokens, some
from tests.puzzles.trust.plain import WAYS, exits, is_loop, loops, near, rest, touch

SAMPLE = toml(
    genre="yajilin", grid=[". . . . .", "0< . . . .", "1> . 1< . ."], read=["row 2", "column 3"]
)
SOLUTION = "#┌──┐/.└─┐│/.#.└┘"
CODE = ("-LILI", "II-")

BREAKS = [
    ("single-loop", toml(genre="yajilin", size="4x4"), "┌┐┌┐/││││/││││/└┘└┘"),
    (
        "no-neighbours",
        toml(genre="yajilin", grid=["1v . . . .", ". 1< . . .", ". . . . .", ". . . . ."]),
        ".##┌┐/#.┌┘│/┌─┘┌┘/└──┘#",
    ),
    ("visits-every-unshaded-cell", toml(genre="yajilin", size="4x4"), ".┌─┐/.│.│/┌┘.│/└──┘"),
    (
        "counting-arrows",
        toml(genre="yajilin", grid=["1v . . . .", ". 1< . . .", ". . . . .", ". . . . ."]),
        ".┌┐┌┐/┌┘└┘│/│┌─┐│/└┘#└┘",
    ),
]


def _puzzle(random):
    case = Case(*random.choice([(4, 4), (4, 5), (3, 5)]))
    free = sorted(rest(case, set(exits(max(random.sample(loops(*case.size), 4), key=len)))))
    shaded = set()
    for cell in random.sample(free, len(free)):
        if not near(cell) & shaded:
            shaded.add(cell)
    ways = {cell: random.choice(list(WAYS)) for cell in free if cell not in shaded}
    true = {x: f"{len(shaded & set(case.ray(x, WAYS[way])))}{way}" for x, way in ways.items()}
    case.clues = dict.fromkeys(true, "#") | some(random, true, ["1>", "0v", "?<", "2"], 0.9)
    if random.random() < 0.2:
        case.clues[random.choice(case.cells)] = "1<"
    return case


def _candidates(case):
    free = rest(case, set(case.clues))
    return [(x, free.difference(exits(x))) for x in loops(*case.size) if free >= exits(x).keys()]


def _faults(case, marks):
    lines, shaded = marks
    if touch(shaded):
        yield "no-neighbours"
    for cell, clue in case.clues.items():
        counts = clue[-1] in WAYS and clue[0] != "?"
        if (
            cell in shaded
            or cell in exits(lines)
            or (counts and int(clue[0]) != len(shaded & set(case.ray(cell, WAYS[clue[-1]]))))
        ):
            yield "counting-arrows"
    if any((x in shaded) == (x in exits(lines)) for x in rest(case, set(case.clues))):
        yield "visits-every-unshaded-cell"
    if not is_loop(lines):
        yield "single-loop"


def _spell(case, marks):
    return case.spell(loop_tokens(marks[0]) | dict.fromkeys(marks[1], "#"))


random_case = brute_force("yajilin", _puzzle, _candidates, _faults, _spell)
