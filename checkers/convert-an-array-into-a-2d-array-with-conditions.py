# for: findMatrix(nums: Vec<i32>) -> Vec<Vec<i32>>

from __future__ import annotations

from collections import Counter


def check(nums: list[int], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    if sorted(value for row in actual for value in row) != sorted(nums):
        return "the rows together must hold exactly the elements of nums"
    for index, row in enumerate(actual):
        for value, times in Counter(row).items():
            if times > 1:
                return f"row {index} holds {value} {times} times"
    if len(actual) > len(expected):
        return f"the answer has {len(actual)} rows, and {len(expected)} are enough"
    return None
