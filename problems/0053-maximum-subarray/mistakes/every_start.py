# verdict: time_limit
# hint: trying every start is quadratic; the best stretch ending here follows from the previous one

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubArray(self, nums: list[int]) -> int:
        return max(max(accumulate(nums[start:])) for start in range(len(nums)))
