"""Keeps a heap, and drops its top only when that has left the window. O(n log n)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        heap: list[tuple[int, int]] = []
        maxima = []
        for index, number in enumerate(nums):
            heappush(heap, (-number, index))
            while heap[0][1] <= index - k:
                heappop(heap)
            if index >= k - 1:
                maxima.append(-heap[0][0])
        return maxima
