# verdict: wrong_answer
# hint: the empty subset counts

from __future__ import annotations


class Solution:
    def subsets(self, nums: list[int]) -> list[list[int]]:
        return [[number for bit, number in enumerate(nums) if mask >> bit & 1] for mask in range(1, 2 ** len(nums))]
