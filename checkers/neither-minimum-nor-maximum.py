# for: findNonMinOrMax(nums: Vec<i32>) -> i32

from __future__ import annotations


def check(nums: list[int], expected: int, actual: int) -> str | None:
    if actual == -1:
        return None if expected == -1 else f"the answer is -1, but {expected} qualifies"
    if actual not in nums:
        return f"{actual} is not in nums"
    if actual == min(nums):
        return f"{actual} is the minimum"
    if actual == max(nums):
        return f"{actual} is the maximum"
    return None
