# for: Solution(m: i32, n: i32)
# keeps: at least one free cell

from __future__ import annotations

from collections import defaultdict
from random import Random
from typing import Any, Tuple

from fairness import Calls, is_unfair, unfairness

Cell = Tuple[int, int]

# Later flips of a round seldom find the matrix in the same state twice.
FLIPS_TO_COUNT = 3


def judge(m: int, n: int, flipped: frozenset[Cell], flips: list[Cell]) -> str | None:
    """The flips that were made when just the cells in `flipped` held 1."""
    free = ((i, j) for i in range(m) for j in range(n) if (i, j) not in flipped)
    what = f"with {sorted(flipped)} flipped, flip" if flipped else "the first flip"
    return unfairness(what, flips, free, lambda _: 1 / (m * n - len(flipped)))


def crowding(m: int, n: int, rounds: list[list[Cell]], step: int) -> str | None:
    """Counts the flips one `step` from a 1, in reading order. Walking on to the nearest free cell favours those."""
    count = trials = 0
    fair = 0.0
    for flips in rounds:
        flipped: set[int] = set()
        free_followers: set[int] = set()
        for i, j in flips:
            cell = i * n + j
            trials += 1
            count += cell in free_followers
            fair += len(free_followers) / (m * n - len(flipped))
            flipped.add(cell)
            free_followers.discard(cell)
            if 0 <= cell + step < m * n and cell + step not in flipped:
                free_followers.add(cell + step)
    if fair and is_unfair(count, trials, fair / trials):
        side = "after" if step > 0 else "before"
        return f"flip is not fair: {count} of {trials} flips were just {side} a 1, where about {fair:.0f} should be"
    return None


def check(given: Calls, expected: list[Any], actual: list[Any]) -> str | None:
    names, arguments = given
    if len(actual) != len(names):
        return f"there are {len(actual)} answers to {len(names)} calls"
    m, n = arguments[0]
    rounds: list[list[Cell]] = [[]]
    flips_by_state = defaultdict(list)
    for at, answer in enumerate(actual[1:], 1):
        if names[at] == "reset":
            rounds.append([])
            continue
        if not isinstance(answer, list) or [type(part) for part in answer] != [int, int]:
            return f"call {at} must return two integers, [i, j]"
        i, j = answer
        if not (0 <= i < m and 0 <= j < n):
            return f"call {at} flipped {answer}, which is outside the matrix"
        if (i, j) in rounds[-1]:
            return f"call {at} flipped {answer}, which already holds 1"
        if len(rounds[-1]) < FLIPS_TO_COUNT:
            flips_by_state[frozenset(rounds[-1])].append((i, j))
        rounds[-1].append((i, j))
    for flipped, flips in flips_by_state.items():
        if reason := judge(m, n, flipped, flips):
            return reason
    return crowding(m, n, rounds, 1) or crowding(m, n, rounds, -1)


def repair(given: Calls) -> Calls:
    """Turns each flip of a full matrix into a reset."""
    m, n = given[1][0]
    names = []
    flipped = 0
    for name in given[0]:
        if name == "flip" and flipped >= m * n:
            name = "reset"
        flipped = flipped + 1 if name == "flip" else 0
        names.append(name)
    return names, given[1]


def validate(given: Calls) -> str | None:
    return None if repair(given)[0] == given[0] else "flip is called when no cell is free"


def script(m: int, n: int, flips: int, size: int) -> Calls:
    """Rounds of `flips` flips and a reset."""
    names = ["reset" if at % (flips + 1) == flips else "flip" for at in range(min(size + 1, 1000))]
    return ["Solution", *names], [[m, n]] + [[]] * len(names)


def shape_first_flips(rng: Random, size: int) -> Calls:
    return script(2, 2, 1, size)


def shape_short_rounds(rng: Random, size: int) -> Calls:
    m, n = rng.choice([(1, 3), (3, 1)])
    return script(m, n, 2, size)


def shape_filled_matrix(rng: Random, size: int) -> Calls:
    cells = min(size + 1, 1000)
    m = rng.randint(1, int(cells**0.5))
    return script(m, cells // m, m * (cells // m), size)
