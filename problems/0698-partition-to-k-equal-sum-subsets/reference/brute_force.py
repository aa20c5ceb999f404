"""Try every group with room for every number. O(k^n)."""

from __future__ import annotations


class Solution:
    def canPartitionKSubsets(self, nums: list[int], k: int) -> bool:
        target, spare = divmod(sum(nums), k)
        groups = [0] * k

        def place(i: int) -> bool:
            if i == len(nums):
                return True
            for group in range(k):
                if groups[group] + nums[i] <= target:
                    groups[group] += nums[i]
                    if place(i + 1):
                        return True
                    groups[group] -= nums[i]
            return False

        return spare == 0 and place(0)
