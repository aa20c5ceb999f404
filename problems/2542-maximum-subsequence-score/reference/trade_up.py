"""Starts with the k largest multipliers, and trades values in. O(n log n)."""

from __future__ import annotations

from heapq import heappushpop


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        pairs = sorted(zip(nums2, nums1), reverse=True)
        chosen = sorted(value for _, value in pairs[:k])
        total = sum(chosen)
        best = total * pairs[k - 1][0]
        for minimum, value in pairs[k:]:
            total += value - heappushpop(chosen, value)
            best = max(best, total * minimum)
        return best
