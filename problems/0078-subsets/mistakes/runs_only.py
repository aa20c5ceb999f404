# verdict: wrong_answer
# hint: a subset can skip numbers

from __future__ import annotations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [[]] + [nums[start:end] for end in range(len(nums) + 1) for start in range(end)]
