"""Halve the range of versions. O(log n)."""

from __future__ import annotations


class Solution:
    def firstBadVersion(self, n: int) -> int:
        low, high = 1, n
        while low < high:
            middle = (low + high) // 2
            if isBadVersion(middle):
                high = middle  # It may be the first.
            else:
                low = middle + 1
        return low
