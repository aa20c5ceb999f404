# for: validSubarraySize(nums: Vec<i32>, threshold: i32) -> i32

from __future__ import annotations

import random


def shape_near_the_threshold(rng: random.Random, size: int) -> tuple[list[int], int]:
    """One subarray only just passes, or only just fails."""
    nums = [rng.randint(1, 20) for _ in range(min(size + 1, 100_000))]
    start = rng.randrange(len(nums))
    end = rng.randint(start + 1, len(nums))
    floor = rng.randint(1, 20)
    nums[start:end] = [max(value, floor) for value in nums[start:end]]
    return nums, max(1, floor * (end - start) - rng.randint(0, 1))


def check(given: tuple[list[int], int], expected: int, actual: int) -> str | None:
    nums, threshold = given
    if actual == -1:
        return None if expected == -1 else f"the answer is -1, but a subarray of size {expected} qualifies"
    if not 1 <= actual <= len(nums):
        return f"no subarray has size {actual}"
    run = 0
    for value in nums:
        run = run + 1 if value * actual > threshold else 0
        if run == actual:
            return None
    return f"no {actual} elements in a row are all greater than {threshold} / {actual}"
