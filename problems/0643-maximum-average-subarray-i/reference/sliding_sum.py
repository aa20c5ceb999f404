"""Update the sum at both ends. O(n)."""

from __future__ import annotations


class Solution:
    def findMaxAverage(self, nums: list[int], k: int) -> float:
        total = sum(nums[index] for index in range(k))
        best = total  # Not 0, since every sum may be negative.
        for end in range(k, len(nums)):
            total += nums[end] - nums[end - k]
            best = max(best, total)
        return best / k
