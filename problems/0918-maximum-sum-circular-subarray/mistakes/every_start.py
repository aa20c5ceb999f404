# verdict: time_limit
# hint: trying every start is quadratic; a wrapping stretch is the total less an ordinary one

from __future__ import annotations

from itertools import accumulate


class Solution:
    def maxSubarraySumCircular(self, nums: list[int]) -> int:
        return max(max(accumulate(nums[start:] + nums[:start])) for start in range(len(nums)))
