# for: gardenNoAdj(n: i32, paths: Vec<Vec<i32>>) -> Vec<i32>
# keeps: at most 3 paths
# keeps: an answer exists

from __future__ import annotations

from collections import Counter
from random import Random

# With four types of flower, this limit also means that an answer exists.
MOST_PATHS = 3


def check(given: tuple[int, list[list[int]]], expected: list[int], actual: list[int]) -> str | None:
    n, paths = given
    if len(actual) != n:
        return f"there are {len(actual)} flowers for {n} gardens"
    for garden, flower in enumerate(actual, 1):
        if not 1 <= flower <= 4:
            return f"garden {garden} has type {flower}, and the types are 1 to 4"
    for x, y in paths:
        if actual[x - 1] == actual[y - 1]:
            return f"a path joins gardens {x} and {y}, and both have type {actual[x - 1]}"
    return None


def repair(given: tuple[int, list[list[int]]]) -> tuple[int, list[list[int]]]:
    """Leaves out each path to a garden that has all that it may."""
    n, paths = given
    degrees: Counter[int] = Counter()
    kept = []
    for path in paths:
        if all(degrees[garden] < MOST_PATHS for garden in path):
            degrees.update(path)
            kept.append(path)
    return n, kept


def validate(given: tuple[int, list[list[int]]]) -> str | None:
    return None if repair(given)[1] == given[1] else f"a garden has more than {MOST_PATHS} paths"


def shape_crowded(rng: Random, size: int) -> tuple[int, list[list[int]]]:
    """Nearly every garden has three paths, in tight groups that can need all four types."""
    n = min(size // 2 + 2, 10_000)
    gardens = rng.sample(range(1, n + 1), n)
    paths = [rng.sample([x, y], 2) for at, x in enumerate(gardens) for y in gardens[at + 1 : at + 4]]
    rng.shuffle(paths)
    return repair((n, paths))
