"""Try every set of values. O(2^n)."""

from __future__ import annotations


class Solution:
    def deleteAndEarn(self, nums: list[int]) -> int:
        if not nums:
            return 0
        least = min(nums)
        taken = least * nums.count(least) + self.deleteAndEarn([it for it in nums if it > least + 1])
        return max(taken, self.deleteAndEarn([it for it in nums if it > least]))
