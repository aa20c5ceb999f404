"""Lower the minimum, and keep the best in a heap. O(n log n)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        chosen: list[int] = []  # A min-heap of values from nums1.
        total = best = 0
        for minimum, value in sorted(zip(nums2, nums1), reverse=True):
            heappush(chosen, value)
            total += value
            if len(chosen) == k:
                best = max(best, total * minimum)
                total -= heappop(chosen)  # Keep the best k - 1 for the next pair.
        return best
