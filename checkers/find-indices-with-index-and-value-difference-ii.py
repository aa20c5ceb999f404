# for: findIndices(nums: Vec<i32>, indexDifference: i32, valueDifference: i32) -> Vec<i32>

from __future__ import annotations

import random
from itertools import accumulate

NO_PAIR = [-1, -1]


def shape_widest_pair(rng: random.Random, size: int) -> tuple[list[int], int, int]:
    """Asks for the largest difference that is there to be found, or for one more."""
    largest = rng.choice([9, 10**9 - 1])
    nums = [rng.randint(0, largest) for _ in range(min(size + 1, 100_000))]
    gap = rng.randrange(len(nums))
    lows, highs = accumulate(nums, min), accumulate(nums, max)
    widest = max(max(value - low, high - value) for value, low, high in zip(nums[gap:], lows, highs))
    return nums, gap, widest + rng.randint(0, 1)


def check(given: tuple[list[int], int, int], expected: list[int], actual: list[int]) -> str | None:
    nums, index_difference, value_difference = given
    if actual == NO_PAIR:
        return None if expected == NO_PAIR else f"the answer says there is no pair, but {expected} is one"
    if len(actual) != 2:
        return f"the answer has {len(actual)} indices, not 2"
    for index in actual:
        if not 0 <= index < len(nums):
            return f"{index} is not an index of nums"
    i, j = actual
    if abs(i - j) < index_difference:
        return f"indices {i} and {j} are less than {index_difference} apart"
    if abs(nums[i] - nums[j]) < value_difference:
        return f"the values {nums[i]} and {nums[j]} differ by less than {value_difference}"
    return None
