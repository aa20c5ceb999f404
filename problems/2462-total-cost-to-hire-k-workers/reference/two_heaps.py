"""A heap for each end. O((n + k) log n)."""

from __future__ import annotations

from collections import deque
from heapq import heappop, heappush


class Solution:
    def totalCost(self, costs: list[int], k: int, candidates: int) -> int:
        middle = deque(costs)  # The workers who are in neither heap.
        front: list[int] = []
        back: list[int] = []
        total = 0
        for _ in range(k):
            while middle and len(front) < candidates:
                heappush(front, middle.popleft())
            while middle and len(back) < candidates:
                heappush(back, middle.pop())
            if not back or (front and front[0] <= back[0]):  # The front wins a tie.
                total += heappop(front)
            else:
                total += heappop(back)
        return total
