# for: goodSubsetofBinaryMatrix(grid: Vec<Vec<i32>>) -> Vec<i32>

from __future__ import annotations

import random


def shape_mostly_ones(rng: random.Random, size: int) -> list[list[int]]:
    """At most two rows are sparse, so good subsets are few."""
    width = rng.randint(2, 5)
    grid = []
    for index in range(min(size + 1, 10_000)):
        fewest = 1 if index < 2 else width // 2 + 1
        ones = rng.randint(fewest, max(fewest, width - 1))
        grid.append(rng.sample([1] * ones + [0] * (width - ones), width))
    rng.shuffle(grid)
    return grid


def check(grid: list[list[int]], expected: list[int], actual: list[int]) -> str | None:
    if not actual:
        return "the answer is empty, but a good subset exists" if expected else None
    for row in actual:
        if not 0 <= row < len(grid):
            return f"there is no row {row}"
    for earlier, later in zip(actual, actual[1:]):
        if earlier >= later:
            return f"the rows must be different and ascending, and {later} follows {earlier}"
    for column in range(len(grid[0])):
        total = sum(grid[row][column] for row in actual)
        if total > len(actual) // 2:
            return f"column {column} sums to {total}, more than half of the {len(actual)} rows"
    return None
