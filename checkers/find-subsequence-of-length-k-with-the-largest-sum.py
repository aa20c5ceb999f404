# for: maxSubsequence(nums: Vec<i32>, k: i32) -> Vec<i32>

from __future__ import annotations


def check(given: tuple[list[int], int], expected: list[int], actual: list[int]) -> str | None:
    nums, k = given
    if len(actual) != k:
        return f"the answer has {len(actual)} numbers, not {k}"
    unread = iter(nums)
    for position, value in enumerate(actual):
        if value not in unread:
            return f"it is not a subsequence: nums has no {value} left for position {position}"
    if sum(actual) < sum(expected):
        return f"the answer sums to {sum(actual)}, and {sum(expected)} is possible"
    return None
