"""Merge the rows with a heap. O(k log k)."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def kSmallestPairs(self, nums1: list[int], nums2: list[int], k: int) -> list[list[int]]:
        # Each entry is (sum, row, column): the first unused pair of its row.
        heap = [(nums1[row] + nums2[0], row, 0) for row in range(min(k, len(nums1)))]
        heapify(heap)
        pairs = []
        for _ in range(k):
            _, row, column = heappop(heap)
            pairs.append([nums1[row], nums2[column]])
            if column + 1 < len(nums2):
                heappush(heap, (nums1[row] + nums2[column + 1], row, column + 1))
        return pairs
