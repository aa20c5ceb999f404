# for: getNoZeroIntegers(n: i32) -> Vec<i32>
# keeps: at least one valid solution
# Every n within the bounds has an answer, so no input needs refusing.

from __future__ import annotations


def check(n: int, expected: list[int], actual: list[int]) -> str | None:
    if len(actual) != 2:
        return f"the answer has {len(actual)} numbers, not 2"
    for value in actual:
        if value < 1:
            return f"{value} is not positive"
        if "0" in str(value):
            return f"{value} has the digit 0"
    if sum(actual) != n:
        return f"the numbers sum to {sum(actual)}, not {n}"
    return None
