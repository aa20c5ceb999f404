"""Binary search for the cut. O(log(m + n))."""

from __future__ import annotations

from math import inf


class Solution:
    def findMedianSortedArrays(self, nums1: list[int], nums2: list[int]) -> float:
        # Searching the shorter array keeps the other cut inside its array.
        short, long = (nums1, nums2) if len(nums1) <= len(nums2) else (nums2, nums1)
        total = len(short) + len(long)
        half = total // 2
        low, high = 0, len(short)
        while low < high:
            taken = (low + high) // 2
            if short[taken] < long[half - taken - 1]:  # Too few come from short.
                low = taken + 1
            else:
                high = taken

        i, j = low, half - low  # The lower half is short[:i] and long[:j].
        below = max(short[i - 1] if i > 0 else -inf, long[j - 1] if j > 0 else -inf)
        above = min(short[i] if i < len(short) else inf, long[j] if j < len(long) else inf)
        return above if total % 2 == 1 else (below + above) / 2
