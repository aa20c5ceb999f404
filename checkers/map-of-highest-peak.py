# for: highestPeak(isWater: Vec<Vec<i32>>) -> Vec<Vec<i32>>

from __future__ import annotations

from math import isqrt
from random import Random


def check(is_water: list[list[int]], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    if [len(row) for row in actual] != [len(row) for row in is_water]:
        return f"the answer must have {len(is_water)} rows of {len(is_water[0])}"
    for i, row in enumerate(actual):
        for j, height in enumerate(row):
            if height < 0:
                return f"cell ({i}, {j}) has the negative height {height}"
            if is_water[i][j] and height != 0:
                return f"cell ({i}, {j}) is water, and has height {height}"
            if i > 0 and abs(height - actual[i - 1][j]) > 1:
                return f"cells ({i - 1}, {j}) and ({i}, {j}) differ by more than 1"
            if j > 0 and abs(height - row[j - 1]) > 1:
                return f"cells ({i}, {j - 1}) and ({i}, {j}) differ by more than 1"
    peak, best = max(map(max, actual)), max(map(max, expected))
    if peak < best:
        return f"the highest cell is {peak}, and {best} is possible"
    return None


def shape_far_shore(rng: Random, size: int) -> list[list[int]]:
    """Long rows with water in one corner, so that the peak is higher than a row is long."""
    columns = min(3 * isqrt(size) + 1, 1000)
    grid = [[0] * columns for _ in range(min(size // columns + 1, 20))]
    grid[rng.choice([0, -1])][rng.choice([0, -1])] = 1
    return grid
