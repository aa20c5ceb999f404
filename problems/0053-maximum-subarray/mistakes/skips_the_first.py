# verdict: wrong_answer
# hint: the best stretch may begin at the first element

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        best, lowest = nums[0], nums[0]
        for prefix in accumulate(nums):
            best = max(best, prefix - lowest) if prefix != lowest else best
            lowest = min(lowest, prefix)
        return best
