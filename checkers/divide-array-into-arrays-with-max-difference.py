# for: divideArray(nums: Vec<i32>, k: i32) -> Vec<Vec<i32>>

from __future__ import annotations

import random


def shape_close_triples(rng: random.Random, size: int) -> tuple[list[int], int]:
    """Each hidden triple spans at most k."""
    k = rng.randint(1, rng.choice([3, 1000]))
    highest_start = rng.choice([size + 1, 100_000])
    nums = []
    for _ in range(min(size // 3 + 1, 33_333)):
        start = rng.randint(1, min(highest_start, 100_000 - k))
        nums += [start + rng.randint(0, k) for _ in range(3)]
    rng.shuffle(nums)
    return nums, k


def check(given: tuple[list[int], int], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    nums, k = given
    if not actual:
        return "the answer is empty, but nums can be divided" if expected else None
    for index, triple in enumerate(actual):
        if len(triple) != 3:
            return f"array {index} has {len(triple)} elements, not 3"
        if max(triple) - min(triple) > k:
            return f"array {index} holds {min(triple)} and {max(triple)}, which differ by more than {k}"
    if sorted(value for triple in actual for value in triple) != sorted(nums):
        return "the arrays together must hold exactly the elements of nums"
    return None
