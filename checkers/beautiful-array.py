# for: beautifulArray(n: i32) -> Vec<i32>
# keeps: nums is a permutation

from __future__ import annotations


def check(n: int, expected: list[int], actual: list[int]) -> str | None:
    if len(actual) != n:
        return f"the array has {len(actual)} integers, and must have {n}"
    if missing := set(range(1, n + 1)) - set(actual):
        return f"{min(missing)} is missing"
    is_passed = [False] * (n + 1)
    for at, middle in enumerate(actual):
        for step in range(1, min(middle - 1, n - middle) + 1):
            if is_passed[middle - step] != is_passed[middle + step]:
                return f"{middle} at position {at} lies between {middle - step} and {middle + step}, and is their mean"
        is_passed[middle] = True
    return None
