"""Fold the peak into each side's test. O(log n)."""

from __future__ import annotations


class Solution:
    def findInMountainArray(self, target: int, mountainArr: MountainArray) -> int:
        last = mountainArr.length() - 1
        for is_falling_side in (False, True):
            low, high = 0, last
            while low < high:
                middle = (low + high) // 2
                value = mountainArr.get(middle)
                falls = value > mountainArr.get(middle + 1)
                if (falls and value <= target) if is_falling_side else (falls or value >= target):
                    high = middle
                else:
                    low = middle + 1
            if mountainArr.get(low) == target:
                return low
        return -1
