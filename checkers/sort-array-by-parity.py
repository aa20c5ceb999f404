# for: sortArrayByParity(nums: Vec<i32>) -> Vec<i32>

from __future__ import annotations

from collections import Counter


def check(nums: list[int], expected: list[int], actual: list[int]) -> str | None:
    found, wanted = Counter(actual), Counter(nums)
    for value in found + wanted:
        if found[value] != wanted[value]:
            return f"the count of {value} is {found[value]} in the answer, and {wanted[value]} in nums"
    for at, (value, following) in enumerate(zip(actual, actual[1:])):
        if value % 2 == 1 and following % 2 == 0:
            return f"the odd {value} at position {at} comes before the even {following}"
    return None
