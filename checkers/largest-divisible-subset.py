# for: largestDivisibleSubset(nums: Vec<i32>) -> Vec<i32>

from __future__ import annotations

from random import Random


def check(nums: list[int], expected: list[int], actual: list[int]) -> str | None:
    if strangers := set(actual) - set(nums):
        return f"{min(strangers)} is not in nums"
    rising = sorted(actual)
    for smaller, larger in zip(rising, rising[1:]):
        if smaller == larger:
            return f"{smaller} is used more than once"
        if larger % smaller:
            return f"neither of {smaller} and {larger} divides the other"
    if len(actual) < len(expected):
        return f"the subset has size {len(actual)}, and there is one of size {len(expected)}"
    return None


def shape_crossing_chains(rng: Random, size: int) -> list[int]:
    """Small multiples of one another, since random integers seldom divide each other."""
    nums = [rng.randint(1, 4)]
    for _ in range(min(size, 999)):
        multiple = rng.choice(nums) * rng.choice([2, 3, 5, 7])
        nums.append(multiple if multiple <= 2 * 10**9 else 1)
    different = sorted(set(nums))
    return rng.sample(different, len(different) - len(different) // 4)
