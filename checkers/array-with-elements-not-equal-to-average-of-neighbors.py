# for: rearrangeArray(nums: Vec<i32>) -> Vec<i32>

from __future__ import annotations

import random


def shape_evenly_spaced(rng: random.Random, size: int) -> list[int]:
    """Many of these values are the average of two others."""
    length = min(size + 3, 100_000)
    step = rng.randint(1, min(5, 100_000 // length))
    nums = [index * step for index in range(length)]
    for _ in range(rng.choice([0, 1, length])):
        i, j = rng.sample(range(length), 2)
        nums[i], nums[j] = nums[j], nums[i]
    return nums


def check(nums: list[int], expected: list[int], actual: list[int]) -> str | None:
    if sorted(actual) != sorted(nums):
        return "the answer is not a rearrangement of nums"
    for position in range(1, len(actual) - 1):
        before, value, after = actual[position - 1 : position + 2]
        if before + after == 2 * value:
            return f"{value}, at position {position}, is the average of {before} and {after}"
    return None
