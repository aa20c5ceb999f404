"""Marks the sums up to half of the total that a subset can make. O(n·sum)."""

from __future__ import annotations


class Solution:
    def canPartition(self, nums: list[int]) -> bool:
        total = sum(nums)
        if total % 2 == 1:
            return False
        half = total // 2
        reachable = [True] + [False] * half
        for number in nums:
            # Going downwards, the entry that is read does not use this number yet.
            for target in range(half, number - 1, -1):
                if reachable[target - number]:
                    reachable[target] = True
        return reachable[half]
