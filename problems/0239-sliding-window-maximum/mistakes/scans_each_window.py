# verdict: time_limit
# hint: neighbouring windows share all but one number; keep those that can still be a maximum

from __future__ import annotations


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        return [max(nums[start : start + k]) for start in range(len(nums) - k + 1)]
