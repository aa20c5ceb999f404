# for: recoverArray(nums: Vec<i32>) -> Vec<i32>
# keeps: at least one valid array

from __future__ import annotations

import random
from collections import Counter

MAX_VALUE = 10**9


def pairs_off(ascending: list[int], counts: Counter[int], gap: int) -> bool:
    taken: Counter[int] = Counter()
    for value in ascending:
        if taken[value] < counts[value]:
            taken[value] += 1
            taken[value + gap] += 1
            if taken[value + gap] > counts[value + gap]:
                return False
    return True


def validate(nums: list[int]) -> str | None:
    ascending, counts = sorted(nums), Counter(nums)
    for partner in counts:
        gap = partner - ascending[0]
        if gap > 0 and gap % 2 == 0 and pairs_off(ascending, counts, gap):
            return None
    return "the numbers do not pair off at any one positive, even distance"


def repair(nums: list[int]) -> list[int]:
    """Keeps half of the numbers as the lower array, and makes the higher one from it."""
    if validate(nums) is None:
        return nums
    rng = random.Random(str(nums))
    half = nums[: len(nums) // 2] or [1]
    gap = 2 * rng.randint(1, min(max(1, max(half) - min(half)), MAX_VALUE // 4))
    lower = [value if value + gap <= MAX_VALUE else value - gap for value in half]
    repaired = lower + [value + gap for value in lower]
    rng.shuffle(repaired)
    return repaired


def check(nums: list[int], expected: list[int], actual: list[int]) -> str | None:
    if 2 * len(actual) != len(nums):
        return f"the answer has {len(actual)} numbers, not {len(nums) // 2}"
    k = min(actual) - min(nums)
    if k < 1:
        return f"the least number, {min(actual)}, makes k = {k}, and k must be positive"
    made = Counter(value + shift for value in actual for shift in (-k, k))
    for value, wanted in Counter(nums).items():
        if made[value] != wanted:
            return f"with k = {k}, lower and higher hold {value} {made[value]} times, and nums holds it {wanted} times"
    return None
