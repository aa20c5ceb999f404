# for: sumZero(n: i32) -> Vec<i32>

from __future__ import annotations

from collections import Counter


def check(n: int, expected: list[int], actual: list[int]) -> str | None:
    if len(actual) != n:
        return f"the answer has {len(actual)} numbers, not {n}"
    for value, times in Counter(actual).items():
        if times > 1:
            return f"{value} occurs {times} times"
    if sum(actual) != 0:
        return f"the numbers sum to {sum(actual)}, not 0"
    return None
