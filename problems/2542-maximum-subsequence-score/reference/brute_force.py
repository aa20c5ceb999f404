"""Picks the best values afresh for each minimum. O(n² log n)."""

from __future__ import annotations


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        best = 0
        for minimum in set(nums2):
            allowed = sorted(value for value, other in zip(nums1, nums2) if other >= minimum)
            if len(allowed) >= k:
                best = max(best, sum(allowed[-k:]) * minimum)
        return best
