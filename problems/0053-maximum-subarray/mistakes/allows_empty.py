# verdict: wrong_answer
# hint: the stretch cannot be empty, so the answer can be negative

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, lowest = 0, 0
        for prefix in accumulate(nums):
            best = max(best, prefix - lowest)
            lowest = min(lowest, prefix)
        return best
