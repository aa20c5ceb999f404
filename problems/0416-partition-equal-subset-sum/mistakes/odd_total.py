# verdict: wrong_answer
# hint: an odd total cannot be halved

from __future__ import annotations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        sums = 1
        for number in nums:
            sums |= sums << number
        half = sum(nums) // 2
        return bool(sums >> half & 1)
