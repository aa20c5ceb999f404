# verdict: wrong_answer
# hint: no element may be used twice

from __future__ import annotations


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        best, ending = nums[0], 0
        for number in nums + nums:
            ending = max(ending, 0) + number
            best = max(best, ending)
        return best
