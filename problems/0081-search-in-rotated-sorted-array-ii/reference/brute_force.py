"""Look at every element. O(n)."""

from __future__ import annotations


class Solution:
    def search(self, nums: list[int], target: int) -> bool:
        return target in nums
