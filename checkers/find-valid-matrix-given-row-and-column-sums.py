# for: restoreMatrix(rowSum: Vec<i32>, colSum: Vec<i32>) -> Vec<Vec<i32>>
# keeps: at least one matrix
# A matrix exists whenever the two totals are equal, which the constraints already demand.

from __future__ import annotations

import random

MAX_SUM = 10**8


def shape_from_a_matrix(rng: random.Random, size: int) -> tuple[list[int], list[int]]:
    side = min(size + 1, 500)
    height, width = rng.randint(side // 2 + 1, side), rng.randint(side // 2 + 1, side)
    largest = rng.choice([1, 9, MAX_SUM // max(height, width)])
    matrix = [rng.choices(range(largest + 1), k=width) for _ in range(height)]
    return [sum(row) for row in matrix], [sum(column) for column in zip(*matrix)]


def check(given: tuple[list[int], list[int]], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    row_sums, column_sums = given
    if [len(row) for row in actual] != [len(column_sums)] * len(row_sums):
        return f"the matrix must have {len(row_sums)} rows of {len(column_sums)}"
    for index, row in enumerate(actual):
        if min(row) < 0:
            return f"row {index} holds {min(row)}, which is negative"
        if sum(row) != row_sums[index]:
            return f"row {index} sums to {sum(row)}, not {row_sums[index]}"
    for index, column in enumerate(zip(*actual)):
        if sum(column) != column_sums[index]:
            return f"column {index} sums to {sum(column)}, not {column_sums[index]}"
    return None
