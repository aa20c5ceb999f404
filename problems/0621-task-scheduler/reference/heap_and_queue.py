"""Simulate with a heap and a queue. O(n)."""

from __future__ import annotations

from collections import Counter, deque
from heapq import heapify, heappop, heappush


class Solution:
    def leastInterval(self, tasks: list[str], n: int) -> int:
        ready = [-count for count in Counter(tasks).values()]  # Negated, so that the largest is on top.
        heapify(ready)
        resting: deque[tuple[int, int]] = deque()  # (when it is ready, jobs left)
        time = 0
        while ready or resting:
            if not ready:
                time = resting[0][0]  # Skip any idle slots.
            if resting and resting[0][0] <= time:
                heappush(ready, -resting.popleft()[1])
            left = -heappop(ready) - 1
            time += 1
            if left > 0:
                resting.append((time + n, left))
        return time
