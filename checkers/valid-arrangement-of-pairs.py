# for: validArrangement(pairs: Vec<Vec<i32>>) -> Vec<Vec<i32>>
# keeps: exists a valid arrangement

from __future__ import annotations

from collections import Counter, defaultdict
from math import isqrt
from random import Random


def check(pairs: list[list[int]], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    if sorted(actual) != sorted(pairs):
        return "the answer must hold each pair exactly once"
    for at in range(1, len(actual)):
        if actual[at - 1][1] != actual[at][0]:
            return f"{actual[at]} at position {at} does not start where {actual[at - 1]} ends"
    return None


def validate(pairs: list[list[int]]) -> str | None:
    """One walk takes them all if they hang together, and their starts and ends differ by one number at most."""
    surplus = Counter(start for start, _ in pairs) - Counter(end for _, end in pairs)
    if sum(surplus.values()) > 1:
        return "an arrangement would need more than one start"
    neighbours = defaultdict(list)
    for start, end in pairs:
        neighbours[start].append(end)
        neighbours[end].append(start)
    waiting = pairs[0][:]
    while waiting:
        waiting += neighbours.pop(waiting.pop(), [])
    return "some pairs share no number with the rest" if neighbours else None


def shape_walk(rng: Random, size: int) -> list[list[int]]:
    """The steps of a walk that comes back to its numbers often, or seldom."""
    count = min(size // 2 + 1, 100_000)
    numbers = rng.choice([2 * isqrt(count) + 1, count + 1])
    steps: set[tuple[int, int]] = set()
    here = 0
    for _ in range(count):
        there = rng.randint(0, numbers)
        if there != here and (here, there) not in steps:
            steps.add((here, there))
            here = there
    return [list(step) for step in rng.sample(sorted(steps), len(steps))]
