"""Search for the first pair that does not match. O(log n)."""

from __future__ import annotations


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        low, high = 0, len(nums) // 2  # Pair p is at the indices 2p and 2p + 1.
        while low < high:
            middle = (low + high) // 2
            if nums[2 * middle] == nums[2 * middle + 1]:
                low = middle + 1
            else:
                high = middle
        return nums[2 * low]
