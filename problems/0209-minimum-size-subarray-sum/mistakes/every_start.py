# verdict: time_limit
# hint: trying every start is quadratic; the window's ends need only move forwards

from __future__ import annotations

from itertools import accumulate


class Solution:
    def minSubArrayLen(self, target: int, nums: list[int]) -> int:
        lengths = []
        for start in range(len(nums)):
            lengths.append(
                next((length for length, total in enumerate(accumulate(nums[start:]), 1) if total >= target), 0)
            )
        return min(filter(None, lengths), default=0)
