from __future__ import annotations


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        return [nums[at % len(nums)] for at in range(2 * len(nums))]
