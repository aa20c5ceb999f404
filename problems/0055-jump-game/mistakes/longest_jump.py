# verdict: wrong_answer
# hint: a shorter jump can land somewhere better

from __future__ import annotations


class Solution:
    def canJump(self, nums: list[int]) -> bool:
        at = 0
        while at < len(nums) - 1 and nums[at] > 0:
            at += nums[at]
        return at >= len(nums) - 1
