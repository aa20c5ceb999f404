"""Keeps one heap by capital and another by profit. O(n log n)."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        locked = list(zip(capital, profits))
        heapify(locked)
        affordable: list[int] = []
        for _ in range(k):
            while locked and locked[0][0] <= w:
                heappush(affordable, -heappop(locked)[1])
            if not affordable:
                break
            w -= heappop(affordable)
        return w
