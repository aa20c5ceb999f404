# verdict: wrong_answer
# hint: the stretch may run round the end

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best, lowest, highest = nums[0], 0, nums[0]
        for prefix in accumulate(nums):
            best = max(best, prefix - lowest)
            lowest, highest = min(lowest, prefix), max(highest, prefix)
        return best
