"""Searches a list for each partner. O(n²)."""

from __future__ import annotations


class Solution:
    def maxOperations(self, nums: list[int], k: int) -> int:
        waiting: list[int] = []
        for number in nums:
            if k - number in waiting:
                waiting.remove(k - number)
            else:
                waiting.append(number)
        return (len(nums) - len(waiting)) // 2
