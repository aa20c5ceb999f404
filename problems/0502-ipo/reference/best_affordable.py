"""A heap of the projects within reach. O(n log n)."""

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def findMaximizedCapital(self, k: int, w: int, profits: list[int], capital: list[int]) -> int:
        projects = sorted(zip(capital, profits))
        affordable: list[int] = []  # Negated profits, so that the largest is on top.
        unlocked = 0
        for _ in range(k):
            while unlocked < len(projects) and projects[unlocked][0] <= w:
                heappush(affordable, -projects[unlocked][1])
                unlocked += 1
            if not affordable:
                break
            w += -heappop(affordable)
        return w
