# for: maximumEvenSplit(finalSum: i64) -> Vec<i64>

from __future__ import annotations

from collections import Counter


def check(final_sum: int, expected: list[int], actual: list[int]) -> str | None:
    if not actual:
        return "the answer is empty, but a split exists" if expected else None
    for value, times in Counter(actual).items():
        if value < 1 or value % 2 != 0:
            return f"{value} is not a positive even number"
        if times > 1:
            return f"{value} occurs {times} times"
    if sum(actual) != final_sum:
        return f"the numbers sum to {sum(actual)}, not {final_sum}"
    if len(actual) < len(expected):
        return f"the split has {len(actual)} numbers, and {len(expected)} are possible"
    return None
