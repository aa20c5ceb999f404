# for: buildMatrix(k: i32, rowConditions: Vec<Vec<i32>>, colConditions: Vec<Vec<i32>>) -> Vec<Vec<i32>>

from __future__ import annotations

import random


def acyclic_conditions(rng: random.Random, k: int, count: int) -> list[list[int]]:
    order = rng.sample(range(1, k + 1), k)
    return [[order[place] for place in sorted(rng.sample(range(k), 2))] for _ in range(count)]


def shape_satisfiable(rng: random.Random, size: int) -> tuple[int, list[list[int]], list[list[int]]]:
    k, count = min(size + 2, 400), min(size + 1, 10_000)
    return k, acyclic_conditions(rng, k, count), acyclic_conditions(rng, k, rng.randint(1, count))


def check(
    given: tuple[int, list[list[int]], list[list[int]]], expected: list[list[int]], actual: list[list[int]]
) -> str | None:
    k, row_conditions, column_conditions = given
    if not actual:
        return "the answer is empty, but such a matrix exists" if expected else None
    if [len(row) for row in actual] != [k] * k:
        return f"the matrix must have {k} rows of {k}, or no rows if there is none"
    if sorted(value for row in actual for value in row if value != 0) != list(range(1, k + 1)):
        return f"the matrix must hold each number from 1 to {k} once, and 0 elsewhere"
    row_of = {value: i for i, row in enumerate(actual) for value in row}
    column_of = {value: j for row in actual for j, value in enumerate(row)}
    for above, below in row_conditions:
        if row_of[above] >= row_of[below]:
            return f"{above}, in row {row_of[above]}, must be above {below}, in row {row_of[below]}"
    for left, right in column_conditions:
        if column_of[left] >= column_of[right]:
            return f"{left}, in column {column_of[left]}, must be left of {right}, in column {column_of[right]}"
    return None
