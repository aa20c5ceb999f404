# for: reconstructMatrix(upper: i32, lower: i32, colsum: Vec<i32>) -> Vec<Vec<i32>>

from __future__ import annotations

import random


def shape_from_a_matrix(rng: random.Random, size: int) -> tuple[int, int, list[int]]:
    width = min(size + 1, 100_000)
    upper_density, lower_density = rng.random(), rng.random()
    upper = [int(rng.random() < upper_density) for _ in range(width)]
    lower = [int(rng.random() < lower_density) for _ in range(width)]
    return sum(upper), sum(lower), [top + bottom for top, bottom in zip(upper, lower)]


def check(given: tuple[int, int, list[int]], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    upper, lower, colsum = given
    if not actual:
        return "the answer is empty, but such a matrix exists" if expected else None
    if [len(row) for row in actual] != [len(colsum)] * 2:
        return f"the matrix must have 2 rows of {len(colsum)}, or no rows if there is none"
    for column, (top, bottom) in enumerate(zip(*actual)):
        if top not in (0, 1) or bottom not in (0, 1):
            return f"column {column} holds {top} and {bottom}, and only 0 and 1 are allowed"
        if top + bottom != colsum[column]:
            return f"column {column} sums to {top + bottom}, not {colsum[column]}"
    for name, row, wanted in zip(("upper", "lower"), actual, (upper, lower)):
        if sum(row) != wanted:
            return f"the {name} row sums to {sum(row)}, not {wanted}"
    return None
