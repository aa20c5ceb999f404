# for: advantageCount(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<i32>

from __future__ import annotations

from collections import Counter


def advantage(ours: list[int], theirs: list[int]) -> int:
    return sum(our > their for our, their in zip(ours, theirs))


def check(given: tuple[list[int], list[int]], expected: list[int], actual: list[int]) -> str | None:
    nums1, nums2 = given
    found, wanted = Counter(actual), Counter(nums1)
    for value in found + wanted:
        if found[value] != wanted[value]:
            return f"the count of {value} is {found[value]} in the answer, and {wanted[value]} in nums1"
    reached, best = advantage(actual, nums2), advantage(expected, nums2)
    if reached < best:
        return f"the advantage is {reached}, and {best} is possible"
    return None
